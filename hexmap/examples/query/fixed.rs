//! Answers in pixels, from the integer kernels.

use hexmap::integer::{IntAabb, IntCollider, IntHit, IntPoint};
use hexmap::prelude::*;
use hexmap::tiled::TileLayer;

use crate::exit::Outcome;
use crate::words;

pub(crate) const QUESTIONS: [&str; 4] = ["point", "box", "ray", "sweep"];
const UNITS_PER_PIXEL: u32 = 256;

pub(crate) fn answer(layer: &TileLayer, verb: &str, words: &[&str]) -> Outcome<String> {
    let map = IntCollider::from_map(layer, UNITS_PER_PIXEL)?;
    let xy = |at: usize| in_units(words::xy(&words[at..])?);
    let aabb = || -> Outcome<IntAabb> {
        let pixels = words::aabb(words)?;
        Ok(IntAabb::new(in_units(pixels.min)?, in_units(pixels.max)?))
    };
    Ok(match verb {
        "point" => words::point(
            map.layout().world_to_hex(xy(0)?).map(GridCell::from),
            map.point_is_solid(xy(0)?),
        )?,
        "box" => if map.collide(aabb()?) { "hit" } else { "clear" }.into(),
        "ray" => hit(map.line_test_hit(xy(0)?, xy(2)?), true),
        _ if !aabb()?.translated(xy(4)?).is_valid() => return Err(TOO_FAR.into()),
        _ => hit(map.sweep(aabb()?, xy(4)?), false),
    })
}

const TOO_FAR: &str = "with --fixed, coordinates reach 1048576 pixels each way";

fn in_units(pixels: Point) -> Outcome<IntPoint> {
    let units = pixels.to_array().map(|part| (part * f64::from(UNITS_PER_PIXEL)).round() as i32);
    Ok(Some(IntPoint::from(units)).filter(|point| point.is_valid()).ok_or(TOO_FAR)?)
}

fn hit(hit: Option<IntHit>, with_cell: bool) -> String {
    let Some(IntHit { t, cell, normal, .. }) = hit else { return "clear".into() };
    let normal = Point::from(normal.to_array().map(f64::from));
    words::hit(t.to_f64(), with_cell.then_some(cell.into()), normal / normal.length().max(1.0))
}
