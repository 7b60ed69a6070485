//! The tree of layers.

use hexcore::Point;
use hexrender_trait::Color;

use super::element::{Element, LayerKind, Syntax};
use super::tiles::Undecoded;
use super::types::Holder;
use super::{Reader, fields, known};
use crate::ReadError;
use crate::limits::MAX_NESTING;
use crate::render::Blend;
use crate::tiled::properties::value::parse_color;
use crate::tiled::rect::TileRect;
use crate::tiled::{Appearance, ImageLayer, Layer, LayerContent, ObjectLayer, TilesetId};

pub(in crate::tiled) const BLENDS: &[(&str, Blend)] = &[
    ("normal", Blend::Normal),
    ("add", Blend::Add),
    ("multiply", Blend::Multiply),
    ("screen", Blend::Screen),
    ("overlay", Blend::Overlay),
    ("darken", Blend::Darken),
    ("lighten", Blend::Lighten),
    ("color-dodge", Blend::ColorDodge),
    ("color-burn", Blend::ColorBurn),
    ("hard-light", Blend::HardLight),
    ("soft-light", Blend::SoftLight),
    ("difference", Blend::Difference),
    ("exclusion", Blend::Exclusion),
];

/// What the layers need of their map, and those that have been found.
pub(super) struct Found<'m, E> {
    pub(super) first_ids: &'m [(u32, TilesetId)],
    /// The rectangle of a map that is not infinite.
    pub(super) fixed: Option<TileRect>,
    pub(super) tree: Vec<Layer>,
    pub(super) tile_layers: Vec<Undecoded<E>>,
}

impl Reader<'_> {
    pub(super) fn layers<'a, E: Element<'a>>(
        &mut self,
        holder: &E,
        parent: Option<usize>,
        depth: usize,
        found: &mut Found<'_, E>,
    ) -> Result<(), ReadError> {
        if depth == MAX_NESTING {
            return Err(ReadError::too_deep(holder.place()));
        }
        for (kind, element) in holder.layers()? {
            let layer = self.layer(kind, &element, parent, found)?;
            if kind == LayerKind::Tiles {
                found.tile_layers.push(self.find_tiles(&layer, element, found.fixed)?);
                found.tree.push(layer);
            } else {
                found.tree.push(layer);
                if kind == LayerKind::Group {
                    self.layers(&element, Some(found.tree.len() - 1), depth + 1, found)?;
                }
            }
        }
        Ok(())
    }

    fn layer<'a, E: Element<'a>>(
        &mut self,
        kind: LayerKind,
        element: &E,
        parent: Option<usize>,
        found: &Found<'_, E>,
    ) -> Result<Layer, ReadError> {
        let names = match kind {
            LayerKind::Tiles => known::TILE_LAYER,
            LayerKind::Objects => known::OBJECT_LAYER,
            LayerKind::Image => known::IMAGE_LAYER,
            LayerKind::Group => known::GROUP,
        };
        self.check_known(element, names);
        let (name, own) = (fields::text(element, "name"), self.appearance(kind, element));
        let total = own.inside(parent.map_or(Appearance::PLAIN, |parent| found.tree[parent].total));
        let content = match kind {
            LayerKind::Tiles => LayerContent::Tiles(found.tile_layers.len()),
            LayerKind::Objects => {
                LayerContent::Objects(self.object_layer(element, found.first_ids, total.offset)?)
            }
            LayerKind::Image => LayerContent::Image(ImageLayer {
                picture: self.picture(element)?,
                repeats: ["repeatx", "repeaty"].map(|name| self.flag(element, name) == Some(true)),
            }),
            LayerKind::Group => LayerContent::Group,
        };
        Ok(Layer {
            id: self.whole(element, "id").filter(|&id| id > 0),
            name,
            class: fields::text(element, "class"),
            parent,
            own,
            total,
            blend: self.choice(element, "mode", BLENDS).unwrap_or_default(),
            properties: self.properties_of(element, &fields::text(element, "class"), Holder::Layer),
            content,
        })
    }

    fn appearance<'a, E: Element<'a>>(&mut self, kind: LayerKind, element: &E) -> Appearance {
        let is_old_image = kind == LayerKind::Image
            && E::SYNTAX == Syntax::Xml
            && element.value("offsetx").or(element.value("offsety")).is_none();
        Appearance {
            visible: self.flag(element, "visible").unwrap_or(true),
            opacity: self.opacity(element).unwrap_or(1.0),
            tint: self
                .optional(element, "tintcolor", "a color", parse_color)
                .unwrap_or(Color::WHITE),
            offset: self.point(
                element,
                if is_old_image { ["x", "y"] } else { ["offsetx", "offsety"] },
                0.0,
            ),
            parallax: self.point(element, ["parallaxx", "parallaxy"], 1.0),
        }
    }

    fn object_layer<'a>(
        &mut self,
        element: &impl Element<'a>,
        first_ids: &[(u32, TilesetId)],
        offset: Point,
    ) -> Result<ObjectLayer, ReadError> {
        let objects = self.objects(element, first_ids, offset)?;
        let order = self.choice(element, "draworder", &[("topdown", true), ("index", false)]);
        let color = self.optional(element, "color", "a color", parse_color);
        Ok(ObjectLayer::new(objects, color, order != Some(false)))
    }
}
