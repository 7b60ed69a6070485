//! Integer geometry, against brute force in rationals and against the float kernels.

use std::collections::BTreeSet;

use hexcore::integer::{
    Fraction, IntAabb, IntCircle, IntCollider, IntLayout, IntPoint, IntSlideOptions,
};
use hexcore::strategy::{self, int_aabb, int_point};
use hexcore::{
    Aabb, Bounds, Collide, Collider, Direction, Hex, Layout, Orientation, Point, Region, Walls,
    YAxis,
};
use proptest::prelude::*;

use crate::rationals::{Ratio, Solids, disc_meets, dot, hexagon, holds, sixths};
use crate::seeded::{Dice, Plane, any_int_layout, cave, cells, check, plane, with_int_side};

type Map = IntCollider<Plane>;

/// A map, and a box on it with a place to move its corner to.
fn scenes() -> impl Strategy<Value = (Map, IntAabb, IntPoint)> {
    (any_int_layout(), strategy::walls(2)).prop_flat_map(|(layout, walls)| {
        (Just(IntCollider::new(layout, walls)), int_aabb(layout, 2), int_point(layout, 2))
    })
}

/// What is solid in and around an area. Outside the plane that is all or nothing.
fn solids(map: &Map, area: IntAabb) -> Solids {
    let is_near = |&hex: &Hex| {
        (0..2).all(|axis| {
            let corners = hexagon(map.layout(), hex);
            corners.iter().any(|corner| corner[axis] >= sixths(area.min)[axis])
                && corners.iter().any(|corner| corner[axis] <= sixths(area.max)[axis])
        })
    };
    Solids::new(map.layout(), map.walls(), Hex::ZERO.range(12).filter(is_near))
}

#[test]
fn a_point_gets_the_greatest_cell_that_holds_it() {
    check(
        4000,
        any_int_layout().prop_flat_map(|layout| (Just(layout), int_point(layout, 40))),
        |(layout, point)| {
            let hex = layout.world_to_hex(point).unwrap();
            assert_eq!(
                hex.range(2).filter(|&cell| holds(hexagon(&layout, cell), sixths(point))).max(),
                Some(hex)
            );
            let floor =
                |exact: [i128; 2]| IntPoint::from(exact.map(|part| part.div_euclid(6) as i32));
            let corners = hexagon(&layout, hex);
            assert_eq!(layout.corners(hex), corners.map(floor));
            assert_eq!(
                layout.hex_to_world(hex),
                floor([0, 1].map(|axis| (corners[0][axis] + corners[3][axis]) / 2))
            );
            for edge in Direction::ALL {
                let ([start, end], normal) = (
                    edge.corners().map(|corner| {
                        dot(corners[corner.index()], sixths(layout.edge_normal(edge)))
                    }),
                    sixths(layout.edge_normal(edge)),
                );
                assert!(
                    start == end
                        && corners.iter().all(|&corner| dot(corner, normal) <= start)
                        && normal != [0, 0]
                );
            }
        },
    );
}

#[test]
fn boxes_and_circles_overlap_what_brute_force_says() {
    check(5000, scenes(), |(map, aabb, other)| {
        let (solids, point) =
            (solids(&map, aabb.union(IntAabb::new(other, other))), IntAabb::new(other, other));
        assert_eq!(
            [map.collide(aabb), map.collide(point)],
            [solids.overlap(aabb), solids.overlap(point)]
        );
        let radius = aabb.size().x.min(map.layout().spacing().y);
        let mut walls = Hex::ZERO.range(12).filter(|&hex| map.walls().is_solid(hex));
        let expected = if radius == 0 {
            solids.overlap(point)
        } else {
            walls.any(|hex| {
                disc_meets(hexagon(map.layout(), hex), sixths(other), 6 * i128::from(radius))
            })
        };
        assert_eq!(map.collide(IntCircle::new(other, radius)), expected);
    });
}

