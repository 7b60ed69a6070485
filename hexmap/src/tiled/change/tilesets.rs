//! Adds, changes and removes tilesets.

use super::error::{ChangeError, Fault, Part};
use super::fields::{self, Fields, fixed, whole};
use crate::files::format::message::quoted;
use crate::tiled::document::{Document, Node, Tag, check_text};
use crate::tiled::ids::Stored;
use crate::tiled::{Object, ObjectShape, TileKey, TiledMap, Tileset, TilesetId};

/// A tileset to add. Paths are from the map's folder, and a picture's file need not exist yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NewTileset<'a> {
    /// The one in a `.tsx` or `.tsj` file, where it stays.
    File(&'a str),
    /// One picture that is cut into tiles, row by row.
    Sheet {
        /// The tileset's name.
        name: &'a str,
        /// The picture's path, and its width and height.
        picture: (&'a str, [u32; 2]),
        /// The width and height of a tile.
        tile_size: [u32; 2],
        /// The pixels between tiles.
        spacing: u32,
    },
    /// A picture for each tile.
    Collection {
        /// The tileset's name.
        name: &'a str,
        /// Each picture's path, and its width and height.
        pictures: &'a [(&'a str, [u32; 2])],
    },
}

impl TiledMap {
    /// Adds a tileset, whose global ids follow all that are in use. A file that the map has already is not added twice.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::tiled::{NewTileset, TileKey};
    ///
    /// let (mut map, _warnings) = TiledMap::load("maps/island/island.tmx")?;
    /// let pictures = &[("tower.png", [56, 80])];
    /// let tileset = map.add_tileset(NewTileset::Collection { name: "Buildings", pictures })?;
    /// map.change_tileset(tileset, |buildings| buildings.tile_mut(0).properties.set("solid", true))?;
    /// assert_eq!(map.global_id(TileKey { tileset, id: 0 }), Some(15));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If its file cannot be read, a picture that can be read has another size, a sheet is smaller than a tile, or the ids run out.
    pub fn add_tileset(&mut self, tileset: NewTileset<'_>) -> Result<TilesetId, ChangeError> {
        let (NewTileset::File(name)
        | NewTileset::Sheet { name, .. }
        | NewTileset::Collection { name, .. }) = tileset;
        self.push_tileset(tileset).map_err(|fault| fault.of(Part::Tileset(name.into())))
    }

    fn push_tileset(&mut self, new: NewTileset<'_>) -> Result<TilesetId, Fault> {
        let first = self.first_free_id()?;
        let mut draft = self.source.draft();
        draft.tilesets.push(element(Node::new(Tag::Tileset).with("firstgid", first), new)?);
        let next = self.source.read(draft)?;
        let id = next.tile_key(first).expect("it was just added").tileset;
        let tileset = &next.tilesets[id.0];
        if let Some(file) = &tileset.unopened {
            self.check_can_open(file.path())?;
            return Err(file.clone().into());
        } else if tileset.first_id != Some(first) {
            return Ok(id);
        } else if u64::from(first) + span(tileset) - 1 > Stored::MAX_ID.into() {
            return Err(Fault::OutOfIds("tiles"));
        }
        let pictures = match &new {
            NewTileset::File(_) => &[],
            NewTileset::Sheet { picture, .. } => std::slice::from_ref(picture),
            NewTileset::Collection { pictures, .. } => pictures,
        };
        for (&(path, stated), id) in pictures.iter().zip(0..) {
            let picture = tileset
                .sheet
                .map(|sheet| sheet.picture)
                .or(tileset.picture_of(id).map(|found| found.0));
            match picture.map(|picture| next.pictures[picture.0].size) {
                Some(size) if size != stated => return Err(Fault::PictureSize(path.into(), size)),
                _ => {}
            }
        }
        self.adopt(next);
        Ok(id)
    }

    /// The first global id past every tileset, and past every tile that is in use.
    pub(super) fn first_free_id(&self) -> Result<u32, Fault> {
        let end =
            self.first_ids.last().map(|&(first, id)| u64::from(first) + span(&self.tilesets[id.0]));
        let layers =
            self.layers.iter().map(|layer| layer.overhanging.as_ref().unwrap_or(&layer.stored));
        let placed = layers.filter_map(|tiles| tiles.values().iter().map(|tile| tile.id()).max());
        let of_objects = self.objects().filter_map(|object| match object.shape {
            ObjectShape::Tile(key) => self.global_id(key),
            _ => None,
        });
        let free =
            placed.chain(of_objects).map(|id| u64::from(id) + 1).chain(end).max().unwrap_or(1);
        u32::try_from(free).ok().filter(|&id| id <= Stored::MAX_ID).ok_or(Fault::OutOfIds("tiles"))
    }

