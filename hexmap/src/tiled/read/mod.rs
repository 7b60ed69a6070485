//! From a map's tree, in XML or JSON, to a [`TiledMap`].
//!
//! The grid and the tile data must be sound. Any other fault is a warning, and the default takes its place.

mod data;
mod element;
mod fields;
mod files;
mod heading;
mod json;
mod keep;
mod known;
mod layers;
mod objects;
mod pictures;
mod project;
mod properties;
mod source;
mod tiles;
mod tilesets;
mod types;
mod xml;
mod zstd;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(super) use data::Encoding;
use element::Element;
pub(super) use files::{Outside, is_json};
use hexcore::{Orientation, Wrap};
use hexrender_trait::Color;
pub(super) use layers::BLENDS;
pub(super) use source::Source;

use super::own_properties::{REGION, WRAP, parse_region, parse_wrap};
use super::properties::value::parse_color;
use super::{
    MapSettings, Object, Picture, PictureId, TiledMap, Tileset, TilesetId, Value, objects_of,
    sprites,
};
use crate::ReadError;
use crate::files::format::Warnings;
use crate::files::format::message::quoted;
use crate::files::{Warning, WarningKind};

/// All that is gathered from a map and the files that it names.
struct Reader<'r> {
    files: files::Files<'r>,
    warnings: Warnings,
    orientation: Orientation,
    types: types::Types,
    tilesets: Vec<Tileset>,
    pictures: Vec<Picture>,
    /// What has been read, by its path. A file that failed is not tried again.
    tileset_files: BTreeMap<String, TilesetId>,
    template_files: BTreeMap<Arc<str>, Option<Arc<Object>>>,
    image_files: BTreeMap<String, Option<pictures::ImageFile>>,
    picture_ids: BTreeMap<(String, Option<[u8; 4]>), PictureId>,
}

/// Whether a map's tiles are in its text.
#[derive(Clone, Copy, PartialEq)]
enum Cells {
    Stated,
    /// It is read again after a change, and will take over the cells that it had.
    Later,
}

pub(super) fn map<'a>(
    root: &impl Element<'a>,
    outside: Outside<'_>,
) -> Result<(TiledMap, Vec<Warning>), ReadError> {
    Reader::new(files::Files::new(outside, root.file().len())).map(root, Cells::Stated)
}

impl<'r> Reader<'r> {
    fn new(files: files::Files<'r>) -> Self {
        Self {
            files,
            warnings: Warnings::default(),
            orientation: Orientation::Flat,
            types: types::Types::default(),
            tilesets: Vec::new(),
            pictures: Vec::new(),
            tileset_files: BTreeMap::new(),
            template_files: BTreeMap::new(),
            image_files: BTreeMap::new(),
            picture_ids: BTreeMap::new(),
        }
    }

    fn map<'a>(
        mut self,
        root: &impl Element<'a>,
        cells: Cells,
    ) -> Result<(TiledMap, Vec<Warning>), ReadError> {
        heading::check_kind(root)?;
        let (grid, fixed) = (heading::grid(root)?, tiles::fixed_rect(root)?);
        let (is_infinite, fixed) = (fixed.is_none(), fixed.filter(|_| cells == Cells::Stated));
        self.orientation = grid.layout.orientation();
        self.check_known(root, known::MAP);
        if grid.is_notched() {
            let cause = "`hexsidelength` is more than the tile's length, so Tiled draws notches; the cells are rectangles here";
            self.warn(WarningKind::Irregular, root, root.raw(), || cause);
        }
        let project = self.project(root)?;
        let first_ids = self.tilesets_of(root, "tilesets")?;
        for &(first, id) in first_ids.iter().rev() {
            self.tilesets[id.0].first_id = Some(first);
        }
        let mut found = layers::Found {
            first_ids: &first_ids,
            fixed,
            tree: Vec::new(),
            tile_layers: Vec::new(),
        };
        self.layers(root, None, 0, &mut found)?;
        let layers::Found { tree, tile_layers, .. } = found;

        let mut settings = self.settings(root);
        let [least, wrap] = [REGION, WRAP]
            .map(|name| settings.properties.remove(name).filter(|_| cells == Cells::Stated));
        let least =
            self.own_property(REGION, least, "a column, a row, a width and a height", parse_region);
        let (region, layers) = self.decode_layers(root, &grid, fixed, least, tile_layers)?;
        let fitting = |text: &str| parse_wrap(text).filter(|&wrap| region.with_wrap(wrap).is_ok());
        let expected =
            "`columns`, `rows` or `both`, with an even count of the lines that are staggered";
        let wrap = self.own_property(WRAP, wrap, expected, fitting).unwrap_or(Wrap::None);

        let mut object_places =
            Vec::from_iter(tree.iter().enumerate().flat_map(|(layer, held)| {
                objects_of(held)
                    .iter()
                    .enumerate()
                    .filter_map(move |(place, object)| Some((object.id?, layer, place)))
            }));
        object_places.sort_unstable();
        let parallax_origin = self.point(root, ["parallaxoriginx", "parallaxoriginy"], 0.0);
        let reaches = self.tilesets.iter().map(|tileset| sprites::reach(tileset, grid.tile_size));
        let (files, folder) = self.files.finish();
        let mut map = TiledMap {
            layout: grid.layout,
            project,
            class_members: self.types.classes_for(types::Holder::Tile).collect(),
            settings,
            parallax_origin,
            reach: reaches.fold(0.0, f64::max),
            tilesets: self.tilesets,
            pictures: self.pictures,
            grid,
            region,
            is_infinite,
            layers,
            tree,
            first_ids,
            object_places,
            source: Source {
                kept: source::Kept::Text(root.file().into()),
                folder,
                wrap,
                files,
                types: self.types,
                templates: self.template_files,
            },
        };
        map.choose_layout();
        Ok((map.with_wrap(wrap).expect("the wrap was checked"), self.warnings.finish()))
    }

    fn settings<'a>(&mut self, root: &impl Element<'a>) -> MapSettings {
        let class = fields::text(root, "class");
        MapSettings {
            properties: self.properties_of(root, &class, types::Holder::Map),
            background: self.optional::<Color>(root, "backgroundcolor", "a color", parse_color),
            class,
        }
    }

    /// One of the properties that describe the region. If it is malformed, that is a warning.
    fn own_property<T>(
        &mut self,
        name: &str,
        value: Option<Value>,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let text = value?.to_string();
        let parsed = parse(&text);
        if parsed.is_none() {
            let cause = format!(
                "the map's property `{name}` is {}, but expected {expected}; it is not used",
                quoted(&text)
            );
            self.warnings.add(|| Warning::new(WarningKind::Ignored, None, cause));
        }
        parsed
    }
}

pub(super) fn xml_map(
    text: &str,
    outside: Outside<'_>,
) -> Result<(TiledMap, Vec<Warning>), ReadError> {
    let document = xml::parse(text)?;
    heading::check_tag(document.root_element().tag_name().name())?;
    map(&xml::Xml::root(&document, text, "map")?, outside)
}
