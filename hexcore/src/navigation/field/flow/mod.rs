//! A field of costs that a game keeps, and mends as the map changes.

#[cfg(feature = "serde")]
mod stored;
mod update;

pub use update::UpdateError;

use crate::{Direction, Hex, MemoryError, Region};

/// How a [`FlowField`] measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct FlowOptions {
    budget: u32,
    is_outward: bool,
}

impl FlowOptions {
    /// The costs of walking to a source, up to 2³² − 1.
    #[must_use]
    pub const fn new() -> Self {
        Self { budget: u32::MAX, is_outward: false }
    }

    /// Leaves out the cells that would cost more than this.
    #[must_use]
    pub const fn with_max_cost(mut self, budget: u32) -> Self {
        self.budget = budget;
        self
    }

    /// Measures the costs of walking away from the sources, as territories do. Directions still lead back to them.
    ///
    /// It then has only cells that a step or a link enters. Otherwise it has those from which a unit could walk out.
    #[must_use]
    pub const fn outward(mut self) -> Self {
        self.is_outward = true;
        self
    }
}

impl Default for FlowOptions {
    fn default() -> Self {
        Self::new()
    }
}

/// A [`FlowField`]'s memory for one cell: 16 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FlowCell {
    // The fields are in the order in which they decide between two ways. The least wins, but for the first step.
    cost: u32,
    steps: u32,
    /// The region's index of the source's cell.
    source: u32,
    lead: Lead,
}

/// The first step of a cell's way: none, one of the six, or a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Lead(u32);

impl Lead {
    const NONE: Self = Self(0);

    const fn step(way: Direction) -> Self {
        Self(1 + way.index() as u32)
    }

    /// A link to the cell with this index in the region.
    const fn link(index: u32) -> Self {
        Self(7 + index)
    }

    #[inline]
    fn direction(self) -> Option<Direction> {
        Direction::ALL.get(self.0.checked_sub(1)? as usize).copied()
    }

    #[inline]
    const fn end_of_link(self) -> Option<u32> {
        self.0.checked_sub(7)
    }
}

impl FlowCell {
    /// A cell that is not reached, for filling arrays.
    pub const EMPTY: Self =
        Self { cost: u32::MAX, steps: u32::MAX, source: u32::MAX, lead: Lead::NONE };
}

impl Default for FlowCell {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// For each cell: the least cost to a source, which source that is, and the way there.
///
/// Unlike a [`Field`](crate::navigation::Field) it knows the source of each cell, and can be stored and repaired.
/// [`Search::update_flow_field`](crate::Search::update_flow_field) fills it, and repairs it after a change.
///
/// Ties are settled by a rule: the fewest steps, then the source that is first in the region, then the step that keeps
/// nearest the straight line there, and last a link. So a repaired field equals a new one.
///
/// ```
/// use hexcore::navigation::{FlowCell, FlowField, FlowOptions};
/// use hexcore::{Hex, Region, Search, SearchNode};
///
/// const MAP: Region = Region::hexagon(Hex::ZERO, 4);
/// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
/// let mut realms = FlowField::new(MAP, [FlowCell::EMPTY; MAP.len()], FlowOptions::new().outward())?;
///
/// // The village starts 3 behind the city, so its land is smaller.
/// let (city, village) = (Hex::new(-3, 0), Hex::new(3, 0));
/// search.update_flow_field(&mut realms, &MAP, [(city, 0), (village, 3)], [], |_, _| Some(1))?;
/// assert_eq!((realms.source(Hex::new(1, 0)), realms.cost(Hex::new(1, 0))), (Some(city), Some(4)));
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[doc(alias = "dijkstra_map", alias = "territory", alias = "voronoi")]
#[derive(Clone, PartialEq, Eq)]
pub struct FlowField<S> {
    region: Region,
    options: FlowOptions,
    cells: S,
}

impl<S: AsRef<[FlowCell]>> FlowField<S> {
    /// A field without sources, in `cells`: an array, a slice or a vector.
    ///
    /// # Errors
    /// If there are fewer of them than the region has cells.
    pub fn new(region: Region, mut cells: S, options: FlowOptions) -> Result<Self, MemoryError>
    where
        S: AsMut<[FlowCell]>,
    {
        MemoryError::take(cells.as_mut(), region.len())?;
        cells.as_mut().fill(FlowCell::EMPTY);
        Ok(Self { region, options, cells })
    }

    /// The cells that it covers.
    pub const fn region(&self) -> Region {
        self.region
    }

    /// The least cost between a cell and a source, with that source's starting cost. `None` where not reached.
    #[inline]
    pub fn cost(&self, hex: Hex) -> Option<u32> {
        self.reached(hex).map(|cell| cell.cost)
    }

    /// The cell of that source.
    #[inline]
    pub fn source(&self, hex: Hex) -> Option<Hex> {
        self.region.hex_at(self.reached(hex)?.source as usize)
    }

    /// The first step of the way to that source. `None` at the source, where that step is a link, and where not reached.
    #[inline]
    pub fn direction(&self, hex: Hex) -> Option<Direction> {
        self.reached(hex)?.lead.direction()
    }

    /// The cell that the first step leads to: by [`FlowField::direction`], across a joined side if need be, or by a link.
    #[inline]
    pub fn next_cell(&self, hex: Hex) -> Option<Hex> {
        let lead = self.reached(hex)?.lead;
        match lead.direction() {
            Some(way) => self.region.neighbor(hex, way),
            None => self.region.hex_at(lead.end_of_link()? as usize),
        }
    }

    /// The cells that it reaches, with their costs, in the order of the region.
    pub fn iter(&self) -> impl Iterator<Item = (Hex, u32)> + Clone {
        let cells = self.region.iter().zip(self.cells.as_ref());
        cells.filter(|&(_, &cell)| cell != FlowCell::EMPTY).map(|(hex, cell)| (hex, cell.cost))
    }

    #[inline]
    fn reached(&self, hex: Hex) -> Option<&FlowCell> {
        self.cells.as_ref().get(self.region.locate(hex)?.1).filter(|&&cell| cell != FlowCell::EMPTY)
    }
}

crate::plumbing::debug_fields!([S] FlowField<S>: region, options);
