//! From a map's tree, in XML or JSON, to a [`TiledMap`].
//!
//! The grid and the tile data must be sound. Any other fault is a warning, and the default takes its place.

mod data;
mod element;
mod fields;
mod files;
mod json;
mod known;
mod layers;
mod objects;
mod pictures;
mod properties;
mod tiles;
mod tilesets;
mod xml;
mod zstd;

use std::collections::BTreeMap;
use std::sync::Arc;

use element::Element;
pub(crate) use files::Outside;
pub(super) use files::is_json;
use hexcore::Orientation;
use hexrender_trait::Color;
pub(super) use xml::{Xml, parse as parse_xml};

use super::grid::TiledGrid;
use super::properties::parse_color;
use super::{Object, Picture, PictureId, TiledMap, Tileset, TilesetId, objects_of, sprites};
use crate::ReadError;
use crate::files::Warning;
use crate::format::Warnings;

/// All that is gathered from a map and the files that it names.
struct Reader<'r> {
    files: files::Files<'r>,
    warnings: Warnings,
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
    root.choice("orientation", None, &[("hexagonal", ())])?;
    let (grid, fixed) = (grid(root)?, tiles::fixed_rect(root)?);
    let mut reader = Reader {
        files: files::Files::new(outside, root.file().len()),
        warnings: Warnings::default(),
        tilesets: Vec::new(),
        pictures: Vec::new(),
        tileset_files: BTreeMap::new(),
        template_files: BTreeMap::new(),
        image_files: BTreeMap::new(),
        picture_ids: BTreeMap::new(),
    };
    reader.check_known(root, known::MAP);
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
    let map = TiledMap {
        class: fields::text(root, "class"),
        properties: reader.properties(root),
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

fn grid<'a>(root: &impl Element<'a>) -> Result<TiledGrid, ReadError> {
    let orientation = root.choice(
        "staggeraxis",
        Some(Orientation::Pointy),
        &[("x", Orientation::Flat), ("y", Orientation::Pointy), ("", Orientation::Pointy)],
    )?;
    let is_even =
        root.choice("staggerindex", Some(false), &[("odd", false), ("even", true), ("", false)])?;
    let (width, height, side) = (
        root.whole("tilewidth", None)?,
        root.whole("tileheight", None)?,
        root.whole("hexsidelength", Some(0))?,
    );
    TiledGrid::new(orientation, is_even, [width, height], side).map_err(|error| {
        ReadError::invalid(
            root.place(),
            format_args!(
                "tiles of {width} x {height} pixels with sides of {side} make no grid: {error}"
            ),
        )
    })
}
