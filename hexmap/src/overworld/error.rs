use std::ops::RangeInclusive;

use hexcore::{Hex, Region};

use crate::HexMap;
use crate::limits::SizeError;

/// Why an overworld, or a step of one, could not be made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum OverworldError {
    /// A setting is out of its range.
    #[error("{setting} is {value}, but must be from {} to {}", range.start(), range.end())]
    #[non_exhaustive]
    Setting {
        /// Which one.
        setting: &'static str,
        /// Its value.
        value: f32,
        /// What it may be.
        range: RangeInclusive<f32>,
    },
    /// The region has too many cells.
    #[error(transparent)]
    TooLarge(#[from] SizeError),
    /// A map that was handed to a step has other cells or other seams than the heights.
    #[error("the {0} must have the same region as the heights, with the same seams")]
    OtherRegion(&'static str),
    /// A map that was handed to a step has a number that is not finite.
    #[error("the {what} of cell {cell} is not a finite number")]
    #[non_exhaustive]
    NotFinite {
        /// Which number.
        what: &'static str,
        /// The first such cell.
        cell: Hex,
    },
}

pub(super) fn check_region(
    what: &'static str,
    own: Region,
    of_heights: Region,
) -> Result<(), OverworldError> {
    if own == of_heights { Ok(()) } else { Err(OverworldError::OtherRegion(what)) }
}

pub(super) fn check_finite<T>(
    what: &'static str,
    map: &HexMap<T>,
    number: impl Fn(&T) -> f32,
) -> Result<(), OverworldError> {
    let index = map.values().iter().position(|value| !number(value).is_finite());
    let cell = index.and_then(|index| map.region().hex_at(index));
    cell.map_or(Ok(()), |cell| Err(OverworldError::NotFinite { what, cell }))
}

pub(super) fn check_heights(heights: &HexMap<f32>) -> Result<(), OverworldError> {
    check_finite("height", heights, |&height| height)
}
