//! A contraction hierarchy that can be customized: its shape is fixed, and its costs follow the map.
//!
//! The map is cut in two, again and again, into a tree of *pieces*. The cells on the cuts are *gates*, and those that lead out
//! of a piece are its *rim*. A piece has a table of the costs between the gates of its rim. That of a *leaf* comes from the
//! map, and that of a *fork* from the tables of its two halves. So an edit renews a leaf and the forks above it, until a
//! table stays the same.
//!
//! A route is found by climbing the tree from both ends. Tables go only as high as memory and the time of an edit allow. The
//! largest pieces that have one are *blocks*, and a search over the gates between them does the rest.

mod across;
mod ascent;
mod bits;
mod cache;
mod chunk;
mod cost;
mod cut;
mod directory;
mod fork;
mod gate;
mod islands;
mod leaf;
mod leg;
mod local;
mod overlay;
mod patch;
mod query;
mod refine;
mod seam;
mod signposts;
mod steps;
mod table;
mod trail;
mod tree;
mod upkeep;

use islands::Bond;
pub(super) use query::{Request, Scratch};
pub(super) use steps::{Cell, Steps};
use tree::Tree;
use upkeep::Ledger;

#[derive(Clone)]
pub(super) struct Hierarchy {
    pub(super) steps: Steps,
    tree: Tree,
    ledger: Ledger,
}

impl Hierarchy {
    /// Whether it can find routes. Without memory for that, it only knows what is connected.
    pub(super) const fn has_tables(&self) -> bool {
        self.ledger.has_tables
    }

    /// Whether memory has kept its blocks so small that a long route has to visit very many.
    pub(super) fn has_small_blocks(&self) -> bool {
        let (cells, blocks) = (self.steps.region.len(), self.ledger.bare_forks + 1);
        blocks > 16 && cells / blocks < 4096
    }

    /// Whether two cells lie in different blocks, or are nearest across a seam. No route between them is in one table then.
    pub(super) fn are_apart(&self, a: Cell, b: Cell) -> bool {
        let block = |cell| self.tree.blocks[self.tree.directory.home(cell).index()];
        block(a) != block(b) || self.steps.region.distance(a.hex, b.hex) < a.hex.distance(b.hex)
    }

    /// Whether there may be a way between two loaded cells. Only one-way steps leave any doubt.
    pub(super) fn may_lead(&self, start: Cell, goal: Cell) -> bool {
        self.leads(start, goal, Bond::Loose)
    }

    /// Whether there is sure to be one, given that there may be.
    pub(super) fn must_lead(&self, start: Cell, goal: Cell) -> bool {
        !self.tree.seam.islands.have_one_way_steps() || self.leads(start, goal, Bond::Firm)
    }

    fn leads(&self, start: Cell, goal: Cell, bond: Bond) -> bool {
        let is_joined = |from| self.tree.are_joined([from, goal], bond);
        match (self.steps.is_open(start), self.steps.is_open(goal)) {
            (_, false) => start == goal,
            (true, true) => is_joined(start),
            (false, true) => {
                self.steps.exits(start).any(|(_, next, _)| is_joined(next))
                    || self.steps.links_from(start).any(|(next, _)| is_joined(next))
            }
        }
    }
}
