//! Sight, in memory that the caller lends.

use core::ffi::c_void;
use core::mem::MaybeUninit;

use hexcore::{Beam, Sight, line_of_sight};

use super::cell::hx_cell;
use super::int_map::{hx_int_map, opened};
use super::pointers::{List, lent};
use super::status::{HX_SHORT_BUFFER, ask, hx_status, status};

/// See `HX_SIGHT_BYTES`.
pub const HX_SIGHT_RING_SIZE: usize = 40;

const _: () = assert!(Sight::beams_for(98) * size_of::<Beam>() <= 100 * HX_SIGHT_RING_SIZE);

/// Whether one cell sees another.
#[unsafe(no_mangle)]
pub extern "C" fn hx_int_map_line_of_sight(
    map: Option<&hx_int_map>,
    from: hx_cell,
    to: hx_cell,
) -> bool {
    ask(opened(map).ok(), |map| line_of_sight(map.collider.walls(), from.into(), to.into()))
}

/// Lists the map's cells that are seen within `radius` steps, walls too.
///
/// `memory` is aligned to `HX_MEMORY_ALIGN`. Less of it than `HX_SIGHT_BYTES(radius)` is `HX_SHORT_BUFFER`, with a count of 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_int_map_field_of_view(
    map: Option<&hx_int_map>,
    viewer: hx_cell,
    radius: u32,
    memory: *mut c_void,
    bytes: usize,
    cells: *mut hx_cell,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> hx_status {
    status(|| {
        let (mut list, beams) =
            unsafe { (List::new(cells, capacity, count)?, lent(memory, bytes, Beam::EMPTY)?) };
        let map = opened(map)?;
        let see = |hex| {
            if map.region.contains(hex) {
                list.push(hex)
            }
        };
        Sight::new(beams)
            .field_of_view(map.collider.walls(), viewer.into(), radius, see)
            .map_err(|_| HX_SHORT_BUFFER)?;
        list.finish()
    })
}
