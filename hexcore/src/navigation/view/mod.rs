//! Sight by the rules of a strategy game: with heights, edge walls, seams and cones.

mod cone;
mod height;
mod lookout;
mod sector;

use core::fmt;

pub use cone::Cone;
pub use height::Height;
pub use lookout::{Lookout, LookoutNode};
use sector::{Horizon, Sector, Slope};

use crate::grid::Sextant;
use crate::walls::{Barriers, EdgeWalls};
use crate::{Hex, Region, Walls, Wrap};

/// Who looks, how far, which way and over what.
///
/// Take the line between two centers, moved a hair to the left, and again to the right. A cell is seen if either is
/// clear. A line is blocked by an edge wall, and by a cell between its ends that is solid, off the map or too high.
/// The cells at its ends never block. So a viewer in a forest sees out, and without a cone sight is symmetric.
///
/// On a map that wraps, a cell is seen if any of its copies is.
///
/// It looks no farther than the width and the height of the map's bounds together, or 128 cells on a small map that wraps.
///
/// ```
/// use hexcore::navigation::{Height, View};
/// use hexcore::walls::Barriers;
/// use hexcore::{Hex, Region};
///
/// let map = Barriers::open(Region::hexagon(Hex::ZERO, 5));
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
    viewer: Hex,
    radius: u32,
    cone: Option<Cone>,
    eye: i32,
    heights: H,
    /// How often a line may go round a map that wraps.
    laps: Option<u64>,
}

impl View {
    /// All round `viewer`, for `radius` steps, over level ground.
    #[must_use]
    pub const fn new(viewer: Hex, radius: u32) -> Self {
        Self { viewer, radius, cone: None, eye: 0, heights: |_| Height::default(), laps: None }
    }
}

impl<H: Fn(Hex) -> Height> View<H> {
    /// Only within a cone whose tip is the viewer.
    ///
    /// ```
    /// use hexcore::navigation::{Cone, View};
    /// use hexcore::walls::Barriers;
    /// use hexcore::{Direction, Hex, Region};
    ///
    /// let map = Barriers::open(Region::hexagon(Hex::ZERO, 9));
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
    /// use hexcore::walls::Barriers;
    /// use hexcore::{Hex, Region};
    ///
    /// let map = Barriers::open(Region::hexagon(Hex::ZERO, 9));
    /// let hedge = |cell: Hex| Height { ground: 0, top: if cell.q == 1 { 2 } else { 0 } };
    /// let sees = |eye| View::new(Hex::ZERO, 5).with_heights(eye, hedge).sees(&map, Hex::new(2, 0));
    /// assert!(!sees(1) && sees(3));
    /// ```
    pub fn with_heights<F: Fn(Hex) -> Height>(self, eye: i32, heights: F) -> View<F> {
        View { viewer: self.viewer, radius: self.radius, cone: self.cone, eye, heights, laps: None }
    }

    /// How far it looks on a map: its radius, but no more than the width and the height of the map's bounds together.
    ///
    /// On a map that wraps, that limit is at least 128. It is what ends a view that would go round for ever.
    #[doc(hidden)] // For the other crates of Hexarchy, and no part of the API.
    pub fn radius_on(&self, region: Region) -> u32 {
        let across = region.bounds().width() + region.bounds().height();
        self.radius
            .min(if region.wrapping() == Wrap::None { across } else { across.max(128) })
            .min(1 << 28)
    }

    /// The same view, whose lines end after going round a map so many times.
    #[doc(hidden)] // For the other crates of Hexarchy, and no part of the API.
    pub const fn within_laps(&self, laps: Option<u64>) -> View<&H> {
        let Self { viewer, radius, cone, eye, ref heights, .. } = *self;
        View { viewer, radius, cone, eye, heights, laps }
    }

    /// Whether one cell is seen. It agrees with [`Lookout::look`], and needs no memory.
    ///
    /// ```
    /// use hexcore::navigation::View;
    /// use hexcore::walls::Barriers;
    /// use hexcore::{Hex, Region, WallFn};
    ///
    /// let map = Barriers::new(
    ///     Region::hexagon(Hex::ZERO, 9),
    ///     WallFn::new(Region::hexagon(Hex::ZERO, 9), |cell| cell.q == 1),
    /// );
    /// assert_eq!([1, 2].map(|q| View::new(Hex::ZERO, 5).sees(&map, Hex::new(q, 0))), [true, false]);
    /// ```
    #[doc(alias = "line_of_sight")]
    pub fn sees(&self, barriers: &Barriers<impl Walls, impl EdgeWalls>, target: Hex) -> bool {
        let region = barriers.region();
        let (Some(viewer), Some(target)) = (region.wrap(self.viewer), region.wrap(target)) else {
            return false;
        };
        // A hair to the left on the way back is a hair to the right on the way there.
        let is_seen = |copy: Hex| {
            self.is_clear(barriers, viewer, copy) || self.is_clear(barriers, copy, viewer)
        };
        viewer == target
            || region
                .copies(target, viewer, self.radius_on(region))
                .any(|copy| self.faces(copy - viewer) && is_seen(copy))
    }

    fn faces(&self, offset: Hex) -> bool {
        self.cone.is_none_or(|cone| cone.contains(offset))
    }

    /// Whether the line between two different cells is clear, when it is moved a hair the way that directions turn.
    fn is_clear(
        &self,
        barriers: &Barriers<impl Walls, impl EdgeWalls>,
        from: Hex,
        to: Hex,
    ) -> bool {
        let Sextant { direction, steps, turns } = Sextant::between(from, to);
        let (direction, turns) =
            if turns == steps { (direction.rotated(1), 0) } else { (direction, turns) };
        let Some(sector) = Sector::new(barriers, self, from, direction) else {
            return false;
        };
        let slope = Slope { y: 2 * turns - steps, x: 3 * steps };
        let horizon = (1..steps).try_fold(Horizon::LOWEST, |horizon, ring| {
            let crossing = slope.crossing(ring);
            sector.enters(crossing, slope).then(|| sector.horizon_behind(crossing, horizon))?
        });
        let last = slope.crossing(steps);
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
            .field("eye", &self.eye)
            .finish_non_exhaustive()
    }
}
