//! From properties and objects to walls, costs and cells.

use hexcore::navigation::StepCost;
use hexcore::{Aabb, Bounds, Collider, Hex, Point, WallFn};

use super::repeats::shift_toward;
use super::{Object, ObjectShape, TiledMap, Value};
use crate::HexMap;
use crate::format::message::quoted;

/// A tile's property is not of the type that it is used as, or the tiles write its name another way.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct PropertyError(Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("the tile in cell {cell} has {} for its {}, but expected {expected}", quoted(.value), quoted(.name))]
    Type { cell: Hex, name: String, value: String, expected: &'static str },
    #[error("no tile has the property {}; did you mean {}?", quoted(.name), quoted(.written))]
    Name { name: String, written: String },
}

impl TiledMap {
    /// A property's value on the topmost tile of a cell that has it. Hidden layers count.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _warnings) = TiledMap::load_within("maps/island/island.tmx", "maps")?;
    /// assert_eq!(map.tile_property(Hex::ZERO, "solid").and_then(|solid| solid.as_bool()), Some(true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn tile_property(&self, cell: Hex, name: &str) -> Option<&Value> {
        self.layers
            .iter()
            .rev()
            .find_map(|layer| self.tile_info(layer.tile(cell)?.id)?.properties.get(name))
    }

    /// [`TiledMap::tile_property`] for every cell, converted once for each tile of a tileset.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _warnings) = TiledMap::load_within("maps/island/island.tmx", "maps")?;
    /// let defense = map.property_map("defense", |value| value.as_int());
    /// assert_eq!(defense[Hex::ZERO], None); // the sea has none
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn property_map<'a, T: Clone>(
        &'a self,
        name: &str,
        convert: impl Fn(&'a Value) -> T,
    ) -> HexMap<Option<T>> {
        let by_tileset = Vec::from_iter(self.tilesets.iter().map(|tileset| {
            Vec::from_iter(
                tileset
                    .tiles
                    .iter()
                    .filter_map(|tile| Some((tile.id, convert(tile.properties.get(name)?)))),
            )
        }));
        let value_of = |id: u32| {
            let key = self.tile_key(id)?;
            let values = &by_tileset[key.tileset.0];
            Some(values[values.binary_search_by_key(&key.id, |&(id, _)| id).ok()?].1.clone())
        };
        let values = (0..self.region.len()).map(|index| {
            self.layers.iter().rev().find_map(|layer| value_of(layer.stored.values()[index].id()))
        });
        HexMap::from_values(self.region, values.collect())
            .expect("every layer has the map's region")
    }

    fn typed_map<T: Copy>(
        &self,
        name: &str,
        expected: &'static str,
        absent: T,
        convert: impl Fn(&Value) -> Option<T>,
    ) -> Result<HexMap<T>, PropertyError> {
        let tiles = self.tilesets.iter().flat_map(|tileset| &tileset.tiles);
        let mut names =
            tiles.flat_map(|tile| tile.properties.iter()).map(|property| &*property.name);
        if !names.clone().any(|written| written == name)
            && let Some(written) =
                names.find(|written| written.trim().eq_ignore_ascii_case(name.trim()))
        {
            return Err(PropertyError(Fault::Name { name: name.into(), written: written.into() }));
        }
        let values = self.property_map(name, convert);
        if let Some((cell, _)) = values.iter().find(|(_, value)| matches!(value, Some(None))) {
            let value = self.tile_property(cell, name).map(Value::to_string).unwrap_or_default();
            return Err(PropertyError(Fault::Type { cell, name: name.into(), value, expected }));
        }
        Ok(values.map(|_, value| value.flatten().unwrap_or(absent)))
    }

    /// Walls where a tile property is true, for any query or search. The outside is solid.
    ///
    /// The topmost tile that has the property decides, so a bridge that is not `solid` opens the water under it.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _warnings) = TiledMap::load_within("maps/island/island.tmx", "maps")?;
    /// let (walls, sea, bridge) = (map.walls("solid")?, Hex::ZERO, Hex::new(7, 4));
    /// assert!(walls.is_solid(sea) && !walls.is_solid(bridge));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a value that decides a cell is neither true nor false. Or if no tile has the property, but one has its name in
    /// another letter case or with spaces around it. Otherwise a name that no tile has gives no walls.
    pub fn walls(
        &self,
        name: &str,
    ) -> Result<Collider<WallFn<impl Fn(Hex) -> bool + Clone + use<>>>, PropertyError> {
        let walls = self.typed_map(name, "true or false", false, Value::as_bool)?;
        Ok(Collider::new(
            *self.layout(),
            WallFn::new(self.region, move |hex| walls.get(hex) != Some(&false)).with_copies(),
        ))
    }

    /// A tile property as a whole number for each cell, such as a height, or `default` where no tile has it.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _warnings) = TiledMap::load("maps/front.tmx")?;
    /// assert_eq!(map.int_map("ground", 0)?.values().iter().max(), Some(&5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a value that decides a cell is not a whole number of 32 bits, or the name is miswritten as for [`TiledMap::walls`].
    pub fn int_map(&self, name: &str, default: i32) -> Result<HexMap<i32>, PropertyError> {
        self.typed_map(name, "a whole number of 32 bits", default, |value| {
            value.as_int()?.try_into().ok()
        })
    }

    /// The cost of each step: a tile property of the cell that is entered, or `default` where no tile has it.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _warnings) = TiledMap::load("maps/front.tmx")?;
    /// let (walls, costs, mut navigator) = (map.walls("solid")?, map.step_costs("cost", 1)?, Navigator::new());
    /// let path = navigator.find_path_with(&walls, Hex::ZERO, Hex::new(0, 2), costs, PathOptions::new())?;
    /// assert_eq!(path.cost(), 6); // two plains
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a value that decides a cell is not a whole number from 0 to 2³² − 1, or the name is miswritten as for
    /// [`TiledMap::walls`].
    pub fn step_costs(
        &self,
        name: &str,
        default: u32,
    ) -> Result<impl Fn(Hex, Hex) -> StepCost + Clone + use<>, PropertyError> {
        let costs =
            self.typed_map(name, "a whole number that is not negative", default, |value| {
                value.as_int()?.try_into().ok()
            })?;
        Ok(move |_, to| costs.get(to).copied())
    }

    /// The cell under the middle of an object, unless that is off the map.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _warnings) = TiledMap::load_within("maps/island/island.tmx", "maps")?;
    /// let start = map.objects().find(|object| &*object.name == "start").unwrap();
    /// assert_eq!(map.cell_of(start), Some(Offset::new(4, 6).to_hex(map.offset_kind())));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn cell_of(&self, object: &Object) -> Option<Hex> {
        self.region.wrap(self.layout().world_to_hex(object.center())?)
    }

    /// The map's cells whose centers lie in an object, or that its polyline crosses, in order and each once.
    ///
    /// An object that is too small to hold a center covers the cell that it is in.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _warnings) = TiledMap::load_within("maps/island/island.tmx", "maps")?;
    /// let named = |name| map.objects().find(|object| &*object.name == name).unwrap();
    /// assert!(map.cells_covered_by(named("East Isle")).contains(&map.cell_of(named("Lookout")).unwrap()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn cells_covered_by(&self, object: &Object) -> Vec<Hex> {
        // An object may reach over a seam, as far as a map's size beyond the copy that its middle is on.
        let (layout, periods) = (self.layout(), self.periods());
        let middle = object.bounds().center();
        let Aabb { min, max } =
            self.bounds().translated(shift_toward(periods, self.bounds().center(), middle));
        let period = Point::from(periods.map(|period| period.unwrap_or(0.0)));
        let near = Aabb::new(min - period, max + period).inflated(layout.spacing().length());
        let cells: Vec<Hex> = match &object.shape {
            ObjectShape::Polyline(points) if points.len() > 1 => {
                let legs = points.windows(2).filter_map(|ends| {
                    clipped(object.to_map(ends[0]), object.to_map(ends[1]), near)
                });
                legs.flat_map(|(from, to)| layout.crossed_cells(from, to)).collect()
            }
            _ => {
                let near = layout.cells_in_box(
                    object.bounds().intersection(near),
                    Bounds::around(Hex::ZERO, Hex::LIMIT.unsigned_abs()),
                );
                let inside = Vec::from_iter(near.filter(|&cell| {
                    self.region.wrap(cell).is_some() && object.contains(layout.hex_to_world(cell))
                }));
                if inside.is_empty() { Vec::from_iter(self.cell_of(object)) } else { inside }
            }
        };
        let mut cells = Vec::from_iter(cells.into_iter().filter_map(|cell| self.region.wrap(cell)));
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}

/// The part of a segment that lies in a box.
fn clipped(from: Point, to: Point, Aabb { min, max }: Aabb) -> Option<(Point, Point)> {
    let (delta, mut enters, mut leaves) = (to - from, 0.0_f64, 1.0_f64);
    for (start, delta, low, high) in
        [(from.x, delta.x, min.x, max.x), (from.y, delta.y, min.y, max.y)]
    {
        let (a, b) = ((low - start) / delta, (high - start) / delta);
        (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
    }
    // Far ends lose their precision, so the result is held to the box.
    let at = |t: f64| {
        Point::new(
            (from.x + delta.x * t).clamp(min.x, max.x),
            (from.y + delta.y * t).clamp(min.y, max.y),
        )
    };
    (enters <= leaves).then(|| (at(enters), at(leaves)))
}
