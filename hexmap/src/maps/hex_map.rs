use std::iter::Zip;
use std::ops::{Index, IndexMut};
use std::slice;

use hexcore::grid::RegionCells;
use hexcore::space::Scalar;
use hexcore::walls::CostPlane;
use hexcore::{Direction, Hex, Layout, Navigable, Region, Walls};
use hexrender_trait::{MapCell, SceneFn};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Filtered, MapError, WallsWhere};
use crate::limits::SizeError;
use crate::version::Version1;

/// A value for each cell of a [`Region`], stored densely.
///
/// On a region that wraps, a cell may be named from beyond a joined side. Indexing with `[]` panics
/// outside the map; [`HexMap::get`] is the checked form.
///
/// ```
/// use hexmap::{Hex, HexMap, Region};
///
/// let mut heights = HexMap::new(Region::hexagon(Hex::ZERO, 3), 0u8)?;
/// heights.set(Hex::new(1, 0), 5)?;
/// assert_eq!(heights.neighbors(Hex::ZERO).map(|(_, height)| height).sum::<u8>(), 5);
/// assert_eq!(heights.get(Hex::new(9, 9)), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HexMap<T> {
    region: Region,
    values: Vec<T>,
}

impl<T> HexMap<T> {
    /// A map with `value` in every cell.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut gold = HexMap::new(Region::hexagon(Hex::ZERO, 2), 0)?;
    /// gold[Hex::new(1, 1)] += 50;
    /// assert_eq!(gold.values().iter().sum::<i32>(), 50);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the region has more than [`MAX_CELLS`](crate::limits::MAX_CELLS) cells.
    pub fn new(region: Region, value: T) -> Result<Self, SizeError>
    where
        T: Clone,
    {
        Ok(Self { region, values: vec![value; SizeError::check([region.len() as u64])?] })
    }

    /// A map with the value that `value_of` gives for each cell.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let cone = HexMap::from_fn(Region::hexagon(Hex::ZERO, 2), |cell| 2 - cell.distance(Hex::ZERO))?;
    /// assert_eq!(cone[Hex::ZERO], 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the region has more than [`MAX_CELLS`](crate::limits::MAX_CELLS) cells.
    pub fn from_fn(region: Region, value_of: impl FnMut(Hex) -> T) -> Result<Self, SizeError> {
        SizeError::check([region.len() as u64])?;
        Ok(Self { region, values: region.iter().map(value_of).collect() })
    }

    /// A map of these values, in the order of the region's index.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let region = Region::rectangle(OffsetKind::OddR, Offset::new(0, 0), 3, 2);
    /// let letters = HexMap::from_values(region, "abcdef".chars().collect())?;
    /// assert_eq!(letters[Offset::new(0, 1).to_hex(OffsetKind::OddR)], 'd');
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is not exactly one value for each cell.
    pub fn from_values(region: Region, values: Vec<T>) -> Result<Self, MapError> {
        if values.len() != region.len() {
            return Err(MapError::WrongLength { cells: region.len(), values: values.len() });
        }
        Ok(Self { region, values })
    }

    /// The cells that it has.
    #[must_use]
    pub const fn region(&self) -> Region {
        self.region
    }

