//! Where each cell and each gate is found. None of it changes after the map has been cut.

use hexcore::Hex;

use super::gate::{Gate, PieceId};
use super::steps::Cell;

#[derive(Clone, Default)]
pub(super) struct Directory {
    /// The cell of each gate.
    pub(super) cells: Box<[Hex]>,
    /// For each gate and one more, where its leaves start in `leaves`.
    starts: Box<[u32]>,
    leaves: Box<[PieceId]>,
    /// A leaf for each run of cells that share one.
    runs: Box<[PieceId]>,
    /// For each 64 cells, a bit for those that start a run, and how many runs start before them.
    words: Box<[(u64, u32)]>,
}

impl Directory {
    /// Takes the cell of each gate, each gate with each of its leaves, and a leaf for each cell.
    pub(super) fn new(
        cells: Vec<Hex>,
        mut leaves: Vec<(Gate, PieceId)>,
        homes: &[PieceId],
    ) -> Self {
        leaves.sort_unstable();
        let lens = leaves.chunk_by(|a, b| a.0 == b.0).map(|leaves| leaves.len() as u32);
        let starts =
            [0].into_iter().chain(lens).scan(0, |sum, len| Some((*sum += len, *sum).1)).collect();
        let mut runs = Vec::new();
        let word = |homes: &[PieceId]| {
            let (mut bits, before) = (0, runs.len() as u32);
            for (bit, home) in homes.iter().enumerate() {
                if runs.last() != Some(home) {
                    runs.push(*home);
                    bits |= 1 << bit;
                }
            }
            (bits, before)
        };
        let words = homes.chunks(64).map(word).collect();
        let leaves = leaves.into_iter().map(|(_, leaf)| leaf).collect();
        Self { cells: cells.into(), starts, leaves, runs: runs.into(), words }
    }

    /// A leaf that has a cell. Only a gate is in others too.
    #[inline]
    pub(super) fn home(&self, cell: Cell) -> PieceId {
        let (bits, before) = self.words[cell.index / 64];
        self.runs[(before + (bits << (63 - cell.index % 64)).count_ones()) as usize - 1]
    }

    #[inline]
    pub(super) fn cell(&self, gate: Gate) -> Hex {
        self.cells[gate.index()]
    }

    #[inline]
    pub(super) fn leaves(&self, gate: Gate) -> &[PieceId] {
        &self.leaves[self.starts[gate.index()] as usize..self.starts[gate.index() + 1] as usize]
    }

    pub(super) fn bytes(&self) -> usize {
        let of_gates =
            size_of_val(&*self.cells) + size_of_val(&*self.starts) + size_of_val(&*self.leaves);
        of_gates + size_of_val(&*self.runs) + size_of_val(&*self.words)
    }
}
