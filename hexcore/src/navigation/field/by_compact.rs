//! A field by the compact method.

use super::Field;
use super::list::List;
use crate::Hex;
use crate::navigation::search::compact::Explored;
use crate::navigation::search::compact::frontier::{Attempt, Frontier, Guide, Numbering};
use crate::navigation::search::compact::poses::UNLISTED;
use crate::navigation::search::node::{Epoch, Node, SETTLED, SearchNode};
use crate::navigation::search::tree::Tree;

/// `None` if the search needs a wider window. A unit `IS_PLAIN` if it is one cell without a facing.
#[inline]
pub(super) fn spread<const IS_PLAIN: bool>(
    explored: &mut Explored<'_>,
    mut numbering: impl Numbering<Node = SearchNode>,
    sources: impl IntoIterator<Item = Hex>,
    [budget, least_step]: [u64; 2],
    mut step_cost: impl FnMut(Attempt) -> Option<u64>,
) -> Option<Field<()>> {
    let (poses, epoch) = (explored.poses, explored.epoch);
    let (mut frontier, mut count, mut last) = (Frontier::new(epoch, 0), 0_usize, None);
    for source in sources.into_iter().filter_map(|source| poses.cells.region.wrap(source)) {
        poses.cells.has_room_for(source).then_some(())?;
        frontier.add_start(&mut numbering, explored.nodes, source);
        (count, last) = (count + 1, Some(source));
    }
    let mut guide = FieldGuide::<_, IS_PLAIN> {
        step_cost: &mut step_cost,
        least_step,
        turning: poses.has_facing().then_some(epoch),
        settled: List::EMPTY,
    };
    explored.run(&mut frontier, numbering, budget, &mut guide)?;

    let (List { first, len, .. }, has_ties) = (guide.settled, !poses.has_facing());
    let mut node = first;
    for _ in (0..len).filter(|_| has_ties) {
        explored.nodes[node as usize].previous = ties(explored, node, &mut step_cost);
        node = explored.nodes[node as usize].next;
    }
    let (tree, only_source) =
        (Tree::Compact { poses, epoch, has_ties }, last.filter(|_| count == 1));
    Some(Field { tree, nodes: (), first: first as usize, len, only_source })
}

/// The direction of a node's way back and of those beside it that are as cheap, as bits.
fn ties(
    Explored { poses, nodes, epoch, .. }: &Explored<'_>,
    index: u32,
    step_cost: &mut impl FnMut(Attempt) -> Option<u64>,
) -> u32 {
    let (own, to) = (&nodes[index as usize], poses.cell(index));
    let Some(found) = own.way_back() else { return 0 };
    let mut ties = 1 << found.index();
    for back in [found.rotated(1), found.rotated(-1)] {
        let Some((from, node)) = poses.cells.look_up(to + back) else { continue };
        // A node that was not reached seems to cost more than any that was.
        let (cost, spent) = (epoch.cost(own), epoch.cost(&nodes[node as usize]));
        let step = Attempt { from, to, node, spent, way: back.opposite().index() };
        ties |= u32::from(spent < cost && step_cost(step) == Some(cost - spent)) << back.index();
    }
    ties
}

/// Spreads evenly, and lists the cells in the order in which they settle.
struct FieldGuide<F, const IS_PLAIN: bool> {
    step_cost: F,
    least_step: u64,
    /// The search's epoch, if the unit has a facing. A cell is then listed by the first of its six nodes to settle.
    turning: Option<Epoch>,
    settled: List,
}

impl<F: FnMut(Attempt) -> Option<u64>, const IS_PLAIN: bool> Guide for FieldGuide<F, IS_PLAIN> {
    /// Its estimate is consistent in any case. But to tell which node of a cell is the first, settled ones must be marked.
    const IS_CONSISTENT: bool = IS_PLAIN;

    #[inline]
    fn estimate(&self, _: Hex) -> u64 {
        0
    }

    #[inline(always)]
    fn step_cost(&mut self, step: Attempt) -> Option<u64> {
        (self.step_cost)(step)
    }

    #[inline]
    fn least_step(&self) -> u64 {
        self.least_step
    }

    #[inline]
    fn settle(&mut self, nodes: &mut [impl Node], index: u32, _: Hex, _: u64, _: u64) -> bool {
        let is_listed = |epoch: Epoch| {
            let same_cell = nodes[index as usize / 6 * 6..][..6].iter().map(Node::state);
            same_cell.filter(|node| epoch.has_reached(node) && node.previous == SETTLED).count() > 1
        };
        if IS_PLAIN || !self.turning.is_some_and(is_listed) {
            self.settled.push(nodes, index);
        } else {
            nodes[index as usize].state_mut().next = UNLISTED;
        }
        true
    }
}
