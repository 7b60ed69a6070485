//! Edge walls in whole units, against the signs of cross products.

use hexcore::integer::{Fraction, IntAabb, IntCircle, IntCollider, IntLayout, IntPoint};
use hexcore::{Direction, Edge, Hex, Layout, Orientation, WithEdgeWalls};

use crate::seeded::Dice;
use crate::worlds::{World, for_worlds};

/// A point in sixths of a unit, in which every corner is whole.
type Sixths = [i128; 2];

fn sixths(point: IntPoint) -> Sixths {
    point.to_array().map(|part| 6 * i128::from(part))
}

fn cross(origin: Sixths, a: Sixths, b: Sixths) -> i128 {
    (a[0] - origin[0]) * (b[1] - origin[1]) - (a[1] - origin[1]) * (b[0] - origin[0])
}

fn segments_meet([a, b]: [Sixths; 2], [c, d]: [Sixths; 2]) -> bool {
    let straddles = |a, b, c, d| cross(a, b, c).signum() * cross(a, b, d).signum() <= 0;
    let boxes_meet = (0..2)
        .all(|at| a[at].min(b[at]) <= c[at].max(d[at]) && c[at].min(d[at]) <= a[at].max(b[at]));
    boxes_meet && straddles(a, b, c, d) && straddles(c, d, a, b)
}

/// Small cells, so that corners and edges are often met exactly.
struct Yard {
    layout: IntLayout,
    fences: Vec<(Edge, [Sixths; 2])>,
    home: IntPoint,
}

impl Yard {
    fn new(world: &World, dice: &mut Dice) -> Self {
        let orientation = [Orientation::Flat, Orientation::Pointy][dice.below(2) as usize];
        let spacing = IntPoint::new(6 + dice.below(12) as i32, 6 + dice.below(12) as i32);
        let mut layout = IntLayout::from_spacing(orientation, spacing).unwrap();
        let mut floats =
            Layout::from_spacing(orientation, spacing.to_array().map(f64::from)).unwrap();
        if dice.below(2) == 0 {
            let side = dice.below(7) as i32;
            (layout, floats) = (
                layout.with_side_length(side).unwrap(),
                floats.with_side_length(side.into()).unwrap(),
            );
        }
        let home = world.cell(dice);
        let edges =
            home.range(18).flat_map(|cell| Direction::ALL[..3].iter().map(move |&way| (cell, way)));
        let ends = |edge: Edge| {
            edge.corners().map(|corner| {
                floats.corner(corner).to_array().map(|part| (6.0 * part).round() as i128)
            })
        };
        let fences = edges
            .filter(|&(cell, way)| world.is_fenced(cell, way))
            .map(|(cell, way)| Edge::new(cell, way));
        Self {
            layout,
            fences: fences.map(|edge| (edge, ends(edge))).collect(),
            home: layout.hex_to_world(home),
        }
    }

    fn point(&self, dice: &mut Dice) -> IntPoint {
        self.home + step(dice, 12)
    }

    fn is_crossed(&self, from: IntPoint, to: IntPoint) -> bool {
        self.fences.iter().any(|&(_, ends)| segments_meet(ends, [sixths(from), sixths(to)]))
    }

    /// Whether a fence passes through the inside of a box, or touches one that has no inside.
    fn is_overlapped(&self, IntAabb { min, max }: IntAabb) -> bool {
        if min.x == max.x || min.y == max.y {
            return self.is_crossed(min, max);
        }
        let (low, high) = (sixths(min), sixths(max));
        self.fences.iter().any(|&(_, [a, b])| {
            let sides =
                [low, high, [low[0], high[1]], [high[0], low[1]]].map(|corner| cross(a, b, corner));
            (0..2).all(|at| a[at].min(b[at]) < high[at] && a[at].max(b[at]) > low[at])
                && (a == b
                    || sides.iter().any(|&side| side < 0) && sides.iter().any(|&side| side > 0))
        })
    }
}

