//! Queries that are far from the origin, or very long, answer as near and short ones do.

use std::cell::Cell;

use hexcore::collision::Hit;
use hexcore::space::Vector;
use hexcore::{
    Aabb, Bounds, Circle, Collide, Collider, Diagonal, Direction, GridCell, Hex, Layout, Point,
    SquareCollider, SquareLayout, Walls,
};

use crate::seeded::{Dice, Plane, plane};

/// What a ray, a box and a circle meet on hexagons, and a ray and a box on squares.
fn hits(
    layouts: (Layout, SquareLayout),
    walls: &Plane,
    aabb: Aabb,
    delta: Vector,
) -> [Option<Hit>; 5] {
    let (hexes, squares) = (Collider::new(layouts.0, walls), SquareCollider::new(layouts.1, walls));
    let on_squares = |hit: Option<Hit<f64, GridCell>>| hit.map(|hit| hit.map_cell(Hex::from));
    let from = aabb.center();
    [
        hexes.line_test_hit(from, from + delta),
        hexes.sweep(aabb, delta),
        hexes.sweep(Circle::new(from, aabb.size().x / 2.0), delta),
        on_squares(squares.line_test_hit(from, from + delta)),
        on_squares(squares.sweep(aabb, delta)),
    ]
}

/// Two walls may be met at once, so cells are not compared.
#[track_caller]
fn assert_alike(near: Option<Hit>, far: Option<Hit>, shift: Vector, size: f64) {
    let is_alike = match (near, far) {
        (Some(near), Some(far)) => {
            near.started_inside == far.started_inside
                && far.point.distance(near.point + shift) < size * 1e-5
                && far.normal.distance(near.normal) < 1e-3
        }
        _ => near == far,
    };
    assert!(is_alike, "{near:?} but {far:?}");
}

/// A map of about 10 cells across, a box of up to 9 cells near it, and a direction that is often an axis.
fn scene(dice: &mut Dice) -> (f64, (Layout, SquareLayout), Plane, Aabb, Vector) {
    let size = [0.001, 1.0, 70.0][dice.below(3) as usize];
    let layouts = (dice.layout(size), SquareLayout::new(size).unwrap());
    let share = [2, 8, 40][dice.below(3) as usize];
    let walls = plane(5, |_| dice.below(share) == 0);
    let scale = [0.3, 0.3, 9.0][dice.below(3) as usize] * size;
    let aabb = Aabb::from_center(
        dice.point(14.0 * size),
        (dice.point(0.5) + Point::new(0.6, 0.6)) * scale,
    );
    let Point { x, y } = dice.point(1.0);
    let way = [Point::new(x, y), Point::new(x, 0.0), Point::new(0.0, y)][dice.below(3) as usize];
    (size, layouts, walls, aabb, way.normalized().unwrap())
}

#[test]
fn a_map_far_from_the_origin_cell_answers_the_same() {
    let mut dice = Dice::new(11);
    for _ in 0..3000 {
        let (size, near, walls, aabb, way) = scene(&mut dice);
        let walls = walls.with_outside(dice.below(2) == 0);
        let origin =
            Hex::new([-9000, 7000][dice.below(2) as usize], [-8000, 6000][dice.below(2) as usize]);
        let far = (near.0.with_origin_cell(origin), near.1.with_origin_cell(origin.into()));
        let delta = way * size * (dice.within(6.0) + 6.0);
        let expected = hits(near, &walls, aabb, delta);
        let shifts = [far.0.hex_to_world(Hex::ZERO), far.1.cell_bounds(GridCell::new(0, 0)).min];
        for (shift, queries) in shifts.into_iter().zip([0..3, 3..5]) {
            let found = hits(far, &walls, aabb.translated(shift), delta);
            queries.for_each(|query| assert_alike(expected[query], found[query], shift, size));
        }
    }
}

#[test]
fn a_motion_from_afar_or_to_afar_meets_the_same_wall() {
    let mut dice = Dice::new(12);
    for _ in 0..3000 {
        let (size, layouts, walls, aabb, way) = scene(&mut dice);
        let (clear, far) = (way * size * 60.0, way * size * 1e5);
        // It may end among the walls, beyond them, or before it gets there.
        let end = [Point::ZERO, clear, -clear / 2.0][dice.below(3) as usize];
        let short = hits(layouts, &walls, aabb.translated(-clear), clear + end);
        let long = hits(layouts, &walls, aabb.translated(-far), far + end);
        for (short, long) in short.into_iter().zip(long) {
            assert_alike(short, long, Point::ZERO, size);
            let at = |hit: Hit| aabb.center() - far + (far + end) * hit.t;
            assert!(long.is_none_or(|hit| at(hit).distance(hit.point) < size * 1e-5));
        }
        let walls = walls.with_outside(dice.below(2) == 0);
        let both =
            hits(layouts, &walls, aabb, clear).into_iter().zip(hits(layouts, &walls, aabb, far));
        both.for_each(|(short, long)| assert_alike(short, long, Point::ZERO, size));
    }
}

