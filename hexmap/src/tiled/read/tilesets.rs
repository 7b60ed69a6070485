//! Tilesets and their tiles.

use std::collections::BTreeMap;
use std::time::Duration;

use hexcore::{Aabb, Point};

use super::element::{Element, Syntax};
use super::files::Root;
use super::types::Holder;
use super::{Reader, fields, known};
use crate::ReadError;
use crate::files::WarningKind;
use crate::files::format::json::{Json, Object, whole_number};
use crate::files::format::message::quoted;
use crate::tiled::{AnimationFrame, Sheet, TileInfo, Tileset, TilesetId};

const BOTTOM_LEFT: Point = Point::new(0.0, 1.0);
const ANCHORS: &[(&str, Point)] = &[
    ("unspecified", BOTTOM_LEFT),
    ("topleft", Point::new(0.0, 0.0)),
    ("top", Point::new(0.5, 0.0)),
    ("topright", Point::new(1.0, 0.0)),
    ("left", Point::new(0.0, 0.5)),
    ("center", Point::new(0.5, 0.5)),
    ("right", Point::new(1.0, 0.5)),
    ("bottomleft", BOTTOM_LEFT),
    ("bottom", Point::new(0.5, 1.0)),
    ("bottomright", Point::new(1.0, 1.0)),
];

