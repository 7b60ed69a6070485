use hexmap::ChunkSet;
use hexmap::files::WarningKind;
use hexmap::generator::{ChunkKey, GenerateError, Generated, Stage};
use hexmap::prelude::*;
use proptest::prelude::*;

use crate::fixtures::{TYPES, assert_says, check, chunks_of, text, zone};

/// The realm's chunks and landmarks on a small map.
fn small_realm(seed: u64, more: &str) -> Zone {
    let realm = text("hexarchy.zone").replace("hall.chunk", "court.chunk");
    let lines = realm.lines().filter(|line| {
        ["landmark", "obstacle ", "center_anchor"].iter().any(|start| line.starts_with(start))
    });
    let spacing = "hotspot_edge_margin 8\nhotspot_min_separation 20\nlandmark_min_separation 20\nhotspot_center_exclusion 20\nnoise_frequency 0.07";
    zone(&format!(
        "size 96\ngridtype hex\nprocgen true\nseed {seed}\n{TYPES}{spacing}\nportal 0 95 corner - -\nsavepoint 90 3 far\n{}\n{more}",
        lines.collect::<Vec<_>>().join("\n")
    ))
}

fn generated(mut zone: Zone) -> (Zone, Generated) {
    let report = zone.generate(&chunks_of(&zone)).unwrap();
    (zone, report)
}

fn places(zone: &Zone, report: &Generated) -> Vec<Hex> {
    let markers =
        zone.own_markers().iter().chain(&report.markers).filter_map(Marker::cell).map(Hex::from);
    [Hex::new(48, 48)]
        .into_iter()
        .chain(report.landmarks.iter().map(|landmark| landmark.center))
        .chain(markers)
        .collect()
}

#[test]
fn every_place_is_reachable_or_said_to_be_cut_off_and_hand_cells_stay() {
    let settings = (
        prop::sample::select(&[-1.0, -0.1, 0.1, 0.3, 1.0][..]),
        0.0..3.0,
        prop::collection::vec(((0..96, 0..96), any::<bool>(), 0..9u32), 0..12),
    );
    check(120, (any::<u64>(), settings), |(seed, (threshold, density, rings))| {
        let mut zone = small_realm(
            seed,
            &format!(
                "noise_wall_threshold {threshold}\nobstacle_density {density}\nobstacle_min_spacing 3"
            ),
        );
        for (center, is_wall, radius) in rings {
            Hex::from(center).ring(radius).for_each(|hex| {
                _ = if is_wall {
                    zone.set_cell(hex, CellTypeId::FIRST)
                } else {
                    zone.clear_cell(hex)
                }
            });
        }
        let (before, (zone, report), mut navigator) =
            (zone.clone(), generated(zone), Navigator::new());
        let (map, by_hand, places) =
            (zone.map().as_hex().unwrap(), before.map().as_hex().unwrap(), places(&zone, &report));
        assert!(
            map.region()
                .iter()
                .all(|hex| !before.is_hand_edited(hex)
                    || map.cell_type(hex) == by_hand.cell_type(hex))
        );
        assert_eq!((report.landmarks.len(), zone.to_string()), (3, before.to_string()));
        for &place in places.iter().filter(|_| !by_hand.cell_is_solid(places[0])) {
            let is_possible = navigator.are_connected(by_hand, [places[0], place]).unwrap();
            assert_eq!(
                navigator.are_connected(map, [places[0], place]).unwrap(),
                is_possible,
                "{place}"
            );
            assert_eq!(
                report.warnings.iter().any(|warning| warning.kind() == WarningKind::CutOff
                    && warning.to_string().contains(&place.to_string())),
                !is_possible
            );
        }
    });
}

#[test]
fn corridors_are_at_least_two_cells_wide() {
    for seed in 0..10 {
        let (zone, report) = generated(small_realm(seed, "noise_wall_threshold 1"));
        let is_open = |hex: Hex| !zone.map().cell_is_solid(hex);
        assert!(report.corridors.len() >= 4);
        for step in report.corridors.iter().flat_map(|line| line.windows(2)) {
            assert!(
                is_open(step[1])
                    && step[0].ring(1).any(|hex| hex.distance(step[1]) == 1 && is_open(hex))
            );
        }
    }
}

