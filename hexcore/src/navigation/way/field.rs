//! The ways of one size of mover from everywhere to some goals.

use super::lattice::{Lattice, MOST_NEARBY, NEARBY_COST};
use super::mover::{Mover, Spot};
use super::spread::{Full, Spread};
use super::store::{self, Place, Plan, Store};
use crate::collision::Shape;
use crate::navigation::{MemoryError, Search, SearchNode};
use crate::space::{IntoPoint, Scalar};
use crate::{Bounds, Collide, Hex, Navigable, Point, Walls};

/// Steers any number of movers of one size, from wherever they are, to the nearest of some goals.
///
/// `M` is the memory that holds it. After an edit to the map it still leads into no wall, but perhaps nowhere: make it anew.
#[doc(alias = "flow_field", alias = "steering")]
#[derive(Clone)]
pub struct WayField<M, S, T: Scalar = f64> {
    /// Two nodes for each goal, and then the store.
    memory: M,
    goals: usize,
    plan: Plan,
    lattice: Lattice<T>,
    shape: S,
}

/// A goal, as two nodes hold it: its point, and then its cell, whether it has room, and the number of the next in that cell.
type Goal = [[u32; 4]; 2];

impl<M: AsMut<[SearchNode]>> Search<M> {
    /// A field for movers of the size of `mover`, wherever that is, as far as ways of about `max_length` lead from the goals.
    ///
    /// Its rules are those of [`Search::find_way`]. A goal at which the mover does not fit stands for the nearest place where it does, if
    /// that is within its size and two cells.
    ///
    /// ```
    /// use hexcore::{Circle, Collider, Hex, Layout, Point, Region, Search, SearchNode, WallFn};
    ///
    /// let pillar = WallFn::new(Region::hexagon(Hex::ZERO, 6), |cell| cell == Hex::ZERO);
    /// let (map, ogre) = (Collider::new(Layout::default(), pillar), Circle::new([-300.0, 0.0], 70.0));
    /// let mut search = Search::new(vec![SearchNode::EMPTY; Search::nodes_for_ways(&map, ogre, 900.0)]);
    /// let field = search.way_field(&map, ogre, &[Point::new(300.0, 0.0)], 900.0)?;
    /// assert!(field.distance(&map, ogre.center).is_some_and(|length| length > 640.0));
    /// # Ok::<(), hexcore::MemoryError>(())
    /// ```
    ///
    /// # Errors
    /// If the nodes run out; see [`Search::nodes_for_ways`].
    pub fn way_field<S: Shape<T>, T: Scalar>(
        &mut self,
        map: &(impl Collide<T> + Navigable + ?Sized),
        mover: S,
        goals: &[Point<T>],
        max_length: T,
    ) -> Result<WayField<&[SearchNode], S, T>, MemoryError> {
        let (layout, nodes) = (map.layout(), self.unmarked_nodes());
        let mut cells = goals.iter().filter_map(|&goal| layout.world_to_hex(goal));
        let loaded = cells.find(|&cell| map.is_loaded(Bounds::around(cell, 0)));
        let region = map.region_around(loaded.unwrap_or_default());
        let mover = Mover::new(layout, &map, region, mover);
        let lattice = Lattice::for_mover(layout, mover.shape, &map);
        let plan = if mover.shape.is_sound() {
            fill(&lattice, &mover, goals, max_length, nodes)
                .map_err(|full| full.error(nodes.len()))?
        } else {
            Plan::new(region, lattice.fineness, 0)
        };
        Ok(WayField { memory: nodes, goals: goals.len(), plan, lattice, shape: mover.shape })
    }
}

fn fill<S: Shape<T>, T: Scalar>(
    lattice: &Lattice<T>,
    mover: &Mover<'_, S, T>,
    goals: &[Point<T>],
    max_length: T,
    nodes: &mut [SearchNode],
) -> Result<Plan, Full> {
    let (list, nodes) = nodes.split_at_mut_checked(2 * goals.len()).ok_or(Full::NOW)?;
    let list: &mut [Goal] = bytemuck::cast_slice_mut(list);
    let mut spread = Spread::new(lattice, mover, [max_length, T::ZERO], nodes)?;
    for ((&goal, entry), number) in goals.iter().zip(list).zip(1..) {
        let Some(goal) = mover.spot_near(goal) else { continue };
        let cell = lattice.layout.cell_or_beyond(goal.point);
        if mover.rim.region.wrap(cell).is_none() {
            continue;
        }
        let record = spread.store.claim(cell).ok_or(Full::NOW)?;
        let next = spread.store.put_goal(record, number);
        *entry = [
            store::packed(goal.point),
            [cell.q as u32, cell.r as u32, (goal.room > T::ZERO).into(), next],
        ];
        for node in lattice.nearby(goal.point) {
            let point = lattice.position(node);
            if mover.is_clear(mover.roomy(point), goal) {
                let place = spread.store.claim_node(node).ok_or(Full::NOW)?;
                spread.offer(place, lattice.cost(point.distance(goal.point)), || 0)?;
            }
        }
    }
    while let Some((place, cost)) = spread.next() {
        spread.try_moves(place, cost, spread.store.moves(place), |_| 0)?;
    }
    Ok(spread.store.plan)
}

