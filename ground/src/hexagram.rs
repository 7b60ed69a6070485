use core::fmt;
use core::num::NonZeroU8;

use crate::Trigram;

/// King Wen numbers: a row for each lower trigram, a column for each upper one.
const KING_WEN: [[u8; 8]; 8] = [
    [2, 20, 16, 8, 35, 23, 45, 12],
    [46, 57, 32, 48, 50, 18, 28, 44],
    [24, 42, 51, 3, 21, 27, 17, 25],
    [7, 59, 40, 29, 64, 4, 47, 6],
    [36, 37, 55, 63, 30, 22, 49, 13],
    [15, 53, 62, 39, 56, 52, 31, 33],
    [19, 61, 54, 60, 38, 41, 58, 10],
    [11, 9, 34, 5, 14, 26, 43, 1],
];

/// The upper and lower trigram of each hexagram, by index.
const TRIGRAMS: [(Trigram, Trigram); 64] = {
    let (mut trigrams, mut at) = ([(Trigram::Earth, Trigram::Earth); 64], 0);
    while at < 64 {
        trigrams[KING_WEN[at / 8][at % 8] as usize - 1] =
            (Trigram::ALL[at % 8], Trigram::ALL[at / 8]);
        at += 1;
    }
    trigrams
};

/// Plain grass, King Wen number 2: what an area is made of at first.
pub const DEFAULT_KW: Hexagram = plain_kw_for(Trigram::Earth);

/// One of the 64 hexagrams. It prints as two digits, and its serde form is its King Wen number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "u8", into = "u8"))]
pub struct Hexagram(NonZeroU8);

impl Hexagram {
    /// The 64 hexagrams in King Wen order.
    pub const ALL: [Self; 64] = {
        let (mut all, mut index) = ([Self(NonZeroU8::MIN); 64], 0);
        while index < 64 {
            all[index] = Self(NonZeroU8::MIN.saturating_add(index as u8));
            index += 1;
        }
        all
    };

    /// The hexagram with this King Wen number, if it is from 1 to 64.
    ///
    /// ```
    /// # use ground::Hexagram;
    /// const VOLCANO: Hexagram = Hexagram::new(56).unwrap();
    /// assert_eq!((VOLCANO.glyph(), Hexagram::new(0), Hexagram::new(65)), ('䷷', None, None));
    /// ```
    #[must_use]
    pub const fn new(kw: u8) -> Option<Self> {
        if matches!(kw, 1..=64) { Some(Self::ALL[kw as usize - 1]) } else { None }
    }

    /// Its King Wen number, from 1 to 64.
    #[must_use]
    pub const fn kw(self) -> u8 {
        self.0.get()
    }

    /// The position in [`Hexagram::ALL`].
    ///
    /// ```
    /// let costs = [1; 64];
    /// assert!(ground::Hexagram::ALL.iter().all(|kw| costs.get(kw.index()).is_some()));
    /// ```
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        (self.0.get() as usize - 1) % 64
    }

    /// Its lines from the bottom up: `true` is solid.
    #[must_use]
    pub const fn lines(self) -> [bool; 6] {
        let ([a, b, c], [d, e, f]) = (lower_of(self).lines(), upper_of(self).lines());
        [a, b, c, d, e, f]
    }

    /// Its Unicode character.
    ///
    /// ```
    /// assert_eq!(ground::Hexagram::ALL[0].glyph(), '䷀');
    /// ```
    #[must_use]
    pub const fn glyph(self) -> char {
        char::from_u32('䷀' as u32 + self.index() as u32)
            .expect("Unicode has the 64 in King Wen order")
    }
}

/// The hexagram of these two trigrams.
///
/// ```
/// use ground::{Trigram, kw_of, lower_of};
///
/// let marsh = kw_of(Trigram::Water, Trigram::Earth);
/// assert_eq!((marsh.kw(), lower_of(marsh)), (8, Trigram::Earth));
/// ```
#[must_use]
pub const fn kw_of(upper: Trigram, lower: Trigram) -> Hexagram {
    Hexagram::ALL[KING_WEN[lower.index()][upper.index()] as usize - 1]
}

/// The lower trigram, which is the ground type.
///
/// ```
/// use ground::{Trigram, lower_of, plain_kw_for};
///
/// assert_eq!(lower_of(plain_kw_for(Trigram::Fire)), Trigram::Fire);
/// ```
#[inline]
#[must_use]
pub const fn lower_of(kw: Hexagram) -> Trigram {
    TRIGRAMS[kw.index()].1
}

/// The upper trigram, which is the variant.
#[inline]
#[must_use]
pub const fn upper_of(kw: Hexagram) -> Trigram {
    TRIGRAMS[kw.index()].0
}

/// The plain variant of a ground type, which has earth above.
///
/// ```
/// use ground::{Trigram, plain_kw_for};
///
/// assert_eq!(plain_kw_for(Trigram::Earth).kw(), 2); // grass
/// ```
#[must_use]
pub const fn plain_kw_for(lower: Trigram) -> Hexagram {
    kw_of(Trigram::Earth, lower)
}

impl Default for Hexagram {
    fn default() -> Self {
        DEFAULT_KW
    }
}

impl fmt::Display for Hexagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}", self.kw())
    }
}

impl From<Hexagram> for u8 {
    fn from(hexagram: Hexagram) -> Self {
        hexagram.kw()
    }
}

impl TryFrom<u8> for Hexagram {
    type Error = HexagramError;
    fn try_from(kw: u8) -> Result<Self, HexagramError> {
        Self::new(kw).ok_or(HexagramError(kw))
    }
}

/// A number that is not from 1 to 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is no King Wen number: they run from 1 to 64")]
pub struct HexagramError(u8);
