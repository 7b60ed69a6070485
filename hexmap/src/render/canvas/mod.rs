mod textured;

use std::convert::Infallible;

use hexcore::{Aabb, Point, YAxis};
use hexrender_trait::{
    Batcher, Color, Frame, Minimap, RenderTarget, Scene, Style, Vertex, Viewport,
};
pub use textured::Sampling;
use tiny_skia::{
    BlendMode, FillRule, GradientStop, LinearGradient, Paint, PathBuilder, Pixmap, PixmapPaint,
    PremultipliedColorU8, Shader, SpreadMode, Transform,
};

use super::{Image, ImageError};

/// The widest picture that `tiny-skia` fills in one piece.
const WIDEST: u32 = 8191;

/// A software backend with a stencil buffer, built on `tiny-skia`.
///
/// Smoothing each triangle's edges would leave seams between cells. So triangles are filled with hard
/// edges at several samples a pixel, which are averaged at the end.
///
/// ```
/// use hexmap::prelude::*;
/// use hexmap::{Canvas, YAxis};
///
/// let (zone, _) = Zone::parse("size 9\ngridtype hex\ncelltype rock 40 0 90 255 200 90 255 255\ncell 4 4 rock")?;
/// let mut canvas = Canvas::new([200, 200], Aabb::new([-99.0; 2], [99.0; 2]), YAxis::Up)?;
/// canvas.clear(Color::BLACK);
/// canvas.draw(|frame| frame.draw_all(zone.map(), Pass::PICTURE));
/// assert_eq!(canvas.to_image().pixel([100, 100]), Some(Color::rgb(40, 0, 90)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Canvas {
    size: [u32; 2],
    view: Aabb,
    viewport: Viewport,
    style: Style,
    /// Samples along each side of a pixel.
    samples: u32,
    picture: Pixmap,
    /// The values are in its red part. It is made when it is first written.
    stencil: Option<Pixmap>,
}

impl Canvas {
    /// A transparent canvas of `[width, height]` pixels that shows `view`, with 3 × 3 samples a pixel.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::render::Canvas;
    ///
    /// let mut canvas = Canvas::new([80, 60], Aabb::from_center([0.0, 0.0], [800.0, 600.0]), YAxis::Up)?;
    /// canvas.clear(Color::WHITE);
    /// assert_eq!(canvas.to_image().pixel([79, 59]), Some(Color::WHITE));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a side is 0 or above 8192.
    pub fn new(size: [u32; 2], view: Aabb, y_axis: YAxis) -> Result<Self, ImageError> {
        Self::sampled(size, view, y_axis, 3)
    }

    /// A canvas with this many samples along each side of a pixel, or fewer if it is large. 1 gives hard edges.
    ///
    /// # Errors
    /// If a side is 0 or above 8192.
    pub fn sampled(
        size: [u32; 2],
        view: Aabb,
        y_axis: YAxis,
        samples: u8,
    ) -> Result<Self, ImageError> {
        Image::check_size(size)?;
        let samples = u32::from(samples).min(WIDEST / size[0].max(size[1])).clamp(1, 8);
        let [width, height] = size.map(|side| side * samples);
        let picture = Pixmap::new(width, height).expect("the size was checked");
        Ok(Self {
            size,
            view,
            viewport: Viewport::new(view, y_axis, size),
            style: Style::new(),
            samples,
            picture,
            stencil: None,
        })
    }

    /// Sets the style that [`Canvas::draw`] and [`Canvas::draw_minimap`] use.
    pub const fn set_style(&mut self, style: Style) {
        self.style = style;
    }

