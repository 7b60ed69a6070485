//! The numbers in a question, and the forms of the answers.

use std::str::FromStr;

use hexmap::prelude::*;

use crate::exit::Outcome;

/// The first `N` words, as numbers.
pub(crate) fn numbers<T: FromStr + Copy + Default, const N: usize>(
    words: &[&str],
) -> Outcome<[T; N]> {
    let mut numbers = [T::default(); N];
    for (number, word) in numbers.iter_mut().zip(words) {
        *number = word.parse().map_err(|_| format!("`{word}` is not a number that fits here"))?;
    }
    Ok(numbers)
}

pub(crate) fn xy(words: &[&str]) -> Outcome<Point> {
    Ok(Some(Point::from(numbers::<f64, 2>(words)?))
        .filter(|point| point.is_finite())
        .ok_or("coordinates must be finite")?)
}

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
