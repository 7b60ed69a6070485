//! What the player sees.

use hexcore::{Beam, Hex, Sight};

use crate::map::WALLS;

/// How far the player sees, in cells.
pub const SIGHT: u32 = 6;
const SIDE: usize = 2 * SIGHT as usize + 1;

/// A bit for each cell around the viewer.
pub(crate) struct View {
    viewer: Hex,
    columns: [u16; SIDE],
}

impl View {
    pub(crate) const fn new() -> Self {
        Self { viewer: Hex::new(-1, -1), columns: [0; SIDE] }
    }

    /// Looks around, if this is another cell. Returns whether it is.
    #[inline(never)]
    pub(crate) fn move_to(&mut self, viewer: Hex) -> bool {
        if viewer == self.viewer {
            return false;
        }
        *self = Self { viewer, ..Self::new() };
        let mut sight = Sight::new([Beam::EMPTY; Sight::beams_for(SIGHT)]);
        _ = sight.field_of_view(&WALLS, viewer, SIGHT, |hex| {
            let [column, row] = self.place(hex);
            self.columns[column] |= 1 << row;
        });
        true
    }

    #[inline]
    pub(crate) fn holds(&self, hex: Hex) -> bool {
        let [column, row] = self.place(hex);
        column < SIDE && row < SIDE && self.columns[column] >> row & 1 != 0
    }

    #[inline]
    fn place(&self, hex: Hex) -> [usize; 2] {
        [
            (hex.q - self.viewer.q + SIGHT as i32) as usize,
            (hex.r - self.viewer.r + SIGHT as i32) as usize,
        ]
    }
}
