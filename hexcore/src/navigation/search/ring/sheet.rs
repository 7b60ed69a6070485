//! A word for each cell of a window, filled in from the map a chunk at a time as the search comes near.
//!
//! The word of a cell that was reached has a *label* in its upper three bytes, and a *note* in the lowest. [`Notes`] says what
//! they mean. Walls are less than every label and all other words greater, so one comparison tells whether a step could gain.
//! Whatever needs special care is at least [`SPECIAL`], so the search has no other test for rims, seams or chunks.

use crate::navigation::search::SearchNode;
use crate::navigation::search::arena::{Arena, Halt};
use crate::navigation::search::rules::MapCosts;
use crate::navigation::search::ways::Ways;
use crate::navigation::search::window::{CHUNK, Place, Run, Window};
use crate::{Direction, Hex, Navigable, Wrap};

const WALL: u32 = 0;
/// The label of a cell that has not been reached, and a note of 0.
const UNREACHED: u32 = SPECIAL - 0x100;
pub(super) const SPECIAL: u32 = u32::MAX << 8;
/// Next to a chunk that has been read, in one that has not.
const UNREAD: u32 = SPECIAL;
/// Outside the domain of a map that wraps, so perhaps a copy of a cell on its other side.
const OUTSIDE: u32 = SPECIAL + 1;
/// Open, but on the border of the window.
const BORDER: u32 = SPECIAL + 2;
/// Open, but too dear for a note.
const DEAR: u32 = SPECIAL + 3;

/// In a note of ways, the bit that is set once the cell is settled.
pub(super) const SETTLED: u32 = 0x80;

/// The greatest label from which a search may go on.
pub(crate) const MAX_LABEL: u32 = (1 << 24) - (1 << 11);

#[inline(always)]
pub(crate) const fn word(label: u32, note: u8) -> u32 {
    (label + 1) << 8 | note as u32
}

/// That of a wall is greater than any.
#[inline(always)]
pub(crate) const fn label(word: u32) -> u32 {
    (word >> 8).wrapping_sub(1)
}

/// The words of four cells, for each pattern of open ones.
static FOURS: [[u32; 4]; 16] = {
    let (mut fours, mut at) = ([[WALL; 4]; 16], 0);
    while at < 64 {
        fours[at / 4][at % 4] = if (at / 4) >> (at % 4) & 1 != 0 { UNREACHED } else { WALL };
        at += 1;
    }
    fours
};

/// Where the words of a window lie.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub(crate) window: Window,
    /// From one column to the next. Tall ones are padded where they would otherwise fall on the same lines of a cache.
    pub(crate) stride: usize,
    pub(crate) notes: Notes,
}

impl Shape {
    pub(crate) const fn of(window: Window, notes: Notes) -> Self {
        let padding = if window.height.is_multiple_of(128) { CHUNK } else { 0 };
        Self { window, stride: (window.height + padding) as usize, notes }
    }

    const fn words(&self) -> usize {
        self.stride * self.window.width as usize
    }

    const fn chunks(&self) -> usize {
        (self.window.width / CHUNK * (self.window.height / CHUNK)) as usize
    }

    /// How many nodes a sheet takes.
    pub(crate) const fn nodes(&self) -> usize {
        Arena::nodes_for::<u32>(self.words()) + Arena::nodes_for::<u8>(self.chunks())
    }

    #[inline(always)]
    pub(crate) const fn index(&self, place: Place) -> usize {
        place.index(self.stride)
    }

    #[inline(always)]
    const fn chunk(&self, place: Place) -> usize {
        (place.column() / CHUNK * (self.window.height / CHUNK) + place.row() / CHUNK) as usize
    }

    /// The sheet that a search left at the start of its nodes.
    #[inline]
    pub(crate) fn view<'a>(&'a self, nodes: &'a [SearchNode]) -> View<'a> {
        let (words, chunks) = nodes.split_at(Arena::nodes_for::<u32>(self.words()));
        View {
            shape: self,
            words: bytemuck::cast_slice(words),
            is_read: bytemuck::cast_slice(chunks),
        }
    }
}

pub(crate) struct Sheet<'a> {
    pub(crate) shape: Shape,
    pub(crate) words: &'a mut [u32],
    /// For each chunk, 1 once its words have been written.
    is_read: &'a mut [u8],
    /// Where its notes are the map's costs, none counts as less than this.
    pub(crate) least_step: u32,
    /// The least and the greatest column, row and sum of the two, of the corners of the chunks that have been read.
    extent: [(u32, u32); 3],
}

