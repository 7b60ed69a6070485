//! A route between two cells: both ends climb until they meet, or the overlay joins them.

use hexcore::Hex;

use super::Hierarchy;
use super::ascent::{Ascent, Foothold};
use super::cost::{Cost, Slate, Total};
use super::gate::{Gate, Heading, PieceId};
use super::leg::Hop;
use super::local::Local;
use super::overlay::{OverBudget, Overlay};
use super::steps::Cell;
use super::trail::Trail;

/// The memory that a navigator lends to hierarchies.
#[derive(Default)]
pub(crate) struct Scratch {
    pub(crate) slate: Slate,
    short: Option<Box<Ends<i16>>>,
    int: Option<Box<Ends<i32>>>,
    long: Option<Box<Ends<i64>>>,
    pub(super) shared: Shared,
}

impl Scratch {
    /// The cells of the route that was last listed, each with the cost of getting there.
    pub(crate) fn stops(&self) -> &[(Hex, u64)] {
        &self.shared.trail.stops
    }
}

/// What does not depend on the width of costs.
#[derive(Default)]
pub(super) struct Shared {
    pub(super) overlay: Overlay,
    /// The gates from which the overlay can get to the goal, with the costs from there.
    pub(super) ends: Vec<(Gate, Total)>,
    trail: Trail,
}

/// The searches from the start and from the goal.
struct Ends<C> {
    locals: [Local<C>; 2],
    ascents: [Ascent<C>; 2],
}

/// Where a search from a start begins. One from a wall has to begin on each side of a cut or a seam, and beyond each link.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub(super) leaf: PieceId,
    pub(super) cell: Hex,
    /// The step that leads there, if any, and what it costs.
    hop: Option<Hop>,
    pub(super) spent: Total,
}

/// What is asked of a route.
#[derive(Clone, Copy)]
pub(crate) struct Request {
    pub(crate) start: Cell,
    /// It is open.
    pub(crate) goal: Cell,
    /// How many gates the overlay may go on from.
    pub(crate) budget: u64,
    /// Whether to list its stops in the scratch.
    pub(crate) wants_stops: bool,
}

/// Where the two ends of the best route so far meet.
#[derive(Clone, Copy)]
enum Meeting {
    InLeaf,
    OnCut([Foothold; 2]),
    /// By the overlay, whose last gate is this.
    Beyond(Gate),
}

impl Hierarchy {
    /// The cost of a cheapest route, if there is one. The hierarchy must [have tables](Hierarchy::has_tables).
    pub(crate) fn route(
        &self,
        scratch: &mut Scratch,
        request: Request,
    ) -> Result<Option<u64>, OverBudget> {
        let Scratch { short, int, long, shared, .. } = scratch;
        let distance = self.steps.region.distance(request.start.hex, request.goal.hex);
        let least = distance as Total * Total::from(self.steps.least());
        let mut best = Total::NONE;
        for origin in self.origins(request.start) {
            let search = Search { map: self, request, origin, bound: best - origin.spent };
            let mut found =
                if least < i16::MOST.into() { search.run(short, shared)? } else { None };
            if found.is_none() && least < i32::MOST.into() {
                found = search.run(int, shared)?;
            }
            if found.is_none() {
                found = search.run(long, shared)?;
            }
            best = best.min(origin.spent + found.unwrap_or(Total::NONE));
        }
        Ok((best != Total::NONE).then_some(best as u64))
    }

    pub(super) fn origins(&self, start: Cell) -> impl Iterator<Item = Origin> {
        let in_leaf = move |leaf| Origin { leaf, cell: start.hex, hop: None, spent: 0 };
        let of_wall = move || {
            let across_seam =
                self.steps.exits(start).filter(move |&(way, to, _)| to.hex != start.hex + way);
            let across_seam = across_seam.map(|(way, to, spent)| (Hop::Seam(way), to, spent));
            let by_link = self
                .steps
                .links_from(start)
                .map(|(to, cost)| (Hop::Link(to.hex, cost), to, cost.into()));
            let beyond = |(hop, to, spent): (_, Cell, _)| Origin {
                leaf: self.tree.directory.home(to),
                cell: to.hex,
                hop: Some(hop),
                spent,
            };
            self.tree.leaves(start).map(in_leaf).chain(across_seam.chain(by_link).map(beyond))
        };
        let is_open = self.steps.is_open(start);
        let home = is_open.then(|| in_leaf(self.tree.directory.home(start)));
        home.into_iter().chain((!is_open).then(of_wall).into_iter().flatten())
    }
}

