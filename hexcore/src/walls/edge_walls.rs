use core::fmt;

use crate::Edge;

/// A map that says which edges have a wall: a fence, a cliff or a closed door. It stops everything, both ways.
///
/// Put them on a map with [`Barriers::with_edge_walls`](super::Barriers::with_edge_walls).
#[doc(alias = "fence")]
pub trait EdgeWalls {
    /// Whether an edge has a wall. It is asked only about edges of the map, each by the name that
    /// [`Region::wrap_edge`](crate::Region::wrap_edge) gives it.
    fn has_wall(&self, edge: Edge) -> bool;

    /// Whether it is cheaply known that no edge has one. `false` is always allowed.
    #[inline]
    fn is_known_empty(&self) -> bool {
        false
    }
}

impl<E: EdgeWalls + ?Sized> EdgeWalls for &E {
    #[inline]
    fn has_wall(&self, edge: Edge) -> bool {
        (**self).has_wall(edge)
    }
    #[inline]
    fn is_known_empty(&self) -> bool {
        (**self).is_known_empty()
    }
}

/// [`EdgeWalls`] where a closure holds, so that any storage can be queried.
#[derive(Clone, Copy)]
pub struct EdgeWallFn<F>(F);

impl<F: Fn(Edge) -> bool> EdgeWallFn<F> {
    /// Walls on the edges for which `has_wall` holds.
    pub const fn new(has_wall: F) -> Self {
        Self(has_wall)
    }
}

impl<F: Fn(Edge) -> bool> EdgeWalls for EdgeWallFn<F> {
    #[inline]
    fn has_wall(&self, edge: Edge) -> bool {
        self.0(edge)
    }
}

impl<F> fmt::Debug for EdgeWallFn<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("EdgeWallFn").finish_non_exhaustive()
    }
}
