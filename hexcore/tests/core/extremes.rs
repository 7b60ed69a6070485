//! Huge, far-off and non-finite queries return promptly, and rightly where they can.

use hexcore::{
    Aabb, Bounds, Circle, Collide, Collider, Hex, Layout, Point, SlideOptions, SquareCollider,
    SquareLayout,
};

use crate::seeded::{Dice, Real, cave, plane};

for_both_floats!(
    no_number_panics_or_hangs,
    a_huge_motion_meets_the_same_wall,
    far_cells_work_from_a_near_origin_cell
);

fn no_number_panics_or_hangs<T: Real>() {
    let plain = [
        0.0,
        -0.0,
        1e-300,
        1e-40,
        30.0,
        -77.0,
        3e5,
        -1e9,
        1e19,
        -1e30,
        f64::NAN,
        f64::INFINITY,
        f64::NEG_INFINITY,
    ];
    let numbers: Vec<T> = plain.map(T::narrow).into_iter().chain([T::HUGE, -T::HUGE]).collect();
    let mut dice = Dice::new(1);
    for outside in [true, false] {
        let walls = cave(5, &mut dice).with_outside(outside);
        let (map, squares) = (
            Collider::new(Layout::<T>::default(), &walls),
            SquareCollider::new(SquareLayout::default(), &walls),
        );
        for round in 0..20_000 {
            let [a, b, c] =
                [(); 3].map(|()| Point::from([(); 2].map(|()| numbers[dice.below(15) as usize])));
            let (aabb, circle) = (Aabb::new(a, b), Circle::new(a, b.x));
            let hits = [map.line_test_hit(a, c), map.sweep(aabb, c), map.sweep(circle, c)];
            let square_hits = [squares.line_test_hit(a, c), squares.sweep(aabb, c)]
                .map(|hit| hit.map(|hit| hit.map_cell(Hex::from)));
            for hit in hits.into_iter().chain(square_hits).flatten() {
                assert!(a.is_finite() && c.is_finite());
                assert!(
                    (0.0..=1.0).contains(&hit.t.into()) && hit.normal.is_finite(),
                    "{a:?} {b:?} {c:?}: {hit:?}"
                );
            }
            let answers = [
                map.point_is_solid(a),
                map.collide(aabb),
                map.collide(circle),
                squares.point_is_solid(a),
                squares.collide(aabb),
            ];
            assert!(a.is_finite() || answers == [false; 5]);
            assert!(
                map.layout().cells_in_box(aabb, Bounds::new(Hex::ZERO, Hex::new(4, 4))).count()
                    <= 25
            );
            assert!(map.layout().crossed_cells(a, c).take(3).count() == 0 || a.is_finite());
            if round % 40 == 0 {
                let options = SlideOptions::new().with_skin(b.y);
                let slides = [
                    map.move_and_slide(aabb, c),
                    map.move_and_slide_with(circle, c, options),
                    squares.move_and_slide_with(aabb, c, options),
                ];
                assert!(
                    slides.iter().all(|slide| slide.offset.is_finite()),
                    "{a:?} {b:?} {c:?}: {slides:?}"
                );
            }
        }
    }
}

fn a_huge_motion_meets_the_same_wall<T: Real>() {
    let wall = Hex::new(2, -1);
    let map = Collider::new(Layout::<T>::default(), plane(4, |hex| hex == wall));
    let at = |x: T| Point::new(x, T::narrow(10.0));
    for far in [T::narrow(1e6), T::narrow(1e20), T::HUGE] {
        for from in [T::ZERO, -far] {
            let hit = map.line_test_hit(at(from), at(far)).unwrap();
            assert!(hit.cell == wall && (hit.point.x.into() - 125.7735).abs() < 1e-2, "{hit:?}");
            assert_eq!(map.line_test_hit(hit.point, at(-far)), None);
        }
        let hit = map
            .sweep(Aabb::new(at(-T::ONE), at(T::ONE)).inflated(T::narrow(20.0)), [far, T::ZERO])
            .unwrap();
        assert!(hit.cell == wall && (hit.point.x.into() - 99.0).abs() < 0.05, "{hit:?}");
        assert!(
            map.collide(Aabb::new([-far, -far], [far, far]))
                && map.collide(Circle::new([T::ZERO; 2], far))
        );
        assert!(!map.collide(Aabb::new([T::narrow(240.5), -far], [far, far])));
        assert!(!map.point_is_solid(at(far)));

        let walled = Collider::new(Layout::<T>::default(), plane(4, |_| false).with_outside(true));
        assert_eq!(walled.line_test_hit(at(T::ZERO), at(far)).unwrap().cell, Hex::new(5, -2));
        assert!(walled.line_test_hit(at(far), at(T::ZERO)).unwrap().started_inside);
        assert!(walled.point_is_solid(at(far)) && walled.collide(Aabb::new(at(far), at(far))));
    }
}

fn far_cells_work_from_a_near_origin_cell<T: Real>() {
    let home = Hex::new(Hex::LIMIT - 5, 5 - Hex::LIMIT);
    let walls =
        hexcore::WallFn::new(hexcore::Region::hexagon(home, 4), |hex| hex == home + Hex::new(1, 0));
    let map = Collider::new(Layout::<T>::default().with_origin_cell(home), walls);
    let hit = map.line_test_hit([45.0, 0.0].map(T::narrow), [45.0, 104.0].map(T::narrow)).unwrap();
    assert!(hit.cell == home + Hex::new(1, 0) && (hit.point.y.into() - 25.981).abs() < 1e-3);
    assert!(
        map.collide(Circle::new([60.0, 20.0].map(T::narrow), T::ONE))
            && !map.collide(Circle::new([T::ZERO; 2], T::ONE))
    );
}