fn step(dice: &mut Dice, most: u32) -> IntPoint {
    IntPoint::from([(); 2].map(|()| dice.below(2 * most + 1) as i32 - most as i32))
}

fn aabb(yard: &Yard, dice: &mut Dice) -> IntAabb {
    IntAabb::from_center(yard.point(dice), [(); 2].map(|()| dice.below(6) as i32))
}

#[test]
fn a_shape_overlaps_the_fences_that_pass_through_it() {
    for_worlds(300, |world, dice| {
        let yard = Yard::new(&world, dice);
        let map = IntCollider::new(yard.layout, world.region.with_edge_walls(&world));
        for _ in 0..30 {
            let (aabb, circle) =
                (aabb(&yard, dice), IntCircle::new(yard.point(dice), 1 + dice.below(5) as i32));
            assert_eq!(map.collide(aabb), yard.is_overlapped(aabb), "{:?} {aabb:?}", yard.layout);

            let [center, radius] = [sixths(circle.center), [6 * i128::from(circle.radius); 2]]
                .map(|pair| pair.map(|part| part as f64));
            let distance = |[a, b]: [[f64; 2]; 2]| {
                let (run, rise) = (b[0] - a[0], b[1] - a[1]);
                let share = (((center[0] - a[0]) * run + (center[1] - a[1]) * rise)
                    / (run * run + rise * rise).max(1.0))
                .clamp(0.0, 1.0);
                (a[0] + run * share - center[0]).hypot(a[1] + rise * share - center[1])
            };
            let is_met = yard.fences.iter().any(|(_, ends)| {
                distance(ends.map(|end| end.map(|part| part as f64))) < radius[0] - 1e-9
            });
            assert_eq!(map.collide(circle), is_met, "{:?} {circle:?}", yard.layout);
        }
    });
}

#[test]
fn a_line_hits_the_first_fence_that_it_touches_and_stops_before_it() {
    for_worlds(400, |world, dice| {
        let yard = Yard::new(&world, dice);
        let map = IntCollider::new(yard.layout, world.region.with_edge_walls(&world));
        for _ in 0..30 {
            let from = yard.point(dice);
            let (to, context) = (from + step(dice, 30), (yard.layout, from));
            let hit = map.line_test_hit(from, to);
            assert_eq!(hit.is_some(), yard.is_crossed(from, to), "{context:?} {to}");
            let Some(hit) = hit else { continue };
            assert_eq!(hit.started_inside, yard.is_crossed(from, from));
            assert!(hit.edge.unwrap().cells().contains(&hit.cell));
            if hit.started_inside {
                continue;
            }
            assert!(
                !yard.is_crossed(from, hit.point) && hit.normal.dot(to - from) < 0,
                "{context:?} {to}"
            );
            // On a grid that is finer by its denominator, the exact point is whole. It is on the fence, and none is before it.
            let (share, whole) = (i128::from(hit.t.numerator()), i128::from(hit.t.denominator()));
            let at = |share: i128| {
                [0, 1].map(|at| {
                    2 * sixths(from)[at] * whole + (sixths(to)[at] - sixths(from)[at]) * share
                })
            };
            let finer = |ends: [Sixths; 2]| ends.map(|end| end.map(|part| 2 * part * whole));
            assert!(yard.fences.iter().any(|&(edge, ends)| Some(edge) == hit.edge
                && segments_meet(finer(ends), [at(2 * share); 2])));
            assert!(
                yard.fences
                    .iter()
                    .all(|&(_, ends)| !segments_meet(finer(ends), [at(0), at(2 * share - 1)]))
            );
        }
    });
}

