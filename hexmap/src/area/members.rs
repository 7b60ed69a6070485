//! The JSON members that ground files and payloads share.

use std::borrow::Cow;

use ground::Hexagram;

use super::{Area, AreaError, count_cells, decode_ground};
use crate::ReadError;
use crate::files::format::json::{Json, Object};

/// The members of a ground file.
pub(super) const FILE_KEYS: [&str; 5] = ["slug", "width", "height", "layers", "rows"];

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
            .map_or(Ok(()), |ground| area.set_all_ground(ground))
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
