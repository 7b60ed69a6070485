use std::collections::BTreeSet;

use hexcore::navigation::View;
use hexcore::{Beam, Hex, Sight, line_of_sight};

use crate::seeded::{Dice, Plane, cells, plane};

fn view(walls: &Plane, viewer: Hex, radius: u32) -> BTreeSet<Hex> {
    let mut seen = BTreeSet::new();
    let mut sight = Sight::new(vec![Beam::EMPTY; Sight::beams_for(radius.min(200))]);
    sight
        .field_of_view(walls, viewer, radius, |hex| {
            assert!(seen.insert(hex), "{hex} is reported twice");
        })
        .unwrap();
    seen
}

/// The definition, in integers: no wall has corners on both sides of the line when it is moved a hair.
fn sees(walls: &Plane, from: Hex, to: Hex) -> bool {
    let lattice = |hex: Hex| (3 * (hex.q - from.q), (hex.q - from.q) + 2 * (hex.r - from.r));
    let (x, y) = lattice(to);
    let between = || {
        walls
            .iter()
            .filter(|&wall| wall != to)
            .map(lattice)
            .filter(|(a, b)| (1..x * x + 3 * y * y).contains(&(a * x + 3 * b * y)))
    };
    [-1, 1].into_iter().any(|hair| {
        between().all(|(a, b)| {
            let sides = [(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)]
                .map(|(c, d)| 2 * (x * (b + d) - y * (a + c)) > hair);
            sides == [true; 6] || sides == [false; 6]
        })
    })
}

#[test]
fn sight_matches_its_definition_and_is_symmetric() {
    let mut dice = Dice::new(1);
    for share in [3, 8, 15, 25, 40, 10, 20] {
        let walls = plane(7, |_| dice.below(100) < share);
        let all: Vec<Hex> = cells(walls.bounds()).into_iter().collect();
        let views: Vec<_> = all.iter().map(|&viewer| view(&walls, viewer, u32::MAX)).collect();
        for (&from, seen) in all.iter().zip(&views) {
            for (&to, seen_back) in all.iter().zip(&views) {
                let expected = sees(&walls, from, to);
                assert_eq!(
                    [
                        seen.contains(&to),
                        seen_back.contains(&from),
                        line_of_sight(&walls, from, to)
                    ],
                    [expected; 3],
                    "{from} {to}"
                );
            }
            assert!(
                view(&walls, from, 4).iter().eq(seen.iter().filter(|hex| hex.distance(from) <= 4))
            );
        }
    }
}

#[test]
fn a_closed_ring_leaks_nothing_and_its_whole_face_borders_what_is_seen() {
    for radius in 1..9 {
        let walls = plane(12, |hex| hex.distance(Hex::ZERO) == u64::from(radius));
        for viewer in Hex::ZERO.range(radius - 1) {
            let seen = view(&walls, viewer, 40);
            assert!(seen.iter().all(|hex| hex.distance(Hex::ZERO) <= radius.into()));
            let with_walls = View::new(viewer, 40).with_bordering_walls();
            let seen =
                cells(walls.bounds()).into_iter().filter(|&hex| with_walls.sees(&walls, hex));
            assert!(seen.eq(Hex::ZERO.range(radius)), "radius {radius}, from {viewer}");
        }
    }
}

#[test]
fn a_viewer_in_a_wall_sees_out_and_one_off_the_map_sees_nothing() {
    let walls = plane(3, |hex| hex == Hex::ZERO);
    assert_eq!(view(&walls, Hex::ZERO, 3).len(), 37);
    assert!(view(&walls, Hex::new(4, 0), 3).is_empty());
    assert!(!line_of_sight(&walls, Hex::new(1, 0), Hex::new(i32::MAX, 0)));
    assert!(Sight::new([Beam::EMPTY; 4]).field_of_view(&walls, Hex::new(1, 1), 3, drop).is_err());
}

#[test]
fn a_forest_of_far_pillars_fits_the_promised_memory() {
    let walls = plane(90, |hex| {
        hex.distance(Hex::ZERO) >= 60 && (hex.q - hex.r) % 3 == 0 && hex.q % 2 == 0
    });
    let seen = view(&walls, Hex::ZERO, 90);
    assert!(
        Hex::ZERO
            .ring(70)
            .filter(|&hex| !walls.get(hex))
            .all(|hex| seen.contains(&hex) == line_of_sight(&walls, Hex::ZERO, hex))
    );
}
