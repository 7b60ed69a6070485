//! The changes that an editor can undo.
//!
//! A change holds the state that the zone does not have now. Swapping the two does it or undoes it.

use hexcore::{Edge, GridCell};
use hexrender_trait::MapCell;

use crate::zone::{CellState, TakenMarker};
use crate::{CellTypeId, Marker};

/// Cells in a column that have one state in the zone, and another here.
#[derive(Clone, Debug)]
pub(super) struct Run {
    pub(super) start: GridCell,
    pub(super) len: i32,
    pub(super) other: CellState,
}

impl Run {
    pub(super) fn cells(&self) -> impl Iterator<Item = GridCell> + use<> {
        let GridCell { x, y } = self.start;
        (y..y + self.len).map(move |y| GridCell::new(x, y))
    }
}

#[derive(Clone, Debug)]
pub(super) enum Change {
    /// No two runs share a cell.
    Cells(Box<[Run]>),
    EdgeWall(Edge, Option<CellTypeId>),
    /// The marker to put at this index, or else the one there is to be taken.
    Presence(usize, Option<Box<TakenMarker>>),
    Marker(usize, Box<Marker>),
    Look(CellTypeId, MapCell),
}

/// Changes that are undone as one.
#[derive(Clone, Debug)]
pub(super) struct Stroke {
    pub(super) changes: Vec<Change>,
    /// Whether the zone needs generation on the other side of the stroke.
    pub(super) needs_generation: bool,
}
