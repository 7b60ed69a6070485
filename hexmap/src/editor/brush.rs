use hexcore::walls::EdgeWalls;
use hexcore::{Bounds, Flood, GridCell, Hex, Region, Walls};

use crate::{CellTypeId, GridMap, GridType, Scene};

/// How far off the map the end of a line may lie, in cells.
const FARTHEST: i32 = 1 << 16;

/// A set of cells to paint or erase. Those that are off the map are left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Brush {
    /// One cell.
    Cell(GridCell),
    /// The line between two cells, both included, by the shortest way round a map that wraps. With an end over 65,536 cells from the map it is empty.
    Line(GridCell, GridCell),
    /// The cells within this many steps: a hexagon, or a square.
    Range(GridCell, u32),
    /// A cell, and all that are joined to it through edges without a wall, and hold the same.
    Flood(GridCell),
}

impl Brush {
    /// Its cells on a map, in order, each once.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::Brush;
    ///
    /// let map = GridMap::new(GridType::Hex, 16)?;
    /// assert_eq!([8, 0].map(|at| Brush::Range(GridCell::new(at, at), 1).cells(&map).len()), [7, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn cells(self, map: &GridMap) -> Vec<GridCell> {
        let (grid, region) = (map.grid_type(), map.extent());
        let is_near = |cell: GridCell| {
            let GridCell { x, y } = map.own(cell);
            [x, y].iter().all(|part| (-FARTHEST..FARTHEST + map.size() as i32).contains(part))
        };
        let on_map = |cells: &mut dyn Iterator<Item = Hex>| {
            cells.filter_map(|hex| region.wrap(hex)).map(GridCell::from).collect()
        };
        let mut cells: Vec<GridCell> = match self {
            Self::Cell(cell) => on_map(&mut [cell.into()].into_iter()),
            Self::Line(from, to) if !is_near(from) || !is_near(to) => Vec::new(),
            Self::Line(from, to) if grid == GridType::Hex => {
                let from = Hex::from(map.own(from));
                on_map(&mut from.line_to(region.nearest_copy(to.into(), from)))
            }
            Self::Line(from, to) => on_map(&mut square_line(from, to)),
            Self::Range(center, radius) if grid == GridType::Hex => {
                on_map(&mut region.range(center.into(), radius))
            }
            Self::Range(center, radius) => {
                let corner = |shift: fn(i32, u32) -> i32| {
                    Hex::new(shift(center.x, radius), shift(center.y, radius))
                };
                let square = Bounds::new(
                    corner(i32::saturating_sub_unsigned),
                    corner(i32::saturating_add_unsigned),
                )
                .intersection(region.bounds());
                on_map(
                    &mut Region::parallelogram(square.min(), square.width(), square.height())
                        .iter(),
                )
            }
            Self::Flood(start) => flood(map, start),
        };
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}

/// The cells nearest a straight line, one for each step along its longer axis.
fn square_line(from: GridCell, to: GridCell) -> impl Iterator<Item = Hex> {
    let (x, y) = (i64::from(to.x - from.x), i64::from(to.y - from.y));
    let steps = x.abs().max(y.abs());
    let part =
        move |whole: i64, step: i64| (2 * whole * step + steps).div_euclid(2 * steps.max(1)) as i32;
    (0..=steps).map(move |step| Hex::from(from) + Hex::new(part(x, step), part(y, step)))
}

/// The cells that do not hold `content`, as walls.
struct Unlike<'a> {
    map: &'a GridMap,
    content: Option<CellTypeId>,
}

impl Walls for Unlike<'_> {
    fn is_solid(&self, hex: Hex) -> bool {
        self.map.cell_type(hex) != self.content
    }

    fn known_region(&self) -> Option<Region> {
        Some(self.map.extent())
    }

    fn edge_walls(&self) -> Option<&dyn EdgeWalls> {
        self.map.as_hex()?.edge_walls()
    }

    /// A fill reads only the map's own cells so.
    fn solid_bits(&self, start: Hex, len: u32) -> u64 {
        let walls = self.map.bit_plane().solid_bits(start, len);
        if self.content.is_none() {
            return walls;
        }
        let is_alike = |&step: &u32| {
            walls >> step & 1 != 0 && !self.is_solid(start + Hex::new(0, step as i32))
        };
        (0..len).filter(is_alike).fold(u64::MAX >> (64 - len), |bits, step| bits ^ 1 << step)
    }
}

fn flood(map: &GridMap, start: GridCell) -> Vec<GridCell> {
    let unlike = Unlike { map, content: map.cell_type(start) };
    let mut flood = Flood::new(vec![
        0;
        Flood::words_for(unlike.bounds())
            * (1 + usize::from(unlike.edge_walls().is_some()))
    ]);
    let fill = flood.begin(&unlike).expect("the words were counted for this map");
    let mut fill = if map.grid_type() == GridType::Square { fill.on_squares() } else { fill };
    fill.spread_from(start.into());
    fill.cells().iter().map(GridCell::from).collect()
}
