//! Where arrivals are kept: in the order in which they were made, with a hash table to find them by their stances.
//!
//! The table doubles as they grow in number. So a search touches memory for what it looks at, wherever on the map that is.

use core::iter::successors;

use super::record::{Arrival, Entry};
use crate::navigation::search::node::{NONE, SearchNode};
use crate::navigation::search::stance::{Posture, Stance};
use crate::navigation::search::ways::Ways;
use crate::{Direction, Hex, Region};

/// An arrival and its two places in the table take so many nodes.
pub(crate) const NODES_EACH: usize = 3;
/// The most arrivals. Their costs then sum to less than 2⁵⁸, which a stop can hold.
pub(crate) const MOST: usize = 1 << 25;

/// The posture of the mark on a cell where the unit may not stop.
pub(super) const NO_STOP: Posture = Posture::SPARE[0];
/// The posture of the mark that lists a cell for a unit on corners. Its parent is the first arrival to cover the cell.
/// A search for a path lists none, and may use it for other marks.
pub(crate) const COVERED: Posture = Posture::SPARE[1];

/// How a store lies in its nodes: first the arrivals, and then the table.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub(crate) region: Region,
    /// That of the unit at its start.
    posture: Posture,
    capacity: u32,
    /// The length of the table in use, which is a power of two.
    heads: u32,
}

impl Shape {
    #[inline]
    pub(crate) fn view<'a>(&'a self, nodes: &'a [SearchNode]) -> View<'a> {
        let (arrivals, heads) = bytemuck::cast_slice::<_, u8>(nodes).split_at(self.bytes());
        let heads = &bytemuck::cast_slice(heads)[..self.heads as usize];
        View { shape: self, arrivals: bytemuck::cast_slice(arrivals), heads }
    }

    const fn bytes(&self) -> usize {
        self.capacity as usize * size_of::<Arrival>()
    }

    /// Neighbors in a column, and the postures of a cell, get neighboring places. They then share lines of the cache.
    #[inline(always)]
    fn slot(&self, Stance { cell, posture }: Stance) -> usize {
        let column = ((u64::from((cell.q as u32).wrapping_mul(0x9E37_79B9))
            * u64::from(self.heads))
            >> 32) as u32;
        let per_cell = if self.posture == Posture::PLAIN { 1 } else { 7 };
        let row = (cell.r as u32).wrapping_mul(per_cell).wrapping_add(posture.0.into());
        (column.wrapping_add(row) & (self.heads - 1)) as usize
    }
}

/// A store that is being filled.
pub(crate) struct Store<'a> {
    pub(crate) shape: Shape,
    pub(crate) arrivals: &'a mut [Arrival],
    heads: &'a mut [u32],
    len: u32,
    /// Whether the search would be run again with more nodes, if it gave up.
    pub(crate) can_grow: bool,
}

impl<'a> Store<'a> {
    /// `None` if there is no room for one arrival.
    pub(crate) fn new(
        nodes: &'a mut [SearchNode],
        region: Region,
        posture: Posture,
        can_grow: bool,
    ) -> Option<Self> {
        let capacity = (nodes.len() / NODES_EACH).min(MOST) as u32;
        let shape =
            Shape { region, posture, capacity, heads: 1 << capacity.min(256).checked_ilog2()? };
        let (arrivals, heads) =
            bytemuck::cast_slice_mut::<_, u8>(nodes).split_at_mut(shape.bytes());
        let heads = bytemuck::cast_slice_mut(heads);
        heads[..shape.heads as usize].fill(NONE);
        Some(Self { shape, arrivals: bytemuck::cast_slice_mut(arrivals), heads, len: 0, can_grow })
    }

    #[inline(always)]
    pub(crate) fn view(&self) -> View<'_> {
        View { shape: &self.shape, arrivals: self.arrivals, heads: self.heads }
    }

    pub(crate) const fn len(&self) -> u32 {
        self.len
    }

    /// Gives the index of the new arrival. `None` if there is no room.
    #[inline]
    pub(crate) fn push(&mut self, arrival: Arrival) -> Option<u32> {
        let index = self.len;
        *self.arrivals.get_mut(index as usize)? = arrival;
        self.len += 1;
        if self.len > self.shape.heads / 2 && self.shape.heads <= self.shape.capacity {
            self.double();
        } else {
            self.enter(index);
        }
        Some(index)
    }

    #[inline(always)]
    fn enter(&mut self, index: u32) {
        let arrival = &mut self.arrivals[index as usize];
        arrival.chain =
            core::mem::replace(&mut self.heads[self.shape.slot(arrival.stance())], index);
    }

    #[cold]
    fn double(&mut self) {
        self.shape.heads *= 2;
        self.heads[..self.shape.heads as usize].fill(NONE);
        (0..self.len).for_each(|index| self.enter(index));
    }
}

