//! What is drawn: a look for each cell.
//!
//! A [`Scene`] says where its cells lie (a [`Tiling`]) and how each one looks (a [`MapCell`]). [`SceneFn`] makes
//! one from a closure, and [`Fogged`] puts one under fog. A [`Style`] holds what all cells share.

mod color;
mod looks;
mod map_cell;
pub(crate) mod polygons;
mod style;
mod tiling;

use hexcore::space::Scalar;
use hexcore::walls::{EdgeWalled, EdgeWalls};
use hexcore::{Edge, Hex, Navigable, Region};

pub use color::Color;
pub(crate) use looks::{Looks, cells_shown};
pub use map_cell::MapCell;
pub use style::Style;
pub use tiling::Tiling;

/// Something that can be drawn: a look for each cell.
///
/// ```
/// use hexcore::{Hex, Layout, Region};
/// use hexrender_trait::{Color, MapCell, Scene, Tiling};
///
/// struct Target;
/// impl Scene for Target {
///     fn tiling(&self) -> Tiling {
///         Layout::default().into()
///     }
///     fn extent(&self) -> Region {
///         Region::hexagon(Hex::ZERO, 6)
///     }
///     fn look(&self, cell: Hex) -> Option<MapCell> {
///         (cell.distance(Hex::ZERO) % 2 == 0).then_some(MapCell::new(Color::BLACK, Color::WHITE))
///     }
/// }
/// assert!(Target.look(Hex::new(2, 0)).is_some() && Target.outside_look().is_none());
/// ```
pub trait Scene<T: Scalar = f64> {
    /// Where the cells lie.
    fn tiling(&self) -> Tiling<T>;

    /// The cells that it has. If they wrap, the scene is repeated across the joined sides.
    fn extent(&self) -> Region;

    /// How a cell of the extent looks, or `None` if it is empty.
    fn look(&self, cell: Hex) -> Option<MapCell>;

    /// The primary colors of a run of the extent's cells, from `first` toward greater `r`. To write your own only makes the
    /// fill pass faster.
    #[inline]
    fn fills_along(&self, first: Hex, fills: &mut [Option<Color>]) {
        for (fill, r) in fills.iter_mut().zip(0..) {
            *fill = self.look(first + Hex::new(0, r)).map(|look| look.primary);
        }
    }

    /// How everything outside the extent looks, or `None` if it is empty.
    fn outside_look(&self) -> Option<MapCell> {
        None
    }

    /// Whether a cell of the extent is free of fog.
    fn is_revealed(&self, cell: Hex) -> bool {
        let _ = cell;
        true
    }

    /// Whether it may have edge walls. Only then is it asked for [their looks](Scene::edge_look).
    fn has_edge_walls(&self) -> bool {
        false
    }

    /// How the wall on an edge of the extent looks, or `None` if it has none.
    fn edge_look(&self, edge: Edge) -> Option<MapCell> {
        let _ = edge;
        None
    }
}

#[deny(clippy::missing_trait_methods)]
impl<T: Scalar, S: Scene<T> + ?Sized> Scene<T> for &S {
    fn tiling(&self) -> Tiling<T> {
        (**self).tiling()
    }
    fn extent(&self) -> Region {
        (**self).extent()
    }
    #[inline]
    fn look(&self, cell: Hex) -> Option<MapCell> {
        (**self).look(cell)
    }
    #[inline]
    fn fills_along(&self, first: Hex, fills: &mut [Option<Color>]) {
        (**self).fills_along(first, fills);
    }
    fn outside_look(&self) -> Option<MapCell> {
        (**self).outside_look()
    }
    #[inline]
    fn is_revealed(&self, cell: Hex) -> bool {
        (**self).is_revealed(cell)
    }
    fn has_edge_walls(&self) -> bool {
        (**self).has_edge_walls()
    }
    fn edge_look(&self, edge: Edge) -> Option<MapCell> {
        (**self).edge_look(edge)
    }
}

/// The edge walls that were added are white. For other colors, use [`Frame::edges`](crate::Frame::edges).
#[deny(clippy::missing_trait_methods)]
impl<T: Scalar, M: Scene<T> + Navigable, E: EdgeWalls> Scene<T> for EdgeWalled<M, E> {
    fn tiling(&self) -> Tiling<T> {
        self.map().tiling()
    }
    fn extent(&self) -> Region {
        self.map().extent()
    }
    #[inline]
    fn look(&self, cell: Hex) -> Option<MapCell> {
        self.map().look(cell)
    }
    #[inline]
    fn fills_along(&self, first: Hex, fills: &mut [Option<Color>]) {
        self.map().fills_along(first, fills);
    }
    fn outside_look(&self) -> Option<MapCell> {
        self.map().outside_look()
    }
    #[inline]
    fn is_revealed(&self, cell: Hex) -> bool {
        self.map().is_revealed(cell)
    }
    fn has_edge_walls(&self) -> bool {
        true
    }
    fn edge_look(&self, edge: Edge) -> Option<MapCell> {
        self.map()
            .edge_look(edge)
            .or_else(|| self.has_wall(edge).then_some(MapCell::new(Color::WHITE, Color::WHITE)))
    }
}

