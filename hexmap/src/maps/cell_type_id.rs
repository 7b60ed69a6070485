use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

/// Names one of a map's cell types. The serde form is its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct CellTypeId(NonZeroU16);

impl CellTypeId {
    /// The type that was added first.
    pub const FIRST: Self = Self(NonZeroU16::MIN);

    /// The id of the type with this index, counted from 0 in the order of adding, if it is within the limit.
    #[must_use]
    pub fn from_index(index: usize) -> Option<Self> {
        NonZeroU16::new(u16::try_from(index).ok()?.checked_add(1)?).map(Self)
    }

    /// Its index among the map's cell types.
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

impl From<CellTypeId> for usize {
    fn from(id: CellTypeId) -> Self {
        id.index()
    }
}
