//! The boxes in a question, and the forms of the answers.

use hexmap::prelude::*;

use crate::exit::Outcome;
pub(crate) use crate::questions::{numbers, xy};

pub(crate) fn aabb(words: &[&str]) -> Outcome<Aabb> {
    Ok(Some(Aabb::new(xy(words)?, xy(&words[2..])?))
        .filter(|aabb| aabb.is_valid())
        .ok_or("the box's minimum is above its maximum")?)
}

pub(crate) fn point(cell: Option<GridCell>, is_solid: bool) -> Outcome<String> {
    let GridCell { x, y } = cell.ok_or("the point is too far away to have a cell")?;
    Ok(format!("{x} {y} {}", if is_solid { "solid" } else { "open" }))
}

/// The answer to a ray, which names its cell, or to a sweep.
pub(crate) fn hit(t: f64, cell: Option<GridCell>, normal: Point) -> String {
    let cell = cell.map_or(String::new(), |cell| format!(" {} {}", cell.x, cell.y));
    format!("hit {t:.6}{cell} {:.6} {:.6}", normal.x, normal.y)
}
