//! Rows of King Wen numbers, as ground files and payloads hold them.

use ground::Hexagram;

use crate::files::format::message::quoted;

/// Why rows of ground could not be decoded. Rows and columns count from 0, through all layers.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GroundError {
    /// A word is not a number from 1 to 64.
    #[error(
        "row {row}, column {column} (counted from 0): expected a King Wen number from 1 to 64, but found {}",
        quoted(word)
    )]
    #[non_exhaustive]
    Number {
        /// Its row.
        row: usize,
        /// Its column.
        column: usize,
        /// The word.
        word: String,
    },
    /// A row has too few or too many numbers.
    #[error("row {row}, column {} (counted from 0): the row has {found} numbers, but the width is {width}", found.min(width))]
    #[non_exhaustive]
    RowLength {
        /// The row.
        row: usize,
        /// How many it has.
        found: usize,
        /// How many it should have.
        width: usize,
    },
    /// There are too few or too many rows.
    #[error("row {} (counted from 0): there are {found} rows, but height x layers is {expected}", found.min(expected))]
    #[non_exhaustive]
    RowCount {
        /// How many there are.
        found: usize,
        /// How many there should be.
        expected: usize,
    },
}

impl GroundError {
    pub(super) fn row(&self) -> usize {
        match *self {
            Self::Number { row, .. } | Self::RowLength { row, .. } => row,
            Self::RowCount { found, expected } => found.min(expected),
        }
    }
}

/// Decodes `row_count` rows of `width` King Wen numbers, for [`Area::set_all_ground`](crate::Area::set_all_ground).
///
/// ```
/// let ground = hexmap::decode_ground(["02 02 20", "2 56 02"], 3, 2)?;
/// assert_eq!(ground[4].kw(), 56);
/// # Ok::<(), hexmap::GroundError>(())
/// ```
///
/// # Errors
/// For a wrong count or a number outside 1 to 64, with its row and column.
pub fn decode_ground(
    rows: impl IntoIterator<Item: AsRef<str>>,
    width: usize,
    row_count: usize,
) -> Result<Vec<Hexagram>, GroundError> {
    let (mut ground, mut found) = (Vec::new(), 0);
    for (row, text) in rows.into_iter().enumerate() {
        let start = ground.len();
        for (column, word) in text.as_ref().split_whitespace().enumerate() {
            let kw = word.parse().ok().and_then(Hexagram::new);
            ground.push(kw.ok_or_else(|| GroundError::Number {
                row,
                column,
                word: word.into(),
            })?);
        }
        if ground.len() - start != width {
            return Err(GroundError::RowLength { row, found: ground.len() - start, width });
        }
        found += 1;
    }
    if found == row_count {
        Ok(ground)
    } else {
        Err(GroundError::RowCount { found, expected: row_count })
    }
}

pub(super) fn encode_row(row: &[Hexagram]) -> String {
    let digits = row.iter().flat_map(|kw| [b' ', b'0' + kw.kw() / 10, b'0' + kw.kw() % 10]);
    digits.skip(1).map(char::from).collect()
}
