use super::queries::{collide, line_test, sweep};
use super::response::hex_obstacles::HexObstacles;
use super::response::push;
use super::response::slide::slide;
use super::{CollidingCells, Hit, Ricochet, Shape, Slide, SlideOptions};
use crate::space::{IntoPoint, Scalar, Vector};
use crate::walls::{Costed, EdgeWalled, EdgeWalls, Linked};
use crate::{Layout, Navigable, Region, Walls};

/// Collision queries, for walls that have a place in the world.
///
/// They follow the [contact rules](super#contact-rules).
/// No query allocates, and a huge one costs no more than the size of [`Walls::bounds`].
///
/// Implement [`layout`](Collide::layout) only. To hold any kind of map in one type, use `Collider<&dyn Walls>`.
///
/// ```
/// use hexcore::{Aabb, Collide, Collider, Hex, Layout, Region, WallFn};
///
/// let walls = WallFn::new(Region::hexagon(Hex::ZERO, 8), |hex| hex == Hex::new(1, 0));
/// let map = Collider::new(Layout::<f64>::default(), walls);
///
/// let hit = map.line_test_hit([45.0, 0.0], [45.0, 104.0]).unwrap();
/// assert_eq!(hit.cell, Hex::new(1, 0));
/// assert!((hit.point.y - 25.981).abs() < 1e-3);
///
/// let ship = Aabb::from_center([0.0, 0.0], [20.0, 20.0]);
/// let slide = map.move_and_slide(ship, [100.0, 40.0]);
/// assert!(slide.normal.is_some() && !map.collide(ship.translated(slide.offset)));
/// ```
pub trait Collide<T: Scalar = f64>: Walls {
    /// Where the cells lie.
    fn layout(&self) -> &Layout<T>;

