//! What lies under a page that can be seen through.
//!
//! Tiled blends sRGB values, and Bevy blends light: half of white over black is 128 in one, and 188 in the other. A camera can be
//! told to do as Tiled does, but Bevy's interface, its gizmos and a game's own materials then come out dark. So such a page gets a
//! picture of the layers beneath it, from which its shader finds the color that makes Bevy's blend come out as Tiled's.

use bevy_image::{Image, ImageAddressMode};
use hexmap::render::{Canvas, Quad, Sampling};
use hexmap::tiled::{PictureId, SpriteOptions};
use hexmap::{Aabb, Color, Point, YAxis};

use crate::asset::Tiled;
use crate::loader::texture;

/// A backdrop has a pixel for each of the map's, up to so many each way.
const MOST_PIXELS: f64 = 2048.0;
/// A sprite's alpha is read at so many places each way.
const PROBES: u32 = 6;

/// Whether much of a sprite can be seen through. Soft edges alone are not worth a backdrop.
pub(super) fn is_veil(tiled: &Tiled, picture: PictureId, quad: &Quad) -> bool {
    let Some(image) = tiled.art.image(picture) else { return false };
    let whole = Aabb::new(Point::ZERO, image.size().map(f64::from));
    let source = if quad.repeats { whole } else { quad.source };
    let alphas = (0..PROBES * PROBES).filter_map(|probe| {
        let share =
            [probe % PROBES, probe / PROBES].map(|n| (f64::from(n) + 0.5) / f64::from(PROBES));
        let at = source.min + Point::new(source.size().x * share[0], source.size().y * share[1]);
        Some(image.pixel(at.to_array().map(|part| part as u32))?.a).filter(|&alpha| alpha > 0)
    });
    quad.tint.a < u8::MAX
        || 4 * alphas.clone().filter(|&alpha| alpha < u8::MAX).count() > alphas.count()
}

/// The layers under one, in a square of its own plane. Those with another parallax do not stay there, and are left out.
pub(super) fn draw(tiled: &Tiled, layer: usize, square: Aabb, clear: Color) -> Option<Image> {
    let side = square.size().x.clamp(1.0, MOST_PIXELS) as u32;
    let mut canvas = Canvas::sampled([side; 2], square, YAxis::Down, 1).ok()?;
    canvas.clear(clear);
    let layers = tiled.map.layer_tree();
    let parallax = layers[layer].total.parallax;
    for under in layers[..layer]
        .iter()
        .filter(|under| under.total.visible && under.total.parallax == parallax)
    {
        tiled.map.for_each_sprite_of(under, square, SpriteOptions::new(), |mut sprite| {
            sprite.quad.blend = Default::default();
            if let Some(image) = tiled.art.image(sprite.picture) {
                canvas.draw_quad(image, &sprite.quad, Sampling::Nearest);
            }
        });
    }
    Some(texture(&canvas.to_image(), ImageAddressMode::ClampToEdge))
}
