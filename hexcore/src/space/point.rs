use core::fmt;
use core::ops::{Div, DivAssign, MulAssign};

use super::Scalar;

/// A position in world space. Functions that take one take any [`IntoPoint`].
///
/// The serde form is `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "[T; 2]", into = "[T; 2]"))]
#[repr(C)]
pub struct Point<T: Scalar = f64> {
    /// The first coordinate.
    pub x: T,
    /// The second coordinate.
    pub y: T,
}

/// A displacement or a direction in world space.
pub type Vector<T = f64> = Point<T>;

/// Anything that converts to `[x, y]`: a [`Point`], an array, a tuple, and the 2D types of glam, nalgebra, euclid
/// and mint. For the way back, use [`Point::to_array`].
///
/// ```
/// use hexcore::{Hex, Layout};
///
/// struct Vec2(f32, f32);
/// impl From<Vec2> for [f32; 2] {
///     fn from(vector: Vec2) -> Self {
///         [vector.0, vector.1]
///     }
/// }
/// assert_eq!(Layout::default().world_to_hex(Vec2(90.0, 50.0)), Some(Hex::new(1, 0)));
/// ```
pub trait IntoPoint<T: Scalar = f64> {
    /// Converts it.
    fn into_point(self) -> Point<T>;
}

impl<T: Scalar, P: Into<[T; 2]>> IntoPoint<T> for P {
    #[inline]
    fn into_point(self) -> Point<T> {
        Point::from(self.into())
    }
}

impl<T: Scalar> Point<T> {
    /// The origin.
    pub const ZERO: Self = Self::new(T::ZERO, T::ZERO);

    /// The point at `x`, `y`.
    #[inline]
    #[must_use]
    pub const fn new(x: T, y: T) -> Self {
        Self { x, y }
    }

    /// The point as `[x, y]`.
    ///
    /// ```
    /// use hexcore::Point;
    ///
    /// assert_eq!(Point::new(1.0, 2.0).to_array(), [1.0, 2.0]);
    /// ```
    #[inline]
    #[must_use]
    pub const fn to_array(self) -> [T; 2] {
        [self.x, self.y]
    }

    /// The nearest point in `f32`.
    #[inline]
    #[must_use]
    pub fn to_f32(self) -> Point<f32> {
        Point::new(self.x.to_f32(), self.y.to_f32())
    }

    /// The same point in `f64`.
    #[inline]
    #[must_use]
    pub fn to_f64(self) -> Point<f64> {
        Point::new(self.x.to_f64(), self.y.to_f64())
    }

