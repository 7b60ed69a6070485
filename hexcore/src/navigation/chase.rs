//! The steps toward one cell, in three bits a cell.
//!
//! A wave spreads from the goal, a word for each column. A cell keeps only its number of steps modulo 3. Its neighbors are one step
//! nearer, as near or one farther, so that is enough to tell which.

use super::MemoryError;
use crate::walls::{has_edge_wall, low_bits, wrapped};
use crate::{Direction, Hex, Walls};

/// What a [`ChaseField`] says to a chaser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Chase {
    /// Take this step. It begins a shortest way.
    Step(Direction),
    /// It is on the goal.
    Arrived,
    /// The field has not come to it yet. Ask again.
    Paused,
    /// There is no way within the field.
    Unreachable,
}

/// Leads chasers to one cell by the fewest steps, round any wall, in 48 bytes for each step of its radius.
///
/// It covers the cells whose `q` and `r` are both within the radius of the goal's, and spreads only as far as it is asked. It
/// honors seams and edge walls, but not costs or links.
///
/// ```
/// use hexcore::navigation::{Chase, ChaseField};
/// use hexcore::{Hex, Region, WallFn};
///
/// let map = WallFn::new(Region::hexagon(Hex::ZERO, 20), |cell| cell.q == 2 && (-6..5).contains(&cell.r));
/// let mut field = ChaseField::new([0; ChaseField::words_for(10)], Hex::new(4, -2))?;
/// let mut chaser = Hex::ZERO;
/// while let Chase::Step(way) = field.step_from(&map, chaser, u32::MAX) {
///     chaser += way;
/// }
/// assert_eq!(chaser, field.goal());
/// # Ok::<(), hexcore::MemoryError>(())
/// ```
#[derive(Clone)]
pub struct ChaseField<S> {
    /// For each column: the cells that are not to be entered, and the low and the high bits of each cell's phase.
    words: S,
    goal: Hex,
    /// How many steps the wave has gone, and the phase of the cells that it came to last: 1, 2 or 3. Unreached cells have 0.
    steps: u32,
    phase: u32,
    has_ended: bool,
}

/// A column is one word, with the goal's row in the middle.
const MOST_RADIUS: u32 = 31;

impl ChaseField<()> {
    /// How many words a field of this radius needs. One above 31 counts as 31.
    #[must_use]
    pub const fn words_for(radius: u32) -> usize {
        3 * (2 * if radius < MOST_RADIUS { radius } else { MOST_RADIUS } as usize + 1)
    }
}

impl<S: AsMut<[u64]>> ChaseField<S> {
    /// A field toward `goal`, as large as `words` has room for: an array, a slice or a vector.
    ///
    /// # Errors
    /// If that is not enough for a radius of 1.
    #[inline]
    pub fn new(mut words: S, goal: Hex) -> Result<Self, MemoryError> {
        MemoryError::take(words.as_mut(), ChaseField::words_for(1))?;
        Ok(Self { words, goal, steps: 0, phase: 0, has_ended: false })
    }

    /// The cell that it leads to, which counts as open.
    #[must_use]
    pub const fn goal(&self) -> Hex {
        self.goal
    }

    /// Forgets the field, and leads to `goal` from now on. Call it too when the map has changed.
    pub const fn restart(&mut self, goal: Hex) {
        (self.goal, self.steps, self.phase, self.has_ended) = (goal, 0, 0, false);
    }

