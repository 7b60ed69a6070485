//! The serde form of wall maps and square maps.

use std::error::Error;
use std::fmt;
use std::marker::PhantomData;

use hexcore::{Edge, Region};
use hexrender_trait::{MapCell, Tiling};
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, Error as _, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{CellMap, CellTypeId, Grid, GridShape, MapError};

#[derive(Serialize, Deserialize)]
#[serde(rename = "CellMap")]
struct Stored<G> {
    version: Version,
    size: u32,
    layout: G,
    types: Vec<MapCell>,
    boundary: Option<MapCell>,
    /// Runs of equal cells in the order of the region: a count and a type.
    runs: Vec<(u32, Content)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    region: Option<Region>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    edge_walls: Vec<(Edge, CellTypeId)>,
}

const FIELDS: &[&str] =
    &["version", "size", "layout", "types", "boundary", "runs", "region", "edge_walls"];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
enum Version {
    /// N × N cells. Such a map is still written so, and every release reads it.
    Square = 1,
    /// The same, followed by a region.
    Shaped = 2,
    /// The same, followed by edge walls.
    EdgeWalled = 3,
}

impl From<Version> for u32 {
    fn from(version: Version) -> Self {
        version as Self
    }
}

impl TryFrom<u32> for Version {
    type Error = String;
    fn try_from(number: u32) -> Result<Self, String> {
        [Self::Square, Self::Shaped, Self::EdgeWalled]
            .into_iter()
            .find(|&known| known as u32 == number)
            .ok_or_else(|| {
                format!("format version {number} is unknown: this release reads versions 1 to 3")
            })
    }
}

/// In a format without field names, only the version tells which fields follow.
struct ByVersion<G>(PhantomData<G>);

impl<'de, G: Deserialize<'de>> Visitor<'de> for ByVersion<G> {
    type Value = Stored<G>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("struct CellMap")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Stored<G>, A::Error> {
        Stored::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Stored<G>, A::Error> {
        fn next<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(
            fields: &mut A,
            index: usize,
        ) -> Result<T, A::Error> {
            fields.next_element()?.ok_or_else(|| de::Error::missing_field(FIELDS[index]))
        }
        let version = next(&mut fields, 0)?;
        Ok(Stored {
            version,
            size: next(&mut fields, 1)?,
            layout: next(&mut fields, 2)?,
            types: next(&mut fields, 3)?,
            boundary: next(&mut fields, 4)?,
            runs: next(&mut fields, 5)?,
            region: if version == Version::Square { None } else { next(&mut fields, 6)? },
            edge_walls: if version == Version::EdgeWalled {
                next(&mut fields, 7)?
            } else {
                Vec::new()
            },
        })
    }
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
        let edge_walls: Vec<_> = self.walls.edges.iter().flat_map(|edges| edges.iter()).collect();
        let version = match GridShape::Parallelogram.region(self.size()) == Ok(self.region()) {
            _ if !edge_walls.is_empty() => Version::EdgeWalled,
            true => Version::Square,
            false => Version::Shaped,
        };
        let stored = Stored {
            version,
            edge_walls,
            region: (version != Version::Square).then(|| self.region()),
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
        let stored = deserializer.deserialize_struct("CellMap", FIELDS, ByVersion(PhantomData))?;
        restore(stored).map_err(D::Error::custom)
    }
}

fn restore<G: Grid>(stored: Stored<G>) -> Result<CellMap<G>, Box<dyn Error>> {
    let is_hex = matches!(stored.layout.into(), Tiling::Hex(_));
    let region = match (stored.version, stored.region) {
        (Version::Square, _) => GridShape::Parallelogram.region(stored.size)?,
        (_, Some(region)) if is_hex && region.bounds().width() == stored.size => region,
        (version, _) => {
            let version = u32::from(version);
            return Err(format!(
                "format version {version} is for a hex map with a `region` of `size` columns"
            )
            .into());
        }
    };
    if (stored.version == Version::EdgeWalled) == stored.edge_walls.is_empty() {
        return Err("a map has `edge_walls` in format version 3, and in no other".into());
    }
    let cells = region.len();
    let values = stored.runs.iter().fold(0, |sum: usize, run| sum.saturating_add(run.0 as usize));
    if values != cells {
        return Err(MapError::WrongLength { cells, values }.into());
    }
    let mut map = CellMap::covering(region)?;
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
    for (edge, id) in stored.edge_walls {
        map.write_edge(edge, Some(id))?;
    }
    Ok(map)
}
