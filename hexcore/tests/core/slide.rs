use hexcore::collision::Shape;
use hexcore::{
    Aabb, Circle, Collide, Collider, Hex, Layout, Orientation, Point, Region, SlideOptions, WallFn,
    Walls,
};

use crate::polygons::wide;
use crate::seeded::{Dice, Plane, Real, cave, effort, plane, with_side};

for_both_floats!(half_a_million_slides_never_end_in_a_wall_or_stick);

/// Walks one mover through a cave, as a game would.
fn wander<T: Real, S: Shape<T>>(
    map: &Collider<Plane, T>,
    dice: &mut Dice,
    skin: f64,
    shape_at: impl Fn(Point<T>, f64) -> S,
) {
    let options = SlideOptions::new().with_skin(T::narrow(skin));
    let start =
        std::iter::repeat_with(|| dice.point(600.0)).find(|&at| !map.collide(shape_at(at, 0.0)));
    let (mut at, mut wish) = (start.unwrap(), Point::ZERO);
    for step in 0..1250 {
        if step % 10 == 0 {
            let speed = [3.0, 30.0, 300.0][dice.below(3) as usize];
            wish = dice.point(speed);
            // Keys move a ship along the axes, which runs it along edges and into seams.
            match dice.below(4) {
                0 => wish.x = T::ZERO,
                1 => wish.y = T::ZERO,
                _ => {}
            }
        }
        let slide = map.move_and_slide_with(shape_at(at, 0.0), wish, options);
        at += slide.offset;
        assert!(
            !slide.trapped && !map.collide(shape_at(at, -T::MUST * 6.0)),
            "in a wall at {at:?}"
        );
        let (moved, wanted) = (wide(slide.offset), wide(wish));
        assert!(
            moved.length() <= wanted.length() + 4.0 * skin + 0.1,
            "{moved:?} is faster than {wanted:?}"
        );
        assert!(
            moved.dot(wanted) / wanted.length() > -4.0 * skin - 0.1,
            "{moved:?} opposes {wanted:?}"
        );
        // Head on against a tip, a probe may slip past where the mover rightly stops.
        let is_on_tip = slide.normal.is_some_and(|normal| normal.cross(wish) == T::ZERO);
        if moved.length() < wanted.length() * 1e-3
            && wanted.length() > T::MUST * 600.0
            && !is_on_tip
        {
            // It stands still, so no way that clearly gains on the wish may be open.
            for turn in [-75.0_f64, -50.0, -25.0, 0.0, 25.0, 50.0, 75.0] {
                let (sin, cos) = turn.to_radians().sin_cos();
                let way =
                    Point::new(wanted.x * cos - wanted.y * sin, wanted.x * sin + wanted.y * cos)
                        * (2.0 / wanted.length());
                let probe = Point::new(T::narrow(way.x), T::narrow(way.y));
                assert!(
                    map.sweep(shape_at(at, skin * 0.99), probe).is_some(),
                    "stuck at {at:?} wishing {wish:?}, skin {skin}: {slide:?} in {:?}",
                    map.layout()
                );
            }
        }
    }
}

fn half_a_million_slides_never_end_in_a_wall_or_stick<T: Real>() {
    for seed in 0..600 {
        let mut dice = Dice::new(seed);
        let orientation = [Orientation::Flat, Orientation::Pointy][dice.below(2) as usize];
        let size = [60.0, [60.0, 41.0][dice.below(2) as usize]].map(T::narrow);
        let side = [2.0 / 3.0, 2.0 / 3.0, 0.0, 1.0, 0.25, 0.9]
            [if seed < 400 { 0 } else { seed as usize % 5 + 1 }];
        let map = Collider::new(
            with_side(Layout::new(orientation, size).unwrap(), side),
            cave(16, &mut dice),
        );
        let skin = [0.0, 0.025, 0.5][dice.below(3) as usize];
        let half = Point::new(dice.within(20.0) + 21.0, dice.within(20.0) + 21.0);
        if seed % 4 == 0 {
            wander(&map, &mut dice, skin, |at, more| Circle::new(at, T::narrow(half.x + more)));
        } else {
            let size = |more: f64| [half.x, half.y].map(|half| T::narrow(2.0 * (half + more)));
            wander(&map, &mut dice, skin, |at, more| Aabb::from_center(at, size(more)));
        }
    }
}

fn one_wall() -> Collider<Plane> {
    Collider::new(Layout::default(), plane(4, |hex| hex == Hex::ZERO))
}

#[test]
fn a_mover_keeps_its_skin_and_the_motion_along_the_wall() {
    let ship = Aabb::new([-25.0, 70.0], [-15.0, 80.0]);
    let slide =
        one_wall().move_and_slide_with(ship, [30.0, -60.0], SlideOptions::new().with_skin(0.5));
    let end = ship.translated(slide.offset);
    assert!((end.min - Point::new(5.0, 30.0 * 3f64.sqrt() + 0.5)).length() < 1e-6, "{end:?}");
    assert_eq!((slide.normal, slide.push), (Some(Point::new(0.0, 1.0)), Point::ZERO));
}