    /// Fills the picture with one color, and the stencil buffer with 0.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::Canvas;
    ///
    /// let mut canvas = Canvas::new([40, 30], Aabb::new([0.0, 0.0], [40.0, 30.0]), YAxis::Up)?;
    /// canvas.clear(Color::WHITE);
    /// assert_eq!(canvas.to_image().pixel([0, 0]), Some(Color::WHITE));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn clear(&mut self, color: Color) {
        self.picture.fill(skia_color(color.to_array()));
        self.stencil = None;
    }

    /// Lends a frame that draws the canvas's view on it.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::render::Canvas;
    ///
    /// let mut map = WallMap::new(16)?;
    /// let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE))?;
    /// map.set_cell(map.center(), rock)?;
    /// let mut canvas = Canvas::new([80, 60], Aabb::from_center([0.0, 0.0], [800.0, 600.0]), YAxis::Up)?;
    /// canvas.draw(|frame| frame.draw(&map, Pass::Fill));
    /// assert_eq!(canvas.to_image().pixel([40, 30]), Some(Color::BLACK));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame<'_, Self>) -> Result<(), Infallible>) {
        let (view, style) = (self.view, self.style);
        let Ok(()) = draw(&mut batcher().frame(self, view).with_style(style));
    }

    /// Draws a minimap whose screen rectangle is in the canvas's pixels.
    pub fn draw_minimap(&mut self, scene: &(impl Scene + ?Sized), minimap: &Minimap) {
        let (viewport, style) =
            (std::mem::replace(&mut self.viewport, Viewport::SCREEN), self.style);
        let Ok(()) = batcher().minimap(self, scene, minimap, &style);
        self.viewport = viewport;
    }

    /// Blends an image over the picture, with its top left corner at this pixel.
    pub fn draw_image(&mut self, image: &Image, [x, y]: [u32; 2]) {
        if x >= self.size[0] || y >= self.size[1] {
            return;
        }
        let Some(pixmap) = image.tinted_part([0; 2], image.size(), Color::WHITE) else { return };
        let scale = self.samples as f32;
        self.picture.draw_pixmap(
            x as i32,
            y as i32,
            pixmap.as_ref(),
            &PixmapPaint::default(),
            Transform::from_scale(scale, scale),
            None,
        );
    }

    /// Blends a color over the picture wherever the stencil buffer's value passes `test`.
    pub fn tint_stencil(&mut self, test: impl Fn(u8) -> bool, color: Color) {
        let (width, height) = (self.picture.width(), self.picture.height());
        let mut mask = tiny_skia::Mask::new(width, height).expect("the size was checked");
        for (at, coverage) in mask.data_mut().iter_mut().enumerate() {
            *coverage =
                if test(self.stencil.as_ref().map_or(0, |stencil| stencil.pixels()[at].red())) {
                    255
                } else {
                    0
                };
        }
        if let Some(all) = tiny_skia::Rect::from_xywh(0.0, 0.0, width as f32, height as f32) {
            self.picture.fill_rect(
                all,
                &hard_paint(Shader::SolidColor(skia_color(color.to_array()))),
                Transform::identity(),
                Some(&mask),
            );
        }
    }

    /// The stencil buffer's value in the middle of a pixel; 0 where nothing was written, and off the canvas.
    #[must_use]
    pub fn stencil_at(&self, pixel: [u32; 2]) -> u8 {
        let [x, y] =
            pixel.map(|part| part.saturating_mul(self.samples).saturating_add(self.samples / 2));
        self.stencil
            .as_ref()
            .filter(|_| pixel[0] < self.size[0] && pixel[1] < self.size[1])
            .and_then(|stencil| stencil.pixel(x, y))
            .map_or(0, PremultipliedColorU8::red)
    }

    /// The picture as it stands.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::Canvas;
    ///
    /// let mut canvas = Canvas::new([40, 30], Aabb::new([0.0, 0.0], [40.0, 30.0]), YAxis::Up)?;
    /// canvas.draw(|frame| frame.polygons([([[0.0, 0.0], [40.0, 0.0], [0.0, 30.0]].map(Point::from), Color::WHITE)]));
    /// let image = canvas.to_image();
    /// assert_eq!((image.size(), image.pixel([2, 27])), ([40, 30], Some(Color::WHITE))); // rows count from the top
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn to_image(&self) -> Image {
        let mut image = Image::transparent(self.size);
        let (samples, width) = (self.samples as usize, self.size[0] as usize);
        let bands = self.picture.pixels().chunks_exact(width * samples * samples);
        for (band, row) in bands.zip(image.rgba.chunks_exact_mut(width * 4)) {
            for (x, rgba) in row.chunks_exact_mut(4).enumerate() {
                let block = band
                    .chunks_exact(width * samples)
                    .flat_map(|line| &line[x * samples..][..samples]);
                let colors = block.map(PremultipliedColorU8::demultiply).map(|color| {
                    Color::rgba(color.red(), color.green(), color.blue(), color.alpha())
                });
                rgba.copy_from_slice(&Color::mean(colors).to_array());
            }
        }
        image
    }

    /// The triangles of a batch, in samples, with their corners' colors.
    fn triangles<'a>(
        &self,
        vertices: &'a [Vertex],
        indices: &'a [u16],
    ) -> impl Iterator<Item = [(Point<f32>, [u8; 4]); 3]> + use<'a> {
        let (viewport, scale) = (self.viewport, self.samples as f32);
        let corner = move |index: u16| {
            vertices
                .get(usize::from(index))
                .map(|vertex| (Point::from(viewport.apply(vertex.position)) * scale, vertex.color))
        };
        indices
            .chunks_exact(3)
            .filter_map(move |at| Some([corner(at[0])?, corner(at[1])?, corner(at[2])?]))
    }
}

