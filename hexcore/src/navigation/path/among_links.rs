//! A path for a plain unit on a map with links, by a ring.

use core::iter::successors;
use core::ops::Range;

use super::by_ring::Toward;
use super::link_bound::LinkBound;
use super::request::{Request, list};
use super::straight_line::StraightLine;
use crate::navigation::search::arena::{Arena, Halt};
use crate::navigation::search::ring::links::RingLinks;
use crate::navigation::search::ring::sheet::{MAX_LABEL, Notes, Shape, View};
use crate::navigation::search::ring::{self, Batch, Heading, Ring};
use crate::navigation::search::rules::{AnyMap, AnyRules};
use crate::navigation::search::window::{Place, Window};

impl Request<'_, AnyMap<'_>> {
    /// The stops of a path to the goal. It gives up if there is none within the budgets.
    pub(super) fn among_links(
        &self,
        window: &Window,
        mut arena: Arena<'_>,
        rules: &mut AnyRules<'_>,
    ) -> Result<Range<usize>, Halt> {
        let (shape, least, region) =
            (Shape::of(*window, Notes::Ways), self.unit.least_step, &self.line.region);
        let direct = |cell| self.goal.distance(&self.line, cell);
        let bound = LinkBound::new(self.map.links().filter(|_| least > 0), region, direct);
        let steps = |cell| if least > 0 { bound.steps(region, cell, direct(cell)) } else { 0 };
        let heading =
            Toward::new(|place| steps(window.cell(place)) as u32, least, steps(self.start()));

        arena.require(RingLinks::nodes_for(*self.map) + Batch::NODES + ring::nodes_for(&shape))?;
        let (batch, mut links) =
            (Batch::new(&mut arena), RingLinks::new(*self.map, false, &mut arena));
        let (nodes, exhausted) = (arena.left(), arena.exhausted());
        let mut ring = Ring::new(self.map, shape, &mut arena, nodes);
        ring.start_at(self.start(), 0)?;
        for cell in rules.occupied.iter().filter_map(|&cell| region.wrap(cell)) {
            ring.sheet.open(self.map, cell)?;
        }
        let max_cost = self.options.max_cost;
        let last = loop {
            let has_more = ring.next_batch(batch, &heading)?;
            if !has_more
                || u64::from(ring.key()) + heading.first_estimate() > max_cost.min(MAX_LABEL.into())
            {
                return Err(Halt::Unsuited);
            }
            if let Some(&last) =
                batch.places().iter().find(|&&place| direct(window.cell(place)) == 0)
            {
                break last;
            }
            self.spend(batch.places().len())?;
            links.follow(&mut ring, batch.places(), &heading, rules, max_cost)?;
            ring.step_by_price(batch, &heading, least, &mut rules.prices())?;
        };

        links.finish();
        let (sheet, nodes, first) = ring.into_parts();
        let sheet = sheet.view();
        let stop =
            |place| (window.cell(place), u64::from(sheet.cost(place)) + u64::from(self.unit.spent));
        Ok(first..first + list(nodes, way_back(sheet, &links, last).map(stop)).ok_or(exhausted)?)
    }
}

/// The places from one back to the start, as near a straight line from each link to the next as ties allow.
fn way_back<'a>(
    sheet: View<'a>,
    links: &'a RingLinks<'a>,
    last: Place,
) -> impl Iterator<Item = Place> + use<'a> {
    let (window, mut line) = (&sheet.shape.window, None);
    let ties = move |place| sheet.ties(place).map(move |way| sheet.neighbor(place, way));
    successors(Some(last), move |&place| {
        if line.is_none() {
            let first = successors(Some(place), |&place| ties(place).next()).last()?;
            line = StraightLine::new(window.region, window.cell(first), window.cell(place));
        }
        line?.straightest(window, ties(place)).or_else(|| {
            line = None;
            links.before(place)
        })
    })
}
