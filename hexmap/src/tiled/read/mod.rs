//! From a map's tree, in XML or JSON, to a [`TiledMap`].
//!
//! The grid and the tile data must be sound. Any other fault is a warning, and the default takes its place.

mod data;
mod element;
mod fields;
mod files;
mod heading;
mod json;
mod known;
mod layers;
mod objects;
mod pictures;
mod project;
mod properties;
mod tiles;
mod tilesets;
mod types;
mod xml;
mod zstd;

use std::collections::BTreeMap;
use std::sync::Arc;

use element::Element;
pub(super) use files::{Outside, is_json};
use hexrender_trait::Color;

use super::properties::value::parse_color;
use super::{Object, Picture, PictureId, TiledMap, Tileset, TilesetId, objects_of, sprites};
use crate::ReadError;
use crate::files::format::Warnings;
use crate::files::{Warning, WarningKind};

/// All that is gathered from a map and the files that it names.
struct Reader<'r> {
    files: files::Files<'r>,
    warnings: Warnings,
    types: types::Types,
    tilesets: Vec<Tileset>,
    pictures: Vec<Picture>,
    /// What has been read, by its path. A file that failed is not tried again.
    tileset_files: BTreeMap<String, TilesetId>,
    template_files: BTreeMap<Arc<str>, Option<Arc<Object>>>,
    image_files: BTreeMap<String, Option<pictures::ImageFile>>,
    picture_ids: BTreeMap<(String, Option<[u8; 4]>), PictureId>,
}

pub(super) fn map<'a>(
    root: &impl Element<'a>,
    outside: Outside<'_>,
) -> Result<(TiledMap, Vec<Warning>), ReadError> {
    heading::check_kind(root)?;
    let (grid, fixed) = (heading::grid(root)?, tiles::fixed_rect(root)?);
    let mut reader = Reader {
        files: files::Files::new(outside, root.file().len()),
        warnings: Warnings::default(),
        types: types::Types::default(),
        tilesets: Vec::new(),
        pictures: Vec::new(),
        tileset_files: BTreeMap::new(),
        template_files: BTreeMap::new(),
        image_files: BTreeMap::new(),
        picture_ids: BTreeMap::new(),
    };
    reader.check_known(root, known::MAP);
    if grid.is_notched() {
        let cause = "`hexsidelength` is more than the tile's length, so Tiled draws notches; the cells are rectangles here";
        reader.warn(WarningKind::Irregular, root, root.raw(), || cause);
    }
    let project = reader.project(root)?;
    let first_ids = reader.tilesets_of(root, "tilesets")?;
    for &(first, id) in first_ids.iter().rev() {
        reader.tilesets[id.0].first_id = Some(first);
    }
    let mut found =
        layers::Found { first_ids: &first_ids, fixed, tree: Vec::new(), tile_layers: Vec::new() };
    reader.layers(root, None, 0, &mut found)?;
    let layers::Found { tree, tile_layers, .. } = found;
    let (region, layers) = reader.decode_layers(root, &grid, fixed, tile_layers)?;

    let mut object_places = Vec::from_iter(tree.iter().enumerate().flat_map(|(layer, held)| {
        objects_of(held)
            .iter()
            .enumerate()
            .filter_map(move |(place, object)| Some((object.id?, layer, place)))
    }));
    object_places.sort_unstable();
    let drawn =
        || layers.iter().filter(|layer| layer.tiles().next().is_some()).map(|layer| layer.layout);
    let map = TiledMap {
        layout: drawn()
            .find(|layout| *layout == grid.layout)
            .or(drawn().next())
            .unwrap_or(grid.layout),
        project,
        class_members: reader.types.classes_for(types::Holder::Tile).collect(),
        class: fields::text(root, "class"),
        properties: reader.properties_of(root, &fields::text(root, "class"), types::Holder::Map),
        background: reader.optional::<Color>(root, "backgroundcolor", "a color", parse_color),
        parallax_origin: reader.point(root, ["parallaxoriginx", "parallaxoriginy"], 0.0),
        reach: reader
            .tilesets
            .iter()
            .map(|tileset| sprites::reach(tileset, grid.tile_size))
            .fold(0.0, f64::max),
        tilesets: reader.tilesets,
        pictures: reader.pictures,
        grid,
        region,
        layers,
        tree,
        first_ids,
        object_places,
    };
    Ok((map, reader.warnings.finish()))
}

pub(super) fn xml_map(
    text: &str,
    outside: Outside<'_>,
) -> Result<(TiledMap, Vec<Warning>), ReadError> {
    let document = xml::parse(text)?;
    heading::check_tag(document.root_element().tag_name().name())?;
    map(&xml::Xml::root(&document, text, "map")?, outside)
}
