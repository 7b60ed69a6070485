use super::View;
use crate::grid::Touch;
use crate::walls::wrapped;
use crate::{Hex, Region, Walls};

/// Whether two cells of a map see each other, at any distance. It is [`View::sees`] with a plain view.
///
/// The line between the centers must meet no wall when moved a hair to the left, or else to the right. The cells at its
/// ends never block it.
///
/// ```
/// use hexcore::{Hex, Region, WallFn, line_of_sight};
///
/// // The line to (1, 1) runs along the edge between (1, 0) and (0, 1).
/// let region = Region::hexagon(Hex::ZERO, 4);
/// assert!(line_of_sight(&WallFn::new(region, |hex| hex == Hex::new(1, 0)), Hex::ZERO, Hex::new(1, 1)));
/// assert!(!line_of_sight(&WallFn::new(region, |hex| hex.q + hex.r == 1), Hex::ZERO, Hex::new(1, 1)));
/// ```
#[doc(alias = "los")]
#[must_use]
pub fn line_of_sight(walls: &(impl Walls + ?Sized), from: Hex, to: Hex) -> bool {
    let (region, bounds) = (walls.known_region(), walls.bounds());
    if wrapped(walls).is_some() || walls.edge_walls().is_some() {
        return View::new(from, u32::MAX).sees_on(
            walls,
            region.unwrap_or_else(|| Region::filling(bounds)),
            to,
        );
    }
    let is_own = |cell: Hex| region.map_or(bounds.contains(cell), |region| region.contains(cell));
    let (mut cells, mut blocked_side) = (from.touched_cells(to), None);
    while let Some((cell, touch)) = cells.next_touch() {
        let blocks = !is_own(cell) || walls.is_own_cell_solid(cell) && cell != from && cell != to;
        if blocks && (touch == Touch::Crosses || *blocked_side.get_or_insert(touch) != touch) {
            return false;
        }
    }
    true
}
