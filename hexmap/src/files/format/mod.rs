//! What every reader and writer shares: encodings, places, errors, words and safe saving.

pub(crate) mod directives;
mod error;
pub(crate) mod json;
pub(crate) mod lines;
pub(crate) mod message;
mod names;
mod nesting;
mod place;
pub(crate) mod root;
mod save;
pub(crate) mod text;
mod warning;

pub use error::{ReadError, ReadErrorKind};
pub use names::{Name, Text, TextError};
pub use place::Place;
pub use save::SaveError;
pub(crate) use save::save_atomically;
pub(crate) use warning::Warnings;
pub use warning::{Warning, WarningKind};
