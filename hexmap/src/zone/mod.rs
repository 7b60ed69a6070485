//! Zones: a map with its names, markers and generator settings, as a `.zone` file holds them.
//!
//! A [`Zone`] is changed through its own methods, so that it can always be saved and read back. With
//! [`GeneratorSettings`], it stores a seed in place of its terrain; see [`generator`](crate::generator).

mod directive;
mod error;
mod generated;
mod landmark;
mod marker;
mod outline;
mod parse;
mod settings;
mod stored;
mod write;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

pub use directive::HostDirective;
pub use error::ZoneError;
use error::check_length;
use generated::Remembered;
use hexcore::{BitPlane, GridCell, Layout};
use hexrender_trait::{Color, MapCell};
pub use landmark::{Attachment, Density, Landmark, Obstacle};
pub use marker::Marker;
use outline::{Entry, List, Outline};
pub use settings::GeneratorSettings;

use crate::format::directives::Kept;
use crate::format::{save_atomically, text};

use crate::maps::empty_plane;
use crate::{CellTypeId, GridMap, GridType, MapError, Name, ReadError, SaveError, Text, Warning};

/// The outside of a zone that has no cell types yet.
const BARE_BOUNDARY: MapCell = MapCell::new(Color::rgb(16, 16, 24), Color::rgb(110, 110, 130));

/// The content of a zone file: a hex or square map, and all that is said about it.
///
/// Saving keeps the order of the file that was loaded, with its comments and unknown directives. The
/// first cell type is also the boundary cell, so the outside of a zone is solid.
///
/// ```
/// use hexmap::Zone;
///
/// let text = "size 16\ngridtype hex\n\n# Walls\ncelltype rock 24 10 40 255 170 90 240 255 none\ncell 10 8 rock\n";
/// let (zone, warnings) = Zone::parse(text)?;
/// assert!(warnings.is_empty() && zone.map().point_is_solid([180.0, 104.0]));
/// assert_eq!(zone.to_string(), text);
/// # Ok::<(), hexmap::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Zone {
    name: Option<Text>,
    pub(crate) map: GridMap,
    type_names: Vec<Name>,
    types_by_name: BTreeMap<Name, CellTypeId>,
    /// The cells that were placed or cleared by hand, which the generator leaves alone.
    pub(crate) pinned: BitPlane<Vec<u64>>,
    drops: BTreeMap<GridCell, Name>,
    markers: Vec<Marker>,
    generator: GeneratorSettings,
    remembered: Remembered,
    outline: Outline,
}

/// All that a zone holds about one cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellState {
    pub(crate) wall: Option<CellTypeId>,
    pub(crate) drop: Option<Name>,
    pub(crate) pinned: bool,
}

impl Zone {
    /// An empty zone of `size` × `size` cells.
    ///
    /// # Errors
    /// If `size` is 0 or above 8192.
    pub fn new(grid: GridType, size: u32) -> Result<Self, ZoneError> {
        ZoneError::unless(size > 0, "size", "must be at least 1")?;
        let mut map = GridMap::new(grid, size)?;
        map.set_boundary_cell(BARE_BOUNDARY);
        Ok(Self {
            name: None,
            pinned: empty_plane(map.bit_plane().bounds()),
            map,
            type_names: Vec::new(),
            types_by_name: BTreeMap::new(),
            drops: BTreeMap::new(),
            markers: Vec::new(),
            generator: GeneratorSettings::new(),
            remembered: Remembered::default(),
            outline: Outline::default(),
        })
    }

    /// Reads a zone from the text or the bytes of its file. Terrain is not generated; see [`Zone::generate`].
    ///
    /// # Errors
    /// For anything malformed, ambiguous or past a limit, with its line and column.
    pub fn parse(file: impl AsRef<[u8]>) -> Result<(Self, Vec<Warning>), ReadError> {
        Self::from_text(&text::decode(file.as_ref())?)
    }

    /// Reads a zone file.
    ///
    /// # Errors
    /// As [`Zone::parse`], or if the file cannot be read.
    pub fn load(path: impl AsRef<Path>) -> Result<(Self, Vec<Warning>), ReadError> {
        text::load(path.as_ref(), Self::parse)
    }

