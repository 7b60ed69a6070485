use std::fmt::Display;
use std::ops::RangeInclusive;

use hexcore::GridCell;

use super::ChunkKey;

/// Why a zone could not be generated, which leaves it as it was; or why noise or terrain could not be made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The zone is square.
    #[error("only hex zones can be generated: add `gridtype hex` to the zone")]
    NotHex,
    /// The zone does not ask for it.
    #[error("the zone is made by hand: add `procgen true` to generate it")]
    NotProcgen,
    /// Generator 1 fills only parallelograms, and has no [`Terrain`](super::Terrain).
    #[error("generator 1 fills only whole parallelograms: give the zone `generator 2`")]
    OldGenerator,
    /// There is nothing to build walls of.
    #[error("the zone has no `celltype` to build walls of")]
    NoCellTypes,
    /// The settings name a chunk that was not handed over.
    #[error("the {0} is missing")]
    MissingChunk(ChunkKey),
    /// A chunk has a wall of a type that the zone lacks.
    #[error(
        "the {chunk} has a wall at {cell} with type index {index}, but the zone has only {types} cell types"
    )]
    #[non_exhaustive]
    UnknownCellType {
        /// The chunk.
        chunk: ChunkKey,
        /// The wall's place in it.
        cell: GridCell,
        /// The index.
        index: usize,
        /// How many types the zone has.
        types: usize,
    },
    /// The settings and chunks ask for more than one of the [`limits`](crate::limits) allows.
    #[error("the world needs more than the limit of {limit} {what}")]
    #[non_exhaustive]
    Limit {
        /// The limit, for a map of this size.
        limit: u64,
        /// What it counts, and what to change.
        what: &'static str,
    },
    /// A setting makes no sense.
    #[error("{setting} is {value}, but must be {rule}")]
    #[non_exhaustive]
    Setting {
        /// Which one.
        setting: String,
        /// Its value.
        value: f64,
        /// What it must be.
        rule: &'static str,
    },
}

/// What a setting may be, and that in words.
pub(super) type Rule = (RangeInclusive<f64>, &'static str);

pub(super) fn within(
    setting: impl Display,
    value: f64,
    (range, rule): Rule,
) -> Result<(), GenerateError> {
    if range.contains(&value) {
        Ok(())
    } else {
        Err(GenerateError::Setting { setting: setting.to_string(), value, rule })
    }
}
