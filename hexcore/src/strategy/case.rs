//! The kinds of case that a user sees.

use core::fmt;

use super::body::{Body, Course};
use super::draft::{Draft, Query};
use super::map::TestMap;
use super::show::show;
use super::units::{CaseLayout, CaseShape, Embody};
use crate::{Aabb, Hex, Layout};

/// A segment on a map. It starts on a cell of the map that is open, perhaps on the very surface of a wall.
#[derive(Clone, PartialEq)]
pub struct Ray<L: CaseLayout = Layout> {
    /// Its map.
    pub map: TestMap<L>,
    /// Where it starts.
    pub from: L::Point,
    /// Where it ends. That may be off the map, or in a copy of it.
    pub to: L::Point,
}

/// A box or a circle that moves on a map. It starts with its center on the map, and may touch walls there but overlaps none.
#[derive(Clone, PartialEq)]
pub struct Mover<S: CaseShape = Aabb> {
    /// Its map.
    pub map: TestMap<S::Layout>,
    /// Where it starts, and its size. That may be 0.
    pub shape: S,
    /// How far it would go.
    pub delta: <S::Layout as CaseLayout>::Point,
}

/// Two open cells of a map, for a path or a line of sight. They may be one cell, and there may be no way between them.
#[derive(Clone, PartialEq)]
pub struct CellPair<L = Layout> {
    /// Their map.
    pub map: TestMap<L>,
    /// The first.
    pub from: Hex,
    /// The second.
    pub to: Hex,
}

/// A [`Ray`] or a [`Mover`], for the laws that hold for both. It is sealed.
#[expect(private_bounds, reason = "it is sealed")]
pub trait Motion: Case {
    /// A ray's `from`, or a mover's `shape`.
    type Start: CaseShape;
    /// A ray's `to`, or a mover's `delta`.
    type Aim: CaseShape;
}

impl<L: CaseLayout> Motion for Ray<L> {
    type Start = L::Point;
    type Aim = L::Point;
}

impl<S: CaseShape> Motion for Mover<S> {
    type Start = S;
    type Aim = <S::Layout as CaseLayout>::Point;
}

pub(super) trait Case: Sized + fmt::Debug {
    fn draft(&self) -> Draft;
    /// The draft must be of its kind, and settled.
    fn of(draft: &Draft) -> Self;
}

fn draft<L: CaseLayout>(map: &TestMap<L>, query: Query) -> Draft {
    Draft { units: L::UNITS, map: map.in_layout(map.layout.widen()), query }
}

fn course(start: impl Embody, aim: impl Embody) -> Query {
    Query::Course(Course { body: start.body(), aim: aim.body().core.min })
}

/// A course in the user's types.
pub(super) fn arguments<M: Motion>(course: Course) -> (M::Start, M::Aim) {
    (M::Start::of(course.body), M::Aim::of(Body::point(course.aim)))
}

pub(super) fn course_of(draft: &Draft) -> Course {
    let Query::Course(course) = draft.query else { unreachable!("a ray or a mover has a course") };
    course
}

impl<L: CaseLayout> Case for TestMap<L> {
    fn draft(&self) -> Draft {
        draft(self, Query::Nothing)
    }

    fn of(draft: &Draft) -> Self {
        draft.map.in_layout(L::narrow(draft.map.layout).expect("it is settled"))
    }
}

impl<L: CaseLayout> Case for Ray<L> {
    fn draft(&self) -> Draft {
        draft(&self.map, course(self.from, self.to))
    }

    fn of(draft: &Draft) -> Self {
        let (from, to) = arguments::<Self>(course_of(draft));
        Self { map: TestMap::of(draft), from, to }
    }
}

impl<S: CaseShape> Case for Mover<S> {
    fn draft(&self) -> Draft {
        draft(&self.map, course(self.shape, self.delta))
    }

    fn of(draft: &Draft) -> Self {
        let (shape, delta) = arguments::<Self>(course_of(draft));
        Self { map: TestMap::of(draft), shape, delta }
    }
}

impl<L: CaseLayout> Case for CellPair<L> {
    fn draft(&self) -> Draft {
        draft(&self.map, Query::Pair([self.from, self.to]))
    }

    fn of(draft: &Draft) -> Self {
        let [from, to] = draft.ends().expect("a pair has its cells");
        Self { map: TestMap::of(draft), from, to }
    }
}

macro_rules! shown {
    ($($type:ident<$parameter:ident: $bound:ident>),+) => {$(
        /// A block of Rust that makes it again, with a picture in its comments.
        impl<$parameter: $bound> fmt::Debug for $type<$parameter> {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                show(&self.draft(), out)
            }
        }
    )+};
}

shown!(TestMap<L: CaseLayout>, Ray<L: CaseLayout>, Mover<S: CaseShape>, CellPair<L: CaseLayout>);
