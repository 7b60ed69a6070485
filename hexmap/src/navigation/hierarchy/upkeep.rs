//! Makes the tables of a hierarchy, and keeps them true and within their memory as the map changes.
//!
//! The leaves' tables come first, since no route can use the others without them. Then come the forks, from the smallest up,
//! and last the signposts. Memory is given back in the opposite order.

use std::collections::BTreeSet;

use super::Hierarchy;
use super::across::Across;
use super::cost::{Slate, Total, Width};
use super::fork::{Front, Layout};
use super::gate::{Gate, PieceId};
use super::islands::Islands;
use super::leaf::Leaf;
use super::patch::Place;
use super::signposts::Signposts;
use super::steps::{Cell, Steps};
use super::tree::{Inside, Piece, Tree};

/// A fork has no table if that takes adding more bytes than this. That bounds the time of an edit, however large the map.
const MOST_WORK: u64 = 40_000_000;
/// Nor if its front is longer than this.
const LONGEST_FRONT: usize = 2048;

/// Whether a fork's table is quick enough to renew.
fn is_quick(cut_len: usize, front_len: usize, width: Width) -> bool {
    front_len <= LONGEST_FRONT
        && (cut_len as u64 + 16) * (front_len * front_len * width.bytes()) as u64 <= MOST_WORK
}

/// What a hierarchy may take, and does.
#[derive(Clone, Default)]
pub(super) struct Ledger {
    allowed: usize,
    /// By the pieces.
    taken: usize,
    /// How many leaves have signposts, and the piece to look at first for something to give up.
    signposted: usize,
    cursor: usize,
    /// How many forks have no table.
    pub(super) bare_forks: usize,
    /// Whether the leaves have tables.
    pub(super) has_tables: bool,
}

impl Ledger {
    fn count(&mut self, piece: &Piece, times: isize) {
        let add =
            |sum: &mut usize, each: usize| *sum = sum.wrapping_add_signed(times * each as isize);
        add(&mut self.taken, piece.bytes() + size_of::<PieceId>());
        match &piece.inside {
            Inside::Leaf(leaf) => add(&mut self.signposted, leaf.signposts.is_some().into()),
            Inside::Fork(fork) => add(&mut self.bare_forks, fork.shortcuts.is_none().into()),
        }
    }
}

impl Hierarchy {
    /// `progress` is told the share that is done.
    pub(crate) fn new(
        steps: Steps,
        bytes: usize,
        slate: &mut Slate,
        progress: &mut dyn FnMut(f64),
    ) -> Self {
        let tree = Tree::new(&steps, &mut |share| progress(0.45 * share));
        let mut ledger = Ledger { allowed: bytes, ..Ledger::default() };
        tree.pieces.iter().for_each(|piece| ledger.count(piece, 1));
        let mut this = Self { steps, tree, ledger };
        let pieces = this.tree.pieces.len() as f64;
        for (done, id) in this.tree.ids().rev().enumerate() {
            this.survey(id);
            progress(0.45 + 0.1 * done as f64 / pieces);
        }
        this.join_seam();
        this.tabulate_all(slate, &mut |share| progress(0.55 + 0.45 * share));
        this
    }

    fn tabulate_all(&mut self, slate: &mut Slate, progress: &mut dyn FnMut(f64)) {
        let mut order: Vec<PieceId> = self.tree.ids().collect();
        order.sort_by_key(|&id| self.tree[id].end.0 - id.0);
        let (leaves, forks) = order.split_at(order.len().div_ceil(2));
        let predicted =
            |ids: &[PieceId]| -> usize { ids.iter().filter_map(|&id| self.predict(id)).sum() };
        let (of_leaves, of_forks) = (predicted(leaves), predicted(forks));
        self.ledger.has_tables = of_leaves <= self.room();
        let mut reserved = of_leaves + of_forks;
        for (done, &id) in order.iter().enumerate() {
            if !self.ledger.has_tables {
                break;
            }
            reserved -= self.predict(id).unwrap_or(0);
            self.tabulate(id, reserved, slate);
            self.shed();
            progress(done as f64 / order.len() as f64);
        }
    }

