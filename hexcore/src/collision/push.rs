//! A short push that frees a shape from the walls.

use super::obstacles::Obstacles;
use super::shape::Body;
use crate::{Point, Scalar, Vector};

/// How far a push may be, in cells, beyond the shape's own size.
const RANGE: i32 = 32;

/// A short displacement after which `shape` overlaps nothing; zero if it is free already.
pub(super) fn push_out<T: Scalar, O: Obstacles<T>>(
    obstacles: &O,
    shape: O::Shape,
) -> Option<Vector<T>> {
    let range = shape.extent().size().magnitude() + obstacles.cell_size() * T::from_i32(RANGE);
    push_within(obstacles, shape, obstacles.cell_size() / T::from_i32(1024), range)
}

/// A push no longer than `range`. The search for one starts at the length `least`.
pub(super) fn push_within<T: Scalar, O: Obstacles<T>>(
    obstacles: &O,
    shape: O::Shape,
    least: T,
    range: T,
) -> Option<Vector<T>> {
    let is_free =
        |push: Vector<T>| shape.moved(push).is_sound() && !obstacles.overlaps(shape.moved(push));
    if is_free(Vector::ZERO) {
        return Some(Vector::ZERO);
    }
    // Every push must clear the deepest wall. If clearing just that one is enough, none is shorter.
    if let Some(push) =
        obstacles.deepest(shape).filter(|&push| push.length() <= range && is_free(push))
    {
        return Some(push);
    }
    // Otherwise widen a ring of trial pushes until one is free, and then shorten it.
    let stride = obstacles.cell_size().greater(shape.extent().size().magnitude()) / T::from_i32(8);
    let (mut blocked, mut radius) = (T::ZERO, least);
    while blocked < range && radius > blocked {
        let frees = compass().filter(|&way| is_free(way * radius)).map(|way| {
            let (mut blocked, mut free) = (blocked, radius);
            for _ in 0..20 {
                let middle = (blocked + free) * T::HALF;
                *if is_free(way * middle) { &mut free } else { &mut blocked } = middle;
            }
            (free, way)
        });
        if let Some((length, way)) = frees.reduce(|a, b| if b.0 < a.0 { b } else { a }) {
            return Some(way * length);
        }
        (blocked, radius) = (radius, (radius + (radius * T::HALF).lesser(stride)).lesser(range));
    }
    None
}

/// 24 unit vectors, 15° apart.
fn compass<T: Scalar>() -> impl Iterator<Item = Vector<T>> {
    const COSINES: [f32; 7] =
        [1.0, 0.965_925_8, 0.866_025_4, core::f32::consts::FRAC_1_SQRT_2, 0.5, 0.258_819_04, 0.0];
    (0..6).flat_map(|step| {
        let (x, y) = (T::from_f32(COSINES[step]), T::from_f32(COSINES[6 - step]));
        [Point::new(x, y), Point::new(-y, x), Point::new(-x, -y), Point::new(y, -x)]
    })
}
