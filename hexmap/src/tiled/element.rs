//! What the reader needs of a map's tree, whether it is XML or JSON.

use std::borrow::Cow;
use std::str::FromStr;

use crate::format::json::whole_number;
use crate::format::lines::keyword;
use crate::format::message::quoted;
use crate::{Place, ReadError};

#[derive(Clone, Copy)]
pub(super) enum LayerKind {
    Tiles,
    Group,
    /// Objects or an image.
    Other,
}

/// A layer's or a chunk's tiles, before they are decoded.
pub(super) enum Tiles<'a> {
    /// Numbers between commas, or base64. `raw` is the slice of the file that holds it.
    Text {
        text: Cow<'a, str>,
        raw: &'a str,
    },
    Listed(Vec<u32>),
}

pub(super) trait Element<'a>: Sized {
    fn file(&self) -> &'a str;
    /// The slice of the file that starts with it.
    fn raw(&self) -> &'a str;
    /// An attribute's value, and the slice of the file that holds it.
    fn attribute(&self, name: &str) -> Result<Option<(Cow<'a, str>, &'a str)>, ReadError>;
    fn layers(&self) -> Result<Vec<(LayerKind, Self)>, ReadError>;
    /// The element of a tile layer that says how its tiles are encoded, if that is not the layer itself.
    fn data(&self) -> Result<Option<Self>, ReadError>;
    fn chunks(&self) -> Result<Vec<Self>, ReadError>;
    fn tiles(&self) -> Result<Tiles<'a>, ReadError>;

    fn place(&self) -> Place {
        Place::of(self.raw(), self.file())
    }

    /// An attribute, read by `read`. If it is absent it is `default`, and without that an error.
    fn read<T>(
        &self,
        name: &str,
        default: Option<T>,
        what: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, ReadError> {
        let Some((value, raw)) = self.attribute(name)? else {
            return default.ok_or_else(|| {
                ReadError::invalid(
                    self.place(),
                    format_args!("`{name}` is missing: expected {what}"),
                )
            });
        };
        let wrong = || {
            ReadError::invalid(
                Place::of(raw, self.file()),
                format_args!("`{name}` is {}, but expected {what}", quoted(&value)),
            )
        };
        read(value.trim()).ok_or_else(wrong)
    }

    fn whole<T: FromStr>(&self, name: &str, default: Option<T>) -> Result<T, ReadError> {
        self.read(name, default, "a whole number in range", whole_number)
    }

    fn choice<T: Copy>(
        &self,
        name: &str,
        default: Option<T>,
        table: &[(&str, T)],
    ) -> Result<T, ReadError> {
        let names: Vec<String> = table
            .iter()
            .filter(|(name, _)| !name.is_empty())
            .map(|(name, _)| format!("`{name}`"))
            .collect();
        self.read(name, default, &names.join(" or "), |value| keyword(value, table))
    }
}

impl Tiles<'_> {
    pub(super) fn is_empty(&self) -> bool {
        match self {
            Self::Text { text, .. } => text.trim().is_empty(),
            Self::Listed(values) => values.is_empty(),
        }
    }
}
