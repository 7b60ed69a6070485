//! What all map files share: how they are read, what can go wrong, and the strings that they can hold.
//!
//! [`Zone`](crate::Zone), [`Chunk`](crate::Chunk), [`Area`](crate::Area) and `TiledMap` each have `load(path)` and
//! `parse(text or bytes)`. [`MapFile`] opens a map of any kind by its content.
//!
//! - Text is UTF-8, or UTF-16 with a byte order mark. Line ends and the letter case of keywords make no difference.
//! - A reader gives the value and its [`Warning`]s, or a [`ReadError`]. Both name a [`Place`] and a cause.
//! - Saving is atomic: after a [`SaveError`] the old file is still whole.
//! - A [`Name`] or a [`Text`] is a string that is sure to be read back as it was written.
//! - Input past one of the [`limits`](crate::limits) is refused at once.
//! - `load` opens the files that a map names only under its root folder. `parse` opens none.

pub(crate) mod format;

pub use format::{
    Name, Place, ReadError, ReadErrorKind, SaveError, Text, TextError, Warning, WarningKind,
};

pub use crate::map_file::MapFile;
