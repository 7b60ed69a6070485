//! A zone's cells: those that are saved, and those that a game changes only while it plays.

use hexcore::GridCell;

use super::error::check_length;
use super::{Zone, ZoneError};
use crate::maps::MapError;
use crate::{CellTypeId, Name};

/// All that a zone holds about one cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellState {
    pub(crate) wall: Option<CellTypeId>,
    pub(crate) drop: Option<Name>,
    pub(crate) pinned: bool,
}

impl Zone {
    /// Places a wall by hand, without a drop. The generator will leave it alone.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (mut zone, _) = Zone::parse("size 16\ngridtype hex\ncelltype rock 9 9 9 255 99 99 99 255")?;
    /// let rock = zone.cell_type_named("rock").unwrap();
    /// zone.set_cell([3, 4], rock)?;
    /// assert!(zone.to_string().contains("cell 3 4 rock"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the cell is outside the map, or the zone has no such type.
    pub fn set_cell(&mut self, cell: impl Into<GridCell>, id: CellTypeId) -> Result<(), ZoneError> {
        self.set_state(self.map.own(cell), CellState { wall: Some(id), drop: None, pinned: true })
    }

    /// Places a wall by hand that drops an item.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (mut zone, _) = Zone::parse("size 16\ngridtype hex\ncelltype rock 9 9 9 255 99 99 99 255")?;
    /// let rock = zone.cell_type_named("rock").unwrap();
    /// zone.set_cell_with_drop([3, 4], rock, "key")?;
    /// assert_eq!(zone.drop_at([3, 4]), Some("key"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Zone::set_cell`], or if the item could not be read back.
    pub fn set_cell_with_drop(
        &mut self,
        cell: impl Into<GridCell>,
        id: CellTypeId,
        item: &str,
    ) -> Result<(), ZoneError> {
        self.set_state(
            self.map.own(cell),
            CellState { wall: Some(id), drop: Some(Name::new(item)?), pinned: true },
        )
    }

    /// Clears a cell by hand. In a generated zone it stays open whatever the generator does.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (mut zone, _) = Zone::parse("size 16\ngridtype hex\ncelltype rock 9 9 9 255 99 99 99 255\ncell 3 4 rock")?;
    /// zone.clear_cell([3, 4])?;
    /// assert_eq!(zone.map().wall_count(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the cell is outside the map.
    pub fn clear_cell(&mut self, cell: impl Into<GridCell>) -> Result<(), ZoneError> {
        let cell = self.map.own(cell);
        self.set_state(cell, self.cleared(cell))
    }

    /// Whether a cell was placed or cleared by hand.
    #[must_use]
    pub fn is_hand_edited(&self, cell: impl Into<GridCell>) -> bool {
        self.pinned.get(self.map.own(cell).into())
    }

