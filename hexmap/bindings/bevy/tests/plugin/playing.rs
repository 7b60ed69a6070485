use bevy::math::bounding::{Aabb2d, BoundingCircle};
use bevy::picking::backend::PointerHits;
use bevy::picking::backend::ray::{RayId, RayMap};
use bevy::picking::pointer::PointerId;
use bevy::prelude::*;
use hexarchy_bevy::{Block, HexarchySystems, MapPick, MapView, OnCell, Relief};
use hexmap::walls::Barrier;
use hexmap::{Aabb, Collide, Hex, Navigator, Walls, WithEdgeWalls};

use crate::game::{Dice, positions, sample, triangles, with_island};

fn hills() -> Relief {
    Relief::new().with_blocks(|_, cell| {
        Some(Block::new((cell.q * 7 + cell.r * cell.r).rem_euclid(4) as f32 * 0.4, Color::WHITE))
    })
}

#[test]
fn a_pick_in_3d_is_the_nearest_triangle_of_the_pages() {
    let (mut game, mut dice, mut hits) = (with_island(&[]), Dice(3), 0);
    let map = game.load("island/island.tmx");
    let placed = Transform::from_xyz(3.0, 1.0, -2.0)
        .with_rotation(Quat::from_rotation_y(0.4))
        .with_scale(Vec3::new(2.0, 1.0, 1.5));
    game.camera_3d(Vec3::ZERO);
    for relief in [hills(), hills().smooth()] {
        let view = game.spawn((MapView::in_3d(map.clone(), relief), placed));
        game.app.update();
        let all = Vec::from_iter(game.parts(view).into_iter().flat_map(|(at, mesh, _)| {
            triangles(mesh).into_iter().map(move |triangle| {
                triangle.map(|corner| placed * (at + Vec3::from(positions(mesh)[corner])))
            })
        }));
        for _ in 0..150 {
            let mut point =
                |y| placed * Vec3::new(dice.between(-3.0, 27.0), y, dice.between(-3.0, 17.0));
            let (from, to) = (point(9.0), point(0.0));
            let ray = Ray3d::new(from, Dir3::new(to - from).unwrap());
            let met = all.iter().filter_map(|&[a, b, c]| {
                let normal = (b - a).cross(c - a).normalize();
                let t = (a - from).dot(normal) / ray.direction.dot(normal);
                let is_inside = [(a, b), (b, c), (c, a)]
                    .iter()
                    .all(|&(a, b)| (b - a).cross(ray.get_point(t) - a).dot(normal) >= 0.0);
                (t > 0.0 && is_inside).then_some((t, normal))
            });
            let (nearest, pick) = (
                met.min_by(|a, b| a.0.total_cmp(&b.0)),
                game.shown(view).pick(&placed.into(), ray),
            );
            assert_eq!(nearest.is_some(), pick.is_some(), "{ray:?}");
            if let Some(((t, normal), pick)) = nearest.zip(pick) {
                assert!(
                    pick.point.distance(ray.get_point(t)) < 1e-3
                        && pick.normal.distance(normal) < 1e-3,
                    "{ray:?}"
                );
                hits += 1;
            }
        }
    }
    assert!(hits > 150);
}

#[test]
fn every_view_has_north_where_the_map_has_and_finds_its_cells_again() {
    let mut game = with_island(&[
        ("a.zone", &sample("outpost.zone")),
        ("a.ground.json", &sample("meadow.ground.json")),
    ]);
    for name in ["island/island.tmx", "a.zone", "a.ground.json"] {
        let map = game.load(name);
        for (kind, up, north) in [
            (MapView::in_2d(map.clone()), Dir3::Z, Vec3::Y),
            (MapView::in_3d(map, hills()), Dir3::Y, Vec3::NEG_Z),
        ] {
            let view = game.spawn(kind);
            let map = game.shown(view);
            // A zone's y is up, and that of the others is down.
            assert_eq!(
                (map.hex_to_world(Hex::new(1, 1)) - map.hex_to_world(Hex::new(1, 0))).dot(north)
                    > 0.0,
                name == "a.zone"
            );
            for cell in map.region().iter() {
                let ray = Ray3d::new(map.hex_to_world(cell) + up * 5.0, -up);
                assert_eq!(map.world_to_hex(ray.origin), Some(cell));
                assert!(
                    map.corners(cell)
                        .iter()
                        .all(|corner| map.world_to_hex(corner.lerp(ray.origin, 0.01)) == Some(cell))
                );
                assert_eq!(
                    map.pick(&GlobalTransform::IDENTITY, ray).map(|pick| pick.cell),
                    Some(cell)
                );
            }
        }
    }
}

