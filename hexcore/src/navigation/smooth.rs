use core::fmt;
use core::iter::{FusedIterator, Peekable};

use crate::{Circle, Collide, Hex, Point, Scalar};

/// The waypoints of a path for something that moves freely: its cells' centers, less those that a circle
/// of this radius can skip.
///
/// The first and last are kept. The circle can be swept from each waypoint to the next, unless they are
/// adjacent cells and it is too wide for the path itself. It looks at walls only, not at step costs.
/// With a negative or non-finite radius, no cell is skipped.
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
        let (map, layout) = (self.map, self.map.layout());
        let mut cell = self.cells.next()?;
        if let Some(last) = self.last {
            let mover = Circle::new(last, self.radius);
            // A path on a wrapping map jumps at a joined side, and both ends of the jump are kept.
            let is_jump = layout.world_to_hex(last).is_none_or(|from| from.distance(cell) > 1);
            let can_skip_to = |from: Hex, next: Hex| {
                !is_jump
                    && mover.is_valid()
                    && from.distance(next) == 1
                    && map.sweep(mover, layout.hex_to_world(next) - last).is_none()
            };
            while let Some(next) = self.cells.next_if(|&next| can_skip_to(cell, next)) {
                cell = next;
            }
        }
        self.last = Some(layout.hex_to_world(cell));
        self.last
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
