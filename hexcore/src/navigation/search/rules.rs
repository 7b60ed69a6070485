//! Which steps a map allows a unit, and what they cost. Every path and field follows these rules.

use super::compact::frontier::Attempt;
use super::compact::poses::Poses;
use super::stance::Stance;
use super::{Step, StepCost, Unit};
use crate::walls::has_edge_wall;
use crate::{Direction, Hex, Navigable, Region};

pub(crate) struct Rules<'a, M, F> {
    pub(crate) map: &'a M,
    pub(crate) region: Region,
    pub(crate) unit: Unit<'a>,
    /// Solid cells that the unit may enter all the same.
    pub(crate) occupied: &'a [Hex],
    pub(crate) step_cost: F,
}

/// A map of any type.
pub(crate) type AnyMap<'a> = &'a dyn Navigable;

/// Rules for a map and a closure of any types. Few searches take links or special units, so one copy of their code serves all.
pub(crate) type AnyRules<'a> = Rules<'a, AnyMap<'a>, &'a mut dyn FnMut(Step) -> StepCost>;

impl<M: Navigable, F: FnMut(Step) -> StepCost> Rules<'_, M, F> {
    /// The same rules without their types. `map` must be their own.
    #[inline]
    pub(crate) fn erased<'s>(&'s mut self, map: &'s AnyMap<'s>) -> AnyRules<'s> {
        let Self { region, unit, occupied, .. } = *self;
        Rules { map, region, unit, occupied, step_cost: &mut self.step_cost }
    }

    /// What a step costs, for a [plain](Unit::is_plain) unit where no cell is occupied.
    #[inline(always)]
    pub(crate) fn plain_cost(
        &mut self,
        Attempt { from, to, spent, way, .. }: Attempt,
    ) -> Option<u64> {
        if self.map.is_own_cell_solid(to) {
            return None;
        }
        self.open_cost(from, to, Direction::ALL[way % 6], spent)
    }

    /// The same for a step onto a cell that is known to be open. Here `spent` leaves out what the unit starts with.
    #[inline(always)]
    pub(crate) fn open_cost(
        &mut self,
        from: Hex,
        to: Hex,
        direction: Direction,
        spent: u64,
    ) -> Option<u64> {
        if has_edge_wall(self.map, from, direction) {
            return None;
        }
        let cost =
            (self.step_cost)(Step::plain(from, to, direction, spent + u64::from(self.unit.spent)))?;
        Some(cost.max(self.unit.least_step).into())
    }

    /// The caller's own costs, in the form that the ring asks for. That sees to the map and the least step itself.
    #[inline(always)]
    pub(crate) fn prices(&mut self) -> impl FnMut(Hex, Hex, Direction, u32) -> StepCost {
        let (step_cost, before) = (&mut self.step_cost, u64::from(self.unit.spent));
        #[inline(always)]
        move |from, to, direction, spent| {
            step_cost(Step::plain(from, to, direction, before + u64::from(spent)))
        }
    }

    /// What a step costs, for any unit that the compact method can move.
    #[inline]
    pub(crate) fn cost(
        &mut self,
        poses: &Poses,
        Attempt { from, to, node, spent, way }: Attempt,
    ) -> Option<u64> {
        let (direction, is_pivot) = poses.way(node, way);
        let before = poses.stance(node);
        let after =
            if is_pivot { before.with_facing(direction) } else { before.shifted(direction.step()) };
        let step =
            Step { is_pivot, facing: before.facing(), ..Step::plain(from, to, direction, spent) };
        self.allows(step, [before, after]).then(|| self.price(step))?
    }

    /// What a step costs that the walls allow.
    #[inline(always)]
    pub(crate) fn price(&mut self, step: Step) -> Option<u64> {
        let least =
            if step.is_pivot || step.link_cost.is_some() { 0 } else { self.unit.least_step };
        Some((self.step_cost)(step)?.max(least).into())
    }

    /// Whether the unit may stand on a cell of the map.
    #[inline(always)]
    pub(crate) fn is_free(&self, cell: Hex) -> bool {
        !self.map.is_own_cell_solid(cell) || self.is_spared(cell)
    }

    /// Whether a cell of the map is one that the unit may stop on, whatever else is there.
    #[inline(always)]
    pub(crate) fn is_spared(&self, cell: Hex) -> bool {
        let mut spared = self.occupied.iter().copied().chain(self.unit.cells());
        spared.any(|other| self.region.wrap(other) == Some(cell))
    }

    /// Whether the walls let the unit take a step between two stances, the second of which may lie in a copy of the map.
    #[inline(always)]
    pub(crate) fn allows(&self, step: Step, stances: [Stance; 2]) -> bool {
        if self.unit.size() > 1 {
            return self.has_room(step, stances);
        }
        let is_fenced =
            step.link_cost.is_none() && has_edge_wall(self.map, step.from, step.direction);
        step.is_pivot || self.is_free(step.to) && !is_fenced
    }

    /// The same for a unit of several cells.
    fn has_room(&self, step: Step, [before, after]: [Stance; 2]) -> bool {
        let Self { map, unit, region, .. } = self;
        let is_free = |cell: Hex| region.wrap(cell).is_some_and(|cell| self.is_free(cell));
        let is_parted =
            |a: Hex, b: Hex| a.direction_to(b).is_some_and(|side| has_edge_wall(map, a, side));
        let can_step = |(from, to): (Hex, Hex)| is_free(to) && !is_parted(from, to);
        let can_swing =
            |(from, to): (Hex, Hex)| from.line_to(to).zip(from.line_to(to).skip(1)).all(can_step);
        let cells = unit.cells_at(after);
        let gets_there = if step.link_cost.is_some() || after.posture.is_on_corner() {
            cells.clone().all(is_free)
        } else if step.is_pivot {
            unit.cells_at(before).zip(cells.clone()).all(can_swing)
        } else {
            unit.cells_at(before).zip(cells.clone()).all(can_step)
        };
        let is_whole = || cells.clone().all(|a| cells.clone().all(|b| !is_parted(a, b)));
        gets_there && (map.edge_walls().is_none() || is_whole())
    }
}

