//! The least costs and the cheapest ways back that a search has left in its nodes, whichever method it took.

use core::iter::successors;

use super::arrivals::store;
use super::compact::poses::Poses;
use super::node::{Epoch, SearchNode};
use super::ring::links::WaysBack;
use super::ring::sheet::Shape;
use super::stance::Stance;
use super::ways::Ways;
use super::window::Place;
use crate::{Direction, Hex, Region};

/// One way that a unit can stand: the index of a compact node or of an arrival, or a place in a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pose(pub(crate) u32);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Tree {
    /// With `has_ties`, a node's `previous` has a bit for each direction of a cheapest way back.
    Compact {
        poses: Poses,
        epoch: Epoch,
        has_ties: bool,
    },
    /// Cells that cost more than the budget do not count.
    Sheet {
        shape: Shape,
        budget: u32,
        by_links: WaysBack,
    },
    Arrivals(store::Shape),
}

impl Tree {
    pub(crate) const fn region(&self) -> &Region {
        match self {
            Self::Compact { poses, .. } => &poses.cells.region,
            Self::Sheet { shape, .. } => &shape.window.region,
            Self::Arrivals(shape) => &shape.region,
        }
    }

    /// The least cost of a cell that was reached, with any facing, and the pose that has it.
    #[inline]
    pub(crate) fn cheapest(&self, nodes: &[SearchNode], hex: Hex) -> Option<(u64, Pose)> {
        match self {
            Self::Compact { poses, epoch, .. } => {
                poses.cheapest(nodes, *epoch, hex).map(|(cost, node)| (cost, Pose(node)))
            }
            Self::Sheet { shape, budget, .. } => {
                let place = shape.window.place(hex)?;
                let cost = shape.view(nodes).reached(place)?;
                (cost <= *budget).then_some((cost.into(), Pose(place.0)))
            }
            Self::Arrivals(shape) => {
                let store = shape.view(nodes);
                store.cheapest(hex).map(|index| (store.get(index).cost(), Pose(index)))
            }
        }
    }

