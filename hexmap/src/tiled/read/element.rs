//! What the reader needs of a map's tree, whether it is XML or JSON.

use std::borrow::Cow;
use std::str::FromStr;

use crate::ReadError;
use crate::files::Place;
use crate::files::format::json::{Object, whole_number};
use crate::files::format::lines::keyword;
use crate::files::format::message::quoted;
pub(super) use crate::tiled::document::Syntax;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::tiled) enum LayerKind {
    Tiles,
    Objects,
    Image,
    Group,
}

/// A layer's or a chunk's tiles, before they are decoded.
pub(in crate::tiled) enum Tiles<'a> {
    /// Numbers between commas, or base64. `raw` is the slice of the file that holds it.
    Text {
        text: Cow<'a, str>,
        raw: &'a str,
    },
    Listed(Vec<u32>),
}

pub(in crate::tiled) trait Element<'a>: Sized {
    const SYNTAX: Syntax;

    fn file(&self) -> &'a str;
    /// The slice of the file that starts with it.
    fn raw(&self) -> &'a str;
    /// An attribute's value, and the slice of the file that holds it.
    fn attribute(&self, name: &str) -> Result<Option<(Cow<'a, str>, &'a str)>, ReadError>;
    /// The same, but two with one name are no error.
    fn value(&self, name: &str) -> Option<(Cow<'a, str>, &'a str)>;
    /// The elements with this tag, or the objects under this key. An error is the slice of something else that is there.
    fn children(&self, name: &str) -> Vec<Result<Self, &'a str>>;
    /// The text between its tags.
    fn content(&self) -> Cow<'a, str>;
    /// Visits the name of each attribute, child or key, with a slice of the file that starts there.
    fn for_each_name(&self, visit: impl FnMut(&str, &'a str));
    /// For the forms that only JSON has.
    fn as_json(&self) -> Option<&Object<'a>>;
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
