//! The contact rules, for shots and movers that are aimed at corners and bounce for a long time.

use hexcore::collision::Shape;
use hexcore::integer::{IntAabb, IntCollider, IntLayout, IntPoint};
use hexcore::{
    Aabb, Circle, Collide, Collider, Hex, Layout, Orientation, Point, Region, SquareCollider,
    SquareLayout, WallFn, Walls,
};

use crate::seeded::{Dice, Real, effort, plane, with_int_side, with_side};

for_both_floats!(
    a_shot_never_starts_inside,
    a_mover_never_overlaps_after_a_sweep,
    nor_does_one_among_squares
);

const BOUNCES: u32 = 60;

/// Runs `test` in rooms with pillars, near the origin cell and far from it, from the open cell in their middle.
fn in_rooms<T: Real>(rooms: u32, test: impl Fn(&Collider<&dyn Walls, T>, Hex, &mut Dice)) {
    for seed in 0..rooms * effort() {
        let mut dice = Dice::new(seed.into());
        let layout = if dice.below(2) == 0 { Layout::default() } else { dice.layout(60.0) };
        let layout =
            Layout::from_spacing(layout.orientation(), layout.spacing().to_array().map(T::narrow))
                .unwrap();
        let middle = Hex::from(
            [(); 2]
                .map(|()| dice.within(1.0))
                .map(|part| (part * [0.0, 30.0, 500.0][seed as usize % 3]) as i32),
        );
        let pillars = plane(6, |hex| hex != Hex::ZERO && dice.below(4) == 0);
        let walls = WallFn::new(Region::hexagon(middle, 6), |hex| pillars.get(hex - middle));
        test(&Collider::new(with_side(layout, dice.side()), &walls), middle, &mut dice);
    }
}

/// A motion from `at`: to a corner, through one, along an edge, or the way that it bounced.
fn aim<T: Real>(layout: &Layout<T>, at: Point<T>, bounce: Point<T>, dice: &mut Dice) -> Point<T> {
    let near = Hex::new(dice.below(7) as i32 - 3, dice.below(7) as i32 - 3);
    let (corners, first) =
        (layout.corners(layout.world_to_hex(at).unwrap() + near), dice.below(6) as usize);
    let (to_corner, edge) = (corners[first] - at, corners[first] - corners[(first + 1) % 6]);
    let long = |way: Point<T>| way.normalized().unwrap_or(way) * T::narrow(900.0);
    [to_corner, long(to_corner), edge, long(edge), long(bounce), long(bounce)]
        [dice.below(6) as usize]
}

fn a_shot_never_starts_inside<T: Real>() {
    in_rooms::<T>(1000, |map, middle, dice| {
        let (mut at, mut bounce) = (map.layout().hex_to_world(middle), dice.point(1.0));
        for _ in 0..BOUNCES {
            let way = aim(map.layout(), at, bounce, dice);
            let hit = map.line_test_hit(at, at + way);
            let case = || format!("from {at} by {way} in {:?}: {hit:?}", map.layout());
            assert!(
                hit.is_none_or(|hit| !hit.started_inside && map.is_solid(hit.cell)),
                "{}",
                case()
            );
            let to = hit.map_or(at + way, |hit| hit.point);
            assert!(
                !map.collide(Aabb::new(to, to)) && !map.collide(Circle::new(to, T::ZERO)),
                "{}",
                case()
            );
            assert!(map.layout().world_to_hex(to).unwrap().distance(middle) <= 8, "{}", case());
            (at, bounce) = (to, hit.map_or(way, |hit| way.reflected(hit.normal)));
        }
    });
}

fn bounce_about<T: Real, S: Shape<T> + std::fmt::Debug>(
    map: &Collider<&dyn Walls, T>,
    dice: &mut Dice,
    (mut shape, mut at): (S, Point<T>),
    moved: impl Fn(S, Point<T>) -> S,
) {
    let mut bounce = dice.point(1.0);
    for _ in 0..BOUNCES {
        let way = aim(map.layout(), at, bounce, dice);
        let hit = map.sweep(shape, way);
        let step = hit.map_or(way, |hit| way * hit.t);
        assert!(
            !map.collide(moved(shape, step)),
            "{shape:?} by {way} in {:?}: {hit:?}",
            map.layout()
        );
        (shape, at, bounce) =
            (moved(shape, step), at + step, hit.map_or(way, |hit| way.reflected(hit.normal)));
    }
}

fn a_mover_never_overlaps_after_a_sweep<T: Real>() {
    in_rooms::<T>(600, |map, middle, dice| {
        let at = map.layout().hex_to_world(middle);
        let [width, height] =
            [(); 2].map(|()| T::narrow([0.0, 4.0, 8.0 + dice.within(8.0)][dice.below(3) as usize]));
        bounce_about(map, dice, (Circle::new(at, width), at), Circle::translated);
        bounce_about(map, dice, (Aabb::from_center(at, [width, height]), at), Aabb::translated);
    });
}

