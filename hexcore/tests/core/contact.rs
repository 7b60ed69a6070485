//! The contact rules, and cases that the usual shortcuts get wrong.

use hexcore::collision::{Hit, Slide};
use hexcore::{
    Aabb, Bounds, Circle, Collide, Collider, Direction, Hex, Layout, Orientation, Point, Region,
    SquareCollider, SquareLayout, WallFn, strategy,
};

use crate::seeded::{Plane, Real, any_layout, check, plane};

for_both_floats!(
    nothing_leaves_a_ring_of_walls,
    a_surface_is_clear_along_and_away,
    a_seam_is_solid
);

fn one_wall(wall: Hex) -> Collider<Plane> {
    Collider::new(Layout::default(), plane(4, |hex| hex == wall))
}

#[track_caller]
fn assert_near(point: Point, expected: [f64; 2]) {
    assert!((point - expected.into()).length() < 1e-3, "{point:?} is not {expected:?}");
}

#[test]
fn rays_hit_walls_off_the_center_line() {
    let map = one_wall(Hex::new(1, 0));
    assert_near(map.line_test_hit([45.0, 0.0], [45.0, 104.0]).unwrap().point, [45.0, 25.981]);
    assert_near(map.line_test_hit([0.0, 40.0], [90.0, -10.0]).unwrap().point, [54.333, 9.815]);
    let hit = one_wall(Hex::ZERO).line_test_hit([50.0, -30.0], [50.0, 30.0]).unwrap();
    assert!((hit.t - 0.211325).abs() < 1e-6);
    assert_near(hit.normal, [0.866, -0.5]);
}

#[test]
fn boxes_overlap_walls_that_their_corners_miss() {
    assert!(one_wall(Hex::ZERO).collide(Aabb::new([55.0, -10.0], [75.0, 10.0])));
    assert!(one_wall(Hex::ZERO).collide(Aabb::new([50.0, -20.0], [90.0, 20.0])));
    assert!(one_wall(Hex::new(1, 0)).collide(Aabb::new([-150.0, -150.0], [150.0, 150.0])));
    assert!(!one_wall(Hex::ZERO).collide(Aabb::new([60.0, -10.0], [75.0, 10.0])));
    assert!(one_wall(Hex::ZERO).collide(Aabb::new([60.0 - 1e-8, -10.0], [75.0, 10.0])));
}

#[test]
fn a_fast_circle_does_not_tunnel() {
    let map = Collider::new(Layout::flat(1.0_f64).unwrap(), plane(4, |hex| hex == Hex::ZERO));
    let hit = map.sweep(Circle::new([-3.0, 1.0], 0.25), [6.0, 0.0]).unwrap();
    assert!((hit.t - 0.381488).abs() < 1e-6, "{hit:?}");
}

#[test]
fn one_wall_is_left_by_the_shortest_push() {
    let map = one_wall(Hex::ZERO);
    assert_near(map.push_out(Aabb::new([55.0, -30.0], [75.0, 30.0])).unwrap(), [5.0, 0.0]);
    assert_near(map.push_out(Aabb::new([-5.0, -70.0], [5.0, -50.0])).unwrap(), [0.0, -1.9615]);
    assert_near(map.push_out(Aabb::new([45.0, 20.0], [75.0, 50.0])).unwrap(), [2.5897, 1.4952]);
    assert_near(map.push_out(Circle::new([-63.0, 0.0], 5.0)).unwrap(), [-2.0, 0.0]);
    assert_near(map.push_out(Circle::new([0.0, 50.0], 5.0)).unwrap(), [0.0, 6.9615]);
}

#[test]
fn a_filter_makes_other_walls_of_the_same_map() {
    let region = Region::hexagon(Hex::ZERO, 4);
    let is_water = |hex: Hex| hex.q == 1;
    let walkers = Collider::new(Layout::default(), WallFn::new(region, is_water));
    let shots =
        Collider::new(Layout::default(), WallFn::new(region, |_| false).with_solid_outside(false));
    assert_eq!(walkers.line_test_hit([0.0, 10.0], [900.0, 10.0]).unwrap().cell, Hex::new(1, 0));
    assert_eq!(shots.line_test_hit([0.0, 10.0], [900.0, 10.0]), None);
}

fn nothing_leaves_a_ring_of_walls<T: Real>() {
    check(24, (any_layout::<T>(), 1..4u64), |(layout, radius)| {
        let map = Collider::new(layout, plane(6, |hex| hex.distance(Hex::ZERO) == radius));
        let marks = |hex: Hex| {
            let midpoints = hex.edges().map(|edge| layout.edge_midpoint(edge));
            layout.corners(hex).into_iter().chain(midpoints).chain([layout.hex_to_world(hex)])
        };
        for from in Hex::ZERO.range(radius as u32 - 1).flat_map(marks) {
            for to in Hex::ZERO.ring(radius as u32 + 1).flat_map(marks) {
                let hit = map.line_test_hit(from, to).expect("the ray got out");
                // A diamond's corner may be all the seam between two walls.
                let is_pinched =
                    layout.side_length().is_some_and(|side| side.into() < T::MUST * 1e3)
                        && hit.t == T::ZERO;
                assert!(
                    (!hit.started_inside || is_pinched) && hit.cell.distance(Hex::ZERO) == radius
                );
                assert!(map.sweep(Aabb::new(from, from), to - from).is_some(), "the point got out");
            }
        }
    });
}

