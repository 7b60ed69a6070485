//! Where `hexx` defines the same answer, it gives the same.

use hexmap::grid::Nesting;
use hexmap::prelude::*;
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
