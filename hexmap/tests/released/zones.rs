use hexmap::prelude::*;
use hexmap::{
    Brush, Chunk, ChunkKey, ChunkSet, Editor, GenerateError, Generated, GeneratorSettings,
    HostDirective, Name, PlacedChunk, Progress, Stage, Transform, ZoneError,
};

use crate::{Outcome, ROCK, stored};

#[test]
fn a_zone_is_built_in_code() -> Outcome {
    let mut zone = Zone::new(GridType::Hex, 8)?;
    zone.set_name("Yard")?;
    zone.set_layout(Layout::pointy(10.0)?)?;
    let rock = zone.add_cell_type("rock", ROCK)?;
    zone.set_type_look(rock, ROCK.with_circuit(true))?;
    assert_eq!(
        (zone.cell_type_named("rock"), zone.cell_type_name(rock)),
        (Some(rock), Some("rock"))
    );
    assert_eq!(zone.add_cell_type("rock", ROCK), Err(ZoneError::NameTaken(Name::new("rock")?)));
    zone.set_cell([1, 1], rock)?;
    zone.clear_cell([1, 1])?;
    zone.set_cell_with_drop([2, 2], rock, "gem")?;
    assert_eq!(zone.drop_at([2, 2]), Some("gem"));
    zone.set_host_values(HostDirective::Theme, ["dusk"])?;

    let cell = GridCell::new(4, 4);
    let gate = Marker::Portal { cell, id: Name::new("gate")?, to_zone: None, to_portal: None };
    assert_eq!((gate.cell(), gate.position(zone.map())), (Some(cell), Point::ZERO));
    zone.add_marker(gate.clone())?;
    assert_eq!(zone.portal("gate"), Some(&gate));
    assert_eq!(zone.remove_marker(0), Some(gate));
    assert!(matches!(zone.set_name(""), Err(ZoneError::Text(_))));
    assert!(matches!(zone.clear_cell([9, 9]), Err(ZoneError::Map(_))));
    Ok(())
}

#[test]
fn the_defaults_of_the_generator_hold() {
    let it = GeneratorSettings::default();
    assert_eq!((it.procgen(), it.generator(), it.seed()), (false, 1_u32, 0_u64));
    assert_eq!([it.noise_octaves(), it.hotspot_count()], [5_u32, 10]);
    assert_eq!(
        [it.noise_frequency(), it.noise_lacunarity(), it.noise_persistence()],
        [0.01, 2.0, 0.5]
    );
    assert_eq!(
        [it.noise_wall_threshold(), it.obstacle_density(), it.obstacle_min_spacing()],
        [-0.1, 0.08, 8.0]
    );
    assert_eq!([it.hotspot_edge_margin(), it.hotspot_min_separation()], [80.0, 150.0]);
    assert_eq!([it.hotspot_center_exclusion(), it.landmark_min_separation()], [120.0, 120.0]);
    assert!(it.center_anchor().is_none() && it.landmarks().is_empty() && it.obstacles().is_empty());
}

#[test]
fn a_zone_is_generated() -> Outcome {
    let (mut zone, _) = Zone::load(stored("generated.zone"))?;
    let mut chunks = ChunkSet::new();
    assert!(
        zone.needs_generation()
            && matches!(zone.generate(&chunks), Err(GenerateError::MissingChunk(_)))
    );
    for key in zone.generator_settings().chunk_keys() {
        chunks.insert(key, Chunk::load(stored("hex.chunk"))?.0);
    }
    let key = ChunkKey::Path("hex.chunk".into());
    assert!(chunks.get(&key).is_some() && key.relative_path() == Some("hex.chunk".into()));

    let mut last = None;
    let report = zone.generate_with_progress(&chunks, |Progress { stage, fraction, .. }| {
        last = Some((stage, fraction))
    })?;
    assert_eq!(last, Some((Stage::Done, 1.0)));
    let Generated {
        hotspots,
        anchor,
        landmarks,
        obstacles,
        markers,
        drops,
        corridors,
        warnings,
        ..
    } = report;
    let PlacedChunk { name, center, transform, .. } = &landmarks[0];
    assert!(name == "town" && hotspots.contains(center) && Transform::ALL.contains(transform));
    assert!(
        anchor.is_some()
            && obstacles.len() < 20
            && warnings.is_empty()
            && zone.all_markers().eq(&markers)
    );
    assert!(drops.iter().all(|(hex, item)| zone.drop_at(*hex) == Some(item.as_str())));
    assert!(corridors.iter().flatten().all(|&hex| !zone.map().cell_is_solid(hex)));

    zone.set_generator_settings(GeneratorSettings::new())?;
    assert!(matches!(zone.generate(&chunks), Err(GenerateError::NotProcgen)));
    Ok(())
}

#[test]
fn a_zone_is_edited() -> Outcome {
    let (zone, _) = Zone::load(stored("hex.zone"))?;
    let mut editor = Editor::new(zone.clone());
    let center = editor.pick([0.0, 0.0]).ok_or("off the map")?;
    assert_eq!(Brush::Line(center, GridCell::new(8, 10)).cells(editor.zone().map()).len(), 3);
    editor.begin_stroke();
    assert_eq!(editor.paint(Brush::Range(center, 1), CellTypeId::FIRST)?, 7);
    assert_eq!(editor.erase(Brush::Cell(center)), 1);
    assert_eq!(editor.paint(Brush::Flood(center), CellTypeId::FIRST)?, 1);
    assert_eq!(
        editor.stamp(&Chunk::load(stored("square.chunk"))?.0, Hex::new(4, 4), Transform::Rot60)?,
        1
    );
    editor.end_stroke();
    assert!(editor.take_redraw().contains(&center));
    assert!(
        editor.can_undo() && editor.undo() && editor.can_redo() && editor.redo() && editor.undo()
    );
    assert_eq!(editor.into_zone(), zone);
    Ok(())
}
