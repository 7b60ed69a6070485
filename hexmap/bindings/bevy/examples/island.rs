//! A Tiled map with its art, and a player who slides along the shore. Steer with the arrow keys.

use bevy::math::bounding::BoundingCircle;
use bevy::prelude::*;
use hexarchy_bevy::{HexarchyPlugin, MapAsset, MapView, Maps};

const RADIUS: f32 = 12.0;
const SPEED: f32 = 160.0;

#[derive(Component)]
struct Player;

fn main() {
    // Save the map in Tiled while this runs, and it is loaded again.
    let assets = AssetPlugin { file_path: "../../maps".into(), ..default() };
    App::new()
        .add_plugins((DefaultPlugins.set(assets), HexarchyPlugin::default()))
        .add_systems(Startup, set_up)
        .add_systems(Update, (start.run_if(on_message::<AssetEvent<MapAsset>>), steer))
        .run();
}

fn set_up(
    mut commands: Commands,
    assets: Res<AssetServer>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut colors: ResMut<Assets<ColorMaterial>>,
) {
    let zoomed = Transform::from_xyz(406.0, -248.0, 0.0).with_scale(Vec3::splat(0.75));
    commands.spawn((Camera2d, zoomed));
    commands.spawn(MapView::in_2d(assets.load("island/island.tmx"))).with_child((
        Player,
        Mesh2d(meshes.add(Circle::new(RADIUS))),
        MeshMaterial2d(colors.add(Color::srgb(1.0, 0.2, 0.2))),
        Transform::from_xyz(0.0, 0.0, 10.0), // above every layer
    ));
}

/// Puts the player on the object that the map calls "start".
fn start(maps: Maps, player: Single<(&mut Transform, &ChildOf), With<Player>>) {
    let (mut player, view) = player.into_inner();
    let Some(map) = maps.get(view.parent()) else { return };
    if let Some(start) =
        map.asset().tiled().and_then(|map| map.objects().find(|object| &*object.name == "start"))
    {
        player.translation = map.to_world(start.position).extend(player.translation.z);
    }
}

fn steer(
    maps: Maps,
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time>,
    player: Single<(&mut Transform, &ChildOf), With<Player>>,
) {
    let (mut player, view) = player.into_inner();
    let Some(map) = maps.get(view.parent()) else { return };
    let axis = |less, more| f32::from(keys.pressed(more)) - f32::from(keys.pressed(less));
    let way = Vec2::new(
        axis(KeyCode::ArrowLeft, KeyCode::ArrowRight),
        axis(KeyCode::ArrowDown, KeyCode::ArrowUp),
    );

    let body = BoundingCircle::new(player.translation.xy(), RADIUS);
    let slide =
        map.collider().move_and_slide(body, way.normalize_or_zero() * SPEED * time.delta_secs());
    player.translation += slide.offset.extend(0.0);
}
