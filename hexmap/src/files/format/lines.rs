//! Reads the lines and words of zones and chunks.

use std::fmt::Display;
use std::str::FromStr;

use super::message::{quoted, suggestion};
use super::{Name, Place, ReadError, Text, Warning, WarningKind, Warnings};
use crate::limits::MAX_LINE_BYTES;

/// A file's lines, whichever way they end.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Result<Words<'_>, ReadError>> {
    let mut rest = text;
    (1..).map_while(move |number| {
        if rest.is_empty() {
            return None;
        }
        let (line, after) = rest.split_at(
            rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(rest.len()),
        );
        rest = after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or("");
        Some(if line.len() > MAX_LINE_BYTES {
            Err(ReadError::limit(
                Place { line: number, column: 1 },
                "the line is longer than the limit of 64 KiB",
            ))
        } else {
            Ok(Words { number, line, rest: line.trim(), last: &line[..0] })
        })
    })
}

pub(crate) fn is_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

/// The name under which `word` stands in a table, whatever its letter case.
pub(crate) fn keyword<T: Copy>(word: &str, table: &[(&str, T)]) -> Option<T> {
    table.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, value)| value)
}

/// How a value of a table is written.
pub(crate) fn spelling<T: PartialEq>(value: T, table: &[(&'static str, T)]) -> &'static str {
    table.iter().find(|(_, other)| *other == value).map_or("", |&(name, _)| name)
}

/// A line, read word by word. Every `what` says what was expected.
#[derive(Clone, Copy)]
pub(crate) struct Words<'a> {
    number: usize,
    line: &'a str,
    rest: &'a str,
    last: &'a str,
}

impl<'a> Words<'a> {
    /// What has not been read, without spaces at its ends.
    pub(crate) fn rest(&self) -> &'a str {
        self.rest
    }

    /// The place of the last word that was read, or of the line's end if one was missing.
    pub(crate) fn place(&self) -> Place {
        Place { line: self.number, ..Place::of(self.last, self.line) }
    }

    pub(crate) fn error(&self, cause: impl Display) -> ReadError {
        ReadError::invalid(self.place(), cause)
    }

    pub(crate) fn warning(&self, kind: WarningKind, cause: impl Display) -> Warning {
        Warning::new(kind, self.place(), cause)
    }

    /// Warns that the last word is none of the `known` directives.
    pub(crate) fn unknown<'k>(
        &self,
        known: impl IntoIterator<Item = &'k str>,
        warnings: &mut Warnings,
    ) -> Result<(), ReadError> {
        if self.last.starts_with('\u{FEFF}') {
            return Err(self.error("a byte order mark stands here, as where two files were joined"));
        }
        warnings.add(|| {
            let (word, close) = (quoted(self.last), suggestion(self.last, known));
            self.warning(
                WarningKind::Unknown,
                format_args!("unknown directive {word} is kept but not used{close}"),
            )
        });
        Ok(())
    }

    pub(crate) fn expected(&self, what: impl Display) -> ReadError {
        let found =
            if self.last.is_empty() { "the end of the line".to_owned() } else { quoted(self.last) };
        self.error(format_args!("expected {what}, but found {found}"))
    }

    /// The next word; empty at the end of the line.
    pub(crate) fn word(&mut self) -> &'a str {
        let (word, rest) =
            self.rest.split_at(self.rest.find(char::is_whitespace).unwrap_or(self.rest.len()));
        (self.last, self.rest) = (word, rest.trim_start());
        word
    }

    /// Whether anything but a comment is left.
    pub(crate) fn has_more(&self) -> bool {
        !self.rest.is_empty() && !is_comment(self.rest)
    }

    pub(crate) fn parse<T: FromStr>(&mut self, what: &str) -> Result<T, ReadError> {
        self.word().parse().map_err(|_| self.expected(what))
    }

    pub(crate) fn finite(&mut self, what: &str) -> Result<f64, ReadError> {
        self.word()
            .parse()
            .ok()
            .filter(|number: &f64| number.is_finite())
            .ok_or_else(|| self.expected(what))
    }

    pub(crate) fn choice<T: Copy>(&mut self, table: &[(&str, T)]) -> Result<T, ReadError> {
        keyword(self.word(), table).ok_or_else(|| {
            self.expected(
                table.iter().map(|(name, _)| format!("`{name}`")).collect::<Vec<_>>().join(" or "),
            )
        })
    }

    /// The rest of the line.
    pub(crate) fn text(&mut self, what: &str) -> Result<Text, ReadError> {
        (self.last, self.rest) = self.rest.split_at(self.rest.len());
        Text::new(self.last).map_err(|_| self.expected(what))
    }

    /// An optional `drop:ITEM`.
    pub(crate) fn drop_item(&mut self) -> Result<Option<Name>, ReadError> {
        if !self.has_more() {
            return Ok(None);
        }
        let item = self
            .word()
            .split_at_checked(5)
            .filter(|(prefix, _)| prefix.eq_ignore_ascii_case("drop:"));
        item.and_then(|(_, item)| item.parse().ok())
            .map(Some)
            .ok_or_else(|| self.expected("`drop:ITEM` or the end of the line"))
    }

    /// Checks that the line has ended. A comment after the directive is tolerated and returned.
    pub(crate) fn end(&mut self, warnings: &mut Warnings) -> Result<Option<&'a str>, ReadError> {
        let rest = self.rest;
        match self.word() {
            "" => Ok(None),
            word if is_comment(word) => {
                warnings.add(|| {
                    self.warning(
                        WarningKind::Irregular,
                        "a comment belongs on a line of its own, and is saved on one",
                    )
                });
                Ok(Some(rest))
            }
            _ => Err(self.expected("the end of the line")),
        }
    }
}