#[test]
fn a_mover_stops_at_its_last_allowed_contact() {
    let ship = Aabb::new([-25.0, 70.0], [-15.0, 80.0]);
    let slide = one_wall().move_and_slide_with(
        ship,
        [30.0, -60.0],
        SlideOptions::new().with_max_contacts(0),
    );
    assert!((slide.offset.x * 2.0 + slide.offset.y).abs() < 1e-9 && slide.offset.x > 8.0);
}

#[test]
fn a_wall_that_appears_on_a_mover_pushes_it_out_first() {
    let ship = Circle::new([0.0, 40.0], 10.0);
    let slide = one_wall().move_and_slide(ship, [5.0, 0.0]);
    assert!(
        (slide.push.y - 21.9615).abs() < 1e-3 && (slide.offset.x - 5.0).abs() < 0.1,
        "{slide:?}"
    );
    assert!(!one_wall().collide(ship.translated(slide.offset)));
}

#[test]
fn a_mover_in_solid_rock_is_trapped() {
    let rock = Collider::new(Layout::default(), plane(2, |_| true).with_outside(true));
    let slide = rock.move_and_slide(Circle::new([0.0, 0.0], 10.0), [5.0, 0.0]);
    assert!(slide.trapped && slide.offset == Point::ZERO);
}

#[test]
fn a_box_passes_a_corridor_that_it_just_fits() {
    let map = Collider::new(Layout::default(), plane(9, |hex| hex.q != 0));
    let slide = map.move_and_slide(Aabb::from_center([0.0, 0.0], [59.9, 20.0]), [10.0, 500.0]);
    assert!(slide.offset.y > 400.0, "{slide:?}");
}

#[test]
fn a_velocity_keeps_its_part_along_a_wall_and_dies_in_a_corner() {
    let ship = Aabb::new([-25.0, 70.0], [-15.0, 80.0]);
    let along = one_wall().move_and_slide(ship, [30.0, -60.0]);
    assert_eq!(along.clip_velocity([3.0, -6.0]), Point::new(3.0, 0.0));
    assert_eq!(along.clip_velocity([3.0, 6.0]), Point::new(3.0, 6.0));

    let pocket = Collider::new(Layout::default(), plane(3, |hex| hex != Hex::ZERO));
    let stuck = pocket.move_and_slide(Circle::new([0.0, 5.0], 10.0), [200.0, 0.0]);
    assert!(stuck.cornered && !along.cornered, "{stuck:?}");
    assert_eq!(stuck.clip_velocity([20.0, 0.0]), Point::ZERO);
}

#[test]
fn the_skin_is_a_4096th_of_the_spacing_unless_one_is_given() {
    let top = 30.0 * 3f64.sqrt();
    let skins = [(0.5, 0.5), (-3.0, 0.0), (f64::INFINITY, 0.0), (f64::NAN, 0.0)];
    let skins = skins.map(|(skin, kept)| (SlideOptions::new().with_skin(skin), kept));
    for (options, kept) in skins.into_iter().chain([(SlideOptions::new(), 90.0 / 4096.0)]) {
        let slide =
            one_wall().move_and_slide_with(Circle::new([0.0, 80.0], 10.0), [0.0, -60.0], options);
        assert!((70.0 + slide.offset.y - top - kept).abs() < 1e-6, "{options:?}");
    }
}

#[test]
fn a_mover_regains_its_skin_where_a_short_nudge_is_enough() {
    let top = 30.0 * 3f64.sqrt();
    let slide = |map: &Collider<Plane>, aabb: Aabb, skin| {
        map.move_and_slide_with(aabb, Point::ZERO, SlideOptions::new().with_skin(skin)).offset
    };
    let resting = Aabb::new([-5.0, top], [5.0, top + 10.0]);
    for skin in [0.01, 2.0, 40.0] {
        assert!(slide(&one_wall(), resting, skin).distance(Point::new(0.0, skin)) < 1e-6);
    }
    // Half a cell is the longest nudge, and four skins.
    assert_eq!(slide(&one_wall(), resting, 46.0), Point::ZERO);
    let pocket = Collider::new(Layout::default(), plane(3, |hex| hex != Hex::ZERO));
    let in_corner = Aabb::new([20.0, top - 10.0], [30.0, top]);
    let nudge = slide(&pocket, in_corner, 0.01);
    assert!(
        !pocket.collide(in_corner.translated(nudge).inflated(0.0099)) && nudge.length() < 0.0161
    );
    let wedged = Aabb::new([-5.0, -top], [5.0, top]);
    let chimney = Collider::new(Layout::default(), plane(3, |hex| hex.q == 0 && hex.r != 0));
    assert_eq!(slide(&chimney, wedged, 5.0), Point::ZERO);
}

