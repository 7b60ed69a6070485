//! The engine under every path and field: its memory, the rules of a step, and its methods from the fastest to the most general.
//!
//! | Method | Serves |
//! |---|---|
//! | [`wave`] | Steps that all cost 1 |
//! | [`ring`] | Any other unit of one cell, whatever its costs, and links on a map that is not vast |
//! | [`compact`] | Facings and footprints, all that those two give up on, and memory too small for them |
//! | [`arrivals`] | Any other unit, and links where a ring will not do |

pub(super) mod arena;
pub(super) mod arrivals;
pub(super) mod compact;
mod link_ends;
pub(super) mod node;
mod queue;
pub(super) mod ring;
pub(super) mod rules;
pub(super) mod stance;
mod step;
pub(super) mod tree;
mod turns;
mod unit;
pub(super) mod wave;
pub(super) mod ways;
pub(super) mod window;

pub use compact::hashed::PathNode;
pub use node::SearchNode;
pub use step::{Step, StepCost};
pub use turns::Turns;
pub use unit::Unit;

use arena::{Arena, Halt};
use arrivals::store::{self, Store};
use compact::poses::Poses;
use compact::table::Table;
use compact::{Clean, Explored};
use window::{Scope, Window};

use super::MemoryError;
use crate::Region;

/// With fewer nodes than this, only the compact method is tried. Firmware that lends so few then has no other in its flash.
const FEW_NODES: usize = 512;

/// The memory for paths, movement ranges and distance fields.
///
/// [`Search::nodes_for`] a map is enough for any search on it, unless it has links or a special [`Unit`]. Each uses only the part that it needs, so a short one costs the
/// same on a map of any size. Results borrow this memory.
///
/// ```
/// use hexcore::{Hex, PathOptions, Region, Search, SearchNode};
///
/// const MAP: Region = Region::hexagon(Hex::ZERO, 4);
/// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
///
/// let swamp = Hex::new(1, 0);
/// let cost = |_from, to| Some(if to == swamp { 9 } else { 1 });
/// let path = search.find_path(MAP, Hex::ZERO, Hex::new(2, 0), cost, PathOptions::new())?;
/// assert!(path.is_complete() && path.cost() == 3);
/// # Ok::<(), hexcore::MemoryError>(())
/// ```
#[derive(Clone)]
pub struct Search<S> {
    nodes: S,
    /// `None` if no node is fit for the compact method, as after another method, or a search that a panic cut off.
    clean: Option<Clean>,
    /// How many nodes its owner would lend if asked. A search then asks, where it would otherwise take a slower method.
    ceiling: usize,
}

impl Search<()> {
    /// How many nodes a search over `region` needs: about one for each cell. A region of more than 2²⁸
    /// cells cannot be searched, and gives `usize::MAX`.
    ///
    /// On a map with [links](crate::walls::Links), lend three times as many.
    ///
    /// ```
    /// use hexcore::{Hex, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 4);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// assert_eq!(search.distance_field(MAP, [Hex::ZERO], u64::MAX, |_, _| Some(1))?.len(), MAP.len());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn nodes_for(region: Region) -> usize {
        Table::len(region)
    }

    /// How many nodes are enough, on a map of any size, for a movement range or a path with this budget of cost.
    ///
    /// Steps that cost nothing may lead farther, and with links a cell takes three nodes. The search then says that it needs more.
    ///
    /// ```
    /// use hexcore::{Hex, Region, Search, SearchNode};
    ///
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for_budget(3)]);
    /// let range = search.movement_range(Region::hexagon(Hex::ZERO, 9000), Hex::ZERO, 3, |_, _| Some(1))?;
    /// assert_eq!(range.len(), 37);
    /// # Ok::<(), hexcore::MemoryError>(())
    /// ```
    #[must_use]
    pub const fn nodes_for_budget(budget: u64) -> usize {
        Table::window_len(budget)
    }

    /// How many nodes are enough for the routes and the reach of a unit: [`Search::nodes_for`] the region, or six times that with
    /// a facing. Sidesteps, a corner, passing or points already spent make it three or more times as many.
    ///
    /// On a map with [links](crate::walls::Links), three times this number is enough.
    #[must_use]
    pub const fn nodes_for_unit(region: Region, unit: &Unit<'_>) -> usize {
        if unit.is_compact() {
            Poses::len(region, unit.facing())
        } else {
            arrivals::most_for(region, unit).saturating_mul(store::NODES_EACH)
        }
    }
}

impl<S: AsMut<[SearchNode]>> Search<S> {
    /// A search in `nodes`: an array, a slice or a vector.
    pub const fn new(nodes: S) -> Self {
        Self::growing(nodes, 0)
    }

    /// A search whose owner answers a [`MemoryError`] with the nodes that it names, up to `ceiling`.
    pub(crate) const fn growing(nodes: S, ceiling: usize) -> Self {
        Self { nodes, clean: None, ceiling }
    }

    /// Its nodes.
    pub(crate) const fn memory(&self) -> &S {
        &self.nodes
    }

    pub(super) fn nodes(&mut self) -> &mut [SearchNode] {
        self.nodes.as_mut()
    }

