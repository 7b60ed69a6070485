//! Where each cell and each gate is found. None of it changes after the map has been cut.

use std::ops::Range;

use hexcore::Hex;

use super::gate::{Gate, PieceId};
use super::steps::Cell;

#[derive(Clone)]
struct Entry {
    cell: Hex,
    leaves: Leaves,
}

#[derive(Clone)]
enum Leaves {
    Two([PieceId; 2]),
    /// Where they are listed, for a gate on a seam or where cuts meet.
    Listed(Range<u32>),
}

#[derive(Clone)]
pub(super) struct Directory {
    gates: Box<[Entry]>,
    listed: Box<[PieceId]>,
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
        let mut listed = Vec::new();
        let entry = |(cell, leaves): (Hex, &[(Gate, PieceId)])| {
            let first = listed.len() as u32;
            let leaves = match *leaves {
                [(_, a), (_, b)] => Leaves::Two([a, b]),
                _ => {
                    listed.extend(leaves.iter().map(|&(_, leaf)| leaf));
                    Leaves::Listed(first..listed.len() as u32)
                }
            };
            Entry { cell, leaves }
        };
        let gates = cells.into_iter().zip(leaves.chunk_by(|a, b| a.0 == b.0)).map(entry).collect();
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
        Self { gates, listed: listed.into(), runs: runs.into(), words }
    }

    /// How many gates there are.
    pub(super) const fn gates(&self) -> usize {
        self.gates.len()
    }

    /// A leaf that has a cell. Only a gate is in others too.
    #[inline]
    pub(super) fn home(&self, cell: Cell) -> PieceId {
        let (bits, before) = self.words[cell.index / 64];
        self.runs[(before + (bits << (63 - cell.index % 64)).count_ones()) as usize - 1]
    }

    #[inline]
    pub(super) fn cell(&self, gate: Gate) -> Hex {
        self.gates[gate.index()].cell
    }

    /// The gate of a cell, if it is among so many of the first. Those of the seam are in the order of their cells.
    pub(super) fn among_first(&self, len: usize, cell: Hex) -> Option<Gate> {
        Some(Gate(self.gates[..len].binary_search_by_key(&cell, |entry| entry.cell).ok()? as u32))
    }

    #[inline]
    pub(super) fn leaves(&self, gate: Gate) -> &[PieceId] {
        match &self.gates[gate.index()].leaves {
            Leaves::Two(leaves) => leaves,
            Leaves::Listed(range) => &self.listed[range.start as usize..range.end as usize],
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let of_gates = size_of_val(&*self.gates) + size_of_val(&*self.listed);
        of_gates + size_of_val(&*self.runs) + size_of_val(&*self.words)
    }
}
