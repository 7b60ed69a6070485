//! The rules: a ship, its shots, a chaser, fog and portals.

use std::collections::HashMap;
use std::path::PathBuf;

use hexmap::prelude::*;
use hexmap::{Editor, MapFile, Marker, Navigable, Vector};

use crate::endless::Endless;
use crate::exit::Outcome;
use crate::overworld;

const SHIP_SIZE: f64 = 44.0;
const THRUST: f64 = 2600.0;
const DRAG: f64 = 3.5;
const SHOT_SPEED: f64 = 2400.0;
const SHOT_SECONDS: f64 = 1.2;
const RELOAD_SECONDS: f64 = 0.12;
pub(crate) const CHASER_RADIUS: f64 = 26.0;
/// The longest way that it looks for.
const CHASER_RANGE: f64 = 4000.0;
const CHASER_SPEED: f64 = 330.0;
const SIGHT: u32 = 16;

/// What the player does during one step.
#[derive(Clone, Copy, Default)]
pub(crate) struct Controls {
    pub(crate) thrust: Vector,
    pub(crate) aim: Point,
    pub(crate) fire: bool,
}

/// A zone that has been entered.
pub(crate) struct Level {
    pub(crate) path: PathBuf,
    pub(crate) editor: Editor,
    /// Square zones have none.
    pub(crate) fog: Option<Fog>,
    /// What lies between the walls, if that is not dark.
    pub(crate) floor: Option<Color>,
}

impl Level {
    fn open(path: PathBuf) -> Outcome<Self> {
        let MapFile::Zone(zone) = crate::open::open(&path, None)? else {
            return Err(format!("{} is not a zone", path.display()).into());
        };
        let fog = zone.map().as_hex().map(|map| Fog::new(map.region())).transpose()?;
        Ok(Self { path, editor: Editor::new(*zone), fog, floor: None })
    }

    pub(crate) fn map(&self) -> &GridMap {
        self.editor.zone().map()
    }

    fn position_of(&self, is_wanted: impl Fn(&Marker) -> bool) -> Point {
        self.editor
            .zone()
            .all_markers()
            .find(|marker| is_wanted(marker))
            .map_or(Point::ZERO, |marker| marker.position(self.map()))
    }
}

pub(crate) struct Shot {
    pub(crate) position: Point,
    /// Zero once it has hit.
    pub(crate) velocity: Vector,
    seconds_left: f64,
}

pub(crate) struct Game {
    pub(crate) level: Level,
    /// It takes the place of the level's map, markers and fog.
    pub(crate) endless: Option<Endless>,
    /// The other levels keep their edits and their fog.
    visited: HashMap<PathBuf, Level>,
    pub(crate) ship: Point,
    pub(crate) heading: Vector,
    velocity: Vector,
    /// Whether the ship has yet to leave the portal that it came by.
    is_arriving: bool,
    pub(crate) shots: Vec<Shot>,
    reload: f64,
    /// The chaser's position, and then the waypoints ahead of it.
    pub(crate) chaser: Vec<Point>,
    navigator: Navigator,
}

impl Game {
    pub(crate) fn start(zone: PathBuf) -> Outcome<Self> {
        Ok(Self::in_level(Level::open(zone)?))
    }

    pub(crate) fn overworld(seed: u32) -> Outcome<Self> {
        let (zone, ship) = overworld::generate(seed)?;
        let (path, editor) = ("overworld.zone".into(), Editor::new(zone));
        Ok(Self {
            ship,
            ..Self::in_level(Level { path, editor, fog: None, floor: Some(overworld::SEA) })
        })
    }

    fn in_level(level: Level) -> Self {
        Self {
            ship: level.position_of(|marker| matches!(marker, Marker::Savepoint { .. })),
            level,
            endless: None,
            visited: HashMap::new(),
            heading: Point::new(0.0, 1.0),
            velocity: Point::ZERO,
            is_arriving: true,
            shots: Vec::new(),
            reload: 0.0,
            chaser: Vec::new(),
            navigator: Navigator::new(),
        }
    }

    pub(crate) fn endless(zone: PathBuf) -> Outcome<Self> {
        let mut game = Self::start(zone)?;
        let (world, ship) = Endless::of(game.level.editor.zone())?;
        (game.endless, game.ship, game.level.fog) = (Some(world), ship, None);
        Ok(game)
    }

    pub(crate) fn step(&mut self, controls: Controls, seconds: f64) -> Outcome {
        self.fly(controls, seconds);
        self.shoot(controls, seconds);
        if let Some(world) = &mut self.endless {
            world.follow(self.ship)?;
            return chase(
                &mut self.chaser,
                &mut self.navigator,
                &world.walls(),
                self.ship,
                seconds,
            );
        }
        if let Some(map) = self.level.editor.zone().map().as_hex() {
            chase(&mut self.chaser, &mut self.navigator, map, self.ship, seconds)?;
            if let Some((fog, cell)) = self.level.fog.as_mut().zip(map.world_to_hex(self.ship)) {
                fog.reveal_sight(&mut self.navigator, map, cell, SIGHT)?;
            }
        }
        self.travel()
    }

