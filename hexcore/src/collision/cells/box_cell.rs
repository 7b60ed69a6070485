//! A box against one cell, by the separating axis test.

use super::shape::{Body, Contact};
use crate::space::{Scalar, Vector};
use crate::{Aabb, Hex, Layout, Point};

/// A lattice box's extent along the four axes that can separate it from a regular cell: x, y, and half their
/// sum and difference.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extents<T> {
    pub(crate) low: [T; 4],
    pub(crate) high: [T; 4],
}

impl<T: Scalar> Extents<T> {
    #[inline]
    pub(crate) fn of(Aabb { min, max }: Aabb<T>) -> Self {
        Self {
            low: [min.x, min.y, (min.x + min.y) * T::HALF, (min.x - max.y) * T::HALF],
            high: [max.x, max.y, (max.x + max.y) * T::HALF, (max.x - min.y) * T::HALF],
        }
    }

    /// On the axes of a layout's own cells, whatever their side length.
    #[inline]
    fn in_layout(layout: &Layout<T>, Aabb { min, max }: Aabb<T>) -> Self {
        let [low, high] = [min, max].map(|corner| corner.zip(layout.weights, T::mul));
        Self {
            low: [min.x, min.y, low.x + low.y, low.x - high.y],
            high: [max.x, max.y, high.x + high.y, high.x - low.y],
        }
    }

    #[inline]
    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            low: core::array::from_fn(|axis| self.low[axis].lesser(other.low[axis])),
            high: core::array::from_fn(|axis| self.high[axis].greater(other.high[axis])),
        }
    }
}

/// For each axis, how far a box must move down it, and how far up it, to be clear of a cell.
#[inline]
fn depths<T: Scalar>(layout: &Layout<T>, aabb: Aabb<T>, cell: Hex) -> [(T, T); 4] {
    let box_ = Extents::in_layout(
        layout,
        layout.box_to_lattice(aabb).translated(-layout.lattice_center(cell)),
    );
    let half = layout.lattice_half_size();
    let half = [half.x, half.y, T::ONE, T::ONE];
    core::array::from_fn(|axis| (box_.high[axis] + half[axis], half[axis] - box_.low[axis]))
}

/// Whether a box overlaps a cell by more than `depth`, which may be negative.
#[inline]
pub(crate) fn reaches_into<T: Scalar>(
    layout: &Layout<T>,
    aabb: Aabb<T>,
    cell: Hex,
    depth: T,
) -> bool {
    depths(layout, aabb, cell).into_iter().all(|(down, up)| down.lesser(up) > depth)
}

/// The world's unit vector up an axis.
#[inline]
fn normal<T: Scalar>(layout: &Layout<T>, axis: usize) -> Vector<T> {
    match axis {
        0 => Point::new(T::ONE, T::ZERO),
        1 => Point::new(T::ZERO, T::ONE),
        2 => layout.slant,
        _ => Point::new(layout.slant.x, -layout.slant.y),
    }
}

impl<T: Scalar> Body<T> for Aabb<T> {
    const IS_BOX: bool = true;

    #[inline]
    fn is_sound(self) -> bool {
        self.is_valid()
    }
    #[inline]
    fn middle(self) -> Point<T> {
        self.center()
    }
    #[inline]
    fn bounding_box(self) -> Self {
        self
    }
    #[inline]
    fn moved(self, offset: Vector<T>) -> Self {
        self.translated(offset)
    }
    #[inline]
    fn grown(self, margin: T) -> Self {
        self.inflated(margin)
    }
    fn core(self) -> (Vector<T>, T) {
        (self.max * T::HALF - self.min * T::HALF, T::ZERO)
    }
    fn standoff(self, normal: Vector<T>) -> Vector<T> {
        (self.max * T::HALF - self.min * T::HALF).zip(normal, |half, way| {
            if way == T::ZERO {
                T::ZERO
            } else if way < T::ZERO {
                -half
            } else {
                half
            }
        })
    }

    #[inline]
    fn trimmed(self, limits: Self) -> Self {
        self.squeezed_into(limits)
    }

    fn way_out(self, layout: &Layout<T>, cell: Hex, tolerance: T) -> Option<Vector<T>> {
        let Layout { unit, slant, weights, .. } = *layout;
        let slanted = if weights.x >= weights.y {
            unit.x / weights.x * slant.x
        } else {
            unit.y / weights.y * slant.y
        };
        let scales = [layout.unit.x, layout.unit.y, slanted, slanted];
        let mut shortest = (T::MAX, Vector::ZERO);
        for (axis, (down, up)) in depths(layout, self, cell).into_iter().enumerate() {
            if down.lesser(up) <= tolerance {
                return None;
            }
            let distance = down.lesser(up) * scales[axis];
            if distance < shortest.0 {
                shortest =
                    (distance, normal(layout, axis) * if down < up { -distance } else { distance });
            }
        }
        Some(shortest.1)
    }

    #[inline]
    fn contact(
        self,
        layout: &Layout<T>,
        cell: Hex,
        delta: Vector<T>,
        tolerance: T,
    ) -> Option<Contact<T>> {
        let step = delta.zip(layout.unit, T::div);
        let speeds = Extents::in_layout(layout, Aabb::new(step, step)).low;
        let (mut overlaps_at, mut touches_at, mut leaves_at) = (-T::MAX, T::ZERO, T::ONE);
        let mut last_axis = 0;
        for (axis, (down, up)) in depths(layout, self, cell).into_iter().enumerate() {
            let (ahead, behind) = if speeds[axis] < T::ZERO { (up, down) } else { (down, up) };
            let pace = T::ONE / speeds[axis].abs().greater(T::EPSILON * T::EPSILON);
            let enters_at = (tolerance - ahead) * pace;
            if enters_at > overlaps_at {
                (overlaps_at, last_axis) = (enters_at, axis);
            }
            touches_at = touches_at.greater((-ahead - tolerance * T::HALF) * pace);
            leaves_at = leaves_at.lesser((behind - tolerance) * pace);
        }
        (overlaps_at.greater(T::ZERO) < leaves_at).then(|| {
            let up = normal(layout, last_axis);
            Contact {
                overlaps_at,
                touches_at,
                normal: if speeds[last_axis] < T::ZERO { up } else { -up },
            }
        })
    }
}
