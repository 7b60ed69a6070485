use bevy_math::{Affine3A, DVec2, Vec2, Vec3};
use hexmap::{Point, YAxis};

/// How a map's own points and vectors lie on a plane of its view. They differ at most in the sign of the second coordinate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Axes(DVec2);

impl Axes {
    /// As x and y, with north at +y.
    pub(crate) const fn xy(own: YAxis) -> Self {
        Self(DVec2::new(1.0, if matches!(own, YAxis::Up) { 1.0 } else { -1.0 }))
    }

    /// As x and z, with north at −z.
    pub(crate) const fn xz(own: YAxis) -> Self {
        Self(DVec2::new(1.0, -Self::xy(own).0.y))
    }

    pub(crate) fn to_map(self, vector: Vec2) -> Point {
        (vector.as_dvec2() * self.0).to_array().into()
    }

    pub(crate) fn to_view(self, point: Point) -> Vec2 {
        (DVec2::from(point.to_array()) * self.0).as_vec2()
    }
}

/// Where a 3D camera looks at the ground, or where it is if it does not look down.
pub(crate) fn looked_at(eye: Affine3A) -> Vec3 {
    let (from, way) = (Vec3::from(eye.translation), eye.transform_vector3(Vec3::NEG_Z));
    let ahead = from + way * (-from.y / way.y).max(0.0);
    if ahead.is_finite() { ahead } else { from }
}
