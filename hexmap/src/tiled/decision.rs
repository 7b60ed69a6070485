//! Which tile decides a cell's property, and why none can.

use std::collections::BTreeMap;

use hexcore::{Hex, Layout};

use super::{Project, Property, TileLayer, TiledMap, Unopened, Value};
use crate::HexMap;
use crate::files::format::message::{closest, quoted};

/// A tile property cannot be used: it has another type or another name, or lies in a file that was not read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct PropertyError(pub(super) Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("the tile in cell {cell} has {} for its {}, but expected {expected}", quoted(.value), quoted(.name))]
    Type { cell: Hex, name: String, value: String, expected: &'static str },
    #[error("no tile has the property {}; did you mean {}?", quoted(.name), quoted(.written))]
    Name { name: String, written: String },
    #[error("the property {} of cell {cell} is not known, since {file}", quoted(.name))]
    Unopened { cell: Hex, name: String, file: Unopened },
    #[error(
        "no tile has the property {}, and no project was read that could give it to the class {}: \
         `TiledMap::load` reads the `.tiled-project` in the map's folder or above it",
        quoted(.name), quoted(.class)
    )]
    NoProject { name: String, class: String },
    #[error(
        "the layers {} and {} both make walls, but have different offsets: take `bool_map` for the cells, \
         or each layer's `walls_where` to collide",
        quoted(&.0[0]), quoted(&.0[1])
    )]
    Offsets([String; 2]),
}

/// A cell's value and the place of the layer that it is from, or else the file that might have said.
type Decision<'a, T> = Result<Option<(T, usize)>, &'a Unopened>;

impl TiledMap {
    /// What the tile with a global id says.
    fn said_by(&self, id: u32, name: &str) -> Result<Option<&Value>, &Unopened> {
        let Some(key) = self.tile_key(id) else { return Ok(None) };
        let tileset = &self.tilesets[key.tileset.0];
        tileset.unopened.as_ref().map_or(Ok(()), Err)?;
        let Some(tile) = tileset.tile(key.id) else { return Ok(None) };
        match (tile.properties.get(name), &self.project) {
            (None, Project::Unopened(file)) if !tile.class.is_empty() => Err(file),
            (value, _) => Ok(value),
        }
    }

    pub(super) fn decide_cell(&self, cell: Hex, name: &str) -> Result<Option<&Value>, &Unopened> {
        let mut tiles = self.layers.iter().rev().filter_map(|layer| layer.tile(cell));
        tiles.find_map(|tile| self.said_by(tile.id, name).transpose()).transpose()
    }

    /// The decision of each cell in the order of the region. Each tile is converted once.
    fn decisions<'a, T: Clone>(
        &'a self,
        name: &str,
        convert: impl Fn(&'a Value) -> T,
    ) -> impl Iterator<Item = Decision<'a, T>> {
        let mut known = BTreeMap::new();
        (0..self.region.len()).map(move |index| {
            let ids = self.layers.iter().map(|layer| layer.stored.values()[index].id());
            let decision =
                ids.enumerate().rev().filter(|&(_, id)| id != 0).find_map(|(layer, id)| {
                    let said = known
                        .entry(id)
                        .or_insert_with(|| Ok(self.said_by(id, name)?.map(&convert)));
                    said.clone().map(|value| value.map(|value| (value, layer))).transpose()
                });
            decision.transpose()
        })
    }

    /// The value of each cell, where it has one that is known.
    pub(super) fn decide<'a, T: Clone>(
        &'a self,
        name: &str,
        convert: impl Fn(&'a Value) -> T,
    ) -> HexMap<Option<T>> {
        self.map_of(self.decisions(name, convert).map(|decision| Some(decision.ok()??.0)).collect())
    }

    fn map_of<T>(&self, values: Vec<T>) -> HexMap<T> {
        HexMap::from_values(self.region, values).expect("every layer has the map's region")
    }

    pub(super) fn typed_map<T: Copy>(
        &self,
        name: &str,
        expected: &'static str,
        absent: T,
        convert: impl Fn(&Value) -> Option<T>,
    ) -> Result<HexMap<T>, PropertyError> {
        let values =
            self.region.iter().zip(self.decisions(name, &convert)).map(|(cell, decision)| {
                match decision {
                    Ok(None) => Ok(absent),
                    Ok(Some((Some(value), _))) => Ok(value),
                    Ok(Some((None, _))) => {
                        let value = self
                            .tile_property(cell, name)
                            .map(Value::to_string)
                            .unwrap_or_default();
                        Err(Fault::Type { cell, name: name.into(), value, expected })
                    }
                    Err(file) => {
                        Err(Fault::Unopened { cell, name: name.into(), file: file.clone() })
                    }
                }
            });
        let values = values.collect::<Result<_, _>>().map_err(PropertyError)?;
        if !self.defines(name) {
            // A name that differs by more than its case and spaces is only a typo if its value would do.
            let is_likely = |property: &&Property| {
                convert(&property.value).is_some()
                    || property.name.trim().eq_ignore_ascii_case(name.trim())
            };
            let names = self.definitions().filter(is_likely).map(|property| &*property.name);
            if let Some(written) = closest(name, names) {
                return Err(PropertyError(Fault::Name {
                    name: name.into(),
                    written: written.into(),
                }));
            }
        }
        Ok(self.map_of(values))
    }

    /// The properties of all tiles, placed or not, and of all classes for tiles.
    pub(super) fn definitions(&self) -> impl Iterator<Item = &Property> {
        let tiles =
            self.tilesets.iter().flat_map(|tileset| &tileset.tiles).map(|tile| &tile.properties);
        tiles.chain(&self.class_members).flat_map(|properties| properties.own())
    }

    fn defines(&self, name: &str) -> bool {
        self.definitions().any(|property| property.name == name)
    }

    /// Walls have no default, so a name that nothing has is a mistake, unless the tiles say nothing of the kind.
    pub(super) fn check_is_meant(&self, name: &str) -> Result<(), Fault> {
        if self.defines(name) {
            return Ok(());
        }
        let mut tiles = self.tilesets.iter().flat_map(|tileset| &tileset.tiles);
        if let Some(other) =
            self.definitions().find(|property| matches!(property.value, Value::Bool(_)))
        {
            Err(Fault::Name { name: name.into(), written: other.name.clone() })
        } else if let Some(tile) =
            tiles.find(|tile| !tile.class.is_empty() && self.project == Project::Unknown)
        {
            Err(Fault::NoProject { name: name.into(), class: tile.class.to_string() })
        } else {
            Ok(())
        }
    }

    /// That of the layers whose tiles are walls, or open the walls beneath them.
    pub(super) fn layout_of_walls(&self, name: &str) -> Result<Layout, Fault> {
        if self.layers.iter().all(|layer| layer.layout == self.layout) {
            return Ok(self.layout);
        }
        let says =
            |layer: &TileLayer, cell| self.said_by(layer.tile(cell)?.id, name).ok()??.as_bool();
        let mut first: Option<&TileLayer> = None;
        for (cell, decision) in self.region.iter().zip(self.decisions(name, Value::as_bool)) {
            let Ok(Some((value, place))) = decision else { continue };
            let layer = &self.layers[place];
            if value == Some(true)
                || self.layers[..place].iter().any(|below| says(below, cell) == Some(true))
            {
                let first = first.get_or_insert(layer);
                if first.layout != layer.layout {
                    return Err(Fault::Offsets([first.name.clone(), layer.name.clone()]));
                }
            }
        }
        Ok(first.map_or(self.layout, |layer| layer.layout))
    }
}
