use hexcore::{Hex, Offset, OffsetKind, Region};

use crate::limits::SizeError;

/// The outline of a hex zone of size N. In each, cell (c, c) is the center, where c = ⌊N/2⌋.
///
/// ```
/// use hexmap::maps::GridShape;
/// use hexmap::prelude::*;
///
/// let map = WallMap::with_region(GridShape::Rectangle.region(8)?)?;
/// assert_eq!((map.center(), map.region().column(7)), (Hex::new(4, 4), -1..7));
/// # Ok::<(), hexmap::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GridShape {
    /// `q` and `r` run from 0 to N − 1, which looks like a rhombus.
    #[default]
    Parallelogram,
    /// Column `q` of 0 to N − 1 holds N cells from `r` = ⌊c/2⌋ − ⌊q/2⌋.
    Rectangle,
    /// The cells within ⌊(N − 1)/2⌋ steps of the center.
    Hexagon,
}

/// How zones spell them.
pub(crate) const GRID_SHAPES: &[(&str, GridShape)] = &[
    ("parallelogram", GridShape::Parallelogram),
    ("rectangle", GridShape::Rectangle),
    ("hexagon", GridShape::Hexagon),
];

impl GridShape {
    /// Its cells at a size.
    ///
    /// # Errors
    /// If `size` is above 8192.
    pub fn region(self, size: u32) -> Result<Region, SizeError> {
        SizeError::check([size.into(); 2])?;
        let middle = (size / 2) as i32;
        Ok(match self {
            Self::Rectangle => {
                Region::rectangle(OffsetKind::OddQ, Offset::new(0, middle / 2), size, size)
            }
            Self::Hexagon if size > 0 => Region::hexagon(Hex::new(middle, middle), (size - 1) / 2),
            Self::Parallelogram | Self::Hexagon => Region::parallelogram(Hex::ZERO, size, size),
        })
    }
}
