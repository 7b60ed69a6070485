//! What zones and chunks have in common: one directive a line, with comments and blank lines between.

use std::collections::BTreeMap;

use hexcore::GridCell;

use super::lines::{Words, is_comment, lines};
use super::{ReadError, Warning, WarningKind, Warnings};

/// A line that means nothing to the library, and is saved as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kept {
    Blank,
    Comment(Box<str>),
    Unknown(Box<str>),
    /// A known directive that says nothing.
    Idle(Box<str>),
}

impl Kept {
    pub(crate) fn text(&self) -> &str {
        match self {
            Self::Blank => "",
            Self::Comment(text) | Self::Unknown(text) | Self::Idle(text) => text,
        }
    }
}

/// The part of reading that is a format's own.
pub(crate) trait Reader {
    type Directive;

    fn named(word: &str) -> Option<Self::Directive>;

    /// Every directive, to suggest one for a misspelling.
    fn names() -> impl Iterator<Item = &'static str>;

    /// Reads what follows a directive's keyword.
    fn directive(
        &mut self,
        directive: Self::Directive,
        words: &mut Words<'_>,
        warnings: &mut Warnings,
    ) -> Result<(), ReadError>;

    /// Whether nothing has been kept yet, or last a blank line.
    fn ends_blank(&self) -> bool;

    fn keep(&mut self, line: Kept);
}

/// Hands each line of `text` to `reader`. Of several blank lines in a row, one is kept.
pub(crate) fn read<R: Reader>(text: &str, reader: &mut R) -> Result<Vec<Warning>, ReadError> {
    let mut warnings = Warnings::default();
    for words in lines(text) {
        let mut words = words?;
        let (whole, word) = (words.rest(), words.word());
        let kept = match R::named(word) {
            Some(directive) => {
                reader.directive(directive, &mut words, &mut warnings)?;
                words.end(&mut warnings)?.map(|comment| Kept::Comment(comment.into()))
            }
            None if word.is_empty() => (!reader.ends_blank()).then_some(Kept::Blank),
            None if is_comment(word) => Some(Kept::Comment(whole.into())),
            None => {
                words.unknown(R::names(), &mut warnings)?;
                Some(Kept::Unknown(whole.into()))
            }
        };
        kept.into_iter().for_each(|line| reader.keep(line));
    }
    Ok(warnings.finish())
}

/// The directives that stand once, each with the line on which it was first met and what it said.
pub(crate) struct Singles<D>(BTreeMap<D, (usize, String)>);

impl<D: Ord> Singles<D> {
    pub(crate) const fn new() -> Self {
        Self(BTreeMap::new())
    }

    /// Whether a directive is met for the first time. A repeat is a warning, and a contradiction an error.
    pub(crate) fn is_first(
        &mut self,
        directive: D,
        said: String,
        start: &Words<'_>,
        warnings: &mut Warnings,
    ) -> Result<bool, ReadError> {
        match self.0.get(&directive) {
            None => Ok(self.0.insert(directive, (start.place().line, said)).is_none()),
            Some((line, first)) if *first == said => {
                warnings.add(|| {
                    start.warning(WarningKind::Repeated, format_args!("this repeats line {line}"))
                });
                Ok(false)
            }
            Some((line, _)) => {
                Err(start.error(format_args!("this contradicts line {line}; keep one of the two")))
            }
        }
    }
}

/// Reads `X Y`.
pub(crate) fn cell(words: &mut Words<'_>) -> Result<GridCell, ReadError> {
    Ok(GridCell::new(words.parse("X, a whole number")?, words.parse("Y, a whole number")?))
}

pub(crate) fn named_again(cell: GridCell, start: &Words<'_>) -> Warning {
    start.warning(
        WarningKind::Repeated,
        format_args!("cell {cell} is named again, and this line wins"),
    )
}
