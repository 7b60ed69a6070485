//! Zones: a map with its names, markers and generator settings, as a `.zone` file holds them.
//!
//! A [`Zone`] is changed through its own methods, so that it can always be saved and read back. With
//! [`GeneratorSettings`], it stores a seed in place of its terrain; see [`generator`](crate::generator).

mod cells;
mod directive;
mod edges;
mod error;
mod generated;
mod landmark;
mod marker;
mod marker_list;
mod markers;
mod objection;
mod outline;
mod parse;
mod play;
mod settings;
mod write;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

pub(crate) use cells::CellState;
pub use directive::HostDirective;
pub use error::ZoneError;
use error::check_length;
use generated::Remembered;
pub(crate) use generated::materials;
use hexcore::{BitPlane, GridCell, Layout};
use hexrender_trait::{Color, MapCell};
pub use landmark::{Attachment, Density, Landmark, Obstacle};
pub use marker::Marker;
use marker_list::MarkerList;
pub(crate) use marker_list::TakenMarker;
use outline::{Entry, Outline};
pub(crate) use play::Play;
pub use settings::GeneratorSettings;

use crate::files::format::save_atomically;
use crate::files::{SaveError, Text};
use crate::maps::{GridShape, MapError, empty_plane};
use crate::{CellTypeId, GridMap, GridType, Name, WallMap};

/// The outside of a zone that has no cell types yet.
const BARE_BOUNDARY: MapCell = MapCell::new(Color::rgb(16, 16, 24), Color::rgb(110, 110, 130));

/// The content of a zone file: a hex or square map, and all that is said about it.
///
/// Saving keeps the order of the file that was loaded, with its comments and unknown directives. The
/// first cell type is also the boundary cell, without its circuits, so the outside of a zone is solid.
///
/// Its serde form is a saved game: it holds the generated world, the walls that were broken in play, and the layout.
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
    size: u32,
    shape: GridShape,
    pub(crate) map: GridMap,
    type_names: Vec<Name>,
    types_by_name: BTreeMap<Name, CellTypeId>,
    /// The cells that were placed or cleared by hand, which the generator leaves alone.
    pub(crate) pinned: BitPlane<Vec<u64>>,
    drops: BTreeMap<GridCell, Name>,
    /// The cells that were changed in play, each with the wall that is saved for it.
    overridden: BTreeMap<GridCell, Option<CellTypeId>>,
    /// Whether the boundary was changed in play, and so no longer follows the first cell type.
    has_own_boundary: bool,
    markers: MarkerList,
    generator: GeneratorSettings,
    remembered: Remembered,
    outline: Outline,
}

impl Zone {
    /// An empty zone of `size` × `size` cells.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut zone = Zone::new(GridType::Hex, 16)?;
    /// let rock = zone.add_cell_type("rock", MapCell::new(Color::BLACK, Color::WHITE))?;
    /// zone.set_cell([3, 4], rock)?;
    /// assert_eq!(zone.map().wall_count(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `size` is 0 or above 8192.
    pub fn new(grid: GridType, size: u32) -> Result<Self, ZoneError> {
        Self::of(GridMap::new(grid, size)?, GridShape::Parallelogram, size)
    }

    /// An empty hex zone of any shape.
    ///
    /// ```
    /// use hexmap::Zone;
    /// use hexmap::maps::GridShape;
    ///
    /// let zone = Zone::with_shape(GridShape::Hexagon, 9)?;
    /// assert_eq!(zone.to_string(), "size 9\ngridtype hex\ngridshape hexagon\n");
    /// # Ok::<(), hexmap::ZoneError>(())
    /// ```
    ///
    /// # Errors
    /// If `size` is 0 or above 8192.
    pub fn with_shape(shape: GridShape, size: u32) -> Result<Self, ZoneError> {
        Self::of(WallMap::with_region(shape.region(size)?)?.into(), shape, size)
    }

    fn of(mut map: GridMap, shape: GridShape, size: u32) -> Result<Self, ZoneError> {
        ZoneError::unless(size > 0, "size", "must be at least 1")?;
        map.set_boundary_cell(BARE_BOUNDARY);
        Ok(Self {
            name: None,
            size,
            shape,
            pinned: empty_plane(map.bit_plane().bounds()),
            map,
            type_names: Vec::new(),
            types_by_name: BTreeMap::new(),
            drops: BTreeMap::new(),
            overridden: BTreeMap::new(),
            has_own_boundary: false,
            markers: MarkerList::default(),
            generator: GeneratorSettings::new(),
            remembered: Remembered::default(),
            outline: Outline::default(),
        })
    }

