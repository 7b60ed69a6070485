//! Takes the shortcuts of a route apart, until only ways across leaves are left.
//!
//! Nearly all the time goes into waiting for tables that are not in the cache. So the shortcuts are taken apart side by side, and
//! what each stage needs is fetched for all of them before any is decided.

use std::hint::black_box;

use super::gate::PieceId;
use super::leg::{Leg, Part};
use super::tree::{Inside, Tree};

#[derive(Default)]
pub(super) struct Refiner {
    /// For each part, the place of the one that follows it.
    next: Vec<usize>,
    /// The shortcuts that are left, each with its place, and those for the next round.
    open: Vec<(usize, Leg)>,
    finer: Vec<(usize, Leg)>,
}

impl Refiner {
    /// Replaces and adds to the parts of a route, and returns them in its order.
    pub(super) fn refine<'a>(&'a mut self, tree: &Tree, parts: &'a mut Vec<Part>) -> impl Iterator<Item = Part> + Clone + use<'a> {
        self.next.clear();
        self.next.extend((1..parts.len()).chain([usize::MAX]));
        self.open.extend(parts.iter().enumerate().filter_map(|(place, part)| Some((place, part.leg()?))));
        self.open.retain(|(_, leg)| matches!(tree[leg.piece].inside, Inside::Fork(_)));
        while !self.open.is_empty() {
            self.fetch(tree);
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

    fn fetch(&self, tree: &Tree) {
        let forks = || self.open.iter().filter_map(|(_, leg)| Some((leg, tree[leg.piece].shortcuts()?)));
        for (leg, (fork, shortcuts)) in forks() {
            let gates = fork.halves.map(|half| tree[half].across.as_ref().map_or(0, |across| across.gates));
            black_box((shortcuts.in_halves[leg.from], shortcuts.in_halves[leg.to], gates));
        }
        for (leg, _) in forks() {
            for (half, [from, to]) in crossings(tree, leg) {
                tree[half].table().fetch(from, to);
            }
        }
    }

    /// A shortcut crosses one of its fork's halves, or else is made of two that meet at an earlier gate.
    fn round(&mut self, tree: &Tree, parts: &mut Vec<Part>) {
        for (place, leg) in self.open.drain(..) {
            let mut in_halves = crossings(tree, &leg).map(|(half, ends)| Leg::across(tree, half, ends));
            match in_halves.find(|crossing| crossing.cost == leg.cost) {
                Some(crossing) if matches!(tree[crossing.piece].inside, Inside::Fork(_)) => self.finer.push((place, crossing)),
                Some(crossing) => parts[place] = Part::Leg(crossing),
                None => {
                    let middle = tree[leg.piece].shortcuts().and_then(|(_, shortcuts)| shortcuts.middle(leg.from, leg.to, leg.cost));
                    let (middle, cost) = middle.expect("a shortcut has parts");
                    let second = Leg { from: middle, cost: leg.cost - cost, ..leg };
                    self.finer.extend([(place, Leg { to: middle, cost, ..leg }), (parts.len(), second)]);
                    let after = std::mem::replace(&mut self.next[place], parts.len());
                    self.next.push(after);
                    parts.push(Part::Leg(second));
                }
            }
        }
    }
}

/// The halves that have both ends of a shortcut in their rims, with their places there.
#[inline(always)]
fn crossings(tree: &Tree, leg: &Leg) -> impl Iterator<Item = (PieceId, [usize; 2])> + use<> {
    let (fork, shortcuts) = tree[leg.piece].shortcuts().expect("the leg is a shortcut");
    let (halves, from, to) = (fork.halves, shortcuts.in_halves[leg.from], shortcuts.in_halves[leg.to]);
    let sides = (0..2).filter(move |&side| from[side].max(to[side]) < u16::MAX);
    sides.map(move |side| (halves[side], [from[side].into(), to[side].into()]))
}
