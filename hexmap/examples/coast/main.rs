//! Makes the sample map `maps/coast`: draws its art, paints it by neighbors, and saves it for Tiled.

mod art;
#[path = "../exit/mod.rs"]
mod exit;

use std::path::{Path, PathBuf};

use art::Artist;
use exit::Outcome;
use hexmap::grid::Symmetry;
use hexmap::prelude::*;
use hexmap::tiled::{NewLayer, NewTileset, ObjectShape, Tile, TileShape};

/// Makes a Tiled map with a painted coast, road and river. Its tiles go beside it, as `patterns.png`.
#[derive(clap::Parser)]
struct Arguments {
    /// The map to write, as `.tmx` or `.tmj`
    out: PathBuf,
}

const SHAPE: TileShape = TileShape { kind: OffsetKind::OddR, size: [56, 64], side: 32 };
/// The side of a picture, which has its hexagon in the middle.
const PICTURE: u32 = 72;
const SYMMETRY: Symmetry = Symmetry::TurnsAndMirrors;
/// The sheet has a row of 13 pictures for each, and then the sea.
const KINDS: [&str; 3] = ["land", "road", "river"];
const SEA: u32 = 39;

const ISLANDS: [&str; 9] = [
    "..............",
    "..###...###.#.",
    ".######.####..",
    ".##########...",
    "..######.###..",
    ".#####...##.#.",
    "..##.###....##",
    ".#...###..#.#.",
    "..............",
];

fn main() -> std::process::ExitCode {
    exit::run(|Arguments { out }| {
        let folder = out.with_file_name(".");
        let region = Region::rectangle(SHAPE.kind, Offset::new(0, 0), 14, 9);
        let mut map = TiledMap::new(region, SHAPE)?;
        map.set_folder(&folder, &folder)?;
        add_art(&mut map, &folder)?;
        paint(&mut map)?;
        Ok(map.save(out)?)
    })
}

/// Draws the sheet, and has each tile say which pattern it shows.
fn add_art(map: &mut TiledMap, folder: &Path) -> Outcome {
    let artist = Artist(map.layout().with_origin(Point::ZERO)?);
    let drawn = [Artist::land, Artist::road, Artist::river].into_iter();
    let drawn = drawn.flat_map(|draw| SYMMETRY.patterns().map(move |pattern| (draw, pattern)));
    let pictures =
        Vec::from_iter(drawn.map(|(draw, pattern)| draw(&artist, pattern)).chain([artist.sea()]));
    let sheet = art::sheet(&pictures, PICTURE, 13);
    sheet.save(folder.join("patterns.png"))?;

    let picture = ("patterns.png", sheet.dimensions().into());
    let tileset = map.add_tileset(NewTileset::Sheet {
        name: "Patterns",
        picture,
        tile_size: [PICTURE; 2],
        spacing: 0,
    })?;
    let texts = Vec::from_iter(SYMMETRY.patterns().map(|pattern| map.pattern_text(pattern)));
    Ok(map.change_tileset(tileset, |tileset| {
        // A picture stands on its cell's bottom left corner, so this centers it.
        let [width, height] = SHAPE.size.map(|side| f64::from(PICTURE - side) / 2.0);
        tileset.offset = Point::new(-width, height);
        let labels = KINDS.into_iter().flat_map(|kind| texts.iter().map(move |text| (kind, text)));
        for ((kind, text), id) in labels.zip(0..) {
            tileset.tile_mut(id).properties.set(kind, text.as_str());
            tileset.tile_mut(id).properties.set("solid", false);
        }
        tileset.tile_mut(SEA).properties.set("solid", true);
    })?)
}

fn paint(map: &mut TiledMap) -> Outcome {
    for name in ["Sea", "Land", "Rivers", "Roads"] {
        map.add_layer(name, NewLayer::Tiles)?;
    }
    map.add_layer("Places", NewLayer::Objects)?;
    let [land, road, river] = KINDS.map(|kind| map.pattern_tiles(kind, SYMMETRY));
    let (land, road, river) = (land?, road?, river?);
    let cell = |column, row| Offset::new(column, row).to_hex(SHAPE.kind);

    map.set_tiles("Sea", map.region().iter().map(|cell| (cell, Tile::new(1 + SEA))))?;
    let marks = ISLANDS.into_iter().flat_map(str::chars);
    map.paint_cells("Land", &land, map.region().iter().zip(marks.map(|mark| mark == '#')))?;

    let (walls, mut navigator, town) = (map.walls("solid")?, Navigator::new(), cell(4, 3));
    for goal in [cell(10, 1), cell(10, 5), cell(6, 7), cell(1, 5), cell(2, 1)] {
        let cells = Vec::from_iter(navigator.find_path(&walls, town, goal)?.cells());
        let crossed = cells.windows(2).filter_map(|pair| Edge::between(pair[0], pair[1]));
        map.paint_edges("Roads", &road, crossed.map(|edge| (edge, true)))?;
    }
    let banks = [
        [(5, 2), (6, 2)],
        [(5, 2), (5, 3)],
        [(4, 3), (5, 3)],
        [(5, 4), (5, 3)],
        [(5, 4), (6, 4)],
        [(5, 5), (6, 4)],
    ];
    let bed = banks.into_iter().filter_map(|[a, b]| Edge::between(cell(a.0, a.1), cell(b.0, b.1)));
    map.paint_edges("Rivers", &river, bed.map(|edge| (edge, true)))?;

    let center = map.layout().hex_to_world(town);
    map.add_object("Places", |object| {
        (object.name, object.shape, object.position) = ("town".into(), ObjectShape::Point, center);
    })?;
    Ok(())
}
