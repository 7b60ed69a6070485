//! The fill itself, which takes 64 cells of a column at a time.

use super::Flood;
use crate::walls::{Link, Links, low_bits};
use crate::{BitPlane, Bounds, Direction, Edge, Hex, MemoryError, Region, Walls, Wrap};

/// The entry of a word that is not in the queue.
const IDLE: u64 = 0;
/// The entry of the last word in the queue.
const LAST: u64 = u64::MAX;

/// A flood fill under way; see [`Flood::begin`]. Growing it costs only as much as the cells that it gains.
///
/// It has a copy of the walls, but not of any links. To follow one, spread from its other end.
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
    /// The region, if it wraps.
    wrapped: Option<Region>,
    stride: usize,
    /// 1 on hexagons, whose neighbors in the next column lie at two heights, and 0 on squares.
    stagger: u32,
    filled: &'a mut [u64],
    open: &'a mut [u64],
    /// Nothing, or three words of edge walls for each of cells: one for each edge that is named after a cell.
    edge_walls: &'a [u64],
    /// A queue of the words that have new cells. A word's entry is the index of the next word plus one, so that
    /// it differs from `IDLE`.
    queue: &'a mut [u64],
    /// The first and the last word of that queue.
    ends: Option<(usize, usize)>,
    count: u64,
}

impl<'a> Fill<'a> {
    pub(super) fn new(
        memory: &'a mut [u64],
        walls: &(impl Walls + ?Sized),
    ) -> Result<Self, MemoryError> {
        let region = walls.known_region();
        let bounds = region.map_or_else(|| walls.bounds(), |region| region.bounds());
        let needed =
            Flood::words_for(bounds).saturating_mul(1 + usize::from(walls.edge_walls().is_some()));
        let (open, rest) =
            MemoryError::take(memory, needed)?.split_at_mut(BitPlane::words_for(bounds));
        rest.fill(0);
        let (filled, rest) = rest.split_at_mut(open.len());
        let (queue, edge_walls) = rest.split_at_mut(open.len());
        let stride = bounds.height().div_ceil(64).max(1) as usize;
        for (column, q) in open.chunks_exact_mut(stride).zip(bounds.min().q..) {
            let own = region.map_or(bounds.min().r..bounds.max().r + 1, |region| region.column(q));
            for (word, r) in column.iter_mut().zip((bounds.min().r..).step_by(64)) {
                let (first, end) = (own.start.max(r), own.end.min(r + 64));
                let read = |len| {
                    (!walls.solid_bits(Hex::new(q, first), len) & low_bits(len)) << (first - r)
                };
                *word = if first < end { read(end.abs_diff(first)) } else { 0 };
            }
        }
        let wrapped = region.filter(|region| region.wrapping() != Wrap::None);
        let fill = Self {
            bounds,
            wrapped,
            stride,
            stagger: 1,
            filled,
            open,
            edge_walls: &[],
            queue,
            ends: None,
            count: 0,
        };
        if let Some(edges) = walls.edge_walls() {
            for (at, word) in edge_walls.iter_mut().enumerate() {
                let (first, side) = (fill.first_cell(at / 3), Direction::ALL[at % 3]);
                let walled =
                    (0..64).filter(|&r| edges.has_wall(Edge::new(first + Hex::new(0, r), side)));
                *word = walled.fold(0, |word, r| word | 1 << r);
            }
        }
        Ok(Self { edge_walls, ..fill })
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

    pub(super) fn into_cells(self) -> BitPlane<&'a [u64]> {
        BitPlane::from_words(self.bounds, self.filled)
    }

    /// Fills all that is open, and calls `visit` with the least cell and the size of each connected part.
    pub(super) fn for_each_part(
        mut self,
        links: Option<Links<&[Link]>>,
        mut visit: impl FnMut(Hex, u64),
    ) {
        for word in 0..self.filled.len() {
            while let left @ 1.. = self.open[word] & !self.filled[word] {
                let start = self.first_cell(word) + Hex::new(0, left.trailing_zeros() as i32);
                visit(start, self.spread_with(links, start));
            }
        }
    }

    /// Makes a cell of the map open. It is not filled until the fill spreads to it.
    pub fn remove_wall(&mut self, hex: Hex) {
        if let Some((word, bit)) = self.locate(hex) {
            self.open[word] |= bit;
        }
    }

    /// The word that holds a cell, and a mask of its bit.
    fn locate(&self, hex: Hex) -> Option<(usize, u64)> {
        let (column, row) =
            self.bounds.locate(self.wrapped.map_or(Some(hex), |region| region.wrap(hex))?)?;
        Some((column as usize * self.stride + row as usize / 64, 1 << (row % 64)))
    }

