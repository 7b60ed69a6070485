//! Saves a map.

mod data;
mod references;
mod tiles;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use super::TiledMap;
use super::document::{Node, Syntax, Tag, properties};
use super::own_properties::{self, REGION, WRAP};
use super::rect::TileRect;
use crate::files::SaveError;
use crate::files::format::lines::keyword;
use crate::files::format::save_atomically;
use references::Move;

const EXTENSIONS: &[(&str, Syntax)] =
    &[("tmx", Syntax::Xml), ("xml", Syntax::Xml), ("tmj", Syntax::Json), ("json", Syntax::Json)];

impl TiledMap {
    /// Saves it as XML if the path ends in `.tmx` or `.xml`, and as JSON if it ends in `.tmj` or `.json`.
    ///
    /// What the map does not use is written as it was read. Tilesets, templates and pictures stay in their own files, and their
    /// paths are rewritten to lead there from the new folder. A map without a [folder](TiledMap::set_folder) keeps its paths
    /// as they are.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _warnings) = TiledMap::load("maps/island/island.tmx")?;
    /// let elsewhere = tempfile::tempdir()?;
    /// map.save(elsewhere.path().join("copy.tmj"))?;
    /// let (copy, warnings) = TiledMap::load_within(elsewhere.path().join("copy.tmj"), "maps")?;
    /// assert!(warnings.is_empty() && copy.layers() == map.layers());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// For another extension, a path that is one of the map's own tilesets or templates, as [`TiledMap::write`], or if the file
    /// cannot be written. What was there before is still whole.
    #[doc(alias = "export")]
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), SaveError> {
        let path = path.as_ref();
        save_atomically(path, |out| {
            let extension = path.extension().and_then(|extension| extension.to_str());
            let syntax = keyword(extension.unwrap_or_default(), EXTENSIONS).ok_or_else(|| {
                refused("a Tiled map's name ends in `.tmx` or `.xml` for XML, or in `.tmj` or `.json` for JSON")
            })?;
            let folder = self.source.folder.as_ref().map(|resolver| resolver.folder());
            out.write_all(self.text(syntax, &Move::to(path, folder)?)?.as_bytes())
        })
    }

    /// Writes it anywhere, such as into an archive. Its paths stay as they are.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::tiled::Syntax;
    ///
    /// let (map, _warnings) = TiledMap::parse(std::fs::read("maps/front.tmx")?)?;
    /// let mut json = Vec::new();
    /// map.write(Syntax::Json, &mut json)?;
    /// assert_eq!(TiledMap::parse(json)?.0, map);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `out` fails. And before anything is written, if a loaded map has what the other format cannot hold: an embedded
    /// picture in JSON, a control character in XML, or something past a [limit](crate::limits) there.
    pub fn write(&self, syntax: Syntax, mut out: impl Write) -> io::Result<()> {
        out.write_all(self.text(syntax, &Move::NONE)?.as_bytes())
    }

    fn text(&self, syntax: Syntax, paths: &Move) -> io::Result<String> {
        let mut draft = self.source.draft();
        self.state_region(&mut draft.map);
        self.add_tiles(&mut draft, syntax)?;
        let mut root = draft.into_tree();
        paths.apply(&mut root, &self.source, None)?;
        syntax.text_of(&root).map_err(refused)
    }

    /// Says what the tiles alone do not say of the region.
    fn state_region(&self, map: &mut Node) {
        let property =
            |name, value: &str| Node::new(Tag::Property).with("name", name).with("value", value);
        let (kind, mut changed) = (self.grid.kind, BTreeMap::new());
        if self.region.wrapping() != self.source.wrap {
            let word = own_properties::wrap_text(self.region.wrapping());
            changed.insert(WRAP, word.map(|word| property(WRAP, word)));
        }
        if let Some(rect) = TileRect::of(self.region, kind).filter(|_| self.is_infinite) {
            let painted =
                self.layers.iter().filter_map(|layer| TileRect::around(&layer.stored, kind));
            if painted.reduce(TileRect::union) != Some(rect) {
                changed.insert(REGION, Some(property(REGION, &own_properties::region_text(rect))));
            }
        }
        properties::replace(map, changed);
    }
}

fn refused(cause: impl ToString) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, cause.to_string())
}
