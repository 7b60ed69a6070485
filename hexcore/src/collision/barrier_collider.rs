use super::barrier_obstacles::Surroundings;
use super::obstacles::Obstacles;
use super::{Hit, Shape, Slide, SlideOptions, push, ray, slide};
use crate::space::{IntoPoint, Scalar, Vector};
use crate::walls::{Barrier, Barriers, EdgeWalls, NoWalls};
use crate::{Bounds, Circle, Layout, Point, Walls, Wrap};

/// Collision queries on a map that wraps, or has walls on its edges. They are those of [`Collide`](super::Collide).
///
/// - **Across a seam**, the world goes on: a query may start in any copy of the map, and its points are in that copy.
///   [`Layout::wrap_point`] brings one back. A hit names its cell or edge as it lies on the map.
/// - **An edge wall** has no thickness. A line stops a hair before it, and a line that touches one, or runs along it,
///   hits it. No push carries the middle of a shape across one.
/// - **Every query ends.** On a map that wraps, it sees only the walls within its [reach](Self::with_reach).
///
/// ```
/// use hexcore::collision::BarrierCollider;
/// use hexcore::walls::{Barrier, Barriers, EdgeWallFn};
/// use hexcore::{Circle, Hex, Layout, Region};
///
/// let pen = EdgeWallFn::new(|edge| edge.cells().contains(&Hex::ZERO));
/// let map = BarrierCollider::new(Layout::default(), Barriers::open(Region::hexagon(Hex::ZERO, 3)).with_edge_walls(pen));
///
/// assert!(matches!(map.line_test_hit([0.0, 0.0], [0.0, 500.0]).unwrap().cell, Barrier::Edge(_)));
/// assert!(map.move_and_slide(Circle::new([0.0, 0.0], 10.0), [900.0, 300.0]).offset.length() < 60.0);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct BarrierCollider<W = NoWalls, E = NoWalls, T: Scalar = f64> {
    layout: Layout<T>,
    barriers: Barriers<W, E>,
    reach: u32,
}

impl<W: Walls, E: EdgeWalls, T: Scalar> BarrierCollider<W, E, T> {
    /// Places `barriers` in the world.
    pub const fn new(layout: Layout<T>, barriers: Barriers<W, E>) -> Self {
        Self { layout, reach: barriers.region().copy_reach(), barriers }
    }

    /// Sets how many cells from its start a query sees, on a map that wraps. Beyond that a line or a sweep meets
    /// nothing, and a slide is cut short to stay within it.
    ///
    /// The default is 1024 more than the width and the height of the map's bounds together. The least is 64.
    #[must_use]
    pub const fn with_reach(mut self, cells: u32) -> Self {
        self.reach = if cells < 64 { 64 } else { cells };
        self
    }

    /// Where the cells lie.
    pub const fn layout(&self) -> &Layout<T> {
        &self.layout
    }

    /// What stands in the way.
    pub const fn barriers(&self) -> &Barriers<W, E> {
        &self.barriers
    }

