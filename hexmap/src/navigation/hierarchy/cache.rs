//! Waiting for memory side by side.

const LINE: usize = 64;

/// Starts to bring some items into the cache. Many such calls in a row wait about as long as one.
#[inline(always)]
pub(super) fn fetch<T: Copy>(items: &[T]) {
    for &item in items.iter().step_by(LINE.div_ceil(size_of::<T>())) {
        std::hint::black_box(item);
    }
    std::hint::black_box(items.last().copied());
}
