//! The pieces of a map, each inside the one that it was cut from.
//!
//! Walls have a place in it like open cells, so no edit changes its shape.

use std::ops::{Index, IndexMut};

use hexcore::Hex;

use super::across::Across;
use super::cut::{Cut, Side, Spot};
use super::directory::Directory;
use super::fork::{Fork, Shortcuts};
use super::gate::{Gate, PieceId};
use super::islands::{Bond, Islands};
use super::leaf::Leaf;
use super::seam::Seam;
use super::steps::{Cell, Steps};

#[derive(Clone)]
pub(super) enum Inside {
    Leaf(Box<Leaf>),
    Fork(Fork),
}

#[derive(Clone)]
pub(super) struct Piece {
    pub(super) parent: Option<PieceId>,
    /// The first piece after it that is not inside it.
    pub(super) end: PieceId,
    pub(super) inside: Inside,
    /// The open gates that it shares with the rest of the map, from the last to the first.
    pub(super) rim: Box<[Gate]>,
    /// Its table. A fork has one only if it has shortcuts, and both its halves have tables.
    pub(super) across: Option<Across>,
    pub(super) islands: Islands,
}

impl Piece {
    pub(super) fn bytes(&self) -> usize {
        let inside = match &self.inside {
            Inside::Leaf(leaf) => leaf.bytes(),
            Inside::Fork(fork) => fork.bytes(),
        };
        let across = self.across.as_ref().map_or(0, |across| across.costs.bytes());
        size_of::<Self>() + inside + size_of_val(&*self.rim) + across + self.islands.bytes()
    }

    #[inline]
    pub(super) fn leaf(&self) -> &Leaf {
        let Inside::Leaf(leaf) = &self.inside else { unreachable!("only leaves hold cells") };
        leaf
    }

    /// Itself as a fork and its shortcuts, if it has any.
    #[inline]
    pub(super) fn shortcuts(&self) -> Option<(&Fork, &Shortcuts)> {
        let Inside::Fork(fork) = &self.inside else { return None };
        Some((fork, fork.shortcuts.as_ref()?))
    }

    #[inline]
    pub(super) fn table(&self) -> &Across {
        self.across.as_ref().expect("the piece has a table")
    }
}

#[derive(Clone)]
pub(super) struct Tree {
    pub(super) pieces: Box<[Piece]>,
    /// For each leaf, its *block*: the largest piece with a table that it is in.
    pub(super) blocks: Box<[PieceId]>,
    pub(super) directory: Directory,
    pub(super) seam: Seam,
}

impl Tree {
    /// Cuts up a map. The pieces have no rims, islands or tables yet.
    pub(super) fn new(steps: &Steps, progress: &mut dyn FnMut(f64)) -> Self {
        let (seam, gates) = Seam::new(steps);
        let mut on_seam = gates.iter().zip(0..).peekable();
        let spot = |cell: Cell| {
            let gate = on_seam.next_if(|&(&hex, _)| hex == cell.hex).map(|(_, gate)| Gate(gate));
            Spot::new(steps, cell, gate)
        };
        let mut spots = Vec::with_capacity(steps.region.len());
        spots.extend(steps.cells().map(spot));
        let homes = vec![PieceId::WHOLE; spots.len()];
        let mut cutter =
            Cutter { steps, pieces: Vec::new(), gates, leaves: Vec::new(), homes, progress };
        cutter.add(spots, None, (0.0, 1.0));
        let Cutter { pieces, gates, leaves, homes, .. } = cutter;
        let blocks = (0..pieces.len() as u32).map(PieceId).collect();
        Self {
            pieces: pieces.into(),
            blocks,
            directory: Directory::new(gates, leaves, &homes),
            seam,
        }
    }

    pub(super) fn ids(&self) -> impl DoubleEndedIterator<Item = PieceId> + Clone + use<> {
        (0..self.pieces.len() as u32).map(PieceId)
    }

    /// The gate that a cell is, if any.
    pub(super) fn gate(&self, cell: Cell) -> Option<Gate> {
        let gates = &self[self.directory.home(cell)].leaf().gates;
        gates.iter().copied().find(|&gate| self.directory.cell(gate) == cell.hex)
    }