    fn first_cell(&self, word: usize) -> Hex {
        self.bounds.min() + Hex::new((word / self.stride) as i32, (word % self.stride * 64) as i32)
    }

    /// Fills the open cells that are connected to `start`, and returns how many are new. From a wall, or from a
    /// cell that is filled already, there are none.
    pub fn spread_from(&mut self, start: Hex) -> u64 {
        self.spread_with(None, start)
    }

    /// The same, and on through each link, whichever way it leads.
    pub(super) fn spread_with(&mut self, links: Option<Links<&[Link]>>, start: Hex) -> u64 {
        let Some((word, bit)) = self.locate(start) else { return 0 };
        self.count = 0;
        self.seed_cell(word, bit);
        while let Some((word, last)) = self.ends {
            let next = core::mem::replace(&mut self.queue[word], IDLE);
            self.ends = (next != LAST).then(|| (next as usize - 1, last));
            if let Some(links) = links {
                self.follow(links, word);
            }
            if !self.edge_walls.is_empty() {
                self.step_from(word, u64::MAX);
                continue;
            }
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
            if let Some(region) = self.wrapped {
                self.step_from(word, self.rim(&region, word));
            }
        }
        self.count
    }

    /// Fills the far ends of the links that touch the filled cells of a word.
    #[inline(never)]
    fn follow(&mut self, links: Links<&[Link]>, word: usize) {
        let first = self.first_cell(word);
        let (starting, ending) = links.between(first, first + Hex::new(0, 63));
        for &Link { from, to, .. } in starting.chain(ending) {
            let other =
                if self.contains(from) { Some(to) } else { self.contains(to).then_some(from) };
            if let Some((word, bit)) = other.and_then(|end| self.locate(end)) {
                self.seed_cell(word, bit);
            }
        }
    }

    /// The cells of a word that lie on the rim of a region, or off it.
    fn rim(&self, region: &Region, word: usize) -> u64 {
        let first = self.first_cell(word);
        let [before, own, after] = [-1, 0, 1].map(|step| region.column(first.q + step));
        let below =
            |r: i32| u64::MAX.checked_shr(64 - (r - first.r).clamp(0, 64) as u32).unwrap_or(0);
        !below((before.end - 1).min(own.end - 1).min(after.end))
            | below(before.start.max(own.start + 1).max(after.start + 1))
    }

    /// Spreads from the filled ones among some cells of a word, a step at a time, which follows seams and edge walls.
    fn step_from(&mut self, word: usize, cells: u64) {
        let (first, mut cells) = (self.first_cell(word), cells & self.filled[word]);
        while cells != 0 {
            let cell = first + Hex::new(0, cells.trailing_zeros() as i32);
            for way in Direction::ALL {
                let (owner, side) = Edge::new(cell, way).parts();
                let is_walled =
                    |(word, bit): (usize, u64)| self.edge_walls[3 * word + side.index()] & bit != 0;
                let is_open = |_: &_| {
                    self.edge_walls.is_empty() || !self.locate(owner).is_some_and(is_walled)
                };
                if let Some((word, bit)) = self.locate(cell + way).filter(is_open) {
                    self.seed_cell(word, bit);
                }
            }
            cells &= cells - 1;
        }
    }

    /// Fills from one cell. Among edge walls, its run of open cells may be parted, so it is filled alone.
    fn seed_cell(&mut self, word: usize, bit: u64) {
        if self.edge_walls.is_empty() {
            self.seed(word, bit);
        } else if bit & self.open[word] & !self.filled[word] != 0 {
            self.add(word, bit);
        }
    }

    /// Fills the runs of open cells in a word that hold any of `seeds`.
    #[cfg_attr(not(target_os = "none"), inline(always))] // Firmware saves the flash.
    fn seed(&mut self, word: usize, seeds: u64) {
        let Some(&open) = self.open.get(word) else { return };
        let seeds = seeds & open & !self.filled[word];
        if seeds != 0 {
            self.add(word, runs_holding(seeds, open));
        }
    }

    /// Fills new cells of a word, and queues it.
    #[inline]
    fn add(&mut self, word: usize, cells: u64) {
        self.filled[word] |= cells;
        self.count += u64::from(cells.count_ones());
        if self.queue[word] == IDLE {
            self.queue[word] = LAST;
            let first = self.ends.map_or(word, |(first, last)| {
                self.queue[last] = word as u64 + 1;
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
