//! A piece that is cut in two. Its tables come from those of its halves.
//!
//! Its *front* is the open gates of its cut, followed by its rim. The gates of the cut are taken out of the front one by one,
//! and each leaves a shortcut between every two gates that come after it. A cheapest route then only goes to later gates, and
//! after that only to earlier ones. What is left between the gates of the rim is the cost across the piece.

use std::array::from_fn;
use std::cmp::Ordering;
use std::ops::Range;

use super::across::{Across, LANES};
use super::cost::{Cost, Costs, Slate, Total, Width, by_width, keep_lanes, lower, with_slice};
use super::gate::{Gate, Heading, PieceId};
use super::islands::{Islands, Joiner};

#[derive(Clone)]
pub(super) struct Fork {
    pub(super) halves: [PieceId; 2],
    /// The gates from this one on, of those in its halves' rims, lie on its cut.
    pub(super) first_gate: Gate,
    /// How many of those are open.
    pub(super) cut_len: usize,
    pub(super) shortcuts: Option<Shortcuts>,
}

impl Fork {
    pub(super) fn bytes(&self) -> usize {
        self.shortcuts.as_ref().map_or(0, |own| own.costs.bytes() + size_of_val(&*own.in_halves))
    }
}

/// The rims of two halves, merged.
pub(super) struct Front {
    pub(super) gates: Vec<Gate>,
    /// For each, its place in the rim of each half that has it.
    in_halves: Vec<[Option<u32>; 2]>,
    pub(super) cut_len: usize,
}

impl Front {
    pub(super) fn new(fork: &Fork, rims: [&[Gate]; 2]) -> Self {
        let most = rims[0].len() + rims[1].len();
        let (mut gates, mut in_halves, mut next) =
            (Vec::with_capacity(most), Vec::with_capacity(most), [0, 0]);
        loop {
            let heads = [0, 1].map(|half| rims[half].get(next[half] as usize));
            let Some(&gate) = heads[0].max(heads[1]) else { break };
            let order = heads[0].cmp(&heads[1]);
            let has = [order != Ordering::Less, order != Ordering::Greater];
            gates.push(gate);
            in_halves.push([0, 1].map(|half| has[half].then_some(next[half])));
            next = [0, 1].map(|half| next[half] + u32::from(has[half]));
        }
        Self { cut_len: gates.partition_point(|&gate| gate >= fork.first_gate), gates, in_halves }
    }

    /// The piece's islands. Their parts are those on the first half's rim, and then those on the second's.
    pub(super) fn islands(&self, halves: [&Islands; 2]) -> Islands {
        Islands::new(halves.iter().any(|half| half.have_one_way_steps()), |bond| {
            let (first, second) = (&halves[0][bond], &halves[1][bond]);
            let parts = |[a, b]: &[Option<u32>; 2]| {
                (
                    a.map(|a| first.of_gate(a as usize)),
                    b.map(|b| first.on_rim + second.of_gate(b as usize)),
                )
            };
            let mut joiner = Joiner::new(first.on_rim + second.on_rim);
            let shared = self.in_halves.iter().map(parts).filter_map(|(a, b)| a.zip(b));
            shared.for_each(|(a, b)| joiner.join(a, b));
            let rim = self.in_halves[self.cut_len..].iter().map(parts).filter_map(|(a, b)| a.or(b));
            joiner.finish(rim, 0..first.on_rim + second.on_rim)
        })
    }

    /// The stretches of a half's rim that stay together in the front, each with where it starts there.
    fn stretches(&self, half: usize) -> Vec<(Range<usize>, usize)> {
        let mut stretches: Vec<(Range<usize>, usize)> = Vec::new();
        for (at, places) in self.in_halves.iter().enumerate() {
            match (places[half], stretches.last_mut()) {
                (None, _) => {}
                (Some(_), Some((own, start))) if *start + own.len() == at => own.end += 1,
                (Some(place), _) => stretches.push((place as usize..place as usize + 1, at)),
            }
        }
        stretches
    }

