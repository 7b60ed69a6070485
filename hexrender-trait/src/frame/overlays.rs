//! What a strategy game lays over its map: shades on cells, borders around them, and lines on edges.

use hexcore::space::Scalar;
use hexcore::{Edge, Hex, Layout, Region};

use super::fill::one_by_one;
use crate::scene::polygons::Polygons;
use crate::scene::{Looks, cells_shown};
use crate::{Color, Frame, RenderTarget, Scene, Tiling};

impl<R: RenderTarget + ?Sized, T: Scalar> Frame<'_, R, T> {
    /// Covers each cell of a scene for which `color_of` gives a color: a movement range, a threat, or a dimmed memory.
    ///
    /// ```
    /// use hexcore::{Aabb, Hex, Layout, Region};
    /// use hexrender_trait::{Batcher, Color, MapCell, RenderTarget, SceneFn, Vertex};
    ///
    /// let rock = MapCell::new(Color::rgb(90, 90, 90), Color::WHITE);
    /// let scene =
    ///     SceneFn::new(Layout::default(), Region::hexagon(Hex::ZERO, 9), |cell| (cell.q == 0).then_some(rock));
    /// let (mut target, mut batcher) = (Colors(Vec::new()), Batcher::new([Vertex::ZERO; 256], [0; 512])?);
    /// let mut frame = batcher.frame(&mut target, Aabb::from_center([0.0, 0.0], [800.0, 600.0]));
    /// let blue = Color::rgba(60, 120, 255, 90);
    /// frame.shade(&scene, |cell| (cell.distance(Hex::ZERO) <= 2).then_some(blue))?;
    /// assert!(target.0.contains(&blue.to_array()));
    ///
    /// // Any backend will do. This one notes the color of each corner.
    /// struct Colors(Vec<[u8; 4]>);
    /// impl RenderTarget for Colors {
    ///     type Error = std::convert::Infallible;
    ///     fn draw_triangles(&mut self, corners: &[Vertex], _: &[u16]) -> Result<(), Self::Error> {
    ///         self.0.extend(corners.iter().map(|corner| corner.color));
    ///         Ok(())
    ///     }
    ///     fn draw_stencil(&mut self, _: &[Vertex], _: &[u16], _: u8) -> Result<(), Self::Error> { Ok(()) }
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shade(
        &mut self,
        scene: &(impl Scene<T> + ?Sized),
        color_of: impl Fn(Hex) -> Option<Color>,
    ) -> Result<(), R::Error> {
        let looks = Looks::of(scene, self.view);
        let colors = one_by_one(|cell| color_of(looks.own(cell)?));
        self.send(|frame| match scene.tiling() {
            Tiling::Hex(layout) => frame.cover(&layout, &looks, colors, None),
            Tiling::Square(layout) => frame.cover(&layout, &looks, colors, None),
        })
    }

    /// Draws a border just inside each set of cells of one color, holes included, as wide as the style's outlines.
    ///
    /// ```
    /// use hexcore::{Aabb, Hex, Layout, Region};
    /// use hexrender_trait::{Batcher, Color, RenderTarget, Vertex};
    ///
    /// let (mut target, mut batcher) = (Colors(Vec::new()), Batcher::new([Vertex::ZERO; 256], [0; 512])?);
    /// let mut frame = batcher.frame(&mut target, Aabb::from_center([0.0, 0.0], [800.0, 600.0]));
    /// let (red, blue) = (Color::rgb(220, 40, 40), Color::rgb(40, 90, 220));
    /// let owner = |cell: Hex| Some(if cell.q < 0 { red } else { blue });
    /// frame.borders(&Layout::default(), Region::hexagon(Hex::ZERO, 9), owner)?;
    /// assert!(target.0.contains(&red.to_array()) && target.0.contains(&blue.to_array()));
    ///
    /// // Any backend will do. This one notes the color of each corner.
    /// struct Colors(Vec<[u8; 4]>);
    /// impl RenderTarget for Colors {
    ///     type Error = std::convert::Infallible;
    ///     fn draw_triangles(&mut self, corners: &[Vertex], _: &[u16]) -> Result<(), Self::Error> {
    ///         self.0.extend(corners.iter().map(|corner| corner.color));
    ///         Ok(())
    ///     }
    ///     fn draw_stencil(&mut self, _: &[Vertex], _: &[u16], _: u8) -> Result<(), Self::Error> { Ok(()) }
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    ///
    /// ```
    /// use hexcore::{Aabb, Hex, Layout, Region};
    /// use hexrender_trait::{Batcher, Color, RenderTarget, Vertex};
    ///
    /// let (mut target, mut batcher) = (Colors(Vec::new()), Batcher::new([Vertex::ZERO; 256], [0; 512])?);
    /// let mut frame = batcher.frame(&mut target, Aabb::from_center([0.0, 0.0], [800.0, 600.0]));
    /// let (river, blue) = (Hex::ZERO.edges(), Color::rgb(40, 90, 220));
    /// frame.edges(&Layout::default(), Region::hexagon(Hex::ZERO, 9), |edge| {
    ///     river[..3].contains(&edge).then_some(blue)
    /// })?;
    /// assert!(target.0.contains(&blue.to_array()));
    ///
    /// // Any backend will do. This one notes the color of each corner.
    /// struct Colors(Vec<[u8; 4]>);
    /// impl RenderTarget for Colors {
    ///     type Error = std::convert::Infallible;
    ///     fn draw_triangles(&mut self, corners: &[Vertex], _: &[u16]) -> Result<(), Self::Error> {
    ///         self.0.extend(corners.iter().map(|corner| corner.color));
    ///         Ok(())
    ///     }
    ///     fn draw_stencil(&mut self, _: &[Vertex], _: &[u16], _: u8) -> Result<(), Self::Error> { Ok(()) }
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "rivers")]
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
