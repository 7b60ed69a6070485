//! The nodes that a navigator lends to searches, and shares with their results.
//!
//! A result holds its nodes by a counted reference. Once it is dropped, the navigator uses them again. So results can be
//! kept, and a program that keeps none allocates nothing.

use std::ops::RangeInclusive;
use std::sync::Arc;

use hexcore::navigation::{self, Unit};
use hexcore::{Hex, MemoryError, PathEnd, PathOptions, Region, Search, SearchNode};

use super::{Field, Navigator, Path};
use crate::limits::SizeError;

/// How many arrays of nodes are kept for reuse.
const KEPT: usize = 4;

pub(crate) struct Nodes(Arc<[SearchNode]>);

impl Nodes {
    fn new(len: usize) -> Self {
        Self(std::iter::repeat_n(SearchNode::EMPTY, len).collect())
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
pub(super) struct Pool<T>(pub(super) Vec<T>);

pub(super) trait Pooled {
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
        Self::new(nodes)
    }
    fn nodes(&self) -> &Nodes {
        self.memory()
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

/// How many nodes to lend to a search that asks for `wanted`, which are those of the whole map or of a window.
fn nodes_to_lend(region: Region, unit: &Unit<'_>, wanted: usize) -> Result<usize, SizeError> {
    let (whole, each) =
        (Search::nodes_for_unit(region, unit), if unit.facing().is_some() { 6 } else { 1 });
    // Numbering the whole map is faster, so a window has to save most of the memory.
    match SizeError::check([region.len() as u64, each]) {
        Ok(_) if wanted > whole / 4 => Ok(whole),
        Err(error) if wanted >= whole => Err(error),
        _ => SizeError::check([wanted as u64]),
    }
}

fn nodes_for_steps(unit: &Unit<'_>, steps: u64) -> usize {
    Search::nodes_for_budget(steps).saturating_mul(if unit.facing().is_some() { 6 } else { 1 })
}

impl Navigator {
    /// Runs a search for a path, again with more nodes if free steps take it farther than was thought, and copies the path.
    #[inline]
    pub(crate) fn path(
        &mut self,
        region: Region,
        unit: &Unit<'_>,
        options: PathOptions,
        mut find: impl FnMut(&mut Search<Nodes>) -> Result<navigation::Path<&[SearchNode]>, MemoryError>,
    ) -> Result<Path, SizeError> {
        let mut wanted = nodes_for_steps(unit, options.max_steps());
        loop {
            match find(self.searches.take(nodes_to_lend(region, unit, wanted)?..=usize::MAX)) {
                Ok(path) => return Ok(path.copied(|len, fill| self.paths.filled(len, fill))),
                Err(error) => wanted = error.needed,
            }
        }
    }

    /// The same for a field. That keeps its nodes, so it is not given many more than it needs.
    #[inline]
    pub(super) fn field(
        &mut self,
        region: Region,
        unit: &Unit<'_>,
        budget: u64,
        mut spread: impl FnMut(
            &mut Search<Nodes>,
        ) -> Result<navigation::Field<&[SearchNode]>, MemoryError>,
    ) -> Result<Field, SizeError> {
        let mut wanted = nodes_for_steps(unit, budget);
        loop {
            let len = nodes_to_lend(region, unit, wanted)?;
            let search = self.searches.take(len..=len.saturating_mul(4));
            match spread(search).map(|field| field.with_memory(())) {
                Ok(field) => return Ok(field.with_memory(search.memory().0.clone())),
                Err(error) => wanted = error.needed,
            }
        }
    }

    /// A path that has only its start, or no cell.
    pub(crate) fn standing(&mut self, start: Option<Hex>, end: PathEnd) -> Path {
        Path::standing(start, end, |len, fill| self.paths.filled(len, fill))
    }
}