#[test]
fn a_pointer_hits_a_visible_view_with_its_cell() {
    let mut game = with_island(&[]);
    let map = game.load("island/island.tmx");
    let (view, camera) = (
        game.spawn((MapView::in_2d(map.clone()), InheritedVisibility::VISIBLE)),
        game.camera_2d(Vec2::ZERO, Vec2::ONE),
    );
    game.spawn((MapView::in_2d(map.clone()), InheritedVisibility::HIDDEN));
    let mut rays = RayMap::default();
    rays.map.insert(
        RayId::new(camera, PointerId::Mouse),
        Ray3d::new(Vec3::new(252.0, -320.0, 10.0), Dir3::NEG_Z),
    );
    game.app.insert_resource(rays).add_message::<PointerHits>().update();
    let hits = Vec::from_iter(
        game.app
            .world_mut()
            .resource_mut::<Messages<PointerHits>>()
            .drain()
            .flat_map(|hits| hits.picks),
    );
    let [(entity, hit)] = &hits[..] else { panic!("{hits:?}") };
    let cell = game.get(&map).unwrap().tiled().unwrap().pick([252.0, 320.0]);
    assert_eq!(
        (*entity, hit.depth, hit.extra_as::<MapPick>().map(|pick| pick.cell)),
        (view, 10.0, cell)
    );
}

#[test]
fn collision_is_the_maps_own_with_y_up() {
    let (mut game, mut dice) = (with_island(&[]), Dice(4));
    let handle = game.load("island/island.tmx");
    let view = game.spawn(MapView::in_2d(handle.clone()));
    let (map, walls) =
        (game.shown(view), game.get(&handle).unwrap().tiled().unwrap().walls("solid").unwrap());
    let (down, up) = (
        |v: Vec2| [f64::from(v.x), f64::from(-v.y)],
        |p: hexmap::Point| Vec2::new(p.x as f32, -p.y as f32),
    );
    let mut surfaces = 0;
    for _ in 0..500 {
        let (at, delta) = (
            Vec2::new(dice.between(100.0, 500.0), dice.between(-400.0, -100.0)),
            Vec2::from_angle(dice.between(0.0, 6.3)) * 200.0,
        );
        assert!(map.to_world(down(at)).abs_diff_eq(at, 1e-3));
        let (ours, theirs) = (
            map.collider().line_test_hit(at, at + delta),
            walls.line_test_hit(down(at), down(at + delta)),
        );
        assert_eq!(
            ours.map(|hit| (hit.cell, hit.started_inside)),
            theirs.map(|hit| (Barrier::Cell(hit.cell), hit.started_inside))
        );
        if let Some((ours, theirs)) = ours.zip(theirs).filter(|(hit, _)| !hit.started_inside) {
            assert!(
                ours.point.abs_diff_eq(up(theirs.point), 1e-3)
                    && ours.normal.abs_diff_eq(up(theirs.normal), 1e-5)
            );
            surfaces += 1;
        }
        let (body, same) =
            (Aabb2d::new(at, Vec2::new(8.0, 4.0)), Aabb::from_center(down(at), [16.0, 8.0]));
        assert_eq!(map.collider().collide(body), walls.collide(same));
        if !walls.collide(same) {
            assert!(
                map.collider()
                    .move_and_slide(body, delta)
                    .offset
                    .abs_diff_eq(up(walls.move_and_slide(same, down(delta)).offset), 0.01)
            );
        }
    }
    assert!(surfaces > 100);
}

#[test]
fn a_mover_in_f32_never_ends_in_a_wall() {
    let (mut game, mut dice) = (with_island(&[]), Dice(6));
    let map = game.load("island/island.tmx");
    for (kind, radius) in
        [(MapView::in_2d(map.clone()), 12.0), (MapView::in_3d(map, Relief::new()), 0.4)]
    {
        let view = game.spawn(kind);
        let map = game.shown(view);
        let (walls, mut at) = (map.collider(), map.to_world([252.0, 320.0]));
        for _ in 0..2000 {
            at += walls
                .move_and_slide(
                    BoundingCircle::new(at, radius),
                    Vec2::from_angle(dice.between(0.0, 6.3)) * radius * 5.0,
                )
                .offset;
            assert!(!walls.collide(BoundingCircle::new(at, radius)), "{at}");
        }
    }
}

#[test]
fn a_ball_is_swept_slid_and_pushed_at_a_face_of_rock() {
    let zone = "size 8\ngridtype hex\ncelltype rock 1 2 3 255 4 5 6 255\ncell 4 5 rock";
    let mut game = with_island(&[("rock.zone", zone.as_bytes())]);
    let map = game.load("rock.zone");
    let view = game.spawn(MapView::in_3d(map, Relief::new()));
    let map = game.shown(view);
    // In 3D a cell's corners are 1 from its center, so its faces are √3/2 from it.
    let [open, rock] = [4, 5].map(|r| map.hex_to_world(Hex::new(4, r)).xz());
    let (walls, delta, gap) = (map.collider(), rock - open, 3_f32.sqrt() / 2.0 - 0.2);
    let (ball, toward) = (BoundingCircle::new(open, 0.2), delta.normalize());
    assert!(walls.point_is_solid(rock) && !walls.point_is_solid(open));

    let hit = walls.sweep(ball, delta).unwrap();
    assert!((hit.t * delta.length() - gap).abs() < 1e-3 && hit.normal.abs_diff_eq(-toward, 1e-5));
    let slide = walls.move_and_slide(ball, delta);
    assert!(slide.offset.abs_diff_eq(toward * gap, 1e-3) && !slide.trapped);
    assert!(slide.clip_velocity(toward + toward.perp()).abs_diff_eq(toward.perp(), 1e-5));

    assert_eq!(walls.push_out(ball), Some(Vec2::ZERO));
    let sunk = BoundingCircle::new(open + toward * (gap + 0.1), 0.2);
    assert!(walls.push_out(sunk).unwrap().abs_diff_eq(toward * -0.1, 1e-3));
}

