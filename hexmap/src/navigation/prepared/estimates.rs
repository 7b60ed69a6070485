//! Lower bounds on the cost between any two cells.
//!
//! Each cell has a value for each *beacon*, a far cell: at first, the cost from there. Over any step, a value rises by no
//! more than the step costs. So its rise between two cells is a lower bound, and A\* with that is exact.
//!
//! A new wall or a higher cost leaves that rule true, and needs no work. After a cheaper step, values are lowered from
//! there on, as far as they break it.

use std::cmp::Reverse;
use std::ops::Sub;

use hexcore::navigation::{Step, StepCost, Unit};
use hexcore::{Direction, Hex};

use super::beacons;
use super::islands::Islands;
use super::steps::{Cell, Floor, Steps};
use crate::navigation::{Field, Navigator};

pub(super) const CHECKED: &str = "the map's size was checked";
/// A cell's values come in blocks of this many bytes, which a processor compares at once.
const BLOCK: usize = 16;
const MOST_BLOCKS: usize = 16;

/// Which way the costs of a beacon run.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sense {
    From,
    To,
    /// A step counts the lesser of its two ways, so one value serves as both.
    Both,
}

impl Sense {
    /// What a step away from the beacon adds.
    #[inline(always)]
    fn cost(self, steps: &Steps, nearer: Hex, farther: Hex) -> StepCost {
        match self {
            Self::From => steps.between(nearer, farther),
            // A wall has steps out of it, for a unit that starts there, but no way leads through it.
            _ if steps.floors[steps.index(farther)] != Floor::Open => None,
            Self::To => steps.between(farther, nearer),
            Self::Both => match (steps.between(nearer, farther), steps.between(farther, nearer)) {
                (Some(there), Some(back)) => Some(there.min(back)),
                (there, back) => there.or(back),
            },
        }
    }

    fn field(
        self,
        navigator: &mut Navigator,
        steps: &Steps,
        sources: impl IntoIterator<Item = Hex>,
    ) -> Field {
        let cost = |farther, nearer| self.cost(steps, nearer, farther);
        navigator
            .distance_field_above(steps.least(), &steps.region, sources, u64::MAX, cost)
            .expect(CHECKED)
    }
}

/// It is signed, since every processor can take the greater of those. Costs past the greatest count as that.
pub(super) trait Value:
    Copy + Ord + Default + Sub<Output = Self> + Into<i64> + TryFrom<u64>
{
    const MAX: Self;

    fn of(cost: u64) -> Self {
        Self::try_from(cost).unwrap_or(Self::MAX)
    }

    fn cost(self) -> u64 {
        self.into() as u64
    }
}

impl Value for i16 {
    const MAX: Self = Self::MAX;
}

impl Value for i32 {
    const MAX: Self = Self::MAX;
}

#[derive(Clone)]
pub(super) struct Values<T, const N: usize> {
    /// A block for each cell, for each group of beacons that serves about one heading.
    groups: Vec<Vec<[T; N]>>,
    senses: Vec<Sense>,
}

impl<T: Value, const N: usize> Values<T, N> {
    fn new(navigator: &mut Navigator, steps: &Steps, beacons: &[Vec<Hex>]) -> Self {
        let (all, uneven) = count_steps(steps);
        let senses = if uneven * 16 <= all { [Sense::Both; 2] } else { [Sense::From, Sense::To] };
        let mut values = Self {
            groups: (0..beacons.len() / N).map(|_| vec![[T::MAX; N]; steps.region.len()]).collect(),
            senses: senses.into_iter().cycle().take(beacons.len()).collect(),
        };
        for column in 0..beacons.len() {
            // Every other one lies on the far side. Those that serve both ways need to cover only half a turn.
            let near = if values.senses[column] == Sense::Both { column / 2 } else { column };
            let sources = &beacons[(near + column % 2 * beacons.len() / 2) % beacons.len()];
            let sense = if uneven == 0 { Sense::From } else { values.senses[column] };
            let field = sense.field(navigator, steps, sources.iter().copied());
            steps.cells().filter(|cell| steps.floors[cell.index] == Floor::Open).for_each(|cell| {
                *values.value(cell, column) = field.cost(cell.hex).map_or(T::MAX, T::of);
            });
        }
        values
    }

    #[inline]
    fn value(&mut self, cell: Cell, column: usize) -> &mut T {
        &mut self.groups[column / N][cell.index][column % N]
    }

