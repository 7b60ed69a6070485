//! A map's pictures, decoded.

use std::collections::BTreeSet;
use std::io::Cursor;

use hexrender_trait::Color;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use super::{AnimationFrame, ObjectShape, Picture, PictureId, TileKey, TiledMap};
use crate::ReadError;
use crate::files::format::Warnings;
use crate::files::format::message::{quoted, quoted_path};
use crate::files::{Warning, WarningKind};
use crate::limits::MAX_PICTURE_PIXELS;
use crate::render::Image;

/// The pictures of a map as pixels, for a [`Canvas`](crate::render::Canvas) or to upload as textures.
///
/// They may be PNG, JPEG, BMP, GIF, WebP or TGA.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Art(Vec<Option<Image>>);

impl Art {
    /// Decodes every picture, and applies its color key. The warnings name all that cannot be drawn.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::tiled::{Art, PictureId};
    ///
    /// let (map, _warnings) = TiledMap::load_within("maps/island/island.tmx", "maps")?;
    /// let (art, _warnings) = Art::decode(&map)?;
    /// assert_eq!(art.image(PictureId(0)).map(|image| image.size()), Some(map.pictures()[0].size));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the pictures have more than [`MAX_PICTURE_PIXELS`] in all.
    pub fn decode(map: &TiledMap) -> Result<(Self, Vec<Warning>), ReadError> {
        let read = map.pictures().iter().filter(|picture| picture.file.is_some());
        if read.map(|picture| picture.size.map(u128::from).iter().product::<u128>()).sum::<u128>()
            > MAX_PICTURE_PIXELS.into()
        {
            return Err(ReadError::limit(
                None,
                format_args!(
                    "the pictures have more pixels than the limit of {MAX_PICTURE_PIXELS}"
                ),
            ));
        }
        let mut warnings = Warnings::default();
        let ignored = |cause: String| Warning::new(WarningKind::Ignored, None, cause);
        let images = map.pictures().iter().map(|picture| {
            let name = || picture.path.as_deref().map_or("an embedded picture".into(), quoted_path);
            decoded(picture)
                .map_err(|cause| {
                    warnings.add(|| ignored(format!("{} is not drawn: {cause}", name())))
                })
                .ok()
        });
        let art = Self(images.collect());

        let has_picture = |key: TileKey| map.tilesets()[key.tileset.0].picture_of(key.id).is_some();
        for tileset in map.tilesets() {
            let is_lacking = |frame: &AnimationFrame| tileset.picture_of(frame.tile).is_none();
            for tile in tileset.tiles().iter().filter(|tile| tile.animation.iter().any(is_lacking))
            {
                warnings.add(|| {
                    ignored(format!(
                        "in tileset {}, a frame of tile {} has no picture",
                        quoted(&tileset.name),
                        tile.id
                    ))
                });
            }
        }
        for layer in map.layers() {
            let lacking = layer
                .tiles()
                .map(|(_, tile)| tile.id)
                .filter(|&id| !map.tile_key(id).is_some_and(has_picture));
            let lacking = BTreeSet::from_iter(lacking);
            if let Some(first) = lacking.first() {
                warnings.add(|| {
                    ignored(format!(
                        "in layer {}, {} kinds of tile have no picture, the first being {first}",
                        quoted(layer.name()),
                        lacking.len()
                    ))
                });
            }
        }
        for object in map
            .objects()
            .filter(|object| matches!(object.shape, ObjectShape::Tile(key) if !has_picture(key)))
        {
            warnings
                .add(|| ignored(format!("the tile object at {} has no picture", object.position)));
        }
        Ok((art, warnings.finish()))
    }

    /// A picture's pixels, unless there was a warning about it.
    #[must_use]
    pub fn image(&self, picture: PictureId) -> Option<&Image> {
        self.0.get(picture.0)?.as_ref()
    }
}

/// Opaque pixels of the key's color become transparent.
fn decoded(picture: &Picture) -> Result<Image, Box<dyn std::error::Error>> {
    let file = picture.file.as_deref().ok_or("its file was not read")?;
    let mut reader = ImageReader::new(Cursor::new(file));
    // TGA is known only by its extension.
    if let Some(format) = picture.path.as_ref().and_then(|path| ImageFormat::from_path(path).ok()) {
        reader.set_format(format);
    }
    let decoder = reader.with_guessed_format()?.into_decoder()?;
    Image::check_size(decoder.dimensions().into())?;
    if <[u32; 2]>::from(decoder.dimensions()) != picture.size {
        return Err("its size is not the one that it states".into());
    }
    let mut pixels = DynamicImage::from_decoder(decoder)?.into_rgba8();
    let key = picture.color_key.map(Color::to_array);
    pixels.pixels_mut().filter(|pixel| Some(pixel.0) == key).for_each(|pixel| pixel.0 = [0; 4]);
    Ok(Image::from_rgba(picture.size, pixels.into_raw()))
}
