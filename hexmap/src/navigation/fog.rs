use std::borrow::Borrow;
use std::error::Error;

use hexcore::{BitPlane, Hex, Navigable, Region};
use hexrender_trait::scene::Fogged;
use serde::{Deserialize, Serialize};

use super::{Navigator, View};
use crate::limits::SizeError;
use crate::maps::empty_plane;
use crate::version::Version1;

/// Fog of war: one bit for each cell, set once it has been revealed.
///
/// ```
/// use hexmap::prelude::*;
///
/// let map = WallMap::new(32)?;
/// let mut fog = Fog::new(map.region())?;
/// assert_eq!(fog.reveal_range(map.center(), 2), 19);
///
/// // The fog pass, the minimap and the world map hide the rest of this scene.
/// let scene = fog.over(&map);
/// assert!(scene.is_revealed(map.center()) && !scene.is_revealed(Hex::ZERO));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Fog {
    region: Region,
    revealed: BitPlane<Vec<u64>>,
}

impl Fog {
    /// Fog over all of `region`.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let fog = Fog::new(Region::hexagon(Hex::ZERO, 5))?;
    /// assert!(!fog.is_revealed(Hex::ZERO));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the region has more than [`MAX_CELLS`](crate::limits::MAX_CELLS) cells, or is so long and thin
    /// that its bit plane would have more words than that.
    pub fn new(region: Region) -> Result<Self, SizeError> {
        SizeError::check_plane(region)?;
        Ok(Self { region, revealed: empty_plane(region.bounds()) })
    }

    /// The cells that it covers.
    #[must_use]
    pub const fn region(&self) -> Region {
        self.region
    }

    /// Whether a cell has been revealed. None outside the region has.
    #[inline]
    #[must_use]
    pub fn is_revealed(&self, hex: Hex) -> bool {
        self.region.wrap(hex).is_some_and(|hex| self.revealed.get(hex))
    }

    /// The revealed cells: to count them, or to list them.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut fog = Fog::new(Region::hexagon(Hex::ZERO, 2))?;
    /// fog.reveal(Hex::ZERO.range(1));
    /// assert_eq!(100 * fog.revealed().count() / 19, 36); // percent explored
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn revealed(&self) -> &BitPlane<Vec<u64>> {
        &self.revealed
    }

    /// Reveals these cells, where they are in the region, and returns how many were hidden.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut fog = Fog::new(Region::hexagon(Hex::ZERO, 5))?;
    /// assert_eq!([1, 2].map(|radius| fog.reveal(Hex::ZERO.range(radius))), [7, 12]); // those that are new
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reveal(&mut self, cells: impl IntoIterator<Item: Borrow<Hex>>) -> usize {
        let cells = cells.into_iter().filter_map(|hex| self.region.wrap(*hex.borrow()));
        cells.filter(|&hex| self.revealed.set(hex, true) == Ok(false)).count()
    }

    /// Reveals the cells within `radius` steps of `center`, through walls too, and returns how many were hidden.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut fog = Fog::new(Region::hexagon(Hex::ZERO, 9))?;
    /// assert_eq!([1, 2].map(|radius| fog.reveal_range(Hex::ZERO, radius)), [7, 12]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reveal_range(&mut self, center: Hex, radius: u32) -> usize {
        self.reveal(self.region.range(center, radius))
    }

    /// Reveals what is seen from `viewer` within `radius` steps, with [the walls that border it](View::with_bordering_walls),
    /// and returns how many cells were hidden.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let rocks = HexMap::from_fn(Region::hexagon(Hex::ZERO, 5), |cell| cell == Hex::new(1, 0))?;
    /// let map = rocks.walls_where(|_, &is_rock| is_rock);
    /// let mut navigator = Navigator::new();
    /// let mut fog = Fog::new(map.region())?;
    /// fog.reveal_sight(&mut navigator, &map, Hex::ZERO, 3)?;
    /// assert!(fog.is_revealed(Hex::new(-3, 0)) && !fog.is_revealed(Hex::new(3, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Navigator::field_of_view`].
    pub fn reveal_sight(
        &mut self,
        navigator: &mut Navigator,
        map: &(impl Navigable + ?Sized),
        viewer: Hex,
        radius: u32,
    ) -> Result<usize, SizeError> {
        Ok(self.reveal(navigator.look(map, &View::new(viewer, radius).with_bordering_walls())?))
    }

    /// Hides every cell again.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut fog = Fog::new(Region::hexagon(Hex::ZERO, 2))?;
    /// fog.reveal([Hex::ZERO]);
    /// fog.reset();
    /// assert!(!fog.is_revealed(Hex::ZERO));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reset(&mut self) {
        self.revealed.fill(false);
    }

    /// A scene under this fog.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let map = WallMap::new(16)?;
    /// let mut fog = Fog::new(map.region())?;
    /// fog.reveal([map.center()]);
    /// assert!(fog.over(&map).is_revealed(map.center()) && !fog.over(&map).is_revealed(Hex::ZERO));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn over<'a, S: ?Sized>(&'a self, scene: &'a S) -> Fogged<'a, S, impl Fn(Hex) -> bool> {
        Fogged::new(scene, |hex| self.is_revealed(hex))
    }
}

/// The words are split in two, low half first, since many JSON readers lose the low bits of 64.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Fog")]
struct Stored {
    version: Version1,
    region: Region,
    revealed: Vec<[u32; 2]>,
}

impl From<Fog> for Stored {
    fn from(fog: Fog) -> Self {
        let revealed =
            fog.revealed.words().iter().map(|&word| [word as u32, (word >> 32) as u32]).collect();
        Self { version: Version1, region: fog.region, revealed }
    }
}

impl TryFrom<Stored> for Fog {
    type Error = Box<dyn Error>;

    fn try_from(Stored { region, revealed, .. }: Stored) -> Result<Self, Self::Error> {
        SizeError::check_plane(region)?;
        let words: Vec<u64> = revealed
            .into_iter()
            .map(|[low, high]| u64::from(low) | u64::from(high) << 32)
            .collect();
        let revealed = BitPlane::new(region.bounds(), words)?;
        match revealed.iter().find(|&hex| !region.contains(hex)) {
            Some(hex) => {
                Err(format!("the fog reveals cell {hex}, which is outside its region").into())
            }
            None => Ok(Self { region, revealed }),
        }
    }
}
