use core::fmt;
use core::iter::{FusedIterator, Peekable};

use crate::collision::BarrierCollider;
use crate::space::{Scalar, Vector};
use crate::walls::EdgeWalls;
use crate::{Circle, Collide, Hex, Layout, Point, Walls};

/// The waypoints of a path for something that moves freely: its cells' centers, less those that a circle
/// of this radius can skip.
///
/// The first and last are kept. The circle can be swept from each waypoint to the next, unless they are
/// adjacent cells and it is too wide for the path itself. It looks at walls only, not at step costs.
/// With a negative or non-finite radius, no cell is skipped. On a map that wraps, use [`BarrierCollider::smooth_path`].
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
    Waypoints { map, cells: cells.into_iter().peekable(), radius, last: None }
}

/// The waypoints of a smoothed path; see [`smooth_path`].
#[must_use = "iterators are lazy"]
pub struct Waypoints<'a, C: ?Sized, I: Iterator<Item = Hex>, T: Scalar = f64> {
    map: &'a C,
    cells: Peekable<I>,
    radius: T,
    last: Option<Point<T>>,
}

impl<T: Scalar, C: Collide<T> + ?Sized, I: Iterator<Item = Hex>> Iterator
    for Waypoints<'_, C, I, T>
{
    type Item = Point<T>;

    fn next(&mut self) -> Option<Point<T>> {
        let map = self.map;
        let is_clear = |mover, delta| map.sweep(mover, delta).is_none();
        self.last =
            Some(next_waypoint(map.layout(), &mut self.cells, self.last, self.radius, is_clear)?);
        self.last
    }
}

/// The farthest of the next cells that a circle can go straight to from `last`, passing none that it cannot.
fn next_waypoint<T: Scalar>(
    layout: &Layout<T>,
    cells: &mut Peekable<impl Iterator<Item = Hex>>,
    last: Option<Point<T>>,
    radius: T,
    is_clear: impl Fn(Circle<T>, Vector<T>) -> bool,
) -> Option<Point<T>> {
    let mut cell = cells.next()?;
    if let Some(last) = last {
        let mover = Circle::new(last, radius);
        // Where the cells jump, both ends of the jump are kept.
        let is_jump = layout.world_to_hex(last).is_none_or(|from| from.distance(cell) > 1);
        let can_skip_to = |from: Hex, next: Hex| {
            !is_jump
                && mover.is_valid()
                && from.distance(next) == 1
                && is_clear(mover, layout.hex_to_world(next) - last)
        };
        while let Some(next) = cells.next_if(|&next| can_skip_to(cell, next)) {
            cell = next;
        }
    }
    Some(layout.hex_to_world(cell))
}

impl<W: Walls, E: EdgeWalls, T: Scalar> BarrierCollider<W, E, T> {
    /// [`smooth_path`] around edge walls, and across seams.
    ///
    /// At a joined side the waypoints go on into the next copy of the map, so a mover can head straight for each.
    pub fn smooth_path(
        &self,
        cells: impl IntoIterator<Item = Hex>,
        radius: T,
    ) -> impl Iterator<Item = Point<T>> {
        let unrolled = cells.into_iter().scan(None, |last: &mut Option<Hex>, cell| {
            *last = Some(
                last.and_then(|last| Some(last + self.barriers().opening(last, cell)?))
                    .unwrap_or(cell),
            );
            *last
        });
        let (mut cells, mut last) = (unrolled.peekable(), None);
        core::iter::from_fn(move || {
            last = Some(next_waypoint(self.layout(), &mut cells, last, radius, |mover, delta| {
                self.sweep(mover, delta).is_none()
            })?);
            last
        })
    }
}

impl<T: Scalar, C: Collide<T> + ?Sized, I: FusedIterator<Item = Hex>> FusedIterator
    for Waypoints<'_, C, I, T>
{
}

impl<C: ?Sized, I: Iterator<Item = Hex>, T: Scalar> fmt::Debug for Waypoints<'_, C, I, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Waypoints")
            .field("radius", &self.radius)
            .field("last", &self.last)
            .finish_non_exhaustive()
    }
}
