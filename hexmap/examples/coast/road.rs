//! Draws a road for any pattern.

use hexmap::grid::Pattern;
use hexmap::prelude::*;

use crate::patterns::{Artist, CLEAR, Picture, distance};

/// It crosses the middle of each of its sides, and curves from each to the next.
pub(crate) fn road(artist: &Artist, sides: Pattern) -> Picture<'_> {
    let ends = Direction::ALL.into_iter().filter(|&side| sides.contains(side));
    let ends = Vec::from_iter(ends.map(|side| artist.toward(side) / 2.0));
    let mut track = Vec::from_iter(ends.is_empty().then_some(Point::ZERO));
    for (&from, &to) in ends.iter().zip(ends.iter().cycle().skip(1)) {
        let steps = (0..=40).map(|step| f64::from(step) / 40.0);
        track.extend(steps.map(|t| from * (1.0 - t) * (1.0 - t) + to * t * t).chain([from * 1.1]));
    }
    if ends.len() > 2 {
        track.extend(track.clone().into_iter().map(|point| point * 0.6));
    }
    // At a dead end or a junction, it also runs straight to the center.
    for &end in ends.iter().filter(|_| ends.len() != 2) {
        track.extend((0..20).map(|step| end * f64::from(step) / 20.0));
    }
    Box::new(move |point| match distance(point, &track) {
        _ if !artist.covers(point) => CLEAR,
        ..3.0 => Color::rgb(206, 166, 112),
        ..4.5 => Color::rgb(122, 82, 52),
        _ => CLEAR,
    })
}
