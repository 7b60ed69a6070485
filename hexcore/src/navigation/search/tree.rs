//! The least costs and the cheapest ways back that a search has left in its nodes, whichever method it took.

use core::iter::successors;

use super::linked::poses::Poses;
use super::node::{Epoch, SearchNode};
use super::ring::sheet::Shape;
use super::ways::Ways;
use super::window::Place;
use crate::{Direction, Hex, Region};

/// One way that a unit can stand: the index of a linked node, or a place in a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pose(pub(crate) u32);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Tree {
    /// With `has_ties`, a node's `previous` has a bit for each direction of a cheapest way back.
    Linked { poses: Poses, epoch: Epoch, has_ties: bool },
    /// Cells that cost more than the budget do not count.
    Sheet { shape: Shape, budget: u32 },
}

impl Tree {
    pub(crate) const fn region(&self) -> &Region {
        match self {
            Self::Linked { poses, .. } => &poses.cells.region,
            Self::Sheet { shape, .. } => &shape.window.region,
        }
    }

    /// The least cost of a cell that was reached, with any facing, and the pose that has it.
    #[inline]
    pub(crate) fn cheapest(&self, nodes: &[SearchNode], hex: Hex) -> Option<(u64, Pose)> {
        match self {
            Self::Linked { poses, epoch, .. } => {
                poses.cheapest(nodes, *epoch, hex).map(|(cost, node)| (cost, Pose(node)))
            }
            Self::Sheet { shape, budget } => {
                let place = shape.window.place(hex)?;
                let cost = shape.view(nodes).reached(place)?;
                (cost <= *budget).then_some((cost.into(), Pose(place.0)))
            }
        }
    }

    #[inline]
    pub(crate) fn cell(&self, Pose(at): Pose) -> Hex {
        match self {
            Self::Linked { poses, .. } => poses.cell(at),
            Self::Sheet { shape, .. } => shape.window.cell(Place(at)),
        }
    }

    #[inline]
    pub(crate) fn facing(&self, Pose(at): Pose) -> Option<Direction> {
        match self {
            Self::Linked { poses, .. } => poses.facing(at),
            Self::Sheet { .. } => None,
        }
    }

    #[inline]
    pub(crate) fn cost(&self, nodes: &[SearchNode], Pose(at): Pose) -> u64 {
        match self {
            Self::Linked { epoch, .. } => epoch.cost(&nodes[at as usize]),
            Self::Sheet { shape, .. } => shape.view(nodes).cost(Place(at)).into(),
        }
    }

    /// The directions that cheapest ways to a pose come from. None, unless it knows the ties.
    #[inline]
    pub(crate) fn ties(&self, nodes: &[SearchNode], Pose(at): Pose) -> Ways {
        match self {
            Self::Linked { has_ties, .. } => {
                Ways::from_bits(if *has_ties { nodes[at as usize].previous } else { 0 })
            }
            Self::Sheet { shape, .. } => shape.view(nodes).ties(Place(at)),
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
            Self::Linked { poses, .. } => {
                let behind = |&pose: &Pose| {
                    let is_tie = self.ties(nodes, pose).contains(way);
                    Some(Pose(is_tie.then(|| poses.cells.look_up(poses.cell(pose.0) + way))??.1))
                };
                successors(behind(&pose), behind).take(most).count()
            }
            Self::Sheet { shape, .. } => shape.view(nodes).run(Place(pose.0), way, most),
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
            Self::Linked { poses, has_ties: false, .. } => poses.before(nodes, pose.0).map(Pose),
            Self::Linked { poses, .. } => {
                let behind = |way| poses.cells.look_up(poses.cell(pose.0) + way);
                let ties = self.ties(nodes, pose).filter_map(behind);
                ties.min_by_key(|&(cell, _)| stray(cell)).map(|(_, node)| Pose(node))
            }
            Self::Sheet { shape, .. } => {
                let (sheet, place) = (shape.view(nodes), Place(pose.0));
                let ties = sheet.ties(place).map(|way| sheet.neighbor(place, way));
                ties.min_by_key(|&tie| stray(shape.window.cell(tie))).map(|tie| Pose(tie.0))
            }
        }
    }
}
