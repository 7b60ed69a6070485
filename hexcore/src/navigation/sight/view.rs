use core::fmt;

use super::sector::{Eye, Horizon, Sector, Slope};
use super::{Cone, Height};
use crate::grid::Sextant;
use crate::walls::has_edge_wall;
use crate::{Bounds, Direction, Hex, Navigable, Region, Walls, Wrap};

/// Who looks, how far, which way and over what.
///
/// Take the line between two centers, moved a hair to the left, and again to the right. A cell is seen if either is
/// clear. A line is blocked by an edge wall, and by a cell between its ends that is solid, off the map or too high.
/// The cells at its ends never block. So a viewer in a forest or a wall sees out, and without a cone sight is symmetric.
///
/// On a map that wraps, a cell is seen if any of its copies is.
///
/// It looks no farther than the width and the height of the map's bounds together, or 128 cells on a small map that wraps.
///
/// ```
/// use hexcore::navigation::{Height, View};
/// use hexcore::{Hex, Region};
///
/// let map = Region::hexagon(Hex::ZERO, 5);
/// let heights = |cell: Hex| match (cell.q, cell.r) {
///     (1, 0) => Height { ground: 0, top: 2 }, // a forest
///     (2, 0) => Height { ground: 5, top: 6 }, // a mountain
///     _ => Height::default(),
/// };
/// let view = View::new(Hex::ZERO, 4).with_heights(1, heights);
/// assert!(view.sees(&map, Hex::new(2, 0)) && !view.sees(&map, Hex::new(3, 0)));
/// ```
#[derive(Clone, Copy)]
pub struct View<H = fn(Hex) -> Height> {
    pub(super) viewer: Hex,
    radius: u32,
    cone: Option<Cone>,
    pub(super) has_bordering_walls: bool,
    pub(super) eye: Eye<H>,
}

impl View {
    /// All round `viewer`, for `radius` steps, over level ground.
    #[must_use]
    pub const fn new(viewer: Hex, radius: u32) -> Self {
        let eye =
            Eye::<fn(Hex) -> Height> { height: 0, heights: |_| Height::default(), laps: None };
        Self { viewer, radius, cone: None, has_bordering_walls: false, eye }
    }
}

impl<H: Fn(Hex) -> Height> View<H> {
    /// Only within a cone whose tip is the viewer.
    ///
    /// ```
    /// use hexcore::navigation::{Cone, View};
    /// use hexcore::{Direction, Hex, Region};
    ///
    /// let map = Region::hexagon(Hex::ZERO, 9);
    /// let guard = View::new(Hex::ZERO, 5).with_cone(Cone::new(Direction::QS.step(), 90.0).unwrap());
    /// assert!(guard.sees(&map, Hex::new(3, 0)) && !guard.sees(&map, Hex::new(-3, 0)));
    /// ```
    #[doc(alias = "directional_fov")]
    #[must_use]
    pub const fn with_cone(mut self, cone: Cone) -> Self {
        self.cone = Some(cone);
        self
    }

    /// Over ground with heights. `heights` is asked only about cells of the map.
    ///
    /// The line runs from `eye` above the viewer's ground to `eye` above the target's. If those are `a` and `b`, and the
    /// target is `n` steps away, a cell `k` steps away blocks it where `top · n > a · (n − k) + b · k`.
    ///
    /// ```
    /// use hexcore::navigation::{Height, View};
    /// use hexcore::{Hex, Region};
    ///
    /// let map = Region::hexagon(Hex::ZERO, 9);
    /// let hedge = |cell: Hex| Height { ground: 0, top: if cell.q == 1 { 2 } else { 0 } };
    /// let sees = |eye| View::new(Hex::ZERO, 5).with_heights(eye, hedge).sees(&map, Hex::new(2, 0));
    /// assert!(!sees(1) && sees(3));
    /// ```
    pub fn with_heights<F: Fn(Hex) -> Height>(self, eye: i32, heights: F) -> View<F> {
        self.with_eye(Eye { height: eye, heights, laps: None })
    }

    /// Also the solid cells that border an open one which is seen, as a player expects to see the walls of a corridor.
    ///
    /// ```
    /// use hexcore::navigation::View;
    /// use hexcore::{Hex, Region, WallFn};
    ///
    /// let corridor = WallFn::new(Region::hexagon(Hex::ZERO, 9), |cell| cell.r != 0);
    /// let (view, wall) = (View::new(Hex::ZERO, 8), Hex::new(5, 1));
    /// assert!(!view.sees(&corridor, wall) && view.with_bordering_walls().sees(&corridor, wall));
    /// ```
    #[must_use]
    pub const fn with_bordering_walls(mut self) -> Self {
        self.has_bordering_walls = true;
        self
    }

    const fn with_eye<F>(&self, eye: Eye<F>) -> View<F> {
        View {
            viewer: self.viewer,
            radius: self.radius,
            cone: self.cone,
            has_bordering_walls: self.has_bordering_walls,
            eye,
        }
    }

