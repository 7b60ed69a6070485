//! The tiles that show each pattern.

use hexcore::grid::{Pattern, Symmetry};
use hexcore::{Hex, Transform};
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::sides;
use crate::files::format::message::{quoted, suggestion};
use crate::tiled::{Property, Tile, TileKey, TiledMap, TilesetId, Unopened, Value};

/// A map's tiles for one kind of coast, road or river: a tile and its transform for each of the 64 [`Pattern`]s.
#[derive(Clone, Debug, PartialEq)]
pub struct PatternTiles {
    /// Each tile's global id and the pattern that it is drawn with, in the order of the ids.
    drawn: Vec<(u32, Pattern)>,
    /// By a pattern's index, the tiles that show it. Each has the sum of the probabilities up to it.
    choices: Vec<Vec<(Tile, f64)>>,
    pub(super) is_outside_painted: bool,
}

/// A map's tiles do not show every pattern, or one does not say which it shows.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct PatternError(Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("no tile has the property {}{hint}", quoted(.name))]
    Name { name: String, hint: String },
    #[error("the tiles with the property {} are not all known, since {file}", quoted(.name))]
    Unopened { name: String, file: Unopened },
    #[error(
        "tile {id} of tileset {} has {} for its {}, but expected some of `{sides}`, or `none`",
        quoted(.tileset), quoted(.value), quoted(.name)
    )]
    Value { id: u32, tileset: String, name: String, value: String, sides: String },
    #[error("no tile has {} for its {}{}", .patterns.join(" or "), quoted(.name), if *.is_misfit { MISFIT } else { "" })]
    Missing { name: String, patterns: Vec<String>, is_misfit: bool },
}

const MISFIT: &str = "; a picture is only turned if the cells are regular hexagons, and only turned or flipped if its \
                      hexagon is in its middle";

impl TiledMap {
    /// Gathers the tiles that say in the property `name` which pattern they show, as [`TiledMap::pattern_text`] spells it.
    ///
    /// A tile also shows the patterns that it can be turned or mirrored into, as far as `symmetry` allows. Where several tiles show
    /// the same, a cell takes one of them by its coordinates and their probabilities.
    ///
    /// ```
    /// use hexmap::grid::{Pattern, Symmetry};
    /// use hexmap::prelude::*;
    /// use hexmap::tiled::NewLayer;
    ///
    /// let (mut map, _warnings) = TiledMap::load("maps/coast/coast.tmx")?;
    /// let road = map.pattern_tiles("road", Symmetry::TurnsAndMirrors)?;
    /// let layer = map.add_layer("Tracks", NewLayer::Tiles)?;
    /// map.paint_cells(layer, &road, Hex::new(2, 2).range(1).map(|cell| (cell, true)))?;
    /// let middle = map.layer("Tracks").unwrap().tile(Hex::new(2, 2)).unwrap();
    /// assert_eq!(road.pattern_of(middle), Some(Pattern::FULL));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a value is no pattern, or a pattern has no picture. The error lists those to draw.
    pub fn pattern_tiles(
        &self,
        name: &str,
        symmetry: Symmetry,
    ) -> Result<PatternTiles, PatternError> {
        let drawn = self.drawn_patterns(name).map_err(PatternError)?;
        let mut choices = vec![Vec::<(Tile, f64)>::new(); 64];
        // The transforms that every picture can take.
        let mut usable = symmetry.transforms().to_vec();
        for &(id, key, pattern) in &drawn {
            let weight = self.tile_info(id).map_or(1.0, |tile| tile.probability.max(0.0));
            // They come in the order of how much they change a picture.
            for &transform in symmetry.transforms() {
                let tiles = &mut choices[pattern.transformed(transform).index()];
                if transform != Transform::Identity && !self.fits(key, transform) {
                    usable.retain(|&other| other != transform);
                } else if tiles.last().is_none_or(|(last, _)| last.id != id) {
                    let sum = tiles.last().map_or(0.0, |&(_, sum)| sum) + weight;
                    tiles.push((Tile::new(id).with_transform(transform), sum));
                }
            }
        }
        let is_missing = |pattern: Pattern| choices[pattern.index()].is_empty();
        let is_to_draw = |&pattern: &Pattern| {
            let mut alike = usable.iter().map(|&transform| pattern.transformed(transform));
            is_missing(pattern) && alike.all(|other| other >= pattern || !is_missing(other))
        };
        let to_draw = Symmetry::None.patterns().filter(is_to_draw);
        let patterns =
            Vec::from_iter(to_draw.map(|pattern| format!("`{}`", self.pattern_text(pattern))));
        if !patterns.is_empty() {
            let is_misfit = usable.len() < symmetry.transforms().len();
            return Err(PatternError(Fault::Missing { name: name.into(), patterns, is_misfit }));
        }
        Ok(PatternTiles {
            drawn: drawn.into_iter().map(|(id, _, pattern)| (id, pattern)).collect(),
            choices,
            is_outside_painted: false,
        })
    }

