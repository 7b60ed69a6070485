//! Making, reading and saving a world, and where its cells lie.

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;

use hexmap::integer::IntLayout;
use hexmap::maps::GridShape;
use hexmap::{Editor, GridMap, GridType, Layout, WallMap, Zone};

use super::arguments::{About, List, given, put};
use super::error::{Failure, Outcome, hx_error, make, report};
use super::values::hx_point;
use crate::bare::cell::hx_cell;
use crate::bare::int_map::{hx_bit_plane, hx_int_layout, hx_orientation, hx_y_axis};
use crate::bare::pointers::{hx_text, items};
use crate::bare::status::{
    HX_BAD_VALUE, HX_NOT_HEX, HX_NULL_POINTER, HX_OUTSIDE, ask, hx_status, numbered,
};

/// A zone: its cells, cell types, markers and generator settings.
pub struct hx_world {
    state: State,
    pub(crate) warnings: Vec<Failure>,
}

/// An editor owns its zone, so the zone is copied into one for the first edit, and out again for any other change.
enum State {
    Playing(Zone),
    Editing(Editor),
}

const _: () = {
    const fn may_be_shared<T: Send + Sync>() {}
    may_be_shared::<hx_world>();
};

impl hx_world {
    #[inline]
    pub(crate) fn zone(&self) -> &Zone {
        match &self.state {
            State::Playing(zone) => zone,
            State::Editing(editor) => editor.zone(),
        }
    }

    #[inline]
    pub(crate) fn map(&self) -> &GridMap {
        self.zone().map()
    }

    pub(crate) fn hexagons(&self) -> Outcome<&WallMap> {
        Ok(self.map().as_hex().ok_or(HX_NOT_HEX)?)
    }

    /// Changes the zone in a way that cannot be undone. That ends the history, unless it fails.
    pub(crate) fn change<T>(&mut self, change: impl FnOnce(&mut Zone) -> Outcome<T>) -> Outcome<T> {
        if let State::Playing(zone) = &mut self.state {
            return change(zone);
        }
        let mut zone = self.zone().clone();
        let outcome = change(&mut zone)?;
        self.state = State::Playing(zone);
        Ok(outcome)
    }

    /// The editor, if edits have begun.
    pub(crate) fn history(&mut self) -> Option<&mut Editor> {
        if let State::Editing(editor) = &mut self.state { Some(editor) } else { None }
    }

    /// Makes an edit that can be undone.
    pub(crate) fn edit<T>(&mut self, edit: impl FnOnce(&mut Editor) -> Outcome<T>) -> Outcome<T> {
        if let Some(editor) = self.history() {
            return edit(editor);
        }
        // An editor restores the walls that were broken in play, which a failed edit must not do.
        let mut editor = Editor::new(self.zone().clone());
        let outcome = edit(&mut editor)?;
        self.state = State::Editing(editor);
        Ok(outcome)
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
        Ok(hx_world { state: State::Playing(zone), warnings: Vec::new() })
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
        Ok(hx_world { state: State::Playing(zone), warnings: Vec::new() })
    })
}

/// Reads the bytes of a zone file. A `procgen` zone then needs `hx_world_generate`. After a failure, `*world` is NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_world_parse(
    bytes: *const c_void,
    length: usize,
    world: Option<&mut MaybeUninit<*mut hx_world>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    make(world, "world", error, || {
        let (zone, warnings) = Zone::parse(unsafe { file(bytes, length) }?)?;
        Ok(hx_world {
            state: State::Playing(zone),
            warnings: warnings.into_iter().map(Into::into).collect(),
        })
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
/// write into firmware.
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
