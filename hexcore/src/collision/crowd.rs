//! Movers sorted by their cells, to find those that are near a point.

use super::{Collide, Shape};
use crate::space::{IntoPoint, Scalar, Vector};
use crate::walls::wrapped;
use crate::{Aabb, Bounds, Circle, Hex, Layout, Region};

/// One mover of a [`Crowd`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Member<K, S> {
    /// Your name for it, such as its index.
    pub id: K,
    /// Its box or circle.
    pub shape: S,
    /// Its cell on the map, and its place in the list that was given. Those without a cell come first.
    rank: (Option<Hex>, usize),
}

impl<K, S> Member<K, S> {
    /// A mover with this name and shape.
    pub const fn new(id: K, shape: S) -> Self {
        Self { id, shape, rank: (None, 0) }
    }
}

/// Movers, sorted by the cells that they are in. Make it anew each frame, and ask it which are near a point.
///
/// It sorts your own list, and needs no other memory. A query reads the cells within its distance and the size of the largest
/// member, so keep a few vast ones in a list of their own.
///
/// ```
/// use hexcore::collision::{Crowd, Member};
/// use hexcore::{Circle, Collider, Hex, Layout, Region};
///
/// let map = Collider::new(Layout::default(), Region::hexagon(Hex::ZERO, 50));
/// let mut bats = [0.0, 90.0, 900.0].map(|x| Member::new(x as u32, Circle::new([x, 0.0], 20.0)));
/// let crowd = Crowd::new(&map, &mut bats);
/// assert!(crowd.near([100.0, 0.0], 85.0).map(|bat| bat.id).eq([0, 90]));
/// ```
#[doc(alias = "spatial_hash", alias = "broad_phase")]
#[derive(Clone, Copy, Debug)]
pub struct Crowd<'a, K, S, T: Scalar = f64> {
    layout: Layout<T>,
    wrapped: Option<Region>,
    /// Those that have no cell, and the others by their cells.
    strays: &'a [Member<K, S>],
    sorted: &'a [Member<K, S>],
    /// Half the size of the largest, along x or y.
    reach: T,
}

impl<'a, K: Copy, S: Shape<T>, T: Scalar> Crowd<'a, K, S, T> {
    /// Sorts `members` by the cells of a map. Only its layout and its seams count: they may be in walls, or off the map.
    pub fn new(map: &(impl Collide<T> + ?Sized), members: &'a mut [Member<K, S>]) -> Self {
        let (layout, wrapped, mut reach) = (*map.layout(), wrapped(map), T::ZERO);
        for (place, Member { shape, rank, .. }) in members.iter_mut().enumerate() {
            let cell = layout.world_to_hex(shape.middle()).filter(|_| shape.is_sound());
            *rank = (cell.and_then(|cell| wrapped.map_or(Some(cell), |map| map.wrap(cell))), place);
            if rank.0.is_some() {
                reach = reach.greater(shape.bounding_box().size().magnitude() * T::HALF);
            }
        }
        members.sort_unstable_by_key(|member| member.rank);
        let (strays, sorted) =
            members.split_at(members.partition_point(|member| member.rank.0.is_none()));
        Self { layout, wrapped, strays, sorted, reach }
    }

    /// The members whose shapes are nearer to `point` than `distance`, each once, in an order that is the same on every platform.
    ///
    /// If the map wraps, each comes with the copy of its shape that is nearest to the point.
    ///
    /// ```
    /// use hexcore::collision::{Crowd, Member};
    /// use hexcore::{Circle, Collider, Hex, Layout, Region};
    ///
    /// let map = Collider::new(Layout::default(), Region::hexagon(Hex::ZERO, 9));
    /// let mut members = [("bat", 50.0), ("ogre", 400.0)].map(|(name, x)| Member::new(name, Circle::new([x, 0.0], 20.0)));
    /// let crowd = Crowd::new(&map, &mut members);
    /// assert!(crowd.near([0.0, 0.0], 40.0).map(|member| member.id).eq(["bat"]));
    /// ```
    pub fn near<P: IntoPoint<T>>(
        &self,
        point: P,
        distance: T,
    ) -> impl Iterator<Item = Member<K, S>> + use<'a, K, S, T, P> {
        self.overlapping(Circle::new(point, T::MAX.lesser(distance)))
    }

    fn overlapping(self, area: Circle<T>) -> impl Iterator<Item = Member<K, S>> {
        let around = area.bounds().inflated(self.reach);
        let is_small = self.is_small(around);
        let cells = is_small.then(|| self.layout.cells_in_box(around, Bounds::ALL));
        let by_cell = cells.into_iter().flatten().flat_map(move |cell| self.members_in(cell));
        let others = if is_small { &[] } else { self.sorted };
        self.strays.iter().chain(others).chain(by_cell).filter_map(move |member| {
            let shape = member.shape.moved(self.shift(member.shape, area));
            shape.collide(area).then_some(Member { shape, ..*member })
        })
    }

    /// Whether a box has fewer cells than there are members, and holds no two copies of one.
    fn is_small(&self, area: Aabb<T>) -> bool {
        let cells =
            area.size().zip(self.layout.spacing(), |size, step| size / step + T::from_i32(3));
        let across = u64::from((cells.x + cells.y).to_u32());
        ((cells.x * cells.y).to_u32() as usize) < self.sorted.len()
            && self.wrapped.is_none_or(|region| across < region.girth())
    }

    fn members_in(&self, cell: Hex) -> impl Iterator<Item = &'a Member<K, S>> + use<'a, K, S, T> {
        let own = self.wrapped.map_or(Some(cell), |region| region.wrap(cell));
        let first = self.sorted.partition_point(|member| member.rank.0 < own);
        self.sorted[first..].iter().take_while(move |member| member.rank.0 == own)
    }

    /// From a shape to its copy that is nearest to an area.
    fn shift(&self, shape: S, area: Circle<T>) -> Vector<T> {
        self.wrapped.map_or(Vector::ZERO, |region| {
            self.layout.nearest_copy(region, shape.middle(), area.center) - shape.middle()
        })
    }
}
