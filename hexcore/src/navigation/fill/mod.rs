//! Flood fill, 64 cells at a time.

mod words;

pub use words::Fill;

use super::MemoryError;
use crate::{BitPlane, Bounds, Hex, Walls};

/// The memory for flood fills and connected regions over six neighbors.
///
/// A fill stays on the map, even where its outside is open. A [link](crate::walls::Links) connects its ends, whichever way it leads.
///
/// ```
/// use hexcore::{Flood, Hex, Region, WallFn};
///
/// const MAP: Region = Region::hexagon(Hex::ZERO, 4);
/// let walls = WallFn::new(MAP, |hex| hex.distance(Hex::ZERO) == 2);
/// let mut flood = Flood::new([0; Flood::words_for(MAP.bounds())]);
///
/// assert_eq!(flood.fill(&walls, Hex::ZERO)?.count(), 7);
/// assert!(!flood.are_connected(&walls, [Hex::ZERO, Hex::new(3, 0)])?);
/// # Ok::<(), hexcore::MemoryError>(())
/// ```
#[derive(Clone)]
pub struct Flood<S>(S);

impl Flood<()> {
    /// How many words a fill within `bounds` needs: three bit planes. Among edge walls it needs twice as many.
    #[must_use]
    pub const fn words_for(bounds: Bounds) -> usize {
        BitPlane::words_for(bounds).saturating_mul(3)
    }
}

impl<S: AsMut<[u64]>> Flood<S> {
    /// Fills in `words`: an array, a slice or a vector.
    pub const fn new(words: S) -> Self {
        Self(words)
    }

    /// The open cells that are connected to `start`, itself included. From a wall there are none.
    ///
    /// ```
    /// use hexcore::{Flood, Hex, Region, WallFn};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let walls = WallFn::new(MAP, |cell| cell.distance(Hex::ZERO) == 2);
    /// let mut flood = Flood::new([0; Flood::words_for(MAP.bounds())]);
    /// assert_eq!(flood.fill(&walls, Hex::ZERO)?.count(), 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are fewer words than [`Flood::words_for`] the bounds of the walls.
    pub fn fill(
        &mut self,
        walls: &(impl Walls + ?Sized),
        start: Hex,
    ) -> Result<BitPlane<&[u64]>, MemoryError> {
        let mut fill = self.begin(walls)?;
        fill.spread_with(walls.links(), start);
        Ok(fill.into_cells())
    }

    /// Reads the walls and starts an empty [`Fill`], which can grow from several cells and while walls are removed.
    ///
    /// # Errors
    /// If there are fewer words than [`Flood::words_for`] the bounds of the walls.
    pub fn begin(&mut self, walls: &(impl Walls + ?Sized)) -> Result<Fill<'_>, MemoryError> {
        Fill::new(self.0.as_mut(), walls)
    }

    /// Whether all of `cells` are open and connected to each other. It holds for no cells.
    ///
    /// ```
    /// use hexcore::{Flood, Hex, Region, WallFn};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 4);
    /// let (walls, mut flood) = (WallFn::new(MAP, |cell| cell.q == 0), Flood::new([0; Flood::words_for(MAP.bounds())]));
    /// assert!(!flood.are_connected(&walls, [Hex::new(-1, 0), Hex::new(1, 0)])?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are fewer words than [`Flood::words_for`] the bounds of the walls.
    pub fn are_connected(
        &mut self,
        walls: &(impl Walls + ?Sized),
        cells: impl IntoIterator<Item = Hex>,
    ) -> Result<bool, MemoryError> {
        let mut cells = cells.into_iter().peekable();
        let Some(&first) = cells.peek() else { return Ok(true) };
        let mut fill = self.begin(walls)?;
        fill.spread_with(walls.links(), first);
        Ok(cells.all(|cell| fill.contains(cell)))
    }

    /// Calls `visit` for each connected region of open cells, with its least cell and its size.
    ///
    /// All of them together cost about as much as filling the map once.
    ///
    /// # Errors
    /// If there are fewer words than [`Flood::words_for`] the bounds of the walls.
    pub fn for_each_connected_region(
        &mut self,
        walls: &(impl Walls + ?Sized),
        visit: impl FnMut(Hex, u64),
    ) -> Result<(), MemoryError> {
        self.begin(walls).map(|fill| fill.for_each_part(walls.links(), visit))
    }
}

crate::plumbing::debug_fields!([S] Flood<S>);
