//! Makes cases. A few walls are placed first, and the query is built on their geometry. Other walls are then strewn around it.

mod course;
mod dice;
mod pair;

use course::Scene;
use dice::Dice;

use super::draft::{Allowed, Draft, Query, QueryKind};
use super::map::TestMap;
use super::units::Units;
use crate::walls::Barrier;
use crate::{Direction, Edge, Hex, Layout, Offset, OffsetKind, Orientation, Region, Wrap};

/// Far more than any region needs that has room at all.
const TRIES: usize = 2000;
/// How many cells from the query walls are strewn.
const SURROUNDINGS: u32 = 7;

#[derive(Clone, Debug)]
pub(super) struct Aimer {
    pub(super) units: Units,
    pub(super) allowed: Allowed,
    kind: QueryKind,
    dice: Dice,
    /// The share of the cells around that get a wall, or something else that is allowed.
    clutter: f64,
}

impl Aimer {
    pub(super) const fn new(units: Units, allowed: Allowed, kind: QueryKind) -> Self {
        Self { units, allowed, kind, dice: Dice(0), clutter: 0.0 }
    }

    pub(super) fn seeded(&self, seed: u64) -> Self {
        Self { dice: Dice(seed), ..self.clone() }
    }

    /// A case, most often in the layout that is offered.
    pub(super) fn draft(&mut self, offered: Layout) -> Option<Draft> {
        let layout = self.allowed.only_layout.unwrap_or_else(|| self.layout(offered));
        // The bugs of a search show among many walls, and those of collision among few.
        let bare = if self.kind == QueryKind::Pair { 3 } else { 8 };
        self.clutter =
            self.dice.weighted(&[(bare, 0.0), (bare / 2, 0.04), (4, 0.14), (4, 0.25), (1, 0.4)]);
        (0..TRIES).find_map(|_| self.attempt(layout))
    }

    /// A case that has only the walls that it is aimed at, unless the attempt fails.
    pub(super) fn bare_draft(&mut self, layout: Layout) -> Option<Draft> {
        self.clutter = 0.0;
        self.attempt(layout)
    }

    fn attempt(&mut self, layout: Layout) -> Option<Draft> {
        let scene = match self.kind {
            QueryKind::Course(kind) => self.scene(kind),
            QueryKind::Pair | QueryKind::Nothing => Scene::Free,
        };
        let region = self.allowed.only_region.unwrap_or_else(|| self.region(scene));
        let (mut map, focus) = (TestMap::new(region, layout), self.focus(region)?);
        let query = match self.kind {
            QueryKind::Course(kind) => Query::Course(self.course(&mut map, focus, kind, scene)?),
            QueryKind::Pair => Query::Pair(self.pair(&mut map, focus)?),
            QueryKind::Nothing => {
                for _ in 0..self.dice.whole(1, 4) {
                    let cell = self.focus(region)?;
                    map.add(self.barrier(cell));
                    self.strew(&mut map, cell, |_| true);
                    self.strew_costs(&mut map, cell);
                }
                Query::Nothing
            }
        };
        Draft { units: self.units, map, query }.settled()
    }

    fn layout(&mut self, offered: Layout) -> Layout {
        let layout = if self.dice.chance(0.25) { self.units.usual_layout() } else { offered };
        if !self.allowed.side_lengths || self.dice.chance(0.3) {
            return layout;
        }
        let pitch =
            layout.spacing().to_array()[usize::from(layout.orientation() != Orientation::Flat)];
        let any = self.dice.between(0.02, 0.98);
        let side = self.units.snap(pitch * self.dice.pick(&[0.0, 1.0, 0.5, any, any, any]));
        layout.with_side_length(side).unwrap_or(layout)
    }

    fn region(&mut self, scene: Scene) -> Region {
        let dice = &mut self.dice;
        let wraps = [(1, Wrap::None), (2, Wrap::Columns), (1, Wrap::Rows), (2, Wrap::Both)];
        let wrap = if self.allowed.seams { dice.weighted(&wraps) } else { Wrap::None };
        let (least, most) = match scene {
            Scene::LongRun if wrap == Wrap::None => (80, 140),
            Scene::Swallow => (14, 24),
            _ => (if dice.chance(0.1) { 2 } else { 5 }, 12),
        };
        let [width, mut height] = [(); 2].map(|()| dice.whole(least, most) as u32);
        if self.kind == QueryKind::Nothing && dice.chance(0.3) {
            height = dice.pick(&[63, 64, 65, 128, 130]);
        }
        let anywhere = Hex::new(dice.whole(-30, 30), dice.whole(-30, 30));
        let first = dice.pick(&[
            Hex::ZERO,
            Hex::ZERO,
            Hex::new(width as i32 / -2, height as i32 / -2),
            anywhere,
        ]);
        let kind =
            dice.pick(&[OffsetKind::OddQ, OffsetKind::EvenQ, OffsetKind::OddR, OffsetKind::EvenR]);
        let rectangle =
            |width, height| Region::rectangle(kind, Offset::new(first.q, first.r), width, height);
        let shapes = [
            Region::hexagon(first, width / 2),
            Region::parallelogram(first, width, height),
            rectangle(width, height),
        ];
        let even = rectangle(width & !1, height & !1);
        dice.pick(&shapes).with_wrap(wrap).or_else(|_| even.with_wrap(wrap)).unwrap_or(even)
    }

    /// A cell for the action. On a map that wraps, most are at a seam.
    fn focus(&mut self, region: Region) -> Option<Hex> {
        let mut cell = region.hex_at((self.dice.fraction() * region.len() as f64) as usize)?;
        let is_for_rim = region.wrapping() != Wrap::None || self.kind == QueryKind::Nothing;
        if self.dice.chance(if is_for_rim { 0.6 } else { 0.1 }) {
            let way = self.direction();
            while region.contains(cell + way) {
                cell += way;
            }
        }
        Some(cell)
    }

    fn direction(&mut self) -> Direction {
        self.dice.pick(&Direction::ALL)
    }

    fn picks_edges(&mut self) -> bool {
        self.allowed.edge_walls && self.dice.chance(0.5)
    }

    /// A cell, or one of its edges.
    fn barrier(&mut self, cell: Hex) -> Barrier {
        if self.picks_edges() {
            Barrier::Edge(Edge::new(cell, self.direction()))
        } else {
            Barrier::Cell(cell)
        }
    }

    fn strew(&mut self, map: &mut TestMap, center: Hex, is_welcome: impl Fn(Barrier) -> bool) {
        let region = map.region;
        for cell in center.range(SURROUNDINGS) {
            // Of the copies of a cell, one is enough.
            if self.dice.chance(self.clutter) && region.nearest_copy(cell, center) == cell {
                let barrier = self.barrier(cell);
                if is_welcome(barrier) {
                    map.add(barrier);
                }
            }
        }
    }

    fn dear_cost(&mut self) -> u32 {
        if self.dice.chance(0.1) {
            self.dice.pick(&[100, 255])
        } else {
            self.dice.whole(2, 9) as u32
        }
    }

    fn strew_costs(&mut self, map: &mut TestMap, center: Hex) {
        for cell in map.region.range(center, SURROUNDINGS) {
            if self.allowed.costs && self.dice.chance(2.0 * self.clutter) {
                map.costs.insert(cell, self.dear_cost());
            }
        }
    }
}
