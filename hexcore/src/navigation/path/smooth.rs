//! A path of cells as waypoints, in floats and in whole units.

use core::iter::{FusedIterator, Peekable};

use crate::integer::{IntCircle, IntCollider, IntPoint};
use crate::space::Scalar;
use crate::walls::{has_edge_wall, wrapped};
use crate::{Circle, Collide, Diagonal, Direction, Hex, Point, Walls};

/// The waypoints of a path for a circle of this radius: its cells' centers, less those that the circle can skip.
///
/// The circle sweeps clear from each waypoint to the next. Where it is too wide for a step, it goes by a corner of the two
/// cells. Where that does not help, the waypoints end early, and [`Waypoints::blocked_at`] says where. They do so too at a link
/// that leads through a wall. [`Search::find_way`](crate::Search::find_way) finds a way that a wide mover fits.
///
/// It looks at walls only, not at step costs. With a negative or non-finite radius, no cell is skipped and nothing blocks.
/// At a seam the waypoints go on into the next copy of the map, so a mover can head straight for each.
///
/// ```
/// use hexcore::{Collider, Hex, Layout, Region, WallFn, smooth_path};
///
/// let map = Collider::new(Layout::default(), WallFn::new(Region::hexagon(Hex::ZERO, 9), |_| false));
/// assert_eq!(smooth_path(&map, Hex::ZERO.line_to(Hex::new(5, 2)), 20.0).count(), 2);
/// ```
pub fn smooth_path<T, C, I>(map: &C, cells: I, radius: T) -> Waypoints<'_, C, I::IntoIter, T>
where
    T: Scalar,
    C: Collide<T> + ?Sized,
    I: IntoIterator<Item = Hex>,
{
    Waypoints { map, radius, smoothing: Smoothing::new(cells.into_iter()) }
}

/// The waypoints of a smoothed path; see [`smooth_path`].
#[must_use = "iterators are lazy"]
pub struct Waypoints<'a, C: ?Sized, I: Iterator<Item = Hex>, T: Scalar = f64> {
    map: &'a C,
    radius: T,
    smoothing: Smoothing<I>,
}

impl<C: ?Sized, I: Iterator<Item = Hex>, T: Scalar> Waypoints<'_, C, I, T> {
    /// Once the waypoints have ended: the first cell of the path that the circle cannot get to, if they ended early.
    ///
    /// ```
    /// use hexcore::{Collider, Hex, Layout, Region, WallFn, smooth_path};
    ///
    /// let gate = WallFn::new(Region::hexagon(Hex::ZERO, 9), |cell| cell.q == 3 && cell.r != 0);
    /// let map = Collider::new(Layout::default(), gate);
    /// let mut waypoints = smooth_path(&map, Hex::ZERO.line_to(Hex::new(6, 0)), 60.0);
    /// assert_eq!(waypoints.by_ref().count(), 2);
    /// assert_eq!(waypoints.blocked_at(), Some(Hex::new(2, 0)));
    /// ```
    #[must_use]
    pub const fn blocked_at(&self) -> Option<Hex> {
        self.smoothing.blocked_at
    }
}

impl<T: Scalar, C: Collide<T> + ?Sized, I: Iterator<Item = Hex>> Iterator
    for Waypoints<'_, C, I, T>
{
    type Item = Point<T>;

    fn next(&mut self) -> Option<Point<T>> {
        let (map, layout, radius) = (self.map, self.map.layout(), self.radius);
        let point = |(cell, corner): Stop| {
            corner
                .map_or_else(|| layout.hex_to_world(cell), |tip| layout.corners(cell)[tip.index()])
        };
        let is_clear = |from: Stop, to: Stop| {
            map.sweep(Circle::new(point(from), radius), point(to) - point(from)).is_none()
        };
        let skips = Circle::new(Point::ZERO, radius).is_valid();
        self.smoothing.next(&map, skips, &is_clear).map(point)
    }
}

impl<T: Scalar, C: Collide<T> + ?Sized, I: FusedIterator<Item = Hex>> FusedIterator
    for Waypoints<'_, C, I, T>
{
}