#[test]
fn obstacles_keep_their_spacing_and_their_count_and_seal_no_way() {
    for seed in 0..20 {
        let base = format!(
            "size 96\ngridtype hex\nprocgen true\nseed {seed}\n{TYPES}noise_frequency 0.07\nobstacle hook 3\nobstacle bar 1\nobstacle_min_spacing 5\n"
        );
        let [(bare, _), (full, report)] =
            [0, 2].map(|density| generated(zone(&format!("{base}obstacle_density {density}"))));
        let sizes = |zone: &Zone| {
            let mut count = 0;
            Navigator::new()
                .for_each_connected_region(zone.map().as_hex().unwrap(), |_, _| count += 1)
                .unwrap();
            (count, 96 * 96 - zone.map().bit_plane().count())
        };
        assert_eq!(sizes(&bare).0, sizes(&full).0);
        assert!((20..=sizes(&bare).1 / 50).contains(&(report.obstacles.len() as u64)));
        assert!(
            report.obstacles.iter().all(|a| report
                .obstacles
                .iter()
                .filter(|b| a.center.distance(b.center) < 5)
                .count()
                == 1)
        );
        let hooks = report.obstacles.iter().filter(|obstacle| obstacle.name == "hook").count();
        assert!(hooks * 2 > report.obstacles.len() && report.drops.len() == hooks);
        assert!(
            report
                .drops
                .iter()
                .all(|(hex, item)| full.map().cell_is_solid(*hex) && *item == "battery")
        );
    }
}

/// Walls change as often along one axis as along the others. Noise sampled at (q, r) would differ by 41%.
#[test]
fn terrain_has_no_favored_direction() {
    for seed in 0..4 {
        let (zone, _) = generated(zone(&format!(
            "size 400\ngridtype hex\nprocgen true\nseed {seed}\n{TYPES}noise_frequency 0.05\nnoise_octaves {}",
            seed + 1
        )));
        let cells = || Hex::new(200, 200).range(198);
        let changes = [Direction::QS, Direction::QR, Direction::SR].map(|way| {
            cells()
                .filter(|&hex| zone.map().cell_is_solid(hex) != zone.map().cell_is_solid(hex + way))
                .count() as f64
        });
        let mean = changes.iter().sum::<f64>() / 3.0;
        assert!(changes.iter().all(|count| (count / mean - 1.0).abs() < 0.05), "{changes:?}");
    }
}

#[test]
fn landmarks_go_by_priority_and_shift_the_threshold() {
    let walls_near = |density: &str| {
        let lines = format!(
            "hotspot_count 1\nhotspot_edge_margin 60\nnoise_frequency 0.2\nlandmark late chunks/court.chunk 2 dense 0 0 1\nlandmark first chunks/court.chunk 1 {density} 50 1 0.5"
        );
        let (zone, report) =
            generated(zone(&format!("size 128\ngridtype hex\nprocgen true\n{TYPES}{lines}")));
        assert!(
            report.landmarks[0].name == "first"
                && report.warnings[0].to_string().starts_with("landmark `late` found no room")
        );
        let count =
            |cells: hexmap::grid::Ring| cells.filter(|&hex| zone.map().cell_is_solid(hex)).count();
        (
            (12..30).map(|radius| count(report.landmarks[0].center.ring(radius))).sum::<usize>(),
            count(report.landmarks[0].center.ring(59)),
        )
    };
    let [sparse, moderate, dense] = ["sparse", "moderate", "dense"].map(walls_near);
    assert!(
        sparse.0 * 2 < moderate.0 && moderate.0 * 5 < dense.0 * 4 && sparse.1 == dense.1,
        "{sparse:?} {moderate:?} {dense:?}"
    );
}

#[test]
fn the_layout_does_not_change_the_world_and_progress_never_falls() {
    let (usual, mut other, mut steps) =
        (generated(small_realm(1, "")).0, small_realm(1, ""), Vec::new());
    other.set_layout(Layout::new(hexmap::Orientation::Pointy, [3.0, 7.0]).unwrap()).unwrap();
    other
        .generate_with_progress(&chunks_of(&usual), |progress| {
            steps.push((progress.stage, progress.fraction))
        })
        .unwrap();
    assert_eq!(other.map().bit_plane(), usual.map().bit_plane());
    assert!(
        steps.len() > 6
            && steps.is_sorted_by_key(|step| step.1)
            && steps.last() == Some(&(Stage::Done, 1.0))
    );
}

