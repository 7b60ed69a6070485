use hexcore::{BitPlane, Hex, Region};

use super::Field;

/// The open cells that are connected to one cell; see [`Navigator::flood_fill`](crate::Navigator::flood_fill).
#[derive(Debug)]
pub struct Connected<'a>(pub(super) Cells<'a>);

#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "a search must not allocate")]
pub(super) enum Cells<'a> {
    Filled(Region, BitPlane<&'a [u64]>),
    Searched(Field),
}

impl Connected<'_> {
    /// Whether a cell is one of them.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, mut navigator) = (HexMap::new(Region::hexagon(Hex::ZERO, 4), ())?, Navigator::new());
    /// let east = navigator.flood_fill(&map.walls_where(|cell, _| cell.q == 0), Hex::new(1, 0))?;
    /// assert!(east.contains(Hex::new(4, -2)) && !east.contains(Hex::new(-1, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn contains(&self, hex: Hex) -> bool {
        match &self.0 {
            Cells::Filled(region, plane) => region.wrap(hex).is_some_and(|cell| plane.get(cell)),
            Cells::Searched(field) => field.cost(hex).is_some(),
        }
    }

    /// How many there are.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut navigator = Navigator::new();
    /// assert_eq!(navigator.flood_fill(&Region::hexagon(Hex::ZERO, 2), Hex::ZERO)?.len(), 19);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[expect(clippy::len_without_is_empty, reason = "it is rarely empty")]
    pub fn len(&self) -> usize {
        match &self.0 {
            Cells::Filled(_, plane) => plane.count() as usize,
            Cells::Searched(field) => field.len(),
        }
    }

    /// The cells, each once.
    pub fn iter(&self) -> impl Iterator<Item = Hex> {
        let (filled, searched) = match &self.0 {
            Cells::Filled(_, plane) => (Some(plane.iter()), None),
            Cells::Searched(field) => (None, Some(field.iter().map(|(hex, _)| hex))),
        };
        filled.into_iter().flatten().chain(searched.into_iter().flatten())
    }
}
