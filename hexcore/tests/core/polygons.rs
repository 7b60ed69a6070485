//! Brute force on explicit polygons in `f64`, sharing no method with the library.

use hexcore::{Aabb, Hex, Layout, Point, Walls};

use crate::seeded::Real;

pub(crate) type Polygon = Vec<Point>;

pub(crate) fn wide<T: Real>(point: Point<T>) -> Point {
    Point::new(point.x.into(), point.y.into())
}

/// A cell's corners, each once.
pub(crate) fn outline<T: Real>(layout: &Layout<T>, hex: Hex) -> Polygon {
    let corners = layout.corners(hex).map(wide);
    sides(&corners).filter(|(a, b)| a != b).map(|(a, _)| a).collect()
}

pub(crate) fn box_corners<T: Real>(aabb: Aabb<T>) -> Polygon {
    let (min, max) = (wide(aabb.min), wide(aabb.max));
    vec![min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)]
}

fn sides(polygon: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

/// The convex hull of a box at both ends of a motion.
pub(crate) fn swept_box<T: Real>(aabb: Aabb<T>, delta: Point) -> Polygon {
    let corners = box_corners(aabb);
    let lead = match (delta.x >= 0.0, delta.y >= 0.0) {
        (false, false) => 0,
        (true, false) => 1,
        (true, true) => 2,
        (false, true) => 3,
    };
    let corner = |turns: usize| corners[(lead + turns) % 4];
    vec![corner(1), corner(2), corner(3), corner(3) + delta, corner(0) + delta, corner(1) + delta]
}

pub(crate) fn distance_to_segment(point: Point, (a, b): (Point, Point)) -> f64 {
    let along =
        if a == b { 0.0 } else { ((point - a).dot(b - a) / (b - a).dot(b - a)).clamp(0.0, 1.0) };
    (a + (b - a) * along - point).length()
}

pub(crate) fn distance_to_polygon(point: Point, polygon: &[Point]) -> f64 {
    if sides(polygon).all(|(a, b)| (b - a).cross(point - a) >= 0.0) {
        return 0.0;
    }
    sides(polygon).map(|side| distance_to_segment(point, side)).fold(f64::MAX, f64::min)
}

/// The part of a convex `shape` within `margin` of the sides of `cell`.
fn clip(shape: &[Point], cell: &[Point], margin: f64) -> Polygon {
    sides(cell).fold(shape.to_vec(), |shape, (a, b)| {
        let depth = |point: Point| (b - a).cross(point - a) / (b - a).length() + margin;
        let mut kept = Vec::new();
        for (from, to) in sides(&shape) {
            if depth(from) >= 0.0 {
                kept.push(from);
            }
            if (depth(from) >= 0.0) != (depth(to) >= 0.0) {
                kept.push(from + (to - from) * (depth(from) / (depth(from) - depth(to))));
            }
        }
        kept
    })
}

/// Cells as counterclockwise polygons.
pub(crate) struct Polygons {
    pub(crate) walls: Vec<(Hex, Polygon)>,
    open: Vec<Polygon>,
    /// The seams without length, near which either answer is right.
    pinches: Vec<Point>,
    is_irregular: bool,
    /// More than any cell is wide. It serves only to pass over those that are far away.
    across: f64,
    /// Depths at which an overlap may and must count, in world units.
    pub(crate) may: f64,
    pub(crate) must: f64,
}

impl Polygons {
    pub(crate) fn new<T: Real>(
        walls: &impl Walls,
        radius: i32,
        size: Point,
        polygon: impl Fn(Hex) -> Polygon,
    ) -> Self {
        let cells =
            (-radius..=radius).flat_map(|q| (-radius..=radius).map(move |r| Hex::new(q, r)));
        let (solid, open): (Vec<_>, Vec<_>) =
            cells.map(|hex| (hex, polygon(hex))).partition(|(hex, _)| walls.is_solid(*hex));
        let first = polygon(Hex::ZERO);
        let across = 2.5 * first.iter().map(|corner| corner.distance(first[0])).fold(0.0, f64::max);
        let open = open.into_iter().map(|(_, polygon)| polygon).collect();
        Self {
            walls: solid,
            open,
            pinches: Vec::new(),
            is_irregular: false,
            across,
            may: T::MAY * size.x.min(size.y),
            must: T::MUST * size.x.max(size.y),
        }
    }

    pub(crate) fn hexagons<T: Real>(layout: &Layout<T>, walls: &impl Walls, radius: i32) -> Self {
        let polygons =
            Self::new::<T>(walls, radius, wide(layout.size()), |hex| outline(layout, hex));
        let seams = polygons.walls.iter().flat_map(|&(hex, _)| hex.edges());
        let ends = seams.filter(|edge| edge.cells().iter().all(|&cell| walls.is_solid(cell)));
        let ends = ends.map(|edge| edge.corners().map(|corner| wide(layout.corner(corner))));
        let pinches =
            ends.filter(|[a, b]| a.distance(*b) < polygons.must).map(|[a, _]| a).collect();
        Self { pinches, is_irregular: layout.side_length().is_some(), ..polygons }
    }

    /// How far a point is from open space.
    pub(crate) fn depth(&self, point: Point) -> f64 {
        self.least(self.open.iter(), point, 0.0, |open| distance_to_polygon(point, open))
    }

    /// The least `distance` of any cell from something that lies within `reach` of `point`.
    fn least<'a>(
        &self,
        cells: impl Iterator<Item = &'a Polygon> + Clone,
        point: Point,
        reach: f64,
        distance: impl Fn(&Polygon) -> f64,
    ) -> f64 {
        let apart = |cell: &Polygon| (cell[0] - point).dot(cell[0] - point);
        let nearest = cells.clone().map(apart).fold(f64::MAX, f64::min).sqrt();
        let most = nearest + 2.0 * reach + self.across;
        cells.filter(|cell| apart(cell) <= most * most).map(distance).fold(f64::MAX, f64::min)
    }

    /// The depth in the middle of the part of a convex shape that lies in one wall.
    pub(crate) fn depth_in(&self, shape: &[Point], wall: &[Point]) -> f64 {
        let part = clip(shape, wall, self.may * 4.0);
        let middle = part.iter().fold(Point::ZERO, |sum, &point| sum + point) / part.len() as f64;
        // Along the end of a brick, a seam may be beside either half.
        let halfway =
            part.iter().map(|&point| (point + middle) / 2.0).filter(|_| self.is_irregular);
        if part.is_empty() {
            0.0
        } else {
            halfway.chain([middle]).map(|point| self.depth(point)).fold(0.0, f64::max)
        }
    }

    pub(crate) fn passes_pinch(&self, shape: &[Point]) -> bool {
        self.pinches
            .iter()
            .any(|&pinch| sides(shape).any(|side| distance_to_segment(pinch, side) < self.must))
    }

    pub(crate) fn deepest(&self, shape: &[Point]) -> f64 {
        let least = if self.passes_pinch(shape) { self.must / 2.0 } else { 0.0 };
        let near = shape
            .iter()
            .map(|&point| Aabb::new(point, point))
            .reduce(Aabb::union)
            .unwrap()
            .inflated(self.across);
        let walls = self.walls.iter().filter(|(_, wall)| near.contains(wall[0]));
        walls.map(|(_, wall)| self.depth_in(shape, wall)).fold(least, f64::max)
    }

    /// How deep a circle gets into any wall as its center moves from `from` to `to`.
    pub(crate) fn deepest_circle(&self, from: Point, to: Point, radius: f64) -> f64 {
        let gap = |wall: &Polygon| {
            let corners = wall.iter().map(|&corner| distance_to_segment(corner, (from, to)));
            let ends = [from, to].map(|end| distance_to_polygon(end, wall));
            if clip(&[from, to], wall, 0.0).is_empty() {
                corners.chain(ends).fold(f64::MAX, f64::min)
            } else {
                0.0
            }
        };
        let gap = self.least(
            self.walls.iter().map(|(_, wall)| wall),
            (from + to) / 2.0,
            from.distance(to) / 2.0,
            gap,
        );
        (radius - gap).max(0.0) + self.deepest(&[from, to])
    }

    pub(crate) fn wall(&self, hex: Hex) -> &Polygon {
        &self.walls.iter().find(|(cell, _)| *cell == hex).expect("the cell is a wall").1
    }

    /// Asserts that a yes or no about overlap fits the depth.
    #[track_caller]
    pub(crate) fn assert_fits(&self, overlaps: bool, depth: f64) {
        assert!(
            if overlaps { depth > self.may } else { depth < self.must },
            "overlaps: {overlaps}, depth: {depth:e}"
        );
    }
}
