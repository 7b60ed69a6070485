//! The contact tolerance is the one that `Scalar` states.

use hexcore::{
    Aabb, Circle, Collide, Collider, GridCell, Hex, Layout, Orientation, Point, Region,
    SquareCollider, SquareLayout, WallFn,
};

use crate::seeded::{Dice, Real, cave, plane};

for_both_floats!(
    an_overlap_counts_once_it_is_deeper,
    a_sweep_stops_short_by_less,
    a_box_collides_just_when_it_has_colliding_cells
);

/// In inner radii, `cells` from the origin.
fn stated<T: Real>(cells: i32) -> f64 {
    let cells = f64::from(cells);
    if size_of::<T>() == 8 { 4e-12 + 6e-15 * cells } else { (6e-5 + 3e-6 * cells).min(1.0 / 64.0) }
}

/// The inner radius of the cells here.
const INNER: f64 = 8.0;

fn layout<T: Real>() -> Layout<T> {
    Layout::from_spacing(Orientation::Flat, [12.0, 2.0 * INNER].map(T::narrow)).unwrap()
}

fn an_overlap_counts_once_it_is_deeper<T: Real>() {
    for cells in [0, 500, 10_000] {
        let (far, x) = (Hex::new(cells, -cells / 2), 12.0 * f64::from(cells));
        let moved = layout().with_origin([x, 0.0].map(T::narrow)).unwrap();
        for (layout, wall) in [(layout::<T>(), far), (moved, Hex::ZERO)] {
            let walls = WallFn::new(Region::hexagon(wall, 3), |hex| hex == wall);
            let map = Collider::new(layout, walls);
            for (share, counts) in [(0.7, false), (1.3, true)] {
                let y = INNER * (1.0 - stated::<T>(cells) * share);
                let at = |right: f64, up: f64| [x + right, y + up].map(T::narrow);
                let (aabb, circle) =
                    (Aabb::new(at(-1.0, 0.0), at(1.0, 1.0)), Circle::new(at(0.0, 1.0), T::ONE));
                let answers = [
                    map.collide(aabb),
                    map.colliding_cells(aabb).count() > 0,
                    map.collide(circle),
                    map.line_test_hit(at(-1.0, 0.0), at(1.0, 0.0)).is_some(),
                    layout.cell_overlaps(wall, aabb),
                    map.push_out(aabb) != Some(Point::ZERO),
                ];
                assert_eq!(answers, [counts; 6], "{cells} cells out");
            }
        }
    }
}

fn a_sweep_stops_short_by_less<T: Real>() {
    let walls = plane(3, |hex| hex == Hex::ZERO);
    let map = Collider::new(layout::<T>(), &walls);
    let squares = SquareCollider::new(SquareLayout::new(T::narrow(INNER)).unwrap(), &walls);
    for speed in [6.0, 30.0] {
        let (from, down) =
            (Point::new(T::ONE, T::narrow(INNER + 4.0)), [0.0, -speed].map(T::narrow));
        let sized =
            |width: f64, height: f64| Aabb::from_center(from, [width, height].map(T::narrow));
        let rests = [
            map.sweep(sized(2.0, 2.0), down).map(|hit| hit.point.y.into() - 1.0),
            map.sweep(sized(0.0, 2.0), down).map(|hit| hit.point.y.into() - 1.0),
            map.sweep(sized(0.0, 0.0), down).map(|hit| hit.point.y.into()),
            map.sweep(Circle::new(from, T::ONE), down).map(|hit| hit.point.y.into() - 1.0),
            squares
                .sweep(sized(2.0, 2.0), down)
                .filter(|hit| hit.cell == GridCell::new(0, 0))
                .map(|hit| hit.point.y.into() - 1.0),
        ];
        let shares = rests.map(|rest| (rest.unwrap() / INNER - 1.0) / stated::<T>(0));
        assert!(shares.iter().all(|share| (0.25..0.75).contains(share)), "{shares:?}");
    }
}

/// `collide` has a shortcut that ignores the tolerance, so the boxes lie on the lattice of corners, or a little off it.
fn a_box_collides_just_when_it_has_colliding_cells<T: Real>() {
    let mut dice = Dice::new(8);
    for (orientation, spacing, unit) in [
        (Orientation::Flat, [12.0, 16.0], [4.0, 8.0]),
        (Orientation::Pointy, [16.0, 12.0], [8.0, 4.0]),
    ] {
        let layout = Layout::from_spacing(orientation, spacing.map(T::narrow)).unwrap();
        let (map, mut hits) = (Collider::new(layout, cave(12, &mut dice)), 0);
        for _ in 0..40_000 {
            let mut near = |quarters: i32| {
                let blur = 0.1_f64.powi(dice.below(8) as i32);
                f64::from(quarters) / 4.0 + dice.within(blur)
            };
            let mut quarters = Dice::new(near(0).to_bits().into());
            let [x, y] = unit.map(|unit| {
                let (low, size) = (quarters.below(160) as i32 - 80, 1 + quarters.below(12) as i32);
                [near(low), near(low + size)].map(|end| T::narrow(end * unit))
            });
            let aabb = Aabb::new([x[0], y[0]], [x[1], y[1]]);
            assert_eq!(map.collide(aabb), map.colliding_cells(aabb).next().is_some(), "{aabb:?}");
            hits += usize::from(map.collide(aabb));
        }
        assert!((4000..36_000).contains(&hits), "{hits}");
    }
}
