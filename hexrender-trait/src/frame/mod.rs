//! Drawing what lies in a view, one pass at a time.
//!
//! [`Batcher::frame`] starts a [`Frame`] for a box in world space. Each [`Pass`] of a scene becomes batches of
//! triangles, culled to that box. Vertex positions are counted from the box's `min` corner, so that far places
//! stay precise in `f32`.

mod beyond;
mod circuits;
mod edges;
mod fill;
mod light;
mod overlays;

pub use circuits::circuit_sides;
use hexcore::grid::Pattern;
use hexcore::space::Scalar;
use hexcore::{Aabb, Hex, Layout, Point};

use crate::batch::{Batch, MIN_VERTICES};
use crate::scene::Looks;
use crate::scene::polygons::Polygons;
use crate::{Batcher, Color, RenderTarget, Scene, Style, Tiling, Vertex};

/// One layer of a map's picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pass {
    /// Faint lines between empty cells, each edge once. Hexagons only.
    GridLines,
    /// Each cell that is not empty, in its primary color, and the outside in its own.
    Fill,
    /// A soft light to both sides of each outline, for hosts that do not blur.
    Glow,
    /// Hubs, traces and pads on circuit cells. Hexagons only.
    Circuits,
    /// A thick line inside each edge toward an empty or different-looking cell, and to both sides of each edge wall.
    Outline,
    /// The fills again, for the host's blur.
    BloomSource,
    /// Stencil batches: [`STENCIL_CIRCUIT`](crate::backend::STENCIL_CIRCUIT) on circuit cells and
    /// [`STENCIL_WALL`](crate::backend::STENCIL_WALL) on the other solid ones.
    Stencil,
    /// A cover over cells that are not revealed, and over the outside beyond them.
    Fog,
}

impl Pass {
    /// The passes that make the usual picture, from back to front.
    pub const PICTURE: &'static [Self] =
        &[Self::GridLines, Self::Fill, Self::Glow, Self::Circuits, Self::Outline];
}

/// Draws what lies in one view; see [`Batcher::frame`](crate::Batcher::frame).
///
/// Every method's cost follows what is visible, not the map's size, and none allocates. When one
/// returns, all its batches have been sent. An error from the target stops it and is returned.
///
/// ```
/// use hexcore::Hex;
/// use hexrender_trait::{Color, Frame, Pass, RenderTarget, Scene};
///
/// fn draw<R: RenderTarget>(frame: &mut Frame<'_, R>, map: &impl Scene, picked: Hex) -> Result<(), R::Error> {
///     frame.draw_all(map, Pass::PICTURE)?;
///     frame.cursor(map.tiling(), picked, Color::WHITE)?;
///     frame.draw(map, Pass::Fog)
/// }
/// ```
pub struct Frame<'a, R: ?Sized, T: Scalar = f64> {
    batch: Batch<'a, R>,
    view: Aabb<T>,
    style: Style,
}

impl<'a, R: RenderTarget + ?Sized, T: Scalar> Frame<'a, R, T> {
    /// The same frame in another style.
    #[must_use]
    pub fn with_style(mut self, style: Style) -> Self {
        self.style = style;
        self
    }

    /// The part of the world that it draws.
    #[must_use]
    pub fn view(&self) -> Aabb<T> {
        self.view
    }

