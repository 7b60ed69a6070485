use std::fmt;

use hexcore::{Bounds, Hex, Region};
use serde::{Deserialize, Serialize};

/// Names a parallelogram of 64 × 64 cells. Page (0, 0) starts at cell (0, 0). The serde form is `[q, r]`.
///
/// ```
/// use hexmap::Hex;
/// use hexmap::paged::PageId;
///
/// let page = PageId::of(Hex::new(70, -1));
/// assert_eq!((page.q(), page.r(), page.origin()), (1, -1, Hex::new(64, -64)));
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "Hex", into = "Hex")]
pub struct PageId(Hex);

impl PageId {
    /// The cells along each side of a page.
    pub const SIDE: u32 = 64;

    /// The page that holds a cell.
    ///
    /// ```
    /// use hexmap::paged::PageId;
    /// use hexmap::prelude::*;
    ///
    /// assert_eq!(PageId::of(Hex::new(70, -1)).origin(), Hex::new(64, -64));
    /// ```
    #[inline]
    #[must_use]
    pub const fn of(hex: Hex) -> Self {
        Self(Hex::new(hex.q >> 6, hex.r >> 6))
    }

    /// The pages that hold any of these cells, in order.
    ///
    /// ```
    /// use hexmap::grid::Bounds;
    /// use hexmap::paged::PageId;
    /// use hexmap::prelude::*;
    ///
    /// assert_eq!(PageId::covering(Bounds::around(Hex::ZERO, 10)).count(), 4);
    /// ```
    pub fn covering(cells: Bounds) -> impl Iterator<Item = Self> + Clone {
        let (Self(first), Self(last)) = (Self::of(cells.min()), Self::of(cells.max()));
        (first.q..=last.q).flat_map(move |q| (first.r..=last.r).map(move |r| Self(Hex::new(q, r))))
    }

    /// Its column among the pages.
    #[inline]
    #[must_use]
    pub const fn q(self) -> i32 {
        self.0.q
    }

    /// Its row among the pages.
    #[inline]
    #[must_use]
    pub const fn r(self) -> i32 {
        self.0.r
    }

    /// Its cell with the least `q` and `r`.
    ///
    /// ```
    /// use hexmap::paged::PageId;
    /// use hexmap::prelude::*;
    ///
    /// assert_eq!(PageId::of(Hex::new(70, -3)).origin(), Hex::new(64, -64));
    /// ```
    #[must_use]
    pub const fn origin(self) -> Hex {
        Hex::new(self.0.q << 6, self.0.r << 6)
    }

    /// Its cells, less any beyond [`Hex::LIMIT`].
    #[must_use]
    pub const fn bounds(self) -> Bounds {
        let origin = self.origin();
        Bounds::new(origin, Hex::new(origin.q + 63, origin.r + 63))
    }

    /// The same cells as a region.
    #[must_use]
    pub const fn region(self) -> Region {
        let bounds = self.bounds();
        Region::parallelogram(bounds.min(), bounds.width(), bounds.height())
    }
}

impl fmt::Display for PageId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A page's column and row.
impl From<PageId> for Hex {
    fn from(id: PageId) -> Self {
        id.0
    }
}

/// The page in this column and row, unless its cells are beyond the range of `i32`.
impl TryFrom<Hex> for PageId {
    type Error = PageRangeError;
    fn try_from(place: Hex) -> Result<Self, PageRangeError> {
        Some(Self::of(place * 64)).filter(|id| id.0 == place).ok_or(PageRangeError(place))
    }
}

/// There is no page in this column and row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("page {0} lies beyond the range of coordinates")]
pub struct PageRangeError(Hex);
