//! Making, reading and saving a world, and where its cells lie.

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;

use hexmap::integer::IntLayout;
use hexmap::maps::GridShape;
use hexmap::{ChunkSet, Editor, GridMap, GridType, Layout, WallMap, Walls, Wrap, Zone};

use super::arguments::{About, List, given, put};
use super::error::{Failure, Outcome, hx_error, make, report};
use super::values::hx_point;
use crate::bare::cell::hx_cell;
use crate::bare::int_map::{hx_bit_plane, hx_int_layout, hx_orientation, hx_y_axis};
use crate::bare::pointers::{hx_text, items};
use crate::bare::status::{
    HX_BAD_VALUE, HX_NOT_FOUND, HX_NOT_HEX, HX_NULL_POINTER, HX_OUTSIDE, ask, hx_status, numbered,
};

/// A zone: its cells, cell types, markers and generator settings.
pub struct hx_world {
    pub(crate) editor: Editor,
    pub(crate) warnings: Vec<Failure>,
    /// It was parsed without the chunks that its world needs, and has not been generated since.
    pub(crate) awaits_chunks: bool,
}

const _: () = {
    const fn may_be_shared<T: Send + Sync>() {}
    may_be_shared::<hx_world>();
};

impl hx_world {
    fn new(zone: Zone) -> Self {
        Self { editor: Editor::new(zone), warnings: Vec::new(), awaits_chunks: false }
    }

    #[inline]
    pub(crate) fn zone(&self) -> &Zone {
        self.editor.zone()
    }

    #[inline]
    pub(crate) fn map(&self) -> &GridMap {
        self.zone().map()
    }

    /// The map, for a call that would take a bare zone for an empty world.
    #[inline]
    pub(crate) fn whole_map(&self) -> Outcome<&GridMap> {
        if self.awaits_chunks {
            let cause = "the world needs its chunks: call `hx_world_generate` first";
            return Err(Failure::new(HX_NOT_FOUND, cause));
        }
        Ok(self.map())
    }

    pub(crate) fn hexagons(&self) -> Outcome<&WallMap> {
        Ok(self.whole_map()?.as_hex().ok_or(HX_NOT_HEX)?)
    }

    /// Changes the zone in a way that cannot be undone. That ends the history, unless it fails.
    pub(crate) fn change<T>(&mut self, change: impl FnOnce(&mut Zone) -> Outcome<T>) -> Outcome<T> {
        self.editor.change(change)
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
            .fill(given!(world)?.zone().to_string().bytes())
    })
}

/// The zone's name, which may be empty.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_name(
    world: Option<&hx_world>,
    name: Option<&mut MaybeUninit<hx_text>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || Ok(put!(name, given!(world)?.zone().name().unwrap_or(""))?))
}

/// How many columns of cells it has. A parallelogram and a rectangle have as many cells in each.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_size(world: Option<&hx_world>) -> u32 {
    ask(world, |world| world.map().size())
}

/// Its outline. That of a square world is `HX_SHAPE_PARALLELOGRAM`.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_shape(world: Option<&hx_world>) -> hx_grid_shape {
    ask(world, |world| {
        hx_grid_shape(
            SHAPES.iter().position(|&shape| shape == world.zone().shape()).unwrap_or(0) as u32
        )
    })
}

/// Whether a cell is on the map.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_contains(world: Option<&hx_world>, cell: hx_cell) -> bool {
    ask(world, |world| world.map().contains(cell))
}

/// Whether its cells are hexagons.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_is_hex(world: Option<&hx_world>) -> bool {
    ask(world, |world| world.map().as_hex().is_some())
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
        Ok(put!(cell, given!(world)?.map().world_to_cell([x, y]).ok_or(HX_OUTSIDE).about("x, y")?)?)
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
    report(error, || Ok(put!(center, given!(world)?.map().cell_to_world(cell))?))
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
