//! A map in whole units, over walls that the caller owns.

use core::mem::MaybeUninit;

use hexcore::integer::{IntAabb, IntCollider, IntLayout, IntPoint};
use hexcore::{BitPlane, Hex, Orientation, Region, Walls, YAxis};

use super::cell::hx_cell;
use super::pointers::{Embedded, List, given, items, put, put_six};
use super::status::{
    Checked, HX_BAD_VALUE, HX_LIMIT, HX_OUTSIDE, ask, hx_status, numbered, status,
};

/// A position or a displacement in a unit that you choose, such as 1/256 pixel. Each part reaches 2^28 either way.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct hx_int_point {
    pub x: i32,
    pub y: i32,
}

impl From<IntPoint> for hx_int_point {
    fn from(IntPoint { x, y }: IntPoint) -> Self {
        Self { x, y }
    }
}

impl From<hx_int_point> for IntPoint {
    fn from(hx_int_point { x, y }: hx_int_point) -> Self {
        Self { x, y }
    }
}

/// Whether a hexagon has an edge or a corner on top.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct hx_orientation(u32);

pub const HX_FLAT: hx_orientation = hx_orientation(0);
pub const HX_POINTY: hx_orientation = hx_orientation(1);

impl hx_orientation {
    pub(crate) fn checked(self) -> Checked<Orientation> {
        numbered(&[Orientation::Flat, Orientation::Pointy], self.0)
    }
}

/// Which way y grows on the screen.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct hx_y_axis(u32);

pub const HX_Y_UP: hx_y_axis = hx_y_axis(0);
pub const HX_Y_DOWN: hx_y_axis = hx_y_axis(1);

impl hx_y_axis {
    pub(crate) fn checked(self) -> Checked<YAxis> {
        numbered(&[YAxis::Up, YAxis::Down], self.0)
    }
}

/// Where cells lie, in whole units.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct hx_int_layout {
    pub orientation: hx_orientation,
    pub y_axis: hx_y_axis,
    /// How far apart the columns and the rows are: 1 to 2^24.
    pub spacing: hx_int_point,
    /// The center of `origin_cell`.
    pub origin: hx_int_point,
    pub origin_cell: hx_cell,
}

impl hx_int_layout {
    fn checked(self) -> Checked<IntLayout> {
        let layout = IntLayout::from_spacing(self.orientation.checked()?, self.spacing.into())
            .and_then(|layout| layout.with_origin(self.origin.into()))
            .map_err(|_| HX_BAD_VALUE)?;
        Ok(layout.with_origin_cell(self.origin_cell.into()).with_y_axis(self.y_axis.checked()?))
    }
}

impl From<IntLayout> for hx_int_layout {
    fn from(layout: IntLayout) -> Self {
        Self {
            orientation: if layout.orientation() == Orientation::Flat {
                HX_FLAT
            } else {
                HX_POINTY
            },
            y_axis: if layout.y_axis() == YAxis::Up { HX_Y_UP } else { HX_Y_DOWN },
            spacing: layout.spacing().into(),
            origin: layout.origin().into(),
            origin_cell: layout.origin_cell().into(),
        }
    }
}

/// A bit for each cell of a parallelogram, set on walls.
///
/// Each q, from the least, has (height + 63) / 64 words. The cell that is n above the least r is bit n % 64 of its
/// word n / 64. Spare bits are zero.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct hx_bit_plane {
    pub words: *const u64,
    /// It must be `HX_BIT_PLANE_WORDS(width, height)`.
    pub word_count: usize,
    /// The cell with the least q and r.
    pub min: hx_cell,
    pub width: u32,
    pub height: u32,
    pub outside_is_solid: bool,
}

/// The caller's words, which it may change between calls.
pub(crate) struct Words(*const u64, usize);

impl AsRef<[u64]> for Words {
    #[inline]
    fn as_ref(&self) -> &[u64] {
        // SAFETY: `hx_int_map_init` checked the pointer, and the caller keeps the words for as long as the map.
        unsafe { core::slice::from_raw_parts(self.0, self.1) }
    }
}

pub(crate) struct IntMap {
    pub(crate) collider: IntCollider<BitPlane<Words>>,
    pub(crate) region: Region,
}

