use core::ops::{Index, IndexMut};

use crate::Hexagram;

/// A value for each hexagram: a game's own creatures, spells or rarities.
///
/// The serde form is a tuple of 64 values in King Wen order.
///
/// ```
/// use ground::{DEFAULT_KW, HexagramTable, is_sunken};
///
/// let step_cost = HexagramTable::from_fn(|kw| if is_sunken(kw) { 3 } else { 1 });
/// assert_eq!(step_cost[DEFAULT_KW], 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
#[cfg_attr(feature = "serde", serde(bound(serialize = "T: serde::Serialize")))]
#[cfg_attr(feature = "serde", serde(bound(deserialize = "T: serde::Deserialize<'de>")))]
pub struct HexagramTable<T>(
    #[cfg_attr(feature = "serde", serde(with = "serde_big_array::BigArray"))] [T; 64],
);

impl<T> HexagramTable<T> {
    /// A table of these values, in King Wen order.
    #[must_use]
    pub const fn new(values: [T; 64]) -> Self {
        Self(values)
    }

    /// A table of the value that `value_of` gives for each hexagram.
    ///
    /// ```
    /// use ground::{HexagramTable, Trigram, is_sunken, plain_kw_for};
    ///
    /// let effort = HexagramTable::from_fn(|kw| if is_sunken(kw) { 5 } else { 1 });
    /// assert_eq!(effort[plain_kw_for(Trigram::Water)], 5);
    /// ```
    #[must_use]
    pub fn from_fn(value_of: impl FnMut(Hexagram) -> T) -> Self {
        Self(Hexagram::ALL.map(value_of))
    }

    /// A hexagram's value, to change it.
    pub(crate) const fn get_mut(&mut self, kw: Hexagram) -> &mut T {
        &mut self.0[kw.index()]
    }

    /// Every hexagram with its value, in King Wen order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Hexagram, &T)> + DoubleEndedIterator {
        Hexagram::ALL.into_iter().zip(&self.0)
    }
}

impl<T: Default> Default for HexagramTable<T> {
    fn default() -> Self {
        Self::from_fn(|_| T::default())
    }
}

impl<T> Index<Hexagram> for HexagramTable<T> {
    type Output = T;
    fn index(&self, kw: Hexagram) -> &T {
        &self.0[kw.index()]
    }
}

impl<T> IndexMut<Hexagram> for HexagramTable<T> {
    fn index_mut(&mut self, kw: Hexagram) -> &mut T {
        self.get_mut(kw)
    }
}
