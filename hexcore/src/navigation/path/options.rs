//! What a path search may spend, and why it ended.

/// The budgets of a path search, and what it may assume. By default there are none, and it assumes nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PathOptions {
    pub(super) max_cost: u64,
    pub(super) max_cells: u64,
    pub(super) least_step: Option<u32>,
    pub(super) methods: Methods,
}

/// Which methods a search may try.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Methods {
    Walk,
    /// A walk, and then the fastest that suits the costs.
    Fastest,
    All,
}

impl PathOptions {
    /// No budgets.
    #[must_use]
    pub const fn new() -> Self {
        Self { max_cost: u64::MAX, max_cells: u64::MAX, least_step: None, methods: Methods::All }
    }

    /// Takes no path that costs more than this. If the goal does, the path ends as near it as this allows.
    ///
    /// ```
    /// use hexcore::{Hex, PathEnd, PathOptions, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let options = PathOptions::new().with_max_cost(3);
    /// let path = search.find_path(MAP, Hex::ZERO, Hex::new(5, 0), |_, _| Some(1), options)?;
    /// assert_eq!((path.end(), path.steps()), (PathEnd::OverBudget, 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_max_cost(mut self, cost: u64) -> Self {
        self.max_cost = cost;
        self
    }

    /// Gives up after trying the steps from this many cells, which bounds the time.
    ///
    /// If the fastest method runs out, the one that gets farthest on few cells has as many again.
    ///
    /// ```
    /// use hexcore::{Hex, PathEnd, PathOptions, Region, Search, SearchNode};
    ///
    /// let (map, mut search) = (Region::hexagon(Hex::ZERO, 4), Search::new([SearchNode::EMPTY; 128]));
    /// let options = PathOptions::new().with_max_cells(2);
    /// assert_eq!(search.find_path(map, Hex::new(-4, 0), Hex::new(4, 0), |_, _| Some(1), options)?.end(), PathEnd::OverBudget);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_max_cells(mut self, cells: u64) -> Self {
        self.max_cells = cells;
        self
    }

    /// Says that no step to a neighbor costs less than this. A lower cost then counts as this. Links and pivots may cost less.
    ///
    /// The search can then head for the goal, which is faster. Otherwise it has to spread evenly, since a step that
    /// leads away from the goal may be the start of a free ride there. A map's [own costs](crate::WithCosts) tell it by themselves.
    ///
    /// ```
    /// use hexcore::{Hex, PathOptions, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 20);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let options = PathOptions::new().with_least_step(3).with_max_cells(20);
    /// assert!(search.find_path(MAP, Hex::ZERO, Hex::new(20, 0), |_, _| Some(3), options)?.is_complete());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_least_step(mut self, cost: u32) -> Self {
        self.least_step = Some(cost);
        self
    }

    /// Only tries a walk, and if it `may_spread` the fastest method. If they give up, the path is over budget and has no cells.
    #[must_use]
    pub(crate) const fn as_trial(mut self, may_spread: bool) -> Self {
        self.methods = if may_spread { Methods::Fastest } else { Methods::Walk };
        self
    }

    /// The most that a path may cost, and the most cells that its search may go on from.
    #[must_use]
    pub(crate) const fn budgets(&self) -> [u64; 2] {
        [self.max_cost, self.max_cells]
    }

    /// The most steps from the start that a search within these budgets can go, unless some are free.
    pub(super) fn max_steps(&self) -> u64 {
        self.max_cost.min(self.max_cells)
    }
}

impl Default for PathOptions {
    fn default() -> Self {
        Self::new()
    }
}

/// Why a path search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PathEnd {
    /// It reached the goal.
    Goal,
    /// There is no way to the goal: it is enclosed, a wall, or off the map.
    Unreachable,
    /// A budget ran out first.
    OverBudget,
    /// The start is off the map. The path has no cells.
    BadStart,
    /// The answer depends on cells of an endless map that are [not loaded](crate::Walls::is_loaded). The path is the best
    /// that was found. If such cells count as open, it may lead through them to the goal.
    Unloaded,
}
