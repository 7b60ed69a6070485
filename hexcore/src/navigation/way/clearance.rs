//! Which moves from the nodes of a cell are blocked.
//!
//! A wall blocks the same moves wherever the two are on the map. So that is worked out once for each place that a wall can have
//! beside the cell, when one is first met there. The moves that are blocked in all are then the union over the walls nearby.

use super::lattice::{Lattice, MOVES};
use super::rim::Rim;
use crate::collision::{Body, meets};
use crate::space::scalar::{clamp, floor};
use crate::space::{Scalar, Vector};
use crate::walls::Barrier;
use crate::{Bounds, Direction, Edge, Hex, Point, Walls};

/// The most cells that a mover may reach from its middle.
const MOST_REACH: i32 = 128;
/// The table begins with the 4 × 4 places at which a cell off the map can block moves.
const RIM_PLACES: usize = 16;

/// The places of the walls that can block a cell's moves, from that cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Surroundings {
    pub(super) cells: Bounds,
    /// Each has a solid cell, and perhaps three edge walls.
    kinds: usize,
    /// For each kind and place: whether it is known, and 16 bits of blocked moves for each node.
    words_each: usize,
}

impl Surroundings {
    /// `None` if the mover is too large.
    pub(super) fn new<T: Scalar>(
        lattice: &Lattice<T>,
        mover: impl Body<T>,
        has_edge_walls: bool,
    ) -> Option<Self> {
        let [x, y] = [[T::ONE, T::ZERO], [T::ZERO, T::ONE]]
            .map(|axis| lattice.local.world_to_fractional(axis));
        let tick = T::ONE / T::from_i32(lattice.fineness as i32);
        let longest = tick * T::from_i32(lattice.fineness.ticks(MOVES[1]).q.abs());
        let [q, r] = [Vector::new(x.q, y.q), Vector::new(x.r, y.r)].map(|rise| {
            let corners = lattice.local.corners(Hex::ZERO).map(|corner| corner.dot(rise));
            let reach = corners.into_iter().fold(T::ZERO, T::greater)
                + mover.standoff(rise.normalized()?).dot(rise);
            // Nodes lie from 0 to a tick short of 1.
            (reach < T::from_i32(MOST_REACH))
                .then(|| [-floor(reach + longest), floor(reach + T::ONE - tick + longest)])
        });
        let (q, r) = (q?, r?);
        Some(Self {
            cells: Bounds::new(Hex::new(q[0], r[0]), Hex::new(q[1], r[1])),
            kinds: if has_edge_walls { 4 } else { 1 },
            words_each: 1 + lattice.fineness.move_words(),
        })
    }

    /// The words that a [`Clearance`] needs.
    pub(super) const fn words(&self) -> usize {
        (RIM_PLACES + self.cells.len() as usize * self.kinds) * self.words_each
    }
}

pub(super) struct Clearance<'a, S, T: Scalar> {
    pub(super) lattice: &'a Lattice<T>,
    walls: &'a dyn Walls,
    mover: S,
    around: Surroundings,
    table: &'a mut [u32],
    is_all_loaded: bool,
}

impl<'a, S: Body<T>, T: Scalar> Clearance<'a, S, T> {
    /// For a mover around (0, 0).
    pub(super) fn new(
        lattice: &'a Lattice<T>,
        walls: &'a dyn Walls,
        mover: S,
        around: Surroundings,
        table: &'a mut [u32],
    ) -> Self {
        table.fill(0);
        Self { lattice, walls, mover, around, table, is_all_loaded: walls.is_loaded(Bounds::ALL) }
    }

    /// Whether the walls that matter to a cell are the map's own.
    pub(super) fn is_loaded(&self, cell: Hex) -> bool {
        let cells = self.around.cells;
        self.is_all_loaded
            || self.walls.is_loaded(Bounds::new(cell + cells.min(), cell + cells.max()))
    }

