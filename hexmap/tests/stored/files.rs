//! Every file format opens with all that it held.

use std::fs;

use hexmap::chunk::{ChunkCell, ChunkSpawn, ChunkStyle};
use hexmap::files::{Place, Text, WarningKind};
use hexmap::generator::ChunkKey;
use hexmap::ground::Hexagram;
use hexmap::maps::GridShape;
use hexmap::prelude::*;
use hexmap::tiled::{Tile, TileLayer};
use hexmap::zone::{Attachment, Density, HostDirective, Landmark, Obstacle};
use hexmap::{Chunk, ChunkSet, GeneratorSettings, MapFile, Name, Transform};

use crate::{Outcome, ROCK, sample};

#[test]
fn a_hex_zone_opens() -> Outcome {
    let (zone, warnings) = Zone::load(sample("release-1/hex.zone"))?;
    let map = zone.map();
    assert_eq!((zone.name(), map.size(), map.grid_type()), (Some("The  Keep"), 16, GridType::Hex));
    let wire =
        MapCell::new(Color::rgba(7, 8, 9, 10), Color::rgba(11, 12, 13, 14)).with_circuit(true);
    assert_eq!(map.cell_types(), [ROCK, wire]);
    assert_eq!([map.cell_look([10, 7]), map.cell_look([3, 15])], [Some(ROCK), Some(wire)]);
    assert_eq!(map.bit_plane().count(), 2);
    assert!(zone.drops().eq([(GridCell::new(3, 15), "gem")]));
    assert!(zone.is_hand_edited([2, 2]));

    let (name, cell) = (|text| Name::new(text).unwrap(), GridCell::new);
    let (to_zone, to_portal) = (Some(name("other.zone")), Some(name("back")));
    assert_eq!(
        zone.own_markers(),
        [
            Marker::Spawn { kind: name("bat"), position: Point::new(-12.5, 300.0) },
            Marker::Portal { cell: cell(1, 2), id: name("gate"), to_zone, to_portal },
            Marker::Portal {
                cell: cell(2, 3),
                id: name("arrival"),
                to_zone: None,
                to_portal: None
            },
            Marker::Savepoint { cell: cell(4, 5), id: name("rest") },
            Marker::Datanode { cell: cell(6, 7), id: name("diary") },
            Marker::Label { cell: cell(8, 9), text: Text::new("Mind the gap")? },
        ]
    );
    for (directive, value) in [
        (HostDirective::BgColor, "1 2 3"),
        (HostDirective::Music, "tunes/keep theme.ogg"),
        (HostDirective::Theme, "dusk"),
        (HostDirective::DatanodeOnBossEnter, "before"),
        (HostDirective::DatanodeOnBossDefeat, "after"),
    ] {
        assert!(zone.host_values(directive).eq([value]));
    }
    assert!(zone.to_string().lines().any(|line| line == "weather rain"));
    assert!(warnings.iter().map(|warning| warning.kind()).eq([WarningKind::Unknown]));
    assert!(matches!(warnings[0].place(), Some(Place { line: 23, column: 1, .. })));
    assert!(zone.to_string().starts_with("# Every directive"));
    Ok(())
}

#[test]
fn a_zone_with_a_shape_opens() -> Outcome {
    let (zone, warnings) = Zone::load(sample("release-2/shaped.zone"))?;
    assert_eq!((zone.shape(), warnings), (GridShape::Rectangle, Vec::new()));
    assert_eq!((zone.map().cell_look([7, -1]), zone.own_markers().len()), (Some(ROCK), 1));
    Ok(())
}

#[test]
fn a_zone_with_a_seam_and_edge_walls_opens() -> Outcome {
    let (zone, warnings) = Zone::load(sample("release-3/fenced.zone"))?;
    assert_eq!((zone.map().as_hex(), warnings), (Some(&crate::fenced_cylinder()?), Vec::new()));
    Ok(())
}

