use hexcore::space::{IntoPoint, Scalar};
use hexcore::{Aabb, Point, YAxis};

use crate::batch::Batch;
use crate::scene::Looks;
use crate::scene::polygons::{Polygons, box_corners};
use crate::{Batcher, RenderTarget, Scene, Style, Tiling, Vertex};

/// Where a minimap looks and where it is drawn; see [`Batcher::minimap`](crate::Batcher::minimap).
///
/// ```
/// use hexcore::{Aabb, Point, YAxis};
/// use hexrender_trait::Minimap;
///
/// let minimap = Minimap::new([0.0, 0.0], 1000.0, Aabb::new([10.0, 10.0], [110.0, 110.0]));
/// assert_eq!(minimap.to_screen([500.0, 1000.0], YAxis::Up), Point::new(85.0, 10.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Minimap<T: Scalar = f64> {
    center: Point<T>,
    range: T,
    screen: Aabb<f32>,
}

impl<T: Scalar> Minimap<T> {
    /// Shows the world around `center` in `screen`, a rectangle with y down.
    ///
    /// `range` world units reach from the middle to the nearer sides of the rectangle. If a number is not
    /// finite, or the range or the rectangle is empty, nothing is drawn.
    pub fn new(center: impl IntoPoint<T>, range: T, screen: Aabb<f32>) -> Self {
        Self { center: center.into_point(), range, screen }
    }

    /// Where a world point appears, for drawing markers. It may lie outside the rectangle.
    ///
    /// ```
    /// use hexcore::{Aabb, YAxis};
    /// use hexrender_trait::Minimap;
    ///
    /// let minimap = Minimap::new([0.0, 0.0], 1000.0, Aabb::new([0.0, 0.0], [200.0, 200.0]));
    /// assert_eq!(minimap.to_screen([0.0, 500.0], YAxis::Up).to_array(), [100.0, 50.0]);
    /// ```
    #[must_use]
    pub fn to_screen(&self, point: impl IntoPoint<T>, y_axis: YAxis) -> Point<f32> {
        let offset = (point.into_point() - self.center) / self.range;
        let down = if y_axis == YAxis::Up { -offset.y } else { offset.y };
        self.screen.center() + Point::new(offset.x.to_f32(), down.to_f32()) * self.radius()
    }

    /// The range in screen units.
    fn radius(&self) -> f32 {
        self.screen.size().x.min(self.screen.size().y) / 2.0
    }

    fn draw<R: RenderTarget + ?Sized>(
        &self,
        batch: &mut Batch<'_, R>,
        scene: &(impl Scene<T> + ?Sized),
        style: &Style,
    ) -> Result<(), R::Error> {
        let size = self.screen.size() / self.radius();
        let view = Aabb::from_center(
            self.center,
            Point::new(T::from_f32(size.x), T::from_f32(size.y)) * self.range,
        );
        if !(view.is_valid() && self.screen.is_valid() && self.range > T::ZERO) {
            return Ok(());
        }
        // The outside looks like unexplored space, so that the map's shape gives nothing away.
        batch.polygon(&box_corners(self.screen), style.overview_color(None, false))?;
        match scene.tiling() {
            Tiling::Hex(layout) => self.cells(batch, &layout, view, scene, style)?,
            Tiling::Square(layout) => self.cells(batch, &layout, view, scene, style)?,
        }
        batch.flush()
    }

    fn cells<R: RenderTarget + ?Sized, const N: usize>(
        &self,
        batch: &mut Batch<'_, R>,
        grid: &impl Polygons<T, N>,
        view: Aabb<T>,
        scene: &(impl Scene<T> + ?Sized),
        style: &Style,
    ) -> Result<(), R::Error> {
        let (y_axis, looks) = (scene.tiling().y_axis(), Looks::of(scene, view));
        for cell in grid.visible(view, looks.extent, false).filter(|&cell| looks.is_revealed(cell))
        {
            let mut polygon =
                Polygon::new(grid.polygon(cell).map(|corner| self.to_screen(corner, y_axis)));
            if !polygon.corners().iter().all(|&corner| self.screen.contains(corner)) {
                polygon = polygon.clipped(self.screen);
            }
            if polygon.len >= 3 && polygon.corners().iter().all(|corner| corner.is_finite()) {
                batch.polygon(polygon.corners(), style.overview_color(looks.at(cell), true))?;
            }
        }
        Ok(())
    }
}