    /// Its nodes, for a search that leaves anything in them.
    pub(super) fn unmarked_nodes(&mut self) -> &mut [SearchNode] {
        self.clean = None;
        self.nodes.as_mut()
    }

    /// Whether there is any point in trying [`Search::in_arena`].
    #[inline(always)]
    pub(super) fn has_room(&mut self) -> bool {
        self.nodes.as_mut().len() >= FEW_NODES
    }

    /// Runs a method that cuts the nodes into arrays. `None` if it gives up, or needs more nodes than can be had.
    #[inline]
    pub(super) fn in_arena<T>(
        &mut self,
        attempt: impl FnOnce(Arena<'_>) -> Result<T, Halt>,
    ) -> Result<Option<T>, MemoryError> {
        let nodes = self.nodes.as_mut();
        let given = nodes.len();
        self.clean = None;
        match attempt(Arena::new(nodes)) {
            Err(Halt::NoRoom(needed)) if needed <= self.ceiling => {
                Err(MemoryError { needed, given })
            }
            result => Ok(result.ok()),
        }
    }

    /// The same for a method that needs a window. It starts again in a wider one each time that it comes to the border.
    #[inline]
    pub(super) fn in_windows<T>(
        &mut self,
        mut scope: Scope<'_>,
        mut attempt: impl FnMut(&Window, Arena<'_>) -> Result<T, Halt>,
    ) -> Result<Option<T>, MemoryError> {
        self.in_arena(|mut arena| {
            loop {
                let window = scope.window().ok_or(Halt::Unsuited)?;
                match attempt(&window, arena.reborrow()) {
                    Err(Halt::Narrow) if !window.is_whole => scope = scope.widened(),
                    result => return result,
                }
            }
        })
    }

    /// Runs the compact method, likewise. It is `expected` to go so many steps from the unit, and without free ones `at_most` so many.
    #[inline]
    pub(super) fn by_compact<T>(
        &mut self,
        region: Region,
        unit: &Unit<'_>,
        [expected, at_most]: [u64; 2],
        mut attempt: impl FnMut(&mut Explored<'_>) -> Option<T>,
    ) -> Result<T, MemoryError> {
        let (whole, given) = (Poses::len(region, unit.facing()), self.nodes.as_mut().len());
        let within =
            |steps| Search::nodes_for_budget(steps).saturating_mul(Poses::per_cell(unit.facing()));
        if self.ceiling == 0 {
            MemoryError::take(self.nodes.as_mut(), whole.min(within(at_most)))?;
        }
        let mut wanted = within(expected.min(at_most));
        loop {
            // Numbering the whole map is faster, so a window has to save most of the memory.
            let needed = if wanted > whole / 4 { whole } else { wanted };
            if given < needed && needed <= self.ceiling {
                return Err(MemoryError { needed, given });
            }
            let len = needed.max(self.clean.map_or(0, |clean| clean.len)).min(given);
            let can_widen = len < whole.min(given.max(self.ceiling));
            let mut explored = Explored { can_widen, ..self.begin(region, unit, len) };
            match attempt(&mut explored) {
                Some(result) => return Ok(result),
                None if len < given => wanted = len.saturating_mul(4),
                None => {
                    return Err(MemoryError { needed: whole.min(given.saturating_mul(4)), given });
                }
            }
        }
    }

    /// Runs the method of arrivals, which gives `None` if it has no room.
    pub(super) fn by_arrivals<T>(
        &mut self,
        region: Region,
        unit: &Unit<'_>,
        attempt: impl FnOnce(&mut Store<'_>) -> Option<T>,
    ) -> Result<T, MemoryError> {
        let nodes = self.nodes.as_mut();
        let given = nodes.len();
        self.clean = None;
        let mut store = Store::new(nodes, region, unit.stance.posture, given < self.ceiling);
        store.as_mut().and_then(attempt).ok_or_else(|| {
            let enough = arrivals::most_for(region, unit).saturating_mul(store::NODES_EACH);
            let needed = enough.clamp(store::NODES_EACH, given.max(16).saturating_mul(4));
            let is_hopeless = given >= store::MOST * store::NODES_EACH;
            MemoryError { needed: if is_hopeless { usize::MAX } else { needed }, given }
        })
    }

    /// Numbers so many nodes for the compact method: for the whole region, or else for the widest window around the unit.
    #[inline]
    pub(super) fn begin(&mut self, region: Region, unit: &Unit<'_>, len: usize) -> Explored<'_> {
        Explored::new(&mut self.nodes.as_mut()[..len], &mut self.clean, region, unit)
    }
}

crate::plumbing::debug_fields!([S] Search<S>);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Hex;

    #[test]
    fn stale_nodes_are_cleared_when_the_epoch_runs_out() {
        let region = Region::hexagon(Hex::ZERO, 2);
        let mut search = Search::new([SearchNode::EMPTY; 19]);
        search.clean = Some(Clean {
            len: 19,
            epoch: node::Epoch::FIRST.next((1 << 60) - (1 << 17) - 2).unwrap(),
        });
        for (budget, cells) in [(2, 19), (1, 7), (2, 19)] {
            assert_eq!(
                search.movement_range(region, Hex::ZERO, budget, |_, _| Some(1)).unwrap().len(),
                cells
            );
        }
    }
}
