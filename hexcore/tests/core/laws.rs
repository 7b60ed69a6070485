//! The library keeps the laws that users test their own code with, on every kind of case.

use hexcore::integer::{IntCircle, IntCollider, IntHit, IntLayout};
use hexcore::strategy::{Mover, TestMap, laws};
use hexcore::{
    Aabb, Collide, Direction, Edge, Hex, Layout, Orientation, Point, Region, WallFn, WithEdgeWalls,
    line_of_sight,
};

use crate::cases::all;
use crate::seeded::{Real, holds};

for_both_floats!(rays_keep_the_laws, boxes_keep_the_laws, circles_keep_the_laws);

const CASES: u32 = 4000;

fn rays_keep_the_laws<T: Real>() {
    holds(CASES, all::<Layout<T>>().rays(), |ray| {
        laws::overlap(&ray, |point| ray.map.point_is_solid(point))?;
        laws::contact_rules(&ray, |from, to| {
            ray.map.line_test_hit(from, to).map(|hit| hit.t.into())
        })
    });
}

fn boxes_keep_the_laws<T: Real>() {
    holds(CASES, all::<Layout<T>>().boxes(), |mover| {
        laws::overlap(&mover, |shape| mover.map.collide(shape))?;
        laws::contact_rules(&mover, |shape, delta| {
            mover.map.sweep(shape, delta).map(|hit| hit.t.into())
        })?;
        laws::slide(&mover, |shape, delta| mover.map.move_and_slide(shape, delta).offset)
    });
}

fn circles_keep_the_laws<T: Real>() {
    holds(CASES, all::<Layout<T>>().circles(), |mover| {
        laws::overlap(&mover, |shape| mover.map.collide(shape))?;
        laws::contact_rules(&mover, |shape, delta| {
            mover.map.sweep(shape, delta).map(|hit| hit.t.into())
        })?;
        laws::slide(&mover, |shape, delta| mover.map.move_and_slide(shape, delta).offset)
    });
}

#[test]
fn a_box_without_height_that_just_fits_between_diamonds_stays_there_among_edge_walls() {
    let layout = Layout::from_spacing(Orientation::Flat, [10.0, 10.0])
        .unwrap()
        .with_side_length(0.0)
        .unwrap();
    let mut map = TestMap::new(Region::hexagon(Hex::ZERO, 6), layout);
    map.walls.extend([Hex::new(-2, 1), Hex::new(2, -1)]);
    map.edge_walls.insert(Edge::new(Hex::new(0, 4), Direction::QS));
    let needle = Aabb::new([-14.0, 2.0], [14.0, 2.0]);
    assert!(!map.collide(needle) && map.collide(needle.inflated(1e-6)));
    assert_eq!(map.push_out(needle), Some(Point::ZERO));
}

fn share(hit: Option<IntHit>) -> Option<f64> {
    hit.map(|hit| hit.t.to_f64())
}

#[test]
fn whole_rays_keep_the_laws() {
    holds(CASES, all::<IntLayout>().rays(), |ray| {
        let map = IntCollider::new(ray.map.layout, &ray.map);
        laws::overlap(&ray, |point| map.point_is_solid(point))?;
        laws::contact_rules(&ray, |from, to| share(map.line_test_hit(from, to)))
    });
}

#[test]
fn whole_boxes_keep_the_laws() {
    holds(CASES, all::<IntLayout>().boxes(), |mover| {
        let map = IntCollider::new(mover.map.layout, &mover.map);
        laws::overlap(&mover, |shape| map.collide(shape))?;
        laws::contact_rules(&mover, |shape, delta| share(map.sweep(shape, delta)))?;
        laws::slide(&mover, |shape, delta| map.move_and_slide(shape, delta).offset)
    });
}

#[test]
fn whole_circles_keep_the_laws() {
    holds(CASES, all::<IntLayout>().circles(), |mover| {
        let map = IntCollider::new(mover.map.layout, &mover.map);
        laws::overlap(&mover, |shape| map.collide(shape))?;
        laws::contact_rules(&mover, |shape, delta| share(map.sweep(shape, delta)))?;
        laws::slide(&mover, |shape, delta| map.move_and_slide(shape, delta).offset)
    });
}

#[test]
fn a_whole_circle_that_goes_almost_along_an_edge_is_stopped_neither_late_nor_early() {
    for (side, shape, delta) in [
        (0, IntCircle::new([2448, -360], 437), [-5802, 3223]),
        (600, IntCircle::new([-547, 2911], 514), [1462, -2437]),
    ] {
        let mut map = TestMap::new(
            Region::hexagon(Hex::ZERO, 5),
            IntLayout::flat(900, 1000).with_side_length(side).unwrap(),
        );
        map.edge_walls.insert(Edge::new(Hex::ZERO, Direction::QS));
        let mover = Mover { map, shape, delta: delta.into() };
        let map = IntCollider::new(mover.map.layout, &mover.map);
        laws::contact_rules(&mover, |shape, delta| share(map.sweep(shape, delta))).unwrap();
    }
}

#[test]
fn sight_keeps_the_law() {
    holds(CASES, all::<Layout>().cell_pairs(), |pair| {
        laws::symmetric_sight(&pair, |from, to| line_of_sight(&pair.map, from, to))
    });
}

#[test]
fn maps_made_of_closures_keep_the_law() {
    holds(200, all::<Layout>().maps(), |map| {
        let walls = WallFn::new(map.region, |cell| map.walls.contains(&cell));
        laws::same_walls(
            &map,
            &walls.with_edge_walls(hexcore::walls::EdgeWallFn::new(|edge| {
                map.edge_walls.contains(&edge)
            })),
        )
    });
}
