//! A cave without end, and a torch whose light the walls stop. Steer with the arrow keys.
//!
//! Positions are in `f64`, and all is drawn relative to the player. So it is as precise a million cells out as at the start.

use bevy::math::DVec2;
use bevy::prelude::*;
use hexarchy_bevy::mesh_2d;
use hexmap::generator::Terrain;
use hexmap::paged::{MemoryStore, PagedMap};
use hexmap::{
    Aabb, CellTypeId, Collide, Collider, GeneratorSettings, Hex, Layout, MapCell, Pass, Point,
    YAxis,
};

const RADIUS: f64 = 24.0;
const SPEED: f64 = 700.0;
const TORCH: f64 = 1300.0;
/// The world is drawn in squares of this side, as far as so many from the player's.
const SIDE: f64 = 1024.0;
const SQUARES: i32 = 3;
/// How many cells around the player are loaded. They cover those squares.
const REACH: u32 = 96;
const ROCK: MapCell = MapCell::new(hexmap::Color::rgb(26, 22, 40), hexmap::Color::rgb(90, 80, 140));

#[derive(Resource)]
struct Cave {
    terrain: Terrain,
    map: PagedMap<Option<CellTypeId>>,
    player: Point,
}

#[derive(Resource)]
struct Paint(Handle<ColorMaterial>);

#[derive(Component)]
struct Square(IVec2);

#[derive(Component)]
struct Torch;

fn main() -> Result {
    let terrain = Terrain::new(&GeneratorSettings::new().with_seed(7), &[ROCK])?;
    let has_room = |cell: &Hex| cell.range(1).all(|near| terrain.wall(near).is_none());
    let start = Hex::new(1_000_000, 0).spiral(REACH).find(has_room).ok_or("there is no room")?;
    let (map, player) =
        (PagedMap::with_walls(Option::is_some), Layout::default().hex_to_world(start));
    App::new()
        .add_plugins(DefaultPlugins)
        .insert_resource(ClearColor(Color::BLACK))
        .insert_resource(Cave { terrain, map, player })
        .add_systems(Startup, set_up)
        .add_systems(Update, (walk, draw_squares, place_squares, draw_torch).chain())
        .run();
    Ok(())
}

fn set_up(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut colors: ResMut<Assets<ColorMaterial>>,
) {
    let paint = colors.add(ColorMaterial::default());
    commands.spawn((Camera2d, Transform::from_scale(Vec3::splat(2.5))));
    commands.spawn((
        Mesh2d(meshes.add(Circle::new(RADIUS as f32))),
        MeshMaterial2d(paint.clone()),
        Transform::from_xyz(0.0, 0.0, 2.0),
    ));
    let corner = Transform::from_xyz(-TORCH as f32, -TORCH as f32, 0.0);
    commands.spawn((Torch, MeshMaterial2d(paint.clone()), corner));
    commands.insert_resource(Paint(paint));
}

fn walk(cave: ResMut<Cave>, keys: Res<ButtonInput<KeyCode>>, time: Res<Time>) -> Result {
    let (Cave { terrain, map, player }, layout) = (cave.into_inner(), Layout::default());
    // Nothing is dug here, so the store has nothing to keep from one frame to the next.
    let cell = layout.world_to_hex(*player).ok_or("the world ends here")?;
    map.keep_around([cell], REACH, &mut MemoryStore::new(|id| terrain.page(id)))?;

    let axis = |less, more| f64::from(keys.pressed(more)) - f64::from(keys.pressed(less));
    let way = Point::new(
        axis(KeyCode::ArrowLeft, KeyCode::ArrowRight),
        axis(KeyCode::ArrowDown, KeyCode::ArrowUp),
    );
    let step = way.limited(1.0) * (SPEED * time.delta_secs_f64());
    *player += Collider::new(layout, &*map)
        .move_and_slide(hexmap::Circle::new(*player, RADIUS), step)
        .offset;
    Ok(())
}

/// Builds the squares that have come near, and drops those that are left behind.
fn draw_squares(
    mut commands: Commands,
    (cave, paint): (Res<Cave>, Res<Paint>),
    mut meshes: ResMut<Assets<Mesh>>,
    shown: Query<(Entity, &Square)>,
) -> Result {
    let middle = (DVec2::from(cave.player.to_array()) / SIDE).floor().as_ivec2();
    let near = || {
        (-SQUARES..=SQUARES)
            .flat_map(|x| (-SQUARES..=SQUARES).map(move |y| middle + IVec2::new(x, y)))
    };
    for (entity, _) in shown.iter().filter(|(_, square)| !near().any(|place| place == square.0)) {
        commands.entity(entity).despawn();
    }
    let cell = Layout::default().world_to_hex(cave.player).ok_or("the world ends here")?;
    let scene = cave.map.window(cell, REACH).scene(Layout::default(), |_, wall| wall.map(|_| ROCK));
    for place in near().filter(|&place| !shown.iter().any(|(_, square)| square.0 == place)) {
        let [min, max] = [place, place + 1].map(|corner| (corner.as_dvec2() * SIDE).to_array());
        let passes = [Pass::Fill, Pass::Outline];
        let mesh = mesh_2d(Aabb::new(min, max), YAxis::Up, |frame| frame.draw_all(&scene, &passes));
        let mut square = commands.spawn((Square(place), Transform::default()));
        if let Some(mesh) = mesh {
            square.insert((Mesh2d(meshes.add(mesh)), MeshMaterial2d(paint.0.clone())));
        }
    }
    Ok(())
}

fn place_squares(cave: Res<Cave>, mut squares: Query<(&Square, &mut Transform)>) {
    for (square, mut transform) in &mut squares {
        let corner = square.0.as_dvec2() * SIDE - DVec2::from(cave.player.to_array());
        transform.translation = corner.as_vec2().extend(1.0);
    }
}

fn draw_torch(
    mut commands: Commands,
    cave: Res<Cave>,
    mut meshes: ResMut<Assets<Mesh>>,
    torch: Single<Entity, With<Torch>>,
) {
    let (walls, flame) =
        (Collider::new(Layout::default(), &cave.map), hexmap::Color::rgba(255, 190, 110, 170));
    let view = Aabb::from_center(cave.player, [2.0 * TORCH; 2]);
    if let Some(mesh) =
        mesh_2d(view, YAxis::Up, |frame| frame.light(&walls, cave.player, TORCH, flame))
    {
        commands.entity(*torch).insert(Mesh2d(meshes.add(mesh)));
    }
}