    /// The poses in which the unit can stop with one of the map's reached cells for its own.
    pub(crate) fn stops<'a>(
        &'a self,
        nodes: &'a [SearchNode],
        cell: Hex,
    ) -> impl Iterator<Item = Pose> {
        let (mut only, mut compact, mut arrivals) = (None, None, None);
        match self {
            Self::Compact { poses, epoch, .. } => {
                compact =
                    Some(poses.of(cell).filter(|&node| epoch.has_reached(&nodes[node as usize])));
            }
            Self::Sheet { shape, .. } => only = shape.window.place(cell).map(|place| place.0),
            Self::Arrivals(shape) => {
                arrivals = Some(shape.view(nodes).stops(cell).map(|(index, _)| index))
            }
        }
        only.into_iter()
            .chain(compact.into_iter().flatten())
            .chain(arrivals.into_iter().flatten())
            .map(Pose)
    }

    #[inline]
    pub(crate) fn stance(&self, nodes: &[SearchNode], Pose(at): Pose) -> Stance {
        match self {
            Self::Compact { poses, .. } => poses.stance(at),
            Self::Sheet { shape, .. } => Stance::plain(shape.window.cell(Place(at))),
            Self::Arrivals(shape) => shape.view(nodes).get(at).stance(),
        }
    }

    /// Whether the unit may not stop there.
    #[inline]
    pub(crate) fn is_passing(&self, nodes: &[SearchNode], Pose(at): Pose) -> bool {
        matches!(self, Self::Arrivals(shape) if shape.view(nodes).get(at).is_passing())
    }

    /// The direction that undoes the last step to the cheapest pose of a cell, where it has no ties.
    /// `None` at a start, after a link, and after passing.
    pub(crate) fn way_back(&self, nodes: &[SearchNode], pose: Pose) -> Option<Direction> {
        match self {
            Self::Compact { poses, .. } if poses.has_facing() => {
                // The unit came in facing the way that it went.
                poses.before(nodes, pose.0).and(poses.facing(pose.0)).map(Direction::opposite)
            }
            Self::Arrivals(shape) => shape.view(nodes).way_back(pose.0),
            _ => None,
        }
    }

    /// The cell where the unit could last stop before a pose that has no [way back](Self::way_back), unless that is a start.
    pub(crate) fn last_stop(&self, nodes: &[SearchNode], Pose(at): Pose) -> Option<Hex> {
        match self {
            Self::Compact { .. } => None,
            Self::Sheet { shape, by_links, .. } => {
                Some(shape.window.cell(by_links.before(nodes, Place(at))?))
            }
            Self::Arrivals(shape) => {
                let mut earlier = shape.view(nodes).ancestors(at).skip(1);
                Some(earlier.find(|arrival| !arrival.is_passing())?.stance().cell)
            }
        }
    }

    #[inline]
    pub(crate) fn cost(&self, nodes: &[SearchNode], Pose(at): Pose) -> u64 {
        match self {
            Self::Compact { epoch, .. } => epoch.cost(&nodes[at as usize]),
            Self::Sheet { shape, .. } => shape.view(nodes).cost(Place(at)).into(),
            Self::Arrivals(shape) => shape.view(nodes).get(at).cost(),
        }
    }

    /// The directions that cheapest ways to a pose come from. None, unless it knows the ties.
    #[inline]
    pub(crate) fn ties(&self, nodes: &[SearchNode], Pose(at): Pose) -> Ways {
        match self {
            Self::Compact { has_ties, .. } => {
                Ways::from_bits(if *has_ties { nodes[at as usize].previous } else { 0 })
            }
            Self::Sheet { shape, .. } => shape.view(nodes).ties(Place(at)),
            Self::Arrivals(shape) => shape.view(nodes).get(at).ties(),
        }
    }

    /// How many steps in a row, up to `most`, a cheapest way back from a pose can take in one direction.
    #[inline]
    pub(crate) fn run(
        &self,
        nodes: &[SearchNode],
        pose: Pose,
        way: Direction,
        most: usize,
    ) -> usize {
        match self {
            Self::Compact { poses, .. } => {
                let behind = |&pose: &Pose| {
                    let is_tie = self.ties(nodes, pose).contains(way);
                    Some(Pose(is_tie.then(|| poses.cells.look_up(poses.cell(pose.0) + way))??.1))
                };
                successors(behind(&pose), behind).take(most).count()
            }
            Self::Sheet { shape, .. } => shape.view(nodes).run(Place(pose.0), way, most),
            Self::Arrivals(shape) => {
                let store = shape.view(nodes);
                let behind = |&index: &u32| {
                    store.get(index).ties().contains(way).then(|| store.behind(index, way))?
                };
                successors(behind(&pose.0), behind).take(most).count()
            }
        }
    }

    /// The pose before one on a cheapest way, unless it is a start. Of several, it takes the cell that strays least.
    #[inline]
    pub(crate) fn before(
        &self,
        nodes: &[SearchNode],
        pose: Pose,
        stray: impl Fn(Hex) -> u64,
    ) -> Option<Pose> {
        match self {
            Self::Compact { poses, has_ties: false, .. } => poses.before(nodes, pose.0).map(Pose),
            Self::Compact { poses, .. } => {
                let behind = |way| poses.cells.look_up(poses.cell(pose.0) + way);
                let ties = self.ties(nodes, pose).filter_map(behind);
                ties.min_by_key(|&(cell, _)| stray(cell)).map(|(_, node)| Pose(node))
            }
            Self::Sheet { shape, by_links, .. } => {
                let (sheet, place) = (shape.view(nodes), Place(pose.0));
                let ties = sheet.ties(place).map(|way| sheet.neighbor(place, way));
                let tie = ties.min_by_key(|&tie| stray(shape.window.cell(tie)));
                tie.or_else(|| by_links.before(nodes, place)).map(|before| Pose(before.0))
            }
            Self::Arrivals(shape) => shape.view(nodes).before(pose.0, stray).map(Pose),
        }
    }
}