    /// The front must have fewer than 65,535 gates.
    pub(super) fn tabulate(&self, halves: [&Across; 2], slate: &mut Slate) -> (Shortcuts, Across) {
        let narrowest = halves[0].costs.width().max(halves[1].costs.width());
        narrowest.or_wider(|width: Width| by_width!(width, T => self.eliminate::<T>(halves, slate)))
    }

    /// `None` if `T` is too narrow.
    fn eliminate<T: Cost>(
        &self,
        halves: [&Across; 2],
        slate: &mut Slate,
    ) -> Option<(Shortcuts, Across)> {
        let (len, layout) = (self.gates.len(), Layout::new(self.cut_len, self.gates.len()));
        let (cut, rim, padded) = (self.cut_len, len - self.cut_len, len.next_multiple_of(LANES));
        let (row, rest) =
            slate.blank::<T>(padded + 2 * layout.len + Across::len_for(rim)).split_at_mut(padded);
        let (shortcuts, across) = rest.split_at_mut(2 * layout.len);
        let (forward, backward) = shortcuts.split_at_mut(layout.len);
        let stretches = [0, 1].map(|half| self.stretches(half));
        for (from, places) in self.in_halves.iter().enumerate() {
            row.fill(T::NONE);
            for (half, place) in (0..2).filter_map(|half| Some((half, places[half]? as usize))) {
                with_slice!(&halves[half].costs, costs => for (own, start) in &stretches[half] {
                    lower(&mut row[*start..], T::ZERO, &costs[place * halves[half].gates..][own.clone()]);
                });
            }
            let earlier = from.min(cut);
            layout.relax(forward, earlier, row);
            let to_earlier = backward.iter_mut().skip(layout.index(0, from)).step_by(LANES);
            to_earlier.zip(&row[..earlier]).for_each(|(shortcut, &cost)| *shortcut = cost);
            if from < cut {
                row[..=from].fill(T::NONE);
                for (to, costs) in
                    (0..).step_by(LANES).zip(row.chunks_exact(LANES)).skip(from / LANES)
                {
                    forward[layout.index(from, to)..][..LANES].copy_from_slice(costs);
                }
            } else {
                across[(from - cut) * rim..][..rim].copy_from_slice(&row[cut..len]);
            }
        }
        let narrow = |places: &[Option<u32>; 2]| {
            places.map(|place| place.map_or(u16::MAX, |place| place as u16))
        };
        let (costs, in_halves) =
            (Costs::new(shortcuts)?, self.in_halves.iter().map(narrow).collect());
        Some((Shortcuts { layout, costs, in_halves }, Across::new(across, rim)?))
    }
}

/// How the shortcuts between each gate of a cut and each later gate of the front lie in a list.
///
/// The later gates come in blocks of [`LANES`]. A block has a row for each gate of the cut up to its own last.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    cut_len: usize,
    pub(super) len: usize,
}

impl Layout {
    pub(super) fn new(cut_len: usize, front_len: usize) -> Self {
        let len = Self { cut_len, len: 0 }.index(0, front_len.next_multiple_of(LANES));
        Self { cut_len, len }
    }

    #[inline(always)]
    fn index(self, earlier: usize, later: usize) -> usize {
        let (block, short) = (later / LANES, later.min(self.cut_len) / LANES);
        let rows = LANES * short * (short + 1) / 2 + (block - short) * self.cut_len;
        (rows + earlier) * LANES + later % LANES
    }

