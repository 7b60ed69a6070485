//! What a zone remembers of its last generation.

use std::collections::BTreeMap;

use hexcore::GridCell;

use super::{CellState, Marker, Zone, ZoneError};
use crate::{CellTypeId, GridType, MapCell, Name};

/// The types of generated rock and of its veins: the first without circuits, and the first with them.
pub(crate) fn materials(types: &[MapCell]) -> [CellTypeId; 2] {
    let first = |circuit| {
        types.iter().position(|look| look.circuit == circuit).and_then(CellTypeId::from_index)
    };
    let rock = first(false).unwrap_or(CellTypeId::FIRST);
    [rock, first(true).unwrap_or(rock)]
}

#[derive(Clone, Debug, Default)]
pub(super) struct Remembered {
    pub(super) markers: Vec<Marker>,
    /// A drop does not count while its cell is edited by hand, so undoing the edit brings it back.
    pub(super) drops: BTreeMap<GridCell, Name>,
    /// Whether nothing that the generator reads has changed since.
    pub(super) is_current: bool,
}

/// Whether it is current says how a world came about, and takes no part in a zone's equality.
impl PartialEq for Remembered {
    fn eq(&self, other: &Self) -> bool {
        (&self.markers, &self.drops) == (&other.markers, &other.drops)
    }
}

impl Zone {
    /// Whether it is a hex `procgen` zone that [`Zone::generate`] has not filled as it now stands.
    ///
    /// If it is `false`, then saving its file and loading that gives the same world. It turns `true` with any change that
    /// the generator reads: a setting, the seams, a cell set by hand, a portal, savepoint or data node, or which types have circuits.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let file = "size 64\ngridtype hex\nprocgen true\ncelltype rock 9 9 9 255 99 99 99 255";
    /// assert!(Zone::parse_ungenerated(file)?.0.needs_generation() && !Zone::parse(file)?.0.needs_generation());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn needs_generation(&self) -> bool {
        self.generator.procgen
            && self.map.grid_type() == GridType::Hex
            && !self.remembered.is_current
    }

    pub(crate) fn remember(&mut self, markers: Vec<Marker>, drops: BTreeMap<GridCell, Name>) {
        self.overridden.clear();
        self.remembered = Remembered { markers, drops, is_current: true };
    }

    /// For undo, which knows what the answer was.
    pub(crate) fn set_needs_generation(&mut self, needs: bool) {
        self.remembered.is_current = !needs;
    }

    /// The types that the generator builds of, if the world is current and so depends on them.
    pub(super) fn materials(&self) -> Option<[CellTypeId; 2]> {
        self.remembered.is_current.then(|| materials(self.map.cell_types()))
    }

    pub(super) fn note_materials(&mut self, before: Option<[CellTypeId; 2]>) {
        self.remembered.is_current &= before == self.materials();
    }

    pub(super) fn generated_drops(&self) -> impl Iterator<Item = (&GridCell, &Name)> {
        self.remembered.drops.iter().filter(|&(&cell, _)| !self.is_hand_edited(cell))
    }

    /// Makes all that was generated the zone's own, to be saved with it.
    pub(super) fn adopt_generated(&mut self) -> Result<(), ZoneError> {
        let drops: Vec<_> =
            self.generated_drops().map(|(&cell, item)| (cell, item.clone())).collect();
        for (cell, item) in &drops {
            self.check(*cell, &CellState { drop: Some(item.clone()), ..self.state(*cell) })?;
        }
        self.remembered.markers.iter().try_for_each(Marker::check)?;

        self.drops.extend(drops);
        for marker in std::mem::take(&mut self.remembered).markers {
            self.put_marker(self.own_markers().len(), marker.into());
        }
        let standing = self.map.bit_plane().iter().map(GridCell::from);
        for cell in standing.chain(self.overridden.keys().copied()) {
            if self.saved_wall(cell).is_some() {
                _ = self.pinned.set(cell.into(), true);
            }
        }
        Ok(())
    }
}
