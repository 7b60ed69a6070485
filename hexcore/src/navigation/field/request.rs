//! What is asked of one search without a goal, and the order in which the methods are tried.

use super::{Field, by_arrivals};
use crate::navigation::search::arena::{Arena, Halt};
use crate::navigation::search::ring::links::{RingLinks, WaysBack};
use crate::navigation::search::ring::sheet::{MAX_LABEL, Notes, Shape, Sheet, word};
use crate::navigation::search::ring::{self, Batch, Evenly, Ring};
use crate::navigation::search::rules::{AnyMap, AnyRules, MapCosts, Rules};
use crate::navigation::search::tree::Tree;
use crate::navigation::search::wave::columns;
use crate::navigation::search::wave::tiles::{self, Tiles};
use crate::navigation::search::window::{Place, Scope, Window};
use crate::navigation::search::{Search, SearchNode, Step, StepCost};
use crate::{Bounds, Hex, MemoryError, Navigable, Region, Wrap};

/// A first window reaches no farther from the sources than this, since dear steps may well use up the budget before.
const FIRST_REACH: u64 = 128;
/// But a search without a budget takes all of a map with up to this many cells in its bounds.
const TAKEN_WHOLE: u64 = 1 << 22;

pub(super) struct Request<'a, M> {
    pub(super) map: &'a M,
    pub(super) region: Region,
    pub(super) sources: &'a [Hex],
    pub(super) budget: u64,
    pub(super) least_step: u32,
    /// Whether units walk toward the sources.
    pub(super) is_backward: bool,
}

/// The nodes, cut up for a field by a ring.
struct InRing<'n, M> {
    ring: Ring<'n, M>,
    batch: &'n mut Batch,
    /// The list of cells, and the index of its first node.
    order: &'n mut [Place],
    first: usize,
}

impl<'a, M: Navigable> Request<'a, M> {
    pub(super) fn new(map: &'a M, sources: &'a [Hex], budget: u64, least_step: u32) -> Self {
        let loaded = sources.iter().find(|&&source| map.is_loaded(Bounds::around(source, 0)));
        let region = map.region_around(loaded.or(sources.first()).copied().unwrap_or_default());
        Self { map, region, sources, budget, least_step, is_backward: false }
    }

    pub(super) const fn backward(self) -> Self {
        Self { is_backward: true, ..self }
    }