fn nor_does_one_among_squares<T: Real>() {
    in_rooms::<T>(500, |map, middle, dice| {
        let layout = SquareLayout::new(T::narrow([100.0, 33.3][dice.below(2) as usize])).unwrap();
        let (squares, at) =
            (SquareCollider::new(layout, map.walls()), layout.cell_to_world(middle.into()));
        let size =
            [(); 2].map(|()| T::narrow([0.0, 4.0, 8.0 + dice.within(8.0)][dice.below(3) as usize]));
        let (mut shot, mut aabb) = (at, Aabb::from_center(at, size));
        for _ in 0..BOUNCES {
            let near = middle + Hex::new(dice.below(9) as i32 - 4, dice.below(9) as i32 - 4);
            let (corner, past) = (
                layout.cell_bounds(near.into()).min,
                T::narrow([1.0, 7.0][dice.below(2) as usize]),
            );
            let (to, way) = (shot + (corner - shot) * past, (corner - aabb.max) * past);
            let (hit, swept) = (squares.line_test_hit(shot, to), squares.sweep(aabb, way));
            let case = format!("{shot} to {to}: {hit:?}; {aabb:?} by {way}: {swept:?}");
            (shot, aabb) = (
                hit.map_or(to, |hit| hit.point),
                aabb.translated(swept.map_or(way, |hit| way * hit.t)),
            );
            assert!(!squares.collide(Aabb::new(shot, shot)), "{case}");
            assert!(!squares.collide(aabb), "{case}");
        }
    });
}

#[test]
fn nor_does_one_in_whole_units() {
    for seed in 0..600 * effort() {
        let mut dice = Dice::new(seed.into());
        let unit = [1, 6, 256][dice.below(3) as usize];
        let spacing = IntPoint::from([(); 2].map(|()| unit * (8 + dice.below(9) as i32)));
        let layout = IntLayout::from_spacing(
            [Orientation::Flat, Orientation::Pointy][seed as usize % 2],
            spacing,
        )
        .unwrap();
        let layout = if dice.below(2) == 0 { layout } else { with_int_side(layout, dice.side()) };
        let map = IntCollider::new(
            layout,
            plane(5, |hex| hex != Hex::ZERO && dice.below(4) == 0).with_outside(true),
        );
        let mut aabb = IntAabb::from_center([0, 0], [(); 2].map(|()| unit * dice.below(3) as i32));
        for _ in 0..BOUNCES {
            let near = Hex::new(dice.below(9) as i32 - 4, dice.below(9) as i32 - 4);
            let way = (layout.corners(near)[dice.below(6) as usize] - aabb.min)
                * (1 + dice.below(3) as i32);
            aabb = aabb.translated(map.sweep(aabb, way).map_or(way, |hit| hit.offset));
            assert!(!map.collide(aabb), "seed {seed}: {aabb:?}");
        }
    }
}

/// These walls on a default map of 1024 × 1024 cells.
fn wall_map(walls: &[(i32, i32)]) -> impl Collide {
    let is_wall = move |hex: Hex| walls.contains(&(hex.q, hex.r));
    let layout = Layout::default().with_origin_cell(Hex::new(512, 512));
    Collider::new(layout, WallFn::new(Region::parallelogram(Hex::ZERO, 1024, 1024), is_wall))
}

#[test]
fn a_circle_that_is_swept_into_a_corner_does_not_overlap() {
    let map = wall_map(&[(330, 254), (331, 253)]);
    let ball = Circle::new([-16583.071796769935, -35805.49019244882], 4.0);
    let delta = Point::new(449.9999999999957, -779.4228634060061);
    assert!(!map.collide(ball.translated(delta * map.sweep(ball, delta).unwrap().t)));
}

#[test]
fn a_point_that_a_ray_cleared_is_outside() {
    let map = wall_map(&[(386, 673), (386, 674), (387, 672), (387, 673), (388, 672), (388, 673)]);
    let from = Point::new(-10769.999999999909, 11067.804660364933);
    let to = from + Point::new(-450.00000000000205, -779.4228634060272);
    let end = map.line_test_hit(from, to).map_or(to, |hit| hit.point);
    assert!(
        map.line_test_hit(end, end + Point::new(5.0, 0.0)).is_none_or(|hit| !hit.started_inside)
    );
}

#[test]
fn a_mover_that_is_too_large_for_its_cell_is_trapped() {
    let ring = WallFn::new(Region::hexagon(Hex::ZERO, 6), |hex| hex.distance(Hex::ZERO) == 1);
    let (map, ball) = (Collider::new(Layout::default(), ring), Circle::new([0.0, 0.0], 53.0));
    assert!(map.move_and_slide(ball, [1.0, 0.0]).trapped && map.push_out(ball).is_none());
    assert!(map.move_and_slide(ball.bounds(), [1.0, 0.0]).trapped);

    let whole = IntCollider::from_map(map, 1).unwrap();
    assert!(whole.move_and_slide(IntAabb::from_center([0, 0], [106; 2]), [1, 0]).trapped);

    let yard = WallFn::new(Region::hexagon(Hex::ZERO, 6), |hex| hex.q.abs().max(hex.r.abs()) == 1);
    let squares = SquareCollider::new(SquareLayout::new(100.0).unwrap(), yard);
    assert!(
        squares.move_and_slide(Aabb::from_center([50.0, 50.0], [101.0; 2]), [1.0, 0.0]).trapped
    );
}

#[test]
fn a_box_in_whole_pixels_does_not_slide_against_its_input() {
    let map = IntCollider::new(IntLayout::flat(12, 14), plane(6, |hex| hex == Hex::new(1, 0)));
    for aabb in [IntAabb::from_center([4, 17], [6, 6]), IntAabb::new([4, 17], [10, 23])] {
        let (delta, offset) = (IntPoint::new(2, -1), map.move_and_slide(aabb, [2, -1]).offset);
        assert!(offset.dot(delta) >= 0 && offset.dot(offset) <= delta.dot(delta), "{offset}");
    }
}
