//! Strings that are sure to be read back from a zone or a chunk as they were written.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::message::quoted;
use crate::limits::MAX_LINE_BYTES;

/// Why a string cannot be a [`Name`] or a [`Text`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text} could not be read back from a file: {rule}")]
pub struct TextError {
    text: String,
    rule: &'static str,
}

macro_rules! checked_string {
    ($(#[$doc:meta])* $name:ident, $is_valid:expr, $rule:literal) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(Box<str>);

        impl $name {
            /// Checks a string.
            ///
            /// # Errors
            #[doc = concat!("Unless it keeps the rule: ", $rule, ".")]
            pub fn new(text: &str) -> Result<Self, TextError> {
                if text.is_empty() || text.len() > MAX_LINE_BYTES || text.contains('\0') || !$is_valid(text) {
                    return Err(TextError { text: quoted(text), rule: $rule });
                }
                Ok(Self(text.into()))
            }

            /// The string.
            #[must_use]
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl Deref for $name {
            type Target = str;
            fn deref(&self) -> &str {
                &self.0
            }
        }

        impl std::borrow::Borrow<str> for $name {
            fn borrow(&self) -> &str {
                &self.0
            }
        }

        impl AsRef<str> for $name {
            fn as_ref(&self) -> &str {
                &self.0
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Self::new(&String::deserialize(deserializer)?).map_err(de::Error::custom)
            }
        }

        impl PartialEq<&str> for $name {
            fn eq(&self, other: &&str) -> bool {
                *self.0 == **other
            }
        }

        impl FromStr for $name {
            type Err = TextError;
            fn from_str(text: &str) -> Result<Self, TextError> {
                Self::new(text)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

checked_string!(
    /// One word of a file: an id, a kind or a chunk's path.
    ///
    /// ```
    /// assert!(hexmap::Name::new("north_gate").is_ok() && hexmap::Name::new("north gate").is_err());
    /// ```
    Name,
    |text: &str| !text.contains(char::is_whitespace),
    "a name is one word of at most 64 KiB, without spaces"
);

checked_string!(
    /// The rest of a line: a zone's name, or a label.
    Text,
    |text: &str| !text.contains(['\n', '\r']) && text.trim() == text,
    "a text is one line of at most 64 KiB that is not empty, without spaces at its ends"
);
