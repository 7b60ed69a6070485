use core::fmt;

use hexcore::{Aabb, Hex, Layout, Point, Region, Scalar, SquareLayout, YAxis};

use crate::MapCell;

/// The shape and place of a scene's cells.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Tiling<T: Scalar = f64> {
    /// Hexagons.
    Hex(Layout<T>),
    /// Squares. A cell is named `Hex { q: column, r: row }`, and the region is a parallelogram.
    Square(SquareLayout<T>),
}

impl<T: Scalar> Tiling<T> {
    /// Which way +y points on the screen.
    #[must_use]
    pub const fn y_axis(&self) -> YAxis {
        match self {
            Self::Hex(layout) => layout.y_axis(),
            Self::Square(_) => YAxis::Up,
        }
    }

    /// The cell that contains a point, unless the point is not finite or out of range.
    #[inline]
    #[must_use]
    pub fn cell_at(&self, point: impl Into<Point<T>>) -> Option<Hex> {
        match self {
            Self::Hex(layout) => layout.world_to_hex(point),
            Self::Square(layout) => layout.world_to_cell(point).map(Hex::from),
        }
    }

    /// The smallest box that holds a cell.
    #[must_use]
    pub fn cell_bounds(&self, cell: Hex) -> Aabb<T> {
        match self {
            Self::Hex(layout) => layout.cell_bounds(cell),
            Self::Square(layout) => layout.cell_bounds(cell.into()),
        }
    }

    /// The smallest box that holds a region, or `None` if it has no cells.
    #[must_use]
    pub fn region_bounds(&self, region: &Region) -> Option<Aabb<T>> {
        let corners = || {
            self.cell_bounds(region.bounds().min()).union(self.cell_bounds(region.bounds().max()))
        };
        match self {
            Self::Hex(layout) => layout.region_bounds(region),
            Self::Square(_) => (!region.is_empty()).then(corners),
        }
    }
}

impl<T: Scalar> From<Layout<T>> for Tiling<T> {
    fn from(layout: Layout<T>) -> Self {
        Self::Hex(layout)
    }
}

impl<T: Scalar> From<SquareLayout<T>> for Tiling<T> {
    fn from(layout: SquareLayout<T>) -> Self {
        Self::Square(layout)
    }
}

/// Something that can be drawn: a look for each cell.
pub trait Scene<T: Scalar = f64> {
    /// Where the cells lie.
    fn tiling(&self) -> Tiling<T>;

    /// The cells that it has.
    fn extent(&self) -> Region;

    /// How a cell of the extent looks, or `None` if it is empty.
    fn look(&self, cell: Hex) -> Option<MapCell>;

    /// How everything outside the extent looks, or `None` if it is empty.
    fn outside_look(&self) -> Option<MapCell> {
        None
    }

    /// Whether a cell of the extent is free of fog.
    fn is_revealed(&self, cell: Hex) -> bool {
        let _ = cell;
        true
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
    pub fn new(tiling: impl Into<Tiling<T>>, extent: Region, look: F) -> Self {
        Self { tiling: tiling.into(), extent, outside: None, look }
    }

    /// The same scene with this look everywhere outside it.
    #[must_use]
    pub const fn with_outside(mut self, look: MapCell) -> Self {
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

impl<F, T: Scalar> fmt::Debug for SceneFn<F, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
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
    fn outside_look(&self) -> Option<MapCell> {
        self.scene.outside_look()
    }
    #[inline]
    fn is_revealed(&self, cell: Hex) -> bool {
        (self.is_revealed)(cell) && self.scene.is_revealed(cell)
    }
}

impl<S: ?Sized, F> fmt::Debug for Fogged<'_, S, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fogged").finish_non_exhaustive()
    }
}

/// A scene with what every pass asks of it at hand.
pub(crate) struct Looks<'a, S: ?Sized> {
    pub(crate) scene: &'a S,
    pub(crate) extent: Region,
    pub(crate) outside: Option<MapCell>,
}

impl<'a, S: ?Sized> Looks<'a, S> {
    pub(crate) fn of<T: Scalar>(scene: &'a S) -> Self
    where
        S: Scene<T>,
    {
        Self { scene, extent: scene.extent(), outside: scene.outside_look() }
    }

    /// The look of any cell, inside or out.
    #[inline]
    pub(crate) fn at<T: Scalar>(&self, cell: Hex) -> Option<MapCell>
    where
        S: Scene<T>,
    {
        if self.extent.contains(cell) { self.scene.look(cell) } else { self.outside }
    }
}
