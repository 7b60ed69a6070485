//! Generation, with chunks that the host supplies.

use std::ffi::{CString, c_char, c_void};
use std::mem::MaybeUninit;

use hexmap::generator::ChunkKey;
use hexmap::{Chunk, ChunkSet, Zone};

use super::arguments::given;
use super::error::{Failure, Outcome, hx_error, report};
use super::world::{file, hx_world};
use crate::bare::status::{HX_BAD_FILE, HX_NOT_FOUND, ask, hx_status};

/// Supplies the bytes of a chunk file, or returns false. They stay yours, and must last until the next call or until
/// generation returns.
///
/// `path` is the zone's own path for the chunk, or `obstacles/NAME.chunk`. It is relative, and has no `..`.
pub type hx_find_chunk = Option<
    unsafe extern "C" fn(
        user: *mut c_void,
        path: *const c_char,
        bytes: *mut *const c_void,
        length: *mut usize,
    ) -> bool,
>;

/// Whether it is a `procgen` zone that has not been generated as it now stands.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_needs_generation(world: Option<&hx_world>) -> bool {
    ask(world.and_then(hx_world::as_zone), Zone::needs_generation)
}

/// Makes it a `procgen` zone with this seed.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_set_seed(
    world: Option<&mut hx_world>,
    seed: u64,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        given!(world)?.change(|zone| {
            Ok(zone.set_generator_settings(
                zone.generator_settings().clone().with_procgen(true).with_seed(seed),
            )?)
        })
    })
}

/// Generates a `procgen` zone. `find_chunk` is asked once for each chunk, and may be NULL if the zone names none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_world_generate(
    world: Option<&mut hx_world>,
    find_chunk: hx_find_chunk,
    user: *mut c_void,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let (world, mut chunks, mut warnings) = (given!(world)?, ChunkSet::new(), Vec::new());
        for key in world.zone()?.generator_settings().chunk_keys() {
            let (chunk, odd) = Chunk::parse(unsafe { bytes_of(&key, find_chunk, user) }?)
                .map_err(|error| Failure::from(error).within(&key))?;
            warnings.extend(odd.into_iter().map(|warning| Failure::from(warning).within(&key)));
            chunks.insert(key, chunk);
        }
        let generated = world.change(|zone| Ok(zone.generate(&chunks)?))?;
        warnings.extend(generated.warnings.into_iter().map(Into::into));
        (world.warnings, world.awaits_chunks) = (warnings, false);
        Ok(())
    })
}

/// The bytes are valid until `find_chunk` is called again.
unsafe fn bytes_of<'a>(
    key: &ChunkKey,
    find_chunk: hx_find_chunk,
    user: *mut c_void,
) -> Outcome<&'a [u8]> {
    let path = key
        .relative_path()
        .and_then(|path| CString::new(path.into_os_string().into_encoded_bytes()).ok());
    let path = path.ok_or_else(|| {
        Failure::new(HX_BAD_FILE, format!("the {key} is refused: its path is absolute or has `..`"))
    })?;
    let (mut bytes, mut length) = (std::ptr::null(), 0);
    if !find_chunk.is_some_and(|find| unsafe { find(user, path.as_ptr(), &mut bytes, &mut length) })
    {
        return Err(Failure::new(HX_NOT_FOUND, format!("the {key} is missing")));
    }
    unsafe { file(bytes, length) }
}
