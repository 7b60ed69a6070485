//! Collision on a square grid, under the same contact rules.

use super::clip::Leg;
use super::obstacles::Obstacles;
use super::slide::slide;
use super::{Hit, Slide, SlideOptions};
use crate::IntoPoint;
use crate::space::scalar::floor;
use crate::space::tolerance;
use crate::{Aabb, GridCell, Hex, Point, Scalar, SquareLayout, Vector, Walls};

/// Collision queries on square cells, for games that hold both kinds of map.
///
/// The walls are asked about `Hex { q: column, r: row }`. The rules are those of
/// [`Collide`](super::Collide), and nothing passes between two walls that meet at a corner.
///
/// ```
/// use hexcore::{GridCell, Hex, Region, SquareCollider, SquareLayout, WallFn};
///
/// let walls = WallFn::new(Region::parallelogram(Hex::ZERO, 8, 8), |cell| cell.q == 3);
/// let hit = SquareCollider::new(SquareLayout::default(), walls).line_test_hit([50.0, 150.0], [550.0, 150.0]);
/// assert_eq!(hit.map(|hit| (hit.cell, hit.point.x)), Some((GridCell::new(3, 1), 300.0)));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct SquareCollider<W, T: Scalar = f64> {
    layout: SquareLayout<T>,
    walls: W,
}

/// The columns or rows that a box lies in, from the origin cell. If the box is thin and lies on a grid
/// line, `first` is `last + 1`, and it is in a wall only where both sides of the line are.
#[derive(Clone, Copy)]
struct Span {
    first: i32,
    last: i32,
}

impl Span {
    fn of<T: Scalar>(low: T, high: T, tolerance: T) -> Self {
        Self { first: floor(low + tolerance), last: -floor(tolerance - high) - 1 }
    }

    fn one(line: i32) -> Self {
        Self { first: line, last: line }
    }

    fn is_seam(self) -> bool {
        self.first > self.last
    }

    fn find<R>(self, mut wall_at: impl FnMut(i32) -> Option<R>) -> Option<R> {
        if self.is_seam() {
            wall_at(self.last).and(wall_at(self.first))
        } else {
            (self.first..=self.last).find_map(wall_at)
        }
    }
}

impl<W: Walls, T: Scalar> SquareCollider<W, T> {
    /// Places `walls`, which may be borrowed, in the world.
    pub const fn new(layout: SquareLayout<T>, walls: W) -> Self {
        Self { layout, walls }
    }

    /// Whether the cell that contains `point` is a wall.
    #[must_use]
    pub fn point_is_solid(&self, point: impl IntoPoint<T>) -> bool {
        let point = point.into_point();
        let beyond = || Hex::new(2 * Hex::LIMIT, 2 * Hex::LIMIT);
        point.is_finite()
            && self.walls.is_solid(self.layout.world_to_cell(point).map_or_else(beyond, Hex::from))
    }

    /// Whether a box overlaps any wall.
    #[must_use]
    pub fn collide(&self, aabb: Aabb<T>) -> bool {
        aabb.is_valid() && self.overlapped(aabb).is_some()
    }

    /// The first wall along the segment from `from` to `to`.
    #[must_use]
    pub fn line_test_hit(
        &self,
        from: impl IntoPoint<T>,
        to: impl IntoPoint<T>,
    ) -> Option<Hit<T, GridCell>> {
        let (from, to) = (from.into_point(), to.into_point());
        let mut hit = self.sweep_twice(Aabb::new(from, from), to * T::HALF - from * T::HALF)?;
        if !hit.started_inside {
            // Put the point on the side itself, so that its error does not depend on how far it came.
            let cell = self.layout.cell_bounds(hit.cell);
            hit.point = cell.nearest(hit.point + hit.normal * self.layout.size());
        }
        Some(hit)
    }

    /// The first contact of a box as it moves by `delta`.
    #[must_use]
    pub fn sweep(&self, aabb: Aabb<T>, delta: impl IntoPoint<T>) -> Option<Hit<T, GridCell>> {
        self.sweep_twice(aabb, delta.into_point() * T::HALF)
    }

