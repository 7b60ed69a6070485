//! Movement ranges, and distance and flow fields.

mod by_arrivals;
mod by_compact;
pub(super) mod flow;
mod list;
mod request;
mod spread;
mod ties;

use core::iter::{FusedIterator, successors};
use core::ops::Deref;
use core::slice;

use super::path::{Path, PathEnd, Stop, StraightLine};
use super::search::arrivals::record::Arrival;
use super::search::compact::poses::Poses;
use super::search::node::{Epoch, Node, SearchNode};
use super::search::ring::sheet::View;
use super::search::tree::{Pose, Tree};
use super::search::window::Place;
use crate::grid::Sextant;
use crate::{Direction, Hex};

/// How far a field looks along two equally cheap directions, to tell where between them it leads.
const LOOK_AHEAD: usize = 32;

/// The cells that a search reached, each with its least cost and its way to the nearest source.
///
/// The sources are the start of a movement range, or the goals of a distance field. `M` is the memory that it lies in.
///
/// A range has the cells that its unit can stop on with its [own cell](crate::navigation::Unit::cell). For a unit on corners, it has all
/// that it can cover.
#[doc(alias = "Reach")]
#[derive(Clone)]
pub struct Field<M> {
    tree: Tree,
    nodes: M,
    /// Where its cells begin, cheapest first: at a node that names the next, or at one from which their places are listed.
    first: usize,
    len: usize,
    only_source: Option<Hex>,
}

impl<M> Field<M> {
    /// The same field, in another handle to the same nodes.
    pub(crate) fn with_memory<K>(self, nodes: K) -> Field<K> {
        let Self { tree, first, len, only_source, .. } = self;
        Field { tree, nodes, first, len, only_source }
    }
}

impl<M: Deref<Target = [SearchNode]> + Clone> Field<M> {
    /// The least cost between a cell and a source, with any facing, if the cell was reached.
    ///
    /// ```
    /// use hexcore::{Hex, Region, Search, SearchNode};
    ///
    /// let (map, mut search) = (Region::hexagon(Hex::ZERO, 4), Search::new([SearchNode::EMPTY; 128]));
    /// let range = search.movement_range(map, Hex::ZERO, 4, |_, _| Some(2))?;
    /// assert_eq!([2, 3].map(|q| range.cost(Hex::new(q, 0))), [Some(4), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn cost(&self, hex: Hex) -> Option<u64> {
        self.cheapest(hex).map(|(cost, _)| cost)
    }

    /// The flow: the first step of a cheapest way to a source. `None` at a source, where not reached, and where that step is a link or
    /// leads where the unit may only pass.
    ///
    /// Among equally cheap steps it chooses so that whoever follows it keeps near a straight line. So a crowd spreads over all
    /// sides of its goal.
    ///
    /// ```
    /// use hexcore::{Hex, Region, Search, SearchNode};
    ///
    /// let (map, mut search) = (Region::hexagon(Hex::ZERO, 4), Search::new([SearchNode::EMPTY; 128]));
    /// let field = search.distance_field(map, [Hex::ZERO], 9, |_, _| Some(1))?;
    /// let unit = Hex::new(3, 0);
    /// assert_eq!(unit + field.direction(unit).unwrap(), Hex::new(2, 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn direction(&self, hex: Hex) -> Option<Direction> {
        let ((_, pose), tree, nodes) = (self.cheapest(hex)?, &self.tree, &*self.nodes);
        let mut ties = tree.ties(nodes, pose);
        let Some(direction) = ties.with_next().next() else {
            return ties.next().or_else(|| tree.way_back(nodes, pose));
        };
        let is_pair = |way: &Direction| ties.with_next().contains(*way);
        let to_source = self.only_source.map(|source| {
            let (q, r) = tree.region().shift(tree.stance(nodes, pose).cell, source);
            Sextant::of(q, r)
        });
        // Round a wall or among several sources, the way bends about where either direction stops being a cheapest one.
        let to_bend = || {
            let [first, turns] = [direction, direction.rotated(1)]
                .map(|way| tree.run(nodes, pose, way, LOOK_AHEAD) as i64);
            Sextant { direction, steps: first + turns, turns }
        };
        Some(ties::straight_step(
            to_source.filter(|to| is_pair(&to.direction)).unwrap_or_else(to_bend),
        ))
    }

    /// The cell that the first step leads to: by [`Field::direction`], across a joined side if need be, or by a link.
    /// It skips any cells that the unit may only pass.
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
        match self.direction(hex) {
            Some(direction) => self.tree.region().neighbor(hex, direction),
            None => self.tree.last_stop(&self.nodes, self.cheapest(hex)?.1),
        }
    }

    /// How many cells were reached, the sources included.
    #[must_use]
    #[expect(clippy::len_without_is_empty, reason = "it is rarely empty")]
    pub const fn len(&self) -> usize {
        self.len
    }

    /// The reached cells with their costs, cheapest first.
    ///
    /// ```
    /// use hexcore::{Hex, Region, Search, SearchNode};
    ///
    /// let (map, mut search) = (Region::hexagon(Hex::ZERO, 4), Search::new([SearchNode::EMPTY; 128]));
    /// let range = search.movement_range(map, Hex::ZERO, 2, |_, _| Some(1))?;
    /// assert_eq!(range.iter().filter(|&(_, cost)| cost == 2).count(), 12);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn iter(&self) -> FieldCells<'_> {
        let nodes = &*self.nodes;
        FieldCells(match &self.tree {
            Tree::Sheet { shape, .. } => {
                let places: &[Place] = bytemuck::cast_slice(&nodes[self.first..]);
                Cells::Listed { sheet: shape.view(nodes), places: places[..self.len].iter() }
            }
            Tree::Compact { poses, epoch, .. } => Cells::Compact {
                poses,
                epoch: *epoch,
                nodes,
                index: self.first as u32,
                left: self.len,
            },
            Tree::Arrivals(shape) => Cells::Arrivals {
                all: shape.view(nodes).arrivals,
                index: self.first as u32,
                left: self.len,
            },
        })
    }

    /// Each way that the unit can stop, with its least cost. A cell has several if the unit has a facing, or stands on corners.
    ///
    /// ```
    /// use hexcore::navigation::Unit;
    /// use hexcore::{Direction, Hex, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 3);
    /// const TANK: Unit = Unit::new(Hex::ZERO).with_facing(Direction::QS);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for_unit(MAP, &TANK)]);
    /// let range = search.reach(MAP, TANK, 4, |_| Some(1))?;
    /// let turned = range.stops().find(|stop| stop.cell == Hex::new(1, 0) && stop.facing == Some(Direction::SQ)).unwrap();
    /// assert_eq!(range.route_to_stop(turned).map(|route| (route.cost(), route.steps())), Some((4, 1)));
    /// # Ok::<(), hexcore::MemoryError>(())
    /// ```
    pub fn stops(&self) -> impl Iterator<Item = Stop> {
        let poses = self.iter().flat_map(|(cell, _)| self.tree.stops(&self.nodes, cell));
        poses.map(|pose| Stop::at(&self.tree, &self.nodes, pose))
    }

    /// A cheapest path from a source to a cell, if that was reached. It needs no new search, so it can follow the pointer.
    ///
    /// Among equally cheap paths it takes one near the straight line. The path shares the field's memory. In a distance field, units walk it from its end to its start.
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
        self.route(self.cheapest(hex)?.1)
    }

    /// [`Field::route_to`] one of its [stops](Field::stops), with that facing or on that corner.
    #[must_use]
    pub fn route_to_stop(&self, stop: Stop) -> Option<Path<M>> {
        let (tree, nodes) = (&self.tree, &*self.nodes);
        self.cheapest(stop.cell)?;
        let own = |stop: Stop| {
            let corner = stop.corner.and_then(|corner| tree.region().wrap_corner(corner));
            Some(Stop { cell: tree.region().wrap(stop.cell)?, corner, ..stop })
        };
        let wanted = own(stop)?;
        let mut poses = tree.stops(nodes, wanted.cell);
        self.route(poses.find(|&pose| own(Stop::at(tree, nodes, pose)) == Some(wanted))?)
    }

    fn route(&self, last: Pose) -> Option<Path<M>> {
        let (tree, nodes) = (self.tree, self.nodes.clone());
        let source = self.only_source.or_else(|| {
            let back = successors(Some(last), |&pose| tree.before(&nodes, pose, |_| 0));
            back.last().map(|source| tree.stance(&nodes, source).cell)
        });
        let line = StraightLine::new(*tree.region(), source?, tree.stance(&nodes, last).cell);
        Some(Path::ending_at(last, tree, line, nodes, PathEnd::Goal))
    }

    #[inline]
    fn cheapest(&self, hex: Hex) -> Option<(u64, Pose)> {
        self.tree.cheapest(&self.nodes, hex)
    }
}

