//! Editing with undo and redo.
//!
//! An [`Editor`] owns a zone, and paints or erases the cells of a [`Brush`].

mod brush;

pub use brush::Brush;
use hexcore::{BitPlane, GridCell, Hex, IntoPoint, Transform};

use crate::maps::empty_plane;
use crate::zone::CellState;
use crate::{CellTypeId, Chunk, ChunkCell, GridType, MapError, Zone, ZoneError};

#[derive(Clone, Debug)]
struct Change {
    cell: GridCell,
    old: CellState,
    new: CellState,
}

/// Edits the cells of a hex or square zone, with undo and redo.
///
/// Each edit is a stroke of its own, unless it falls between [`Editor::begin_stroke`] and
/// [`Editor::end_stroke`]. An edit that fails changes nothing. Edits count as made by hand, so they are
/// saved, and the generator leaves them alone. The history is unbounded, at about 56 bytes a changed cell;
/// to drop it, start a new editor from [`Editor::into_zone`].
///
/// ```
/// use hexmap::{Brush, CellTypeId, Editor, Zone};
///
/// let (zone, _) = Zone::parse("size 16\ngridtype hex\ncelltype rock 9 9 9 255 99 99 99 255")?;
/// let mut editor = Editor::new(zone.clone());
///
/// let cell = editor.pick([10.0, 20.0]).unwrap();
/// assert_eq!(editor.paint(Brush::Range(cell, 1), CellTypeId::FIRST)?, 7);
/// assert_eq!(editor.take_redraw().len(), 19);
/// assert!(editor.undo() && *editor.zone() == zone);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Editor {
    zone: Zone,
    done: Vec<Vec<Change>>,
    undone: Vec<Vec<Change>>,
    /// The changes of the stroke under way.
    stroke: Option<Vec<Change>>,
    /// The cells to redraw, as a list and as a set.
    redraw: Vec<GridCell>,
    is_listed: BitPlane<Vec<u64>>,
}

impl Editor {
    /// Starts editing a zone.
    #[must_use]
    pub fn new(zone: Zone) -> Self {
        let is_listed = empty_plane(zone.map().bit_plane().bounds());
        Self {
            zone,
            done: Vec::new(),
            undone: Vec::new(),
            stroke: None,
            redraw: Vec::new(),
            is_listed,
        }
    }

    /// The zone as it stands.
    #[must_use]
    pub const fn zone(&self) -> &Zone {
        &self.zone
    }

    /// Ends the editing, and forgets its history.
    #[must_use]
    pub fn into_zone(self) -> Zone {
        self.zone
    }

    /// The cell under a world point, if it is on the map.
    #[must_use]
    pub fn pick(&self, point: impl IntoPoint) -> Option<GridCell> {
        self.zone.map().world_to_cell(point).filter(|&cell| self.zone.map().contains(cell))
    }

    /// Makes a brush's cells walls of a type, and returns how many changed.
    ///
    /// # Errors
    /// If the zone has no such type.
    pub fn paint(&mut self, brush: Brush, id: CellTypeId) -> Result<usize, ZoneError> {
        self.zone.cell_type_name(id).ok_or(MapError::UnknownCellType(id))?;
        // A wall that keeps its type keeps its drop.
        let painted = |old: CellState| CellState {
            wall: Some(id),
            drop: old.drop.filter(|_| old.wall == Some(id)),
            pinned: true,
        };
        self.edit(
            brush
                .cells(self.zone.map())
                .into_iter()
                .map(|cell| (cell, painted(self.zone.state(cell))))
                .collect(),
        )
    }

    /// Clears a brush's cells, and returns how many changed.
    pub fn erase(&mut self, brush: Brush) -> usize {
        let states =
            brush.cells(self.zone.map()).into_iter().map(|cell| (cell, self.zone.cleared(cell)));
        self.edit(states.collect()).unwrap_or(0)
    }