    /// Writes the zone to a file, atomically. Walls that were broken in play are whole there: its serde form has them broken. `to_string` gives the same text.
    ///
    /// The file is the level: of a generated zone it holds the settings, and only the cells that were placed or cleared by
    /// hand. For a game in progress, with its broken walls, use the zone's serde form.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// # let folder = tempfile::tempdir()?;
    /// # let folder = folder.path();
    /// let (zone, _) = Zone::load("maps/outpost.zone")?;
    /// zone.save(folder.join("copy.zone"))?;
    /// assert_eq!(Zone::load(folder.join("copy.zone"))?.0.map(), zone.map());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the file cannot be written, or would be past the limit of 1 GiB. The old one is then still whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), SaveError> {
        save_atomically(path.as_ref(), |out| write!(out, "{self}"))
    }

    /// Its name.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// assert_eq!(Zone::new(GridType::Hex, 16)?.name(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Names it.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut zone = Zone::new(GridType::Hex, 16)?;
    /// zone.set_name("The Old Mine")?;
    /// assert_eq!(Zone::parse(zone.to_string())?.0.name(), Some("The Old Mine"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the name could not be read back: it is empty, too long, or has a line break.
    pub fn set_name(&mut self, name: &str) -> Result<(), ZoneError> {
        let name = Text::new(name)?;
        check_length(format_args!("name {name}"))?;
        self.name = Some(name);
        Ok(())
    }

    /// Its outline. That of a square zone is always [`GridShape::Parallelogram`].
    #[must_use]
    pub const fn shape(&self) -> GridShape {
        self.shape
    }

    /// The map, for queries and drawing. Change it through the zone, so that the changes are saved.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (zone, _) = Zone::load("maps/outpost.zone")?;
    /// assert!(zone.map().line_test_hit([0.0, 0.0], [900.0, 520.0]).is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn map(&self) -> &GridMap {
        &self.map
    }

    /// Moves the cells of a hex zone into another layout, with the center cell at its origin. Files hold no layout.
    ///
    /// Spawns have world positions, which stay as they are.
    ///
    /// # Errors
    /// If the zone is square.
    pub fn set_layout(&mut self, layout: Layout) -> Result<(), ZoneError> {
        let GridMap::Hex(map) = &mut self.map else { return Err(ZoneError::NotHex) };
        let old = *map.layout();
        map.set_layout(layout);
        let has_spawns = self.remembered.markers.iter().any(|marker| marker.cell().is_none());
        self.remembered.is_current &= !has_spawns || old == *map.layout();
        Ok(())
    }

    /// Adds a cell type under a name.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (mut zone, look) = (Zone::new(GridType::Hex, 16)?, MapCell::new(Color::BLACK, Color::WHITE));
    /// let rock = zone.add_cell_type("rock", look)?;
    /// assert_eq!(zone.cell_type_name(rock), Some("rock"));
    /// assert!(zone.add_cell_type("rock", look).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the name is taken or could not be read back, or there are 65,535 types already.
    pub fn add_cell_type(&mut self, name: &str, look: MapCell) -> Result<CellTypeId, ZoneError> {
        let name = Name::new(name)?;
        check_length(write::CellTypeLine(&name, look))?;
        if self.types_by_name.contains_key(&name) {
            return Err(ZoneError::NameTaken(name));
        }
        let materials = self.materials();
        let id = self.map.add_cell_type(look)?;
        self.note_materials(materials);
        self.type_names.push(name.clone());
        self.types_by_name.insert(name, id);
        self.set_type_look(id, look).map(|()| id)
    }

    /// Changes how every cell of a type looks.
    ///
    /// # Errors
    /// If the zone has no such type, or its line would grow past the limit.
    pub fn set_type_look(&mut self, id: CellTypeId, look: MapCell) -> Result<(), ZoneError> {
        self.check_type_look(id, look)?;
        self.write_type_look(id, look);
        Ok(())
    }

    pub(crate) fn check_type_look(&self, id: CellTypeId, look: MapCell) -> Result<(), ZoneError> {
        check_length(write::CellTypeLine(
            self.cell_type_name(id).ok_or(MapError::UnknownCellType(id))?,
            look,
        ))
    }

    pub(crate) fn write_type_look(&mut self, id: CellTypeId, look: MapCell) {
        let materials = self.materials();
        _ = self.map.set_type_look(id, look);
        self.note_materials(materials);
        if id == CellTypeId::FIRST && !self.has_own_boundary {
            self.map.set_boundary_cell(look.with_circuit(false));
        }
    }

    /// The cell type with this name.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (zone, _) = Zone::parse("size 16\ngridtype hex\ncelltype rock 9 9 9 255 99 99 99 255\ncell 3 4 rock")?;
    /// assert!(zone.cell_type_named("rock").is_some() && zone.cell_type_named("lava").is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn cell_type_named(&self, name: &str) -> Option<CellTypeId> {
        self.types_by_name.get(name).copied()
    }

    /// The name of a cell type.
    #[must_use]
    pub fn cell_type_name(&self, id: CellTypeId) -> Option<&str> {
        self.type_names.get(id.index()).map(Name::as_str)
    }

    /// The generator's settings.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (zone, _) = Zone::parse("size 16\nseed 42")?;
    /// assert_eq!(zone.generator_settings().seed, 42);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn generator_settings(&self) -> &GeneratorSettings {
        &self.generator
    }

    /// Changes the generator's settings. The terrain changes when it is next generated.
    ///
    /// Turning `procgen` off keeps the terrain as it stands, with its markers and drops: all of it is saved from then on.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (mut zone, _) = Zone::parse("size 64\ngridtype hex\ncelltype rock 9 9 9 255 99 99 99 255")?;
    /// zone.set_generator_settings(zone.generator_settings().clone().with_procgen(true).with_seed(7))?;
    /// assert!(zone.needs_generation());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a setting could not be read back.
    pub fn set_generator_settings(&mut self, settings: GeneratorSettings) -> Result<(), ZoneError> {
        settings.check()?;
        if !settings.procgen {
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
}
