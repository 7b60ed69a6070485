//! A search over tiles of 8 × 8 cells, each a word in which a byte is a column.
//!
//! A cell's key is its steps from the start plus its distance from the goal. A step raises that by 0, 1 or 2: once for each of the
//! two cube coordinates that it moves away from the goal's. So each tile has a word of cells that wait for each of the next keys.
//! A visit takes those for the current key, spreads them within the tile by the steps that add nothing, and passes on the rest.
//!
//! Only the lowest two bits of each cell's key are kept. That is enough to find the way back, since the steps to two
//! neighbors differ by at most 1.

use bytemuck::{Pod, Zeroable};

use crate::navigation::search::arena::{Arena, Halt};
use crate::navigation::search::window::{Place, Run, Window};
use crate::{Direction, Hex, Walls};

const FIRST_ROW: u64 = u64::MAX / 0xFF;
const LAST_ROW: u64 = FIRST_ROW << 7;
/// As a set of directions, with a bit for each.
const ALL_WAYS: u8 = 0b11_1111;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Tile {
    /// The open cells that have not been reached. Until the tile is read, that is all cells, although `open` has none.
    unreached: u64,
    open: u64,
    /// The cells that wait, by their key's remainder.
    waiting: [u64; 4],
    /// Bits 0 and 1 of the key of each cell that was reached.
    keys: [u64; 2],
}

const UNREAD: Tile = Tile { unreached: u64::MAX, open: 0, waiting: [0; 4], keys: [0; 2] };

/// The tiles of a window, and a ring of them around it.
pub(crate) struct Tiles<'a, M> {
    map: &'a M,
    window: &'a Window,
    /// The tiles in a column of them.
    stride: usize,
    tiles: &'a mut [Tile],
    /// For each tile, 1 once it holds nothing from an earlier search.
    is_cleared: &'a mut [u8],
    /// For each remainder of a key, a stack of the tiles that have cells waiting, each by its column and row.
    stacks: &'a mut [[Place; 4]],
    heights: [usize; 4],
}

const fn count(window: &Window) -> usize {
    (window.width as usize / 8 + 2) * (window.height as usize / 8 + 2)
}

/// How many nodes the tiles of a window take.
pub(crate) const fn nodes_for(window: &Window) -> usize {
    let count = count(window);
    Arena::nodes_for::<Tile>(count)
        + Arena::nodes_for::<u8>(count)
        + Arena::nodes_for::<[Place; 4]>(count)
}

/// The tile of a place, and its bit there.
#[inline(always)]
const fn locate(place: Place) -> (Place, u32) {
    let Place(padded) = Place(place.0.wrapping_add(Place::new(8, 8).0));
    (Place(padded >> 3 & 0x1FFF_1FFF), (padded >> 13 & 0o70) | padded & 7)
}

impl<'a, M: Walls> Tiles<'a, M> {
    pub(crate) fn new<'n: 'a>(map: &'a M, window: &'a Window, arena: &mut Arena<'n>) -> Self {
        let count = count(window);
        let (tiles, is_cleared, stacks) = (arena.take(count), arena.take(count), arena.take(count));
        is_cleared.fill(0);
        let stride = window.height as usize / 8 + 2;
        Self { map, window, stride, tiles, is_cleared, stacks, heights: [0; 4] }
    }

    #[inline(always)]
    const fn index(&self, tile: Place) -> usize {
        tile.column() as usize * self.stride + tile.row() as usize
    }

    #[inline]
    fn clear(&mut self, index: usize) {
        if core::mem::replace(&mut self.is_cleared[index], 1) == 0 {
            self.tiles[index] = UNREAD;
        }
    }

    /// Reads a tile's walls, and gets its neighbors ready.
    #[inline(never)]
    fn read(&mut self, tile: Place) -> Result<(), Halt> {
        let (window, index, mut runs) = (self.window, self.index(tile), [Run::default(); 8]);
        let corner = window.origin + Hex::new(tile.column() as i32 - 1, tile.row() as i32 - 1) * 8;
        window.read(self.map, corner, 8, &mut runs);
        if window.has_seam(corner, &runs) {
            return Err(Halt::Unsuited);
        }
        let open = u64::from_le_bytes(runs.map(|run| run.open as u8));
        (self.tiles[index].open, self.tiles[index].unreached) = (open, open);
        if tile.column().wrapping_sub(1) >= window.width / 8
            || tile.row().wrapping_sub(1) >= window.height / 8
        {
            return if open == 0 { Ok(()) } else { Err(Halt::Narrow) };
        }
        for apart in [1, self.stride - 1, self.stride] {
            self.clear(index - apart);
            self.clear(index + apart);
        }
        Ok(())
    }

    /// Adds a place to start from, even if it is solid.
    pub(crate) fn start_at(&mut self, place: Place, key: u32) -> Result<(), Halt> {
        let (tile, bit) = locate(place);
        let index = self.index(tile);
        self.clear(index);
        self.read_once(tile)?;
        self.tiles[index].open |= 1 << bit;
        self.tiles[index].unreached |= 1 << bit;
        self.offer(tile, index, key, 1 << bit);
        Ok(())
    }

