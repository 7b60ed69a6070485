use core::iter::FusedIterator;

use super::{Navigable, Walls, low_bits};
use crate::{Bounds, Hex};

/// One bit for each cell of a parallelogram, in borrowed or owned words.
///
/// **The word layout is fixed**, since saves and flash images hold it. Words are `u64`. Each value of
/// `q`, from the least, has `⌈height / 64⌉` words, and the cell `n` places above the least `r` is bit
/// `n % 64` of word `n / 64`, counted from the lowest bit. Spare bits are zero.
///
/// As [`Walls`], a set bit is solid. Cells outside read as clear, unless that is changed.
///
/// ```
/// use hexcore::{BitPlane, Bounds, Hex};
///
/// const BOUNDS: Bounds = Bounds::new(Hex::ZERO, Hex::new(7, 7));
/// let mut plane = BitPlane::new(BOUNDS, [0; BitPlane::words_for(BOUNDS)])?;
/// plane.set(Hex::new(1, 2), true)?;
/// assert_eq!(plane.words()[1], 0b100);
/// # Ok::<(), hexcore::BitPlaneError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BitPlane<S> {
    bounds: Bounds,
    stride: usize,
    outside: bool,
    words: S,
}

impl BitPlane<()> {
    /// How many words a plane over `bounds` has; `usize::MAX` if there are too many to count.
    #[must_use]
    pub const fn words_for(bounds: Bounds) -> usize {
        (bounds.width() as usize).saturating_mul(bounds.height().div_ceil(64) as usize)
    }
}

impl<'a> BitPlane<&'a [u64]> {
    /// A plane over constant words, such as a map in flash.
    ///
    /// ```
    /// use hexcore::{BitPlane, Bounds, Hex};
    ///
    /// // One word for each column, and one bit for each cell of it.
    /// static WALLS: BitPlane<&[u64]> =
    ///     BitPlane::from_words(Bounds::new(Hex::ZERO, Hex::new(1, 3)), &[0b0001, 0b0100]);
    /// assert!(WALLS.iter().eq([Hex::new(0, 0), Hex::new(1, 2)]));
    /// ```
    ///
    /// # Panics
    /// Where [`BitPlane::new`] fails. In a `const` or `static`, that stops the build.
    #[must_use]
    pub const fn from_words(bounds: Bounds, words: &'a [u64]) -> Self {
        assert!(check(bounds, words).is_ok(), "the words do not fit the bounds of the bit plane");
        Self { bounds, stride: bounds.height().div_ceil(64) as usize, outside: false, words }
    }
}

const fn check(bounds: Bounds, words: &[u64]) -> Result<(), BitPlaneError> {
    let needed = BitPlane::words_for(bounds);
    if words.len() != needed {
        return Err(BitPlaneError::WordCount { needed, given: words.len() });
    }
    let stride = bounds.height().div_ceil(64) as usize;
    let mut end = stride;
    while stride > 0 && end <= needed {
        if words[end - 1] & !low_bits(bounds.height()) != 0 {
            return Err(BitPlaneError::SpareBits { word: end - 1 });
        }
        end += stride;
    }
    Ok(())
}

impl<S> BitPlane<S> {
    /// The same plane, with every cell outside it reading as `set`.
    #[must_use]
    pub const fn with_outside(mut self, set: bool) -> Self {
        self.outside = set;
        self
    }

    /// Makes every cell outside the plane read as `set`.
    pub const fn set_outside(&mut self, set: bool) {
        self.outside = set;
    }

    /// The cells that have a bit.
    #[inline]
    #[must_use]
    pub const fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Gives back the storage.
    #[must_use]
    pub fn into_words(self) -> S {
        self.words
    }

    /// The word that holds a cell, and the cell's bit in it.
    #[inline]
    fn locate(&self, hex: Hex) -> Option<(usize, u32)> {
        let (column, row) = self.bounds.locate(hex)?;
        Some((column as usize * self.stride + row as usize / 64, row % 64))
    }
}

