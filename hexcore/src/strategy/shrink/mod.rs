//! Shrinks a failing case, by trying simpler ones in passes. Each pass goes on for as long as one of its cases still fails.

mod layout;
mod numbers;
mod place;
mod things;

use alloc::vec::Vec;

use super::aim::Aimer;
use super::draft::Draft;
use crate::{Layout, Wrap};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    FewerThings,
    /// Some bugs need all the walls that the first case has, but fewer in another. So new cases are tried.
    Afresh,
    /// The same, for a case that has kept a layout or seams of its own.
    AfreshAndPlain,
    LowerCosts,
    Layout,
    Place,
    Shorter,
    RoundAll,
    /// Of the course's numbers, the one with this index.
    Round(usize),
}

/// All of them take well under the 1,024 tests that `proptest` allows by default.
const PASSES: [Pass; 22] = {
    use Pass::{
        Afresh, AfreshAndPlain, FewerThings, Layout, LowerCosts, Place, Round, RoundAll, Shorter,
    };
    [
        FewerThings,
        Shorter,
        FewerThings,
        Afresh,
        Layout,
        Place,
        AfreshAndPlain,
        LowerCosts,
        Place,
        Shorter,
        FewerThings,
        Layout,
        Place,
        RoundAll,
        Place,
        Round(0),
        Round(1),
        Round(2),
        Round(3),
        Round(4),
        Round(5),
        Round(6),
    ]
};
/// A case with more things than this is worth so many new ones.
const FEW: usize = 2;
const FRESH_CASES: usize = 300;
const PLAIN_CASES: usize = 120;

pub(super) struct Shrinker {
    /// The simplest case that is known to fail, and the one that is being tried.
    best: Draft,
    trial: Option<Draft>,
    pass: usize,
    /// What this pass has yet to try on the best case, the next last. `None` if that is not worked out yet.
    queue: Option<Vec<Draft>>,
    tried: Vec<Draft>,
    aimer: Aimer,
    /// How many new cases this pass has tried.
    fresh: usize,
}

impl Shrinker {
    pub(super) const fn new(best: Draft, aimer: Aimer) -> Self {
        Self { best, trial: None, pass: 0, queue: None, tried: Vec::new(), aimer, fresh: 0 }
    }

    pub(super) fn current(&self) -> &Draft {
        self.trial.as_ref().unwrap_or(&self.best)
    }

    /// The current case fails. Returns whether there is another.
    pub(super) fn keep(&mut self) -> bool {
        if let Some(trial) = self.trial.take() {
            (self.best, self.queue) = (trial, None);
        }
        self.trial = self.next_trial();
        self.trial.is_some()
    }

    /// The current case passes. After the last trial it is the best one again, and that counts as a change.
    pub(super) fn take_back(&mut self) -> bool {
        let was_trial = self.trial.is_some();
        if was_trial {
            self.trial = self.next_trial();
        }
        was_trial
    }

    fn next_trial(&mut self) -> Option<Draft> {
        loop {
            let pass = *PASSES.get(self.pass)?;
            let next = match pass {
                Pass::Afresh => self.with_fewer_things(),
                Pass::AfreshAndPlain => self.plain(),
                _ => self.queued(pass),
            };
            match next {
                None => (self.pass, self.queue, self.fresh) = (self.pass + 1, None, 0),
                Some(draft) if draft == self.best || self.tried.contains(&draft) => {}
                Some(draft) => {
                    self.tried.push(draft.clone());
                    return Some(draft);
                }
            }
        }
    }

    fn queued(&mut self, pass: Pass) -> Option<Draft> {
        let (best, allowed) = (&self.best, &self.aimer.allowed);
        let queue = self.queue.get_or_insert_with(|| {
            let mut all = match pass {
                Pass::FewerThings => things::fewer(best),
                Pass::LowerCosts => things::cheaper(best),
                Pass::Layout if allowed.only_layout.is_none() => {
                    layout::plainer(best, allowed.only_region.is_none())
                }
                Pass::Place => place::plainer(best, allowed.only_region.is_none()),
                Pass::Shorter => numbers::shorter(best),
                Pass::RoundAll => numbers::rounder(best, None),
                Pass::Round(index) => numbers::rounder(best, Some(index)),
                Pass::Layout | Pass::Afresh | Pass::AfreshAndPlain => Vec::new(),
            };
            all.reverse();
            all
        });
        core::iter::from_fn(|| queue.pop()).find_map(Draft::settled)
    }

    fn with_fewer_things(&mut self) -> Option<Draft> {
        let most = self.best.things().checked_sub(1).filter(|&most| most >= FEW)?.min(FEW + 1);
        self.fresh(FRESH_CASES, self.best.map.layout, most)
    }

    fn plain(&mut self) -> Option<Draft> {
        let (allowed, map) = (&mut self.aimer.allowed, &self.best.map);
        let layout = allowed.only_layout.unwrap_or(self.best.units.usual_layout());
        let has_own_seams = allowed.only_region.is_none() && map.region.wrapping() != Wrap::None;
        allowed.seams = false;
        (map.layout != layout || has_own_seams)
            .then(|| self.fresh(PLAIN_CASES, layout, self.best.things()))?
    }

    fn fresh(&mut self, limit: usize, layout: Layout, most_things: usize) -> Option<Draft> {
        self.fresh += 1;
        let tries = if self.fresh <= limit { 200 } else { 0 };
        (0..tries).find_map(|_| {
            self.aimer.bare_draft(layout).filter(|draft| draft.things() <= most_things)
        })
    }
}