    /// Lowers the labels of a front by the shortcuts of its first `count` gates, in order.
    #[inline(never)]
    fn relax<C: Cost, T: Cost>(self, shortcuts: &[T], count: usize, labels: &mut [C]) {
        let (on_cut, on_rim) =
            labels.as_chunks_mut::<LANES>().0.split_at_mut(self.cut_len.div_ceil(LANES));
        let mut rest = shortcuts.as_chunks::<LANES>().0;
        let mut next_block =
            |rows: usize| &rest.split_off(..rows).unwrap_or(&[])[..count.min(rows)];
        for block in 0..on_cut.len() {
            let (earlier, [own, ..]) = on_cut.split_at_mut(block) else { break };
            let rows = next_block(self.cut_len.min((block + 1) * LANES));
            let [mut lanes] = lowered([*own], earlier.as_flattened(), [rows]);
            *own = lanes;
            for (lane, row) in rows.iter().skip(block * LANES).enumerate() {
                lower(&mut lanes, own[lane % LANES], row);
                *own = lanes;
            }
        }
        // These do not depend on each other, so several can share the work of spreading a label over the lanes.
        let (groups, singles) = on_rim.as_chunks_mut::<3>();
        for group in groups {
            *group = lowered(*group, on_cut.as_flattened(), from_fn(|_| next_block(self.cut_len)));
        }
        for single in singles {
            [*single] = lowered([*single], on_cut.as_flattened(), [next_block(self.cut_len)]);
        }
    }
}

/// The labels of some blocks, lowered by each earlier label and its row in each block.
#[inline(always)]
fn lowered<C: Cost, T: Cost, const N: usize>(
    mut labels: [[C; LANES]; N],
    earlier: &[C],
    blocks: [&[[T; LANES]]; N],
) -> [[C; LANES]; N] {
    let len = blocks.iter().fold(earlier.len(), |len, rows| len.min(rows.len()));
    for (row, &label) in earlier[..len].iter().enumerate() {
        for block in 0..N {
            lower(&mut labels[block], label, &blocks[block][row]);
        }
        keep_lanes();
    }
    labels
}

#[derive(Clone)]
pub(super) struct Shortcuts {
    layout: Layout,
    /// Those that lead to later gates, and then those that come from there.
    costs: Costs,
    /// For each gate of the front, its place in the rim of each half, or a place past the end.
    pub(super) in_halves: Box<[[u16; 2]]>,
}

impl Shortcuts {
    const fn start(&self, heading: Heading) -> usize {
        heading as usize * self.layout.len
    }

    /// Carries a search through the front, whose labels fill whole lanes. Returns whether `C` holds all shortcuts.
    #[inline]
    pub(super) fn relax<C: Cost>(&self, heading: Heading, labels: &mut [C]) -> bool {
        let (layout, start) = (self.layout, self.start(heading));
        with_slice!(&self.costs, costs => layout.relax(&costs[start..], layout.cut_len, labels));
        self.costs.fit::<C>()
    }

    /// The costs of the shortcuts between a gate and each earlier gate of the cut.
    #[inline(always)]
    fn before<'a, T: Cost>(
        &self,
        costs: &'a [T],
        heading: Heading,
        later: usize,
    ) -> impl Iterator<Item = T> + use<'a, T> {
        let first = self.start(heading) + self.layout.index(0, later);
        let rows = costs[first - later % LANES..].as_chunks::<LANES>().0;
        rows[..later.min(self.layout.cut_len)].iter().map(move |row| row[later % LANES])
    }

    /// The first gate of the cut that a later one can have its label from.
    pub(super) fn source<C: Cost>(
        &self,
        heading: Heading,
        labels: &[C],
        later: usize,
    ) -> Option<usize> {
        with_slice!(&self.costs, costs => {
            let mut routes = self.before(costs, heading, later).zip(labels);
            routes.position(|(cost, label)| label.plus(cost.to()) == labels[later])
        })
    }

    /// The first gate of the cut that a shortcut of this cost can lead through, and the cost of getting there.
    pub(super) fn middle(&self, from: usize, to: usize, cost: Total) -> Option<(usize, Total)> {
        with_slice!(&self.costs, costs => {
            let legs = self.before(costs, Heading::Backward, from).zip(self.before(costs, Heading::Forward, to));
            let (gate, (there, _)) = legs.enumerate().find(|&(_, (there, on))| there.raw() + on.raw() == cost)?;
            Some((gate, there.raw()))
        })
    }
}
