//! A value for each edge of a map, or for each corner.

use std::fmt::Debug;
use std::ops::{Index, IndexMut};

use hexcore::walls::EdgeWalls;
use hexcore::{Corner, Diagonal, Direction, Edge, Hex, Region};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::limits::SizeError;
use crate::version::Version1;

/// A value for each edge of a map: rivers, roads, doors. An `EdgeMap<bool>` is also [`EdgeWalls`].
///
/// Its methods are those of [`PartMap`]. Make it with the map's own region, so that an edge on a seam has one value.
pub type EdgeMap<T> = PartMap<Edge, T>;
/// A value for each corner of a map: settlements, towers. Its methods are those of [`PartMap`].
pub type CornerMap<T> = PartMap<Corner, T>;

/// An [`Edge`] or a [`Corner`]. It is sealed.
#[expect(private_bounds, reason = "it is sealed")]
pub trait Part: Copy + Ord + Debug + Owned {}

/// Each part is one of the same few for exactly one cell, its owner.
trait Owned: Sized {
    const PER_CELL: usize;

    fn of(owner: Hex, slot: usize) -> Self;
    fn owner(self) -> (Hex, usize);
    fn around(cell: Hex) -> [Self; 6];
    fn on(self, region: &Region) -> Option<Self>;
}

impl Part for Edge {}

impl Owned for Edge {
    const PER_CELL: usize = 3;

    fn of(owner: Hex, slot: usize) -> Self {
        Self::new(owner, Direction::ALL[slot])
    }
    fn owner(self) -> (Hex, usize) {
        let (owner, side): (Hex, Direction) = self.into();
        (owner, side.index())
    }
    fn around(cell: Hex) -> [Self; 6] {
        cell.edges()
    }
    fn on(self, region: &Region) -> Option<Self> {
        region.wrap_edge(self)
    }
}

impl Part for Corner {}

impl Owned for Corner {
    const PER_CELL: usize = 2;

    fn of(owner: Hex, slot: usize) -> Self {
        Self::new(owner, Diagonal::ALL[3 * slot])
    }
    fn owner(self) -> (Hex, usize) {
        let (owner, tip): (Hex, Diagonal) = self.into();
        (owner, tip.index() / 3)
    }
    fn around(cell: Hex) -> [Self; 6] {
        cell.corners()
    }
    fn on(self, region: &Region) -> Option<Self> {
        region.wrap_corner(self)
    }
}

/// A value for each edge or corner of the cells of a [`Region`], its rim included, stored densely.
///
/// On a region that wraps, a part may be named from either side of a seam. Indexing with `[]` panics off the map;
/// [`PartMap::get`] is the checked form.
///
/// ```
/// use hexmap::maps::{CornerMap, EdgeMap};
/// use hexmap::prelude::*;
///
/// let island = Region::hexagon(Hex::ZERO, 2);
/// let (mut roads, towns) = (EdgeMap::new(island, false)?, CornerMap::new(island, 0_u8)?);
/// assert_eq!((roads.len(), towns.len()), (72, 54));
///
/// roads[Hex::ZERO.edges()[0]] = true;
/// assert_eq!(roads.get(Hex::new(1, 0).edges()[3]), Some(&true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PartMap<P, T> {
    region: Region,
    /// The parts whose owners are off the map, in order.
    rim: Vec<P>,
    /// Those of each cell's own parts, by the region's index, and then those of the rim.
    values: Vec<T>,
}

fn rim_of<P: Part>(region: Region) -> Vec<P> {
    let is_on_rim = |cell: &Hex| cell.neighbors().iter().any(|&next| !region.contains(next));
    let parts =
        region.iter().filter(is_on_rim).flat_map(P::around).filter_map(|part| part.on(&region));
    let mut rim = Vec::from_iter(parts.filter(|part| !region.contains(part.owner().0)));
    rim.sort_unstable();
    rim.dedup();
    rim
}

fn parts<P: Part>(region: Region, rim: &[P]) -> impl Iterator<Item = P> + Clone {
    let own = region.iter().flat_map(|cell| (0..P::PER_CELL).map(move |slot| P::of(cell, slot)));
    own.chain(rim.iter().copied())
}

impl<P: Part, T> PartMap<P, T> {
    /// A map with `value` on every part.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// assert_eq!(EdgeMap::new(Region::hexagon(Hex::ZERO, 0), false)?.len(), 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the region has more than [`MAX_CELLS`](crate::limits::MAX_CELLS) cells.
    pub fn new(region: Region, value: T) -> Result<Self, SizeError>
    where
        T: Clone,
    {
        Self::from_fn(region, |_| value.clone())
    }

