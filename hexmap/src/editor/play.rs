//! Changes to an editor's zone that are not edits.

use hexcore::GridCell;
use hexrender_trait::MapCell;

use super::Editor;
use crate::{CellTypeId, Zone, ZoneError};

impl Editor {
    /// [`Zone::override_cell`], for a game that is played while it is edited. Undo and redo leave it as it is.
    ///
    /// ```
    /// use hexmap::{Brush, CellTypeId, Editor, GridCell, Zone};
    ///
    /// let (zone, _) = Zone::parse("size 16\ncelltype rock 9 9 9 255 99 99 99 255\ncell 1 1 rock")?;
    /// let mut editor = Editor::new(zone);
    /// editor.paint(Brush::Cell(GridCell::new(8, 8)), CellTypeId::FIRST)?;
    /// editor.override_cell([1, 1], None)?;
    /// assert!(editor.undo() && editor.zone().map().wall_count() == 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the cell is outside the map, or the zone has no such type.
    pub fn override_cell(
        &mut self,
        cell: impl Into<GridCell>,
        wall: Option<CellTypeId>,
    ) -> Result<(), ZoneError> {
        let cell = cell.into();
        self.zone.override_cell(cell, wall).map(|()| self.redraw.add_around(cell))
    }

    /// [`Zone::restore_cell`].
    pub fn restore_cell(&mut self, cell: impl Into<GridCell>) -> bool {
        let cell = cell.into();
        self.zone.restore_cell(cell).then(|| self.redraw.add_around(cell)).is_some()
    }

    /// [`Zone::override_boundary`].
    pub fn override_boundary(&mut self, look: Option<MapCell>) {
        self.zone.override_boundary(look);
    }

    /// Changes the zone in a way that cannot be undone, such as by generating it. Unless that fails, the history ends.
    ///
    /// Draw the whole map again afterwards.
    ///
    /// ```
    /// use hexmap::{Editor, Zone};
    ///
    /// let mut editor = Editor::new(Zone::parse("size 16")?.0);
    /// editor.change_without_undo(|zone| zone.set_name("Yard"))?;
    /// assert_eq!(editor.zone().name(), Some("Yard"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Whatever `change` returns.
    pub fn change_without_undo<T, E>(
        &mut self,
        change: impl FnOnce(&mut Zone) -> Result<T, E>,
    ) -> Result<T, E> {
        let outcome = change(&mut self.zone)?;
        (self.done, self.undone, self.stroke) = (Vec::new(), Vec::new(), None);
        self.redraw.fit(self.zone.map());
        Ok(outcome)
    }
}
