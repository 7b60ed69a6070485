mod units;
mod unloaded;
mod views;

use std::fmt;

use hexcore::navigation::{Field, LookoutNode, Path, StepCost};
use hexcore::walls::{Barriers, EdgeWalls};
use hexcore::{
    Beam, BitPlane, Bounds, Flood, Hex, PathEnd, PathOptions, Region, Search, SearchNode, Walls,
    Wrap,
};

pub use units::OwnedFlowField;
use unloaded::{Watch, is_walled_in};

use super::connected::Cells;
use super::navigable::Confined;
use super::{AsBarriers, Connected};
use crate::limits::SizeError;

const LENT: &str = "the memory was sized for this map";

/// Finds paths, ranges, regions and views on any map; see [`AsBarriers`].
///
/// It allocates on first use, and again only for a larger map or view: 16 bytes a cell for paths and fields,
/// and 3 bits a cell for fills. A search with a small budget takes memory only for that. Results borrow it.
///
/// The only error is a search or a view that could take in more than [`MAX_CELLS`](crate::limits::MAX_CELLS) cells.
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
/// assert_eq!(navigator.find_path_with(&mud.region(), Hex::ZERO, Hex::new(2, 0), wade, PathOptions::new())?.cost(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Navigator {
    search: Search<Vec<SearchNode>>,
    nodes: usize,
    flood: Flood<Vec<u64>>,
    words: usize,
    beams: Vec<Beam>,
    rings: Vec<LookoutNode>,
    seen: Vec<Hex>,
}

impl Navigator {
    /// A navigator that holds no memory yet.
    #[must_use]
    pub fn new() -> Self {
        Self {
            search: Search::new(Vec::new()),
            nodes: 0,
            flood: Flood::new(Vec::new()),
            words: 0,
            beams: Vec::new(),
            rings: Vec::new(),
            seen: Vec::new(),
        }
    }

