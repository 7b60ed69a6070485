//! The names of the parts of a hierarchy.

/// A cell on a cut or a seam, or at the end of a link. It belongs to the pieces on both sides, and is their only way in and out.
///
/// The gates of seams and links come first, and those of a cut come after those of all cuts above it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gate(pub(super) u32);

impl Gate {
    #[inline(always)]
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A piece of the map. The pieces inside it have the numbers that follow its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PieceId(pub(super) u32);

impl PieceId {
    pub(super) const WHOLE: Self = Self(0);

    #[inline(always)]
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Which way a search follows the steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Heading {
    /// It finds the costs from a cell.
    #[default]
    Forward,
    /// It finds the costs to a cell.
    Backward,
}