/// A store that is being read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct View<'a> {
    pub(crate) shape: &'a Shape,
    pub(crate) arrivals: &'a [Arrival],
    heads: &'a [u32],
}

impl<'a> View<'a> {
    #[inline(always)]
    pub(crate) fn get(self, index: u32) -> &'a Arrival {
        &self.arrivals[index as usize]
    }

    /// The arrivals at a stance on the map. Only one where the unit may not stop has several.
    #[inline(always)]
    pub(crate) fn at(self, stance: Stance) -> impl Iterator<Item = (u32, &'a Arrival)> {
        let mut next = self.heads[self.shape.slot(stance)];
        let chain = core::iter::from_fn(move || {
            let arrival = self.arrivals.get(next as usize)?;
            Some((core::mem::replace(&mut next, arrival.chain), arrival))
        });
        chain.filter(move |(_, arrival)| arrival.stance() == stance)
    }

    /// The directions from a stance, as bits, that may be worth a step. It leaves out, without a branch, most of those that lead
    /// where the unit can already stop for less than `cost`. The stance's neighbors must be the map's own.
    #[inline(always)]
    pub(crate) fn promising(self, stance: Stance, cost: u64) -> usize {
        let mut ways = 0;
        for way in Direction::ALL {
            let next = stance.shifted(way.step());
            // Where the table has none, any arrival will do that is not the one looked for.
            let first = self.heads[self.shape.slot(next)];
            let first = self.get(core::hint::select_unpredictable(first == NONE, 0, first));
            let (known, is_cheaper) = (first.stance(), !first.is_passing() & (first.cost() < cost));
            let is_next = (known.cell.q == next.cell.q)
                & (known.cell.r == next.cell.r)
                & (known.posture == next.posture);
            ways |= usize::from(!(is_next & is_cheaper)) << way.index();
        }
        ways
    }

    #[inline]
    pub(crate) fn has_mark(self, cell: Hex, posture: Posture) -> bool {
        self.at(Stance { cell, posture }).next().is_some()
    }

    /// The settled arrivals where the unit can stop with one of the map's own cells for its own.
    pub(crate) fn stops(self, cell: Hex) -> impl Iterator<Item = (u32, &'a Arrival)> {
        let all =
            self.shape.posture.alike().flat_map(move |posture| self.at(Stance { cell, posture }));
        all.filter(|(_, arrival)| arrival.is_settled() && !arrival.is_passing())
    }

    /// The first of those that a field has settled, which is the cheapest. For a unit on corners, it is the first that covers the cell.
    pub(crate) fn cheapest(self, hex: Hex) -> Option<u32> {
        let cell = self.shape.region.wrap(hex)?;
        if self.shape.posture.is_on_corner() {
            return Some(self.at(Stance { cell, posture: COVERED }).next()?.1.parent);
        }
        Some(self.stops(cell).find(|(_, arrival)| arrival.is_listed())?.0)
    }

    /// The arrival that one of the ties of another leads back to.
    pub(crate) fn behind(self, index: u32, back: Direction) -> Option<u32> {
        let stance = self.get(index).stance().shifted(back.step()).on(&self.shape.region)?;
        Some(self.at(stance).next()?.0)
    }

    /// The arrival before one on a cheapest way, unless it is a start. Of several, it takes the cell that strays least.
    pub(crate) fn before(self, index: u32, stray: impl Fn(Hex) -> u64) -> Option<u32> {
        let ties: Ways = self.get(index).ties();
        let ties = ties.filter_map(|back| self.behind(index, back));
        let straightest = ties.min_by_key(|&tie| stray(self.get(tie).stance().cell));
        straightest.or(Some(self.get(index).parent).filter(|&parent| parent != NONE))
    }

    /// An arrival, its parent, and so on back to a start.
    pub(crate) fn ancestors(self, index: u32) -> impl Iterator<Item = &'a Arrival> {
        successors(Some(self.get(index)), move |arrival| self.arrivals.get(arrival.parent as usize))
    }

    /// The direction that undoes the last step to an arrival, if that was to a neighbor from where the unit can stop.
    pub(crate) fn way_back(self, index: u32) -> Option<Direction> {
        let Entry::Walk(back) = self.get(index).entry() else { return None };
        (!self.get(self.get(index).parent).is_passing()).then_some(back)
    }
}
