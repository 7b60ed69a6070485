use super::colliding::colliding_cells;
use super::edges::hit_at_start;
use super::overlap::overlapped;
use super::push::{default_range, push_out};
use super::queries::{collide, line_test, sweep};
use super::slide::slide;
use super::{IntHit, IntLayout, IntLayoutError, IntPoint, IntShape, IntSlide, IntSlideOptions};
use crate::space::Scalar;
use crate::{Collide, Hex, Walls};

/// Exact collision queries in whole units, for any [`Walls`]. They are those of [`Collide`], under the same names.
///
/// No query allocates, and a huge one costs no more than the size of [`Walls::bounds`].
#[derive(Clone, Copy, Debug)]
pub struct IntCollider<W> {
    layout: IntLayout,
    walls: W,
}

impl<W: Walls> IntCollider<W> {
    /// Places `walls`, which may be borrowed, in the world.
    ///
    /// ```
    /// use hexcore::integer::{IntCollider, IntLayout};
    /// use hexcore::{Hex, Region, WallFn};
    ///
    /// let walls = WallFn::new(Region::hexagon(Hex::ZERO, 9), |cell| cell == Hex::new(2, 1));
    /// assert!(IntCollider::new(IntLayout::flat(12, 14), walls).point_is_solid([25, 30]));
    /// ```
    pub const fn new(layout: IntLayout, walls: W) -> Self {
        Self { layout, walls }
    }

    /// A map that has a float layout, such as a wall map, an area's layer or a Tiled layer, with `scale` units to each
    /// of its own. See [`IntLayout::from_layout`].
    ///
    /// ```
    /// use hexcore::integer::IntCollider;
    /// use hexcore::{Collider, Hex, Layout, Region, WallFn};
    ///
    /// let map = Collider::new(Layout::<f64>::default(), WallFn::new(Region::hexagon(Hex::ZERO, 0), |_| false));
    /// let hit = IntCollider::from_map(&map, 256)?.line_test_hit([0, 0], [99 * 256, 0]);
    /// assert_eq!(hit.map(|hit| hit.point.x), Some(60 * 256));
    /// # Ok::<(), hexcore::integer::IntLayoutError>(())
    /// ```
    ///
    /// # Errors
    /// If the layout is out of range at this scale.
    pub fn from_map<T: Scalar>(map: W, scale: u32) -> Result<Self, IntLayoutError>
    where
        W: Collide<T>,
    {
        Ok(Self::new(IntLayout::from_layout(map.layout(), scale)?, map))
    }

    /// Where the cells lie.
    pub const fn layout(&self) -> &IntLayout {
        &self.layout
    }

    /// The walls.
    pub const fn walls(&self) -> &W {
        &self.walls
    }

    /// Whether the cell that contains `point` is a wall. On an edge, that is the cell which
    /// [`IntLayout::world_to_hex`] gives.
    ///
    /// ```
    /// use hexcore::integer::{IntCollider, IntLayout};
    /// use hexcore::{Hex, Region, WallFn};
    ///
    /// let rock = |cell| cell == Hex::new(2, 0); // from x = 150 to 250
    /// let map = IntCollider::new(IntLayout::pointy(100, 90), WallFn::new(Region::hexagon(Hex::ZERO, 9), rock));
    ///
    /// assert!(map.point_is_solid([151, 0]) && !map.point_is_solid([149, 0]));
    /// ```
    #[inline]
    #[must_use]
    pub fn point_is_solid(&self, point: impl Into<IntPoint>) -> bool {
        self.layout.world_to_hex(point).is_some_and(|hex| self.walls.is_solid(hex))
    }

    /// Whether a box or a circle overlaps a solid cell or an edge wall.
    ///
    /// ```
    /// use hexcore::integer::{IntCircle, IntCollider, IntLayout};
    /// use hexcore::{Hex, Region, WallFn};
    ///
    /// let rock = |cell| cell == Hex::new(2, 0); // from x = 150 to 250
    /// let map = IntCollider::new(IntLayout::pointy(100, 90), WallFn::new(Region::hexagon(Hex::ZERO, 9), rock));
    ///
    /// assert!(map.collide(IntCircle::new([100, 0], 51)) && !map.collide(IntCircle::new([100, 0], 50)));
    /// ```
    #[inline]
    #[must_use]
    pub fn collide(&self, shape: impl IntShape) -> bool {
        shape.bounding_box().is_valid() && collide(&self.layout, &self.walls, shape)
    }

    /// The solid cells that a box or a circle overlaps, in `(q, r)` order; see [`Collide::colliding_cells`].
    ///
    /// ```
    /// use hexcore::integer::{IntCircle, IntCollider, IntLayout};
    /// use hexcore::{Hex, Region, WallFn};
    ///
    /// let rock = |cell| cell == Hex::new(2, 0); // from x = 150 to 250
    /// let map = IntCollider::new(IntLayout::pointy(100, 90), WallFn::new(Region::hexagon(Hex::ZERO, 9), rock));
    ///
    /// assert!(map.colliding_cells(IntCircle::new([100, 0], 80)).eq([Hex::new(2, 0)]));
    /// ```
    pub fn colliding_cells(&self, shape: impl IntShape) -> impl Iterator<Item = Hex> {
        colliding_cells(&self.layout, &self.walls, shape)
    }