crate::plumbing::debug_fields!([C: ?Sized, I: Iterator<Item = Hex>, T: Scalar] Waypoints<'_, C, I, T>: radius);

impl<W: Walls> IntCollider<W> {
    /// [`smooth_path`] in whole units.
    ///
    /// ```
    /// use hexcore::integer::{IntCollider, IntLayout, IntPoint};
    /// use hexcore::{Hex, Region};
    ///
    /// let map = IntCollider::new(IntLayout::pointy(100, 90), Region::hexagon(Hex::ZERO, 9));
    /// let waypoints = map.smooth_path(Hex::ZERO.line_to(Hex::new(5, 2)), 20);
    /// assert!(waypoints.eq([IntPoint::ZERO, IntPoint::new(600, 180)]));
    /// ```
    pub fn smooth_path<I>(&self, cells: I, radius: i32) -> IntWaypoints<'_, W, I::IntoIter>
    where
        I: IntoIterator<Item = Hex>,
    {
        IntWaypoints { map: self, radius, smoothing: Smoothing::new(cells.into_iter()) }
    }
}

/// The waypoints of a smoothed path in whole units; see [`IntCollider::smooth_path`].
#[must_use = "iterators are lazy"]
pub struct IntWaypoints<'a, W, I: Iterator<Item = Hex>> {
    map: &'a IntCollider<W>,
    radius: i32,
    smoothing: Smoothing<I>,
}

impl<W, I: Iterator<Item = Hex>> IntWaypoints<'_, W, I> {
    /// As [`Waypoints::blocked_at`].
    #[must_use]
    pub const fn blocked_at(&self) -> Option<Hex> {
        self.smoothing.blocked_at
    }
}

impl<W: Walls, I: Iterator<Item = Hex>> Iterator for IntWaypoints<'_, W, I> {
    type Item = IntPoint;

    fn next(&mut self) -> Option<IntPoint> {
        let (map, layout, radius) = (self.map, self.map.layout(), self.radius);
        let point = |(cell, corner): Stop| {
            corner
                .map_or_else(|| layout.hex_to_world(cell), |tip| layout.corners(cell)[tip.index()])
        };
        let is_clear = |from: Stop, to: Stop| {
            map.sweep(IntCircle::new(point(from), radius), point(to) - point(from)).is_none()
        };
        self.smoothing.next(map.walls(), radius >= 0, &is_clear).map(point)
    }
}

impl<W: Walls, I: FusedIterator<Item = Hex>> FusedIterator for IntWaypoints<'_, W, I> {}

crate::plumbing::debug_fields!([W, I: Iterator<Item = Hex>] IntWaypoints<'_, W, I>: radius);

/// A cell's center, or one of its corners, in the copy of the map that the path has come to.
type Stop = (Hex, Option<Diagonal>);

struct Smoothing<I: Iterator<Item = Hex>> {
    cells: Peekable<I>,
    /// The last waypoint.
    last: Option<Stop>,
    blocked_at: Option<Hex>,
}

impl<I: Iterator<Item = Hex>> Smoothing<I> {
    fn new(cells: I) -> Self {
        Self { cells: cells.peekable(), last: None, blocked_at: None }
    }

    fn next(
        &mut self,
        map: &impl Walls,
        skips: bool,
        is_clear: &dyn Fn(Stop, Stop) -> bool,
    ) -> Option<Stop> {
        let Some(last) = self.last else {
            self.last = self.cells.next().map(|cell| (cell, None));
            return self.last;
        };
        let next = *self.cells.peek().filter(|_| self.blocked_at.is_none())?;
        let step = step_to(map, last.0, next);
        let copy = || wrapped(map).map_or(next, |region| region.nearest_copy(next, last.0));
        let mut cell = step.unwrap_or_else(copy);
        if !is_clear(last, (cell, None)) {
            let corners =
                last.0.direction_to(cell).filter(|_| last.1.is_none()).map(Direction::corners);
            let mut detours = corners.into_iter().flatten().map(|tip| (last.0, Some(tip)));
            let detour = detours.find(|&by| is_clear(last, by) && is_clear(by, (cell, None)));
            (self.last, self.blocked_at) = (detour.or(self.last), detour.is_none().then_some(next));
            return detour;
        }
        self.cells.next();
        // Where the cells jump, both ends of the jump are kept.
        while let Some(next) = (self.cells.peek().filter(|_| skips && step.is_some()))
            .and_then(|&next| step_to(map, cell, next))
            .filter(|&next| is_clear(last, (next, None)))
        {
            (cell, _) = (next, self.cells.next());
        }
        self.last = Some((cell, None));
        self.last
    }
}

/// The copy of `to` that is next to `from`, if any is. On a map so narrow that several are, one behind no edge wall.
fn step_to(map: &(impl Walls + ?Sized), from: Hex, to: Hex) -> Option<Hex> {
    let Some(region) = wrapped(map) else { return (from.distance(to) == 1).then_some(to) };
    let ways = region.direction(from, to).into_iter().chain(Direction::ALL);
    let ways = ways.filter(|&way| {
        region.neighbor(from, way).is_some_and(|next| Some(next) == region.wrap(to))
    });
    ways.min_by_key(|&way| has_edge_wall(map, from, way)).map(|way| from + way)
}