    /// Takes in the cells that [`Steps::update`] has returned, and the links if they are new.
    pub(crate) fn update(&mut self, changed: &[Cell], has_new_links: bool, slate: &mut Slate) {
        if has_new_links && self.tree.seam.relink(&self.steps, &self.tree.directory).is_none() {
            // The gates are fixed when the map is cut.
            *self = Self::new(self.steps.clone(), self.ledger.allowed, slate, &mut |_| {});
            return;
        }
        let mut stale: BTreeSet<PieceId> =
            changed.iter().flat_map(|&cell| self.tree.leaves(cell)).collect();
        let is_on_seam =
            |&cell: &Cell| self.tree.gate(cell).is_some_and(|gate| self.tree.seam.has(gate));
        let mut is_seam_stale = has_new_links || changed.iter().any(is_on_seam);
        while let Some(id) = stale.pop_last() {
            let (has_new_shape, has_new_costs) = (self.survey(id), self.tabulate(id, 0, slate));
            match self.tree[id].parent {
                Some(parent) if has_new_shape || has_new_costs => _ = stale.insert(parent),
                Some(_) => {}
                None => is_seam_stale |= has_new_shape,
            }
            self.shed();
        }
        if is_seam_stale {
            self.join_seam();
        }
        self.shed();
    }

    fn join_seam(&mut self) {
        let Tree { pieces, directory, seam, .. } = &mut self.tree;
        seam.join(&self.steps, directory, &pieces[0].rim, &pieces[0].islands);
    }

    /// Changes a piece, and keeps the ledger.
    fn edit<R>(&mut self, id: PieceId, change: impl FnOnce(&mut Piece, &Steps) -> R) -> R {
        self.ledger.count(&self.tree[id], -1);
        let result = change(&mut self.tree[id], &self.steps);
        self.ledger.count(&self.tree[id], 1);
        result
    }

    fn places(&self, leaf: &Leaf, gates: &[Gate]) -> Vec<Place> {
        gates.iter().map(|&gate| leaf.cells.place(self.tree.directory.cell(gate))).collect()
    }

    /// Renews a piece's rim and islands. Returns whether its parent has to follow.
    fn survey(&mut self, id: PieceId) -> bool {
        let (tree, steps) = (&self.tree, &self.steps);
        let (rim, islands, cut_len): (Box<[Gate]>, Islands, usize) = match &tree[id].inside {
            Inside::Leaf(leaf) => {
                let is_open = |gate: &Gate| {
                    !hexcore::Walls::is_own_cell_solid(steps, tree.directory.cell(*gate))
                };
                let rim: Box<[Gate]> = leaf.gates.iter().copied().filter(is_open).collect();
                let islands = leaf.islands(steps, &self.places(leaf, &rim));
                (rim, islands, 0)
            }
            Inside::Fork(fork) => {
                let front = Front::new(fork, fork.halves.map(|half| &*tree[half].rim));
                let islands = front.islands(fork.halves.map(|half| &tree[half].islands));
                (front.gates[front.cut_len..].into(), islands, front.cut_len)
            }
        };
        self.edit(id, |piece, _| {
            let differs = piece.rim != rim || !piece.islands.look_like(&islands);
            (piece.rim, piece.islands) = (rim, islands);
            if let Inside::Fork(fork) = &mut piece.inside {
                fork.cut_len = cut_len;
            }
            differs
        })
    }

    /// The bytes that a piece's tables are likely to take. `None` if they would be too much work.
    fn predict(&self, id: PieceId) -> Option<usize> {
        let (piece, rim) = (&self.tree[id], self.tree[id].rim.len());
        let Inside::Fork(fork) = &piece.inside else {
            return Some(Across::len_for(rim) * Leaf::likely_width(&self.steps).bytes());
        };
        let front = fork.cut_len + rim;
        // A way across is about as long as the rim.
        let width = Width::holding(Total::from(self.steps.least()) * front as Total);
        is_quick(fork.cut_len, front, width).then_some(())?;
        Some(
            (Across::len_for(rim) + 2 * Layout::new(fork.cut_len, front).len) * width.bytes()
                + 4 * front,
        )
    }

    fn bytes(&self) -> usize {
        self.steps.bytes()
            + self.tree.directory.bytes()
            + self.tree.seam.bytes()
            + self.ledger.taken
    }