impl<'a> Sheet<'a> {
    pub(crate) fn new<'n: 'a>(shape: Shape, arena: &mut Arena<'n>) -> Self {
        let (words, is_read) = (arena.take(shape.words()), arena.take(shape.chunks()));
        is_read.fill(0);
        Self { shape, words, is_read, least_step: 1, extent: [(u32::MAX, 0); 3] }
    }

    pub(crate) const fn view(&self) -> View<'_> {
        View { shape: &self.shape, words: self.words, is_read: self.is_read }
    }

    /// Whether a chunk might have been read by both it and another sheet of the same shape.
    #[inline]
    pub(crate) fn may_touch(&self, other: &Sheet<'_>) -> bool {
        self.extent
            .iter()
            .zip(other.extent)
            .all(|(own, other)| own.0 <= other.1 && other.0 <= own.1)
    }

    /// Marks every cell as unreached, for a method that knows the walls itself.
    pub(crate) fn clear(&mut self) {
        self.words.fill(UNREACHED);
        self.is_read.fill(1);
    }

    /// The same for the chunk of one place, unless that has been done.
    pub(crate) fn clear_chunk(&mut self, place: Place) {
        if core::mem::replace(&mut self.is_read[self.shape.chunk(place)], 1) == 0 {
            let columns =
                self.words[self.shape.index(chunk_corner(place))..].chunks_mut(self.shape.stride);
            columns
                .take(CHUNK as usize)
                .for_each(|column| column[..CHUNK as usize].fill(UNREACHED));
            self.mark_unread(chunk_corner(place));
        }
    }

    /// Lets the search onto a cell of the map, even if it is solid.
    pub(crate) fn open(&mut self, map: &impl Navigable, cell: Hex) -> Result<Place, Halt> {
        let place = self.shape.window.place(cell).filter(|&place| !self.is_on_border(place));
        let place = place.ok_or(Halt::Narrow)?;
        self.read_chunk(map, place);
        let word = &mut self.words[self.shape.index(place)];
        *word = if matches!(*word, WALL | DEAR) { UNREACHED } else { *word };
        Ok(place)
    }

    /// For a place whose word is [special](SPECIAL): the place that a step there leads to, unless it is a wall.
    #[cold]
    #[inline(never)]
    pub(super) fn resolve(
        &mut self,
        map: &impl Navigable,
        place: Place,
    ) -> Result<Option<Place>, Halt> {
        self.read_chunk(map, place);
        let (window, index) = (&self.shape.window, self.shape.index(place));
        match self.words[index] {
            WALL => Ok(None),
            BORDER => Err(Halt::Narrow),
            DEAR => Err(Halt::Unsuited),
            OUTSIDE => match window.region.wrap_out_of_line(window.copy_at(place)) {
                Some(cell) => self.resolve(map, window.place(cell).ok_or(Halt::Narrow)?),
                None => {
                    self.words[index] = WALL;
                    Ok(None)
                }
            },
            _ => Ok(Some(place)),
        }
    }

    pub(crate) const fn is_on_border(&self, place: Place) -> bool {
        let Window { width, height, .. } = self.shape.window;
        place.column().wrapping_sub(1) >= width - 2 || place.row().wrapping_sub(1) >= height - 2
    }

    fn read_chunk(&mut self, map: &impl Navigable, place: Place) {
        if core::mem::replace(&mut self.is_read[self.shape.chunk(place)], 1) == 0 {
            let (corner, window) = (chunk_corner(place), &self.shape.window);
            let mut runs = [Run::default(); CHUNK as usize];
            window.read(map, window.copy_at(corner), CHUNK, &mut runs);
            self.write_chunk(corner, &runs);
            if self.shape.notes != Notes::Ways {
                self.note_costs(map, corner, &runs);
            }
            self.mark_rim(corner, &runs);
            self.mark_unread(corner);
            let along = [corner.column(), corner.row(), corner.column() + corner.row()];
            for ((least, most), along) in self.extent.iter_mut().zip(along) {
                (*least, *most) = (along.min(*least), along.max(*most));
            }
        }
    }

    /// Gives the open cells of a chunk their costs as notes.
    fn note_costs(&mut self, map: &impl Navigable, corner: Place, runs: &[Run; CHUNK as usize]) {
        let (Shape { window, stride, .. }, costs) =
            (&self.shape, MapCosts::of(map, self.least_step));
        // All are read first, since the processor cannot load several at once that were only just stored one by one.
        let mut entering = [[costs.least; CHUNK as usize]; CHUNK as usize];
        for ((entering, run), column) in entering.iter_mut().zip(runs).zip(corner.column()..) {
            let first = Place::new(column, corner.row());
            match map.costs().filter(|_| run.open != 0) {
                Some(stored) if run.outside == 0 && !window.is_moved() => {
                    stored.costs_along(window.copy_at(first), entering);
                }
                Some(stored) => {
                    for row in (0..CHUNK).filter(|row| run.open >> row & 1 != 0) {
                        entering[row as usize] = stored.cost(window.cell(Place(first.0 + row)));
                    }
                }
                None => {}
            }
        }
        let words = &mut self.words[self.shape.index(corner)..];
        if costs.are_bytes(entering.as_flattened()) {
            return add_notes(words, *stride, &entering);
        }
        for (words, entering) in words.chunks_mut(*stride).zip(&entering) {
            for (word, &cost) in words.iter_mut().zip(entering).filter(|(word, _)| **word != WALL) {
                let cost = costs.within_range(cost);
                *word = if cost <= 0xFF { UNREACHED | cost } else { DEAR };
            }
        }
    }

    fn write_chunk(&mut self, corner: Place, runs: &[Run; CHUNK as usize]) {
        for (column, run) in
            self.words[self.shape.index(corner)..].chunks_mut(self.shape.stride).zip(runs)
        {
            for (four, shift) in column[..CHUNK as usize].chunks_exact_mut(4).zip([0, 4, 8, 12]) {
                four.copy_from_slice(&FOURS[(run.open >> shift) as usize % 16]);
            }
        }
    }

    /// Marks the cells of a chunk that lie outside the domain, or on the border of the window.
    fn mark_rim(&mut self, corner: Place, runs: &[Run; CHUNK as usize]) {
        let (window, last) =
            (&self.shape.window, Place(corner.0 + Place::new(CHUNK - 1, CHUNK - 1).0));
        let wraps =
            window.region.wrapping() != Wrap::None && runs.iter().any(|run| run.outside != 0);
        if !wraps && (window.is_whole || !self.is_on_border(corner) && !self.is_on_border(last)) {
            return;
        }
        let border_rows = (0..CHUNK).fold(0, |rows, row| {
            rows | u64::from(self.is_on_border(Place::new(1, corner.row() + row))) << row
        });
        for (run, column) in runs.iter().zip(corner.column()..) {
            let border =
                if self.is_on_border(Place::new(column, 1)) { u64::MAX } else { border_rows };
            let first = self.shape.index(Place::new(column, corner.row()));
            for (mut rows, word) in
                [(if wraps { run.outside } else { 0 }, OUTSIDE), (run.open & border, BORDER)]
            {
                while rows != 0 {
                    self.words[first + rows.trailing_zeros() as usize] = word;
                    rows &= rows - 1;
                }
            }
        }
    }

    /// Marks the cells next to a chunk that lie in chunks which have not been read.
    fn mark_unread(&mut self, corner: Place) {
        const SIDE: i32 = CHUNK as i32;
        let Shape { window: Window { width, height, .. }, stride, .. } = self.shape;
        // Where each run begins, how many cells it has, and how far apart their words are.
        let sides = [
            (Hex::new(-1, 0), SIDE, 1),
            (Hex::new(SIDE, 0), SIDE, 1),
            (Hex::new(0, -1), SIDE, stride),
            (Hex::new(0, SIDE), SIDE, stride),
            (Hex::new(-1, SIDE), 1, 1),
            (Hex::new(SIDE, -1), 1, 1),
        ];
        for (Hex { q, r }, len, apart) in sides {
            let (column, row) =
                (corner.column().wrapping_add_signed(q), corner.row().wrapping_add_signed(r));
            let first = Place::new(column, row);
            if column < width && row < height && self.is_read[self.shape.chunk(first)] == 0 {
                let first = self.shape.index(first);
                (0..len as usize).for_each(|at| self.words[first + at * apart] = UNREAD);
            }
        }
    }
}