    /// Moves a box by `delta`, sliding along the walls that it meets.
    #[must_use]
    pub fn move_and_slide(&self, aabb: Aabb<T>, delta: impl IntoPoint<T>) -> Slide<T> {
        self.move_and_slide_with(aabb, delta, SlideOptions::new())
    }

    /// [`SquareCollider::move_and_slide`] with options.
    #[must_use]
    pub fn move_and_slide_with(
        &self,
        aabb: Aabb<T>,
        delta: impl IntoPoint<T>,
        options: SlideOptions<T>,
    ) -> Slide<T> {
        slide(self, aabb, delta.into_point(), options)
    }

    /// A world box around the map and two rings of cells beyond it.
    fn window(&self) -> Aabb<T> {
        let corner = |hex: Hex| {
            let step = <[i32; 2]>::from(hex - self.layout.origin_cell().into());
            Point::from(step.map(|part| T::from_i32(part.clamp(-T::RANGE, T::RANGE))))
                * self.layout.size()
        };
        let bounds = self.walls.bounds();
        Aabb::new(corner(bounds.min()), corner(bounds.max()))
            .inflated(self.layout.size() * T::from_i32(3))
    }

    /// The part of a box that matters, in cells from the origin.
    fn in_cells(&self, aabb: Aabb<T>) -> Aabb<T> {
        let aabb = aabb.squeezed_into(self.window());
        Aabb::new(aabb.min / self.layout.size(), aabb.max / self.layout.size())
    }

    fn spans(&self, aabb: Aabb<T>, tolerance: T) -> [Span; 2] {
        let Aabb { min, max } = self.in_cells(aabb);
        [Span::of(min.x, max.x, tolerance), Span::of(min.y, max.y, tolerance)]
    }

    fn wall_in(&self, [columns, rows]: [Span; 2]) -> Option<GridCell> {
        let origin = Hex::from(self.layout.origin_cell());
        let wall_at =
            |x, y| Some(origin + Hex::new(x, y)).filter(|&cell| self.walls.is_solid(cell));
        // A seam needs walls on both its sides at the same place along it, so it is the inner loop.
        let wall = if columns.is_seam() {
            rows.find(|y| columns.find(|x| wall_at(x, y)))
        } else {
            columns.find(|x| rows.find(|y| wall_at(x, y)))
        };
        wall.map(GridCell::from)
    }

    fn overlapped(&self, aabb: Aabb<T>) -> Option<GridCell> {
        self.wall_in(self.spans(aabb, tolerance(self.in_cells(aabb).reach())))
    }

    /// Steps the box's leading sides from grid line to grid line, and tests the cells that they enter.
    fn sweep_twice(&self, aabb: Aabb<T>, half_delta: Vector<T>) -> Option<Hit<T, GridCell>> {
        if !aabb.is_valid() || !half_delta.is_finite() {
            return None;
        }
        if let Some(cell) = self.overlapped(aabb) {
            return Some(Hit::inside(aabb.center(), cell));
        }
        let (window, size) = (self.window(), self.layout.size());
        let leg = Leg::inside(
            Aabb::new(window.min - aabb.max, window.max - aabb.min),
            Point::ZERO,
            half_delta,
        )?;
        let start = aabb.translated(leg.from);
        if !start.is_valid() || !leg.delta.is_finite() {
            return None;
        }
        let (cells, limits) = (self.in_cells(start), self.in_cells(window));
        let mut fronts = [0, 1].map(|axis| Front::new(axis, cells, limits, leg.delta / size));
        loop {
            let axis = usize::from(fronts[1].due() < fronts[0].due());
            let (front, other) = (fronts[axis], fronts[1 - axis]);
            let t = front.due();
            if t > T::ONE {
                return None;
            }
            let here = start.translated(leg.delta * t);
            let tolerance = tolerance(cells.reach().greater(self.in_cells(here).reach()));
            let mut spans = self.spans(here, tolerance);
            let mut beside = spans;
            spans[axis] = Span::one(front.entered());
            let mut wall = self.wall_in(spans);
            if wall.is_none() && other.is_due(t, tolerance) {
                // Both sides reach a line at once, so the box also enters the diagonal cell.
                let at = |along: i32, across: i32| {
                    let mut spans = [Span::one(across); 2];
                    spans[axis] = Span::one(along);
                    self.wall_in(spans)
                };
                beside[1 - axis] = Span::one(other.entered());
                if self.wall_in(beside).is_none() {
                    // Only a point gets this far between two walls that meet at a corner.
                    let pinch =
                        at(front.left(), other.entered()).and(at(front.entered(), other.left()));
                    wall = at(front.entered(), other.entered()).or(pinch.filter(|_| t > T::ZERO));
                }
            }
            if let Some(cell) = wall {
                let t = leg.in_whole((t - tolerance * T::HALF / front.speed).greater(T::ZERO));
                let mut normal = [T::ZERO; 2];
                normal[axis] = -T::from_i32(front.way);
                let half_way = half_delta * t;
                return Some(Hit::surface(
                    t,
                    aabb.center() + half_way + half_way,
                    cell,
                    normal.into(),
                ));
            }
            fronts[axis].line += 1;
        }
    }
}