/// Whether at `t` the box runs into the line that bounds `cell` on the side of `normal`.
fn rests_on(
    layout: &IntLayout,
    aabb: IntAabb,
    delta: IntPoint,
    t: Fraction,
    cell: Hex,
    normal: IntPoint,
) -> bool {
    let (normal, (min, max)) =
        (normal.to_array().map(i128::from), (sixths(aabb.min), sixths(aabb.max)));
    let top = hexagon(layout, cell).map(|corner| dot(corner, normal)).into_iter().max().unwrap();
    let bottom = [min, max, [min[0], max[1]], [max[0], min[1]]]
        .map(|corner| dot(corner, normal))
        .into_iter()
        .min()
        .unwrap();
    let closing = -dot(sixths(delta), normal);
    closing > 0 && Ratio(bottom - top, closing).is(t)
}

#[track_caller]
fn assert_exact(map: &Map, aabb: IntAabb, delta: IntPoint) {
    let solids = solids(map, aabb.union(aabb.translated(delta)));
    let hit = if aabb.min == aabb.max {
        map.line_test_hit(aabb.min, aabb.min + delta)
    } else {
        map.sweep(aabb, delta)
    };
    assert_eq!(hit.is_some_and(|hit| hit.started_inside), solids.overlap(aabb));
    if solids.overlap(aabb) {
        return assert_eq!(
            hit.map(|hit| (hit.t, hit.normal, map.walls().is_solid(hit.cell))),
            Some((Fraction::ZERO, IntPoint::ZERO, true))
        );
    }
    let expected = solids.first_contact(aabb, delta);
    assert_eq!(hit.is_some(), expected.is_some(), "{hit:?} {expected:?}");
    let Some((hit, (t, cells))) = hit.zip(expected) else { return };
    assert!(t.is(hit.t) && cells.contains(&hit.cell), "{hit:?} {t:?} {cells:?}");
    assert!(
        !solids.overlap(aabb.translated(hit.offset)) && hit.point == aabb.center() + hit.offset,
        "{hit:?}"
    );

    assert!(rests_on(map.layout(), aabb, delta, hit.t, hit.cell, hit.normal), "{hit:?}");

    // The offset is beside the exact place if any whole place there is free.
    let beside =
        |whole: i32| [0, t.1 - 1].map(|up| (i128::from(whole) * t.0 + up).div_euclid(t.1) as i32);
    let places =
        beside(delta.x).into_iter().flat_map(|x| beside(delta.y).map(|y| IntPoint::new(x, y)));
    let free: Vec<_> = places.filter(|&place| !map.collide(aabb.translated(place))).collect();
    assert!(free.is_empty() || free.contains(&hit.offset), "{hit:?}");
}

#[test]
fn lines_and_sweeps_hit_when_brute_force_says() {
    check(10_000, (scenes(), 0..6usize, -3..=3), |((map, aabb, to), edge, edges)| {
        let corners = map.layout().corners(Hex::ZERO);
        let along_edge = (corners[edge] - corners[(edge + 1) % 6]) * edges;
        for delta in [to - aabb.min, along_edge] {
            assert_exact(&map, aabb, delta);
            assert_exact(&map, IntAabb::new(aabb.min, aabb.min), delta);
        }
    });
}

#[test]
fn queries_from_the_ends_of_the_range_are_exact_and_read_few_cells() {
    let mut dice = Dice::new(41);
    for _ in 0..1500 {
        let spacing = IntPoint::from(
            [(); 2].map(|()| [1, 2, 7, 3000][dice.below(4) as usize] + dice.below(3) as i32),
        );
        let layout = IntLayout::from_spacing(
            [Orientation::Flat, Orientation::Pointy][dice.below(2) as usize],
            spacing,
        )
        .unwrap();
        let map = IntCollider::new(layout, plane(2, |_| dice.below(3) == 0));
        let mut point = |reach: IntPoint| {
            IntPoint::from(reach.to_array().map(|part| dice.within(part.into()) as i32))
        };
        let (far, near, size) =
            (point([IntPoint::LIMIT - 40_000; 2].into()), point(spacing * 3), point(spacing));
        let (from, asked) = (near + far, std::cell::Cell::new(0));
        let counting = IntCollider::new(layout, Counting(map.walls(), &asked));
        for aabb in [IntAabb::new(from, from), IntAabb::from_corners(from, from + size)] {
            assert_exact(&map, aabb, far * -2);
            _ = counting.sweep(aabb, far * -2);
        }
        assert!(
            !counting.collide(IntAabb::new([100_000; 2], [IntPoint::LIMIT; 2]))
                && asked.get() < 2000,
            "{asked:?}"
        );
        assert_eq!(
            map.collide(IntAabb::new([-IntPoint::LIMIT; 2], [IntPoint::LIMIT; 2])),
            map.walls().count() > 0
        );
    }
}

