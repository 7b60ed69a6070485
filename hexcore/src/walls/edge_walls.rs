use crate::Edge;

/// Says which edges have a wall: a fence, a cliff or a closed door. It stops everything, both ways.
///
/// Put them on a map with [`with_edge_walls`](super::WithEdgeWalls::with_edge_walls).
#[doc(alias = "fence")]
pub trait EdgeWalls {
    /// Whether an edge has a wall.
    fn has_wall(&self, edge: Edge) -> bool;
}

impl<E: EdgeWalls + ?Sized> EdgeWalls for &E {
    #[inline]
    fn has_wall(&self, edge: Edge) -> bool {
        (**self).has_wall(edge)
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

crate::plumbing::debug_fields!([F] EdgeWallFn<F>);
