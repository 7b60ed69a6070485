//! A field in a window of at most 64 × 64 cells, where each column is a word.

use crate::navigation::search::arena::Halt;
use crate::navigation::search::ring::sheet::{Sheet, word};
use crate::navigation::search::window::{Place, Run, Window};
use crate::{Direction, Hex, Walls};

const SIDE: usize = 64;
/// It has room for each column that is not on the border, and for one that is written but not kept.
const QUEUE: usize = SIDE;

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
    sheet.clear();
    Ok(spread_over(open, front, sheet.words, sheet.shape.stride, budget, order))
}

#[inline(never)]
fn spread_over(
    mut open: [u64; SIDE],
    mut front: [u64; SIDE],
    words: &mut [u32],
    stride: usize,
    budget: u32,
    order: &mut [Place],
) -> usize {
    let (mut front, mut next) = (&mut front, &mut [0; SIDE]);
    let mut low = front.iter().position(|&cells| cells != 0).unwrap_or(1);
    let mut high = front.iter().rposition(|&cells| cells != 0).unwrap_or(1) + 1;
    let (mut len, mut queue) = (0, [Column::default(); QUEUE]);
    for steps in 0..=budget {
        let count = list(
            &front[low..high],
            low,
            &mut queue,
            words,
            stride,
            word(steps, 1),
            &mut order[len..],
        );
        if count == 0 {
            break;
        }
        (len, low, high) = (len + count, (low - 1).max(1), (high + 1).min(SIDE - 1));
        let columns = front[low - 1..].iter().zip(&front[low..high]).zip(&front[low + 1..]);
        for (((left, own), right), (open, next)) in
            columns.zip(open[low..].iter_mut().zip(&mut next[low..]))
        {
            *open &= !own;
            *next = (left | right | (left | own) >> 1 | (own | right) << 1) & *open;
        }
        core::mem::swap(&mut front, &mut next);
    }
    len
}

/// The cells of a column that are still to be listed, with the place and the index of its first.
#[derive(Clone, Copy, Default)]
struct Column {
    cells: u64,
    first: Place,
    index: u32,
}

/// Gives a word to the cells of the columns from `low` on, lists them, and says how many they are.
///
/// How many a column has cannot be predicted. So the columns queue up, and each gives one at its turn.
#[inline(never)]
fn list(
    columns: &[u64],
    low: usize,
    queue: &mut [Column; QUEUE],
    words: &mut [u32],
    stride: usize,
    word: u32,
    order: &mut [Place],
) -> usize {
    let (mut first, mut index, mut tail) = (Place::new(low as u32, 0), (low * stride) as u32, 0);
    for &cells in columns {
        queue[tail % QUEUE] = Column { cells, first, index };
        tail += usize::from(cells != 0);
        (first, index) = (first + Direction::QS, index + stride as u32);
    }
    for (head, listed) in order.iter_mut().enumerate() {
        if head == tail {
            break;
        }
        let column = queue[head % QUEUE];
        let (row, cells) =
            (column.cells.trailing_zeros(), column.cells & column.cells.wrapping_sub(1));
        (words[(column.index + row) as usize], *listed) = (word, Place(column.first.0 + row));
        queue[tail % QUEUE] = Column { cells, ..column };
        tail += usize::from(cells != 0);
    }
    tail
}
