//! Textured quads on a canvas.

use hexcore::Point;
use tiny_skia::{BlendMode, FilterQuality, Paint, Pattern, Rect, SpreadMode, Transform};

use super::Canvas;
use crate::render::{Blend, Image, Quad};

/// How a picture's pixels are read where it is scaled or turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sampling {
    /// The nearest one, which keeps pixel art crisp.
    Nearest,
    /// A mix of the nearest four.
    Smooth,
}

impl Canvas {
    /// Draws a part of an image onto a quad of the world. Pixels beside that part never bleed in.
    pub fn draw_quad(&mut self, image: &Image, quad: &Quad, sampling: Sampling) {
        let whole = hexcore::Aabb::new([0.0; 2], image.size().map(f64::from));
        let used = if quad.repeats { whole } else { quad.source.intersection(whole) };
        let shown = if quad.repeats { quad.source } else { used };
        let [min, max] =
            [used.min, used.max].map(|corner| corner.to_array().map(|part| part as u32));
        let Some(pixmap) = image.tinted_part(min, max, quad.tint) else { return };

        // From the pixels of that part to the canvas's samples.
        let [scale, offset] = [self.viewport.scale(), self.viewport.offset()]
            .map(|pair| Point::from(pair.map(f64::from)) * f64::from(self.samples));
        let sample = |pixel: [f64; 2]| {
            let Point { x, y } =
                quad.to_world(Point::from(pixel) + used.min - quad.source.min) - self.view.min;
            Point::new(x * scale.x, y * scale.y) + offset
        };
        let origin = sample([0.0; 2]);
        let [across, down, origin] =
            [sample([1.0, 0.0]) - origin, sample([0.0, 1.0]) - origin, origin].map(Point::to_f32);
        // A picture that is only moved stays sharp: it goes to the nearest whole sample.
        let is_moved_only = across == Point::new(1.0, 0.0) && down == Point::new(0.0, 1.0);
        let [x, y] = origin
            .to_array()
            .map(|part| if is_moved_only { libm::floorf(part + 0.5) } else { part });
        let transform = Transform::from_row(across.x, across.y, down.x, down.y, x, y);

        let spread = if quad.repeats { SpreadMode::Repeat } else { SpreadMode::Pad };
        let quality = if sampling == Sampling::Smooth {
            FilterQuality::Bilinear
        } else {
            FilterQuality::Nearest
        };
        let shader = Pattern::new(pixmap.as_ref(), spread, quality, 1.0, Transform::identity());
        let paint = Paint {
            shader,
            anti_alias: false,
            blend_mode: blend_mode(quad.blend),
            ..Paint::default()
        };
        let area = shown.translated(-used.min).to_f32();
        if let Some(area) = Rect::from_ltrb(area.min.x, area.min.y, area.max.x, area.max.y) {
            self.picture.fill_rect(area, &paint, transform, None);
        }
    }
}

const fn blend_mode(blend: Blend) -> BlendMode {
    match blend {
        Blend::Normal => BlendMode::SourceOver,
        Blend::Add => BlendMode::Plus,
        Blend::Multiply => BlendMode::Multiply,
        Blend::Screen => BlendMode::Screen,
        Blend::Overlay => BlendMode::Overlay,
        Blend::Darken => BlendMode::Darken,
        Blend::Lighten => BlendMode::Lighten,
        Blend::ColorDodge => BlendMode::ColorDodge,
        Blend::ColorBurn => BlendMode::ColorBurn,
        Blend::HardLight => BlendMode::HardLight,
        Blend::SoftLight => BlendMode::SoftLight,
        Blend::Difference => BlendMode::Difference,
        Blend::Exclusion => BlendMode::Exclusion,
    }
}