    /// The number of cells.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// assert_eq!(HexMap::new(Region::hexagon(Hex::ZERO, 2), 0)?.len(), 19);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Whether it has no cells.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// Gives every cell this value.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut threat = HexMap::new(Region::hexagon(Hex::ZERO, 2), 7)?;
    /// threat.fill(0);
    /// assert_eq!(threat[Hex::ZERO], 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        self.values.fill(value);
    }

    /// The values, in the order of the region's index.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let gold = HexMap::new(Region::hexagon(Hex::ZERO, 1), 5)?;
    /// assert_eq!(gold.values().iter().sum::<i32>(), 35);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The values, to change them.
    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// A cell's value, or `None` outside the map.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let map = HexMap::new(Region::hexagon(Hex::ZERO, 2), 'x')?;
    /// assert_eq!([2, 3].map(|q| map.get(Hex::new(q, 0))), [Some(&'x'), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn get(&self, hex: Hex) -> Option<&T> {
        self.values.get(self.index_of(hex)?)
    }

    /// A cell's value, to change it.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut gold = HexMap::new(Region::hexagon(Hex::ZERO, 1), 5)?;
    /// for heap in Hex::new(1, 0).neighbors() {
    ///     if let Some(coins) = gold.get_mut(heap) {
    ///         *coins += 1;
    ///     }
    /// }
    /// assert_eq!(gold[Hex::ZERO], 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn get_mut(&mut self, hex: Hex) -> Option<&mut T> {
        let index = self.index_of(hex)?;
        self.values.get_mut(index)
    }

    /// Sets a cell's value, and returns the old one.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut owners = HexMap::new(Region::hexagon(Hex::ZERO, 1), "nobody")?;
    /// assert_eq!(owners.set(Hex::ZERO, "red")?, "nobody");
    /// assert!(owners.set(Hex::new(5, 0), "red").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the cell is outside the map.
    pub fn set(&mut self, hex: Hex, value: T) -> Result<T, MapError> {
        Ok(std::mem::replace(self.get_mut(hex).ok_or(MapError::Outside(hex.into()))?, value))
    }

    /// Every cell with its value, in the order of the region's index.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let map = HexMap::from_fn(Region::hexagon(Hex::ZERO, 2), |cell| cell.q + 2 * cell.r)?;
    /// assert_eq!(map.iter().max_by_key(|&(_, value)| value), Some((Hex::new(0, 2), &4)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn iter(&self) -> Zip<RegionCells, slice::Iter<'_, T>> {
        self.region.iter().zip(&self.values)
    }

    /// Every cell with its value, to change it.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut crops = HexMap::new(Region::hexagon(Hex::ZERO, 2), 1)?;
    /// crops.iter_mut().filter(|(cell, _)| cell.r > 0).for_each(|(_, crop)| *crop *= 2);
    /// assert_eq!([0, 1].map(|r| crops[Hex::new(0, r)]), [1, 2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn iter_mut(&mut self) -> Zip<RegionCells, slice::IterMut<'_, T>> {
        self.region.iter().zip(&mut self.values)
    }

    /// The neighbors of a cell that are on the map, with their values, in the order of the directions.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let map = HexMap::new(Region::hexagon(Hex::ZERO, 2), ())?;
    /// assert_eq!([1, 2].map(|q| map.neighbors(Hex::new(q, 0)).count()), [6, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn neighbors(&self, hex: Hex) -> impl Iterator<Item = (Hex, &T)> + Clone {
        let cells = Direction::ALL
            .into_iter()
            .filter_map(move |direction| self.region.neighbor(hex, direction));
        cells.filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// A map of the same cells, with each value converted.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let heights = HexMap::from_fn(Region::hexagon(Hex::ZERO, 2), |cell| cell.q)?;
    /// assert!(heights.map(|_, &height| height < 0)[Hex::new(-1, 0)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn map<U>(&self, mut convert: impl FnMut(Hex, &T) -> U) -> HexMap<U> {
        HexMap {
            region: self.region,
            values: self.iter().map(|(hex, value)| convert(hex, value)).collect(),
        }
    }

    /// What it costs to enter each cell, going by its value. Searches on a map [with these](hexcore::WithCosts) are the fastest.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mud = HexMap::from_fn(Region::hexagon(Hex::ZERO, 5), |cell| cell.q == 1)?;
    /// let costs = mud.cost_plane(|_, &is_mud| if is_mud { 5 } else { 1 });
    /// assert_eq!(Navigator::new().find_path(&mud.with_costs(&costs), Hex::ZERO, Hex::new(3, 0))?.cost(), 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cost_plane(&self, cost_of: impl FnMut(Hex, &T) -> u32) -> CostPlane<Vec<u32>> {
        CostPlane::new(self.region, self.map(cost_of).values).expect("each cell has a value")
    }

    /// The map with walls where `is_wall` holds, for a [`Navigator`](crate::Navigator), or for a
    /// [`Collider`](crate::Collider) with a layout. Outside it is solid.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let heights = HexMap::from_fn(Region::hexagon(Hex::ZERO, 4), |cell| cell.q)?;
    /// let cliffs = Collider::new(Layout::default(), heights.walls_where(|_, &height| height > 1));
    /// assert_eq!(cliffs.line_test_hit([0.0, 0.0], [300.0, 10.0]).map(|hit| hit.cell.q), Some(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn walls_where<F: Fn(Hex, &T) -> bool>(&self, is_wall: F) -> WallsWhere<&Self, F> {
        WallsWhere::new(self, self.region, is_wall)
    }

    /// The map as a scene to draw, with a look for each cell that is not empty.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, sea) =
    ///     (HexMap::new(Region::hexagon(Hex::ZERO, 2), -3)?, MapCell::new(Color::rgb(0, 60, 160), Color::BLACK));
    /// let scene = map.scene(Layout::<f64>::default(), |_, &height| (height < 0).then_some(sea));
    /// assert_eq!(scene.look(Hex::ZERO), Some(sea));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn scene<S: Scalar>(
        &self,
        layout: Layout<S>,
        look: impl Fn(Hex, &T) -> Option<MapCell>,
    ) -> SceneFn<impl Fn(Hex) -> Option<MapCell>, S> {
        SceneFn::new(layout, self.region, move |hex| look(hex, self.get(hex)?))
    }

    #[inline]
    fn index_of(&self, hex: Hex) -> Option<usize> {
        self.region.index_of(hex).or_else(|| self.region.index_of(self.region.wrap(hex)?))
    }
}

