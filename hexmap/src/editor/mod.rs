//! Editing with undo and redo.
//!
//! An [`Editor`] owns a zone, and paints or erases the cells of a [`Brush`].

mod brush;
mod edges;
mod history;
mod play;
mod redraw;

use std::collections::BTreeMap;

pub use brush::Brush;
use hexcore::space::IntoPoint;
use hexcore::{GridCell, Hex, Transform};
use hexrender_trait::{MapCell, Scene};
use history::{Change, Run, Stroke};
use redraw::Redraw;

use crate::chunk::ChunkCell;
use crate::maps::MapError;
use crate::zone::CellState;
use crate::{CellTypeId, Chunk, GridType, Marker, Zone, ZoneError};

/// Edits the cells, edge walls, markers and colors of a hex or square zone, with undo and redo.
///
/// Each edit is a stroke of its own, unless it falls between [`Editor::begin_stroke`] and
/// [`Editor::end_stroke`]. An edit that fails changes nothing. Edits count as made by hand, so they are
/// saved, and the generator leaves them alone. The history is unbounded. It takes 40 bytes for each run
/// of like cells in a column, so at most that for a cell; to drop it, start a new editor from a clone of [`Editor::zone`].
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
    done: Vec<Stroke>,
    undone: Vec<Stroke>,
    /// The stroke under way.
    stroke: Option<Stroke>,
    redraw: Redraw,
}

