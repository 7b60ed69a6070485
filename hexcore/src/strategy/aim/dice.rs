//! Random choices from one word of `proptest`'s, so that no version of `rand` is named.

#[derive(Clone, Debug)]
pub(super) struct Dice(pub(super) u64);

impl Dice {
    /// From 0 up to 1, by `SplitMix64`.
    pub(super) fn fraction(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let word = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let word = (word ^ word >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((word ^ word >> 31) >> 11) as f64 / (1u64 << 53) as f64
    }

    pub(super) fn chance(&mut self, share: f64) -> bool {
        self.fraction() < share
    }

    pub(super) fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * self.fraction()
    }

    /// Each order of magnitude is as likely as any other.
    pub(super) fn magnitude(&mut self, least: f64, most: f64) -> f64 {
        least * libm::pow(most / least, self.fraction())
    }

    pub(super) fn whole(&mut self, least: i32, most: i32) -> i32 {
        least + (self.fraction() * f64::from(most - least + 1)) as i32
    }

    pub(super) fn sign(&mut self) -> f64 {
        self.pick(&[-1.0, 1.0])
    }

    pub(super) fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        all[(self.fraction() * all.len() as f64) as usize]
    }

    pub(super) fn weighted<T: Copy>(&mut self, all: &[(u32, T)]) -> T {
        let total: u32 = all.iter().map(|&(weight, _)| weight).sum();
        let mut left = self.whole(0, total as i32 - 1);
        let is_drawn = |&&(weight, _): &&(u32, T)| {
            left -= weight as i32;
            left < 0
        };
        all.iter().find(is_drawn).expect("the draw is below the total").1
    }
}