    /// The shortest displacement that frees a box or a circle from the walls, to within two units; zero if it overlaps none.
    ///
    /// If its middle is in the open, the push does not take it through a wall. `None` means that there is no such place
    /// within 32 cells plus its size.
    ///
    /// ```
    /// use hexcore::integer::{IntAabb, IntCollider, IntLayout, IntPoint};
    /// use hexcore::{Hex, Region, WallFn};
    ///
    /// let rock = |cell| cell == Hex::new(2, 0); // from x = 150 to 250
    /// let map = IntCollider::new(IntLayout::pointy(100, 90), WallFn::new(Region::hexagon(Hex::ZERO, 9), rock));
    ///
    /// assert_eq!(map.push_out(IntAabb::new([140, -5], [153, 5])), Some(IntPoint::new(-3, 0)));
    /// ```
    #[must_use]
    pub fn push_out(&self, shape: impl IntShape) -> Option<IntPoint> {
        if !self.collide(shape) {
            return Some(IntPoint::ZERO);
        }
        push_out(
            &self.layout,
            &self.walls,
            shape,
            default_range(&self.layout, shape.bounding_box()),
        )
    }

    /// The first wall along the segment from `from` to `to`.
    ///
    /// ```
    /// use hexcore::integer::{Fraction, IntCollider, IntLayout, IntPoint};
    /// use hexcore::{Hex, Region, WallFn};
    ///
    /// let rock = |cell| cell == Hex::new(2, 0); // from x = 150 to 250
    /// let map = IntCollider::new(IntLayout::pointy(100, 90), WallFn::new(Region::hexagon(Hex::ZERO, 9), rock));
    ///
    /// let hit = map.line_test_hit([0, 0], [600, 0]).unwrap();
    /// assert_eq!((hit.point, Some(hit.t)), (IntPoint::new(150, 0), Fraction::new(1, 4)));
    /// ```
    #[doc(alias = "raycast")]
    #[inline]
    #[must_use]
    pub fn line_test_hit(
        &self,
        from: impl Into<IntPoint>,
        to: impl Into<IntPoint>,
    ) -> Option<IntHit> {
        let (from, to) = (from.into(), to.into());
        if !from.is_valid() || !to.is_valid() {
            return None;
        }
        line_test(&self.layout, &self.walls, from, to)
    }

    /// The first contact of a box or a circle as it moves by `delta`. No speed tunnels.
    ///
    /// ```
    /// use hexcore::integer::{IntAabb, IntCollider, IntLayout, IntPoint};
    /// use hexcore::{Hex, Region, WallFn};
    ///
    /// let rock = |cell| cell == Hex::new(2, 0); // from x = 150 to 250
    /// let map = IntCollider::new(IntLayout::pointy(100, 90), WallFn::new(Region::hexagon(Hex::ZERO, 9), rock));
    ///
    /// let hit = map.sweep(IntAabb::new([0, -5], [10, 5]), [500, 0]).unwrap();
    /// assert_eq!(hit.offset, IntPoint::new(140, 0));
    /// ```
    #[doc(alias = "shape_cast")]
    #[inline]
    #[must_use]
    pub fn sweep(&self, shape: impl IntShape, delta: impl Into<IntPoint>) -> Option<IntHit> {
        let (aabb, delta) = (shape.bounding_box(), delta.into());
        if !aabb.is_valid() || !aabb.translated(delta).is_valid() {
            return None;
        }
        match overlapped(&self.layout, &self.walls, shape) {
            Some(cell) => Some(IntHit::inside(aabb.center(), cell)),
            None => hit_at_start(&self.layout, &self.walls, shape)
                .or_else(|| sweep(&self.layout, &self.walls, shape, delta)),
        }
    }

    /// Moves a box or a circle by `delta`, sliding along the walls that it meets.
    ///
    /// It never ends inside a wall. If it starts inside one, it is pushed out first. Apart from that push, it never ends
    /// farther away than `delta` is long, and it stays where it is unless it gains on `delta`.
    ///
    /// ```
    /// use hexcore::integer::{IntAabb, IntCollider, IntLayout, IntPoint};
    /// use hexcore::{Hex, Region, WallFn};
    ///
    /// let rock = |cell| cell == Hex::new(2, 0); // from x = 150 to 250
    /// let map = IntCollider::new(IntLayout::pointy(100, 90), WallFn::new(Region::hexagon(Hex::ZERO, 9), rock));
    ///
    /// let slide = map.move_and_slide(IntAabb::new([130, -5], [140, 5]), [40, 20]);
    /// assert_eq!(slide.offset, IntPoint::new(10, 20));
    /// ```
    #[inline]
    #[must_use]
    pub fn move_and_slide(&self, shape: impl IntShape, delta: impl Into<IntPoint>) -> IntSlide {
        self.move_and_slide_with(shape, delta, IntSlideOptions::new())
    }

    /// [`IntCollider::move_and_slide`] with options.
    #[inline]
    #[must_use]
    pub fn move_and_slide_with(
        &self,
        shape: impl IntShape,
        delta: impl Into<IntPoint>,
        options: IntSlideOptions,
    ) -> IntSlide {
        slide(&self.layout, &self.walls, shape, delta.into(), options)
    }
}