/// Gives notes to the open cells of a chunk. As a function of its own, it is known not to write what it reads, and does four at once.
#[inline(never)]
fn add_notes(words: &mut [u32], stride: usize, notes: &[[u32; CHUNK as usize]; CHUNK as usize]) {
    for (words, notes) in words.chunks_mut(stride).zip(notes) {
        for (word, note) in words[..CHUNK as usize].iter_mut().zip(notes) {
            // The top byte is full in an unreached cell, and empty in a wall.
            *word |= *word >> 24 & note;
        }
    }
}

const fn chunk_corner(place: Place) -> Place {
    Place::new(place.column() / CHUNK * CHUNK, place.row() / CHUNK * CHUNK)
}

/// What the labels and the notes of a sheet mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notes {
    /// The label is the cell's cost. The note has a bit for each direction, which is 1 if a cheapest way leads back there.
    Ways,
    /// The note is what entering the cell costs, and 0 at the start. The label is the least cost of getting to a neighbor.
    Entering,
    /// The note is what entering the cell costs. The label is the least cost of getting from it to a goal.
    Leaving,
}

impl Notes {
    /// The cost of a cell that was reached.
    #[inline(always)]
    pub(crate) const fn cost(self, word: u32) -> u32 {
        label(word).wrapping_add(if matches!(self, Self::Entering) { word & 0xFF } else { 0 })
    }
}