    /// A map with the value that `value_of` gives for each part.
    ///
    /// ```
    /// use hexmap::maps::EdgeMap;
    /// use hexmap::prelude::*;
    ///
    /// let rivers = EdgeMap::from_fn(Region::hexagon(Hex::ZERO, 2), |edge| edge.cells().contains(&Hex::ZERO))?;
    /// assert_eq!(rivers.iter().filter(|&(_, &is_river)| is_river).count(), 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the region has more than [`MAX_CELLS`](crate::limits::MAX_CELLS) cells.
    pub fn from_fn(region: Region, value_of: impl FnMut(P) -> T) -> Result<Self, SizeError> {
        let cells = SizeError::check([region.len() as u64])?;
        let rim = rim_of(region);
        let mut values = Vec::with_capacity(cells * P::PER_CELL + rim.len());
        values.extend(parts(region, &rim).map(value_of));
        Ok(Self { region, rim, values })
    }

    /// The cells whose parts it has.
    #[must_use]
    pub const fn region(&self) -> Region {
        self.region
    }

    /// The number of parts.
    #[must_use]
    #[expect(clippy::len_without_is_empty, reason = "its region says that")]
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// A part's value, or `None` off the map.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let roads = EdgeMap::new(Region::hexagon(Hex::ZERO, 2), false)?;
    /// assert_eq!([0, 9].map(|q| roads.get(Hex::new(q, 0).edges()[0])), [Some(&false), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn get(&self, part: P) -> Option<&T> {
        self.values.get(self.index_of(part)?)
    }

    /// A part's value, to change it.
    #[inline]
    pub fn get_mut(&mut self, part: P) -> Option<&mut T> {
        let index = self.index_of(part)?;
        self.values.get_mut(index)
    }

    /// A map of the same parts, with values made from these.
    ///
    /// ```
    /// use hexmap::maps::EdgeMap;
    /// use hexmap::prelude::*;
    ///
    /// let depths = EdgeMap::new(Region::hexagon(Hex::ZERO, 2), 3)?;
    /// let unfordable = depths.map(|_, &depth| depth > 2);
    /// assert!(unfordable[Hex::ZERO.edges()[0]]);
    /// # Ok::<(), hexmap::SizeError>(())
    /// ```
    pub fn map<U>(&self, mut convert: impl FnMut(P, &T) -> U) -> PartMap<P, U> {
        let values = self.iter().map(|(part, value)| convert(part, value)).collect();
        PartMap { region: self.region, rim: self.rim.clone(), values }
    }

    /// Every part once, under its one name on the region, with its value.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut roads = EdgeMap::new(Region::hexagon(Hex::ZERO, 2), false)?;
    /// let road = Hex::ZERO.edges()[0];
    /// roads[road] = true;
    /// assert!(roads.iter().filter(|&(_, &is_built)| is_built).map(|(edge, _)| edge).eq([road]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (P, &T)> + Clone {
        parts(self.region, &self.rim).zip(&self.values)
    }

    /// Every part with its value, to change it.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (P, &mut T)> {
        parts(self.region, &self.rim).zip(&mut self.values)
    }

    #[inline]
    fn index_of(&self, part: P) -> Option<usize> {
        let own = |part: P| {
            let (owner, slot) = part.owner();
            Some(self.region.index_of(owner)? * P::PER_CELL + slot)
        };
        own(part).or_else(|| {
            let part = part.on(&self.region)?;
            own(part).or_else(|| {
                Some(self.region.len() * P::PER_CELL + self.rim.binary_search(&part).ok()?)
            })
        })
    }
}

impl<P: Part, T> Index<P> for PartMap<P, T> {
    type Output = T;

    #[inline]
    fn index(&self, part: P) -> &T {
        self.get(part).unwrap_or_else(|| panic!("{part:?} is outside the map"))
    }
}

impl<P: Part, T> IndexMut<P> for PartMap<P, T> {
    #[inline]
    fn index_mut(&mut self, part: P) -> &mut T {
        self.get_mut(part).unwrap_or_else(|| panic!("{part:?} is outside the map"))
    }
}

impl EdgeWalls for EdgeMap<bool> {
    #[inline]
    fn has_wall(&self, edge: Edge) -> bool {
        self.get(edge) == Some(&true)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "PartMap")]
struct Stored<V> {
    version: Version1,
    region: Region,
    /// In the order of [`PartMap::iter`].
    values: V,
}

impl<P: Part, T: Serialize> Serialize for PartMap<P, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored { version: Version1, region: self.region, values: &self.values }
            .serialize(serializer)
    }
}

impl<'de, P: Part, T: Deserialize<'de>> Deserialize<'de> for PartMap<P, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored::<Vec<T>> { region, values, .. } = Stored::deserialize(deserializer)?;
        // The rim costs a pass over the region, so it is found only if the values have paid for that.
        let on_rim = (values.len() as u64).checked_sub(region.len() as u64 * P::PER_CELL as u64);
        match on_rim.map(|count| (count, rim_of(region))) {
            Some((count, rim)) if count == rim.len() as u64 => Ok(Self { region, rim, values }),
            _ => Err(D::Error::custom(format_args!(
                "{} values are not one for each edge or corner of {} cells",
                values.len(),
                region.len()
            ))),
        }
    }
}
