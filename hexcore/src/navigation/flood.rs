//! Flood fill, 64 cells at a time.

use core::fmt;
use core::ops::Range;

use super::MemoryError;
use crate::walls::low_bits;
use crate::{BitPlane, Bounds, Hex, Region, Walls, Wrap};

/// The memory for flood fills and connected regions over six neighbors.
///
/// A fill stays within the bounds of the walls, even where their outside is open.
///
/// ```
/// use hexcore::{Flood, Hex, Region, WallFn};
///
/// const MAP: Region = Region::hexagon(Hex::ZERO, 4);
/// let walls = WallFn::new(MAP, |hex| hex.distance(Hex::ZERO) == 2);
/// let mut flood = Flood::new([0; Flood::words_for(MAP.bounds())]);
///
/// assert_eq!(flood.fill(&walls, Hex::ZERO)?.count(), 7);
/// assert!(!flood.are_connected(&walls, [Hex::ZERO, Hex::new(3, 0)])?);
/// # Ok::<(), hexcore::MemoryError>(())
/// ```
#[derive(Clone)]
pub struct Flood<S>(S);

impl Flood<()> {
    /// How many words a fill within `bounds` needs: three bit planes.
    #[must_use]
    pub const fn words_for(bounds: Bounds) -> usize {
        BitPlane::words_for(bounds).saturating_mul(3)
    }
}

impl<S: AsMut<[u64]>> Flood<S> {
    /// Fills in `words`: an array, a slice or a vector.
    pub const fn new(words: S) -> Self {
        Self(words)
    }

    /// The open cells that are connected to `start`, itself included. From a wall there are none.
    ///
    /// ```
    /// use hexcore::{Flood, Hex, Region, WallFn};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let walls = WallFn::new(MAP, |cell| cell.distance(Hex::ZERO) == 2);
    /// let mut flood = Flood::new([0; Flood::words_for(MAP.bounds())]);
    /// assert_eq!(flood.fill(&walls, Hex::ZERO)?.count(), 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are fewer words than [`Flood::words_for`] the bounds of the walls.
    pub fn fill(
        &mut self,
        walls: &(impl Walls + ?Sized),
        start: Hex,
    ) -> Result<BitPlane<&[u64]>, MemoryError> {
        let mut fill = self.begin(walls)?;
        fill.spread_from(start);
        Ok(BitPlane::from_words(fill.bounds, fill.filled))
    }

    /// [`Flood::fill`] on the cells of `region` alone, and across its joined sides.
    ///
    /// # Errors
    /// If there are fewer words than [`Flood::words_for`] the bounds of the region.
    pub fn fill_within(
        &mut self,
        region: Region,
        walls: &(impl Walls + ?Sized),
        start: Hex,
    ) -> Result<BitPlane<&[u64]>, MemoryError> {
        let mut fill = Fill::new(self.0.as_mut(), walls, region.bounds(), |q| region.column(q))?;
        let start = region.wrap(start).unwrap_or(start);
        if region.wrapping() == Wrap::None {
            fill.spread_from(start);
        } else {
            fill.spread(start, |fill, word| fill.cross_seams(&region, word));
        }
        Ok(BitPlane::from_words(fill.bounds, fill.filled))
    }

    /// Reads the walls and starts an empty [`Fill`], which can grow from several cells and while walls are removed.
    ///
    /// # Errors
    /// If there are fewer words than [`Flood::words_for`] the bounds of the walls.
    pub fn begin(&mut self, walls: &(impl Walls + ?Sized)) -> Result<Fill<'_>, MemoryError> {
        let bounds = walls.bounds();
        Fill::new(self.0.as_mut(), walls, bounds, |_| bounds.min().r..bounds.max().r + 1)
    }

    /// Whether all of `cells` are open and connected to each other. It holds for no cells.
    ///
    /// # Errors
    /// If there are fewer words than [`Flood::words_for`] the bounds of the walls.
    pub fn are_connected(
        &mut self,
        walls: &(impl Walls + ?Sized),
        cells: impl IntoIterator<Item = Hex>,
    ) -> Result<bool, MemoryError> {
        let mut cells = cells.into_iter().peekable();
        let Some(&first) = cells.peek() else { return Ok(true) };
        let filled = self.fill(walls, first)?;
        Ok(cells.all(|cell| filled.get(cell)))
    }

    /// Calls `visit` for each connected region of open cells, with its least cell and its size.
    ///
    /// All of them together cost about as much as filling the map once.
    ///
    /// # Errors
    /// If there are fewer words than [`Flood::words_for`] the bounds of the walls.
    pub fn for_each_connected_region(
        &mut self,
        walls: &(impl Walls + ?Sized),
        mut visit: impl FnMut(Hex, u64),
    ) -> Result<(), MemoryError> {
        let mut fill = self.begin(walls)?;
        for word in 0..fill.filled.len() {
            loop {
                let left = fill.open[word] & !fill.filled[word];
                if left == 0 {
                    break;
                }
                let start = fill.first_cell(word) + Hex::new(0, left.trailing_zeros() as i32);
                visit(start, fill.spread_from(start));
            }
        }
        Ok(())
    }
}

