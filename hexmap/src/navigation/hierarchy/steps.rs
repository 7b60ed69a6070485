//! A copy of a map: its walls, and what each step costs.

use std::ops::{Range, RangeInclusive};

use hexcore::navigation::StepCost;
use hexcore::walls::EntryCosts;
use hexcore::{Bounds, Direction, Edge, Hex, Navigable, Region, Walls, Wrap};

use super::bits::Bits;
use super::cost::{Cost, Costs, Total, greatest, least, with_slice};

/// So many cells share a width of costs. A dear step widens only its own chunk.
const CHUNK: usize = 256;

/// What the step into a cell costs, from its neighbor in each direction. That may be a wall, since a unit may start in one.
pub(super) type Entries<T> = [T; 6];

/// A cell of the region, and its index in `(q, r)` order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub(crate) hex: Hex,
    pub(super) index: usize,
}

/// What holds for all steps of some cells.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Summary {
    least: u32,
    most: u32,
    /// Whether each open cell can be entered from all its neighbors, at one cost.
    is_by_cell: bool,
}

impl Summary {
    const EMPTY: Self = Self { least: u32::MAX, most: 0, is_by_cell: true };

    fn and(self, other: Self) -> Self {
        Self {
            least: self.least.min(other.least),
            most: self.most.max(other.most),
            is_by_cell: self.is_by_cell && other.is_by_cell,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Steps {
    pub(crate) region: Region,
    /// For each column, what to add to a cell's `r` for its index.
    columns: Box<[i32]>,
    /// Walls, and cells that are not loaded.
    closed: Bits,
    unloaded: Bits,
    /// Cells whose entries differ.
    uneven: Bits,
    chunks: Vec<Costs>,
    summaries: Vec<Summary>,
    summary: Summary,
    chunk_bytes: usize,
    /// Whether the map is so few cells round that several steps may join the same two.
    is_tight: bool,
}

impl Steps {
    /// `progress` is told the share that has been read.
    pub(crate) fn read(
        map: &(impl Navigable + ?Sized),
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
        progress: &mut dyn FnMut(f64),
    ) -> Self {
        let mut steps = Self::blank(map.region());
        for cell in steps.cells() {
            steps.read_floor(map, cell);
        }
        let (mut cells, mut entries, count) = (steps.cells(), Vec::new(), steps.chunks.len());
        for chunk in 0..count {
            entries.clear();
            for cell in cells.by_ref().take(CHUNK) {
                entries.push(steps.read_entries(map, cell, &mut step_cost));
            }
            steps.store(chunk, &entries);
            progress(chunk as f64 / count as f64);
        }
        steps.sum_up();
        steps
    }

    /// Reads some cells again, with the steps into and out of them. Returns the cells whose wall or entries have changed.
    pub(crate) fn update(
        &mut self,
        map: &(impl Navigable + ?Sized),
        changed: impl IntoIterator<Item = Hex>,
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Vec<Cell> {
        let mut cells: Vec<Cell> = changed.into_iter().filter_map(|hex| self.cell(hex)).collect();
        let mut changed = cells.clone();
        changed.retain(|&cell| self.read_floor(map, cell));
        self.add_neighbors(&mut cells);
        let mut is_summary_stale = false;
        for cells in cells.chunk_by(|a, b| a.index / CHUNK == b.index / CHUNK) {
            let chunk = cells[0].index / CHUNK;
            let mut entries = self.entries_of_chunk(chunk);
            for &cell in cells {
                let new = self.read_entries(map, cell, &mut step_cost);
                let old = std::mem::replace(&mut entries[cell.index % CHUNK], new);
                changed.extend((old != new).then_some(cell));
            }
            is_summary_stale |= self.store(chunk, &entries);
        }
        if is_summary_stale {
            self.sum_up();
        }
        changed
    }

    fn blank(region: Region) -> Self {
        let mut len = 0;
        let column = |q| {
            let own = region.column(q);
            len += own.len() as i32;
            len - own.end
        };
        let is_tight = region.wrapping() != Wrap::None
            && region.iter().next().is_some_and(|hex| {
                hex.range(2).filter(|&near| region.wrap(near) == Some(hex)).count() > 1
            });
        let (bits, chunks) = (Bits::new(region.len()), region.len().div_ceil(CHUNK));
        Self {
            region,
            columns: columns(region).map(column).collect(),
            closed: bits.clone(),
            unloaded: bits.clone(),
            uneven: bits,
            chunks: vec![Costs::Byte(Box::new([])); chunks],
            summaries: vec![Summary::EMPTY; chunks],
            summary: Summary::EMPTY,
            chunk_bytes: 0,
            is_tight,
        }
    }

    /// Returns whether the cell has opened or closed.
    fn read_floor(&mut self, map: &(impl Navigable + ?Sized), cell: Cell) -> bool {
        let is_unloaded = !map.is_loaded(Bounds::around(cell.hex, 0));
        self.unloaded.set(cell.index, is_unloaded);
        self.closed.set(cell.index, is_unloaded || map.is_solid_within(cell.hex))
    }

    /// The floors must be up to date.
    #[inline]
    fn read_entries(
        &mut self,
        map: &(impl Navigable + ?Sized),
        cell: Cell,
        step_cost: &mut impl FnMut(Hex, Hex) -> StepCost,
    ) -> Entries<Total> {
        let (mut entries, mut first, mut is_uneven) = ([Total::NONE; 6], None, false);
        for way in Direction::ALL.into_iter().filter(|_| self.is_open(cell)) {
            let Some(from) = self.neighbor(cell, way).filter(|&from| self.is_loaded(from)) else {
                continue;
            };
            let edge = || Edge::new(from.hex, -way);
            let is_walled = map.edge_walls().is_some_and(|edges| edges.has_wall(edge()));
            let cost = if is_walled { None } else { step_cost(from.hex, cell.hex) };
            is_uneven |= cost.is_none() || cost != *first.get_or_insert(cost);
            entries[way.index()] = cost.map_or(Total::NONE, Total::from);
        }
        self.uneven.set(cell.index, is_uneven);
        entries
    }

    /// Leaves them in order, each once.
    fn add_neighbors(&self, cells: &mut Vec<Cell>) {
        for at in 0..cells.len() {
            let cell = cells[at];
            cells.extend(Direction::ALL.into_iter().filter_map(|way| self.neighbor(cell, way)));
        }
        cells.sort_unstable_by_key(|cell| cell.index);
        cells.dedup();
    }

    fn entries_of_chunk(&self, chunk: usize) -> Vec<Entries<Total>> {
        with_slice!(&self.chunks[chunk], costs => {
            costs.as_chunks().0.iter().map(|entries: &Entries<_>| entries.map(Cost::to)).collect()
        })
    }

    /// Returns whether the chunk's summary has changed.
    fn store(&mut self, chunk: usize, entries: &[Entries<Total>]) -> bool {
        let costs = Costs::new(entries.as_flattened()).expect("a step costs less than 2³²");
        let (least, most): (Total, Total) =
            with_slice!(&costs, costs => (least(costs).to(), greatest(costs).to()));
        let mut words = (0..entries.len()).step_by(64);
        let is_by_cell = words.all(|first| self.uneven.run(chunk * CHUNK + first, 64) == 0);
        let summary =
            Summary { least: least.try_into().unwrap_or(u32::MAX), most: most as u32, is_by_cell };
        self.chunk_bytes = self.chunk_bytes + costs.bytes() - self.chunks[chunk].bytes();
        self.chunks[chunk] = costs;
        std::mem::replace(&mut self.summaries[chunk], summary) != summary
    }

    fn sum_up(&mut self) {
        self.summary = self.summaries.iter().copied().fold(Summary::EMPTY, Summary::and);
    }

    /// What the cheapest step costs.
    pub(crate) fn least(&self) -> u32 {
        self.summary.least.min(self.summary.most)
    }

    /// Whether the walls and [`Navigable::costs`] of this copy tell all. Otherwise a search needs [`Steps::between`].
    pub(crate) const fn is_by_cell(&self) -> bool {
        self.summary.is_by_cell
    }

    /// Whether every step into an open cell costs 1.
    pub(crate) fn are_ones(&self) -> bool {
        self.is_by_cell() && self.range() == (1..=1)
    }

    pub(super) fn bytes(&self) -> usize {
        let lists = size_of_val(&*self.chunks) + size_of_val(&*self.summaries);
        size_of_val(&*self.columns) + 3 * self.closed.bytes() + lists + self.chunk_bytes
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let region = self.region;
        let cells =
            columns(region).flat_map(move |q| region.column(q).map(move |r| Hex::new(q, r)));
        cells.enumerate().map(|(index, hex)| Cell { hex, index })
    }

    /// The index of a cell of the region.
    #[inline(always)]
    pub(super) fn index(&self, hex: Hex) -> usize {
        (self.columns[(hex.q - self.region.bounds().min().q) as usize] + hex.r) as usize
    }

    /// The cell that `hex` stands for.
    #[inline]
    pub(crate) fn cell(&self, hex: Hex) -> Option<Cell> {
        self.region.wrap(hex).map(|hex| Cell { hex, index: self.index(hex) })
    }

    #[inline]
    pub(super) fn neighbor(&self, cell: Cell, way: Direction) -> Option<Cell> {
        self.cell(cell.hex + way)
    }

    #[inline]
    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        !self.closed.get(cell.index)
    }

    #[inline]
    pub(crate) fn is_loaded(&self, cell: Cell) -> bool {
        !self.unloaded.get(cell.index)
    }

    /// Which of 1 to 64 cells, by their indices, are closed.
    #[inline]
    pub(super) fn closed_run(&self, cells: Range<usize>) -> u64 {
        self.closed.run(cells.start, cells.len())
    }

    /// The cost of a step in a direction that ends on a cell of the region.
    #[inline(always)]
    pub(super) fn onto(&self, to: Hex, way: Direction) -> Total {
        let index = self.index(to);
        self.chunks[index / CHUNK].get(index % CHUNK * 6 + (-way).index())
    }

    /// The steps out of a cell, with where they lead and what they cost.
    pub(super) fn exits(&self, from: Cell) -> impl Iterator<Item = (Direction, Cell, Total)> {
        Direction::ALL.into_iter().filter_map(move |way| {
            let to = self.neighbor(from, way)?;
            Some((way, to, self.onto(to.hex, way))).filter(|exit| exit.2 != Total::NONE)
        })
    }

    /// The cost of the step between two neighbors in the region.
    #[inline(always)]
    pub(crate) fn between(&self, from: Hex, to: Hex) -> StepCost {
        match from.direction_to(to) {
            Some(way) if !self.is_tight => self.onto(to, way).try_into().ok(),
            _ => self.across_seam(from, to),
        }
    }

    #[inline(never)]
    fn across_seam(&self, from: Hex, to: Hex) -> StepCost {
        let (.., cost) = self.exits(self.cell(from)?).find(|exit| exit.1.hex == to)?;
        cost.try_into().ok()
    }

    /// Visits the entries of some cells, by their indices, and says whether `T` is sure to hold them.
    #[inline(always)]
    pub(super) fn visit<T: Cost>(
        &self,
        mut cells: Range<usize>,
        mut visit: impl FnMut(Entries<T>),
    ) -> bool {
        let mut fit = true;
        while !cells.is_empty() {
            let (chunk, first) = (&self.chunks[cells.start / CHUNK], cells.start % CHUNK);
            let len = cells.len().min(CHUNK - first);
            with_slice!(chunk, costs => for entries in &costs.as_chunks::<6>().0[first..][..len] {
                visit(std::array::from_fn(|way| entries[way].to()));
            });
            (fit, cells.start) = (fit && chunk.fit::<T>(), cells.start + len);
        }
        fit
    }
}

fn columns(region: Region) -> Range<i32> {
    region.bounds().min().q..region.bounds().max().q + 1
}

impl Walls for Steps {
    #[inline]
    fn is_solid(&self, hex: Hex) -> bool {
        self.cell(hex).is_none_or(|cell| !self.is_open(cell))
    }

    #[inline]
    fn known_region(&self) -> Option<Region> {
        Some(self.region)
    }

    #[inline]
    fn is_solid_within(&self, cell: Hex) -> bool {
        self.closed.get(self.index(cell))
    }

    #[inline]
    fn solid_bits(&self, start: Hex, len: u32) -> u64 {
        let column = self.region.column(start.q);
        if column.contains(&start.r) && column.end - start.r >= len as i32 {
            return self.closed.run(self.index(start), len as usize);
        }
        let bit = |r: u32| u64::from(self.is_solid(start + Hex::new(0, r as i32))) << r;
        (0..len).map(bit).sum()
    }
}

impl Navigable for Steps {
    fn costs(&self) -> Option<&dyn EntryCosts> {
        (!self.are_ones()).then_some(self)
    }
}

impl EntryCosts for Steps {
    fn cost(&self, cell: Hex) -> u32 {
        let mut cost = [0];
        self.costs_along(cell, &mut cost);
        cost[0]
    }

    fn range(&self) -> RangeInclusive<u32> {
        self.least()..=self.summary.most
    }

    fn costs_along(&self, first: Hex, mut costs: &mut [u32]) {
        let mut index = self.index(first);
        while let Some(own) = costs.split_off_mut(..costs.len().min(CHUNK - index % CHUNK)).filter(|own| !own.is_empty()) {
            with_slice!(&self.chunks[index / CHUNK], chunk => {
                for (cost, entries) in own.iter_mut().zip(&chunk.as_chunks::<6>().0[index % CHUNK..]) {
                    *cost = least(entries).raw().min(self.summary.most.into()) as u32;
                }
            });
            index += own.len();
        }
    }
}
