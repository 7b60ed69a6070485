//! Every serde form opens, from JSON and from `postcard`, as the value that was stored.

use std::collections::BTreeMap;
use std::fmt::Debug;

use hexmap::area::Placement;
use hexmap::board::BoardCell;
use hexmap::grid::{Bounds, Cube, Diagonal, Doubled, DoubledKind, Side};
use hexmap::ground::{Hexagram, HexagramTable, Trigram};
use hexmap::integer::{IntAabb, IntCircle, IntLayout, IntPoint};
use hexmap::maps::{CornerMap, EdgeMap, SquareMap};
use hexmap::navigation::{FlowOptions, FogOfWar, FogState, Height, Turns};
use hexmap::overworld::{Biome, Climate, Landform, OverworldSettings};
use hexmap::paged::{Page, PageId};
use hexmap::prelude::*;
use hexmap::space::{FractionalHex, SquareLayout};
use hexmap::walls::Barrier;
use hexmap::{Board, Name, Player, Transform, Wrap};
use serde::de::DeserializeOwned;

use crate::{Outcome, ROCK, sample};

/// The lines of a file that are still unchecked: a name, JSON, and `postcard` in hexadecimal, between tabs.
struct Samples(BTreeMap<String, [String; 2]>);

impl Samples {
    fn load(name: &str) -> Self {
        let text = std::fs::read_to_string(sample(name)).unwrap();
        let rows = text.lines().map(|line| line.split('\t').map(String::from).collect::<Vec<_>>());
        Self(rows.map(|row| (row[0].clone(), [row[1].clone(), row[2].clone()])).collect())
    }

    #[track_caller]
    fn check<T: serde::Serialize + DeserializeOwned + PartialEq + Debug>(
        &mut self,
        name: &str,
        value: T,
    ) {
        let [json, digits] = self.0.remove(name).expect(name);
        let byte = |at| u8::from_str_radix(&digits[at..at + 2], 16).unwrap();
        let bytes: Vec<_> = (0..digits.len()).step_by(2).map(byte).collect();
        assert_eq!(serde_json::from_str::<T>(&json).expect(name), value);
        assert_eq!(postcard::from_bytes::<T>(&bytes).expect(name), value);
        assert_eq!(
            serde_json::from_value::<T>(serde_json::to_value(&value).unwrap()).unwrap(),
            value
        );
    }

    #[track_caller]
    fn assert_all_checked(self) {
        assert!(self.0.is_empty(), "unchecked: {:?}", self.0.keys());
    }
}

#[test]
fn the_forms_of_the_first_release_open() -> Outcome {
    let mut samples = Samples::load("release-1/serde.tsv");
    coordinates(&mut samples)?;
    space(&mut samples)?;
    maps(&mut samples)?;
    rules(&mut samples)?;
    samples.assert_all_checked();
    Ok(())
}

#[test]
fn the_forms_of_the_second_release_open() -> Outcome {
    let mut samples = Samples::load("release-2/serde.tsv");
    shaped_maps_and_pages(&mut samples)?;
    integers_and_strategy(&mut samples)?;
    samples.assert_all_checked();
    Ok(())
}

#[test]
fn the_forms_of_the_third_release_open() -> Outcome {
    let mut samples = Samples::load("release-3/serde.tsv");
    samples.check("wall map with edge walls", crate::fenced_cylinder()?);

    let column = Region::parallelogram(Hex::ZERO, 1, 4);
    let ladder = Links::new(&column, [Link::new(Hex::new(0, 3), Hex::ZERO, 1)])?;
    let (map, options) = (column.with_links(&ladder), FlowOptions::new().with_max_cost(8));
    samples.check(
        "flow field with a link",
        Navigator::new().flow_field(&map, [(Hex::ZERO, 5)], |_, _| Some(2), options)?,
    );

    let islands =
        changed!(OverworldSettings::new(9), landform = Landform::Islands, sea_share = 0.75);
    let islands = changed!(islands, mountain_share = 0.25, warmth = -0.5, rainfall = 1.0);
    samples.check("overworld settings", [OverworldSettings::new(7), islands]);
    samples.check("biomes", Biome::ALL);
    samples.check("climate", Climate { temperature: 0.25, moisture: 0.5 });
    samples.assert_all_checked();
    Ok(())
}

