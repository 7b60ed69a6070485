//! What a strategy game lays over its map: shades on cells, borders around them, and lines on edges.

use hexcore::{Edge, Hex, Layout, Region, Scalar};

use crate::scene::polygons::Polygons;
use crate::scene::{Looks, cells_shown};
use crate::{Color, Frame, RenderTarget, Scene, Tiling};

impl<R: RenderTarget + ?Sized, T: Scalar> Frame<'_, R, T> {
    /// Covers each cell of a scene for which `color_of` gives a color: a movement range, a threat, or a dimmed memory.
    pub fn shade(
        &mut self,
        scene: &(impl Scene<T> + ?Sized),
        color_of: impl Fn(Hex) -> Option<Color>,
    ) -> Result<(), R::Error> {
        let looks = Looks::of(scene, self.view);
        let color_of = |cell: Hex| color_of(looks.own(cell)?);
        self.send(|frame| match scene.tiling() {
            Tiling::Hex(layout) => frame.cover(&layout, &looks, color_of, None),
            Tiling::Square(layout) => frame.cover(&layout, &looks, color_of, None),
        })
    }

    /// Draws a border just inside each set of cells of one color, holes included, as wide as the style's outlines.
    pub fn borders(
        &mut self,
        layout: &Layout<T>,
        region: Region,
        color_of: impl Fn(Hex) -> Option<Color>,
    ) -> Result<(), R::Error> {
        let color_of = |cell: Hex| color_of(region.wrap(cell)?);
        let mut cells =
            layout.visible(self.view, cells_shown(region, (*layout).into(), self.view), false);
        self.send(|frame| {
            cells.try_for_each(|cell| match color_of(cell) {
                Some(color) => {
                    frame.outline_cell(layout, cell, |other| color_of(other) != Some(color), color)
                }
                None => Ok(()),
            })
        })
    }

    /// Draws a line on each edge of a region for which `color_of` gives a color: walls, rivers or roads. It reaches as
    /// far to each side as the style's outlines are wide.
    ///
    /// An edge is asked about by the name that [`Region::wrap_edge`] gives it.
    pub fn edges(
        &mut self,
        layout: &Layout<T>,
        region: Region,
        color_of: impl Fn(Edge) -> Option<Color>,
    ) -> Result<(), R::Error> {
        let section = [(0.0, 255), (self.style.outline_width, 255)];
        let mut cells =
            layout.visible(self.view, cells_shown(region, (*layout).into(), self.view), true);
        self.send(|frame| {
            cells.try_for_each(|cell| {
                frame.strips(
                    layout,
                    cell,
                    |other| color_of(region.wrap_edge(Edge::between(cell, other)?)?),
                    &section,
                )
            })
        })
    }
}
