//! Cases on plainer regions, and nearer cell (0, 0).

use alloc::vec::Vec;

use crate::grid::Form;
use crate::strategy::draft::{Draft, Query};
use crate::strategy::map::TestMap;
use crate::{Edge, Hex, Offset, Region, Wrap};

pub(super) fn plainer(draft: &Draft, is_region_free: bool) -> Vec<Draft> {
    let (region, ends) = (draft.map.region, draft.ends().into_iter().flatten());
    let needed =
        Vec::from_iter(draft.map.marked_cells().chain(ends).filter_map(|cell| region.wrap(cell)));
    let anchor = needed.first().copied().unwrap_or_default();
    // Some bugs need a cell below zero, or an odd one.
    let shifts = Hex::ZERO.spiral(2).map(|place| place - anchor).chain([Hex::ZERO]);
    let mut moves = Vec::new();
    if is_region_free {
        let round = |shift: Hex| {
            needed.iter().map(|&cell| (cell + shift).distance(Hex::ZERO)).max().unwrap_or(0).max(1)
                as u32
        };
        moves.extend(shifts.map(|shift| (Region::hexagon(Hex::ZERO, round(shift)), shift)));
        let wraps = [Wrap::None, Wrap::Columns, Wrap::Rows]
            .into_iter()
            .filter_map(|wrap| region.with_wrap(wrap).ok());
        moves.extend(wraps.map(|region| (region, Hex::ZERO)));
        let reshaped = reshaped(region)
            .into_iter()
            .filter_map(|(new, shift)| Some((new.with_wrap(region.wrapping()).ok()?, shift)));
        moves.extend(reshaped);
    } else {
        moves.extend(shifts.map(|shift| (region, shift)));
    }
    let rank = |region: Region, anchor: Hex| {
        let seams = [Wrap::None, Wrap::Columns, Wrap::Rows]
            .iter()
            .position(|&wrap| wrap == region.wrapping())
            .unwrap_or(3);
        let is_plain = matches!(
            region.form,
            Form::Hexagon { center: Hex::ZERO, .. } | Form::Parallelogram { min: Hex::ZERO, .. }
        );
        (
            seams,
            !is_plain,
            anchor.distance(Hex::ZERO).min(3),
            region.len(),
            region.bounds().min().distance(Hex::ZERO),
        )
    };
    moves.retain(|&(new, shift)| {
        rank(new, anchor + shift) < rank(region, anchor)
            && needed.iter().all(|&cell| new.wrap(cell + shift).is_some())
    });
    let moved = |(new, shift): (Region, Hex)| {
        let mut moved = renamed(draft, new, |cell| cell + shift);
        if let Query::Course(course) = &mut moved.query {
            let layout = draft.map.layout;
            *course =
                course.translated(layout.hex_to_world(shift) - layout.hex_to_world(Hex::ZERO));
        }
        moved
    };
    let unrolled = unrolled(draft).filter(|_| is_region_free && region.wrapping() != Wrap::None);
    unrolled.into_iter().chain(moves.into_iter().map(moved)).collect()
}

/// Without seams: each thing stands where its copy nearest the query did.
fn unrolled(draft: &Draft) -> Option<Draft> {
    let (old, [from, to]) = (draft.map.region, draft.ends()?);
    let to = if matches!(draft.query, Query::Pair(_)) { old.nearest_copy(to, from) } else { to };
    let middle = from.line_to(to).nth(from.distance(to) as usize / 2)?;
    let near = |cell| old.nearest_copy(cell, middle);
    let reach =
        draft.map.marked_cells().map(near).chain([from]).map(|cell| cell.distance(middle)).max()?;
    let mut map = TestMap::new(Region::hexagon(middle, reach as u32 + 1), draft.map.layout);
    map.walls.extend(draft.map.walls.iter().map(|&cell| near(cell)));
    map.edge_walls.extend(
        draft.map.edge_walls.iter().map(|edge| Edge::new(near(edge.parts().0), edge.parts().1)),
    );
    map.costs.extend(draft.map.costs.iter().map(|(&cell, &cost)| (near(cell), cost)));
    let query =
        if matches!(draft.query, Query::Pair(_)) { Query::Pair([from, to]) } else { draft.query };
    Some(Draft { units: draft.units, map, query })
}

/// Regions like it that start at (0, 0) or are trimmed on a side, each with how its cells move.
fn reshaped(region: Region) -> Vec<(Region, Hex)> {
    let trims = [[0, 0, 0, 0], [0, 0, 2, 0], [0, 0, 0, 2], [2, 0, 2, 0], [0, 2, 0, 2]];
    let trimmed = |width: u32, height: u32| {
        let fits = move |&[_, _, narrower, lower]: &[i32; 4]| {
            width as i32 - narrower >= 4 && height as i32 - lower >= 4 || narrower + lower == 0
        };
        trims.into_iter().filter(fits).map(move |[x, y, narrower, lower]| {
            (x, y, width - narrower as u32, height - lower as u32)
        })
    };
    match region.form {
        Form::Hexagon { center, radius } => [(Region::hexagon(Hex::ZERO, radius), -center)].into(),
        Form::Parallelogram { min, width, height } => trimmed(width, height)
            .map(|(q, r, width, height)| {
                (Region::parallelogram(Hex::ZERO, width, height), -min - Hex::new(q, r))
            })
            .collect(),
        Form::Rectangle { kind, min, width, height } => trimmed(width, height)
            .map(|(column, row, width, height)| {
                // Only a move by an even number keeps the stagger.
                let (old, new) = (
                    Offset::new(min.column + column, min.row + row),
                    Offset::new(min.column & 1, min.row & 1),
                );
                (Region::rectangle(kind, new, width, height), new.to_hex(kind) - old.to_hex(kind))
            })
            .collect(),
        Form::Triangle { .. } => Vec::new(),
    }
}

/// The same on another region, with other names for its cells. A course stays where it is.
pub(super) fn renamed(draft: &Draft, region: Region, rename: impl Fn(Hex) -> Hex) -> Draft {
    let (old, mut map) = (&draft.map, TestMap::new(region, draft.map.layout));
    map.walls.extend(old.walls.iter().filter_map(|&cell| region.wrap(rename(cell))));
    let edges = old.edge_walls.iter().map(|edge| edge.cells().map(&rename));
    map.edge_walls.extend(edges.filter_map(|[a, b]| region.wrap_edge(Edge::between(a, b)?)));
    map.costs.extend(
        old.costs.iter().filter_map(|(&cell, &cost)| Some((region.wrap(rename(cell))?, cost))),
    );
    let query = match draft.query {
        Query::Pair(cells) => Query::Pair(cells.map(rename)),
        other => other,
    };
    Draft { units: draft.units, map, query }
}