    #[inline(always)]
    fn read_once(&mut self, tile: Place) -> Result<(), Halt> {
        let Tile { unreached, open, .. } = self.tiles[self.index(tile)];
        if unreached & !open == 0 { Ok(()) } else { self.read(tile) }
    }

    /// Lets cells of a tile wait for a key.
    #[inline(always)]
    fn offer(&mut self, tile: Place, index: usize, key: u32, cells: u64) {
        let (slot, Tile { unreached, waiting, .. }) = (key as usize % 4, &mut self.tiles[index]);
        let cells = cells & *unreached;
        // Two corners of the ring are never stacked, so there is always room for one more.
        self.stacks[self.heights[slot]][slot] = tile;
        self.heights[slot] += usize::from((cells != 0) & (waiting[slot] == 0));
        waiting[slot] |= cells;
    }

    pub(crate) fn is_exhausted(&self) -> bool {
        self.heights == [0; 4]
    }

    /// Takes out a tile that has cells with a key, and those cells.
    #[inline(always)]
    fn next(&mut self, key: u32) -> Result<Option<(Place, u64)>, Halt> {
        let slot = key as usize % 4;
        while let Some(top) = self.heights[slot].checked_sub(1) {
            let tile = self.stacks[top][slot];
            self.heights[slot] = top;
            self.read_once(tile)?;
            let Tile { unreached, waiting, .. } = &mut self.tiles[self.index(tile)];
            let cells = core::mem::take(&mut waiting[slot]) & *unreached;
            if cells != 0 {
                return Ok(Some((tile, cells)));
            }
        }
        Ok(None)
    }

    /// Lets the neighbors of some cells wait for a key. `cells` are those that step in each direction of the set `ways`.
    #[inline(always)]
    fn pass_on(&mut self, tile: Place, key: u32, cells: [u64; 6], ways: u8, is_within_too: bool) {
        let has = |ways_there: u8| ways & ways_there != 0;
        let [qs, qr, sr, sq, rq, rs]: [u64; 6] =
            core::array::from_fn(|way| if has(1 << way) { cells[way] } else { 0 });
        let (index, stride) = (self.index(tile), self.stride);
        if is_within_too {
            self.offer(tile, index, key, step_within([qs, qr, sr, sq, rq, rs]));
        }
        if has(0b00_0011) {
            self.offer(
                tile + Direction::QS,
                index + stride,
                key,
                qs >> 56 | (qr & !FIRST_ROW) >> 57,
            );
        }
        if has(0b00_0010) && qr >> 56 & 1 != 0 {
            self.offer(tile + Direction::QR, index + stride - 1, key, 1 << 7);
        }
        if has(0b00_0110) {
            self.offer(
                tile + Direction::SR,
                index - 1,
                key,
                (sr & FIRST_ROW) << 7 | (qr & FIRST_ROW) << 15,
            );
        }
        if has(0b01_1000) {
            self.offer(
                tile + Direction::SQ,
                index - stride,
                key,
                sq << 56 | (rq & !LAST_ROW) << 57,
            );
        }
        if has(0b01_0000) && rq >> 7 & 1 != 0 {
            self.offer(tile + Direction::RQ, index - stride + 1, key, 1 << 56);
        }
        if has(0b11_0000) {
            self.offer(
                tile + Direction::RS,
                index + 1,
                key,
                (rs & LAST_ROW) >> 7 | (rq & LAST_ROW) >> 15,
            );
        }
    }

    /// Reaches all cells that are so many steps from the starts, and gives them by tiles, with each tile's first place.
    #[inline]
    pub(crate) fn spread(
        &mut self,
        steps: u32,
        is_last: bool,
        mut on_reached: impl FnMut(Place, u64),
    ) -> Result<(), Halt> {
        while let Some((tile, cells)) = self.next(steps)? {
            self.tiles[self.index(tile)].unreached &= !cells;
            on_reached(Place::new(8 * (tile.column() - 1), 8 * (tile.row() - 1)), cells);
            if !is_last {
                self.pass_on(tile, steps + 1, [cells; 6], ALL_WAYS, true);
            }
        }
        Ok(())
    }

    /// Reaches all cells that have a key on the way to a goal, which lies so far from the window's origin.
    pub(crate) fn advance(&mut self, key: u32, goal: Hex) -> Result<(), Halt> {
        while let Some((tile, cells)) = self.next(key)? {
            let Hex { q, r } = goal - Hex::new(tile.column() as i32 - 1, tile.row() as i32 - 1) * 8;
            if (q as u32) < 8 || (r as u32) < 8 || ((q + r) as u32) < 15 {
                self.visit_on_axis(tile, key, cells, Hex::new(q, r));
                continue;
            }
            // All its cells have the goal between the same two directions, so each arm is compiled with constant masks.
            match (q > 0, r > 0, q + r > 0) {
                (true, false, true) => self.visit_between(tile, key, cells, 0),
                (true, false, false) => self.visit_between(tile, key, cells, 1),
                (false, false, _) => self.visit_between(tile, key, cells, 2),
                (false, true, false) => self.visit_between(tile, key, cells, 3),
                (false, true, true) => self.visit_between(tile, key, cells, 4),
                (true, true, _) => self.visit_between(tile, key, cells, 5),
            }
        }
        Ok(())
    }