struct Counting<'a, W>(W, &'a std::cell::Cell<u32>);

impl<W: Walls> Walls for Counting<'_, W> {
    fn is_solid(&self, hex: Hex) -> bool {
        self.1.set(self.1.get() + 1);
        self.0.is_solid(hex)
    }

    fn bounds(&self) -> Bounds {
        self.0.bounds()
    }
}

#[test]
fn no_number_overflows_and_what_is_out_of_range_meets_nothing() {
    let (mut dice, limit) = (Dice::new(42), IntPoint::LIMIT);
    let parts = [
        i32::MIN,
        -limit - 1,
        -limit,
        1 - limit,
        -5,
        0,
        1,
        1 << 24,
        limit - 1,
        limit,
        limit + 1,
        i32::MAX,
    ];
    for _ in 0..60_000 {
        let spacing = IntPoint::from(
            [(); 2].map(|()| [1, 5, (1 << 24) - 1, 1 << 24][dice.below(4) as usize]),
        );
        let layout = IntLayout::from_spacing(
            [Orientation::Flat, Orientation::Pointy][dice.below(2) as usize],
            spacing,
        )
        .unwrap();
        let layout = if dice.below(2) == 0 { layout } else { with_int_side(layout, dice.side()) };
        let walls = plane(1, |_| dice.below(2) == 0).with_outside(dice.below(2) == 0);
        let [origin, cell, a, b, c] =
            [(); 5].map(|()| IntPoint::from([(); 2].map(|()| parts[dice.below(12) as usize])));
        let layout = layout
            .with_origin(origin)
            .unwrap_or(layout)
            .with_origin_cell(if dice.below(2) == 0 { cell.to_array().into() } else { Hex::ZERO });
        let (map, aabb) = (IntCollider::new(layout, &walls), IntAabb::from_corners(a, b));
        let (slide, hit) = (map.move_and_slide(aabb, c), map.line_test_hit(a, b));
        _ = (
            layout.corners(c.to_array().into()),
            slide.clip_velocity(c),
            map.collide(IntCircle::new(a, b.x)),
        );
        assert_eq!(layout.world_to_hex(a).is_some(), a.is_valid());
        assert!(layout.visible_cells(cells(walls.bounds()), aabb).count() <= 9);
        if aabb.is_valid() && aabb.translated(c).is_valid() {
            assert!(slide.trapped || !map.collide(aabb.translated(slide.offset)));
            assert!(
                map.sweep(aabb, c).is_none_or(
                    |hit| hit.started_inside || !map.collide(aabb.translated(hit.offset))
                )
            );
        } else {
            assert!(slide.offset == IntPoint::ZERO && map.sweep(aabb, c).is_none());
        }
        assert!(aabb.is_valid() || hit.is_none() && !map.collide(aabb));
    }
}

