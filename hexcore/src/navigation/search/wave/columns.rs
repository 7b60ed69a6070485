//! A field in a window of at most 64 × 64 cells, where each column is a word.

use crate::navigation::search::arena::Halt;
use crate::navigation::search::ring::sheet::{Sheet, word};
use crate::navigation::search::window::{Place, Run, Window};
use crate::{Hex, Walls};

const SIDE: usize = 64;

pub(crate) const fn fits(window: &Window) -> bool {
    window.width as usize <= SIDE && window.height as usize <= SIDE
}

/// Labels the cells within `budget` steps of the sources, and lists them in `order`. Returns how many they are.
///
/// The window must hold all those cells within its border.
pub(crate) fn spread(
    map: &impl Walls,
    sheet: &mut Sheet<'_>,
    sources: &[Hex],
    budget: u32,
    order: &mut [Place],
) -> Result<usize, Halt> {
    let (window, mut runs) = (&sheet.shape.window, [Run::default(); SIDE]);
    let runs = &mut runs[..window.width as usize];
    window.read(map, window.origin, window.height, runs);
    if window.has_seam(window.origin, runs) {
        return Err(Halt::Unsuited);
    }
    let (mut open, mut front) = ([0; SIDE], [0; SIDE]);
    open.iter_mut().zip(runs).for_each(|(open, run)| *open = run.open);
    for source in sources.iter().filter_map(|&source| window.place(source)) {
        front[source.column() as usize] |= 1 << source.row();
    }
    Ok(spread_over(open, front, sheet, budget, order))
}

fn spread_over(
    mut open: [u64; SIDE],
    mut front: [u64; SIDE],
    sheet: &mut Sheet<'_>,
    budget: u32,
    order: &mut [Place],
) -> usize {
    sheet.clear();
    let (stride, last) = (sheet.shape.stride, sheet.shape.window.width as usize - 1);
    let mut low = front.iter().position(|&cells| cells != 0).unwrap_or(1);
    let mut high = front.iter().rposition(|&cells| cells != 0).unwrap_or(1) + 1;
    let (mut len, mut waiting) = (0, [(0, 0); SIDE]);
    for steps in 0..=budget {
        // How many cells a column has cannot be predicted. So the columns queue up, and each gives one cell at its turn.
        let (mut head, mut tail) = (0, 0);
        for column in low..high {
            let cells = front[column % SIDE];
            open[column % SIDE] &= !cells;
            waiting[tail % SIDE] = (cells, column as u32);
            tail += usize::from(cells != 0);
        }
        if tail == 0 {
            break;
        }
        while head < tail {
            let (cells, column) = waiting[head % SIDE];
            let (row, rest) = (cells.trailing_zeros(), cells & cells.wrapping_sub(1));
            sheet.words[column as usize * stride + row as usize] = word(steps, 1);
            order[len + head] = Place::new(column, row);
            waiting[tail % SIDE] = (rest, column);
            (head, tail) = (head + 1, tail + usize::from(rest != 0));
        }
        len += head;
        (low, high) = ((low - 1).max(1), (high + 1).min(last));
        let (mut left, mut own) = (0, front[low]);
        for column in low..high {
            let right = front[(column + 1) % SIDE];
            let near = left | right | (left | own) >> 1 | (own | right) << 1;
            front[column % SIDE] = near & open[column % SIDE];
            (left, own) = (own, right);
        }
    }
    len
}
