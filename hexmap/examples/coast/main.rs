//! Makes the sample map `maps/coast`: draws its art, paints it by neighbors, and saves it for Tiled.

#[path = "../exit/mod.rs"]
mod exit;
#[path = "../patterns/mod.rs"]
mod patterns;
mod road;

use std::path::{Path, PathBuf};

use exit::Outcome;
use hexmap::prelude::*;
use hexmap::tiled::{NewLayer, ObjectShape, Tile};
use patterns::{Artist, CLEAR, SHAPE, SYMMETRY};

/// Makes a Tiled map with a painted coast, road and river. Its tiles go beside it, as `patterns.png`.
#[derive(clap::Parser)]
struct Arguments {
    /// The map to write, as `.tmx` or `.tmj`
    out: PathBuf,
}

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

fn add_art(map: &mut TiledMap, folder: &Path) -> Outcome {
    let artist = Artist::new(map)?;
    let mut pictures = Vec::from_iter(
        SYMMETRY.patterns().map(|sides| artist.coast(sides, [Color::rgb(134, 184, 96), CLEAR])),
    );
    pictures.extend(SYMMETRY.patterns().map(|sides| road::road(&artist, sides)));
    pictures.extend(SYMMETRY.patterns().map(|sides| artist.river(sides)));
    pictures.push(Box::new(|point| if artist.covers(point) { patterns::SEA } else { CLEAR }));
    patterns::add_tileset(map, (folder, "patterns.png"), (&KINDS, &pictures), |tileset| {
        (0..=SEA).for_each(|id| tileset.tile_mut(id).properties.set("solid", id == SEA));
    })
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