fn coordinates(samples: &mut Samples) -> Outcome {
    let hex = Hex::new(-3, 200);
    samples.check("hex", hex);
    samples.check("cube", Cube::from(hex));
    samples.check("offset", Offset::new(-3, 200));
    samples.check("doubled", Doubled::new(-3, 201));
    samples.check("grid cell", GridCell::new(-3, 200));
    samples.check("edges", hex.edges());
    samples.check("corners", hex.corners());
    samples.check("directions", Direction::ALL);
    samples.check("diagonals", Diagonal::ALL);
    samples.check("transforms", Transform::ALL);
    samples.check(
        "offset kinds",
        [OffsetKind::OddQ, OffsetKind::EvenQ, OffsetKind::OddR, OffsetKind::EvenR],
    );
    samples.check("doubled kinds", [DoubledKind::Width, DoubledKind::Height]);
    samples.check("wraps", [Wrap::None, Wrap::Columns, Wrap::Rows, Wrap::Both]);
    samples.check("bounds", [Bounds::new(hex, Hex::new(4, 300)), Bounds::EMPTY, Bounds::ALL]);
    samples.check(
        "regions",
        [
            Region::parallelogram(hex, 4, 5).with_wrap(Wrap::Both)?,
            Region::rectangle(OffsetKind::EvenR, Offset::new(1, -2), 6, 7),
            Region::hexagon(hex, 8),
            Region::triangle(hex, 9),
        ],
    );
    Ok(())
}

fn space(samples: &mut Samples) -> Outcome {
    samples.check("point", Point::new(0.1, -2.0));
    samples.check("box", Aabb::new([0.1_f32, -2.0], [3.0, 4.0]));
    samples.check("circle", Circle::new([0.1, -2.0], 3.0));
    samples.check("fractional", FractionalHex::new(0.1, -2.0));
    samples.check("orientations", [Orientation::Flat, Orientation::Pointy]);
    samples.check("y axes", [YAxis::Up, YAxis::Down]);
    samples.check("default layout", Layout::<f64>::default());
    let layout = Layout::new(Orientation::Pointy, [7.0_f32, 9.5])?.with_origin([1.0, -2.0])?;
    samples.check("f32 layout", layout.with_origin_cell(Hex::new(3, 4)).with_y_axis(YAxis::Down));
    samples.check("square layout", SquareLayout::new(12.5)?.with_origin_cell(GridCell::new(3, 4)));
    Ok(())
}

fn maps(samples: &mut Samples) -> Outcome {
    samples.check("look", MapCell::new(Color::rgba(1, 2, 3, 4), Color::WHITE).with_circuit(true));
    samples.check("cell type", CellTypeId::from_index(300));
    samples.check("grid types", [GridType::Hex, GridType::Square]);
    samples
        .check("hex map", HexMap::from_fn(Region::hexagon(Hex::ZERO, 1), |hex| hex.q - 2 * hex.r)?);

    let mut walls = WallMap::new(3)?;
    walls.add_cell_type(ROCK)?;
    let wire = walls.add_cell_type(ROCK.with_circuit(true))?;
    walls.set_cell(Hex::new(2, 0), wire)?;
    walls.set_cell(Hex::new(0, 1), CellTypeId::FIRST)?;
    walls.set_boundary_cell(ROCK);
    let mut squares = SquareMap::new(3)?;
    let rock = squares.add_cell_type(ROCK)?;
    squares.set_cell(GridCell::new(2, 1), rock)?;
    samples.check("wall map", walls.clone());
    samples.check("square map", squares.clone());
    samples.check("grid maps", [GridMap::from(walls), GridMap::from(squares)]);

    let mut fog = Fog::new(Region::parallelogram(Hex::new(-1, -2), 3, 70))?;
    fog.reveal([Hex::ZERO, Hex::new(1, 66)]);
    samples.check("fog", fog);

    let (zone, _) = Zone::load(sample("release-1/hex.zone"))?;
    samples.check("name", Name::new("gem")?);
    samples.check("markers", zone.own_markers().to_vec());
    samples.check("zone", zone);
    Ok(())
}

