//! A word for each cell of a window, filled in from the map a chunk at a time as the search comes near.
//!
//! The word of a cell that was reached has a *label* in its upper three bytes, and a *note* in the lowest. [`Notes`] says what
//! they mean. Walls are less than every label and all other words greater, so one comparison tells whether a step could gain.
//! Whatever needs special care is greater than [`UNREACHED`], so the search has no other test for rims, seams or chunks.

use crate::navigation::search::SearchNode;
use crate::navigation::search::arena::{Arena, Halt};
use crate::navigation::search::window::{CHUNK, Place, Run, Window};
use crate::{Direction, Hex, Walls, Wrap};

const WALL: u32 = 0;
pub(crate) const UNREACHED: u32 = u32::MAX - 3;
/// Next to a chunk that has been read, in one that has not.
const UNREAD: u32 = UNREACHED + 1;
/// Outside the domain of a map that wraps, so perhaps a copy of a cell on its other side.
const OUTSIDE: u32 = UNREACHED + 2;
/// Open, but on the border of the window.
const BORDER: u32 = UNREACHED + 3;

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
}

impl Shape {
    pub(crate) const fn of(window: Window) -> Self {
        let padding = if window.height.is_multiple_of(128) { CHUNK } else { 0 };
        Self { window, stride: (window.height + padding) as usize }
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
        place.column() as usize * self.stride + place.row() as usize
    }

    #[inline(always)]
    const fn chunk(&self, place: Place) -> usize {
        (place.column() / CHUNK * (self.window.height / CHUNK) + place.row() / CHUNK) as usize
    }

    /// The sheet that a search left at the start of its nodes.
    #[inline]
    pub(crate) fn view<'a>(&'a self, nodes: &'a [SearchNode]) -> View<'a> {
        let (words, chunks) = nodes.split_at(Arena::nodes_for::<u32>(self.words()));
        View { shape: self, words: bytemuck::cast_slice(words), is_read: bytemuck::cast_slice(chunks) }
    }
}

pub(crate) struct Sheet<'a> {
    pub(crate) shape: Shape,
    pub(crate) words: &'a mut [u32],
    /// For each chunk, 1 once its words have been written.
    is_read: &'a mut [u8],
}

impl<'a> Sheet<'a> {
    pub(crate) fn new<'n: 'a>(shape: Shape, arena: &mut Arena<'n>) -> Self {
        let (words, is_read) = (arena.take(shape.words()), arena.take(shape.chunks()));
        is_read.fill(0);
        Self { shape, words, is_read }
    }

