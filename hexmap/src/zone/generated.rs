//! What a zone remembers of its last generation.

use std::collections::BTreeMap;

use hexcore::GridCell;

use super::{CellState, Marker, Zone, ZoneError};
use crate::{GridType, Name};

#[derive(Clone, Debug, Default)]
pub(super) struct Remembered {
    pub(super) markers: Vec<Marker>,
    /// A drop does not count while its cell is edited by hand, so undoing the edit brings it back.
    pub(super) drops: BTreeMap<GridCell, Name>,
    /// Whether the terrain comes from the zone's present settings.
    pub(super) is_current: bool,
}

/// It is not saved, so it takes no part in a zone's equality.
impl PartialEq for Remembered {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Zone {
    /// Whether it is a hex `procgen` zone that [`Zone::generate`] has not filled from its present settings.
    #[must_use]
    pub fn needs_generation(&self) -> bool {
        self.generator.procgen()
            && self.map.grid_type() == GridType::Hex
            && !self.remembered.is_current
    }

    pub(crate) fn remember(&mut self, markers: Vec<Marker>, drops: BTreeMap<GridCell, Name>) {
        self.remembered = Remembered { markers, drops, is_current: true };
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
        self.markers.extend(std::mem::take(&mut self.remembered).markers);
        self.map.bit_plane().iter().for_each(|hex| _ = self.pinned.set(hex, true));
        Ok(())
    }
}
