//! A bit for each cell, by its index.

#[derive(Clone)]
pub(super) struct Bits(Box<[u64]>);

impl Bits {
    pub(super) fn new(len: usize) -> Self {
        // A spare word lets a run be read from anywhere.
        Self(vec![0; len / 64 + 2].into())
    }

    #[inline(always)]
    pub(super) fn get(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 != 0
    }

    /// Returns whether that changes it.
    #[inline]
    pub(super) fn set(&mut self, index: usize, bit: bool) -> bool {
        let differs = self.get(index) != bit;
        self.0[index / 64] ^= u64::from(differs) << (index % 64);
        differs
    }

    /// 1 to 64 bits from an index on.
    #[inline]
    pub(super) fn run(&self, first: usize, len: usize) -> u64 {
        let pair = u128::from(self.0[first / 64]) | u128::from(self.0[first / 64 + 1]) << 64;
        (pair >> (first % 64)) as u64 & u64::MAX >> (64 - len)
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.0)
    }
}

/// The places of the bits that are set, from the lowest up.
#[inline]
pub(super) fn ones(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}
