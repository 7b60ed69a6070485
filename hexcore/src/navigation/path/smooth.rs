use core::iter::{FusedIterator, Peekable};

use crate::space::Scalar;
use crate::walls::{has_edge_wall, wrapped};
use crate::{Circle, Collide, Direction, Hex, Point, Walls};

/// The waypoints of a path for something that moves freely: its cells' centers, less those that a circle
/// of this radius can skip.
///
/// The first and last are kept. The circle can be swept from each waypoint to the next, unless they are
/// adjacent cells and it is too wide for the path itself. It looks at walls only, not at step costs.
/// With a negative or non-finite radius, no cell is skipped.
///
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
    Waypoints { map, cells: cells.into_iter().peekable(), radius, last: None }
}

/// The waypoints of a smoothed path; see [`smooth_path`].
#[must_use = "iterators are lazy"]
pub struct Waypoints<'a, C: ?Sized, I: Iterator<Item = Hex>, T: Scalar = f64> {
    map: &'a C,
    cells: Peekable<I>,
    radius: T,
    /// The last waypoint's cell, in the copy of the map that the path has come to.
    last: Option<Hex>,
}

impl<T: Scalar, C: Collide<T> + ?Sized, I: Iterator<Item = Hex>> Iterator
    for Waypoints<'_, C, I, T>
{
    type Item = Point<T>;

    fn next(&mut self) -> Option<Point<T>> {
        let (map, layout) = (self.map, self.map.layout());
        let mut cell = self.cells.next()?;
        // Where the cells jump, both ends of the jump are kept.
        if let Some((last, next)) =
            self.last.and_then(|last| Some((last, step_to(map, last, cell)?)))
        {
            let mover = Circle::new(layout.hex_to_world(last), self.radius);
            let is_clear = |&to: &Hex| {
                mover.is_valid()
                    && map.sweep(mover, layout.hex_to_world(to) - mover.center).is_none()
            };
            cell = next;
            while let Some(next) =
                self.cells.peek().and_then(|&next| step_to(map, cell, next)).filter(is_clear)
            {
                (cell, _) = (next, self.cells.next());
            }
        }
        self.last = Some(cell);
        Some(layout.hex_to_world(cell))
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

impl<T: Scalar, C: Collide<T> + ?Sized, I: FusedIterator<Item = Hex>> FusedIterator
    for Waypoints<'_, C, I, T>
{
}

crate::debug_fields!([C: ?Sized, I: Iterator<Item = Hex>, T: Scalar] Waypoints<'_, C, I, T>: radius, last);
