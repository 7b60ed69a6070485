use core::fmt;

use super::sector::Eye;
use super::sightline::{Segment, Sightline};
use super::{Cone, Height};
use crate::walls::has_edge_wall;
use crate::{Bounds, Direction, Hex, Navigable, Region, Walls, Wrap};

/// Who looks, how far, which way and over what.
///
/// Take the line between two centers, moved a hair to the left, and again to the right. A cell is seen if either is
/// clear. A line is blocked by an edge wall, and by a cell between its ends that is solid, off the map or too high.
/// The cells at its ends never block. So a viewer in a forest or a wall sees out, and sight is symmetric but for a cone or a
/// target's own height.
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
    ///
    /// ```
    /// use hexcore::navigation::View;
    /// use hexcore::{Hex, Region};
    ///
    /// let (map, view) = (Region::hexagon(Hex::ZERO, 9), View::new(Hex::ZERO, 3));
    /// assert!(view.sees(&map, Hex::new(3, 0)) && !view.sees(&map, Hex::new(4, 0)));
    /// ```
    #[must_use]
    pub const fn new(viewer: Hex, radius: u32) -> Self {
        let eye = Eye::<fn(Hex) -> Height> {
            height: 0,
            target: None,
            heights: |_| Height::default(),
            needs_both_sides: false,
            laps: None,
        };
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
    /// The line runs from `eye` above the viewer's ground to `eye` above the target's, unless that has
    /// a [height of its own](View::with_target_height). If those are `a` and `b`, and the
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
        self.with_eye(Eye { height: eye, ..self.eye.over(heights) })
    }

    /// Looks for targets that stand so high above their ground. Two units then see each other or neither does, if each has its
    /// own height for its eye.
    ///
    /// ```
    /// use hexcore::navigation::{Height, View};
    /// use hexcore::{Hex, Region};
    ///
    /// let map = Region::hexagon(Hex::ZERO, 9);
    /// let hedge = |cell: Hex| Height { ground: 0, top: if cell.q == 3 { 2 } else { 0 } };
    /// let soldier = View::new(Hex::ZERO, 5).with_heights(1, hedge);
    /// assert_eq!([1, 3].map(|height| soldier.with_target_height(height).sees(&map, Hex::new(4, 0))), [false, true]);
    /// ```
    #[must_use]
    pub const fn with_target_height(mut self, height: i32) -> Self {
        self.eye.target = Some(height);
        self
    }

    /// Makes a line that runs along an edge, or through a corner, blocked by what is on either side. Otherwise it takes both.
    ///
    /// An edge wall that the line runs along then blocks it too. The outside of the map still takes both sides.
    ///
    /// ```
    /// use hexcore::navigation::View;
    /// use hexcore::{Hex, Region, WallFn};
    ///
    /// // The line to (1, 1) runs along the edge between (1, 0) and (0, 1).
    /// let map = WallFn::new(Region::hexagon(Hex::ZERO, 4), |cell| cell == Hex::new(1, 0));
    /// let (view, target) = (View::new(Hex::ZERO, 4), Hex::new(1, 1));
    /// assert!(view.sees(&map, target) && !view.blocked_by_either_side().sees(&map, target));
    /// ```
    #[doc(alias = "hexside", alias = "strict")]
    #[must_use]
    pub const fn blocked_by_either_side(mut self) -> Self {
        self.eye.needs_both_sides = true;
        self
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
    #[inline]
    pub(super) fn radius_within(&self, bounds: Bounds, wraps: bool) -> u32 {
        let across = bounds.width() + bounds.height();
        self.radius.min(if wraps { across.max(128) } else { across }).min(1 << 28)
    }

    pub(crate) fn radius_on(&self, region: Region) -> u32 {
        self.radius_within(region.bounds(), region.wrapping() != Wrap::None)
    }

    /// The same view, whose lines end once they have gone round a map that wraps so many times.
    pub(crate) const fn within_laps(&self, laps: Option<u64>) -> View<&H> {
        self.with_eye(Eye { laps, ..self.eye.over(&self.eye.heights) })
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

    /// The line to a cell, which tells what blocks it and what it crosses. `None` if either end is off the map, or the cell is
    /// out of the view's radius or cone.
    ///
    /// On a map that wraps, it leads to the nearest copy that is seen, or else to the nearest.
    ///
    /// ```
    /// use hexcore::navigation::View;
    /// use hexcore::walls::Barrier;
    /// use hexcore::{Hex, Region, WallFn};
    ///
    /// let (rock, wood) = (Hex::new(3, 0), Hex::new(1, 0));
    /// let map = WallFn::new(Region::hexagon(Hex::ZERO, 9), |cell| cell == rock);
    /// let line = View::new(Hex::ZERO, 5).line_to(&map, Hex::new(4, 0)).unwrap();
    /// assert_eq!(line.blocker(), Some(Barrier::Cell(rock)));
    /// assert_eq!(line.cells().filter(|&cell| cell == wood).count(), 1);
    /// ```
    #[doc(alias = "cover")]
    pub fn line_to(&self, map: &(impl Navigable + ?Sized), target: Hex) -> Option<Sightline> {
        let region = self.region_of(map);
        let (viewer, target) = (region.wrap(self.viewer)?, region.wrap(target)?);
        let mut best: Option<((bool, u64), Sightline)> = None;
        let radius = if viewer == target { 0 } else { self.radius_on(region) };
        for copy in region.copies(target, viewer, radius).filter(|&copy| self.faces(copy - viewer))
        {
            let distance = copy.distance(viewer);
            if best.is_none_or(|(rank, _)| (false, distance) < rank) {
                let segment = Segment::new(region, viewer, copy);
                let blocker = segment.blocker(map, &self.eye, target);
                let rank = (blocker.is_some(), distance);
                best = best
                    .filter(|best| best.0 <= rank)
                    .or(Some((rank, Sightline { segment, blocker })));
            }
        }
        best.map(|(_, line)| line)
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
        let is_seen = |copy: Hex| {
            let is_clear =
                |cell| Segment::new(region, viewer, copy).blocker(walls, &self.eye, cell).is_none();
            region.wrap(copy).is_some_and(is_clear)
        };
        let borders_seen = |copy: Hex, way: Direction| {
            let next = copy + way;
            let is_open = next == viewer
                || region.wrap(next).is_some_and(|cell| !walls.is_own_cell_solid(cell));
            is_open
                && next.distance(viewer) <= radius.into()
                && !has_edge_wall(walls, target, way)
                && is_seen(next)
        };
        let is_wall = self.has_bordering_walls && walls.is_own_cell_solid(target);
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
    #[inline]
    pub(crate) fn region_of(&self, map: &(impl Navigable + ?Sized)) -> Region {
        map.region_around(self.viewer)
    }

    pub(super) fn faces(&self, offset: Hex) -> bool {
        self.cone.is_none_or(|cone| cone.contains(offset))
    }
}

impl<H> fmt::Debug for View<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("View")
            .field("viewer", &self.viewer)
            .field("radius", &self.radius)
            .field("cone", &self.cone)
            .field("eye", &self.eye.height)
            .field("target", &self.eye.target_height())
            .field("is_blocked_by_either_side", &self.eye.needs_both_sides)
            .finish_non_exhaustive()
    }
}
