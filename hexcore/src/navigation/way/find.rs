//! One way: a search toward the goal, the walk back, and pulling it straight.

use core::marker::PhantomData;

use super::Way;
use super::lattice::{
    Fineness, LONGEST, Lattice, MOST_NEARBY, MOST_PARTS, MOVES, NEARBY_COST, Node,
};
use super::mover::{Mover, Spot};
use super::spread::{Full, Spread};
use super::store::{self, Place};
use crate::collision::Shape;
use crate::navigation::{MemoryError, PathEnd, Search, SearchNode};
use crate::space::{IntoPoint, Scalar, Vector};
use crate::{Bounds, Collide, Hex, Navigable, Point, Region, Walls, Wrap};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    /// The distance to the goal counts double, and few moves are tried. That saves most of the search, for a slightly longer way.
    Hasty,
    Exact,
}

impl<M: AsMut<[SearchNode]>> Search<M> {
    /// A short way for a box or a circle, from where it is until its middle is at `goal`, and about `max_length` long at most.
    ///
    /// It finds one wherever a mover a tenth wider could go without leaving the map, and keeps the mover's middle on the map. As in collision, only walls count, and
    /// not costs or links. Where the mover does not fit at the goal, the way leads to the nearest place where it does.
    ///
    /// ```
    /// use hexcore::{Circle, Collider, Hex, Layout, Region, Search, SearchNode, WallFn};
    ///
    /// let pillar = WallFn::new(Region::hexagon(Hex::ZERO, 6), |cell| cell == Hex::ZERO);
    /// let (map, ogre) = (Collider::new(Layout::default(), pillar), Circle::new([-300.0, 0.0], 70.0));
    /// let mut search = Search::new(vec![SearchNode::EMPTY; Search::nodes_for_ways(&map, ogre, f64::INFINITY)]);
    /// let way = search.find_way(&map, ogre, [300.0, 0.0], f64::INFINITY)?;
    /// assert!(way.is_complete() && way.points().any(|point| point.y.abs() > 120.0));
    /// # Ok::<(), hexcore::MemoryError>(())
    /// ```
    ///
    /// # Errors
    /// If the nodes run out; see [`Search::nodes_for_ways`].
    pub fn find_way<T: Scalar>(
        &mut self,
        map: &(impl Collide<T> + Navigable + ?Sized),
        mover: impl Shape<T>,
        goal: impl IntoPoint<T>,
        max_length: T,
    ) -> Result<Way<&[SearchNode], T>, MemoryError> {
        let (start, nodes) = (mover.middle(), self.unmarked_nodes());
        let region = map.region_around(map.layout().cell_or_beyond(start));
        let mover = Mover::new(map.layout(), &map, region, mover);
        let (len, end) = find(&mover, [start, goal.into_point()], max_length, nodes)
            .map_err(|full| full.error(nodes.len()))?;
        Ok(Way { memory: nodes, len, end, scalar: PhantomData })
    }
}

/// Leaves the points in the first nodes, and returns how many they are.
fn find<S: Shape<T>, T: Scalar>(
    mover: &Mover<'_, S, T>,
    [start, wish]: [Point<T>; 2],
    max_length: T,
    nodes: &mut [SearchNode],
) -> Result<(usize, PathEnd), Full> {
    let (layout, region) = (mover.map.layout(), mover.rim.region);
    let is_on_map = |spot: &Spot<T>| region.wrap(layout.cell_or_beyond(spot.point)).is_some();
    // One that was pushed over an open rim, or rounded over it, is led back.
    let is_by_map = |spot: &Spot<T>| {
        layout.cell_or_beyond(spot.point).range(1).any(|cell| region.wrap(cell).is_some())
    };
    let no_start = move || {
        let cell = layout.world_to_hex(start);
        let is_loaded = cell.is_none_or(|cell| mover.map.is_loaded(Bounds::around(cell, 0)));
        Ok((0, if is_loaded { PathEnd::BadStart } else { PathEnd::Unloaded }))
    };
    let Some(start) = mover.spot(start).filter(is_by_map) else { return no_start() };
    if layout.world_to_hex(wish).is_none() {
        return Ok((list(nodes, [start.point])?, PathEnd::Unreachable));
    }
    let wish = layout.nearest_copy(region, wish, start.point);
    let goal = mover.spot_near(wish).filter(is_on_map);
    let request = Request {
        mover,
        region,
        start,
        goal,
        aim: goal.map_or(wish, |goal| goal.point),
        max_length,
    };

    let is_in_reach = start.point.distance(request.aim) <= max_length;
    let (len, end) = if goal.is_some_and(|goal| is_in_reach && mover.is_clear(start, goal)) {
        let points = [start.point, request.aim];
        (
            list(nodes, points.into_iter().take(1 + usize::from(points[0] != points[1])))?,
            PathEnd::Goal,
        )
    } else {
        // The costs of a hasty search are too high, so it can run out of a length that would do.
        match request.search(Pace::Hasty, nodes)? {
            (_, PathEnd::OverBudget) if is_in_reach && goal.is_some() => {
                request.search(Pace::Exact, nodes)?
            }
            found => found,
        }
    };
    if len == 1 && !is_on_map(&start) {
        return no_start();
    }

    let points = nodes[..len].iter().map(|&node| store::unpacked::<T>(bytemuck::cast(node)));
    let is_loaded = |(from, to): (Point<T>, Point<T>)| {
        mover.map.is_loaded(Bounds::ALL)
            || layout
                .crossed_cells(from, to)
                .all(|cell| mover.map.is_loaded(Bounds::around(cell, 0)))
    };
    let is_sure = is_loaded((wish, wish)) && points.clone().zip(points.skip(1)).all(is_loaded);
    Ok(match end {
        PathEnd::Goal if !is_sure => (len, PathEnd::Unloaded),
        PathEnd::Goal if request.aim != wish => (len, PathEnd::Unreachable),
        _ => (len, end),
    })
}

