//! The part of a map that matters, in characters, the way up that its layout says.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::strategy::draft::{Draft, Query};
use crate::walls::EdgeWalls;
use crate::{Edge, Hex, Layout, Orientation, Walls, YAxis};

/// The most cells from the query's start that are drawn.
const REACH: u32 = 12;

/// A character's line, and its column.
type Spot = (i32, i32);

pub(super) fn lines(draft: &Draft) -> Vec<String> {
    let (map, region) = (&draft.map, draft.map.region);
    let ends = draft.ends().map(|[from, to]| match draft.query {
        Query::Pair(_) => [from, region.nearest_copy(to, from)],
        _ => [from, to],
    });
    let Some(first) =
        ends.map(|[from, _]| from).or_else(|| map.marked_cells().next()).or(region.hex_at(0))
    else {
        return Vec::new();
    };
    let passed = match draft.query {
        Query::Course(course) => {
            let cells =
                map.layout.crossed_cells(course.body.center(), course.body_at(1.0).center());
            cells.take(4 * REACH as usize).collect()
        }
        _ => BTreeSet::new(),
    };
    // Of a wall's copies, the one nearest the query is shown.
    let query =
        Vec::from_iter(ends.into_iter().flatten().chain(passed.iter().copied()).chain([first]));
    let nearest = |cell| {
        query
            .iter()
            .map(|&near| (region.nearest_copy(cell, near), near))
            .min_by_key(|(copy, near)| copy.distance(*near))
    };
    let marked = map.marked_cells().filter_map(|cell| Some(nearest(cell)?.0));
    let (shown, beyond): (Vec<Hex>, Vec<Hex>) =
        marked.chain(query.iter().copied()).partition(|cell| cell.distance(first) <= REACH.into());
    let frame =
        shown.iter().flat_map(|cell| cell.range(1)).map(|cell| spot(&map.layout, cell - first));
    let span = |part: fn(Spot) -> i32| {
        frame.clone().map(part).fold(0, i32::min)..=frame.clone().map(part).fold(0, i32::max)
    };
    let (height, width) = (span(|spot| spot.0), span(|spot| spot.1));

    let mut canvas = Canvas::default();
    for cell in first.range(3 * REACH) {
        let at = spot(&map.layout, cell - first);
        let own = region.wrap(cell);
        if !height.contains(&at.0) || !width.contains(&at.1) {
            continue;
        }
        let mut text = String::new();
        text.extend(
            ends.iter()
                .flatten()
                .zip(['A', 'B'])
                .filter(|&(&end, _)| end == cell)
                .map(|(_, name)| name),
        );
        let cost = own.and_then(|own| map.costs.get(&own));
        match (text.len(), map.is_solid(cell), cost) {
            (0, true, _) => text.push_str("##"),
            (1, true, _) => text.push('#'),
            (0, _, Some(cost)) => text = format!("{cost}"),
            (0, _, _) if passed.contains(&cell) => text.push('*'),
            (0, _, _) => text.extend(own.map(|own| if own == cell { '.' } else { '~' })),
            _ => {}
        }
        canvas.write(at, &text);
        for next in cell
            .neighbors()
            .into_iter()
            .filter(|&next| Edge::between(cell, next).is_some_and(|edge| map.has_wall(edge)))
        {
            let other = spot(&map.layout, next - first);
            canvas.edge(if (at.1, at.0) < (other.1, other.0) { [at, other] } else { [other, at] });
        }
    }
    let mut lines = canvas.lines();
    let mut notes = Vec::from_iter(ends.map(|[from, to]| match region.wrap(to) {
        Some(own) if own != to => format!("From A in {from} to B in {to}, a copy of {own}."),
        _ => format!("From A in {from} to B in {to}."),
    }));
    notes.extend(canvas.0.values().any(|&sign| sign == '~').then(|| "~ is beyond a seam.".into()));
    notes.extend((!beyond.is_empty()).then(|| "More lies outside the picture.".into()));
    lines.extend((!notes.is_empty()).then(|| notes.join(" ")));
    lines
}

fn spot(layout: &Layout, Hex { q, r }: Hex) -> Spot {
    let (up, column) = match layout.orientation() {
        Orientation::Flat => (2 * r + q, 3 * q),
        Orientation::Pointy => (2 * r, 4 * q + 2 * r),
    };
    (if layout.y_axis() == YAxis::Up { -up } else { up }, column)
}

#[derive(Default)]
struct Canvas(BTreeMap<Spot, char>);

impl Canvas {
    fn write(&mut self, (line, column): Spot, text: &str) {
        self.0.extend(text.chars().zip(column..).map(|(sign, column)| ((line, column), sign)));
    }

    /// A wall between two cells, of which the first is to the left or straight above.
    fn edge(&mut self, [(line, column), other]: [Spot; 2]) {
        let (down, right, text) = match (other.0 - line, other.1 - column) {
            (_, 0) => (1, 0, "__"),
            (0, _) => (0, 2, "|"),
            (-1, _) => (0, 2, "\\"),
            (1, _) => (1, 2, "/"),
            (..0, _) => (-1, 1, "\\"),
            _ => (1, 1, "/"),
        };
        self.write((line + down, column + right), text);
    }

    fn lines(&self) -> Vec<String> {
        let (top, left) = self
            .0
            .keys()
            .fold((i32::MAX, i32::MAX), |(top, left), spot| (top.min(spot.0), left.min(spot.1)));
        let mut lines = Vec::<String>::new();
        for (&(line, column), &sign) in &self.0 {
            lines.resize((line - top + 1) as usize, String::new());
            let text = &mut lines[(line - top) as usize];
            text.extend(
                core::iter::repeat_n(' ', (column - left) as usize - text.len()).chain([sign]),
            );
        }
        lines
    }
}
