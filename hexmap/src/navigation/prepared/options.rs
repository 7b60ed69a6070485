//! What preparing a map may take.

/// How much memory [`PreparedRoutes`](super::PreparedRoutes) may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PreparedOptions {
    pub(super) bytes_per_cell: u32,
}

impl PreparedOptions {
    /// At most 64 bytes a cell.
    #[must_use]
    pub const fn new() -> Self {
        Self { bytes_per_cell: 64 }
    }

    /// At most this many bytes a cell, however the map changes. More makes long routes faster, until all tables fit.
    ///
    /// The copy of the map and its cuts are kept whatever you say. They take about 8 bytes a cell, and more on a map that is only
    /// a few cells wide. Where the steps into a cell differ they take 5 more, or up to 47 if they cost billions.
    #[must_use]
    pub const fn with_bytes_per_cell(mut self, bytes: u32) -> Self {
        self.bytes_per_cell = bytes;
        self
    }
}

impl Default for PreparedOptions {
    fn default() -> Self {
        Self::new()
    }
}
