//! A field by the method of arrivals.

use super::Field;
use super::list::List;
use crate::navigation::search::arrivals::record::{Arrival, Entry};
use crate::navigation::search::arrivals::store::{COVERED, Store};
use crate::navigation::search::arrivals::{Guide, Run};
use crate::navigation::search::rules::AnyRules;
use crate::navigation::search::stance::Stance;
use crate::navigation::search::tree::Tree;
use crate::{Direction, Hex};

/// `None` if the search has no room. It `is_backward` if units walk toward the sources.
pub(super) fn spread(
    store: &mut Store<'_>,
    rules: &mut AnyRules<'_>,
    sources: &mut dyn Iterator<Item = Hex>,
    budget: u64,
    is_backward: bool,
) -> Option<Field<()>> {
    let (region, mut count, mut last) = (rules.region, 0_usize, None);
    let sources = sources.filter_map(|source| region.wrap(source));
    let mut sources = sources.inspect(|&source| (count, last) = (count + 1, Some(source)));
    let mut guide = FieldGuide(List::EMPTY);
    Run { rules, guide: &mut guide, most: budget, is_backward }.run(store, &mut sources)?;
    let (List { first, len, .. }, only_source) = (guide.0, last.filter(|_| count == 1));
    Some(Field {
        tree: Tree::Arrivals(store.shape),
        nodes: (),
        first: first as usize,
        len,
        only_source,
    })
}

/// Spreads evenly, and lists each cell when the unit can first stop on it.
struct FieldGuide(List);

impl Guide for FieldGuide {
    #[inline]
    fn estimate(&self, _: Stance) -> u64 {
        0
    }

    #[inline]
    fn favorite(&self, _: Hex) -> Direction {
        Direction::QS
    }

    #[inline]
    fn meet(&mut self, _: Hex) {}

    #[inline]
    fn settle(&mut self, store: &mut Store<'_>, index: u32) -> Option<bool> {
        let (stance, cost) = (store.view().get(index).stance(), store.view().get(index).cost());
        if let Some(corner) = stance.corner() {
            let region = store.shape.region;
            for cell in corner.cells().into_iter().filter_map(|cell| region.wrap(cell)) {
                if !store.view().has_mark(cell, COVERED) {
                    let mark = Arrival::new(Stance { cell, posture: COVERED }, 0);
                    let mark = store.push(mark.after(index, Entry::Leap, cost))?;
                    self.0.push(store.arrivals, mark);
                }
            }
        } else if stance.facing().is_none() || store.view().stops(stance.cell).nth(1).is_none() {
            store.arrivals[index as usize].list();
            self.0.push(store.arrivals, index);
        }
        Some(true)
    }
}
