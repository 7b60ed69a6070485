//! Costs within one of the smallest pieces, which is laid out on a grid of 32 × 32 with an empty border.
//!
//! There is no queue. The columns are swept to the right and to the left until nothing changes, which takes a few rounds and
//! has no branch to mispredict. The same sweep serves many cells at once, one in each lane.

use std::ops::Range;

use hexcore::{Direction, Hex};

use super::bits::ones;
use super::chunk::Entries;
use super::cost::{Cost, greatest, lower};
use super::gate::Heading;
use super::steps::Steps;

pub(super) const SIDE: usize = 32;
pub(super) const AREA: usize = SIDE * SIDE;
/// The most cells that a piece may measure along `q` or `r`.
pub(super) const SPAN: i32 = SIDE as i32 - 2;

/// A cell on the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Place(usize);

impl Place {
    #[inline(always)]
    pub(super) const fn new(column: usize, row: usize) -> Self {
        Self(column * SIDE + row)
    }

    #[inline(always)]
    pub(super) const fn index(self) -> usize {
        self.0 % AREA
    }

    #[inline(always)]
    pub(super) const fn column(self) -> usize {
        self.index() / SIDE
    }

    #[inline(always)]
    pub(super) const fn row(self) -> usize {
        self.0 % SIDE
    }

    /// Its neighbor in the direction with this index.
    #[inline(always)]
    pub(super) const fn beside(self, way: usize) -> Self {
        const COLUMN: isize = SIDE as isize;
        static OFFSETS: [isize; 6] = [COLUMN, COLUMN - 1, -1, -COLUMN, 1 - COLUMN, 1];
        Self(self.0.wrapping_add_signed(OFFSETS[way]))
    }
}

/// Some cells on a grid, as a bit for each row of each column.
#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    /// The cell in the corner of the border.
    origin: Hex,
    columns: [u32; SIDE],
}

impl Shape {
    /// `least` has the least `q` and the least `r` of the cells.
    pub(super) fn new(least: Hex, cells: impl Iterator<Item = Hex>) -> Self {
        let mut shape = Self { origin: least - Hex::new(1, 1), columns: [0; SIDE] };
        cells.for_each(|hex| _ = shape.insert(shape.place(hex)));
        shape
    }

    #[inline(always)]
    pub(super) const fn place(&self, hex: Hex) -> Place {
        Place::new((hex.q - self.origin.q) as usize, (hex.r - self.origin.r) as usize)
    }

    #[inline(always)]
    pub(super) fn hex(&self, place: Place) -> Hex {
        self.origin + Hex::new(place.column() as i32, place.row() as i32)
    }

    #[inline(always)]
    pub(super) const fn contains(&self, place: Place) -> bool {
        self.columns[place.column()] >> place.row() & 1 != 0
    }

    /// Returns whether it is new.
    fn insert(&mut self, place: Place) -> bool {
        let is_new = !self.contains(place);
        self.columns[place.column()] |= 1 << place.row();
        is_new
    }

    pub(super) fn places(&self) -> impl Iterator<Item = Place> {
        (0..SIDE)
            .flat_map(|column| ones(self.columns[column]).map(move |row| Place::new(column, row)))
    }

    /// The rows from the first cell of a column to its last.
    #[inline(always)]
    pub(super) const fn rows(&self, column: usize) -> Range<usize> {
        let bits = self.columns[column % SIDE];
        bits.trailing_zeros() as usize % SIDE..SIDE - bits.leading_zeros() as usize
    }

    /// The columns that have cells, with their rows and the indices of those on the map.
    #[inline]
    pub(super) fn runs(
        &self,
        steps: &Steps,
    ) -> impl Iterator<Item = (usize, Range<usize>, Range<usize>)> {
        (0..SIDE).filter(|&column| self.columns[column] != 0).map(|column| {
            let rows = self.rows(column);
            let first = steps.index(self.origin + Hex::new(column as i32, rows.start as i32));
            (column, rows.clone(), first..first + rows.len())
        })
    }

    /// Those of its cells that are open.
    pub(super) fn open(&self, steps: &Steps) -> Self {
        let mut open = *self;
        for (column, rows, cells) in self.runs(steps) {
            open.columns[column] &= !((steps.closed_run(cells) as u32) << rows.start);
        }
        open
    }
}

/// A cost in each of `N` lanes, for each place.
pub(super) type Labels<T, const N: usize> = [[T; N]; AREA];

/// The steps between the open cells of a piece, as a search with some heading follows them.
pub(super) struct Patch<T> {
    pub(super) open: Shape,
    /// For each place, what its label may exceed that of each neighbor by. Those for neighbors that are not open mean nothing.
    prices: [Entries<T>; AREA],
    /// Whether `T` holds all steps.
    pub(super) holds_steps: bool,
}

impl<T: Cost> Patch<T> {
    pub(super) fn new() -> Self {
        Self { open: Shape::default(), prices: [[T::NONE; 6]; AREA], holds_steps: true }
    }

