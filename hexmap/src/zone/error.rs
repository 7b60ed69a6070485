use std::fmt::Display;

use hexcore::RegionError;

use crate::files::TextError;
use crate::limits::MAX_LINE_BYTES;
use crate::maps::MapError;
use crate::{Name, SizeError};

/// Why a zone could not be changed. It is left as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ZoneError {
    /// The cell or the cell type is not the map's.
    #[error(transparent)]
    Map(#[from] MapError),
    /// The zone would have too many cells.
    #[error(transparent)]
    TooLarge(#[from] SizeError),
    /// A string could not be read back.
    #[error(transparent)]
    Text(#[from] TextError),
    /// The line that holds it would be past the limit.
    #[error("the line would be longer than the limit of 64 KiB")]
    LineTooLong,
    /// A cell type has this name already.
    #[error("the cell type `{0}` is defined twice")]
    NameTaken(Name),
    /// Only a hex zone can do this.
    #[error("this needs a hex zone, and the zone is square")]
    NotHex,
    /// Its sides cannot be joined so.
    #[error(transparent)]
    Region(#[from] RegionError),
    /// The zone has no marker with this index.
    #[error("the zone has no marker with index {0}")]
    NoMarker(usize),
    /// A value is not one that the file can hold.
    #[error("`{directive}` {rule}")]
    #[non_exhaustive]
    Value {
        /// The directive that would hold it.
        directive: &'static str,
        /// The rule that it breaks.
        rule: &'static str,
    },
}

impl ZoneError {
    pub(super) fn unless(
        holds: bool,
        directive: &'static str,
        rule: &'static str,
    ) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self::Value { directive, rule }) }
    }
}

pub(super) fn check_length(line: impl Display) -> Result<(), ZoneError> {
    if line.to_string().len() <= MAX_LINE_BYTES { Ok(()) } else { Err(ZoneError::LineTooLong) }
}
