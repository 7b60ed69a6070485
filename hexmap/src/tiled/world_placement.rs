//! A map in a world of the game's own.

use hexcore::space::IntoPoint;
use hexcore::{Aabb, Point, YAxis};

use crate::render::Quad;

/// Where a map's pixels lie in a game's world, whose y may be up.
///
/// Ask the map in its pixels, and bring the answers back. Cells keep their names.
///
/// ```
/// use hexmap::tiled::WorldPlacement;
/// use hexmap::{Point, YAxis};
///
/// // The map's top left corner is at (0, 100), and 16 pixels are a meter.
/// let placed = WorldPlacement::new([0.0, 100.0], 1.0 / 16.0, YAxis::Up).unwrap();
/// assert_eq!(placed.to_world([32.0, 16.0]), Point::new(2.0, 99.0));
/// assert_eq!(placed.vector_to_map([0.0, 1.0]), Point::new(0.0, -16.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorldPlacement {
    origin: Point,
    scale: Point,
}

impl WorldPlacement {
    /// Puts the map's pixel (0, 0) at `origin`, upright, with `scale` world units to a pixel.
    ///
    /// `None` unless the numbers are finite, and the scale is above 0.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::tiled::WorldPlacement;
    ///
    /// let placed = WorldPlacement::new([0.0, 0.0], 0.5, YAxis::Up).unwrap();
    /// assert_eq!(placed.to_world([40.0, 10.0]).to_array(), [20.0, -5.0]);
    /// ```
    #[must_use]
    pub fn new(origin: impl IntoPoint, scale: f64, y_axis: YAxis) -> Option<Self> {
        let placement = Self {
            origin: origin.into_point(),
            scale: Point::new(scale, if y_axis == YAxis::Up { -scale } else { scale }),
        };
        (placement.origin.is_finite() && scale.is_finite() && scale > 0.0).then_some(placement)
    }

    /// Takes a position from the map to the world, such as an object's center or a hit's point.
    #[must_use]
    pub fn to_world(&self, pixel: impl IntoPoint) -> Point {
        self.origin + self.vector_to_world(pixel)
    }

    /// Takes a position from the world to the map, such as the mouse's.
    #[must_use]
    pub fn to_map(&self, point: impl IntoPoint) -> Point {
        self.vector_to_map(point.into_point() - self.origin)
    }

    /// Takes a displacement or a direction to the world, such as a slide's offset or a normal. Its length is scaled.
    #[must_use]
    pub fn vector_to_world(&self, pixels: impl IntoPoint) -> Point {
        let Point { x, y } = pixels.into_point();
        Point::new(x * self.scale.x, y * self.scale.y)
    }

    /// Takes a displacement to the map, such as a velocity.
    #[must_use]
    pub fn vector_to_map(&self, vector: impl IntoPoint) -> Point {
        let Point { x, y } = vector.into_point();
        Point::new(x / self.scale.x, y / self.scale.y)
    }

    /// Takes a box to the world, such as the map's bounds.
    #[must_use]
    pub fn box_to_world(&self, pixels: Aabb) -> Aabb {
        Aabb::from_corners(self.to_world(pixels.min), self.to_world(pixels.max))
    }

    /// Takes a box to the map, such as a mover or the camera's view.
    #[must_use]
    pub fn box_to_map(&self, aabb: Aabb) -> Aabb {
        Aabb::from_corners(self.to_map(aabb.min), self.to_map(aabb.max))
    }

    /// Takes a sprite's quad to the world.
    #[must_use]
    pub fn quad_to_world(&self, quad: Quad) -> Quad {
        Quad { corners: quad.corners.map(|corner| self.to_world(corner)), ..quad }
    }
}
