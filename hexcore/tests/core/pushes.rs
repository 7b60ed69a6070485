//! Pushes out of walls, against trying every direction.

use hexcore::{
    Aabb, Circle, Collide, Collider, Hex, Layout, Point, Region, SlideOptions, SquareCollider,
    SquareLayout, Vector, WallFn,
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
