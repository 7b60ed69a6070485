//! Which cells are connected.

use hexcore::walls::{Link, Links};
use hexcore::{BitPlane, Flood, Hex, Navigable, WithLinks};

use super::connected::Cells;
use super::{Connected, Field, LENT, Navigator};
use crate::limits::SizeError;
use crate::navigation::links::copy_links;

impl Navigator {
    /// The open cells that are connected to `start`, itself included. From a wall there are none.
    ///
    /// A link connects its ends, whichever way it leads. For where a unit can get to, ask for a [range](Navigator::movement_range).
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let ring = HexMap::from_fn(Region::hexagon(Hex::ZERO, 5), |cell| cell.distance(Hex::ZERO) == 2)?;
    /// let map = ring.walls_where(|_, &is_wall| is_wall);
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
        map: &(impl Navigable + ?Sized),
        start: Hex,
    ) -> Result<Connected<'_>, SizeError> {
        Ok(Connected(if suits_words(map) {
            Cells::Filled(map.region(), self.flood_for(map)?.fill(map, start).expect(LENT))
        } else {
            let start =
                map.region_around(start).wrap(start).filter(|&cell| !map.is_own_cell_solid(cell));
            Cells::Searched(self.search_from(
                map,
                &copy_links(map, None, Link::both_ways),
                start,
            )?)
        }))
    }

    /// Whether all of `cells` are open and connected to each other. It holds for no cells.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let ring = HexMap::from_fn(Region::hexagon(Hex::ZERO, 5), |cell| cell.distance(Hex::ZERO) == 2)?;
    /// let map = ring.walls_where(|_, &is_wall| is_wall);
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
    /// On a map that has edge walls or is very thin, each call allocates a byte a cell.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let ring = HexMap::from_fn(Region::hexagon(Hex::ZERO, 5), |cell| cell.distance(Hex::ZERO) == 2)?;
    /// let map = ring.walls_where(|_, &is_wall| is_wall);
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
        map: &(impl Navigable + ?Sized),
        mut visit: impl FnMut(Hex, u64),
    ) -> Result<(), SizeError> {
        if suits_words(map) {
            self.flood_for(map)?.for_each_connected_region(map, visit).expect(LENT);
            return Ok(());
        }
        let mut met = crate::HexMap::new(map.region(), false)?;
        let links = copy_links(map, None, Link::both_ways);
        for hex in map.region() {
            if !met[hex] && !map.is_own_cell_solid(hex) {
                let cells = self.search_from(map, &links, Some(hex))?;
                cells.iter().for_each(|(cell, _)| met[cell] = true);
                visit(hex, cells.len() as u64);
            }
        }
        Ok(())
    }

    /// A fill by a search, with `links` in place of the map's own.
    fn search_from(
        &mut self,
        map: &(impl Navigable + ?Sized),
        links: &Links<Vec<Link>>,
        start: Option<Hex>,
    ) -> Result<Field, SizeError> {
        if map.links().is_none() {
            return self.distance_field(map, start);
        }
        // Without its type, one copy of the search serves every map.
        self.distance_field(&(&map as &dyn Navigable).with_links(links), start)
    }

    fn flood_for(
        &mut self,
        map: &(impl Navigable + ?Sized),
    ) -> Result<&mut Flood<Vec<u64>>, SizeError> {
        SizeError::check([map.region().len() as u64])?;
        if self.words < Flood::words_for(map.region().bounds()) {
            self.words = Flood::words_for(map.region().bounds());
            self.flood = Flood::new(vec![0; self.words]);
        }
        Ok(&mut self.flood)
    }
}

/// Whether a fill is faster than a search. It would read all edge walls first, and the plane around a long thin rectangle
/// is nearly all outside it.
fn suits_words(map: &(impl Navigable + ?Sized)) -> bool {
    let region = map.region();
    map.known_region() == Some(region)
        && map.edge_walls().is_none()
        && BitPlane::words_for(region.bounds()) <= region.len()
}
