use bevy::prelude::*;
use hexarchy_bevy::{Block, MapView, Relief};
use hexmap::ground::Hexagram;
use hexmap::{Area, CellTypeId, GridType, Hex, MapCell, Zone};

use crate::game::{Dice, Game, logged};

const ROCK: CellTypeId = CellTypeId::FIRST;

fn zone(grid: GridType, size: u32) -> Zone {
    let mut zone = Zone::new(grid, size).unwrap();
    for (name, circuit) in [("rock", false), ("wire", true)] {
        zone.add_cell_type(
            name,
            MapCell::new(hexmap::Color::BLACK, hexmap::Color::WHITE).with_circuit(circuit),
        )
        .unwrap();
    }
    zone
}

#[test]
fn an_edit_of_a_million_cells_in_3d_builds_only_the_pages_that_it_touches() {
    let mut game = Game::new(&[]);
    let map = game.add(zone(GridType::Hex, 1024));
    let view = game.spawn(MapView::in_3d(map.clone(), Relief::new().with_reach(1024)));
    assert_eq!(game.built_by(view, |game| _ = game.camera_3d(Vec3::ZERO)), 256);
    assert_eq!(game.built_by(view, |_| {}), 0);
    // Inside a page, at its side, at a corner where three meet, and where nothing changes.
    for (cell, pages) in [([100, 100], 1), ([127, 100], 2), ([128, 128], 3), ([100, 100], 0)] {
        assert_eq!(
            game.built_by(view, |game| game.edit(&map, |map| map
                .zone_mut()
                .unwrap()
                .set_cell(cell, ROCK)
                .unwrap())),
            pages,
            "{cell:?}"
        );
    }
}

#[test]
fn an_edit_of_a_million_cells_in_2d_builds_only_the_pages_that_it_touches() {
    let mut game = Game::new(&[]);
    let map = game.add(zone(GridType::Hex, 1024));
    let view = game.spawn(MapView::in_2d(map.clone()));
    assert_eq!(
        game.built_by(view, |game| _ = game.camera_2d(Vec2::ZERO, Vec2::splat(20_000.0))),
        100
    );
    // Pages are 2048 units wide. The last edit is out of sight.
    for (point, pages) in
        [([1000.0, 1000.0], 1), ([2048.0, 1000.0], 2), ([4096.0, 4096.0], 4), ([20_000.0, 0.0], 0)]
    {
        let cell = game.get(&map).unwrap().zone().unwrap().map().world_to_cell(point).unwrap();
        assert_eq!(
            game.built_by(view, |game| game.edit(&map, |map| map
                .zone_mut()
                .unwrap()
                .set_cell(cell, ROCK)
                .unwrap())),
            pages,
            "{point:?}"
        );
    }
}

#[test]
fn after_any_edits_a_view_equals_a_new_one() {
    let (mut game, mut dice) = (Game::new(&[]), Dice(1));
    let maps = [
        game.add(zone(GridType::Hex, 70)),
        game.add(zone(GridType::Square, 70)),
        game.add(Area::new("land", 70, 70, 1).unwrap()),
    ];
    let mut kinds = Vec::from_iter(maps.iter().cloned().map(MapView::in_2d));
    kinds.extend(
        [Relief::new(), Relief::new().smooth()]
            .into_iter()
            .flat_map(|relief| [0, 2].map(|at| MapView::in_3d(maps[at].clone(), relief.clone()))),
    );
    let views = Vec::from_iter(kinds.iter().map(|kind| game.spawn(kind.clone())));
    game.camera_2d(Vec2::ZERO, Vec2::splat(100.0));
    game.camera_3d(Vec3::ZERO);
    for round in 0..40 {
        // Around the corners where pages meet, in 2D and in 3D.
        let mut near =
            |center: Hex| center + Hex::new(dice.below(7) as i32 - 3, dice.below(7) as i32 - 3);
        let cells = [
            near(Hex::new(35, 35)),
            near(Hex::new(64, 64)),
            near(Hex::new(1, 1)),
            near(Hex::new(64, 0)),
        ];
        let cell = cells[round % 4];
        for map in &maps {
            let roll = dice.below(64);
            game.edit(map, |map| match map.zone_mut() {
                Some(zone) => {
                    _ = zone.override_cell(
                        cell,
                        CellTypeId::from_index(roll as usize % 3).filter(|id| id.index() < 2),
                    )
                }
                None => {
                    _ = map.area_mut().unwrap().set_ground(0, cell, Hexagram::ALL[roll as usize])
                }
            });
        }
        let fresh = Vec::from_iter(
            kinds.iter().filter(|_| round % 8 == 7).map(|kind| game.spawn(kind.clone())),
        );
        game.app.update();
        for (&view, &fresh) in views.iter().zip(&fresh) {
            assert!(
                !game.parts(view).is_empty() && game.parts(view) == game.parts(fresh),
                "round {round}, view {view}"
            );
            game.app.world_mut().despawn(fresh);
        }
    }
}