    /// Whether neither part is infinite or NaN.
    #[inline]
    #[must_use]
    pub fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }

    /// The dot product.
    ///
    /// ```
    /// use hexcore::Point;
    ///
    /// let (facing, to_foe) = (Point::new(1.0, 0.0), Point::new(-3.0, 8.0));
    /// assert!(facing.dot(to_foe) < 0.0); // it is behind
    /// ```
    #[inline]
    #[must_use]
    pub fn dot(self, other: Self) -> T {
        self.x * other.x + self.y * other.y
    }

    /// The cross product: positive if `other` lies on the side that +y lies on from +x.
    ///
    /// ```
    /// use hexcore::Point;
    ///
    /// assert!(Point::new(1.0, 0.0).cross(Point::new(5.0, 2.0)) > 0.0);
    /// ```
    #[inline]
    #[must_use]
    pub fn cross(self, other: Self) -> T {
        self.x * other.y - self.y * other.x
    }

    /// The distance from the origin. Squares that would overflow or vanish do it no harm.
    ///
    /// ```
    /// use hexcore::Point;
    ///
    /// assert_eq!(Point::new(3.0, 4.0).length(), 5.0);
    /// ```
    #[inline]
    #[must_use]
    pub fn length(self) -> T {
        let (square, magnitude) = (self.dot(self), self.magnitude());
        if square > T::EPSILON && square <= T::MAX || magnitude == T::ZERO || !magnitude.is_finite()
        {
            return square.sqrt();
        }
        let scaled = self / magnitude;
        scaled.dot(scaled).sqrt() * magnitude
    }

    /// The distance to `other`.
    ///
    /// ```
    /// use hexcore::Point;
    ///
    /// assert_eq!(Point::new(1.0, 1.0).distance(Point::new(4.0, 5.0)), 5.0);
    /// ```
    #[inline]
    #[must_use]
    pub fn distance(self, other: Self) -> T {
        (other - self).length()
    }

    /// This direction after it bounces off a surface with the unit `normal`.
    ///
    /// ```
    /// use hexcore::Point;
    ///
    /// let floor = Point::new(0.0, 1.0);
    /// assert_eq!(Point::new(3.0, -4.0).reflected(floor), Point::new(3.0, 4.0));
    /// ```
    #[inline]
    #[must_use]
    pub fn reflected(self, normal: Self) -> Self {
        self - (normal + normal) * self.dot(normal)
    }

    /// The same direction with length 1, or `None` if there is no direction.
    ///
    /// ```
    /// use hexcore::Point;
    ///
    /// assert_eq!(Point::new(0.0, -8.0).normalized(), Some(Point::new(0.0, -1.0)));
    /// assert_eq!(Point::new(0.0, 0.0).normalized(), None);
    /// ```
    #[inline]
    #[must_use]
    pub fn normalized(self) -> Option<Self> {
        let scaled = self / self.magnitude();
        Some(scaled / scaled.dot(scaled).sqrt()).filter(|unit| unit.is_finite())
    }

    /// The same vector, shortened to `length` if it is longer: a step toward a waypoint that does not overshoot it.
    ///
    /// ```
    /// use hexcore::Point;
    ///
    /// assert_eq!(Point::new(30.0, 40.0).limited(5.0), Point::new(3.0, 4.0));
    /// assert_eq!(Point::new(0.5, 0.0).limited(5.0), Point::new(0.5, 0.0));
    /// ```
    #[doc(alias = "clamp_length_max", alias = "move_toward")]
    #[inline]
    #[must_use]
    pub fn limited(self, length: T) -> Self {
        let too_long = self.normalized().filter(|_| self.length() > length);
        too_long.map_or(self, |way| way * length.greater(T::ZERO))
    }

    /// The larger magnitude of the two parts.
    #[inline]
    pub(crate) fn magnitude(self) -> T {
        self.x.abs().greater(self.y.abs())
    }

    #[inline]
    pub(crate) fn splat(value: T) -> Self {
        Self::new(value, value)
    }

    #[inline]
    pub(crate) fn zip(self, other: Self, f: impl Fn(T, T) -> T) -> Self {
        Self::new(f(self.x, other.x), f(self.y, other.y))
    }
}

crate::plumbing::vector_ops!([T: Scalar] Point<T> { x, y }: T, T::add, T::sub, T::mul);

impl<T: Scalar> Div<T> for Point<T> {
    type Output = Self;
    #[inline]
    fn div(self, divisor: T) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

impl<T: Scalar> MulAssign<T> for Point<T> {
    #[inline]
    fn mul_assign(&mut self, factor: T) {
        *self = *self * factor;
    }
}

impl<T: Scalar> DivAssign<T> for Point<T> {
    #[inline]
    fn div_assign(&mut self, divisor: T) {
        *self = *self / divisor;
    }
}

/// As `(x, y)`. A precision applies to both parts.
impl<T: Scalar> fmt::Display for Point<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match f.precision() {
            Some(digits) => write!(f, "({:.digits$}, {:.digits$})", self.x, self.y),
            None => write!(f, "({}, {})", self.x, self.y),
        }
    }
}

impl<T: Scalar> From<Point<T>> for (T, T) {
    #[inline]
    fn from(point: Point<T>) -> Self {
        (point.x, point.y)
    }
}
