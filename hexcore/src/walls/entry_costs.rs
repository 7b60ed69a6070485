use core::ops::RangeInclusive;

use super::{EdgeWalls, Navigable, Walls};
use crate::{Hex, Region};

/// What it costs to step onto each cell of a map, from any side. A [`CostPlane`](super::CostPlane) stores that.
///
/// ```
/// use core::ops::RangeInclusive;
///
/// use hexcore::walls::EntryCosts;
/// use hexcore::{Hex, Navigable, Region, WithCosts};
///
/// struct Furrows;
/// impl EntryCosts for Furrows {
///     fn cost(&self, cell: Hex) -> u32 {
///         if cell.r % 2 == 0 { 1 } else { 3 }
///     }
///     fn range(&self) -> RangeInclusive<u32> {
///         1..=3
///     }
/// }
/// let field = Region::hexagon(Hex::ZERO, 9).with_costs(Furrows);
/// assert_eq!(field.costs().map(|costs| costs.cost(Hex::new(0, 1))), Some(3));
/// ```
pub trait EntryCosts {
    /// The cost of entering one of the map's own cells. 0 is free.
    fn cost(&self, cell: Hex) -> u32;

    /// A range that holds every cost. The narrower it is, the faster a search can be. A cost outside it counts as its nearer end.
    fn range(&self) -> RangeInclusive<u32>;

    /// The costs of a run of the map's own cells, from `first` toward greater `r`. To write your own only makes searches faster.
    #[inline]
    fn costs_along(&self, first: Hex, costs: &mut [u32]) {
        costs.iter_mut().zip(0..).for_each(|(cost, r)| *cost = self.cost(first + Hex::new(0, r)));
    }
}

#[deny(clippy::missing_trait_methods)]
impl<C: EntryCosts + ?Sized> EntryCosts for &C {
    #[inline(always)]
    fn cost(&self, cell: Hex) -> u32 {
        (**self).cost(cell)
    }
    #[inline]
    fn range(&self) -> RangeInclusive<u32> {
        (**self).range()
    }
    #[inline(always)]
    fn costs_along(&self, first: Hex, costs: &mut [u32]) {
        (**self).costs_along(first, costs);
    }
}

/// Gives every map, or a reference to it, the method [`with_costs`](WithCosts::with_costs).
pub trait WithCosts: Navigable + Copy {
    /// The same map, on which entering a cell has these costs in place of any that it had.
    fn with_costs<C: EntryCosts>(self, costs: C) -> Costed<Self, C> {
        Costed { map: self, costs }
    }
}

impl<M: Navigable + Copy> WithCosts for M {}

/// A map with a cost for each cell; see [`WithCosts::with_costs`].
#[derive(Clone, Copy, Debug)]
pub struct Costed<M, C> {
    map: M,
    costs: C,
}

#[deny(clippy::missing_trait_methods)]
impl<M: Navigable, C> Walls for Costed<M, C> {
    crate::forward_cells!(|this| this.map);

    #[inline]
    fn known_region(&self) -> Option<Region> {
        self.map.known_region()
    }
    #[inline]
    fn edge_walls(&self) -> Option<&dyn EdgeWalls> {
        self.map.edge_walls()
    }
}

#[deny(clippy::missing_trait_methods)]
impl<M: Navigable, C: EntryCosts> Navigable for Costed<M, C> {
    #[inline]
    fn region(&self) -> Region {
        self.map.region()
    }
    #[inline]
    fn region_around(&self, cell: Hex) -> Region {
        self.map.region_around(cell)
    }
    #[inline(always)]
    fn costs(&self) -> Option<&dyn EntryCosts> {
        Some(&self.costs)
    }
}