impl<V: AsMut<[Vertex]>, I: AsMut<[u16]>> Batcher<V, I> {
    /// Draws a minimap, in screen coordinates.
    ///
    /// ```
    /// use hexcore::{Aabb, Hex, Layout, Region};
    /// use hexrender_trait::{Batcher, Color, MapCell, Minimap, RenderTarget, SceneFn, Style, Vertex};
    ///
    /// let rock = MapCell::new(Color::rgb(90, 90, 90), Color::WHITE);
    /// let scene =
    ///     SceneFn::new(Layout::default(), Region::hexagon(Hex::ZERO, 9), |cell| (cell.q == 0).then_some(rock));
    /// let (mut target, mut batcher) = (Colors(Vec::new()), Batcher::new([Vertex::ZERO; 256], [0; 512])?);
    /// let corner_of_screen = Aabb::new([10.0, 10.0], [210.0, 210.0]);
    /// let untinted = Style::new().with_overview_tint(0);
    /// batcher.minimap(&mut target, &scene, &Minimap::new([0.0, 0.0], 900.0, corner_of_screen), &untinted)?;
    /// assert!(target.0.contains(&rock.primary.to_array()));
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
    ///
    /// # Errors
    /// The target's error, which stops the drawing.
    pub fn minimap<R, T>(
        &mut self,
        target: &mut R,
        scene: &(impl Scene<T> + ?Sized),
        minimap: &Minimap<T>,
        style: &Style,
    ) -> Result<(), R::Error>
    where
        R: RenderTarget + ?Sized,
        T: Scalar,
    {
        minimap.draw(&mut self.batch(target), scene, style)
    }
}

/// A convex polygon: a cell, with a corner more for each side that clipped it.
#[derive(Clone, Copy)]
struct Polygon {
    corners: [Point<f32>; 10],
    len: usize,
}

impl Polygon {
    fn new<const N: usize>(corners: [Point<f32>; N]) -> Self {
        let mut polygon = Self { corners: [Point::ZERO; 10], len: N };
        polygon.corners[..N].copy_from_slice(&corners);
        polygon
    }

    fn corners(&self) -> &[Point<f32>] {
        &self.corners[..self.len]
    }

    fn push(&mut self, corner: [f32; 2]) {
        if let Some(place) = self.corners.get_mut(self.len) {
            *place = corner.into();
            self.len += 1;
        }
    }

    fn clipped(self, Aabb { min, max }: Aabb<f32>) -> Self {
        let sides = [(0, min.x, 1.0), (0, max.x, -1.0), (1, min.y, 1.0), (1, max.y, -1.0)];
        sides.into_iter().fold(self, |polygon, (axis, limit, inward)| {
            let is_inside = |corner: [f32; 2]| (corner[axis] - limit) * inward >= 0.0;
            let mut kept = Self::new([]);
            for (index, from) in polygon.corners().iter().enumerate() {
                let (from, to) =
                    (from.to_array(), polygon.corners[(index + 1) % polygon.len].to_array());
                if is_inside(from) {
                    kept.push(from);
                }
                if is_inside(from) != is_inside(to) {
                    // Measure from the inner end, so that both cells of an edge cut it at the same point.
                    let (inner, outer) = if is_inside(from) { (from, to) } else { (to, from) };
                    let share = (limit - inner[axis]) / (outer[axis] - inner[axis]);
                    let mut cut = [limit; 2];
                    cut[1 - axis] = inner[1 - axis] + (outer[1 - axis] - inner[1 - axis]) * share;
                    kept.push(cut);
                }
            }
            kept
        })
    }
}
