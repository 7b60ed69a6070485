//! How a path is read from the memory that it lies in.

use core::fmt;
use core::iter::{FusedIterator, successors};
use core::ops::Deref;

use super::{Path, PathEnd, StraightLine};
use crate::navigation::search::PathNode;
use crate::navigation::search::node::{Epoch, SearchNode};
use crate::navigation::search::stance::Stance;
use crate::navigation::search::tree::{Pose, Tree};
use crate::{Corner, Direction, Hex};

/// Where a unit stands at one point of a [`Path`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Stop {
    /// Its [own cell](crate::navigation::Unit::cell).
    pub cell: Hex,
    /// Its facing, if it has one.
    pub facing: Option<Direction>,
    /// Its corner, if it [stands on one](crate::navigation::Unit::on_corner).
    pub corner: Option<Corner>,
    /// Whether it is only [passing](crate::navigation::Unit::passing), and may not stay.
    pub is_passing: bool,
    /// The cost of getting this far.
    pub spent: u64,
}

impl Stop {
    #[inline]
    fn new((stance, is_passing, spent): (Stance, bool, u64)) -> Self {
        Self {
            cell: stance.cell,
            facing: stance.facing(),
            corner: stance.corner(),
            is_passing,
            spent,
        }
    }

    /// The stop at a pose that a search has reached.
    #[inline]
    pub(crate) fn at(tree: &Tree, nodes: &[SearchNode], pose: Pose) -> Self {
        Self::new(parts(tree, nodes, pose))
    }
}

#[inline]
fn parts(tree: &Tree, nodes: &[SearchNode], pose: Pose) -> (Stance, bool, u64) {
    (tree.stance(nodes, pose), tree.is_passing(nodes, pose), tree.cost(nodes, pose))
}

/// The stops of a [`Path`].
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Stops<M: PathMemory> {
    pub(super) nodes: M,
    pub(super) cursor: M::Cursor,
    pub(super) left: usize,
}

impl<M: PathMemory> Iterator for Stops<M> {
    type Item = Stop;