    /// A shortest path over open cells.
    ///
    /// A start in a wall or off the map gives [`PathEnd::BadStart`]. A goal
    /// there is unreachable, and the path then leads to the nearest cell that can be reached.
    ///
    /// ```
    /// use hexmap::navigation::PathEnd;
    /// use hexmap::prelude::*;
    ///
    /// let rocks = HexMap::from_fn(Region::hexagon(Hex::ZERO, 5), |cell| cell == Hex::new(1, 0))?;
    /// let map = rocks.walls_if(|_, &is_rock| is_rock);
    /// let mut navigator = Navigator::new();
    /// assert_eq!(navigator.find_path(&map, Hex::ZERO, Hex::new(2, 0))?.steps(), 3);
    /// assert_eq!(navigator.find_path(&map, Hex::ZERO, Hex::new(1, 0))?.end(), PathEnd::Unreachable);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    #[doc(alias = "a_star", alias = "astar", alias = "pathfinding", alias = "shortest_path")]
    pub fn find_path(
        &mut self,
        map: &(impl AsBarriers + ?Sized),
        start: Hex,
        goal: Hex,
    ) -> Result<Path<'_>, SizeError> {
        self.find_path_with(map, start, goal, |_, _| Some(1), PathOptions::new())
    }

    /// A cheapest path, with a cost for each step `(from, to)` between open cells, and budgets.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, mut navigator) = (Region::hexagon(Hex::ZERO, 5), Navigator::new());
    /// let swamp = |_, to: Hex| Some(if to.q == 1 { 5 } else { 1 });
    /// assert_eq!(navigator.find_path_with(&map, Hex::ZERO, Hex::new(3, 0), swamp, PathOptions::new())?.cost(), 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    #[doc(alias = "a_star", alias = "astar")]
    pub fn find_path_with(
        &mut self,
        map: &(impl AsBarriers + ?Sized),
        start: Hex,
        goal: Hex,
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
        options: PathOptions,
    ) -> Result<Path<'_>, SizeError> {
        let map = map.as_barriers();
        let region = region_from(&map, start);
        let options = options.with_least_distance(map.depth_in_walls(goal).into());
        let mut watch = Watch::new(map.walls(), start, 0);
        let step_cost = |from, to| {
            let cost = if lets_pass(&map, from, to) { step_cost(from, to) } else { None };
            cost.inspect(|_| watch.enter(to))
        };
        let path = self
            .search(region, options.max_steps())?
            .find_path(region, start, goal, step_cost, options)
            .expect(LENT);
        let end = match (path.end(), watch.end(path.end(), path.cells())) {
            // A search for a goal in a wall ends early, perhaps before it has met the edge.
            (PathEnd::Unreachable, _) if !map.walls().is_loaded(Bounds::around(goal, 0)) => {
                PathEnd::Unloaded
            }
            (PathEnd::Unreachable, PathEnd::Unloaded)
                if is_walled_in(map.walls(), region, goal) =>
            {
                PathEnd::Unreachable
            }
            (_, end) => end,
        };
        Ok(path.with_end(end))
    }

    /// The open cells within `steps` steps of `start`. From a wall there are none.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let rocks = HexMap::from_fn(Region::hexagon(Hex::ZERO, 5), |cell| cell == Hex::new(1, 0))?;
    /// let map = rocks.walls_if(|_, &is_rock| is_rock);
    /// let mut navigator = Navigator::new();
    /// let range = navigator.movement_range(&map, Hex::ZERO, 2)?;
    /// assert_eq!([-2, 2].map(|q| range.cost(Hex::new(q, 0))), [Some(2), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    #[doc(alias = "field_of_movement", alias = "reachable")]
    pub fn movement_range(
        &mut self,
        map: &(impl AsBarriers + ?Sized),
        start: Hex,
        steps: u32,
    ) -> Result<Field<'_>, SizeError> {
        self.movement_range_with(map, start, steps.into(), |_, _| Some(1))
    }

    /// The open cells that can be reached from `start` for at most `budget`.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, mut navigator) = (Region::hexagon(Hex::ZERO, 5), Navigator::new());
    /// let swamp = |_, to: Hex| Some(if to.q > 0 { 3 } else { 1 });
    /// let range = navigator.movement_range_with(&map, Hex::ZERO, 3, swamp)?;
    /// assert_eq!([-3, 1, 2].map(|q| range.cost(Hex::new(q, 0))), [Some(3), Some(3), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    pub fn movement_range_with(
        &mut self,
        map: &(impl AsBarriers + ?Sized),
        start: Hex,
        budget: u64,
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Result<Field<'_>, SizeError> {
        let map = map.as_barriers();
        let region = region_from(&map, start);
        let step_cost =
            |from, to| if lets_pass(&map, from, to) { step_cost(from, to) } else { None };
        Ok(self
            .search(region, budget)?
            .movement_range(region, start, budget, step_cost)
            .expect(LENT))
    }

    /// For each open cell, the steps to the nearest of `goals` and the way there. Goals in walls are left out.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, mut navigator) = (Region::hexagon(Hex::ZERO, 5), Navigator::new());
    /// let exits = navigator.distance_field(&map, [Hex::new(-5, 0), Hex::new(5, 0)])?;
    /// assert_eq!((exits.cost(Hex::new(2, 0)), exits.next_cell(Hex::new(2, 0))), (Some(3), Some(Hex::new(3, 0))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    #[doc(alias = "dijkstra", alias = "bfs")]
    pub fn distance_field(
        &mut self,
        map: &(impl AsBarriers + ?Sized),
        goals: impl IntoIterator<Item = Hex>,
    ) -> Result<Field<'_>, SizeError> {
        self.distance_field_with(map, goals, u64::MAX, |_, _| Some(1))
    }

    /// A distance field up to `budget`, with a cost for each step as it would be walked, toward a goal.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, mut navigator) = (Region::hexagon(Hex::ZERO, 5), Navigator::new());
    /// let near = navigator.distance_field_with(&map, [Hex::ZERO], 4, |_, _| Some(2))?;
    /// assert_eq!(near.len(), 19);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    pub fn distance_field_with(
        &mut self,
        map: &(impl AsBarriers + ?Sized),
        goals: impl IntoIterator<Item = Hex>,
        budget: u64,
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Result<Field<'_>, SizeError> {
        let map = map.as_barriers();
        let region = map.region();
        let goals = goals.into_iter().filter(|&goal| map.is_open(goal));
        let step_cost =
            |from, to| if lets_pass(&map, to, from) { step_cost(from, to) } else { None };
        Ok(self
            .search(region, u64::MAX)?
            .distance_field(region, goals, budget, step_cost)
            .expect(LENT))
    }

    /// The open cells that are connected to `start`, itself included. From a wall there are none.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let ring = HexMap::from_fn(Region::hexagon(Hex::ZERO, 5), |cell| cell.distance(Hex::ZERO) == 2)?;
    /// let map = ring.walls_if(|_, &is_wall| is_wall);
    /// let mut navigator = Navigator::new();
    /// assert_eq!(navigator.flood_fill(&map, Hex::ZERO)?.len(), 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    #[doc(alias = "connected_component")]
    pub fn flood_fill(
        &mut self,
        map: &(impl AsBarriers + ?Sized),
        start: Hex,
    ) -> Result<Connected<'_>, SizeError> {
        let map = &map.as_barriers();
        let region = map.region();
        Ok(Connected(if suits_words(map) {
            Cells::Filled(
                self.flood_memory(region)?.fill_within(region, map.walls(), start).expect(LENT),
            )
        } else {
            Cells::Searched(self.movement_range(map, start, u32::MAX)?)
        }))
    }

    /// Whether all of `cells` are open and connected to each other. It holds for no cells.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let ring = HexMap::from_fn(Region::hexagon(Hex::ZERO, 5), |cell| cell.distance(Hex::ZERO) == 2)?;
    /// let map = ring.walls_if(|_, &is_wall| is_wall);
    /// let mut navigator = Navigator::new();
    /// assert!(navigator.are_connected(&map, [Hex::new(-4, 0), Hex::new(4, 0)])?);
    /// assert!(!navigator.are_connected(&map, [Hex::ZERO, Hex::new(4, 0)])?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    pub fn are_connected(
        &mut self,
        map: &(impl AsBarriers + ?Sized),
        cells: impl IntoIterator<Item = Hex>,
    ) -> Result<bool, SizeError> {
        let mut cells = cells.into_iter().peekable();
        let Some(&first) = cells.peek() else { return Ok(true) };
        let connected = self.flood_fill(map, first)?;
        Ok(cells.all(|cell| connected.contains(cell)))
    }

    /// Calls `visit` for each connected region of open cells, with one of its cells and its size.
    ///
    /// On a map that wraps, has edge walls or is very thin, each call allocates a byte a cell.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let ring = HexMap::from_fn(Region::hexagon(Hex::ZERO, 5), |cell| cell.distance(Hex::ZERO) == 2)?;
    /// let map = ring.walls_if(|_, &is_wall| is_wall);
    /// let mut navigator = Navigator::new();
    /// let mut sizes = Vec::new();
    /// navigator.for_each_connected_region(&map, |_, size| sizes.push(size))?;
    /// assert_eq!(sizes, [72, 7]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    pub fn for_each_connected_region(
        &mut self,
        map: &(impl AsBarriers + ?Sized),
        mut visit: impl FnMut(Hex, u64),
    ) -> Result<(), SizeError> {
        let map = &map.as_barriers();
        let region = map.region();
        if suits_words(map) && region.wrapping() == Wrap::None {
            self.flood_memory(region)?
                .for_each_connected_region(&Confined(map.walls(), region), visit)
                .expect(LENT);
            return Ok(());
        }
        // Any other map is searched instead.
        let mut met = crate::HexMap::new(region, false)?;
        for hex in region {
            if !met[hex] && map.is_open(hex) {
                let cells = self.movement_range(map, hex, u32::MAX)?;
                cells.iter().for_each(|(cell, _)| met[cell] = true);
                visit(hex, cells.len() as u64);
            }
        }
        Ok(())
    }

    pub(super) fn search(
        &mut self,
        region: Region,
        budget: u64,
    ) -> Result<&mut Search<Vec<SearchNode>>, SizeError> {
        let (whole, window) = (Search::nodes_for(region), Search::nodes_for_budget(budget));
        if self.nodes < whole.min(window) {
            SizeError::check([region.len().min(window) as u64])?;
            // Numbering the whole map is faster, so a window has to save most of the memory.
            let has_room = SizeError::check([region.len() as u64]).is_ok();
            self.search_in(if has_room && window > whole / 4 { whole } else { window });
        }
        Ok(&mut self.search)
    }

    fn search_in(&mut self, nodes: usize) -> &mut Search<Vec<SearchNode>> {
        if self.nodes < nodes {
            (self.nodes, self.search) = (nodes, Search::new(vec![SearchNode::EMPTY; nodes]));
        }
        &mut self.search
    }

    fn flood_memory(&mut self, region: Region) -> Result<&mut Flood<Vec<u64>>, SizeError> {
        SizeError::check([region.len() as u64])?;
        if self.words < Flood::words_for(region.bounds()) {
            self.words = Flood::words_for(region.bounds());
            self.flood = Flood::new(vec![0; self.words]);
        }
        Ok(&mut self.flood)
    }
}

/// The cells that a search from `start` may use: none, if it starts in a wall.
fn region_from(map: &Barriers<impl Walls, impl EdgeWalls>, start: Hex) -> Region {
    if map.is_open(start) { map.region() } else { Region::triangle(Hex::ZERO, 0) }
}

/// Whether a search may go on from a cell to the next, which is on the map.
#[inline]
fn lets_pass(map: &Barriers<impl Walls, impl EdgeWalls>, from: Hex, to: Hex) -> bool {
    !map.walls().is_solid(to)
        && (map.edge_walls().is_known_empty() || map.opening(from, to).is_some())
}

/// A fill by words knows no edge walls, and the plane around a long thin rectangle is nearly all outside it.
fn suits_words(map: &Barriers<impl Walls, impl EdgeWalls>) -> bool {
    let region = map.region();
    map.edge_walls().is_known_empty() && BitPlane::words_for(region.bounds()) <= region.len()
}

impl Default for Navigator {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Navigator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Navigator").field("nodes", &self.nodes).finish_non_exhaustive()
    }
}