    /// All leaves that have a cell.
    pub(super) fn leaves(&self, cell: Cell) -> impl Iterator<Item = PieceId> {
        let of_gate = self.gate(cell).map(|gate| self.directory.leaves(gate));
        let only = of_gate.is_none().then(|| self.directory.home(cell));
        of_gate.into_iter().flatten().copied().chain(only)
    }

    /// Whether two open cells are on one island.
    pub(super) fn are_joined(&self, cells: [Cell; 2], bond: Bond) -> bool {
        let [mut a, mut b] = cells.map(|cell| {
            let (id, piece) = (self.directory.home(cell), &self[self.directory.home(cell)]);
            (id, piece.islands[bond].of_part(piece.leaf().cells.place(cell.hex).index()))
        });
        while a != b {
            // The later piece does not hold the other, so its island can only get there by the rim.
            let ((id, island), other) = (a.max(b), a.min(b));
            if island >= self[id].islands[bond].on_rim {
                return false;
            }
            let Some(parent) = self[id].parent else {
                let whole = &self.seam.islands[bond];
                return whole.of_part(island) == whole.of_part(other.1);
            };
            let first = PieceId(parent.0 + 1);
            let before = if id == first { 0 } else { self[first].islands[bond].on_rim };
            (a, b) = ((parent, self[parent].islands[bond].of_part(before + island)), other);
        }
        true
    }
}

impl Index<PieceId> for Tree {
    type Output = Piece;

    #[inline(always)]
    fn index(&self, id: PieceId) -> &Piece {
        &self.pieces[id.index()]
    }
}

impl IndexMut<PieceId> for Tree {
    fn index_mut(&mut self, id: PieceId) -> &mut Piece {
        &mut self.pieces[id.index()]
    }
}

/// A tree in the making.
struct Cutter<'a> {
    steps: &'a Steps,
    pieces: Vec<Piece>,
    gates: Vec<Hex>,
    leaves: Vec<(Gate, PieceId)>,
    homes: Vec<PieceId>,
    progress: &'a mut dyn FnMut(f64),
}

impl Cutter<'_> {
    /// Adds a piece and all inside it, which takes the progress from one share to another.
    fn add(
        &mut self,
        spots: Vec<Spot>,
        parent: Option<PieceId>,
        (from, to): (f64, f64),
    ) -> PieceId {
        let (id, first_gate) = (PieceId(self.pieces.len() as u32), Gate(self.gates.len() as u32));
        let piece = |inside| Piece {
            parent,
            end: PieceId(id.0 + 1),
            inside,
            rim: Box::new([]),
            across: None,
            islands: Islands::default(),
        };
        if let Some(leaf) = Leaf::new(&spots) {
            self.leaves.extend(leaf.gates.iter().map(|&gate| (gate, id)));
            spots.iter().for_each(|spot| self.homes[self.steps.index(spot.hex)] = id);
            self.pieces.push(piece(Inside::Leaf(Box::new(leaf))));
            (self.progress)(to);
            return id;
        }
        let fork = |halves| Inside::Fork(Fork { halves, first_gate, cut_len: 0, shortcuts: None });
        self.pieces.push(piece(fork([id; 2])));
        let [left, right] = self.halve(spots);
        let share = left.len() as f64 / (left.len() + right.len()) as f64;
        let between = (from + (to - from) * share).min(to);
        let halves =
            [self.add(left, Some(id), (from, between)), self.add(right, Some(id), (between, to))];
        self.pieces[id.index()] =
            Piece { end: PieceId(self.pieces.len() as u32), ..piece(fork(halves)) };
        id
    }

    /// The cells of the cut become gates, and go into both halves. So each step lies wholly in some leaf.
    fn halve(&mut self, mut spots: Vec<Spot>) -> [Vec<Spot>; 2] {
        let (cut, mut right) = (Cut::across(&spots), Vec::with_capacity(spots.len() * 3 / 4));
        spots.retain_mut(|spot| {
            let side = cut.side(spot.hex);
            if side == Side::On && spot.gate.is_none() {
                spot.gate = Some(Gate(self.gates.len() as u32));
                self.gates.push(spot.hex);
            }
            if side != Side::Left {
                right.push(*spot);
            }
            side != Side::Right
        });
        spots.shrink_to_fit();
        [spots, right]
    }
}
