//! The loops of edges around a set of cells.

use core::fmt;
use core::iter::FusedIterator;

use super::{Direction, Hex, Region, RegionCells, Side};

/// A set of cells, with the region on which it lies.
#[derive(Clone)]
struct Set<F> {
    region: Option<Region>,
    contains: F,
}

impl<F: Fn(Hex) -> bool> Set<F> {
    /// The cell of the set that `hex` stands for.
    fn member(&self, hex: Hex) -> Option<Hex> {
        self.region
            .map_or(Some(hex), |region| region.wrap(hex))
            .filter(|&cell| (self.contains)(cell))
    }

    /// The next side of a loop if `sense` is 1, or the one before if it is −1.
    fn follow(&self, side: Side, sense: i32) -> Side {
        let ahead = side.rotated(sense);
        self.member(ahead.beyond())
            .map_or(ahead, |next| Side::new(next, side.direction.rotated(-sense)))
    }

    /// The length of the loop, if `start` is its least side.
    ///
    /// It looks both ways at once for a lesser side. So to ask this of all `n` sides of a loop takes about
    /// `n · log n` steps, and no memory.
    fn length_from_least(&self, start: Side) -> Option<usize> {
        let (mut ahead, mut behind) = (start, start);
        // A loop cannot be this long. The limit only ends the walk if `contains` changes its answers.
        for length in 1..=u32::MAX as usize {
            (ahead, behind) = (self.follow(ahead, 1), self.follow(behind, -1));
            if ahead <= start || behind < start {
                return (ahead == start).then_some(length);
            }
        }
        None
    }
}

/// The outlines of any set of cells. `cells` lists each once, and `contains` says which they are.
///
/// Each edge between a cell of the set and one outside it is on exactly one loop. For a set on a map that wraps, use
/// [`Region::outlines`].
///
/// ```
/// use hexcore::Hex;
/// use hexcore::grid::{OutlineKind, outlines};
///
/// let loops = outlines(Hex::ZERO.ring(1), |cell| cell.distance(Hex::ZERO) == 1);
/// let mut loops: Vec<_> = loops.map(|outline| (outline.len(), outline.kind())).collect();
/// loops.sort_by_key(|&(edges, _)| edges);
/// assert_eq!(loops, [(6, OutlineKind::Hole), (18, OutlineKind::Outer)]);
/// ```
#[doc(alias = "border", alias = "contour")]
pub fn outlines<I, F>(cells: I, contains: F) -> Outlines<I::IntoIter, F>
where
    I: IntoIterator<Item = Hex>,
    F: Fn(Hex) -> bool + Clone,
{
    Outlines { cells: cells.into_iter(), set: Set { region: None, contains }, next_side: None }
}

impl Region {
    /// The [`outlines`] of those of its cells for which `contains` holds. They go on across joined sides.
    ///
    /// ```
    /// use hexcore::{Hex, Region};
    ///
    /// let moat = |cell: Hex| cell.distance(Hex::ZERO) == 1;
    /// let mut lengths = Vec::from_iter(Region::hexagon(Hex::ZERO, 5).outlines(moat).map(|outline| outline.len()));
    /// lengths.sort();
    /// assert_eq!(lengths, [6, 18]);
    /// ```
    pub fn outlines<F: Fn(Hex) -> bool + Clone>(&self, contains: F) -> Outlines<RegionCells, F> {
        Outlines { cells: self.iter(), set: Set { region: Some(*self), contains }, next_side: None }
    }
}

/// The loops around a set of cells; see [`outlines`].
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Outlines<I, F> {
    cells: I,
    set: Set<F>,
    next_side: Option<Side>,
}

impl<I: Iterator<Item = Hex>, F: Fn(Hex) -> bool + Clone> Iterator for Outlines<I, F> {
    type Item = Outline<F>;

    fn next(&mut self) -> Option<Outline<F>> {
        loop {
            let start = match self.next_side {
                Some(side) => side,
                None => {
                    Side::new(self.cells.find_map(|cell| self.set.member(cell))?, Direction::ALL[0])
                }
            };
            self.next_side = Direction::ALL
                .get(start.direction.index() + 1)
                .map(|&next| Side::new(start.cell, next));
            if self.set.member(start.beyond()).is_some() {
                continue;
            }
            if let Some(len) = self.set.length_from_least(start) {
                return Some(Outline { set: self.set.clone(), start, len });
            }
        }
    }
}

crate::plumbing::debug_fields!([I, F] Outlines<I, F>);

/// What a loop goes round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OutlineKind {
    /// Cells of the set.
    Outer,
    /// A hole in the set.
    Hole,
    /// The whole of a map that wraps, as a belt does.
    Belt,
}

/// One closed loop of edges. An outer one turns as [`Direction::ALL`] does, and a hole the other way.
#[derive(Clone)]
pub struct Outline<F> {
    set: Set<F>,
    start: Side,
    len: usize,
}

impl<F: Fn(Hex) -> bool> Outline<F> {
    /// The number of its edges, and of its corners.
    #[must_use]
    #[expect(clippy::len_without_is_empty, reason = "a loop always has edges")]
    pub const fn len(&self) -> usize {
        self.len
    }

    /// What it goes round. This walks the loop.
    #[must_use]
    pub fn kind(&self) -> OutlineKind {
        let mut sides = self.sides();
        let mut turns = 0_i64;
        while let Some(side) = sides.next() {
            turns += if sides.side.direction == side.direction.rotated(1) { 1 } else { -1 };
        }
        match turns {
            1.. => OutlineKind::Outer,
            0 => OutlineKind::Belt,
            _ => OutlineKind::Hole,
        }
    }

    /// Its sides in order. At a joined side they go on into the next copy of the map, so each touches the last.
    pub const fn sides(&self) -> OutlineSides<'_, F> {
        OutlineSides { set: &self.set, side: self.start, left: self.len }
    }
}

impl<F> fmt::Debug for Outline<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Outline").field("start", &self.start).field("len", &self.len).finish()
    }
}

/// The sides of an [`Outline`]: each is a cell of the set, and a way out of it.
#[must_use = "iterators are lazy"]
pub struct OutlineSides<'a, F> {
    set: &'a Set<F>,
    side: Side,
    left: usize,
}

impl<F: Fn(Hex) -> bool> Iterator for OutlineSides<'_, F> {
    type Item = Side;

    fn next(&mut self) -> Option<Side> {
        self.left = self.left.checked_sub(1)?;
        let (ahead, next) = (self.side.rotated(1), self.set.follow(self.side, 1).direction);
        // The next cell is not wrapped, so that the loop goes on into the next copy of the map.
        let next = if next == ahead.direction { ahead } else { Side::new(ahead.beyond(), next) };
        Some(core::mem::replace(&mut self.side, next))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl<F: Fn(Hex) -> bool> ExactSizeIterator for OutlineSides<'_, F> {}
impl<F: Fn(Hex) -> bool> FusedIterator for OutlineSides<'_, F> {}

crate::plumbing::debug_fields!([F] OutlineSides<'_, F>: left);
