use std::fmt;

use std::path::Path;

use hexrender_trait::{Color, Scene, Style, bake_world_map};
use tiny_skia::{ColorU8, Pixmap};

use crate::SaveError;
use crate::format::save_atomically;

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
    pub(super) fn check_size(size: [u32; 2]) -> Result<(), ImageError> {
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
    /// # Errors
    /// If the file cannot be written.
    pub fn save_png(&self, path: impl AsRef<Path>) -> Result<(), SaveError> {
        save_atomically(path.as_ref(), |out| {
            let mut encoder = png::Encoder::new(out, self.size[0], self.size[1]);
            encoder.set_color(png::ColorType::Rgba);
            let mut writer = encoder.write_header()?;
            writer.write_image_data(&self.rgba)?;
            Ok(writer.finish()?)
        })
    }

    pub(super) fn to_pixmap(&self) -> Pixmap {
        let mut pixmap = Pixmap::new(self.size[0], self.size[1]).expect("the size was checked");
        for (pixel, rgba) in pixmap.pixels_mut().iter_mut().zip(self.rgba.chunks_exact(4)) {
            *pixel = ColorU8::from_rgba(rgba[0], rgba[1], rgba[2], rgba[3]).premultiply();
        }
        pixmap
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Image").field("size", &self.size).finish_non_exhaustive()
    }
}
