//! A new user's program: it loads a zone, queries it and draws it.

use hexmap::Canvas;
use hexmap::prelude::*;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (zone, _) = Zone::load("outpost.zone")?;
    let map = zone.map();
    let hit = map.line_test_hit([0.0, 0.0], [900.0, 520.0]).ok_or("the shot met no wall")?;
    let wall = map.cell_look(hit.cell).ok_or("the cell that was hit is open")?;

    let view = Aabb::from_center(map.cell_to_world(hit.cell), [900.0, 900.0]);
    let mut canvas = Canvas::new([90, 90], view, YAxis::Up)?;
    canvas.draw(|frame| frame.draw(map, Pass::Fill));
    let image = canvas.to_image();
    assert_eq!(image.pixel([45, 45]), Some(wall.primary));
    image.save_png("outpost.png")?;
    println!("a shot hit cell {}", hit.cell);
    Ok(())
}
