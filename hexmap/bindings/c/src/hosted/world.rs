//! Making, reading and saving a world, and where its cells lie.

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;

use hexmap::integer::IntLayout;
use hexmap::maps::GridShape;
use hexmap::{
    CellTypeId, ChunkSet, Collide, Collider, CostPlane, Editor, GridMap, GridType, Hex, Layout,
    Navigable, Region, Scene, WallMap, Walls, WithCosts, Wrap, Zone,
};

use super::arguments::{About, List, given, put};
use super::error::{Failure, Outcome, hx_error, make, report};
use super::values::hx_point;
use crate::bare::cell::hx_cell;
use crate::bare::int_map::{hx_bit_plane, hx_int_layout, hx_orientation, hx_y_axis};
use crate::bare::pointers::{hx_text, items};
use crate::bare::status::{
    HX_BAD_VALUE, HX_NOT_FOUND, HX_NOT_HEX, HX_NULL_POINTER, HX_OUTSIDE, ask, hx_status, numbered,
};

/// A zone, with its cells, cell types, markers and generator settings; or walls alone, from `hx_world_walls_where` or `hx_tiled_walls`.
///
/// Walls alone serve collision, paths, sight and fog. What needs a zone, as saving, editing and drawing do, is `HX_BAD_VALUE` for them.
pub struct hx_world {
    pub(crate) source: Source,
    pub(crate) warnings: Vec<Failure>,
    /// It was parsed without the chunks that its world needs, and has not been generated since.
    pub(crate) awaits_chunks: bool,
}

pub(crate) enum Source {
    Zone(Editor),
    Filtered(Filtered),
    Tiled(TiledWalls),
}

/// The walls of a world that a callback picks.
pub(crate) struct Filtered {
    pub(crate) world: *const hx_world,
    pub(crate) is_wall: Box<dyn Fn(Hex, CellTypeId) -> bool>,
}

// SAFETY: both are only read. The caller keeps the world, and makes its callback safe for the threads that it uses.
unsafe impl Send for Filtered {}
// SAFETY: as above.
unsafe impl Sync for Filtered {}

pub(crate) struct TiledWalls {
    pub(crate) layout: Layout,
    pub(crate) walls: Box<dyn Navigable + Send + Sync>,
    pub(crate) costs: Option<CostPlane<Vec<u32>>>,
}

/// The walls of any world of hexagons.
pub(crate) type Hexagons<'a> = Collider<&'a dyn Navigable>;

const _: () = {
    const fn may_be_shared<T: Send + Sync>() {}
    may_be_shared::<hx_world>();
};

impl From<Source> for hx_world {
    fn from(source: Source) -> Self {
        Self { source, warnings: Vec::new(), awaits_chunks: false }
    }
}

#[cold]
fn no_zone() -> Failure {
    Failure::new(HX_BAD_VALUE, "this needs a zone, and the world is walls alone")
}

impl hx_world {
    fn new(zone: Zone) -> Self {
        Source::Zone(Editor::new(zone)).into()
    }

    #[inline]
    pub(crate) fn as_zone(&self) -> Option<&Zone> {
        if let Source::Zone(editor) = &self.source { Some(editor.zone()) } else { None }
    }

    pub(crate) fn zone(&self) -> Outcome<&Zone> {
        self.as_zone().ok_or_else(no_zone)
    }

    pub(crate) fn editor(&mut self) -> Outcome<&mut Editor> {
        if let Source::Zone(editor) = &mut self.source { Ok(editor) } else { Err(no_zone()) }
    }

    /// The map, for a call that would take a bare zone for an empty world.
    #[inline]
    pub(crate) fn whole_map(&self) -> Outcome<&GridMap> {
        if self.awaits_chunks {
            let cause = "the world needs its chunks: call `hx_world_generate` first";
            return Err(Failure::new(HX_NOT_FOUND, cause));
        }
        Ok(self.zone()?.map())
    }

    pub(crate) fn hexagons(&self) -> Outcome<&WallMap> {
        Ok(self.whole_map()?.as_hex().ok_or(HX_NOT_HEX)?)
    }

    /// Runs a query on its walls, whatever they are from.
    pub(crate) fn on_hexagons<T>(
        &self,
        query: impl FnOnce(&Hexagons<'_>) -> Outcome<T>,
    ) -> Outcome<T> {
        let (filtered, costed);
        let map: Hexagons<'_> = match &self.source {
            Source::Zone(_) => self.hexagons().map(|map| Collider::new(*map.layout(), map as _))?,
            Source::Filtered(Filtered { world, is_wall }) => {
                // SAFETY: the caller keeps that world for as long as this one.
                filtered = unsafe { &**world }.hexagons()?.walls_where(is_wall);
                Collider::new(*filtered.layout(), &filtered)
            }
            Source::Tiled(TiledWalls { layout, walls, costs: None }) => {
                Collider::new(*layout, &**walls)
            }
            Source::Tiled(TiledWalls { layout, walls, costs: Some(costs) }) => {
                costed = (&**walls).with_costs(costs);
                Collider::new(*layout, &costed)
            }
        };
        query(&map)
    }