#[test]
fn pages_come_and_go_with_the_camera_and_the_view() {
    let mut game = Game::new(&[]);
    let map = game.add(zone(GridType::Hex, 1024));
    let (view, camera) = (
        game.spawn(MapView::in_3d(map.clone(), Relief::new().with_reach(10))),
        game.camera_3d(Vec3::ZERO),
    );
    for step in 0..20 {
        let over = game.shown(view).hex_to_world(Hex::new(50 * step + 30, 500));
        game.insert(
            camera,
            Transform::from_translation(over + Vec3::Y).looking_at(over, Vec3::NEG_Z),
        );
        game.app.update();
        let parts = game.parts(view);
        assert!(
            (1..=6).contains(&parts.len())
                && parts.iter().all(|part| part.0.distance(over) < 300.0)
        );
    }
    game.insert(view, MapView::in_2d(map));
    game.camera_2d(Vec2::splat(1000.0), Vec2::ONE);
    game.app.update();
    assert_eq!(game.parts(view).len(), 1);
    game.app.world_mut().entity_mut(view).remove::<MapView>();
    (0..3).for_each(|_| game.app.update());
    assert_eq!((game.parts(view).len(), game.app.world().resource::<Assets<Mesh>>().len()), (0, 0));
}

#[test]
fn a_new_relief_builds_only_the_pages_whose_blocks_differ() {
    let mut game = Game::new(&[]);
    let map = game.add(zone(GridType::Hex, 128));
    let lit = |lit: Hex| {
        MapView::in_3d(
            map.clone(),
            Relief::new().with_blocks(move |_, cell| {
                Some(Block::new(0.0, if cell == lit { Color::WHITE } else { Color::BLACK }))
            }),
        )
    };
    let view = game.spawn(lit(Hex::new(5, 5)));
    assert_eq!(game.built_by(view, |game| _ = game.camera_3d(Vec3::ZERO)), 4);
    assert_eq!(game.built_by(view, |game| game.insert(view, lit(Hex::new(63, 63)))), 1);
}

#[test]
fn a_square_zone_in_3d_is_an_error_in_the_log() {
    let mut game = Game::new(&[]);
    let map = game.add(zone(GridType::Square, 4));
    game.spawn(MapView::in_3d(map, Relief::new()).with_layer(77));
    (0..3).for_each(|_| game.app.update());
    assert_eq!(logged("layer 77").matches("square zone").count(), 1);
}

#[test]
fn a_view_is_drawn_again_after_its_children_were_despawned() {
    let mut game = Game::new(&[]);
    let map = game.add(zone(GridType::Hex, 32));
    game.camera_2d(Vec2::ZERO, Vec2::splat(500.0));
    game.camera_3d(Vec3::ZERO);
    for view in [MapView::in_2d(map.clone()), MapView::in_3d(map, Relief::new())] {
        let view = game.spawn(view);
        let built = game.built_by(view, |_| ());
        let despawn =
            |game: &mut Game| _ = game.app.world_mut().entity_mut(view).despawn_children();
        assert!(built > 0 && game.built_by(view, despawn) == built);
    }
}