impl Reader<'_> {
    /// The tilesets of a map or a template, in the order of their first ids. In JSON they are under `key`.
    pub(super) fn tilesets_of<'a>(
        &mut self,
        holder: &impl Element<'a>,
        key: &str,
    ) -> Result<Vec<(u32, TilesetId)>, ReadError> {
        let mut first_ids = BTreeMap::new();
        for element in self.children(holder, "tileset", key) {
            let first = self.whole(&element, "firstgid").unwrap_or(1);
            if first_ids.insert(first, self.tileset(&element)?).is_some() {
                self.warn(WarningKind::Repeated, holder, element.raw(), || {
                    format!("two tilesets start at tile {first}, and the later counts")
                });
            }
        }
        Ok(first_ids.into_iter().collect())
    }

    fn tileset<'a>(&mut self, element: &impl Element<'a>) -> Result<TilesetId, ReadError> {
        self.check_known(element, known::TILESET);
        let path = self.files.path_of(&fields::text(element, "source"));
        if path.is_empty() {
            let tileset = self.embedded_tileset(element)?;
            return Ok(self.add_tileset(tileset));
        } else if let Some(&id) = self.tileset_files.get(&path) {
            return Ok(id);
        }
        let read = self.read_file(element, &path, "tileset", |reader, root| match root {
            Root::Xml(root) => reader.tileset(&root),
            Root::Json(root) => reader.tileset(&root),
        })?;
        let id = read.unwrap_or_else(|file| {
            self.add_tileset(Tileset {
                anchor: BOTTOM_LEFT,
                unopened: Some(file),
                ..Tileset::default()
            })
        });
        self.tilesets[id.0].source.get_or_insert_with(|| path.clone());
        self.tileset_files.insert(path, id);
        Ok(id)
    }

    fn add_tileset(&mut self, tileset: Tileset) -> TilesetId {
        self.tilesets.push(tileset);
        TilesetId(self.tilesets.len() - 1)
    }

    fn embedded_tileset<'a>(&mut self, element: &impl Element<'a>) -> Result<Tileset, ReadError> {
        let [width, height, margin, spacing] = ["tilewidth", "tileheight", "margin", "spacing"]
            .map(|name| self.whole::<u32>(element, name).unwrap_or(0));
        let sheet = self.picture(element)?.map(|picture| {
            let fitting = |side: u32, tile: u32| {
                let room = u64::from(side.saturating_sub(margin)) + u64::from(spacing);
                if tile == 0 { 0 } else { (room / (u64::from(tile) + u64::from(spacing))) as u32 }
            };
            // What the file states may be stale, so it counts only if the picture's size is unknown.
            let (columns, rows) = match self.pictures[picture.0].size {
                [0, _] | [_, 0] => {
                    let [columns, count] = ["columns", "tilecount"]
                        .map(|name| self.whole::<u32>(element, name).unwrap_or(0));
                    (columns, count.div_ceil(columns.max(1)))
                }
                [across, down] => (fitting(across, width), fitting(down, height)),
            };
            Sheet { picture, margin, spacing, columns, rows }
        });
        Ok(Tileset {
            first_id: None,
            source: None,
            is_loaded: true,
            unopened: None,
            name: fields::text(element, "name"),
            class: fields::text(element, "class"),
            tile_size: [width, height],
            sheet,
            offset: self
                .child(element, "tileoffset")
                .map_or(Point::ZERO, |offset| self.point(&offset, ["x", "y"], 0.0)),
            properties: self.properties_of(
                element,
                &fields::text(element, "class"),
                Holder::Tileset,
            ),
            tiles: self.tiles(element)?,
            anchor: self.choice(element, "objectalignment", ANCHORS).unwrap_or(BOTTOM_LEFT),
            fits_grid: self.choice(element, "tilerendersize", &[("tile", false), ("grid", true)])
                == Some(true),
            keeps_aspect: self.choice(
                element,
                "fillmode",
                &[("stretch", false), ("preserve-aspect-fit", true)],
            ) == Some(true),
        })
    }

    fn tiles<'a>(&mut self, tileset: &impl Element<'a>) -> Result<Vec<TileInfo>, ReadError> {
        let mut tiles = BTreeMap::new();
        let old = tileset.as_json();
        if old.and_then(|old| old.last("tiles")).is_some_and(|tiles| tiles.text.starts_with('{')) {
            for (id, element) in self.keyed_by_id(old, "tiles") {
                tiles.insert(id, self.tile(id, &element)?);
            }
        } else {
            for element in self.children(tileset, "tile", "tiles") {
                let Some(id) = self.whole(&element, "id") else {
                    self.warn(
                        WarningKind::Ignored,
                        tileset,
                        element.raw(),
                        || "a tile without an `id` is left out",
                    );
                    continue;
                };
                if tiles.insert(id, self.tile(id, &element)?).is_some() {
                    self.warn(WarningKind::Repeated, tileset, element.raw(), || {
                        format!("tile {id} is given twice, and the later counts")
                    });
                }
            }
        }
        let types = BTreeMap::from_iter(self.keyed_by_id(old, "tilepropertytypes"));
        for (id, values) in self.keyed_by_id(old, "tileproperties") {
            let tile = tiles.entry(id).or_insert_with(|| TileInfo::plain(id));
            let own = self.old_properties(&values, types.get(&id).map(|types| types.whole));
            tile.properties = own.with_defaults(tile.properties.defaults().cloned());
        }
        Ok(tiles.into_values().collect())
    }

    /// Before 1.2, JSON keeps what it says of tiles in objects whose keys are their ids.
    pub(super) fn keyed_by_id<'a>(
        &mut self,
        tileset: Option<&Object<'a>>,
        key: &str,
    ) -> Vec<(u32, Object<'a>)> {
        let Some(all) = tileset.and_then(|tileset| tileset.last(key)).and_then(Json::as_object)
        else {
            return Vec::new();
        };
        let sound = all.members.iter().filter_map(|(id, value)| {
            let entry = whole_number(id).zip(value.as_object());
            if entry.is_none() {
                self.warn(WarningKind::Ignored, &all, value.text, || {
                    format!("in `{key}`, {} is not a tile; it is left out", quoted(id))
                });
            }
            entry
        });
        sound.collect()
    }

    fn tile<'a, E: Element<'a>>(&mut self, id: u32, element: &E) -> Result<TileInfo, ReadError> {
        self.check_known(element, known::TILE);
        let picture = self.picture(element)?.map(|picture| {
            let [x, y, width, height] = ["x", "y", "width", "height"]
                .map(|name| self.whole::<u32>(element, name).unwrap_or(0));
            let size = if width > 0 && height > 0 {
                [width, height]
            } else {
                self.pictures[picture.0].size
            };
            let min = Point::from([x, y].map(f64::from));
            (picture, Aabb::new(min, min + size.map(f64::from).into()))
        });
        let frames = match E::SYNTAX {
            Syntax::Xml => self
                .child(element, "animation")
                .map_or(Vec::new(), |animation| self.children(&animation, "frame", "")),
            Syntax::Json => self.children(element, "", "animation"),
        };
        let mut ends_at = Duration::ZERO;
        let animation = Vec::from_iter(frames.iter().map(|frame| {
            self.check_known(frame, known::FRAME);
            let [tile, milliseconds] =
                ["tileid", "duration"].map(|name| self.whole::<u32>(frame, name).unwrap_or(0));
            let duration = Duration::from_millis(milliseconds.into());
            // As in Tiled, a frame without a duration stays for good.
            ends_at =
                ends_at.saturating_add(if duration.is_zero() { Duration::MAX } else { duration });
            AnimationFrame { tile, duration, ends_at }
        }));
        Ok(TileInfo {
            id,
            class: fields::class_or_type(element).into(),
            probability: self.number(element, "probability").unwrap_or(1.0),
            properties: self.properties_of(element, &fields::class_or_type(element), Holder::Tile),
            shapes: self.child(element, "objectgroup").map_or(Ok(Vec::new()), |group| {
                self.check_known(&group, known::OBJECT_LAYER);
                self.objects(&group, &[], Point::ZERO)
            })?,
            animation,
            picture,
        })
    }
}
