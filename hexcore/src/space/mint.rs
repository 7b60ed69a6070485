//! Conversions to and from the points and vectors of `mint`.

use super::{Point, Scalar};

macro_rules! convert {
    ($mint:ident) => {
        impl<T: Scalar> From<mint::$mint<T>> for Point<T> {
            fn from(value: mint::$mint<T>) -> Self {
                Self::new(value.x, value.y)
            }
        }

        impl<T: Scalar> From<Point<T>> for mint::$mint<T> {
            fn from(point: Point<T>) -> Self {
                Self { x: point.x, y: point.y }
            }
        }
    };
}

convert!(Point2);
convert!(Vector2);
