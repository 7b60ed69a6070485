//! All that a view sees.
//!
//! A *beam* is a span of directions with one horizon. A ring cuts it into pieces, each of which meets the same cells
//! and edges. Neighboring pieces that come out with the same horizon are one beam in the next ring. Beams are followed
//! depth first, so there is only one for each ring in memory, however many the hills make.

use super::sector::{Eye, Horizon, Passage, Sector, Slope};
use super::sightline::Segment;
use super::{Height, View};
use crate::walls::has_edge_wall;
use crate::{Direction, Hex, MemoryError, Navigable, Region, Walls};

/// A [`Lookout`]'s memory for one ring of cells.
#[derive(Clone, Copy, Debug)]
pub struct LookoutNode {
    /// The part of the beam that is still to be cut into pieces.
    low: Slope,
    high: Slope,
    horizon: Horizon,
    passage: Passage,
    /// Where the pieces begin that have come out alike so far, and their horizon, unless they were stopped.
    run: (Slope, Option<Horizon>),
}

impl LookoutNode {
    /// A fresh node, for filling arrays.
    pub const EMPTY: Self = {
        let level = Slope { y: 0, x: 1 };
        Self {
            low: level,
            high: level,
            horizon: Horizon::LOWEST,
            passage: Passage::NONE,
            run: (level, None),
        }
    };

    fn beam(ring: i64, low: Slope, high: Slope, horizon: Horizon) -> Self {
        Self { low, high, horizon, passage: low.passage(ring), run: (low, None) }
    }

    /// Cuts pieces off until a beam for the next ring is complete. `None` once there are no more.
    #[inline]
    fn next_beam<W: Walls + ?Sized, H: Fn(Hex) -> Height>(
        &mut self,
        sector: &Sector<'_, W, H>,
        is_last_ring: bool,
        see: &mut impl FnMut((Hex, Hex)),
    ) -> Option<Self> {
        loop {
            let (start, passage, is_done) = (self.low, self.passage, !self.low.is_below(self.high));
            let mut behind = None;
            if !is_done {
                let mut end = passage.ends().into_iter().fold(self.high, Slope::lesser);
                if sector.has_edge_walls() && start.is_below(passage.tip()) {
                    end = end.lesser(passage.tip());
                }
                if sector.enters(passage, start) {
                    if !passage.center().is_below(start) && !end.is_below(passage.center()) {
                        sector.shows(passage, self.horizon).map(&mut *see);
                    }
                    behind = if is_last_ring {
                        None
                    } else {
                        sector.horizon_behind(passage, self.horizon)
                    };
                }
                (self.low, self.passage) = (end, passage.raised_to(end));
            }
            if behind != self.run.1 {
                if let (low, Some(horizon)) = core::mem::replace(&mut self.run, (start, behind)) {
                    return Some(Self::beam(passage.ring + 1, low, start, horizon));
                }
            } else if is_done {
                return None;
            }
        }
    }
}

/// The memory for finding all that a [`View`] sees.
///
/// ```
/// use hexcore::navigation::{Lookout, LookoutNode, View};
/// use hexcore::{Hex, Region};
///
/// const MAP: Region = Region::hexagon(Hex::ZERO, 4);
/// let mut lookout = Lookout::new([LookoutNode::EMPTY; Lookout::nodes_for(2)]);
/// let mut seen = [false; MAP.len()];
/// lookout.look(&MAP, &View::new(Hex::ZERO, 2), |cell| seen[MAP.index_of(cell).unwrap()] = true)?;
/// assert_eq!(seen.iter().filter(|&&seen| seen).count(), 19);
/// # Ok::<(), hexcore::MemoryError>(())
/// ```
#[derive(Clone)]
pub struct Lookout<S>(S);

impl Lookout<()> {
    /// How many nodes a view of this radius needs. A radius that is longer than a [`View`] can look on its map needs no more.
    #[must_use]
    pub const fn nodes_for(radius: u32) -> usize {
        radius as usize
    }
}

impl<S: AsMut<[LookoutNode]>> Lookout<S> {
    /// Looks in `nodes`: an array, a slice or a vector.
    pub const fn new(nodes: S) -> Self {
        Self(nodes)
    }