    /// The same request without the type of its map. `map` must be its own.
    pub(super) const fn erased<'s>(&'s self, map: &'s AnyMap<'s>) -> Request<'s, AnyMap<'s>> {
        let Self { region, sources, budget, least_step, is_backward, .. } = *self;
        Request { map, region, sources, budget, least_step, is_backward }
    }

    /// The most steps that the budget buys, unless some are free.
    pub(super) fn steps(&self) -> u64 {
        self.budget / u64::from(self.least_step.max(1))
    }

    /// How many steps from the sources a search is expected to go, if a window that reaches `limit` is cheap.
    pub(super) fn reach(&self, limit: u64) -> u64 {
        let is_whole = self.budget > MAX_LABEL.into() && self.region.bounds().len() <= TAKEN_WHOLE;
        if is_whole { u64::MAX } else { self.steps().min(limit) }
    }

    fn cells(&self) -> impl Iterator<Item = Hex> {
        self.sources.iter().filter_map(|&source| self.region.wrap(source))
    }

    /// The field by the map's own costs, if a fast method can make it. With [`Notes::Leaving`], units walk toward the sources.
    pub(super) fn spread_by_map(
        &self,
        search: &mut Search<impl AsMut<[SearchNode]>>,
        costs: &MapCosts<'_, M>,
        notes: Notes,
    ) -> Result<Option<Field<()>>, MemoryError> {
        let mut field = None;
        if costs.are_ones()
            && (self.region.wrapping() == Wrap::None || self.budget < self.region.girth() / 2)
        {
            let scope = Scope::new(&self.region, self.sources, self.reach(4 * FIRST_REACH))
                .avoiding_seams();
            field = search.in_windows(scope, |window, arena| self.by_wave(window, arena))?;
        }
        if field.is_none() && costs.are_by_cell() {
            field = search.in_windows(self.scope(), |window, arena| {
                self.by_cell(window, arena, costs, notes)
            })?;
        }
        Ok(field)
    }

    /// The same by the costs of the rules.
    pub(super) fn spread_by_rules(
        &self,
        search: &mut Search<impl AsMut<[SearchNode]>>,
        rules: &mut Rules<'_, M, impl FnMut(Step) -> StepCost>,
    ) -> Result<Option<Field<()>>, MemoryError> {
        search.in_windows(self.scope(), |window, arena| self.by_price(window, arena, rules))
    }

    fn scope(&self) -> Scope<'_> {
        Scope::new(&self.region, self.sources, self.reach(FIRST_REACH).saturating_add(1))
    }

    /// Sets aside the last nodes for the list of cells, and gives the index of the first.
    fn take_order<'n>(
        &self,
        window: &Window,
        arena: &mut Arena<'n>,
        others: usize,
    ) -> Result<(&'n mut [Place], usize), Halt> {
        let len = self.region.len().min(window.width as usize * window.height as usize);
        arena.require(others + Arena::nodes_for::<Place>(len))?;
        Ok((arena.take_last(len), arena.used() + arena.left()))
    }

    fn field(&self, shape: Shape, first: usize, len: usize) -> Field<()> {
        self.field_with(WaysBack::default(), shape, first, len)
    }

    fn field_with(&self, by_links: WaysBack, shape: Shape, first: usize, len: usize) -> Field<()> {
        let tree = Tree::Sheet { shape, budget: self.budget.min(u32::MAX.into()) as u32, by_links };
        Field { tree, nodes: (), first, len, only_source: self.only_source() }
    }

    pub(super) fn only_source(&self) -> Option<Hex> {
        self.cells().next().filter(|_| self.sources.len() == 1)
    }

    fn by_wave(&self, window: &Window, mut arena: Arena<'_>) -> Result<Field<()>, Halt> {
        let (shape, by_columns) = (Shape::of(*window, Notes::Leaving), columns::fits(window));
        let others = shape.nodes() + if by_columns { 0 } else { tiles::nodes_for(window) };
        let (order, first) = self.take_order(window, &mut arena, others)?;
        let (mut sheet, budget) =
            (Sheet::new(shape, &mut arena), self.budget.min(MAX_LABEL.into()) as u32);
        if by_columns {
            let len = columns::spread(self.map, &mut sheet, self.sources, budget, order)?;
            return Ok(self.field(shape, first, len));
        }
        let (mut tiles, mut len) = (Tiles::new(self.map, window, &mut arena), 0);
        for cell in self.cells() {
            tiles.start_at(window.place(cell).ok_or(Halt::Narrow)?, 0)?;
        }
        for steps in 0..=budget {
            let mut is_on_border = false;
            tiles.spread(steps, u64::from(steps) == self.budget, |corner, mut cells| {
                sheet.clear_chunk(corner);
                while cells != 0 {
                    let bit = cells.trailing_zeros();
                    let place = Place(corner.0 + Place::new(bit / 8, bit % 8).0);
                    (sheet.words[shape.index(place)], order[len]) = (word(steps, 1), place);
                    is_on_border |= sheet.is_on_border(place);
                    (cells, len) = (cells & (cells - 1), len + 1);
                }
            })?;
            if is_on_border {
                return Err(Halt::Narrow);
            } else if tiles.is_exhausted() {
                return Ok(self.field(shape, first, len));
            }
        }
        Err(Halt::Unsuited)
    }

    fn in_ring<'n>(
        &'n self,
        window: &Window,
        mut arena: Arena<'n>,
        notes: Notes,
    ) -> Result<InRing<'n, M>, Halt> {
        let shape = Shape::of(*window, notes);
        let (order, first) =
            self.take_order(window, &mut arena, Batch::NODES + ring::nodes_for(&shape))?;
        let (batch, nodes) = (Batch::new(&mut arena), arena.left());
        Ok(InRing { ring: Ring::new(self.map, shape, &mut arena, nodes), batch, order, first })
    }

    #[inline(never)]
    fn by_cell(
        &self,
        window: &Window,
        arena: Arena<'_>,
        costs: &MapCosts<'_, M>,
        notes: Notes,
    ) -> Result<Field<()>, Halt> {
        let InRing { mut ring, batch, order, first } = self.in_ring(window, arena, notes)?;
        let mut len = 0;
        // Walking to the sources, a cell's cost is its label, which it gets once. Walking away, it is its key.
        let lists_labels = notes == Notes::Leaving;
        for cell in self.cells() {
            let note = u8::try_from(if lists_labels { costs.entering(cell) } else { 0 });
            let place = ring.start_at(cell, note.map_err(|_| Halt::Unsuited)?)?;
            len += append(&mut order[len..], place.filter(|_| lists_labels).as_slice());
        }
        while ring.next_batch(batch, &Evenly)? && u64::from(ring.key()) <= self.budget {
            if !lists_labels {
                len += append(&mut order[len..], batch.places());
            }
            let gains = ring.step_by_cell(batch, &Evenly)?;
            if lists_labels {
                len += append(&mut order[len..], gains);
            }
        }
        Ok(self.field(ring.sheet.shape, first, len))
    }

    #[inline(never)]
    fn by_price(
        &self,
        window: &Window,
        arena: Arena<'_>,
        rules: &mut Rules<'_, M, impl FnMut(Step) -> StepCost>,
    ) -> Result<Field<()>, Halt> {
        let InRing { mut ring, batch, order, first } = self.in_ring(window, arena, Notes::Ways)?;
        let mut len = 0;
        for cell in self.cells() {
            ring.start_at(cell, 0)?;
        }
        while ring.next_batch(batch, &Evenly)? && u64::from(ring.key()) <= self.budget {
            len += append(&mut order[len..], batch.places());
            ring.step_by_price(batch, &Evenly, self.least_step, &mut rules.prices())?;
        }
        Ok(self.field(ring.sheet.shape, first, len))
    }
}

