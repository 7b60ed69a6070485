//! The entrances to a search without a goal, and what they share.

use super::Field;
use super::breadth::{self, List};
use crate::navigation::search::frontier::{Attempt, Guide};
use crate::navigation::search::node::{Epoch, Node, SETTLED};
use crate::navigation::search::rules::Rules;
use crate::navigation::search::{Explored, Search, SearchNode, Step, StepCost, Unit};
use crate::{Hex, MemoryError, Navigable};

impl<S: AsMut<[SearchNode]>> Search<S> {
    /// The cells that can be reached from `start` for at most `budget`, by the rules of [`Search::find_path`].
    ///
    /// ```
    /// use hexcore::{Hex, Region, Search, SearchNode};
    ///
    /// let mut search = Search::new([SearchNode::EMPTY; 61]);
    /// let range = search.movement_range(Region::hexagon(Hex::ZERO, 4), Hex::ZERO, 5, |_, _| Some(2))?;
    /// assert_eq!((range.len(), range.cost(Hex::new(2, 0))), (19, Some(4)));
    /// # Ok::<(), hexcore::MemoryError>(())
    /// ```
    ///
    /// # Errors
    /// If there are fewer nodes than [`Search::nodes_for`] the region, and than [`Search::nodes_for_budget`].
    pub fn movement_range(
        &mut self,
        map: impl Navigable,
        start: Hex,
        budget: u64,
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Result<Field<&[SearchNode]>, MemoryError> {
        let (unit, step_cost) = (start.into(), |step: Step| step_cost(step.from, step.to));
        spread(
            self.begin(map.region(), &unit, budget)?,
            [start],
            budget,
            Rules { map: &map, unit, occupied: &[], step_cost },
        )
    }

    /// [`Search::movement_range`] with more to say: see [`Unit`] and [`Step`].
    ///
    /// ```
    /// use hexcore::{Hex, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let reach = search.reach(&MAP, Hex::ZERO, 4, |_| Some(2))?;
    /// assert_eq!(reach.iter().count(), 19);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Search::movement_range`]. A unit with a facing needs six times as many nodes.
    pub fn reach<'a>(
        &mut self,
        map: impl Navigable,
        unit: impl Into<Unit<'a>>,
        budget: u64,
        step_cost: impl FnMut(Step) -> StepCost,
    ) -> Result<Field<&[SearchNode]>, MemoryError> {
        let unit = unit.into();
        let (mut explored, mut rules) = (
            self.begin(map.region(), &unit, budget)?,
            Rules { map: &map, unit, occupied: &[], step_cost },
        );
        if unit.is_plain() {
            return spread(explored, [unit.cell], budget, rules);
        }
        let (mut frontier, poses) = (explored.frontier(0), explored.poses);
        frontier.add_start(&mut { poses }, explored.nodes, unit.cell);
        let mut guide = FieldGuide::<_, false> {
            step_cost: |attempt| rules.cost(&poses, attempt),
            least_step: 0,
            turning: poses.has_facing().then_some(explored.epoch),
            settled: List::EMPTY,
        };
        explored.run(&mut frontier, poses, budget, &mut guide)?;
        Ok(field(explored, guide.settled))
    }

    /// For each cell, the cost of getting to the nearest of `goals`, and the way there.
    ///
    /// `step_cost(from, to)` is asked about steps as they would be walked, toward a goal. A goal counts as open, even if it
    /// is a wall. Cells that would cost more than `budget` are left out, and so are goals off the map.
    ///
    /// ```
    /// use hexcore::{Hex, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let field = search.distance_field(MAP, [Hex::ZERO], 6, |_, _| Some(2))?;
    /// assert_eq!([3, 4].map(|q| field.cost(Hex::new(q, 0))), [Some(6), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are fewer nodes than [`Search::nodes_for`] the region.
    pub fn distance_field(
        &mut self,
        map: impl Navigable,
        goals: impl IntoIterator<Item = Hex>,
        budget: u64,
        step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Result<Field<&[SearchNode]>, MemoryError> {
        self.distance_field_above(0, map, goals, budget, step_cost)
    }

    /// [`Search::distance_field`] where no step costs less than `least_step`.
    #[doc(hidden)] // For the other crates of Hexarchy, and no part of the API.
    #[inline]
    pub fn distance_field_above(
        &mut self,
        least_step: u32,
        map: impl Navigable,
        goals: impl IntoIterator<Item = Hex>,
        budget: u64,
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Result<Field<&[SearchNode]>, MemoryError> {
        let (unit, step_cost) = (Unit::new(Hex::ZERO).with_least_step(least_step), |step: Step| {
            step_cost(step.to, step.from)
        });
        spread(
            self.begin(map.region(), &unit, u64::MAX)?,
            goals,
            budget,
            Rules { map: &map, unit, occupied: &[], step_cost },
        )
    }
}

/// The field of a plain unit. It goes breadth first for as long as it can.
#[inline]
fn spread<'a>(
    mut explored: Explored<'a>,
    sources: impl IntoIterator<Item = Hex>,
    budget: u64,
    mut rules: Rules<'_, impl Navigable, impl FnMut(Step) -> StepCost>,
) -> Result<Field<&'a [SearchNode]>, MemoryError> {
    let (mut frontier, table, epoch) = (explored.frontier(0), explored.poses.cells, explored.epoch);
    let least_step = rules.unit.least_step.into();
    let mut lists = [List::EMPTY, breadth::sources(&table, explored.nodes, epoch, sources)];
    if least_step > 0 {
        lists = breadth::spread(
            &table,
            explored.nodes,
            epoch,
            lists[1],
            budget,
            #[inline(always)]
            |attempt| rules.plain_cost(attempt),
        );
    }
    let ([settled, waiting], mut index) = (lists, lists[1].first);
    for _ in 0..waiting.len {
        let next = explored.nodes[index as usize].next;
        frontier.add_reached(explored.nodes, core::mem::replace(&mut index, next));
    }
    let mut guide = FieldGuide::<_, true> {
        step_cost: |attempt| rules.plain_cost(attempt),
        least_step,
        turning: None,
        settled,
    };
    explored.run(&mut frontier, table, budget, &mut guide)?;
    Ok(field(explored, guide.settled))
}

fn field(
    Explored { poses, epoch, nodes, .. }: Explored<'_>,
    settled: List,
) -> Field<&[SearchNode]> {
    Field { poses, epoch, nodes, first: settled.first, len: settled.len }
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
        }
        true
    }
}
