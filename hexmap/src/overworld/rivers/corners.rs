//! The corners at which three cells of the map meet, by number.

use hexcore::{Corner, Direction};

use crate::overworld::cells::{CellId, Cells};

/// Each cell owns two of its corners: the one after its side 0, and the one after its side 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CornerId(pub(super) u32);

/// A corner as one of its cells sees it: between this side and the next. Sides count modulo 6.
#[derive(Clone, Copy)]
pub(super) struct CornerOf {
    pub(super) cell: CellId,
    pub(super) side: usize,
}

impl CornerOf {
    /// The same corner from each of its cells, unless one is off the map.
    #[inline]
    pub(super) fn views(self, cells: &Cells) -> Option<[Self; 3]> {
        let view = |turn: usize| {
            Some(Self {
                cell: cells.neighbor(self.cell, self.side + turn)?,
                side: (self.side + 2 + 2 * turn) % 6,
            })
        };
        Some([self, view(0)?, view(1)?])
    }

    #[inline]
    pub(super) fn id(self, cells: &Cells) -> Option<CornerId> {
        let owner = self.views(cells)?[self.side % 3];
        Some(CornerId(2 * owner.cell.0 + (owner.side % 2) as u32))
    }
}

impl CornerId {
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn owner(self) -> CornerOf {
        CornerOf { cell: CellId(self.0 / 2), side: 3 * (self.0 % 2) as usize }
    }

    /// Under its name on the region.
    pub(super) fn corner(self, cells: &Cells) -> Corner {
        let CornerOf { cell, side } = self.owner();
        let [own, next] = [side, side + 1].map(|side| Direction::ALL[side].corners());
        let corner =
            Corner::new(cells.hex(cell), if next.contains(&own[0]) { own[0] } else { own[1] });
        cells.region.wrap_corner(corner).unwrap_or(corner)
    }
}
