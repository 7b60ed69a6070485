//! The diagram of directions and corners. It has words, so it is SVG.

use std::fmt::Write;

use hexmap::grid::Diagonal;
use hexmap::prelude::*;

use crate::exit::Outcome;

pub(crate) fn diagram() -> Outcome<String> {
    let mut svg = String::from(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 960 500" font-family="sans-serif" text-anchor="middle">
<rect width="960" height="500" fill="#fff"/>
"##,
    );
    let halves =
        [(Orientation::Flat, "Flat-top", 240.0), (Orientation::Pointy, "Pointy-top", 720.0)];
    for (orientation, title, middle) in halves {
        let layout = Layout::new(orientation, [82.0; 2])?;
        let place = |point: Point| Point::new(middle + point.x, 270.0 - point.y);
        for cell in Hex::ZERO.range(1) {
            let corners =
                layout.corners(cell).map(place).map(|at| format!("{:.1},{:.1}", at.x, at.y));
            let fill = if cell == Hex::ZERO { "#fff3d6" } else { "#e8f0fa" };
            writeln!(
                svg,
                r##"<polygon points="{}" fill="{fill}" stroke="#667"/>"##,
                corners.join(" ")
            )?;
        }
        let mut text = |at: Point, down: f64, size: u32, color: &str, words: &str| {
            let (x, y) = (at.x, at.y + down);
            writeln!(
                svg,
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" fill="{color}">{words}</text>"#
            )
        };
        text(Point::new(middle, 0.0), 32.0, 20, "#000", &format!("{title}, y up"))?;
        for direction in Direction::ALL {
            let at = place(layout.hex_to_world(direction.step()));
            text(at, -14.0, 19, "#14508c", &format!("{}: {direction:?}", direction.index()))?;
            text(at, 8.0, 16, "#000", &direction.step().to_string())?;
            text(at, 28.0, 14, "#556", &format!("{:?}", layout.compass(direction)))?;
        }
        for (corner, diagonal) in layout.corners(Hex::ZERO).into_iter().zip(Diagonal::ALL) {
            let at = place(corner * 0.66);
            text(at, -1.0, 15, "#a04a00", &diagonal.index().to_string())?;
            text(at, 11.0, 11, "#a04a00", &format!("{diagonal:?}"))?;
        }
    }
    Ok(svg + "</svg>\n")
}
