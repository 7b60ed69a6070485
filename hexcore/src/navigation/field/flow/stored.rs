//! The serde form of a flow field.

use core::fmt;

use serde::de::{Error as _, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{FlowCell, FlowField, FlowOptions, Lead};
use crate::{Direction, Hex, Region};

/// A field has the second version only if a way takes a link, which the first cannot say.
const VERSIONS: [u32; 2] = [1, 2];
/// In place of a direction's index.
const AT_SOURCE: u8 = 6;
const NOT_REACHED: u8 = 7;
const BY_LINK: u8 = 8;

#[derive(Serialize, Deserialize)]
#[serde(rename = "FlowField")]
struct Stored<C> {
    version: u32,
    region: Region,
    budget: u32,
    outward: bool,
    cells: C,
}

/// As its cost, its steps, its source's index, and its direction's. For a link, the index of the cell that it leads to follows.
impl Serialize for FlowCell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { cost, steps, source, lead } = *self;
        let way = lead.direction().map_or(AT_SOURCE, |way| way.index() as u8);
        match lead.end_of_link() {
            _ if *self == Self::EMPTY => (0_u32, 0_u32, 0_u32, NOT_REACHED).serialize(serializer),
            Some(end) => (cost, steps, source, BY_LINK, end).serialize(serializer),
            None => (cost, steps, source, way).serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for FlowCell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(5, CellVisitor)
    }
}

struct CellVisitor;

impl<'de> Visitor<'de> for CellVisitor {
    type Value = FlowCell;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("four numbers for a field's cell, or five for one that takes a link")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<FlowCell, A::Error> {
        let missing = |count| A::Error::invalid_length(count, &Self);
        let mut number = |count| parts.next_element::<u32>()?.ok_or_else(|| missing(count));
        let (cost, steps, source) = (number(0)?, number(1)?, number(2)?);
        let lead = match parts.next_element::<u8>()?.ok_or_else(|| missing(3))? {
            way @ ..AT_SOURCE => Lead::step(Direction::ALL[usize::from(way)]),
            AT_SOURCE => Lead::NONE,
            NOT_REACHED => return Ok(FlowCell::EMPTY),
            // An index that no field has is refused with the field.
            BY_LINK => Lead::link(
                parts.next_element::<u32>()?.ok_or_else(|| missing(4))?.min(u32::MAX - 7),
            ),
            way => {
                return Err(A::Error::custom(format_args!(
                    "a field's direction is 0 to {BY_LINK}, not {way}"
                )));
            }
        };
        Ok(FlowCell { cost, steps, source, lead })
    }
}

impl<C: AsRef<[FlowCell]>> Serialize for FlowField<C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let FlowOptions { budget, is_outward: outward } = self.options;
        let cells = &self.cells.as_ref()[..self.region.len()];
        let has_links = cells.iter().any(|cell| cell.lead.end_of_link().is_some());
        Stored {
            version: VERSIONS[usize::from(has_links)],
            region: self.region,
            budget,
            outward,
            cells,
        }
        .serialize(serializer)
    }
}

impl<'de, C: AsRef<[FlowCell]> + Deserialize<'de>> Deserialize<'de> for FlowField<C> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored::<C> { version, region, budget, outward, cells } =
            Stored::deserialize(deserializer)?;
        if !VERSIONS.contains(&version) {
            return Err(D::Error::custom(format_args!(
                "format version {version} is unknown: this release reads versions 1 and 2"
            )));
        }
        if cells.as_ref().len() != region.len() {
            return Err(D::Error::custom(format_args!(
                "there are {} values for {} cells",
                cells.as_ref().len(),
                region.len()
            )));
        }
        let field = Self { region, options: FlowOptions { budget, is_outward: outward }, cells };
        match region.iter().find(|&hex| !field.leads_to_source(hex)) {
            Some(hex) => Err(D::Error::custom(format_args!(
                "the field's way from cell {hex} does not lead to its source within the budget"
            ))),
            None => Ok(field),
        }
    }
}

impl<C: AsRef<[FlowCell]>> FlowField<C> {
    /// Whether a cell agrees with the next on its way. If all do, every way ends at its source.
    fn leads_to_source(&self, hex: Hex) -> bool {
        let Some(cell) = self.reached(hex) else { return true };
        let agrees = |next: &FlowCell| {
            cell.steps.checked_sub(1) == Some(next.steps)
                && next.cost <= cell.cost
                && next.source == cell.source
        };
        cell.cost <= self.options.budget
            && match cell.lead {
                Lead::NONE => cell.steps == 0 && self.source(hex) == Some(hex),
                _ => self.next_cell(hex).and_then(|next| self.reached(next)).is_some_and(agrees),
            }
    }
}
