//! The shortest whole push that frees a shape from the walls.
//!
//! Upright, take any free push and shrink its y toward zero. Either it gets there, or the shape comes to rest on top of
//! a wall or under one. So the answer lies on the line y = 0, or on one of the *rims* that have a y for each x: a level
//! one and two slanted ones on each side of each wall, and for a circle the arcs between. Along each, the search starts at the nearest point, and skips
//! past the walls that block it.

use super::cover::{Cover, Covered};
use super::layout::Spacing;
use super::overlap::{Body, overlapped};
use super::point::product;
use super::ray::line_test;
use super::{Fraction, IntAabb, IntLayout, IntPoint, circle_rims, edges};
use crate::walls::{Follow, has_edge_wall};
use crate::{Direction, Walls};

/// How far a push may be by default, in cells, beyond the box's own size.
const RANGE: u32 = 32;

pub(super) fn default_range(layout: &IntLayout, aabb: IntAabb) -> u32 {
    aabb.size().magnitude() + RANGE * layout.columns.size.min(layout.rows.size) as u32
}

/// The push for a shape that is in range and overlaps a wall, if there is one within `range`.
#[inline(never)]
pub(super) fn push_out(
    layout: &IntLayout,
    walls: &(impl Walls + ?Sized),
    shape: impl Body,
    range: u32,
) -> Option<IntPoint> {
    let range = range.min(2 * IntPoint::LIMIT as u32) as i32;
    // The rims hold the places where a box touches. A thin one must not touch an edge wall, so it is searched for a unit larger.
    let is_thin = walls.edge_walls().is_some() && edges::is_thin(shape.bounding_box());
    let shape = if is_thin { shape.thickened() } else { shape };
    let mut search = PushSearch { walls, shape, limit: 0, best: None };
    // Most pushes are short, so look nearby first.
    let mut radius = range.min(layout.columns.size.min(layout.rows.size) / 2 + 1);
    loop {
        search.look_within(layout, radius);
        if search.best.is_some() || radius == range {
            return search.best.map(|push| layout.upright(push));
        }
        radius = range.min(2 * radius);
    }
}

/// The layout is passed by itself, since the compiler folds a constant one into a call only if it is an argument.
struct PushSearch<'a, W: ?Sized, S> {
    walls: &'a W,
    shape: S,
    /// The greatest squared length that is still of use.
    limit: i64,
    best: Option<IntPoint>,
}