fn batcher() -> Batcher<Vec<Vertex>, Vec<u16>> {
    Batcher::new(vec![Vertex::ZERO; 4096], vec![0; 8192]).expect("the buffers are large enough")
}

fn skia_color([r, g, b, a]: [u8; 4]) -> tiny_skia::Color {
    tiny_skia::Color::from_rgba8(r, g, b, a)
}

fn hard_paint(shader: Shader<'static>) -> Paint<'static> {
    Paint { shader, anti_alias: false, ..Paint::default() }
}

/// Opacity is linear over a triangle, so it is a gradient from the faintest corner along its steepest rise.
fn shader(mut corners: [(Point<f32>, [u8; 4]); 3]) -> Shader<'static> {
    corners.sort_by_key(|(_, color)| color[3]);
    let [(start, faint), (middle, between), (end, strong)] = corners;
    let gradient = || {
        let (u, v) = (middle - start, end - start);
        let share = f32::from(between[3] - faint[3]) / f32::from(strong[3] - faint[3]);
        let rise = Point::new(share * v.y - u.y, u.x - share * v.x) / u.cross(v);
        let [start, end] = [start, start + rise / rise.dot(rise)]
            .map(|point| tiny_skia::Point::from_xy(point.x, point.y));
        let stops = vec![
            GradientStop::new(0.0, skia_color(faint)),
            GradientStop::new(1.0, skia_color(strong)),
        ];
        LinearGradient::new(start, end, stops, SpreadMode::Pad, Transform::identity())
    };
    (faint[3] != strong[3])
        .then(gradient)
        .flatten()
        .unwrap_or(Shader::SolidColor(skia_color(between)))
}

fn fill(pixmap: &mut Pixmap, [a, b, c]: [Point<f32>; 3], paint: &Paint<'_>) {
    let mut path = PathBuilder::with_capacity(4, 3);
    path.move_to(a.x, a.y);
    path.line_to(b.x, b.y);
    path.line_to(c.x, c.y);
    path.close();
    if let Some(path) = path.finish() {
        pixmap.fill_path(&path, paint, FillRule::Winding, Transform::identity(), None);
    }
}

impl RenderTarget for Canvas {
    type Error = Infallible;

    fn draw_triangles(&mut self, vertices: &[Vertex], indices: &[u16]) -> Result<(), Infallible> {
        for corners in self.triangles(vertices, indices) {
            fill(&mut self.picture, corners.map(|(point, _)| point), &hard_paint(shader(corners)));
        }
        Ok(())
    }

    fn draw_stencil(
        &mut self,
        vertices: &[Vertex],
        indices: &[u16],
        value: u8,
    ) -> Result<(), Infallible> {
        let paint = Paint {
            blend_mode: BlendMode::Source,
            ..hard_paint(Shader::SolidColor(skia_color([value, 0, 0, 255])))
        };
        let (triangles, picture) = (self.triangles(vertices, indices), &self.picture);
        let stencil = self.stencil.get_or_insert_with(|| {
            Pixmap::new(picture.width(), picture.height()).expect("the size was checked")
        });
        triangles.for_each(|corners| fill(stencil, corners.map(|(point, _)| point), &paint));
        Ok(())
    }
}

impl std::fmt::Debug for Canvas {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Canvas")
            .field("size", &self.size)
            .field("view", &self.view)
            .finish_non_exhaustive()
    }
}
