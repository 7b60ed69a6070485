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
pub struct HexagramTable<T>([T; 64]);

impl<T> HexagramTable<T> {
    /// A table of these values, in King Wen order.
    #[must_use]
    pub const fn new(values: [T; 64]) -> Self {
        Self(values)
    }

    /// A table of the value that `value_of` gives for each hexagram.
    #[must_use]
    pub fn from_fn(value_of: impl FnMut(Hexagram) -> T) -> Self {
        Self(Hexagram::ALL.map(value_of))
    }

    /// A hexagram's value.
    #[must_use]
    pub const fn get(&self, kw: Hexagram) -> &T {
        &self.0[kw.index()]
    }

    /// A hexagram's value, to change it.
    pub const fn get_mut(&mut self, kw: Hexagram) -> &mut T {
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
        self.get(kw)
    }
}

impl<T> IndexMut<Hexagram> for HexagramTable<T> {
    fn index_mut(&mut self, kw: Hexagram) -> &mut T {
        self.get_mut(kw)
    }
}

/// Serde has no form of its own for arrays this long.
#[cfg(feature = "serde")]
mod stored {
    use core::fmt;
    use core::marker::PhantomData;

    use serde::de::{Error, SeqAccess, Visitor};
    use serde::ser::SerializeTuple;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::HexagramTable;

    impl<T: Serialize> Serialize for HexagramTable<T> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let mut tuple = serializer.serialize_tuple(64)?;
            self.0.iter().try_for_each(|value| tuple.serialize_element(value))?;
            tuple.end()
        }
    }

    impl<'de, T: Deserialize<'de>> Deserialize<'de> for HexagramTable<T> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            deserializer.deserialize_tuple(64, Values(PhantomData))
        }
    }

    struct Values<T>(PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Values<T> {
        type Value = HexagramTable<T>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("64 values")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Self::Value, A::Error> {
            let mut values = [const { None }; 64];
            for (count, value) in values.iter_mut().enumerate() {
                *value = Some(
                    seq.next_element()?.ok_or_else(|| A::Error::invalid_length(count, &self))?,
                );
            }
            Ok(HexagramTable(values.map(|value| value.expect("all 64 were read"))))
        }
    }
}
