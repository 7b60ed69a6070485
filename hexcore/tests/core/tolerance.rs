//! The contact tolerance is the one that `Scalar` states.

use hexcore::{
    Aabb, Circle, Collide, Collider, GridCell, Hex, Layout, Orientation, Point, Region,
    SquareCollider, SquareLayout, WallFn,
};

use crate::seeded::{Real, plane};

for_both_floats!(an_overlap_counts_once_it_is_deeper, a_sweep_stops_short_by_less);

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
