//! Turns the parts of a route into steps.
//!
//! Nearly all the time goes into waiting for tables that are not in the cache. So the parts are refined side by side, a level
//! at a time, and the processor can wait for many at once.

use std::collections::BTreeMap;

use hexcore::{Direction, Hex, Wrap};

use super::Hierarchy;
use super::local::Local;
use super::cost::{Cost, Total};
use super::gate::Heading;
use super::leg::{Leg, Part};
use super::patch::Shape;
use super::steps::Steps;

/// A route as it is put together, from its start on.
#[derive(Default)]
pub(super) struct Trail {
    /// What comes after `ways`.
    pub(super) parts: Vec<Part>,
    pub(super) ways: Vec<Direction>,
    /// Each cell of the finished route, with the cost of getting there.
    pub(super) stops: Vec<(Hex, u64)>,
    in_halves: Vec<Option<Leg>>,
    finer: Vec<Part>,
    /// For leaves that have no signposts.
    short: Option<Box<Local<i16>>>,
    long: Option<Box<Local<i64>>>,
}

impl Trail {
    /// Turns the parts, which start at a cell, into ways.
    pub(super) fn unfold(&mut self, map: &Hierarchy, mut here: Hex) {
        while self.refine(map) {}
        for leg in self.parts.iter().filter_map(Part::leg) {
            map.tree[leg.piece].leaf().signposts.iter().for_each(|signposts| signposts.fetch(leg.to));
        }
        for part in self.parts.drain(..) {
            here = match part {
                Part::Seam(way) => {
                    self.ways.push(way);
                    map.steps.region.neighbor(here, way).expect("the step was found on the map")
                }
                Part::Leg(Leg { piece, to, cost, .. }) => {
                    let (leaf, ways) = (map.tree[piece].leaf(), &mut self.ways);
                    let gate = || map.tree.directory.cell(map.tree[piece].rim[to]);
                    match &leaf.signposts {
                        Some(posts) => leaf.cells.hex(posts.follow(leaf.cells.place(here), to, ways)),
                        // The costs on the way are no more than its own, so it does not matter whether others are too dear.
                        None if cost < i16::NONE.into() => search(&mut self.short, map, &leaf.cells, [here, gate()], cost, ways),
                        None => search(&mut self.long, map, &leaf.cells, [here, gate()], cost, ways),
                    }
                }
            };
        }
    }

    /// A shortcut crosses one of its fork's halves, or else is made of two that meet at an earlier gate. This puts those in the
    /// place of each, and returns whether there was any.
    fn refine(&mut self, map: &Hierarchy) -> bool {
        self.in_halves.clear();
        self.in_halves.extend(self.parts.iter().map(|part| in_half(map, part.leg()?)));
        let mut was_any = false;
        for (part, &in_half) in self.parts.drain(..).zip(&self.in_halves) {
            let shortcut = part.leg().and_then(|leg| Some((leg, map.tree[leg.piece].shortcuts()?.1)));
            was_any |= shortcut.is_some();
            match (shortcut, in_half) {
                (None, _) => self.finer.push(part),
                (_, Some(leg)) => self.finer.push(Part::Leg(leg)),
                (Some((leg, shortcuts)), None) => {
                    let (middle, cost) = shortcuts.middle(leg.from, leg.to, leg.cost).expect("a shortcut has parts");
                    let legs = [Leg { to: middle, cost, ..leg }, Leg { from: middle, cost: leg.cost - cost, ..leg }];
                    self.finer.extend(legs.map(Part::Leg));
                }
            }
        }
        std::mem::swap(&mut self.parts, &mut self.finer);
        was_any
    }

    /// Turns the ways into stops.
    pub(super) fn finish(&mut self, steps: &Steps, start: Hex) {
        let (mut cell, mut spent) = (start, 0);
        let (are_ones, wraps) = (steps.are_ones(), steps.region.wrapping() != Wrap::None);
        self.stops.clear();
        self.stops.push((start, 0));
        self.stops.extend(self.ways.drain(..).map(|way| {
            cell = if wraps { steps.region.neighbor(cell, way).unwrap_or(cell) } else { cell + way };
            spent += if are_ones { 1 } else { steps.onto(cell, way) as u64 };
            (cell, spent)
        }));
        if steps.least() == 0 {
            self.straighten();
        }
    }

    /// Cuts out the circles that free steps allow.
    fn straighten(&mut self) {
        let last_visits: BTreeMap<Hex, usize> = self.stops.iter().enumerate().map(|(at, stop)| (stop.0, at)).collect();
        let (mut len, mut next) = (0, 0);
        while let Some(&stop) = self.stops.get(next) {
            (self.stops[len], len, next) = (stop, len + 1, last_visits[&stop.0] + 1);
        }
        self.stops.truncate(len);
    }
}

/// The crossing of a half that a shortcut stands for, if it is one.
#[inline]
fn in_half(map: &Hierarchy, leg: Leg) -> Option<Leg> {
    let (fork, shortcuts) = map.tree[leg.piece].shortcuts()?;
    let [from, to] = [leg.from, leg.to].map(|place| shortcuts.in_halves[place]);
    let sides = (0..2).filter(|&side| from[side].max(to[side]) < u16::MAX);
    let mut legs = sides.map(|side| Leg::across(&map.tree, fork.halves[side], [from[side].into(), to[side].into()]));
    legs.find(|crossing| crossing.cost == leg.cost)
}

/// Adds the directions between two of a leaf's cells, and returns the second.
fn search<C: Cost>(local: &mut Option<Box<Local<C>>>, map: &Hierarchy, cells: &Shape, [from, to]: [Hex; 2], cost: Total, ways: &mut Vec<Direction>) -> Hex {
    let local = local.get_or_insert_with(|| Box::new(Local::new()));
    local.search(&map.steps, cells, (from, Heading::Forward), Some((to, cost.to())));
    local.trace(to, ways);
    to
}
