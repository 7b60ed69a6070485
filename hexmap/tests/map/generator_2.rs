//! Rooms, shapes and terrain in generator 2.

use std::collections::BTreeSet;

use hexmap::files::WarningKind;
use hexmap::generator::{ChunkKey, GenerateError, Terrain};
use hexmap::paged::PageId;
use hexmap::prelude::*;
use hexmap::{Chunk, ChunkSet};
use proptest::prelude::*;

use crate::fixtures::{TYPES, check, chunks_of, text, zone};

const SHAPES: [&str; 3] = ["parallelogram", "rectangle", "hexagon"];
const HALL: &str = "landmark hall chunks/hall.chunk 1 dense 20 1 1\n";
const ROOMY: &str =
    "hotspot_edge_margin 8\nhotspot_min_separation 20\nlandmark_min_separation 20\n";

fn realm(generator: u32, shape: &str, seed: u64, more: &str) -> Zone {
    zone(&format!(
        "size 96\ngridtype hex\ngridshape {shape}\nprocgen true\ngenerator {generator}\nseed {seed}\n{TYPES}noise_frequency 0.07\n{ROOMY}{more}"
    ))
}

#[test]
fn a_landmark_has_an_open_floor_its_markers_on_its_slots_and_a_way_to_the_center() {
    let hall = Chunk::parse(text("chunks/hall.chunk")).unwrap().0;
    let markers = "landmark_savepoint hall rest\nlandmark_portal hall one - -\nlandmark_portal hall two - -\n";
    let settings = (
        prop::sample::select(&SHAPES[..]),
        any::<u64>(),
        prop::sample::select(&[-0.3, 0.0, 1.0][..]),
    );
    check(60, settings, |(shape, seed, threshold)| {
        let more = format!(
            "{HALL}{markers}noise_wall_threshold {threshold}\nobstacle hook 1\nobstacle_density 9\nobstacle_min_spacing 0"
        );
        let mut zone = realm(2, shape, seed, &more);
        let report = zone.generate(&chunks_of(&zone)).unwrap();
        assert_eq!(report.warnings, []);
        let (map, room) = (zone.map().as_hex().unwrap(), &report.landmarks[0]);
        let place = |x, y| hall.landing(GridCell::new(x, y), room.center, room.transform);

        let walls: BTreeSet<_> = hall.cells().map(|(cell, _)| place(cell.x, cell.y)).collect();
        let floor = (0..13)
            .flat_map(|x| (0..13).map(move |y| place(x, y)))
            .filter(|hex| !walls.contains(hex));
        assert!(floor.clone().all(|hex| map.region().contains(hex) && !map.cell_is_solid(hex)));

        let is_rooms = |marker: &&Marker| !matches!(marker, Marker::Spawn { .. });
        let cells: Vec<Hex> = report
            .markers
            .iter()
            .filter(is_rooms)
            .map(|marker| marker.cell().unwrap().into())
            .collect();
        assert_eq!(cells, [place(8, 4), place(4, 8), room.center]);
        assert!(report.markers.iter().all(|marker| !marker.to_string().contains("datanode")));
        assert!(
            Navigator::new().are_connected(map, cells.into_iter().chain([map.center()])).unwrap()
        );
    });
}

#[test]
fn generator_1_warns_of_a_chunk_that_needs_2_and_refuses_a_shape() {
    for (chunk, warnings) in
        [("wall 0 0 0", 1), ("empty 1 1\nspawn 1 1 portal", 1), ("empty 1 1\nspawn 1 1 bat", 0)]
    {
        let chunk = Chunk::parse(format!("chunk room\nsize 3 3\n{chunk}")).unwrap().0;
        let chunks = ChunkSet::from_iter([(ChunkKey::Path("chunks/hall.chunk".into()), chunk)]);
        let report = realm(1, SHAPES[0], 1, HALL).generate(&chunks).unwrap();
        let kinds: Vec<_> = report.warnings.iter().map(|warning| warning.kind()).collect();
        assert_eq!(kinds, vec![WarningKind::OldGenerator; warnings]);
    }
    let mut zone = realm(1, "hexagon", 1, "");
    assert_eq!(zone.generate(&ChunkSet::new()), Err(GenerateError::OldGenerator));
    assert!(Terrain::new(zone.generator_settings(), zone.map().cell_types()).is_err());
}

#[test]
fn terrain_made_alone_on_other_threads_is_that_of_every_shape() {
    for shape in SHAPES {
        let mut zone = realm(2, shape, 5, HALL);
        let report = zone.generate(&chunks_of(&zone)).unwrap();
        let (map, settings, room) =
            (zone.map().as_hex().unwrap(), zone.generator_settings(), report.landmarks[0].center);
        let terrain = &Terrain::new(settings, map.cell_types())
            .unwrap()
            .with_landmark(&settings.landmarks[0], room)
            .unwrap();
        let carved = report
            .corridors
            .iter()
            .flatten()
            .chain([&map.center()])
            .flat_map(|hex| hex.range(2))
            .collect::<BTreeSet<_>>();
        let mut compared = 0;
        for id in PageId::covering(map.bounds()) {
            let page = std::thread::scope(|scope| scope.spawn(|| terrain.page(id)).join().unwrap());
            for hex in id.region().iter().filter(|&hex| map.region().contains(hex)) {
                if hex.distance(room) > 12 && !carved.contains(&hex) {
                    assert_eq!(*page.get(hex), map.cell_type(hex), "{hex}");
                    compared += usize::from(page.get(hex).is_some());
                }
            }
        }
        assert!(compared > 1000);
    }
}

#[test]
fn terrain_is_as_dense_at_the_end_of_the_world() {
    let zone = realm(2, SHAPES[0], 5, "");
    let terrain = Terrain::new(zone.generator_settings(), zone.map().cell_types()).unwrap();
    let far = Hex::LIMIT - 200;
    let walls = [(0, 0), (far, far), (-far, far), (-far, -far)].map(|center| {
        Hex::from(center).range(150).filter(|&hex| terrain.wall(hex).is_some()).count()
    });
    assert!(walls.iter().all(|count| count.abs_diff(walls[0]) * 8 < walls[0]), "{walls:?}");
}
