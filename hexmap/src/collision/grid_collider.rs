use hexcore::Walls;
use hexrender_trait::Tiling;

/// Collision queries against some of the walls of either grid; see [`GridMap::walls_where`](crate::GridMap::walls_where).
#[derive(Clone, Copy, Debug)]
pub struct GridCollider<W> {
    tiling: Tiling,
    walls: W,
}

/// Writes the collision methods of a type that has `tiling()` and `walls()`. Each picks the collider of the grid.
macro_rules! grid_queries {
    () => {
        grid_queries! {
            /// Whether the cell that contains `point` is a wall.
            point_is_solid(point: impl $crate::space::IntoPoint) -> bool;
            /// Whether a box overlaps any wall.
            collide(aabb: $crate::Aabb) -> bool;
            /// The first wall along the segment from `from` to `to`.
            line_test_hit(from: impl $crate::space::IntoPoint, to: impl $crate::space::IntoPoint)
                -> Option<$crate::Hit<f64, $crate::GridCell>>, map(|hit| hit.map_cell(Into::into));
            /// The first contact of a box as it moves by `delta`.
            sweep(aabb: $crate::Aabb, delta: impl $crate::space::IntoPoint)
                -> Option<$crate::Hit<f64, $crate::GridCell>>, map(|hit| hit.map_cell(Into::into));
            /// Moves a box by `delta`, sliding along the walls that it meets.
            move_and_slide(aabb: $crate::Aabb, delta: impl $crate::space::IntoPoint) -> $crate::Slide;
            /// [`Self::move_and_slide`] with options.
            move_and_slide_with(aabb: $crate::Aabb, delta: impl $crate::space::IntoPoint, options: $crate::collision::SlideOptions)
                -> $crate::Slide;
        }
    };
    ($($(#[$doc:meta])* $name:ident($($input:ident: $type:ty),*) -> $output:ty $(, map($to_grid_cell:expr))?;)+) => {$(
        $(#[$doc])*
        #[must_use]
        pub fn $name(&self, $($input: $type),*) -> $output {
            use $crate::collision::{Collide, Collider, SquareCollider};
            use $crate::render::Tiling;
            match self.tiling() {
                Tiling::Hex(layout) => Collider::new(layout, self.walls()).$name($($input),*)$(.map($to_grid_cell))?,
                Tiling::Square(layout) => SquareCollider::new(layout, self.walls()).$name($($input),*),
                _ => unreachable!("a grid map has hexagons or squares"),
            }
        }
    )+};
}
pub(crate) use grid_queries;

impl<W: Walls> GridCollider<W> {
    pub(crate) const fn new(tiling: Tiling, walls: W) -> Self {
        Self { tiling, walls }
    }

    grid_queries!();

    const fn tiling(&self) -> Tiling {
        self.tiling
    }

    const fn walls(&self) -> &W {
        &self.walls
    }
}
