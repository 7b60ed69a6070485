use super::joints::{is_buried, lies_in_irregular_joint};
use crate::space::{Scalar, Vector};
use crate::{Aabb, Hex, Layout, Point, Walls};

/// A moving shape's first contact with one cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact<T: Scalar> {
    /// When the overlap passes the tolerance. This orders contacts.
    pub(crate) overlaps_at: T,
    /// When the shape is still just clear.
    pub(crate) touches_at: T,
    pub(crate) normal: Vector<T>,
}

/// A shape's geometry against one cell. It is private, which seals [`Shape`](crate::collision::Shape).
///
/// Every `tolerance` is in lattice steps.
pub(crate) trait Body<T: Scalar>: Copy {
    /// Whether the shape is its own bounding box.
    const IS_BOX: bool;

    fn is_sound(self) -> bool;
    fn middle(self) -> Point<T>;
    fn bounding_box(self) -> Aabb<T>;
    fn moved(self, offset: Vector<T>) -> Self;
    fn grown(self, margin: T) -> Self;
    /// The shape as a box with rounded corners: half the size of the box, and the radius by which that is grown.
    fn core(self) -> (Vector<T>, T);
    /// From the point of a face that the shape touches to its middle. A box that lies flat on the face touches it
    /// with the middle of a side.
    fn standoff(self, normal: Vector<T>) -> Vector<T>;

    /// A shape that is the same within `limits`, and as small as it can be outside them.
    fn trimmed(self, limits: Aabb<T>) -> Self;

    /// The shortest way out of a cell, if the shape is deeper in it than the tolerance.
    fn way_out(self, layout: &Layout<T>, cell: Hex, tolerance: T) -> Option<Vector<T>>;

    /// When the shape, which does not overlap `cell`, first does as it moves by `delta`.
    fn contact(
        self,
        layout: &Layout<T>,
        cell: Hex,
        delta: Vector<T>,
        tolerance: T,
    ) -> Option<Contact<T>>;

    /// Whether the shape overlaps the wall at `cell`, or lies in one of its joints.
    #[inline]
    fn overlaps(
        self,
        layout: &Layout<T>,
        walls: &(impl Walls + ?Sized),
        cell: Hex,
        tolerance: T,
    ) -> bool {
        self.way_out(layout, cell, tolerance).is_some() || {
            let extent = layout.box_to_lattice(self.bounding_box());
            let center = layout.lattice_center(cell);
            is_thin(extent, tolerance)
                && if layout.is_regular() {
                    is_buried(
                        walls,
                        cell,
                        layout.edge_axes(extent.nearest(center) - center),
                        tolerance,
                    )
                } else {
                    lies_in_irregular_joint(
                        layout,
                        walls,
                        cell,
                        extent.translated(-center),
                        tolerance,
                    )
                }
        }
    }
}

/// Whether a lattice box is thin enough to lie in a joint without overlapping either of its walls.
#[inline]
pub(crate) fn is_thin<T: Scalar>(lattice: Aabb<T>, tolerance: T) -> bool {
    let size = lattice.size();
    size.x.lesser(size.y) < tolerance * T::from_i32(8)
}