    /// Draws one pass of a scene. Where the pass is a constant, the code of the others is not linked.
    ///
    /// ```
    /// use hexcore::{Aabb, Hex, Layout, Region};
    /// use hexrender_trait::{Batcher, Color, MapCell, Pass, RenderTarget, SceneFn, Vertex};
    ///
    /// let rock = MapCell::new(Color::rgb(90, 90, 90), Color::WHITE);
    /// let scene =
    ///     SceneFn::new(Layout::default(), Region::hexagon(Hex::ZERO, 9), |cell| (cell.q == 0).then_some(rock));
    /// let (mut target, mut batcher) = (Colors(Vec::new()), Batcher::new([Vertex::ZERO; 256], [0; 512])?);
    /// let mut frame = batcher.frame(&mut target, Aabb::from_center([0.0, 0.0], [800.0, 600.0]));
    /// frame.draw(&scene, Pass::Fill)?;
    /// assert!(target.0.contains(&rock.primary.to_array()) && !target.0.contains(&[255; 4]));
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
    #[inline(always)]
    pub fn draw(&mut self, scene: &(impl Scene<T> + ?Sized), pass: Pass) -> Result<(), R::Error> {
        macro_rules! on_either_grid {
            ($pass:ident) => {
                self.send(|frame| match scene.tiling() {
                    Tiling::Hex(layout) => frame.$pass(&layout, &Looks::of(scene, frame.view)),
                    Tiling::Square(layout) => frame.$pass(&layout, &Looks::of(scene, frame.view)),
                })
            };
        }
        match (pass, scene.tiling()) {
            (Pass::Fill | Pass::BloomSource, _) => on_either_grid!(fill),
            (Pass::Glow, _) => on_either_grid!(glow),
            (Pass::Outline, Tiling::Hex(layout)) if scene.has_edge_walls() => {
                self.send(|frame| frame.outline(&layout, &Looks::of(scene, frame.view)))?;
                self.edges(&layout, scene.extent(), |edge| Some(scene.edge_look(edge)?.outline))
            }
            (Pass::Outline, _) => on_either_grid!(outline),
            (Pass::Stencil, _) => on_either_grid!(stencil),
            (Pass::Fog, _) => on_either_grid!(fog),
            (Pass::GridLines, Tiling::Hex(layout)) => {
                self.send(|frame| frame.grid_lines(&layout, &Looks::of(scene, frame.view)))
            }
            (Pass::Circuits, Tiling::Hex(layout)) => {
                self.send(|frame| frame.circuits(&layout, &Looks::of(scene, frame.view)))
            }
            (Pass::GridLines | Pass::Circuits, Tiling::Square(_)) => Ok(()),
        }
    }

    /// Draws several passes of a scene in order, such as [`Pass::PICTURE`]. This links every pass.
    ///
    /// ```
    /// use hexcore::{Aabb, Hex, Layout, Region};
    /// use hexrender_trait::{Batcher, Color, MapCell, Pass, RenderTarget, SceneFn, Vertex};
    ///
    /// let rock = MapCell::new(Color::rgb(90, 90, 90), Color::WHITE);
    /// let scene =
    ///     SceneFn::new(Layout::default(), Region::hexagon(Hex::ZERO, 9), |cell| (cell.q == 0).then_some(rock));
    /// let (mut target, mut batcher) = (Colors(Vec::new()), Batcher::new([Vertex::ZERO; 256], [0; 512])?);
    /// let mut frame = batcher.frame(&mut target, Aabb::from_center([0.0, 0.0], [800.0, 600.0]));
    /// frame.draw_all(&scene, &[Pass::Fill, Pass::Outline])?;
    /// assert!(target.0.contains(&rock.primary.to_array()) && target.0.contains(&[255; 4]));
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
    pub fn draw_all(
        &mut self,
        scene: &(impl Scene<T> + ?Sized),
        passes: &[Pass],
    ) -> Result<(), R::Error> {
        passes.iter().try_for_each(|&pass| self.draw(scene, pass))
    }

    /// Outlines one cell.
    ///
    /// ```
    /// use hexcore::{Aabb, Layout};
    /// use hexrender_trait::{Batcher, Color, RenderTarget, Vertex};
    ///
    /// let (mut target, mut batcher) = (Colors(Vec::new()), Batcher::new([Vertex::ZERO; 256], [0; 512])?);
    /// let mut frame = batcher.frame(&mut target, Aabb::from_center([0.0, 0.0], [800.0, 600.0]));
    /// let (layout, mouse) = (Layout::default(), [130.0, -20.0]);
    /// frame.cursor(layout, layout.world_to_hex(mouse).unwrap(), Color::WHITE)?;
    /// assert!(target.0.contains(&[255; 4]));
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
    #[doc(alias = "highlight")]
    pub fn cursor(
        &mut self,
        tiling: impl Into<Tiling<T>>,
        cell: impl Into<Hex>,
        color: Color,
    ) -> Result<(), R::Error> {
        let cell = cell.into();
        self.outline_cells(tiling, [cell], |other| other == cell, color)
    }

    /// Outlines a set of cells as one shape. `cells` lists each once, and `contains` says which they are.
    pub fn outline_cells(
        &mut self,
        tiling: impl Into<Tiling<T>>,
        cells: impl IntoIterator<Item = Hex>,
        contains: impl Fn(Hex) -> bool,
        color: Color,
    ) -> Result<(), R::Error> {
        let (tiling, view) = (tiling.into(), self.view);
        let mut in_view = cells
            .into_iter()
            .filter(|&cell| tiling.cell_bounds(cell).intersection(view).is_valid());
        self.send(|frame| {
            in_view.try_for_each(|cell| match &tiling {
                Tiling::Hex(layout) => {
                    frame.outline_cell(layout, cell, |other| !contains(other), color)
                }
                Tiling::Square(layout) => {
                    frame.outline_cell(layout, cell, |other| !contains(other), color)
                }
            })
        })
    }

