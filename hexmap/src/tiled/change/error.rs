//! Why a change is refused.

use std::fmt;

use hexcore::{Hex, RegionError};

use crate::ReadError;
use crate::files::format::message::{quoted, quoted_path};
use crate::limits::{MAX_CHANGED_NESTING, SizeError};
use crate::tiled::document::Unwritable;
use crate::tiled::{ObjectId, Unopened};

/// A change to a Tiled map was refused, since the map could not be saved with it. The map is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {}", .0.0, .0.1)]
pub struct ChangeError(Box<(Part, Fault)>);

/// What was to be changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::tiled) enum Part {
    Map,
    Layer(String),
    Tileset(String),
    Tile(String, u32),
    Object(ObjectId),
    NewObject,
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Map => f.write_str("the map"),
            Self::Layer(name) => write!(f, "layer {}", quoted(name)),
            Self::Tileset(name) => write!(f, "tileset {}", quoted(name)),
            Self::Tile(tileset, id) => write!(f, "tile {id} of tileset {}", quoted(tileset)),
            Self::Object(id) => write!(f, "object {}", id.0),
            Self::NewObject => f.write_str("the new object"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(in crate::tiled) enum Fault {
    #[error("it has no {0}")]
    Missing(String),
    #[error("several layers are named {}; give the `LayerId` of one", quoted(.0))]
    Ambiguous(String),
    #[error("it is not {0}")]
    Kind(&'static str),
    #[error("its {field} would be {value}, but Tiled takes {expected}")]
    Value { field: String, value: String, expected: &'static str },
    #[error("its {0} cannot be changed here")]
    Fixed(&'static str),
    #[error("its template's {0} would win over this one")]
    Inherited(&'static str),
    #[error("the property `{0}` is set by the map's region")]
    Reserved(&'static str),
    #[error("it would be nested deeper than the limit of {MAX_CHANGED_NESTING}")]
    TooDeep,
    #[error("it cannot be moved into itself")]
    IntoItself,
    #[error("cell {0} is off the map")]
    OffMap(Hex),
    #[error("no tileset of the map has the tile {0}")]
    NoTile(u32),
    #[error(
        "the map has no id for its tile: only a template uses that tileset, or there is no such tile"
    )]
    NoId,
    #[error("Tiled has no more ids for {0}")]
    OutOfIds(&'static str),
    #[error("it lies in a file of its own, which saving the map does not write")]
    External,
    #[error("it is in use by {0}")]
    InUse(String),
    #[error("{} cannot be opened, since the map has no folder; call `set_folder`", quoted_path(.0))]
    NoFolder(String),
    #[error("{} is {} x {} pixels, and not as stated", quoted_path(.0), .1[0], .1[1])]
    PictureSize(String, [u32; 2]),
    #[error("only a rectangle with the offset kind of its tiles can wrap in Tiled")]
    Wrap,
    #[error("over all layers, {0}")]
    Size(#[from] SizeError),
    #[error(transparent)]
    Region(#[from] RegionError),
    #[error(transparent)]
    Unopened(#[from] Unopened),
    #[error(transparent)]
    Unwritable(#[from] Unwritable),
    /// The place in the text that was read is left out, since that is no file.
    #[error("{}", .0.cause())]
    Unreadable(#[from] ReadError),
}

impl Fault {
    pub(in crate::tiled) fn of(self, part: Part) -> ChangeError {
        ChangeError(Box::new((part, self)))
    }

    pub(super) fn value(field: &str, value: impl fmt::Display, expected: &'static str) -> Self {
        Self::Value { field: field.into(), value: value.to_string(), expected }
    }
}
