//! Which node stands for which cell, as cheaply as the region allows.

use crate::{Bounds, Direction, Hex, Region, Wrap};

/// The most cells in a search. Their costs then sum to less than 2⁶⁰, which a node can hold.
const MAX_CELLS: usize = 1 << 28;

/// A parallelogram is numbered column by column, and any other region by its own index.
#[derive(Clone, Copy, Debug)]
pub(super) struct Numbering {
    pub(super) region: Region,
    /// The nodes in a parallelogram's column; 0 for other regions.
    stride: u32,
    /// `⌈2⁶⁴ / stride⌉`, whose product with an index has the column in its high half.
    reciprocal: u64,
    /// The cells whose neighbors lie at fixed distances: a parallelogram's, less its border.
    inner: Bounds,
}

/// A step to a neighbor.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) hex: Hex,
    /// What it adds to the index of an inner cell.
    pub(super) index: u32,
    /// The index of the opposite direction.
    pub(super) way_back: u32,
}

impl Numbering {
    pub(super) fn of(region: Region) -> Self {
        let (bounds, stride) = (region.bounds(), stride(region));
        let inner = Bounds::new(bounds.min() + Hex::new(1, 1), bounds.max() - Hex::new(1, 1));
        Self {
            region,
            stride,
            reciprocal: u64::MAX.checked_div(stride.into()).map_or(0, |below| below + 1),
            inner: if stride > 0 && region.wrapping() == Wrap::None {
                inner
            } else {
                Bounds::EMPTY
            },
        }
    }

    /// How many nodes a region takes.
    pub(super) const fn len(region: Region) -> usize {
        match stride(region) {
            _ if region.len() > MAX_CELLS => usize::MAX,
            0 => region.len(),
            stride => stride as usize * region.bounds().width() as usize,
        }
    }

    #[inline]
    pub(super) fn hex_at(&self, index: u32) -> Hex {
        if self.stride == 0 {
            return self.sparse_hex_at(index);
        }
        let column = ((u128::from(self.reciprocal) * u128::from(index)) >> 64) as u32;
        self.region.bounds().min() + Hex::new(column as i32, (index - column * self.stride) as i32)
    }

    #[cold]
    #[inline(never)]
    fn sparse_hex_at(&self, index: u32) -> Hex {
        self.region.hex_at(index as usize).unwrap_or_default()
    }

    /// The step in each direction. Two spare ones let any three bits be an index.
    #[inline]
    pub(super) fn steps(&self) -> [Step; 8] {
        core::array::from_fn(|index| {
            let way = Direction::ALL[index % 6];
            let (hex, way_back) = (way.step(), way.opposite().index() as u32);
            Step { hex, index: (hex.q * self.stride as i32 + hex.r) as u32, way_back }
        })
    }

    #[inline]
    pub(super) fn is_inner(&self, hex: Hex) -> bool {
        self.inner.contains(hex)
    }

    /// The cell that `hex` stands for, with its index.
    #[cold]
    #[inline(never)]
    pub(super) fn look_up(&self, hex: Hex) -> Option<(Hex, u32)> {
        let (hex, index) = self.region.locate(hex)?;
        let (column, row) = self.region.bounds().locate(hex)?;
        Some((hex, if self.stride == 0 { index as u32 } else { column * self.stride + row }))
    }
}

/// Tall columns are padded where their nodes would otherwise fall on the same lines of a cache.
const fn stride(region: Region) -> u32 {
    match region.bounds().height() {
        height if height < 2 || !region.is_parallelogram() => 0,
        height if height % 64 == 0 => height + 4,
        height => height,
    }
}
