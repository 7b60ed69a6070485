//! The edges and corners of a region, each under one name.

use super::Region;
use crate::{Corner, Edge, Hex};

impl Region {
    /// The one name that an edge has on this region, from whichever side of a seam it is given. `None` if neither
    /// of its cells is on the region.
    ///
    /// ```
    /// use hexcore::{Direction, Edge, Hex, Region, Wrap};
    ///
    /// let tube = Region::parallelogram(Hex::ZERO, 10, 4).with_wrap(Wrap::Columns)?;
    /// let [east, west] = [Edge::new(Hex::new(9, 1), Direction::QS), Edge::new(Hex::new(0, 1), Direction::SQ)];
    /// assert!(east != west && tube.wrap_edge(east) == tube.wrap_edge(west));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn wrap_edge(&self, edge: Edge) -> Option<Edge> {
        let (cell, side) = edge.parts();
        Some(Edge::new(self.owner(cell, &edge.cells())?, side))
    }

    /// The one name that a corner has on this region. `None` if none of its cells is on the region.
    #[must_use]
    pub fn wrap_corner(&self, corner: Corner) -> Option<Corner> {
        let (cell, tip) = corner.parts();
        Some(Corner::new(self.owner(cell, &corner.cells())?, tip))
    }

    /// The edge between two adjacent cells of the region. Unlike [`Edge::between`], it knows the joined sides.
    ///
    /// ```
    /// use hexcore::{Hex, Region, Wrap};
    ///
    /// let tube = Region::parallelogram(Hex::ZERO, 10, 4).with_wrap(Wrap::Columns)?;
    /// let (east, west) = (Hex::new(9, 2), Hex::new(0, 2));
    /// assert!(tube.edge_between(east, west).is_some());
    /// assert_eq!(tube.edge_between(east, west), tube.edge_between(west, east));
    /// # Ok::<(), hexcore::RegionError>(())
    /// ```
    #[must_use]
    pub fn edge_between(&self, a: Hex, b: Hex) -> Option<Edge> {
        let (a, b) = (self.wrap(a)?, self.wrap(b)?);
        // Where several edges join two cells, both orders must pick the same one.
        self.wrap_edge(Edge::new(a.min(b), self.direction(a.min(b), a.max(b))?))
    }

    /// The cell that names a part which lies between `cells`. On the rim it may be off the region.
    #[inline]
    fn owner(&self, cell: Hex, cells: &[Hex]) -> Option<Hex> {
        self.wrap(cell).or_else(|| {
            let is_on_rim = cells.iter().any(|&cell| self.wrap(cell).is_some());
            is_on_rim.then(|| self.first_copy(cell))
        })
    }
}
