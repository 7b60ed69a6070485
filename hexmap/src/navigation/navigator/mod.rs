//! Memory for the searches of [`hexcore::navigation`], which have all the rules.

mod connected;
mod fields;
mod fills;
mod memory;
mod paths;
mod views;
mod ways;

use std::sync::Arc;

pub use connected::Connected;
pub use fields::OwnedFlowField;
use hexcore::navigation::{self, LookoutNode};
use hexcore::{Beam, Flood, Hex, Search, SearchNode};
use memory::{Nodes, Pool};
pub use ways::{Way, WayField};

use super::hierarchy::Scratch;

const LENT: &str = "the memory was sized for this map";

/// A path, by default one that a [`Navigator`] found. That has its own memory, 16 bytes a stop, and can be kept.
///
/// Its methods are those of [`hexcore::navigation::Path`].
pub type Path<M = Arc<[SearchNode]>> = navigation::Path<M>;

/// A range or a distance field, by default one that a [`Navigator`] found. That holds on to the memory of its search, and
/// can be kept.
///
/// Its methods are those of [`hexcore::navigation::Field`].
pub type Field<M = Arc<[SearchNode]>> = navigation::Field<M>;

/// Finds paths, ways, ranges, regions and views on any [`Navigable`](crate::Navigable) map.
///
/// It allocates on first use, and again only for a search or a view that goes farther than any before, or while you keep a
/// result. Paths and fields take memory for the part of the map that they look at, and fills 3 bits for each cell of the map.
///
/// The only error is a search or a view that could take in more than [`MAX_CELLS`](crate::limits::MAX_CELLS) cells. A path is
/// still looked for on such a map, until that would take more than 64 MiB.
///
/// ```
/// use hexmap::prelude::*;
///
/// let mud = HexMap::from_fn(Region::hexagon(Hex::ZERO, 5), |hex| hex.q == 1 && hex.r < 4)?;
/// let mut navigator = Navigator::new();
///
/// let path = navigator.find_path(&mud.walls_where(|_, &is_mud| is_mud), Hex::ZERO, Hex::new(2, 0))?;
/// assert!(path.is_complete() && path.steps() == 9);
///
/// let wade = |_, to| Some(if mud[to] { 3 } else { 1 });
/// assert_eq!(navigator.find_path_with(&mud, Hex::ZERO, Hex::new(2, 0), wade, PathOptions::new())?.cost(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Navigator {
    searches: Pool<Search<Nodes>>,
    /// For repairs of flow fields, which keep a node for each cell. They would have to clear what other searches leave.
    compact_searches: Pool<Search<Nodes>>,
    scratch: Option<Box<Scratch>>,
    goals: Vec<Hex>,
    paths: Pool<Nodes>,
    flood: Flood<Vec<u64>>,
    words: usize,
    beams: Vec<Beam>,
    rings: Vec<LookoutNode>,
    seen: Vec<Hex>,
}

impl Navigator {
    /// A navigator that holds no memory yet.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, mut navigator) = (Region::hexagon(Hex::ZERO, 9), Navigator::new());
    /// for goal in Hex::ZERO.ring(5) {
    ///     assert_eq!(navigator.find_path(&map, Hex::ZERO, goal)?.steps(), 5);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn new() -> Self {
        Self {
            searches: Pool(Vec::new()),
            compact_searches: Pool(Vec::new()),
            scratch: None,
            goals: Vec::new(),
            paths: Pool(Vec::new()),
            flood: Flood::new(Vec::new()),
            words: 0,
            beams: Vec::new(),
            rings: Vec::new(),
            seen: Vec::new(),
        }
    }
}

impl Default for Navigator {
    fn default() -> Self {
        Self::new()
    }
}

/// No answer depends on what a navigator holds, so a clone starts without memory.
impl Clone for Navigator {
    fn clone(&self) -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Navigator {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Navigator").finish_non_exhaustive()
    }
}
