//! From a map's text to its [`Document`], which keeps what the reader passes over.

mod json;
mod xml;

use super::Reader;
use super::files::Root;
use crate::tiled::document::{Document, Tag};

impl Reader<'_> {
    pub(super) fn document(&mut self, root: &Root<'_>) -> Document {
        Document::new(match root {
            Root::Xml(root) => xml::root(root.node(), Tag::Map),
            Root::Json(root) => self.element(root, Tag::Map),
        })
    }
}
