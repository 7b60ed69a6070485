//! Step 3: rivers and lakes.

mod corners;
mod drainage;

use std::collections::BTreeMap;

use corners::{CornerId, CornerOf};
use drainage::{Drainage, Outflow};
use hexcore::Corner;

use super::cells::{CellId, Cells};
use super::{Climate, OverworldError, climate};
use crate::limits::SizeError;
use crate::{EdgeMap, HexMap};

/// The least flow of a river: the rain of some six cells.
const RIVER: f32 = 3.0;
/// A course with fewer edges is left out, with what flows into it.
const SHORTEST: usize = 3;
/// The most cells that one hollow floods.
const LARGEST_LAKE: usize = 5;

/// Rivers along the edges of cells, and the lakes that they fill.
///
/// A river is as high as the lower of its two banks, and that never rises as it goes. Rivers join and never part. Each ends at a
/// corner of the sea or of a lake.
///
/// ```
/// use hexmap::overworld::{Overworld, OverworldSettings};
/// use hexmap::prelude::*;
///
/// let Overworld { rivers, biomes, .. } = Overworld::generate(Region::hexagon(Hex::ZERO, 30), &OverworldSettings::new(7))?;
/// let mouth = rivers.courses[0].last().unwrap();
/// assert!(mouth.cells().iter().any(|&cell| biomes[cell].is_water()));
///
/// // Only a brook can be forded.
/// let too_deep = rivers.flow.map(|_, &flow| flow > 10.0);
/// let land = biomes.walls_where(|_, biome| !biome.is_passable());
/// assert!(land.with_edge_walls(&too_deep).edge_walls().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rivers {
    /// How much water runs along each edge, or 0 where there is no river. It is the sum of the moisture of the land upstream, and
    /// at least 3.
    pub flow: EdgeMap<f32>,
    /// Each river's corners, from its spring to its mouth, or to where it joins a larger one. That one comes earlier in the list.
    pub courses: Vec<Vec<Corner>>,
    /// Where a river could go no lower, and has flooded the land.
    pub lakes: HexMap<bool>,
}

impl Rivers {
    /// The rivers of any heights and climate: the third step of a world. The sea is where the height is below 0.
    ///
    /// # Errors
    /// If the maps have different regions, or a number is not finite.
    pub fn new(heights: &HexMap<f32>, climate: &HexMap<Climate>) -> Result<Self, OverworldError> {
        climate::check(heights, climate)?;
        Ok(of(&Cells::new(heights.region())?, heights.values(), climate.values())?)
    }
}

pub(super) fn of(cells: &Cells, heights: &[f32], climate: &[Climate]) -> Result<Rivers, SizeError> {
    let mut drainage = Drainage::new(cells, heights);
    let lakes = lakes(cells, heights, &drainage, &drainage.flows(climate));
    cells.ids().filter(|&cell| lakes[cell]).for_each(|cell| drainage.add_lake(cell));
    // A lake takes all that reaches it, so the other flows can only have fallen, and no new lake is needed.
    let flows = drainage.flows(climate);

    let (mut flow, mut courses) = (EdgeMap::new(cells.region, 0.0)?, Vec::new());
    for course in trace(cells, &drainage.outflows, &flows) {
        let corners = Vec::from_iter(course.iter().map(|corner| corner.corner(cells)));
        for (ends, from) in corners.windows(2).zip(course) {
            let mut onward = ends[0].neighbors().into_iter().zip(ends[0].edges());
            if let Some((_, edge)) =
                onward.find(|&(next, _)| cells.region.wrap_corner(next) == Some(ends[1]))
            {
                flow[edge] = flows[from.index()];
            }
        }
        courses.push(corners);
    }
    Ok(Rivers { flow, courses, lakes: cells.map_of(lakes) })
}

/// Floods each hollow that gathers a river's worth of rain, and the more of its lowest shores the more there is.
fn lakes(cells: &Cells, heights: &[f32], drainage: &Drainage<'_>, flows: &[f32]) -> Vec<bool> {
    let mut inflows = BTreeMap::new();
    for (outflow, flow) in drainage.outflows.iter().zip(flows) {
        if let Outflow::Stands(cell) = *outflow {
            *inflows.entry(cell).or_insert(0.0) += flow;
        }
    }
    let mut is_lake = vec![false; cells.len()];
    let is_inland = |&cell: &CellId| cells.neighbors(cell).all(|next| heights[next] >= 0.0);
    for (bottom, inflow) in inflows.into_iter().filter(|&(_, inflow)| inflow >= RIVER) {
        let mut lake = vec![bottom];
        for _ in 1..((inflow / (3.0 * RIVER)) as usize).min(LARGEST_LAKE) {
            let shores = lake.iter().flat_map(|&cell| cells.neighbors(cell));
            let lowest = shores
                .filter(|cell| !lake.contains(cell) && is_inland(cell))
                .min_by_key(|&cell| drainage.level(cell));
            lake.extend(lowest);
        }
        lake.into_iter().for_each(|cell| is_lake[cell] = true);
    }
    is_lake
}

/// Follows each river up from its mouth. At a fork it takes the larger branch, and the other is a river of its own.
fn trace(cells: &Cells, outflows: &[Outflow], flows: &[f32]) -> Vec<Vec<CornerId>> {
    let is_river = |corner: &CornerId| flows[corner.index()] >= RIVER;
    let mouth = |corner: CornerId| match outflows[corner.index()] {
        Outflow::To(next) if outflows[next.index()] == Outflow::Gone => Some(vec![next, corner]),
        _ => None,
    };
    let mut begun = Vec::from_iter(
        (0..outflows.len() as u32).rev().map(CornerId).filter(is_river).filter_map(mouth),
    );
    let mut courses = Vec::new();
    while let Some(mut course) = begun.pop() {
        let mut branches = Vec::new();
        loop {
            let last = course[course.len() - 1];
            let views = last.owner().views(cells).into_iter().flatten();
            let around =
                views.filter_map(|view| CornerOf { side: (view.side + 1) % 6, ..view }.id(cells));
            let mut feeders = Vec::from_iter(around.filter(|corner| {
                outflows[corner.index()] == Outflow::To(last) && is_river(corner)
            }));
            feeders
                .sort_by(|a, b| flows[a.index()].total_cmp(&flows[b.index()]).then(a.0.cmp(&b.0)));
            feeders.dedup();
            let Some(larger) = feeders.pop() else { break };
            branches.extend(feeders.into_iter().map(|smaller| vec![last, smaller]));
            course.push(larger);
        }
        if course.len() > SHORTEST {
            course.reverse();
            courses.push(course);
            begun.append(&mut branches);
        }
    }
    courses
}
