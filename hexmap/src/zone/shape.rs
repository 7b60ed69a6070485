//! The lines of a zone file that do not go with its shape.

use hexcore::GridCell;
use hexrender_trait::Scene;

use super::Zone;
use super::directive::{Directive, Single};
use crate::GridType;
use crate::format::directives;
use crate::format::lines::{Words, spelling};
use crate::maps::{GRID_SHAPES, GridShape};

/// Why a line cannot be used, where that is no error.
///
/// To a reader that does not know `gridshape`, these lines are all sound, so a file that has them must still load.
pub(super) fn objection(zone: &Zone, directive: Directive, mut words: Words<'_>) -> Option<String> {
    if directive == Directive::Single(Single::GridShape) {
        return match words.choice(GRID_SHAPES) {
            Err(_) => Some("the shape is not `parallelogram`, `rectangle` or `hexagon`".into()),
            Ok(shape) if shape == zone.shape => None,
            Ok(_) if zone.map.grid_type() == GridType::Square => {
                Some("only a zone with `gridtype hex` has a shape".into())
            }
            Ok(_) => Some("an earlier line gives another shape".into()),
        };
    }
    if zone.shape == GridShape::Parallelogram || !directive.names_cell() {
        return None;
    }
    let cell = directives::cell(&mut words).ok()?;
    let is_in_parallelogram = [cell.x, cell.y].iter().all(|&part| (part as u32) < zone.size);
    (is_in_parallelogram && !zone.map.contains(cell)).then(|| outside(zone, cell))
}

/// Says that a cell is off the map, and which cells near it are on it.
pub(super) fn outside(zone: &Zone, cell: GridCell) -> String {
    let region = zone.map.extent();
    let (column, bounds) = (region.column(cell.x), region.bounds());
    let (first, last) = (bounds.min().q, bounds.max().q);
    let name = spelling(zone.shape, GRID_SHAPES);
    match zone.shape {
        GridShape::Parallelogram => {
            format!("cell {cell} is outside the map, whose X and Y run from 0 to {last}")
        }
        _ if column.is_empty() => {
            format!("cell {cell} is outside the {name}, whose X runs from {first} to {last}")
        }
        _ => format!(
            "cell {cell} is outside the {name}, where at this X, Y runs from {} to {}",
            column.start,
            column.end - 1
        ),
    }
}
