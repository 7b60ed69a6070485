use hexcore::{BitPlane, Bounds, Hex, Region, WallFn, Walls, Wrap};

/// Cells to the side of a block, as a power of two.
const BLOCK_BITS: i32 = 4;
const BLOCK: i32 = 1 << BLOCK_BITS;

/// A plane with no bit set.
pub(crate) fn empty_plane(bounds: Bounds) -> BitPlane<Vec<u64>> {
    BitPlane::new(bounds, vec![0; BitPlane::words_for(bounds)])
        .expect("the words were counted for these bounds")
}

/// A bit for each wall, and a coarse bit for each block of 16 × 16 cells that holds any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WallPlane {
    pub(super) cells: BitPlane<Vec<u64>>,
    blocks: BitPlane<Vec<u64>>,
    /// The region, if it wraps. The walls then repeat beyond it.
    wrapped: Option<Region>,
}

#[inline]
fn block_of(hex: Hex) -> Hex {
    Hex::new(hex.q >> BLOCK_BITS, hex.r >> BLOCK_BITS)
}

impl WallPlane {
    pub(super) fn new(region: Region) -> Self {
        let bounds = region.bounds();
        Self {
            wrapped: (region.wrapping() != Wrap::None).then_some(region),
            cells: empty_plane(bounds),
            blocks: empty_plane(Bounds::new(block_of(bounds.min()), block_of(bounds.max()))),
        }
    }

    /// The walls of a layer whose outside is solid. `None` if it is so small or so thin that a plane would add much to its memory.
    pub(crate) fn of_layer(region: Region, is_solid: impl Fn(Hex) -> bool) -> Option<Self> {
        let bounds = region.bounds();
        if BitPlane::words_for(bounds).saturating_add(32) > region.len() / 8 {
            return None;
        }
        let mut words = Vec::with_capacity(BitPlane::words_for(bounds));
        for q in bounds.min().q..=bounds.max().q {
            let own = region.column(q);
            words.extend((bounds.min().r..=bounds.max().r).step_by(64).map(|first| {
                let cells = own.start.max(first)..own.end.min(first + 64);
                cells.fold(0, |word, r| word | u64::from(is_solid(Hex::new(q, r))) << (r - first))
            }));
        }
        let mut plane = Self { cells: BitPlane::new(bounds, words).ok()?, ..Self::new(region) };
        plane.set_outside(region, true);
        plane.count_blocks();
        Some(plane)
    }

    /// Sets a cell's bit, if it has one.
    #[inline]
    pub(crate) fn set(&mut self, hex: Hex, solid: bool) {
        if self.cells.set(hex, solid).is_ok_and(|was| was != solid) {
            let block = block_of(hex);
            _ = self.blocks.set(block, solid || self.has_walls(block));
        }
    }

    /// Clears the cells of `region`, which are those that the plane was made for.
    pub(super) fn clear(&mut self, region: Region) {
        let is_walled = self.is_walled();
        self.cells.fill(false);
        self.blocks.fill(false);
        self.cells.set_outside(false);
        self.set_outside(region, is_walled);
    }

    /// Makes all that is outside `region` solid or open, within the plane and beyond it.
    pub(super) fn set_outside(&mut self, region: Region, solid: bool) {
        let bounds = self.cells.bounds();
        if self.is_walled() != solid && bounds.len() != region.len() as u64 {
            let mut words =
                std::mem::replace(&mut self.cells, empty_plane(Bounds::EMPTY)).into_words();
            let columns = words.chunks_mut(bounds.height().div_ceil(64) as usize);
            for (column, q) in columns.zip(bounds.min().q..) {
                let own = region.column(q);
                for (word, r) in column.iter_mut().zip((bounds.min().r..).step_by(64)) {
                    let below = |end: i32| {
                        u64::MAX.checked_shr(64 - (end - r).clamp(0, 64) as u32).unwrap_or(0)
                    };
                    *word ^= below(bounds.max().r + 1) & (below(own.start) | !below(own.end));
                }
            }
            self.cells = BitPlane::new(bounds, words).expect("no spare bit was set");
            self.count_blocks();
        }
        self.cells.set_outside(solid);
    }

