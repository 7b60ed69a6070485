/// Why a [`Region`](crate::Region) could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum RegionError {
    /// It would have 2³² − 1 cells or more.
    TooManyCells,
    /// A cell would lie beyond [`Hex::LIMIT`](crate::Hex::LIMIT).
    OutOfRange,
    /// Its opposite sides do not fit together.
    CannotWrap,
}

impl RegionError {
    /// A constant, so that a region in a `const` can fail to compile with it.
    pub(super) const fn message(self) -> &'static str {
        match self {
            Self::TooManyCells => "a region must have fewer than 2^32 - 1 cells",
            Self::OutOfRange => "a region must lie within 2^29 of cell (0, 0) in q and r",
            Self::CannotWrap => {
                "this region cannot wrap so: a triangle never does, a hexagon only on all sides, \
                 and a rectangle needs an even number of its staggered lines"
            }
        }
    }
}
