use ground::Hexagram;
use hexcore::{Bounds, Collide, Collider, Hex, Layout, Region, WallFn, Walls};

use super::{Area, AreaCell};
use crate::Navigable;
use crate::maps::{Filtered, WallsWhere};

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
    pub fn walls_where<F: Fn(Hex, Hexagram, AreaCell) -> bool>(
        self,
        is_wall: F,
    ) -> Collider<WallsWhere<Self, F>> {
        Collider::new(self.area.layout, WallsWhere::new(self, self.area.region, is_wall))
    }
}

impl<F: Fn(Hex, Hexagram, AreaCell) -> bool> Filtered<F> for AreaLayer<'_> {
    fn holds(&self, hex: Hex, is_wall: &F) -> bool {
        self.ground_at(hex).zip(self.cell(hex)).is_some_and(|(kw, cell)| is_wall(hex, kw, cell))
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
    fn solid_bits(&self, start: Hex, len: u32) -> u64 {
        match self.area.walls.get(self.layer as usize) {
            Some(walls) => walls.solid_bits(start, len),
            None => WallFn::new(self.region(), |hex| self.is_solid(hex)).solid_bits(start, len),
        }
    }

    #[inline]
    fn is_known_clear(&self, area: Bounds) -> bool {
        self.area.walls.get(self.layer as usize).is_some_and(|walls| walls.is_known_clear(area))
    }

    #[inline]
    fn known_region(&self) -> Option<Region> {
        Some(self.area.region)
    }
}

impl Collide for AreaLayer<'_> {
    fn layout(&self) -> &Layout {
        &self.area.layout
    }
}

impl Navigable for AreaLayer<'_> {}
