use std::fmt;

use hexcore::{
    Beam, BitPlane, Field, Flood, Hex, Path, PathOptions, Region, Search, SearchNode, Sight,
    StepCost, Wrap,
};

use super::connected::Cells;
use super::navigable::Confined;
use super::{Connected, Navigable};
use crate::limits::SizeError;

const LENT: &str = "the memory was sized for this map";

/// Finds paths, ranges, regions and views on any [`Navigable`] map.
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
/// let open = mud.walls_where(|_, _| false);
/// assert_eq!(navigator.find_path_with(&open, Hex::ZERO, Hex::new(2, 0), wade, PathOptions::new())?.cost(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Navigator {
    search: Search<Vec<SearchNode>>,
    nodes: usize,
    flood: Flood<Vec<u64>>,
    words: usize,
    beams: Vec<Beam>,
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
            seen: Vec::new(),
        }
    }

    /// A shortest path over open cells.
    ///
    /// A start in a wall or off the map gives [`PathEnd::BadStart`](crate::PathEnd::BadStart). A goal
    /// there is unreachable, and the path then leads to the nearest cell that can be reached.
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    pub fn find_path(
        &mut self,
        map: &(impl Navigable + ?Sized),
        start: Hex,
        goal: Hex,
    ) -> Result<Path<'_>, SizeError> {
        self.find_path_with(map, start, goal, |_, _| Some(1), PathOptions::new())
    }

    /// A cheapest path, with a cost for each step `(from, to)` between open cells, and budgets.
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    pub fn find_path_with(
        &mut self,
        map: &(impl Navigable + ?Sized),
        start: Hex,
        goal: Hex,
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
        options: PathOptions,
    ) -> Result<Path<'_>, SizeError> {
        let region = region_from(map, start);
        let options = options.with_least_distance(depth_in_walls(map, goal).into());
        let step_cost = |from, to| if map.is_solid(to) { None } else { step_cost(from, to) };
        Ok(self
            .search(region, options.max_steps())?
            .find_path(region, start, goal, step_cost, options)
            .expect(LENT))
    }

    /// The open cells within `steps` steps of `start`. From a wall there are none.
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    pub fn movement_range(
        &mut self,
        map: &(impl Navigable + ?Sized),
        start: Hex,
        steps: u32,
    ) -> Result<Field<'_>, SizeError> {
        self.movement_range_with(map, start, steps.into(), |_, _| Some(1))
    }

    /// The open cells that can be reached from `start` for at most `budget`.
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    pub fn movement_range_with(
        &mut self,
        map: &(impl Navigable + ?Sized),
        start: Hex,
        budget: u64,
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Result<Field<'_>, SizeError> {
        let region = region_from(map, start);
        let step_cost = |from, to| if map.is_solid(to) { None } else { step_cost(from, to) };
        Ok(self
            .search(region, budget)?
            .movement_range(region, start, budget, step_cost)
            .expect(LENT))
    }

    /// For each open cell, the steps to the nearest of `goals` and the way there. Goals in walls are left out.
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    pub fn distance_field(
        &mut self,
        map: &(impl Navigable + ?Sized),
        goals: impl IntoIterator<Item = Hex>,
    ) -> Result<Field<'_>, SizeError> {
        self.distance_field_with(map, goals, u64::MAX, |_, _| Some(1))
    }

    /// A distance field up to `budget`, with a cost for each step as it would be walked, toward a goal.
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    pub fn distance_field_with(
        &mut self,
        map: &(impl Navigable + ?Sized),
        goals: impl IntoIterator<Item = Hex>,
        budget: u64,
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Result<Field<'_>, SizeError> {
        let region = map.region();
        let goals = goals
            .into_iter()
            .filter(|&goal| region.wrap(goal).is_some_and(|goal| !map.is_solid(goal)));
        let step_cost = |from, to| if map.is_solid(from) { None } else { step_cost(from, to) };
        Ok(self
            .search(region, u64::MAX)?
            .distance_field(region, goals, budget, step_cost)
            .expect(LENT))
    }

    /// The open cells that are connected to `start`, itself included. From a wall there are none.
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    pub fn flood_fill(
        &mut self,
        map: &(impl Navigable + ?Sized),
        start: Hex,
    ) -> Result<Connected<'_>, SizeError> {
        let region = map.region();
        Ok(Connected(if suits_words(region) {
            Cells::Filled(
                self.flood_memory(region)?.fill(&Confined(map, region), start).expect(LENT),
            )
        } else {
            Cells::Searched(self.movement_range(map, start, u32::MAX)?)
        }))
    }

    /// Whether all of `cells` are open and connected to each other. It holds for no cells.
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    pub fn are_connected(
        &mut self,
        map: &(impl Navigable + ?Sized),
        cells: impl IntoIterator<Item = Hex>,
    ) -> Result<bool, SizeError> {
        let mut cells = cells.into_iter().peekable();
        let Some(&first) = cells.peek() else { return Ok(true) };
        let connected = self.flood_fill(map, first)?;
        Ok(cells.all(|cell| connected.contains(cell)))
    }

    /// Calls `visit` for each connected region of open cells, with one of its cells and its size.
    ///
    /// On a map that wraps or is very thin, each call allocates a byte a cell.
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    pub fn for_each_connected_region(
        &mut self,
        map: &(impl Navigable + ?Sized),
        mut visit: impl FnMut(Hex, u64),
    ) -> Result<(), SizeError> {
        let region = map.region();
        if suits_words(region) {
            self.flood_memory(region)?
                .for_each_connected_region(&Confined(map, region), visit)
                .expect(LENT);
            return Ok(());
        }
        // Maps that wrap, and very thin ones, are searched instead.
        let mut met = crate::HexMap::new(region, false)?;
        for hex in region {
            if !met[hex] && !map.is_solid(hex) {
                let cells = self.movement_range(map, hex, u32::MAX)?;
                cells.iter().for_each(|(cell, _)| met[cell] = true);
                visit(hex, cells.len() as u64);
            }
        }
        Ok(())
    }

    /// The cells of the map that are seen from `viewer` within `radius` steps, walls included, each once.
    ///
    /// See [`Sight::field_of_view`] for the rules. Sight does not cross the joined sides of a map that wraps.
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    pub fn field_of_view(
        &mut self,
        map: &(impl Navigable + ?Sized),
        viewer: Hex,
        radius: u32,
    ) -> Result<&[Hex], SizeError> {
        let region = map.region();
        SizeError::check([viewer.range(radius).len().min(region.len() as u64)])?;
        let radius = radius.min(region.bounds().width() + region.bounds().height());
        let beams = SizeError::check([Sight::beams_for(radius) as u64])?;
        self.beams.resize(self.beams.len().max(beams), Beam::EMPTY);
        self.seen.clear();
        Sight::new(&mut self.beams)
            .field_of_view(map, viewer, radius, |hex| self.seen.push(hex))
            .expect(LENT);
        if region.len() as u64 != map.bounds().len() {
            self.seen.retain(|&hex| region.contains(hex));
        }
        Ok(&self.seen)
    }

    fn search(
        &mut self,
        region: Region,
        budget: u64,
    ) -> Result<&mut Search<Vec<SearchNode>>, SizeError> {
        let (whole, window) = (Search::nodes_for(region), Search::nodes_for_budget(budget));
        if self.nodes < whole.min(window) {
            SizeError::check([region.len().min(window) as u64])?;
            // Numbering the whole map is faster, so a window has to save most of the memory.
            let has_room = SizeError::check([region.len() as u64]).is_ok();
            self.nodes = if has_room && window > whole / 4 { whole } else { window };
            self.search = Search::new(vec![SearchNode::EMPTY; self.nodes]);
        }
        Ok(&mut self.search)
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
fn region_from(map: &(impl Navigable + ?Sized), start: Hex) -> Region {
    let region = map.region();
    if region.wrap(start).is_some_and(|start| !map.is_solid(start)) {
        region
    } else {
        Region::triangle(Hex::ZERO, 0)
    }
}

/// The steps from `hex` to the nearest open cell of the map, or `DEEPEST` if that is farther.
fn depth_in_walls(map: &(impl Navigable + ?Sized), hex: Hex) -> u32 {
    const DEEPEST: u32 = 64;
    let region = map.region();
    let is_open = |hex: Hex| region.wrap(hex).is_some_and(|hex| !map.is_solid(hex));
    (0..DEEPEST).find(|&radius| hex.ring(radius).any(is_open)).unwrap_or(DEEPEST)
}

/// A fill by words knows no wrapping, and the plane around a long thin rectangle is nearly all outside it.
fn suits_words(region: Region) -> bool {
    region.wrapping() == Wrap::None && BitPlane::words_for(region.bounds()) <= region.len()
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
