//! A second dense numbering of a region, in which the neighbors of nearly every cell lie at fixed distances.
//!
//! The cells are laid in lines of one length, the *stride*. In a hexagon, each line holds a column right of the center and
//! then one left of it. In a triangle, it holds a long column and then a short one, backward.

use super::{Form, Region};
use crate::{Bounds, Direction, Hex, Offset, OffsetKind};

/// Cells of a region whose six neighbors are all in it, without wrapping.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Inner {
    bounds: Bounds,
    /// The sum of `q` and `r`, times these, is one of the `span` values from `least` on.
    weights: Hex,
    least: i32,
    span: u32,
}

impl Inner {
    #[inline]
    pub(crate) const fn contains(&self, hex: Hex) -> bool {
        let sum =
            hex.q.wrapping_mul(self.weights.q).wrapping_add(hex.r.wrapping_mul(self.weights.r));
        self.bounds.contains(hex) & ((sum.wrapping_sub(self.least) as u32) < self.span)
    }
}

impl Region {
    #[inline]
    pub(crate) fn inner(&self) -> Inner {
        let (weights, least, span) = match self.form {
            Form::Parallelogram { .. } => (Hex::ZERO, 0, 1),
            Form::Rectangle { kind, min, width, height } => {
                let (weights, first, len) = if kind.shifts_columns() {
                    (Hex::new(1, 2), min.row, height)
                } else {
                    (Hex::new(2, 1), min.column, width)
                };
                let least =
                    first.wrapping_add(1).wrapping_mul(2).wrapping_sub(kind.is_even().into());
                (weights, least, len.saturating_sub(2).wrapping_mul(2))
            }
            Form::Hexagon { center, radius } => (
                Hex::new(1, 1),
                center.q + center.r + 1 - radius as i32,
                (2 * radius).saturating_sub(1),
            ),
            Form::Triangle { min, side } => (Hex::new(1, 1), min.q + min.r, side.saturating_sub(1)),
        };
        let (min, max) = (self.bounds.min(), self.bounds.max());
        Inner {
            bounds: Bounds::new(min + Hex::new(1, 1), max - Hex::new(1, 1)),
            weights,
            least,
            span,
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Lay {
    /// A line is a column, from the origin on.
    Columns,
    /// A line is a staggered column or row.
    Staggered(OffsetKind, Offset),
    /// The origin is the center.
    Hexagon {
        radius: i32,
    },
    Triangle {
        side: i32,
    },
}

/// What a step in each direction adds to a number. Two spare ones let any three bits be an index.
type Shifts = [u32; 8];

/// Which shifts a cell has: whether it is staggered or beyond the fold.
#[derive(Clone, Copy, Default)]
pub(crate) struct Kind(bool);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lines {
    lay: Lay,
    origin: Hex,
    stride: u32,
    /// `⌊(2⁶⁴ − 1) / stride⌋`, whose product with the next number has the line in its high half.
    reciprocal: u64,
    /// A step from this column to the next, or back, has no fixed shift.
    fold: i32,
    /// The bit of `q` or `r` that tells a staggered line.
    stagger: Hex,
    shifts: [Shifts; 2],
}

impl Lines {
    /// Numbers below the region's length. A parallelogram's columns are `stride` apart, which may leave gaps.
    pub(crate) fn of(region: &Region, stride: u32) -> Self {
        let origin = region.bounds.min();
        match region.form {
            Form::Parallelogram { .. } => Self::columns(origin, stride),
            Form::Rectangle { kind, min, width, height } => {
                let (stride, stagger) = if kind.shifts_columns() {
                    (height, Hex::new(1, 0))
                } else {
                    (width, Hex::new(0, 1))
                };
                Self::new(Lay::Staggered(kind, min), origin, stride, None, stagger)
            }
            Form::Hexagon { center, radius } => {
                let lay = Lay::Hexagon { radius: radius as i32 };
                Self::new(lay, center, 3 * radius + 2, Some(center.q - 1), Hex::ZERO)
            }
            Form::Triangle { min, side } => {
                let fold = min.q + (side as i32 - 1) / 2;
                Self::new(Lay::Triangle { side: side as i32 }, min, side + 1, Some(fold), Hex::ZERO)
            }
        }
    }

    /// Columns from `origin` on, `stride` apart.
    pub(crate) fn columns(origin: Hex, stride: u32) -> Self {
        Self::new(Lay::Columns, origin, stride, None, Hex::ZERO)
    }

    fn new(lay: Lay, origin: Hex, stride: u32, fold: Option<i32>, stagger: Hex) -> Self {
        let samples = fold
            .map_or([Hex::ZERO, stagger], |fold| [Hex::new(fold - 1, 0), Hex::new(fold + 2, 0)]);
        let reciprocal = u64::MAX.checked_div(stride.into()).unwrap_or(0);
        let fold = fold.unwrap_or(i32::MAX - 1);
        let mut lines =
            Self { lay, origin, stride, reciprocal, fold, stagger, shifts: [[0; 8]; 2] };
        for (kind, sample) in samples.into_iter().enumerate() {
            for way in Direction::ALL {
                lines.shifts[kind][way.index()] =
                    lines.number(sample + way).wrapping_sub(lines.number(sample));
            }
        }
        lines
    }

    /// The number of a cell of the region.
    #[inline]
    pub(crate) fn number(&self, hex: Hex) -> u32 {
        let Hex { q, r } = hex - self.origin;
        let (line, place) = match self.lay {
            Lay::Columns => (q, r),
            Lay::Staggered(kind, min) => {
                let offset = hex.to_offset(kind);
                let (column, row) =
                    (offset.column.wrapping_sub(min.column), offset.row.wrapping_sub(min.row));
                if kind.shifts_columns() { (column, row) } else { (row, column) }
            }
            Lay::Hexagon { radius } if q >= 0 => (q, r + radius),
            Lay::Hexagon { radius } => (q + radius, r + 2 * radius + 1),
            Lay::Triangle { .. } if hex.q <= self.fold => (q, r),
            Lay::Triangle { side } => (side - 1 - q, side - r),
        };
        (line as u32).wrapping_mul(self.stride).wrapping_add(place as u32)
    }

    /// The cell with a number.
    #[inline(always)]
    pub(crate) fn cell(&self, number: u32) -> Hex {
        let line = ((u128::from(self.reciprocal) * u128::from(u64::from(number) + 1)) >> 64) as u32;
        let (line, place) = (line as i32, (number - line * self.stride) as i32);
        if matches!(self.lay, Lay::Columns) {
            return self.origin + Hex::new(line, place);
        }
        let (q, r) = match self.lay {
            Lay::Staggered(kind, min) => {
                let (column, row) =
                    if kind.shifts_columns() { (line, place) } else { (place, line) };
                return Offset::new(min.column + column, min.row + row).to_hex(kind);
            }
            Lay::Hexagon { radius } => {
                let is_left = i32::from(line + place > 2 * radius);
                (line - is_left * radius, place - radius - is_left * (radius + 1))
            }
            Lay::Triangle { side } if line + place >= side => (side - 1 - line, side - place),
            Lay::Triangle { .. } | Lay::Columns => (line, place),
        };
        self.origin + Hex::new(q, r)
    }

    /// Whether the [`Lines::shifts`] of an inner cell hold.
    #[inline]
    pub(crate) const fn is_regular(&self, hex: Hex) -> bool {
        hex.q.wrapping_sub(self.fold) as u32 > 1
    }

    #[inline]
    pub(crate) const fn kind(&self, hex: Hex) -> Kind {
        Kind(((hex.q & self.stagger.q | hex.r & self.stagger.r) != 0) | (hex.q > self.fold))
    }

    #[inline]
    pub(crate) const fn shifts(&self, kind: Kind) -> &Shifts {
        &self.shifts[kind.0 as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shape_is_numbered_densely_and_its_inner_cells_by_fixed_shifts() {
        let kinds = [OffsetKind::OddQ, OffsetKind::EvenQ, OffsetKind::OddR, OffsetKind::EvenR];
        for (at, min) in (0..100).flat_map(|at| [(at, Hex::new(-3, 4)), (at, Hex::new(6, -9))]) {
            let (width, height) = (at / 10, at % 10);
            let rectangles =
                kinds.map(|kind| Region::rectangle(kind, Offset::new(min.q, min.r), width, height));
            let others = [
                Region::parallelogram(min, width, height),
                Region::hexagon(min, width),
                Region::triangle(min, at / 4),
            ];
            for region in rectangles.into_iter().chain(others) {
                let (lines, inner) = (Lines::of(&region, height), region.inner());
                for hex in min.range(30) {
                    let number = lines.number(hex);
                    assert!(
                        !region.contains(hex)
                            || (number as usize) < region.len() && lines.cell(number) == hex
                    );
                    let is_inner = hex.range(1).all(|near| region.contains(near));
                    assert_eq!(inner.contains(hex), is_inner, "{hex} {region:?}");
                    for way in
                        Direction::ALL.into_iter().filter(|_| is_inner && lines.is_regular(hex))
                    {
                        assert_eq!(
                            lines.number(hex + way),
                            number.wrapping_add(lines.shifts(lines.kind(hex))[way.index()])
                        );
                    }
                }
            }
        }
    }
}