#[test]
fn a_segment_that_passes_the_range_by_crosses_no_cell() {
    let layout = Layout::<f64>::default();
    for far in [1e13, -1e13] {
        let passing =
            [([0.0, far], [9.0, far]), ([far, 0.0], [far, 9.0]), ([0.0, far], [far, 0.0])];
        assert!(passing.iter().all(|&(from, to)| layout.crossed_cells(from, to).next().is_none()));
    }
}

/// Walls without bounds: the cells that have these signs.
struct Quadrant(i32, i32);

impl Walls for Quadrant {
    fn is_solid(&self, hex: Hex) -> bool {
        !Bounds::ALL.contains(hex) && (hex.q.signum(), hex.r.signum()) == (self.0, self.1)
    }
}

#[test]
fn a_point_beyond_the_range_is_asked_about_as_a_cell_that_lies_that_way() {
    for layout in [Layout::flat(0.01), Layout::pointy(0.01)].map(Result::unwrap) {
        for step in Diagonal::ALL.map(Diagonal::step) {
            let map = Collider::new(layout, Quadrant(step.q.signum(), step.r.signum()));
            let way = layout.hex_to_world(step).normalized().unwrap();
            assert!(map.point_is_solid(way * 1e20) && !map.point_is_solid(way * -1e20), "{step}");
            assert!(map.point_is_solid(way * 1e305) && !map.point_is_solid(way * -1e305), "{step}");
        }
    }
    let beyond = Hex::new(2 * Hex::LIMIT, 2 * Hex::LIMIT);
    let shot =
        Collider::new(Layout::default(), Quadrant(1, 1)).line_test_hit([1e20, 1e20], [0.0, 0.0]);
    assert_eq!(shot.map(|hit| hit.cell), Some(beyond));
    let squares = SquareCollider::new(SquareLayout::default(), Quadrant(1, 1));
    assert!(squares.point_is_solid([1e20, 1e20]) && !squares.point_is_solid([1.0, 1.0]));
}

/// A few walls in a void, which count the cells that they are asked about.
struct Void {
    walls: Vec<Hex>,
    knows_clear: bool,
    asked: Cell<u32>,
}

impl Walls for Void {
    fn is_solid(&self, hex: Hex) -> bool {
        self.asked.set(self.asked.get() + 1);
        self.walls.contains(&hex)
    }

    fn is_known_clear(&self, area: Bounds) -> bool {
        self.knows_clear && !self.walls.iter().any(|&wall| area.contains(wall))
    }
}

#[test]
fn skipping_clear_space_saves_steps_and_changes_no_hit() {
    let (mut dice, mut asked) = (Dice::new(13), [[0; 2]; 2]);
    for _ in 0..3000 {
        let place = dice.below(2) as usize;
        let origin = [Hex::new(300, -40), Hex::new(Hex::LIMIT - 150, 0)][place];
        let layout = dice.layout(1.0).with_origin_cell(origin);
        let (from, mut delta) = (dice.point(200.0), dice.point(600.0));
        if dice.below(2) == 0 {
            // Along a line of cells the area that is asked about is thinnest.
            delta = layout.direction_vector(Direction::ALL[dice.below(6) as usize]) * 500.0;
        }
        let mut near_the_line = || {
            layout.world_to_hex(from + delta * (dice.within(0.55) + 0.5) + dice.point(1.5)).unwrap()
        };
        let walls = vec![near_the_line(), near_the_line()];
        let [plain, skipping] = [false, true].map(|knows_clear| {
            let map = Collider::new(
                layout,
                Void { walls: walls.clone(), knows_clear, asked: Cell::new(0) },
            );
            let hit = map.line_test_hit(from, from + delta);
            asked[place][usize::from(knows_clear)] += map.walls().asked.get();
            hit
        });
        assert_eq!(plain, skipping);
    }
    let [inside, at_the_limit] = asked;
    assert!(inside[1] * 3 < inside[0], "{inside:?}");
    assert!((inside[1] + at_the_limit[1]) * 2 < inside[0] + at_the_limit[0], "{asked:?}");
}
