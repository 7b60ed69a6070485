//! Cases with shorter ways and rounder numbers.

use alloc::vec::Vec;

use crate::Hex;
use crate::strategy::body::Course;
use crate::strategy::draft::{Draft, Query};

fn asking(draft: &Draft, queries: impl IntoIterator<Item = Query>) -> Vec<Draft> {
    queries.into_iter().map(|query| Draft { query, ..draft.clone() }).collect()
}

pub(super) fn shorter(draft: &Draft) -> Vec<Draft> {
    let size = draft.map.layout.size().x.min(draft.map.layout.size().y);
    match draft.query {
        Query::Nothing => Vec::new(),
        // A way that is shorter than a cell is no easier to read.
        Query::Course(course) if course.delta().length() < 1.5 * size => Vec::new(),
        Query::Course(course) => {
            let parts = [(0.0, 0.5), (0.5, 1.0), (0.25, 0.75), (0.0, 0.75), (0.25, 1.0)];
            asking(draft, parts.map(|(from, to)| Query::Course(course.part(from, to))))
        }
        Query::Pair([from, to]) => {
            let region = draft.map.region;
            let nearer = |end: Hex, other: Hex| {
                end.range(2).filter(move |&next| {
                    region.wrap(next).is_some()
                        && region.distance(next, other) < region.distance(end, other)
                })
            };
            // A bug that needs one dear cell needs no walls to lead there, if the path ends on it.
            let costs = &draft.map.costs;
            let pairs = (costs.keys().filter(|_| !costs.contains_key(&to)).take(4))
                .map(|&dear| [from, dear])
                .chain(nearer(from, to).map(|from| [from, to]))
                .chain(nearer(to, from).map(|to| [from, to]));
            asking(draft, pairs.map(Query::Pair))
        }
    }
}

/// A power of ten, or half of one.
#[derive(Clone, Copy)]
struct Grain {
    exponent: i32,
    is_halved: bool,
}

impl Grain {
    /// From about a cell's size down.
    fn all(draft: &Draft) -> impl Iterator<Item = Self> + use<> {
        let top = libm::ceil(libm::log10(draft.map.layout.size().x.max(draft.map.layout.size().y)))
            as i32;
        let coarse = (top - 2..=top)
            .rev()
            .flat_map(|exponent| [false, true].map(|is_halved| Self { exponent, is_halved }));
        coarse.chain((top - 10..top - 2).rev().map(|exponent| Self { exponent, is_halved: false }))
    }

    /// Only whole numbers are multiplied or divided, so the result is the float that its decimal digits name.
    fn apply(self, round: fn(f64) -> f64, number: f64) -> f64 {
        let (power, parts) = (
            libm::pow(10.0, f64::from(self.exponent.abs())),
            if self.is_halved { 2.0 } else { 1.0 },
        );
        if self.exponent < 0 {
            round(number * power * parts) / (power * parts)
        } else {
            round(number / power * parts) * power / parts
        }
    }
}

/// The course with all its numbers, or only one, in coarser grains than they have.
pub(super) fn rounder(draft: &Draft, only: Option<usize>) -> Vec<Draft> {
    let Query::Course(course) = draft.query else { return Vec::new() };
    let rounded = |grain: Grain, round| -> Course {
        let mut numbers = course.numbers();
        for (index, number) in numbers.iter_mut().enumerate() {
            if only.is_none_or(|only| only == index) {
                *number = draft.units.snap(grain.apply(round, *number));
            }
        }
        course.with_numbers(numbers)
    };
    let ways: &[fn(f64) -> f64] =
        if only.is_some() { &[libm::round, libm::floor, libm::ceil] } else { &[libm::round] };
    let coarser = Grain::all(draft).take_while(|&grain| rounded(grain, libm::round) != course);
    asking(
        draft,
        coarser.flat_map(|grain| ways.iter().map(move |&way| Query::Course(rounded(grain, way)))),
    )
}