#[test]
fn a_square_zone_opens() -> Outcome {
    let map = Zone::load(sample("release-1/square.zone"))?.0.map().clone();
    assert_eq!(
        (map.grid_type(), map.size(), map.cell_look([3, 2])),
        (GridType::Square, 4, Some(ROCK))
    );
    assert!(map.point_is_solid([150.0, 50.0]) && !map.point_is_solid([50.0, 50.0]));
    Ok(())
}

#[test]
fn a_generated_zone_opens_and_gives_its_world() -> Outcome {
    let (mut zone, _) = Zone::parse_ungenerated(fs::read(sample("release-1/generated.zone"))?)?;
    let name = |text| Name::new(text).unwrap();
    let mut town = Landmark::new(name("town"), name("hex.chunk"));
    (town.priority, town.density) = (2, Density::Sparse);
    (town.radius, town.strength, town.falloff) = (8.0, 0.7, 1.5);
    let (to_zone, to_portal) = (Some(name("other.zone")), Some(name("back")));
    town.attachments = vec![
        Attachment::Portal { id: name("gate"), to_zone, to_portal },
        Attachment::Savepoint { id: name("rest") },
        Attachment::Datanode { id: name("diary") },
    ];
    let mut settings = GeneratorSettings::new();
    settings.procgen = true;
    settings.generator = 1;
    settings.seed = 77;
    settings.noise_octaves = 3;
    settings.noise_frequency = 0.09;
    settings.noise_lacunarity = 2.5;
    settings.noise_persistence = 0.4;
    settings.noise_wall_threshold = -0.05;
    settings.hotspot_count = 4;
    settings.hotspot_edge_margin = 6.0;
    settings.hotspot_min_separation = 9.0;
    settings.hotspot_center_exclusion = 11.0;
    settings.landmark_min_separation = 10.0;
    settings.center_anchor = Some(name("hex.chunk"));
    settings.landmarks = vec![town];
    settings.obstacles = vec![Obstacle::new(name("square"), 0.5)];
    settings.obstacle_density = 0.6;
    settings.obstacle_min_spacing = 7.0;
    assert_eq!(zone.generator_settings(), &settings);

    zone.generate(&ChunkSet::from_iter([
        (ChunkKey::Path("hex.chunk".into()), Chunk::load(sample("release-1/hex.chunk"))?.0),
        (ChunkKey::Obstacle("square".into()), Chunk::load(sample("release-1/square.chunk"))?.0),
    ]))?;
    let glyph = |x, y| zone.map().cell_type([x, y]).map_or('.', |id| ['#', '+'][id.index()]);
    let rows = (0..48).map(|y| (0..48).map(|x| glyph(x, y)).collect::<String>());
    let world: Vec<_> = rows.chain(zone.all_markers().map(Marker::to_string)).collect();
    assert_eq!(
        world,
        Vec::from_iter(fs::read_to_string(sample("release-1/generated.txt"))?.lines())
    );
    Ok(())
}

#[test]
fn chunks_open() -> Outcome {
    let wall =
        |index, drop| ChunkCell::Wall { cell_type: CellTypeId::from_index(index).unwrap(), drop };
    let mut keep = Chunk::new("keep", GridType::Hex, 3, 4)?;
    keep.set_style(ChunkStyle::Organic);
    keep.set_cell([0, 1], wall(0, None))?;
    keep.set_cell([2, 1], wall(1, Some(Name::new("gem")?)))?;
    keep.set_cell([1, 2], ChunkCell::Empty)?;
    keep.add_spawn([1, 3], "guard", 0.25)?;
    assert_eq!(Chunk::load(sample("release-1/hex.chunk"))?, (keep, Vec::new()));

    let (post, _) = Chunk::parse(fs::read(sample("release-1/square.chunk"))?)?;
    assert_eq!((post.name(), post.grid_type(), post.size()), ("post", GridType::Square, [3, 2]));
    assert_eq!(post.style(), Some(ChunkStyle::Structured));
    assert!(post.cells().eq([(GridCell::new(2, 1), &wall(0, None))]));
    let ChunkSpawn { cell, kind, probability, .. } = post.spawns().next().ok_or("no spawn")?;
    assert_eq!((*cell, kind.as_str(), *probability), (GridCell::new(3, 2), "bat", 1.0));
    assert_eq!(post.landing(GridCell::new(2, 1), Hex::ZERO, Transform::Identity), Hex::new(1, -1));
    assert!(post.stamp(Hex::ZERO, Transform::Rot180).eq([(Hex::new(-1, 1), &wall(0, None))]));
    Ok(())
}