    /// What a chaser on the cell `from` should do. To find out, the field spreads by at most `steps` more steps.
    ///
    /// ```
    /// use hexcore::navigation::{Chase, ChaseField};
    /// use hexcore::{Hex, Region};
    ///
    /// let (map, player) = (Region::hexagon(Hex::ZERO, 9), Hex::new(3, 0));
    /// let mut field = ChaseField::new([0; ChaseField::words_for(8)], player)?;
    /// assert_eq!(field.step_from(&map, Hex::ZERO, 8), Chase::Step(Hex::ZERO.direction_to(Hex::new(1, 0)).unwrap()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn step_from(&mut self, map: &(impl Walls + ?Sized), from: Hex, mut steps: u32) -> Chase {
        let words = self.words.as_mut().as_chunks_mut().0;
        let radius = ((words.len() - 1) / 2).min(MOST_RADIUS as usize);
        let mut window = Window { columns: &mut words[..=2 * radius], goal: self.goal, map };
        if self.phase == 0 {
            (self.phase, self.has_ended) = (1, !window.start());
        }
        loop {
            match window.step_from(from) {
                Chase::Paused if self.has_ended => return Chase::Unreachable,
                Chase::Paused if steps > 0 => steps -= 1,
                answer => return answer,
            }
            self.steps += 1;
            self.has_ended = !window.spread(self.steps, self.phase);
            self.phase = next_phase(self.phase);
        }
    }
}

crate::plumbing::debug_fields!([S] ChaseField<S>: goal, steps);

const fn next_phase(phase: u32) -> u32 {
    if phase == 3 { 1 } else { phase + 1 }
}

/// All ones if a bit of a phase is set.
const fn mask(phase: u32, bit: u32) -> u64 {
    0u64.wrapping_sub((phase >> bit & 1) as u64)
}

struct Window<'a, M: ?Sized> {
    columns: &'a mut [[u64; 3]],
    goal: Hex,
    map: &'a M,
}

