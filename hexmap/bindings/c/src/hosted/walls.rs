//! Some of a world's walls.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use hexmap::{CellTypeId, Hex};

use super::arguments::given;
use super::cells::hx_cell_type_id;
use super::error::{hx_error, make};
use super::world::{Filtered, Source, hx_world};
use crate::bare::cell::hx_cell;
use crate::bare::status::hx_status;

/// Whether a wall of this type on this cell counts.
pub type hx_wall_filter = Option<
    unsafe extern "C" fn(user: *mut c_void, cell: hx_cell, cell_type: hx_cell_type_id) -> bool,
>;

/// Makes a world with those walls of a hex zone for which `is_wall` holds: all but water, say, for shots.
///
/// It copies nothing, and follows each change to `world`. It has the same boundary, seams and edge walls. Keep `world` and `user`
/// until you have freed it. Each query on it calls `is_wall`, on the thread that asks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_world_walls_where(
    world: *const hx_world,
    is_wall: hx_wall_filter,
    user: *mut c_void,
    walls: Option<&mut MaybeUninit<*mut hx_world>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    make(walls, "walls", error, || {
        // The pointer is kept, and not a reference, since the caller may change the world between calls.
        let (kept, world) = (world, unsafe { world.as_ref() });
        given!(world)?.hexagons()?;
        let is_wall = given!(is_wall)?;
        let is_wall = Box::new(move |cell: Hex, id: CellTypeId| unsafe {
            is_wall(user, cell.into(), id.into())
        });
        Ok(Source::Filtered(Filtered { world: kept, is_wall }).into())
    })
}
