//! Writes what has changed of an object into its element.

use hexcore::{Orientation, Point, Transform};

use super::error::Fault;
use super::fields::{Fields, finite, whole};
use crate::tiled::document::{Node, Tag, check_text};
use crate::tiled::ids::Stored;
use crate::tiled::{Object, ObjectShape, TextAlignment, TextShape, TileKey};

const SHAPES: [Tag; 6] =
    [Tag::Ellipse, Tag::Capsule, Tag::Point, Tag::Polygon, Tag::Polyline, Tag::Text];

/// How the holder of an object stores a tile.
#[derive(Clone, Copy)]
pub(super) struct TileIds<'a> {
    pub(super) id_of: &'a dyn Fn(TileKey) -> Option<u32>,
    pub(super) orientation: Orientation,
}

impl Fields<'_> {
    /// All but its id and its template.
    pub(super) fn object(
        &mut self,
        old: &Object,
        new: &Object,
        ids: TileIds<'_>,
    ) -> Result<(), Fault> {
        self.text("name", &old.name, &new.name)?;
        self.class(&old.class, &new.class)?;
        let is_reshaped = (&old.shape, old.transform) != (&new.shape, new.transform);
        if is_reshaped {
            self.shape(new, ids)?;
        }
        self.point(["x", "y"], old.position, new.position)?;
        // A size that came from its tile would go with that.
        let stated = if is_reshaped && new.size != Point::ZERO { Point::ZERO } else { old.size };
        self.point(["width", "height"], stated, new.size)?;
        self.number("rotation", old.rotation, new.rotation)?;
        self.flag("visible", old.visible, new.visible);
        self.opacity(old.opacity, new.opacity)?;
        self.properties(&old.properties, &new.properties)
    }

    fn shape(&mut self, object: &Object, ids: TileIds<'_>) -> Result<(), Fault> {
        let (tag, points) = match &object.shape {
            ObjectShape::Tile(_) | ObjectShape::Rectangle => (None, None),
            ObjectShape::Ellipse => (Some(Tag::Ellipse), None),
            ObjectShape::Capsule => (Some(Tag::Capsule), None),
            ObjectShape::Point => (Some(Tag::Point), None),
            ObjectShape::Polygon(points) => (Some(Tag::Polygon), Some(points)),
            ObjectShape::Polyline(points) => (Some(Tag::Polyline), Some(points)),
            ObjectShape::Text(_) => (Some(Tag::Text), None),
        };
        self.0.children.retain(|child| Some(child.tag) == tag || !SHAPES.contains(&child.tag));
        if let ObjectShape::Tile(key) = object.shape {
            let id = (ids.id_of)(key).ok_or(Fault::NoId)?;
            self.0.set("gid", Stored::new(id, object.transform, ids.orientation).0);
            return Ok(());
        } else if object.transform != Transform::Identity {
            let transform = format!("{:?}", object.transform);
            return Err(Fault::value("transform", transform, "one only for a tile"));
        }
        self.0.remove("gid");
        let Some(child) = tag.map(|tag| self.0.child_mut(tag)) else { return Ok(()) };
        if let Some(points) = points {
            let pairs = points.iter().map(|point| {
                Ok(format!("{},{}", finite("point", point.x)?, finite("point", point.y)?))
            });
            child.set("points", pairs.collect::<Result<Vec<_>, Fault>>()?.join(" "));
        } else if let ObjectShape::Text(text) = &object.shape {
            set_text(child, text)?;
        }
        Ok(())
    }
}

fn set_text(node: &mut Node, new: &TextShape) -> Result<(), Fault> {
    let plain = TextShape::default();
    node.text = check_text(&new.text)?.into();
    let flags = [
        ("wrap", plain.wrap, new.wrap),
        ("bold", plain.bold, new.bold),
        ("italic", plain.italic, new.italic),
        ("underline", plain.underline, new.underline),
        ("strikeout", plain.strikeout, new.strikeout),
        ("kerning", plain.kerning, new.kerning),
    ];
    // It is written anew, with only what differs from the plain text.
    let others = ["fontfamily", "pixelsize", "color", "halign", "valign"];
    flags.map(|(name, ..)| name).into_iter().chain(others).for_each(|name| _ = node.remove(name));
    let mut fields = Fields(node);
    flags.into_iter().for_each(|(name, plain, new)| fields.flag(name, plain, new));
    fields.text("fontfamily", &plain.font_family, &new.font_family)?;
    fields.number(
        "pixelsize",
        plain.pixel_size.into(),
        whole("pixel size", new.pixel_size)?.into(),
    )?;
    fields.color("color", Some(plain.color), Some(new.color));
    let word = |alignment, [start, end]: [&'static str; 2]| match alignment {
        TextAlignment::Start => start,
        TextAlignment::Center => "center",
        TextAlignment::End => end,
        TextAlignment::Justify => "justify",
    };
    if new.alignment[1] == TextAlignment::Justify {
        return Err(Fault::value("vertical alignment", "`Justify`", "that only across"));
    }
    fields.text("halign", "left", word(new.alignment[0], ["left", "right"]))?;
    fields.text("valign", "top", word(new.alignment[1], ["top", "bottom"]))
}
