//! Ways for a mover that has a width.
//!
//! The mover's middle goes from node to node of a [lattice](lattice) that is finer than the cells. Which moves the walls around a
//! cell block is worked out when a search comes to it, so nothing is prepared, and an edit to the map costs nothing.

mod clearance;
mod field;
mod find;
mod lattice;
mod mover;
mod queue;
mod rim;
mod spread;
mod store;

use core::marker::PhantomData;

pub use field::WayField;

use super::{PathEnd, SearchNode};
use crate::Point;
use crate::space::Scalar;

/// Waypoints for a box or a circle, which sweeps clear of the walls from each to the next.
///
/// `M` is the memory that holds them.
#[doc(alias = "any_angle", alias = "navmesh", alias = "clearance")]
#[derive(Clone)]
pub struct Way<M, T: Scalar = f64> {
    /// A node for each point, from the first on.
    memory: M,
    len: usize,
    end: PathEnd,
    scalar: PhantomData<T>,
}

impl<M: AsRef<[SearchNode]>, T: Scalar> Way<M, T> {
    /// Where the mover's middle goes, beginning with where it is. At a seam they go on into the next copy of the map.
    ///
    /// ```
    /// use hexcore::{Circle, Collider, Hex, Layout, Point, Region, Search, SearchNode, WallFn};
    ///
    /// let map = Collider::new(Layout::default(), WallFn::new(Region::hexagon(Hex::ZERO, 9), |cell| cell.q == 2));
    /// let mut search = Search::new(vec![SearchNode::EMPTY; 20_000]);
    /// let way = search.find_way(&map, Circle::new([0.0, 0.0], 20.0), [-300.0, 40.0], 900.0)?;
    /// assert!(way.points().eq([Point::ZERO, Point::new(-300.0, 40.0)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn points(&self) -> impl ExactSizeIterator<Item = Point<T>> + DoubleEndedIterator + Clone {
        self.memory.as_ref()[..self.len].iter().map(|&node| store::unpacked(bytemuck::cast(node)))
    }

    /// Whether it leads to the goal.
    #[must_use]
    pub fn is_complete(&self) -> bool {
        self.end == PathEnd::Goal
    }

    /// How the search ended. A way that is not complete leads as near to the goal as was found.
    ///
    /// It is a [`PathEnd::BadStart`], and has no points, if the mover overlaps a wall or is too far off the map to be led back.
    ///
    /// ```
    /// use hexcore::{Circle, Collider, Hex, Layout, PathEnd, Region, Search, SearchNode, WallFn};
    ///
    /// let map = Collider::new(Layout::default(), WallFn::new(Region::hexagon(Hex::ZERO, 9), |cell| cell.q == 2));
    /// let mut search = Search::new(vec![SearchNode::EMPTY; 20_000]);
    /// let in_rock = Circle::new([180.0, 0.0], 20.0);
    /// assert_eq!(search.find_way(&map, in_rock, [0.0, 0.0], 900.0)?.end(), PathEnd::BadStart);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn end(&self) -> PathEnd {
        self.end
    }

    /// The sum of its legs, in world units.
    #[must_use]
    pub fn length(&self) -> T {
        let legs = self.points().zip(self.points().skip(1));
        legs.fold(T::ZERO, |sum, (from, to)| sum + from.distance(to))
    }

    /// The same way in other memory, which `allocate` makes for so many nodes, and fills by the function that it is given.
    pub(crate) fn copied<N>(
        &self,
        allocate: impl FnOnce(usize, &dyn Fn(&mut [SearchNode])) -> N,
    ) -> Way<N, T> {
        let Self { len, end, scalar, .. } = *self;
        let memory = allocate(len, &|nodes| nodes.copy_from_slice(&self.memory.as_ref()[..len]));
        Way { memory, len, end, scalar }
    }
}

crate::plumbing::debug_fields!([M, T: Scalar] Way<M, T>: len, end);