    /// Runs one of two forms of a query: on a zone's map, which may be square, or on walls alone.
    #[inline]
    pub(crate) fn on_either<T>(
        &self,
        on_zone: impl FnOnce(&GridMap) -> T,
        on_walls: impl FnOnce(&Hexagons<'_>) -> T,
    ) -> Outcome<T> {
        match self.as_zone() {
            Some(zone) => Ok(on_zone(zone.map())),
            None => self.on_hexagons(|map| Ok(on_walls(map))),
        }
    }

    /// Its cells and seams.
    pub(crate) fn region(&self) -> Outcome<Region> {
        self.on_either(GridMap::extent, |map| map.region())
    }

    /// Changes the zone in a way that cannot be undone. That ends the history, unless it fails.
    pub(crate) fn change<T>(&mut self, change: impl FnOnce(&mut Zone) -> Outcome<T>) -> Outcome<T> {
        self.editor()?.change_without_undo(change)
    }
}

/// The shape of a world's cells.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct hx_grid_type(u32);

pub const HX_GRID_HEX: hx_grid_type = hx_grid_type(0);
pub const HX_GRID_SQUARE: hx_grid_type = hx_grid_type(1);

/// Makes an empty world of 1 to 8192 cells each way. Its middle cell is at (0, 0), y is up, and the outside is solid.
///
/// Hexagons have a flat top, and 60 units from the center to a corner.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_new(
    grid: hx_grid_type,
    size: u32,
    world: Option<&mut MaybeUninit<*mut hx_world>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    make(world, "world", error, || {
        let zone =
            Zone::new(numbered(&[GridType::Hex, GridType::Square], grid.0).about("grid")?, size)?;
        Ok(hx_world::new(zone))
    })
}

/// The outline of a hex world. Cell (size / 2, size / 2) is the middle of each.
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub struct hx_grid_shape(u32);

pub const HX_SHAPE_PARALLELOGRAM: hx_grid_shape = hx_grid_shape(0);
pub const HX_SHAPE_RECTANGLE: hx_grid_shape = hx_grid_shape(1);
pub const HX_SHAPE_HEXAGON: hx_grid_shape = hx_grid_shape(2);

const SHAPES: [GridShape; 3] = [GridShape::Parallelogram, GridShape::Rectangle, GridShape::Hexagon];

/// Makes an empty hex world of any shape. Otherwise as `hx_world_new`.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_new_with_shape(
    shape: hx_grid_shape,
    size: u32,
    world: Option<&mut MaybeUninit<*mut hx_world>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    make(world, "world", error, || {
        let zone = Zone::with_shape(numbered(&SHAPES, shape.0).about("shape")?, size)?;
        Ok(hx_world::new(zone))
    })
}

/// Reads the bytes of a zone file. After a failure, `*world` is NULL.
///
/// A `procgen` zone is generated, unless it names chunks. Then it needs `hx_world_generate`, and until then moving, searching and
/// drawing fail with `HX_NOT_FOUND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_world_parse(
    bytes: *const c_void,
    length: usize,
    world: Option<&mut MaybeUninit<*mut hx_world>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    make(world, "world", error, || {
        let file = unsafe { file(bytes, length) }?;
        let (mut zone, mut warnings) = Zone::parse_ungenerated(file)?;
        let is_due = zone.needs_generation() && zone.map().as_hex().is_some();
        let awaits_chunks = is_due && zone.generator_settings().chunk_keys().len() > 0;
        if is_due && !awaits_chunks {
            warnings.extend(zone.generate(&ChunkSet::new())?.warnings);
        }
        let warnings = warnings.into_iter().map(Into::into).collect();
        Ok(hx_world { warnings, awaits_chunks, ..hx_world::new(zone) })
    })
}

/// The bytes of a file, which are never null. Otherwise as `items`.
pub(crate) unsafe fn file<'a>(bytes: *const c_void, length: usize) -> Outcome<&'a [u8]> {
    let file =
        if bytes.is_null() { Err(HX_NULL_POINTER) } else { unsafe { items(bytes.cast(), length) } };
    file.about("bytes")
}

#[unsafe(no_mangle)]
pub extern "C" fn hx_world_free(world: Option<Box<hx_world>>) {
    drop(world);
}

