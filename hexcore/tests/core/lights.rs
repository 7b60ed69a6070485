//! The polygon of a light, against rays.

use hexcore::{
    Bounds, Circle, Collide, Collider, Hex, Layout, Point, Region, WallFn, Walls, light,
};

use crate::polygons::distance_to_segment;
use crate::seeded::Dice;
use crate::worlds::{Placed, for_open_worlds, for_placed_worlds, some_point};

fn sides(polygon: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

fn area(polygon: &[Point]) -> f64 {
    sides(polygon).map(|(a, b)| (a - polygon[0]).cross(b - polygon[0]) / 2.0).sum()
}

#[test]
fn a_point_is_in_the_light_exactly_when_a_ray_reaches_it() {
    let check = |map: Placed<'_>, dice: &mut Dice| {
        let (center, reach) = (some_point(&map, dice), 5.0 + dice.within(700.0).abs());
        let polygon = Vec::from_iter(light(&map, center, reach));
        assert_eq!(polygon.is_empty(), map.collide(Circle::new(center, 0.0)));
        assert!(
            sides(&polygon).all(|(a, b)| (a - center).cross(b - center) > -1e-3 * a.distance(b))
        );
        for _ in 0..150 {
            let point = center + dice.point(reach * 1.1);
            let crosses = |&(a, b): &(Point, Point)| {
                (a.y > point.y) != (b.y > point.y)
                    && ((b - a).cross(point - a) > 0.0) == (b.y > a.y)
            };
            let is_lit = sides(&polygon).filter(crosses).count() % 2 == 1;
            let is_near = (point - center).to_array().iter().all(|part| part.abs() < reach);
            let is_reached = is_near && map.line_test_hit(center, point).is_none();
            let is_on_outline = sides(&polygon).any(|side| distance_to_segment(point, side) < 1e-3);
            assert!(
                is_lit == is_reached || is_on_outline,
                "{point} from {center}, in {:?}",
                map.layout()
            );
        }
    };
    for_placed_worlds(1200, &check);
    for_open_worlds(600, &check);
}

#[test]
fn a_vast_light_reads_no_more_than_the_map_and_its_surroundings() {
    struct Pillar(std::cell::Cell<u32>);
    impl Walls for Pillar {
        fn is_solid(&self, cell: Hex) -> bool {
            self.0.set(self.0.get() + 1);
            cell == Hex::new(2, -1)
        }
        fn bounds(&self) -> Bounds {
            Bounds::around(Hex::ZERO, 4)
        }
    }
    let map = Collider::new(Layout::default(), Pillar(0.into()));
    let lit = area(&Vec::from_iter(light(&map, [0.0, 0.0], 9e4))) / (18e4 * 18e4);
    // The pillar's nearer corners are at (150, ±52).
    assert!((lit - (1.0 - 3.0_f64.sqrt() / 20.0)).abs() < 1e-4, "{lit}");
    assert!(map.walls().0.get() < 20_000);
}

#[test]
fn a_light_on_a_wall_or_a_corner_lights_what_is_open() {
    let pillar = WallFn::new(Region::hexagon(Hex::ZERO, 9), |cell| cell == Hex::ZERO);
    let map: Placed<'_> = Collider::new(Layout::default(), &pillar);
    let share = |center: Point| area(&Vec::from_iter(light(&map, center, 10.0))) / 400.0;
    let on_face = map.line_test_hit([3.0, 200.0], [3.0, 0.0]).unwrap().point;
    let (on_tip, in_open) = (Point::new(60.0, 0.0), map.layout().corners(Hex::new(3, 0))[0]);
    let past_tip = 1.0 - (200.0 - 100.0 / 3.0_f64.sqrt()) / 400.0;
    for (center, expected) in [(on_face, 0.5), (on_tip, past_tip), (in_open, 1.0)] {
        assert!((share(center) - expected).abs() < 1e-4, "{center}: {}", share(center));
    }
}

#[test]
fn a_light_takes_any_number() {
    let room = WallFn::new(Region::hexagon(Hex::ZERO, 2), |_| false);
    let map: Placed<'_> = Collider::new(Layout::default(), &room);
    let all = 19.0 * 1.5 * 3.0_f64.sqrt() * 3600.0;
    assert!((area(&Vec::from_iter(light(&map, [0.0, 0.0], f64::MAX))) / all - 1.0).abs() < 1e-4);
    for (x, reach) in [(f64::NAN, 9.0), (0.0, f64::NAN), (0.0, -1.0), (0.0, 0.0), (1e300, 9.0)] {
        assert_eq!(light(&map, [x, 0.0], reach).count(), 0);
    }
    let single = Collider::new(Layout::<f32>::default(), room);
    let corners = Vec::from_iter(light(&single, [0.0, 0.0], 900.0).map(Point::to_f64));
    assert!((area(&corners) / all - 1.0).abs() < 1e-4);
}
