//! Overlaps, line tests and sweeps against brute force.

use hexcore::collision::Hit;
use hexcore::{Aabb, Bounds, Collide, Collider, Hex, Layout, Point, Walls, strategy};
use proptest::prelude::*;

use crate::polygons::{Polygons, box_corners, distance_to_polygon, swept_box, wide};
use crate::seeded::{Plane, Real, any_layout, check};

for_both_floats!(
    boxes_overlap_what_polygons_do,
    circles_overlap_what_polygons_do,
    rays_hit_the_first_polygon,
    swept_boxes_stop_at_the_first_polygon,
    swept_circles_stop_at_the_first_polygon,
    crossed_cells_cover_the_segment,
    a_box_lists_the_cells_that_it_touches,
    pushes_free_a_shape_and_are_short,
);

/// Runs `test` on a map that reaches 3 cells from the origin, so that queries also meet its outside.
#[track_caller]
fn on_maps<T: Real, S: Strategy>(
    cases: u32,
    query: impl Fn(Layout<T>) -> S,
    test: impl Fn(&Collider<Plane, T>, &Polygons, S::Value),
) {
    let queries = any_layout()
        .prop_flat_map(|layout| (Just(layout), prop::collection::vec(query(layout), 1..24)));
    check(cases * 3 / 2, (strategy::walls(3), queries), |(walls, (layout, queries))| {
        let polygons = Polygons::hexagons(&layout, &walls, 12);
        let map = Collider::new(layout, walls);
        queries.into_iter().for_each(|query| test(&map, &polygons, query));
    });
}

fn boxes_overlap_what_polygons_do<T: Real>() {
    on_maps::<T, _>(
        400,
        |layout| strategy::aabb(layout, 4),
        |map, polygons, aabb| {
            polygons.assert_fits(map.collide(aabb), polygons.deepest(&box_corners(aabb)));
            let listed: Vec<Hex> = map.colliding_cells(aabb).collect();
            assert_eq!(listed.is_empty(), !map.collide(aabb));
            assert!(listed.is_sorted_by(|a, b| a < b));
            for (hex, wall) in
                polygons.walls.iter().filter(|(hex, _)| hex.q.abs().max(hex.r.abs()) <= 4)
            {
                let depth =
                    polygons.depth_in(&box_corners(aabb.inflated(T::narrow(polygons.must))), wall);
                if listed.contains(hex) {
                    polygons.assert_fits(true, depth);
                } else {
                    assert!(
                        !map.layout().cell_overlaps(*hex, aabb.inflated(T::narrow(-polygons.must)))
                    );
                }
            }
        },
    );
}

fn circles_overlap_what_polygons_do<T: Real>() {
    on_maps::<T, _>(
        300,
        |layout| strategy::circle(layout, 4),
        |map, polygons, circle| {
            let center = wide(circle.center);
            polygons.assert_fits(
                map.collide(circle),
                polygons.deepest_circle(center, center, circle.radius.into()),
            );
        },
    );
}

/// Checks a hit against `depth(t)`: how deep the motion gets up to the fraction `t`.
#[track_caller]
pub(crate) fn assert_first<T: Real, C: std::fmt::Debug>(
    polygons: &Polygons,
    hit: &Option<Hit<T, C>>,
    depth: impl Fn(f64) -> f64,
) {
    polygons.assert_fits(hit.is_some(), depth(1.0).max(depth(0.0)));
    polygons.assert_fits(hit.as_ref().is_some_and(|hit| hit.started_inside), depth(0.0));
    match hit {
        Some(hit) if hit.started_inside => assert_eq!((hit.t, hit.normal), (T::ZERO, Point::ZERO)),
        Some(hit) => {
            assert!((0.0..=1.0).contains(&hit.t.into()), "{hit:?}");
            polygons.assert_fits(false, depth(hit.t.into()));
            assert!((wide(hit.normal).length() - 1.0).abs() < 1e-3, "{hit:?}");
        }
        None => {}
    }
}

fn rays_hit_the_first_polygon<T: Real>() {
    on_maps::<T, _>(
        600,
        |layout| strategy::segment(layout, 4),
        |map, polygons, (from, to)| {
            let hit = map.line_test_hit(from, to);
            let (start, delta) = (wide(from), wide(to) - wide(from));
            assert_first(polygons, &hit, |t| polygons.deepest(&[start, start + delta * t]));
            let Some(hit) = hit.filter(|hit| !hit.started_inside) else { return };
            let (point, normal) = (wide(hit.point), wide(hit.normal));
            assert!(
                (point - (start + delta * hit.t.into())).length() < polygons.must * 4.0,
                "{hit:?}"
            );
            assert!(distance_to_polygon(point, polygons.wall(hit.cell)) < polygons.must, "{hit:?}");
            assert!(normal.dot(delta) < polygons.must, "{hit:?} faces away");
            // The normal is that of a face with open space before it, so shots can leave that way.
            let clearance = polygons.must * 50.0;
            assert!(
                polygons.depth(point + normal * clearance) < clearance * 0.99,
                "{hit:?} is on a seam"
            );
            let ricochet =
                map.line_test_hit(hit.point, hit.point + hit.normal * map.layout().size().x);
            assert!(
                ricochet.is_none_or(|again| again.cell != hit.cell && !again.started_inside),
                "{ricochet:?}"
            );
        },
    );
}

