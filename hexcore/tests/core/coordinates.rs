use std::collections::BTreeSet;

use hexcore::{
    Corner, Cube, Diagonal, Direction, DoubledKind, Edge, Hex, Layout, Offset, OffsetKind,
    Transform, strategy,
};
use proptest::prelude::*;

use crate::seeded::check;

#[test]
fn directions_have_their_documented_steps_and_corners() {
    assert_eq!(
        Hex::ZERO.neighbors(),
        [[1, 0], [1, -1], [0, -1], [-1, 0], [-1, 1], [0, 1]].map(Hex::from)
    );
    assert_eq!(
        Hex::ZERO.diagonals(),
        [[2, -1], [1, 1], [-1, 2], [-2, 1], [-1, -1], [1, -2]].map(Hex::from)
    );
    let corners = Direction::ALL.map(|edge| edge.corners().map(Diagonal::index));
    assert_eq!(corners, [[0, 1], [5, 0], [4, 5], [3, 4], [2, 3], [1, 2]]);
}

#[test]
fn distance_is_right_for_every_pair() {
    assert_eq!(Hex::new(i32::MAX, 0).distance(Hex::new(-1, 0)), 1 << 31);
    check(2000, any::<[i32; 4]>(), |[a, b, c, d]| {
        let (q, r) = (i128::from(a) - i128::from(c), i128::from(b) - i128::from(d));
        assert_eq!(
            i128::from(Hex::new(a, b).distance(Hex::new(c, d))),
            q.abs().max(r.abs()).max((q + r).abs())
        );
        let cube = Cube::from(Hex::new(a, b));
        assert_eq!(Cube::new(cube.q(), cube.r(), -cube.q() - cube.r()), Ok(cube));
    });
}

#[test]
fn the_mean_of_a_ring_is_its_center() {
    let ring = Vec::from_iter(Hex::new(3, -8).ring(2));
    assert_eq!([ring.iter().sum::<Hex>(), ring.into_iter().sum()], [Hex::new(36, -96); 2]);
}

#[test]
fn arithmetic_wraps_beyond_the_limit() {
    let edge = Hex::new(i32::MAX, i32::MIN);
    assert_eq!(edge + Direction::QR, Hex::new(i32::MIN, i32::MAX));
    assert_eq!((-edge, edge * 2), (Hex::new(-i32::MAX, i32::MIN), Hex::new(-2, 0)));
}

#[test]
fn offset_and_doubled_coordinates_match_the_picture() {
    assert_eq!(Hex::new(0, -1).to_offset(OffsetKind::OddR), Offset::new(-1, -1));
    check(2000, strategy::hex(), |hex| {
        // Positions in half cells, across the staggered lines.
        let (q, r) = (i64::from(hex.q), i64::from(hex.r));
        for (kind, shift) in [(OffsetKind::OddQ, 1), (OffsetKind::EvenQ, -1)] {
            let offset = hex.to_offset(kind);
            assert_eq!(
                (offset.column, 2 * i64::from(offset.row) + shift * (q & 1)),
                (hex.q, q + 2 * r)
            );
            assert_eq!(offset.to_hex(kind), hex);
        }
        for (kind, shift) in [(OffsetKind::OddR, 1), (OffsetKind::EvenR, -1)] {
            let offset = hex.to_offset(kind);
            assert_eq!(
                (offset.row, 2 * i64::from(offset.column) + shift * (r & 1)),
                (hex.r, r + 2 * q)
            );
            assert_eq!(offset.to_hex(kind), hex);
        }
        assert_eq!(i64::from(hex.to_doubled(DoubledKind::Height).row), q + 2 * r);
        assert_eq!(i64::from(hex.to_doubled(DoubledKind::Width).column), r + 2 * q);
        for kind in [DoubledKind::Width, DoubledKind::Height] {
            assert_eq!(hex.to_doubled(kind).to_hex(kind), Some(hex));
        }
    });
}

