//! The costs between many cells. Each climbs once, and a pair then only compares the cuts that it shares.

use super::Hierarchy;
use super::ascent::Ascent;
use super::cost::{Cost, Total};
use super::gate::{Heading, PieceId};
use super::local::Local;
use super::query::{Scratch, Shared};
use super::steps::Cell;

impl Hierarchy {
    /// Calls `found` with the places in the lists and the cost, for routes from the starts to the open goals. Of several for
    /// one pair, the least counts. The hierarchy must [have tables](Hierarchy::has_tables).
    pub(crate) fn costs_between(
        &self,
        scratch: &mut Scratch,
        lists: [&[Cell]; 2],
        found: &mut dyn FnMut([usize; 2], u64),
    ) {
        let shared = &mut scratch.shared;
        // What a narrow type finds before it gives up is true as well.
        _ = self
            .compare::<i16>(shared, lists, found)
            .or_else(|| self.compare::<i32>(shared, lists, found))
            .or_else(|| self.compare::<i64>(shared, lists, found));
    }

    /// `None` if `C` is too narrow.
    fn compare<C: Cost>(
        &self,
        shared: &mut Shared,
        [starts, goals]: [&[Cell]; 2],
        found: &mut dyn FnMut([usize; 2], u64),
    ) -> Option<()> {
        let (tree, mut local) = (&self.tree, Box::new(Local::<C>::new()));
        let climb = |heading, from: (PieceId, _), local: &mut Local<C>| {
            let mut ascent = Ascent::new(heading);
            ascent.begin(&self.steps, tree, from, local);
            while ascent.climb(tree) {}
            ascent.is_exact.then_some(ascent)
        };
        let from_goal = |&goal: &Cell| {
            climb(Heading::Backward, (tree.directory.home(goal), goal.hex), &mut local)
        };
        let from_goals: Vec<Ascent<C>> = goals.iter().map(from_goal).collect::<Option<_>>()?;
        for (row, &start) in starts.iter().enumerate() {
            for origin in self.origins(start) {
                let forward = climb(Heading::Forward, (origin.leaf, origin.cell), &mut local)?;
                let can_leave = forward.least_on_rim() != C::NONE;
                if can_leave {
                    shared.overlay.begin(self, forward.exits(tree), None, u64::MAX);
                }
                for (column, (&goal, backward)) in goals.iter().zip(&from_goals).enumerate() {
                    let in_leaf = if tree.directory.home(goal) == origin.leaf {
                        local.cost(goal.hex)
                    } else {
                        C::NONE
                    };
                    let mut cost: Total = (0..)
                        .map_while(|below| forward.meet(backward, below))
                        .fold(in_leaf, C::min)
                        .to();
                    if can_leave && self.may_lead(start, goal) {
                        shared.ends.clear();
                        shared.ends.extend(backward.exits(tree));
                        let beyond = shared
                            .overlay
                            .reach(self, (backward.piece(), &shared.ends), cost)
                            .ok()?;
                        cost = beyond.map_or(cost, |(less, _)| less);
                    }
                    if cost != Total::NONE {
                        found([row, column], (origin.spent + cost) as u64);
                    }
                }
            }
        }
        Some(())
    }
}
