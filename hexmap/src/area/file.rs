//! The ground file, `<slug>.ground.json`.

use std::borrow::Cow;
use std::fmt;
use std::path::Path;

use ground::Hexagram;
use serde_json::Value;

use super::codec::encode_row;
use super::{Area, AreaError, count_cells, decode_ground};
use crate::file::json::{Json, Object};
use crate::file::message::{quoted, suggestion};
use crate::file::{save_atomically, text};
use crate::{ReadError, SaveError, Warning, WarningKind};

const COMMENT: &str = "$comment";
const KEYS: [&str; 5] = ["slug", "width", "height", "layers", "rows"];

/// What a ground file and a payload both begin with.
pub(super) struct Header {
    slug: String,
    size: [u32; 3],
    pub(super) cells: usize,
}

impl Header {
    pub(super) fn read(object: &Object<'_>) -> Result<Self, ReadError> {
        let slug = object.require("slug")?.string("the slug, a string")?.into_owned();
        let side = |value: Json<'_>| value.whole("a whole number of at least 1");
        let size = [
            side(object.require("width")?)?,
            side(object.require("height")?)?,
            object.get("layers")?.map_or(Ok(1), side)?,
        ];
        let cells = count_cells(size).map_err(|error| match error {
            AreaError::TooLarge(_) => ReadError::limit(object.whole.place(), error),
            _ => ReadError::invalid(object.whole.place(), error),
        })?;
        Ok(Self { slug, size, cells })
    }

    pub(super) fn decode(&self, rows: &Rows<'_>) -> Result<Vec<Hexagram>, ReadError> {
        let width = self.size[0] as usize;
        let decoded = decode_ground(&rows.texts, width, self.cells / width);
        decoded.map_err(|error| {
            ReadError::invalid(rows.items.get(error.row()).unwrap_or(&rows.list).place(), error)
        })
    }

    pub(super) fn area(self, ground: Option<&[Hexagram]>) -> Result<Area, ReadError> {
        let [width, height, layers] = self.size;
        let mut area = Area::new(self.slug, width, height, layers)
            .map_err(|error| ReadError::invalid(None, error))?;
        ground
            .map_or(Ok(()), |ground| area.apply_ground(ground))
            .map_err(|error| ReadError::invalid(None, error))?;
        Ok(area)
    }
}

pub(super) struct Rows<'a> {
    list: Json<'a>,
    items: Vec<Json<'a>>,
    pub(super) texts: Vec<Cow<'a, str>>,
}

impl<'a> Rows<'a> {
    pub(super) fn read(list: Json<'a>) -> Result<Self, ReadError> {
        let items = list.array("an array of rows")?;
        let texts = items
            .iter()
            .map(|row| row.string("a row, as a string of numbers"))
            .collect::<Result<_, _>>()?;
        Ok(Self { list, items, texts })
    }
}

/// The members that are none of the `known`, and a warning for each that is no `$comment` or the like.
pub(super) fn extras(object: &Object<'_>, known: &[&str]) -> (Vec<(String, String)>, Vec<Warning>) {
    let others = || {
        object
            .members
            .iter()
            .filter(|(key, _)| !known.iter().any(|name| name.eq_ignore_ascii_case(key)))
    };
    let warnings = others().filter(|(key, _)| !key.starts_with('$')).map(|(key, _)| {
        Warning::new(
            WarningKind::Unknown,
            None,
            format_args!(
                "unknown key {} is kept but not used{}",
                quoted(key),
                suggestion(key, known.iter().copied())
            ),
        )
    });
    (
        others()
            .map(|(key, value)| (key.clone(), value.text.replace("\r\n", "\n").replace('\r', "\n")))
            .collect(),
        warnings.collect(),
    )
}

impl Area {
    /// Reads an area from the text or the bytes of a ground file.
    ///
    /// # Errors
    /// For anything malformed or past a limit. A wrong count or number is named by its row and column.
    pub fn parse(file: impl AsRef<[u8]>) -> Result<(Self, Vec<Warning>), ReadError> {
        let text = text::decode(file.as_ref())?;
        let object = Json::parse(&text)?.object("a ground file, which is a JSON object")?;
        let header = Header::read(&object)?;
        let ground = header.decode(&Rows::read(object.require("rows")?)?)?;
        let (extras, warnings) = extras(&object, &KEYS);
        Ok((Self { extras, ..header.area(Some(&ground))? }, warnings))
    }

    /// Reads a ground file.
    ///
    /// # Errors
    /// As [`Area::parse`], or if the file cannot be read.
    pub fn load(path: impl AsRef<Path>) -> Result<(Self, Vec<Warning>), ReadError> {
        text::load(path.as_ref(), Self::parse)
    }

    /// Writes its ground file, atomically. `to_string` gives the same text.
    ///
    /// That format holds the ground alone. To keep portals and what was placed too, use serde.
    ///
    /// # Errors
    /// If the file cannot be written. The old one is then still whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), SaveError> {
        save_atomically(path.as_ref(), |out| write!(out, "{self}"))
    }

    /// Its file's `$comment`, if that is a string.
    #[must_use]
    pub fn comment(&self) -> Option<String> {
        self.extras
            .iter()
            .find(|(key, _)| key == COMMENT)
            .and_then(|(_, json)| serde_json::from_str(json).ok())
    }

    /// Sets or removes its file's `$comment`.
    pub fn set_comment(&mut self, comment: Option<&str>) {
        self.extras.retain(|(key, _)| key != COMMENT);
        self.extras.splice(
            0..0,
            comment.map(|comment| (COMMENT.to_owned(), Value::from(comment).to_string())),
        );
    }
}

/// Whether a key and a JSON text can stand among a ground file's own members.
pub(super) fn is_extra(key: &str, json: &str) -> bool {
    !KEYS.iter().any(|name| name.eq_ignore_ascii_case(key))
        && Json::parse(&format!("[{json}]")).is_ok()
        && Json::parse(json).is_ok()
}

/// The text of the area's ground file.
impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{{")?;
        self.extras
            .iter()
            .try_for_each(|(key, json)| writeln!(f, "  {}: {json},", Value::from(key.as_str())))?;
        writeln!(f, "  \"slug\": {},", Value::from(self.slug()))?;
        KEYS[1..]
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