#[test]
fn a_stamp_moved_across_rows_keeps_its_shape() {
    let kind = OffsetKind::OddR;
    let down = Offset::new(0, 1).to_hex(kind);
    let moved = [Offset::new(0, 0), Offset::new(0, 1)]
        .map(|cell| (cell.to_hex(kind) + down).to_offset(kind));
    assert_eq!(moved, [Offset::new(0, 1), Offset::new(1, 2)]);
}

#[test]
fn transforms_follow_their_definitions_and_form_a_group() {
    let turn = |hex: Hex| Hex::new(-hex.s(), -hex.q);
    check(200, strategy::hex(), |hex| {
        for (index, first) in Transform::ALL.into_iter().enumerate() {
            let mirrored = if index < 6 { hex } else { Hex::new(hex.q, hex.s()) };
            assert_eq!(first.apply(hex), (0..index % 6).fold(mirrored, |hex, _| turn(hex)));
            assert_eq!(first.then(first.inverse()), Transform::Identity);
            for second in Transform::ALL {
                assert_eq!(first.then(second).apply(hex), second.apply(first.apply(hex)));
            }
        }
    });
}

#[test]
fn transforms_move_the_parts_of_a_cell_with_it() {
    check(
        1000,
        (strategy::transform(), strategy::hex_within(50), strategy::hex_within(50)),
        |(transform, hex, center)| {
            let moved = |cells: &[Hex]| {
                cells
                    .iter()
                    .map(|&cell| transform.apply_about(cell, center))
                    .collect::<BTreeSet<_>>()
            };
            assert_eq!(transform.apply_about(center, center), center);
            for (direction, diagonal) in Direction::ALL.into_iter().zip(Diagonal::ALL) {
                assert_eq!(
                    transform.apply_to_direction(direction).step(),
                    transform.apply(direction.step())
                );
                assert_eq!(
                    transform.apply_to_diagonal(diagonal).step(),
                    transform.apply(diagonal.step())
                );
                let (edge, corner) = (Edge::new(hex, direction), Corner::new(hex, diagonal));
                assert_eq!(
                    BTreeSet::from(
                        Edge::new(
                            transform.apply_about(hex, center),
                            transform.apply_to_direction(direction)
                        )
                        .cells()
                    ),
                    moved(&edge.cells())
                );
                assert_eq!(
                    BTreeSet::from(
                        Corner::new(
                            transform.apply_about(hex, center),
                            transform.apply_to_diagonal(diagonal)
                        )
                        .cells()
                    ),
                    moved(&corner.cells())
                );
            }
        },
    );
}

#[test]
fn shared_edges_and_corners_are_counted_once() {
    let flower = || Hex::new(-3, 2).range(1);
    let edges: BTreeSet<Edge> = flower().flat_map(Hex::edges).collect();
    let border = edges
        .iter()
        .filter(|edge| edge.cells().iter().any(|cell| !flower().any(|own| own == *cell)));
    let corners: BTreeSet<Corner> = flower().flat_map(Hex::corners).collect();
    assert_eq!((corners.len(), edges.len(), border.count()), (24, 30, 18));
}

#[test]
fn corners_and_edges_agree_with_the_world() {
    let layout = Layout::<f64>::default();
    for hex in Hex::ZERO.range(2) {
        for (corner, point) in hex.corners().into_iter().zip(layout.corners(hex)) {
            assert_eq!(layout.corner(corner), point);
            assert!(corner.cells().iter().all(|&cell| layout.corners(cell).contains(&point)));
            assert!(corner.edges().iter().all(|edge| edge.corners().contains(&corner)));
            assert_eq!(BTreeSet::from(corner.neighbors()).len(), 3);
            assert!(
                corner
                    .neighbors()
                    .iter()
                    .all(|&next| ((layout.corner(next) - point).length() - 60.0).abs() < 1e-9)
            );
        }
        assert_eq!(hex.neighbors().map(|next| Edge::between(next, hex)), hex.edges().map(Some));
        assert_eq!(Edge::between(hex, hex), None);
    }
}
