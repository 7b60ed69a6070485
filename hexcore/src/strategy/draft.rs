//! A case of any kind, in `f64`.

use super::body::{Course, Kind};
use super::brute_force::{Nearby, Tolerance};
use super::map::TestMap;
use super::units::Units;
use crate::integer::IntPoint;
use crate::{Aabb, Hex, Layout, Region, Walls};

/// What is asked on a map.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Query {
    Nothing,
    Course(Course),
    Pair([Hex; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum QueryKind {
    Nothing,
    Course(Kind),
    Pair,
}

/// What the user lets a map have.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Allowed {
    pub(super) only_layout: Option<Layout>,
    pub(super) only_region: Option<Region>,
    pub(super) seams: bool,
    pub(super) edge_walls: bool,
    pub(super) costs: bool,
    pub(super) side_lengths: bool,
}

#[derive(Clone, PartialEq)]
pub(super) struct Draft {
    pub(super) units: Units,
    pub(super) map: TestMap,
    pub(super) query: Query,
}

impl Draft {
    /// The same in numbers that the user's types have, if it then starts on the map and in the open.
    pub(super) fn settled(mut self) -> Option<Self> {
        let (map, units) = (&mut self.map, self.units);
        map.layout = units.snap_layout(map.layout)?;
        match &mut self.query {
            Query::Nothing => {}
            Query::Pair(cells) => {
                let open = |cell| map.region.wrap(cell).filter(|&cell| !map.is_solid(cell));
                *cells = [open(cells[0])?, open(cells[1])?];
            }
            Query::Course(course) => {
                let cell = map.layout.world_to_hex(course.body.center())?;
                let own = map.region.wrap(cell)?;
                if own != cell {
                    *course = course
                        .translated(map.layout.hex_to_world(own) - map.layout.hex_to_world(cell));
                }
                *course = course.with_numbers(course.numbers().map(|number| units.snap(number)));
                let Aabb { min, max } = course.bounds().union(Aabb::new(course.aim, course.aim));
                let farthest =
                    [min.x, min.y, max.x, max.y].into_iter().map(f64::abs).fold(0.0, f64::max);
                if units == Units::Whole && farthest > f64::from(IntPoint::LIMIT) {
                    return None;
                }
                let cell = units.cell_at(map.layout, course.body.center())?;
                let start = course.part(0.0, 0.0);
                let tolerance = Tolerance::of(units, &map.layout, start);
                let walls = Nearby::new(map, start, tolerance.margin());
                let is_open = !map.is_solid(cell)
                    && walls.first_entered(tolerance).is_none()
                    && walls.first_thin(tolerance).is_none();
                let is_valid = course.body.core.is_valid() && course.body.radius >= 0.0;
                if !(is_open && is_valid && map.region.contains(cell)) {
                    return None;
                }
            }
        }
        Some(self)
    }

    /// How many walls, edge walls and costs its map has.
    pub(super) fn things(&self) -> usize {
        self.map.walls.len() + self.map.edge_walls.len() + self.map.costs.len()
    }

    /// The cells where the query starts and ends.
    pub(super) fn ends(&self) -> Option<[Hex; 2]> {
        match self.query {
            Query::Nothing => None,
            Query::Pair(cells) => Some(cells),
            Query::Course(course) => {
                let [from, to] =
                    [0.0, 1.0].map(|t| self.map.layout.world_to_hex(course.body_at(t).center()));
                Some([from?, to?])
            }
        }
    }
}
