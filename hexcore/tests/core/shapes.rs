use std::collections::BTreeSet;

use hexcore::{FractionalHex, Hex, Layout, Region, strategy};

use crate::polygons::distance_to_polygon;
use crate::seeded::check;

/// Steps and folds an iterator from every point on, and checks that both agree with its length.
#[track_caller]
fn listed<I: Iterator<Item = Hex> + Clone>(mut cells: I, len: impl Fn(&I) -> u64) -> Vec<Hex> {
    let all: Vec<Hex> = std::iter::from_fn({
        let mut cells = cells.clone();
        move || cells.next()
    })
    .collect();
    for taken in 0..=all.len() {
        let left = all.len() - taken;
        assert_eq!((len(&cells), cells.size_hint()), (left as u64, (left, Some(left))));
        let mut folded = Vec::new();
        cells.clone().for_each(|hex| folded.push(hex));
        assert_eq!(folded, all[taken..]);
        cells.next();
    }
    assert_eq!(cells.next(), None);
    all
}

fn around(center: Hex, keep: impl Fn(Hex) -> bool) -> Vec<Hex> {
    (-12..=12)
        .flat_map(|q| (-12..=12).map(move |r| center + Hex::new(q, r)))
        .filter(|&hex| keep(hex))
        .collect()
}

fn sorted(mut cells: Vec<Hex>) -> Vec<Hex> {
    cells.sort();
    cells
}

#[test]
fn rings_spirals_and_ranges_hold_the_cells_at_their_distances() {
    check(100, (strategy::hex(), 0..6u32), |(center, radius)| {
        let ring = listed(center.ring(radius), |ring| ring.len());
        assert!(ring.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
        assert_eq!(sorted(ring), around(center, |hex| hex.distance(center) == u64::from(radius)));
        let within = around(center, |hex| hex.distance(center) <= radius.into());
        assert_eq!(listed(center.range(radius), |range| range.len()), within);
        let spiral = listed(center.spiral(radius), |spiral| spiral.len());
        assert!(spiral.is_sorted_by_key(|hex| hex.distance(center)));
        assert_eq!(sorted(spiral), within);
    });
}

#[test]
fn the_overlap_of_ranges_is_their_intersection() {
    check(
        500,
        (strategy::hex(), strategy::hex_within(7), 0..6u32, 0..6u32),
        |(a, step, first, second)| {
            let both =
                listed(a.range(first).overlap(&(a + step).range(second)), |range| range.len());
            assert_eq!(
                both,
                around(a, |hex| hex.distance(a) <= first.into()
                    && hex.distance(a + step) <= second.into())
            );
        },
    );
}

#[test]
fn a_wedge_holds_the_cells_between_its_directions() {
    let layout = Layout::<f64>::default();
    check(300, (strategy::direction(), 0..6i32, 0..5u32), |(first, turns, radius)| {
        let wedge =
            listed(Hex::ZERO.wedge(radius, first, first.rotated(turns)), |wedge| wedge.len());
        let expected = around(Hex::ZERO, |hex| {
            let (point, start) = (layout.hex_to_world(hex), layout.direction_vector(first));
            let clockwise =
                (point.cross(start).atan2(point.dot(start)).to_degrees() + 0.01).rem_euclid(360.0);
            hex == Hex::ZERO
                || hex.distance(Hex::ZERO) <= radius.into()
                    && clockwise < f64::from(turns) * 60.0 + 0.02
        });
        assert_eq!(sorted(wedge), expected);
    });
}

#[test]
fn huge_shapes_know_their_length() {
    let radius = 1u64 << 30;
    for asked in [1 << 30, u32::MAX] {
        assert_eq!(Hex::ZERO.ring(asked).len(), 6 * radius);
        assert_eq!(Hex::ZERO.range(asked).len(), 3 * radius * (radius + 1) + 1);
        assert_eq!(Hex::new(i32::MIN, i32::MAX).spiral(asked).len(), 3 * radius * (radius + 1) + 1);
    }
    let (from, to) = (Hex::new(i32::MIN, i32::MIN), Hex::new(i32::MAX, i32::MAX));
    assert_eq!(from.line_to(to).len(), from.distance(to) + 1);
    assert_eq!(from.touched_cells(to).take(9).count(), 9);
}

#[test]
fn a_line_is_the_rounded_straight_line_both_ways_and_anywhere() {
    check(3000, (strategy::hex(), strategy::hex_within(12)), |(start, step)| {
        let line = listed(start.line_to(start + step), |line| line.len());
        let steps = step.distance(Hex::ZERO).max(1) as f64;
        for (index, &cell) in line.iter().enumerate() {
            let part = |end: i32| f64::from(end) * index as f64 / steps;
            assert_eq!(
                Some(cell - start),
                FractionalHex::new(part(step.q) + 1e-7, part(step.r) + 1e-9).round()
            );
        }
        assert_eq!(line.len() as u64, step.distance(Hex::ZERO) + 1);
        assert!(line.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
        assert!((start + step).line_to(start).eq(line.into_iter().rev()));
    });
}

#[test]
fn touched_cells_are_those_whose_polygons_meet_the_line() {
    let touched = |q, r| Hex::ZERO.touched_cells(Hex::new(q, r)).collect::<Vec<_>>();
    assert!(touched(1, 1).contains(&Hex::new(1, 0)) && touched(1, 1).contains(&Hex::new(0, 1)));
    assert!(touched(1, 6).contains(&Hex::new(1, 2)) && touched(1, 6).contains(&Hex::new(0, 4)));
    let layout = Layout::<f64>::default();
    for end in Hex::ZERO.range(9) {
        let way = layout.hex_to_world(end);
        let expected = around(Hex::ZERO, |hex| {
            let (sides, along) = (
                layout.corners(hex).map(|corner| way.cross(corner)),
                layout.hex_to_world(hex).dot(way),
            );
            let straddles =
                sides.iter().any(|&side| side > -1e-6) && sides.iter().any(|&side| side < 1e-6);
            distance_to_polygon(way, &layout.corners(hex)) == 0.0
                || end != Hex::ZERO && straddles && (0.0..=way.dot(way)).contains(&along)
        });
        let cells = touched(end.q, end.r);
        assert!(cells.is_sorted_by(|a, b| layout.hex_to_world(*a - *b).dot(way) < 1e-6), "{end}");
        assert_eq!(sorted(cells), expected, "{end}");
    }
}

#[test]
fn the_enclosing_range_is_the_smallest() {
    assert_eq!(Hex::enclosing_range(Region::parallelogram(Hex::ZERO, 5, 5)).unwrap().1, 4);
    assert_eq!(Hex::enclosing_range([]), None);
    check(
        300,
        proptest::collection::btree_set(strategy::hex_within(5), 1..5),
        |cells: BTreeSet<Hex>| {
            let reach = |center: Hex| cells.iter().map(|cell| cell.distance(center)).max().unwrap();
            let (center, radius) = Hex::enclosing_range(cells.iter().copied()).unwrap();
            assert_eq!(reach(center), u64::from(radius));
            assert_eq!(Hex::ZERO.range(12).map(reach).min(), Some(radius.into()));
        },
    );
}
