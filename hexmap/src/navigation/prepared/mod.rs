//! Routes on a map that has been prepared for them.

mod beacons;
mod estimates;
mod islands;
mod steps;

use std::fmt;

use estimates::{CHECKED, Estimates};
use hexcore::navigation::{StepCost, UpdateError};
use hexcore::{Bounds, Direction, Hex, Navigable, PathEnd, PathOptions, Region};
use islands::Islands;
use steps::{Cell, Floor, Steps};

use super::navigator::Memory;
use super::{Navigator, Path};
use crate::limits::SizeError;

/// How much memory [`PreparedRoutes`] may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PreparedOptions {
    bytes_per_cell: u32,
}

impl PreparedOptions {
    /// At most 64 bytes a cell.
    #[must_use]
    pub const fn new() -> Self {
        Self { bytes_per_cell: 64 }
    }

    /// At most this many bytes a cell. More makes routes faster, and preparing and edits slower.
    ///
    /// The copy of the map takes 11 whatever you say, or 30 if a step is free or costs more than 255. The rest is used 16 at a time, up to 256.
    #[must_use]
    pub const fn with_bytes_per_cell(mut self, bytes: u32) -> Self {
        self.bytes_per_cell = bytes;
        self
    }
}

impl Default for PreparedOptions {
    fn default() -> Self {
        Self::new()
    }
}

/// A map that has been prepared for many long routes. They are exactly the cheapest, and a goal that cannot be reached is
/// known at once, unless one-way steps part the map into very many areas.
///
/// It keeps its own copy of the walls and costs, and is [told](PreparedRoutes::update) of changes. Any number of threads can
/// ask at once, each with its own [`Navigator`].
///
/// ```
/// use hexmap::navigation::{PreparedOptions, PreparedRoutes};
/// use hexmap::prelude::*;
///
/// let mut rock = HexMap::from_fn(Region::hexagon(Hex::ZERO, 20), |hex| hex.q == 0)?;
/// let (mut navigator, cost) = (Navigator::new(), |_, _| Some(1));
/// let mut routes = PreparedRoutes::new(&mut navigator, &rock.walls_where(|_, &is_rock| is_rock), cost, PreparedOptions::new())?;
/// let (west, east) = (Hex::new(-9, 0), Hex::new(9, 0));
/// assert!(!routes.is_reachable(west, east));
///
/// rock[Hex::ZERO] = false;
/// routes.update(&mut navigator, &rock.walls_where(|_, &is_rock| is_rock), [Hex::ZERO], cost)?;
/// assert_eq!(routes.find_path(&mut navigator, west, east, PathOptions::new()).cost(), 18);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[doc(alias = "landmarks", alias = "ALT", alias = "preprocess")]
pub struct PreparedRoutes {
    steps: Steps,
    islands: Islands,
    estimates: Estimates,
    options: PreparedOptions,
    /// Whether the map goes on where it has no copy.
    is_partial: bool,
}

impl PreparedRoutes {
    /// Prepares a map, which takes about as long as 25 distance fields.
    ///
    /// `step_cost(from, to)` is as for [`Navigator::find_path_with`], and is asked once about each step.
    ///
    /// # Errors
    /// If the map has more than [`MAX_CELLS`](crate::limits::MAX_CELLS) cells.
    pub fn new(
        navigator: &mut Navigator,
        map: &(impl Navigable + ?Sized),
        step_cost: impl FnMut(Hex, Hex) -> StepCost,
        options: PreparedOptions,
    ) -> Result<Self, SizeError> {
        SizeError::check([map.region().len() as u64])?;
        let steps = Steps::read(map, step_cost);
        let islands = Islands::new(&steps);
        let estimates = estimates(navigator, &steps, &islands, options);
        let is_partial = !map.is_loaded(Bounds::ALL);
        Ok(Self { steps, islands, estimates, options, is_partial })
    }

    /// The cells of its map.
    #[must_use]
    pub const fn region(&self) -> Region {
        self.steps.region
    }