#[test]
fn a_push_is_within_a_diagonal_step_of_the_shortest() {
    let (mut dice, mut freed, mut trapped) = (Dice::new(43), 0, 0);
    for round in 0..4000 {
        let spacing = IntPoint::from([(); 2].map(|()| 8 + dice.below(14) as i32));
        let layout =
            IntLayout::from_spacing([Orientation::Flat, Orientation::Pointy][round % 2], spacing)
                .unwrap();
        let layout = if round % 4 < 2 { layout } else { with_int_side(layout, dice.side()) };
        let share = 30 + dice.below(50);
        let map =
            IntCollider::new(layout, plane(4, |_| dice.below(100) < share).with_outside(true));
        let aabb = IntAabb::from_center(
            [(); 2].map(|()| dice.within(20.0) as i32),
            [(); 2].map(|()| (dice.below(26) as i32 - 3).max(0)),
        );
        let pushes = (-28..=28).flat_map(|x| (-28..=28).map(move |y| IntPoint::new(x, y)));
        let length = |push: IntPoint| (push.dot(push) as f64).sqrt();
        let middle = aabb.center();
        let is_in_reach =
            |push| map.line_test_hit(middle, middle + push).is_none_or(|hit| hit.started_inside);
        let best = pushes
            .filter(|&push| !map.collide(aabb.translated(push)))
            // At the edge of a wall's shadow, the nearest place that is in reach may be on no rim.
            .filter(|&push| {
                [[0, 0], [1, 0], [0, 1], [-1, 0], [0, -1]]
                    .iter()
                    .all(|&by| is_in_reach(push + by.into()))
                    || push == IntPoint::ZERO
            })
            .map(length)
            .fold(99.0, f64::min);
        let slide = map.move_and_slide_with(aabb, [0, 0], IntSlideOptions::new().with_max_push(28));
        if slide.trapped {
            assert!(best > 28.0 - 2f64.sqrt(), "round {round}: {best}");
            trapped += 1;
        } else {
            assert!(
                !map.collide(aabb.translated(slide.push))
                    && is_in_reach(slide.push)
                    && length(slide.push) <= best.min(28.0) + 2f64.sqrt(),
                "round {round}: {slide:?} {best}"
            );
            assert_eq!(map.push_out(aabb).map(length), Some(length(slide.push)));
            freed += u32::from(best > 0.0);
        }
    }
    assert!(freed > 2000 && trapped > 50, "{freed} {trapped}");
}

#[test]
fn a_million_slides_never_end_in_a_wall_stick_or_tremble() {
    let (mut stood, mut slid) = (0, 0);
    for seed in 0..500 {
        let mut dice = Dice::new(seed);
        let unit = [256, 256, 37, 8, 1][dice.below(5) as usize];
        let spacing = IntPoint::from(
            [(); 2].map(|()| (10 + dice.below(8) as i32) * unit + dice.below(2) as i32),
        );
        let layout = IntLayout::from_spacing(
            [Orientation::Flat, Orientation::Pointy][seed as usize % 2],
            spacing,
        )
        .unwrap();
        let layout = if seed % 4 < 2 { layout } else { with_int_side(layout, dice.side()) };
        let (map, size) = (
            IntCollider::new(layout, cave(10, &mut dice)),
            [(); 2].map(|()| dice.below(9 * unit as u32) as i32),
        );
        let mut aabb = IntAabb::from_center([0, 0], size);
        aabb = aabb.translated(map.push_out(aabb).unwrap());
        let mut heading = Point::ZERO;
        for turn in 0..50 {
            // A fast run into a wall is followed by a slow one in about the same direction.
            heading = if turn % 2 == 0 { dice.point(1.0) } else { heading + dice.point(0.3) };
            let speed = if turn % 2 == 0 {
                f64::from(unit) * [2.0, 30.0][dice.below(2) as usize]
            } else {
                [2.0, 5.0, 40.0][dice.below(3) as usize]
            };
            let mut wish =
                IntPoint::from((heading * speed).to_array().map(|part| part.round() as i32));
            match dice.below(6) {
                0 => wish.x = 0,
                1 => wish.y = 0,
                _ => {}
            }
            let (length, mut visited) =
                (|way: IntPoint| (way.dot(way) as f64).sqrt(), BTreeSet::new());
            for _ in 0..40 {
                let slide = map.move_and_slide(aabb, wish);
                let is_new = visited.insert(aabb.min.to_array());
                aabb = aabb.translated(slide.offset);
                let case = || {
                    format!(
                        "seed {seed}, turn {turn}: {aabb:?} wishing {wish}: {slide:?} in {layout:?}"
                    )
                };
                assert!(
                    !slide.trapped && slide.push == IntPoint::ZERO && !map.collide(aabb),
                    "{}",
                    case()
                );
                assert!(slide.offset.dot(slide.offset) <= wish.dot(wish), "too fast in {}", case());
                assert!(
                    slide.offset.dot(wish) > 0 || slide.offset == IntPoint::ZERO,
                    "backward in {}",
                    case()
                );
                assert!(is_new || slide.offset == IntPoint::ZERO, "trembling in {}", case());
                slid += u32::from(slide.normal.is_some() && slide.offset != IntPoint::ZERO);
                // A whole step along a slant may lose a unit to rounding, and has to gain that back within the wish's length.
                let is_head_on = slide.normal.is_none_or(|normal| {
                    let along = wish.dot(IntPoint::new(normal.y, -normal.x)).abs() as f64;
                    length(wish) < 4.0
                        || along * length(wish).min(10.0) <= 1.5 * wish.dot(normal).abs() as f64
                });
                // Among cells of a few units, a gap may have no whole place in it.
                if slide.offset == IntPoint::ZERO && !is_head_on && is_new && unit > 1 {
                    // It stands still, so no way that clearly gains on the wish may be open.
                    stood += 1;
                    for angle in [-70.0_f64, -45.0, -20.0, 0.0, 20.0, 45.0, 70.0] {
                        let ((sin, cos), [x, y]) =
                            (angle.to_radians().sin_cos(), wish.to_array().map(f64::from));
                        let probe = [x * cos - y * sin, x * sin + y * cos]
                            .map(|part| (part * 40.0 / length(wish)).round() as i32);
                        assert!(
                            map.sweep(
                                aabb.inflated(i32::from(!map.collide(aabb.inflated(1)))),
                                probe
                            )
                            .is_some(),
                            "stuck in {}",
                            case()
                        );
                    }
                }
            }
        }
    }
    assert!(stood > 5000 && slid > 50_000, "{stood} {slid}");
}

