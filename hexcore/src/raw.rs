//! What a crate needs to own the memory of searches and views, as `hexmap` does. A game needs none of it.
//!
//! These functions trust their caller. With other arguments than they ask for, a result may be wrong, or they may panic.

use core::ops::Deref;

use crate::integer::{IntLayout, IntPoint};
use crate::navigation::{Field, Height, Path, StepCost, View, Way, WayField};
use crate::space::Scalar;
use crate::{
    Beam, Hex, MemoryError, Navigable, PathEnd, PathOptions, Region, Search, SearchNode, Shape,
    Sight, Walls,
};

/// A search whose owner answers each [`MemoryError`] with the nodes that it names, up to `ceiling`. It asks for enough to use its fastest method.
#[inline]
pub const fn growing_search<S: AsMut<[SearchNode]>>(nodes: S, ceiling: usize) -> Search<S> {
    Search::growing(nodes, ceiling)
}

/// The nodes that a search was given.
#[inline]
pub const fn nodes_of<S: AsMut<[SearchNode]>>(search: &Search<S>) -> &S {
    search.memory()
}

/// [`Search::distance_field`], where no step costs less than `least_step`.
///
/// # Errors
/// If there are too few nodes.
#[inline]
pub fn distance_field_above<'a>(
    search: &'a mut Search<impl AsMut<[SearchNode]>>,
    least_step: u32,
    map: impl Navigable,
    goals: &[Hex],
    budget: u64,
    step_cost: impl FnMut(Hex, Hex) -> StepCost,
) -> Result<Field<&'a [SearchNode]>, MemoryError> {
    search.distance_field_above(least_step, map, goals, budget, step_cost)
}

/// The same field with another handle to the same nodes. To end its borrow first, give it `()`.
#[inline]
pub fn field_in<M, N>(field: Field<M>, nodes: N) -> Field<N> {
    field.with_memory(nodes)
}

/// [`field_in`] for a field of ways.
#[inline]
pub fn way_field_in<M, N, S: Shape<T>, T: Scalar>(
    field: WayField<M, S, T>,
    nodes: N,
) -> WayField<N, S, T> {
    field.with_memory(nodes)
}

/// A copy of a path. `allocate` is given a number of nodes, and a function that fills so many.
#[inline]
pub fn copy_path<N: Deref<Target = [SearchNode]> + Clone>(
    path: &Path<&[SearchNode]>,
    allocate: impl FnOnce(usize, &dyn Fn(&mut [SearchNode])) -> N,
) -> Path<N> {
    path.copied(allocate)
}

/// [`copy_path`] for a way.
#[inline]
pub fn copy_way<N, T: Scalar>(
    way: &Way<&[SearchNode], T>,
    allocate: impl FnOnce(usize, &dyn Fn(&mut [SearchNode])) -> N,
) -> Way<N, T> {
    way.copied(allocate)
}

/// A path by these cells, each with the cost of getting there. `allocate` is as for [`copy_path`].
#[inline]
pub fn path_by<N: Deref<Target = [SearchNode]> + Clone>(
    stops: &[(Hex, u64)],
    end: PathEnd,
    allocate: impl FnOnce(usize, &dyn Fn(&mut [SearchNode])) -> N,
) -> Path<N> {
    Path::of_stops(stops, end, allocate)
}

/// Options that only try a walk toward the goal, and if they `may_spread` the fastest method. If those give up, the path is over budget and has no cells.
#[inline]
#[must_use]
pub const fn trial(options: PathOptions, may_spread: bool) -> PathOptions {
    options.as_trial(may_spread)
}

/// The most that a path may cost, and the most cells that its search may go on from.
#[inline]
#[must_use]
pub const fn budgets(options: PathOptions) -> [u64; 2] {
    options.budgets()
}

/// The cells of a map that a view may see, and how many steps it looks there.
#[inline]
pub fn scope(
    view: &View<impl Fn(Hex) -> Height>,
    map: &(impl Navigable + ?Sized),
) -> (Region, u32) {
    let region = view.region_of(map);
    (region, view.radius_on(region))
}

/// Calls `see` for what [`Lookout::look`](crate::navigation::Lookout::look) would, in the order of `q` and then `r` from the viewer, and
/// much faster. It takes 16 KiB of stack.
///
/// It does nothing and returns `false` for a radius over 16, among edge walls, or near a rim or a seam if either side blocks.
#[inline]
pub fn look_nearby(
    view: &View<impl Fn(Hex) -> Height>,
    map: &(impl Navigable + ?Sized),
    see: impl FnMut(Hex),
) -> bool {
    view.look_nearby(map, see)
}

/// The same view, whose lines end once they have gone round a map that wraps so many times.
#[inline]
pub const fn within_laps<H: Fn(Hex) -> Height>(view: &View<H>, laps: Option<u64>) -> View<&H> {
    view.within_laps(laps)
}

/// How many times the way from a region to `hex` goes round, across the pair of sides where that is more often.
#[inline]
#[must_use]
pub fn laps_to(region: Region, hex: Hex) -> u64 {
    region.laps_to(hex)
}

/// [`Sight::field_of_view`], but `meet` is also told, with `false`, of cells that are only partly lit. A caller can drop those without a branch.
///
/// # Errors
/// If there are too few beams.
#[inline]
pub fn cast_beams(
    beams: &mut [Beam],
    walls: &(impl Walls + ?Sized),
    viewer: Hex,
    radius: u32,
    meet: impl FnMut(Hex, bool),
) -> Result<(), MemoryError> {
    Sight::new(beams).light(walls, viewer, radius, meet)
}

/// [`IntLayout::world_to_hex`] as a `const fn`.
#[inline]
#[must_use]
pub const fn cell_at(layout: &IntLayout, point: IntPoint) -> Option<Hex> {
    layout.cell_at(point)
}
