use allocation_counter::measure;
use hexmap::prelude::*;
use hexmap::render::{Minimap, Style};
use hexmap::{Batcher, Mesh, Vertex};

use crate::fixtures::{text, zone};

#[test]
fn the_default_wall_map_takes_at_most_two_and_a_half_mebibytes() {
    assert!((2 << 20..=5 << 19).contains(&measure(|| drop(WallMap::default())).bytes_max));
}

#[test]
fn queries_searches_and_frames_allocate_nothing_once_their_buffers_exist() {
    let (caves, squares) = (zone(&text("caves.zone")), zone(&text("outpost-square.zone")));
    let (map, mut navigator, mut mesh) =
        (caves.map().as_hex().unwrap(), Navigator::new(), Mesh::new());
    let (mut batcher, mut fog) =
        (Batcher::new([Vertex::ZERO; 256], [0; 512]).unwrap(), Fog::new(map.region()).unwrap());
    let (start, goal, mut pixels) = (Hex::new(24, 62), Hex::new(0, 16), [0; 4 * 32 * 32]);
    let mut work = || {
        let ship = Aabb::from_center([0.0, 0.0], [40.0, 40.0]);
        for map in [caves.map(), squares.map()] {
            std::hint::black_box((
                map.collide(ship),
                map.line_test_hit([0.0; 2], [900.0; 2]),
                map.move_and_slide(ship, [900.0, 70.0]),
            ));
        }
        std::hint::black_box((
            map.move_and_slide(Circle::new([0.0; 2], 200.0), [900.0; 2]),
            map.colliding_cells(ship.inflated(900.0)).count(),
        ));
        assert_eq!(navigator.find_path(map, start, goal).unwrap().cells().count(), 71);
        assert!(
            navigator.are_connected(map, [start, goal]).unwrap()
                && navigator.distance_field(map, [goal]).unwrap().cost(start) == Some(70)
        );
        fog.reveal_sight(&mut navigator, map, start, 20).unwrap();
        mesh.clear();
        let mut frame = batcher.frame(&mut mesh, ship.inflated(5000.0));
        for passes in [Pass::PICTURE, &[Pass::BloomSource, Pass::Stencil, Pass::Fog]] {
            let Ok(()) = frame.draw_all(&fog.over(map), passes);
        }
        let Ok(()) = batcher.minimap(
            &mut mesh,
            map,
            &Minimap::new([0.0; 2], 900.0, Aabb::new([0.0; 2], [99.0; 2])),
            &Style::new(),
        );
        hexmap::render::bake_world_map(map, &Style::new(), [32, 32], &mut pixels).unwrap();
    };
    assert!(measure(&mut work).count_total > 0);
    assert_eq!(measure(&mut work).count_total, 0);
}

#[test]
fn the_memory_of_searches_follows_them_and_not_the_map() {
    let size = 3238;
    let rocks = |cell: Hex| (cell.q * 7 + cell.r * 13 + (cell.q ^ cell.r)) % 5 == 0;
    let square = Region::parallelogram(Hex::ZERO, size, size);
    for region in [square, square.with_wrap(Wrap::Both).unwrap()] {
        let map = hexmap::walls::WallFn::new(region, rocks);
        let memory = measure(|| {
            let mut navigator = Navigator::new();
            for at in 0..250 {
                let start = Hex::new(at * 13, size as i32 - 1 - at * 12);
                let goal = start + Hex::new(20, -at % 20);
                let cost = |_, to: Hex| Some(1 + to.q as u32 % 3);
                let dear = |_, _| Some(u32::MAX);
                let paths = [
                    navigator.find_path(&map, start, goal),
                    navigator.find_path_with(&map, start, goal, cost, PathOptions::new()),
                    navigator.find_path_with(&map, start, goal, dear, PathOptions::new()),
                    navigator.find_route(&map, start, goal, |_| Some(2), PathOptions::new()),
                ];
                assert!(paths.iter().all(|path| path.as_ref().unwrap().steps() < 60));
                assert!(
                    navigator.distance_field_within(&map, [start, goal], 40).unwrap().len() > 500
                );
            }
        });
        assert!(memory.bytes_max <= 4 << 20, "{memory:?}");
    }
}