    /// Draws one of the 64 circuit patterns alone on a cell, for an atlas.
    pub fn circuit_pattern(
        &mut self,
        layout: &Layout<T>,
        cell: Hex,
        sides: Pattern,
        color: Color,
    ) -> Result<(), R::Error> {
        self.send(|frame| frame.circuit_cell(frame.corners(layout, cell), sides, color))
    }

    /// Draws convex polygons in world space, for markers and decorations. They are not culled.
    ///
    /// One with fewer than three corners, or with a corner that is not finite, is passed over.
    ///
    /// ```
    /// use hexcore::{Aabb, Point};
    /// use hexrender_trait::{Batcher, Color, RenderTarget, Vertex};
    ///
    /// let (mut target, mut batcher) = (Colors(Vec::new()), Batcher::new([Vertex::ZERO; 256], [0; 512])?);
    /// let mut frame = batcher.frame(&mut target, Aabb::from_center([0.0, 0.0], [800.0, 600.0]));
    /// let arrow = [[0.0, 30.0], [-20.0, -20.0], [20.0, -20.0]].map(Point::from);
    /// frame.polygons([(arrow, Color::WHITE)])?;
    /// assert_eq!(target.0, [[255; 4]; 3]);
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
    pub fn polygons<P>(
        &mut self,
        polygons: impl IntoIterator<Item = (P, Color)>,
    ) -> Result<(), R::Error>
    where
        P: AsRef<[Point<T>]>,
    {
        self.send(|frame| {
            for (polygon, color) in polygons {
                let polygon = polygon.as_ref();
                if !polygon.iter().all(|&corner| frame.narrow(corner).is_finite()) {
                    continue;
                }
                // A large fan goes in slices, which all start at its first corner.
                for start in (1..polygon.len().saturating_sub(1)).step_by(MIN_VERTICES - 2) {
                    let rim = &polygon[start..polygon.len().min(start + MIN_VERTICES - 1)];
                    let mut corners = [frame.narrow(polygon[0]); MIN_VERTICES];
                    corners[1..]
                        .iter_mut()
                        .zip(rim)
                        .for_each(|(corner, &point)| *corner = frame.narrow(point));
                    frame.batch.polygon(&corners[..=rim.len()], color)?;
                }
            }
            Ok(())
        })
    }

    /// Runs `draw` if the view shows anything, and sends what is left in the batch.
    fn send(
        &mut self,
        draw: impl FnOnce(&mut Self) -> Result<(), R::Error>,
    ) -> Result<(), R::Error> {
        let size = self.narrow(self.view.max);
        if !(size.is_finite() && size.x > 0.0 && size.y > 0.0) {
            return Ok(());
        }
        self.batch.stencil = None;
        draw(self)?;
        self.batch.flush()
    }

    #[inline]
    fn narrow(&self, point: Point<T>) -> Point<f32> {
        (point - self.view.min).to_f32()
    }

    #[inline]
    fn corners<const N: usize>(&self, grid: &impl Polygons<T, N>, cell: Hex) -> [Point<f32>; N] {
        let corners = grid.polygon(cell);
        core::array::from_fn(|corner| self.narrow(corners[corner]))
    }
}

impl<R: ?Sized, T: Scalar> core::fmt::Debug for Frame<'_, R, T> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Frame")
            .field("view", &self.view)
            .field("style", &self.style)
            .finish_non_exhaustive()
    }
}

impl<V: AsMut<[Vertex]>, I: AsMut<[u16]>> Batcher<V, I> {
    /// Starts drawing what lies in `view`, a box in world space, to `target`.
    ///
    /// Vertex positions are counted from `view.min`, which is subtracted before they narrow to `f32`.
    /// A view that is empty, inverted, not finite or too large for `f32` draws nothing.
    pub fn frame<'a, R, T>(&'a mut self, target: &'a mut R, view: Aabb<T>) -> Frame<'a, R, T>
    where
        R: RenderTarget + ?Sized,
        T: Scalar,
    {
        Frame { batch: self.batch(target), view, style: Style::new() }
    }
}