    /// Calls `see` for each cell of the map that is seen, the viewer's first. A viewer off the map sees nothing.
    ///
    /// A cell is reported more than once if several lines, or several of its copies, show it.
    ///
    /// ```
    /// use hexcore::navigation::{Lookout, LookoutNode, View};
    /// use hexcore::{Hex, Region};
    ///
    /// let (map, mut seen) = (Region::hexagon(Hex::ZERO, 9), std::collections::HashSet::new());
    /// let mut lookout = Lookout::new([LookoutNode::EMPTY; Lookout::nodes_for(2)]);
    /// lookout.look(&map, &View::new(Hex::ZERO, 2), |cell| _ = seen.insert(cell))?;
    /// assert_eq!(seen.len(), 19);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are fewer nodes than [`Lookout::nodes_for`] the radius.
    #[doc(alias = "fov")]
    pub fn look(
        &mut self,
        map: &(impl Navigable + ?Sized),
        view: &View<impl Fn(Hex) -> Height>,
        mut see: impl FnMut(Hex),
    ) -> Result<(), MemoryError> {
        let region = view.region_of(map);
        let radius = view.radius_on(region);
        let nodes = MemoryError::take(self.0.as_mut(), Lookout::nodes_for(radius))?;
        let Some(viewer) = region.wrap(view.viewer) else { return Ok(()) };
        let mut see = |(cell, offset): (Hex, Hex)| {
            // A beam shows a cell if one side of its line is clear.
            if view.eye.needs_both_sides
                && is_half_hidden(
                    &map,
                    region,
                    &view.eye.over(&view.eye.heights),
                    viewer,
                    (cell, offset),
                )
            {
                return;
            }
            if view.faces(offset) {
                see(cell);
            }
            if view.has_bordering_walls {
                see_walls_around(map, view, (cell, offset), &mut see);
            }
        };
        see((viewer, Hex::ZERO));
        let sectors = Direction::ALL
            .into_iter()
            .filter_map(|way| Sector::new(map, region, &view.eye, viewer, way));
        for sector in sectors {
            let Some(first) = nodes.first_mut() else { break };
            *first =
                LookoutNode::beam(1, Slope { y: -1, x: 3 }, Slope { y: 1, x: 3 }, Horizon::LOWEST);
            let (mut ring, last_ring) = (1, nodes.len());
            while ring > 0 {
                match nodes[ring - 1].next_beam(&sector, ring == last_ring, &mut see) {
                    Some(beam) => (nodes[ring], ring) = (beam, ring + 1),
                    None => ring -= 1,
                }
            }
        }
        Ok(())
    }
}

/// Whether the other side of the line is blocked, to a cell that a beam shows at `offset` from the viewer.
#[inline(never)]
fn is_half_hidden(
    map: &dyn Walls,
    region: Region,
    eye: &Eye<&dyn Fn(Hex) -> Height>,
    viewer: Hex,
    (cell, offset): (Hex, Hex),
) -> bool {
    let segment = Segment::new(region, viewer, viewer + offset);
    segment.meets_corner() && segment.blocker(map, eye, cell).is_some()
}

/// Reports the walls in view that border a cell which is seen at `offset` from the viewer, if that is open.
#[inline(never)]
fn see_walls_around(
    map: &(impl Navigable + ?Sized),
    view: &View<impl Fn(Hex) -> Height>,
    (cell, offset): (Hex, Hex),
    see: &mut impl FnMut(Hex),
) {
    let region = view.region_of(map);
    let radius = view.radius_on(region);
    let is_open = offset == Hex::ZERO || !map.is_own_cell_solid(cell);
    let is_in_view =
        |offset: Hex| offset.distance(Hex::ZERO) <= radius.into() && view.faces(offset);
    let ways = Direction::ALL
        .into_iter()
        .filter(|&way| is_open && is_in_view(offset + way) && !has_edge_wall(map, cell, way));
    ways.filter_map(|way| region.neighbor(cell, way))
        .filter(|&next| map.is_own_cell_solid(next))
        .for_each(see);
}

crate::plumbing::debug_fields!([S] Lookout<S>);
