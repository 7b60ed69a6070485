//! Turns the parts of a route into steps.

use std::collections::BTreeMap;

use hexcore::{Direction, Hex, Wrap};

use super::Hierarchy;
use super::cost::{Cost, Total};
use super::gate::Heading;
use super::leg::{Hop, Leg, Part};
use super::local::Local;
use super::patch::Shape;
use super::refine::Refiner;
use super::steps::Steps;

/// A route as it is put together, from its start on.
#[derive(Default)]
pub(super) struct Trail {
    /// What comes after `ways`.
    pub(super) parts: Vec<Part>,
    pub(super) ways: Vec<Direction>,
    /// The links among those: how many ways come before each, where it leads, and what it costs.
    links: Vec<(usize, Hex, u32)>,
    /// Each cell of the finished route, with the cost of getting there.
    pub(super) stops: Vec<(Hex, u64)>,
    refiner: Refiner,
    /// For leaves that have no signposts.
    short: Option<Box<Local<i16>>>,
    long: Option<Box<Local<i64>>>,
}

impl Trail {
    /// Adds the first step.
    pub(super) fn begin_with(&mut self, hop: Hop) {
        match hop {
            Hop::Seam(way) => self.ways.push(way),
            Hop::Link(to, cost) => self.links.push((0, to, cost)),
        }
    }

    /// Turns the parts, which start at a cell, into ways.
    pub(super) fn unfold(&mut self, map: &Hierarchy, mut here: Hex) {
        let parts = self.refiner.refine(&map.tree, &mut self.parts);
        for leg in parts.clone().filter_map(|part| part.leg()) {
            map.tree[leg.piece]
                .leaf()
                .signposts
                .iter()
                .for_each(|signposts| signposts.fetch(leg.to));
        }
        for part in parts {
            here = match part {
                Part::Hop(Hop::Seam(way)) => {
                    self.ways.push(way);
                    map.steps.region.neighbor(here, way).expect("the step was found on the map")
                }
                Part::Hop(Hop::Link(to, cost)) => {
                    self.links.push((self.ways.len(), to, cost));
                    to
                }
                Part::Leg(Leg { piece, to, cost, .. }) => {
                    let (leaf, ways) = (map.tree[piece].leaf(), &mut self.ways);
                    let gate = || map.tree.directory.cell(map.tree[piece].rim[to]);
                    match &leaf.signposts {
                        Some(posts) => {
                            leaf.cells.hex(posts.follow(leaf.cells.place(here), to, ways))
                        }
                        // The costs on the way are no more than its own, so it does not matter whether others are too dear.
                        None if cost < i16::NONE.into() => {
                            search(&mut self.short, map, &leaf.cells, [here, gate()], cost, ways)
                        }
                        None => {
                            search(&mut self.long, map, &leaf.cells, [here, gate()], cost, ways)
                        }
                    }
                }
            };
        }
        self.parts.clear();
    }

    /// Turns the ways into stops.
    pub(super) fn finish(&mut self, steps: &Steps, start: Hex) {
        let (mut first, mut done, has_links) = ((start, 0), 0, !self.links.is_empty());
        self.stops.clear();
        for (before, to, cost) in self.links.drain(..) {
            let spent = walk(steps, first, &self.ways[done..before], &mut self.stops);
            (first, done) = ((to, spent + u64::from(cost)), before);
        }
        walk(steps, first, &self.ways[done..], &mut self.stops);
        self.ways.clear();
        if steps.least() == 0 || has_links {
            self.straighten();
        }
    }

    /// Cuts out the circles that free steps and links allow.
    fn straighten(&mut self) {
        let last_visits: BTreeMap<Hex, usize> =
            self.stops.iter().enumerate().map(|(at, stop)| (stop.0, at)).collect();
        let (mut len, mut next) = (0, 0);
        while let Some(&stop) = self.stops.get(next) {
            (self.stops[len], len, next) = (stop, len + 1, last_visits[&stop.0] + 1);
        }
        self.stops.truncate(len);
    }
}

/// Adds a stop and those that some ways lead to from there, and returns what is then spent.
#[inline]
fn walk(
    steps: &Steps,
    (mut cell, mut spent): (Hex, u64),
    ways: &[Direction],
    stops: &mut Vec<(Hex, u64)>,
) -> u64 {
    let (are_ones, wraps) = (steps.are_ones(), steps.region.wrapping() != Wrap::None);
    stops.push((cell, spent));
    stops.extend(ways.iter().map(|&way| {
        cell = if wraps { steps.region.neighbor(cell, way).unwrap_or(cell) } else { cell + way };
        spent += if are_ones { 1 } else { steps.onto(cell, way) as u64 };
        (cell, spent)
    }));
    spent
}

/// Adds the directions between two of a leaf's cells, and returns the second.
fn search<C: Cost>(
    local: &mut Option<Box<Local<C>>>,
    map: &Hierarchy,
    cells: &Shape,
    [from, to]: [Hex; 2],
    cost: Total,
    ways: &mut Vec<Direction>,
) -> Hex {
    let local = local.get_or_insert_with(|| Box::new(Local::new()));
    local.search(&map.steps, cells, (from, Heading::Forward), Some((to, cost.to())));
    local.trace(to, ways);
    to
}