impl<S: AsRef<[u64]>> BitPlane<S> {
    /// A plane over `bounds`, with the bits that `words` holds.
    ///
    /// ```
    /// use hexcore::{BitPlane, Bounds, Hex};
    ///
    /// const BOUNDS: Bounds = Bounds::around(Hex::ZERO, 8);
    /// let mut walls = BitPlane::new(BOUNDS, [0; BitPlane::words_for(BOUNDS)])?;
    /// walls.set(Hex::new(3, -2), true)?;
    /// assert!(walls.get(Hex::new(3, -2)) && walls.count() == 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are not exactly [`BitPlane::words_for`] words, or a spare bit is set.
    pub fn new(bounds: Bounds, words: S) -> Result<Self, BitPlaneError> {
        check(bounds, words.as_ref())?;
        Ok(Self { bounds, stride: bounds.height().div_ceil(64) as usize, outside: false, words })
    }

    /// The words, in the fixed layout.
    #[inline]
    #[must_use]
    pub fn words(&self) -> &[u64] {
        self.words.as_ref()
    }

    /// A cell's bit.
    ///
    /// ```
    /// use hexcore::{BitPlane, Bounds, Hex};
    ///
    /// const ROOM: Bounds = Bounds::new(Hex::ZERO, Hex::new(7, 7));
    /// let mut walls = BitPlane::new(ROOM, [0; BitPlane::words_for(ROOM)])?;
    /// walls.set(Hex::new(2, 3), true)?;
    /// assert!(walls.get(Hex::new(2, 3)) && !walls.get(Hex::new(99, 3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn get(&self, hex: Hex) -> bool {
        self.locate(hex).map_or(self.outside, |(word, bit)| {
            if usize::BITS >= 64 {
                return self.word(word) >> bit & 1 != 0;
            }
            // A small chip shifts half a word far faster than a whole one.
            let halves: &[u32] = bytemuck::cast_slice(self.words());
            let half = (2 * word + bit as usize / 32) ^ usize::from(cfg!(target_endian = "big"));
            halves.get(half).is_some_and(|half| half >> (bit % 32) & 1 != 0)
        })
    }

    /// How many bits are set.
    ///
    /// ```
    /// use hexcore::{BitPlane, Bounds, Hex};
    ///
    /// const ROOM: Bounds = Bounds::new(Hex::ZERO, Hex::new(7, 7));
    /// let mut walls = BitPlane::new(ROOM, [0; BitPlane::words_for(ROOM)])?;
    /// walls.fill(true);
    /// assert_eq!(walls.count(), 64);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn count(&self) -> u64 {
        self.words().iter().map(|word| u64::from(word.count_ones())).sum()
    }

    /// The cells whose bits are set, in `(q, r)` order.
    ///
    /// ```
    /// use hexcore::{BitPlane, Bounds, Hex};
    ///
    /// const ROOM: Bounds = Bounds::new(Hex::ZERO, Hex::new(7, 7));
    /// let mut walls = BitPlane::new(ROOM, [0; BitPlane::words_for(ROOM)])?;
    /// walls.set(Hex::new(2, 3), true)?;
    /// assert!(walls.iter().eq([Hex::new(2, 3)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn iter(&self) -> BitPlaneCells<'_> {
        let (min, stride) = (self.bounds.min(), self.stride);
        BitPlaneCells { min, stride, words: self.words().iter().enumerate(), start: min, bits: 0 }
    }

    #[inline]
    fn word(&self, index: usize) -> u64 {
        self.words().get(index).copied().unwrap_or(0)
    }

    /// `len` bits from `bit` of `word` on, all of which lie in one column.
    #[inline]
    fn bits(&self, word: usize, bit: u32, len: u32) -> u64 {
        let rest = if bit + len > 64 { self.word(word + 1) << 1 << (63 - bit) } else { 0 };
        (self.word(word) >> bit | rest) & low_bits(len)
    }

    /// A column that spans two words, or lies partly or wholly outside.
    #[cold]
    fn broken_column(&self, start: Hex, len: u32) -> u64 {
        if let Some((word, bit)) = self.locate(start)
            && len <= (self.bounds.max().r + 1).abs_diff(start.r).min(64)
        {
            return self.bits(word, bit, len);
        }
        let outside = if self.outside { low_bits(len) } else { 0 };
        let end = Hex::new(start.q, start.r.saturating_add(len.min(64) as i32 - 1));
        let inside = self.bounds.intersection(Bounds::new(start, end));
        match self.locate(inside.min()) {
            Some((word, bit)) if !inside.is_empty() => {
                let skipped = inside.min().r - start.r;
                outside & !(low_bits(inside.height()) << skipped)
                    | self.bits(word, bit, inside.height()) << skipped
            }
            _ => outside,
        }
    }
}