impl<W: Walls + ?Sized, S: Body> PushSearch<'_, W, S> {
    fn look_within(&mut self, layout: &IntLayout, radius: i32) {
        let walls = self.walls;
        self.limit = product(radius, radius);
        let area = layout.upright_box(self.shape.bounding_box().inflated(radius + 1).clamped());
        // The pushes along x at which the box is beside an open cell.
        let (mut room, start) =
            ([i32::MAX, i32::MIN], layout.upright_box(self.shape.bounding_box()));
        let bounds =
            Follow::Shape.bounds(walls, || layout.locate(self.shape.bounding_box().center()).0);
        Cover::new(layout, area).within(layout, bounds.with_ring()).find(layout, |open| {
            if !walls.is_solid(open.hex) {
                let IntAabb { min, max } = open.local(layout, start);
                let margin = layout.columns.size + 1;
                room = [
                    room[0].min(-max.x / layout.fineness - margin),
                    room[1].max(-min.x / layout.fineness + margin),
                ];
                for side in Direction::ALL {
                    // An edge wall is the face of the cell behind it, whether that is solid or not.
                    let step = side.step();
                    if walls.is_solid(open.hex - step) || has_edge_wall(walls, open.hex, -side) {
                        self.try_face(layout, Covered::of(layout, open.hex - step), side);
                    }
                }
            }
            false
        });
        if room[0] <= room[1] {
            self.try_rim(layout, room, 0, &|x| IntPoint::new(x, 0));
        }
    }

    /// Tries the rims of a wall's face.
    fn try_face(&mut self, layout: &IntLayout, wall: Covered, face: Direction) {
        let IntLayout { fineness, shoulder, tip, rows: Spacing { size: height, .. }, .. } = *layout;
        let local @ IntAabb { min, max } =
            wall.local(layout, layout.upright_box(self.shape.bounding_box()));
        // It looks `side` along x, which is 0 if it is level, and `up` along y.
        let IntPoint { x: side, y } = layout.upright(IntPoint::new(face.step().q, face.step().r));
        let up = (side + 2 * y).signum();
        if let Some(radius @ 1..) = self.shape.radius() {
            let ends = layout.edge_ends(face).map(|end| end.minus(local.center()));
            let edge = (ends, layout.upright(layout.edge_normal(face)), up);
            return circle_rims::for_each_rim(
                layout,
                edge,
                radius,
                #[inline(always)]
                |span, nearest, push_at| {
                    self.try_rim(layout, span, nearest, push_at);
                },
            );
        }
        // How far the box must move `up` to be above a level that is `level` fine units from the center.
        let clears = |level: i32| up * ((level - if up > 0 { min.y } else { -max.y } + 1) >> 1);
        // The pushes along x at which the box is within `distance` of the center.
        let within = |distance: i32| {
            [-(max.x + distance).div_euclid(fineness), (distance - min.x).div_euclid(fineness)]
        };
        let (level, whole) = (within(shoulder), within(tip));
        self.try_rim(layout, level, 0, &|x| IntPoint::new(x, clears(height)));
        if side == 0 {
            return;
        }
        let on_slant = |x: i32| {
            let distance = if side > 0 { min.x + fineness * x } else { -max.x - fineness * x };
            clears(
                Fraction::ratio((tip - distance).into(), (tip - shoulder).into()).around(height)[1],
            )
        };
        let span = if side > 0 { [level[1] + 1, whole[1]] } else { [whole[0], level[0] - 1] };
        if span[0] <= span[1] {
            // The nearest point of a line is its distance along its normal.
            let (IntPoint { x, y }, length) = (layout.slant, layout.slant.dot(layout.slant));
            let share = |weight: i64, whole: i32| Fraction::ratio(weight, length).of(whole);
            let nearest =
                share(product(x, x), span[0]) + side * up * share(product(x, y), on_slant(span[0]));
            self.try_rim(layout, span, nearest, &|x| IntPoint::new(x, on_slant(x)));
        }
    }

    /// Walks both ways from the x that is `nearest`, until the push is free or too long.
    fn try_rim(
        &mut self,
        layout: &IntLayout,
        span: [i32; 2],
        nearest: i32,
        push_at: &dyn Fn(i32) -> IntPoint,
    ) {
        let (walls, shape) = (self.walls, self.shape);
        let moved = |x: i32| shape.moved(layout.upright(push_at(x)));
        for (way, end) in [(-1, span[0]), (1, span[1])] {
            let mut x = nearest.max(span[0]).min(span[1]);
            while (end - x) * way >= 0 {
                let (push, there) = (push_at(x), moved(x));
                if push.dot(push) > self.limit || !there.bounding_box().is_valid() {
                    break;
                }
                let wall = overlapped(layout, walls, there).map(|wall| Covered::of(layout, wall));
                let edge = edges::overlapped(layout, walls, there);
                if wall.is_none() && edge.is_none() && !self.is_hidden(layout, there) {
                    (self.best, self.limit) = (Some(push), push.dot(push) - 1);
                    break;
                }
                // A wall is convex, so it blocks one stretch of the rim, or hides one. Halve the rest to find where that ends.
                let is_blocked = |x: i32| {
                    let there = moved(x);
                    there.bounding_box().is_valid()
                        && match (wall, edge) {
                            (Some(wall), _) => there.overlaps(
                                layout,
                                walls,
                                wall.hex,
                                wall.local(layout, layout.upright_box(there.bounding_box())),
                            ),
                            (_, Some(edge)) => edges::overlaps(layout, edge, there),
                            _ => self.is_hidden(layout, there),
                        }
                };
                let mut past = end + way;
                let mut trial = end;
                while (past - x) * way > 1 {
                    *if is_blocked(trial) { &mut x } else { &mut past } = trial;
                    trial = x + (past - x) / 2;
                }
                x = past;
            }
        }
    }

    /// Whether the shape's middle would cross an edge wall on its way there or, if it is in the open, a solid cell.
    fn is_hidden(&self, layout: &IntLayout, there: S) -> bool {
        let (from, to) = (self.shape.bounding_box().center(), there.bounding_box().center());
        line_test(layout, self.walls, from, to).is_some_and(|hit| !hit.started_inside)
            || edges::first_contact(layout, self.walls, IntAabb::new(from, from), to.minus(from))
                .is_some()
    }
}