/// A [`Scene`] whose looks come from a closure, so that any storage can be drawn.
#[derive(Clone, Copy)]
pub struct SceneFn<F, T: Scalar = f64> {
    tiling: Tiling<T>,
    extent: Region,
    outside: Option<MapCell>,
    look: F,
}

impl<F: Fn(Hex) -> Option<MapCell>, T: Scalar> SceneFn<F, T> {
    /// The cells of `extent`, with nothing outside them. `look` is asked about no others.
    ///
    /// ```
    /// use hexcore::{Hex, Layout, Region};
    /// use hexrender_trait::{Color, MapCell, Scene, SceneFn};
    ///
    /// let rock = MapCell::new(Color::rgb(90, 90, 90), Color::WHITE);
    /// let scene: SceneFn<_> =
    ///     SceneFn::new(Layout::default(), Region::hexagon(Hex::ZERO, 9), |cell| (cell.q == 0).then_some(rock));
    /// assert_eq!([0, 1].map(|q| scene.look(Hex::new(q, 0))), [Some(rock), None]);
    /// ```
    pub fn new(tiling: impl Into<Tiling<T>>, extent: Region, look: F) -> Self {
        Self { tiling: tiling.into(), extent, outside: None, look }
    }

    /// The same scene with this look everywhere outside it.
    #[must_use]
    pub const fn with_outside_look(mut self, look: MapCell) -> Self {
        self.outside = Some(look);
        self
    }
}

impl<F: Fn(Hex) -> Option<MapCell>, T: Scalar> Scene<T> for SceneFn<F, T> {
    fn tiling(&self) -> Tiling<T> {
        self.tiling
    }
    fn extent(&self) -> Region {
        self.extent
    }
    #[inline]
    fn look(&self, cell: Hex) -> Option<MapCell> {
        (self.look)(cell)
    }
    fn outside_look(&self) -> Option<MapCell> {
        self.outside
    }
}

impl<F, T: Scalar> core::fmt::Debug for SceneFn<F, T> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("SceneFn")
            .field("tiling", &self.tiling)
            .field("extent", &self.extent)
            .finish_non_exhaustive()
    }
}

/// A scene under fog, which the fog pass covers, and the minimap and the world map hide.
pub struct Fogged<'a, S: ?Sized, F> {
    scene: &'a S,
    is_revealed: F,
}

impl<'a, S: ?Sized, F: Fn(Hex) -> bool> Fogged<'a, S, F> {
    /// `scene`, with fog on the cells for which `is_revealed` does not hold.
    pub const fn new(scene: &'a S, is_revealed: F) -> Self {
        Self { scene, is_revealed }
    }
}

#[deny(clippy::missing_trait_methods)]
impl<T: Scalar, S: Scene<T> + ?Sized, F: Fn(Hex) -> bool> Scene<T> for Fogged<'_, S, F> {
    fn tiling(&self) -> Tiling<T> {
        self.scene.tiling()
    }
    fn extent(&self) -> Region {
        self.scene.extent()
    }
    #[inline]
    fn look(&self, cell: Hex) -> Option<MapCell> {
        self.scene.look(cell)
    }
    #[inline]
    fn fills_along(&self, first: Hex, fills: &mut [Option<Color>]) {
        self.scene.fills_along(first, fills);
    }
    fn outside_look(&self) -> Option<MapCell> {
        self.scene.outside_look()
    }
    #[inline]
    fn is_revealed(&self, cell: Hex) -> bool {
        (self.is_revealed)(cell) && self.scene.is_revealed(cell)
    }
    fn has_edge_walls(&self) -> bool {
        self.scene.has_edge_walls()
    }
    fn edge_look(&self, edge: Edge) -> Option<MapCell> {
        self.scene.edge_look(edge)
    }
}

impl<S: ?Sized, F: Clone> Clone for Fogged<'_, S, F> {
    fn clone(&self) -> Self {
        Self { scene: self.scene, is_revealed: self.is_revealed.clone() }
    }
}

impl<S: ?Sized, F> core::fmt::Debug for Fogged<'_, S, F> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Fogged").finish_non_exhaustive()
    }
}
