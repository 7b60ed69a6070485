//! The answers beyond the seams of a map that wraps. They are kept out of line, so that other maps pay only for one test.

use hexcore::{Bounds, Hex, WallFn, Walls};

use super::WallPlane;

impl WallPlane {
    fn repeated(&self) -> impl Walls {
        WallFn::new(self.region, |hex| self.cells.get(hex)).with_solid_outside(self.is_walled())
    }

    #[cold]
    #[inline(never)]
    pub(super) fn is_copy_solid(&self, hex: Hex) -> bool {
        self.repeated().is_solid(hex)
    }

    /// Whether all of an area is on the map itself.
    #[inline(never)]
    pub(super) fn is_own(&self, area: Bounds) -> bool {
        let (min, max) = (area.min(), area.max());
        [min, max, Hex::new(min.q, max.r), Hex::new(max.q, min.r)]
            .into_iter()
            .all(|cell| self.region.contains(cell))
    }

    #[cold]
    #[inline(never)]
    pub(super) fn are_copies_clear(&self, area: Bounds) -> bool {
        self.repeated().is_known_clear(area)
    }

    /// Reads a part of a column by runs: one for each copy that it passes through, or a cell at a time off the map.
    #[cold]
    #[inline(never)]
    pub(super) fn solid_bits_of_copies(&self, start: Hex, len: u32) -> u64 {
        if self.region.contains(start) && self.region.contains(start + Hex::new(0, len as i32 - 1))
        {
            return self.cells.solid_bits(start, len);
        }
        let (mut word, mut at) = (0, 0);
        while at < len {
            let own = self.region.wrap(start + Hex::new(0, at as i32));
            let run =
                own.map_or(1, |own| self.region.column(own.q).end.abs_diff(own.r).min(len - at));
            word |=
                own.map_or(self.is_walled().into(), |own| self.cells.solid_bits(own, run)) << at;
            at += run;
        }
        word
    }
}
