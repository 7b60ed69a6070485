//! The tree of a `.tmj` file.

use std::borrow::Cow;

use super::element::{Element, LayerKind, Tiles};
use crate::ReadError;
use crate::format::json::Object;

impl<'a> Element<'a> for Object<'a> {
    fn file(&self) -> &'a str {
        self.whole.file
    }

    fn raw(&self) -> &'a str {
        self.whole.text
    }

    fn attribute(&self, name: &str) -> Result<Option<(Cow<'a, str>, &'a str)>, ReadError> {
        Ok(self.get(name)?.map(|value| (value.scalar(), value.text)))
    }

    fn layers(&self) -> Result<Vec<(LayerKind, Self)>, ReadError> {
        const KINDS: &[(&str, LayerKind)] = &[
            ("tilelayer", LayerKind::Tiles),
            ("group", LayerKind::Group),
            ("objectgroup", LayerKind::Other),
            ("imagelayer", LayerKind::Other),
        ];
        objects(self, "layers")?
            .into_iter()
            .map(|layer| Ok((layer.choice("type", None, KINDS)?, layer)))
            .collect()
    }

    fn data(&self) -> Result<Option<Self>, ReadError> {
        Ok(None)
    }

    fn chunks(&self) -> Result<Vec<Self>, ReadError> {
        objects(self, "chunks")
    }

    fn tiles(&self) -> Result<Tiles<'a>, ReadError> {
        let Some(data) = self.get("data")? else { return Ok(Tiles::Listed(Vec::new())) };
        // The inside of an array of numbers is CSV already.
        let numbers = data.text.strip_prefix('[').and_then(|text| text.strip_suffix(']'));
        Ok(Tiles::Text {
            text: numbers.map_or_else(|| data.scalar(), Cow::Borrowed),
            raw: data.text,
        })
    }
}

fn objects<'a>(parent: &Object<'a>, key: &str) -> Result<Vec<Object<'a>>, ReadError> {
    let items = parent.get(key)?.map_or(Ok(Vec::new()), |list| list.array("an array"))?;
    items.into_iter().map(|item| item.object("an object")).collect()
}
