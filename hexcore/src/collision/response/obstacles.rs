use crate::collision::Hit;
use crate::collision::cells::shape::Body;
use crate::space::{Scalar, Vector};
use crate::{Aabb, Point};

/// An edge between a wall and an open cell. It runs round its wall as +x turns toward +y.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Face<T: Scalar> {
    pub(crate) start: Point<T>,
    pub(crate) end: Point<T>,
    /// It points out of the wall.
    pub(crate) normal: Vector<T>,
    /// The normal of the same wall's next edge, if that is a face too. Then the corner at `end` juts out.
    pub(crate) next_normal: Option<Vector<T>>,
}

/// What sliding and pushing need of a map, for one kind of shape.
pub(crate) trait Obstacles<T: Scalar> {
    type Shape: Body<T>;

    /// The least distance between two cells.
    fn cell_size(&self) -> T;

    /// The most cells that one slide may go, if there is a limit.
    fn longest_slide(&self) -> Option<u32>;

    /// The contact tolerance around a box, in world units.
    fn margin(&self, around: Aabb<T>) -> T;

    fn overlaps(&self, shape: Self::Shape) -> bool;

    fn overlaps_box(&self, aabb: Aabb<T>) -> bool;

    /// The shortest way out of the wall that the shape is deepest in.
    fn deepest(&self, shape: Self::Shape) -> Option<Vector<T>>;

    /// The fraction of `delta` at which the shape leaves one of the walls that it overlaps: above 1 if it does
    /// not leave it, and `None` if it overlaps none.
    fn leaves_at(&self, shape: Self::Shape, delta: Vector<T>) -> Option<T>;

    /// Visits each face that touches `area`, and perhaps others.
    fn for_each_face(&self, area: Aabb<T>, visit: &mut dyn FnMut(Face<T>));

    fn sweep(&self, shape: Self::Shape, delta: Vector<T>) -> Option<Hit<T, ()>>;

    /// Whether the shape may be pushed to a place where it is free: its middle must cross no wall, unless it starts in one.
    fn allows_push(&self, shape: Self::Shape, push: Vector<T>) -> bool;
}
