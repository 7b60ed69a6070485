//! A lower bound on the steps to a goal on a map with links, any of which may be a shortcut.
//!
//! It is the fewest steps to neighbors that would be needed if there were no walls. So such a step lowers it by at most one, and
//! a link does not lower it at all.

use crate::walls::{Link, Links};
use crate::{Hex, Region, Wrap};

/// So many ways by links are told apart. Among more, the bound supposes that the best can be taken from anywhere.
const TOLD_APART: usize = 16;

pub(super) struct LinkBound {
    /// Where each way that helps begins, and the steps that are left from there.
    entries: [(Hex, u64); TOLD_APART],
    len: usize,
    /// The bound is nowhere more than this.
    most: u64,
}

impl LinkBound {
    /// `direct` is the bound without links.
    pub(super) fn new(
        links: Option<Links<&[Link]>>,
        region: &Region,
        direct: impl Fn(Hex) -> u64,
    ) -> Self {
        let mut bound = Self { entries: [(Hex::ZERO, 0); TOLD_APART], len: 0, most: u64::MAX };
        let ways = links.into_iter().flat_map(Links::iter);
        let ways = ways.filter_map(|link| Some((link.from, region.wrap(link.to)?)));
        if ways.clone().nth(TOLD_APART).is_some() {
            bound.most = ways.map(|(_, exit)| direct(exit)).fold(u64::MAX, u64::min);
            return bound;
        }
        for (entry, exit) in ways.clone() {
            (bound.entries[bound.len], bound.len) = ((entry, direct(exit)), bound.len + 1);
        }
        // One link may lead toward the next. Each round allows for a longer chain of them.
        let mut has_fallen = true;
        while core::mem::take(&mut has_fallen) {
            for (at, (_, exit)) in ways.clone().enumerate() {
                let steps = bound.steps(region, exit, bound.entries[at].1);
                has_fallen |= core::mem::replace(&mut bound.entries[at].1, steps) != steps;
            }
        }
        let all = bound.entries;
        let helps = |&&(entry, steps): &&(Hex, u64)| {
            region.wrap(entry).is_some_and(|entry| steps < direct(entry))
        };
        let helpful = all[..bound.len].iter().filter(helps);
        bound.len =
            bound.entries.iter_mut().zip(helpful).map(|(kept, entry)| *kept = *entry).count();
        bound
    }

    /// Where the way begins that gives a cell its bound, if that is less than `direct`.
    pub(super) fn entry_for(&self, region: &Region, cell: Hex, direct: u64) -> Option<Hex> {
        let by_link = |&(entry, rest): &(Hex, u64)| (region.distance(cell, entry) + rest, entry);
        let elsewhere = self.entries[..self.len].iter().filter(|way| way.0 != cell);
        elsewhere.map(by_link).min().filter(|&(steps, _)| steps < direct).map(|(_, entry)| entry)
    }

    /// The bound for a cell, from which it is `direct` without links.
    #[inline(always)]
    pub(super) fn steps(&self, region: &Region, cell: Hex, direct: u64) -> u64 {
        let (mut steps, wraps) = (direct.min(self.most), region.wrapping() != Wrap::None);
        for &(entry, rest) in &self.entries[..self.len] {
            steps = steps.min(
                rest + if wraps { region.distance(cell, entry) } else { cell.distance(entry) },
            );
        }
        steps
    }
}

/// A lower bound on the steps to neighbors in any path from `start` that takes a link. `direct` is as for [`LinkBound::new`].
pub(super) fn steps_with_a_link(
    links: Links<&[Link]>,
    region: &Region,
    start: Hex,
    direct: impl Fn(Hex) -> u64,
) -> u64 {
    let least = |[before, after]: [u64; 2], link: Link| {
        let (entry, exit) = (link.from, link.to);
        [before.min(region.distance(start, entry)), region.wrap(exit).map_or(0, &direct).min(after)]
    };
    let [before, after] = links.iter().fold([u64::MAX; 2], least);
    before.saturating_add(after)
}