/// Writes points in the first nodes, and returns how many they are.
fn list<T: Scalar>(
    nodes: &mut [SearchNode],
    points: impl IntoIterator<Item = Point<T>>,
) -> Result<usize, Full> {
    points.into_iter().try_fold(0, |len, point| {
        *nodes.get_mut(len).ok_or(Full::NOW)? = bytemuck::cast(store::packed(point));
        Ok(len + 1)
    })
}

struct Request<'a, S, T: Scalar> {
    mover: &'a Mover<'a, S, T>,
    region: Region,
    start: Spot<T>,
    /// `None` if the mover fits nowhere near it.
    goal: Option<Spot<T>>,
    aim: Point<T>,
    max_length: T,
}

/// A node that the start is joined to, in the start's copy of the map.
#[derive(Clone, Copy, Default)]
struct Seed {
    node: Node,
    place: Place,
    cost: u32,
}

impl<S: Shape<T>, T: Scalar> Request<'_, S, T> {
    fn search(&self, pace: Pace, nodes: &mut [SearchNode]) -> Result<(usize, PathEnd), Full> {
        let (mover, start) = (self.mover, self.start);
        let lattice = &Lattice::for_mover(mover.map.layout(), mover.shape, &mover.map);
        let fineness = lattice.fineness;
        let distance = start.point.distance(self.aim);
        let lean = if pace == Pace::Hasty { 2.0 } else { 1.0 };
        let span = distance * T::from_f32(4.0 * (lean - 1.0));
        let mut spread = Spread::new(lattice, mover, [self.max_length, span], nodes)?;
        let estimate = |way: Vector<f32>| (way.dot(way).sqrt() * lean) as u32;

        let (mut seeds, mut count) = ([Seed::default(); MOST_NEARBY], 0);
        for node in lattice.nearby(start.point) {
            let point = lattice.position(node);
            // The coarse lattice is for a mover that can get to the center or a corner of its own cell.
            let is_near = fineness != Fineness::Coarse
                || lattice.cost(start.point.distance(point)) <= LONGEST;
            if is_near && mover.is_clear(start, mover.roomy(point)) {
                let (place, cost) =
                    (spread.store.claim_node(node), lattice.cost(start.point.distance(point)));
                seeds[count] = Seed { node, place: place.ok_or(Full::NOW)?, cost };
                let rest = estimate(((self.aim - point) / lattice.unit).to_f32());
                spread.offer(seeds[count].place, cost, || rest)?;
                count += 1;
            }
        }

        // From a node to the goal, in units of cost.
        let in_units = |way: Vector<T>| (way / lattice.unit).to_f32();
        let layout = &lattice.layout;
        let home = layout.cell_or_beyond(self.aim);
        let [along_q, along_r] =
            [Hex::new(1, 0), Hex::new(0, 1)].map(|step| in_units(layout.world_step(step)));
        let mut within = [Vector::ZERO; MOST_PARTS];
        for (part, way) in within[..fineness.parts()].iter_mut().enumerate() {
            *way = in_units(self.aim - lattice.position(Node { cell: home, part }));
        }

        let (mut nearest, mut arrival) = (((distance / lattice.unit).to_f32(), None), None);
        while let Some((place, cost)) = spread.next() {
            let node = Node { cell: spread.store.cell(place.record), part: place.part };
            let way = if self.region.wrapping() == Wrap::None {
                let Hex { q, r } = home - node.cell;
                along_q * q as f32 + along_r * r as f32 + within[place.part]
            } else {
                let here = lattice.position(node);
                in_units(layout.nearest_copy(self.region, self.aim, here) - here)
            };
            let left = way.dot(way).sqrt();
            if left < nearest.0 {
                nearest = (left, Some(place));
            }
            let is_in_sight = |goal| mover.is_clear(mover.roomy(lattice.position(node)), goal);
            if left < NEARBY_COST as f32 && self.goal_from(node.cell).is_some_and(is_in_sight) {
                arrival = Some(place);
                break;
            }
            // The length that remains would lead neither to the goal, nor nearer to it than the search has been.
            if left - nearest.0.max(NEARBY_COST as f32) > (spread.max_cost - cost) as f32 {
                spread.is_cut_short = true;
                continue;
            }
            let clear = spread.store.moves(place);
            let moves =
                if pace == Pace::Hasty { fineness.needed_moves(place.part, clear) } else { clear };
            spread.try_moves(place, cost, moves, |delta| estimate(way - delta))?;
        }

        let end = match arrival {
            Some(_) => PathEnd::Goal,
            None if spread.is_cut_short => PathEnd::OverBudget,
            None if spread.has_met_unloaded => PathEnd::Unloaded,
            None => PathEnd::Unreachable,
        };
        let Some(last) = arrival.or(nearest.1) else {
            return Ok((list(nodes, [start.point])?, end));
        };
        Ok((self.write(lattice, spread, &seeds[..count], last, arrival.is_some())?, end))
    }

    /// The copy of the goal that is nearest to a cell.
    fn goal_from(&self, cell: Hex) -> Option<Spot<T>> {
        let (goal, layout) = (self.goal?, self.mover.map.layout());
        let own = layout.cell_or_beyond(goal.point);
        Some(Spot {
            point: goal.point + layout.world_step(self.region.nearest_copy(own, cell) - own),
            ..goal
        })
    }

    /// Writes the way to the node `last`, and perhaps on to the goal, over the store.
    fn write(
        &self,
        lattice: &Lattice<T>,
        spread: Spread<'_, S, T>,
        seeds: &[Seed],
        last: Place,
        has_arrived: bool,
    ) -> Result<usize, Full> {
        let (mut spread, mut place) = (spread, last);
        let trail = core::mem::take(&mut spread.queue).into_words();
        // Back to the start, with each node's cell counted from that of the last.
        let (mut node, mut len) = (Node { cell: Hex::ZERO, part: last.part }, 0);
        let trail = trail.as_chunks_mut::<3>().0;
        let seed = loop {
            *trail.get_mut(len).ok_or(Full::NOW)? =
                [node.cell.q as u32, node.cell.r as u32, node.part as u32];
            len += 1;
            let cost = spread.store.cost(place);
            if let Some(seed) =
                seeds.iter().find(|seed| seed.place == place && Some(seed.cost) == cost)
            {
                break seed;
            }
            let way = way_back(&spread, place).ok_or(Full::NOW)?;
            place = spread.target(place, way);
            node = lattice.node(node.cell, lattice.fineness.steps_to(node.part) + MOVES[way]);
        };

        let shift = seed.node.cell - node.cell;
        let goal = self.goal_from(shift).filter(|_| has_arrived);
        let spot = |at: usize| match at {
            0 => self.start,
            _ if at > len => goal.unwrap_or(self.start),
            _ => {
                let [q, r, part] = trail[len - at];
                let node = Node { cell: shift + Hex::new(q as i32, r as i32), part: part as usize };
                self.mover.roomy(lattice.position(node))
            }
        };
        let corners = pulled_straight(len + usize::from(goal.is_some()), |from, to| {
            self.mover.is_clear(spot(from), spot(to))
        });
        let points = spread.store.words.as_chunks_mut::<4>().0;
        let mut len = 0;
        for point in corners.map(|at| store::packed(spot(at).point)) {
            if len == 0 || points[len - 1] != point {
                *points.get_mut(len).ok_or(Full::NOW)? = point;
                len += 1;
            }
        }
        Ok(len)
    }
}