    fn count_blocks(&mut self) {
        let blocks = self.blocks.bounds();
        for block in Region::parallelogram(blocks.min(), blocks.width(), blocks.height()) {
            _ = self.blocks.set(block, self.has_walls(block));
        }
    }

    fn is_walled(&self) -> bool {
        self.cells.get(Hex::new(i32::MIN, i32::MIN))
    }

    /// Asks the walls with their copies. This is kept out of line, so that other maps pay only for one test.
    #[cold]
    #[inline(never)]
    fn ask_copies<R>(&self, region: &Region, question: impl FnOnce(&dyn Walls) -> R) -> R {
        question(
            &WallFn::new(*region, |hex| self.cells.get(hex))
                .with_solid_outside(self.is_walled())
                .with_copies(),
        )
    }

    #[cold]
    #[inline(never)]
    fn are_copies_clear(&self, area: Bounds) -> bool {
        self.wrapped
            .is_some_and(|region| self.ask_copies(&region, |walls| walls.is_known_clear(area)))
    }

    /// Reads a column that leaves the map by runs: one for each copy that it passes through.
    #[cold]
    #[inline(never)]
    fn column_of_copies(&self, region: &Region, start: Hex, len: u32) -> u64 {
        let cells = Bounds::new(start, start + Hex::new(0, len as i32 - 1));
        let within_reach = self.bounds().encloses(cells) && !cells.is_empty();
        let Some(unrolled) = within_reach.then(|| region.unrolled_over(cells).ok()).flatten()
        else {
            return self.ask_copies(region, |walls| walls.column(start, len));
        };
        let rows = unrolled.column(start.q);
        let (mut at, end) = (rows.start.max(start.r), rows.end.min(start.r + len as i32));
        let mut word = if self.is_walled() { u64::MAX >> (64 - len) } else { 0 };
        while let Some(own) = region.wrap(Hex::new(start.q, at)).filter(|_| at < end) {
            let run = (region.column(own.q).end - own.r).min(end - at);
            let others = !(u64::MAX >> (64 - run) << (at - start.r));
            word = word & others | self.cells.column(own, run as u32) << (at - start.r);
            at += run;
        }
        word
    }

    fn has_walls(&self, block: Hex) -> bool {
        let area = Bounds::new(block * BLOCK, block * BLOCK + Hex::new(BLOCK - 1, BLOCK - 1))
            .intersection(self.cells.bounds());
        (area.min().q..=area.max().q)
            .any(|q| self.cells.column(Hex::new(q, area.min().r), area.height()) != 0)
    }
}

impl Walls for WallPlane {
    #[inline]
    fn is_solid(&self, hex: Hex) -> bool {
        match &self.wrapped {
            Some(region) if !holds(region, [hex; 2]) => {
                self.ask_copies(region, |walls| walls.is_solid(hex))
            }
            _ => self.cells.get(hex),
        }
    }
    #[inline]
    fn bounds(&self) -> Bounds {
        match &self.wrapped {
            Some(region) => self.ask_copies(region, |walls| walls.bounds()),
            None => self.cells.bounds(),
        }
    }
    #[inline]
    fn column(&self, start: Hex, len: u32) -> u64 {
        match &self.wrapped {
            Some(region) if !holds(region, [start, start + Hex::new(0, len as i32 - 1)]) => {
                self.column_of_copies(region, start, len)
            }
            _ => self.cells.column(start, len),
        }
    }
    #[inline(always)]
    fn is_known_clear(&self, area: Bounds) -> bool {
        let (min, max) = (area.min(), area.max());
        let is_own = |region| {
            holds(region, [min, max])
                && holds(region, [Hex::new(min.q, max.r), Hex::new(max.q, min.r)])
        };
        let (first, last) = (block_of(min), block_of(max));
        let rows = (last.r - first.r + 1) as u32;
        if !self.cells.bounds().encloses(area) {
            return self.wrapped.is_some() && self.are_copies_clear(area);
        }
        (1..=64).contains(&rows)
            && (first.q..last.q + 1).all(|q| self.blocks.column(Hex::new(q, first.r), rows) == 0)
            && self.wrapped.as_ref().is_none_or(is_own)
    }
}

#[inline(never)]
fn holds(region: &Region, cells: [Hex; 2]) -> bool {
    cells.into_iter().all(|cell| region.contains(cell))
}
