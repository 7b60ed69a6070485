//! Cell types, cells and the boundary.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use hexmap::maps::MapError;
use hexmap::{CellTypeId, MapCell, Walls, Zone, ZoneError};

use super::arguments::{About, List, given, put, text};
use super::error::{Failure, Outcome, hx_error, report};
use super::values::hx_look;
use super::world::hx_world;
use crate::bare::cell::hx_cell;
use crate::bare::pointers::{hx_text, offer};
use crate::bare::status::{HX_BAD_VALUE, HX_NOT_FOUND, ask, hx_status};

/// A cell type's place among those of its world, from 0.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct hx_cell_type_id(u32);

/// In place of a type: an open cell.
pub const HX_OPEN: hx_cell_type_id = hx_cell_type_id(0xFFFF_FFFF);

impl hx_cell_type_id {
    pub(crate) fn wall(self) -> Outcome<CellTypeId> {
        CellTypeId::from_index(self.0 as usize).ok_or(HX_BAD_VALUE).about("cell_type")
    }

    pub(crate) fn checked(self) -> Outcome<Option<CellTypeId>> {
        (self != HX_OPEN).then(|| self.wall()).transpose()
    }
}

impl From<CellTypeId> for hx_cell_type_id {
    fn from(id: CellTypeId) -> Self {
        Self(id.index() as u32)
    }
}

/// A kind of wall.
#[repr(C)]
pub struct hx_cell_type {
    pub name: hx_text,
    pub look: hx_look,
}

fn types(zone: &Zone) -> impl Iterator<Item = (CellTypeId, MapCell)> {
    (0..).map_while(CellTypeId::from_index).zip(zone.map().cell_types().iter().copied())
}

/// Lists the cell types. An `hx_cell_type_id` is a place in this list.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_world_cell_types(
    world: Option<&hx_world>,
    cell_types: *mut hx_cell_type,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let (list, zone) =
            (unsafe { List::new(cell_types, capacity, count) }?, given!(world)?.zone()?);
        list.fill(types(zone).map(|(id, look)| hx_cell_type {
            name: zone.cell_type_name(id).unwrap_or("").into(),
            look: look.into(),
        }))
    })
}

/// The cell type with this name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_world_cell_type_named(
    world: Option<&hx_world>,
    name: *const c_char,
    cell_type: Option<&mut MaybeUninit<hx_cell_type_id>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let (zone, name) = (given!(world)?.zone()?, unsafe { text(name, "name") }?);
        let missing =
            || Failure::new(HX_NOT_FOUND, format_args!("there is no cell type named `{name}`"));
        put!(cell_type, zone.cell_type_named(name).ok_or_else(missing)?)
    })
}

/// Adds a cell type, whose name is one word. It is not undone, and leaves the history of edits as it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_world_add_cell_type(
    world: Option<&mut hx_world>,
    name: *const c_char,
    look: hx_look,
    cell_type: Option<&mut MaybeUninit<hx_cell_type_id>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let (world, name, out) =
            (given!(world)?, unsafe { text(name, "name") }?, given!(cell_type)?);
        out.write(world.editor()?.add_cell_type(name, look.into())?.into());
        Ok(())
    })
}

/// Whether a cell is a wall. Off the map, that is whether there is a boundary.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_cell_is_solid(world: Option<&hx_world>, cell: hx_cell) -> bool {
    ask(world, |world| {
        world
            .on_either(|map| map.cell_is_solid(cell), |map| map.is_solid(cell.into()))
            .unwrap_or(false)
    })
}

/// A cell's type, or `HX_OPEN`. A cell off the map is `HX_OUTSIDE`.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_cell_type(
    world: Option<&hx_world>,
    cell: hx_cell,
    cell_type: Option<&mut MaybeUninit<hx_cell_type_id>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let zone = given!(world)?.zone()?;
        check_on_map(zone, cell)?;
        Ok(put!(cell_type, zone.map().cell_type(cell).map_or(HX_OPEN, Into::into))?)
    })
}

fn check_on_map(zone: &Zone, cell: hx_cell) -> Outcome {
    if zone.map().contains(cell) {
        Ok(())
    } else {
        Err(ZoneError::from(MapError::Outside(cell.into())).into())
    }
}

/// Whether a cell is a wall. If so, it writes `look`, which may be NULL. Off the map, it is that of the boundary.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_look(
    world: Option<&hx_world>,
    cell: hx_cell,
    look: Option<&mut MaybeUninit<hx_look>>,
) -> bool {
    ask(world.and_then(hx_world::as_zone), |zone| offer(look, zone.map().cell_look(cell)))
}

/// Sets a cell to a type, or to `HX_OPEN`. It is saved. `drop` names the item that a wall drops, and may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_world_set_cell(
    world: Option<&mut hx_world>,
    cell: hx_cell,
    cell_type: hx_cell_type_id,
    drop: *const c_char,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let item = (!drop.is_null()).then(|| unsafe { text(drop, "drop") }).transpose()?;
        given!(world)?.change(|zone| {
            Ok(match item {
                Some(item) => zone.set_cell_with_drop(cell, cell_type.wall()?, item),
                None => match cell_type.checked()? {
                    Some(id) => zone.set_cell(cell, id),
                    None => zone.clear_cell(cell),
                },
            }?)
        })
    })
}

/// Opens a cell. It is saved.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_clear_cell(
    world: Option<&mut hx_world>,
    cell: hx_cell,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || given!(world)?.change(|zone| Ok(zone.clear_cell(cell)?)))
}

/// Sets a cell to the first type with this look. If there is none, it adds one with a name such as `look3`.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_set_look(
    world: Option<&mut hx_world>,
    cell: hx_cell,
    look: hx_look,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        given!(world)?.change(|zone| {
            check_on_map(zone, cell)?;
            let known = types(zone).find(|&(_, other)| other == look.into());
            let id = match known {
                Some((id, _)) => id,
                None => {
                    let mut names =
                        (zone.map().cell_types().len()..).map(|number| format!("look{number}"));
                    let name =
                        names.find(|name| zone.cell_type_named(name).is_none()).unwrap_or_default();
                    zone.add_cell_type(&name, look.into())?
                }
            };
            Ok(zone.set_cell(cell, id)?)
        })
    })
}

/// Breaks or raises a wall for play alone. It is not saved, and lasts until the cell is restored or edited. Undo leaves it.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_override_cell(
    world: Option<&mut hx_world>,
    cell: hx_cell,
    cell_type: hx_cell_type_id,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || Ok(given!(world)?.editor()?.override_cell(cell, cell_type.checked()?)?))
}

/// Undoes `hx_world_override_cell` on one cell, and returns whether that changed it.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_restore_cell(world: Option<&mut hx_world>, cell: hx_cell) -> bool {
    ask(world, |world| world.editor().is_ok_and(|editor| editor.restore_cell(cell)))
}

/// Lists the cells that `hx_world_override_cell` has changed: the broken walls, as for a saved game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_world_overridden_cells(
    world: Option<&hx_world>,
    cells: *mut hx_cell,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        unsafe { List::new(cells, capacity, count) }?
            .fill(given!(world)?.zone()?.overridden_cells())
    })
}

/// Makes all that is off the map a wall with this look, or open with NULL. It is not saved: in a file, the first type is the
/// boundary.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_override_boundary(
    world: Option<&mut hx_world>,
    look: Option<&hx_look>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        given!(world)?.editor()?.override_boundary(look.map(|&look| look.into()));
        Ok(())
    })
}
