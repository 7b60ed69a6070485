use core::fmt;

/// The memory lent to a search is too small. Nothing was computed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MemoryError {
    /// How many elements it needs.
    pub needed: usize,
    /// How many it was given.
    pub given: usize,
}

impl MemoryError {
    /// The first `needed` elements of `memory`.
    pub(super) fn take<E>(memory: &mut [E], needed: usize) -> Result<&mut [E], Self> {
        let given = memory.len();
        memory.get_mut(..needed).ok_or(Self { needed, given })
    }
}

impl fmt::Display for MemoryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "the search needs memory for {} elements, but was lent {}",
            self.needed, self.given
        )
    }
}

impl core::error::Error for MemoryError {}
