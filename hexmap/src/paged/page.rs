use hexcore::Hex;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::PageId;
use crate::maps::MapError;
use crate::version::Version1;

const SIDE: usize = PageId::SIDE as usize;
pub(super) const CELLS: usize = SIDE * SIDE;

/// The values of 64 × 64 cells. Its serde form holds runs of those that are stored alike.
///
/// It does not know where it lies: a cell is found by its place within whichever page holds it.
#[derive(Clone, PartialEq, Eq)]
pub struct Page<T>(Box<[T]>);

impl<T> Page<T> {
    /// The page with a value for each cell of `id`.
    ///
    /// ```
    /// use hexmap::paged::{Page, PageId};
    /// use hexmap::prelude::*;
    ///
    /// let cell = Hex::new(70, 3);
    /// let stripes = Page::from_fn(PageId::of(cell), |cell| cell.q % 4);
    /// assert_eq!(*stripes.get(cell), 2);
    /// ```
    pub fn from_fn(id: PageId, value: impl FnMut(Hex) -> T) -> Self {
        let cell = |at: usize| id.origin() + Hex::new((at / SIDE) as i32, (at % SIDE) as i32);
        Self((0..CELLS).map(cell).map(value).collect())
    }

    /// The value of a cell. One of another page gives the value at the same place in this one.
    #[inline]
    #[must_use]
    pub fn get(&self, hex: Hex) -> &T {
        &self.0[index(hex)]
    }

    /// The value of a cell, to change.
    #[inline]
    pub(crate) fn get_mut(&mut self, hex: Hex) -> &mut T {
        &mut self.0[index(hex)]
    }
}

#[inline]
const fn index(hex: Hex) -> usize {
    hex.q as usize % SIDE * SIDE + hex.r as usize % SIDE
}

impl<T> std::fmt::Debug for Page<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Page").finish_non_exhaustive()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Page")]
struct Stored<T> {
    version: Version1,
    runs: Vec<Run<T>>,
}

/// The fields have names so that TOML, which has no null, can leave out a value that is `None`.
#[derive(Serialize, Deserialize)]
struct Run<T> {
    count: u16,
    value: T,
}

impl<T: Serialize + PartialEq> Serialize for Page<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // `==` may overlook a difference, as it does between 0.0 and −0.0, so what would be written has to agree too.
        let written = |value: &T| postcard::to_allocvec(value).ok();
        let runs =
            self.0.chunk_by(|a, b| a == b && written(a).is_some_and(|a| Some(a) == written(b)));
        let runs = runs.map(|run| Run { count: run.len() as u16, value: &run[0] });
        Stored { version: Version1, runs: runs.collect() }.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de> + Clone> Deserialize<'de> for Page<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { runs, .. } = Stored::<T>::deserialize(deserializer)?;
        let values = runs.iter().fold(0, |sum: usize, run| sum.saturating_add(run.count.into()));
        if values != CELLS {
            return Err(D::Error::custom(MapError::WrongLength { cells: CELLS, values }));
        }
        let values =
            runs.into_iter().flat_map(|run| std::iter::repeat_n(run.value, run.count.into()));
        Ok(Self(values.collect()))
    }
}