    /// Writes the zone to a file, atomically. `to_string` gives the same text.
    ///
    /// Of a generated zone it writes the settings, and only the cells that were placed or cleared by hand.
    ///
    /// # Errors
    /// If the file cannot be written, or would be past the limit of 1 GiB. The old one is then still whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), SaveError> {
        save_atomically(path.as_ref(), |out| write!(out, "{self}"))
    }

    /// Its name.
    #[must_use]
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Names it.
    ///
    /// # Errors
    /// If the name could not be read back: it is empty, too long, or has a line break.
    pub fn set_name(&mut self, name: &str) -> Result<(), ZoneError> {
        let name = Text::new(name)?;
        check_length(format_args!("name {name}"))?;
        self.name = Some(name);
        Ok(())
    }

    /// The map, for queries and drawing. Change it through the zone, so that the changes are saved.
    #[must_use]
    pub const fn map(&self) -> &GridMap {
        &self.map
    }

    /// Gives up everything but the map.
    #[must_use]
    pub fn into_map(self) -> GridMap {
        self.map
    }

    /// Moves the cells of a hex zone into another layout, with the center cell at its origin. Files hold no layout.
    ///
    /// Spawns have world positions, which stay as they are.
    ///
    /// # Errors
    /// If the zone is square.
    pub fn set_layout(&mut self, layout: Layout) -> Result<(), ZoneError> {
        let GridMap::Hex(map) = &mut self.map else { return Err(ZoneError::NotHex) };
        map.set_layout(layout);
        Ok(())
    }

    /// Adds a cell type under a name.
    ///
    /// # Errors
    /// If the name is taken or could not be read back, or there are 65,535 types already.
    pub fn add_cell_type(&mut self, name: &str, look: MapCell) -> Result<CellTypeId, ZoneError> {
        let name = Name::new(name)?;
        check_length(write::CellTypeLine(&name, look))?;
        if self.types_by_name.contains_key(&name) {
            return Err(ZoneError::NameTaken(name));
        }
        let id = self.map.add_cell_type(look)?;
        self.type_names.push(name.clone());
        self.types_by_name.insert(name, id);
        self.set_type_look(id, look).map(|()| id)
    }

    /// Changes how every cell of a type looks.
    ///
    /// # Errors
    /// If the zone has no such type, or its line would grow past the limit.
    pub fn set_type_look(&mut self, id: CellTypeId, look: MapCell) -> Result<(), ZoneError> {
        let name = self.cell_type_name(id).ok_or(MapError::UnknownCellType(id))?;
        check_length(write::CellTypeLine(name, look))?;
        self.map.set_type_look(id, look)?;
        if id == CellTypeId::FIRST {
            self.map.set_boundary_cell(look);
        }
        Ok(())
    }

    /// The cell type with this name.
    #[must_use]
    pub fn cell_type_named(&self, name: &str) -> Option<CellTypeId> {
        self.types_by_name.get(name).copied()
    }

    /// The name of a cell type.
    #[must_use]
    pub fn cell_type_name(&self, id: CellTypeId) -> Option<&str> {
        self.type_names.get(id.index()).map(Name::as_str)
    }

    /// Places a wall by hand, without a drop. The generator will leave it alone.
    ///
    /// # Errors
    /// If the cell is outside the map, or the zone has no such type.
    pub fn set_cell(&mut self, cell: impl Into<GridCell>, id: CellTypeId) -> Result<(), ZoneError> {
        self.restore(cell.into(), CellState { wall: Some(id), drop: None, pinned: true })
    }

    /// Places a wall by hand that drops an item.
    ///
    /// # Errors
    /// As [`Zone::set_cell`], or if the item could not be read back.
    pub fn set_cell_with_drop(
        &mut self,
        cell: impl Into<GridCell>,
        id: CellTypeId,
        item: &str,
    ) -> Result<(), ZoneError> {
        self.restore(
            cell.into(),
            CellState { wall: Some(id), drop: Some(Name::new(item)?), pinned: true },
        )
    }

    /// Clears a cell by hand. In a generated zone it stays open whatever the generator does.
    ///
    /// # Errors
    /// If the cell is outside the map.
    pub fn clear_cell(&mut self, cell: impl Into<GridCell>) -> Result<(), ZoneError> {
        let cell = cell.into();
        self.restore(cell, self.cleared(cell))
    }

    /// Whether a cell was placed or cleared by hand.
    #[must_use]
    pub fn is_hand_edited(&self, cell: impl Into<GridCell>) -> bool {
        self.pinned.get(cell.into().into())
    }

    /// The item that a wall drops, whether it was placed by hand or generated.
    #[must_use]
    pub fn drop_at(&self, cell: impl Into<GridCell>) -> Option<&str> {
        let cell = cell.into();
        let drops = if self.is_hand_edited(cell) { &self.drops } else { &self.remembered.drops };
        drops.get(&cell).map(Name::as_str)
    }

    /// Every wall that drops an item: those placed by hand, and then the generated ones.
    pub fn drops(&self) -> impl Iterator<Item = (GridCell, &str)> {
        self.drops.iter().chain(self.generated_drops()).map(|(&cell, item)| (cell, item.as_str()))
    }

    /// The file's own spawns, portals, savepoints, data nodes and labels, in its order.
    #[must_use]
    pub fn markers(&self) -> &[Marker] {
        &self.markers
    }

    /// [`Zone::markers`], and then those that the generator placed.
    pub fn all_markers(&self) -> impl Iterator<Item = &Marker> {
        self.markers.iter().chain(&self.remembered.markers)
    }

    /// The first of [`Zone::all_markers`] that is a portal with this id: where a traveler arrives.
    #[must_use]
    pub fn portal(&self, id: &str) -> Option<&Marker> {
        self.all_markers()
            .find(|marker| matches!(marker, Marker::Portal { id: own, .. } if *own == id))
    }

    /// Adds a marker.
    ///
    /// # Errors
    /// If its cell is outside the map, or it could not be read back.
    pub fn add_marker(&mut self, marker: Marker) -> Result<(), ZoneError> {
        marker.check()?;
        if let Some(cell) = marker.cell().filter(|&cell| !self.map.contains(cell)) {
            return Err(MapError::Outside(cell).into());
        }
        self.markers.push(marker);
        Ok(())
    }

    /// Removes the one of [`Zone::markers`] with this index, if there is one.
    pub fn remove_marker(&mut self, index: usize) -> Option<Marker> {
        self.outline.remove(List::Markers, index);
        (index < self.markers.len()).then(|| self.markers.remove(index))
    }

    /// The generator's settings.
    #[must_use]
    pub const fn generator_settings(&self) -> &GeneratorSettings {
        &self.generator
    }

    /// Changes the generator's settings. The terrain changes when it is next generated.
    ///
    /// Turning `procgen` off keeps the terrain as it stands, with its markers and drops: all of it is saved from then on.
    ///
    /// # Errors
    /// If a setting could not be read back.
    pub fn set_generator_settings(&mut self, settings: GeneratorSettings) -> Result<(), ZoneError> {
        settings.check()?;
        if !settings.procgen() {
            self.adopt_generated()?;
        }
        self.remembered.is_current &= settings == self.generator;
        if settings.landmarks != self.generator.landmarks {
            self.outline.landmark_order.clear();
        }
        self.generator = settings;
        Ok(())
    }

    /// What follows the keyword on each line of one of the host game's directives.
    ///
    /// Words have one space between them, but for the path of [`HostDirective::Music`].
    pub fn host_values(&self, directive: HostDirective) -> impl Iterator<Item = &str> {
        self.outline.lines.iter().filter_map(move |line| match line {
            Entry::Host(key, value) if *key == directive => Some(&**value),
            _ => None,
        })
    }

    /// Replaces the lines of one of the host game's directives.
    ///
    /// # Errors
    /// If a value could not be read back.
    pub fn set_host_values<'a>(
        &mut self,
        directive: HostDirective,
        values: impl IntoIterator<Item = &'a str>,
    ) -> Result<(), ZoneError> {
        let line = |value: &str| {
            check_length(format_args!("{directive} {}", Text::new(value)?))?;
            Ok(Entry::Host(directive, directive.normalized(value)))
        };
        let lines = values.into_iter().map(line).collect::<Result<Vec<_>, ZoneError>>()?;
        self.outline
            .replace(|line| matches!(line, Entry::Host(key, _) if *key == directive), lines);
        Ok(())
    }

    /// The lines whose directives this library does not know. They are saved as they were.
    pub fn unknown_directives(&self) -> impl Iterator<Item = &str> {
        self.outline.lines.iter().filter_map(|line| {
            if let Entry::Kept(Kept::Unknown(text)) = line { Some(&**text) } else { None }
        })
    }

    pub(crate) fn state(&self, cell: GridCell) -> CellState {
        CellState {
            wall: self.map.cell_type(cell),
            drop: self.drops.get(&cell).cloned(),
            pinned: self.is_hand_edited(cell),
        }
    }

    /// The state of a cell once it is cleared by hand. Without a generator there is nothing to pin it against.
    pub(crate) fn cleared(&self, cell: GridCell) -> CellState {
        let was_cleared = self.is_hand_edited(cell) && !self.map.cell_is_solid(cell);
        CellState { pinned: self.generator.procgen() || was_cleared, ..CellState::default() }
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

    pub(crate) fn restore(&mut self, cell: GridCell, state: CellState) -> Result<(), ZoneError> {
        self.check(cell, &state)?;
        self.map.write(cell, state.wall)?;
        _ = self.pinned.set(cell.into(), state.pinned);
        match state.drop {
            Some(item) => self.drops.insert(cell, item),
            None => self.drops.remove(&cell),
        };
        Ok(())
    }
}
