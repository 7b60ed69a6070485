//! Sight on a world of hexagons, over level ground and over heights.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use hexmap::{Height, Hex, View, line_of_sight};

use super::arguments::{List, given, put};
use super::error::{hx_error, report};
use super::navigator::hx_navigator;
use super::world::hx_world;
use crate::bare::cell::hx_cell;
use crate::bare::status::hx_status;

/// Lists the cells that are seen within `radius` steps, walls too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_navigator_field_of_view(
    navigator: Option<&mut hx_navigator>,
    world: Option<&hx_world>,
    viewer: hx_cell,
    radius: u32,
    cells: *mut hx_cell,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let (list, navigator) =
            (unsafe { List::new(cells, capacity, count) }?, &mut given!(navigator)?.0);
        given!(world)?.on_hexagons(|map| {
            list.fill(navigator.field_of_view(map, viewer.into(), radius)?.iter().copied())
        })
    })
}

/// Whether one cell sees another.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_line_of_sight(
    world: Option<&hx_world>,
    from: hx_cell,
    to: hx_cell,
    sees: Option<&mut MaybeUninit<bool>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        put!(
            sees,
            given!(world)?.on_hexagons(|map| Ok(line_of_sight(map, from.into(), to.into())))?
        )
    })
}

/// The heights of a cell, in any unit.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct hx_height {
    /// What a viewer stands on.
    pub ground: i32,
    /// What a line must pass over: the ground, or the tops of its trees.
    pub top: i32,
}

/// The heights of a cell of the map.
pub type hx_heights = Option<unsafe extern "C" fn(user: *mut c_void, cell: hx_cell) -> hx_height>;

/// Who looks, how far, and over what.
#[repr(C)]
pub struct hx_view {
    pub viewer: hx_cell,
    pub radius: u32,
    /// How far above the ground the viewer's eyes are.
    pub eye: i32,
    /// With NULL, the ground is level.
    pub heights: hx_heights,
    pub user: *mut c_void,
    /// Whether a target has a height of its own above its ground, `target_height`. If not, it is as tall as the viewer.
    pub has_target_height: bool,
    pub target_height: i32,
}

impl hx_view {
    /// Its callback must accept its `user`.
    unsafe fn view(&self) -> View<impl Fn(Hex) -> Height> {
        let view = View::new(self.viewer.into(), self.radius).with_heights(self.eye, |cell| {
            let height = self.heights.map(|heights| unsafe { heights(self.user, cell.into()) });
            height.map_or_else(Height::default, |hx_height { ground, top }| Height { ground, top })
        });
        if self.has_target_height { view.with_target_height(self.target_height) } else { view }
    }
}

/// Lists the cells that a view sees.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_navigator_look(
    navigator: Option<&mut hx_navigator>,
    world: Option<&hx_world>,
    view: Option<&hx_view>,
    cells: *mut hx_cell,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let (list, view) = unsafe { (List::new(cells, capacity, count)?, given!(view)?.view()) };
        let navigator = &mut given!(navigator)?.0;
        given!(world)?.on_hexagons(|map| list.fill(navigator.look(map, &view)?.iter().copied()))
    })
}

/// Whether a view sees one cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_view_sees(
    view: Option<&hx_view>,
    world: Option<&hx_world>,
    target: hx_cell,
    sees: Option<&mut MaybeUninit<bool>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let view = unsafe { given!(view)?.view() };
        put!(sees, given!(world)?.on_hexagons(|map| Ok(view.sees(map, target.into())))?)
    })
}
