//! The editor's tools.

use hexmap::prelude::*;
use hexmap::{Brush, CellTypeId, Chunk, Transform};

use crate::exit::Outcome;
use crate::game::Level;

#[derive(Clone, Copy)]
pub(crate) enum Command {
    NextType,
    NextSize,
    Stamp,
    Turn,
    Undo,
    Redo,
    Save,
}

pub(crate) struct Tools {
    type_index: usize,
    radius: u32,
    chunk: Chunk,
    /// How the chunk is turned, while it is the tool.
    stamp: Option<Transform>,
}

impl Tools {
    pub(crate) fn new() -> Outcome<Self> {
        Ok(Self {
            type_index: 0,
            radius: 0,
            chunk: Chunk::parse(include_str!("../../../maps/obstacles/hook.chunk"))?.0,
            stamp: None,
        })
    }

    /// The cells that a click at `point` would change, in order.
    pub(crate) fn cursor(&self, level: &Level, point: Point) -> Vec<GridCell> {
        let mut cells = match (level.editor.pick(point), self.stamp) {
            (None, _) => Vec::new(),
            (Some(cell), None) => Brush::Range(cell, self.radius).cells(level.map()),
            (Some(cell), Some(turn)) => {
                self.chunk.stamp(cell.into(), turn).map(|(hex, _)| hex.into()).collect()
            }
        };
        cells.sort_unstable();
        cells
    }

    /// Paints or erases under `point`. A stamp is made only at the `start` of a stroke.
    pub(crate) fn apply(
        &self,
        level: &mut Level,
        point: Point,
        erases: bool,
        start: bool,
    ) -> Outcome {
        let Some(cell) = level.editor.pick(point) else { return Ok(()) };
        let id = CellTypeId::try_from(self.type_index % level.map().cell_types().len().max(1))?;
        match self.stamp {
            _ if erases => level.editor.erase(Brush::Range(cell, self.radius)),
            Some(turn) if start => level.editor.stamp(&self.chunk, cell, turn)?,
            Some(_) => 0,
            None => level.editor.paint(Brush::Range(cell, self.radius), id)?,
        };
        Ok(())
    }

    pub(crate) fn run(&mut self, command: Command, level: &mut Level) -> Outcome {
        match command {
            Command::NextType => self.type_index += 1,
            Command::NextSize => self.radius = (self.radius + 1) % 4,
            Command::Stamp => self.stamp = self.stamp.xor(Some(Transform::Identity)),
            Command::Turn => {
                self.stamp = self.stamp.map(|turn| Transform::ALL[(turn.index() + 1) % 12])
            }
            Command::Undo => _ = level.editor.undo(),
            Command::Redo => _ = level.editor.redo(),
            Command::Save => {
                // Beside the original, so that its chunks are found.
                let path = level.path.with_file_name("edited.zone");
                level.editor.zone().save(&path)?;
                println!("saved {}", path.display());
            }
        }
        Ok(())
    }
}
