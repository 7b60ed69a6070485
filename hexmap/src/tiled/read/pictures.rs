//! The images of tilesets, tiles and layers.

use std::sync::Arc;

use super::element::{Element, Syntax};
use super::files::unopened;
use super::{Reader, data, fields, known};
use crate::ReadError;
use crate::tiled::properties::value::parse_color;
use crate::tiled::{Picture, PictureId};

/// An image's bytes, and its size if its format is known.
#[derive(Clone)]
pub(super) struct ImageFile(Arc<[u8]>, Option<[u32; 2]>);

impl ImageFile {
    fn new(bytes: Arc<[u8]>) -> Self {
        let size = imagesize::blob_size(&bytes).ok();
        Self(
            bytes,
            size.and_then(|size| Some([size.width.try_into().ok()?, size.height.try_into().ok()?])),
        )
    }
}

impl Reader<'_> {
    /// The image of a tileset, a tile or a layer. In XML it is a child, and in JSON it is some of the holder's keys.
    pub(super) fn picture<'a, E: Element<'a>>(
        &mut self,
        holder: &E,
    ) -> Result<Option<PictureId>, ReadError> {
        if E::SYNTAX == Syntax::Json {
            return self
                .read_picture(holder, ["image", "imagewidth", "imageheight", "transparentcolor"]);
        }
        let Some(image) = self.child(holder, "image") else { return Ok(None) };
        self.check_known(&image, known::IMAGE);
        self.read_picture(&image, ["source", "width", "height", "trans"])
    }

    fn read_picture<'a, E: Element<'a>>(
        &mut self,
        image: &E,
        [source, width, height, key]: [&str; 4],
    ) -> Result<Option<PictureId>, ReadError> {
        let path = self.files.path_of(&fields::text(image, source));
        let stated = [width, height].map(|side| self.whole(image, side).unwrap_or(0));
        let color_key = self.optional(image, key, "a color", parse_color);
        let id = PictureId(self.pictures.len());
        let file = if path.is_empty() {
            let Some(embedded) = self.embedded(image) else { return Ok(None) };
            Some(embedded)
        } else {
            let first = *self
                .picture_ids
                .entry((path.clone(), color_key.map(|color| color.to_array())))
                .or_insert(id);
            if first != id {
                return Ok(Some(first));
            } else if !self.image_files.contains_key(&path) {
                let file = self.bytes_of(image, &path)?;
                // An engine that reads a map from memory loads the pictures its own way.
                if let (Err(file), true) = (&file, self.files.are_at_hand()) {
                    self.warn_of_file(image, file);
                }
                self.image_files.insert(path.clone(), file.ok().map(ImageFile::new));
            }
            self.image_files[&path].clone()
        };
        let size = file.as_ref().and_then(|file| file.1).unwrap_or(stated);
        self.pictures.push(Picture {
            path: Some(path).filter(|path| !path.is_empty()),
            size,
            color_key,
            file: file.map(|file| file.0),
        });
        Ok(Some(id))
    }

    fn embedded<'a, E: Element<'a>>(&mut self, image: &E) -> Option<ImageFile> {
        let holder = (E::SYNTAX == Syntax::Xml).then(|| self.child(image, "data"))??;
        let bytes = data::base64(&holder.content())
            .map_err(|cause| self.warn_of_file(&holder, &unopened("data", cause)));
        bytes.ok().map(|bytes| ImageFile::new(bytes.into()))
    }
}
