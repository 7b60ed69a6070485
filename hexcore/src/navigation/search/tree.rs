//! The least costs and the cheapest ways back that a search has left in its nodes, whichever method it took.

use super::linked::poses::Poses;
use super::node::{Epoch, SearchNode};
use super::ring::sheet::{Notes, Shape};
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
    Sheet { shape: Shape, notes: Notes, budget: u32 },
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
            Self::Sheet { shape, notes, budget } => {
                let place = shape.window.place(hex)?;
                let cost = notes.cost(shape.view(nodes).reached(place)?);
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
            Self::Sheet { shape, notes, .. } => notes.cost(shape.view(nodes).word(Place(at))).into(),
        }
    }

    /// The neighbor in a direction, if a cheapest way comes from there. Always `None` unless it knows the ties.
    #[inline]
    pub(crate) fn behind(&self, nodes: &[SearchNode], Pose(at): Pose, way: Direction) -> Option<Pose> {
        match self {
            Self::Linked { poses, has_ties, .. } => {
                let is_tie = *has_ties && nodes[at as usize].previous >> way.index() & 1 != 0;
                Some(Pose(is_tie.then(|| poses.cells.look_up(poses.cell(at) + way))??.1))
            }
            Self::Sheet { shape, notes, .. } => {
                shape.view(nodes).behind(*notes, Place(at), way).map(|place| Pose(place.0))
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
            Self::Linked { poses, has_ties: false, .. } => poses.before(nodes, pose.0).map(Pose),
            _ => {
                let ties = Direction::ALL.into_iter().filter_map(|way| self.behind(nodes, pose, way));
                ties.min_by_key(|&tie| stray(self.cell(tie)))
            }
        }
    }
}
