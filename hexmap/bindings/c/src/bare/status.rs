//! Status codes, and the guard that keeps a panic from reaching C.

use core::ffi::c_char;

/// How a call went: `HX_OK`, or one of the failures after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct hx_status(u32);

/// It worked.
pub const HX_OK: hx_status = hx_status(0);
/// A pointer is NULL.
pub const HX_NULL_POINTER: hx_status = hx_status(1);
/// A number, a name or an enum value is not allowed, or an object has not been initialized.
pub const HX_BAD_VALUE: hx_status = hx_status(2);
/// A buffer is too short.
pub const HX_SHORT_BUFFER: hx_status = hx_status(3);
/// A cell or a point lies off the map, or out of range.
pub const HX_OUTSIDE: hx_status = hx_status(4);
/// A file is malformed.
pub const HX_BAD_FILE: hx_status = hx_status(5);
/// A size is past one of the library's limits.
pub const HX_LIMIT: hx_status = hx_status(6);
/// The world is square, and the call is for hexagons.
pub const HX_NOT_HEX: hx_status = hx_status(7);
/// There is nothing of that name.
pub const HX_NOT_FOUND: hx_status = hx_status(8);
/// A callback asked to stop.
pub const HX_STOPPED: hx_status = hx_status(9);
/// The library has a bug. Free what you passed to the call. In firmware, a bug calls `abort` instead.
pub const HX_INTERNAL: hx_status = hx_status(10);

pub(crate) type Checked<T = ()> = Result<T, hx_status>;

impl hx_status {
    pub(crate) fn message(self) -> &'static core::ffi::CStr {
        match self {
            HX_OK => c"no error",
            HX_NULL_POINTER => c"a pointer is NULL",
            HX_BAD_VALUE => c"a value is not allowed",
            HX_SHORT_BUFFER => c"a buffer is too short",
            HX_OUTSIDE => c"a place is off the map or out of range",
            HX_BAD_FILE => c"a file is malformed",
            HX_LIMIT => c"a size is past the limit",
            HX_NOT_HEX => c"this is for hexagons, and the world is square",
            HX_NOT_FOUND => c"there is nothing of that name",
            HX_STOPPED => c"a callback asked to stop",
            HX_INTERNAL => c"the library has a bug",
            _ => c"an unknown status",
        }
    }
}

/// A status in words, which are never NULL and never freed.
#[unsafe(no_mangle)]
pub extern "C" fn hx_status_message(status: hx_status) -> *const c_char {
    status.message().as_ptr()
}

/// Runs the body of a call. `None` means that it panicked.
#[inline(always)]
pub(crate) fn guarded<T>(body: impl FnOnce() -> T) -> Option<T> {
    #[cfg(feature = "hosted")]
    return std::panic::catch_unwind(std::panic::AssertUnwindSafe(body)).ok();
    #[cfg(not(feature = "hosted"))]
    Some(body())
}

/// Runs the body of a call that gives a status alone.
#[inline(always)]
pub(crate) fn status(body: impl FnOnce() -> Checked) -> hx_status {
    guarded(body).map_or(HX_INTERNAL, |outcome| outcome.err().unwrap_or(HX_OK))
}

/// Runs the body of a call that has no errors, on an object that may be null.
#[inline(always)]
pub(crate) fn ask<O, T: Default>(object: Option<O>, body: impl FnOnce(O) -> T) -> T {
    guarded(|| object.map(body)).flatten().unwrap_or_default()
}

/// The value that an enum's number stands for.
pub(crate) fn numbered<T: Copy>(values: &[T], number: u32) -> Checked<T> {
    values.get(number as usize).copied().ok_or(HX_BAD_VALUE)
}
