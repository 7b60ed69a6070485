//! Writes a zone file, in the order in which it was read.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};

use hexcore::{BitPlane, Edge, GridCell, Hex, Wrap};
use hexrender_trait::{MapCell, Scene};

use super::directive::{CIRCUIT_FLAGS, Single, WRAPS};
use super::objection::edge_between;
use super::outline::{Entry, List};
use super::settings::Setting;
use super::{GeneratorSettings, Zone};
use crate::files::format::directives::Kept;
use crate::files::format::lines::spelling;
use crate::maps::{GRID_SHAPES, GRID_TYPES, GridShape};
use crate::{CellTypeId, GridType};

pub(super) struct CellTypeLine<'a>(pub(super) &'a str, pub(super) MapCell);

impl Display for CellTypeLine<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "celltype {}", self.0)?;
        [self.1.primary, self.1.outline]
            .into_iter()
            .flat_map(|color| color.to_array())
            .try_for_each(|part| write!(f, " {part}"))?;
        write!(f, " {}", spelling(self.1.circuit, CIRCUIT_FLAGS))
    }
}

pub(super) struct EdgeWallLine<'a>(pub(super) [Hex; 2], pub(super) &'a str);

impl Display for EdgeWallLine<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b] = self.0;
        write!(f, "edgewall {} {} {} {} {}", a.q, a.r, b.q, b.r, self.1)
    }
}

fn single_line(zone: &Zone, single: Single) -> Option<String> {
    match single {
        Single::Name => zone.name.as_ref().map(|name| format!("name {name}")),
        Single::Size => Some(format!("size {}", zone.size)),
        Single::GridType => {
            Some(format!("gridtype {}", spelling(zone.map.grid_type(), GRID_TYPES)))
        }
        Single::GridShape => Some(format!("gridshape {}", spelling(zone.shape, GRID_SHAPES))),
        Single::GridWrap => {
            Some(format!("gridwrap {}", spelling(zone.map.extent().wrapping(), WRAPS)))
        }
        Single::Setting(setting) => zone.generator.line(setting),
    }
}

fn landmark_lines(zone: &Zone) -> Vec<String> {
    let mut each: Vec<_> = zone.generator.landmark_lines().collect();
    let as_read: Vec<String> = zone
        .outline
        .landmark_order
        .iter()
        .filter_map(|&index| each.get_mut(index)?.next())
        .collect();
    as_read.into_iter().chain(each.into_iter().flatten()).collect()
}

/// The text of the zone's file.
impl Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Writer::new(self, f).write()
    }
}

/// The lines of a list that are still to be written, and how many places the outline has left for them.
struct Pending<'a> {
    lines: Box<dyn Iterator<Item = String> + 'a>,
    places: usize,
}

struct Writer<'a, W> {
    zone: &'a Zone,
    out: W,
    /// By `List`.
    lists: [Pending<'a>; 3],
    /// How many markers have been written.
    markers_written: usize,
    /// The cells that are still to be written.
    cells: BitPlane<Vec<u64>>,
    /// The edge walls that are still to be written.
    edge_walls: BTreeMap<Edge, CellTypeId>,
    types_written: usize,
    has_begun: bool,
    owes_blank: bool,
}

impl<'a, W: Write> Writer<'a, W> {
    fn new(zone: &'a Zone, out: W) -> Self {
        let types = zone
            .type_names
            .iter()
            .zip(zone.map.cell_types())
            .map(|(name, &look)| CellTypeLine(name, look).to_string());
        let pending = |list: List, lines| Pending {
            lines,
            places: zone.outline.lines.iter().filter(|line| **line == Entry::Next(list)).count(),
        };
        let lists = [
            pending(List::CellTypes, Box::new(types)),
            pending(List::Landmarks, Box::new(landmark_lines(zone).into_iter())),
            pending(List::Obstacles, Box::new(zone.generator.obstacle_lines())),
        ];
        Self {
            zone,
            out,
            lists,
            markers_written: 0,
            cells: zone.pinned.clone(),
            edge_walls: zone.map.as_hex().into_iter().flat_map(|map| map.walled_edges()).collect(),
            types_written: 0,
            has_begun: false,
            owes_blank: false,
        }
    }

