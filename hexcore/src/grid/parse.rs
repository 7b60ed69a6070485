//! A cell from text.

use core::str::FromStr;

use super::Hex;

/// Reads `q` and `r`, parted by a comma or by spaces, with or without `( )` or `[ ]` around them.
///
/// ```
/// use hexcore::Hex;
///
/// assert_eq!("(3, -1)".parse(), Ok(Hex::new(3, -1)));
/// assert_eq!("3 -1".parse(), Ok(Hex::new(3, -1)));
/// assert!("3 -1 -2".parse::<Hex>().is_err());
/// ```
impl FromStr for Hex {
    type Err = ParseHexError;

    fn from_str(text: &str) -> Result<Self, ParseHexError> {
        let text = text.trim();
        let inside = |open, close| text.strip_prefix(open)?.strip_suffix(close);
        let pair = inside('(', ')').or(inside('[', ']')).unwrap_or(text).trim();
        let (q, r) = pair
            .split_once(',')
            .or(pair.split_once(char::is_whitespace))
            .ok_or(ParseHexError::NotAPair)?;
        let (q, r) = (q.trim(), r.trim());
        if r.contains(|letter: char| letter == ',' || letter.is_whitespace()) {
            return Err(ParseHexError::NotAPair);
        }
        Ok(Self::new(
            q.parse().map_err(|_| ParseHexError::BadQ)?,
            r.parse().map_err(|_| ParseHexError::BadR)?,
        ))
    }
}

/// Why text is not a [`Hex`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseHexError {
    /// It does not have two parts.
    #[error("a cell is two whole numbers, such as (3, -1)")]
    NotAPair,
    /// The first part is not an `i32`.
    #[error("the cell's q is not a whole number of 32 bits")]
    BadQ,
    /// The second part is not an `i32`.
    #[error("the cell's r is not a whole number of 32 bits")]
    BadR,
}
