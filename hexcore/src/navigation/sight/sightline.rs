//! The line from one center to another: the cells that it crosses, and what blocks it.

use super::Height;
use super::sector::{Eye, Slope};
use crate::grid::Sextant;
use crate::walls::{Barrier, has_edge_wall};
use crate::{Edge, Hex, Region, Walls};

/// The line from a viewer to a target; see [`View::line_to`](super::View::line_to).
#[derive(Clone, Copy, Debug)]
pub struct Sightline {
    pub(super) segment: Segment,
    pub(super) blocker: Option<Barrier>,
}

impl Sightline {
    /// What hides the target: the first cell or edge wall by which the line is blocked. `None` if it is clear.
    ///
    /// Where both sides of the line have to be blocked, it is the one that closes the second. It may be a cell off the map.
    ///
    /// ```
    /// use hexcore::navigation::View;
    /// use hexcore::walls::Barrier;
    /// use hexcore::{Hex, Region, WallFn};
    ///
    /// let map = WallFn::new(Region::hexagon(Hex::ZERO, 9), |cell| cell == Hex::new(2, 0));
    /// let line = View::new(Hex::ZERO, 9).line_to(&map, Hex::new(4, 0)).unwrap();
    /// assert_eq!(line.blocker(), Some(Barrier::Cell(Hex::new(2, 0))));
    /// ```
    #[must_use]
    pub const fn blocker(&self) -> Option<Barrier> {
        self.blocker
    }

    /// The cells of the map between its ends that it crosses or touches, from the viewer on. They go on past a blocker.
    ///
    /// ```
    /// use hexcore::navigation::View;
    /// use hexcore::{Hex, Region};
    ///
    /// let line = View::new(Hex::ZERO, 9).line_to(&Region::hexagon(Hex::ZERO, 9), Hex::new(3, 0)).unwrap();
    /// assert!(line.cells().eq([Hex::new(1, 0), Hex::new(2, 0)]));
    /// ```
    pub fn cells(&self) -> impl Iterator<Item = Hex> + Clone + use<> {
        let segment = self.segment;
        let in_ring = move |ring| {
            let ([a, c], [b, d]) =
                (segment.ring(ring, Side::Higher), segment.ring(ring, Side::Lower));
            let all = [a, b, c, d];
            (0..4).filter(move |&at| !all[..at].contains(&all[at])).map(move |at| all[at])
        };
        (1..segment.sextant.steps)
            .flat_map(in_ring)
            .filter_map(move |copy| segment.region.wrap(copy))
    }

    /// Those that it crosses when it is moved a hair to one side, and to the other. They differ only where it runs along an edge
    /// or through a corner. So a game can take the better cover, or the worse.
    pub fn cells_on_either_side(&self) -> [impl Iterator<Item = Hex> + Clone + use<>; 2] {
        let segment = self.segment;
        [Side::Higher, Side::Lower].map(|side| {
            let between =
                segment.crossed(side).filter(move |&(ring, _)| ring < segment.sextant.steps);
            between.filter_map(move |(_, copy)| segment.region.wrap(copy))
        })
    }
}

/// Where a line is moved by a hair: toward the next direction, or toward the one before.
#[derive(Clone, Copy)]
enum Side {
    Higher = 1,
    Lower = -1,
}

/// What cells off the map do. Under either rule they block only both sides together, so that one can look along a ragged rim.
#[derive(Clone, Copy, PartialEq)]
enum Rim {
    Blocks,
    IsClear,
}

/// From a cell of a map to a copy of another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Segment {
    region: Region,
    from: Hex,
    sextant: Sextant,
}

/// What blocks a line, and in which ring.
type Block = (i64, Barrier);

impl Segment {
    #[inline]
    pub(super) fn new(region: Region, from: Hex, to: Hex) -> Self {
        Self { region, from, sextant: Sextant::between(from, to) }
    }

    /// Whether it meets a corner, so that its two sides differ. Corners lie a third of the way along diagonal steps.
    pub(super) fn meets_corner(&self) -> bool {
        let (mut first, mut second) = (self.sextant.steps - self.sextant.turns, self.sextant.turns);
        while first % 3 == 0 && second % 3 == 0 && first + second > 0 {
            (first, second) = (first / 3, second / 3);
        }
        (first - second) % 3 == 0
    }

