//! The data that the jobs share.

use hexmap::ChunkSet;
use hexmap::prelude::*;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

pub(crate) const SIZE: i32 = 1024;

pub(crate) struct Dice(Pcg64Mcg);

impl Dice {
    pub(crate) fn new(seed: u128) -> Self {
        Self(Pcg64Mcg::new(seed * 0x9E37_79B9_7F4A_7C15 + 1))
    }

    pub(crate) fn below(&mut self, end: i32) -> i32 {
        (self.0.next_u32() % end as u32) as i32
    }

    /// From −1 to 1.
    pub(crate) fn signed(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / f64::from(u32::MAX) * 2.0 - 1.0
    }

    pub(crate) fn heading(&mut self) -> Point {
        (self.signed() * std::f64::consts::PI).sin_cos().into()
    }

    /// A cell at least `margin` from the map's edge.
    pub(crate) fn cell(&mut self, margin: i32) -> Hex {
        Hex::new(margin + self.below(SIZE - 2 * margin), margin + self.below(SIZE - 2 * margin))
    }
}

/// A noise map with about 35% walls, and the same as the dense array behind every peer's closure.
pub(crate) struct Cave {
    pub(crate) map: WallMap,
    solid: Vec<bool>,
}

impl Cave {
    pub(crate) fn new() -> Self {
        let text = "gridtype hex\nprocgen true\nseed 1\nnoise_frequency 0.05\nnoise_octaves 4\nnoise_wall_threshold -0.135\ncelltype rock 0 0 0 255 9 9 9 255";
        let (mut zone, _) = Zone::parse(text).unwrap();
        zone.generate(&ChunkSet::new()).unwrap();
        let map = zone.map().as_hex().unwrap().clone();
        let share = map.bit_plane().count() as f64 / f64::from(SIZE * SIZE);
        assert!((0.33..0.37).contains(&share), "the cave is {share} walls");
        Self { solid: map.region().iter().map(|hex| map.cell_is_solid(hex)).collect(), map }
    }

    #[inline]
    pub(crate) fn is_solid(&self, q: i32, r: i32) -> bool {
        q as u32 >= SIZE as u32 || r as u32 >= SIZE as u32 || self.solid[(q * SIZE + r) as usize]
    }

    pub(crate) fn open_cell(&self, dice: &mut Dice, margin: i32) -> Hex {
        std::iter::repeat_with(|| dice.cell(margin))
            .find(|&hex| !self.map.cell_is_solid(hex))
            .unwrap()
    }
}

pub(crate) fn to_hexx(hex: Hex) -> hexx::Hex {
    hexx::Hex::new(hex.q, hex.r)
}