#[test]
fn errors_name_the_cause_and_leave_the_zone_as_it_was() {
    let refuse = |mut zone: Zone, chunks: &ChunkSet, cause: &str| {
        let before = zone.clone();
        assert_says(zone.generate(chunks), cause);
        assert_eq!(zone, before);
    };
    let mut chunks = chunks_of(&small_realm(0, ""));
    refuse(small_realm(0, "obstacle ghost 1"), &chunks, "the obstacle chunk `ghost` is missing");
    refuse(
        small_realm(0, "noise_octaves 0"),
        &chunks,
        "`noise_octaves` is 0, but must be from 1 to 16",
    );
    refuse(
        small_realm(0, "noise_lacunarity 16\nnoise_octaves 16"),
        &chunks,
        "the last octave's frequency",
    );
    refuse(small_realm(0, "obstacle_density 1e300"), &chunks, "`obstacle_density`");
    refuse(
        small_realm(0, "landmark pit chunks/court.chunk 1 dense -4 1 1"),
        &chunks,
        "the radius of landmark `pit` is -4",
    );
    refuse(
        zone(
            &(text("hexarchy.zone").replace("hall.chunk", "court.chunk")
                + &"landmark a chunks/court.chunk 1 dense 999 1 1\n".repeat(64)),
        ),
        &chunks,
        "at most 64",
    );
    refuse(zone("size 9\ngridtype hex\nprocgen true"), &chunks, "no `celltype`");
    refuse(zone(&text("outpost.zone")), &chunks, "add `procgen true`");
    let square = small_realm(0, "").to_string().replace("gridtype hex\n", "");
    assert_eq!(
        (zone(&square).to_string(), zone(&square).generate(&chunks)),
        (square.clone(), Err(GenerateError::NotHex))
    );
    assert!(zone(&format!("{square}gridtype hex")).generate(&chunks).is_ok());
    chunks.insert(
        ChunkKey::Obstacle("bar".into()),
        hexmap::Chunk::parse("chunk bar\nsize 1 1\nwall 0 0 2").unwrap().0,
    );
    refuse(
        small_realm(0, ""),
        &chunks,
        "the obstacle chunk `bar` has a wall at (0, 0) with type index 2, but the zone has only 2 cell types",
    );
}

#[test]
fn an_edit_survives_saving_loading_and_generating_and_changes_nothing_else() {
    let mut editor = hexmap::Editor::new(generated(small_realm(5, "")).0);
    editor.paint(hexmap::Brush::Range([20, 20].into(), 1), CellTypeId::FIRST).unwrap();
    editor.erase(hexmap::Brush::Line([10, 80].into(), [80, 70].into()));
    let saved = editor.zone().to_string();
    assert!(saved.lines().count() < 120);
    assert_eq!(&generated(zone(&saved)).0, editor.zone());
}

#[test]
fn with_the_center_walled_in_the_other_places_are_still_joined() {
    let mut zone = small_realm(3, "noise_wall_threshold 1");
    Hex::new(48, 48).ring(1).for_each(|hex| zone.set_cell(hex, CellTypeId::FIRST).unwrap());
    let (zone, report) = generated(zone);
    let outside = &places(&zone, &report)[1..];
    assert!(
        Navigator::new()
            .are_connected(zone.map().as_hex().unwrap(), outside.iter().copied())
            .unwrap()
            && report.warnings.len() == 5
    );
}

#[test]
fn a_zone_remembers_generated_markers_and_drops_and_keeps_them_when_frozen() {
    let zone = small_realm(3, "obstacle_density 3\nobstacle_min_spacing 3");
    assert!(zone.needs_generation());
    let (mut zone, report) = generated(zone);
    assert!(!zone.needs_generation());
    assert!(zone.all_markers().eq(zone.own_markers().iter().chain(&report.markers)));
    let portal = report.markers.iter().find(|marker| matches!(marker, Marker::Portal { .. }));
    let Some(Marker::Portal { id, .. }) = portal else { panic!("no landmark has a portal") };
    assert_eq!(zone.portal(id), portal);

    let (dropper, item) = &report.drops[0];
    let mut editor = hexmap::Editor::new(zone.clone());
    editor.erase(hexmap::Brush::Cell((*dropper).into()));
    assert_eq!(
        (editor.zone().drop_at(*dropper), editor.zone().drops().count()),
        (None, report.drops.len() - 1)
    );
    editor.undo();
    assert_eq!(editor.zone().drop_at(*dropper), Some(item.as_str()));

    let (before, settings) = (zone.clone(), zone.generator_settings().clone());
    zone.set_generator_settings(settings.clone().with_seed(4)).unwrap();
    assert!(zone.needs_generation());
    zone.set_generator_settings(settings.with_procgen(false)).unwrap();
    let (frozen, _) = Zone::parse(zone.to_string()).unwrap();
    assert!(frozen.all_markers().eq(before.all_markers()) && frozen.drops().eq(before.drops()));
    assert!(frozen.map() == before.map() && !frozen.needs_generation());
}
