//! Routes on a map that has been prepared for them.

mod method;
mod options;
mod table;

use std::fmt;

use hexcore::navigation::{StepCost, UpdateError};
use hexcore::{Bounds, Hex, Navigable, PathEnd, PathOptions, Region};
use method::Found;
pub use options::PreparedOptions;

use super::hierarchy::{Cell, Hierarchy, Steps};
use super::{Navigator, Path};
use crate::limits::SizeError;

/// The share of preparing that goes into reading the map.
const READING: f64 = 0.1;

/// A map that has been prepared for many long routes. They are exactly the cheapest, and a goal that is walled off is
/// known at once.
///
/// It keeps its own copy of the walls, links and costs, and is [told](PreparedRoutes::update) of changes. Any number of threads can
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
#[doc(alias = "contraction_hierarchy", alias = "CCH", alias = "HPA", alias = "preprocess")]
pub struct PreparedRoutes {
    hierarchy: Hierarchy,
    /// Whether the map goes on where it has no copy.
    is_partial: bool,
}

impl PreparedRoutes {
    /// Prepares a map, in a time that grows about as its cells do.
    ///
    /// `step_cost(from, to)` is as for [`Navigator::find_path_with`], and is asked once about each step to a neighbor.
    ///
    /// ```
    /// use hexmap::navigation::{PreparedOptions, PreparedRoutes};
    /// use hexmap::prelude::*;
    ///
    /// let (map, mut navigator) = (Region::hexagon(Hex::ZERO, 20), Navigator::new());
    /// let routes = PreparedRoutes::new(&mut navigator, &map, |_, _| Some(2), PreparedOptions::new())?;
    /// assert_eq!(routes.cost(&mut navigator, Hex::new(-20, 0), Hex::new(20, 0)), Some(80));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the map has more than [`MAX_CELLS`](crate::limits::MAX_CELLS) cells.
    pub fn new(
        navigator: &mut Navigator,
        map: &(impl Navigable + ?Sized),
        step_cost: impl FnMut(Hex, Hex) -> StepCost,
        options: PreparedOptions,
    ) -> Result<Self, SizeError> {
        Self::new_with_progress(navigator, map, step_cost, options, |_| {})
    }

    /// [`PreparedRoutes::new`], telling `progress` the share of the work that is done, for a loading bar. That never falls, and ends at 1.
    ///
    /// ```
    /// use hexmap::navigation::{PreparedOptions, PreparedRoutes};
    /// use hexmap::prelude::*;
    ///
    /// let (map, mut bar) = (Region::hexagon(Hex::ZERO, 40), 0.0);
    /// PreparedRoutes::new_with_progress(&mut Navigator::new(), &map, |_, _| Some(1), PreparedOptions::new(), |done| bar = done)?;
    /// assert_eq!(bar, 1.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`PreparedRoutes::new`].
    pub fn new_with_progress(
        navigator: &mut Navigator,
        map: &(impl Navigable + ?Sized),
        step_cost: impl FnMut(Hex, Hex) -> StepCost,
        options: PreparedOptions,
        mut progress: impl FnMut(f64),
    ) -> Result<Self, SizeError> {
        let cells = map.region().len();
        SizeError::check([cells as u64])?;
        let mut told = 0.0;
        let mut tell = |done: f64| {
            if done >= told + 0.001 && done < 1.0 {
                told = done;
                progress(done);
            }
        };
        let steps = Steps::read(map, step_cost, &mut |share| tell(READING * share));
        let (bytes, slate) =
            (cells.saturating_mul(options.bytes_per_cell as usize), &mut navigator.scratch().slate);
        let hierarchy = Hierarchy::new(steps, bytes, slate, &mut |share| {
            tell(READING + (1.0 - READING) * share)
        });
        progress(1.0);
        Ok(Self { hierarchy, is_partial: !map.is_loaded(Bounds::ALL) })
    }

    /// The cells of its map.
    #[must_use]
    pub(crate) const fn region(&self) -> Region {
        self.hierarchy.steps.region
    }

