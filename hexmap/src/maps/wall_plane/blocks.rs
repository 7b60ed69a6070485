//! A coarse bit for each block of 16 × 16 cells that holds any wall, so that long queries can skip empty space.

use hexcore::{BitPlane, Bounds, Hex, Region, Walls};

use super::empty_plane;

/// Cells to the side of a block, as a power of two.
const BLOCK_BITS: i32 = 4;
const BLOCK: i32 = 1 << BLOCK_BITS;

#[inline]
fn block_of(hex: Hex) -> Hex {
    Hex::new(hex.q >> BLOCK_BITS, hex.r >> BLOCK_BITS)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Blocks(BitPlane<Vec<u64>>);

impl Blocks {
    /// Those of a plane that has no walls.
    pub(super) fn new(cells: Bounds) -> Self {
        Self(empty_plane(Bounds::new(block_of(cells.min()), block_of(cells.max()))))
    }

    /// Reads all of `cells` again.
    pub(super) fn recount(&mut self, cells: &BitPlane<Vec<u64>>) {
        let blocks = self.0.bounds();
        for block in Region::parallelogram(blocks.min(), blocks.width(), blocks.height()) {
            _ = self.0.set(block, has_walls(cells, block));
        }
    }

    /// Takes in a change of one cell.
    #[inline]
    pub(super) fn update(&mut self, cells: &BitPlane<Vec<u64>>, hex: Hex) {
        _ = self.0.set(block_of(hex), cells.get(hex) || has_walls(cells, block_of(hex)));
    }

    /// Whether the blocks that an area of the plane meets are all clear. It says no if they are many in a column.
    #[inline(always)]
    pub(super) fn are_clear(&self, area: Bounds) -> bool {
        let (first, last) = (block_of(area.min()), block_of(area.max()));
        let rows = (last.r - first.r + 1) as u32;
        (1..=64).contains(&rows)
            && (first.q..last.q + 1).all(|q| self.0.solid_bits(Hex::new(q, first.r), rows) == 0)
    }
}

fn has_walls(cells: &BitPlane<Vec<u64>>, block: Hex) -> bool {
    let area = Bounds::new(block * BLOCK, block * BLOCK + Hex::new(BLOCK - 1, BLOCK - 1))
        .intersection(cells.bounds());
    (area.min().q..=area.max().q)
        .any(|q| cells.solid_bits(Hex::new(q, area.min().r), area.height()) != 0)
}
