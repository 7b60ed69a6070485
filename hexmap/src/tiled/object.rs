//! Objects, and the ground that they cover.

use std::sync::Arc;

use hexcore::space::IntoPoint;
use hexcore::{Aabb, Point, Transform};
use hexrender_trait::Color;

use super::{ObjectId, Properties, TileKey, Value};

/// A shape, a text or a tile that stands on a map, with all that it takes from its template and its tile.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Object {
    /// Its number. Old maps have none.
    pub id: Option<ObjectId>,
    /// Its name.
    pub name: Arc<str>,
    /// Its class, or else its template's, or else its tile's.
    pub class: Arc<str>,
    /// Its x and y as the file has them: in pixels, without the offset of its layer.
    pub position: Point,
    /// The width and height of its box.
    pub size: Point,
    /// Clockwise about its position, in degrees.
    pub rotation: f64,
    /// Whether it is shown.
    pub visible: bool,
    /// From 0 to 1.
    pub opacity: f64,
    /// What it is.
    pub shape: ObjectShape,
    /// The flips and turns of a tile's picture within its box, as for a [`Tile`](super::Tile).
    pub transform: Transform,
    /// The path of its template, from the map's folder.
    pub template: Option<Arc<str>>,
    /// Its own properties. [`Object::property`] also finds the inherited ones, and the defaults of its class.
    pub properties: Properties,
    /// Those of its templates, then of its tile, and then the defaults of its class.
    pub(super) inherited: Vec<Properties>,
    pub(super) layer_offset: Point,
    /// The point of its box at which it stands, as shares of its size.
    pub(super) anchor: Point,
    /// How far its tileset's offset moves a tile's picture, before its rotation.
    pub(super) shift: Point,
}

/// A visible rectangle at (0, 0), without a size, a name or an id.
impl Default for Object {
    fn default() -> Self {
        Self {
            id: None,
            name: "".into(),
            class: "".into(),
            position: Point::ZERO,
            size: Point::ZERO,
            rotation: 0.0,
            visible: true,
            opacity: 1.0,
            shape: ObjectShape::Rectangle,
            transform: Transform::Identity,
            template: None,
            properties: Properties::default(),
            inherited: Vec::new(),
            layer_offset: Point::ZERO,
            anchor: Point::ZERO,
            shift: Point::ZERO,
        }
    }
}

/// What an object is. All but points, polygons and polylines fill its box.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum ObjectShape {
    /// Its box, which hangs from its position.
    Rectangle,
    /// The ellipse in that box.
    Ellipse,
    /// That box with round ends.
    Capsule,
    /// Its position alone.
    Point,
    /// Corners, from its position. It may be concave.
    Polygon(Arc<[Point]>),
    /// Points along a line, from its position.
    Polyline(Arc<[Point]>),
    /// Words in its box.
    Text(Arc<TextShape>),
    /// A tile's picture, scaled to a box that stands on its position, unless the tileset aligns it otherwise.
    Tile(TileKey),
}

/// The words of a text object, and how they are set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextShape {
    /// The words.
    pub text: String,
    /// The font.
    pub font_family: String,
    /// Its height in pixels.
    pub pixel_size: u32,
    /// Its color.
    pub color: Color,
    /// Whether long lines are broken.
    pub wrap: bool,
    /// Whether it is bold.
    pub bold: bool,
    /// Whether it is italic.
    pub italic: bool,
    /// Whether it is underlined.
    pub underline: bool,
    /// Whether it is struck out.
    pub strikeout: bool,
    /// Whether it is kerned.
    pub kerning: bool,
    /// Where it stands across its box, and down it.
    pub alignment: [TextAlignment; 2],
}

/// No words, set as Tiled sets them at first.
impl Default for TextShape {
    fn default() -> Self {
        Self {
            text: String::new(),
            font_family: "sans-serif".into(),
            pixel_size: 16,
            color: Color::BLACK,
            wrap: false,
            bold: false,
            italic: false,
            underline: false,
            strikeout: false,
            kerning: true,
            alignment: [TextAlignment::Start; 2],
        }
    }
}

