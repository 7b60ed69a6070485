//! From the properties of tiles to walls and costs.

use hexcore::walls::CostPlane;
use hexcore::{Collider, Hex, WallFn};

use super::decision::PropertyError;
use super::{TiledMap, Value};
use crate::HexMap;

impl TiledMap {
    /// A property's value on the topmost tile of a cell that has it. Hidden layers count.
    ///
    /// `None` also if the answer would depend on a file that is [unopened](TiledMap::unopened).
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
        self.decide_cell(cell, name).ok()?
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
        self.decide(name, convert)
    }

    /// A tile property as true or false for each cell, or `default` where no tile has it.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _warnings) = TiledMap::load("maps/island/island.tmx")?;
    /// assert!(map.bool_map("solid", false)?[Hex::ZERO]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`TiledMap::int_map`], for a value that is neither true nor false.
    pub fn bool_map(&self, name: &str, default: bool) -> Result<HexMap<bool>, PropertyError> {
        self.typed_map(name, "true or false", default, Value::as_bool)
    }

    /// Walls where a tile property is true, for any query or search. The outside is solid.
    /// They lie where their layers are drawn.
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
    /// As [`TiledMap::bool_map`]. Also if no tile or class has the property, while some have another that is true or false, or
    /// tiles have classes and no project was read. And if the layers that make the walls have different offsets.
    pub fn walls(
        &self,
        name: &str,
    ) -> Result<Collider<WallFn<impl Fn(Hex) -> bool + Clone + use<>>>, PropertyError> {
        let walls = self.bool_map(name, false)?;
        self.check_is_meant(name).map_err(PropertyError)?;
        Ok(Collider::new(
            self.layout_of_walls(name).map_err(PropertyError)?,
            WallFn::new(self.region, move |hex| walls.get(hex) != Some(&false)),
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
    /// If a value that decides a cell is not a whole number of 32 bits, or would come from a file that is
    /// [unopened](TiledMap::unopened). Or if no tile or class has the property, but one has a name that is nearly the same.
    pub fn int_map(&self, name: &str, default: i32) -> Result<HexMap<i32>, PropertyError> {
        self.typed_map(name, "a whole number of 32 bits", default, |value| {
            value.as_int()?.try_into().ok()
        })
    }

    /// What it costs to enter each cell: a tile property, or `default` where no tile has it.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _warnings) = TiledMap::load("maps/front.tmx")?;
    /// let (walls, costs, mut navigator) = (map.walls("solid")?, map.step_costs("cost", 1)?, Navigator::new());
    /// let path = navigator.find_path(&walls.with_costs(&costs), Hex::ZERO, Hex::new(0, 2))?;
    /// assert_eq!(path.cost(), 6); // two plains
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a value that decides a cell is not a whole number from 0 to 2³² − 1, or otherwise as [`TiledMap::int_map`].
    pub fn step_costs(
        &self,
        name: &str,
        default: u32,
    ) -> Result<CostPlane<Vec<u32>>, PropertyError> {
        let costs =
            self.typed_map(name, "a whole number that is not negative", default, |value| {
                value.as_int()?.try_into().ok()
            })?;
        Ok(costs.cost_plane(|_, &cost| cost))
    }
}
