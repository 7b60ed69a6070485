//! The figures of the page on action games.

use hexmap::Canvas;
use hexmap::prelude::*;

use crate::exit::Outcome;
use crate::{GOLD, START, TEAL, cave_canvas, line};

fn disc(canvas: &mut Canvas, Circle { center, radius }: Circle, color: Color) {
    let rim = (0..32).map(|step| (f64::from(step) / 32.0 * std::f64::consts::TAU).sin_cos());
    let corners = Vec::from_iter(rim.map(|(y, x)| center + Point::new(x, y) * radius));
    canvas.draw(|frame| frame.polygons([(&corners, color)]));
}

/// A slim mover and a wide one, between the two places in view for which their ways differ most.
pub(crate) fn ways(map: &WallMap) -> Outcome<Canvas> {
    let (mut canvas, mut navigator) = (cave_canvas(map)?, Navigator::new());
    let view = Aabb::from_center(map.hex_to_world(START), [2800.0, 2000.0]);
    let places = START.range(14).step_by(5).map(|cell| map.hex_to_world(cell));
    let places = Vec::from_iter(
        places.filter(|&at| view.contains(at) && !map.collide(Circle::new(at, 70.0))),
    );
    let mut best = (0.0, Vec::new());
    for (&from, &to) in places.iter().flat_map(|from| places.iter().map(move |to| (from, to))) {
        let slim = navigator.find_way(map, Circle::new(from, 25.0), to, 2500.0)?;
        let wide = navigator.find_way(map, Circle::new(from, 70.0), to, 3500.0)?;
        let detour = wide.length() - slim.length() + from.distance(to) / 2.0;
        if slim.is_complete()
            && wide.is_complete()
            && wide.points().all(|at| view.contains(at))
            && detour > best.0
        {
            best = (detour, vec![(wide, 70.0, GOLD), (slim, 25.0, Color::WHITE)]);
        }
    }
    for (way, radius, color) in best.1 {
        way.points().for_each(|at| disc(&mut canvas, Circle::new(at, radius), color.faded(110)));
        line(&mut canvas, way.points(), color);
    }
    Ok(canvas)
}

/// A light, and a shot that bounces.
pub(crate) fn lights(map: &WallMap) -> Outcome<Canvas> {
    let (mut canvas, lamp) = (cave_canvas(map)?, map.hex_to_world(START) + Point::new(20.0, 15.0));
    canvas.draw(|frame| frame.light(map, lamp, 1500.0, GOLD));
    let flights = map.ricochet(Circle::new(lamp, 0.0), [-2900.0, 700.0]);
    line(&mut canvas, [lamp].into_iter().chain(flights.map(|flight| flight.to)), TEAL);
    disc(&mut canvas, Circle::new(lamp, 18.0), Color::WHITE);
    Ok(canvas)
}
