use core::ops::Mul;

use super::{IntoPoint, Layout, Orientation, Point, Scalar};
use crate::Direction;

impl<T: Scalar> Layout<T> {
    /// The angle of the step in a direction, in radians from +x toward +y, above −π and at most π.
    ///
    /// ```
    /// use hexcore::{Direction, Layout};
    ///
    /// let layout = Layout::flat(60.0)?;
    /// assert_eq!(layout.direction_angle(Direction::RS).to_degrees(), 90.0);
    /// assert_eq!(layout.direction_at_angle(100_f64.to_radians()), Some(Direction::RS));
    /// # Ok::<(), hexcore::LayoutError>(())
    /// ```
    #[must_use]
    pub fn direction_angle(&self, direction: Direction) -> f64 {
        let step = self.direction_vector(direction);
        libm::atan2(step.y.to_f64(), step.x.to_f64())
    }

    /// [`Layout::direction_along`] the vector at an angle, in radians from +x toward +y. `None` if that is not finite.
    ///
    /// ```
    /// use hexcore::{Hex, Layout};
    ///
    /// let layout = Layout::pointy(30.0)?;
    /// assert_eq!(layout.direction_at_angle(0.1).map(|way| way.step()), Some(Hex::new(1, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[doc(alias = "from_angle")]
    pub fn direction_at_angle(&self, angle: f64) -> Option<Direction> {
        self.edge_met(libm::cos(angle), libm::sin(angle))
    }

    /// The edge by which a vector from a cell's center leaves it, as for a joystick. `None` if it is zero or not finite.
    ///
    /// ```
    /// use hexcore::{Direction, Layout, Orientation};
    ///
    /// let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    /// let stick = [0.9, 0.1];
    /// assert_eq!(layout.direction_along(stick), Some(Direction::QS));
    /// assert_eq!(layout.direction_along([0.0, 0.0]), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn direction_along(&self, vector: impl IntoPoint<T>) -> Option<Direction> {
        let Point { x, y } = vector.into_point();
        self.edge_met(x.to_f64(), y.to_f64())
    }

    fn edge_met(&self, x: f64, y: f64) -> Option<Direction> {
        let size = x.abs().max(y.abs());
        let lattice = Point::new(x / size / self.unit.x.to_f64(), y / size / self.unit.y.to_f64());
        let reaches = |weights: Point| {
            let Point { x, y } = lattice.zip(weights, f64::mul);
            let (a, b) = if self.orientation() == Orientation::Flat {
                (x + y, lattice.y)
            } else {
                (lattice.x, x + y)
            };
            [a, x - y, -b, -a, y - x, b]
        };
        // Two edges of a brick lie on one line, and are told apart as those of a regular cell.
        let own = reaches(Point::new(self.weights.x.to_f64(), self.weights.y.to_f64()));
        let regular = reaches(Point::splat(0.5));
        let best = Direction::ALL.into_iter().max_by(|a, b| {
            let (a, b) = (a.index(), b.index());
            own[a].total_cmp(&own[b]).then(regular[a].total_cmp(&regular[b]))
        });
        best.filter(|_| lattice.is_finite())
    }
}