impl<S> fmt::Debug for Flood<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Flood").finish_non_exhaustive()
    }
}

/// The link of a word that is not in the queue.
const IDLE: u64 = 0;
/// The link of the last word in the queue.
const LAST: u64 = u64::MAX;

/// A flood fill under way; see [`Flood::begin`]. Growing it costs only as much as the cells that it gains.
///
/// ```
/// use hexcore::{Flood, Hex, Region, WallFn};
///
/// const MAP: Region = Region::hexagon(Hex::ZERO, 3);
/// let mut flood = Flood::new([0; Flood::words_for(MAP.bounds())]);
/// let mut water = flood.begin(&WallFn::new(MAP, |hex| hex.distance(Hex::ZERO) == 2))?;
/// assert_eq!(water.spread_from(Hex::ZERO), 7);
///
/// // Dig through the dam.
/// water.remove_wall(Hex::new(2, 0));
/// assert_eq!(water.spread_from(Hex::new(2, 0)), 19);
/// # Ok::<(), hexcore::MemoryError>(())
/// ```
#[derive(Debug)]
pub struct Fill<'a> {
    bounds: Bounds,
    stride: usize,
    /// 1 on hexagons, whose neighbors in the next column lie at two heights, and 0 on squares.
    stagger: u32,
    filled: &'a mut [u64],
    open: &'a mut [u64],
    /// A queue of the words that have new cells. A word's link is the index of the next word plus one, so that
    /// it differs from `IDLE`.
    links: &'a mut [u64],
    /// The first and the last word of that queue.
    ends: Option<(usize, usize)>,
    count: u64,
}

impl<'a> Fill<'a> {
    /// `own` gives the cells of each column that may be filled.
    fn new(
        memory: &'a mut [u64],
        walls: &(impl Walls + ?Sized),
        bounds: Bounds,
        own: impl Fn(i32) -> Range<i32>,
    ) -> Result<Self, MemoryError> {
        let memory = MemoryError::take(memory, Flood::words_for(bounds))?;
        let (open, rest) = memory.split_at_mut(BitPlane::words_for(bounds));
        rest.fill(0);
        let (filled, links) = rest.split_at_mut(open.len());
        let stride = bounds.height().div_ceil(64).max(1) as usize;
        for (column, q) in open.chunks_exact_mut(stride).zip(bounds.min().q..) {
            let own = own(q);
            for (word, r) in column.iter_mut().zip((bounds.min().r..).step_by(64)) {
                let (first, end) = (own.start.max(r), own.end.min(r + 64));
                let read =
                    |len| (!walls.column(Hex::new(q, first), len) & low_bits(len)) << (first - r);
                *word = if first < end { read(end.abs_diff(first)) } else { 0 };
            }
        }
        Ok(Self { bounds, stride, stagger: 1, filled, open, links, ends: None, count: 0 })
    }

    /// The same fill on square cells, named `Hex { q: column, r: row }`, which have four neighbors.
    #[must_use]
    pub const fn on_squares(mut self) -> Self {
        self.stagger = 0;
        self
    }

    /// Whether a cell has been filled.
    #[must_use]
    pub fn contains(&self, hex: Hex) -> bool {
        self.locate(hex).is_some_and(|(word, bit)| self.filled[word] & bit != 0)
    }

    /// The cells that have been filled.
    #[must_use]
    pub fn cells(&self) -> BitPlane<&[u64]> {
        BitPlane::from_words(self.bounds, self.filled)
    }

    /// Makes a cell within the bounds open. It is not filled until the fill spreads to it.
    pub fn remove_wall(&mut self, hex: Hex) {
        if let Some((word, bit)) = self.locate(hex) {
            self.open[word] |= bit;
        }
    }