    /// Stamps a chunk's walls and open cells with its middle on `center`, and returns how many cells changed.
    ///
    /// Cells that fall off the map are left out. Spawns are the generator's, and are not stamped.
    ///
    /// # Errors
    /// If the zone is square, or lacks one of the chunk's cell types.
    pub fn stamp(
        &mut self,
        chunk: &Chunk,
        center: impl Into<Hex>,
        transform: Transform,
    ) -> Result<usize, ZoneError> {
        if self.zone.map().grid_type() != GridType::Hex {
            return Err(ZoneError::NotHex);
        }
        let cells =
            chunk.stamp(center.into(), transform).filter(|&(hex, _)| self.zone.map().contains(hex));
        let states = cells.map(|(hex, content)| match content {
            ChunkCell::Empty => (hex.into(), self.zone.cleared(hex.into())),
            ChunkCell::Wall { cell_type, drop } => {
                (hex.into(), CellState { wall: Some(*cell_type), drop: drop.clone(), pinned: true })
            }
        });
        self.edit(states.collect())
    }

    /// Groups the edits that follow into one stroke, as for a drag of the mouse. It ends any stroke under way.
    pub fn begin_stroke(&mut self) {
        self.end_stroke();
        self.stroke = Some(Vec::new());
    }

    /// Ends the stroke under way. One that changed nothing leaves nothing to undo.
    pub fn end_stroke(&mut self) {
        self.done.extend(self.stroke.take().filter(|changes| !changes.is_empty()));
    }

    /// Whether there is a stroke to undo.
    #[must_use]
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty() || self.stroke.as_ref().is_some_and(|changes| !changes.is_empty())
    }

    /// Whether there is a stroke to redo. A new edit forgets them.
    #[must_use]
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Ends any stroke under way and undoes the last one. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.end_stroke();
        let Some(changes) = self.done.pop() else { return false };
        changes.iter().rev().for_each(|change| self.write(change.cell, &change.old));
        self.undone.push(changes);
        true
    }

    /// Does the last undone stroke again. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        let Some(changes) = self.undone.pop() else { return false };
        changes.iter().for_each(|change| self.write(change.cell, &change.new));
        self.done.push(changes);
        true
    }

    /// Takes the cells of the map that need redrawing since the last call: those that changed, and their
    /// neighbors, whose outlines and traces may have. They are in order, each once.
    pub fn take_redraw(&mut self) -> Vec<GridCell> {
        self.redraw.iter().for_each(|&cell| _ = self.is_listed.set(cell.into(), false));
        self.redraw.sort_unstable();
        std::mem::take(&mut self.redraw)
    }

    /// Checks all the new states, and then makes the changes.
    fn edit(&mut self, states: Vec<(GridCell, CellState)>) -> Result<usize, ZoneError> {
        states.iter().try_for_each(|(cell, state)| self.zone.check(*cell, state))?;
        let changes =
            states.into_iter().map(|(cell, new)| Change { cell, old: self.zone.state(cell), new });
        let changes: Vec<Change> = changes.filter(|change| change.old != change.new).collect();
        let count = changes.len();
        if count > 0 {
            changes.iter().for_each(|change| self.write(change.cell, &change.new));
            self.undone.clear();
            match &mut self.stroke {
                Some(stroke) => stroke.extend(changes),
                None => self.done.push(changes),
            }
        }
        Ok(count)
    }

    /// Gives a cell a state that has been checked.
    fn write(&mut self, cell: GridCell, state: &CellState) {
        _ = self.zone.restore(cell, state.clone());
        // Of the nine cells around, a hexagon does not touch the two on one diagonal.
        let is_hex = self.zone.map().grid_type() == GridType::Hex;
        let steps = (0..9).map(|at| Hex::new(at / 3 - 1, at % 3 - 1));
        let around =
            steps.filter(|step| !is_hex || step.s().abs() < 2).map(|step| Hex::from(cell) + step);
        self.redraw.extend(
            around.filter(|&hex| self.is_listed.set(hex, true) == Ok(false)).map(GridCell::from),
        );
    }
}
