use ground::Hexagram;
use hexcore::{Bounds, Collide, Collider, Hex, Layout, Region, WallFn, Walls};

use super::{Area, AreaCell};
use crate::Navigable;

/// One layer of an [`Area`], as a map like any other. What is not walkable is solid, and so is the outside.
#[derive(Clone, Copy, Debug)]
pub struct AreaLayer<'a> {
    pub(super) area: &'a Area,
    pub(super) layer: u32,
}

impl AreaLayer<'_> {
    /// A cell's ground, or `None` off the area.
    #[inline]
    #[must_use]
    pub fn ground_at(&self, hex: Hex) -> Option<Hexagram> {
        self.area.ground_at(self.layer, hex)
    }

    /// What a cell is, or `None` off the area.
    #[inline]
    #[must_use]
    pub fn cell(&self, hex: Hex) -> Option<AreaCell> {
        self.area.cell(self.layer, hex)
    }

    /// The layer with walls where `is_wall` holds, for any query or search: mountains stop shots, say, but
    /// deep water does not. The outside is solid.
    pub fn walls_where(
        self,
        is_wall: impl Fn(Hex, Hexagram, AreaCell) -> bool,
    ) -> Collider<WallFn<impl Fn(Hex) -> bool>> {
        Collider::new(
            self.area.layout,
            WallFn::new(self.area.region, move |hex| self.holds(hex, &is_wall)),
        )
    }

    /// [`Self::walls_where`] for a closure that is `Copy`, as one is that only borrows. The view is then `Copy` too, so it
    /// lets go of the map after its last use, and need not be dropped by hand.
    pub fn walls_if(
        self,
        is_wall: impl Fn(Hex, Hexagram, AreaCell) -> bool + Copy,
    ) -> Collider<WallFn<impl Fn(Hex) -> bool + Copy>> {
        Collider::new(
            self.area.layout,
            WallFn::new(self.area.region, move |hex| self.holds(hex, is_wall)),
        )
    }

    fn holds(self, hex: Hex, test: impl Fn(Hex, Hexagram, AreaCell) -> bool) -> bool {
        self.ground_at(hex).zip(self.cell(hex)).is_some_and(|(kw, cell)| test(hex, kw, cell))
    }
}

impl Walls for AreaLayer<'_> {
    #[inline]
    fn is_solid(&self, hex: Hex) -> bool {
        self.area
            .walls
            .get(self.layer as usize)
            .map_or_else(|| !self.area.is_walkable(self.layer, hex), |walls| walls.is_solid(hex))
    }

    #[inline]
    fn column(&self, start: Hex, len: u32) -> u64 {
        match self.area.walls.get(self.layer as usize) {
            Some(walls) => walls.column(start, len),
            None => WallFn::new(self.region(), |hex| self.is_solid(hex)).column(start, len),
        }
    }

    #[inline]
    fn is_known_clear(&self, area: Bounds) -> bool {
        self.area.walls.get(self.layer as usize).is_some_and(|walls| walls.is_known_clear(area))
    }

    #[inline]
    fn bounds(&self) -> Bounds {
        self.area.region.bounds()
    }
}

impl Collide for AreaLayer<'_> {
    fn layout(&self) -> &Layout {
        &self.area.layout
    }
}

impl Navigable for AreaLayer<'_> {
    fn region(&self) -> Region {
        self.area.region
    }
}
