//! A copy of what each step on a map costs.

use hexcore::navigation::StepCost;
use hexcore::{Bounds, Direction, Edge, Hex, Navigable, Region, Wrap};

/// A cell of the region, and its index in `(q, r)` order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell {
    pub(super) hex: Hex,
    pub(super) index: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Floor {
    Open,
    Solid,
    Unloaded,
}

impl Floor {
    pub(super) fn of(map: &(impl Navigable + ?Sized), hex: Hex) -> Self {
        match map.is_loaded(Bounds::around(hex, 0)) {
            false => Self::Unloaded,
            true if map.is_solid_within(hex) => Self::Solid,
            true => Self::Open,
        }
    }
}

/// The cost in each direction from each cell.
#[derive(Clone)]
enum Costs {
    /// While all are 1 to 255. It is 0 where there is no step.
    Small(Vec<[u8; 6]>),
    /// With a bit for each direction that has a step.
    Large(Vec<[u32; 6]>, Vec<u8>),
}

#[derive(Clone)]
pub(super) struct Steps {
    pub(super) region: Region,
    /// For each column, what to add to a cell's `r` for its index.
    columns: Vec<i32>,
    pub(super) floors: Box<[Floor]>,
    costs: Costs,
    has_free_steps: bool,
    /// Whether the map is so few cells round that several steps may join the same two.
    is_tight: bool,
}

fn cells(region: Region) -> impl Iterator<Item = Cell> {
    let columns = region.bounds().min().q..region.bounds().max().q + 1;
    let cells = columns.flat_map(move |q| region.column(q).map(move |r| Hex::new(q, r)));
    cells.enumerate().map(|(index, hex)| Cell { hex, index })
}

impl Steps {
    pub(super) fn read(
        map: &(impl Navigable + ?Sized),
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Self {
        let region = map.region();
        let floors = cells(region).map(|cell| Floor::of(map, cell.hex)).collect();
        let mut len = 0;
        let column = |q| {
            let own = region.column(q);
            len += own.len() as i32;
            len - own.end
        };
        let columns = (region.bounds().min().q..region.bounds().max().q + 1).map(column).collect();
        let is_tight = region.wrapping() != Wrap::None
            && region.iter().next().is_some_and(|hex| {
                hex.range(2).filter(|&near| region.wrap(near) == Some(hex)).count() > 1
            });
        let mut steps = Self {
            region,
            columns,
            floors,
            is_tight,
            has_free_steps: false,
            costs: Costs::Small(vec![[0; 6]; region.len()]),
        };
        for cell in steps.cells() {
            for way in Direction::ALL {
                steps.set(cell, way, steps.ask(map, cell, way, &mut step_cost));
            }
        }
        steps
    }

    /// What a step costs on the map now. The floors must be up to date.
    #[inline]
    pub(super) fn ask(
        &self,
        map: &(impl Navigable + ?Sized),
        from: Cell,
        way: Direction,
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> StepCost {
        let to = self.neighbor(from, way).filter(|to| self.floors[to.index] == Floor::Open)?;
        let is_walled =
            map.edge_walls().is_some_and(|edges| edges.has_wall(Edge::new(from.hex, way)));
        (self.floors[from.index] != Floor::Unloaded && !is_walled)
            .then(|| step_cost(from.hex, to.hex))?
    }

    #[inline]
    pub(super) fn set(&mut self, from: Cell, way: Direction, cost: StepCost) {
        self.has_free_steps |= cost == Some(0);
        let (index, way_index) = (from.index, way.index());
        match (&mut self.costs, cost) {
            (Costs::Small(costs), None | Some(1..=255)) => {
                costs[index][way_index] = cost.unwrap_or(0) as u8
            }
            (Costs::Large(costs, ways), _) => {
                costs[index][way_index] = cost.unwrap_or(0);
                ways[index] =
                    ways[index] & !(1 << way_index) | u8::from(cost.is_some()) << way_index;
            }
            (Costs::Small(costs), _) => {
                let ways = costs
                    .iter()
                    .map(|row| row.iter().rfold(0, |ways, &cost| 2 * ways + u8::from(cost > 0)));
                self.costs = Costs::Large(
                    costs.iter().map(|row| row.map(u32::from)).collect(),
                    ways.collect(),
                );
                self.set(from, way, cost);
            }
        }
    }

    /// No step costs less than this.
    pub(super) fn least(&self) -> u32 {
        (!self.has_free_steps).into()
    }

    pub(super) fn bytes_per_cell(&self) -> usize {
        size_of::<Floor>()
            + size_of_val(&self.columns[..]) / self.region.len().max(1)
            + match self.costs {
                Costs::Small(_) => size_of::<[u8; 6]>(),
                Costs::Large(..) => size_of::<[u32; 6]>() + 1,
            }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        cells(self.region)
    }

    /// The index of a cell of the region.
    #[inline(always)]
    pub(super) fn index(&self, hex: Hex) -> usize {
        (self.columns[(hex.q - self.region.bounds().min().q) as usize] + hex.r) as usize
    }

    /// The cell that `hex` stands for.
    #[inline]
    pub(super) fn cell(&self, hex: Hex) -> Option<Cell> {
        self.region.wrap(hex).map(|hex| Cell { hex, index: self.index(hex) })
    }

    #[inline]
    pub(super) fn neighbor(&self, cell: Cell, way: Direction) -> Option<Cell> {
        self.cell(cell.hex + way)
    }

    /// The cost of a step between open cells.
    #[inline(always)]
    pub(super) fn cost(&self, from: Cell, way: Direction) -> StepCost {
        self.cost_out_of(from, way).filter(|_| self.floors[from.index] == Floor::Open)
    }

    /// The same, or out of a wall, where a unit may start.
    #[inline(always)]
    pub(super) fn cost_out_of(&self, from: Cell, way: Direction) -> StepCost {
        match &self.costs {
            Costs::Small(costs) => {
                Some(costs[from.index][way.index()].into()).filter(|&cost| cost > 0)
            }
            Costs::Large(costs, ways) => {
                (ways[from.index] >> way.index() & 1 != 0).then(|| costs[from.index][way.index()])
            }
        }
    }

    /// The cost of the step between two cells of the region, the first of which may be a wall.
    #[inline(always)]
    pub(super) fn between(&self, from: Hex, to: Hex) -> StepCost {
        let cell = Cell { hex: from, index: self.index(from) };
        match from.direction_to(to) {
            Some(way) if !self.is_tight => self.cost_out_of(cell, way),
            _ => self.across_seam(cell, to),
        }
    }

    #[inline(never)]
    fn across_seam(&self, from: Cell, to: Hex) -> StepCost {
        let leads_there = |&way: &Direction| self.region.neighbor(from.hex, way) == Some(to);
        Direction::ALL.into_iter().filter(leads_there).find_map(|way| self.cost_out_of(from, way))
    }
}
