//! A generated overworld in 3D, with its rivers and six fair starts. The space bar makes the next one.

use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::input::common_conditions::input_just_pressed;
use bevy::prelude::*;
use hexarchy_bevy::{Block, HexarchyPlugin, MapAsset, MapView, OnCell, Relief, ShownMap};
use hexmap::overworld::{Biome, Overworld, OverworldSettings, StartOptions};
use hexmap::{Area, Offset, OffsetKind, Region};

const REGION: Region = Region::rectangle(OffsetKind::OddQ, Offset::new(0, 0), 72, 40);
const RIVER: Color = Color::srgb(0.2, 0.5, 0.9);

fn main() {
    let is_due = run_once.or_eager(input_just_pressed(KeyCode::Space));
    App::new()
        .add_plugins((DefaultPlugins, HexarchyPlugin::default()))
        .add_systems(Startup, set_up)
        .add_systems(Update, generate.run_if(is_due))
        .run();
}

fn set_up(mut commands: Commands) {
    let eye = Transform::from_xyz(53.0, 66.0, 96.0).looking_at(Vec3::new(53.0, 0.0, 40.0), Vec3::Y);
    commands.spawn((Camera3d::default(), Tonemapping::None, eye));
    let sun = DirectionalLight { illuminance: 3500.0, shadow_maps_enabled: true, ..default() };
    commands.spawn((sun, Transform::default().looking_to(Vec3::new(1.0, -1.5, -0.6), Vec3::Y)));
}

fn block(biome: Biome, height: f32) -> Block {
    let [red, green, blue] = match biome {
        Biome::Ocean => [36, 84, 136],
        Biome::Coast | Biome::Lake => [48, 116, 170],
        Biome::Ice | Biome::Snow => [228, 238, 246],
        Biome::Tundra => [180, 188, 164],
        Biome::Taiga | Biome::Forest | Biome::Jungle => [52, 116, 66],
        Biome::Plains | Biome::Hills => [182, 182, 112],
        Biome::Desert => [234, 208, 140],
        Biome::Mountain => [140, 130, 124],
        _ => [134, 184, 96],
    };
    let top = if height < 0.0 { 0.0 } else { 0.3 + 3.0 * height * height };
    Block::new(top, Color::srgb_u8(red, green, blue))
}

fn generate(
    mut commands: Commands,
    mut seed: Local<u32>,
    old_views: Query<Entity, With<MapView>>,
    mut maps: ResMut<Assets<MapAsset>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) -> Result {
    *seed += 1;
    let Overworld { heights, biomes, rivers, .. } =
        Overworld::generate(REGION, &OverworldSettings::new((*seed).into()))?;
    let land = biomes.walls_where(|_, biome| !biome.is_passable());
    let starts = StartOptions::new(6).choose(&land, |cell| biomes[cell].is_passable().into())?;

    // The area gives the view its cells and its walls, and the relief gives it its looks.
    let area = Area::from_ground("overworld", &biomes.map(|_, biome| biome.ground()))?;
    let blocks = biomes.map(|cell, &biome| block(biome, heights[cell]));
    let relief = Relief::new().with_blocks(move |_, cell| blocks.get(cell).copied());
    let view = MapView::in_3d(maps.add(area), relief);
    let map = ShownMap::new(&view, &maps).ok_or("the area has no layer")?;

    old_views.iter().for_each(|view| commands.entity(view).despawn());
    let mut world = commands.spawn(view.clone());
    let mut look =
        |mesh: Mesh, color: Color| (Mesh3d(meshes.add(mesh)), MeshMaterial3d(materials.add(color)));
    let flag = look(Capsule3d::new(0.6, 5.0).into(), Color::srgb(0.9, 0.1, 0.1));
    for start in starts {
        world.with_child((OnCell::new(start.cell), flag.clone()));
    }
    let stream = look(Cuboid::new(1.15, 0.1, 0.45).into(), RIVER);
    for (edge, _) in rivers.flow.iter().filter(|&(_, &flow)| flow > 0.0) {
        let [left, right] = edge.cells().map(|bank| map.hex_to_world(bank));
        let place = Transform::from_translation(left.midpoint(right).with_y(left.y.max(right.y)));
        world.with_child((place.looking_to((right - left).with_y(0.0), Vec3::Y), stream.clone()));
    }
    Ok(())
}