    /// Whether the cell that contains `point` is a wall. On an edge, that is the cell which
    /// [`Layout::world_to_hex`] gives.
    ///
    /// ```
    /// use hexcore::{Collide, Collider, Hex, Layout, Orientation, Region, WallFn};
    ///
    /// let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    /// let rock = |cell| cell == Hex::new(2, 0); // from x = 15 to 25
    /// let map = Collider::new(layout, WallFn::new(Region::hexagon(Hex::ZERO, 9), rock));
    ///
    /// assert!(map.point_is_solid([16.0, 0.0]) && !map.point_is_solid([14.0, 0.0]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    fn point_is_solid(&self, point: impl IntoPoint<T>) -> bool {
        let point = point.into_point();
        point.is_finite() && self.is_solid(self.layout().cell_or_beyond(point))
    }

    /// Whether a box or a circle overlaps a solid cell or an edge wall.
    ///
    /// ```
    /// use hexcore::{Aabb, Circle, Collide, Collider, Hex, Layout, Orientation, Region, WallFn};
    ///
    /// let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    /// let rock = |cell| cell == Hex::new(2, 0); // from x = 15 to 25
    /// let map = Collider::new(layout, WallFn::new(Region::hexagon(Hex::ZERO, 9), rock));
    ///
    /// assert!(map.collide(Circle::new([10.0, 0.0], 6.0)));
    /// assert!(!map.collide(Aabb::new([0.0, -1.0], [15.0, 1.0]))); // it only touches
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "overlap", alias = "intersects")]
    #[inline]
    #[must_use]
    fn collide(&self, shape: impl Shape<T>) -> bool {
        collide(self.layout(), self, shape)
    }

    /// The solid cells that a box or a circle overlaps, in `(q, r)` order.
    ///
    /// Of a solid outside, it lists the ring around the map's bounds; or one cell, if the shape lies
    /// wholly beyond that ring.
    ///
    /// ```
    /// use hexcore::{Circle, Collide, Collider, Hex, Layout, Orientation, Region, WallFn};
    ///
    /// let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    /// let rock = |cell| cell == Hex::new(2, 0); // from x = 15 to 25
    /// let map = Collider::new(layout, WallFn::new(Region::hexagon(Hex::ZERO, 9), rock));
    ///
    /// let blast = Circle::new([10.0, 0.0], 8.0);
    /// assert!(map.colliding_cells(blast).eq([Hex::new(2, 0)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn colliding_cells<S: Shape<T>>(&self, shape: S) -> CollidingCells<'_, Self, S, T> {
        CollidingCells::new(self.layout(), self, shape)
    }

    /// The shortest displacement that frees a shape from the walls; zero if it overlaps none.
    ///
    /// If the shape's middle is in the open, the push does not take it through a wall. `None` means that there is no such
    /// place within 32 cells plus the shape's size.
    ///
    /// ```
    /// use hexcore::{Circle, Collide, Collider, Hex, Layout, Orientation, Region, WallFn};
    ///
    /// let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    /// let rock = |cell| cell == Hex::new(2, 0); // from x = 15 to 25
    /// let map = Collider::new(layout, WallFn::new(Region::hexagon(Hex::ZERO, 9), rock));
    ///
    /// let stuck = Circle::new([14.0, 0.0], 3.0);
    /// let push = map.push_out(stuck).unwrap();
    /// assert_eq!(push.x.round(), -2.0);
    /// assert!(!map.collide(stuck.translated(push)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "depenetrate")]
    #[must_use]
    fn push_out<S: Shape<T>>(&self, shape: S) -> Option<Vector<T>> {
        if !shape.is_sound() {
            return Some(Vector::ZERO);
        }
        let obstacles = HexObstacles::new(self.layout(), self);
        push::push_out(&obstacles, obstacles.mover(shape), push::default_range(&obstacles, shape))
    }

    /// The first wall along the segment from `from` to `to`.
    ///
    /// A shot fired from the reported point, away from the wall, does not hit that wall again.
    ///
    /// ```
    /// use hexcore::{Collide, Collider, Hex, Layout, Orientation, Region, WallFn};
    ///
    /// let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    /// let rock = |cell| cell == Hex::new(2, 0); // from x = 15 to 25
    /// let map = Collider::new(layout, WallFn::new(Region::hexagon(Hex::ZERO, 9), rock));
    ///
    /// let hit = map.line_test_hit([0.0, 0.0], [100.0, 0.0]).unwrap();
    /// assert_eq!((hit.cell, hit.point.x.round(), hit.normal.x), (Hex::new(2, 0), 15.0, -1.0));
    /// assert_eq!(map.line_test_hit([0.0, 0.0], [14.0, 0.0]), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "raycast", alias = "ray_cast", alias = "cast_ray")]
    #[inline]
    #[must_use]
    fn line_test_hit(&self, from: impl IntoPoint<T>, to: impl IntoPoint<T>) -> Option<Hit<T>> {
        line_test(self.layout(), self, from.into_point(), to.into_point())
    }

    /// The first contact of a box or a circle as it moves by `delta`. No speed tunnels.
    ///
    /// Moved by `delta * hit.t`, the shape touches the wall and does not overlap it.
    ///
    /// ```
    /// use hexcore::{Circle, Collide, Collider, Hex, Layout, Orientation, Region, WallFn};
    ///
    /// let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    /// let rock = |cell| cell == Hex::new(2, 0); // from x = 15 to 25
    /// let map = Collider::new(layout, WallFn::new(Region::hexagon(Hex::ZERO, 9), rock));
    ///
    /// let hit = map.sweep(Circle::new([0.0, 0.0], 5.0), [20.0, 0.0]).unwrap();
    /// assert!((hit.t - 0.5).abs() < 1e-9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "shape_cast")]
    #[inline]
    #[must_use]
    fn sweep(&self, shape: impl Shape<T>, delta: impl IntoPoint<T>) -> Option<Hit<T>> {
        sweep(self.layout(), self, shape, delta.into_point())
    }

    /// The flights of a box or a circle that goes as far as `delta` is long, and bounces off each wall that it meets.
    ///
    /// For a ray, give a circle without radius. It ends after 1,024 flights, or at once if it starts in a wall.
    ///
    /// ```
    /// use hexcore::{Circle, Collide, Collider, Hex, Layout, Orientation, Point, Region, WallFn};
    ///
    /// let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    /// let rock = |cell| cell == Hex::new(2, 0); // from x = 15 to 25
    /// let map = Collider::new(layout, WallFn::new(Region::hexagon(Hex::ZERO, 9), rock));
    ///
    /// let (mut position, mut velocity) = (Point::ZERO, Point::new(20.0, 0.0));
    /// for flight in map.ricochet(Circle::new(position, 1.0), velocity) {
    ///     position = flight.to;
    ///     velocity = flight.hit.map_or(velocity, |hit| velocity.reflected(hit.normal));
    /// }
    /// assert_eq!((position.x.round(), velocity.x), (8.0, -20.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "bounce", alias = "reflect")]
    fn ricochet<S: Shape<T>>(&self, shot: S, delta: impl IntoPoint<T>) -> Ricochet<'_, Self, S, T> {
        Ricochet::new(self.layout(), self, shot, delta.into_point())
    }

    /// Moves a box or a circle by `delta`, sliding along the walls that it meets.
    ///
    /// It never ends inside a wall. If it starts inside one, it is pushed out first.
    ///
    /// ```
    /// use hexcore::{Circle, Collide, Collider, Hex, Layout, Orientation, Point, Region, WallFn};
    ///
    /// let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    /// let rock = |cell| cell == Hex::new(2, 0); // from x = 15 to 25
    /// let map = Collider::new(layout, WallFn::new(Region::hexagon(Hex::ZERO, 9), rock));
    ///
    /// let (mut position, step) = (Point::new(12.0, 0.0), Point::new(4.0, 2.0));
    /// position += map.move_and_slide(Circle::new(position, 2.0), step).offset;
    /// assert_eq!((position.x.round(), position.y.round()), (13.0, 2.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "character_controller")]
    #[must_use]
    fn move_and_slide(&self, shape: impl Shape<T>, delta: impl IntoPoint<T>) -> Slide<T> {
        self.move_and_slide_with(shape, delta, SlideOptions::new())
    }

    /// [`move_and_slide`](Collide::move_and_slide) with options.
    ///
    /// ```
    /// use hexcore::{Circle, Collide, Collider, Hex, Layout, Orientation, Region, SlideOptions, WallFn};
    ///
    /// let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    /// let rock = |cell| cell == Hex::new(2, 0); // from x = 15 to 25
    /// let map = Collider::new(layout, WallFn::new(Region::hexagon(Hex::ZERO, 9), rock));
    ///
    /// let options = SlideOptions::new().with_skin(1.0);
    /// let slide = map.move_and_slide_with(Circle::new([0.0, 0.0], 2.0), [50.0, 0.0], options);
    /// assert_eq!(slide.offset.x.round(), 12.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    fn move_and_slide_with<S: Shape<T>>(
        &self,
        shape: S,
        delta: impl IntoPoint<T>,
        options: SlideOptions<T>,
    ) -> Slide<T> {
        let obstacles = HexObstacles::new(self.layout(), self);
        slide(&obstacles, obstacles.mover(shape), delta.into_point(), options)
    }
}

