//! Tables of the cells between a viewer and each cell near it. They are the same for all six sextants.

use super::sector::Slope;
use crate::{Direction, Hex};

/// How far the tables reach.
pub(super) const RADIUS: usize = 16;
const SIDE: usize = 2 * RADIUS + 1;
const SLOTS: usize = slots_within(RADIUS);

/// A sextant has a slot for each cell but the viewer's, ring by ring. Those on its two borders are in its neighbors too.
pub(super) const fn slots_within(radius: usize) -> usize {
    radius * (radius + 3) / 2
}

const fn slot(ring: i64, y: i64) -> u8 {
    (slots_within(ring as usize - 1) as i64 + (y + ring) / 2) as u8
}

/// Where a cell near the viewer is kept: as a slot of a sextant, and on a border as the last of a ring in the one before.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    pub(super) ring: u8,
    pub(super) own: (u8, u8),
    pub(super) twin: (u8, u8),
}

/// By `q` and `r` from the viewer, plus the radius.
pub(super) static SEATS: [[Seat; SIDE]; SIDE] = {
    let mut seats = [[Seat { ring: 0, own: (0, 0), twin: (0, 0) }; SIDE]; SIDE];
    let mut index = 0;
    while index < 6 * RADIUS * RADIUS {
        let (sextant, ring, along) = (index % 6, index / 6 / RADIUS + 1, index / 6 % RADIUS);
        if along < ring {
            let (out, up): (Hex, Hex) =
                (Direction::ALL[sextant].step(), Direction::ALL[sextant].rotated(2).step());
            let (k, j) = (ring as i32, along as i32);
            let (q, r) =
                (out.q * k + up.q * j + RADIUS as i32, out.r * k + up.r * j + RADIUS as i32);
            let own = ((slots_within(ring - 1) + along) as u8, sextant as u8);
            let before = Direction::ALL[sextant].rotated(-1).index();
            let twin = if along == 0 { (own.0 + ring as u8, before as u8) } else { own };
            seats[q as usize][r as usize] = Seat { ring: ring as u8, own, twin };
        }
        index += 1;
    }
    seats
};

/// The slots that lie on the two lines to each slot.
pub(super) struct Lines {
    /// For each slot, where its line a hair above begins, and then the one a hair below. That is empty if it is the same.
    starts: [u16; 2 * SLOTS + 1],
    between: [u8; 2560],
}

impl Lines {
    #[inline(always)]
    pub(super) fn to(&self, slot: usize) -> [&[u8]; 2] {
        let start = |line: usize| usize::from(self.starts[2 * slot + line]);
        [&self.between[start(0)..start(1)], &self.between[start(1)..start(2)]]
    }

    /// Writes the line to a cell from `end` on, and returns the new end. The line below is the mirror image of one above.
    const fn write(&mut self, (steps, y): (i64, i64), mirror: i64, mut end: usize) -> usize {
        let mut ring = 1;
        while ring < steps {
            let passage = Slope { y: y * mirror, x: 3 * steps }.passage(ring);
            self.between[end] = slot(ring, passage.entry * mirror);
            self.between[end + 1] = slot(ring, passage.exit * mirror);
            end += if passage.entry == passage.exit { 1 } else { 2 };
            ring += 1;
        }
        end
    }
}

pub(super) static LINES: Lines = {
    let mut lines = Lines { starts: [0; 2 * SLOTS + 1], between: [0; 2560] };
    let (mut steps, mut y, mut start) = (1, -1, 0);
    while steps <= RADIUS as i64 {
        let middle = lines.write((steps, y), 1, start);
        let end = lines.write((steps, y), -1, middle);
        let mut alike = 0;
        while middle + alike < end && lines.between[start + alike] == lines.between[middle + alike]
        {
            alike += 1;
        }
        start = if end - middle == alike && middle - start == alike { middle } else { end };
        let line = 2 * slot(steps, y) as usize;
        (lines.starts[line + 1], lines.starts[line + 2]) = (middle as u16, start as u16);
        (steps, y) = if y < steps { (steps, y + 2) } else { (steps + 1, -steps - 1) };
    }
    lines
};