impl Editor {
    /// Starts editing a zone. A cell that was [overridden](Zone::override_cell) stays so until it is edited.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::Editor;
    ///
    /// let editor = Editor::new(Zone::new(GridType::Hex, 16)?);
    /// assert!(!editor.can_undo() && editor.zone().map().wall_count() == 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn new(zone: Zone) -> Self {
        Self {
            redraw: Redraw::new(zone.map()),
            zone,
            done: Vec::new(),
            undone: Vec::new(),
            stroke: None,
        }
    }

    /// The zone as it stands.
    #[must_use]
    pub const fn zone(&self) -> &Zone {
        &self.zone
    }

    /// The cell under a world point, if it is on the map or one of its copies.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::Editor;
    ///
    /// let editor = Editor::new(Zone::new(GridType::Hex, 16)?);
    /// assert_eq!([0.0, 9000.0].map(|x| editor.pick([x, 0.0])), [Some(GridCell::new(8, 8)), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn pick(&self, point: impl IntoPoint) -> Option<GridCell> {
        let map = self.zone.map();
        map.extent().wrap(map.world_to_cell(point)?.into()).map(GridCell::from)
    }

    /// Makes a brush's cells walls of a type, and returns how many changed.
    ///
    /// ```
    /// use hexmap::editor::{Brush, Editor};
    /// use hexmap::prelude::*;
    ///
    /// let (zone, _) = Zone::parse("size 16\ngridtype hex\ncelltype rock 9 9 9 255 99 99 99 255")?;
    /// let (rock, mut editor) = (zone.cell_type_named("rock").unwrap(), Editor::new(zone));
    /// assert_eq!(editor.paint(Brush::Range(GridCell::new(8, 8), 1), rock)?, 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the zone has no such type.
    pub fn paint(&mut self, brush: Brush, id: CellTypeId) -> Result<usize, ZoneError> {
        self.zone.cell_type_name(id).ok_or(MapError::UnknownCellType(id))?;
        // A wall that keeps its type keeps its drop.
        let cells = brush.cells(self.zone.map()).into_iter().map(|cell| (cell, ()));
        self.edit(cells, |zone, cell, ()| {
            let old = zone.state(cell);
            CellState {
                wall: Some(id),
                drop: old.drop.filter(|_| old.wall == Some(id)),
                pinned: true,
            }
        })
    }

    /// Clears a brush's cells, and returns how many changed.
    ///
    /// ```
    /// use hexmap::editor::{Brush, Editor};
    /// use hexmap::prelude::*;
    ///
    /// let (zone, _) = Zone::parse("size 16\ngridtype hex\ncelltype rock 9 9 9 255 99 99 99 255")?;
    /// let (rock, mut editor) = (zone.cell_type_named("rock").unwrap(), Editor::new(zone));
    /// editor.paint(Brush::Range(GridCell::new(8, 8), 1), rock)?;
    /// assert_eq!(editor.erase(Brush::Flood(GridCell::new(8, 8))), 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn erase(&mut self, brush: Brush) -> usize {
        let cells = brush.cells(self.zone.map()).into_iter().map(|cell| (cell, ()));
        self.edit(cells, |zone, cell, ()| zone.cleared(cell)).unwrap_or(0)
    }

    /// Stamps a chunk's walls and open cells with its middle on `center`, and returns how many cells changed.
    ///
    /// Cells that fall off the map are left out. Spawns are the generator's, and are not stamped.
    ///
    /// ```
    /// use hexmap::chunk::Chunk;
    /// use hexmap::editor::Editor;
    /// use hexmap::grid::Transform;
    /// use hexmap::prelude::*;
    ///
    /// let (zone, _) = Zone::parse("size 16\ngridtype hex\ncelltype rock 9 9 9 255 99 99 99 255")?;
    /// let (rock, mut editor) = (zone.cell_type_named("rock").unwrap(), Editor::new(zone));
    /// let (post, _) = Chunk::parse("chunk post\ngridtype hex\nsize 3 3\nwall 2 1 0")?;
    /// editor.stamp(&post, Hex::new(8, 8), Transform::Rot180)?;
    /// assert_eq!(editor.zone().map().cell_type([7, 8]), Some(rock));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
        let region = self.zone.map().extent();
        // On a map that wraps, a large chunk may cover a cell twice.
        let cells = chunk.stamp(center.into(), transform);
        let cells: BTreeMap<GridCell, _> =
            cells.filter_map(|(hex, content)| Some((region.wrap(hex)?.into(), content))).collect();
        self.edit(cells.into_iter(), |zone, cell, content| match content {
            ChunkCell::Empty => zone.cleared(cell),
            ChunkCell::Wall { cell_type, drop } => {
                CellState { wall: Some(*cell_type), drop: drop.clone(), pinned: true }
            }
        })
    }

    /// Adds a marker, and returns its index among [`Zone::own_markers`].
    ///
    /// # Errors
    /// As [`Zone::add_marker`].
    pub fn add_marker(&mut self, marker: Marker) -> Result<usize, ZoneError> {
        let marker = self.zone.admitted(marker)?;
        let index = self.zone.own_markers().len();
        self.record(Change::Presence(index, Some(Box::new(marker.into()))));
        Ok(index)
    }

    /// Moves the one of [`Zone::own_markers`] with this index to a cell. A spawn goes to the cell's center.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::Editor;
    ///
    /// let mut editor = Editor::new(Zone::parse("size 16\ngridtype hex\nsavepoint 2 3 camp")?.0);
    /// editor.move_marker(0, [5, 5])?;
    /// assert_eq!(editor.zone().own_markers()[0].cell(), Some(GridCell::new(5, 5)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such marker, or the cell is outside the map.
    pub fn move_marker(
        &mut self,
        index: usize,
        cell: impl Into<GridCell>,
    ) -> Result<(), ZoneError> {
        let (old, cell) = (
            self.zone.own_markers().get(index).ok_or(ZoneError::NoMarker(index))?,
            self.zone.map().own(cell),
        );
        if !self.zone.map().contains(cell) {
            return Err(MapError::Outside(cell).into());
        }
        let moved = old.clone().moved_to(cell, self.zone.map());
        self.zone.check_marker(&moved)?;
        if moved != *old {
            self.record(Change::Marker(index, Box::new(moved)));
        }
        Ok(())
    }

    /// Removes the one of [`Zone::own_markers`] with this index, if there is one.
    pub fn remove_marker(&mut self, index: usize) -> Option<Marker> {
        let marker = self.zone.own_markers().get(index)?.clone();
        self.record(Change::Presence(index, None));
        Some(marker)
    }

    /// Adds a cell type to paint with. That is not undone.
    ///
    /// # Errors
    /// As [`Zone::add_cell_type`].
    pub fn add_cell_type(&mut self, name: &str, look: MapCell) -> Result<CellTypeId, ZoneError> {
        let id = self.zone.add_cell_type(name, look)?;
        // The generator may build of the new type, so no undo leads back to a world that is known to be current.
        for stroke in self.done.iter_mut().chain(&mut self.undone).chain(&mut self.stroke) {
            stroke.needs_generation = true;
        }
        Ok(id)
    }

    /// Changes how every cell of a type looks.
    ///
    /// # Errors
    /// As [`Zone::set_type_look`].
    pub fn set_type_look(&mut self, id: CellTypeId, look: MapCell) -> Result<(), ZoneError> {
        self.zone.check_type_look(id, look)?;
        if self.zone.map().cell_types()[id.index()] != look {
            self.record(Change::Look(id, look));
        }
        Ok(())
    }

    /// Groups the edits that follow into one stroke, as for a drag of the mouse. It ends any stroke under way.
    ///
    /// ```
    /// use hexmap::editor::{Brush, Editor};
    /// use hexmap::prelude::*;
    ///
    /// let (zone, _) = Zone::parse("size 16\ngridtype hex\ncelltype rock 9 9 9 255 99 99 99 255")?;
    /// let (rock, mut editor) = (zone.cell_type_named("rock").unwrap(), Editor::new(zone));
    /// editor.begin_stroke();
    /// for x in 0..5 {
    ///     editor.paint(Brush::Cell(GridCell::new(x, 8)), rock)?;
    /// }
    /// editor.end_stroke();
    /// assert!(editor.undo() && editor.zone().map().wall_count() == 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn begin_stroke(&mut self) {
        self.end_stroke();
        self.stroke =
            Some(Stroke { changes: Vec::new(), needs_generation: self.zone.needs_generation() });
    }

    /// Ends the stroke under way. One that changed nothing leaves nothing to undo.
    pub fn end_stroke(&mut self) {
        self.done.extend(self.stroke.take().filter(|stroke| !stroke.changes.is_empty()));
    }

    /// Whether there is a stroke to undo.
    #[must_use]
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
            || self.stroke.as_ref().is_some_and(|stroke| !stroke.changes.is_empty())
    }

    /// Whether there is a stroke to redo. A new edit forgets them.
    #[must_use]
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Ends any stroke under way and undoes the last one. Returns whether there was one.
    ///
    /// ```
    /// use hexmap::editor::{Brush, Editor};
    /// use hexmap::prelude::*;
    ///
    /// let (zone, _) = Zone::parse("size 16\ngridtype hex\ncelltype rock 9 9 9 255 99 99 99 255")?;
    /// let (rock, mut editor) = (zone.cell_type_named("rock").unwrap(), Editor::new(zone));
    /// editor.paint(Brush::Cell(GridCell::new(8, 8)), rock)?;
    /// assert!(editor.undo() && !editor.undo());
    /// assert!(editor.redo() && editor.zone().map().cell_is_solid([8, 8]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> bool {
        self.end_stroke();
        let Some(stroke) = self.done.pop() else { return false };
        let stroke = self.reverse(stroke);
        self.undone.push(stroke);
        true
    }

    /// Does the last undone stroke again. Returns whether there was one.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::{Brush, Editor};
    ///
    /// let mut editor = Editor::new(Zone::new(GridType::Hex, 16)?);
    /// let rock = editor.add_cell_type("rock", MapCell::new(Color::BLACK, Color::WHITE))?;
    /// editor.paint(Brush::Range(GridCell::new(8, 8), 1), rock)?;
    /// assert!(editor.undo() && editor.redo() && !editor.redo());
    /// assert_eq!(editor.zone().map().wall_count(), 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn redo(&mut self) -> bool {
        let Some(stroke) = self.undone.pop() else { return false };
        let stroke = self.reverse(stroke);
        self.done.push(stroke);
        // A stroke that is open has no changes yet, and now starts from here.
        if self.stroke.is_some() {
            self.begin_stroke();
        }
        true
    }

    /// Takes the cells of the map that need redrawing since the last call: those whose wall, color or marker changed,
    /// and their neighbors, whose outlines and traces may have. They are in order, each once.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::{Brush, Editor};
    ///
    /// let mut editor = Editor::new(Zone::new(GridType::Hex, 16)?);
    /// let rock = editor.add_cell_type("rock", MapCell::new(Color::BLACK, Color::WHITE))?;
    /// editor.paint(Brush::Range(GridCell::new(8, 8), 1), rock)?;
    /// assert!(editor.take_redraw().contains(&GridCell::new(8, 8)));
    /// assert!(editor.take_redraw().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn take_redraw(&mut self) -> Vec<GridCell> {
        self.redraw.take()
    }

    /// Checks the new states of all `cells`, and then makes the changes.
    fn edit<D>(
        &mut self,
        cells: impl Iterator<Item = (GridCell, D)>,
        state_of: impl Fn(&Zone, GridCell, D) -> CellState,
    ) -> Result<usize, ZoneError> {
        let (mut runs, mut last_old, mut count) = (Vec::<Run>::new(), CellState::default(), 0);
        let mut played = Vec::new();
        for (cell, detail) in cells {
            let (old, new) = (self.zone.state(cell), state_of(&self.zone, cell, detail));
            self.zone.check(cell, &new)?;
            let is_played = old.wall != self.zone.map().cell_type(cell);
            played.extend(is_played.then_some(cell));
            count += usize::from(is_played || old != new);
            if old == new {
                continue;
            }
            let is_next = |run: &Run| cell == GridCell::new(run.start.x, run.start.y + run.len);
            match runs.last_mut() {
                Some(run) if is_next(run) && run.other == new && last_old == old => run.len += 1,
                _ => runs.push(Run { start: cell, len: 1, other: new }),
            }
            last_old = old;
        }
        played.into_iter().for_each(|cell| _ = self.restore_cell(cell));
        if !runs.is_empty() {
            self.record(Change::Cells(runs.into()));
        }
        Ok(count)
    }

    /// Makes a change that has been checked, and adds it to the history.
    fn record(&mut self, mut change: Change) {
        let needs_generation = self.zone.needs_generation();
        self.swap(&mut change);
        self.undone.clear();
        match &mut self.stroke {
            Some(stroke) => stroke.changes.push(change),
            None => self.done.push(Stroke { changes: vec![change], needs_generation }),
        }
    }

    /// Takes a stroke back, and returns the one that takes that back.
    fn reverse(&mut self, mut stroke: Stroke) -> Stroke {
        let needs_generation = self.zone.needs_generation();
        stroke.changes.reverse();
        stroke.changes.iter_mut().for_each(|change| self.swap(change));
        self.zone.set_needs_generation(stroke.needs_generation);
        Stroke { needs_generation, ..stroke }
    }

    fn swap(&mut self, change: &mut Change) {
        match change {
            Change::Cells(runs) => {
                for run in runs {
                    let state = std::mem::replace(&mut run.other, self.zone.state(run.start));
                    for cell in run.cells() {
                        self.zone.write_state(cell, state.clone());
                        self.redraw.add_around(cell);
                    }
                }
            }
            Change::EdgeWall(edge, wall) => {
                let old = self.zone.map().as_hex().and_then(|map| map.edge_wall(*edge));
                _ = self.zone.set_edge_wall(*edge, std::mem::replace(wall, old));
                self.redraw.add_edge(*edge);
            }
            Change::Presence(index, held) => match held.take() {
                Some(taken) => {
                    self.redraw_marker(&taken.marker);
                    self.zone.put_marker(*index, *taken);
                }
                None => {
                    *held = self
                        .zone
                        .take_marker(*index)
                        .inspect(|taken| self.redraw_marker(&taken.marker))
                        .map(Box::new)
                }
            },
            Change::Marker(index, marker) => {
                self.redraw_marker(marker);
                self.zone.swap_marker(*index, marker);
                self.redraw_marker(marker);
            }
            Change::Look(id, look) => {
                let Some(&old) = self.zone.map().cell_types().get(id.index()) else { return };
                self.zone.write_type_look(*id, std::mem::replace(look, old));
                let map = self.zone.map();
                let walls = map.bit_plane().iter().filter(|&hex| map.cell_type(hex) == Some(*id));
                walls.for_each(|hex| self.redraw.add_around(hex.into()));
                let edges = map.as_hex().into_iter().flat_map(|map| map.walled_edges());
                edges.filter(|(_, own)| own == id).for_each(|(edge, _)| self.redraw.add_edge(edge));
            }
        }
    }

    fn redraw_marker(&mut self, marker: &Marker) {
        if let Some(cell) = self.pick(marker.position(self.zone.map())) {
            self.redraw.add_around(cell);
        }
    }
}
