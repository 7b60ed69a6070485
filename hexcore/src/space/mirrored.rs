use super::{IntoPoint, Layout, Orientation, Point, Scalar};
use crate::{Hex, Transform};

/// Which coordinates of the world run backward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mirror {
    /// Left and right are swapped.
    X,
    /// Up and down are swapped.
    Y,
    /// Both are, which is half a turn.
    Both,
}

/// A layout in which x falls as `q` grows, or y as `r` does; see [`Layout::mirrored`].
///
/// It has the same hexagons as the plain layout, under other names. So for collision and drawing, use the plain one, and
/// [`rename`](MirroredLayout::rename) the cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MirroredLayout<T: Scalar = f64> {
    layout: Layout<T>,
    transform: Transform,
}

impl<T: Scalar> Layout<T> {
    /// The same layout, mirrored about its origin.
    ///
    /// ```
    /// use hexcore::space::Mirror;
    /// use hexcore::{Hex, Layout};
    ///
    /// let layout = Layout::flat(60.0)?.mirrored(Mirror::X);
    /// assert_eq!(layout.hex_to_world(Hex::new(2, -1)).to_array(), [-180.0, 0.0]);
    /// # Ok::<(), hexcore::LayoutError>(())
    /// ```
    #[must_use]
    #[doc(alias = "invert_x", alias = "invert_y")]
    pub fn mirrored(self, mirror: Mirror) -> MirroredLayout<T> {
        // Where the steps in `q` and in `r` go.
        let images = match (self.orientation(), mirror) {
            (_, Mirror::Both) => [(-1, 0), (0, -1)],
            (Orientation::Flat, Mirror::X) => [(-1, 1), (0, 1)],
            (Orientation::Flat, Mirror::Y) => [(1, -1), (0, -1)],
            (Orientation::Pointy, Mirror::X) => [(-1, 0), (-1, 1)],
            (Orientation::Pointy, Mirror::Y) => [(1, 0), (1, -1)],
        };
        let fits = |transform: &Transform| {
            [Hex::new(1, 0), Hex::new(0, 1)].map(|step| transform.apply(step))
                == images.map(Hex::from)
        };
        MirroredLayout {
            layout: self,
            transform: Transform::ALL.into_iter().find(fits).unwrap_or(Transform::Rot180),
        }
    }
}

impl<T: Scalar> MirroredLayout<T> {
    /// The name that a cell has in the plain layout, or the other way round.
    #[must_use]
    pub const fn rename(&self, hex: Hex) -> Hex {
        self.transform.apply_about(hex, self.layout.origin_cell())
    }

    /// The center of a cell.
    #[must_use]
    pub fn hex_to_world(&self, hex: Hex) -> Point<T> {
        self.layout.hex_to_world(self.rename(hex))
    }

    /// The cell that holds a point, as [`Layout::world_to_hex`] finds it.
    #[must_use]
    pub fn world_to_hex(&self, point: impl IntoPoint<T>) -> Option<Hex> {
        self.layout.world_to_hex(point).map(|hex| self.rename(hex))
    }

    /// The corners of a cell, in the order of [`Diagonal::ALL`](crate::Diagonal::ALL).
    #[must_use]
    pub fn corners(&self, hex: Hex) -> [Point<T>; 6] {
        let corners = self.layout.corners(self.rename(hex));
        crate::Diagonal::ALL.map(|corner| corners[self.transform.apply_to_diagonal(corner).index()])
    }
}
