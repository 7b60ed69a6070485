//! How the value of each type of setting is read.

use std::fmt;

use crate::ReadError;
use crate::files::format::lines::Words;

/// A type that a setting has.
pub(super) trait Value: Sized + PartialEq + fmt::Display {
    fn read(words: &mut Words<'_>) -> Result<Self, ReadError>;

    fn is_finite(&self) -> bool {
        true
    }
}

impl Value for bool {
    fn read(words: &mut Words<'_>) -> Result<Self, ReadError> {
        words.choice(&[("true", true), ("false", false)])
    }
}

impl Value for u32 {
    fn read(words: &mut Words<'_>) -> Result<Self, ReadError> {
        words.parse("a whole number from 0 to 4294967295")
    }
}

impl Value for u64 {
    fn read(words: &mut Words<'_>) -> Result<Self, ReadError> {
        words.parse("a whole number from 0 to 18446744073709551615")
    }
}

impl Value for f64 {
    fn read(words: &mut Words<'_>) -> Result<Self, ReadError> {
        words.finite("a number")
    }

    fn is_finite(&self) -> bool {
        f64::is_finite(*self)
    }
}