fn a_surface_is_clear_along_and_away<T: Real>() {
    check(
        500,
        (strategy::layout::<T>(), strategy::hex_within(3), strategy::direction()),
        |(layout, wall, edge)| {
            let map = Collider::new(layout, plane(4, |hex| hex == wall));
            let [start, end] = edge.corners().map(|corner| layout.corners(wall)[corner.index()]);
            let (middle, out) =
                ((start + end) * T::narrow(0.5), layout.edge_normal(edge) * layout.size().x);
            for (from, to) in [
                (start, end),
                (middle, start),
                (middle, middle + out),
                (end + end - start, start + start - end),
            ] {
                assert_eq!(map.line_test_hit(from, to), None);
                assert_eq!(map.sweep(Aabb::new(from, from), to - from), None);
                assert_eq!(map.sweep(Circle::new(from + out, layout.size().x), to - from), None);
            }
            let into = map.line_test_hit(middle, middle - out * T::narrow(0.1)).unwrap();
            assert!(
                into.t.into() < 1e-3
                    && !into.started_inside
                    && into.normal == layout.edge_normal(edge)
            );
        },
    );
}

fn a_seam_is_solid<T: Real>() {
    check(
        500,
        (strategy::layout::<T>(), strategy::hex_within(3), strategy::direction()),
        |(layout, wall, edge): (_, _, Direction)| {
            let map = Collider::new(layout, plane(4, |hex| hex == wall || hex == wall + edge));
            let [start, end] = edge.corners().map(|corner| layout.corners(wall)[corner.index()]);
            let (middle, before) = ((start + end) * T::narrow(0.5), start + start - end);
            assert!(
                map.collide(Aabb::new(middle, middle)) && map.collide(Circle::new(middle, T::ZERO))
            );
            assert!(!map.collide(Aabb::new(start, start)));
            assert!(map.line_test_hit(middle, end).unwrap().started_inside);
            let hit = map.line_test_hit(before, end).unwrap();
            assert!((hit.t.into() - 0.5).abs() < 1e-3, "{hit:?}");
        },
    );
}

#[test]
fn a_needle_stops_where_its_tip_enters_a_seam() {
    for (orientation, turn) in [(Orientation::Flat, 0), (Orientation::Pointy, 1)] {
        let layout = Layout::new(orientation, [60.0, 60.0]).unwrap();
        let walls = plane(4, |hex| hex != Hex::ZERO);
        for (side, length) in [(1.0, 100.0), (-1.0, 100.0), (1.0, 300.0), (-1.0, 300.0)] {
            // The open cell's corners on this axis lie 60 from its center, and seams run on from them.
            let way = [Point::new(side, 0.0), Point::new(0.0, side)][turn];
            let (map, needle) =
                (Collider::new(layout, &walls), Aabb::from_center([0.0, 0.0], way * side * 20.0));
            let stops_at = |hit: Option<Hit>, at: f64| hit.unwrap().point.distance(way * at) < 1e-6;
            assert!(stops_at(map.sweep(needle, way * length), 50.0));
            assert!(stops_at(map.sweep(Circle::new([0.0, 0.0], 0.0), way * length), 60.0));
            let in_seam = needle.translated(way * 90.0);
            assert!(map.collide(in_seam) && map.sweep(in_seam, way).unwrap().started_inside);
        }
    }
}

#[test]
fn what_is_not_a_shape_or_a_motion_meets_nothing() {
    let rock = plane(2, |_| true).with_outside(true);
    let map = Collider::new(Layout::default(), &rock);
    let squares = SquareCollider::new(SquareLayout::default(), &rock);
    let (sound, step) = (Aabb::new([0.0, 0.0], [9.0, 9.0]), Point::new(1.0, 2.0));
    let stays = |slide: Slide| slide.offset == Point::ZERO && !slide.trapped;
    for bad in [f64::NAN, f64::INFINITY, -1.0] {
        let (aabb, circle) = (Aabb::new([0.0, 0.0], [9.0, bad]), Circle::new([0.0, 0.0], bad));
        assert!(!map.collide(aabb) && !map.collide(circle) && !squares.collide(aabb));
        assert!(
            map.sweep(aabb, step).or(map.sweep(circle, step)).is_none()
                && squares.sweep(aabb, step).is_none()
        );
        assert!(stays(map.move_and_slide(aabb, step)) && stays(map.move_and_slide(circle, step)));
        assert_eq!(map.layout().cells_in_box(aabb, rock.bounds()).count(), 0);
    }
    for bad in [Point::new(f64::NAN, 0.0), Point::new(0.0, f64::INFINITY)] {
        assert!(!map.point_is_solid(bad) && !squares.point_is_solid(bad));
        assert!(map.sweep(sound, bad).is_none() && squares.sweep(sound, bad).is_none());
        assert!(stays(map.move_and_slide(sound, bad)));
        for (from, to) in [(step, bad), (bad, step)] {
            assert!(
                map.line_test_hit(from, to).is_none() && squares.line_test_hit(from, to).is_none()
            );
            assert_eq!(map.layout().crossed_cells(from, to).count(), 0);
        }
    }
}

#[test]
fn a_box_lists_a_cell_that_it_only_touches() {
    let layout = Layout::<f64>::default();
    let above = Aabb::new(layout.corners(Hex::ZERO)[2] + Point::new(5.0, 0.0), [0.0, 70.0]);
    assert!(layout.cells_in_box(above, Bounds::ALL).eq([Hex::ZERO, Hex::new(0, 1)]));
    let map = Collider::new(layout, plane(1, |_| true));
    assert!(map.colliding_cells(above).eq([Hex::new(0, 1)]));
    assert!(format!("{:?}", map.colliding_cells(above)).contains("70.0"));
}