    /// The same code serves both grids.
    fn fly(&mut self, controls: Controls, seconds: f64) {
        self.heading = (controls.aim - self.ship).normalized().unwrap_or(self.heading);
        self.velocity += (controls.thrust.normalized().unwrap_or_default() * THRUST
            - self.velocity * DRAG)
            * seconds;
        let (hull, way) = (Aabb::from_center(self.ship, [SHIP_SIZE; 2]), self.velocity * seconds);
        let slide = match &self.endless {
            Some(world) => world.walls().move_and_slide(hull, way),
            None => self.level.map().move_and_slide(hull, way),
        };
        self.ship += slide.offset;
        if let Some(normal) = slide.normal {
            self.velocity -= normal * self.velocity.dot(normal).min(0.0);
        }
    }

    fn shoot(&mut self, controls: Controls, seconds: f64) {
        self.reload -= seconds;
        if controls.fire && self.reload <= 0.0 {
            self.reload = RELOAD_SECONDS;
            self.shots.push(Shot {
                position: self.ship,
                velocity: self.heading * SHOT_SPEED,
                seconds_left: SHOT_SECONDS,
            });
        }
        for shot in &mut self.shots {
            let end = shot.position + shot.velocity * seconds;
            let hit = match &mut self.endless {
                Some(world) => world.shoot(shot.position, end),
                None => self.level.map().line_test_hit(shot.position, end).map(|hit| hit.point),
            };
            (shot.position, shot.velocity) =
                hit.map_or((end, shot.velocity), |at| (at, Point::ZERO));
            shot.seconds_left -= seconds;
        }
        self.shots.retain(|shot| shot.seconds_left > 0.0);
    }

    fn travel(&mut self) -> Outcome {
        let cell = self.level.map().world_to_cell(self.ship);
        let portal = self.level.editor.zone().all_markers().find_map(|marker| match marker {
            Marker::Portal { to_zone: Some(zone), to_portal, .. } if marker.cell() == cell => {
                Some((zone.clone(), to_portal.clone()))
            }
            _ => None,
        });
        let was_arriving = std::mem::replace(&mut self.is_arriving, portal.is_some());
        let Some((zone, to_portal)) = portal.filter(|_| !was_arriving) else { return Ok(()) };

        let name = std::path::Path::new(zone.as_str())
            .file_name()
            .ok_or(format!("the portal leads to `{zone}`, which is no file"))?;
        let path = self.level.path.with_file_name(name);
        if path != self.level.path {
            let next = self.visited.remove(&path).map_or_else(|| Level::open(path), Ok)?;
            let left = std::mem::replace(&mut self.level, next);
            self.visited.insert(left.path.clone(), left);
        }
        self.ship = self.level.position_of(
            |marker| matches!(marker, Marker::Portal { id, .. } if Some(id) == to_portal.as_ref()),
        );
        self.velocity = Point::ZERO;
        self.shots.clear();
        self.chaser.clear();
        Ok(())
    }
}

/// Moves the chaser toward the ship, on a wall map or on a window of an endless one.
fn chase(
    chaser: &mut Vec<Point>,
    navigator: &mut Navigator,
    map: &(impl Collide + Navigable),
    ship: Point,
    seconds: f64,
) -> Outcome {
    let cell_of = |point: Point| map.layout().world_to_hex(point).unwrap_or_default();
    let fits = |&at: &Point| {
        map.region().contains(cell_of(at)) && !map.collide(Circle::new(at, CHASER_RADIUS))
    };
    // One that has been left behind, or built over, comes anew.
    let position = match chaser.first().copied().filter(fits) {
        Some(position) => position,
        None => {
            let range = navigator.movement_range(map, cell_of(ship), 14)?;
            range.iter().last().map_or(ship, |(cell, _)| map.layout().hex_to_world(cell))
        }
    };
    let body = Circle::new(position, CHASER_RADIUS);
    let way = navigator.find_way(map, body, ship, CHASER_RANGE)?;
    chaser.clear();
    chaser.push(position);
    chaser.extend(way.points().skip(1));
    // It keeps its distance once it is there.
    if let Some(&next) = chaser.get(1).filter(|_| way.length() > 4.0 * CHASER_RADIUS) {
        chaser[0] +=
            map.move_and_slide(body, (next - position).limited(CHASER_SPEED * seconds)).offset;
    }
    Ok(())
}
