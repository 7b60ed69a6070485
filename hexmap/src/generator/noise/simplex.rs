//! One layer of simplex noise: a gradient at each point of a lattice of triangles.

use hexcore::Point;

use crate::generator::dice::mix;

const SQRT_3: f64 = 1.732_050_807_568_877_2;
/// These take the plane's equilateral triangles to half squares, and back.
const SKEW: f64 = (SQRT_3 - 1.0) / 2.0;
const UNSKEW: f64 = (3.0 - SQRT_3) / 6.0;
/// With unit gradients, the three kernels sum to at most the inverse of this.
pub(super) const SCALE: f64 = 99.2;

/// 16 unit vectors, evenly spread.
const GRADIENTS: [[f64; 2]; 16] = {
    let (mut gradients, mut at) = ([[1.0, 0.0]; 16], 1);
    let (cos, sin) = (0.923_879_532_511_286_7, 0.382_683_432_365_089_8);
    while at < 16 {
        let [x, y] = gradients[at - 1];
        gradients[at] = [x * cos - y * sin, x * sin + y * cos];
        at += 1;
    }
    gradients
};

/// A point of the lattice, counted along two sides of its triangles.
pub(super) type Knot = [i64; 2];

#[inline]
fn floor(value: f64) -> i64 {
    let whole = value as i64;
    whole - i64::from(whole as f64 > value)
}

/// The first corner of the pair of triangles around a point.
#[inline]
pub(super) fn knot_before(Point { x, y }: Point) -> Knot {
    [floor(x + (x + y) * SKEW), floor(y + (x + y) * SKEW)]
}

#[inline]
pub(super) fn place_of([i, j]: Knot) -> Point {
    let back = (i + j) as f64 * UNSKEW;
    Point::new(i as f64 - back, j as f64 - back)
}

/// The sum over the corners of the triangle around a point of a gradient that fades with distance.
/// Knots with the same `label` have the same gradient.
#[inline]
pub(super) fn simplex(seed: u64, point: Point, label: impl Fn(Knot) -> Knot) -> f64 {
    let [i, j] = knot_before(point);
    let Point { x, y } = point - place_of([i, j]);
    let corner = |di: i64, dj: i64| {
        let back = (di + dj) as f64 * UNSKEW;
        let (x, y) = (x - di as f64 + back, y - dj as f64 + back);
        let [first, second] = label([i + di, j + dj]);
        let [gx, gy] = GRADIENTS[(mix(seed, first, second) >> 60) as usize];
        let fade = (0.5 - x * x - y * y).max(0.0);
        (fade * fade) * (fade * fade) * (gx * x + gy * y)
    };
    corner(0, 0) + corner(i64::from(x > y), i64::from(x <= y)) + corner(1, 1)
}
