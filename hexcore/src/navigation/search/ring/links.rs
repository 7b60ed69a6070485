//! How a ring takes links. Its notes can only say that a way leads back to a neighbor, so a list has those by links.

use bytemuck::{Pod, Zeroable};

use super::sheet::MAX_LABEL;
use super::{Heading, Ring};
use crate::navigation::search::arena::{Arena, Halt};
use crate::navigation::search::link_ends::LinkEnds;
use crate::navigation::search::rules::{AnyMap, AnyRules};
use crate::navigation::search::window::Place;
use crate::navigation::search::{SearchNode, Step};
use crate::walls::{Link, Links};
use crate::{Bounds, Direction, Region};

/// A link may lead anywhere, so the window may have to be all of the map. It is tried up to so many cells in its bounds.
const MOST_CELLS: u64 = 1 << 21;

/// A link that gave a cell a better cost than it had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(C)]
struct Taken {
    to: Place,
    cost: u32,
    from: Place,
}

/// Where in the nodes those lie, in order.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct WaysBack {
    first: u32,
    len: u32,
}

impl WaysBack {
    /// The place from which a link led to one that has no way back to a neighbor, unless it is a start.
    pub(crate) fn before(self, nodes: &[SearchNode], place: Place) -> Option<Place> {
        let bytes: &[u8] = bytemuck::cast_slice(&nodes[self.first as usize..]);
        before(bytemuck::cast_slice(&bytes[..self.len as usize * size_of::<Taken>()]), place)
    }
}

fn before(taken: &[Taken], place: Place) -> Option<Place> {
    let cheapest = taken.get(taken.partition_point(|taken| taken.to < place))?;
    (cheapest.to == place).then_some(cheapest.from)
}

/// The links of one search.
pub(crate) struct RingLinks<'a> {
    links: Option<Links<&'a [Link]>>,
    ends: LinkEnds,
    is_backward: bool,
    /// Each cell is settled once, so there is room for each way.
    taken: &'a mut [Taken],
    list: WaysBack,
}

impl<'a> RingLinks<'a> {
    /// Whether to try a ring on a map that may have links.
    pub(crate) fn suit(map: AnyMap<'_>, region: &Region) -> bool {
        map.links().is_none() || region.bounds().len() <= MOST_CELLS && map.is_loaded(Bounds::ALL)
    }

    pub(crate) fn nodes_for(map: AnyMap<'_>) -> usize {
        Arena::nodes_for::<Taken>(ways(map))
    }

    /// In the last nodes, for which room must have been required. It `is_backward` if it takes links against their way.
    pub(crate) fn new<'n: 'a>(map: AnyMap<'a>, is_backward: bool, arena: &mut Arena<'n>) -> Self {
        let (links, taken) = (map.links(), arena.take_last(ways(map)));
        let list = WaysBack { first: (arena.used() + arena.left()) as u32, len: 0 };
        Self { links, ends: LinkEnds::new(links, is_backward), is_backward, taken, list }
    }

    /// Tries the links from some settled places, unless they would cost more than `most` in all.
    pub(crate) fn follow(
        &mut self,
        ring: &mut Ring<'_, AnyMap<'_>>,
        places: &[Place],
        heading: &impl Heading,
        rules: &mut AnyRules<'_>,
        most: u64,
    ) -> Result<(), Halt> {
        let (Some(links), window) = (self.links, ring.sheet.shape.window) else { return Ok(()) };
        for &from in places.iter().filter(|&&place| self.ends.may_have(window.cell(place))) {
            let (cell, spent) = (window.cell(from), u64::from(ring.sheet.view().cost(from)));
            for (end, cost) in links.at(cell, self.is_backward) {
                let Some(end) = window.region.wrap(end).filter(|&end| rules.is_free(end)) else {
                    continue;
                };
                let step =
                    Step::plain(cell, end, Direction::QS, spent + u64::from(rules.unit.spent));
                let price = rules.price(Step { link_cost: Some(cost), ..step });
                let Some(cost) = price.map(|price| spent + price).filter(|&cost| cost <= most)
                else {
                    continue;
                };
                // What costs too much for a label gets one that is never gone on from.
                let cost = cost.min(u64::from(MAX_LABEL) + 1) as u32;
                if let Some(to) = ring.offer(end, cost, heading)? {
                    self.taken[self.list.len as usize] = Taken { to, cost, from };
                    self.list.len += 1;
                }
            }
        }
        Ok(())
    }

    /// Ends the search.
    pub(crate) fn finish(&mut self) -> WaysBack {
        self.taken[..self.list.len as usize].sort_unstable();
        self.list
    }

    /// [`WaysBack::before`], once the search has ended.
    pub(crate) fn before(&self, place: Place) -> Option<Place> {
        before(&self.taken[..self.list.len as usize], place)
    }
}

fn ways(map: AnyMap<'_>) -> usize {
    map.links().map_or(0, |links| links.iter().count())
}
