use super::Hit;
use super::shape::Body;
use crate::{Aabb, Scalar, Vector};

/// What sliding and pushing need of a map, for one kind of shape.
pub(super) trait Obstacles<T: Scalar> {
    type Shape: Body<T>;

    /// The least distance between two cells.
    fn cell_size(&self) -> T;
    /// The contact tolerance around a box, in world units.
    fn margin(&self, around: Aabb<T>) -> T;
    fn overlaps(&self, shape: Self::Shape) -> bool;
    /// The shortest way out of the wall that the shape is deepest in.
    fn deepest(&self, shape: Self::Shape) -> Option<Vector<T>>;
    fn sweep(&self, shape: Self::Shape, delta: Vector<T>) -> Option<Hit<T, ()>>;
}
