//! A copy of a map: its walls, its links, and what each step costs.

use std::ops::{Range, RangeInclusive};

use hexcore::navigation::StepCost;
use hexcore::walls::{EntryCosts, Link, Links};
use hexcore::{Bounds, Direction, Edge, Hex, Navigable, Region, Walls, Wrap};

use super::bits::Bits;
use super::chunk::{CHUNK, Chunk, Entries, Summary};
use super::cost::{Cost, Total};
use crate::navigation::links::copy_links;

/// A cell of the region, and its index in `(q, r)` order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub(crate) hex: Hex,
    pub(super) index: usize,
}

#[derive(Clone)]
pub(crate) struct Steps {
    pub(crate) region: Region,
    /// For each column, what to add to a cell's `r` for its index.
    columns: Box<[i32]>,
    /// Walls, and cells that are not loaded.
    closed: Bits,
    unloaded: Bits,
    chunks: Vec<Chunk>,
    summaries: Vec<Summary>,
    summary: Summary,
    chunk_bytes: usize,
    /// Whether the map is so few cells round that several steps may join the same two.
    is_tight: bool,
    /// Each leads one way, between two cells of the region.
    links: Links<Vec<Link>>,
    link_bytes: usize,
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
        let (mut cells, mut entries, count) =
            (steps.cells(), Vec::new(), steps.region.len().div_ceil(CHUNK));
        for chunk in 0..count {
            entries.clear();
            for cell in cells.by_ref().take(CHUNK) {
                entries.push(steps.read_entries(map, cell, &mut step_cost));
            }
            let (costs, summary) = steps.chunk(chunk, &entries);
            steps.chunk_bytes += costs.bytes();
            steps.chunks.push(costs);
            steps.summaries.push(summary);
            progress(chunk as f64 / count as f64);
        }
        steps.sum_up();
        steps.read_links(map);
        steps
    }

    /// Returns whether they have changed.
    pub(crate) fn read_links(&mut self, map: &(impl Navigable + ?Sized)) -> bool {
        let old =
            std::mem::replace(&mut self.links, copy_links(map, Some(self.region), |link| link));
        self.link_bytes = self.each_link().count() * size_of::<Link>();
        old != self.links
    }

    /// In the order of the cells that they leave.
    pub(super) fn each_link(&self) -> impl Iterator<Item = Link> + Clone {
        self.links.as_ref().iter()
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
            let (len, mut entries) =
                (CHUNK.min(self.region.len() - chunk * CHUNK), Vec::with_capacity(CHUNK));
            self.chunks[chunk].visit(0..len, &mut |own| entries.push(own));
            for &cell in cells {
                let new = self.read_entries(map, cell, &mut step_cost);
                let old = std::mem::replace(&mut entries[cell.index % CHUNK], new);
                changed.extend((old != new).then_some(cell));
            }
            let (costs, summary) = self.chunk(chunk, &entries);
            self.chunk_bytes = self.chunk_bytes + costs.bytes() - self.chunks[chunk].bytes();
            is_summary_stale |= self.summaries[chunk] != summary;
            (self.chunks[chunk], self.summaries[chunk]) = (costs, summary);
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
            unloaded: bits,
            chunks: Vec::with_capacity(chunks),
            summaries: Vec::with_capacity(chunks),
            summary: Summary::EMPTY,
            chunk_bytes: 0,
            is_tight,
            links: Links::default(),
            link_bytes: 0,
        }
    }

    /// Returns whether the cell has opened or closed.
    fn read_floor(&mut self, map: &(impl Navigable + ?Sized), cell: Cell) -> bool {
        let is_unloaded = !map.is_loaded(Bounds::around(cell.hex, 0));
        self.unloaded.set(cell.index, is_unloaded);
        self.closed.set(cell.index, is_unloaded || map.is_own_cell_solid(cell.hex))
    }

    /// The floors must be up to date.
    #[inline]
    fn read_entries(
        &self,
        map: &(impl Navigable + ?Sized),
        cell: Cell,
        step_cost: &mut impl FnMut(Hex, Hex) -> StepCost,
    ) -> Entries<Total> {
        if !self.is_open(cell) {
            return [Total::NONE; 6];
        }
        let entries = Direction::ALL.map(|way| {
            let from = self.neighbor(cell, way).filter(|&from| self.is_loaded(from))?;
            let is_walled =
                map.edge_walls().is_some_and(|edges| edges.has_wall(Edge::new(from.hex, -way)));
            let cost = if is_walled { None } else { step_cost(from.hex, cell.hex) };
            Some(cost.map_or(Total::NONE, Total::from))
        });
        // A missing neighbor repeats another, so that a cell at the map's edge is as even as the rest.
        let any = entries.into_iter().flatten().next().unwrap_or(Total::NONE);
        entries.map(|entry| entry.unwrap_or(any))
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

    fn chunk(&self, chunk: usize, entries: &[Entries<Total>]) -> (Chunk, Summary) {
        Chunk::new(entries, |cell| !self.closed.get(chunk * CHUNK + cell))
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
        self.is_by_cell() && self.limits() == (1..=1)
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.columns) + 2 * self.closed.bytes() + self.chunk_bytes + self.link_bytes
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
        self.chunks[index / CHUNK].get(index % CHUNK, (-way).index())
    }

    /// The links out of a cell that lead to an open one, with that and what they cost. It looks at all links.
    pub(super) fn links_from(&self, from: Cell) -> impl Iterator<Item = (Cell, u32)> {
        self.each_link().filter(move |link| link.from == from.hex).filter_map(|link| {
            Some((self.cell(link.to).filter(|&to| self.is_open(to))?, link.cost))
        })
    }

    /// The steps out of a cell to its neighbors, with where they lead and what they cost.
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

    /// The chunks of some cells, by their indices, with the places of those in each.
    #[inline(always)]
    fn parts(&self, mut cells: Range<usize>) -> impl Iterator<Item = (&Chunk, Range<usize>)> {
        std::iter::from_fn(move || {
            let (index, first) = (cells.start / CHUNK, cells.start % CHUNK);
            let len = Some(cells.len().min(CHUNK - first)).filter(|&len| len > 0)?;
            cells.start += len;
            Some((&self.chunks[index], first..first + len))
        })
    }

    #[inline(always)]
    pub(super) fn fetch(&self, cells: Range<usize>) {
        self.parts(cells).for_each(|(chunk, cells)| chunk.fetch(cells));
    }

    /// Visits the entries of some cells, by their indices, and says whether `T` is sure to hold them.
    #[inline(always)]
    pub(super) fn visit<T: Cost>(
        &self,
        cells: Range<usize>,
        mut visit: impl FnMut(Entries<T>),
    ) -> bool {
        let mut fit = true;
        for (chunk, cells) in self.parts(cells) {
            fit &= chunk.visit(cells, &mut visit);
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
    fn links(&self) -> Option<Links<&[Link]>> {
        (self.link_bytes > 0).then(|| self.links.as_ref())
    }

    #[inline]
    fn is_own_cell_solid(&self, cell: Hex) -> bool {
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

    fn limits(&self) -> RangeInclusive<u32> {
        self.least()..=self.summary.most
    }

    fn costs_along(&self, first: Hex, costs: &mut [u32]) {
        let (first, mut len) = (self.index(first), 0);
        self.visit(first..first + costs.len(), |[cost, ..]: Entries<Total>| {
            costs[len] = cost.min(self.summary.most.into()) as u32;
            len += 1;
        });
    }
}