    fn around(&self, point: Point<T>) -> Surroundings<'_, W, E, T> {
        Surroundings::new(
            &self.layout,
            &self.barriers,
            Bounds::around(self.layout.cell_or_beyond(point), self.reach),
        )
    }

    /// Whether the cell that contains `point` is solid.
    #[must_use]
    pub fn point_is_solid(&self, point: impl IntoPoint<T>) -> bool {
        let point = point.into_point();
        point.is_finite() && self.around(point).cells.is_solid(self.layout.cell_or_beyond(point))
    }

    /// Whether a box or a circle overlaps a solid cell or an edge wall.
    ///
    /// ```
    /// use hexcore::collision::BarrierCollider;
    /// use hexcore::walls::{Barriers, EdgeWallFn};
    /// use hexcore::{Circle, Direction, Edge, Hex, Layout, Orientation, Region};
    ///
    /// let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    /// let fence = Edge::new(Hex::ZERO, Direction::QS); // at x = 5
    /// let field = Barriers::open(Region::hexagon(Hex::ZERO, 9));
    /// let map = BarrierCollider::new(layout, field.with_edge_walls(EdgeWallFn::new(|edge| edge == fence)));
    ///
    /// assert!(map.collide(Circle::new([4.0, 0.0], 2.0)) && !map.collide(Circle::new([2.0, 0.0], 2.0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn collide(&self, shape: impl Shape<T>) -> bool {
        self.around(shape.middle()).obstacles().overlaps(shape)
    }

    /// The shortest displacement that frees a shape; zero if it overlaps nothing.
    ///
    /// `None` means that there is no free place within 32 cells plus the shape's size, or none in its pen.
    #[must_use]
    pub fn push_out(&self, shape: impl Shape<T>) -> Option<Vector<T>> {
        if !shape.is_sound() {
            return Some(Vector::ZERO);
        }
        let around = self.around(shape.middle());
        let obstacles = around.obstacles();
        push::push_out(&obstacles, around.thickened(shape), push::default_range(&obstacles, shape))
    }

    /// The first barrier along the segment from `from` to `to`.
    ///
    /// ```
    /// use hexcore::collision::BarrierCollider;
    /// use hexcore::walls::{Barrier, Barriers, EdgeWallFn};
    /// use hexcore::{Direction, Edge, Hex, Layout, Orientation, Region};
    ///
    /// let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    /// let fence = Edge::new(Hex::ZERO, Direction::QS); // at x = 5
    /// let field = Barriers::open(Region::hexagon(Hex::ZERO, 9));
    /// let map = BarrierCollider::new(layout, field.with_edge_walls(EdgeWallFn::new(|edge| edge == fence)));
    ///
    /// assert_eq!(map.line_test_hit([0.0, 0.0], [50.0, 0.0]).unwrap().cell, Barrier::Edge(fence));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn line_test_hit(
        &self,
        from: impl IntoPoint<T>,
        to: impl IntoPoint<T>,
    ) -> Option<Hit<T, Barrier>> {
        let (from, to) = (from.into_point(), to.into_point());
        let around = self.around(from);
        let on_cell = ray::line_test(&self.layout, &around.cells, from, to);
        let shot = Circle::new(from, T::ZERO);
        let hit = around.first_hit(shot, to * T::HALF - from * T::HALF, on_cell);
        // What is tested is the very point that the caller goes on from.
        let end = hit.map_or(to, |hit| hit.point);
        if hit.is_some_and(|hit| hit.started_inside) || !around.is_at_barrier(end) {
            return hit;
        }
        around.short_of(from, end, hit)
    }

    /// The first contact of a box or a circle as it moves by `delta`.
    #[must_use]
    pub fn sweep(&self, shape: impl Shape<T>, delta: impl IntoPoint<T>) -> Option<Hit<T, Barrier>> {
        self.around(shape.middle()).sweep(shape, delta.into_point())
    }

    /// Moves a box or a circle by `delta`, sliding along the barriers that it meets.
    ///
    /// ```
    /// use hexcore::collision::BarrierCollider;
    /// use hexcore::walls::{Barriers, EdgeWallFn};
    /// use hexcore::{Circle, Direction, Edge, Hex, Layout, Orientation, Region};
    ///
    /// let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    /// let fence = Edge::new(Hex::ZERO, Direction::QS); // at x = 5
    /// let field = Barriers::open(Region::hexagon(Hex::ZERO, 9));
    /// let map = BarrierCollider::new(layout, field.with_edge_walls(EdgeWallFn::new(|edge| edge == fence)));
    ///
    /// let slide = map.move_and_slide(Circle::new([0.0, 0.0], 2.0), [50.0, 0.0]);
    /// assert_eq!(slide.offset.x.round(), 3.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn move_and_slide(&self, shape: impl Shape<T>, delta: impl IntoPoint<T>) -> Slide<T> {
        self.move_and_slide_with(shape, delta, SlideOptions::new())
    }

    /// [`move_and_slide`](Self::move_and_slide) with options.
    #[must_use]
    pub fn move_and_slide_with(
        &self,
        shape: impl Shape<T>,
        delta: impl IntoPoint<T>,
        options: SlideOptions<T>,
    ) -> Slide<T> {
        let (around, mut delta) = (self.around(shape.middle()), delta.into_point());
        let obstacles = around.obstacles();
        // A move of this length changes `q` and `r` by less than the reach, with room for the shape and a push.
        let longest = obstacles.cell_size() * T::from_i32((self.reach / 3) as i32);
        if self.barriers.region().wrapping() != Wrap::None && delta.magnitude() > longest {
            delta *= longest / delta.magnitude();
        }
        slide::slide(&obstacles, around.thickened(shape), delta, options)
    }
}