#[test]
fn on_whole_pixels_integers_and_floats_agree_but_for_rare_ties() {
    let (mut dice, mut hits, mut other_choices) = (Dice::new(44), 0, 0);
    for round in 0..1200 {
        let spacing = [(); 2].map(|()| f64::from(4 + dice.below(12)));
        let layout =
            Layout::from_spacing([Orientation::Flat, Orientation::Pointy][round % 2], spacing)
                .unwrap()
                .with_origin([7.5, 6.0])
                .unwrap();
        let layout = if round % 4 < 2 {
            layout
        } else {
            layout.with_side_length(dice.below(5).into()).unwrap()
        };
        let floats = Collider::new(layout, plane(4, |_| dice.below(4) == 0).with_outside(true));
        let map = IntCollider::from_map(&floats, 256).unwrap();
        for _ in 0..200 {
            let [from, size, delta] = [20.0, 6.0, 30.0]
                .map(|reach| IntPoint::from([(); 2].map(|()| dice.within(reach) as i32)));
            let (aabb, float) = (IntAabb::from_corners(from, from + size), |point: IntPoint| {
                Point::from(point.to_array().map(f64::from))
            });
            let (wide, fine) = (
                Aabb::new(float(aabb.min), float(aabb.max)),
                IntAabb::new(aabb.min * 256, aabb.max * 256),
            );
            // Floats keep a needle's end off the point between two diamonds, where integers let it rest.
            if layout.side_length() == Some(0.0) && size.x * size.y == 0 && size != IntPoint::ZERO {
                continue;
            }
            assert_eq!(map.collide(fine), floats.collide(wide));
            let holds_start = |hex: Hex| holds(hexagon(map.layout(), hex), sixths(from * 256));
            assert!(holds_start(layout.world_to_hex(float(from)).unwrap()));
            let rays = (
                map.line_test_hit(from * 256, (from + delta) * 256),
                floats.line_test_hit(float(from), float(from + delta)),
            );
            for (is_ray, (exact, rough)) in [
                (true, rays),
                (false, (map.sweep(fine, delta * 256), floats.sweep(wide, float(delta)))),
            ] {
                assert_eq!(
                    exact.map(|hit| hit.started_inside),
                    rough.map(|hit| hit.started_inside)
                );
                let Some((exact, rough)) = exact.zip(rough) else { continue };
                assert!((exact.t.to_f64() - rough.t).abs() < 1e-9);
                hits += u32::from(layout.side_length().is_none());
                let is_same = |normal: IntPoint| {
                    float(normal).normalized().unwrap_or_default().distance(rough.normal) < 1e-9
                };
                if !is_same(exact.normal) || is_ray && exact.cell != rough.cell {
                    // On a corner two answers are right, and the rounding of thirds may tip floats to the other one.
                    other_choices += u32::from(layout.side_length().is_none());
                    let mut normals = Direction::ALL
                        .map(|edge| map.layout().edge_normal(edge))
                        .into_iter()
                        .chain([[1, 0], [0, 1], [-1, 0], [0, -1]].map(IntPoint::from));
                    let mover = if is_ray { IntAabb::new(from * 256, from * 256) } else { fine };
                    let is_right = |normal| {
                        rests_on(map.layout(), mover, delta * 256, exact.t, rough.cell, normal)
                    };
                    assert!(
                        normals
                            .find(|&normal| is_same(normal))
                            .map_or(holds_start(rough.cell), is_right),
                        "{exact:?} {rough:?}"
                    );
                }
            }
        }
    }
    assert!(hits > 100_000 && other_choices * 1000 < hits, "{other_choices} of {hits}");
}