    /// The bytes that new tables may take. A little is left for those that there are to grow into.
    fn room(&self) -> usize {
        (self.ledger.allowed - self.ledger.allowed / 32).saturating_sub(self.bytes())
    }

    /// Renews a piece's tables, or makes them if there is room beside the `reserved` bytes. Returns whether its parent has to follow.
    fn tabulate(&mut self, id: PieceId, reserved: usize, slate: &mut Slate) -> bool {
        let (piece, room) = (&self.tree[id], self.room());
        match &piece.inside {
            _ if !self.ledger.has_tables => false,
            Inside::Leaf(leaf) => {
                let rim = self.places(leaf, &piece.rim);
                let wants_signposts = leaf.signposts.is_some()
                    || reserved + Signposts::bytes_for(&leaf.cells.open(&self.steps), rim.len())
                        <= room;
                self.edit(id, |piece, steps| {
                    let Inside::Leaf(leaf) = &mut piece.inside else { return false };
                    let across = leaf.tabulate(steps, &rim, wants_signposts, slate);
                    piece.across.replace(across) != piece.across
                })
            }
            Inside::Fork(fork) => {
                let is_new = fork.shortcuts.is_none();
                let fits = self.predict(id).is_some_and(|bytes| !is_new || bytes <= room);
                let [first, second] = fork.halves.map(|half| self.tree[half].across.as_ref());
                let is_quick = |(first, second): &(&Across, &Across)| {
                    let width = first.costs.width().max(second.costs.width());
                    is_quick(fork.cut_len, fork.cut_len + piece.rim.len(), width)
                };
                let Some((first, second)) =
                    first.zip(second).filter(|halves| fits && is_quick(halves))
                else {
                    self.strip(id);
                    return false;
                };
                let front = Front::new(fork, fork.halves.map(|half| &*self.tree[half].rim));
                let (shortcuts, across) = front.tabulate([first, second], slate);
                if is_new {
                    self.make_block(id);
                }
                self.edit(id, |piece, _| {
                    let Inside::Fork(fork) = &mut piece.inside else { return false };
                    fork.shortcuts = Some(shortcuts);
                    piece.across.replace(across) != piece.across
                })
            }
        }
    }

    fn make_block(&mut self, id: PieceId) {
        let end = self.tree[id].end;
        self.tree.blocks[id.index()..end.index()].fill(id);
    }

    /// Drops the tables of a fork, and of all above it.
    fn strip(&mut self, id: PieceId) {
        let Some(halves) = self.tree[id].shortcuts().map(|(fork, _)| fork.halves) else { return };
        self.tree[id].parent.into_iter().for_each(|parent| self.strip(parent));
        self.edit(id, |piece, _| {
            if let Inside::Fork(fork) = &mut piece.inside {
                (fork.shortcuts, piece.across) = (None, None);
            }
        });
        halves.into_iter().for_each(|half| self.make_block(half));
    }

    /// Gives back memory until it has no more than is allowed, or nothing more to give.
    fn shed(&mut self) {
        while self.ledger.has_tables && self.bytes() > self.ledger.allowed {
            if self.ledger.signposted > 0 {
                self.ledger.cursor = (self.ledger.cursor + 1) % self.tree.pieces.len();
                self.edit(PieceId(self.ledger.cursor as u32), |piece, _| {
                    if let Inside::Leaf(leaf) = &mut piece.inside {
                        leaf.signposts = None;
                    }
                });
            } else if let Some(block) = self.large_fork() {
                self.ledger.cursor = self.tree[block].end.index() % self.tree.pieces.len();
                self.strip(block);
            } else {
                self.tree.ids().for_each(|id| self.edit(id, |piece, _| piece.across = None));
                self.ledger.has_tables = false;
            }
        }
    }

    /// The fork with the largest tables, of the next few that are blocks.
    fn large_fork(&self) -> Option<PieceId> {
        let (tree, cursor) = (&self.tree, self.ledger.cursor);
        let has_shortcuts = |id: PieceId| tree[id].shortcuts().is_some();
        let is_block =
            |&id: &PieceId| has_shortcuts(id) && !tree[id].parent.is_some_and(has_shortcuts);
        let ids = (cursor..tree.pieces.len()).chain(0..cursor).map(|id| PieceId(id as u32));
        ids.filter(is_block).take(16).max_by_key(|&id| tree[id].bytes())
    }
}