    /// Whether there is a way from the first cell, which may be a wall, to the second.
    ///
    /// ```
    /// use hexmap::navigation::{PreparedOptions, PreparedRoutes};
    /// use hexmap::prelude::*;
    ///
    /// let ring = HexMap::from_fn(Region::hexagon(Hex::ZERO, 5), |cell| cell.distance(Hex::ZERO) == 2)?;
    /// let map = ring.walls_where(|_, &is_wall| is_wall);
    /// let mut navigator = Navigator::new();
    /// let routes = PreparedRoutes::new(&mut navigator, &map, |_, _| Some(1), PreparedOptions::new())?;
    /// assert!(!routes.is_reachable(Hex::ZERO, Hex::new(4, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn is_reachable(&self, start: Hex, goal: Hex) -> bool {
        self.ends(start, goal).is_some()
    }

    /// A cheapest path. If the goal cannot be reached, it has only the start.
    ///
    /// The start counts as open. One off the map is a [`PathEnd::BadStart`]. On a window of an endless map, routes keep to what is
    /// loaded, and one that finds no way there is [`PathEnd::Unloaded`].
    ///
    /// ```
    /// use hexmap::navigation::{PreparedOptions, PreparedRoutes};
    /// use hexmap::prelude::*;
    ///
    /// let rocks = HexMap::from_fn(Region::hexagon(Hex::ZERO, 5), |cell| cell == Hex::new(1, 0))?;
    /// let map = rocks.walls_where(|_, &is_rock| is_rock);
    /// let mut navigator = Navigator::new();
    /// let routes = PreparedRoutes::new(&mut navigator, &map, |_, _| Some(1), PreparedOptions::new())?;
    /// assert_eq!(routes.find_path(&mut navigator, Hex::ZERO, Hex::new(2, 0), PathOptions::new()).steps(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn find_path(
        &self,
        navigator: &mut Navigator,
        start: Hex,
        goal: Hex,
        options: PathOptions,
    ) -> Path {
        let Some((from, to)) = self.ends(start, goal) else {
            return self.no_path(navigator, start);
        };
        match &self.estimates {
            Estimates::Short(values) => {
                self.search(navigator, start, goal, values.toward(from, to), options)
            }
            Estimates::Long(values) => {
                self.search(navigator, start, goal, values.toward(from, to), options)
            }
        }
    }

    /// Takes in the changes of the map.
    ///
    /// `changed` are the cells where anything differs: a wall, the cost of a step in or out, or an edge wall, for which either
    /// of its cells will do. Routes stay the cheapest. After many new walls they take longer to find, until you prepare again.
    ///
    /// ```
    /// use hexmap::navigation::{PreparedOptions, PreparedRoutes};
    /// use hexmap::prelude::*;
    ///
    /// let (mut rocks, mut navigator) = (HexMap::new(Region::hexagon(Hex::ZERO, 5), false)?, Navigator::new());
    /// let mut routes = PreparedRoutes::new(&mut navigator, &rocks, |_, _| Some(1), PreparedOptions::new())?;
    ///
    /// rocks[Hex::new(1, 0)] = true;
    /// routes.update(&mut navigator, &rocks.walls_where(|_, &is_rock| is_rock), [Hex::new(1, 0)], |_, _| Some(1))?;
    /// assert_eq!(routes.find_path(&mut navigator, Hex::ZERO, Hex::new(2, 0), PathOptions::new()).steps(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the map's region is another. Then nothing changes.
    pub fn update(
        &mut self,
        navigator: &mut Navigator,
        map: &(impl Navigable + ?Sized),
        changed: impl IntoIterator<Item = Hex>,
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Result<(), UpdateError> {
        let steps = &mut self.steps;
        if map.region() != steps.region {
            return Err(UpdateError::OtherRegion);
        }
        let changed: Vec<Cell> = changed.into_iter().filter_map(|hex| steps.cell(hex)).collect();
        for &cell in &changed {
            let floor = Floor::of(map, cell.hex);
            // The steps out of a cell count for the islands only while it is open, so it has none as that changes.
            if floor != steps.floors[cell.index] {
                Direction::ALL
                    .into_iter()
                    .for_each(|way| self.islands.set_step(steps, cell, way, None));
                steps.floors[cell.index] = floor;
            }
        }
        let (bytes, mut cheaper) = (steps.bytes_per_cell(), Vec::new());
        for (cell, way) in
            changed.into_iter().flat_map(|cell| Direction::ALL.map(|way| (cell, way)))
        {
            let Some(next) = steps.neighbor(cell, way) else { continue };
            let mut is_cheaper = false;
            for (from, way) in [(cell, way), (next, -way)] {
                let (old, new) = (steps.cost(from, way), steps.ask(map, from, way, &mut step_cost));
                is_cheaper |= steps.floors[from.index] == Floor::Open
                    && new.is_some_and(|new| old.is_none_or(|old| new < old));
                self.islands.set_step(steps, from, way, new);
            }
            cheaper.extend(is_cheaper.then_some([cell.hex, next.hex]));
        }
        if steps.bytes_per_cell() > bytes || !self.estimates.repair(navigator, steps, &cheaper) {
            self.estimates = estimates(navigator, steps, &self.islands, self.options);
        }
        Ok(())
    }

    /// If a way leads from the start to the goal: its first open cell, unless it has none, and its last.
    fn ends(&self, start: Hex, goal: Hex) -> Option<(Cell, Cell)> {
        let (steps, from, to) = (&self.steps, self.steps.cell(start)?, self.steps.cell(goal)?);
        let leads =
            |&from: &Cell| steps.floors[to.index] == Floor::Open && self.islands.leads(from, to);
        let first = match steps.floors[from.index] {
            Floor::Open => Some(from).filter(leads),
            Floor::Solid if from == to => Some(from),
            Floor::Solid => {
                let exits = Direction::ALL
                    .into_iter()
                    .filter(|&way| steps.cost_out_of(from, way).is_some());
                exits.filter_map(|way| steps.neighbor(from, way)).find(leads)
            }
            Floor::Unloaded => None,
        };
        Some((first?, to))
    }

    fn search(
        &self,
        navigator: &mut Navigator,
        start: Hex,
        goal: Hex,
        estimate: impl Fn(usize) -> u64,
        options: PathOptions,
    ) -> Path {
        let (region, cost) = (self.region(), |from, to| self.steps.between(from, to));
        // A start in a wall has no estimate. That of any start does not matter, since it is the first to be settled.
        let start = region.wrap(start).unwrap_or(start);
        let estimate = |hex| if hex == start { 0 } else { estimate(self.steps.index(hex)) };
        let options = options.with_least_step(self.steps.least());
        let path = navigator.path(
            Memory::OfEstimates,
            || region.len(),
            |search| search.find_path_by_estimate(region, [start, goal], cost, estimate, options),
        );
        path.expect(CHECKED)
    }

    fn no_path(&self, navigator: &mut Navigator, start: Hex) -> Path {
        let start =
            self.steps.cell(start).filter(|cell| self.steps.floors[cell.index] != Floor::Unloaded);
        let end = match start {
            _ if self.is_partial => PathEnd::Unloaded,
            Some(_) => PathEnd::Unreachable,
            None => PathEnd::BadStart,
        };
        navigator.standing(start.map(|cell| cell.hex), end)
    }
}

fn estimates(
    navigator: &mut Navigator,
    steps: &Steps,
    islands: &Islands,
    options: PreparedOptions,
) -> Estimates {
    let spare = (options.bytes_per_cell as usize)
        .saturating_sub(steps.bytes_per_cell() + Islands::BYTES_PER_CELL);
    Estimates::new(navigator, steps, islands, spare)
}

impl fmt::Debug for PreparedRoutes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PreparedRoutes").field("region", &self.region()).finish_non_exhaustive()
    }
}
