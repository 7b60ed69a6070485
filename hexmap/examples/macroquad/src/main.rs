//! Draws a zone in macroquad, and outlines the cell under the mouse.

mod screen;

use std::error::Error;

use hexmap::prelude::*;
use hexmap::{Batcher, Vertex};
use macroquad::input::mouse_position;
use macroquad::window::{clear_background, next_frame, screen_height, screen_width};
use screen::Screen;

/// World units to a pixel.
const SCALE: f64 = 3.0;

#[macroquad::main("Hexarchy")]
async fn main() -> Result<(), Box<dyn Error>> {
    let (zone, _) = Zone::parse(include_str!("../../../maps/caves.zone"))?;
    let map = zone.map().as_hex().ok_or("the zone is not of hexagons")?;
    let mut batcher = Batcher::new(vec![Vertex::ZERO; screen::BATCH], vec![0; screen::BATCH])?;
    loop {
        let pixels = [screen_width(), screen_height()].map(|side| side as u32);
        let view = Aabb::from_center(Point::ZERO, pixels.map(|side| f64::from(side) * SCALE));
        let (x, y) = mouse_position();
        let mouse = [view.min.x + f64::from(x) * SCALE, view.max.y - f64::from(y) * SCALE];

        clear_background(macroquad::color::BLACK);
        let mut screen = Screen::new(view, pixels);
        let mut frame = batcher.frame(&mut screen, view);
        frame.draw_all(map, Pass::PICTURE)?;
        if let Some(cell) = map.world_to_hex(mouse) {
            frame.cursor(*map.layout(), cell, Color::WHITE)?;
        }
        next_frame().await;
    }
}