    /// What has no place in the outline goes before it if it is a heading, and else after it.
    fn write(mut self) -> fmt::Result {
        let (zone, lines) = (self.zone, &self.zone.outline.lines);
        let is_new = |single: &Single| !lines.contains(&Entry::Single(*single));
        let has_directives = lines.iter().any(|line| {
            matches!(
                line,
                Entry::Single(Single::Size | Single::GridType) | Entry::Next(List::CellTypes)
            )
        });
        let is_needed = |single: &Single| match single {
            Single::Size => zone.size != 1024 || !has_directives,
            Single::GridType => zone.map.grid_type() != GridType::Square,
            Single::GridShape => zone.shape != GridShape::Parallelogram,
            Single::GridWrap => zone.map.extent().wrapping() != Wrap::None,
            Single::Name => true,
            Single::Setting(Setting::Generator) => {
                zone.outline.has_settings() || zone.generator != GeneratorSettings::new()
            }
            Single::Setting(setting) => {
                zone.generator.line(*setting) != GeneratorSettings::new().line(*setting)
            }
        };
        // A file's settings are kept together, so a new number goes before the first of them.
        let number = Some(Single::Setting(Setting::Generator)).filter(is_new).filter(is_needed);
        let first_setting = lines.iter().position(Entry::is_setting);
        let settings = Setting::ALL.iter().map(|&(_, setting)| Single::Setting(setting));
        for single in
            [Single::Name, Single::Size, Single::GridType, Single::GridShape, Single::GridWrap]
                .into_iter()
                .chain(settings.filter(|&single| first_setting.and(number) != Some(single)))
                .filter(is_new)
                .filter(is_needed)
        {
            self.single(single)?;
        }

        let last_marker = lines.iter().rposition(|line| matches!(line, Entry::Marker(_)));
        let last_cells = lines.iter().rposition(|line| matches!(line, Entry::Cells(_)));
        let last_edge_wall = lines.iter().rposition(|line| matches!(line, Entry::EdgeWall(_)));
        for (at, line) in lines.iter().enumerate() {
            if let Some(number) = number.filter(|_| Some(at) == first_setting) {
                self.single(number)?;
            }
            self.outlined(line)?;
            if Some(at) == last_marker {
                self.remaining_markers()?;
            }
            if Some(at) == last_cells {
                self.remaining_cells()?;
            }
            if Some(at) == last_edge_wall {
                self.remaining_edge_walls()?;
            }
        }
        for list in [List::CellTypes, List::Landmarks, List::Obstacles] {
            self.owes_blank = true;
            self.next_of(list)?;
        }
        self.owes_blank = true;
        self.remaining_cells()?;
        self.owes_blank = true;
        self.remaining_edge_walls()?;
        self.owes_blank = true;
        self.remaining_markers()
    }

    fn outlined(&mut self, line: &Entry) -> fmt::Result {
        match line {
            Entry::Kept(Kept::Blank) => {
                self.owes_blank = true;
                Ok(())
            }
            Entry::Kept(kept) => self.line(kept.text()),
            Entry::Host(key, value) if value.is_empty() => self.line(key),
            Entry::Host(key, value) => self.line(format_args!("{key} {value}")),
            Entry::Single(single) => self.single(*single),
            Entry::Next(list) => self.next_of(*list),
            Entry::Marker(line) if self.zone.markers.line(self.markers_written) == Some(*line) => {
                self.markers_written += 1;
                self.line(&self.zone.own_markers()[self.markers_written - 1])
            }
            Entry::Marker(_) => Ok(()),
            Entry::Cells(cells) => cells.iter().try_for_each(|&cell| self.cell(cell)),
            Entry::EdgeWall(cells) => {
                let region = self.zone.map.extent();
                let edge = edge_between(region, *cells).and_then(|edge| region.wrap_edge(edge));
                edge.map_or(Ok(()), |edge| self.edge_wall(edge, *cells))
            }
        }
    }

    fn line(&mut self, line: impl Display) -> fmt::Result {
        if std::mem::take(&mut self.owes_blank) && self.has_begun {
            self.out.write_char('\n')?;
        }
        self.has_begun = true;
        writeln!(self.out, "{line}")
    }

    fn single(&mut self, single: Single) -> fmt::Result {
        single_line(self.zone, single).map_or(Ok(()), |line| self.line(line))
    }

    /// Writes a list's next line; at its last place, all that are left.
    fn next_of(&mut self, list: List) -> fmt::Result {
        let pending = &mut self.lists[list as usize];
        pending.places = pending.places.saturating_sub(1);
        let lines: Vec<String> =
            pending.lines.by_ref().take(if pending.places == 0 { usize::MAX } else { 1 }).collect();
        if list == List::CellTypes {
            self.types_written += lines.len();
        }
        lines.into_iter().try_for_each(|line| self.line(line))
    }

    fn cell(&mut self, cell: GridCell) -> fmt::Result {
        if self.cells.set(cell.into(), false) != Ok(true) {
            return Ok(());
        }
        let (zone, GridCell { x, y }) = (self.zone, cell);
        let wall = zone.saved_wall(cell);
        // The game that owns the format drops a cell whose type it has not read yet.
        while wall.is_some_and(|id| id.index() >= self.types_written) {
            let Some(line) = self.lists[List::CellTypes as usize].lines.next() else { break };
            self.types_written += 1;
            self.line(line)?;
        }
        match (wall.and_then(|id| zone.cell_type_name(id)), zone.drop_at(cell)) {
            (None, _) => self.line(format_args!("clearcell {x} {y}")),
            (Some(name), None) => self.line(format_args!("cell {x} {y} {name}")),
            (Some(name), Some(item)) => self.line(format_args!("cell {x} {y} {name} drop:{item}")),
        }
    }

    fn edge_wall(&mut self, edge: Edge, cells: [Hex; 2]) -> fmt::Result {
        let name = self.edge_walls.remove(&edge).and_then(|id| self.zone.cell_type_name(id));
        name.map_or(Ok(()), |name| self.line(EdgeWallLine(cells, name)))
    }

    fn remaining_edge_walls(&mut self) -> fmt::Result {
        while let Some(&edge) = self.edge_walls.keys().next() {
            self.edge_wall(edge, edge.cells())?;
        }
        Ok(())
    }

    fn remaining_markers(&mut self) -> fmt::Result {
        let all = self.zone.own_markers();
        let written = std::mem::replace(&mut self.markers_written, all.len());
        all[written..].iter().try_for_each(|marker| self.line(marker))
    }

    fn remaining_cells(&mut self) -> fmt::Result {
        self.zone.pinned.iter().try_for_each(|hex| self.cell(hex.into()))
    }
}
