//! The images that a map uses.

use std::sync::Arc;

use hexrender_trait::Color;

/// An image of a tileset, a tile or a layer.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    /// Its path from the map's folder. `None` if it is embedded.
    pub path: Option<String>,
    /// Its width and height in pixels: those of the file if that was read, or else as the map states them.
    pub size: [u32; 2],
    /// Pixels of this color are transparent.
    pub color_key: Option<Color>,
    /// The bytes of its file, if it is embedded or a resolver gave them.
    pub file: Option<Arc<[u8]>>,
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Picture")
            .field("path", &self.path)
            .field("size", &self.size)
            .field("color_key", &self.color_key)
            .finish_non_exhaustive()
    }
}
