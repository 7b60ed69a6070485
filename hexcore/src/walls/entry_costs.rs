use core::ops::RangeInclusive;

use crate::Hex;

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
///     fn limits(&self) -> RangeInclusive<u32> {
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
    fn limits(&self) -> RangeInclusive<u32>;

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
    fn limits(&self) -> RangeInclusive<u32> {
        (**self).limits()
    }
    #[inline(always)]
    fn costs_along(&self, first: Hex, costs: &mut [u32]) {
        (**self).costs_along(first, costs);
    }
}
