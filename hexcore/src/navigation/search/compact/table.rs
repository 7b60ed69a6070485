//! A node for every cell of a region, or of a window around the start, numbered as cheaply as that allows.

use super::frontier::Numbering;
use crate::grid::{Inner, Kind, Lines};
use crate::navigation::search::node::{Epoch, SearchNode};
use crate::{Hex, Region, Wrap};

/// The most cells in a search. Their costs then sum to less than 2⁶⁰, which a node can hold.
pub(crate) const MAX_CELLS: usize = 1 << 28;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Table {
    pub(crate) region: Region,
    lines: Lines,
    /// The cells whose neighbors are found by the shifts of the lines.
    inner: Inner,
    window: Option<Window>,
}

/// The cells within `radius` of `middle` in `q` and `r`. Where the region wraps, a cell is numbered by its nearest copy.
#[derive(Clone, Copy, Debug)]
struct Window {
    middle: Hex,
    radius: u32,
}

impl Table {
    pub(crate) fn of(region: Region) -> Self {
        Self {
            region,
            lines: Lines::of(&region, stride(region)),
            inner: region.inner(),
            window: None,
        }
    }

    /// The widest window around `start` that has at most `nodes` cells, which must be nine or more.
    pub(crate) fn window(region: Region, start: Hex, nodes: usize) -> Self {
        let (middle, radius) =
            (region.wrap(start).unwrap_or_default(), (nodes.min(MAX_CELLS).isqrt() as u32 - 1) / 2);
        let holds_copies = 2 * u64::from(radius) >= region.girth();
        Self {
            region,
            lines: Lines::columns(middle - Hex::new(1, 1) * radius as i32, 2 * radius + 1),
            inner: if holds_copies { Region::triangle(Hex::ZERO, 0) } else { region }.inner(),
            window: Some(Window { middle, radius }),
        }
    }

    /// How many nodes a region takes.
    pub(crate) const fn len(region: Region) -> usize {
        match stride(region) {
            _ if region.len() > MAX_CELLS => usize::MAX,
            _ if !region.is_parallelogram() => region.len(),
            stride => stride as usize * region.bounds().width() as usize,
        }
    }

    /// How many nodes a window takes that holds the cells within `budget` steps, and a rim around them.
    pub(crate) const fn window_len(budget: u64) -> usize {
        if budget < 8190 { (2 * budget as usize + 3).pow(2) } else { usize::MAX }
    }

    #[inline(always)]
    pub(crate) fn cell(&self, index: u32) -> Hex {
        let copy = self.lines.cell(index);
        if self.window.is_some() && self.region.wrapping() != Wrap::None {
            self.region.wrap_out_of_line(copy).unwrap_or_default()
        } else {
            copy
        }
    }

    /// The cell that `hex` stands for, with its index.
    #[inline]
    pub(crate) fn look_up(&self, hex: Hex) -> Option<(Hex, u32)> {
        if self.window.is_none() && self.inner.contains(hex) {
            Some((hex, self.lines.number(hex)))
        } else {
            self.look_up_slowly(hex)
        }
    }

    /// Whether a search may enter a cell. The rim of a window is only there to be looked at: to go on from it would miss cells.
    #[inline]
    pub(crate) fn has_room_for(&self, hex: Hex) -> bool {
        self.window.is_none_or(|Window { middle, radius }| {
            let (q, r) = self.region.shift(middle, hex);
            q.unsigned_abs().max(r.unsigned_abs()) < radius.into()
        })
    }

    #[inline(never)]
    fn look_up_slowly(&self, hex: Hex) -> Option<(Hex, u32)> {
        let hex = self.region.wrap(hex)?;
        let Some(Window { middle, radius }) = self.window else {
            return Some((hex, self.lines.number(hex)));
        };
        let (q, r) = self.region.shift(middle, hex);
        (q.unsigned_abs().max(r.unsigned_abs()) <= radius.into())
            .then(|| (hex, self.lines.number(middle + Hex::new(q as i32, r as i32))))
    }
}

impl Numbering for Table {
    type Node = SearchNode;
    type Inner = Kind;

    #[inline(always)]
    fn hex_at(&self, _: &SearchNode, index: u32) -> Hex {
        self.cell(index)
    }

    #[inline(always)]
    fn inner(&self, hex: Hex) -> Option<Kind> {
        (self.inner.contains(hex) && self.lines.is_regular(hex)).then(|| self.lines.kind(hex))
    }

    /// Most neighbors are already reached as cheaply as that. This sifts them out without a branch.
    #[inline(always)]
    fn promising(
        &self,
        nodes: &[SearchNode],
        kind: Kind,
        index: u32,
        epoch: Epoch,
        cost: u64,
    ) -> usize {
        let shifts = self.lines.shifts(kind);
        let around: [&SearchNode; 6] =
            core::array::from_fn(|way| &nodes[index.wrapping_add(shifts[way]) as usize]);
        around
            .into_iter()
            .rev()
            .fold(0, |set, node| set + set + usize::from(epoch.costs_more(node, cost)))
    }

    #[inline(always)]
    fn find(
        &self,
        _: &[SearchNode],
        _: Epoch,
        hex: Hex,
        from: Option<(Kind, u32, usize)>,
    ) -> Option<(Hex, u32)> {
        match from {
            Some((kind, index, way)) => {
                Some((hex, index.wrapping_add(self.lines.shifts(kind)[way])))
            }
            None => self.look_up(hex),
        }
    }

    #[inline]
    fn claim(&mut self, _: &mut SearchNode, hex: Hex) -> bool {
        self.has_room_for(hex)
    }
}

/// The nodes in a column of a parallelogram. Tall ones are padded where they would otherwise fall on the same lines of a cache.
const fn stride(region: Region) -> u32 {
    match region.bounds().height() {
        height if height > 0 && height % 64 == 0 => height + 4,
        height => height,
    }
}
