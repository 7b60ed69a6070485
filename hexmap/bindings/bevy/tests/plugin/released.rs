//! What has been released must keep working. Add to this file, and never edit what is in it.

use bevy::math::bounding::{Aabb2d, BoundingCircle};
use bevy::prelude::*;
use hexarchy_bevy::hexmap::tiled::PictureId;
use hexarchy_bevy::hexmap::walls::Barrier;
use hexarchy_bevy::hexmap::{Area, Hex, Navigator, Region, Zone};
use hexarchy_bevy::*;

fn play(
    maps: Maps,
    assets: Res<Assets<MapAsset>>,
    view: Single<(Entity, &MapView, &GlobalTransform)>,
    piece: Single<(&OnCell, &Transform)>,
) {
    let ((entity, view, placed), (&on @ OnCell { q, r }, transform)) = (*view, *piece);
    let map: ShownMap<'_> = maps.get(entity).unwrap();
    assert_eq!(ShownMap::new(view, &assets).map(|map| map.region()), Some::<Region>(map.region()));
    assert!(
        assets.contains(view.handle())
            && map.asset().zone().is_some()
            && map.asset().tiled().is_none()
    );
    assert!(map.asset().area().is_none() && map.asset().image(PictureId(0)).is_none());

    let (center, wall) = (map.hex_to_world(Hex::new(q, r)), Hex::new(4, 5));
    assert_eq!((transform.translation, map.world_to_hex(center)), (center, Some(on.cell())));
    assert_eq!((map.wrap_point(center), map.nearest_copy(center, Vec3::X)), (Some(center), center));
    assert_eq!((map.to_world([0.0, 0.0]), map.corners(on.cell())[0].x), (center.xz(), 1.0));
    assert_eq!(Navigator::new().find_path(&map, on.cell(), Hex::new(4, 6)).unwrap().steps(), 3);
    let MapPick { cell, point, normal, .. } =
        map.pick(placed, Ray3d::new(Vec3::Y * 9.0, Dir3::NEG_Y)).unwrap();
    assert!(cell == on.cell() && point.distance(center) < 1e-4 && normal == Vec3::Y);

    fn meets(map: &ShownMap<'_>, shape: impl MapShape) -> bool {
        map.collider_with(map).collide(shape)
    }
    let (walls, rock): (MapCollider<_, _>, _) = (map.collider(), map.hex_to_world(wall).xz());
    let ball = BoundingCircle::new(Vec2::ZERO, 0.2);
    assert!(
        walls.point_is_solid(rock)
            && meets(&map, Aabb2d::new(rock, Vec2::ONE))
            && walls.push_out(ball) == Some(Vec2::ZERO)
    );
    let MapHit { t, point, cell, normal, started_inside, .. } =
        walls.line_test_hit(Vec2::ZERO, rock).unwrap();
    assert!(
        point.distance(rock * t) < 1e-4
            && cell == Barrier::Cell(wall)
            && normal.dot(rock) < 0.0
            && !started_inside
    );
    assert!(walls.sweep(ball, rock).is_some_and(|hit| hit.t < t));
    let slide @ MapSlide { offset, normal, trapped, .. } = walls.move_and_slide(ball, rock);
    assert!(
        offset.length() < rock.length()
            && normal.is_some()
            && !trapped
            && slide.clip_velocity(rock).length() < 1e-4
    );
}

#[test]
fn a_game_is_shown_and_played() {
    let mut app = App::new();
    app.add_plugins((
        MinimalPlugins,
        AssetPlugin { watch_for_changes_override: Some(false), ..default() },
        TransformPlugin,
    ))
    .add_plugins(HexarchyPlugin::default())
    .init_asset::<Mesh>()
    .init_asset::<ColorMaterial>()
    .init_asset::<StandardMaterial>();

    let mut map = MapAsset::from(
        Zone::parse("size 8\ngridtype hex\ncelltype rock 1 2 3 255 4 5 6 255\ncell 4 5 rock")
            .unwrap()
            .0,
    );
    assert!(
        map.zone_mut().is_some()
            && MapAsset::from(Area::new("yard", 1, 1, 1).unwrap()).area_mut().is_some()
    );
    let map = app.world_mut().resource_mut::<Assets<MapAsset>>().add(map);
    let _flat: MapView = MapView::in_2d(map.clone()).with_layer(1);
    let relief = Relief::new().smooth().with_reach(9).with_material(Handle::default()).with_blocks(
        |map, cell| {
            let (Block { color, skin, .. }, mut block) =
                (Block::of(map, 0, cell)?, Block::new(0.0, Color::WHITE));
            (block.color, block.skin, block.column.top) = (color, skin, 2.0);
            Some(block)
        },
    );
    app.world_mut().spawn(MapView::in_3d(map, relief)).with_child(OnCell::new(Hex::new(4, 4)));
    app.add_systems(PostUpdate, (|| ()).after(HexarchySystems)).update();
    bevy::ecs::system::RunSystemOnce::run_system_once(app.world_mut(), play).unwrap();
}
