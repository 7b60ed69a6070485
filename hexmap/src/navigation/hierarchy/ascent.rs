//! A search from one end of a route, through its leaf and up the pieces around that.

use hexcore::Hex;

use super::across::LANES;
use super::cost::{Cost, Total, greatest, least};
use super::gate::{Gate, Heading, PieceId};
use super::leg::{Leg, Part};
use super::local::Local;
use super::steps::Steps;
use super::tree::Tree;

/// A piece that a search has been through, and where the labels of its front lie. A leaf's front is its rim.
#[derive(Clone, Copy)]
struct Level {
    piece: PieceId,
    start: usize,
    cut_len: usize,
    len: usize,
}

/// A gate in the front of one level of an ascent.
#[derive(Clone, Copy)]
pub(super) struct Foothold {
    level: usize,
    place: usize,
}

pub(super) struct Ascent<C> {
    heading: Heading,
    levels: Vec<Level>,
    labels: Vec<C>,
    /// Whether [`Cost::NONE`] means that there is no way, and never that it is too dear for `C`.
    pub(super) is_exact: bool,
}

impl<C: Cost> Ascent<C> {
    pub(super) const fn new(heading: Heading) -> Self {
        Self { heading, levels: Vec::new(), labels: Vec::new(), is_exact: true }
    }

    /// Starts at a cell of a leaf, and searches that.
    pub(super) fn begin(
        &mut self,
        steps: &Steps,
        tree: &Tree,
        (leaf, cell): (PieceId, Hex),
        local: &mut Local<C>,
    ) {
        let piece = &tree[leaf];
        self.is_exact = local.search(steps, &piece.leaf().cells, (cell, self.heading), None);
        self.labels.clear();
        self.labels.extend(piece.rim.iter().map(|&gate| local.cost(tree.directory.cell(gate))));
        self.levels.clear();
        self.levels.push(Level { piece: leaf, start: 0, cut_len: 0, len: piece.rim.len() });
    }

    #[inline]
    fn last(&self) -> Level {
        self.levels[self.levels.len() - 1]
    }

    /// The piece that it has got to.
    #[inline]
    pub(super) fn piece(&self) -> PieceId {
        self.last().piece
    }

    /// Goes up a level, unless it has reached its block.
    pub(super) fn climb(&mut self, tree: &Tree) -> bool {
        let below = self.last();
        let parent = tree[below.piece].parent.and_then(|id| Some((id, tree[id].shortcuts()?)));
        let Some((piece, (fork, shortcuts))) = parent else { return false };
        let (half, start, len) = (
            usize::from(fork.halves[1] == below.piece),
            self.labels.len(),
            shortcuts.in_halves.len(),
        );
        self.labels.resize(start + len.next_multiple_of(LANES), C::NONE);
        let (earlier, labels) = self.labels.split_at_mut(start);
        let rim = &earlier[below.start..][below.cut_len..below.len];
        for (label, places) in labels.iter_mut().zip(&shortcuts.in_halves) {
            *label = rim.get(usize::from(places[half])).copied().unwrap_or(C::NONE);
        }
        self.is_exact &= shortcuts.relax(self.heading, labels) & (greatest(labels) <= C::MOST);
        self.levels.push(Level { piece, start, cut_len: fork.cut_len, len });
        true
    }

    fn rim(&self) -> &[C] {
        let last = self.last();
        &self.labels[last.start..][last.cut_len..last.len]
    }

    /// The least that leaving its piece costs.
    pub(super) fn least_on_rim(&self) -> C {
        least(self.rim())
    }

    /// The gates of its piece's rim that it has reached, with their costs.
    pub(super) fn exits(&self, tree: &Tree) -> impl Iterator<Item = (Gate, Total)> {
        let gates = tree[self.piece()].rim.iter().zip(self.rim());
        gates.filter(|&(_, &label)| label != C::NONE).map(|(&gate, label)| (gate, label.raw()))
    }

    /// The foothold of one of those.
    pub(super) fn foothold(&self, tree: &Tree, gate: Gate) -> Foothold {
        let place = tree[self.piece()].rim.partition_point(|&other| other > gate);
        Foothold { level: self.levels.len() - 1, place: self.last().cut_len + place }
    }

    /// The labels of the cut so many levels below its last, and the piece that has it.
    #[inline]
    fn cut(&self, below: usize) -> Option<(PieceId, &[C])> {
        let level = self.levels.iter().rev().nth(below)?;
        Some((level.piece, &self.labels[level.start..][..level.cut_len]))
    }

    /// The least cost of a route by the cut so many levels below the last of both. `None` if they do not share it.
    #[inline]
    pub(super) fn meet(&self, other: &Self, below: usize) -> Option<C> {
        let ((piece, own), (other_piece, other)) = self.cut(below).zip(other.cut(below))?;
        (piece == other_piece)
            .then(|| own.iter().zip(other).fold(C::NONE, |least, (&a, &b)| least.min(a.plus(b))))
    }

    /// Where the two meet on their last level, at the cost that [`Ascent::meet`] gave.
    pub(super) fn footholds(&self, other: &Self, cost: C) -> [Foothold; 2] {
        let labels =
            self.labels[self.last().start..].iter().zip(&other.labels[other.last().start..]);
        let place = labels.take_while(|&(&a, &b)| a.plus(b) != cost).count();
        [self, other].map(|ascent| Foothold { level: ascent.levels.len() - 1, place })
    }

    /// Adds the legs between a foothold and the leaf, from the top down, and returns the gate of the leaf where they end.
    pub(super) fn descend(
        &self,
        tree: &Tree,
        Foothold { mut level, mut place }: Foothold,
        parts: &mut Vec<Part>,
    ) -> Gate {
        while let Some((fork, shortcuts)) = tree[self.levels[level].piece].shortcuts() {
            let (Level { piece, start, .. }, below) = (self.levels[level], self.levels[level - 1]);
            let labels = &self.labels[start..];
            let in_half = below.cut_len
                + usize::from(
                    shortcuts.in_halves[place][usize::from(fork.halves[1] == below.piece)],
                );
            if in_half < below.len && self.labels[below.start + in_half] == labels[place] {
                (level, place) = (level - 1, in_half);
                continue;
            }
            let source =
                shortcuts.source(self.heading, labels, place).expect("a label has a source");
            let (from, to) =
                if self.heading == Heading::Forward { (source, place) } else { (place, source) };
            let cost = labels[place].raw() - labels[source].raw();
            parts.push(Part::Leg(Leg { piece, from, to, cost }));
            place = source;
        }
        tree[self.levels[0].piece].rim[place]
    }
}
