//! A node for every cell of a region, or of a window around the start, numbered as cheaply as that allows.

use super::frontier::{Numbering, STEPS};
use super::node::{Epoch, SearchNode};
use crate::{Bounds, Hex, Region, Wrap};

/// The most cells in a search. Their costs then sum to less than 2⁶⁰, which a node can hold.
pub(super) const MAX_CELLS: usize = 1 << 28;

/// A parallelogram or a window is numbered column by column, and any other region by its own index.
#[derive(Clone, Copy, Debug)]
pub(super) struct Table {
    pub(super) region: Region,
    /// The least cell of the columns, and their size.
    min: Hex,
    size: [u32; 2],
    /// The nodes in a column; 0 for other regions.
    stride: u32,
    /// `⌈2⁶⁴ / stride⌉`, whose product with an index has the column in its high half.
    reciprocal: u64,
    /// The cells whose neighbors lie at fixed distances.
    inner: Bounds,
    /// What a step in each direction adds to the index of an inner cell.
    shifts: [u32; 8],
    /// The middle of a window on a region that wraps. A cell is numbered by its copy that is nearest there.
    middle: Option<Hex>,
}

impl Table {
    pub(super) fn of(region: Region) -> Self {
        let bounds = region.bounds();
        Self::columns(region, bounds.min(), [bounds.width(), bounds.height()], stride(region))
    }

    /// The cells within a step more than `budget` of `start`: those that can be settled, and those that are tried from them.
    pub(super) fn window(region: Region, start: Hex, budget: u64) -> Self {
        let (start, radius) = (region.wrap(start).unwrap_or_default(), budget as i32 + 1);
        let side = 2 * radius as u32 + 1;
        Self {
            middle: (region.wrapping() != Wrap::None).then_some(start),
            ..Self::columns(region, start - Hex::new(radius, radius), [side; 2], side)
        }
    }

    fn columns(region: Region, min: Hex, size: [u32; 2], stride: u32) -> Self {
        let own = Bounds::new(min, min + Hex::new(size[0] as i32 - 1, size[1] as i32 - 1))
            .intersection(region.bounds());
        let has_inner = stride > 0 && region.is_parallelogram() && region.wrapping() == Wrap::None;
        Self {
            region,
            min,
            size,
            stride,
            reciprocal: u64::MAX.checked_div(stride.into()).map_or(0, |below| below + 1),
            inner: if has_inner {
                Bounds::new(own.min() + Hex::new(1, 1), own.max() - Hex::new(1, 1))
            } else {
                Bounds::EMPTY
            },
            shifts: STEPS.map(|(step, _)| (step.q * stride as i32 + step.r) as u32),
            middle: None,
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

    /// How many nodes a window takes.
    pub(super) const fn window_len(budget: u64) -> usize {
        if budget < 8190 { (2 * budget as usize + 3).pow(2) } else { usize::MAX }
    }

    #[inline]
    pub(super) fn cell(&self, index: u32) -> Hex {
        if self.stride == 0 || self.middle.is_some() {
            self.rare_cell(index)
        } else {
            self.cell_in_columns(index)
        }
    }

    #[inline]
    fn cell_in_columns(&self, index: u32) -> Hex {
        let column = ((u128::from(self.reciprocal) * u128::from(index)) >> 64) as u32;
        self.min + Hex::new(column as i32, (index - column * self.stride) as i32)
    }

    #[cold]
    #[inline(never)]
    fn rare_cell(&self, index: u32) -> Hex {
        let cell = if self.stride == 0 {
            self.region.hex_at(index as usize)
        } else {
            self.region.wrap(self.cell_in_columns(index))
        };
        cell.unwrap_or_default()
    }

    /// The cell that `hex` stands for, with its index.
    #[cold]
    #[inline(never)]
    pub(super) fn look_up(&self, hex: Hex) -> Option<(Hex, u32)> {
        let (hex, index) = self.region.locate(hex)?;
        if self.stride == 0 {
            return Some((hex, index as u32));
        }
        let copy = self.middle.map_or(hex, |middle| {
            let (q, r) = self.region.shift(middle, hex);
            middle + Hex::new(q as i32, r as i32)
        });
        let [column, row] = <[i32; 2]>::from(copy - self.min).map(|part| part as u32);
        (column < self.size[0] && row < self.size[1]).then(|| (hex, column * self.stride + row))
    }
}

impl Numbering for Table {
    type Node = SearchNode;

    #[inline]
    fn hex_at(&self, _: &SearchNode, index: u32) -> Hex {
        self.cell(index)
    }

    #[inline]
    fn is_inner(&self, hex: Hex) -> bool {
        self.inner.contains(hex)
    }

    /// Most neighbors are already reached as cheaply as that. This sifts them out without a branch.
    #[inline]
    fn promising(&self, nodes: &[SearchNode], index: u32, epoch: Epoch, cost: u64) -> usize {
        let (index, stride) = (index as usize, self.stride as usize);
        let around = &nodes[index - stride..=index + stride];
        let ways = [2 * stride, 2 * stride - 1, stride - 1, 0, 1, stride + 1];
        ways.into_iter()
            .rev()
            .fold(0, |set, way| 2 * set + usize::from(epoch.costs_more(&around[way], cost)))
    }

    #[inline]
    fn find(
        &self,
        _: &[SearchNode],
        _: Epoch,
        hex: Hex,
        from: Option<(u32, usize)>,
    ) -> Option<(Hex, u32)> {
        match from {
            Some((index, way)) => Some((hex, index.wrapping_add(self.shifts[way]))),
            None => self.look_up(hex),
        }
    }

    #[inline]
    fn claim(&mut self, _: &mut SearchNode, _: Hex) -> bool {
        true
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
