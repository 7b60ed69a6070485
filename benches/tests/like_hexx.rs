//! Where `hexx` defines the same answer, it gives the same.

use hexmap::grid::{Diagonal, Nesting, Side, Spin};
use hexmap::prelude::*;
use hexmap::space::{FractionalHex, Mirror};
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

fn theirs(hex: Hex) -> hexx::Hex {
    hexx::Hex::new(hex.q, hex.r)
}

fn cells(seed: u128, reach: u32) -> impl Iterator<Item = Hex> {
    let mut dice = Pcg64Mcg::new(seed * 2 + 1);
    let mut part = move || (dice.next_u32() % (2 * reach + 1)) as i32 - reach as i32;
    std::iter::repeat_with(move || Hex::new(part(), part())).take(2000)
}

#[test]
fn nested_resolutions() {
    for radius in 0..40 {
        let nesting = Nesting::new(radius);
        for hex in cells(radius.into(), 3000) {
            assert_eq!(theirs(nesting.parent(hex)), theirs(hex).to_lower_res(radius));
            assert_eq!(theirs(nesting.center(hex)), theirs(hex).to_higher_res(radius));
            assert_eq!(nesting.index(hex), u64::from(theirs(hex).to_hexmod_coordinates(radius)));
        }
    }
}

fn their_way(way: Direction) -> hexx::EdgeDirection {
    hexx::Hex::ZERO.neighbor_direction(theirs(way.step())).unwrap()
}

fn their_diagonal(diagonal: Diagonal) -> hexx::VertexDirection {
    hexx::VertexDirection::ALL_DIRECTIONS[diagonal.index()]
}

/// Each sense, and whether `hexx` calls it clockwise in a ring.
const SPINS: [(Spin, bool); 2] = [(Spin::Forward, true), (Spin::Backward, false)];

#[test]
fn headings_distances_and_keys() {
    for (from, to) in cells(1, 12).zip(cells(2, 12)).filter(|(from, to)| from != to) {
        let (a, b) = (theirs(from), theirs(to));
        assert!(a.way_to(b).contains(&their_way(from.main_direction_to(to).unwrap())));
        assert!(a.diagonal_way_to(b).contains(&their_diagonal(from.main_diagonal_to(to).unwrap())));
        assert_eq!(from.euclidean_distance_squared(to), a.squared_euclidean_distance_to(b) as u64);
        assert_eq!(from.euclidean_distance(to) as f32, a.euclidean_distance_to(b));
        assert_eq!((from.to_bits(), Hex::from_bits(b.as_u64())), (a.as_u64(), to));
        assert_eq!(theirs([from, to].iter().sum()), [a, b].into_iter().sum::<hexx::Hex>());
        let mean = FractionalHex::mean([from, to]).unwrap();
        assert_eq!([mean.q as f32, mean.r as f32], ((a + b).as_vec2() / 2.0).to_array());
    }
}

#[test]
fn lines_rings_and_round_ranges() {
    for (at, (from, to)) in cells(3, 12).zip(cells(4, 12)).enumerate() {
        let (center, radius, way, side) =
            (theirs(from), at as u32 % 7, Direction::ALL[at % 6], Diagonal::ALL[at % 6]);
        for (spin, clockwise) in SPINS {
            assert!(
                from.legs_to(to, spin).map(theirs).eq(center.rectiline_to(theirs(to), !clockwise))
            );
            assert!(from.ring_from(radius, way, spin).map(theirs).eq(center.custom_ring(
                radius,
                their_way(way),
                clockwise
            )));
            let spiral = center.custom_spiral_range(2..=radius, their_way(way), clockwise);
            assert!(from.spiral_from(2..=radius, way, spin).map(theirs).eq(spiral));
            assert!(from.ring_side(radius, side, spin).map(theirs).eq(center.custom_ring_edge(
                radius,
                their_diagonal(side),
                !clockwise
            )));
        }
        let round = at as f32 % 160.0 / 8.0;
        assert!(from.disk(round.into()).map(theirs).eq(center.circular_range(round)));

        let (ours, edge) = (
            Side::new(from, way).flipped(),
            hexx::GridEdge { origin: center, direction: their_way(way) }.flipped(),
        );
        assert_eq!(
            (theirs(ours.cell), their_way(ours.direction), theirs(ours.beyond())),
            (edge.origin, edge.direction, edge.destination())
        );
    }
}

#[test]
fn angles_and_mirrored_layouts() {
    for (layout, peer) in [
        (Layout::flat(8.0), hexx::HexLayout::flat()),
        (Layout::pointy(8.0), hexx::HexLayout::pointy()),
    ] {
        let (layout, peer): (Layout, _) = (layout.unwrap(), peer.with_hex_size(8.0));
        for way in Direction::ALL {
            let apart =
                layout.direction_angle(way) - f64::from(their_way(way).angle(peer.orientation));
            assert!(apart.cos() > 0.999_999);
        }
        for angle in (-720..720).map(|degrees| (f64::from(degrees) + 0.5).to_radians()) {
            assert_eq!(
                their_way(layout.direction_at_angle(angle).unwrap()),
                hexx::EdgeDirection::from_angle(angle as f32, peer.orientation)
            );
        }
        let (mut in_x, mut in_y) = (peer.clone(), peer);
        in_x.invert_x();
        in_y.invert_y();
        for (mirror, peer) in [(Mirror::X, in_x), (Mirror::Y, in_y)] {
            for hex in cells(5, 200) {
                let point = peer.hex_to_world_pos(theirs(hex)).to_array().map(f64::from);
                assert_eq!(layout.mirrored(mirror).world_to_hex(point), Some(hex));
            }
        }
    }
}