/// A sheet to read results from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct View<'a> {
    pub(crate) shape: &'a Shape,
    words: &'a [u32],
    is_read: &'a [u8],
}

impl View<'_> {
    /// The word of a place that is known to have been reached.
    #[inline(always)]
    pub(crate) fn word(&self, place: Place) -> u32 {
        self.words[self.shape.index(place)]
    }

    /// The cost of a place that is known to have been reached.
    #[inline(always)]
    pub(crate) fn cost(&self, place: Place) -> u32 {
        self.shape.notes.cost(self.word(place))
    }

    /// The least cost that is known for a place, if it was reached.
    #[inline(always)]
    pub(crate) fn reached(&self, place: Place) -> Option<u32> {
        let is_reached = self.is_read[self.shape.chunk(place)] != 0
            && label(self.word(place)) < label(UNREACHED);
        is_reached.then(|| self.cost(place))
    }

    /// All places that were reached.
    pub(crate) fn places(&self) -> impl Iterator<Item = Place> {
        let Window { width, height, .. } = self.shape.window;
        let steps = |end: u32| (0..end).step_by(CHUNK as usize);
        let corners = steps(width)
            .flat_map(move |column| steps(height).map(move |row| Place::new(column, row)));
        let cells = |corner: Place| {
            (0..CHUNK * CHUNK).map(move |at| Place(corner.0 + Place::new(at / CHUNK, at % CHUNK).0))
        };
        corners
            .filter(|&corner| self.is_read[self.shape.chunk(corner)] != 0)
            .flat_map(cells)
            .filter(|&place| self.reached(place).is_some())
    }

    /// The neighbor of a place that was reached, across a seam if need be. Its word is valid, if perhaps special.
    #[inline(always)]
    pub(crate) fn neighbor(&self, place: Place, way: Direction) -> Place {
        // Beside a place that the search has not gone on from, one outside the domain may still be marked as unread.
        if self.word(place + way) >= SPECIAL { self.over_seam(place + way) } else { place + way }
    }

    #[cold]
    fn over_seam(&self, outside: Place) -> Place {
        let window = &self.shape.window;
        window
            .place(window.copy_at(outside))
            .filter(|&place| self.reached(place).is_some())
            .unwrap_or(outside)
    }

    /// Whether a cheapest way to a place that was reached comes from a direction.
    #[inline(always)]
    pub(crate) fn is_tie(&self, place: Place, way: Direction) -> bool {
        let own = self.word(place);
        if self.shape.notes == Notes::Ways {
            return own >> way.index() & 1 != 0;
        }
        // No wall's or unreached cell's word makes such a cost. A start has a note of 0, or a label that is less than any cost.
        (own & 0xFF != 0)
            & (Notes::Entering.cost(self.word(self.neighbor(place, way))) == label(own))
    }

    /// How many steps in a row that holds for, up to `most`.
    #[inline]
    pub(crate) fn run(&self, mut place: Place, way: Direction, most: usize) -> usize {
        let is_end = |_: &usize| {
            let is_end = !self.is_tie(place, way);
            place = self.neighbor(place, way);
            is_end
        };
        (0..most).find(is_end).unwrap_or(most)
    }

    /// All such directions.
    #[inline(always)]
    pub(crate) fn ties(&self, place: Place) -> Ways {
        if self.shape.notes == Notes::Ways {
            Ways::from_bits(self.word(place))
        } else {
            Ways::those(
                #[inline(always)]
                |way| self.is_tie(place, way),
            )
        }
    }
}