/// Where text stands in its box, on one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TextAlignment {
    /// Left or top.
    Start,
    /// In the middle.
    Center,
    /// Right or bottom.
    End,
    /// From side to side.
    Justify,
}

impl Object {
    /// A property in Tiled's order of look-up: its own, its template's, its tile's, its class's.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::tiled::ObjectId;
    ///
    /// let (map, _warnings) = TiledMap::load_within("maps/island/island.tmx", "maps")?;
    /// let village = map.object(ObjectId(1)).unwrap();
    /// assert_eq!(village.property("people").and_then(|people| people.as_int()), Some(120));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn property(&self, name: &str) -> Option<&Value> {
        std::iter::once(&self.properties)
            .chain(&self.inherited)
            .find_map(|properties| properties.get(name))
    }

    /// Where a point that is given from its position lies on the map, after its rotation and its layer's offset.
    #[must_use]
    pub fn local_to_map(&self, point: impl IntoPoint) -> Point {
        self.position + self.layer_offset + turned(point.into_point(), self.rotation)
    }

    /// The middle of its shape, on the map.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _) = TiledMap::load("maps/island/island.tmx")?; // in the hexmap folder
    /// let start = map.objects().find(|object| &*object.name == "start").unwrap();
    /// assert!(start.bounds().contains(start.center()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn center(&self) -> Point {
        self.local_to_map(self.own_box().center())
    }

    /// A box around it, on the map.
    #[must_use]
    pub fn bounds(&self) -> Aabb {
        let Aabb { min, max } = self.own_box();
        hull(
            &[min, max, Point::new(min.x, max.y), Point::new(max.x, min.y)]
                .map(|corner| self.local_to_map(corner)),
        )
    }

    /// Whether a point of the map lies in it. Points and polylines hold none.
    #[must_use]
    pub fn contains(&self, point: impl IntoPoint) -> bool {
        let point = turned(point.into_point() - self.position - self.layer_offset, -self.rotation);
        if let ObjectShape::Polygon(corners) = &self.shape {
            let edges = corners.iter().zip(corners.iter().cycle().skip(1));
            let crossed = edges.filter(|&(&a, &b)| {
                (a.y > point.y) != (b.y > point.y)
                    && ((b - a).cross(point - a) > 0.0) == (b.y > a.y)
            });
            return crossed.count() % 2 == 1;
        }
        let (from_center, half) = (point - self.own_box().center(), self.own_box().size() / 2.0);
        match self.shape {
            ObjectShape::Point | ObjectShape::Polyline(_) => false,
            ObjectShape::Ellipse => {
                Point::new(from_center.x / half.x, from_center.y / half.y).length() <= 1.0
            }
            ObjectShape::Capsule => {
                let radius = half.x.min(half.y);
                let past_core = |part: f64, half: f64| (part.abs() - (half - radius)).max(0.0);
                Point::new(past_core(from_center.x, half.x), past_core(from_center.y, half.y))
                    .length()
                    <= radius
            }
            _ => self.own_box().contains(point),
        }
    }

    /// Its box from its position, before its rotation. A negative size turns it inside out, which mirrors a tile.
    pub(super) fn signed_box(&self) -> Aabb {
        let min = -Point::new(self.anchor.x * self.size.x, self.anchor.y * self.size.y);
        Aabb::new(min, min + self.size)
    }

    /// The box around its shape, likewise.
    fn own_box(&self) -> Aabb {
        match &self.shape {
            ObjectShape::Point => hull(&[]),
            ObjectShape::Polygon(points) | ObjectShape::Polyline(points) => hull(points),
            _ => hull(&[self.signed_box().min, self.signed_box().max]).translated(self.shift),
        }
    }
}

fn hull(points: &[Point]) -> Aabb {
    points
        .iter()
        .map(|&point| Aabb::new(point, point))
        .reduce(Aabb::union)
        .unwrap_or(Aabb::new(Point::ZERO, Point::ZERO))
}

/// Clockwise where y is down.
fn turned(point: Point, degrees: f64) -> Point {
    if degrees == 0.0 {
        return point;
    }
    let (sin, cos) = libm::sincos(degrees.to_radians());
    Point::new(point.x * cos - point.y * sin, point.x * sin + point.y * cos)
}
