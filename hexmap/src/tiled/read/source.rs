//! What a map remembers of its files, so that it can be changed and saved.
//!
//! A change is made to the map's [`Document`], which is then read again. So a map always is what its saved file loads as.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use hexcore::{Point, Wrap};

use super::files::{Files, Outside, Remembered, Root, with_root};
use super::types::{Holder, Types};
use super::{Cells, Reader};
use crate::ReadError;
use crate::tiled::document::{Document, Node, Syntax, Tag};
use crate::tiled::{FolderResolver, Object, Properties, Resolver, TiledMap};

#[derive(Clone)]
pub(in crate::tiled) struct Source {
    pub(super) kept: Kept,
    /// Where the map's paths start, if that is known.
    pub(in crate::tiled) folder: Option<FolderResolver>,
    /// The joined sides that the document states.
    pub(in crate::tiled) wrap: Wrap,
    pub(super) files: Remembered,
    pub(super) types: Types,
    pub(super) templates: BTreeMap<Arc<str>, Option<Arc<Object>>>,
}

#[derive(Clone)]
pub(super) enum Kept {
    /// Most maps are only played on, so the document is not made before it is needed.
    Text(Arc<str>),
    Document(Document),
}

/// Maps are equal if they show the same, whatever their files look like.
impl PartialEq for Source {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").finish_non_exhaustive()
    }
}

impl Source {
    /// A copy of the document.
    pub(in crate::tiled) fn draft(&self) -> Document {
        match &self.kept {
            Kept::Document(document) => document.clone(),
            Kept::Text(text) => {
                let mut reader = Reader::new(Files::new(Outside::CLOSED, 0));
                with_root(text, "map", |root| reader.document(&root)).expect("it was read before")
            }
        }
    }

    pub(in crate::tiled) fn document(&mut self) -> &mut Document {
        if matches!(self.kept, Kept::Text(_)) {
            self.kept = Kept::Document(self.draft());
        }
        let Kept::Document(document) = &mut self.kept else { unreachable!("it was just made") };
        document
    }

    /// The object of a template that has been read.
    pub(in crate::tiled) fn template(&self, path: &str) -> Option<&Object> {
        self.templates.get(path)?.as_deref()
    }

    /// The members that the project declares for a property's class.
    pub(in crate::tiled) fn members_of(&self, class: &str) -> Option<&Properties> {
        self.types.classes.get(&Holder::Property)?.get(class).map(|members| &**members)
    }

    /// Why a file that was asked for could not be opened.
    pub(in crate::tiled) fn failure(&self, path: &str) -> Option<&str> {
        self.files.failure(path)
    }

    /// The map that a draft describes, as yet without cells. Files that were read before are not opened again.
    pub(in crate::tiled) fn read(&self, draft: Document) -> Result<TiledMap, ReadError> {
        read_draft(draft, self.folder.clone(), Some(&self.files))
    }

    /// The same, with all files from another folder.
    pub(in crate::tiled) fn read_in(&self, folder: FolderResolver) -> Result<TiledMap, ReadError> {
        read_draft(self.draft(), Some(folder), None)
    }
}

fn read_draft(
    draft: Document,
    folder: Option<FolderResolver>,
    earlier: Option<&Remembered>,
) -> Result<TiledMap, ReadError> {
    let text = text_of(&draft.clone().into_tree())?;
    let mut resolver = folder.clone();
    let resolver = resolver.as_mut().map(|resolver| resolver as &mut dyn Resolver);
    let outside = Outside { resolver, folder, earlier, own_name: None };
    let reader = Reader::new(Files::new(outside, text.len()));
    let (mut map, _) = with_root(&text, "map", |root| match root {
        Root::Xml(root) => reader.map(&root, Cells::Later),
        Root::Json(root) => reader.map(&root, Cells::Later),
    })??;
    map.source.kept = Kept::Document(draft);
    Ok(map)
}

/// XML keeps more types, but a map from JSON may have text that it cannot hold.
fn text_of(root: &Node) -> Result<String, ReadError> {
    let text = Syntax::Xml.text_of(root).or_else(|error| Syntax::Json.text_of(root).or(Err(error)));
    text.map_err(|error| ReadError::invalid(None, error))
}

/// Takes out what may use a namespace that is declared further up. The reader has no use for it.
fn drop_foreign(node: &mut Node) {
    node.attributes.retain(|attribute| !attribute.name.contains(':'));
    node.take(Tag::is_verbatim);
    node.children.iter_mut().for_each(drop_foreign);
}

impl TiledMap {
    /// The object that an element describes. Its template, if it has one, must have been asked for before.
    pub(in crate::tiled) fn read_object(
        &mut self,
        mut object: Node,
        layer_offset: Point,
    ) -> Result<Object, ReadError> {
        drop_foreign(&mut object);
        let text = text_of(&Node::new(Tag::ObjectGroup).with_children(vec![object]))?;
        let mut reader = Reader::new(Files::new(Outside::CLOSED, 0));
        reader.orientation = self.layout.orientation();
        self.swap_with(&mut reader);
        let read = with_root(&text, "objectgroup", |root| match root {
            Root::Xml(root) => reader.objects(&root, &self.first_ids, layer_offset),
            Root::Json(root) => reader.objects(&root, &self.first_ids, layer_offset),
        });
        self.swap_with(&mut reader);
        Ok(read??.remove(0))
    }

    /// Lends a reader what objects inherit from, or takes it back.
    fn swap_with(&mut self, reader: &mut Reader<'_>) {
        std::mem::swap(&mut self.tilesets, &mut reader.tilesets);
        std::mem::swap(&mut self.source.types, &mut reader.types);
        std::mem::swap(&mut self.source.templates, &mut reader.template_files);
    }
}
