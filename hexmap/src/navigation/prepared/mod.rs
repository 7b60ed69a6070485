//! Routes on a map that has been prepared for them.

mod estimates;
mod islands;
mod landmarks;
mod steps;

use std::fmt;

use estimates::{CHECKED, Estimates};
use hexcore::navigation::{Path, StepCost, UpdateError};
use hexcore::{Bounds, Direction, Hex, PathEnd, PathOptions, Region, Walls};
use islands::Islands;
use steps::{Cell, Floor, Steps};

use super::{AsBarriers, Navigator};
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
    /// The copy of the map takes 11 whatever you say, or 29 if a step costs more than 255. The rest is used 16 at a time, up to 256.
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
/// let mut routes = PreparedRoutes::new(&mut navigator, &rock.walls_if(|_, &is_rock| is_rock), cost, PreparedOptions::new())?;
/// let (west, east) = (Hex::new(-9, 0), Hex::new(9, 0));
/// assert!(!routes.is_reachable(west, east));
///
/// rock[Hex::ZERO] = false;
/// routes.update(&mut navigator, &rock.walls_if(|_, &is_rock| is_rock), [Hex::ZERO], cost)?;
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
        map: &(impl AsBarriers + ?Sized),
        step_cost: impl FnMut(Hex, Hex) -> StepCost,
        options: PreparedOptions,
    ) -> Result<Self, SizeError> {
        let map = map.as_barriers();
        SizeError::check([map.region().len() as u64])?;
        let steps = Steps::read(&map, step_cost);
        let islands = Islands::new(&steps);
        let estimates = estimates(navigator, &steps, &islands, options);
        let is_partial = !map.walls().is_loaded(Bounds::ALL);
        Ok(Self { steps, islands, estimates, options, is_partial })
    }

    /// The cells of its map.
    #[must_use]
    pub const fn region(&self) -> Region {
        self.steps.region
    }

    /// Whether both cells are open, and there is a way from the first to the second.
    ///
    /// ```
    /// use hexmap::navigation::{PreparedOptions, PreparedRoutes};
    /// use hexmap::prelude::*;
    ///
    /// let ring = HexMap::from_fn(Region::hexagon(Hex::ZERO, 5), |cell| cell.distance(Hex::ZERO) == 2)?;
    /// let map = ring.walls_if(|_, &is_wall| is_wall);
    /// let mut navigator = Navigator::new();
    /// let routes = PreparedRoutes::new(&mut navigator, &map, |_, _| Some(1), PreparedOptions::new())?;
    /// assert!(!routes.is_reachable(Hex::ZERO, Hex::new(4, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn is_reachable(&self, start: Hex, goal: Hex) -> bool {
        self.open(start)
            .zip(self.open(goal))
            .is_some_and(|(start, goal)| self.islands.leads(start, goal))
    }

    /// A cheapest path. If the goal cannot be reached, it has only the start.
    ///
    /// A start in a wall or off the map is a [`PathEnd::BadStart`]. On a window of an endless map, routes keep to what is
    /// loaded, and one that finds no way there is [`PathEnd::Unloaded`].
    ///
    /// ```
    /// use hexmap::navigation::{PreparedOptions, PreparedRoutes};
    /// use hexmap::prelude::*;
    ///
    /// let rocks = HexMap::from_fn(Region::hexagon(Hex::ZERO, 5), |cell| cell == Hex::new(1, 0))?;
    /// let map = rocks.walls_if(|_, &is_rock| is_rock);
    /// let mut navigator = Navigator::new();
    /// let routes = PreparedRoutes::new(&mut navigator, &map, |_, _| Some(1), PreparedOptions::new())?;
    /// assert_eq!(routes.find_path(&mut navigator, Hex::ZERO, Hex::new(2, 0), PathOptions::new()).steps(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn find_path<'a>(
        &self,
        navigator: &'a mut Navigator,
        start: Hex,
        goal: Hex,
        options: PathOptions,
    ) -> Path<'a> {
        let ends = self.open(start).zip(self.open(goal));
        let Some((from, to)) = ends.filter(|&(from, to)| self.islands.leads(from, to)) else {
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
    /// let mut routes = PreparedRoutes::new(&mut navigator, &rocks.region(), |_, _| Some(1), PreparedOptions::new())?;
    ///
    /// rocks[Hex::new(1, 0)] = true;
    /// routes.update(&mut navigator, &rocks.walls_if(|_, &is_rock| is_rock), [Hex::new(1, 0)], |_, _| Some(1))?;
    /// assert_eq!(routes.find_path(&mut navigator, Hex::ZERO, Hex::new(2, 0), PathOptions::new()).steps(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the map's region is another. Then nothing changes.
    pub fn update(
        &mut self,
        navigator: &mut Navigator,
        map: &(impl AsBarriers + ?Sized),
        changed: impl IntoIterator<Item = Hex>,
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Result<(), UpdateError> {
        let (map, steps) = (map.as_barriers(), &mut self.steps);
        if map.region() != steps.region {
            return Err(UpdateError::OtherRegion);
        }
        let changed: Vec<Cell> = changed.into_iter().filter_map(|hex| steps.cell(hex)).collect();
        changed.iter().for_each(|cell| steps.floors[cell.index] = Floor::of(&map, cell.hex));
        let (bytes, mut cheaper) = (steps.bytes_per_cell(), Vec::new());
        for (cell, way) in
            changed.into_iter().flat_map(|cell| Direction::ALL.map(|way| (cell, way)))
        {
            let Some(next) = steps.neighbor(cell, way) else { continue };
            let mut is_cheaper = false;
            for (from, way) in [(cell, way), (next, -way)] {
                let (old, new) =
                    (steps.cost(from, way), steps.ask(&map, from, way, &mut step_cost));
                is_cheaper |= new.is_some_and(|new| old.is_none_or(|old| new < old));
                self.islands.set_step(steps, from, way, new);
            }
            cheaper.extend(is_cheaper.then_some([cell.hex, next.hex]));
        }
        if steps.bytes_per_cell() > bytes || !self.estimates.repair(navigator, steps, &cheaper) {
            self.estimates = estimates(navigator, steps, &self.islands, self.options);
        }
        Ok(())
    }

    fn open(&self, hex: Hex) -> Option<Cell> {
        self.steps.cell(hex).filter(|cell| self.steps.floors[cell.index] == Floor::Open)
    }

    fn search<'a>(
        &self,
        navigator: &'a mut Navigator,
        start: Hex,
        goal: Hex,
        estimate: impl Fn(usize) -> u64,
        options: PathOptions,
    ) -> Path<'a> {
        let (region, cost) = (self.region(), |from, to| self.steps.between(from, to));
        let estimate = |hex| estimate(self.steps.index(hex));
        let search = navigator.search(region, options.max_steps()).expect(CHECKED);
        search.find_path_by_estimate(region, start, goal, cost, estimate, options).expect(CHECKED)
    }

    fn no_path<'a>(&self, navigator: &'a mut Navigator, start: Hex) -> Path<'a> {
        let floor = self.steps.cell(start).map(|cell| self.steps.floors[cell.index]);
        let end = match floor {
            Some(Floor::Solid) => PathEnd::BadStart,
            _ if self.is_partial => PathEnd::Unloaded,
            Some(_) => PathEnd::Unreachable,
            None => PathEnd::BadStart,
        };
        let (start, cells) = self.open(start).map_or((Hex::ZERO, 0), |cell| (cell.hex, 1));
        let alone = Region::triangle(start, cells);
        navigator.find_path(&alone, start, start).expect(CHECKED).with_end(end)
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
