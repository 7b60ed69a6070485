use std::collections::BTreeMap;

use hexcore::walls::EdgeWalls;
use hexcore::{BitPlane, Bounds, Direction, Edge, Hex, Region};

use super::empty_plane;
use crate::maps::CellTypeId;

/// The edge walls of a map, each under its one name on the region.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TypedEdges {
    region: Region,
    types: BTreeMap<Edge, CellTypeId>,
    /// The same as bits, for queries: a plane for each of the three edges that are named after a cell.
    planes: [BitPlane<Vec<u64>>; 3],
}

impl TypedEdges {
    pub(super) fn new(region: Region) -> Self {
        // An edge on the rim may be named after a cell that is off the map, and then moved round a seam.
        let bounds = Bounds::new(
            region.bounds().min() - Hex::new(2, 2),
            region.bounds().max() + Hex::new(2, 2),
        );
        Self {
            region,
            types: BTreeMap::new(),
            planes: std::array::from_fn(|_| empty_plane(bounds)),
        }
    }

    pub(super) fn set(&mut self, edge: Edge, id: Option<CellTypeId>) {
        let (cell, side): (Hex, Direction) = edge.into();
        _ = self.planes[side.index()].set(cell, id.is_some());
        match id {
            Some(id) => self.types.insert(edge, id),
            None => self.types.remove(&edge),
        };
    }

    pub(super) fn is_empty(&self) -> bool {
        self.types.is_empty()
    }

    pub(crate) fn get(&self, edge: Edge) -> Option<CellTypeId> {
        self.has_wall(edge).then(|| self.types.get(&self.region.wrap_edge(edge)?).copied())?
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Edge, CellTypeId)> {
        self.types.iter().map(|(&edge, &id)| (edge, id))
    }
}

impl EdgeWalls for TypedEdges {
    #[inline]
    fn has_wall(&self, edge: Edge) -> bool {
        let own = self.region.wrap_edge(edge).map(<(Hex, Direction)>::from);
        own.is_some_and(|(cell, side)| self.planes[side.index()].get(cell))
    }
}