impl<T, F: Fn(Hex, &T) -> bool> Filtered<F> for &HexMap<T> {
    #[inline]
    fn holds(&self, cell: Hex, is_wall: &F) -> bool {
        self.get(cell).is_some_and(|value| is_wall(cell, value))
    }

    #[inline]
    fn hold_along(&self, first: Hex, len: u32, is_wall: &F) -> Option<u64> {
        let (index, apart) = self.region.indices_along(first, len)?;
        let add = |bits: u64, (r, value): (usize, &T)| {
            bits << 1 | u64::from(is_wall(first + Hex::new(0, r as i32), value))
        };
        let values = &self.values[index..=index + (len as usize).checked_sub(1)? * apart];
        Some(if apart == 1 {
            values.iter().enumerate().rfold(0, add)
        } else {
            values.iter().step_by(apart).enumerate().rfold(0, add)
        })
    }
}

/// By itself it has no walls, whatever its values: it is its region. [`HexMap::walls_where`] says which values are walls.
impl<T> Walls for HexMap<T> {
    hexcore::forward_walls!(|this| this.region);
}

impl<T> Navigable for HexMap<T> {}

impl<T> Index<Hex> for HexMap<T> {
    type Output = T;

    #[inline]
    fn index(&self, hex: Hex) -> &T {
        self.get(hex).unwrap_or_else(|| panic!("{}", MapError::Outside(hex.into())))
    }
}

impl<T> IndexMut<Hex> for HexMap<T> {
    #[inline]
    fn index_mut(&mut self, hex: Hex) -> &mut T {
        self.get_mut(hex).unwrap_or_else(|| panic!("{}", MapError::Outside(hex.into())))
    }
}

impl<'a, T> IntoIterator for &'a HexMap<T> {
    type Item = (Hex, &'a T);
    type IntoIter = Zip<RegionCells, slice::Iter<'a, T>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut HexMap<T> {
    type Item = (Hex, &'a mut T);
    type IntoIter = Zip<RegionCells, slice::IterMut<'a, T>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "HexMap")]
struct Stored<V> {
    version: Version1,
    region: Region,
    values: V,
}

impl<T: Serialize> Serialize for HexMap<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored { version: Version1, region: self.region, values: &self.values }
            .serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for HexMap<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { region, values, .. } = Stored::deserialize(deserializer)?;
        Self::from_values(region, values).map_err(D::Error::custom)
    }
}
