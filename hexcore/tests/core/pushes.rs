//! Pushes out of walls, against trying every direction.

use hexcore::space::Vector;
use hexcore::{
    Aabb, Circle, Collide, Collider, Hex, Layout, Point, Region, SlideOptions, SquareCollider,
    SquareLayout, WallFn,
};

use crate::seeded::{Dice, Plane, plane};

/// A shape among walls: the push that frees it, and whether it overlaps one after any other push.
struct Case {
    push: Push,
    collides: Collides,
}
type Push = Box<dyn Fn(&Plane) -> Option<Vector>>;
type Collides = Box<dyn Fn(&Plane, Vector) -> bool>;

/// Boxes and circles near the origin cell, on stretched hexagons and on squares, with cells of about `size`.
fn cases(count: u32) -> impl Iterator<Item = (Case, f64)> {
    let mut dice = Dice::new(7);
    (0..count).map(move |index| {
        let size = [0.01, 1.0, 70.0][dice.below(3) as usize];
        let (layout, at) = (dice.layout(size), dice.point(0.8 * size));
        let extent = (dice.point(0.5) + Point::new(0.6, 0.6)) * size;
        let (aabb, circle) = (Aabb::from_center(at, extent), Circle::new(at, extent.x / 2.0));
        let (squares, no_skin) =
            (SquareLayout::new(size).unwrap(), SlideOptions::new().with_skin(0.0));
        let case = match index % 3 {
            0 => Case {
                push: Box::new(move |walls| Collider::new(layout, walls).push_out(aabb)),
                collides: Box::new(move |walls, by| {
                    Collider::new(layout, walls).collide(aabb.translated(by))
                }),
            },
            1 => Case {
                push: Box::new(move |walls| Collider::new(layout, walls).push_out(circle)),
                collides: Box::new(move |walls, by| {
                    Collider::new(layout, walls).collide(circle.translated(by))
                }),
            },
            _ => Case {
                push: Box::new(move |walls| {
                    Some(
                        SquareCollider::new(squares, walls)
                            .move_and_slide_with(aabb, Point::ZERO, no_skin)
                            .push,
                    )
                }),
                collides: Box::new(move |walls, by| {
                    SquareCollider::new(squares, walls).collide(aabb.translated(by))
                }),
            },
        };
        (case, size)
    })
}

fn directions(count: u32) -> impl Iterator<Item = Vector> {
    (0..count).map(move |turn| (f64::from(turn * 360 / count)).to_radians().sin_cos().into())
}

#[test]
fn the_push_out_of_one_wall_is_the_shortest() {
    let wall = plane(3, |hex| hex == Hex::ZERO);
    for (Case { push, collides }, _) in cases(600) {
        let push = push(&wall).unwrap();
        assert!(!collides(&wall, push));
        let shorter = push.length() * 0.9999;
        assert!(push == Point::ZERO || directions(360).all(|way| collides(&wall, way * shorter)));
    }
}

#[test]
fn clearing_the_deepest_wall_is_the_answer_where_it_is_enough() {
    let (mut dice, mut shared) = (Dice::new(8), 0);
    for (Case { push, collides }, _) in cases(1500) {
        let walls = plane(2, |_| dice.below(3) == 0);
        let alone = walls.iter().map(|wall| push(&plane(2, |hex| hex == wall)).unwrap());
        let mut alone: Vec<_> = alone.filter(|&push| push != Point::ZERO).collect();
        alone.sort_by(|a, b| b.length().total_cmp(&a.length()));
        if alone.len() > 1 && !collides(&walls, alone[0]) {
            assert!((push(&walls).unwrap().length() / alone[0].length() - 1.0).abs() < 1e-9);
            shared += 1;
        }
    }
    assert!(shared > 30, "{shared}");
}

#[test]
fn a_push_out_of_a_mass_is_as_short_as_any_of_24_directions_allows() {
    let mut dice = Dice::new(9);
    for (Case { push, collides }, size) in cases(150) {
        let center = Hex::new(dice.below(5) as i32 - 2, dice.below(5) as i32 - 2);
        let mass = plane(4, |hex| hex.distance(center) <= 2);
        let step = size / 20.0;
        let last_blocked = |way: Vector| {
            (0..400)
                .rev()
                .find(|&steps| collides(&mass, way * step * f64::from(steps)))
                .unwrap_or(0)
        };
        let (push, best) = (push(&mass).unwrap(), directions(24).map(last_blocked).min().unwrap());
        assert!(!collides(&mass, push) && push.length() <= f64::from(best + 1) * step);
        assert!(push == Point::ZERO || collides(&mass, push * 0.999));
    }
}

