//! The questions of an action game: a way for a circle, and what a light reaches.

use hexmap::light;
use hexmap::prelude::*;

use crate::exit::Outcome;
use crate::words::{numbers, xy};

pub(crate) fn walk(
    map: &(impl Collide + Navigable),
    navigator: &mut Navigator,
    words: &[&str],
) -> Outcome<String> {
    let [start, goal] =
        [numbers(words)?, numbers(&words[2..])?].map(|cell| map.layout().hex_to_world(cell.into()));
    let [radius] = numbers(&words[4..])?;
    let mover = Some(Circle::new(start, radius)).filter(|mover| mover.is_valid());
    let way = navigator.find_way(
        map,
        mover.ok_or("the radius must be finite, and not negative")?,
        goal,
        f64::INFINITY,
    )?;
    // With all their digits, since a leg may pass a wall closely.
    let points = way.points().map(|Point { x, y }| format!(" {x} {y}"));
    Ok(if way.is_complete() { format!("way{}", String::from_iter(points)) } else { "none".into() })
}

pub(crate) fn lit_share(map: &impl Collide, words: &[&str]) -> Outcome<String> {
    let (center, [half]) = (xy(words)?, numbers::<f64, 1>(&words[2..])?);
    let most = 1024.0 * map.layout().spacing().x.min(map.layout().spacing().y);
    if !(half > 0.0 && half <= most) {
        return Err(format!("HALF must be above 0, and at most {most}, which is 1024 cells").into());
    }
    let corners = Vec::from_iter(light(map, center, half).map(|corner| (corner - center) / half));
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    Ok(format!("{:.6}", sides.fold(0.0, |share, (a, &b)| share + a.cross(b) / 8.0)))
}
