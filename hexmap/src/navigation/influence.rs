use std::ops::Index;

use hexcore::{Hex, Region};

use crate::HexMap;
use crate::limits::SizeError;

/// A sum for each cell over many sources, each of which counts once: the threat of an army, say, or the pull of its cities.
///
/// ```
/// use hexmap::prelude::*;
///
/// let (map, mut navigator) = (Region::hexagon(Hex::ZERO, 9), Navigator::new());
/// let mut threat = Influence::new(map)?;
/// for (archer, damage) in [(Hex::new(-4, 0), 5), (Hex::new(3, 0), 2)] {
///     // It moves two steps, and then shoots two more.
///     let moves = navigator.movement_range(&map, archer, 2)?;
///     threat.add(moves.iter().flat_map(|(cell, _)| cell.range(2)).map(|cell| (cell, damage)));
/// }
/// assert_eq!([-2, 0, 1, 8].map(|q| threat[Hex::new(q, 0)]), [5, 7, 2, 0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[doc(alias = "threat_map", alias = "influence_map", alias = "danger")]
pub struct Influence {
    sums: HexMap<i64>,
    /// What the last source gave each cell, and those where that is not 0.
    last: HexMap<i32>,
    given: Vec<Hex>,
}

impl Influence {
    /// An influence of 0 on every cell. It takes 12 bytes a cell.
    ///
    /// # Errors
    /// If the region has more than [`MAX_CELLS`](crate::limits::MAX_CELLS) cells.
    pub fn new(region: Region) -> Result<Self, SizeError> {
        Ok(Self { sums: HexMap::new(region, 0)?, last: HexMap::new(region, 0)?, given: Vec::new() })
    }

    /// Adds one source, by its strength on each cell that it bears on. That takes time for those cells alone.
    ///
    /// A cell that comes several times, or by several copies, counts once: with the first strength that is farthest from 0. Cells
    /// off the map are left out. To take a source away, or to count the other side's, add it with its strengths negated.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (mut balance, ford) = (Influence::new(Region::hexagon(Hex::ZERO, 9))?, Hex::new(1, 0));
    /// balance.add([(ford, 2), (ford, 5)]);
    /// balance.add([(ford, -1)]);
    /// assert_eq!(balance[ford], 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn add(&mut self, strengths: impl IntoIterator<Item = (Hex, i32)>) {
        self.given.drain(..).for_each(|cell| self.last[cell] = 0);
        strengths.into_iter().for_each(|(cell, strength)| {
            let Some(last) = self.last.get_mut(cell) else { return };
            if strength.unsigned_abs() > last.unsigned_abs() {
                self.given.extend((*last == 0).then_some(cell));
                let gain = i64::from(strength) - i64::from(std::mem::replace(last, strength));
                self.sums[cell] += gain;
            }
        });
    }

    /// Takes away all sources.
    pub fn clear(&mut self) {
        self.sums.fill(0);
    }

    /// The sum on each cell.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut threat = Influence::new(Region::hexagon(Hex::ZERO, 3))?;
    /// threat.add([(Hex::new(1, 0), 5)]);
    /// assert_eq!(threat.sums().iter().max_by_key(|&(_, sum)| sum), Some((Hex::new(1, 0), &5)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn sums(&self) -> &HexMap<i64> {
        &self.sums
    }
}

/// The sum on a cell, which is 0 off the map.
impl Index<Hex> for Influence {
    type Output = i64;

    fn index(&self, cell: Hex) -> &i64 {
        self.sums.get(cell).unwrap_or(&0)
    }
}

impl std::fmt::Debug for Influence {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Influence").field("sums", &self.sums).finish_non_exhaustive()
    }
}