    pub(super) fn load(&mut self, steps: &Steps, open: Shape, heading: Heading) {
        (self.open, self.holds_steps) = (open, true);
        open.runs(steps).for_each(|(.., cells)| steps.fetch(cells));
        let prices = &mut self.prices;
        for (column, rows, cells) in open.runs(steps) {
            let mut place = Place::new(column, rows.start);
            self.holds_steps &= match heading {
                Heading::Forward => steps.visit(cells, |entries| {
                    prices[place.index()] = entries;
                    place.0 += 1;
                }),
                Heading::Backward => steps.visit(cells, |entries| {
                    (0..6).for_each(|way| {
                        prices[place.beside(way).index()][(way + 3) % 6] = entries[way]
                    });
                    place.0 += 1;
                }),
            };
        }
        for column in 0..SIDE {
            let rows = open.rows(column);
            let holes = ((1 << rows.end) - (1 << rows.start)) & !open.columns[column];
            ones(holes).for_each(|row| prices[Place::new(column, row).index()] = [T::NONE; 6]);
        }
    }

    #[inline(always)]
    pub(super) fn prices(&self, place: Place) -> &Entries<T> {
        &self.prices[place.index()]
    }

    /// Labels the places with the costs from or to a seed for each lane. Returns whether `T` was wide enough for all.
    ///
    /// It stops early if the labels so far are enough.
    pub(super) fn spread<const N: usize>(
        &self,
        labels: &mut Labels<T, N>,
        seeds: impl Iterator<Item = Place>,
        is_enough: impl Fn(&Labels<T, N>) -> bool,
    ) -> bool {
        labels.as_flattened_mut().fill(T::NONE);
        let mut around_seeds = 0_u32;
        for (lane, seed) in seeds.enumerate() {
            labels[seed.index()][lane] = T::ZERO;
            around_seeds |= 0b111 << (seed.column() - 1);
        }
        // The columns whose neighbor on that side has changed.
        let (mut from_left, mut from_right) = (around_seeds, around_seeds);
        while from_left | from_right != 0 && !is_enough(labels) {
            while from_left != 0 {
                let column = from_left.trailing_zeros() as usize;
                let changed = u32::from(self.sweep::<N, 3, 4>(labels, column)) << column;
                (from_left, from_right) =
                    (from_left ^ 1 << column | changed << 1, from_right | changed >> 1);
            }
            while from_right != 0 && !is_enough(labels) {
                let column = from_right.ilog2() as usize;
                let changed = u32::from(self.sweep::<N, 0, 1>(labels, column)) << column;
                (from_left, from_right) =
                    (from_left | changed << 1, from_right ^ 1 << column | changed >> 1);
            }
        }
        let columns =
            self.open.columns.iter().rposition(|&bits| bits != 0).map_or(0, |last| last + 1);
        self.holds_steps && greatest(labels[..columns * SIDE].as_flattened()) <= T::MOST
    }

    /// Lowers a column by its neighbors in directions `A` and `B`, and along itself. Returns whether that changed it.
    #[inline(always)]
    fn sweep<const N: usize, const A: usize, const B: usize>(
        &self,
        labels: &mut Labels<T, N>,
        column: usize,
    ) -> bool {
        const BEFORE: usize = 2;
        const AFTER: usize = 5;
        let places = self.open.rows(column).map(|row| Place::new(column, row));
        let (mut changes, mut last) = ([T::ZERO; N], [T::NONE; N]);
        let mut store = |old: &mut [T; N], new: [T; N]| {
            for lane in 0..N {
                changes[lane] =
                    T::from_raw(changes[lane].raw() | (old[lane].raw() ^ new[lane].raw()));
            }
            *old = new;
        };
        // A seed in a wall may lie just outside the rows.
        places.clone().take(1).for_each(|first| last = labels[first.beside(BEFORE).index()]);
        for place in places.clone() {
            let (prices, mut label) = (self.prices(place), labels[place.index()]);
            lower(&mut label, prices[A], &labels[place.beside(A).index()]);
            lower(&mut label, prices[B], &labels[place.beside(B).index()]);
            lower(&mut label, prices[BEFORE], &last);
            store(&mut labels[place.index()], label);
            last = label;
        }
        places.clone().rev().take(1).for_each(|first| last = labels[first.beside(AFTER).index()]);
        for place in places.rev() {
            let mut label = labels[place.index()];
            lower(&mut label, self.prices(place)[AFTER], &last);
            store(&mut labels[place.index()], label);
            last = label;
        }
        changes != [T::ZERO; N]
    }

    /// Adds the directions that lead from a place with a label, by cheapest steps, to the seed.
    pub(super) fn trace(
        &self,
        labels: &Labels<T, 1>,
        mut place: Place,
        seed: Place,
        ways: &mut Vec<Direction>,
    ) {
        // Free steps may lead in a circle, or into a dead end to back out of.
        let mut visited = Shape::default();
        visited.insert(place);
        while place != seed {
            let (prices, [label]) = (self.prices(place), labels[place.index()]);
            let is_next = |&way: &usize| {
                let next = place.beside(way);
                labels[next.index()][0].plus(prices[way]) == label && visited.insert(next)
            };
            place = place.beside(match (0..6).find(is_next) {
                Some(way) => (way, ways.push(Direction::ALL[way])).0,
                None => (-ways.pop().expect("a label has a way to its seed")).index(),
            });
        }
    }
}
