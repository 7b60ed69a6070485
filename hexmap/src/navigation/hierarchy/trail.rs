//! Turns the legs of a route into steps.

use std::collections::BTreeMap;

use hexcore::{Direction, Hex};

use super::Hierarchy;
use super::ascent::{Leg, Local};
use super::cost::{Cost, Total};
use super::gate::{Heading, PieceId};
use super::overlay::Hop;
use super::patch::Shape;
use super::steps::Steps;
use super::tree::Inside;

/// A route as it is put together, from its start on.
#[derive(Default)]
pub(super) struct Trail {
    /// Each cell, with the cost of getting there.
    pub(super) stops: Vec<(Hex, u64)>,
    /// Steps that have not been taken yet.
    pub(super) ways: Vec<Direction>,
    /// For leaves that have no signposts.
    short: Option<Box<Local<i16>>>,
    long: Option<Box<Local<i64>>>,
}

impl Trail {
    pub(super) fn begin(&mut self, start: Hex) {
        self.stops.clear();
        self.stops.push((start, 0));
    }

    fn last(&self) -> (Hex, u64) {
        self.stops[self.stops.len() - 1]
    }

    /// Takes the steps in `ways`, none of which crosses a seam.
    pub(super) fn walk(&mut self, steps: &Steps) {
        let ((mut cell, mut spent), are_ones) = (self.last(), steps.are_ones());
        self.stops.extend(self.ways.drain(..).map(|way| {
            cell += way;
            spent += if are_ones { 1 } else { steps.onto(cell, way) as u64 };
            (cell, spent)
        }));
    }

    pub(super) fn cross_seam(&mut self, steps: &Steps, way: Direction) {
        let (from, spent) = self.last();
        let to = steps.region.neighbor(from, way).expect("the step was found on the map");
        self.stops.push((to, spent + steps.onto(to, way) as u64));
    }

    pub(super) fn hop(&mut self, map: &Hierarchy, hop: Hop) {
        match hop {
            Hop::Across(block, [from, to]) => {
                self.cross(map, block, [from, to], map.tree[block].table().get(from, to))
            }
            Hop::Seam(way) => self.cross_seam(&map.steps, way),
        }
    }

    /// Goes between two places in the rim of a piece.
    fn cross(&mut self, map: &Hierarchy, piece: PieceId, [from, to]: [usize; 2], cost: Total) {
        match &map.tree[piece].inside {
            Inside::Fork(fork) => self
                .follow(map, Leg { piece, from: fork.cut_len + from, to: fork.cut_len + to, cost }),
            Inside::Leaf(leaf) => {
                let (here, _) = self.last();
                if let Some(signposts) = &leaf.signposts {
                    signposts.follow(leaf.cells.place(here), to, &mut self.ways);
                } else {
                    let gate = map.tree.directory.cell(map.tree[piece].rim[to]);
                    // The costs along the way are less than its own, so it does not matter whether others are too dear.
                    if cost < i16::NONE.into() {
                        search(&mut self.short, map, &leaf.cells, [here, gate], &mut self.ways);
                    } else {
                        search(&mut self.long, map, &leaf.cells, [here, gate], &mut self.ways);
                    }
                }
                self.walk(&map.steps);
            }
        }
    }

    /// A shortcut crosses one of the fork's halves, or else is made of two shortcuts that meet at an earlier gate.
    pub(super) fn follow(&mut self, map: &Hierarchy, leg: Leg) {
        let (fork, shortcuts) = map.tree[leg.piece].shortcuts().expect("a leg is a shortcut");
        for (side, &half) in fork.halves.iter().enumerate() {
            let [from, to] = [leg.from, leg.to].map(|place| shortcuts.in_halves[place][side]);
            if from.max(to) < u16::MAX
                && map.tree[half].table().get(from.into(), to.into()) == leg.cost
            {
                return self.cross(map, half, [from.into(), to.into()], leg.cost);
            }
        }
        let (middle, cost) =
            shortcuts.middle(leg.from, leg.to, leg.cost).expect("a shortcut has parts");
        self.follow(map, Leg { to: middle, cost, ..leg });
        self.follow(map, Leg { from: middle, cost: leg.cost - cost, ..leg });
    }

    /// Cuts out the circles that free steps allow.
    pub(super) fn straighten(&mut self) {
        let last_visits: BTreeMap<Hex, usize> =
            self.stops.iter().enumerate().map(|(at, stop)| (stop.0, at)).collect();
        let (mut len, mut next) = (0, 0);
        while let Some(&stop) = self.stops.get(next) {
            (self.stops[len], len, next) = (stop, len + 1, last_visits[&stop.0] + 1);
        }
        self.stops.truncate(len);
    }
}

/// Adds the directions between two of a leaf's cells.
fn search<C: Cost>(
    local: &mut Option<Box<Local<C>>>,
    map: &Hierarchy,
    cells: &Shape,
    [from, to]: [Hex; 2],
    ways: &mut Vec<Direction>,
) {
    let local = local.get_or_insert_with(|| Box::new(Local::new()));
    local.search(&map.steps, cells, to, Heading::Backward);
    local.trace(from, ways);
}