    /// Sets the bits of the moves that are blocked from each node of a cell, two nodes to a word.
    pub(super) fn block(&mut self, cell: Hex, blocked: &mut [u32]) {
        let (min, max) = (self.around.cells.min(), self.around.cells.max());
        for q in min.q..max.q + 1 {
            let mut r = min.r;
            while r <= max.r {
                let mut bits =
                    self.walls.solid_bits(cell + Hex::new(q, r), (max.r - r + 1).min(64) as u32);
                while bits != 0 {
                    self.add(Hex::new(q, r + bits.trailing_zeros() as i32), None, blocked);
                    bits &= bits - 1;
                }
                r += 64;
            }
        }
        let Some(edges) = self.walls.edge_walls() else { return };
        for place in (min.q..=max.q).flat_map(|q| (min.r..=max.r).map(move |r| Hex::new(q, r))) {
            for &side in &Direction::ALL[..3] {
                if edges.has_wall(Edge::new(cell + place, side)) {
                    self.add(place, Some(side), blocked);
                }
            }
        }
    }

    /// Adds the moves that leave the map.
    pub(super) fn block_at_rim(&mut self, rim: &Rim<T>, cell: Hex, blocked: &mut [u32]) {
        let lattice = self.lattice;
        for place in rim.beside(cell) {
            let entry = (4 * (place.q + 1) + place.r + 1) as usize;
            self.add_entry(entry, blocked, |moves| rim.find_crossing(lattice, place, moves));
        }
    }

    /// Adds what the solid cell at a place blocks, or the edge wall on one of its first three sides.
    #[inline(always)]
    fn add(&mut self, place: Hex, side: Option<Direction>, blocked: &mut [u32]) {
        let Self { lattice, mover, around: Surroundings { cells, kinds, .. }, .. } = *self;
        let Hex { q, r } = place - cells.min();
        let index = q as usize * cells.height() as usize + r as usize;
        let entry = RIM_PLACES + index * kinds + side.map_or(0, |side| 1 + side.index());
        self.add_entry(entry, blocked, |moves| {
            let wall =
                side.map_or(Barrier::Cell(place), |side| Barrier::Edge(Edge::new(place, side)));
            find_blocked(lattice, mover, wall, moves);
        });
    }

    /// Adds the moves of an entry in the table, which `find` works out the first time.
    #[inline(always)]
    fn add_entry(&mut self, entry: usize, blocked: &mut [u32], find: impl FnOnce(&mut [u32])) {
        let words_each = self.around.words_each;
        let (is_known, moves) = self.table[entry * words_each..][..words_each].split_at_mut(1);
        if is_known[0] == 0 {
            is_known[0] = 1;
            find(moves);
        }
        match (blocked, moves) {
            // The coarse lattice, without the cost of a loop.
            ([first, second], &mut [a, b]) => (*first, *second) = (*first | a, *second | b),
            (blocked, moves) => {
                blocked.iter_mut().zip(moves).for_each(|(all, these)| *all |= *these)
            }
        }
    }
}

/// Sets the bits of the moves that one wall blocks.
#[inline(never)]
fn find_blocked<T: Scalar>(
    lattice: &Lattice<T>,
    mover: impl Body<T>,
    wall: Barrier,
    moves: &mut [u32],
) {
    // Discs within the two and around them settle most moves.
    let (layout, (half, radius)) = (&lattice.local, mover.core());
    let (middle, inner, outer) = match wall {
        Barrier::Cell(cell) => {
            let corners = layout.corners(Hex::ZERO);
            let heights = Direction::ALL
                .map(|side| corners[side.corners()[0].index()].dot(layout.edge_normal(side)));
            (
                layout.hex_to_world(cell),
                heights.into_iter().fold(T::MAX, T::lesser),
                corners.map(Point::length).into_iter().fold(T::ZERO, T::greater),
            )
        }
        Barrier::Edge(edge) => {
            let [start, end] = edge.corners().map(|corner| layout.corner(corner));
            ((start + end) * T::HALF, T::ZERO, start.distance(end) * T::HALF)
        }
    };
    let (inner, outer) = (inner + radius + half.x.lesser(half.y), outer + radius + half.length());
    let deltas = MOVES.map(|step| lattice.vector(step));
    for part in 0..lattice.fineness.parts() {
        let start = lattice.vector(lattice.fineness.steps_to(part));
        for (way, delta) in deltas.into_iter().enumerate() {
            let t = clamp((middle - start).dot(delta) / delta.dot(delta), T::ZERO, T::ONE);
            let gap = start + delta * t - middle;
            let is_blocked = gap.dot(gap) < inner * inner
                || gap.dot(gap) < outer * outer && meets(layout, wall, mover.moved(start), delta);
            moves[part / 2] |= u32::from(is_blocked) << (part % 2 * 16 + way);
        }
    }
}
