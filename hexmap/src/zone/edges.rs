//! A zone's seams and edge walls.

use hexcore::{Edge, Wrap};
use hexrender_trait::Scene;

use super::error::check_length;
use super::write::EdgeWallLine;
use super::{Zone, ZoneError};
use crate::maps::MapError;
use crate::{CellTypeId, GridMap, WallMap};

impl Zone {
    /// Joins opposite sides of a hex zone, or parts them. A cell or an edge may then be named by any of its copies.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut zone = Zone::new(GridType::Hex, 16)?;
    /// zone.set_wrap(Wrap::Columns)?;
    /// assert_eq!(zone.to_string(), "size 16\ngridtype hex\ngridwrap columns\n");
    /// # Ok::<(), hexmap::ZoneError>(())
    /// ```
    ///
    /// # Errors
    /// If the zone is square, or its shape cannot [wrap](crate::Region::with_wrap) so.
    pub fn set_wrap(&mut self, wrap: Wrap) -> Result<(), ZoneError> {
        let before = self.map.extent().wrapping();
        self.hex_map()?.set_wrap(wrap)?;
        self.remembered.is_current &= wrap == before;
        Ok(())
    }

    /// Puts a wall of a type on an edge, or with `None` takes it away. The generator leaves edge walls alone.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (mut zone, _) = Zone::parse("size 16\ngridtype hex\ncelltype fence 9 9 9 255 99 99 99 255")?;
    /// zone.set_edge_wall(Edge::new(Hex::new(3, 4), Direction::QS), zone.cell_type_named("fence"))?;
    /// assert!(zone.to_string().contains("edgewall 3 4 4 4 fence"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the zone is square or has no such type, or neither of the edge's cells is on the map.
    pub fn set_edge_wall(&mut self, edge: Edge, id: Option<CellTypeId>) -> Result<(), ZoneError> {
        self.check_edge_wall(edge, id)?;
        Ok(self.hex_map()?.set_edge_wall(edge, id)?)
    }

    /// Checks that an edge can take a wall, and gives the one that it has.
    pub(crate) fn check_edge_wall(
        &self,
        edge: Edge,
        id: Option<CellTypeId>,
    ) -> Result<Option<CellTypeId>, ZoneError> {
        let map = self.map.as_hex().ok_or(ZoneError::NotHex)?;
        let own = map.region().wrap_edge(edge).ok_or(MapError::Outside(edge.cells()[0].into()))?;
        if let Some(id) = id {
            check_length(EdgeWallLine(
                own.cells(),
                self.cell_type_name(id).ok_or(MapError::UnknownCellType(id))?,
            ))?;
        }
        Ok(map.edge_wall(own))
    }

    fn hex_map(&mut self) -> Result<&mut WallMap, ZoneError> {
        if let GridMap::Hex(map) = &mut self.map { Ok(map) } else { Err(ZoneError::NotHex) }
    }
}