#[test]
fn a_box_is_swept_to_its_first_overlap() {
    for_worlds(300, |world, dice| {
        let yard = Yard::new(&world, dice);
        let map = IntCollider::new(yard.layout, world.region.with_edge_walls(&world));
        for _ in 0..20 {
            let (aabb, stride, strides) = (aabb(&yard, dice), step(dice, 2), 12);
            let (hit, context) = (map.sweep(aabb, stride * strides), (yard.layout, aabb, stride));
            assert_eq!(hit.is_some_and(|hit| hit.started_inside), yard.is_overlapped(aabb));
            let blocked =
                (0..=strides).find(|&at| yard.is_overlapped(aabb.translated(stride * at)));
            let blocked = blocked.and_then(|at| Fraction::new(at as u64, strides as u64));
            assert!(blocked.is_none_or(|t| hit.is_some_and(|hit| hit.t <= t)), "{context:?}");
            // The middle of a box that is one unit across is rounded to its side, which may graze a wall.
            let holds_its_middle = !(aabb.max - aabb.min).to_array().contains(&1);
            let is_crossed = yard.is_crossed(aabb.center(), aabb.center() + stride * strides);
            assert!(hit.is_some() || !(is_crossed && holds_its_middle), "{context:?}");
            if let Some(hit) = hit.filter(|hit| !hit.started_inside) {
                assert!(!yard.is_overlapped(aabb.translated(hit.offset)), "{context:?}");
                let exact =
                    aabb.translated((stride * strides).to_array().map(|part| hit.t.of(part)));
                assert!(yard.is_overlapped(exact.inflated(1)), "{context:?}");
            }
        }
    });
}

#[test]
fn no_mover_gets_out_of_the_cells_that_it_can_walk_to() {
    for_worlds(300, |world, dice| {
        let (yard, mut ship) = (Yard::new(&world, dice), None);
        let map = IntCollider::new(yard.layout, world.map());
        let mut flood =
            hexcore::Flood::new(vec![0; 2 * hexcore::Flood::words_for(world.region.bounds())]);
        // On the edge of an open cell, a point may belong to either cell. A box of even size has its middle off every wall.
        let cell_of =
            |aabb: IntAabb| world.region.wrap(yard.layout.world_to_hex(aabb.center()).unwrap());
        for _ in 0..40 {
            let here = *ship
                .get_or_insert(IntAabb::from_center(yard.home, [2 + 2 * dice.below(2) as i32; 2]));
            let slide = map.move_and_slide(here, step(dice, 25));
            if slide.trapped {
                break;
            }
            let there = here.translated(slide.offset);
            assert!(!map.collide(there), "{:?} {here:?}", yard.layout);
            let cells: Option<Vec<Hex>> = [here, there].map(cell_of).into_iter().collect();
            let cells = cells.unwrap();
            assert!(
                !world.is_open(cells[0]) || flood.are_connected(&world.map(), cells).unwrap(),
                "{:?} {here:?}",
                yard.layout
            );
            ship = Some(there);
        }
    });
}

#[test]
fn a_push_frees_a_box_by_the_shortest_way_that_crosses_no_fence() {
    for_worlds(200, |world, dice| {
        let yard = Yard::new(&world, dice);
        let map = IntCollider::new(yard.layout, world.region.with_edge_walls(&world));
        for _ in 0..6 {
            let aabb = aabb(&yard, dice);
            let (middle, is_thin) = (aabb.center(), aabb.size().x * aabb.size().y == 0);
            let is_way_out = |push: IntPoint| {
                !yard.is_overlapped(aabb.translated(push))
                    && (yard.is_crossed(middle, middle) || !yard.is_crossed(middle, middle + push))
            };
            let push = map.push_out(aabb);
            assert!(
                push.is_none_or(
                    |push| push == IntPoint::ZERO && !yard.is_overlapped(aabb) || is_way_out(push)
                ),
                "{:?} {aabb:?}",
                yard.layout
            );
            let near = (-3..=3).flat_map(|x| (-3..=3).map(move |y| IntPoint::new(x, y)));
            let least = near
                .filter(|&push| !is_thin && !yard.is_crossed(middle, middle) && is_way_out(push))
                .map(|push| push.dot(push))
                .min();
            let length = |squared: i64| (squared as f64).sqrt();
            assert!(
                least
                    .is_none_or(|least| push
                        .is_some_and(|push| length(push.dot(push)) <= length(least) + 1.5)),
                "{:?} {aabb:?} {push:?}",
                yard.layout
            );
        }
    });
}
