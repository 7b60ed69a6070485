//! A strategy map in 3D. It marks where a unit can go, and the path to the cell under the mouse. Click to move.

use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use hexarchy_bevy::{Block, HexarchyPlugin, MapAsset, MapPick, MapView, Maps, OnCell, Relief};
use hexmap::{Hex, Navigator, WithCosts};

/// What the unit may spend on one move.
const POINTS: u32 = 18;

#[derive(Component)]
struct Unit;

#[derive(Component)]
struct Mark;

#[derive(Resource, Default, PartialEq)]
struct Hovered(Option<Hex>);

/// The last cell of the path that the unit can afford.
#[derive(Resource, Default)]
struct Target(Option<Hex>);

type Look = (Mesh3d, MeshMaterial3d<StandardMaterial>);

#[derive(Resource)]
struct Looks {
    range: Look,
    path: Look,
    hover: Look,
}

fn main() {
    let assets = AssetPlugin { file_path: "../../maps".into(), ..default() };
    let changed = resource_changed::<Hovered>.or_eager(on_message::<AssetEvent<MapAsset>>);
    App::new()
        .add_plugins((DefaultPlugins.set(assets), HexarchyPlugin::default()))
        .init_resource::<Hovered>()
        .init_resource::<Target>()
        .add_systems(Startup, set_up)
        .add_systems(Update, mark.run_if(changed))
        .run();
}

/// A tile's class gives its color, and its property `top` its height.
fn block(map: &MapAsset, cell: Hex) -> Option<Block> {
    let map = map.tiled()?;
    let tile = map.tile_info(map.layer("Land")?.tile(cell)?.id)?;
    let (rise, color) = match &*tile.class {
        "lake" => (-0.3, Color::srgb(0.2, 0.45, 0.8)),
        "road" => (0.0, Color::srgb(0.8, 0.72, 0.55)),
        "forest" | "wooded hill" => (0.0, Color::srgb(0.15, 0.42, 0.2)),
        "hill" => (0.0, Color::srgb(0.62, 0.55, 0.3)),
        "peak" => (0.0, Color::srgb(0.75, 0.75, 0.8)),
        _ => (0.0, Color::srgb(0.45, 0.68, 0.3)),
    };
    Some(Block::new(0.3 * tile.properties.get("top")?.as_float()? as f32 + rise, color))
}

fn set_up(
    mut commands: Commands,
    assets: Res<AssetServer>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    let eye = Transform::from_xyz(30.0, 27.0, 47.0).looking_at(Vec3::new(30.0, 0.0, 24.0), Vec3::Y);
    commands.spawn((Camera3d::default(), Tonemapping::None, eye));
    let sun = DirectionalLight { illuminance: 3500.0, shadow_maps_enabled: true, ..default() };
    commands.spawn((sun, Transform::default().looking_to(Vec3::new(1.0, -1.5, -0.6), Vec3::Y)));

    let mut look =
        |mesh: Mesh, color: Color| (Mesh3d(meshes.add(mesh)), MeshMaterial3d(materials.add(color)));
    commands.insert_resource(Looks {
        range: look(Cylinder::new(0.65, 0.06).into(), Color::srgba(1.0, 1.0, 1.0, 0.35)),
        path: look(Sphere::new(0.3).into(), Color::srgb(1.0, 0.6, 0.0)),
        hover: look(Torus::new(0.6, 0.85).into(), Color::srgb(1.0, 1.0, 0.2)),
    });
    commands
        .spawn(MapView::in_3d(assets.load("front.tmx"), Relief::new().with_blocks(block)))
        .with_child((
            Unit,
            OnCell::new(Hex::new(20, 3)),
            look(Capsule3d::new(0.45, 2.0).into(), Color::srgb(0.9, 0.1, 0.1)),
        ))
        .observe(|event: On<Pointer<Move>>, mut hovered: ResMut<Hovered>| {
            hovered.set_if_neq(Hovered(event.hit.extra_as::<MapPick>().map(|pick| pick.cell)));
        })
        .observe(
            |_: On<Pointer<Click>>,
             target: Res<Target>,
             mut hovered: ResMut<Hovered>,
             mut unit: Single<&mut OnCell, With<Unit>>| {
                **unit = target.0.map_or(**unit, OnCell::new);
                hovered.set_changed();
            },
        );
}

fn mark(
    mut commands: Commands,
    (maps, looks, hovered, mut target): (Maps, Res<Looks>, Res<Hovered>, ResMut<Target>),
    unit: Single<(&OnCell, &ChildOf), With<Unit>>,
    old_marks: Query<Entity, With<Mark>>,
    mut navigator: Local<Navigator>,
) -> Result {
    let (from, view) = (unit.0.cell(), unit.1.parent());
    let Some(map) = maps.get(view) else { return Ok(()) };
    old_marks.iter().for_each(|mark| commands.entity(mark).despawn());
    let mut mark = |cell, look: &Look| {
        _ = commands.spawn((Mark, ChildOf(view), OnCell::new(cell), look.clone()))
    };

    let costs = map.asset().tiled().ok_or("not a Tiled map")?.step_costs("cost", 1)?;
    let land = map.with_costs(&costs);
    let in_range: Vec<Hex> =
        navigator.movement_range(&land, from, POINTS)?.iter().map(|(cell, _)| cell).collect();
    in_range.iter().for_each(|&cell| mark(cell, &looks.range));

    target.0 = None;
    let Some(to) = hovered.0 else { return Ok(()) };
    mark(to, &looks.hover);
    for cell in navigator.find_path(&land, from, to).iter().flat_map(|path| path.cells()) {
        mark(cell, &looks.path);
        target.0 = in_range.contains(&cell).then_some(cell).or(target.0);
    }
    Ok(())
}
