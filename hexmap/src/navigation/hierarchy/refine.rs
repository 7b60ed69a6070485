//! Takes the shortcuts of a route apart, until only ways across leaves are left.
//!
//! Nearly all the time goes into waiting for tables that are not in the cache. So the shortcuts are taken apart side by side, and
//! what each stage needs is fetched for all of them before any is decided.

use std::array::from_fn;

use super::cost::Total;
use super::fork::{Fork, Shortcuts};
use super::gate::PieceId;
use super::leg::{Leg, Part};
use super::tree::{Inside, Tree};

/// The ends of a shortcut in the rim of a half, which may lack them, and the cost between them there.
#[derive(Clone, Copy)]
struct Crossing {
    half: PieceId,
    ends: [u16; 2],
    cost: Total,
}

#[derive(Default)]
pub(super) struct Refiner {
    /// For each part, the place of the one that follows it.
    next: Vec<usize>,
    /// The shortcuts that are left, each with its place, and those for the next round.
    open: Vec<(usize, Leg)>,
    finer: Vec<(usize, Leg)>,
    in_halves: Vec<[Crossing; 2]>,
}

impl Refiner {
    /// Replaces and adds to the parts of a route, and returns them in its order.
    pub(super) fn refine<'a>(
        &'a mut self,
        tree: &Tree,
        parts: &'a mut Vec<Part>,
    ) -> impl Iterator<Item = Part> + Clone + use<'a> {
        self.next.clear();
        self.next.extend((1..parts.len()).chain([usize::MAX]));
        self.open.extend(
            parts.iter().enumerate().filter_map(|(place, part)| Some((place, part.leg()?))),
        );
        self.open.retain(|(_, leg)| matches!(tree[leg.piece].inside, Inside::Fork(_)));
        while !self.open.is_empty() {
            self.look_up(tree);
            self.round(tree, parts);
            std::mem::swap(&mut self.open, &mut self.finer);
        }
        let (mut place, next, parts) = (0, &self.next, &*parts);
        std::iter::from_fn(move || {
            let part = *parts.get(place)?;
            place = next[place];
            Some(part)
        })
    }

    /// Looks up what each shortcut would cost within each half of its fork. No branch here waits for a table.
    fn look_up(&mut self, tree: &Tree) {
        self.in_halves.clear();
        self.in_halves.extend(self.open.iter().map(|(_, leg)| {
            let (fork, shortcuts) = shortcuts(tree, leg);
            let (from, to) = (shortcuts.in_halves[leg.from], shortcuts.in_halves[leg.to]);
            from_fn(|side| Crossing {
                half: fork.halves[side],
                ends: [from[side], to[side]],
                cost: 0,
            })
        }));
        for Crossing { half, ends, cost } in self.in_halves.as_flattened_mut() {
            *cost = tree[*half].table().get_or_none(ends[0].into(), ends[1].into());
        }
    }

    /// A shortcut crosses one of its fork's halves, or else is made of two that meet at an earlier gate.
    fn round(&mut self, tree: &Tree, parts: &mut Vec<Part>) {
        for ((place, leg), in_halves) in self.open.drain(..).zip(&self.in_halves) {
            let Crossing { half, ends, cost } =
                in_halves[usize::from(in_halves[0].cost != leg.cost)];
            if cost == leg.cost {
                let crossing = Leg::across(tree, half, ends.map(usize::from), cost);
                match tree[half].inside {
                    Inside::Fork(_) => self.finer.push((place, crossing)),
                    Inside::Leaf(_) => parts[place] = Part::Leg(crossing),
                }
                continue;
            }
            let (middle, cost) = shortcuts(tree, &leg)
                .1
                .middle(leg.from, leg.to, leg.cost)
                .expect("a shortcut has parts");
            let second = Leg { from: middle, cost: leg.cost - cost, ..leg };
            self.finer.push((place, Leg { to: middle, cost, ..leg }));
            self.finer.push((parts.len(), second));
            let after = std::mem::replace(&mut self.next[place], parts.len());
            self.next.push(after);
            parts.push(Part::Leg(second));
        }
    }
}

#[inline(always)]
fn shortcuts<'a>(tree: &'a Tree, leg: &Leg) -> (&'a Fork, &'a Shortcuts) {
    tree[leg.piece].shortcuts().expect("the leg is a shortcut")
}