    #[inline]
    fn next(&mut self) -> Option<Stop> {
        self.left = self.left.checked_sub(1)?;
        self.nodes.next_stop(&mut self.cursor, self.left)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl<M: PathMemory> ExactSizeIterator for Stops<M> {}
impl<M: PathMemory> FusedIterator for Stops<M> {}

impl<M: PathMemory> fmt::Debug for Stops<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

/// What a [`Path`] can lie in: borrowed or shared [`SearchNode`]s or [`PathNode`]s. It is sealed.
#[expect(private_bounds, reason = "it is sealed")]
pub trait PathMemory: Clone + Readable {}

impl<M: Clone + Readable> PathMemory for M {}

pub(crate) trait Readable {
    /// Where the reading has got to.
    type Cursor: Clone;

    /// The next stop, which has `left` more after it.
    fn next_stop(&self, cursor: &mut Self::Cursor, left: usize) -> Option<Stop>;
}

/// One kind of node, and how a path lies in a slice of them.
pub(crate) trait PathNodes: Sized {
    type Cursor: Clone;

    fn next_stop(nodes: &[Self], cursor: &mut Self::Cursor, left: usize) -> Option<Stop>;
}

impl<M: Deref<Target = [N]>, N: PathNodes> Readable for M {
    type Cursor = N::Cursor;

    #[inline]
    fn next_stop(&self, cursor: &mut N::Cursor, left: usize) -> Option<Stop> {
        N::next_stop(self, cursor, left)
    }
}

/// Each node of the path names the next.
impl PathNodes for PathNode {
    type Cursor = (u32, Epoch);

    #[inline]
    fn next_stop(nodes: &[Self], (index, epoch): &mut (u32, Epoch), _: usize) -> Option<Stop> {
        let Self { state, cell } = nodes.get(*index as usize)?;
        *index = state.next;
        Some(Stop::new((Stance::plain(*cell), false, epoch.cost(state))))
    }
}

/// Either the nodes are those of a search, or they are a copy of the stops alone, from the last to the first.
impl PathNodes for SearchNode {
    type Cursor = Option<Retrace>;

    #[inline]
    fn next_stop(nodes: &[Self], cursor: &mut Option<Retrace>, left: usize) -> Option<Stop> {
        match cursor {
            Some(retrace) => retrace.stop_before_end(nodes, left as u32),
            None => Some(Stop::new(nodes.get(left)?.unpacked())),
        }
    }
}

/// Reads a path forward, although each node knows only the one before it, and none may be written.
///
/// It goes back from the end, and leaves a bookmark wherever it has covered half of what is left to the stop that it
/// wants. Each later stop is found from the nearest bookmark. A path of n stops takes about n · log₂(n) / 2 steps back.
#[derive(Clone)]
pub(crate) struct Retrace {
    tree: Tree,
    /// Where the tree has several ways back, the path keeps near this.
    line: Option<StraightLine>,
    /// Poses of the path, each with how many stops it lies before the end. The first is the end.
    bookmarks: [(Pose, u32); 32],
    len: usize,
}

impl Retrace {
    fn back_from(&self, nodes: &[SearchNode], pose: Pose) -> impl Iterator<Item = Pose> {
        let stray = |cell| self.line.as_ref().map_or(0, |line| line.stray(cell).unsigned_abs());
        successors(Some(pose), move |&pose| self.tree.before(nodes, pose, stray))
    }

    /// Out of line, so that reading a listed path is a small loop in the caller.
    #[inline(never)]
    fn stop_before_end(&mut self, nodes: &[SearchNode], stops: u32) -> Option<Stop> {
        loop {
            let (node, place) = self.bookmarks[self.len - 1];
            if place == stops {
                self.len -= 1;
                return Some(Stop::at(&self.tree, nodes, node));
            }
            let half = (stops - place).div_ceil(2);
            let found = self.back_from(nodes, node).nth(half as usize)?;
            (self.bookmarks[self.len], self.len) = ((found, place + half), self.len + 1);
        }
    }
}

impl<'a> Path<&'a [SearchNode]> {
    /// The path of a unit without a facing, whose stops are these from the last to the first.
    pub(super) fn listed(nodes: &'a [SearchNode], end: PathEnd) -> Self {
        let (cells, cost) = (nodes.len(), nodes.first().map_or(0, |last| last.unpacked().2));
        Self { stops: Stops { nodes, cursor: None, left: cells }, cells, end, cost }
    }
}

impl<M: Deref<Target = [SearchNode]> + Clone> Path<M> {
    /// The way that a search has found from its start to `last`.
    pub(crate) fn ending_at(
        last: Pose,
        tree: Tree,
        line: Option<StraightLine>,
        nodes: M,
        end: PathEnd,
    ) -> Self {
        let retrace = Retrace { tree, line, bookmarks: [(last, 0); 32], len: 1 };
        let (mut left, mut cells, mut cell) = (0, 0, None);
        let can_pivot = tree.stance(&nodes, last).facing().is_some();
        for pose in retrace.back_from(&nodes, last) {
            let is_pivot = can_pivot && {
                let own = Some(tree.stance(&nodes, pose).cell);
                core::mem::replace(&mut cell, own) == own
            };
            (left, cells) = (left + 1, cells + usize::from(!is_pivot));
        }
        let cost = tree.cost(&nodes, last);
        Self { stops: Stops { nodes, cursor: Some(retrace), left }, cells, end, cost }
    }

    /// A path by these cells, each with the cost of getting there. `memory_for` is as for [`Path::copied`].
    pub(crate) fn of_stops(
        stops: &[(Hex, u64)],
        end: PathEnd,
        memory_for: impl FnOnce(usize, &dyn Fn(&mut [SearchNode])) -> M,
    ) -> Self {
        let (cells, cost) = (stops.len(), stops.last().map_or(0, |&(_, spent)| spent));
        let nodes = memory_for(cells, &|nodes| {
            for (node, &(cell, spent)) in nodes.iter_mut().zip(stops.iter().rev()) {
                *node = SearchNode::plain_stop(cell, spent);
            }
        });
        Self { stops: Stops { nodes, cursor: None, left: cells }, cells, end, cost }
    }

    /// The same path in other memory. `memory_for` is given a number of nodes, and a function that fills so many.
    pub(crate) fn copied<K: Deref<Target = [SearchNode]> + Clone>(
        &self,
        memory_for: impl FnOnce(usize, &dyn Fn(&mut [SearchNode])) -> K,
    ) -> Path<K> {
        let Self { stops: Stops { ref nodes, ref cursor, left }, cells, end, cost } = *self;
        let fill = |copy: &mut [SearchNode]| match cursor {
            Some(retrace) => copy
                .iter_mut()
                .zip(retrace.back_from(nodes, retrace.bookmarks[0].0))
                .for_each(|(copy, node)| {
                    let (stance, is_passing, spent) = parts(&retrace.tree, nodes, node);
                    *copy = SearchNode::packed(stance, is_passing, spent);
                }),
            None => copy.copy_from_slice(&nodes[..left]),
        };
        Path {
            stops: Stops { nodes: memory_for(left, &fill), cursor: None, left },
            cells,
            end,
            cost,
        }
    }
}
