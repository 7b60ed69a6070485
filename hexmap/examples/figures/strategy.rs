//! The figures of the page on strategy games, all on one small cylinder.

use hexmap::maps::{CornerMap, EdgeMap};
use hexmap::prelude::*;
use hexmap::render::Style;
use hexmap::{Canvas, Edge, Wrap};

use crate::exit::Outcome;
use crate::{GOLD, TEAL, canvas, line};

const ROWS: [&str; 10] = [
    "....ff....~~....",
    ".^..fff...~~~...",
    ".^^..f.....~..f.",
    "..h......h....ff",
    "......f..hh.....",
    "f....ff...h.....",
    "ff..........^^..",
    "....~~...f...^..",
    "...~~~..fff.....",
    "....~....f......",
];
const PINK: Color = Color::rgb(255, 110, 170);

#[derive(Clone, Copy, PartialEq)]
enum Land {
    Plain,
    Forest,
    Hill,
    Peak,
    Lake,
}

impl Land {
    fn of(letter: u8) -> Self {
        match letter {
            b'f' => Self::Forest,
            b'h' => Self::Hill,
            b'^' => Self::Peak,
            b'~' => Self::Lake,
            _ => Self::Plain,
        }
    }

    fn cost(self) -> Option<u32> {
        [Some(2), Some(4), Some(3), None, None][self as usize]
    }

    fn height(self) -> Height {
        let (ground, top) = [(0, 0), (0, 2), (2, 2), (5, 6), (0, 0)][self as usize];
        Height { ground, top }
    }

    fn look(self) -> MapCell {
        let (r, g, b) =
            [(84, 104, 62), (28, 72, 44), (136, 112, 70), (170, 170, 180), (40, 80, 150)]
                [self as usize];
        MapCell::new(Color::rgb(r, g, b), Color::BLACK)
    }
}

struct Front {
    land: HexMap<Land>,
    layout: Layout,
}

fn cell(column: i32, row: i32) -> Hex {
    Offset::new(column, row).to_hex(OffsetKind::OddQ)
}

