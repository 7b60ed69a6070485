//! Random numbers. Only raw words come from the PCG crate, so its sampling cannot change a world.

use hexcore::Hex;
use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

/// Each step draws from a stream of its own, so that one setting does not reshuffle the others' results.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Hotspots = 1,
    Terrain = 2,
    Veins = 3,
    Landmarks = 4,
    Obstacles = 5,
    Provinces = 6,
    Turns = 7,
    /// A game's own noise.
    Noise = 8,
    // The rest are an overworld's.
    Sites = 9,
    WarpX = 10,
    WarpY = 11,
    Coasts = 12,
    Hills = 13,
    Ridges = 14,
    Passes = 15,
    Basins = 16,
    Poles = 17,
    Temperature = 18,
    Moisture = 19,
}

pub(crate) struct Dice(Pcg64);

impl Dice {
    pub(crate) fn new(seed: u64, stream: Stream) -> Self {
        Self(Pcg64::new(
            u128::from(mix(seed, stream as i64, 0)) << 64 | u128::from(seed),
            stream as u128,
        ))
    }

    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub(crate) fn below(&mut self, end: u32) -> u32 {
        ((u128::from(self.word()) * u128::from(end)) >> 64) as u32
    }

    /// From 0 up to 1.
    pub(crate) fn fraction(&mut self) -> f64 {
        (self.word() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// A cell with `q` and `r` below `span`.
    pub(crate) fn cell(&mut self, span: u32) -> Hex {
        Hex::new(self.below(span) as i32, self.below(span) as i32)
    }
}

/// A word that depends on all three, with its high bits well mixed.
#[inline]
pub(crate) fn mix(seed: u64, x: i64, y: i64) -> u64 {
    let word = seed
        ^ (x as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        ^ (y as u64).wrapping_mul(0xC2B2_AE3D_27D4_EB4F);
    (word ^ word >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93)
}