    /// The tiles that have a property, in the order of their global ids.
    fn drawn_patterns(&self, name: &str) -> Result<Vec<(u32, TileKey, Pattern)>, Fault> {
        let mut drawn = Vec::new();
        for (place, tileset) in self.tilesets.iter().enumerate() {
            for tile in &tileset.tiles {
                let key = TileKey { tileset: TilesetId(place), id: tile.id };
                let (Some(property), Some(id)) = (tile.properties.find(name), self.global_id(key))
                else {
                    continue;
                };
                let pattern = text_of(property).and_then(|text| sides::parse(&text, &self.layout));
                let pattern = pattern.ok_or_else(|| Fault::Value {
                    id: tile.id,
                    tileset: tileset.name.clone(),
                    name: name.into(),
                    value: property.value.to_string(),
                    sides: self.pattern_text(Pattern::FULL),
                })?;
                // A class has the member for all its tiles, and leaves it empty for those that are something else.
                if pattern != Pattern::EMPTY
                    || tile.properties.own().iter().any(|own| own.name == name)
                {
                    drawn.push((id, key, pattern));
                }
            }
        }
        drawn.sort_unstable();
        match (drawn.is_empty(), self.unopened().next()) {
            (false, _) => Ok(drawn),
            (true, Some(file)) => Err(Fault::Unopened { name: name.into(), file: file.clone() }),
            (true, None) => {
                let hint = suggestion(name, self.definitions().map(|property| &*property.name));
                Err(Fault::Name { name: name.into(), hint })
            }
        }
    }
}

/// A string, or the flags of an enum that is stored as a number.
fn text_of(property: &Property) -> Option<String> {
    match &property.value {
        Value::String(text) => Some(text.clone()),
        Value::Int(mask) if property.custom_type.is_some() => (mask.count_ones() as usize
            == property.choices.len())
        .then(|| property.choices.join(" ")),
        _ => None,
    }
}

impl PatternTiles {
    /// Says whether all that is off the map counts as painted in [`TiledMap::paint_cells`]. At first it does not, so that land
    /// has a coast along the border. A map that can grow has no border.
    #[must_use]
    pub fn with_painted_outside(self, is_painted: bool) -> Self {
        Self { is_outside_painted: is_painted, ..self }
    }

    /// The pattern that a tile shows after its flips and turns, if it is one of these.
    #[must_use]
    pub fn pattern_of(&self, tile: Tile) -> Option<Pattern> {
        let place = self.drawn.binary_search_by_key(&tile.id, |&(id, _)| id).ok()?;
        Some(self.drawn[place].1.transformed(tile.transform))
    }

    /// The tile that shows a pattern in a cell. It is the same on every platform.
    #[must_use]
    pub fn tile_for(&self, pattern: Pattern, cell: Hex) -> Tile {
        let choices = &self.choices[pattern.index()];
        if let [(only, _)] = choices[..] {
            return only;
        }
        let mut dice = Pcg64Mcg::seed_from_u64((cell.q as u64) << 32 | u64::from(cell.r as u32));
        let share = f64::from(dice.next_u32()) / (1_u64 << 32) as f64;
        let drawn = share * choices[choices.len() - 1].1;
        // If all the probabilities are 0, it is the first.
        choices.iter().find(|&&(_, sum)| drawn < sum).unwrap_or(&choices[0]).0
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = u32> {
        self.drawn.iter().map(|&(id, _)| id)
    }
}
