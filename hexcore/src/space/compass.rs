use super::{Layout, Orientation, Scalar, YAxis};
use crate::Direction;

/// A direction as the player sees it: north is up on the screen, and east is +x.
///
/// Flat-top cells have no neighbor to the east or west, and pointy-top ones none to the north or south.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Compass {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl<T: Scalar> Layout<T> {
    /// The compass name of a direction, which depends on the orientation and on which way y points.
    ///
    /// ```
    /// use hexcore::space::Compass;
    /// use hexcore::{Direction, Layout, YAxis};
    ///
    /// let layout = Layout::flat(60.0)?;
    /// assert_eq!(layout.compass(Direction::RS), Compass::North);
    /// assert_eq!(layout.with_y_axis(YAxis::Down).direction(Compass::North), Some(Direction::SR));
    /// assert_eq!(layout.direction(Compass::East), None);
    /// # Ok::<(), hexcore::LayoutError>(())
    /// ```
    #[must_use]
    pub const fn compass(&self, direction: Direction) -> Compass {
        use Compass::{East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};
        let names = match (self.orientation(), self.y_axis()) {
            (Orientation::Flat, YAxis::Up) => {
                [NorthEast, SouthEast, South, SouthWest, NorthWest, North]
            }
            (Orientation::Flat, YAxis::Down) => {
                [SouthEast, NorthEast, North, NorthWest, SouthWest, South]
            }
            (Orientation::Pointy, YAxis::Up) => {
                [East, SouthEast, SouthWest, West, NorthWest, NorthEast]
            }
            (Orientation::Pointy, YAxis::Down) => {
                [East, NorthEast, NorthWest, West, SouthWest, SouthEast]
            }
        };
        names[direction.index()]
    }

    /// The direction with this compass name, if cells have a neighbor there.
    ///
    /// ```
    /// use hexcore::space::Compass;
    /// use hexcore::{Direction, Layout};
    ///
    /// let layout = Layout::flat(60.0)?;
    /// assert_eq!(layout.direction(Compass::North), Some(Direction::RS));
    /// assert_eq!(layout.direction(Compass::East), None); // a corner is there
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn direction(&self, compass: Compass) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.compass(direction) == compass)
    }
}
