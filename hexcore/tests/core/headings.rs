//! Headings, turning shapes, clamping and crossings, against plain geometry.

use hexcore::grid::Spin;
use hexcore::space::Mirror;
use hexcore::{
    Diagonal, Direction, Hex, Layout, Offset, OffsetKind, Orientation, Point, Region, Wrap,
    strategy,
};
use proptest::prelude::*;

use crate::seeded::check;

fn layout() -> impl Strategy<Value = Layout> {
    (prop::sample::select(&[Orientation::Flat, Orientation::Pointy][..]), [0.5..9.0, 0.5..9.0])
        .prop_map(|(orientation, size)| Layout::new(orientation, size).unwrap())
}

#[test]
fn ties_between_headings_turn_with_the_map() {
    assert_eq!(
        (Hex::ZERO.main_direction_to(Hex::ZERO), Hex::ZERO.main_diagonal_to(Hex::ZERO)),
        (None, None)
    );
    for diagonal in Diagonal::ALL {
        assert_eq!(Hex::ZERO.main_direction_to(diagonal.step() * 5), Some(diagonal.edges()[0]));
    }
    for way in Direction::ALL {
        assert_eq!(Hex::ZERO.main_diagonal_to(way * 5), Some(way.corners()[0]));
    }
}

#[test]
fn a_spiral_between_radii_is_its_rings() {
    for (inner, outer) in (0..25).map(|at| (at / 5, at % 5)) {
        let spiral = Hex::new(3, -1).spiral_from(inner..=outer, Direction::SQ, Spin::Backward);
        let rings: Vec<_> = (inner..=outer)
            .flat_map(|radius| Hex::new(3, -1).ring_from(radius, Direction::SQ, Spin::Backward))
            .collect();
        assert_eq!((spiral.len(), spiral.clone().count()), (rings.len() as u64, rings.len()));
        assert!(spiral.eq(rings));
    }
    assert_eq!([-1.0, f64::NAN, 0.0].map(|radius| Hex::ZERO.disk(radius).count()), [0, 0, 1]);
    assert_eq!(Hex::ZERO.disk(4e8).next().map(|cell| cell.q), Some(-461_880_215));
    for radius in (0..200).map(|square| f64::from(square).sqrt()) {
        let within =
            Hex::ZERO.range(20).filter(|&cell| Hex::ZERO.euclidean_distance(cell) <= radius);
        assert!(Hex::ZERO.disk(radius).eq(within));
    }
}

#[test]
fn clamping_gives_the_nearest_cell() {
    check(
        3000,
        (0..7usize, 0..14u32, 0..14u32, strategy::hex_within(40), 1..3i32),
        |(shape, width, height, hex, power)| {
            let kinds = [OffsetKind::OddQ, OffsetKind::EvenQ, OffsetKind::OddR, OffsetKind::EvenR];
            let region = match shape {
                4 => Region::parallelogram(Hex::new(-3, 5), width, height),
                5 => Region::hexagon(Hex::new(7, -2), width),
                6 => Region::triangle(Hex::new(-9, 1), width),
                _ => Region::rectangle(kinds[shape], Offset::new(-3, 2), width, height),
            };
            let hex = hex * if power == 2 { 1_000_003 } else { 1 };
            assert_eq!(
                region.clamp(hex),
                region.iter().min_by_key(|&cell| (hex.euclidean_distance_squared(cell), cell))
            );
        },
    );
    let tubes = [Wrap::Columns, Wrap::Rows].into_iter().flat_map(|wrap| {
        let rectangles = [OffsetKind::OddQ, OffsetKind::EvenR]
            .map(|kind| Region::rectangle(kind, Offset::new(1, -2), 6, 4));
        rectangles
            .into_iter()
            .chain([Region::parallelogram(Hex::new(1, -2), 5, 4)])
            .map(move |region| region.with_wrap(wrap).unwrap())
    });
    for (tube, hex) in tubes.flat_map(|tube| Hex::ZERO.range(12).map(move |hex| (tube, hex))) {
        let distance = |cell| {
            tube.copies(cell, hex, 40).map(|copy| hex.euclidean_distance_squared(copy)).min()
        };
        assert_eq!(
            tube.clamp(hex).and_then(distance),
            tube.iter().filter_map(distance).min(),
            "{hex} {tube:?}"
        );
        assert!(tube.clamp(Hex::new(i32::MAX, i32::MIN)).is_some_and(|cell| tube.contains(cell)));
    }
}

#[test]
fn an_angle_gives_the_edge_that_its_ray_leaves_by() {
    check(2000, (layout(), -9.0..9.0f64), |(layout, angle)| {
        let heading = Point::new(angle.cos(), angle.sin());
        let way = layout
            .crossed_cells(Point::ZERO, heading * 99.0)
            .nth(1)
            .and_then(|next| Hex::ZERO.direction_to(next));
        assert_eq!(
            [layout.direction_at_angle(angle), layout.direction_along(heading * 1e-300)],
            [way; 2]
        );
        assert!(
            Direction::ALL
                .into_iter()
                .all(|way| layout.direction_at_angle(layout.direction_angle(way)) == Some(way))
        );
        assert_eq!(
            [[0.0, 0.0], [f64::NAN, 1.0], [f64::INFINITY, 1.0]]
                .map(|bad| layout.direction_along(bad)),
            [None; 3]
        );
    });
}

#[test]
fn a_mirrored_layout_has_its_points_mirrored() {
    check(300, (layout(), strategy::hex_within(99)), |(layout, hex)| {
        let layout = layout.with_origin_cell(Hex::new(3, 4));
        for (mirror, [x, y]) in
            [(Mirror::X, [-1.0, 1.0]), (Mirror::Y, [1.0, -1.0]), (Mirror::Both, [-1.0, -1.0])]
        {
            let (mirrored, flip) =
                (layout.mirrored(mirror), |point: Point| Point::new(point.x * x, point.y * y));
            assert_eq!(mirrored.corners(hex), layout.corners(hex).map(flip));
            assert_eq!(mirrored.hex_to_world(hex), flip(layout.hex_to_world(hex)));
            assert_eq!(mirrored.world_to_hex(mirrored.hex_to_world(hex)), Some(hex));
        }
    });
}

#[test]
fn crossings_part_a_segment_where_its_cell_changes() {
    let point = || [-60.0..60.0, -60.0..60.0].prop_map(Point::from);
    check(500, (layout(), point(), point()), |(layout, from, to)| {
        let mut last = 0.0;
        for crossing in layout.crossings(from, to) {
            assert_eq!(std::mem::replace(&mut last, crossing.leaves), crossing.enters);
            for t in [crossing.enters + 1e-10, crossing.leaves - 1e-10] {
                assert_eq!(layout.world_to_hex(from + (to - from) * t), Some(crossing.cell));
            }
        }
        assert_eq!(last, 1.0);
    });
}
