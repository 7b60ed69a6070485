use super::{IntAabb, IntPoint};

/// A disc in whole units. It may have zero radius; with a negative one it is nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct IntCircle {
    /// The middle.
    pub center: IntPoint,
    /// The distance from the middle to the rim.
    pub radius: i32,
}

impl IntCircle {
    /// The disc of this radius around `center`.
    #[inline]
    #[must_use]
    pub fn new(center: impl Into<IntPoint>, radius: i32) -> Self {
        Self { center: center.into(), radius }
    }

    /// The smallest box that holds it.
    #[inline]
    #[must_use]
    pub fn bounds(self) -> IntAabb {
        IntAabb::new(self.center, self.center).inflated(self.radius)
    }
}