impl<S: AsRef<[u64]> + AsMut<[u64]>> BitPlane<S> {
    /// Sets or clears a cell's bit, and returns what it was.
    ///
    /// ```
    /// use hexcore::{BitPlane, Bounds, Hex};
    ///
    /// const ROOM: Bounds = Bounds::new(Hex::ZERO, Hex::new(7, 7));
    /// let mut walls = BitPlane::new(ROOM, [0; BitPlane::words_for(ROOM)])?;
    /// assert!(!walls.set(Hex::new(2, 3), true)?); // it was clear
    /// assert!(walls.set(Hex::new(8, 0), true).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the cell lies outside the plane.
    #[inline]
    pub fn set(&mut self, hex: Hex, value: bool) -> Result<bool, BitPlaneError> {
        let (word, bit) = self.locate(hex).ok_or(BitPlaneError::Outside(hex))?;
        let word = &mut self.words.as_mut()[word];
        let old = *word >> bit & 1 != 0;
        *word ^= u64::from(old != value) << bit;
        Ok(old)
    }

    /// Sets or clears every bit.
    pub fn fill(&mut self, value: bool) {
        let (stride, last) = (self.stride, low_bits(self.bounds.height()));
        self.words.as_mut().fill(if value { u64::MAX } else { 0 });
        if value && stride > 0 {
            self.words
                .as_mut()
                .chunks_exact_mut(stride)
                .for_each(|column| column[stride - 1] = last);
        }
    }
}

impl<S: AsRef<[u64]>> Walls for BitPlane<S> {
    #[inline]
    fn is_solid(&self, hex: Hex) -> bool {
        self.get(hex)
    }

    #[inline]
    fn bounds(&self) -> Bounds {
        self.bounds
    }

    #[inline]
    fn solid_bits(&self, start: Hex, len: u32) -> u64 {
        let is_inside = len <= (self.bounds.max().r + 1).wrapping_sub(start.r) as u32;
        let in_one_word = self.locate(start).filter(|&(_, bit)| is_inside && bit + len <= 64);
        match in_one_word.and_then(|(word, bit)| Some(self.words().get(word)? >> bit)) {
            Some(bits) => bits & low_bits(len),
            None => self.broken_column(start, len),
        }
    }
}

impl<S: AsRef<[u64]>> Navigable for BitPlane<S> {}

impl<'a, S: AsRef<[u64]>> IntoIterator for &'a BitPlane<S> {
    type Item = Hex;
    type IntoIter = BitPlaneCells<'a>;
    fn into_iter(self) -> BitPlaneCells<'a> {
        self.iter()
    }
}

/// The cells of a [`BitPlane`] whose bits are set.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct BitPlaneCells<'a> {
    min: Hex,
    stride: usize,
    words: core::iter::Enumerate<core::slice::Iter<'a, u64>>,
    start: Hex,
    bits: u64,
}

impl Iterator for BitPlaneCells<'_> {
    type Item = Hex;

    #[inline]
    fn next(&mut self) -> Option<Hex> {
        if self.bits == 0 {
            let (index, &bits) = self.words.find(|&(_, &bits)| bits != 0)?;
            self.start = self.min
                + Hex::new((index / self.stride) as i32, (index % self.stride * 64) as i32);
            self.bits = bits;
        }
        let step = self.bits.trailing_zeros();
        self.bits &= self.bits - 1;
        Some(self.start + Hex::new(0, step as i32))
    }
}

impl FusedIterator for BitPlaneCells<'_> {}

/// Why a [`BitPlane`] could not be made or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BitPlaneError {
    /// The storage has the wrong number of words.
    #[error("the bit plane needs {needed} words, but has {given}")]
    #[non_exhaustive]
    WordCount {
        /// How many the bounds call for.
        needed: usize,
        /// How many there are.
        given: usize,
    },
    /// A bit that stands for no cell is set.
    #[error("word {word} sets a bit that stands for no cell")]
    #[non_exhaustive]
    SpareBits {
        /// The index of its word.
        word: usize,
    },
    /// This cell lies outside the plane.
    #[error("cell {0} lies outside the bit plane")]
    Outside(Hex),
}
