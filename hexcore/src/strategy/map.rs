use alloc::collections::{BTreeMap, BTreeSet};
use core::ops::RangeInclusive;

use crate::space::Scalar;
use crate::walls::{Barrier, EdgeWalls, EntryCosts};
use crate::{Collide, Edge, Hex, Layout, Navigable, Region, Walls};

/// The map of a case. Every query of the library takes it, and its fields fill a map of your own.
///
/// All that is off it is open. It prints as a picture, and as the Rust that makes it again.
///
/// ```
/// use hexcore::strategy::TestMap;
/// use hexcore::{Collide, Hex, Layout, Region};
///
/// let mut map = TestMap::new(Region::hexagon(Hex::ZERO, 1), Layout::<f64>::default());
/// map.walls.insert(Hex::new(1, 0));
/// assert!(map.point_is_solid([90.0, 50.0]) && format!("{map:?}").contains("##"));
/// ```
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub struct TestMap<L = Layout> {
    /// Its cells and seams.
    pub region: Region,
    /// Where the cells lie.
    pub layout: L,
    /// The solid cells, by their names on the map.
    pub walls: BTreeSet<Hex>,
    /// The walls on edges, by the names that [`Region::wrap_edge`] gives them.
    pub edge_walls: BTreeSet<Edge>,
    /// What entering a cell costs, where that is not 1.
    pub costs: BTreeMap<Hex, u32>,
}

impl<L> TestMap<L> {
    /// A map with nothing on it.
    pub const fn new(region: Region, layout: L) -> Self {
        Self {
            region,
            layout,
            walls: BTreeSet::new(),
            edge_walls: BTreeSet::new(),
            costs: BTreeMap::new(),
        }
    }

    pub(super) fn in_layout<M>(&self, layout: M) -> TestMap<M> {
        let (walls, edge_walls, costs) =
            (self.walls.clone(), self.edge_walls.clone(), self.costs.clone());
        TestMap { region: self.region, layout, walls, edge_walls, costs }
    }

    /// It may be named from beyond a seam. Off the map, nothing happens.
    pub(super) fn add(&mut self, barrier: Barrier) {
        match barrier {
            Barrier::Cell(cell) => self.walls.extend(self.region.wrap(cell)),
            Barrier::Edge(edge) => self.edge_walls.extend(self.region.wrap_edge(edge)),
        }
    }

    /// The cells that have a wall or a cost, and one of each edge wall.
    pub(super) fn marked_cells(&self) -> impl Iterator<Item = Hex> {
        let own = |edge: &Edge| edge.cells().into_iter().find(|&cell| self.region.contains(cell));
        let beside_edges = self.edge_walls.iter().filter_map(own);
        self.walls.iter().copied().chain(beside_edges).chain(self.costs.keys().copied())
    }
}

impl<L> Walls for TestMap<L> {
    fn is_solid(&self, hex: Hex) -> bool {
        self.region.wrap(hex).is_some_and(|cell| self.walls.contains(&cell))
    }

    fn known_region(&self) -> Option<Region> {
        Some(self.region)
    }

    fn edge_walls(&self) -> Option<&dyn EdgeWalls> {
        (!self.edge_walls.is_empty()).then_some(self)
    }
}

impl<L> EdgeWalls for TestMap<L> {
    fn has_wall(&self, edge: Edge) -> bool {
        self.region.wrap_edge(edge).is_some_and(|own| self.edge_walls.contains(&own))
    }
}

impl<L> Navigable for TestMap<L> {
    fn costs(&self) -> Option<&dyn EntryCosts> {
        (!self.costs.is_empty()).then_some(self)
    }
}

impl<L> EntryCosts for TestMap<L> {
    fn cost(&self, cell: Hex) -> u32 {
        self.costs.get(&cell).copied().unwrap_or(1)
    }

    fn limits(&self) -> RangeInclusive<u32> {
        self.costs
            .values()
            .fold(1..=1, |range, &cost| cost.min(*range.start())..=cost.max(*range.end()))
    }
}

impl<T: Scalar> Collide<T> for TestMap<Layout<T>> {
    fn layout(&self) -> &Layout<T> {
        &self.layout
    }
}
