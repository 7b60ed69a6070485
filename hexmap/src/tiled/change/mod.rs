//! Makes and changes maps. Each change is checked as a whole before any of it is applied.

mod error;
mod fields;
mod layers;
mod new;
mod object_fields;
mod objects;
mod tile_fields;
mod tiles;
mod tilesets;

use std::path::Path;

pub use error::ChangeError;
use error::{Fault, Part};
pub use layers::{LayerPlace, LayerRef, NewLayer};
pub use new::TileShape;
pub use tilesets::NewTileset;

use super::document::Tag;
use super::ids::Stored;
use super::own_properties::{REGION, WRAP};
use super::rect::TileRect;
use super::{FolderResolver, MapSettings, TileLayer, TiledMap};
use crate::ReadError;
use crate::files::format::root::real_folder;
use crate::limits::SizeError;

impl TiledMap {
    /// Says in which folder its paths start, for a map that was made or parsed. It may open any file under `root`.
    ///
    /// Its files and its project are read from there, as [`TiledMap::load_within`] would. It can then take tilesets and templates
    /// from files, and its paths stay right wherever it is saved.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (mut map, _warnings) = TiledMap::parse(std::fs::read("maps/island/island.tmx")?)?;
    /// map.set_folder("maps/island", "maps")?;
    /// assert_eq!(map.unopened().count(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If either folder does not exist, or as [`TiledMap::parse_with`].
    pub fn set_folder(
        &mut self,
        folder: impl AsRef<Path>,
        root: impl AsRef<Path>,
    ) -> Result<(), ReadError> {
        let folder = FolderResolver::of(real_folder(folder.as_ref())?, real_folder(root.as_ref())?);
        let next = self.source.read_in(folder)?;
        self.adopt(next);
        Ok(())
    }

    /// Changes its own class, properties or background.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (mut map, _warnings) = TiledMap::load("maps/island/island.tmx")?;
    /// map.change_settings(|map| map.properties.set("turns", 30))?;
    /// assert_eq!(map.properties().get("turns").and_then(|turns| turns.as_int()), Some(30));
    /// assert!(map.change_settings(|map| map.properties.set("speed", f64::NAN)).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// For a value that Tiled cannot store: a number that is not finite, a whole one beyond 32 bits, or text with a control
    /// character other than a tab or a line break.
    pub fn change_settings(
        &mut self,
        change: impl FnOnce(&mut MapSettings),
    ) -> Result<(), ChangeError> {
        let mut settings = self.settings.clone();
        change(&mut settings);
        self.set_settings(&settings).map_err(|fault| fault.of(Part::Map))
    }

    fn set_settings(&mut self, new: &MapSettings) -> Result<(), Fault> {
        let is_set = |name: &&str| new.properties.own().iter().any(|own| own.name == *name);
        if let Some(name) = [REGION, WRAP].into_iter().find(is_set) {
            return Err(Fault::Reserved(name));
        }
        let (mut draft, old) = (self.source.draft(), &self.settings);
        let mut fields = fields::Fields(&mut draft.map);
        fields.text("class", &old.class, &new.class)?;
        fields.color("backgroundcolor", old.background, new.background);
        fields.properties(&old.properties, &new.properties)?;
        self.adopt(self.source.read(draft)?);
        Ok(())
    }

    /// Becomes what a draft was read as, with the cells that it has now.
    fn adopt(&mut self, mut next: Self) {
        let region = self.region;
        let mut old = Vec::from_iter(self.layers.drain(..).map(Some));
        let document = next.source.document();
        let entries = document.layers.iter().filter(|entry| entry.node.tag == Tag::Layer);
        let layers = next.layers.into_iter().zip(entries).map(|(new, entry)| {
            let TileLayer { layout, is_visible, .. } = new;
            match entry.tiles.and_then(|place| old[place].take()) {
                Some(old) => TileLayer { name: new.name, layout, is_visible, ..old },
                None => new.on(region, vec![Stored(0); region.len()]),
            }
        });
        next.layers = layers.collect();
        document.number_tile_layers();
        (next.region, next.source.wrap) = (region, self.source.wrap);
        next.choose_layout();
        *self = next;
    }

    /// Whether a file with so many layers of this rectangle would load.
    fn check_size(&self, rect: TileRect, layers: usize) -> Result<(), Fault> {
        let stored = if self.is_infinite { rect.in_chunks(TileRect::CHUNK) } else { rect };
        SizeError::check([stored.cells(), layers.max(1) as u64])?;
        Ok(stored.region(self.grid.kind).map(drop)?)
    }

    /// Refuses a file that a change names, if the map has nowhere to look for it.
    fn check_can_open(&self, path: &str) -> Result<(), Fault> {
        self.source.folder.as_ref().map(drop).ok_or_else(|| Fault::NoFolder(path.into()))
    }
}
