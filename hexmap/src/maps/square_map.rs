use hexcore::{BitPlane, GridCell, SquareCollider, SquareLayout};

use super::{CellMap, CellTypeId, WallsWhere};

/// A map of square walls, 100 units wide by default. [`GridMap`](super::GridMap) serves it and a hex map alike.
pub type SquareMap = CellMap<SquareLayout>;

impl SquareMap {
    /// Its collision queries.
    #[must_use]
    pub const fn collider(&self) -> SquareCollider<&BitPlane<Vec<u64>>> {
        SquareCollider::new(self.layout, &self.walls.cells)
    }

    /// Collision queries against only those walls for which `is_wall` holds. The outside stays as it is.
    pub fn walls_where<F: Fn(GridCell, CellTypeId) -> bool>(
        &self,
        is_wall: F,
    ) -> SquareCollider<WallsWhere<&Self, F>> {
        SquareCollider::new(self.layout, self.filtered(is_wall))
    }
}
