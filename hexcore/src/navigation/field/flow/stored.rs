//! The serde form of a flow field.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{FlowCell, FlowField, FlowOptions};
use crate::{Direction, Hex, Region};

const VERSION: u32 = 1;
/// In place of a direction's index.
const AT_SOURCE: u8 = 6;
const NOT_REACHED: u8 = 7;

#[derive(Serialize, Deserialize)]
#[serde(rename = "FlowField")]
struct Stored<C> {
    version: u32,
    region: Region,
    budget: u32,
    outward: bool,
    cells: C,
}

/// As its cost, its steps, its source's index, and its direction's.
impl Serialize for FlowCell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let way = self.way.map_or(AT_SOURCE, |way| way.index() as u8);
        if *self == Self::EMPTY {
            (0, 0, 0, NOT_REACHED)
        } else {
            (self.cost, self.steps, self.source, way)
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for FlowCell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match <(u32, u32, u32, u8)>::deserialize(deserializer)? {
            (.., NOT_REACHED) => Ok(Self::EMPTY),
            (cost, steps, source, way @ ..=AT_SOURCE) => {
                Ok(Self { cost, steps, source, way: Direction::ALL.get(usize::from(way)).copied() })
            }
            (.., way) => Err(D::Error::custom(format_args!(
                "a field's direction is 0 to {NOT_REACHED}, not {way}"
            ))),
        }
    }
}

impl<C: AsRef<[FlowCell]>> Serialize for FlowField<C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let FlowOptions { budget, is_outward: outward } = self.options;
        let cells = &self.cells.as_ref()[..self.region.len()];
        Stored { version: VERSION, region: self.region, budget, outward, cells }
            .serialize(serializer)
    }
}

impl<'de, C: AsRef<[FlowCell]> + Deserialize<'de>> Deserialize<'de> for FlowField<C> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored::<C> { version, region, budget, outward, cells } =
            Stored::deserialize(deserializer)?;
        if version != VERSION {
            return Err(D::Error::custom(format_args!(
                "format version {version} is unknown: this release reads version {VERSION}"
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
            && match cell.way {
                Some(way) => self.reached(hex + way).is_some_and(agrees),
                None => cell.steps == 0 && self.source(hex) == Some(hex),
            }
    }
}
