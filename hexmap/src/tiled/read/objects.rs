//! Objects and their templates.

use std::sync::Arc;

use hexcore::{Point, Transform};

use super::element::{Element, Syntax};
use super::files::Root;
use super::types::Holder;
use super::{Reader, fields, known};
use crate::ReadError;
use crate::files::WarningKind;
use crate::tiled::ids::{Stored, key_in};
use crate::tiled::properties::value::{parse_color, parse_number};
use crate::tiled::{Object, ObjectId, ObjectShape, TextAlignment, TextShape, TilesetId};

impl Reader<'_> {
    /// The objects of a layer, or the collision shapes of a tile.
    pub(super) fn objects<'a>(
        &mut self,
        group: &impl Element<'a>,
        first_ids: &[(u32, TilesetId)],
        layer_offset: Point,
    ) -> Result<Vec<Object>, ReadError> {
        let elements = self.children(group, "object", "objects");
        let mut objects = Vec::with_capacity(elements.len());
        for element in elements {
            let mut object = Object { layer_offset, ..self.object(&element, first_ids)? };
            self.inherit_from_tile(&mut object);
            object
                .inherited
                .extend(self.types.defaults(&object.class, Holder::Object).as_deref().cloned());
            objects.push(object);
        }
        Ok(objects)
    }

    /// An object with what it takes from its template, but not yet from its tile.
    fn object<'a>(
        &mut self,
        element: &impl Element<'a>,
        first_ids: &[(u32, TilesetId)],
    ) -> Result<Object, ReadError> {
        self.check_known(element, known::OBJECT);
        let path = Some(self.files.path_of(&fields::text(element, "template")))
            .filter(|path| !path.is_empty());
        let (template, base) =
            path.map(|path| self.template(element, path.into())).transpose()?.unzip();
        let base = base.flatten();
        let base = base.as_deref();

        let text = |own: String, inherited: Option<&Arc<str>>| match inherited {
            _ if !own.is_empty() => own.into(),
            inherited => inherited.cloned().unwrap_or_default(),
        };
        let size = self.point(element, ["width", "height"], 0.0);
        let own_shape = self.shape(element, first_ids);
        let (shape, transform) = own_shape
            .or(base.map(|base| (base.shape.clone(), base.transform)))
            .unwrap_or((ObjectShape::Rectangle, Transform::Identity));
        let class: Arc<str> = text(fields::class_or_type(element), base.map(|base| &base.class));
        let defaults = self.types.defaults(&class, Holder::Object);
        Ok(Object {
            id: self.whole(element, "id").filter(|&id| id > 0).map(ObjectId),
            name: text(fields::text(element, "name"), base.map(|base| &base.name)),
            class,
            position: self.point(element, ["x", "y"], 0.0),
            size: base.filter(|_| size.x <= 0.0 || size.y <= 0.0).map_or(size, |base| base.size),
            rotation: self
                .number(element, "rotation")
                .or(base.map(|base| base.rotation))
                .unwrap_or(0.0),
            visible: self
                .flag(element, "visible")
                .or(base.map(|base| base.visible))
                .unwrap_or(true),
            opacity: self.opacity(element).or(base.map(|base| base.opacity)).unwrap_or(1.0),
            shape,
            template,
            properties: self.properties(element, defaults.as_deref()),
            inherited: base
                .iter()
                .flat_map(|base| std::iter::once(&base.properties).chain(&base.inherited))
                .cloned()
                .collect(),
            layer_offset: Point::ZERO,
            anchor: Point::ZERO,
            shift: Point::ZERO,
            transform,
        })
    }

    fn inherit_from_tile(&self, object: &mut Object) {
        let ObjectShape::Tile(key) = object.shape else { return };
        let tileset = &self.tilesets[key.tileset.0];
        let own = tileset
            .picture_of(key.id)
            .map_or(tileset.tile_size.map(f64::from).into(), |(_, source)| source.size());
        object.size = [(object.size.x, own.x), (object.size.y, own.y)]
            .map(|(set, own)| if set == 0.0 { own } else { set })
            .into();
        object.anchor = tileset.anchor;
        let scale = [(object.size.x, own.x), (object.size.y, own.y)]
            .map(|(set, own)| if own > 0.0 { set / own } else { 1.0 });
        let [x, y] = if tileset.keeps_aspect { [scale[0].min(scale[1]); 2] } else { scale };
        object.shift = Point::new(tileset.offset.x * x, tileset.offset.y * y);
        if let Some(tile) = tileset.tile(key.id) {
            if object.class.is_empty() {
                object.class = tile.class.clone();
            }
            // An object of another class does not have the defaults of its tile's.
            let defaults =
                tile.properties.defaults().filter(|_| object.class == tile.class).cloned();
            object.inherited.push(tile.properties.clone().with_defaults(defaults));
        }
    }

    /// The shared copy of a template's path, and its object if that could be read.
    fn template<'a>(
        &mut self,
        instance: &impl Element<'a>,
        path: Arc<str>,
    ) -> Result<(Arc<str>, Option<Arc<Object>>), ReadError> {
        if let Some((path, object)) = self.template_files.get_key_value(&path) {
            return Ok((path.clone(), object.clone()));
        }
        let object = self.read_file(instance, &path, "template", |reader, root| match root {
            Root::Xml(root) => reader.template_object(&root),
            Root::Json(root) => reader.template_object(&root),
        })?;
        let object = object.ok().flatten().map(Arc::new);
        self.template_files.insert(path.clone(), object.clone());
        Ok((path, object))
    }

    fn template_object<'a>(
        &mut self,
        root: &impl Element<'a>,
    ) -> Result<Option<Object>, ReadError> {
        self.check_known(root, known::TEMPLATE);
        let first_ids = self.tilesets_of(root, "tileset")?;
        let object = self.child(root, "object");
        if object.is_none() {
            self.warn(WarningKind::Ignored, root, root.raw(), || "the template has no object");
        }
        object.map(|object| self.object(&object, &first_ids)).transpose()
    }

    /// The shape that an object states itself, with the flips and turns of a tile.
    fn shape<'a, E: Element<'a>>(
        &mut self,
        element: &E,
        first_ids: &[(u32, TilesetId)],
    ) -> Option<(ObjectShape, Transform)> {
        if let Some(stored) =
            self.whole(element, "gid").map(Stored).filter(|stored| stored.id() > 0)
        {
            match key_in(first_ids, stored.id()) {
                Some(key) => {
                    return Some((ObjectShape::Tile(key), stored.transform(self.orientation)));
                }
                None => self.warn(WarningKind::Ignored, element, element.raw(), || {
                    format!("no tileset has the object's tile {}", stored.id())
                }),
            }
        }
        let plain = [
            ("ellipse", ObjectShape::Ellipse),
            ("capsule", ObjectShape::Capsule),
            ("point", ObjectShape::Point),
        ];
        let plain = plain.into_iter().find(|(name, _)| match E::SYNTAX {
            Syntax::Xml => self.child(element, name).is_some(),
            Syntax::Json => self.flag(element, name) == Some(true),
        });
        let shape = (plain.map(|(_, shape)| shape))
            .or_else(|| self.points(element, "polygon").map(ObjectShape::Polygon))
            .or_else(|| self.points(element, "polyline").map(ObjectShape::Polyline))
            .or_else(|| {
                self.child(element, "text")
                    .map(|text| ObjectShape::Text(Arc::new(self.text_shape(&text))))
            })?;
        Some((shape, Transform::Identity))
    }

    fn points<'a, E: Element<'a>>(&mut self, element: &E, name: &str) -> Option<Arc<[Point]>> {
        if E::SYNTAX == Syntax::Json {
            element.value(name)?;
            return Some(
                self.children(element, name, name)
                    .iter()
                    .map(|point| self.point(point, ["x", "y"], 0.0))
                    .collect(),
            );
        }
        let pair = |pair: &str| {
            pair.split_once(',')
                .and_then(|(x, y)| Some(Point::new(parse_number(x)?, parse_number(y)?)))
        };
        let child = self.child(element, name)?;
        Some(
            self.optional(&child, "points", "pairs such as `0,0 8,4`", |text| {
                text.split_whitespace().map(pair).collect()
            })
            .unwrap_or_default(),
        )
    }

    fn text_shape<'a, E: Element<'a>>(&mut self, element: &E) -> TextShape {
        use TextAlignment::{Center, End, Justify, Start};
        const ALIGNMENTS: &[(&str, TextAlignment)] = &[
            ("left", Start),
            ("top", Start),
            ("center", Center),
            ("right", End),
            ("bottom", End),
            ("justify", Justify),
        ];
        self.check_known(element, known::TEXT);
        let [wrap, bold, italic, underline, strikeout] =
            ["wrap", "bold", "italic", "underline", "strikeout"]
                .map(|name| self.flag(element, name) == Some(true));
        let plain = TextShape::default();
        TextShape {
            text: if E::SYNTAX == Syntax::Xml {
                element.content().into()
            } else {
                fields::text(element, "text")
            },
            font_family: element
                .value("fontfamily")
                .map_or(plain.font_family, |(name, _)| name.into()),
            pixel_size: self.whole(element, "pixelsize").unwrap_or(plain.pixel_size),
            color: self.optional(element, "color", "a color", parse_color).unwrap_or(plain.color),
            wrap,
            bold,
            italic,
            underline,
            strikeout,
            kerning: self.flag(element, "kerning").unwrap_or(true),
            alignment: ["halign", "valign"]
                .map(|name| self.choice(element, name, ALIGNMENTS).unwrap_or(Start)),
        }
    }
}