/// A box's leading side on one axis, flipped so that it moves up.
#[derive(Clone, Copy)]
struct Front<T> {
    way: i32,
    start: T,
    speed: T,
    /// The next grid line, and the end of the lines that the side crosses by more than the tolerance.
    line: i32,
    end: T,
}

impl<T: Scalar> Front<T> {
    fn new(axis: usize, cells: Aabb<T>, limits: Aabb<T>, delta: Vector<T>) -> Self {
        let speed = delta.to_array()[axis];
        let lead = |aabb: Aabb<T>| {
            if speed < T::ZERO { -aabb.min.to_array()[axis] } else { aabb.max.to_array()[axis] }
        };
        let (start, tolerance) = (lead(cells), tolerance(cells.reach()));
        Self {
            way: if speed < T::ZERO { -1 } else { 1 },
            start,
            speed: speed.abs(),
            line: -floor(tolerance - start),
            end: (start + speed.abs() - tolerance).lesser(lead(limits)),
        }
    }

    /// When the side reaches its next line; later than 1 if it never crosses it.
    fn due(&self) -> T {
        let line = T::from_i32(self.line);
        if line < self.end { ((line - self.start) / self.speed).greater(T::ZERO) } else { T::MAX }
    }

    fn is_due(&self, t: T, tolerance: T) -> bool {
        self.due() <= T::ONE && self.start + self.speed * t >= T::from_i32(self.line) - tolerance
    }

    /// The column or row beyond the next line.
    fn entered(&self) -> i32 {
        if self.way > 0 { self.line } else { -self.line - 1 }
    }

    /// The column or row before the next line.
    fn left(&self) -> i32 {
        self.entered() - self.way
    }
}

impl<W: Walls, T: Scalar> Obstacles<T> for SquareCollider<W, T> {
    type Shape = Aabb<T>;

    fn cell_size(&self) -> T {
        self.layout.size()
    }

    fn margin(&self, around: Aabb<T>) -> T {
        tolerance(self.in_cells(around).reach()) * self.layout.size()
    }

    fn overlaps(&self, aabb: Aabb<T>) -> bool {
        self.collide(aabb)
    }

    fn deepest(&self, aabb: Aabb<T>) -> Option<Vector<T>> {
        let [columns, rows] = self.spans(aabb, tolerance(self.in_cells(aabb).reach()));
        let cells = (columns.first..=columns.last)
            .flat_map(|x| (rows.first..=rows.last).map(move |y| [x, y]));
        let ways = cells.filter_map(|cell| self.wall_in(cell.map(Span::one))).map(|wall| {
            let wall = self.layout.cell_bounds(wall);
            let way = (wall.max - aabb.min)
                .zip(wall.min - aabb.max, |up, down| if up < -down { up } else { down });
            if way.x.abs() < way.y.abs() {
                Point::new(way.x, T::ZERO)
            } else {
                Point::new(T::ZERO, way.y)
            }
        });
        ways.reduce(|a, b| if b.reach() > a.reach() { b } else { a })
    }

    fn sweep(&self, aabb: Aabb<T>, delta: Vector<T>) -> Option<Hit<T, ()>> {
        self.sweep(aabb, delta).map(|hit| hit.map_cell(drop))
    }
}