#[test]
fn a_push_finds_one_open_cell_within_32() {
    let (layout, ship) = (Layout::flat(60.0).unwrap(), Circle::new([0.0, 0.0], 30.0));
    let reach = 32.0 * 90.0 + 60.0;
    for pocket in (1..32).map(|r| Hex::new(0, r)) {
        let rock = WallFn::new(Region::hexagon(Hex::ZERO, 40), |hex| hex != pocket);
        let nearest = layout.cell_bounds(pocket).min.y + 30.0;
        let push = Collider::new(layout, rock).push_out(ship);
        assert_eq!(push.is_some(), nearest <= reach, "{pocket}");
        assert!(push.is_none_or(|push| push.distance(Point::new(0.0, nearest)) < 1e-3), "{pocket}");
    }
}

/// The length of the shortest free push on a fine grid, if there is one within `range`.
fn nearest_free(collides: impl Fn(Vector) -> bool, range: f64) -> Option<f64> {
    let steps = (-60..=60).map(|step| f64::from(step) * range / 60.0);
    let pushes = steps.clone().flat_map(|x| steps.clone().map(move |y| Point::new(x, y)));
    pushes
        .filter(|&push| push.length() <= range && !collides(push))
        .map(Point::length)
        .reduce(f64::min)
}

/// Whether a middle that is in the open would cross a wall.
fn is_hidden(
    map: &impl Collide,
    squares: Option<&SquareCollider<&Plane>>,
    middle: Point,
    push: Vector,
) -> bool {
    let starts_inside = match squares {
        Some(squares) => squares.line_test_hit(middle, middle + push).map(|hit| hit.started_inside),
        None => map.line_test_hit(middle, middle + push).map(|hit| hit.started_inside),
    };
    starts_inside == Some(false)
}

/// At the edge of a wall's shadow, a push is found only roughly.
fn is_nearly(is_hidden: impl Fn(Vector) -> bool, push: Vector) -> bool {
    directions(8).any(|way| is_hidden(push + way * 0.05))
}

#[test]
fn no_free_place_is_nearer_than_the_push_and_none_is_missed() {
    let (mut dice, mut freed, mut trapped) = (Dice::new(10), 0, 0);
    for round in 0..900 {
        let share = 35 + dice.below(45);
        let walls = plane(4, |_| dice.below(100) < share).with_outside(true);
        let (layout, at, range) = (dice.layout(1.0), dice.point(2.0), 3.0);
        let size = (dice.point(1.0) + Point::new(1.0, 1.0))
            * [0.02, 0.5, 1.0, 1.6][dice.below(4) as usize];
        let (aabb, circle) = (Aabb::from_center(at, size), Circle::new(at, size.x / 2.0));
        let (map, squares) = (
            Collider::new(layout, &walls),
            SquareCollider::new(SquareLayout::new(1.5).unwrap(), &walls),
        );
        let options = SlideOptions::new().with_skin(0.0).with_max_push(range);
        let (slide, collides): (_, &dyn Fn(Vector) -> bool) = match round % 3 {
            0 => (map.move_and_slide_with(aabb, Point::ZERO, options), &|by| {
                map.collide(aabb.translated(by))
            }),
            1 => (map.move_and_slide_with(circle, Point::ZERO, options), &|by| {
                map.collide(circle.translated(by))
            }),
            _ => (squares.move_and_slide_with(aabb, Point::ZERO, options), &|by| {
                squares.collide(aabb.translated(by))
            }),
        };
        let is_hidden = |by| is_hidden(&map, (round % 3 == 2).then_some(&squares), at, by);
        let best = nearest_free(|by| collides(by) || is_nearly(is_hidden, by), range);
        assert!(!is_hidden(slide.push), "round {round}");
        if slide.trapped {
            assert_eq!(best, None, "round {round}");
            trapped += 1;
        } else {
            let length = slide.push.length();
            assert!(
                !collides(slide.push) && length <= best.unwrap_or(range) + 1e-9,
                "round {round}: {length} for {best:?}"
            );
            freed += u32::from(length > 0.0);
        }
    }
    assert!(freed > 400 && trapped > 20, "{freed} {trapped}");
}

