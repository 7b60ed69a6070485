//! The library keeps the laws that users test their own code with, on every kind of case.

use hexcore::integer::{IntCollider, IntHit, IntLayout};
use hexcore::strategy::{CaseLayout, Cases, laws};
use hexcore::{Collide, Layout, WallFn, WithEdgeWalls, line_of_sight};

use crate::seeded::{Real, holds};

for_both_floats!(rays_keep_the_laws, boxes_keep_the_laws, circles_keep_the_laws);

const CASES: u32 = 3000;

fn all<L: CaseLayout>() -> Cases<L> {
    Cases::default().with_seams().with_edge_walls().with_costs().with_side_lengths()
}

fn rays_keep_the_laws<T: Real>() {
    holds(CASES, all::<Layout<T>>().rays(), |ray| {
        laws::overlap(&ray, |point| ray.map.point_is_solid(point))?;
        laws::contact_rules(&ray, |from, to| ray.map.line_test_hit(from, to).map(|hit| hit.t.into()))
    });
}

fn boxes_keep_the_laws<T: Real>() {
    holds(CASES, all::<Layout<T>>().boxes(), |mover| {
        laws::overlap(&mover, |shape| mover.map.collide(shape))?;
        laws::contact_rules(&mover, |shape, delta| mover.map.sweep(shape, delta).map(|hit| hit.t.into()))?;
        laws::slide(&mover, |shape, delta| mover.map.move_and_slide(shape, delta).offset)
    });
}

fn circles_keep_the_laws<T: Real>() {
    holds(CASES, all::<Layout<T>>().circles(), |mover| {
        laws::overlap(&mover, |shape| mover.map.collide(shape))?;
        laws::contact_rules(&mover, |shape, delta| mover.map.sweep(shape, delta).map(|hit| hit.t.into()))?;
        laws::slide(&mover, |shape, delta| mover.map.move_and_slide(shape, delta).offset)
    });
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
fn sight_keeps_the_law() {
    holds(CASES, all::<Layout>().cell_pairs(), |pair| laws::symmetric_sight(&pair, |from, to| line_of_sight(&pair.map, from, to)));
}

#[test]
fn maps_made_of_closures_keep_the_law() {
    holds(200, all::<Layout>().maps(), |map| {
        let walls = WallFn::new(map.region, |cell| map.walls.contains(&cell));
        laws::same_walls(&map, &walls.with_edge_walls(hexcore::walls::EdgeWallFn::new(|edge| map.edge_walls.contains(&edge))))
    });
}
