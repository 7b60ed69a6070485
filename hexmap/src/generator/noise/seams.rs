//! Closes a layer of noise over a region's seams.
//!
//! The way once round the world, from a cell to its copy, seldom ends on a knot of the noise's lattice. So the lattice is turned
//! and stretched until it does, by less than a triangle over that whole way. Knots that are copies of each other then share a
//! label, and with it a gradient. Nothing is blended, so a seam is no different from any other line.

use hexcore::{Point, Region, Wrap};

use super::simplex::{Knot, knot_before, place_of};
use super::{Axes, in_world};

/// Gives a knot and its copies one label: two sums of its coordinates, each modulo a number unless that is 0.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seams([(Knot, i64); 2]);

impl Seams {
    /// The axes nearest `ideal` that fit the region's seams, if it has any.
    pub(super) fn fit(region: Region, ideal: Axes) -> Option<(Axes, Self)> {
        let [columns, rows] = region.spans().map(in_world);
        let (first, second) = match region.wrapping() {
            Wrap::None => return None,
            Wrap::Columns => (columns, None),
            Wrap::Rows => (rows, None),
            Wrap::Both => (columns, Some(rows)),
        };
        let u = nearest_knot(ideal.apply(first), |knot| knot != [0, 0])?;
        let across = [-u[1], u[0]];
        Some(if let Some(second) = second {
            // The rows' span lies to the left of the columns', and its knot must too, or the lattice would fold.
            let v = nearest_knot(ideal.apply(second), |knot| dot(across, knot) > 0)?;
            let area = dot(across, v);
            let axes = Axes::taking([first, second], [u, v].map(place_of));
            (axes, Self([(across, area), ([v[1], -v[0]], area)]))
        } else {
            // Along a cylinder the noise keeps its frequency.
            let (round, left) = (place_of(u), |way: Point| Point::new(-way.y, way.x));
            let along = left(round) * (ideal.apply(first).length() / round.length());
            (
                Axes::taking([first, left(first)], [round, along]),
                Self([(across, 0), (u, dot(u, u))]),
            )
        })
    }

    #[inline]
    pub(super) fn label(&self, knot: Knot) -> Knot {
        self.0.map(|(weights, modulus)| {
            let sum = dot(weights, knot);
            sum.checked_rem_euclid(modulus).unwrap_or(sum)
        })
    }
}

#[inline]
const fn dot(a: Knot, b: Knot) -> i64 {
    a[0].wrapping_mul(b[0]).wrapping_add(a[1].wrapping_mul(b[1]))
}

fn nearest_knot(point: Point, is_allowed: impl Fn(Knot) -> bool) -> Option<Knot> {
    let [i, j] = knot_before(point);
    let around = (-2..4).flat_map(|di| (-2..4).map(move |dj| [i + di, j + dj]));
    let miss = |knot| (place_of(knot) - point).length();
    around.filter(|&knot| is_allowed(knot)).min_by(|&a, &b| miss(a).total_cmp(&miss(b)))
}