    /// The cells by which it enters a ring and leaves it, which may be the same.
    #[inline]
    fn ring(&self, ring: i64, side: Side) -> [Hex; 2] {
        let (Sextant { direction, steps, turns }, mirror) = (self.sextant, side as i64);
        let passage = Slope { y: (2 * turns - steps) * mirror, x: 3 * steps }.passage(ring);
        [passage.entry, passage.exit].map(|y| {
            self.from
                + direction * ring as i32
                + direction.rotated(2) * ((y * mirror + ring) >> 1) as i32
        })
    }

    /// Each cell after the first, with its ring.
    fn crossed(self, side: Side) -> impl Iterator<Item = (i64, Hex)> + Clone {
        (1..self.sextant.steps + 1).flat_map(move |ring| {
            let [entry, exit] = self.ring(ring, side);
            core::iter::once((ring, entry)).chain((exit != entry).then_some((ring, exit)))
        })
    }

    /// What blocks it by the rule of a view, on its way to `target`, which is one of the map's own cells.
    pub(super) fn blocker(
        &self,
        walls: &(impl Walls + ?Sized),
        eye: &Eye<impl Fn(Hex) -> Height>,
        target: Hex,
    ) -> Option<Barrier> {
        let level = |cell, height: i32| i64::from((eye.heights)(cell).ground) + i64::from(height);
        let (start, end) = (level(self.from, eye.height), level(target, eye.target_height()));
        let blocks = |ring: i64, cell: Hex| {
            let Height { ground, top } = (eye.heights)(cell);
            walls.is_own_cell_solid(cell)
                || (i64::from(top.max(ground)) - start) * self.sextant.steps > (end - start) * ring
        };
        let first = |side, rim| self.first_block(walls, side, rim, &blocks);
        let both = first(Side::Higher, Rim::Blocks).and_then(|higher| {
            first(Side::Lower, Rim::Blocks)
                .map(|lower| if lower.0 > higher.0 { lower } else { higher })
        });
        if !eye.needs_both_sides {
            return both.map(|(_, barrier)| barrier);
        }
        let either = [
            first(Side::Higher, Rim::IsClear),
            first(Side::Lower, Rim::IsClear),
            self.first_wall_along(walls),
            both,
        ];
        either.into_iter().flatten().min_by_key(|block| block.0).map(|(_, barrier)| barrier)
    }

    /// `blocks` is asked about the map's own cells between the ends.
    fn first_block(
        &self,
        walls: &(impl Walls + ?Sized),
        side: Side,
        rim: Rim,
        blocks: &impl Fn(i64, Hex) -> bool,
    ) -> Option<Block> {
        let mut last = self.from;
        for ring in 1..self.sextant.steps + 1 {
            for copy in self.ring(ring, side) {
                let before = core::mem::replace(&mut last, copy);
                if before == copy {
                    continue;
                }
                let way = walls.edge_walls().and_then(|_| before.direction_to(copy));
                if let Some(way) = way.filter(|&way| has_edge_wall(walls, before, way)) {
                    return Some((ring, self.edge_wall(Edge::new(before, way))));
                }
                match self.region.wrap(copy) {
                    Some(cell) if ring == self.sextant.steps || !blocks(ring, cell) => {}
                    None if rim == Rim::IsClear => {}
                    cell => return Some((ring, Barrier::Cell(cell.unwrap_or(copy)))),
                }
            }
        }
        None
    }

    /// The first edge wall that it runs along, and so crosses on neither side. Only a diagonal has any, in every other ring.
    fn first_wall_along(&self, walls: &(impl Walls + ?Sized)) -> Option<Block> {
        let Sextant { direction, steps, turns } = self.sextant;
        let edges = walls.edge_walls().filter(|_| 2 * turns == steps)?;
        let edge = |ring| (ring, Edge::new(self.ring(ring, Side::Lower)[0], direction.rotated(2)));
        let (ring, edge) =
            (1..steps).step_by(2).map(edge).find(|&(_, edge)| edges.has_wall(edge))?;
        Some((ring, self.edge_wall(edge)))
    }

    fn edge_wall(&self, edge: Edge) -> Barrier {
        Barrier::Edge(self.region.wrap_edge(edge).unwrap_or(edge))
    }
}
