//! What the targets share: a bound on memory. `fuzz/run` bounds the time.

use hexmap::limits::MAX_CELLS;

/// Runs a reader on `input`, and fails if it ever holds more memory than its job calls for.
///
/// The job is the input's bytes and the cells of the result, which `cells_of` counts. A reader that fails may have
/// set aside a map of any allowed size first. Each cell may take `cell_bytes`.
pub fn bounded<T, E>(
    input: &[u8],
    cell_bytes: u64,
    read: impl FnOnce() -> Result<T, E>,
    cells_of: impl FnOnce(&T) -> usize,
) -> Option<T> {
    let mut value = None;
    let held = allocation_counter::measure(|| value = read().ok()).bytes_max;
    let cells = value.as_ref().map_or(MAX_CELLS, |value| cells_of(value) as u64);
    let allowed = (2 << 20) + 200 * input.len() as u64 + cell_bytes * cells;
    assert!(held <= allowed, "it held {held} bytes, where {allowed} are allowed");
    value
}
