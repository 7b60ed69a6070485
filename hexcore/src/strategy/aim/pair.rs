//! Aims a pair of cells, and puts something in their way.

use alloc::vec::Vec;

use super::{Aimer, SURROUNDINGS};
use crate::strategy::map::TestMap;
use crate::walls::Barrier;
use crate::{Diagonal, Edge, Hex, Region};

#[derive(Clone, Copy)]
enum Obstacle {
    /// One cell, on the line or beside it.
    Rock,
    /// A cell on each side of the line.
    Gate,
    /// A short row across it.
    Fence,
    /// A long row, which forces a detour.
    Dike,
    /// A row over all the map, perhaps with a gap.
    Divide,
    /// An arc, which traps a walker that heads straight for the goal.
    Cup,
    /// A ring round one of the two, perhaps with a gap.
    Pen,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Material {
    Cells,
    Edges,
    Costs,
}

impl Aimer {
    pub(super) fn pair(&mut self, map: &mut TestMap, focus: Hex) -> Option<[Hex; 2]> {
        let (from, step) = if self.dice.chance(0.35) {
            self.far_apart(map.region, focus)?
        } else {
            self.through(map.region, focus)?
        };
        let ends = [map.region.wrap(from)?, map.region.wrap(from + step)?];
        let line = Vec::from_iter(from.line_to(from + step));
        for _ in 0..self.dice.weighted(&[(1, 0), (12, 1), (5, 2), (2, 3)]) {
            self.obstruct(map, &line);
        }
        self.strew(map, focus, |_| true);
        self.strew_costs(map, focus);
        map.walls.retain(|wall| !ends.contains(wall));
        Some(ends)
    }

    /// A start and a step from it, on the map itself.
    fn far_apart(&mut self, region: Region, focus: Hex) -> Option<(Hex, Hex)> {
        let near = Vec::from_iter(region.range(focus, SURROUNDINGS));
        let pairs = [(); 3].map(|()| [(); 2].map(|()| self.dice.pick(&near)));
        let [from, to] = pairs.into_iter().max_by_key(|[from, to]| from.distance(*to))?;
        Some((from, region.nearest_copy(to, from) - from))
    }

    /// A start and a step from it, whose line passes the focus.
    fn through(&mut self, region: Region, focus: Hex) -> Option<(Hex, Hex)> {
        let (step, lead) = (self.step(region), self.dice.fraction());
        Some((
            focus.line_to(focus - step).nth((lead * step.distance(Hex::ZERO) as f64) as usize)?,
            step,
        ))
    }

    fn step(&mut self, region: Region) -> Hex {
        let (side, tip) = (self.direction().step(), self.dice.pick(&Diagonal::ALL).step());
        let (steps, any) =
            (self.dice.whole(1, 4), Hex::new(self.dice.whole(-7, 7), self.dice.whole(-7, 7)));
        let span = self.dice.pick(&region.spans());
        let half_way_round = Hex::new(span.q / 2, span.r / 2);
        let half_way_round =
            if half_way_round.distance(Hex::ZERO) <= 32 { half_way_round } else { any };
        // A diagonal runs along edges. Of other lines, those with an even length meet an edge or a corner in the middle.
        self.dice.weighted(&[
            (1, Hex::ZERO),
            (2, side),
            (4, side * (steps + 1)),
            (7, tip * steps.min(3)),
            (3, tip + side * (2 * steps - 2)),
            (2, half_way_round),
            (15, any),
        ])
    }

    fn obstruct(&mut self, map: &mut TestMap, line: &[Hex]) {
        use Obstacle::{Cup, Dike, Divide, Fence, Gate, Pen, Rock};
        let materials = [
            (2, Material::Cells),
            (2 * u32::from(self.allowed.edge_walls), Material::Edges),
            (2 * u32::from(self.allowed.costs), Material::Costs),
        ];
        let (material, cost) = (self.dice.weighted(&materials), self.dear_cost());
        let (goal, way) = (line[line.len() - 1], self.direction());
        let middle = self
            .dice
            .pick(line.get(1..line.len() - 1).filter(|inner| !inner.is_empty()).unwrap_or(line));
        let obstacle = self.dice.weighted(&[
            (8, Rock),
            (3, Gate),
            (4, Fence),
            (3, Dike),
            (2, Divide),
            (3, Cup),
            (2, Pen),
        ]);
        // Edge walls stand where the obstacle's cells face this one.
        let (mut cells, inside): (Vec<Hex>, Hex) = match obstacle {
            Rock => ([if self.dice.chance(0.5) { middle } else { middle + way }].into(), line[0]),
            Gate => ([middle, middle + way].into(), line[0]),
            Fence => (
                (-1..=self.dice.whole(0, 2)).map(|steps| middle + way.step() * steps).collect(),
                goal,
            ),
            Dike => ((-4..=4).map(|steps| middle + way.step() * steps).collect(), goal),
            Divide => ((-12..=12).map(|steps| middle + way.step() * steps).collect(), goal),
            Cup => (
                (0..self.dice.whole(2, 5)).map(|turns| middle + way.rotated(turns)).collect(),
                middle,
            ),
            Pen => {
                let center = self.dice.pick(&[line[0], goal]);
                (center.ring(self.dice.whole(1, 2) as u32).collect(), center)
            }
        };
        if matches!(obstacle, Divide | Pen) && self.dice.chance(0.6) {
            cells.retain(|&cell| map.region.wrap(cell).is_some());
            let gap = (!cells.is_empty()).then(|| map.region.wrap(self.dice.pick(&cells)));
            cells.retain(|&cell| Some(map.region.wrap(cell)) != gap);
        }
        for cell in cells {
            match material {
                Material::Cells => map.add(Barrier::Cell(cell)),
                Material::Costs => map.costs.extend(map.region.wrap(cell).map(|cell| (cell, cost))),
                Material::Edges => {
                    let nearer = cell
                        .neighbors()
                        .into_iter()
                        .filter(|next| next.distance(inside) < cell.distance(inside));
                    nearer
                        .filter_map(|next| Edge::between(cell, next))
                        .for_each(|edge| map.add(Barrier::Edge(edge)));
                }
            }
        }
    }
}
