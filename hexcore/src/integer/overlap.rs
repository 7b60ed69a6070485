//! Which wall a shape overlaps.

use super::cover::{Cover, Covered};
use super::wide::{squared, times};
use super::{IntAabb, IntCircle, IntLayout, IntPoint};
use crate::walls::{Follow, LONG_RUN};
use crate::{Hex, Walls};

/// Something that can be tested against walls in whole units: an [`IntAabb`] or an [`IntCircle`]. It is sealed.
#[expect(private_bounds, reason = "it is sealed")]
pub trait IntShape: Copy + Body {}

pub(super) trait Body: Copy {
    fn bounding_box(&self) -> IntAabb;

    fn moved(&self, offset: IntPoint) -> Self;

    /// The shape with every side moved out by a unit, as far as the range goes.
    fn thickened(&self) -> Self;

    /// Its radius, if it is a circle.
    fn radius(&self) -> Option<i32> {
        None
    }

    /// Whether it overlaps the wall `cell`, or lies in one of its joints. `local` is its bounding box from that cell's center.
    fn overlaps(
        &self,
        layout: &IntLayout,
        walls: &(impl Walls + ?Sized),
        cell: Hex,
        local: IntAabb,
    ) -> bool;
}

impl IntShape for IntAabb {}

impl Body for IntAabb {
    #[inline]
    fn bounding_box(&self) -> IntAabb {
        *self
    }

    #[inline]
    fn moved(&self, offset: IntPoint) -> Self {
        self.translated(offset)
    }

    #[inline]
    fn thickened(&self) -> Self {
        self.inflated(1).clamped()
    }

    #[inline]
    fn overlaps(
        &self,
        layout: &IntLayout,
        walls: &(impl Walls + ?Sized),
        cell: Hex,
        IntAabb { min, max }: IntAabb,
    ) -> bool {
        let height = layout.rows.size;
        // A cell is symmetric, so the box overlaps it if its point nearest the center does.
        let nearest = min.zip(max, |low, high| low.max(high.min(0)));
        if min == max {
            return is_buried(layout, walls, cell, nearest);
        }
        let (x, y) = (nearest.x.abs(), nearest.y.abs());
        if y >= height {
            // Only a box without height can lie in the joint along a level edge.
            return y == height
                && min.y == max.y
                && min.x < layout.shoulder
                && max.x > -layout.shoulder
                && walls.is_solid(across(layout, cell, 0, nearest.y));
        }
        if x >= layout.tip {
            // Only a box without width can lie in the joints along the end of a brick.
            let is_wall = |up: i32| walls.is_solid(across(layout, cell, nearest.x.signum(), up));
            return x == layout.shoulder
                && min.x == max.x
                && (max.y > 0 && is_wall(1) || min.y < 0 && is_wall(-1));
        }
        x <= layout.shoulder || layout.past_slant(x, y) < 0
    }
}

impl IntShape for IntCircle {}

impl Body for IntCircle {
    fn bounding_box(&self) -> IntAabb {
        self.bounds()
    }

    fn moved(&self, offset: IntPoint) -> Self {
        self.translated(offset)
    }

    fn thickened(&self) -> Self {
        Some(Self::new(self.center, self.radius + 1))
            .filter(|wider| wider.is_valid())
            .unwrap_or(*self)
    }

    fn radius(&self) -> Option<i32> {
        Some(self.radius)
    }

    fn overlaps(
        &self,
        layout: &IntLayout,
        walls: &(impl Walls + ?Sized),
        cell: Hex,
        local: IntAabb,
    ) -> bool {
        if self.radius == 0 {
            return is_buried(layout, walls, cell, local.min);
        }
        // In sixths of a unit, folded into one quarter, and from the end of the level edge there.
        let [x, y] = layout.in_sixths(local.center()).map(i64::abs);
        let [shoulder, height] = layout.in_sixths(IntPoint::new(layout.shoulder, layout.rows.size));
        let [width, _] = layout.in_sixths(IntPoint::new(layout.tip - layout.shoulder, 0));
        let (x, y, radius) = (x - shoulder, y - height, 6 * i64::from(self.radius));
        if x >= width + radius || y >= radius {
            return false;
        }
        let (along, length) = (x * width - y * height, width * width + height * height);
        let (above, is_within) =
            (x * height + y * width, |x: i64, y: i64| x * x + y * y < radius * radius);
        if x <= 0 || along > 0 && above <= 0 {
            true
        } else if along <= 0 {
            is_within(x, y)
        } else if along >= length {
            is_within(x - width, y + height)
        } else {
            squared(above) < times((radius * radius) as u64, length as u64)
        }
    }
}

/// The nearest cell that lies `x` columns away, and above or below as `y` is positive or not.
#[inline]
pub(super) fn across(layout: &IntLayout, cell: Hex, x: i32, y: i32) -> Hex {
    let lines = (2 - x.abs()) * if y > 0 { 1 } else { -1 };
    cell + Hex::from(layout.upright(IntPoint::new(x, (lines - x) >> 1)).to_array())
}

/// Whether a fine point is in the wall `cell`, and on no edge that an open cell shares.
#[inline(never)]
pub(super) fn is_buried(
    layout: &IntLayout,
    walls: &(impl Walls + ?Sized),
    cell: Hex,
    point: IntPoint,
) -> bool {
    let (past_level, past_slant) =
        (point.y.abs() - layout.rows.size, layout.past_slant(point.x.abs(), point.y.abs()));
    let is_wall = |x: i32, y: i32| walls.is_solid(across(layout, cell, x, y));
    let side = point.x.signum();
    if layout.shoulder == 0 && past_slant == 0 && (side == 0 || point.y == 0) {
        // Four diamonds meet at a corner, which is all the joint that the upper and the lower one have.
        return if side == 0 { is_wall(0, point.y) } else { is_wall(side, 1) && is_wall(side, -1) };
    }
    (past_level < 0 || past_level == 0 && is_wall(0, point.y))
        && (past_slant < 0
            || past_slant == 0 && is_wall(side, point.y) && (point.y != 0 || is_wall(side, 1)))
}

/// A wall that a shape in range overlaps.
#[inline]
pub(super) fn overlapped(
    layout: &IntLayout,
    walls: &(impl Walls + ?Sized),
    shape: impl Body,
) -> Option<Hex> {
    let upright = layout.upright_box(shape.bounding_box());
    let mut cover = Cover::new(layout, upright);
    let is_met = |cell: Covered| {
        walls.is_solid(cell.hex)
            && shape.overlaps(layout, walls, cell.hex, cell.local(layout, upright))
    };
    if cover.is_large() {
        // The cells outside the bounds are all alike, so the ring around them stands for all.
        let (middle, _) = layout.locate(shape.bounding_box().center());
        let near = Follow::Shape.bounds(walls, || middle).with_ring();
        if !near.contains(middle) && walls.is_solid(middle) {
            return Some(middle);
        }
        cover = cover.within(layout, near);
        if cover.lines[1].abs_diff(cover.lines[0]) > LONG_RUN {
            return cover.find_in_huge(layout, walls, is_met).map(|cell| cell.hex);
        }
    }
    let wall = cover.find(layout, is_met);
    wall.map(|cell| cell.hex)
}