pub const HX_INT_MAP_SIZE: usize = 320;

/// A layout and its walls. You own it, may copy it, and need not free it. Set it up with `hx_int_map_init`.
#[repr(C)]
pub struct hx_int_map {
    opaque: [MaybeUninit<u64>; 40],
}

const _: () = assert!(size_of::<hx_int_map>() == HX_INT_MAP_SIZE);

#[inline]
pub(crate) fn opened(map: Option<&hx_int_map>) -> Checked<&IntMap> {
    // SAFETY: its words are private, and only `hx_int_map_init` writes them.
    unsafe { Embedded::get(map) }
}

/// Sets up a map. It keeps using `walls->words`, which may be in flash. You may change them between calls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_int_map_init(
    map: Option<&mut MaybeUninit<hx_int_map>>,
    layout: Option<&hx_int_layout>,
    walls: Option<&hx_bit_plane>,
) -> hx_status {
    status(|| {
        let (layout, walls) = (given(layout)?.checked()?, given(walls)?);
        let region = Region::try_parallelogram(walls.min.into(), walls.width, walls.height)
            .map_err(|_| HX_LIMIT)?;
        let words = unsafe { items(walls.words, walls.word_count) }?;
        let first = if words.is_empty() { words.as_ptr() } else { walls.words };
        let plane =
            BitPlane::new(region.bounds(), Words(first, words.len())).map_err(|_| HX_BAD_VALUE)?;
        let collider = IntCollider::new(layout, plane.with_outside(walls.outside_is_solid));
        Embedded::put(given(map)?, IntMap { collider, region });
        Ok(())
    })
}

/// Whether a cell is a wall.
#[unsafe(no_mangle)]
pub extern "C" fn hx_int_map_cell_is_solid(map: Option<&hx_int_map>, cell: hx_cell) -> bool {
    ask(opened(map).ok(), |map| map.collider.walls().is_solid(cell.into()))
}

/// The cell that holds a point. It may lie off the map.
#[unsafe(no_mangle)]
pub extern "C" fn hx_int_map_world_to_cell(
    map: Option<&hx_int_map>,
    x: i32,
    y: i32,
    cell: Option<&mut MaybeUninit<hx_cell>>,
) -> hx_status {
    status(|| put(cell, opened(map)?.collider.layout().world_to_hex([x, y]).ok_or(HX_OUTSIDE)?))
}

/// A cell's center.
#[unsafe(no_mangle)]
pub extern "C" fn hx_int_map_cell_to_world(
    map: Option<&hx_int_map>,
    cell: hx_cell,
    center: Option<&mut MaybeUninit<hx_int_point>>,
) -> hx_status {
    status(|| put(center, opened(map)?.collider.layout().hex_to_world(cell.into())))
}

/// Writes a cell's six corners, rounded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_int_map_corners(
    map: Option<&hx_int_map>,
    cell: hx_cell,
    six: *mut hx_int_point,
) -> hx_status {
    status(|| unsafe { put_six(six, opened(map)?.collider.layout().corners(cell.into())) })
}

/// A cell in view.
#[repr(C)]
pub struct hx_visible_cell {
    pub cell: hx_cell,
    /// Its center, from the view's top left corner and with y down.
    pub center: hx_int_point,
}

impl From<(Hex, IntPoint)> for hx_visible_cell {
    fn from((cell, center): (Hex, IntPoint)) -> Self {
        Self { cell: cell.into(), center: center.into() }
    }
}

/// Lists the map's cells that reach into a view, from the top down. A view that is out of range is `HX_OUTSIDE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_int_map_visible_cells(
    map: Option<&hx_int_map>,
    x0: i32,
    y0: i32,
    x1: i32,
    y1: i32,
    cells: *mut hx_visible_cell,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> hx_status {
    status(|| {
        let (list, map) = (unsafe { List::new(cells, capacity, count) }?, opened(map)?);
        let view = Some(IntAabb::from_corners([x0, y0], [x1, y1])).filter(|view| view.is_valid());
        list.fill(map.collider.layout().visible_cells(map.region, view.ok_or(HX_OUTSIDE)?))
    })
}