fn rules(samples: &mut Samples) -> Outcome {
    samples.check("trigrams", Trigram::ALL);
    samples.check("hexagram", Hexagram::new(56));
    samples.check("hexagram table", HexagramTable::from_fn(|kw| 2 * kw.kw()));
    samples.check("placements", [Placement::Open, Placement::Obstacle, Placement::Occupied]);
    let (mut area, _) = Area::load(sample("release-1/pond.ground.json"))?;
    area.set_layout(Layout::pointy(10.0)?);
    area.set_portal(1, Hex::new(0, 1), "loft")?;
    area.place(0, Hex::ZERO, Placement::Occupied)?;
    samples.check("area", area);

    samples.check(
        "board cells",
        [BoardCell::Free, BoardCell::Captured(Player(1)), BoardCell::Locked(Player(300))],
    );
    let mut board = Board::new(2)?;
    board.play(Player(9), [Hex::new(2, 0)])?;
    samples.check("turn", board.play(Player(4), Hex::ZERO.range(1))?);
    samples.check("board", board);
    Ok(())
}

fn shaped_maps_and_pages(samples: &mut Samples) -> Outcome {
    samples.check("rectangle", Zone::load(sample("release-2/shaped.zone"))?.0.map().clone());

    let mut map = WallMap::with_region(Region::hexagon(Hex::new(-3, 200), 2))?;
    let rock = map.add_cell_type(ROCK)?;
    map.set_cell(Hex::new(-2, 201), rock)?;
    samples.check("hexagon", map);

    let id = PageId::of(Hex::new(-3, 200));
    samples.check("page id", id);
    samples.check("page", Page::from_fn(id, |hex| (hex == Hex::new(-3, 200)).then_some(rock)));
    Ok(())
}

fn integers_and_strategy(samples: &mut Samples) -> Outcome {
    samples.check("int layout", IntLayout::pointy(7, 4).with_origin(IntPoint::new(-3, 200))?);
    samples.check("int box", IntAabb::new([-3, 2], [4, 200]));
    samples.check("int circle", IntCircle::new([-3, 200], 5));

    let region = Region::parallelogram(Hex::new(-3, 200), 2, 3).with_wrap(Wrap::Rows)?;
    let (mut edges, mut corners) = (EdgeMap::new(region, 0u8)?, CornerMap::new(region, 0u8)?);
    (edges[Hex::new(-3, 201).edges()[2]], corners[Hex::new(-2, 201).corners()[4]]) = (7, 9);
    samples.check("edge map", edges);
    samples.check("corner map", corners);

    let mut fog = FogOfWar::new(region)?;
    fog.remember([Hex::new(-3, 200)]);
    fog.see([Hex::new(-2, 202)]);
    samples.check("fog of war", fog);

    samples.check("side", Side::new(Hex::new(-3, 200), Direction::SR));
    samples.check("height", Height { ground: -3, top: 200 });
    samples.check("turns", Turns::new(200));
    samples.check("fog states", [FogState::Unknown, FogState::Remembered, FogState::InView]);
    samples
        .check("barriers", [Barrier::Cell(Hex::new(-3, 200)), Barrier::Edge(Hex::ZERO.edges()[1])]);
    assert!(serde_json::from_str::<Turns>("0").is_err());

    // With one column, each cell has one cheapest way.
    let (column, sources) = (Region::parallelogram(Hex::ZERO, 1, 4), [(Hex::new(0, 1), 5)]);
    let options = FlowOptions::new().with_max_cost(8);
    samples.check(
        "flow field",
        Navigator::new().flow_field(&column, sources, |_, _| Some(2), options)?,
    );
    Ok(())
}
