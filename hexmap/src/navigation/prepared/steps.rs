//! A copy of what each step on a map costs.

use hexcore::navigation::StepCost;
use hexcore::walls::{Barriers, EdgeWalls};
use hexcore::{Bounds, Direction, Hex, Region, Walls, Wrap};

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
    pub(super) fn of(map: &Barriers<impl Walls, impl EdgeWalls>, hex: Hex) -> Self {
        match map.walls() {
            walls if !walls.is_loaded(Bounds::around(hex, 0)) => Self::Unloaded,
            walls if walls.is_solid(hex) => Self::Solid,
            _ => Self::Open,
        }
    }
}

/// The cost in each direction from each cell; 0 where there is no step.
#[derive(Clone)]
enum Costs {
    Small(Vec<[u8; 6]>),
    Large(Vec<[u32; 6]>),
}

#[derive(Clone)]
pub(super) struct Steps {
    pub(super) region: Region,
    /// For each column, what to add to a cell's `r` for its index.
    columns: Vec<i32>,
    pub(super) floors: Box<[Floor]>,
    costs: Costs,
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
        map: &Barriers<impl Walls, impl EdgeWalls>,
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
        map: &Barriers<impl Walls, impl EdgeWalls>,
        from: Cell,
        way: Direction,
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> StepCost {
        let is_open = |cell: &Cell| self.floors[cell.index] == Floor::Open;
        let to =
            Some(from).filter(is_open).and_then(|from| self.neighbor(from, way)).filter(is_open)?;
        map.step(from.hex, way).and_then(|_| step_cost(from.hex, to.hex)).map(|cost| cost.max(1))
    }

    #[inline]
    pub(super) fn set(&mut self, from: Cell, way: Direction, cost: StepCost) {
        match (&mut self.costs, u8::try_from(cost.unwrap_or(0))) {
            (Costs::Small(costs), Ok(cost)) => costs[from.index][way.index()] = cost,
            (Costs::Large(costs), _) => costs[from.index][way.index()] = cost.unwrap_or(0),
            (Costs::Small(costs), Err(_)) => {
                self.costs = Costs::Large(costs.iter().map(|row| row.map(u32::from)).collect());
                self.set(from, way, cost);
            }
        }
    }

    pub(super) fn bytes_per_cell(&self) -> usize {
        size_of::<Floor>()
            + size_of_val(&self.columns[..]) / self.region.len().max(1)
            + match self.costs {
                Costs::Small(_) => size_of::<[u8; 6]>(),
                Costs::Large(_) => size_of::<[u32; 6]>(),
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

    #[inline(always)]
    pub(super) fn cost(&self, from: Cell, way: Direction) -> StepCost {
        let cost = match &self.costs {
            Costs::Small(costs) => costs[from.index][way.index()].into(),
            Costs::Large(costs) => costs[from.index][way.index()],
        };
        (cost > 0).then_some(cost)
    }

    /// The cost of the step between two cells of the region.
    #[inline(always)]
    pub(super) fn between(&self, from: Hex, to: Hex) -> StepCost {
        let cell = Cell { hex: from, index: self.index(from) };
        match from.direction_to(to) {
            Some(way) if !self.is_tight => self.cost(cell, way),
            _ => self.across_seam(cell, to),
        }
    }

    #[inline(never)]
    fn across_seam(&self, from: Cell, to: Hex) -> StepCost {
        let leads_there = |&way: &Direction| self.region.neighbor(from.hex, way) == Some(to);
        Direction::ALL.into_iter().filter(leads_there).find_map(|way| self.cost(from, way))
    }
}
