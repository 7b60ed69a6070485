//! Movement ranges, and distance and flow fields.

mod breadth;
pub(super) mod flow;
mod spread;

use core::iter::{FusedIterator, successors};
use core::ops::Deref;

use super::path::{Path, PathEnd};
use super::search::node::{Epoch, SearchNode};
use super::search::poses::Poses;
use crate::{Direction, Hex};

/// The cells that a search reached, each with its least cost and its way to the nearest source.
///
/// The sources are the start of a movement range, or the goals of a distance field. `M` is the memory that it lies in.
#[doc(alias = "Reach")]
#[derive(Clone)]
pub struct Field<M> {
    poses: Poses,
    epoch: Epoch,
    nodes: M,
    /// The first of the nodes that were settled, which are linked in their order, and how many there are.
    first: u32,
    len: usize,
}

impl<M> Field<M> {
    /// The same field, in another handle to the same nodes.
    #[doc(hidden)] // For the other crates of Hexarchy, and no part of the API.
    pub fn with_memory<K>(self, nodes: K) -> Field<K> {
        Field { poses: self.poses, epoch: self.epoch, nodes, first: self.first, len: self.len }
    }
}

impl<M: Deref<Target = [SearchNode]> + Clone> Field<M> {
    /// The least cost between a cell and a source, with any facing, if the cell was reached.
    #[inline]
    #[must_use]
    pub fn cost(&self, hex: Hex) -> Option<u64> {
        self.cheapest(hex).map(|(cost, _)| cost)
    }

    /// The flow: the first step of a cheapest way to a source. `None` at a source and where not reached.
    #[inline]
    #[must_use]
    pub fn direction(&self, hex: Hex) -> Option<Direction> {
        let (_, node) = self.cheapest(hex)?;
        if !self.poses.has_facing() {
            return self.nodes[node as usize].way_back();
        }
        // The unit came in facing the way that it went.
        let mut back = successors(Some(node), |&node| self.poses.before(&self.nodes, node));
        self.poses.facing(back.find(|before| before / 6 != node / 6)?).map(Direction::opposite)
    }

    /// The cell that [`Field::direction`] leads to, across a joined side if need be.
    ///
    /// `core::iter::successors(Some(hex), |&hex| field.next_cell(hex))` lists the whole way.
    ///
    /// ```
    /// use hexcore::{Hex, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let field = search.distance_field(MAP, [Hex::ZERO], u64::MAX, |_, _| Some(1))?;
    /// assert_eq!(field.next_cell(Hex::new(3, 0)), Some(Hex::new(2, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn next_cell(&self, hex: Hex) -> Option<Hex> {
        self.poses.cells.region.neighbor(hex, self.direction(hex)?)
    }

    /// How many cells were reached, the sources included.
    #[must_use]
    pub const fn len(&self) -> usize {
        self.len
    }

    /// Whether no cell was reached, because no source was on the map.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The reached cells with their costs, cheapest first.
    pub fn iter(&self) -> FieldCells<'_> {
        FieldCells {
            poses: &self.poses,
            epoch: self.epoch,
            nodes: &self.nodes,
            index: self.first,
            left: self.len,
        }
    }

    /// A cheapest path from a source to a cell, if that was reached. It needs no new search, so it can follow the pointer.
    ///
    /// The path shares the field's memory. In a distance field, units walk it from its end to its start.
    ///
    /// ```
    /// use hexcore::{Hex, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let range = search.movement_range(MAP, Hex::ZERO, 4, |_, _| Some(2))?;
    /// assert_eq!(range.route_to(Hex::new(2, 0)).map(|path| path.cost()), Some(4));
    /// assert!(range.route_to(Hex::new(3, 0)).is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "path_to")]
    #[must_use]
    pub fn route_to(&self, hex: Hex) -> Option<Path<M>> {
        let (_, last) = self.cheapest(hex)?;
        Some(Path::ending_at(last, self.poses, self.epoch, self.nodes.clone(), PathEnd::Goal))
    }

    #[inline]
    fn cheapest(&self, hex: Hex) -> Option<(u64, u32)> {
        self.poses.cheapest(&self.nodes, self.epoch, hex)
    }
}

crate::debug_fields!([M] Field<M>: len);

impl<'a, M: Deref<Target = [SearchNode]> + Clone> IntoIterator for &'a Field<M> {
    type Item = (Hex, u64);
    type IntoIter = FieldCells<'a>;
    fn into_iter(self) -> FieldCells<'a> {
        self.iter()
    }
}

/// The cells of a [`Field`] with their costs.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct FieldCells<'a> {
    poses: &'a Poses,
    epoch: Epoch,
    nodes: &'a [SearchNode],
    index: u32,
    left: usize,
}

impl Iterator for FieldCells<'_> {
    type Item = (Hex, u64);

    #[inline]
    fn next(&mut self) -> Option<(Hex, u64)> {
        self.left = self.left.checked_sub(1)?;
        let (hex, node) = (self.poses.cell(self.index), self.nodes.get(self.index as usize)?);
        self.index = node.next;
        Some((hex, self.epoch.cost(node)))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl ExactSizeIterator for FieldCells<'_> {}
impl FusedIterator for FieldCells<'_> {}
