//! The tree of a `.tmj` file.

use std::borrow::Cow;

use super::element::{Element, LayerKind, Syntax, Tiles};
use crate::ReadError;
use crate::files::format::json::{Json, Object};

impl<'a> Object<'a> {
    /// The last member with this key, in any letter case, unless it is `null`.
    pub(super) fn last(&self, key: &str) -> Option<Json<'a>> {
        let found = self.members.iter().rfind(|(name, _)| name.eq_ignore_ascii_case(key));
        found.map(|&(_, value)| value).filter(|value| value.text != "null")
    }
}

impl<'a> Element<'a> for Object<'a> {
    const SYNTAX: Syntax = Syntax::Json;

    fn file(&self) -> &'a str {
        self.whole.file
    }

    fn raw(&self) -> &'a str {
        self.whole.text
    }

    fn attribute(&self, name: &str) -> Result<Option<(Cow<'a, str>, &'a str)>, ReadError> {
        Ok(self.get(name)?.map(|value| (value.scalar(), value.text)))
    }

    fn value(&self, name: &str) -> Option<(Cow<'a, str>, &'a str)> {
        self.last(name).map(|value| (value.scalar(), value.text))
    }

    fn children(&self, name: &str) -> Vec<Result<Self, &'a str>> {
        let items = self
            .last(name)
            .into_iter()
            .flat_map(|value| value.as_array().unwrap_or_else(|| vec![value]));
        items.map(|item| item.as_object().ok_or(item.text)).collect()
    }

    fn content(&self) -> Cow<'a, str> {
        "".into()
    }

    fn for_each_name(&self, mut visit: impl FnMut(&str, &'a str)) {
        self.members.iter().for_each(|(name, value)| visit(name, value.text));
    }

    fn as_json(&self) -> Option<&Self> {
        Some(self)
    }

    fn layers(&self) -> Result<Vec<(LayerKind, Self)>, ReadError> {
        const KINDS: &[(&str, LayerKind)] = &[
            ("tilelayer", LayerKind::Tiles),
            ("group", LayerKind::Group),
            ("objectgroup", LayerKind::Objects),
            ("imagelayer", LayerKind::Image),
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
