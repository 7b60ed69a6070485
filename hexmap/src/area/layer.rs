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
        let is_solid = move |hex| {
            self.ground_at(hex).zip(self.cell(hex)).is_some_and(|(kw, cell)| is_wall(hex, kw, cell))
        };
        Collider::new(self.area.layout, WallFn::new(self.area.region, is_solid))
    }
}

impl Walls for AreaLayer<'_> {
    #[inline]
    fn is_solid(&self, hex: Hex) -> bool {
        !self.area.is_walkable(self.layer, hex)
    }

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
