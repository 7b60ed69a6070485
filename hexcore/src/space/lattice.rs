//! From the world to the corner lattice and back. The docs of [`space`](super) have a sketch of it.

use super::scalar::clamp;
use super::{Aabb, Layout, Orientation, Point, Scalar, Vector};
use crate::{Bounds, Hex};

/// How deep an overlap must be to count, in lattice steps, among numbers of this magnitude.
#[inline]
pub(crate) fn tolerance<T: Scalar>(magnitude: T) -> T {
    let error = (magnitude + T::LEAST_MAGNITUDE) * (T::EPSILON * T::from_i32(8));
    error.lesser(T::from_f32(1.0 / 64.0))
}

impl<T: Scalar> Layout<T> {
    #[inline]
    pub(crate) fn to_lattice(self, point: Point<T>) -> Point<T> {
        (point - self.origin()).zip(self.unit, T::div)
    }

    #[inline]
    pub(crate) fn box_to_lattice(&self, aabb: Aabb<T>) -> Aabb<T> {
        Aabb::new(self.to_lattice(aabb.min), self.to_lattice(aabb.max))
    }

    #[inline]
    pub(crate) fn lattice_to_world(&self, point: Point<T>) -> Point<T> {
        self.origin() + point.zip(self.unit, T::mul)
    }

    #[inline]
    pub(crate) fn lattice_center(&self, hex: Hex) -> Point<T> {
        self.lattice_step(hex - self.origin_cell())
    }

    #[inline]
    pub(crate) fn lattice_step(&self, step: Hex) -> Vector<T> {
        let (q, r) = (T::from_i32(step.q), T::from_i32(step.r));
        match self.orientation() {
            Orientation::Flat => Point::new(q + q + q, q + r + r),
            Orientation::Pointy => Point::new(q + q + r, r + r + r),
        }
    }

    #[inline]
    pub(crate) fn lattice_half_size(&self) -> Vector<T> {
        self.orientation().pick(self.tip(), T::ONE)
    }

    #[inline]
    pub(crate) const fn is_regular(&self) -> bool {
        self.side_length().is_none()
    }

    /// How many lattice steps a cell's tips lie from its center.
    #[inline]
    pub(crate) fn tip(&self) -> T {
        T::from_f32(1.5) + self.jut * T::HALF
    }

    /// The corners around a lattice center. Each is measured from halfway to the next column, so neighbors get the same bits.
    #[inline]
    pub(crate) fn lattice_corners(&self, center: Point<T>) -> [Point<T>; 6] {
        let (Point { x, y }, lean) = (self.orientation().upright(center), self.jut * T::HALF);
        let (left, right) = (x - T::from_f32(1.5), x + T::from_f32(1.5));
        let (first, last) = (left - lean, right + lean);
        let (left, right, low, high) = (left + lean, right - lean, y - T::ONE, y + T::ONE);
        let at = Point::new;
        match self.orientation() {
            Orientation::Flat => [
                at(last, y),
                at(right, high),
                at(left, high),
                at(first, y),
                at(left, low),
                at(right, low),
            ],
            Orientation::Pointy => [
                at(high, left),
                at(high, right),
                at(y, last),
                at(low, right),
                at(low, left),
                at(y, first),
            ],
        }
    }

    /// A lattice box whose regular cells include all the cells that `lattice` meets.
    #[inline]
    pub(crate) fn widened(&self, lattice: Aabb<T>) -> Aabb<T> {
        let slide = self.orientation().pick((self.jut - T::ONE).abs() * T::HALF, T::ZERO);
        Aabb::new(lattice.min - slide, lattice.max + slide)
    }

    /// A lattice vector on the axes across the edges `QS`, `RS` and `QR`. A cell is where all three are within 1.
    #[inline]
    pub(crate) fn across_edges(&self, vector: Vector<T>) -> [T; 3] {
        let Point { x, y } = vector.zip(self.weights, T::mul);
        match self.orientation() {
            Orientation::Flat => [x + y, vector.y, x - y],
            Orientation::Pointy => [vector.x, x + y, x - y],
        }
    }

    /// A lattice point or vector on the edge axes of regular cells.
    #[inline]
    pub(crate) fn edge_axes(&self, Point { x, y }: Point<T>) -> [T; 3] {
        let (sum, difference) = ((x + y) * T::HALF, (x - y) * T::HALF);
        match self.orientation() {
            Orientation::Flat => [sum, y, difference],
            Orientation::Pointy => [x, sum, difference],
        }
    }

    /// The lattice point at `a` and `b` on the edge axes.
    #[inline]
    pub(crate) fn edge_axes_to_lattice(&self, a: T, b: T) -> Point<T> {
        match self.orientation() {
            Orientation::Flat => Point::new(a + a - b, b),
            Orientation::Pointy => Point::new(a, b + b - a),
        }
    }

    /// The tolerance for lattice coordinates of this magnitude.
    #[inline]
    pub(crate) fn tolerance(&self, magnitude: T) -> T {
        tolerance(magnitude + self.origin_magnitude)
    }

    /// A world box around the cells of `bounds` that are in range, and two rings of cells beyond them.
    pub(crate) fn window(&self, bounds: Bounds) -> Aabb<T> {
        let in_range = |hex: Hex| {
            let step = <[i32; 2]>::from(hex - self.origin_cell());
            self.lattice_step(step.map(|part| part.clamp(-T::RANGE, T::RANGE)).into())
        };
        let lattice =
            Aabb::new(in_range(bounds.min()), in_range(bounds.max())).inflated(T::from_i32(8));
        Aabb::new(self.lattice_to_world(lattice.min), self.lattice_to_world(lattice.max))
    }

    /// The cell at a finite point; beyond the range, one that lies that way and outside every map.
    pub(crate) fn cell_or_beyond(&self, point: Point<T>) -> Hex {
        self.world_to_hex(point).unwrap_or_else(|| {
            let most = T::MAX * T::HALF;
            let way = self.to_lattice(point);
            let [a, b, c] =
                self.edge_axes(Point::new(clamp(way.x, -most, most), clamp(way.y, -most, most)));
            let beyond = |way: T| if way < T::ZERO { -2 * Hex::LIMIT } else { 2 * Hex::LIMIT };
            Hex::new(beyond(a + c), beyond(b - c))
        })
    }
}