    /// Visits a tile that has the goal between a direction, given by its index, and the next.
    #[inline(always)]
    fn visit_between(&mut self, tile: Place, key: u32, cells: u64, first: u32) {
        let turned = |ways: u16| (ways << first | ways << first >> 6) as u8 & ALL_WAYS;
        let [toward, sideways, away] = [turned(0b00_0011), turned(0b10_0100), turned(0b01_1000)];
        let free = core::array::from_fn(|way| if toward >> way & 1 != 0 { u64::MAX } else { 0 });
        let cells = [self.reach(tile, key, cells, free); 6];
        self.pass_on(tile, key, cells, toward, false);
        self.pass_on(tile, key + 1, cells, sideways, true);
        self.pass_on(tile, key + 2, cells, away, true);
    }

    /// Visits a tile in which some cell shares a coordinate with the goal, which lies so far from its first cell.
    #[inline(never)]
    fn visit_on_axis(&mut self, tile: Place, key: u32, cells: u64, goal: Hex) {
        // The cells from which a step that raises `q`, `r` or their sum leads away from the goal, and one that lowers it.
        let at_least = |axis: usize, least: i32| AT_LEAST[axis][least.clamp(0, 15) as usize];
        let away = |axis: usize, goal: i32| (at_least(axis, goal), !at_least(axis, goal + 1));
        let [(q_up, q_down), (r_up, r_down), (sum_up, sum_down)] =
            [away(0, goal.q), away(1, goal.r), away(2, goal.q + goal.r)];
        let firsts = [q_up, q_up, r_down, q_down, q_down, r_up];
        let seconds = [sum_up, r_down, sum_down, sum_down, r_up, sum_up];
        let each = |rule: fn(u64, u64) -> u64, cells: u64| -> [u64; 6] {
            core::array::from_fn(|way| rule(firsts[way], seconds[way]) & cells)
        };
        let cells = self.reach(tile, key, cells, each(|a, b| !(a | b), u64::MAX));
        self.pass_on(tile, key, each(|a, b| !(a | b), cells), ALL_WAYS, false);
        self.pass_on(tile, key + 1, each(|a, b| a ^ b, cells), ALL_WAYS, true);
        self.pass_on(tile, key + 2, each(|a, b| a & b, cells), ALL_WAYS, true);
    }

    /// Reaches some cells of a tile, and all that they lead to without raising the key. `free` are the cells from which a step
    /// in each direction does so. Returns them all.
    #[inline(always)]
    fn reach(&mut self, tile: Place, key: u32, mut cells: u64, free: [u64; 6]) -> u64 {
        let Tile { unreached, keys, .. } = &mut self.tiles[self.index(tile)];
        let grown = |cells: u64| {
            cells | step_within(core::array::from_fn(|way| free[way] & cells)) & *unreached
        };
        loop {
            // Two steps between tests make the end of the loop easier to predict.
            let before = grown(cells);
            cells = grown(before);
            if cells == before {
                break;
            }
        }
        *unreached &= !cells;
        keys[0] |= cells * u64::from(key & 1);
        keys[1] |= cells * u64::from(key >> 1 & 1);
        cells
    }

    /// Whether a place in the window or next to it was reached with a key, or with one that differs by a multiple of 4.
    #[inline(always)]
    pub(crate) fn has_key(&self, place: Place, key: u32) -> bool {
        let (tile, bit) = locate(place);
        let Tile { unreached, open, keys, .. } = self.tiles[self.index(tile)];
        let like = |plane: usize| keys[plane] ^ u64::from(key >> plane & 1).wrapping_sub(1);
        self.is_cleared[self.index(tile)] != 0
            && (open & !unreached & like(0) & like(1)) >> bit & 1 != 0
    }
}

/// Where the cells that step in each direction arrive, if that is in their own tile.
#[inline(always)]
const fn step_within([qs, qr, sr, sq, rq, rs]: [u64; 6]) -> u64 {
    (qs << 8 | sq >> 8) | (qr << 7 | sr >> 1) & !LAST_ROW | (rq >> 7 | rs << 1) & !FIRST_ROW
}

/// The cells of a tile whose `q`, `r` or sum of the two is at least some number.
static AT_LEAST: [[u64; 16]; 3] = {
    let (mut masks, mut at) = ([[0; 16]; 3], 0);
    while at < 3 * 16 * 64 {
        let (axis, least, bit) = (at / 64 / 16, at / 64 % 16, at % 64);
        masks[axis][least] |=
            (([bit / 8, bit % 8, bit / 8 + bit % 8][axis] >= least) as u64) << bit;
        at += 1;
    }
    masks
};