#[test]
fn a_short_move_that_meets_nothing_reads_as_much_as_one_box_test() {
    let asked = std::cell::Cell::new(0);
    let open =
        WallFn::new(Region::hexagon(Hex::ZERO, 9), |_| asked.replace(asked.get() + 1) == u32::MAX);
    let (map, ship) =
        (Collider::new(Layout::default(), open), Aabb::from_center([40.0, 5.0], [40.0, 40.0]));
    assert!(!map.collide(ship.union(ship.translated([6.0, 2.0]))));
    let one_test = asked.replace(0);
    assert_eq!(
        (map.move_and_slide(ship, [6.0, 2.0]).offset, asked.get()),
        (Point::new(6.0, 2.0), one_test)
    );
}

/// Where a box ends after some frames of one wish.
fn after_frames<T: Real>(
    layout: Layout<T>,
    walls: &impl Walls,
    start: Point,
    width: f64,
    wish: Point,
    frames: u32,
) -> Point {
    let narrow = |point: Point| Point::new(T::narrow(point.x), T::narrow(point.y));
    let (map, mut at) = (Collider::new(layout, walls), narrow(start));
    for _ in 0..frames {
        at += map.move_and_slide(Aabb::from_center(at, [T::narrow(width); 2]), narrow(wish)).offset;
    }
    wide(at)
}

#[test]
fn a_slow_slide_far_out_in_f32_keeps_its_speed() {
    let (layout, wall) = (Layout::default(), Hex::new(1000, -500));
    let walls = WallFn::new(Region::hexagon(wall, 3), |hex| hex == wall);
    let start = layout.cell_bounds(wall).max + Point::new(-70.0, 20.5);
    let end =
        after_frames(layout.to_f32().unwrap(), &walls, start, 40.0, Point::new(0.1, -1.0), 200);
    assert!(
        (end.x - start.x - 20.0).abs() < 0.5 && (end.y - start.y + 0.5).abs() < 0.3,
        "{}",
        end - start
    );
}

#[test]
fn a_mover_far_out_in_f32_leaves_a_corner_as_it_does_in_f64() {
    let layout = Layout::new(Orientation::Flat, [60.0, 20.0]).unwrap();
    let walls = WallFn::new(Region::hexagon(Hex::new(498, 2), 9), |hex| {
        [Hex::new(498, 2), Hex::new(499, 3)].contains(&hex)
    });
    let (start, wish) = (Point::new(44875.758, 8717.553), Point::new(-4.03, -9.15));
    let exact = after_frames(layout, &walls, start, 24.0, wish, 20);
    let layout = Layout::<f32>::new(Orientation::Flat, [60.0, 20.0]).unwrap();
    let narrow = after_frames(layout, &walls, start, 24.0, wish, 20);
    assert!(
        exact.distance(start) > 30.0 && narrow.distance(exact) < 1.0,
        "{} for {}",
        narrow - start,
        exact - start
    );
}

/// Where a mover stands still in `f32`, it must not be able to go far in `f64`, from there or from nearby.
#[test]
fn movers_far_out_in_f32_stop_only_where_they_would_in_f64() {
    let (mut dice, mut stopped, mut stuck) = (Dice::new(31), 0, Vec::new());
    for round in 0..6000 * effort() as usize {
        let far = Hex::new([100, 500, 1000][round % 3], dice.below(9) as i32);
        let (layout, near) =
            (dice.layout(50.0), plane(4, |hex| hex != Hex::ZERO && dice.below(3) == 0));
        let walls = WallFn::new(Region::hexagon(far, 4), |hex| near.get(hex - far));
        let (width, wish) = (25.0 + dice.within(15.0), dice.point(10.0));
        let narrow = |start, frames| {
            after_frames(layout.to_f32().unwrap(), &walls, start, width, wish, frames)
        };
        let rest = narrow(layout.hex_to_world(far), 60);
        if narrow(rest, 20).distance(rest) < 0.5 {
            stopped += 1;
            let goes_far = |by: Point| {
                after_frames(layout, &walls, rest + by, width, wish, 20).distance(rest) > 4.0
            };
            if [(0.0, 0.0), (0.3, 0.0), (0.0, 0.3), (-0.3, 0.0), (0.0, -0.3)]
                .into_iter()
                .all(|by| goes_far(by.into()))
            {
                stuck.push((round, wish));
            }
        }
    }
    assert!(stopped > 1000 && stuck.is_empty(), "{} of {stopped}: {stuck:?}", stuck.len());
}

/// The gap is wider than the mover by less than the tolerance there.
#[test]
fn a_mover_far_out_in_f32_passes_a_gap_that_it_only_just_fits() {
    let layout = Layout::from_spacing(Orientation::Flat, [75.0_f32, 57.55414]).unwrap();
    let walls = WallFn::new(Region::hexagon(Hex::new(1000, 6), 4), |hex| {
        [Hex::new(1000, 5), Hex::new(1001, 6)].contains(&hex)
    });
    let start = Point::new(75035.5234375, 29108.037);
    assert!(
        after_frames(layout, &walls, start, 28.7314, Point::new(3.9, 2.06), 20).distance(start)
            > 30.0
    );
}
