//! The checks of the bare functions, with messages that name the argument.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;

use super::error::{Failure, Outcome};
use crate::bare::pointers;
use crate::bare::status::{Checked, HX_BAD_VALUE, HX_NULL_POINTER, HX_SHORT_BUFFER};

/// A check whose failure is a status alone.
pub(crate) trait About<T> {
    /// Names the argument that failed it.
    fn about(self, argument: &str) -> Outcome<T>;
}

impl<T> About<T> for Checked<T> {
    #[inline]
    fn about(self, argument: &str) -> Outcome<T> {
        self.map_err(|status| Failure::in_argument(argument, status))
    }
}

/// An argument that must not be null.
macro_rules! given {
    ($argument:ident) => {
        $crate::hosted::arguments::About::about(
            $crate::bare::pointers::given($argument),
            stringify!($argument),
        )
    };
}

/// Writes a result through an argument that must not be null.
macro_rules! put {
    ($argument:ident, $value:expr $(,)?) => {
        $crate::hosted::arguments::About::about(
            $crate::bare::pointers::put($argument, $value),
            stringify!($argument),
        )
    };
}

pub(crate) use {given, put};

/// A string that the caller passed. It must be null, or end with a zero and outlive `'a`.
pub(crate) unsafe fn text<'a>(string: *const c_char, argument: &str) -> Outcome<&'a str> {
    if string.is_null() {
        return Err(Failure::in_argument(argument, HX_NULL_POINTER));
    }
    // SAFETY: the caller's promise.
    let text = unsafe { CStr::from_ptr(string) }.to_str();
    text.map_err(|error| Failure::new(HX_BAD_VALUE, format_args!("`{argument}`: {error}")))
}

/// A [`pointers::List`] that says how much room it lacked.
pub(crate) struct List<'a, T> {
    list: pointers::List<'a, T>,
    capacity: usize,
}

impl<'a, T> List<'a, T> {
    /// As [`pointers::List::new`].
    pub(crate) unsafe fn new(
        items: *mut T,
        capacity: usize,
        count: Option<&'a mut MaybeUninit<usize>>,
    ) -> Outcome<Self> {
        let null = if count.is_none() {
            "the pointer for the list's length is NULL"
        } else {
            "the buffer is NULL, but its capacity is not 0"
        };
        let list = unsafe { pointers::List::new(items, capacity, count) };
        Ok(Self { list: list.map_err(|status| Failure::new(status, null))?, capacity })
    }

    pub(crate) fn fill(self, items: impl IntoIterator<Item: Into<T>>) -> Outcome {
        let mut length = 0;
        let filled = self.list.fill(items.into_iter().inspect(|_| length += 1));
        filled.map_err(|_| too_short(self.capacity, length))
    }

    pub(crate) fn fill_exactly(
        self,
        length: u64,
        items: impl IntoIterator<Item: Into<T>>,
    ) -> Outcome {
        self.list.fill_exactly(length, items).map_err(|_| too_short(self.capacity, length))
    }
}

fn too_short(capacity: usize, length: u64) -> Failure {
    Failure::new(
        HX_SHORT_BUFFER,
        format_args!("the buffer has room for {capacity}, but the list has {length}"),
    )
}