/// The move back along the cheapest way to a node.
fn way_back<S: Shape<T>, T: Scalar>(spread: &Spread<'_, S, T>, place: Place) -> Option<usize> {
    let cost_by = |way: usize| {
        let (before, forward) = (spread.target(place, way), (way + 6) % 12);
        let cost = spread.store.cost(before).filter(|_| spread.store.is_closed(before))?;
        (spread.store.moves(before) >> forward & 1 == 1)
            .then(|| (cost + spread.costs[forward], way))
    };
    (0..12).filter_map(cost_by).min().map(|(_, way)| way)
}

/// Those of the points up to `last` that are kept, if each is clear to the next. From one it looks ever twice as far ahead, and
/// then halves the stretch in which the legs come to be blocked.
fn pulled_straight(
    last: usize,
    is_clear: impl Fn(usize, usize) -> bool,
) -> impl Iterator<Item = usize> {
    core::iter::successors(Some(0), move |&from| {
        let (mut clear, mut blocked, mut stride) = (from + 1, None, 4);
        while clear + 1 < blocked.unwrap_or(last + 1) {
            let trial = blocked.map_or(last.min(clear + stride), |blocked| clear.midpoint(blocked));
            if is_clear(from, trial) {
                (clear, stride) = (trial, 2 * stride);
            } else {
                blocked = Some(trial);
            }
        }
        (from < last).then_some(clear)
    })
}