/// A grid of trial pushes would miss these places, so each shape is grown until it just fits where it stands.
#[test]
fn a_shape_as_wide_as_its_room_is_pushed_back_into_it() {
    let mut dice = Dice::new(11);
    for round in 0..1500 {
        let walls = plane(4, |hex| hex != Hex::ZERO && dice.below(100) < 70).with_outside(true);
        let (map, squares) = (
            Collider::new(dice.layout(1.0), &walls),
            SquareCollider::new(SquareLayout::new(1.0).unwrap(), &walls),
        );
        let (form, options) =
            (dice.point(0.4) + Point::new(1.0, 1.0), SlideOptions::new().with_skin(0.0));
        let push = |at: Point, scale: f64, range: f64| {
            let (aabb, options) =
                (Aabb::from_center(at, form * scale), options.with_max_push(range));
            let slide = match round % 3 {
                0 => map.move_and_slide_with(aabb, Point::ZERO, options),
                1 => map.move_and_slide_with(Circle::new(at, scale / 2.0), Point::ZERO, options),
                _ => squares.move_and_slide_with(aabb, Point::ZERO, options),
            };
            (!slide.trapped).then_some(slide.push)
        };
        // Wander while growing, so that it ends wedged between several walls.
        let (mut home, mut scale) = (Point::new(0.5, 0.5) * f64::from(round % 3 == 2), 0.1);
        for step in 0..600 {
            let stride = 0.3 * 0.98_f64.powi(step);
            let (there, grown) = (home + dice.point(stride), scale + stride * 0.2);
            if push(there, grown, 0.0).is_some() {
                (home, scale) = (there, grown);
            }
        }
        let away = dice.point(1.5);
        if is_nearly(
            |by| is_hidden(&map, (round % 3 == 2).then_some(&squares), home + away, by),
            -away,
        ) {
            continue;
        }
        let found = push(home + away, scale, 9.0).map(Point::length);
        assert!(
            found.is_some_and(|length| length <= away.length() + 1e-9),
            "round {round}: {found:?} for {away:?}"
        );
    }
}

#[test]
fn a_shape_that_fills_a_room_of_one_cell_is_pushed_to_its_middle() {
    let ring = plane(3, |hex| hex.distance(Hex::ZERO) == 1);
    let map = Collider::new(Layout::default(), &ring);
    let push = map.push_out(Circle::new([20.0, 2.0], 50.0)).unwrap();
    assert!(push.distance(Point::new(-20.0, -2.0)) < 2.3, "{push:?}");
    let push = map.push_out(Circle::new([20.0, 2.0], 30.0 * 3f64.sqrt())).unwrap();
    assert!(push.distance(Point::new(-20.0, -2.0)) < 1e-6, "{push:?}");

    let squares = SquareCollider::new(
        SquareLayout::default(),
        plane(3, |hex| hex != Hex::ZERO).with_outside(true),
    );
    for width in [99.0, 100.0] {
        let slide =
            squares.move_and_slide(Aabb::from_center([70.0, 58.0], [width; 2]), Point::ZERO);
        assert!(
            !slide.trapped && slide.offset.distance(Point::new(-20.0, -8.0)) < 0.71,
            "{slide:?}"
        );
    }
}

#[test]
fn a_bound_on_the_push_bounds_the_cells_that_are_read() {
    let asked = std::cell::Cell::new(0);
    let rock =
        WallFn::new(Region::hexagon(Hex::ZERO, 99), |_| asked.replace(asked.get() + 1) < u32::MAX);
    let options = SlideOptions::new().with_max_push(100.0);
    let slide = Collider::new(Layout::default(), rock).move_and_slide_with(
        Circle::new([0.0; 2], 9.0),
        [1.0; 2],
        options,
    );
    assert!(slide.trapped && asked.get() < 40, "{asked:?}");
}
