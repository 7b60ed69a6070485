//! From a node's index to its cell and its neighbors, as cheaply as the region allows.

use crate::{Bounds, Direction, Hex, Region, Wrap};

pub(super) struct Neighbors {
    region: Region,
    /// For a parallelogram: `⌈2⁶⁴ / height⌉`, whose product with an index has the column in its high half.
    reciprocal: Option<u64>,
    /// The cells whose neighbors lie at fixed distances in the index: a parallelogram's, less its border.
    inner: Bounds,
    strides: [u32; 6],
}

impl Neighbors {
    #[inline]
    pub(super) fn of(region: Region) -> Self {
        let (bounds, height) = (region.bounds(), region.bounds().height());
        let is_dense = region.is_parallelogram() && height > 1;
        let inner = Bounds::new(bounds.min() + Hex::new(1, 1), bounds.max() - Hex::new(1, 1));
        Self {
            region,
            reciprocal: is_dense.then(|| u64::MAX / u64::from(height) + 1),
            inner: if is_dense && region.wrapping() == Wrap::None { inner } else { Bounds::EMPTY },
            strides: Direction::ALL.map(|way| (way.step().q * height as i32 + way.step().r) as u32),
        }
    }

    /// The cell of an index of the region.
    #[inline]
    pub(super) fn hex_at(&self, index: u32) -> Hex {
        let Some(reciprocal) = self.reciprocal else {
            return self.region.hex_at(index as usize).unwrap_or_default();
        };
        let (bounds, column) =
            (self.region.bounds(), ((u128::from(reciprocal) * u128::from(index)) >> 64) as u32);
        bounds.min() + Hex::new(column as i32, (index - column * bounds.height()) as i32)
    }

    /// What to add to a cell's index for each of its neighbors, if that is all it takes.
    #[inline]
    pub(super) fn strides_at(&self, hex: Hex) -> Option<&[u32; 6]> {
        self.inner.contains(hex).then_some(&self.strides)
    }

    /// The cell that `hex` stands for, with its index.
    #[inline(never)]
    pub(super) fn look_up(&self, hex: Hex) -> Option<(Hex, u32)> {
        self.region.locate(hex).map(|(hex, index)| (hex, index as u32))
    }
}
