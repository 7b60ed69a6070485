//! The search on the lattice, which ways and fields share.

use super::clearance::{Clearance, Surroundings};
use super::lattice::{Fineness, LONGEST, Lattice, MOST_PARTS, MOVES, Node};
use super::mover::Mover;
use super::queue::{BUCKETS, Entry, Queue};
use super::rim::Rim;
use super::store::{MOST_COST, Place, Plan, Record, Store};
use crate::collision::Shape;
use crate::navigation::search::arena::Arena;
use crate::navigation::{MemoryError, Search, SearchNode};
use crate::space::{Scalar, Vector};
use crate::{Collide, Hex, Navigable, Walls};

/// The entries that any queue has. More go with each record.
const LEAST_ENTRIES: usize = 512;
/// The records that a search near one point takes.
const LEAST_RECORDS: usize = 64;
/// A field takes two nodes for each goal.
const USUAL_GOALS: usize = 32;

/// How the lent nodes are cut up: a store, and then what only the search needs.
#[derive(Clone, Copy)]
struct Shares {
    fineness: Fineness,
    around: Surroundings,
}

impl Shares {
    /// `None` if the mover is too large.
    fn new<S: Shape<T>, T: Scalar>(lattice: &Lattice<T>, mover: &Mover<'_, S, T>) -> Option<Self> {
        let around =
            Surroundings::new(lattice, on_lattice(mover), mover.map.edge_walls().is_some());
        Some(Self { fineness: lattice.fineness, around: around? })
    }

    const fn words_each(&self) -> usize {
        Plan::words_each(self.fineness) + self.fineness.move_words()
    }

    /// The words that do not depend on the records, with room to round each array up to whole nodes.
    const fn fixed_words(&self) -> usize {
        self.around.words() + BUCKETS + 2 * LEAST_ENTRIES + 16
    }

    const fn nodes_for(&self, records: usize) -> usize {
        records.saturating_add(LEAST_RECORDS).saturating_mul(self.words_each()).div_ceil(4)
            + self.fixed_words().div_ceil(4)
    }

    fn records_in(&self, nodes: usize) -> Option<usize> {
        let records = nodes.saturating_mul(4).checked_sub(self.fixed_words())? / self.words_each();
        (records >= LEAST_RECORDS).then_some(records.min(Plan::MOST_RECORDS))
    }
}

/// The shape for which moves must be clear. It has room to spare, so that no rounding makes a sweep along one of them hit.
fn on_lattice<S: Shape<T>, T: Scalar>(mover: &Mover<'_, S, T>) -> S {
    mover.shape.grown(mover.skin + mover.skin)
}

impl Search<()> {
    /// How many nodes to lend for the [ways](Search::find_way) and the [field](Search::way_field) of a mover, if those go no
    /// farther than `max_length` from one place. A mover that is over 250 cells wide gives `usize::MAX`.
    ///
    /// For each cell in reach, that is at most 188 bytes for a circle and 348 for a box, and 88 for a small mover on a plain map. A search
    /// with very many goals, or a way that winds through most cells, may ask for more.
    ///
    /// ```
    /// use hexcore::{Circle, Collider, Hex, Layout, Region, Search};
    ///
    /// let map = Collider::new(Layout::default(), Region::hexagon(Hex::ZERO, 900));
    /// assert!(Search::nodes_for_ways(&map, Circle::new([0.0, 0.0], 45.0), 1000.0) < 6000);
    /// ```
    #[must_use]
    pub fn nodes_for_ways<T: Scalar>(
        map: &(impl Collide<T> + Navigable + ?Sized),
        mover: impl Shape<T>,
        max_length: T,
    ) -> usize {
        let (layout, region) = (map.layout(), map.region());
        let mover = Mover::new(layout, &map, region, mover);
        let [columns, rows] = layout.spacing().to_array().map(|step| {
            ((max_length / step).to_u32() as usize).saturating_add(4).saturating_mul(2)
        });
        let rim = 2 * (region.bounds().width() as usize + region.bounds().height() as usize);
        let records = columns.saturating_mul(rows).min(region.len().saturating_add(rim));
        match Shares::new(&Lattice::for_mover(layout, mover.shape, &map), &mover) {
            Some(shares) => shares.nodes_for(records).saturating_add(2 * USUAL_GOALS),
            None if mover.shape.is_sound() => usize::MAX,
            None => 0,
        }
    }
}

/// The lent nodes have run out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Full {
    /// No number of them would do.
    is_hopeless: bool,
}

impl Full {
    pub(super) const NOW: Self = Self { is_hopeless: false };

    pub(super) const fn error(self, given: usize) -> MemoryError {
        let more = given.saturating_mul(2).saturating_add(BUCKETS);
        MemoryError { needed: if self.is_hopeless { usize::MAX } else { more }, given }
    }
}

pub(super) struct Spread<'a, S, T: Scalar> {
    pub(super) store: Store<&'a mut [u32]>,
    pub(super) queue: Queue<'a>,
    clearance: Clearance<'a, S, T>,
    rim: &'a Rim<T>,
    /// For each node of a cell and each move: which record around it leads to, and which node of that.
    targets: [[[u8; 2]; 12]; MOST_PARTS],
    /// Each move's cost, and the move in units of cost.
    pub(super) costs: [u32; 12],
    deltas: [Vector<f32>; 12],
    pub(super) max_cost: u32,
    /// Whether a move was left out for its cost, and whether a wall that was looked at stands in for cells that are not loaded.
    pub(super) is_cut_short: bool,
    pub(super) has_met_unloaded: bool,
}

