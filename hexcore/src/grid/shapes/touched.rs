use core::cmp::Ordering;
use core::iter::FusedIterator;

use super::sextant::Sextant;
use crate::Hex;

/// Every cell that a line between two centers touches; see [`Hex::touched_cells`].
//
// The line crosses one ring about its start after another, and meets one or two cells of each. Let
// `n` be its steps and `m` its turns. A center `j` turns into ring `k` lies `j·n − k·m` to the side
// of the line, in units where a cell reaches `(3n + |2m − n|) / 6` from its center. The fields hold
// six times those values.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct TouchedCells {
    sextant: Sextant,
    half_width: i64,
    /// The last cell of this ring that is not on the far side of the line, and its offset.
    cell: Hex,
    offset: i64,
    rings_left: i64,
    second_is_next: bool,
}

/// Which side of a cell a line passes on, if it only touches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Touch {
    Crosses,
    Left,
    Right,
}

impl Hex {
    /// Every cell that the straight line to `end`'s center crosses or touches, in order.
    ///
    /// ```
    /// use hexcore::Hex;
    ///
    /// // This line runs along the edge between (1, 0) and (0, 1).
    /// assert_eq!(Hex::ZERO.touched_cells(Hex::new(1, 1)).count(), 4);
    /// ```
    pub fn touched_cells(self, end: Self) -> TouchedCells {
        let sextant = Sextant::between(self, end);
        let half_width = 3 * sextant.steps + (2 * sextant.turns - sextant.steps).abs();
        let rings_left = sextant.steps + 1;
        TouchedCells {
            sextant,
            half_width,
            cell: self,
            offset: 0,
            rings_left,
            second_is_next: false,
        }
    }
}

impl TouchedCells {
    #[inline]
    pub(crate) fn next_touch(&mut self) -> Option<(Hex, Touch)> {
        let Sextant { direction, steps, turns } = self.sextant;
        while self.rings_left > 0 {
            // The line leaves the cell that is nearer the sextant's middle first.
            let is_far = self.second_is_next != (2 * turns < steps);
            let (cell, offset, side) = if is_far {
                (self.cell + self.sextant.sideways(), self.offset + 6 * steps, Touch::Left)
            } else {
                (self.cell, self.offset, Touch::Right)
            };
            self.second_is_next = !self.second_is_next;
            if steps == 0 {
                self.rings_left = 0;
                return Some((self.cell, Touch::Crosses));
            }
            if !self.second_is_next {
                self.rings_left -= 1;
                self.cell += direction.step();
                self.offset -= 6 * turns;
                if self.offset <= -6 * steps {
                    self.cell += self.sextant.sideways();
                    self.offset += 6 * steps;
                }
            }
            match offset.abs().cmp(&self.half_width) {
                Ordering::Less => return Some((cell, Touch::Crosses)),
                Ordering::Equal => return Some((cell, side)),
                Ordering::Greater => {}
            }
        }
        None
    }
}

impl Iterator for TouchedCells {
    type Item = Hex;

    #[inline]
    fn next(&mut self) -> Option<Hex> {
        self.next_touch().map(|(cell, _)| cell)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let rings = self.rings_left as u64;
        (super::size_hint(rings.saturating_sub(1)).0, super::size_hint(2 * rings).1)
    }
}

impl FusedIterator for TouchedCells {}