impl<M: Walls + ?Sized> Window<'_, M> {
    const fn radius(&self) -> usize {
        self.columns.len() / 2
    }

    fn cell(&self, column: usize, row: u32) -> Hex {
        let radius = self.radius() as i32;
        self.goal + Hex::new(column as i32 - radius, row as i32 - radius)
    }

    /// The column and the row of a cell in the window.
    fn place(&self, cell: Hex) -> Option<(usize, u32)> {
        let Hex { q, r } = cell - self.cell(0, 0);
        ((q as u32).max(r as u32) < self.columns.len() as u32).then_some((q as usize, r as u32))
    }

    fn has_cell(&self, cell: Hex) -> bool {
        self.map
            .known_region()
            .map_or(self.map.bounds().contains(cell), |region| region.wrap(cell).is_some())
    }

    fn phase(&self, cell: Hex) -> u32 {
        self.place(cell).map_or(0, |(column, row)| {
            let [_, low, high] = self.columns[column];
            (low >> row & 1) as u32 + 2 * (high >> row & 1) as u32
        })
    }

    /// Returns whether the goal is on the map.
    fn start(&mut self) -> bool {
        self.columns.fill([0; 3]);
        let (middle, is_on_map) = (self.radius(), self.has_cell(self.goal));
        if is_on_map {
            self.load(middle);
            self.enter(middle, 1 << middle, 1);
            self.close_copies(self.goal);
        }
        is_on_map
    }

    /// Closes the walls of a column, and what is off the map.
    #[inline(never)]
    fn load(&mut self, column: usize) {
        let (first, len) = (self.cell(column, 0), self.columns.len() as u32);
        let mut open = !self.map.solid_bits(first, len) & low_bits(len);
        if wrapped(self.map).is_none() {
            let bounds = self.map.bounds();
            let is_within = (bounds.min().q..=bounds.max().q).contains(&first.q);
            let all = if is_within { bounds.min().r..bounds.max().r + 1 } else { 0..0 };
            let rows = self.map.known_region().map_or(all, |region| region.column(first.q));
            let below = |r: i32| (1 << r.saturating_sub(first.r).clamp(0, 63)) - 1;
            open &= below(rows.end) & !below(rows.start);
        }
        self.columns[column][0] |= !open;
    }

    #[inline]
    fn enter(&mut self, column: usize, cells: u64, phase: u32) {
        let [closed, low, high] = &mut self.columns[column];
        (*closed, *low, *high) =
            (*closed | cells, *low | cells & mask(phase, 0), *high | cells & mask(phase, 1));
    }

    /// On a map that wraps, only the copy of a cell that is reached first counts.
    fn close_copies(&mut self, cell: Hex) {
        let Some(region) = wrapped(self.map) else { return };
        for copy in region.copies(cell, self.goal, 2 * self.radius() as u32) {
            if let Some((column, row)) = self.place(copy) {
                self.columns[column][0] |= 1 << row;
            }
        }
    }

    /// Takes the wave's step of this number, from the cells of a phase. Returns whether it came to any.
    fn spread(&mut self, step: u32, phase: u32) -> bool {
        let (radius, mut has_grown) = (self.radius(), false);
        let reach = radius.min(step as usize);
        if reach == step as usize {
            [radius - reach, radius + reach].into_iter().for_each(|column| self.load(column));
        }
        let sources = |column: Option<&[u64; 3]>| {
            column.map_or(0, |&[_, low, high]| !(low ^ mask(phase, 0)) & !(high ^ mask(phase, 1)))
        };
        let (mut before, mut own) = (0, sources(self.columns.get(radius - reach)));
        for column in radius - reach..=radius + reach {
            let after = sources(self.columns.get(column + 1));
            let new = ((own | after) << 1 | (own | before) >> 1 | before | after)
                & !self.columns[column][0];
            (before, own) = (own, after);
            if new == 0 {
                continue;
            }
            if self.map.edge_walls().is_none() && wrapped(self.map).is_none() {
                self.enter(column, new, next_phase(phase));
                has_grown = true;
            } else {
                has_grown |= self.enter_one_by_one(column, new, phase);
            }
        }
        has_grown
    }

    /// The same for the cells of a column, among seams and edge walls.
    fn enter_one_by_one(&mut self, column: usize, mut cells: u64, phase: u32) -> bool {
        let mut has_grown = false;
        while cells != 0 {
            let (row, is_closed) = (cells.trailing_zeros(), self.columns[column][0]);
            let cell = self.cell(column, row);
            if is_closed >> row & 1 == 0
                && self.has_cell(cell)
                && self.way_to(cell, phase).is_some()
            {
                self.enter(column, 1 << row, next_phase(phase));
                self.close_copies(cell);
                has_grown = true;
            }
            cells &= cells - 1;
        }
        has_grown
    }

    /// The step to a neighbor of this phase that ends nearest to the goal, as the crow flies.
    #[inline(never)]
    fn way_to(&self, cell: Hex, phase: u32) -> Option<Direction> {
        let mut best = (i32::MAX, None);
        for way in Direction::ALL {
            if self.phase(cell + way) == phase && !has_edge_wall(self.map, cell, way) {
                let Hex { q, r } = cell + way - self.goal;
                best = Some((q * q + q * r + r * r, Some(way)))
                    .filter(|new| new.0 < best.0)
                    .unwrap_or(best);
            }
        }
        best.1
    }

    /// The step from a solid cell to its neighbor that is the fewest steps from the goal. Those may lie on different sides of a wall,
    /// so their phases do not tell.
    #[cold]
    fn way_out(&self, cell: Hex) -> Option<Direction> {
        let down = |&cell: &Hex| {
            let way = self.way_to(cell, next_phase(next_phase(self.phase(cell))));
            way.filter(|_| cell != self.goal).map(|way| cell + way)
        };
        let ways = Direction::ALL.into_iter();
        let ways =
            ways.filter(|&way| self.phase(cell + way) != 0 && !has_edge_wall(self.map, cell, way));
        ways.min_by_key(|&way| core::iter::successors(Some(cell + way), down).count())
    }

    /// `Paused` if the wave has not come to the cell.
    fn step_from(&self, from: Hex) -> Chase {
        let from_copy = |cell: Hex| match self.phase(cell) {
            1 if cell == self.goal => Some(Chase::Arrived),
            // The cell on which a unit stands counts as open, although the wave does not enter it.
            0 if self.map.is_solid(cell) => self.way_out(cell).map(Chase::Step),
            0 => None,
            phase => self.way_to(cell, next_phase(next_phase(phase))).map(Chase::Step),
        };
        let answer = match wrapped(self.map) {
            Some(region) => {
                region.copies(from, self.goal, 2 * self.radius() as u32).find_map(from_copy)
            }
            None if self.place(from).is_none() => Some(Chase::Unreachable),
            None => from_copy(from),
        };
        answer.unwrap_or(Chase::Paused)
    }
}
