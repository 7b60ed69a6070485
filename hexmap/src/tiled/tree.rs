//! The tree of layers.

use std::cmp::Ordering;

use hexcore::Point;
use hexrender_trait::Color;

use super::{Object, ObjectShape, PictureId, Properties};
use crate::render::Blend;

/// A layer of any kind, or a group of them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Layer {
    /// Its number in Tiled. Old maps have none.
    pub id: Option<u32>,
    /// Its name, which may be empty or shared.
    pub name: String,
    /// Its class.
    pub class: String,
    /// Its group's place in [`TiledMap::layer_tree`](super::TiledMap::layer_tree).
    pub parent: Option<usize>,
    /// How it is set to look.
    pub own: Appearance,
    /// How it looks inside all its groups.
    pub total: Appearance,
    /// How it is blended. That is not inherited.
    pub blend: Blend,
    /// Its properties. They are not inherited.
    pub properties: Properties,
    /// What it holds.
    pub content: LayerContent,
}

/// How a layer is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Appearance {
    /// Whether it is shown at all.
    pub visible: bool,
    /// From 0 to 1.
    pub opacity: f64,
    /// Its pictures are multiplied by this color.
    pub tint: Color,
    /// How far it is drawn to the right and down.
    pub offset: Point,
    /// How fast it scrolls, where 1 is with the map and 0 is not at all.
    pub parallax: Point,
}

impl Appearance {
    pub(super) const PLAIN: Self = Self {
        visible: true,
        opacity: 1.0,
        tint: Color::WHITE,
        offset: Point::ZERO,
        parallax: Point::new(1.0, 1.0),
    };

    pub(super) fn inside(self, group: Self) -> Self {
        Self {
            visible: self.visible && group.visible,
            opacity: self.opacity * group.opacity,
            tint: self.tint.tinted(group.tint),
            offset: self.offset + group.offset,
            parallax: Point::new(
                self.parallax.x * group.parallax.x,
                self.parallax.y * group.parallax.y,
            ),
        }
    }
}

/// What a layer holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum LayerContent {
    /// Tiles: those at this place in [`TiledMap::layers`](super::TiledMap::layers).
    Tiles(usize),
    /// Objects.
    Objects(ObjectLayer),
    /// One picture.
    Image(ImageLayer),
    /// The layers that name it as their parent.
    Group,
}

/// The objects of a layer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ObjectLayer {
    /// In the order of the file.
    pub objects: Vec<Object>,
    /// The color of their shapes in Tiled, if one is set.
    pub color: Option<Color>,
    /// The places of the tile objects among them, in the order of drawing.
    pub(super) drawn: Vec<usize>,
    /// Whether they are drawn from the top down, and not in the order of the file.
    is_top_down: bool,
}

impl ObjectLayer {
    pub(super) fn new(objects: Vec<Object>, color: Option<Color>, is_top_down: bool) -> Self {
        let mut layer = Self { objects, color, drawn: Vec::new(), is_top_down };
        let mut drawn = Vec::from_iter((0..layer.objects.len()).filter(|&at| layer.is_drawn(at)));
        drawn.sort_by(|&a, &b| layer.order(a, b));
        layer.drawn = drawn;
        layer
    }

    fn is_drawn(&self, place: usize) -> bool {
        let object = self.objects.get(place);
        object.is_some_and(|object| object.visible && matches!(object.shape, ObjectShape::Tile(_)))
    }

    fn order(&self, a: usize, b: usize) -> Ordering {
        let height =
            |place: usize| if self.is_top_down { self.objects[place].position.y } else { 0.0 };
        height(a).total_cmp(&height(b)).then(a.cmp(&b))
    }

    /// Replaces the object at a place, or adds one after the last.
    pub(super) fn put(&mut self, place: usize, object: Object) {
        let turn =
            |layer: &Self| layer.drawn.partition_point(|&other| layer.order(other, place).is_lt());
        if self.is_drawn(place) {
            self.drawn.remove(turn(self));
        }
        match self.objects.get_mut(place) {
            Some(old) => *old = object,
            None => self.objects.push(object),
        }
        if self.is_drawn(place) {
            self.drawn.insert(turn(self), place);
        }
    }
}

/// A picture whose top left corner is at its layer's offset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ImageLayer {
    /// `None` if none has been chosen.
    pub picture: Option<PictureId>,
    /// Whether it repeats along x, and along y.
    pub repeats: [bool; 2],
}
