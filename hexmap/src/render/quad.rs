//! A part of a picture, placed in the world.

use hexcore::space::IntoPoint;
use hexcore::{Aabb, Point};
use hexrender_trait::Color;

/// A rectangle of a texture, drawn onto a parallelogram.
///
/// ```
/// use hexmap::render::Quad;
/// use hexmap::{Aabb, Point};
///
/// let quad = Quad::new(Aabb::new([16.0, 0.0], [32.0, 16.0]), Aabb::new([100.0, 100.0], [132.0, 132.0]));
/// assert_eq!(quad.uvs([64, 16]), [[0.25, 0.0], [0.5, 0.0], [0.5, 1.0], [0.25, 1.0]]);
/// assert_eq!(quad.to_world([4.0, 0.0]), Point::new(108.0, 100.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Quad {
    /// The texture's pixels, from its top left.
    pub source: Aabb,
    /// Where their top left, top right, bottom right and bottom left corners go. A flip reverses their winding.
    pub corners: [Point; 4],
    /// The texture's color and alpha are multiplied by this.
    pub tint: Color,
    /// How it is mixed with what is under it.
    pub blend: Blend,
    /// Whether the source may reach past the texture, which then repeats.
    pub repeats: bool,
}

/// How a quad is mixed with what is under it. The modes are those of CSS and of image editors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Blend {
    #[default]
    Normal,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
}

impl Quad {
    /// `source` on `area`, with its top left corner at the least x and y.
    #[must_use]
    pub fn new(source: Aabb, area: Aabb) -> Self {
        Self {
            source,
            corners: corners(area),
            tint: Color::WHITE,
            blend: Blend::Normal,
            repeats: false,
        }
    }

    /// The texture coordinates of its corners, in a texture of `[width, height]` pixels.
    #[must_use]
    pub fn uvs(&self, [width, height]: [u32; 2]) -> [[f32; 2]; 4] {
        corners(self.source).map(|corner| {
            [corner.x / f64::from(width), corner.y / f64::from(height)].map(|part| part as f32)
        })
    }

    /// Where a pixel lands that is given from the source's top left, such as a corner of a tile's collision shape.
    #[must_use]
    pub fn to_world(&self, pixel: impl IntoPoint) -> Point {
        let ([origin, right, _, bottom], pixel, size) =
            (self.corners, pixel.into_point(), self.source.size());
        origin + (right - origin) * (pixel.x / size.x) + (bottom - origin) * (pixel.y / size.y)
    }

    /// The box around its corners.
    #[must_use]
    pub fn bounds(&self) -> Aabb {
        let [a, b, c, d] = self.corners;
        Aabb::from_corners(a, c).union(Aabb::from_corners(b, d))
    }
}

fn corners(Aabb { min, max }: Aabb) -> [Point; 4] {
    [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)]
}
