//! The nodes that a navigator lends to searches, and shares with their results.
//!
//! A result holds its nodes by a counted reference. Once it is dropped, the navigator uses them again. So results can be
//! kept, and a program that keeps none allocates nothing.

use std::ops::RangeInclusive;
use std::sync::Arc;

use hexcore::navigation::{self, Unit};
use hexcore::{Hex, MemoryError, Navigable, PathEnd, Region, Search, SearchNode, raw};

use super::{Field, Navigator, Path};
use crate::limits::{MAX_CELLS, SizeError};
use crate::navigation::hierarchy::Scratch;

/// How many arrays of nodes are kept for reuse.
const KEPT: usize = 4;
/// The fewest nodes that a search is lent, which are enough for it to choose among all its methods.
const LEAST_NODES: usize = 1024;
/// The most: one for each cell of the largest map, and the padding of its columns.
const MOST_NODES: usize = (MAX_CELLS + MAX_CELLS / 16) as usize;
/// The most for a path without a budget on a map past the limit, which might otherwise fill a gigabyte before it fails.
const MOST_NODES_ON_VAST_MAP: usize = 1 << 22;

pub(crate) struct Nodes(Arc<[SearchNode]>);

impl Nodes {
    fn new(len: usize) -> Self {
        Self(std::iter::repeat_n(SearchNode::EMPTY, len).collect())
    }

    /// A hold on them, for a result.
    pub(super) fn shared(&self) -> Arc<[SearchNode]> {
        self.0.clone()
    }

    /// Whether no result holds them, and their number is right.
    fn serve(&self, len: &RangeInclusive<usize>) -> bool {
        Arc::strong_count(&self.0) == 1 && len.contains(&self.0.len())
    }
}

impl AsMut<[SearchNode]> for Nodes {
    fn as_mut(&mut self) -> &mut [SearchNode] {
        Arc::make_mut(&mut self.0)
    }
}

/// Arrays of nodes, each in a `T`, with the one that was used last at the end.
pub(crate) struct Pool<T>(pub(super) Vec<T>);

pub(crate) trait Pooled {
    fn new(nodes: Nodes) -> Self;
    fn nodes(&self) -> &Nodes;
}

impl Pooled for Nodes {
    fn new(nodes: Nodes) -> Self {
        nodes
    }
    fn nodes(&self) -> &Nodes {
        self
    }
}

impl Pooled for Search<Nodes> {
    fn new(nodes: Nodes) -> Self {
        raw::growing_search(nodes, MOST_NODES)
    }
    fn nodes(&self) -> &Nodes {
        raw::nodes_of(self)
    }
}

impl<T: Pooled> Pool<T> {
    /// A free array with a length in this range, or else a new one of the least.
    pub(super) fn take(&mut self, len: RangeInclusive<usize>) -> &mut T {
        if let Some(at) = self.0.iter().rposition(|item| item.nodes().serve(&len)) {
            self.0[at..].rotate_left(1);
        } else {
            // Those that are a little smaller will be of no more use.
            self.0.retain(|item| !item.nodes().serve(&(len.start() / 4..=*len.start())));
            self.0.drain(..(self.0.len() + 1).saturating_sub(KEPT));
            self.0.push(T::new(Nodes::new(*len.start())));
        }
        self.0.last_mut().expect("one was just put last")
    }
}

impl Pool<Nodes> {
    /// Memory for a path of its own; see [`navigation::Path::copied`].
    pub(super) fn filled(
        &mut self,
        len: usize,
        fill: &dyn Fn(&mut [SearchNode]),
    ) -> Arc<[SearchNode]> {
        let nodes = self.take(len.next_power_of_two()..=usize::MAX);
        fill(&mut nodes.as_mut()[..len]);
        nodes.0.clone()
    }
}

/// How many nodes to lend after an error, unless that is past the limit. The spare ones save growing again and again.
fn more_nodes(error: MemoryError) -> Result<usize, SizeError> {
    if error.given >= MOST_NODES {
        SizeError::check([error.needed as u64])?;
    }
    Ok(error.needed.max(error.given + error.given / 2).min(MOST_NODES))
}