#[test]
fn the_visible_cells_are_those_whose_boxes_overlap_the_view_from_the_top() {
    let regions = prop::sample::select(vec![
        Region::hexagon(Hex::new(1, 0), 3),
        Region::parallelogram(Hex::new(-2, -3), 4, 7),
        Region::triangle(Hex::ZERO, 0),
    ]);
    let views = any_int_layout()
        .prop_flat_map(|layout| (Just(layout), int_point(layout, 5), int_point(layout, 5)));
    check(3000, (views, regions), |((layout, a, b), region)| {
        let view = IntAabb::from_corners(a, b);
        let overlaps = |&hex: &Hex| {
            (0..2).all(|axis| {
                let (corners, low, high) =
                    (hexagon(&layout, hex), sixths(view.min)[axis], sixths(view.max)[axis]);
                low < high
                    && corners.iter().any(|corner| corner[axis] > low)
                    && corners.iter().any(|corner| corner[axis] < high)
            })
        };
        let on_screen = |hex: Hex| {
            let IntPoint { x, y } = layout.hex_to_world(hex);
            (
                hex,
                IntPoint::new(
                    x - view.min.x,
                    if layout.y_axis() == YAxis::Up { view.max.y - y } else { y - view.min.y },
                ),
            )
        };
        let mut listed: Vec<_> = layout.visible_cells(region, view).collect();
        assert!(listed.is_sorted_by_key(|(_, center)| center.y));
        let mut cells = layout.visible_cells(region, view);
        let mut folded = Vec::from_iter(cells.next());
        cells.for_each(|cell| folded.push(cell));
        assert_eq!(folded, listed);
        listed.sort_by_key(|&(hex, _)| hex);
        assert_eq!(listed, region.iter().filter(overlaps).map(on_screen).collect::<Vec<_>>());
    });
}

#[test]
fn fractions_scale_and_compare_exactly() {
    let fraction = || {
        (1..=i64::MAX as u64, 0..63u32).prop_flat_map(|(most, shift)| {
            (0..=(most >> shift).max(1), Just((most >> shift).max(1)))
        })
    };
    check(5000, (fraction(), fraction(), any::<i32>()), |((a, b), (c, d), whole)| {
        let (first, second) = (Fraction::new(a, b).unwrap(), Fraction::new(c, d).unwrap());
        assert_eq!(i128::from(first.of(whole)), i128::from(whole) * i128::from(a) / i128::from(b));
        assert_eq!(first.cmp(&second), Ratio(a.into(), b.into()).cmp(Ratio(c.into(), d.into())));
    });
    assert_eq!([Fraction::new(2, 1), Fraction::new(0, 0), Fraction::new(1, 1 << 63)], [None; 3]);
    assert_eq!(Fraction::ONE.of(i32::MIN), i32::MIN);
}

#[test]
fn a_mover_in_a_corner_between_whole_places_is_cornered_within_a_few_contacts() {
    let layout = IntLayout::flat(12 * 256, 14 * 256);
    let map =
        IntCollider::new(layout, hexcore::WallFn::new(Region::hexagon(Hex::ZERO, 0), |_| false));
    for (side, y) in (1530..1540).flat_map(|side| (-3..=3).map(move |y| (side, y))) {
        let mut aabb = IntAabb::from_center([0, y], [side; 2]);
        for _ in 0..9 {
            aabb = aabb.translated(map.move_and_slide(aabb, [-320, 0]).offset);
        }
        let options = IntSlideOptions::new().with_max_contacts(6);
        assert!(map.move_and_slide_with(aabb, [-320, 0], options).cornered, "{side} {y}");
    }
}