pub(crate) fn figures() -> Outcome<[(&'static str, Outcome<Canvas>); 7]> {
    let region =
        Region::rectangle(OffsetKind::OddQ, Offset::new(0, 0), 16, 10).with_wrap(Wrap::Columns)?;
    let land = HexMap::from_values(region, ROWS.concat().bytes().map(Land::of).collect())?;
    let front = Front { land, layout: Layout::default().with_y_axis(YAxis::Down) };
    Ok([
        ("strategy-seam", front.seam()),
        ("strategy-edges", front.edges()),
        ("strategy-sight", front.sight()),
        ("strategy-turns", front.turns()),
        ("strategy-zones", front.zones()),
        ("strategy-field", front.field()),
        ("strategy-outlines", front.outlines()),
    ])
}

impl Front {
    fn scene(&self) -> impl Scene {
        self.land.scene(self.layout, |_, land| Some(land.look()))
    }

    fn walls(&self) -> impl Navigable {
        self.land.walls_where(|_, land| land.cost().is_none())
    }

    /// The land around a column.
    fn canvas(&self, column: i32) -> Outcome<Canvas> {
        let view = Aabb::from_center([90.0 * f64::from(column), 494.0], [1440.0, 1130.0]);
        let mut canvas = canvas(560, view, YAxis::Down)?;
        canvas.set_style(Style::new().with_outline_width(0.02));
        canvas.draw(|frame| frame.draw(&self.scene(), Pass::Fill));
        canvas.draw(|frame| {
            frame.edges(&self.layout, self.land.region(), |_| Some(Color::BLACK.faded(70)))
        });
        canvas.set_style(Style::new().with_outline_width(0.16));
        Ok(canvas)
    }

    fn seam(&self) -> Outcome<Canvas> {
        let (mut canvas, mut navigator, region, walls) =
            (self.canvas(0)?, Navigator::new(), self.land.region(), self.walls());
        let is_on_seam = |edge: Edge| {
            edge.cells().iter().any(|&cell| !region.contains(cell))
                && edge.cells().iter().all(|&cell| region.wrap(cell).is_some())
        };
        canvas.draw(|frame| {
            frame.edges(&self.layout, region, |edge| {
                is_on_seam(edge).then_some(Color::BLACK.faded(150))
            })
        });
        let path = navigator.find_path(&walls, cell(3, 1), cell(13, 8))?;
        let map = Collider::new(self.layout, &walls);
        canvas.draw(|frame| {
            frame.shade(&self.scene(), |cell| {
                path.cells().any(|own| own == cell).then_some(GOLD.faded(130))
            })
        });
        line(&mut canvas, hexmap::smooth_path(&map, path.cells(), 20.0), Color::WHITE);
        Ok(canvas)
    }

    fn edges(&self) -> Outcome<Canvas> {
        let (mut canvas, region, walls, town) =
            (self.canvas(8)?, self.land.region(), self.walls(), cell(7, 4));
        let (mut fences, mut towers) =
            (EdgeMap::new(region, false)?, CornerMap::new(region, false)?);
        for (side, at) in region
            .outlines(|cell| cell.distance(town) <= 2)
            .flat_map(|ring| Vec::from_iter(ring.sides()))
            .zip(0..)
        {
            fences[side.edge()] = !(2..4).contains(&at);
            towers[side.corners()[0]] = at % 5 == 2;
        }
        let map = Collider::new(self.layout, walls.with_edge_walls(&fences));
        let path = Vec::from_iter(Navigator::new().find_path(&map, town, cell(8, 0))?);
        canvas.draw(|frame| {
            frame.shade(&self.scene(), |cell| path.contains(&cell).then_some(GOLD.faded(130)))
        });
        canvas.draw(|frame| frame.edges(&self.layout, region, |edge| fences[edge].then_some(PINK)));
        towers
            .iter()
            .filter(|&(_, &is_built)| is_built)
            .for_each(|(corner, _)| dot(&mut canvas, self.layout.corner(corner), Color::WHITE));
        for far in town.ring(5).step_by(2) {
            let ends = [town, far].map(|cell| self.layout.hex_to_world(cell));
            line(
                &mut canvas,
                [ends[0], map.line_test_hit(ends[0], ends[1]).map_or(ends[1], |hit| hit.point)],
                TEAL.faded(150),
            );
        }
        Ok(canvas)
    }

    fn sight(&self) -> Outcome<Canvas> {
        let (mut canvas, mut navigator, region) =
            (self.canvas(8)?, Navigator::new(), self.land.region());
        let (mut fog, scout) = (FogOfWar::new(region)?, cell(9, 4));
        let view =
            |cell, radius| View::new(cell, radius).with_heights(1, |cell| self.land[cell].height());
        for step in cell(2, 6).line_to(scout) {
            fog.remember(navigator.look(&region, &view(step, 2))?);
        }
        let ahead = Cone::new(cell(15, 5) - scout, 130.0).ok_or("the cone has a direction")?;
        fog.see(navigator.look(&region, &view(scout, 6).with_cone(ahead))?);
        canvas.draw(|frame| fog.draw(frame, &self.scene(), Color::BLACK.faded(150)));
        dot(&mut canvas, self.layout.hex_to_world(scout), Color::WHITE);
        Ok(canvas)
    }

    fn turns(&self) -> Outcome<Canvas> {
        let (mut canvas, mut navigator, turns) = (self.canvas(8)?, Navigator::new(), Turns::new(5));
        let rider = Unit::new(cell(4, 4)).with_facing(Direction::QS);
        let reach = navigator.reach(&self.walls(), rider, 15, |step| {
            turns.wait_for(step, if step.is_pivot { 1 } else { self.land[step.to].cost()? })
        })?;
        let color_of =
            |cell| Some([Color::WHITE, TEAL, GOLD, PINK][turns.count(reach.cost(cell)?) as usize]);
        canvas.draw(|frame| frame.borders(&self.layout, self.land.region(), color_of));
        let route = reach.route_to(cell(7, 1)).ok_or("the rider gets there")?;
        line(&mut canvas, route.cells().map(|cell| self.layout.hex_to_world(cell)), Color::WHITE);
        Ok(canvas)
    }

    fn zones(&self) -> Outcome<Canvas> {
        let (mut canvas, region, turns) = (self.canvas(8)?, self.land.region(), Turns::new(6));
        let (foes, friends) = ([cell(7, 5), cell(11, 4)], [cell(4, 3), cell(5, 3), cell(5, 4)]);
        let is_zone = |cell| foes.iter().any(|&foe| region.distance(foe, cell) == 1);
        let cost = |step: Step| match self.land[step.to].cost()? {
            _ if foes.contains(&step.to) => None,
            cost if is_zone(step.to) => turns.end_with(step, cost),
            cost => turns.wait_for(step, cost),
        };
        let rider = Unit::new(cell(3, 4)).passing(&friends, Some(turns));
        let reach = Navigator::new().reach(&self.walls(), rider, 60, cost)?;
        canvas.draw(|frame| {
            frame.shade(&self.scene(), |cell| is_zone(cell).then_some(PINK.faded(90)))
        });
        let in_one_turn = |cell| (reach.cost(cell)? <= 6).then_some(TEAL);
        canvas.draw(|frame| frame.borders(&self.layout, region, in_one_turn));
        let route = reach.route_to(cell(10, 4)).ok_or("the rider gets there")?;
        line(&mut canvas, route.cells().map(|cell| self.layout.hex_to_world(cell)), Color::WHITE);
        let rests = route.turn_ends(turns).map(|(_, stop)| (stop.cell, GOLD));
        let units =
            foes.map(|foe| (foe, PINK)).into_iter().chain(friends.map(|friend| (friend, TEAL)));
        for (cell, color) in units.chain(rests).chain([(rider.cell(), Color::WHITE)]) {
            dot(&mut canvas, self.layout.hex_to_world(cell), color);
        }
        Ok(canvas)
    }

    fn field(&self) -> Outcome<Canvas> {
        let (mut canvas, region) = (self.canvas(8)?, self.land.region());
        let cities = [(cell(1, 5), 0), (cell(7, 2), 0), (cell(11, 8), 4)];
        let field = Navigator::new().flow_field(
            &self.walls(),
            cities,
            |_, to| self.land[to].cost(),
            FlowOptions::new().outward(),
        )?;
        let color_of = |cell| {
            Some(
                [TEAL, GOLD, PINK]
                    [cities.iter().position(|city| Some(city.0) == field.source(cell))?],
            )
        };
        canvas.draw(|frame| frame.borders(&self.layout, region, color_of));
        for copy in region.unrolled_over(hexmap::grid::Bounds::around(cell(8, 5), 10))? {
            let (Some(color), center) = (color_of(copy), self.layout.hex_to_world(copy)) else {
                continue;
            };
            let Some(way) =
                field.direction(copy).map(|way| self.layout.direction_vector(way) * 20.0)
            else {
                dot(&mut canvas, center, color);
                continue;
            };
            let side = Point::new(-way.y, way.x) * 0.5;
            canvas.draw(|frame| {
                frame.polygons([([center + way, center - way + side, center - way - side], color)])
            });
        }
        Ok(canvas)
    }

    fn outlines(&self) -> Outcome<Canvas> {
        let (mut canvas, city) = (self.canvas(8)?, cell(10, 3));
        for outline in self.land.region().outlines(|cell| {
            cell.distance(city) <= 4
                && self.land[cell] != Land::Hill
                && self.land[cell].cost().is_some()
        }) {
            let corners = outline
                .sides()
                .chain(outline.sides().take(1))
                .map(|side| self.layout.corner(side.corners()[0]));
            line(
                &mut canvas,
                corners,
                if outline.kind() == hexmap::grid::OutlineKind::Hole { PINK } else { GOLD },
            );
        }
        Ok(canvas)
    }
}

fn dot(canvas: &mut Canvas, center: Point, color: Color) {
    let corners = Layout::default().corners(Hex::ZERO).map(|corner| center + corner * 0.3);
    canvas.draw(|frame| frame.polygons([(corners, color)]));
}
