/// The memory lent to a search is too small. Nothing was computed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search needs memory for {needed} elements, but was lent {given}")]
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