    pub(crate) const fn view(&self) -> View<'_> {
        View { shape: &self.shape, words: self.words, is_read: self.is_read }
    }

    /// Marks every cell as unreached, for a method that knows the walls itself.
    pub(crate) fn clear(&mut self) {
        self.words.fill(UNREACHED);
        self.is_read.fill(1);
    }

    /// The same for the chunk of one place, unless that has been done.
    pub(crate) fn clear_chunk(&mut self, place: Place) {
        if core::mem::replace(&mut self.is_read[self.shape.chunk(place)], 1) == 0 {
            let columns = self.words[self.shape.index(chunk_corner(place))..].chunks_mut(self.shape.stride);
            columns.take(CHUNK as usize).for_each(|column| column[..CHUNK as usize].fill(UNREACHED));
        }
    }

    /// Lets the search onto a cell of the map, even if it is solid.
    pub(crate) fn open(&mut self, map: &impl Walls, cell: Hex) -> Result<Place, Halt> {
        let place = self.shape.window.place(cell).filter(|&place| !self.is_on_border(place));
        let place = place.ok_or(Halt::Narrow)?;
        self.read_chunk(map, place);
        let word = &mut self.words[self.shape.index(place)];
        *word = if *word == WALL { UNREACHED } else { *word };
        Ok(place)
    }

    /// For a place whose word is greater than [`UNREACHED`]: the place that a step there leads to, unless it is a wall.
    #[cold]
    #[inline(never)]
    pub(super) fn resolve(&mut self, map: &impl Walls, place: Place) -> Result<Option<Place>, Halt> {
        self.read_chunk(map, place);
        let (window, index) = (&self.shape.window, self.shape.index(place));
        match self.words[index] {
            WALL => Ok(None),
            BORDER => Err(Halt::Narrow),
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

    const fn is_on_border(&self, place: Place) -> bool {
        let Window { width, height, .. } = self.shape.window;
        place.column().wrapping_sub(1) >= width - 2 || place.row().wrapping_sub(1) >= height - 2
    }

    fn read_chunk(&mut self, map: &impl Walls, place: Place) {
        if core::mem::replace(&mut self.is_read[self.shape.chunk(place)], 1) == 0 {
            let (corner, window) = (chunk_corner(place), &self.shape.window);
            let mut runs = [Run::default(); CHUNK as usize];
            window.read(map, window.copy_at(corner), CHUNK, &mut runs);
            self.write_chunk(corner, &runs);
        }
    }

    fn write_chunk(&mut self, corner: Place, runs: &[Run; CHUNK as usize]) {
        let Shape { window, stride } = &self.shape;
        for (column, run) in self.words[self.shape.index(corner)..].chunks_mut(*stride).zip(runs) {
            for (four, shift) in column[..CHUNK as usize].chunks_exact_mut(4).zip([0, 4, 8, 12]) {
                four.copy_from_slice(&FOURS[(run.open >> shift) as usize % 16]);
            }
        }
        let wraps = window.region.wrapping() != Wrap::None && runs.iter().any(|run| run.outside != 0);
        let last = Place(corner.0 + Place::new(CHUNK - 1, CHUNK - 1).0);
        if wraps || !window.is_whole && (self.is_on_border(corner) || self.is_on_border(last)) {
            self.mark_rim(corner, runs, wraps);
        }
        self.mark_unread(corner);
    }

    #[cold]
    fn mark_rim(&mut self, corner: Place, runs: &[Run; CHUNK as usize], wraps: bool) {
        for (run, column) in runs.iter().zip(corner.column()..) {
            for row in 0..CHUNK {
                let place = Place::new(column, corner.row() + row);
                if wraps && run.outside >> row & 1 != 0 {
                    self.words[self.shape.index(place)] = OUTSIDE;
                } else if run.open >> row & 1 != 0 && self.is_on_border(place) {
                    self.words[self.shape.index(place)] = BORDER;
                }
            }
        }
    }

    /// Marks the cells next to a chunk that lie in chunks which have not been read.
    fn mark_unread(&mut self, corner: Place) {
        const SIDE: i32 = CHUNK as i32;
        let Shape { window: Window { width, height, .. }, stride } = self.shape;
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

const fn chunk_corner(place: Place) -> Place {
    Place::new(place.column() / CHUNK * CHUNK, place.row() / CHUNK * CHUNK)
}

/// What the labels and the notes of a sheet mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notes {
    /// The label is the cell's key. The note has a bit for each direction, which is 0 if a cheapest way leads back there.
    Ways,
    /// The note is what entering the cell costs, and 0 at the start. The label is the least cost of getting to a neighbor.
    Entering,
    /// The note is what entering the cell costs. The label is the least cost of getting from it to a goal.
    Leaving,
}

impl Notes {
    /// The cost of a cell that was reached; with [`Notes::Ways`], its key.
    #[inline(always)]
    pub(crate) const fn cost(self, word: u32) -> u32 {
        label(word) + if matches!(self, Self::Entering) { word & 0xFF } else { 0 }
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

    /// The word of a place, if it was reached.
    #[inline(always)]
    pub(crate) fn reached(&self, place: Place) -> Option<u32> {
        let is_read = self.is_read[self.shape.chunk(place)] != 0;
        Some(self.word(place)).filter(|&word| is_read & (word != WALL) & (word < UNREACHED))
    }

    /// The neighbor in a direction, if a cheapest way to a place that was reached comes from there.
    #[inline]
    pub(crate) fn behind(&self, notes: Notes, place: Place, way: Direction) -> Option<Place> {
        let (own, window) = (self.word(place), &self.shape.window);
        let neighbor = || {
            if window.region.wrapping() == Wrap::None {
                Some(place + way)
            } else {
                window.place(window.copy_at(place) + way)
            }
        };
        if notes == Notes::Ways {
            return (own >> way.index() & 1 == 0).then(neighbor)?;
        }
        let leads_here = |word: u32| own & 0xFF != 0 && Notes::Entering.cost(word) == label(own);
        neighbor().filter(|&neighbor| self.reached(neighbor).is_some_and(leads_here))
    }
}