    /// Changes the name, class, offset or properties of a tileset that is embedded in the map; and through [`Tileset::tile_mut`] the
    /// class, probability, properties, shapes or animation of its tiles. See [`TiledMap::add_tileset`] for an example.
    ///
    /// # Errors
    /// For a tileset in a file of its own, a tile that it cannot have, a change to another field, or as [`TiledMap::change_settings`].
    pub fn change_tileset(
        &mut self,
        id: TilesetId,
        change: impl FnOnce(&mut Tileset),
    ) -> Result<(), ChangeError> {
        let mut tileset = self.find_tileset(id)?.clone();
        change(&mut tileset);
        self.set_tileset(id, &tileset)
    }

    fn set_tileset(&mut self, id: TilesetId, new: &Tileset) -> Result<(), ChangeError> {
        let (mut draft, old) = (self.source.draft(), &self.tilesets[id.0]);
        let of_tileset = |fault: Fault| fault.of(Part::Tileset(name_of(old)));
        let place = self.places_of(id, &draft).last().filter(|_| old.source.is_none());
        let node = &mut draft.tilesets[place.ok_or(Fault::External).map_err(of_tileset)?];
        write_tileset(Fields(node), old, new).map_err(of_tileset)?;
        let can_have = |tile: u32| {
            self.global_id(TileKey { tileset: id, id: tile }).is_some()
                && (old.sheet.is_none() || old.may_have(tile))
        };
        super::tile_fields::write_tiles(node, [old, new], &can_have)
            .map_err(|(tile, fault)| fault.of(Part::Tile(name_of(old), tile)))?;
        let next = self.source.read(draft).map_err(|error| of_tileset(error.into()))?;
        self.adopt(next);
        Ok(())
    }

    /// Removes a tileset that nothing uses. Global ids stay as they are, and the later tilesets move down a place.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::tiled::TilesetId;
    ///
    /// let (mut map, _warnings) = TiledMap::load("maps/island/island.tmx")?;
    /// let error = map.remove_tileset(TilesetId(0)).unwrap_err();
    /// assert!(error.to_string().ends_with("it is in use by layer `Ground`"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such tileset, or a layer or an object has one of its tiles.
    pub fn remove_tileset(&mut self, id: TilesetId) -> Result<(), ChangeError> {
        let part = Part::Tileset(name_of(self.find_tileset(id)?));
        self.drop_tileset(id).map_err(|fault| fault.of(part))
    }

    fn drop_tileset(&mut self, id: TilesetId) -> Result<(), Fault> {
        let is_its = |tile: &Stored| self.tile_key(tile.id()).is_some_and(|key| key.tileset == id);
        for layer in &self.layers {
            if layer.overhanging.as_ref().unwrap_or(&layer.stored).values().iter().any(is_its) {
                return Err(Fault::InUse(format!("layer {}", quoted(&layer.name))));
            }
        }
        let shows_it =
            |object: &&Object| matches!(object.shape, ObjectShape::Tile(key) if key.tileset == id);
        if let Some(object) = self.objects().find(shows_it) {
            return Err(Fault::InUse(
                object.id.map_or("an object".into(), |id| format!("object {}", id.0)),
            ));
        }
        let mut draft = self.source.draft();
        let places = Vec::from_iter(self.places_of(id, &draft));
        if places.is_empty() {
            return Err(Fault::InUse("a template".into()));
        }
        places.into_iter().rev().for_each(|place| _ = draft.tilesets.remove(place));
        self.adopt(self.source.read(draft)?);
        Ok(())
    }

    fn find_tileset(&self, id: TilesetId) -> Result<&Tileset, ChangeError> {
        self.tilesets
            .get(id.0)
            .ok_or_else(|| Fault::Missing(format!("tileset at place {}", id.0)).of(Part::Map))
    }

