//! Ways for a box or a circle.

use std::sync::Arc;

use hexcore::space::{IntoPoint, Scalar};
use hexcore::{Circle, Collide, Navigable, Search, SearchNode, Shape, navigation, raw};

use super::Navigator;
use crate::limits::SizeError;

/// A way that a [`Navigator`] found, which can be kept. Its methods are those of [`hexcore::navigation::Way`].
pub type Way<T = f64> = navigation::Way<Arc<[SearchNode]>, T>;

/// A field of ways that a [`Navigator`] made, which can be kept. Its methods are those of [`hexcore::navigation::WayField`].
pub type WayField<S = Circle, T = f64> = navigation::WayField<Arc<[SearchNode]>, S, T>;

impl Navigator {
    /// A short way for a box or a circle, from where it is until its middle is at `goal`. It sweeps clear along every leg.
    ///
    /// It is about `max_length` long at most, which bounds what it costs to find none. That may be infinite.
    ///
    /// It finds one wherever a mover a tenth wider could go with its middle on the map. As in collision, only walls count, and
    /// not costs or links. If there is none, or the mover does not fit at the goal, the way leads as near as it can, and
    /// [is not complete](navigation::Way::is_complete).
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let gate = HexMap::from_fn(Region::hexagon(Hex::ZERO, 9), |cell| cell.q == 0 && cell.r != 0)?;
    /// let map = Collider::new(Layout::default(), gate.walls_where(|_, &is_wall| is_wall));
    /// let (start, goal, mut navigator) = ([-400.0, 0.0], [400.0, 0.0], Navigator::new());
    /// assert!(navigator.find_way(&map, Circle::new(start, 45.0), goal, 2000.0)?.is_complete());
    /// assert!(!navigator.find_way(&map, Circle::new(start, 70.0), goal, 2000.0)?.is_complete());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the search has filled 64 MiB, and [might need](Search::nodes_for_ways) more than 1 GiB. Each 16 bytes then count as a cell.
    #[doc(alias = "any_angle", alias = "navmesh", alias = "agent_radius")]
    pub fn find_way<T: Scalar>(
        &mut self,
        map: &(impl Collide<T> + Navigable + ?Sized),
        mover: impl Shape<T>,
        goal: impl IntoPoint<T>,
        max_length: T,
    ) -> Result<Way<T>, SizeError> {
        let (goal, most) = (goal.into_point(), || Search::nodes_for_ways(map, mover, max_length));
        self.ways(0..=usize::MAX, most, |search, paths| {
            let way = search.find_way(map, mover, goal, max_length)?;
            Ok(raw::copy_way(&way, |len, fill| paths.filled(len, fill)))
        })
    }

    /// A field that steers movers of the size of `mover` to the nearest goal, from wherever a way of about `max_length` leads there.
    /// Its rules are those of [`Navigator::find_way`].
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let pillar = HexMap::from_fn(Region::hexagon(Hex::ZERO, 9), |cell| cell == Hex::ZERO)?;
    /// let map = Collider::new(Layout::default(), pillar.walls_where(|_, &is_wall| is_wall));
    /// let (mut position, goal) = (Point::new(-400.0, 0.0), Point::new(400.0, 0.0));
    /// let field = Navigator::new().way_field(&map, Circle::new(position, 45.0), [goal], 2000.0)?;
    /// while let Some(next) = field.next_point(&map, position).filter(|_| position.distance(goal) > 1.0) {
    ///     position += (next - position).limited(10.0);
    /// }
    /// assert!(position.distance(goal) <= 1.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it [might need](Search::nodes_for_ways) more than 1 GiB. Each 16 bytes then count as a cell.
    pub fn way_field<S: Shape<T>, T: Scalar>(
        &mut self,
        map: &(impl Collide<T> + Navigable + ?Sized),
        mover: S,
        goals: impl IntoIterator<Item: IntoPoint<T>>,
        max_length: T,
    ) -> Result<WayField<S, T>, SizeError> {
        let goals = Vec::from_iter(goals.into_iter().map(IntoPoint::into_point));
        let len = Search::nodes_for_ways(map, mover, max_length);
        self.ways(
            len..=len,
            || len,
            |search, _| {
                let field =
                    raw::way_field_in(search.way_field(map, mover, &goals, max_length)?, ());
                Ok(raw::way_field_in(field, raw::nodes_of(search).shared()))
            },
        )
    }
}