#[test]
fn a_ground_file_and_a_payload_open() -> Outcome {
    let numbers = |area: &Area| Vec::from_iter(area.ground().iter().copied().map(Hexagram::kw));
    let (pond, _) = Area::load(sample("release-1/pond.ground.json"))?;
    assert_eq!(pond.slug(), "pond");
    assert!(pond.to_string().contains(r#""$comment": "A pond""#));
    assert_eq!([pond.width(), pond.height(), pond.layer_count()], [3, 2, 2]);
    assert_eq!(numbers(&pond), [2, 2, 20, 2, 7, 2, 1, 64, 56, 2, 2, 2]);

    let (yard, _) = Area::from_area_payload(fs::read(sample("release-1/payload.json"))?)?;
    assert_eq!(numbers(&yard), [2, 7, 20, 2]);
    assert!(yard.portals().eq([(0, Hex::ZERO, "gate"), (1, Hex::new(1, 0), "loft")]));
    Ok(())
}

#[test]
fn tiled_maps_open() -> Outcome {
    let (map, _) = TiledMap::load(sample("release-1/tiled.tmx"))?;
    assert_eq!(TiledMap::parse(fs::read(sample("release-1/tiled.tmj"))?)?.0, map);
    assert_eq!((map.offset_kind(), map.region().len()), (OffsetKind::OddR, 4));
    assert_eq!(map.layout().hex_to_world(Hex::new(0, 1)), Point::new(14.0, 15.0));
    assert!(map.layers().iter().map(TileLayer::name).eq(["Rocks"]));

    let rocks = map.layer("Rocks").ok_or("no layer")?;
    let tiles = rocks.tiles().map(|(hex, Tile { id, transform, .. })| (hex, id, transform));
    assert!(tiles.eq([
        (Hex::new(1, 0), 7, Transform::Identity),
        (Hex::new(0, 1), 3, Transform::MirrorRot300)
    ]));
    assert!(rocks.tile(Hex::ZERO).is_none() && rocks.point_is_solid([14.0, 15.0]));
    assert!(rocks.walls_where(|_, tile| tile.is_none()).is_solid(Hex::ZERO));
    Ok(())
}

#[test]
fn a_saved_tiled_map_has_its_region_and_its_seam() -> Outcome {
    let (map, warnings) = TiledMap::load(sample("release-3/wrapped.tmx"))?;
    let cells = Region::rectangle(OffsetKind::OddR, Offset::new(-3, 5), 6, 4);
    assert_eq!((map.region(), warnings), (cells.with_wrap(Wrap::Columns)?, vec![]));
    assert_eq!(map.properties().iter().count(), 0);
    Ok(())
}

#[test]
fn files_are_told_apart_and_saved_again_whole() -> Outcome {
    let folder = tempfile::tempdir()?;
    let copy = folder.path().join("copy");
    let MapFile::Zone(zone) = MapFile::load(sample("release-1/hex.zone"))?.0 else {
        panic!("not a zone")
    };
    zone.save(&copy)?;
    assert_eq!(Zone::parse(fs::read(&copy)?)?.0, *zone);
    let MapFile::Area(area) = MapFile::load(sample("release-1/pond.ground.json"))?.0 else {
        panic!("not an area")
    };
    area.save(&copy)?;
    assert_eq!(Area::parse(fs::read(&copy)?)?.0, *area);
    let (chunk, _) = Chunk::load(sample("release-1/hex.chunk"))?;
    chunk.save(&copy)?;
    assert_eq!(Chunk::load(&copy)?.0, chunk);
    assert!(matches!(
        MapFile::parse(fs::read(sample("release-1/tiled.tmx"))?)?.0,
        MapFile::Tiled(_)
    ));
    Ok(())
}