    /// The places of the elements that give a tileset its global ids.
    fn places_of(&self, id: TilesetId, document: &Document) -> impl Iterator<Item = usize> {
        let firsts = document.tilesets.iter().map(|node| node.whole("firstgid").unwrap_or(1));
        (0..).zip(firsts).filter_map(move |(place, first)| {
            self.first_ids.contains(&(first, id)).then_some(place)
        })
    }
}

fn name_of(tileset: &Tileset) -> String {
    tileset.source.clone().unwrap_or_else(|| tileset.name.clone())
}

/// How many global ids it takes up, which is at least one.
fn span(tileset: &Tileset) -> u64 {
    /// Left free where a file that was not read has the number. Tiled closes the gap when it saves.
    const UNKNOWN: u64 = 1 << 16;
    let is_unknown = !tileset.is_loaded || tileset.sheet.is_some();
    let past_last = tileset.tiles.last().map_or(1, |tile| u64::from(tile.id) + 1);
    past_last.max(tileset.sheet_tiles().unwrap_or(if is_unknown { UNKNOWN } else { 0 }))
}

fn element(node: Node, new: NewTileset<'_>) -> Result<Node, Fault> {
    let image = |(path, [width, height]): (&str, [u32; 2])| {
        let image = Node::new(Tag::Image).with("source", fields::path(path)?);
        Ok::<_, Fault>(
            image.with("width", whole("width", width)?).with("height", whole("height", height)?),
        )
    };
    let sized = |node: Node, name, [width, height]: [u32; 2]| {
        Ok::<_, Fault>(
            node.with("name", check_text(name)?)
                .with("tilewidth", width)
                .with("tileheight", height),
        )
    };
    match new {
        NewTileset::File(path) => Ok(node.with("source", fields::path(path)?)),
        NewTileset::Sheet { name, picture, tile_size, spacing } => {
            if (0..2).any(|axis| !(1..=picture.1[axis]).contains(&tile_size[axis])) {
                let size = format_args!("{} x {}", tile_size[0], tile_size[1]).to_string();
                return Err(Fault::value(
                    "tile size",
                    size,
                    "one from 1 x 1 to that of the picture",
                ));
            }
            let gap = u64::from(spacing);
            let [columns, rows] = [0, 1].map(|axis| {
                (u64::from(picture.1[axis]) + gap) / (u64::from(tile_size[axis]) + gap)
            });
            let node = sized(node, name, tile_size)?
                .with("spacing", whole("spacing", spacing)?)
                .with("margin", 0);
            Ok(node
                .with("tilecount", columns * rows)
                .with("columns", columns)
                .with_children(vec![image(picture)?]))
        }
        NewTileset::Collection { name, pictures } => {
            let largest =
                [0, 1].map(|axis| pictures.iter().fold(1, |most, (_, size)| size[axis].max(most)));
            let tiles = pictures.iter().zip(0..).map(|(&picture, id)| {
                Ok(Node::new(Tag::Tile).with("id", id).with_children(vec![image(picture)?]))
            });
            let node =
                sized(node, name, largest)?.with("tilecount", pictures.len()).with("columns", 0);
            Ok(node.with_children(tiles.collect::<Result<_, Fault>>()?))
        }
    }
}

fn write_tileset(mut fields: Fields<'_>, old: &Tileset, new: &Tileset) -> Result<(), Fault> {
    fixed("first id", old.first_id, new.first_id)?;
    fixed("source", (&old.source, old.is_loaded), (&new.source, new.is_loaded))?;
    fixed("tile size", old.tile_size, new.tile_size)?;
    fixed("sheet", old.sheet, new.sheet)?;
    let drawn = |tileset: &Tileset| (tileset.anchor, tileset.fits_grid, tileset.keeps_aspect);
    fixed("alignment", drawn(old), drawn(new))?;
    fields.text("name", &old.name, &new.name)?;
    fields.text("class", &old.class, &new.class)?;
    if old.offset != new.offset {
        if let Some(part) =
            new.offset.to_array().into_iter().find(|&part| f64::from(part as i32) != part)
        {
            return Err(Fault::value("offset", part, "whole pixels"));
        }
        Fields(fields.0.child_mut(Tag::TileOffset)).point(["x", "y"], old.offset, new.offset)?;
    }
    fields.properties(&old.properties, &new.properties)
}
