//! Draws the Tiled map of a world, with a ring on each start.

use hexmap::Canvas;
use hexmap::prelude::*;
use hexmap::render::{Image, Sampling};
use hexmap::tiled::{Art, SpriteOptions};
use indicatif::ProgressBar;

use crate::exit::Outcome;

/// A picture that is at most `longest` pixels wide and high.
pub(crate) fn of(map: &TiledMap, longest: u32) -> Outcome<Image> {
    let view = map.bounds();
    let scale = (f64::from(longest) / view.size().x.max(view.size().y)).min(1.0);
    let size = (view.size() * scale).to_array().map(|side| (side.round() as u32).max(1));
    let mut canvas = Canvas::sampled(size, view, YAxis::Down, 2)?;
    canvas.clear(Color::rgb(16, 32, 56));
    let (art, _) = Art::decode(map)?;
    // On a large map, drawing takes longer than generating.
    let bar = ProgressBar::new(map.layers().iter().map(|layer| layer.tiles().count() as u64).sum());
    map.for_each_sprite(view, SpriteOptions::new(), |sprite| {
        bar.inc(1);
        if let Some(image) = art.image(sprite.picture) {
            canvas.draw_quad(image, &sprite.quad, Sampling::Nearest);
        }
    });

    let corners = map.layout().with_origin(Point::ZERO)?.corners(Hex::ZERO);
    let grown = (0.2 / scale).max(1.0);
    let rings = [(1.25, Color::BLACK), (1.05, Color::WHITE), (0.7, Color::rgb(214, 40, 57))];
    let markers = map.objects().flat_map(|start| {
        rings.map(|(size, color)| {
            (corners.map(|corner| start.position + corner * (size * grown)), color)
        })
    });
    canvas.draw(|frame| frame.polygons(markers));
    Ok(canvas.to_image())
}