    /// Whether there is a way from the first cell, which may be a wall, to the second.
    ///
    /// That is looked up, unless only one-way steps join the two. Then it takes as long as [`PreparedRoutes::cost`].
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
        self.ends(start, goal).is_some_and(|[from, to]| {
            self.hierarchy.must_lead(from, to)
                || self.cost(&mut Navigator::new(), start, goal).is_some()
        })
    }

    /// A cheapest path. If the goal cannot be reached, it has only the start.
    ///
    /// The options' least step is not needed. Their `max_cells` bounds a search of cells or from piece to piece, but a route that
    /// the tables have is found without one.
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
        let find = |ends| method::find(&self.hierarchy, navigator, ends, options, true);
        match self.ends(start, goal).map_or(Found::Nothing, find) {
            Found::Path(path) => path,
            Found::Cost(_) => navigator.listed_route(),
            Found::Nothing => self.no_path(navigator, start),
        }
    }

    /// What a cheapest path costs, or `None` if there is none. That is faster than finding its cells.
    ///
    /// ```
    /// use hexmap::navigation::{PreparedOptions, PreparedRoutes};
    /// use hexmap::prelude::*;
    ///
    /// let (map, mut navigator) = (Region::hexagon(Hex::ZERO, 5), Navigator::new());
    /// let routes = PreparedRoutes::new(&mut navigator, &map, |_, _| Some(3), PreparedOptions::new())?;
    /// assert_eq!(routes.cost(&mut navigator, Hex::ZERO, Hex::new(4, 0)), Some(12));
    /// assert_eq!(routes.cost(&mut navigator, Hex::ZERO, Hex::new(6, 0)), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[doc(alias = "distance")]
    pub fn cost(&self, navigator: &mut Navigator, start: Hex, goal: Hex) -> Option<u64> {
        method::find(&self.hierarchy, navigator, self.ends(start, goal)?, PathOptions::new(), false)
            .cost()
    }

    /// The [cost](PreparedRoutes::cost) from each start to each goal, as `table[start][goal]`. That is much faster than asking
    /// for each pair.
    ///
    /// ```
    /// use hexmap::navigation::{PreparedOptions, PreparedRoutes};
    /// use hexmap::prelude::*;
    ///
    /// let (map, mut navigator) = (Region::hexagon(Hex::ZERO, 9), Navigator::new());
    /// let routes = PreparedRoutes::new(&mut navigator, &map, |_, _| Some(1), PreparedOptions::new())?;
    /// let (armies, towns) = ([Hex::ZERO, Hex::new(5, 0)], [Hex::new(-2, 0), Hex::new(6, 0), Hex::new(99, 0)]);
    /// let table = routes.cost_table(&mut navigator, &armies, &towns);
    /// assert_eq!(table, [[Some(2), Some(6), None], [Some(7), Some(1), None]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[doc(alias = "many_to_many", alias = "distance_matrix")]
    pub fn cost_table(
        &self,
        navigator: &mut Navigator,
        starts: &[Hex],
        goals: &[Hex],
    ) -> Vec<Vec<Option<u64>>> {
        let cells =
            |hexes: &[Hex]| -> Vec<_> { hexes.iter().map(|&hex| self.loaded(hex)).collect() };
        table::find(&self.hierarchy, navigator, &cells(starts), &cells(goals))
    }

    /// Takes in the changes of the map.
    ///
    /// `changed` are the cells where anything differs: a wall, the cost of a step in or out, or an edge wall, for which either
    /// of its cells will do. Routes stay the cheapest. It renews only the tables around those cells, so its time hardly grows
    /// with the map.
    ///
    /// It reads all links again by itself. To close, open or reprice one is quick. But one with an end where none had one when the
    /// map was prepared makes it prepare the map again.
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
        step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Result<(), UpdateError> {
        if map.region() != self.region() {
            return Err(UpdateError::OtherRegion);
        }
        let changed = self.hierarchy.steps.update(map, changed, step_cost);
        let has_new_links = self.hierarchy.steps.read_links(map);
        self.hierarchy.update(&changed, has_new_links, &mut navigator.scratch().slate);
        Ok(())
    }

    fn loaded(&self, hex: Hex) -> Option<Cell> {
        let steps = &self.hierarchy.steps;
        steps.cell(hex).filter(|&cell| steps.is_loaded(cell))
    }

    /// The two cells, unless it is known at once that no way joins them.
    fn ends(&self, start: Hex, goal: Hex) -> Option<[Cell; 2]> {
        let (start, goal) = (self.loaded(start)?, self.loaded(goal)?);
        self.hierarchy.may_lead(start, goal).then_some([start, goal])
    }

    fn no_path(&self, navigator: &mut Navigator, start: Hex) -> Path {
        let start = self.loaded(start);
        let end = match start {
            _ if self.is_partial => PathEnd::Unloaded,
            Some(_) => PathEnd::Unreachable,
            None => PathEnd::BadStart,
        };
        navigator.standing(start.map(|cell| cell.hex), end)
    }
}

impl fmt::Debug for PreparedRoutes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PreparedRoutes").field("region", &self.region()).finish_non_exhaustive()
    }
}
