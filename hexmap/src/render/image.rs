use std::path::Path;

use hexrender_trait::{Color, Scene, Style, bake_world_map};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};
use tiny_skia::{ColorU8, Pixmap};

use crate::files::SaveError;
use crate::files::format::save_atomically;

/// The most pixels along a side of an image.
const MAX_SIDE: u32 = 8192;

/// An image would have a side of no pixels, or of more than 8192.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a picture's sides are 1 to {MAX_SIDE} pixels, not {} x {}", size[0], size[1])]
pub struct ImageError {
    size: [u32; 2],
}

/// A finished picture: RGBA with straight alpha, row by row from the top.
#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    size: [u32; 2],
    pub(super) rgba: Vec<u8>,
}

impl Image {
    pub(crate) fn check_size(size: [u32; 2]) -> Result<(), ImageError> {
        if size.iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            Ok(())
        } else {
            Err(ImageError { size })
        }
    }

    pub(super) fn transparent(size: [u32; 2]) -> Self {
        Self { size, rgba: vec![0; size[0] as usize * size[1] as usize * 4] }
    }

    /// The whole of a scene in `[width, height]` pixels; see [`bake_world_map`].
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::render::{Image, Style};
    ///
    /// let (zone, _) = Zone::load("maps/outpost.zone")?;
    /// assert_eq!(Image::world_map(zone.map(), &Style::new(), [64, 48])?.rgba().len(), 64 * 48 * 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a side is 0 or above 8192.
    pub fn world_map(
        scene: &(impl Scene + ?Sized),
        style: &Style,
        size: [u32; 2],
    ) -> Result<Self, ImageError> {
        Self::check_size(size)?;
        let mut image = Self::transparent(size);
        bake_world_map(scene, style, size, &mut image.rgba).map_err(|_| ImageError { size })?;
        Ok(image)
    }

    /// Its width and height in pixels.
    #[must_use]
    pub const fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Its bytes.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::Canvas;
    ///
    /// let mut canvas = Canvas::new([40, 30], Aabb::new([0.0, 0.0], [40.0, 30.0]), YAxis::Up)?;
    /// canvas.clear(Color::rgb(10, 20, 30));
    /// assert_eq!(canvas.to_image().rgba()[..4], [10, 20, 30, 255]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }

    /// A pixel's color, or `None` outside the image.
    #[must_use]
    pub fn pixel(&self, [x, y]: [u32; 2]) -> Option<Color> {
        let at =
            (x < self.size[0] && y < self.size[1]).then(|| (y * self.size[0] + x) as usize * 4)?;
        self.rgba[at..].first_chunk::<4>().map(|&rgba| rgba.into())
    }

    /// Writes it as a PNG, atomically.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::render::{Image, Style};
    ///
    /// # let folder = tempfile::tempdir()?;
    /// # let folder = folder.path();
    /// let (zone, _) = Zone::load("maps/outpost.zone")?;
    /// Image::world_map(zone.map(), &Style::new(), [64, 48])?.save_png(folder.join("outpost.png"))?;
    /// assert!(std::fs::read(folder.join("outpost.png"))?.starts_with(b"\x89PNG"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save_png(&self, path: impl AsRef<Path>) -> Result<(), SaveError> {
        save_atomically(path.as_ref(), |out| {
            let [width, height] = self.size;
            PngEncoder::new_with_quality(out, CompressionType::Default, FilterType::Adaptive)
                .write_image(&self.rgba, width, height, ExtendedColorType::Rgba8)
                .map_err(|error| match error {
                    image::ImageError::IoError(error) => error,
                    _ => std::io::Error::other(error),
                })
        })
    }

    /// The size must have been checked, and fit the bytes.
    #[cfg(feature = "tiled")]
    pub(crate) const fn from_rgba(size: [u32; 2], rgba: Vec<u8>) -> Self {
        Self { size, rgba }
    }

    /// The pixels from `min` up to `max`, which lie within it, multiplied by a color. `None` if there are none.
    pub(super) fn tinted_part(&self, min: [u32; 2], max: [u32; 2], tint: Color) -> Option<Pixmap> {
        let mut pixmap = Pixmap::new(max[0].checked_sub(min[0])?, max[1].checked_sub(min[1])?)?;
        let rows = self.rgba.chunks_exact(self.size[0] as usize * 4).skip(min[1] as usize);
        let pixels =
            rows.flat_map(|row| row[min[0] as usize * 4..max[0] as usize * 4].chunks_exact(4));
        for (pixel, rgba) in pixmap.pixels_mut().iter_mut().zip(pixels) {
            let Color { r, g, b, a } = Color::rgba(rgba[0], rgba[1], rgba[2], rgba[3]).tinted(tint);
            *pixel = ColorU8::from_rgba(r, g, b, a).premultiply();
        }
        Some(pixmap)
    }
}

impl std::fmt::Debug for Image {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Image").field("size", &self.size).finish_non_exhaustive()
    }
}