crate::plumbing::debug_fields!([M] Field<M>: len);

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
pub struct FieldCells<'a>(Cells<'a>);

#[derive(Clone, Debug)]
enum Cells<'a> {
    Compact { poses: &'a Poses, epoch: Epoch, nodes: &'a [SearchNode], index: u32, left: usize },
    Listed { sheet: View<'a>, places: slice::Iter<'a, Place> },
    Arrivals { all: &'a [Arrival], index: u32, left: usize },
}

impl Iterator for FieldCells<'_> {
    type Item = (Hex, u64);

    #[inline(always)]
    fn next(&mut self) -> Option<(Hex, u64)> {
        match &mut self.0 {
            Cells::Compact { poses, epoch, nodes, index, left } => {
                *left = left.checked_sub(1)?;
                let (hex, node) = (poses.cell(*index), nodes.get(*index as usize)?);
                *index = node.next;
                Some((hex, epoch.cost(node)))
            }
            Cells::Listed { sheet, places } => {
                let place = *places.next()?;
                Some((sheet.shape.window.cell(place), sheet.cost(place).into()))
            }
            Cells::Arrivals { all, index, left } => {
                *left = left.checked_sub(1)?;
                let arrival = all.get(*index as usize)?;
                *index = arrival.state().next;
                Some((arrival.stance().cell, arrival.cost()))
            }
        }
    }

    #[inline]
    fn fold<B, F: FnMut(B, (Hex, u64)) -> B>(mut self, first: B, mut add: F) -> B {
        match self.0 {
            Cells::Listed { sheet, places } if !sheet.shape.window.is_moved() => {
                places.fold(first, |all, &place| {
                    add(all, (sheet.shape.window.copy_at(place), sheet.cost(place).into()))
                })
            }
            _ => self.by_ref().fold(first, add),
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = match &self.0 {
            Cells::Compact { left, .. } | Cells::Arrivals { left, .. } => *left,
            Cells::Listed { places, .. } => places.len(),
        };
        (len, Some(len))
    }
}

impl ExactSizeIterator for FieldCells<'_> {}
impl FusedIterator for FieldCells<'_> {}