    /// How many steps it looks on a map. No two cells are farther apart than the width and the height of the bounds together,
    /// so that is the limit. On a map that wraps, a line could go round for ever. There the limit is at least 128.
    #[doc(hidden)] // For the other crates of Hexarchy, and no part of the API.
    #[inline]
    pub fn radius_within(&self, bounds: Bounds, wraps: bool) -> u32 {
        let across = bounds.width() + bounds.height();
        self.radius.min(if wraps { across.max(128) } else { across }).min(1 << 28)
    }

    pub(super) fn radius_on(&self, region: Region) -> u32 {
        self.radius_within(region.bounds(), region.wrapping() != Wrap::None)
    }

    /// The same view, whose lines end once they have gone round a map that wraps so many times.
    #[doc(hidden)] // For the other crates of Hexarchy, and no part of the API.
    pub const fn within_laps(&self, laps: Option<u64>) -> View<&H> {
        self.with_eye(Eye { height: self.eye.height, heights: &self.eye.heights, laps })
    }

    /// Whether one cell is seen. It agrees with [`Lookout::look`](super::Lookout::look), and needs no memory.
    ///
    /// ```
    /// use hexcore::navigation::View;
    /// use hexcore::{Hex, Region, WallFn};
    ///
    /// let map = WallFn::new(Region::hexagon(Hex::ZERO, 9), |cell| cell.q == 1);
    /// assert_eq!([1, 2].map(|q| View::new(Hex::ZERO, 5).sees(&map, Hex::new(q, 0))), [true, false]);
    /// ```
    #[doc(alias = "line_of_sight")]
    pub fn sees(&self, map: &(impl Navigable + ?Sized), target: Hex) -> bool {
        self.sees_on(map, self.region_of(map), target)
    }

    pub(super) fn sees_on(
        &self,
        walls: &(impl Walls + ?Sized),
        region: Region,
        target: Hex,
    ) -> bool {
        let (Some(viewer), Some(target)) = (region.wrap(self.viewer), region.wrap(target)) else {
            return false;
        };
        let radius = self.radius_on(region);
        // `is_clear` moves a line a hair to one side. To test the other side, test the line from the other end.
        let is_clear = |from, to| self.is_clear(walls, region, from, to);
        let is_seen =
            |copy: Hex| copy == viewer || is_clear(viewer, copy) || is_clear(copy, viewer);
        let borders_seen = |copy: Hex, way: Direction| {
            let next = copy + way;
            let is_open = next == viewer
                || region.wrap(next).is_some_and(|cell| !walls.is_solid_within(cell));
            is_open
                && next.distance(viewer) <= radius.into()
                && !has_edge_wall(walls, target, way)
                && is_seen(next)
        };
        let is_wall = self.has_bordering_walls && walls.is_solid_within(target);
        let shows = |copy: Hex| {
            is_seen(copy)
                || is_wall && Direction::ALL.into_iter().any(|way| borders_seen(copy, way))
        };
        viewer == target
            || region
                .copies(target, viewer, radius)
                .any(|copy| self.faces(copy - viewer) && shows(copy))
    }

    /// The cells of a map that it may see.
    #[doc(hidden)] // For the other crates of Hexarchy, and no part of the API.
    #[inline]
    pub fn region_of(&self, map: &(impl Navigable + ?Sized)) -> Region {
        map.region_around(self.viewer)
    }

    pub(super) fn faces(&self, offset: Hex) -> bool {
        self.cone.is_none_or(|cone| cone.contains(offset))
    }

    /// Whether the line between two different cells is clear, when it is moved a hair toward the next higher direction.
    fn is_clear(&self, walls: &(impl Walls + ?Sized), region: Region, from: Hex, to: Hex) -> bool {
        let Sextant { direction, steps, turns } = Sextant::between(from, to);
        // A line on the border of two sectors is moved into the second.
        let (direction, turns) =
            if turns == steps { (direction.rotated(1), 0) } else { (direction, turns) };
        let Some(sector) = Sector::new(walls, region, &self.eye, from, direction) else {
            return false;
        };
        let slope = Slope { y: 2 * turns - steps, x: 3 * steps };
        let horizon = (1..steps).try_fold(Horizon::LOWEST, |horizon, ring| {
            let passage = slope.passage(ring);
            sector.enters(passage, slope).then(|| sector.horizon_behind(passage, horizon))?
        });
        let last = slope.passage(steps);
        horizon.is_some_and(|horizon| {
            sector.enters(last, slope) && sector.shows(last, horizon).is_some()
        })
    }
}

impl<H> fmt::Debug for View<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("View")
            .field("viewer", &self.viewer)
            .field("radius", &self.radius)
            .field("cone", &self.cone)
            .field("eye", &self.eye.height)
            .finish_non_exhaustive()
    }
}
