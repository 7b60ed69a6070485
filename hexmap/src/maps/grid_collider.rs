use hexcore::{
    Aabb, Collide, Collider, GridCell, Hit, IntoPoint, Layout, Slide, SlideOptions, SquareCollider,
    SquareLayout, Walls,
};

#[derive(Clone, Copy, Debug)]
pub(super) enum AnyLayout {
    Hex(Layout),
    Square(SquareLayout),
}

/// Collision queries against some of the walls of either grid; see [`GridMap::walls_where`](super::GridMap::walls_where).
#[derive(Clone, Copy, Debug)]
pub struct GridCollider<W> {
    layout: AnyLayout,
    walls: W,
}

impl<W: Walls> GridCollider<W> {
    pub(super) const fn new(layout: AnyLayout, walls: W) -> Self {
        Self { layout, walls }
    }

    /// Whether the cell that contains `point` is a wall.
    #[must_use]
    pub fn point_is_solid(&self, point: impl IntoPoint) -> bool {
        match self.layout {
            AnyLayout::Hex(layout) => Collider::new(layout, &self.walls).point_is_solid(point),
            AnyLayout::Square(layout) => {
                SquareCollider::new(layout, &self.walls).point_is_solid(point)
            }
        }
    }

    /// Whether a box overlaps any wall.
    #[must_use]
    pub fn collide(&self, aabb: Aabb) -> bool {
        match self.layout {
            AnyLayout::Hex(layout) => Collider::new(layout, &self.walls).collide(aabb),
            AnyLayout::Square(layout) => SquareCollider::new(layout, &self.walls).collide(aabb),
        }
    }

    /// The first wall along the segment from `from` to `to`.
    #[must_use]
    pub fn line_test_hit(
        &self,
        from: impl IntoPoint,
        to: impl IntoPoint,
    ) -> Option<Hit<f64, GridCell>> {
        match self.layout {
            AnyLayout::Hex(layout) => Collider::new(layout, &self.walls)
                .line_test_hit(from, to)
                .map(|hit| hit.map_cell(GridCell::from)),
            AnyLayout::Square(layout) => {
                SquareCollider::new(layout, &self.walls).line_test_hit(from, to)
            }
        }
    }

    /// The first contact of a box as it moves by `delta`.
    #[must_use]
    pub fn sweep(&self, aabb: Aabb, delta: impl IntoPoint) -> Option<Hit<f64, GridCell>> {
        match self.layout {
            AnyLayout::Hex(layout) => Collider::new(layout, &self.walls)
                .sweep(aabb, delta)
                .map(|hit| hit.map_cell(GridCell::from)),
            AnyLayout::Square(layout) => {
                SquareCollider::new(layout, &self.walls).sweep(aabb, delta)
            }
        }
    }

    /// Moves a box by `delta`, sliding along the walls that it meets.
    #[must_use]
    pub fn move_and_slide(&self, aabb: Aabb, delta: impl IntoPoint) -> Slide {
        self.move_and_slide_with(aabb, delta, SlideOptions::new())
    }

    /// [`GridCollider::move_and_slide`] with options.
    #[must_use]
    pub fn move_and_slide_with(
        &self,
        aabb: Aabb,
        delta: impl IntoPoint,
        options: SlideOptions,
    ) -> Slide {
        match self.layout {
            AnyLayout::Hex(layout) => {
                Collider::new(layout, &self.walls).move_and_slide_with(aabb, delta, options)
            }
            AnyLayout::Square(layout) => {
                SquareCollider::new(layout, &self.walls).move_and_slide_with(aabb, delta, options)
            }
        }
    }
}