/// The cost of a step by a closure that knows only cells. That is not asked about links, which have their own.
#[inline(always)]
pub(crate) fn by_cells(
    mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
) -> impl FnMut(Step) -> StepCost {
    #[inline(always)]
    move |step| step.link_cost.or_else(|| step_cost(step.from, step.to))
}

/// The costs that a map has of its own.
pub(crate) struct MapCosts<'a, M> {
    map: &'a M,
    pub(crate) least: u32,
    most: u32,
}

impl<'a, M: Navigable> MapCosts<'a, M> {
    /// None counts as less than `least`.
    pub(crate) fn of(map: &'a M, least: u32) -> Self {
        let range = map.costs().map_or(1..=1, |costs| costs.limits());
        let least = least.max(*range.start());
        Self { map, least, most: least.max(*range.end()) }
    }

    #[inline(always)]
    pub(crate) fn entering(&self, cell: Hex) -> u32 {
        self.within_range(self.map.costs().map_or(1, |costs| costs.cost(cell)))
    }

    #[inline(always)]
    pub(crate) fn within_range(&self, stored: u32) -> u32 {
        stored.max(self.least).min(self.most)
    }

    /// Whether some stored costs all count as they are, and fit a byte.
    #[inline(never)]
    pub(crate) fn are_bytes(&self, stored: &[u32]) -> bool {
        // Any that is out of range sets a high bit in one of the three.
        let most = self.most.min(0xFF);
        stored.iter().fold(0, |bits, &cost| {
            bits | cost | cost.wrapping_sub(self.least) | most.wrapping_sub(cost)
        }) <= 0xFF
            && self.least <= most
    }

    /// Whether every step between open cells is allowed and costs something, so that a cell has one cost from all sides.
    pub(crate) fn are_by_cell(&self) -> bool {
        self.least > 0 && self.map.edge_walls().is_none()
    }

    /// Whether that cost is always 1.
    pub(crate) fn are_ones(&self) -> bool {
        self.are_by_cell() && self.most == 1
    }
}
