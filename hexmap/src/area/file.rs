//! The ground file, `<slug>.ground.json`.

use std::fmt;
use std::io::Write;
use std::path::Path;

use serde_json::Value;

use super::Area;
use super::codec::encode_row;
use super::extras::extras;
use super::members::{FILE_KEYS, Header, Rows};
use crate::ReadError;
use crate::files::format::json::{Json, Object};
use crate::files::format::{Warnings, save_atomically, text};
use crate::files::{SaveError, Warning};

impl Area {
    /// Reads an area from the text or the bytes of a ground file.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (pond, _) = Area::parse(r#"{ "slug": "pond", "width": 3, "height": 1, "rows": ["02 19 02"] }"#)?;
    /// assert!(pond.is_walkable(0, Hex::new(0, 0)) && !pond.is_walkable(0, Hex::new(1, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// For anything malformed or past a limit. A wrong count or number is named by its row and column.
    pub fn parse(file: impl AsRef<[u8]>) -> Result<(Self, Vec<Warning>), ReadError> {
        let text = text::decode(file.as_ref())?;
        Self::from_json(&Json::parse(&text)?.object("a ground file, which is a JSON object")?)
    }

    pub(crate) fn from_json(object: &Object<'_>) -> Result<(Self, Vec<Warning>), ReadError> {
        let header = Header::read(object)?;
        let ground = header.decode(&Rows::read(object.require("rows")?)?)?;
        let mut warnings = Warnings::default();
        let extras = extras(object, &FILE_KEYS, &mut warnings);
        Ok((Self { extras, ..header.area(Some(&ground))? }, warnings.finish()))
    }

    /// Reads a ground file.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (meadow, warnings) = Area::load("maps/meadow.ground.json")?;
    /// assert!(meadow.slug() == "meadow" && warnings.is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Area::parse`], or if the file cannot be read.
    pub fn load(path: impl AsRef<Path>) -> Result<(Self, Vec<Warning>), ReadError> {
        text::load(path.as_ref(), Self::parse)
    }

    /// Writes its ground file, atomically. Portals and placements are no part of that: its serde form has them. `to_string` gives the same text.
    ///
    /// That format holds the ground alone. To keep portals and what was placed too, use serde.
    ///
    /// # Errors
    /// If the file cannot be written. The old one is then still whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), SaveError> {
        save_atomically(path.as_ref(), |out| write!(out, "{self}"))
    }
}

/// The text of the area's ground file.
impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{{")?;
        self.extras
            .iter()
            .try_for_each(|(key, json)| writeln!(f, "  {}: {json},", Value::from(key.as_str())))?;
        writeln!(f, "  \"slug\": {},", Value::from(self.slug()))?;
        FILE_KEYS[1..]
            .iter()
            .zip(self.size)
            .try_for_each(|(key, side)| writeln!(f, "  \"{key}\": {side},"))?;
        write!(f, "  \"rows\": [")?;
        for (index, row) in self.ground.chunks(self.width() as usize).enumerate() {
            write!(f, "{}\n    \"{}\"", if index == 0 { "" } else { "," }, encode_row(row))?;
        }
        writeln!(f, "\n  ]\n}}")
    }
}
