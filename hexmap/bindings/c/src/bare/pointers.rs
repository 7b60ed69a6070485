//! What C passes by pointer: single values, lists, text and lent memory.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use super::status::{Checked, HX_BAD_VALUE, HX_NULL_POINTER, HX_SHORT_BUFFER};

/// The alignment of memory that you lend, and of `hx_int_map` and `hx_path_search`. An array of `uint64_t` has it.
pub const HX_MEMORY_ALIGN: usize = 8;

/// UTF-8 that the library owns. It does not end with a zero: print it with `"%.*s"`. `bytes` is never NULL.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct hx_text {
    pub bytes: *const c_char,
    pub length: usize,
}

impl From<&str> for hx_text {
    fn from(text: &str) -> Self {
        // An empty string points nowhere in Rust, and C may not pass such a pointer on.
        Self {
            bytes: if text.is_empty() { c"".as_ptr() } else { text.as_ptr().cast() },
            length: text.len(),
        }
    }
}

pub(crate) fn given<T>(pointer: Option<T>) -> Checked<T> {
    pointer.ok_or(HX_NULL_POINTER)
}

pub(crate) fn put<T>(out: Option<&mut MaybeUninit<T>>, value: impl Into<T>) -> Checked {
    given(out)?.write(value.into());
    Ok(())
}

/// `out` must be null, or have room for six.
pub(crate) unsafe fn put_six<T>(out: *mut T, values: [impl Into<T>; 6]) -> Checked {
    // SAFETY: the caller's promise.
    put(unsafe { out.cast::<MaybeUninit<[T; 6]>>().as_mut() }, values.map(Into::into))
}

/// Whether there is a value. It is written, if the caller wants it.
#[inline(always)]
pub(crate) fn offer<T>(out: Option<&mut MaybeUninit<T>>, value: Option<impl Into<T>>) -> bool {
    let Some(value) = value else { return false };
    _ = put(out, value);
    true
}

/// The items that the caller passed. `items` must be null, or point to `count` of them that outlive `'a`.
pub(crate) unsafe fn items<'a, T>(items: *const T, count: usize) -> Checked<&'a [T]> {
    match count {
        0 => Ok(&[]),
        _ if items.is_null() => Err(HX_NULL_POINTER),
        _ if !items.is_aligned() || count > isize::MAX as usize / size_of::<T>() => {
            Err(HX_BAD_VALUE)
        }
        // SAFETY: the caller's promise, and the checks above.
        _ => Ok(unsafe { core::slice::from_raw_parts(items, count) }),
    }
}

/// Lent memory as items, all `empty`. `memory` must be null, or point to `bytes` that nothing else uses during `'a`.
pub(crate) unsafe fn lent<'a, T: Copy>(
    memory: *mut c_void,
    bytes: usize,
    empty: T,
) -> Checked<&'a mut [T]> {
    const { assert!(align_of::<T>() <= HX_MEMORY_ALIGN) };
    let (first, count) = (memory.cast::<T>(), bytes / size_of::<T>());
    if first.is_null() {
        return Err(HX_NULL_POINTER);
    } else if !first.is_aligned() {
        return Err(HX_BAD_VALUE);
    }
    // SAFETY: the caller's promise. Every item is written before the slice is made.
    unsafe {
        (0..count).for_each(|at| first.add(at).write(empty));
        Ok(core::slice::from_raw_parts_mut(first, count))
    }
}

/// The caller's buffer for a list. It keeps counting when it is full.
pub(crate) struct List<'a, T> {
    items: *mut T,
    capacity: usize,
    count: &'a mut usize,
}

impl<'a, T> List<'a, T> {
    /// `items` must be null, or have room for `capacity` of them while the list lives.
    pub(crate) unsafe fn new(
        items: *mut T,
        capacity: usize,
        count: Option<&'a mut MaybeUninit<usize>>,
    ) -> Checked<Self> {
        let count = given(count)?.write(0);
        if items.is_null() && capacity > 0 {
            Err(HX_NULL_POINTER)
        } else {
            Ok(Self { items, capacity, count })
        }
    }

    pub(crate) fn push(&mut self, item: impl Into<T>) {
        if *self.count < self.capacity {
            // SAFETY: the promise made to `new`.
            unsafe { self.items.add(*self.count).write(item.into()) };
        }
        *self.count += 1;
    }

    pub(crate) fn finish(self) -> Checked {
        if *self.count > self.capacity { Err(HX_SHORT_BUFFER) } else { Ok(()) }
    }

    pub(crate) fn fill(mut self, items: impl IntoIterator<Item: Into<T>>) -> Checked {
        items.into_iter().for_each(|item| self.push(item));
        self.finish()
    }

    /// As `fill`, for a list whose length is known and may be vast.
    pub(crate) fn fill_exactly(
        self,
        length: u64,
        items: impl IntoIterator<Item: Into<T>>,
    ) -> Checked {
        if length <= self.capacity as u64 {
            return self.fill(items);
        }
        *self.count = length.try_into().unwrap_or(usize::MAX);
        Err(HX_SHORT_BUFFER)
    }
}

/// A Rust value in a struct of opaque words that C owns. The tag tells one that was set up from zeros.
#[repr(C)]
pub(crate) struct Embedded<T> {
    tag: u64,
    value: MaybeUninit<T>,
}

impl<T> Embedded<T> {
    const TAG: u64 = u64::from_le_bytes(*b"hexarchy");

    const fn check_fit<Words>() {
        const {
            assert!(
                size_of::<Self>() <= size_of::<Words>()
                    && align_of::<Self>() <= align_of::<Words>()
            )
        }
    }

    pub(crate) fn put<Words>(words: &mut MaybeUninit<Words>, value: T) {
        Self::check_fit::<Words>();
        // SAFETY: it fits, and the words may hold any bytes.
        unsafe {
            words
                .as_mut_ptr()
                .cast::<Self>()
                .write(Self { tag: Self::TAG, value: MaybeUninit::new(value) })
        }
    }

    /// The words must be zeros, or have been written by `put` with the same `T`.
    #[inline]
    pub(crate) unsafe fn get<Words>(words: Option<&Words>) -> Checked<&T> {
        Self::check_fit::<Words>();
        // SAFETY: it fits, and only `put` writes the tag.
        unsafe {
            let this = &*core::ptr::from_ref(given(words)?).cast::<Self>();
            if this.tag == Self::TAG { Ok(this.value.assume_init_ref()) } else { Err(HX_BAD_VALUE) }
        }
    }

    /// As `get`.
    pub(crate) unsafe fn get_mut<Words>(words: Option<&mut Words>) -> Checked<&mut T> {
        // SAFETY: as in `get`, which checks the tag.
        unsafe {
            Self::get(words.as_deref())?;
            Ok((*core::ptr::from_mut(given(words)?).cast::<Self>()).value.assume_init_mut())
        }
    }
}