impl<M, S: Copy, T: Scalar> WayField<M, S, T> {
    /// The same field in other memory, which holds the same nodes.
    pub(crate) fn with_memory<N>(self, memory: N) -> WayField<N, S, T> {
        let Self { goals, plan, lattice, shape, .. } = self;
        WayField { memory, goals, plan, lattice, shape }
    }
}

impl<M: AsRef<[SearchNode]>, S: Shape<T>, T: Scalar> WayField<M, S, T> {
    /// The point that a mover with its middle at `position` should head for, and sweeps clear to. Ask again each frame.
    ///
    /// At the end it is the goal, or its copy beyond a seam. `None` if there is no way in the field, or the mover overlaps a wall.
    /// `map` is the one that the field was made on.
    #[must_use]
    pub fn next_point(
        &self,
        map: &(impl Collide<T> + ?Sized),
        position: impl IntoPoint<T>,
    ) -> Option<Point<T>> {
        self.best(&map, position.into_point()).map(|(point, _)| point)
    }

    /// About how long the way from `position` is, where [`WayField::next_point`] has one.
    #[must_use]
    pub fn distance(
        &self,
        map: &(impl Collide<T> + ?Sized),
        position: impl IntoPoint<T>,
    ) -> Option<T> {
        self.best(&map, position.into_point()).map(|(_, length)| length)
    }

    /// Of the nodes and goals nearby that the mover can go straight to, the one by which the way is shortest, and that length.
    ///
    /// Going toward it shortens that way by as much, and from a node the next one is better still. So a mover arrives.
    fn best(&self, walls: &dyn Walls, position: Point<T>) -> Option<(Point<T>, T)> {
        let mover = &Mover::new(&self.lattice.layout, walls, self.plan.region, self.shape);
        let (here, lattice) = (mover.spot(position)?, &self.lattice);
        let (goals, rest) = self.memory.as_ref().split_at(2 * self.goals);
        let store = Store { words: bytemuck::cast_slice(rest), plan: self.plan };

        let (mut nodes, mut count) = ([(T::ZERO, Point::ZERO, 0); MOST_NEARBY], 0);
        for node in lattice.nearby(position) {
            let place = store.find(node.cell).map(|record| Place { record, part: node.part });
            if let Some(cost) = place.and_then(|place| store.cost(place)) {
                (nodes[count], count) = ((T::ZERO, lattice.position(node), cost), count + 1);
            }
        }
        // Lengths are counted from the least cost, so that they stay precise however long the way is.
        let least =
            nodes[..count].iter().map(|node| node.2).min().filter(|&least| least > NEARBY_COST);
        let length_of = |cost: u32| T::from_i64(cost.into()) * lattice.unit;
        for (length, point, cost) in &mut nodes[..count] {
            *length = position.distance(*point) + length_of(*cost - least.unwrap_or(0));
        }

        let mut best: Option<(Point<T>, T)> = None;
        if least.is_none() {
            self.for_each_goal(&store, bytemuck::cast_slice(goals), mover, position, |goal| {
                let length = position.distance(goal.point);
                if best.is_none_or(|best| length < best.1) && mover.is_clear(here, goal) {
                    best = Some((goal.point, length));
                }
            });
        }
        while let Some(at) = (0..count).reduce(|a, b| if nodes[b].0 < nodes[a].0 { b } else { a }) {
            let (length, point, _) = nodes[at];
            if best.is_some_and(|best| best.1 <= length) {
                break;
            } else if mover.is_clear(here, mover.roomy(point)) {
                return Some((point, length + length_of(least.unwrap_or(0))));
            }
            count -= 1;
            nodes[at] = nodes[count];
        }
        best
    }

    /// Visits the goals that the nodes around a point may be joined to, each in its copy there.
    fn for_each_goal(
        &self,
        store: &Store<&[u32]>,
        goals: &[Goal],
        mover: &Mover<'_, S, T>,
        position: Point<T>,
        mut visit: impl FnMut(Spot<T>),
    ) {
        let layout = &self.lattice.layout;
        for cell in layout.cell_or_beyond(position).range(3) {
            let mut number = store.find(cell).map_or(0, |record| store.first_goal(record));
            while let Some(&[point, [q, r, has_room, next]]) =
                goals.get((number as usize).wrapping_sub(1))
            {
                let point =
                    store::unpacked(point) + layout.world_step(cell - Hex::new(q as i32, r as i32));
                visit(Spot { point, room: if has_room == 1 { mover.skin } else { T::ZERO } });
                number = next;
            }
        }
    }
}

crate::plumbing::debug_fields!([M, S, T: Scalar] WayField<M, S, T>: goals);
