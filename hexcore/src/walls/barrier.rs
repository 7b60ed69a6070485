use crate::{Edge, Hex};

/// A solid cell or an edge wall: what a [`Hit`](crate::collision::Hit) met, as one value to compare or to store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Barrier {
    /// A solid cell. Where the outside is solid, it may lie off the map.
    Cell(Hex),
    /// A wall on an edge.
    Edge(Edge),
}
