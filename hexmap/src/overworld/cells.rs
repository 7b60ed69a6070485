//! A region's cells by number, with their neighbors looked up once, so that no step has to know of shapes and seams.

use std::ops::{Index, IndexMut};

use hexcore::{Hex, Region};

use crate::HexMap;
use crate::limits::SizeError;

/// A cell's index in its region. It indexes a vector that has a value for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct CellId(pub(super) u32);

impl<T> Index<CellId> for [T] {
    type Output = T;

    #[inline]
    fn index(&self, cell: CellId) -> &T {
        &self[cell.0 as usize]
    }
}

impl<T> IndexMut<CellId> for [T] {
    #[inline]
    fn index_mut(&mut self, cell: CellId) -> &mut T {
        &mut self[cell.0 as usize]
    }
}

impl<T> Index<CellId> for Vec<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: CellId) -> &T {
        &self[cell.0 as usize]
    }
}

impl<T> IndexMut<CellId> for Vec<T> {
    #[inline]
    fn index_mut(&mut self, cell: CellId) -> &mut T {
        &mut self[cell.0 as usize]
    }
}

const OFF_THE_MAP: CellId = CellId(u32::MAX);

pub(super) struct Cells {
    pub(super) region: Region,
    /// In the order of the directions, which is round the cell.
    neighbors: Vec<[CellId; 6]>,
}

impl Cells {
    pub(super) fn new(region: Region) -> Result<Self, SizeError> {
        let mut cells = Self { region, neighbors: Vec::new() };
        let mut neighbors = Vec::with_capacity(SizeError::check([region.len() as u64])?);
        for hex in region {
            neighbors.push(hex.neighbors().map(|next| cells.id(next).unwrap_or(OFF_THE_MAP)));
        }
        cells.neighbors = neighbors;
        Ok(cells)
    }

    pub(super) fn len(&self) -> usize {
        self.neighbors.len()
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = CellId> + Clone + use<> {
        (0..self.len() as u32).map(CellId)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (CellId, Hex)> + use<> {
        self.ids().zip(self.region)
    }

    /// A cell may be named from beyond a seam.
    #[inline]
    pub(super) fn id(&self, hex: Hex) -> Option<CellId> {
        let index =
            self.region.index_of(hex).or_else(|| self.region.index_of(self.region.wrap(hex)?));
        index.map(|index| CellId(index as u32))
    }

    pub(super) fn hex(&self, cell: CellId) -> Hex {
        self.region.hex_at(cell.0 as usize).expect("the id is of this region")
    }

    /// The neighbor in the direction with this index, modulo 6.
    #[inline]
    pub(super) fn neighbor(&self, cell: CellId, side: usize) -> Option<CellId> {
        Some(self.neighbors[cell][side % 6]).filter(|&next| next != OFF_THE_MAP)
    }

    #[inline]
    pub(super) fn neighbors(&self, cell: CellId) -> impl Iterator<Item = CellId> + use<> {
        self.neighbors[cell].into_iter().filter(|&next| next != OFF_THE_MAP)
    }

    /// For each cell, the steps to the nearest one for which `is_source` holds, or `u32::MAX` if there is none.
    pub(super) fn steps_from(&self, is_source: impl Fn(CellId) -> bool) -> Vec<u32> {
        let mut steps = vec![u32::MAX; self.len()];
        let mut queue = Vec::with_capacity(self.len());
        queue.extend(self.ids().filter(|&cell| is_source(cell)));
        queue.iter().for_each(|&cell| steps[cell] = 0);
        spread(&mut queue, |cell, queue| {
            for next in self.neighbors(cell) {
                if steps[next] == u32::MAX {
                    steps[next] = steps[cell] + 1;
                    queue.push(next);
                }
            }
        });
        steps
    }

    pub(super) fn map_of<T>(&self, values: Vec<T>) -> HexMap<T> {
        HexMap::from_values(self.region, values).expect("each cell has a value")
    }
}

/// Visits all of a queue in order, and what the visits add to it.
pub(super) fn spread<T: Copy>(queue: &mut Vec<T>, mut visit: impl FnMut(T, &mut Vec<T>)) {
    let mut done = 0;
    while let Some(&next) = queue.get(done) {
        visit(next, queue);
        done += 1;
    }
}

/// A height and its cell as one number. These sort by height and then by cell, so no two are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked(u64);

impl Ranked {
    #[inline]
    pub(super) const fn new(height: f32, cell: CellId) -> Self {
        // Adding 0 makes both zeros one. Then the bits count upward once the sign is flipped, and the rest too below zero.
        let bits = (height + 0.0).to_bits();
        let order = if bits >> 31 == 0 { bits | 1 << 31 } else { !bits };
        Self((order as u64) << 32 | cell.0 as u64)
    }

    pub(super) const fn cell(self) -> CellId {
        CellId(self.0 as u32)
    }
}