    /// The word that holds a cell, and a mask of its bit.
    fn locate(&self, hex: Hex) -> Option<(usize, u64)> {
        let (column, row) = self.bounds.locate(hex)?;
        Some((column as usize * self.stride + row as usize / 64, 1 << (row % 64)))
    }

    fn first_cell(&self, word: usize) -> Hex {
        self.bounds.min() + Hex::new((word / self.stride) as i32, (word % self.stride * 64) as i32)
    }

    /// Fills the open cells that are connected to `start`, and returns how many are new. From a wall, or from a
    /// cell that is filled already, there are none.
    pub fn spread_from(&mut self, start: Hex) -> u64 {
        self.spread(start, |_, _| {})
    }

    /// `go_on` is told of each word that has new cells.
    #[inline]
    fn spread(&mut self, start: Hex, go_on: impl Fn(&mut Self, usize)) -> u64 {
        let Some((word, bit)) = self.locate(start) else { return 0 };
        self.count = 0;
        self.seed(word, bit);
        while let Some((word, last)) = self.ends {
            let link = core::mem::replace(&mut self.links[word], IDLE);
            self.ends = (link != LAST).then(|| (link as usize - 1, last));
            // Hexagon (q, r) touches r ± 1 in its own column, r and r − 1 in column q + 1, and r and r + 1 in q − 1.
            let (cells, stride, stagger) = (self.filled[word], self.stride, self.stagger);
            let (before, after) = (word.wrapping_sub(stride), word + stride);
            self.seed(after, cells | cells >> stagger);
            self.seed(before, cells | cells << stagger);
            if cells & 1 != 0 && word % stride != 0 {
                self.seed(word - 1, 1 << 63);
                self.seed(after - 1, u64::from(stagger) << 63);
            }
            if cells >> 63 != 0 && (word + 1) % stride != 0 {
                self.seed(word + 1, 1);
                self.seed(before.wrapping_add(1), stagger.into());
            }
            go_on(self, word);
        }
        self.count
    }

    /// Spreads from the cells of a word that lie on the rim of a region to their neighbors, wherever those are.
    fn cross_seams(&mut self, region: &Region, word: usize) {
        let first = self.first_cell(word);
        let [before, own, after] = [-1, 0, 1].map(|step| region.column(first.q + step));
        let below =
            |r: i32| u64::MAX.checked_shr(64 - (r - first.r).clamp(0, 64) as u32).unwrap_or(0);
        let inner = below((before.end - 1).min(own.end - 1).min(after.end))
            & !below(before.start.max(own.start + 1).max(after.start + 1));
        let mut rim = self.filled[word] & !inner;
        while rim != 0 {
            for next in (first + Hex::new(0, rim.trailing_zeros() as i32)).neighbors() {
                if let Some((word, bit)) = region.wrap(next).and_then(|cell| self.locate(cell)) {
                    self.seed(word, bit);
                }
            }
            rim &= rim - 1;
        }
    }

    /// Fills the runs of open cells in a word that hold any of `seeds`, and queues it if they are new.
    #[inline]
    fn seed(&mut self, word: usize, seeds: u64) {
        let Some(&open) = self.open.get(word) else { return };
        let seeds = seeds & open & !self.filled[word];
        if seeds == 0 {
            return;
        }
        let runs = runs_holding(seeds, open);
        self.filled[word] |= runs;
        self.count += u64::from(runs.count_ones());
        if self.links[word] == IDLE {
            self.links[word] = LAST;
            let first = self.ends.map_or(word, |(first, last)| {
                self.links[last] = word as u64 + 1;
                first
            });
            self.ends = Some((first, word));
        }
    }
}

/// The runs of set bits in `open` that hold a bit of `seeds`, which must be among them.
#[inline]
fn runs_holding(seeds: u64, open: u64) -> u64 {
    // Adding a seed sends a carry up to the end of its run, which finds the cells above it. Those below are
    // found by shifting down by 1, 2, 4 and so on, wherever that many cells in a row are open.
    let mut runs = (open.wrapping_add(seeds) ^ open) & open | seeds;
    let mut passable = open;
    for stride in [1, 2, 4, 8, 16, 32] {
        runs |= runs >> stride & passable;
        passable &= passable >> stride;
    }
    runs
}
