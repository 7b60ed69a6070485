//! A chaser's next step, in little memory.

use core::ffi::c_void;
use core::mem::MaybeUninit;

use hexcore::Hex;
use hexcore::navigation::{Chase, ChaseField};

use super::cell::hx_cell;
use super::int_map::{hx_int_map, opened};
use super::pointers::{lent, put};
use super::status::{HX_NOT_FOUND, HX_SHORT_BUFFER, hx_status, status};

/// See `HX_CHASE_BYTES`.
pub const HX_CHASE_COLUMN_SIZE: usize = 24;

const _: () = assert!(ChaseField::words_for(9) * size_of::<u64>() == 19 * HX_CHASE_COLUMN_SIZE);

/// The next cell on a shortest way from `from` to `goal`, round any wall; on the goal, that cell itself.
///
/// `memory` is aligned to `HX_MEMORY_ALIGN`. With `HX_CHASE_BYTES(radius)` of it, the way keeps within that radius of the goal, in q and
/// in r. If there is no such way, that is `HX_NOT_FOUND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_int_map_chase(
    map: Option<&hx_int_map>,
    from: hx_cell,
    goal: hx_cell,
    memory: *mut c_void,
    bytes: usize,
    next: Option<&mut MaybeUninit<hx_cell>>,
) -> hx_status {
    status(|| {
        let mut field = ChaseField::new(unsafe { lent(memory, bytes, 0) }?, goal.into())
            .map_err(|_| HX_SHORT_BUFFER)?;
        match field.step_from(opened(map)?.collider.walls(), from.into(), u32::MAX) {
            Chase::Step(way) => put(next, Hex::from(from) + way),
            Chase::Arrived => put(next, from),
            _ => Err(HX_NOT_FOUND),
        }
    })
}