impl Request<'_, AnyMap<'_>> {
    /// The field on a map with links, or of a unit that the compact method cannot take. There may be `more` sources.
    #[inline(never)]
    pub(super) fn spread_special(
        &self,
        search: &mut Search<impl AsMut<[SearchNode]>>,
        rules: &mut AnyRules<'_>,
        more: Option<&mut dyn Iterator<Item = Hex>>,
    ) -> Result<Field<()>, MemoryError> {
        let unit = rules.unit;
        let suits = unit.is_plain() && u64::from(unit.spent) <= self.budget.min(MAX_LABEL.into());
        if suits && more.is_none() && search.has_room() && RingLinks::suit(*self.map, &self.region)
        {
            // Here the labels count what the unit has spent, so the rules must not add that.
            rules.unit.spent = 0;
            let found = search.in_windows(self.scope(), |window, arena| {
                self.among_links(window, arena, rules, unit.spent)
            })?;
            if let Some(field) = found {
                return Ok(field);
            }
            rules.unit = unit;
        }
        let mut sources = self.sources.iter().copied().chain(more.into_iter().flatten());
        search.by_arrivals(self.region, &unit, |store| {
            by_arrivals::spread(store, rules, &mut sources, self.budget, self.is_backward)
        })
    }

    fn among_links(
        &self,
        window: &Window,
        mut arena: Arena<'_>,
        rules: &mut AnyRules<'_>,
        spent: u32,
    ) -> Result<Field<()>, Halt> {
        arena.require(RingLinks::nodes_for(*self.map))?;
        let mut links = RingLinks::new(*self.map, self.is_backward, &mut arena);
        let InRing { mut ring, batch, order, first } = self.in_ring(window, arena, Notes::Ways)?;
        let mut len = 0;
        for cell in self.cells() {
            ring.offer(cell, spent, &Evenly)?;
        }
        while ring.next_batch(batch, &Evenly)? && u64::from(ring.key()) <= self.budget {
            len += append(&mut order[len..], batch.places());
            links.follow(&mut ring, batch.places(), &Evenly, rules, self.budget)?;
            ring.step_by_price(batch, &Evenly, self.least_step, &mut rules.prices())?;
        }
        Ok(self.field_with(links.finish(), ring.sheet.shape, first, len))
    }
}

/// Writes places from the start of a list on, and says how many they are.
#[inline]
fn append(list: &mut [Place], places: &[Place]) -> usize {
    list[..places.len()].copy_from_slice(places);
    places.len()
}