impl<'a, S: Shape<T>, T: Scalar> Spread<'a, S, T> {
    /// A search whose store begins at the first of the nodes, and whose keys are about `span` apart at most.
    pub(super) fn new(
        lattice: &'a Lattice<T>,
        mover: &'a Mover<'a, S, T>,
        [max_length, span]: [T; 2],
        nodes: &'a mut [SearchNode],
    ) -> Result<Self, Full> {
        let shares = Shares::new(lattice, mover).ok_or(Full { is_hopeless: true })?;
        let records = shares.records_in(nodes.len()).ok_or(Full::NOW)?;
        let (plan, mut arena) =
            (Plan::new(mover.rim.region, lattice.fineness, records), Arena::new(nodes));
        let store = Store::new(arena.take(plan.words()), plan);
        let (walls, table) = (*mover.map.walls(), arena.take(shares.around.words()));
        let clearance = Clearance::new(lattice, walls, on_lattice(mover), shares.around, table);
        let heads = arena.take(BUCKETS);
        let entries = arena.take::<Entry>((2 * arena.left()).min(u32::MAX as usize));
        let span = u64::from(lattice.cost(span)) + 8 * u64::from(LONGEST);

        let mut targets = [[[0; 2]; 12]; MOST_PARTS];
        for (part, targets) in targets[..lattice.fineness.parts()].iter_mut().enumerate() {
            *targets = MOVES.map(|step| {
                let Node { cell, part } =
                    lattice.node(Hex::new(1, 1), lattice.fineness.steps_to(part) + step);
                [(3 * cell.q + cell.r) as u8, part as u8]
            });
        }
        Ok(Self {
            store,
            queue: Queue::new(heads, entries, span),
            clearance,
            rim: &mover.rim,
            targets,
            costs: MOVES.map(|step| lattice.cost(lattice.vector(step).length())),
            deltas: MOVES.map(|step| (lattice.vector(step) / lattice.unit).to_f32()),
            // Costs are rounded up by about a hundredth.
            max_cost: lattice.cost(max_length * T::from_f32(1.02)).min(MOST_COST - 2 * LONGEST),
            is_cut_short: false,
            has_met_unloaded: false,
        })
    }

    /// Makes a node wait, unless it has been reached as cheaply. Its key is its cost plus the `rest`.
    #[inline(always)]
    pub(super) fn offer(
        &mut self,
        place: Place,
        cost: u32,
        rest: impl FnOnce() -> u32,
    ) -> Result<(), Full> {
        if cost > self.max_cost {
            self.is_cut_short |= self.store.cost(place).is_none() && !self.store.is_closed(place);
        } else if self.store.offer(place, cost) {
            self.queue
                .push(place.packed(), u64::from(cost) + u64::from(rest()))
                .ok_or(Full::NOW)?;
        }
        Ok(())
    }

    /// The next node to look at, and its cost.
    #[inline]
    pub(super) fn next(&mut self) -> Option<(Place, u32)> {
        while let Some(place) = self.queue.pop().map(Place::unpacked) {
            let Some(cost) = self.store.close(place) else { continue };
            if !self.store.is_open(place.record) {
                let cell = self.store.cell(place.record);
                self.clearance.block(cell, self.store.open(place.record));
                self.has_met_unloaded |= !self.clearance.is_loaded(cell);
                if self.rim.is_near(cell) {
                    self.keep_on_map(place.record, cell);
                    if self.store.cost(place).is_none() {
                        continue;
                    }
                }
            }
            return Some((place, cost));
        }
        None
    }

    /// Blocks the moves of a record that leave the map, and bars its nodes that are off it.
    #[cold]
    fn keep_on_map(&mut self, record: Record, cell: Hex) {
        let lattice = self.clearance.lattice;
        self.clearance.block_at_rim(self.rim, cell, self.store.blocked(record));
        for part in 0..lattice.fineness.parts() {
            if !self.rim.holds_node(lattice, Node { cell, part }) {
                self.store.bar(Place { record, part });
            }
        }
    }

    /// Where a move leads from a node that has been looked at, if any has been tried between their cells.
    #[inline(always)]
    pub(super) fn target(&self, from: Place, way: usize) -> Place {
        let [index, part] = self.targets[from.part][way].map(usize::from);
        Place { record: self.store.beside(from.record, index), part }
    }

    /// Tries some of the moves that are clear from a node. `rest` estimates the cost that is left after a move by some vector.
    #[inline(always)]
    pub(super) fn try_moves(
        &mut self,
        from: Place,
        cost: u32,
        mut moves: u32,
        rest: impl Fn(Vector<f32>) -> u32,
    ) -> Result<(), Full> {
        while moves != 0 {
            let way = moves.trailing_zeros() as usize;
            moves &= moves - 1;
            let delta = self.deltas[way];
            let [index, part] = self.targets[from.part][way].map(usize::from);
            let record = self.store.claim_beside(from.record, index).ok_or(Full::NOW)?;
            self.offer(Place { record, part }, cost + self.costs[way], || rest(delta))?;
        }
        Ok(())
    }
}