#[test]
fn a_system_after_the_plugins_sees_a_piece_in_place_on_a_raised_block() {
    #[derive(Resource)]
    struct Seen(Vec3);
    let look = |piece: Single<&Transform, With<OnCell>>, mut commands: Commands| {
        commands.insert_resource(Seen(piece.translation));
    };
    let raised = Relief::new().with_blocks(|map, cell| {
        let mut block = Block::of(map, 0, cell)?;
        block.column.top = 2.0;
        Some(block)
    });
    let mut game = with_island(&[]);
    let (map, cell) = (game.load("island/island.tmx"), Hex::new(2, 4));
    let view = game.spawn(MapView::in_3d(map, raised));
    game.spawn((OnCell::new(cell), ChildOf(view)));
    game.app.add_systems(PostUpdate, look.after(HexarchySystems)).update();
    let seen = game.app.world().resource::<Seen>().0;
    assert_eq!((game.shown(view).world_to_hex(seen), seen.y), (Some(cell), 2.0));
}

#[test]
fn other_walls_can_stand_on_the_same_cells() {
    let mut game = with_island(&[]);
    let map = game.load("island/island.tmx");
    let view = game.spawn(MapView::in_2d(map));
    let (map, pen) = (game.shown(view), Hex::new(2, 4));
    let mut fences = hexmap::maps::EdgeMap::new(map.region(), false).unwrap();
    pen.edges().into_iter().for_each(|edge| fences[edge] = true);
    let (fenced, from) = (map.with_edge_walls(&fences), map.hex_to_world(pen).xy());
    assert!(!map.is_solid(pen) && Navigator::new().flood_fill(&map, pen).unwrap().len() > 20);
    assert!(matches!(
        map.collider_with(&fenced).line_test_hit(from, from + Vec2::X * 99.0).unwrap().cell,
        Barrier::Edge(_)
    ));
}

#[test]
fn a_child_follows_its_cell_also_through_reflection() {
    let mut game = with_island(&[]);
    let map = game.load("island/island.tmx");
    let views = [game.spawn(MapView::in_2d(map.clone())), game.spawn(MapView::in_3d(map, hills()))];
    let pieces = views.map(|view| {
        game.spawn((OnCell::new(Hex::new(1, 1)), ChildOf(view), Transform::from_xyz(0.0, 0.0, 7.0)))
    });
    game.app.update();
    let registry = game.app.world().resource::<AppTypeRegistry>().clone();
    let reflected = registry
        .read()
        .get_with_short_type_path("OnCell")
        .unwrap()
        .data::<ReflectComponent>()
        .unwrap()
        .clone();
    for piece in pieces {
        *reflected
            .reflect_mut(game.app.world_mut().entity_mut(piece))
            .unwrap()
            .path_mut::<i32>("q")
            .unwrap() = 2;
    }
    game.app.update();
    let [flat, raised] =
        pieces.map(|piece| game.app.world().get::<Transform>(piece).unwrap().translation);
    assert_eq!(flat, Vec3::new(2.0 * 56.0 + 56.0, -80.0, 7.0));
    assert_eq!(
        (game.shown(views[1]).world_to_hex(raised), raised.y),
        (Some(Hex::new(2, 1)), 3.0 * 0.4)
    );
}

#[test]
fn a_hit_leaves_rays_and_shapes_outside_the_walls() {
    let (mut game, mut dice) = (with_island(&[]), Dice(8));
    let map = game.load("island/island.tmx");
    let view = game.spawn(MapView::in_2d(map));
    let map = game.shown(view);
    let (walls, mut hits) = (map.collider(), 0);
    for _ in 0..2000 {
        let mut point = || Vec2::new(dice.between(0.0, 800.0), dice.between(-500.0, 0.0));
        let (from, to) = (point(), point());
        let ball = |center| BoundingCircle::new(center, 3.0);
        if let Some((ray, sweep)) = walls
            .line_test_hit(from, to)
            .zip(walls.sweep(ball(from), to - from))
            .filter(|hits| !hits.1.started_inside)
        {
            assert!(walls.line_test_hit(ray.point, from).is_none_or(|back| !back.started_inside));
            assert!(
                !walls.collide(ball(from + (to - from) * sweep.t))
                    && !walls.collide(ball(sweep.point))
            );
            hits += 1;
        }
    }
    assert!(hits > 200);
}
