//! The serde form of wall maps and square maps.

use std::error::Error;

use hexrender_trait::MapCell;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{CellMap, CellTypeId, Grid, MapError};
use crate::limits::SizeError;
use crate::version::Version1;

#[derive(Serialize, Deserialize)]
#[serde(rename = "CellMap")]
struct Stored<G> {
    version: Version1,
    size: u32,
    layout: G,
    types: Vec<MapCell>,
    boundary: Option<MapCell>,
    /// Runs of equal cells in `(q, r)` order: a count and a type.
    runs: Vec<(u32, Content)>,
}

/// A run's type, or none.
///
/// TOML has no null. So text formats are given NaN for none, which JSON writes as `null` and TOML as `nan`.
#[derive(Clone, Copy)]
struct Content(Option<CellTypeId>);

impl Serialize for Content {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            None if serializer.is_human_readable() => serializer.serialize_some(&f64::NAN),
            id => id.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Content {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return Option::deserialize(deserializer).map(Self);
        }
        let Some(index) = Option::<f64>::deserialize(deserializer)?.filter(|index| !index.is_nan())
        else {
            return Ok(Self(None));
        };
        let id = CellTypeId::from_index(index as usize).filter(|id| id.index() as f64 == index);
        id.map(|id| Self(Some(id))).ok_or_else(|| {
            D::Error::custom(format_args!("{index} is not the index of a cell type"))
        })
    }
}

impl<G: Grid + Serialize> Serialize for CellMap<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            version: Version1,
            size: self.size(),
            layout: self.layout,
            types: self.cell_types().to_vec(),
            boundary: self.boundary_cell(),
            runs: self
                .cells
                .chunk_by(PartialEq::eq)
                .map(|run| (run.len() as u32, Content(run[0])))
                .collect(),
        };
        stored.serialize(serializer)
    }
}

impl<'de, G: Grid + Deserialize<'de>> Deserialize<'de> for CellMap<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        restore(Stored::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

fn restore<G: Grid>(stored: Stored<G>) -> Result<CellMap<G>, Box<dyn Error>> {
    let cells = SizeError::check([stored.size.into(); 2])?;
    let values = stored.runs.iter().fold(0, |sum: usize, run| sum.saturating_add(run.0 as usize));
    if values != cells {
        return Err(MapError::WrongLength { cells, values }.into());
    }
    let mut map = CellMap::new(stored.size)?;
    map.set_layout(stored.layout);
    for look in stored.types {
        map.add_cell_type(look)?;
    }
    if let Some(look) = stored.boundary {
        map.set_boundary_cell(look);
    }
    let ids =
        stored.runs.into_iter().flat_map(|(count, id)| std::iter::repeat_n(id.0, count as usize));
    for (hex, id) in map.region().iter().zip(ids).filter(|(_, id)| id.is_some()) {
        map.write(hex, id)?;
    }
    Ok(map)
}