impl Navigator {
    /// Runs a search for a path, again with more nodes for as long as it asks for them, and copies the path.
    ///
    /// `cells` says how many it might take in. It is asked only once the search has become large.
    #[inline]
    pub(crate) fn path(
        &mut self,
        cells: impl Fn() -> usize,
        mut find: impl FnMut(&mut Search<Nodes>) -> Result<navigation::Path<&[SearchNode]>, MemoryError>,
    ) -> Result<Path, SizeError> {
        let mut len = LEAST_NODES;
        loop {
            match find(self.searches.take(len..=usize::MAX)) {
                Ok(path) => {
                    return Ok(raw::copy_path(&path, |len, fill| self.paths.filled(len, fill)));
                }
                Err(error) => len = more_nodes(error)?,
            }
            if len > MOST_NODES_ON_VAST_MAP {
                SizeError::check([cells() as u64])?;
            }
        }
    }

    /// The same for a field. That keeps its nodes, so it is not given many more than its budget is likely to need.
    #[inline]
    pub(super) fn field(
        &mut self,
        map: &(impl Navigable + ?Sized),
        unit: &Unit<'_>,
        budget: u64,
        mut spread: impl FnMut(
            &mut Search<Nodes>,
        ) -> Result<navigation::Field<&[SearchNode]>, MemoryError>,
    ) -> Result<Field, SizeError> {
        let region = map.known_region();
        let cells = region.map_or(usize::MAX, |region| region.len());
        let most = cells.min(Search::nodes_for_budget(budget));
        if region.is_some() {
            SizeError::check([most as u64])?;
        }
        // A special unit takes several nodes for each cell, and so do links, which also lead farther.
        let for_unit =
            Search::nodes_for_unit(const { Region::hexagon(Hex::ZERO, 0) }, unit).min(64);
        let slack = 8 * for_unit * if map.links().is_some() { 16 } else { 1 };
        let mut lens = LEAST_NODES..=most.max(LEAST_NODES).saturating_mul(slack);
        loop {
            let search = self.searches.take(lens);
            match spread(search).map(|field| raw::field_in(field, ())) {
                Ok(field) => return Ok(raw::field_in(field, raw::nodes_of(search).shared())),
                Err(error) => lens = more_nodes(error).map(|len| len..=len.saturating_mul(8))?,
            }
        }
    }

    /// Runs a search for a way or a field of ways in so many nodes, and again in more for as long as it asks for them.
    ///
    /// `most` is how many it might need.
    pub(super) fn ways<R>(
        &mut self,
        lens: RangeInclusive<usize>,
        most: impl Fn() -> usize,
        mut find: impl FnMut(&mut Search<Nodes>, &mut Pool<Nodes>) -> Result<R, MemoryError>,
    ) -> Result<R, SizeError> {
        let (mut len, longest) = lens.into_inner();
        loop {
            if len > MOST_NODES_ON_VAST_MAP {
                SizeError::check([most() as u64])?;
            }
            let lens = len.max(LEAST_NODES)..=longest.max(len.max(LEAST_NODES).saturating_mul(8));
            match find(self.searches.take(lens), &mut self.paths) {
                Ok(found) => return Ok(found),
                Err(error) => len = more_nodes(error)?,
            }
        }
    }

    /// A path that has only its start, or no cell.
    pub(crate) fn standing(&mut self, start: Option<Hex>, end: PathEnd) -> Path {
        let stop = start.map(|start| (start, 0));
        raw::path_by(stop.as_slice(), end, |len, fill| self.paths.filled(len, fill))
    }

    /// The memory for prepared routes.
    pub(in crate::navigation) fn scratch(&mut self) -> &mut Scratch {
        self.scratch.get_or_insert_default()
    }

    /// The route that was last listed there.
    pub(crate) fn listed_route(&mut self) -> Path {
        let stops = self.scratch.get_or_insert_default().stops();
        raw::path_by(stops, PathEnd::Goal, |len, fill| self.paths.filled(len, fill))
    }
}