impl<T: Scalar, C: Collide<T> + ?Sized> Collide<T> for &C {
    #[inline]
    fn layout(&self) -> &Layout<T> {
        (**self).layout()
    }
}

impl<T: Scalar, M: Collide<T> + Navigable, E: EdgeWalls> Collide<T> for EdgeWalled<M, E> {
    #[inline]
    fn layout(&self) -> &Layout<T> {
        self.map().layout()
    }
}

impl<T: Scalar, M: Collide<T> + Navigable, C> Collide<T> for Costed<M, C> {
    #[inline]
    fn layout(&self) -> &Layout<T> {
        self.map.layout()
    }
}

impl<T: Scalar, M: Collide<T> + Navigable> Collide<T> for Linked<'_, M> {
    #[inline]
    fn layout(&self) -> &Layout<T> {
        self.map.layout()
    }
}

/// Any [`Walls`] with a [`Layout`], which is all that [`Collide`] needs.
#[derive(Clone, Copy, Debug)]
pub struct Collider<W, T: Scalar = f64> {
    layout: Layout<T>,
    walls: W,
}

impl<W: Walls, T: Scalar> Collider<W, T> {
    /// Places `walls`, which may be borrowed, in the world.
    ///
    /// ```
    /// use hexcore::{Collide, Collider, Hex, Layout, Orientation, Region, WallFn};
    ///
    /// let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    /// let rock = |cell| cell == Hex::new(2, 0); // from x = 15 to 25
    /// let map = Collider::new(layout, WallFn::new(Region::hexagon(Hex::ZERO, 9), rock));
    ///
    /// assert!(map.point_is_solid([20.0, 0.0]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn new(layout: Layout<T>, walls: W) -> Self {
        Self { layout, walls }
    }

    /// The walls.
    pub const fn walls(&self) -> &W {
        &self.walls
    }
}

#[deny(clippy::missing_trait_methods)]
impl<W: Walls, T: Scalar> Walls for Collider<W, T> {
    crate::forward_walls!(|this| this.walls);
}

#[deny(clippy::missing_trait_methods)]
impl<W: Navigable, T: Scalar> Navigable for Collider<W, T> {
    #[inline]
    fn region(&self) -> Region {
        self.walls.region()
    }
    #[inline]
    fn region_around(&self, cell: crate::Hex) -> Region {
        self.walls.region_around(cell)
    }
    #[inline(always)]
    fn costs(&self) -> Option<&dyn crate::walls::EntryCosts> {
        self.walls.costs()
    }
}

impl<W: Walls, T: Scalar> Collide<T> for Collider<W, T> {
    #[inline]
    fn layout(&self) -> &Layout<T> {
        &self.layout
    }
}