    #[inline]
    fn aim(&self, group: usize, goal: Cell) -> Aim<'_, T, N> {
        // A beacon that does not serve one way has a value there from which no difference is positive.
        let (blocks, senses) = (&self.groups[group][..], &self.senses[group * N..]);
        let unless = |idle: Sense, value: T| {
            std::array::from_fn(
                |at| if senses[at] == idle { value } else { blocks[goal.index][at] },
            )
        };
        Aim { blocks, ahead: unless(Sense::To, T::default()), behind: unless(Sense::From, T::MAX) }
    }

    /// The estimate from the cell with an index, by the beacons that are best at the start.
    pub(super) fn toward(&self, start: Cell, goal: Cell) -> impl Fn(usize) -> u64 {
        let mut aims: Vec<_> = (0..self.groups.len()).map(|group| self.aim(group, goal)).collect();
        aims.sort_by_key(|aim| Reverse(aim.bounds(start.index).into_iter().max()));
        // Each group costs a load from far memory for each cell. Of those that serve one way, few have the right heading.
        let useful =
            if self.senses.contains(&Sense::Both) { aims.len() } else { aims.len().div_ceil(3) };
        aims.truncate(useful.min(3));
        move |index| {
            let mut best = [T::default(); N];
            for aim in &aims {
                let bounds = aim.bounds(index);
                best = std::array::from_fn(|at| best[at].max(bounds[at]));
            }
            best.into_iter().fold(T::default(), T::max).cost()
        }
    }

    /// Restores the rule after the steps between two cells have become cheaper. Returns how many values that lowered.
    fn repair(&mut self, navigator: &mut Navigator, steps: &Steps, [a, b]: [Hex; 2]) -> usize {
        let mut lowered = 0;
        for column in 0..self.senses.len() {
            for (nearer, farther) in [(a, b), (b, a)] {
                let value = |hex| Some(self.groups[column / N][steps.cell(hex)?.index][column % N]);
                // What a step costs, if it lowers the value of the cell that it enters.
                let lowering = |from: Hex, to: Hex, spent: u64| {
                    let cost = self.senses[column].cost(steps, from, to)?;
                    (T::of(spent + u64::from(cost)) < value(to)?).then_some(cost)
                };
                let is_open = steps.floors[steps.index(nearer)] == Floor::Open;
                let Some(spent) = value(nearer).filter(|_| is_open).map(T::cost) else { continue };
                let Some(cost) = lowering(nearer, farther, spent) else { continue };
                let (first, unit) =
                    (spent + u64::from(cost), Unit::new(farther).with_least_step(steps.least()));
                let step_cost = |step: Step| lowering(step.from, step.to, first + step.spent);
                let field =
                    navigator.reach(&steps.region, unit, T::MAX.cost(), step_cost).expect(CHECKED);
                for (cell, cost) in
                    field.iter().filter_map(|(hex, cost)| Some((steps.cell(hex)?, cost)))
                {
                    *self.value(cell, column) = T::of(first + cost);
                }
                lowered += field.len();
            }
        }
        lowered
    }
}

/// A group of beacons, and their values at a goal.
struct Aim<'a, T, const N: usize> {
    blocks: &'a [[T; N]],
    ahead: [T; N],
    behind: [T; N],
}

impl<T: Value, const N: usize> Aim<'_, T, N> {
    #[inline(always)]
    fn bounds(&self, index: usize) -> [T; N] {
        let own = self.blocks[index];
        std::array::from_fn(|at| (self.ahead[at] - own[at]).max(own[at] - self.behind[at]))
    }
}

/// How many steps there are, and how many of them cost other than the way back.
fn count_steps(steps: &Steps) -> (u64, u64) {
    let (mut all, mut uneven) = (0u64, 0);
    for cell in steps.cells() {
        for way in Direction::ALL {
            if let Some((cost, next)) = steps.cost(cell, way).zip(steps.neighbor(cell, way)) {
                all += 1;
                uneven += u64::from(steps.cost(next, -way) != Some(cost));
            }
        }
    }
    (all, uneven)
}

#[derive(Clone)]
pub(super) enum Estimates {
    Short(Values<i16, { BLOCK / 2 }>),
    /// With half as many beacons, where costs across the map do not fit the others.
    Long(Values<i32, { BLOCK / 4 }>),
}

impl Estimates {
    pub(super) fn new(
        navigator: &mut Navigator,
        steps: &Steps,
        islands: &Islands,
        bytes_per_cell: usize,
    ) -> Self {
        let blocks = MOST_BLOCKS.min(bytes_per_cell / BLOCK);
        if blocks == 0 {
            return Self::Short(Values::new(navigator, steps, &[]));
        }
        let centers = beacons::centers(steps, islands);
        let field = Sense::From.field(navigator, steps, centers.values().copied());
        // A few cells that are very dear to reach do not count.
        let radius =
            field.iter().nth(field.len() - field.len().div_ceil(8)).map_or(0, |(_, cost)| cost);
        let is_short = 2 * radius <= i16::MAX.cost();
        let count = blocks * BLOCK / if is_short { size_of::<i16>() } else { size_of::<i32>() };
        let beacons = beacons::choose(steps, islands, &centers, &field, count);
        // Its nodes serve the next field.
        drop(field);
        if is_short {
            Self::Short(Values::new(navigator, steps, &beacons))
        } else {
            Self::Long(Values::new(navigator, steps, &beacons))
        }
    }

    /// Restores the rule after the steps between these pairs have become cheaper. Returns `false`, with the work half done,
    /// once it has cost about as much as to start again.
    pub(super) fn repair(
        &mut self,
        navigator: &mut Navigator,
        steps: &Steps,
        pairs: &[[Hex; 2]],
    ) -> bool {
        let mut lowered = 0;
        pairs.iter().all(|&pair| {
            let (more, columns) = match self {
                Self::Short(values) => (values.repair(navigator, steps, pair), values.senses.len()),
                Self::Long(values) => (values.repair(navigator, steps, pair), values.senses.len()),
            };
            lowered += more as u64;
            lowered <= columns as u64 * steps.region.len() as u64
        })
    }
}