fn swept_boxes_stop_at_the_first_polygon<T: Real>() {
    let query = |layout| (strategy::aabb(layout, 3), strategy::segment(layout, 2));
    on_maps::<T, _>(600, query, |map, polygons, (aabb, (from, to))| {
        let (delta, hit) = (to - from, map.sweep(aabb, to - from));
        assert_first(polygons, &hit, |t| polygons.deepest(&swept_box(aabb, wide(delta) * t)));
        let Some(hit) = hit.filter(|hit| !hit.started_inside) else { return };
        let resting = aabb.translated(delta * hit.t);
        assert!(!map.collide(resting), "{hit:?}");
        assert!(wide(hit.normal).dot(wide(delta)) < polygons.must, "{hit:?} faces away");
        let touching = resting.inflated(T::narrow(polygons.must * 4.0));
        assert!(map.layout().cell_overlaps(hit.cell, touching), "{hit:?} stops short");
        let lifted = resting
            .translated(hit.normal * T::narrow(polygons.must * 100.0))
            .inflated(T::narrow(polygons.must));
        assert!(
            !map.layout().cell_overlaps(hit.cell, lifted),
            "{hit:?} has the normal of another face"
        );
    });
}

fn swept_circles_stop_at_the_first_polygon<T: Real>() {
    let query = |layout| (strategy::circle(layout, 3), strategy::segment(layout, 2));
    on_maps::<T, _>(400, query, |map, polygons, (circle, (from, to))| {
        let (delta, hit) = (to - from, map.sweep(circle, to - from));
        let (center, radius) = (wide(circle.center), circle.radius.into());
        assert_first(polygons, &hit, |t| {
            polygons.deepest_circle(center, center + wide(delta) * t, radius)
        });
        let Some(hit) = hit.filter(|hit| !hit.started_inside) else { return };
        assert!(!map.collide(circle.translated(delta * hit.t)), "{hit:?}");
        let gap = |at: Point| distance_to_polygon(at, polygons.wall(hit.cell)) - radius;
        assert!(gap(wide(hit.point)).abs() < polygons.must * 2.0, "{hit:?} stops short");
        let lift = polygons.must * 1000.0;
        assert!(
            gap(wide(hit.point) + wide(hit.normal) * lift) > lift * 0.9,
            "{hit:?} has a wrong normal"
        );
    });
}

fn crossed_cells_cover_the_segment<T: Real>() {
    on_maps::<T, _>(
        100,
        |layout| strategy::segment(layout, 4),
        |map, polygons, (from, to)| {
            let cells: Vec<Hex> = map.layout().crossed_cells(from, to).collect();
            assert!(cells.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
            let outline = |hex: Hex| map.layout().corners(hex).map(wide);
            let samples = || {
                (0..=64).map(|step| wide(from) + (wide(to) - wide(from)) * (f64::from(step) / 64.0))
            };
            assert!(samples().all(|point| {
                cells.iter().any(|&hex| distance_to_polygon(point, &outline(hex)) < polygons.must)
            }));
            let spacing = (wide(to) - wide(from)).length() / 64.0 + polygons.must;
            assert!(cells.iter().all(|&hex| {
                samples().any(|point| distance_to_polygon(point, &outline(hex)) < spacing)
            }));
        },
    );
}

fn a_box_lists_the_cells_that_it_touches<T: Real>() {
    on_maps::<T, _>(
        100,
        |layout| strategy::aabb(layout, 4),
        |map, polygons, aabb: Aabb<T>| {
            let within = Bounds::new(Hex::new(-3, -2), Hex::new(4, 3));
            let listed: Vec<Hex> = map.layout().cells_in_box(aabb, within).collect();
            let near = aabb.inflated(T::narrow(polygons.must));
            assert!(
                listed
                    .iter()
                    .all(|&hex| within.contains(hex) && map.layout().cell_overlaps(hex, near))
            );
            let mut overlapped = crate::seeded::cells(within)
                .into_iter()
                .filter(|&hex| map.layout().cell_overlaps(hex, aabb));
            assert!(overlapped.all(|hex| listed.contains(&hex)));
        },
    );
}

fn pushes_free_a_shape_and_are_short<T: Real>() {
    let query = |layout| (strategy::aabb(layout, 2), strategy::circle(layout, 2));
    on_maps::<T, _>(60, query, |map, polygons, (aabb, circle)| {
        let check = |push: Option<Point<T>>,
                     collides: &dyn Fn(Point<T>) -> bool,
                     walls: usize,
                     middle: Point<T>| {
            let is_open = !map.collide(Aabb::new(middle, middle));
            let Some(push) = push else { return assert!(map.is_solid(Hex::new(99, 0)) || is_open) };
            assert!(!is_open || map.line_test_hit(middle, middle + push).is_none());
            assert!(!collides(push));
            assert_eq!(push == Point::ZERO, !collides(Point::ZERO));
            assert!(
                push == Point::ZERO
                    || wide(push).length() < polygons.must * 8.0
                    || collides(push * T::narrow(0.7))
                    || polygons.passes_pinch(&box_corners(aabb))
                    || polygons.passes_pinch(&[wide(middle)])
            );
            if walls == 1 && !collides(push) && wide(push).length() > polygons.must * 100.0 {
                // No way round is much shorter.
                let shorter =
                    (0..24).map(|turn| f64::from(turn).to_radians() * 15.0).map(|angle| {
                        Point::new(T::narrow(angle.cos()), T::narrow(angle.sin()))
                            * push.length()
                            * T::narrow(0.2)
                    });
                assert!(shorter.filter(|&push| !collides(push)).count() <= 2);
            }
        };
        check(
            map.push_out(aabb),
            &|push| map.collide(aabb.translated(push)),
            map.colliding_cells(aabb).count(),
            aabb.center(),
        );
        check(
            map.push_out(circle),
            &|push| map.collide(circle.translated(push)),
            map.colliding_cells(circle).count(),
            circle.center,
        );
    });
}
