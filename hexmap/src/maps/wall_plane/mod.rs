//! The walls of a stored map, in the form that queries read fastest.

mod blocks;
mod copies;
mod edges;

use blocks::Blocks;
use edges::TypedEdges;
use hexcore::walls::EdgeWalls;
use hexcore::{BitPlane, Bounds, Edge, Hex, Region, Walls, Wrap};

use super::CellTypeId;

/// A plane with no bit set.
pub(crate) fn empty_plane(bounds: Bounds) -> BitPlane<Vec<u64>> {
    BitPlane::new(bounds, vec![0; BitPlane::words_for(bounds)])
        .expect("the words were counted for these bounds")
}

/// A bit for each solid cell of a region, and its edge walls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WallPlane {
    pub(super) region: Region,
    pub(super) cells: BitPlane<Vec<u64>>,
    blocks: Blocks,
    /// `None` while there are none.
    pub(super) edges: Option<Box<TypedEdges>>,
}

impl WallPlane {
    pub(super) fn new(region: Region) -> Self {
        Self {
            region,
            cells: empty_plane(region.bounds()),
            blocks: Blocks::new(region.bounds()),
            edges: None,
        }
    }

    /// The walls of a layer whose outside is solid. `None` if it is so small or so thin that a plane would add much to its memory.
    pub(crate) fn of_layer(region: Region, is_solid: impl Fn(Hex) -> bool) -> Option<Self> {
        let bounds = region.bounds();
        if BitPlane::words_for(bounds).saturating_add(32) > region.len() / 8 {
            return None;
        }
        let mut words = Vec::with_capacity(BitPlane::words_for(bounds));
        for q in bounds.min().q..=bounds.max().q {
            let own = region.column(q);
            words.extend((bounds.min().r..=bounds.max().r).step_by(64).map(|first| {
                let cells = own.start.max(first)..own.end.min(first + 64);
                cells.fold(0, |word, r| word | u64::from(is_solid(Hex::new(q, r))) << (r - first))
            }));
        }
        let mut plane = Self { cells: BitPlane::new(bounds, words).ok()?, ..Self::new(region) };
        plane.set_outside(true);
        plane.blocks.recount(&plane.cells);
        Some(plane)
    }

    /// Sets a cell's bit, if it has one.
    #[inline]
    pub(crate) fn set(&mut self, hex: Hex, solid: bool) {
        if self.cells.set(hex, solid).is_ok_and(|was| was != solid) {
            self.blocks.update(&self.cells, hex);
        }
    }

    /// The edge must have its name on the region.
    pub(super) fn set_edge(&mut self, edge: Edge, id: Option<CellTypeId>) {
        if id.is_some() || self.edges.is_some() {
            self.edges.get_or_insert_with(|| Box::new(TypedEdges::new(self.region))).set(edge, id);
            self.edges.take_if(|edges| edges.is_empty());
        }
    }

    /// Moves to a region that has the same cells, but other sides joined.
    pub(super) fn set_region(&mut self, region: Region) {
        self.region = region;
        for (edge, id) in self.edges.take().iter().flat_map(|edges| edges.iter()) {
            self.set_edge(region.wrap_edge(edge).unwrap_or(edge), Some(id));
        }
    }

    /// Takes all walls away. The outside stays as it is.
    pub(super) fn clear(&mut self) {
        let is_walled = self.is_walled();
        *self = Self::new(self.region);
        self.set_outside(is_walled);
    }

    /// Makes all that is outside the region solid or open, within the plane and beyond it.
    pub(super) fn set_outside(&mut self, solid: bool) {
        let (region, bounds) = (self.region, self.cells.bounds());
        if self.is_walled() != solid && bounds.len() != region.len() as u64 {
            let mut words =
                std::mem::replace(&mut self.cells, empty_plane(Bounds::EMPTY)).into_words();
            let columns = words.chunks_mut(bounds.height().div_ceil(64) as usize);
            for (column, q) in columns.zip(bounds.min().q..) {
                let own = region.column(q);
                for (word, r) in column.iter_mut().zip((bounds.min().r..).step_by(64)) {
                    let below = |end: i32| {
                        u64::MAX.checked_shr(64 - (end - r).clamp(0, 64) as u32).unwrap_or(0)
                    };
                    *word ^= below(bounds.max().r + 1) & (below(own.start) | !below(own.end));
                }
            }
            self.cells = BitPlane::new(bounds, words).expect("no spare bit was set");
            self.blocks.recount(&self.cells);
        }
        self.cells.set_outside(solid);
    }

    fn is_walled(&self) -> bool {
        self.cells.get(Hex::new(i32::MIN, i32::MIN))
    }

    #[inline(always)]
    fn wraps(&self) -> bool {
        self.region.wrapping() != Wrap::None
    }
}

impl Walls for WallPlane {
    #[inline]
    fn is_solid(&self, hex: Hex) -> bool {
        if self.wraps() { self.is_copy_solid(hex) } else { self.cells.get(hex) }
    }
    #[inline]
    fn known_region(&self) -> Option<Region> {
        Some(self.region)
    }
    #[inline]
    fn edge_walls(&self) -> Option<&dyn EdgeWalls> {
        self.edges.as_deref().map(|edges| edges as _)
    }
    #[inline]
    fn is_own_cell_solid(&self, cell: Hex) -> bool {
        self.cells.get(cell)
    }
    #[inline(always)]
    fn solid_bits(&self, start: Hex, len: u32) -> u64 {
        if self.wraps() {
            self.solid_bits_of_copies(start, len)
        } else {
            self.cells.solid_bits(start, len)
        }
    }
    #[inline(always)]
    fn is_known_clear(&self, area: Bounds) -> bool {
        if !self.cells.bounds().encloses(area) {
            return self.wraps() && self.are_copies_clear(area);
        }
        self.blocks.are_clear(area) && (!self.wraps() || self.is_own(area))
    }
}