/// A search from one origin, for a route that costs less than `bound`.
struct Search<'a> {
    map: &'a Hierarchy,
    request: Request,
    origin: Origin,
    bound: Total,
}

impl Search<'_> {
    /// The cost of the route, which is [`Cost::NONE`] if there is none. `None` if `C` is too narrow to tell.
    fn run<C: Cost>(
        &self,
        ends: &mut Option<Box<Ends<C>>>,
        shared: &mut Shared,
    ) -> Result<Option<Total>, OverBudget> {
        let ends = ends.get_or_insert_with(|| {
            let ascents = [Heading::Forward, Heading::Backward].map(Ascent::new);
            Box::new(Ends { locals: [Local::new(), Local::new()], ascents })
        });
        let (best, mut meeting, may_leave) = self.climb(ends);
        let ([forward, backward], tree, mut cost) =
            (&ends.ascents, &self.map.tree, best.to::<Total>());
        if (may_leave || best == C::NONE) && !(forward.is_exact && backward.is_exact) {
            return Ok(None);
        }
        if may_leave {
            shared.ends.clear();
            shared.ends.extend(backward.exits(tree));
            shared.overlay.begin(
                self.map,
                forward.exits(tree),
                Some(self.request.goal.hex),
                self.request.budget,
            );
            if let Some((less, gate)) = shared.overlay.reach(
                self.map,
                (backward.piece(), &shared.ends),
                cost.min(self.bound),
            )? {
                (cost, meeting) = (less, Meeting::Beyond(gate));
            }
        }
        if cost >= self.bound {
            return Ok(Some(Total::NONE));
        }
        if self.request.wants_stops {
            self.list(ends, meeting, shared);
        }
        Ok(Some(cost))
    }

    /// The best route that the ends find by themselves, and whether one that leaves their blocks might be better.
    fn climb<C: Cost>(
        &self,
        Ends { locals, ascents: [forward, backward] }: &mut Ends<C>,
    ) -> (C, Meeting, bool) {
        let (Hierarchy { steps, tree, .. }, goal) = (self.map, self.request.goal);
        forward.begin(steps, tree, (self.origin.leaf, self.origin.cell), &mut locals[0]);
        backward.begin(steps, tree, (tree.directory.home(goal), goal.hex), &mut locals[1]);
        let mut best =
            if forward.piece() == backward.piece() { locals[0].cost(goal.hex) } else { C::NONE };
        let mut meeting = Meeting::InLeaf;
        let may_leave = |forward: &Ascent<C>, backward: &Ascent<C>, best| {
            forward.least_on_rim().plus(backward.least_on_rim()) < best
        };
        loop {
            if let Some(cost) = forward.meet(backward, 0) {
                if cost < best {
                    (best, meeting) = (cost, Meeting::OnCut(forward.footholds(backward, cost)));
                }
                if !may_leave(forward, backward, best) {
                    return (best, meeting, false);
                }
            }
            // The later piece does not hold the other, so no piece that they share is passed over.
            let (later, earlier) = if forward.piece() > backward.piece() {
                (&mut *forward, &mut *backward)
            } else {
                (&mut *backward, &mut *forward)
            };
            if !later.climb(tree) && !earlier.climb(tree) {
                return (best, meeting, may_leave(forward, backward, best));
            }
        }
    }

    fn list<C: Cost>(&self, ends: &Ends<C>, meeting: Meeting, shared: &mut Shared) {
        let (Ends { locals, ascents: [forward, backward] }, Shared { overlay, trail, .. }) =
            (ends, shared);
        let tree = &self.map.tree;
        // The first half is found from the meeting back to the start.
        let footholds = match meeting {
            Meeting::InLeaf => None,
            Meeting::OnCut(footholds) => Some(footholds),
            Meeting::Beyond(last) => {
                let first = overlay.retrace(self.map, last, &mut trail.parts);
                Some([forward.foothold(tree, first), backward.foothold(tree, last)])
            }
        };
        let exit = footholds
            .map(|[top, _]| tree.directory.cell(forward.descend(tree, top, &mut trail.parts)));
        let exit = exit.unwrap_or(self.request.goal.hex);
        self.origin.hop.into_iter().for_each(|hop| trail.begin_with(hop));
        locals[0].trace(exit, &mut trail.ways);
        trail.parts.reverse();
        if let Some([_, top]) = footholds {
            let entry = tree.directory.cell(backward.descend(tree, top, &mut trail.parts));
            trail.unfold(self.map, exit);
            locals[1].trace(entry, &mut trail.ways);
        }
        trail.finish(&self.map.steps, self.request.start.hex);
    }
}
