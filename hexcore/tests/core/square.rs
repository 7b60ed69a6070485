use hexcore::{Aabb, GridCell, Hex, Point, SlideOptions, SquareCollider, SquareLayout, strategy};
use proptest::prelude::*;

use crate::polygons::{Polygons, box_corners, swept_box, wide};
use crate::queries::assert_first;
use crate::seeded::{Dice, Real, cave, check, plane};

for_both_floats!(square_queries_match_polygons, square_slides_never_end_in_a_wall);

fn square_queries_match_polygons<T: Real>() {
    let part = || prop_oneof![(-8..=8).prop_map(|halves| f64::from(halves) * 50.0), -400.0..400.0];
    let side = || prop_oneof![Just(0.0), Just(100.0), 1.0..150.0];
    let point = |(x, y)| Point::new(T::narrow(x), T::narrow(y));
    let query = ((part(), part()), (side(), side()), (part(), part()));
    check(800, (strategy::walls(3), prop::collection::vec(query, 1..24)), |(walls, queries)| {
        let layout = SquareLayout::<T>::default();
        let polygons = Polygons::new::<T>(&walls, 11, Point::new(100.0, 100.0), |hex| {
            box_corners(layout.cell_bounds(hex.into()))
        });
        let map = SquareCollider::new(layout, &walls);
        for (from, size, delta) in queries {
            let (aabb, delta) = (Aabb::new(point(from), point(from) + point(size)), point(delta));
            polygons.assert_fits(map.collide(aabb), polygons.deepest(&box_corners(aabb)));
            let hit = map.sweep(aabb, delta);
            let at_corner = |at: Point| {
                (at.x / 100.0 - (at.x / 100.0).round()).abs()
                    + (at.y / 100.0 - (at.y / 100.0).round()).abs()
                    < 1e-3
            };
            if size == (0.0, 0.0)
                && hit.is_some_and(|hit| at_corner(wide(hit.point)))
                && !map.collide(aabb)
            {
                // A pinch between diagonal walls stops a point that overlaps neither.
                polygons.assert_fits(
                    false,
                    polygons.deepest(&swept_box(aabb, wide(delta) * hit.unwrap().t.into())),
                );
                continue;
            }
            assert_first(&polygons, &hit, |t| polygons.deepest(&swept_box(aabb, wide(delta) * t)));
            if let Some(hit) = hit.filter(|hit| !hit.started_inside) {
                let resting = aabb.translated(delta * hit.t);
                assert!(!map.collide(resting) && hit.normal.dot(delta) < T::ZERO, "{hit:?}");
                let touching = resting
                    .inflated(T::narrow(polygons.must))
                    .intersection(layout.cell_bounds(hit.cell));
                assert!(walls.get(hit.cell.into()) && touching.is_valid(), "{hit:?} stops short");
            }
        }
    });
}

#[test]
fn no_shot_passes_between_diagonal_walls() {
    for (x, y) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
        let (walls, way) =
            ([Hex::new(x, 0), Hex::new(0, y)], Point::new(f64::from(x), f64::from(y)));
        let map =
            SquareCollider::new(SquareLayout::default(), plane(3, |hex| walls.contains(&hex)));
        let (from, corner) = (Point::new(50.0, 50.0), Point::new(50.0, 50.0) + way * 50.0);
        let hit = map.line_test_hit(from, from + way * 100.0).unwrap();
        assert!(walls.contains(&hit.cell.into()) && hit.point.distance(corner) < 1e-6);
        assert_eq!(map.line_test_hit(hit.point, from), None);

        // One wall at the corner is only grazed.
        for wall in walls {
            let map = SquareCollider::new(SquareLayout::default(), plane(3, |hex| hex == wall));
            assert_eq!(map.line_test_hit(from, from + way * 100.0), None);
        }
    }
}

#[test]
fn points_and_shots_find_their_cells_in_any_layout() {
    let mut dice = Dice::new(6);
    for size in [0.01, 100.0, 0.7e9] {
        let layout = SquareLayout::new(size).unwrap().with_origin_cell(GridCell::new(3, -2));
        let walls = cave(6, &mut dice);
        let map = SquareCollider::new(layout, &walls);
        for _ in 0..2000 {
            let (from, to): (Point, Point) = (dice.point(9.0 * size), dice.point(9.0 * size));
            let cell =
                Hex::new((from.x / size).floor() as i32 + 3, (from.y / size).floor() as i32 - 2);
            assert_eq!(map.point_is_solid(from), walls.get(cell));
            let (shot, swept) =
                (map.line_test_hit(from, to), map.sweep(Aabb::new(from, from), to - from));
            assert_eq!(shot.map(|hit| (hit.t, hit.cell)), swept.map(|hit| (hit.t, hit.cell)));
            let Some(shot) = shot else { continue };
            assert!(shot.point.distance(from + (to - from) * shot.t) < size * 1e-6);
            let wall = layout.cell_bounds(shot.cell);
            let is_on_side = |corner: Point| corner.x == shot.point.x || corner.y == shot.point.y;
            assert!(shot.started_inside || is_on_side(wall.min) || is_on_side(wall.max));
        }
    }
}

#[test]
fn a_box_glides_over_the_seams_of_a_floor() {
    let map = SquareCollider::new(SquareLayout::default(), plane(9, |hex: Hex| hex.r < 0));
    let options = SlideOptions::new().with_skin(0.0);
    let slide =
        map.move_and_slide_with(Aabb::new([0.0, 0.0], [100.0, 100.0]), [500.0, -80.0], options);
    assert!((slide.offset - Point::new(500.0, 0.0)).length() < 1e-6, "{slide:?}");
}

fn square_slides_never_end_in_a_wall<T: Real>() {
    let mut dice = Dice::new(5);
    let map = SquareCollider::new(SquareLayout::<T>::default(), cave(12, &mut dice));
    let mut ship = Aabb::from_center([T::ZERO; 2], [40.0, 70.0].map(T::narrow));
    let mut contacts = 0;
    for _ in 0..30_000 {
        let slide = map.move_and_slide_with(ship, dice.point(150.0), SlideOptions::new());
        ship = ship.translated(slide.offset);
        contacts += u32::from(slide.normal.is_some());
        assert!(!map.collide(ship));
    }
    assert!(contacts > 1000);
}
