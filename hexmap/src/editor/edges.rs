//! Editing edge walls.

use hexcore::space::IntoPoint;
use hexcore::{Direction, Edge};

use super::Editor;
use super::history::Change;
use crate::{CellTypeId, ZoneError};

impl Editor {
    /// The edge that is nearest to a world point, of those of the cell under it. `None` off the map, and in a square zone.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::Editor;
    ///
    /// let editor = Editor::new(Zone::new(GridType::Hex, 16)?);
    /// assert_eq!(editor.pick_edge([0.0, 45.0]), Edge::between(Hex::new(8, 8), Hex::new(8, 9)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn pick_edge(&self, point: impl IntoPoint) -> Option<Edge> {
        let (map, point) = (self.zone.map().as_hex()?, point.into_point());
        let (layout, cell) =
            (map.layout(), map.world_to_hex(point).filter(|_| self.pick(point).is_some())?);
        let distance = |&side: &Direction| {
            (layout.edge_midpoint(Edge::new(cell, side)) - point).dot(layout.edge_normal(side))
        };
        let side = Direction::ALL.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        map.region().wrap_edge(Edge::new(cell, side))
    }

    /// Puts a wall of a type on an edge, or with `None` takes it away. Returns whether that changed it.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (zone, _) = Zone::parse("size 16\ngridtype hex\ncelltype fence 9 9 9 255 99 99 99 255")?;
    /// let mut editor = hexmap::Editor::new(zone);
    /// editor.set_edge_wall(editor.pick_edge([0.0, 45.0]).unwrap(), Some(CellTypeId::FIRST))?;
    /// assert!(editor.zone().map().line_test_hit([0.0, 0.0], [0.0, 90.0]).is_some());
    /// assert!(editor.undo() && editor.zone().map().line_test_hit([0.0, 0.0], [0.0, 90.0]).is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Zone::set_edge_wall`](crate::Zone::set_edge_wall).
    pub fn set_edge_wall(&mut self, edge: Edge, id: Option<CellTypeId>) -> Result<bool, ZoneError> {
        let is_changed = self.zone.check_edge_wall(edge, id)? != id;
        if is_changed {
            self.record(Change::EdgeWall(edge, id));
        }
        Ok(is_changed)
    }
}