/// Lists the warnings of the latest parse, generation or stamp.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_world_warnings(
    world: Option<&hx_world>,
    warnings: *mut hx_error,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        unsafe { List::new(warnings, capacity, count) }?.fill(&given!(world)?.warnings)
    })
}

/// Writes the text of the world's zone file, with no zero after it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_world_save(
    world: Option<&hx_world>,
    bytes: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        unsafe { List::new(bytes.cast::<u8>(), capacity, length) }?
            .fill(given!(world)?.zone()?.to_string().bytes())
    })
}

/// The zone's name, which may be empty.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_name(
    world: Option<&hx_world>,
    name: Option<&mut MaybeUninit<hx_text>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || Ok(put!(name, given!(world)?.zone()?.name().unwrap_or(""))?))
}

/// How many columns of cells it has. A parallelogram and a rectangle have as many cells in each.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_size(world: Option<&hx_world>) -> u32 {
    ask(world.and_then(hx_world::as_zone), |zone| zone.map().size())
}

/// Its outline. That of a square world is `HX_SHAPE_PARALLELOGRAM`.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_shape(world: Option<&hx_world>) -> hx_grid_shape {
    ask(world.and_then(hx_world::as_zone), |zone| {
        hx_grid_shape(SHAPES.iter().position(|&shape| shape == zone.shape()).unwrap_or(0) as u32)
    })
}

/// Whether a cell is on the map.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_contains(world: Option<&hx_world>, cell: hx_cell) -> bool {
    ask(world, |world| {
        world
            .on_either(|map| map.contains(cell), |map| map.region().wrap(cell.into()).is_some())
            .unwrap_or(false)
    })
}

/// Whether its cells are hexagons.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_is_hex(world: Option<&hx_world>) -> bool {
    ask(world, |world| world.as_zone().is_none_or(|zone| zone.map().as_hex().is_some()))
}

/// Places the hexagons anew: the middle one at (0, 0), with columns and rows so far apart. It is not saved.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_set_layout(
    world: Option<&mut hx_world>,
    orientation: hx_orientation,
    y_axis: hx_y_axis,
    spacing_x: f64,
    spacing_y: f64,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let layout = Layout::from_spacing(
            orientation.checked().about("orientation")?,
            [spacing_x, spacing_y],
        )
        .map_err(|error| Failure::new(HX_BAD_VALUE, error))?;
        let layout = layout.with_y_axis(y_axis.checked().about("y_axis")?);
        given!(world)?.change(|zone| Ok(zone.set_layout(layout)?))
    })
}

/// The cell that holds a point. It may lie off the map.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_world_to_cell(
    world: Option<&hx_world>,
    x: f64,
    y: f64,
    cell: Option<&mut MaybeUninit<hx_cell>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let found = given!(world)?.on_either(
            |map| map.world_to_cell([x, y]).map(Hex::from),
            |map| map.layout().world_to_hex([x, y]),
        )?;
        put!(cell, found.ok_or(HX_OUTSIDE).about("x, y")?)
    })
}

/// A cell's center.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_cell_to_world(
    world: Option<&hx_world>,
    cell: hx_cell,
    center: Option<&mut MaybeUninit<hx_point>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let point = given!(world)?.on_either(
            |map| map.cell_to_world(cell),
            |map| map.layout().hex_to_world(cell.into()),
        )?;
        put!(center, point)
    })
}

/// What `hx_int_map_init` needs for this world, with `scale` whole units to each of its own: for lockstep play, or to
/// write into firmware. A world that wraps or has edge walls is `HX_BAD_VALUE`.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_in_whole_units(
    world: Option<&hx_world>,
    scale: u32,
    layout: Option<&mut MaybeUninit<hx_int_layout>>,
    walls: Option<&mut MaybeUninit<hx_bit_plane>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let (map, layout, walls) = (given!(world)?.hexagons()?, given!(layout)?, given!(walls)?);
        if map.region().wrapping() != Wrap::None || map.edge_walls().is_some() {
            return Err(Failure::new(
                HX_BAD_VALUE,
                "the world wraps or has edge walls, which a bit plane cannot hold",
            ));
        }
        layout.write(
            IntLayout::from_layout(map.layout(), scale)
                .map_err(|error| Failure::new(HX_BAD_VALUE, error))?
                .into(),
        );
        let (bounds, words) = (map.bit_plane().bounds(), map.bit_plane().words());
        walls.write(hx_bit_plane {
            words: words.as_ptr(),
            word_count: words.len(),
            min: bounds.min().into(),
            width: bounds.width(),
            height: bounds.height(),
            outside_is_solid: map.boundary_cell().is_some(),
        });
        Ok(())
    })
}
