//! The lines of a zone file that are kept but not used, since they do not go with its shape or its grid.

use hexcore::{Edge, GridCell, Hex, Region};
use hexrender_trait::Scene;

use super::Zone;
use super::directive::{Directive, Single, WRAPS};
use crate::files::format::directives;
use crate::files::format::lines::{Words, spelling};
use crate::files::format::message::{quoted, suggestion};
use crate::maps::{GRID_SHAPES, GridShape};
use crate::{CellTypeId, GridType, Name};

/// Why a line cannot be used, where that is no error.
///
/// To a reader that does not know `gridshape`, `gridwrap` or `edgewall`, these lines are all sound, so a file that has them must still load.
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
    if directive == Directive::Single(Single::GridWrap) {
        let Ok(wrap) = words.choice(WRAPS) else {
            return Some("the sides to join are not `columns`, `rows`, `both` or `none`".into());
        };
        return match zone.map.extent().with_wrap(wrap) {
            Ok(region) if region == zone.map.extent() => None,
            _ if zone.map.grid_type() == GridType::Square => {
                Some("only a zone with `gridtype hex` wraps".into())
            }
            Ok(_) => Some("an earlier line joins other sides".into()),
            Err(_) if zone.shape == GridShape::Hexagon => {
                Some("a hexagon wraps only with `both`".into())
            }
            Err(_) => Some("a rectangle needs an even size to join its columns".into()),
        };
    }
    if directive == Directive::EdgeWall {
        return edge_wall(zone, &mut words).err();
    }
    if zone.shape == GridShape::Parallelogram || !directive.names_cell() {
        return None;
    }
    let cell = directives::cell(&mut words).ok()?;
    let is_in_parallelogram = [cell.x, cell.y].iter().all(|&part| (part as u32) < zone.size);
    (is_in_parallelogram && !zone.map.contains(cell)).then(|| outside(zone, cell))
}

/// What an `edgewall` line says, or why it cannot be used.
pub(super) fn edge_wall(
    zone: &Zone,
    words: &mut Words<'_>,
) -> Result<([Hex; 2], Edge, CellTypeId), String> {
    let region =
        zone.map.as_hex().ok_or("only a zone with `gridtype hex` has edge walls")?.region();
    let (Ok(a), Ok(b), name) = (directives::cell(words), directives::cell(words), words.word())
    else {
        return Err(
            "an edge wall needs two cells and a cell type, as in `edgewall 3 4 4 4 rock`".into()
        );
    };
    let cells = [a.into(), b.into()];
    let edge = edge_between(region, cells)
        .ok_or_else(|| format!("cells {a} and {b} are not neighbors"))?;
    let edge = region.wrap_edge(edge).ok_or_else(|| outside(zone, a))?;
    match zone.cell_type_named(name) {
        None if name.is_empty() => Err("the edge wall has no cell type".into()),
        None => Err(undefined_type(zone, name)),
        Some(id) => Ok((cells, edge, id)),
    }
}

/// The edge that two cells name: directly, or else across a seam.
pub(super) fn edge_between(region: Region, [a, b]: [Hex; 2]) -> Option<Edge> {
    Edge::between(a, b).or_else(|| region.edge_between(a, b))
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

/// Says that a cell type is not defined, and which one may have been meant.
pub(super) fn undefined_type(zone: &Zone, name: &str) -> String {
    let close = suggestion(name, zone.type_names.iter().map(Name::as_str));
    format!("the cell type {} has no `celltype` line{close}", quoted(name))
}
