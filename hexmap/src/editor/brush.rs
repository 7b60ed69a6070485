use hexcore::{Bounds, GridCell, Hex, Region};

use crate::maps::empty_plane;
use crate::{GridMap, GridType};

/// How far off the map the end of a line may lie, in cells.
const FARTHEST: i32 = 1 << 16;

/// A set of cells to paint or erase. Those that are off the map are left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Brush {
    /// One cell.
    Cell(GridCell),
    /// The line between two cells, both included. With an end over 65,536 cells from the map it is empty.
    Line(GridCell, GridCell),
    /// The cells within this many steps: a hexagon, or a square.
    Range(GridCell, u32),
    /// A cell, and all that are joined to it through edges and hold the same.
    Flood(GridCell),
}

impl Brush {
    /// Its cells on a map, in order, each once.
    #[must_use]
    pub fn cells(self, map: &GridMap) -> Vec<GridCell> {
        let (grid, bounds) = (map.grid_type(), map.bit_plane().bounds());
        let is_near = |cell: GridCell| {
            [cell.x, cell.y]
                .iter()
                .all(|part| (-FARTHEST..FARTHEST + map.size() as i32).contains(part))
        };
        let on_map = |cells: &mut dyn Iterator<Item = Hex>| {
            cells.filter(|&hex| bounds.contains(hex)).map(GridCell::from).collect()
        };
        let mut cells: Vec<GridCell> = match self {
            Self::Cell(cell) => on_map(&mut [cell.into()].into_iter()),
            Self::Line(from, to) if !is_near(from) || !is_near(to) => Vec::new(),
            Self::Line(from, to) if grid == GridType::Hex => {
                on_map(&mut Hex::from(from).line_to(to.into()))
            }
            Self::Line(from, to) => on_map(&mut square_line(from, to)),
            Self::Range(center, radius) => {
                let corner = |shift: fn(i32, u32) -> i32| {
                    Hex::new(shift(center.x, radius), shift(center.y, radius))
                };
                let square = Bounds::new(
                    corner(i32::saturating_sub_unsigned),
                    corner(i32::saturating_add_unsigned),
                )
                .intersection(bounds);
                let square = Region::parallelogram(square.min(), square.width(), square.height());
                on_map(&mut square.iter().filter(|hex| {
                    grid == GridType::Square || hex.distance(center.into()) <= radius.into()
                }))
            }
            Self::Flood(start) => flood(map, start),
        };
        cells.sort_unstable();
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

/// The steps to the cells that share an edge with one and, on squares, then those that share a corner.
pub(super) fn steps(grid: GridType) -> (&'static [[i32; 2]], &'static [[i32; 2]]) {
    match grid {
        GridType::Hex => (&[[1, 0], [1, -1], [0, -1], [-1, 0], [-1, 1], [0, 1]], &[]),
        GridType::Square => {
            (&[[1, 0], [0, -1], [-1, 0], [0, 1]], &[[1, 1], [1, -1], [-1, -1], [-1, 1]])
        }
    }
}

fn flood(map: &GridMap, start: GridCell) -> Vec<GridCell> {
    let (mut met, content) = (empty_plane(map.bit_plane().bounds()), map.cell_type(start));
    let mut stack: Vec<Hex> =
        met.set(start.into(), true).ok().map(|_| start.into()).into_iter().collect();
    while let Some(hex) = stack.pop() {
        let around = steps(map.grid_type()).0.iter().map(|&step| hex + Hex::from(step));
        stack
            .extend(around.filter(|&next| {
                map.cell_type(next) == content && met.set(next, true) == Ok(false)
            }));
    }
    met.iter().map(GridCell::from).collect()
}
