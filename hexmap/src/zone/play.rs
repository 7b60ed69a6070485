//! What a zone holds beyond its file: the generated world, and what a game has changed in play.

use hexcore::{GridCell, Layout};
use hexrender_trait::{MapCell, Scene};
use serde::{Deserialize, Serialize};

use super::{Marker, Zone, ZoneError};
use crate::maps::MapError;
use crate::{CellTypeId, GridType, Name};

/// With the text of its file, this is the whole of a zone.
#[derive(Serialize, Deserialize)]
pub(crate) struct Play {
    /// Unless it is the default one.
    layout: Option<Layout>,
    boundary: Boundary,
    /// Of a hex `procgen` zone.
    world: Option<World>,
    overridden: Vec<(GridCell, Option<CellTypeId>)>,
}

#[derive(Serialize, Deserialize)]
enum Boundary {
    FirstType,
    Own(Option<MapCell>),
}

/// Cells are kept, since edits that were made after generation would make the seed give others.
#[derive(Serialize, Deserialize)]
struct World {
    /// Runs of equal walls in the order of the region, as they are without what was changed in play.
    runs: Vec<(u32, Option<CellTypeId>)>,
    markers: Vec<Marker>,
    drops: Vec<(GridCell, Name)>,
    is_current: bool,
}

impl Play {
    /// Whether the zone's file says it all.
    pub(crate) fn is_empty(&self) -> bool {
        matches!(self, Self { layout: None, boundary: Boundary::FirstType, world: None, .. })
            && self.overridden.is_empty()
    }
}

impl Zone {
    pub(crate) fn play(&self) -> Play {
        let moved = self
            .map
            .as_hex()
            .filter(|map| *map.layout() != Layout::default().with_origin_cell(map.center()));
        Play {
            layout: moved.map(|map| *map.layout()),
            boundary: if self.has_own_boundary {
                Boundary::Own(self.map.outside_look())
            } else {
                Boundary::FirstType
            },
            world: self.has_world().then(|| self.world()),
            overridden: self
                .overridden_cells()
                .map(|cell| (cell, self.map.cell_type(cell)))
                .collect(),
        }
    }

    /// The zone that was read from a file, with the rest of it. Each part is checked as if a game had set it.
    pub(crate) fn with_play(mut self, play: Play) -> Result<Self, ZoneError> {
        if let Some(layout) = play.layout {
            self.set_layout(layout)?;
        }
        if let Boundary::Own(look) = play.boundary {
            self.override_boundary(look);
        }
        let fits = play.world.is_some() == self.has_world();
        ZoneError::unless(fits, "procgen", "does not go with the world that is stored")?;
        if let Some(world) = play.world {
            self.set_world(world)?;
        }
        play.overridden.into_iter().try_for_each(|(cell, wall)| self.override_cell(cell, wall))?;
        Ok(self)
    }

    fn has_world(&self) -> bool {
        self.generator.procgen && self.map.grid_type() == GridType::Hex
    }

    fn world(&self) -> World {
        let mut runs: Vec<(u32, Option<CellTypeId>)> = Vec::new();
        for wall in self.map.extent().iter().map(|hex| self.saved_wall(hex.into())) {
            match runs.last_mut() {
                Some((count, last)) if *last == wall => *count += 1,
                _ => runs.push((1, wall)),
            }
        }
        World {
            runs,
            markers: self.remembered.markers.clone(),
            drops: self.remembered.drops.iter().map(|(&cell, item)| (cell, item.clone())).collect(),
            is_current: self.remembered.is_current,
        }
    }

    fn set_world(
        &mut self,
        World { runs, markers, drops, is_current }: World,
    ) -> Result<(), ZoneError> {
        let region = self.map.extent();
        let values = runs.iter().fold(0, |sum: usize, run| sum.saturating_add(run.0 as usize));
        if values != region.len() {
            return Err(MapError::WrongLength { cells: region.len(), values }.into());
        }
        let walls =
            runs.into_iter().flat_map(|(count, wall)| std::iter::repeat_n(wall, count as usize));
        for (hex, wall) in region.iter().zip(walls) {
            if wall.is_some() && !self.pinned.get(hex) {
                self.map.write(hex.into(), wall)?;
            }
        }
        self.remember(markers, drops.into_iter().collect());
        self.remembered.is_current = is_current;
        Ok(())
    }
}
