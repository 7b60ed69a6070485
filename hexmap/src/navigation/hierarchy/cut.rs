//! Cuts a piece of the map in two, through as few open cells as it can.
//!
//! On hexagons, a line of neighbors parts what lies to its left from what lies to its right. So the best cut is the cheapest
//! line across the middle of the piece, where a cell's price is how likely it is ever to be walked on.

use std::ops::RangeInclusive;

use hexcore::{Direction, Hex};

use super::gate::Gate;
use super::steps::{Cell, Steps};

/// Each half has at least so many tenths of the cells.
const LEAST_TENTHS: usize = 3;

/// A cell of a piece that is being cut.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) hex: Hex,
    pub(super) gate: Option<Gate>,
    price: u8,
}

impl Spot {
    pub(super) fn new(steps: &Steps, cell: Cell, gate: Option<Gate>) -> Self {
        let is_open = |way| steps.neighbor(cell, way).is_some_and(|near| steps.is_open(near));
        let price = match steps.is_open(cell) {
            true => 16,
            false if Direction::ALL.into_iter().any(is_open) => 4,
            false => 1,
        };
        Self { hex: cell.hex, gate, price }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Left,
    On,
    Right,
}

/// Two of the three cube coordinates, as `x` and `y`. The row above `(x, y)` touches it at `x` and `x + 1`.
#[derive(Clone, Copy)]
struct Axes {
    turn: u8,
    origin: Hex,
}

impl Axes {
    #[inline(always)]
    fn of(self, hex: Hex) -> (i32, i32) {
        let (q, r) = (hex.q - self.origin.q, hex.r - self.origin.r);
        match self.turn {
            0 => (q, r),
            1 => (r, q),
            _ => (-q - r, q),
        }
    }
}

/// Where the cheapest line to a cell comes from.
#[derive(Clone, Copy)]
enum Source {
    Above,
    AboveRight,
    Left,
    Right,
}

/// A line from the first row of a band to the last.
pub(super) struct Cut {
    axes: Axes,
    band: RangeInclusive<i32>,
    top: i32,
    /// The least and greatest `x` of the line in each row.
    rows: Vec<(i32, i32)>,
    /// Whether one half is too small, and the price of the line.
    rank: (bool, u32),
}

impl Cut {
    /// The best for a piece that is at least three cells across. It has some on either side.
    pub(super) fn across(spots: &[Spot]) -> Self {
        let cut = |turn| Self::along(Axes { turn, origin: spots[0].hex }, spots);
        (0..3).filter_map(cut).min_by_key(|cut| cut.rank).expect("the piece is large enough")
    }

    #[inline]
    pub(super) fn side(&self, hex: Hex) -> Side {
        let (x, y) = self.axes.of(hex);
        let band = (*self.band.start(), *self.band.end());
        match self.rows.get((y - self.top) as usize).copied().unwrap_or(band) {
            (left, _) if x < left => Side::Left,
            (_, right) if x > right => Side::Right,
            _ => Side::On,
        }
    }

    fn along(axes: Axes, spots: &[Spot]) -> Option<Self> {
        let places = || spots.iter().map(|spot| axes.of(spot.hex));
        let (mut band, is_lopsided) = middle(places().map(|(x, _)| x), spots.len())?;
        // The band of a long, slanting piece is mostly empty. It is narrowed until it is worth searching.
        let (width, top, height) = loop {
            let inside = places().filter(|(x, _)| band.contains(x));
            let (top, bottom) = extent(inside.map(|(_, y)| y)).unwrap_or((0, 0));
            let (width, height) =
                ((band.end() - band.start()) as usize + 1, (bottom - top) as usize + 1);
            if width < 4 || width.saturating_mul(height) <= 4 * spots.len() {
                break (width, top, height);
            }
            band = band.start() + width as i32 / 4..=band.end() - width as i32 / 4;
        };
        let (left, mut prices) = (*band.start(), vec![0; width * height]);
        for ((x, y), spot) in places().zip(spots).filter(|((x, _), _)| band.contains(x)) {
            prices[(y - top) as usize * width + (x - left) as usize] = spot.price;
        }
        let (mut rows, price) = cheapest_line(&prices, width);
        rows.iter_mut().for_each(|row| *row = (row.0 + left, row.1 + left));
        Some(Self { axes, band, top, rows, rank: (is_lopsided, price) })
    }
}

pub(super) fn extent(values: impl Iterator<Item = i32>) -> Option<(i32, i32)> {
    let (least, most) =
        values.fold((i32::MAX, i32::MIN), |(least, most), x| (least.min(x), most.max(x)));
    (least <= most).then_some((least, most))
}

/// The `x` that have enough cells on either side. If there is none, one that has some, and `true`.
fn middle(
    xs: impl Iterator<Item = i32> + Clone,
    len: usize,
) -> Option<(RangeInclusive<i32>, bool)> {
    let (least, most) = extent(xs.clone()).filter(|(least, most)| most - least >= 2)?;
    let mut counts = vec![0_u32; (most - least) as usize + 1];
    xs.for_each(|x| counts[(x - least) as usize] += 1);
    let enough = (len * LEAST_TENTHS).div_ceil(10) as u32;
    let columns = |counts: &mut dyn Iterator<Item = &u32>| {
        let mut sum = 0;
        counts.take_while(|&count| (sum < enough, sum += count).0).count() as i32
    };
    let (left, right) =
        (least + columns(&mut counts.iter()), most - columns(&mut counts.iter().rev()));
    let between = left.midpoint(right).clamp(least + 1, most - 1);
    Some(if left <= right { (left..=right, false) } else { (between..=between, true) })
}

/// The cheapest line down a grid that never goes up, as its span in each row, and its price.
fn cheapest_line(prices: &[u8], width: usize) -> (Vec<(i32, i32)>, u32) {
    let (mut totals, mut sources) = (vec![0_u32; width + 1], vec![Source::Above; prices.len()]);
    totals[width] = u32::MAX;
    for (prices, sources) in prices.chunks_exact(width).zip(sources.chunks_exact_mut(width)) {
        let mut beside = u32::MAX;
        for x in 0..width {
            let (above, above_right) = (totals[x], totals[x + 1]);
            let source = if above_right < above { Source::AboveRight } else { Source::Above };
            let from_above = above.min(above_right);
            sources[x] = if beside < from_above { Source::Left } else { source };
            beside = beside.min(from_above) + u32::from(prices[x]);
            totals[x] = beside;
        }
        for x in (0..width - 1).rev() {
            let from_right = beside + u32::from(prices[x]);
            sources[x] = if from_right < totals[x] { Source::Right } else { sources[x] };
            beside = totals[x].min(from_right);
            totals[x] = beside;
        }
    }
    let mut x = (0..width).min_by_key(|&x| (totals[x], x.abs_diff(width / 2))).unwrap_or(0);
    let (price, mut rows) = (totals[x], vec![(0, 0); prices.len() / width]);
    for (row, sources) in rows.iter_mut().zip(sources.chunks_exact(width)).rev() {
        let last = x;
        let shift = loop {
            match sources[x] {
                Source::Left => x -= 1,
                Source::Right => x += 1,
                Source::Above => break 0,
                Source::AboveRight => break 1,
            }
        };
        *row = (x.min(last) as i32, x.max(last) as i32);
        x += shift;
    }
    (rows, price)
}
