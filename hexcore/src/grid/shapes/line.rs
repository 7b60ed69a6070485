use super::sextant::Sextant;
use crate::Hex;

/// The cells of a line walk; see [`Hex::line_to`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Line {
    cell: Hex,
    straight: Hex,
    turned: Hex,
    /// Turns are due where this reaches zero. It gains `turns` each step, and loses `steps` a turn.
    error: i64,
    turns: i64,
    steps: i64,
    left: u64,
}

impl Hex {
    /// The `distance + 1` cells nearest the straight line to `end`, each next to the last.
    ///
    /// Where two cells are equally near, the greater one is taken, as in rounding. So swapping the
    /// ends reverses the line, and moving both ends moves it. It is exact for every pair of cells.
    /// To find walls, use [`Hex::touched_cells`] or a line test: a walk skips cells that it only clips.
    ///
    /// ```
    /// use hexcore::Hex;
    ///
    /// let line: Vec<Hex> = Hex::ZERO.line_to(Hex::new(1, 1)).collect();
    /// assert_eq!(line, [Hex::ZERO, Hex::new(1, 0), Hex::new(1, 1)]);
    /// ```
    #[inline]
    pub fn line_to(self, end: Self) -> Line {
        let sextant = Sextant::between(self, end);
        let Sextant { direction, steps, turns } = sextant;
        let ties_turn = sextant.sideways() > Self::ZERO;
        Line {
            cell: self,
            straight: direction.step(),
            turned: direction.rotated(1).step(),
            error: ((steps - i64::from(!ties_turn)) >> 1) - steps,
            turns,
            steps,
            left: steps as u64 + 1,
        }
    }
}

impl Line {
    /// The number of cells left.
    #[must_use]
    pub fn len(&self) -> u64 {
        self.left
    }
}

impl core::iter::FusedIterator for Line {}

impl Iterator for Line {
    type Item = Hex;

    #[inline]
    fn next(&mut self) -> Option<Hex> {
        self.left = self.left.checked_sub(1)?;
        let cell = self.cell;
        self.error += self.turns;
        let (step, refund) =
            if self.error >= 0 { (self.turned, self.steps) } else { (self.straight, 0) };
        self.cell += step;
        self.error -= refund;
        Some(cell)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        super::size_hint(self.left)
    }
}