    /// The item that a wall drops, whether it was placed by hand or generated.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (mut zone, _) = Zone::parse("size 16\ngridtype hex\ncelltype rock 9 9 9 255 99 99 99 255\ncell 3 4 rock")?;
    /// zone.set_cell_with_drop([5, 5], zone.cell_type_named("rock").unwrap(), "key")?;
    /// assert_eq!((zone.drop_at([5, 5]), zone.drop_at([3, 4])), (Some("key"), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn drop_at(&self, cell: impl Into<GridCell>) -> Option<&str> {
        self.drop_name(self.map.own(cell)).map(Name::as_str)
    }

    /// Every wall that drops an item: those placed by hand, and then the generated ones.
    pub fn drops(&self) -> impl Iterator<Item = (GridCell, &str)> {
        self.drops.iter().chain(self.generated_drops()).map(|(&cell, item)| (cell, item.as_str()))
    }

    /// Changes a cell of the map for play alone: `None` breaks a wall, and a type raises one.
    ///
    /// The zone's file does not change, and neither do [`Zone::drop_at`] and [`Zone::needs_generation`]. Its serde form
    /// holds the change, which lasts until the cell is restored or set by hand, or the zone is generated.
    ///
    /// ```
    /// use hexmap::Zone;
    ///
    /// let text = "size 4\ncelltype rock 9 9 9 255 99 99 99 255 none\ncell 1 2 rock drop:key\n";
    /// let (mut zone, _) = Zone::parse(text)?;
    /// zone.override_cell([1, 2], None)?;
    /// assert!(!zone.map().cell_is_solid([1, 2]) && zone.drop_at([1, 2]) == Some("key"));
    /// assert_eq!(zone.to_string(), text);
    /// assert!(zone.restore_cell([1, 2]) && zone.map().cell_is_solid([1, 2]));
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
        let cell = self.map.own(cell);
        let saved = self.saved_wall(cell);
        self.map.write(cell, wall)?;
        if wall == saved {
            self.overridden.remove(&cell)
        } else {
            self.overridden.insert(cell, saved)
        };
        Ok(())
    }

    /// Changes the boundary for play alone: `None` opens all that is off the map.
    ///
    /// It lasts through edits and generation, and changes neither them nor the zone's file.
    pub fn override_boundary(&mut self, look: Option<crate::MapCell>) {
        self.has_own_boundary = true;
        match look {
            Some(look) => self.map.set_boundary_cell(look),
            None => self.map.set_boundary_cell(None),
        }
    }

    /// The cells in which the map differs from the zone's file, in order; see [`Zone::override_cell`].
    pub fn overridden_cells(&self) -> impl ExactSizeIterator<Item = GridCell> + Clone {
        self.overridden.keys().copied()
    }

    /// Undoes [`Zone::override_cell`] on one cell, and returns whether the map changed.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (mut zone, _) = Zone::parse("size 16\ngridtype hex\ncelltype rock 9 9 9 255 99 99 99 255\ncell 3 4 rock")?;
    /// zone.override_cell([3, 4], None)?; // a shot breaks it
    /// assert!(zone.restore_cell([3, 4]) && zone.map().cell_is_solid([3, 4]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn restore_cell(&mut self, cell: impl Into<GridCell>) -> bool {
        let cell = self.map.own(cell);
        self.overridden.remove(&cell).is_some_and(|saved| self.map.write(cell, saved).is_ok())
    }

    /// Undoes [`Zone::override_cell`] on every cell.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (mut zone, _) = Zone::parse("size 16\ngridtype hex\ncelltype rock 9 9 9 255 99 99 99 255\ncell 3 4 rock")?;
    /// zone.override_cell([3, 4], None)?; // a shot breaks it
    /// assert_eq!(zone.overridden_cells().len(), 1);
    /// zone.restore_all_cells();
    /// assert_eq!(zone.map().wall_count(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn restore_all_cells(&mut self) {
        for (cell, saved) in std::mem::take(&mut self.overridden) {
            _ = self.map.write(cell, saved);
        }
    }

    /// A cell's wall, whatever has happened to it in play.
    pub(crate) fn saved_wall(&self, cell: GridCell) -> Option<CellTypeId> {
        self.overridden.get(&cell).copied().unwrap_or_else(|| self.map.cell_type(cell))
    }

    pub(crate) fn state(&self, cell: GridCell) -> CellState {
        CellState {
            wall: self.saved_wall(cell),
            drop: self.drop_name(cell).cloned(),
            pinned: self.is_hand_edited(cell),
        }
    }

    fn drop_name(&self, cell: GridCell) -> Option<&Name> {
        (if self.is_hand_edited(cell) { &self.drops } else { &self.remembered.drops }).get(&cell)
    }

    /// The state of a cell once it is cleared by hand. Without a generator there is nothing to pin it against.
    pub(crate) fn cleared(&self, cell: GridCell) -> CellState {
        let was_cleared = self.is_hand_edited(cell) && self.saved_wall(cell).is_none();
        CellState { pinned: self.generator.procgen || was_cleared, ..CellState::default() }
    }

    /// Checks that a cell can take a state.
    pub(crate) fn check(&self, cell: GridCell, state: &CellState) -> Result<(), ZoneError> {
        if !self.map.contains(cell) {
            return Err(MapError::Outside(cell).into());
        }
        let Some(id) = state.wall else { return Ok(()) };
        let name = self.cell_type_name(id).ok_or(MapError::UnknownCellType(id))?;
        match &state.drop {
            Some(item) => {
                check_length(format_args!("cell {} {} {name} drop:{item}", cell.x, cell.y))
            }
            None => Ok(()),
        }
    }

    pub(crate) fn set_state(&mut self, cell: GridCell, state: CellState) -> Result<(), ZoneError> {
        self.check(cell, &state)?;
        self.restore_cell(cell);
        self.write_state(cell, state);
        Ok(())
    }

    /// Gives a cell a state that it has had, or that has been checked. What play has made of the cell stays on top.
    pub(crate) fn write_state(&mut self, cell: GridCell, state: CellState) {
        // The generator digs round walls placed by hand, and puts no spawn under one.
        if self.remembered.is_current && state != self.state(cell) {
            self.remembered.is_current = false;
        }
        let played = self.overridden.remove(&cell).map(|_| self.map.cell_type(cell));
        _ = self.map.write(cell, state.wall);
        if let Some(wall) = played {
            _ = self.override_cell(cell, wall);
        }
        _ = self.pinned.set(cell.into(), state.pinned);
        // A cell that is not pinned has the drop that the generator gave it.
        match state.drop.filter(|_| state.pinned) {
            Some(item) => self.drops.insert(cell, item),
            None => self.drops.remove(&cell),
        };
    }
}
