use std::fmt;

/// A place in a text file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
}

impl Place {
    /// The place just after `before`, which is a file's text up to there.
    pub(crate) fn after(before: &str) -> Self {
        let line = before.matches(['\n', '\r']).count() - before.matches("\r\n").count() + 1;
        Self {
            line,
            column: before.rsplit(['\n', '\r']).next().map_or(0, |start| start.chars().count()) + 1,
        }
    }

    /// A line of `text` as the parsers of JSON and XML count them: from 1, and ending only in a line feed.
    pub(crate) fn line_of(text: &str, number: usize) -> &str {
        text.split_inclusive('\n').nth(number.saturating_sub(1)).unwrap_or(&text[text.len()..])
    }

    /// The place of `part`, which is a slice of `text`.
    pub(crate) fn of(part: &str, text: &str) -> Self {
        Self::after(
            text.get(..(part.as_ptr() as usize).wrapping_sub(text.as_ptr() as usize)).unwrap_or(""),
        )
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}
