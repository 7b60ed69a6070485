//! Adds, changes, moves and removes layers.

use hexrender_trait::Color;

use super::error::{ChangeError, Fault, Part};
use super::fields::{self, Fields, fixed};
use crate::files::format::lines::spelling;
use crate::files::format::message::{quoted, suggestion};
use crate::limits::MAX_CHANGED_NESTING;
use crate::tiled::document::{Entry, Node, Tag, check_text};
use crate::tiled::read::BLENDS;
use crate::tiled::rect::TileRect;
use crate::tiled::{Layer, LayerContent, LayerId, TiledMap};

/// A layer to change. A name and a [`LayerId`] both convert to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayerRef<'a> {
    /// The only one with this name.
    Named(&'a str),
    /// The one at this place.
    At(LayerId),
}

impl<'a> From<&'a str> for LayerRef<'a> {
    fn from(name: &'a str) -> Self {
        Self::Named(name)
    }
}

impl From<LayerId> for LayerRef<'_> {
    fn from(id: LayerId) -> Self {
        Self::At(id)
    }
}

/// What a new layer is to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NewLayer<'a> {
    /// Tiles.
    Tiles,
    /// Objects.
    Objects,
    /// The picture with this path from the map's folder.
    Image(&'a str),
    /// Other layers.
    Group,
}

/// Where a layer is moved to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LayerPlace<'a> {
    /// Just above another, in the same group as that.
    Above(LayerRef<'a>),
    /// Just below it.
    Below(LayerRef<'a>),
    /// To the top of a group.
    Inside(LayerRef<'a>),
}

impl TiledMap {
    /// Adds an empty layer above all others.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::tiled::{LayerPlace, NewLayer};
    ///
    /// let (mut map, _warnings) = TiledMap::load("maps/island/island.tmx")?;
    /// let roads = map.add_layer("Roads", NewLayer::Tiles)?;
    /// map.move_layer(roads, LayerPlace::Above("Ground".into()))?;
    /// assert!(map.layers().iter().map(|layer| layer.name()).eq(["Ground", "Roads", "Features"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// For text that Tiled cannot store, or if all layers together would pass the [limit](crate::limits::MAX_CELLS).
    pub fn add_layer(&mut self, name: &str, content: NewLayer<'_>) -> Result<LayerId, ChangeError> {
        self.push_layer(name, content).map_err(|fault| fault.of(Part::Layer(name.into())))
    }

    fn push_layer(&mut self, name: &str, content: NewLayer<'_>) -> Result<LayerId, Fault> {
        let mut draft = self.source.draft();
        let highest = self.tree.iter().filter_map(|layer| layer.id).max();
        let id =
            fields::next_id(&draft.map, "nextlayerid", highest).ok_or(Fault::OutOfIds("layers"))?;
        draft.map.set("nextlayerid", id + 1);
        let named =
            |tag| Ok::<_, Fault>(Node::new(tag).with("id", id).with("name", check_text(name)?));
        let node = match content {
            NewLayer::Tiles => {
                let rect = TileRect::of(self.region, self.grid.kind).unwrap_or_default();
                self.check_size(rect, self.layers.len() + 1)?;
                let data = draft.encoding().unwrap_or(Node::new(Tag::Data).with("encoding", "csv"));
                let sized =
                    named(Tag::Layer)?.with("width", rect.size[0]).with("height", rect.size[1]);
                sized.with_children(vec![data])
            }
            NewLayer::Objects => named(Tag::ObjectGroup)?,
            NewLayer::Image(path) => {
                let image = Node::new(Tag::Image).with("source", fields::path(path)?);
                named(Tag::ImageLayer)?.with_children(vec![image])
            }
            NewLayer::Group => named(Tag::Group)?,
        };
        draft.layers.push(Entry { node, objects: Vec::new(), depth: 0, tiles: None });
        self.adopt(self.source.read(draft)?);
        Ok(LayerId(self.tree.len() - 1))
    }

    /// Changes a layer's name, class, `own` appearance, blend mode or properties, the color of its objects, or how its picture repeats.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (mut map, _warnings) = TiledMap::load("maps/island/island.tmx")?;
    /// map.change_layer("Features", |layer| layer.own.opacity = 0.5)?;
    /// assert_eq!(map.layer_tree()[1].total.opacity, 0.5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such layer, if another field was changed, or as [`TiledMap::change_settings`].
    pub fn change_layer<'a>(
        &mut self,
        layer: impl Into<LayerRef<'a>>,
        change: impl FnOnce(&mut Layer),
    ) -> Result<(), ChangeError> {
        let place = self.find_layer(layer.into())?;
        let mut layer = self.tree[place].clone();
        change(&mut layer);
        self.set_layer(place, layer).map_err(|fault| self.of_layer(place, fault))
    }

    fn set_layer(&mut self, place: usize, mut new: Layer) -> Result<(), Fault> {
        let (mut draft, old) = (self.source.draft(), &self.tree[place]);
        let mut fields = Fields(&mut draft.layers[place].node);
        match (&old.content, &mut new.content) {
            (LayerContent::Objects(old), LayerContent::Objects(new)) => {
                fields.color("color", old.color, std::mem::replace(&mut new.color, old.color));
            }
            (LayerContent::Image(old), LayerContent::Image(new)) => {
                let repeats = std::mem::replace(&mut new.repeats, old.repeats);
                fields.flag("repeatx", old.repeats[0], repeats[0]);
                fields.flag("repeaty", old.repeats[1], repeats[1]);
            }
            _ => {}
        }
        fixed("id", old.id, new.id)?;
        fixed("parent", old.parent, new.parent)?;
        fixed("`total` appearance", old.total, new.total)?;
        fixed("content", &old.content, &new.content)?;
        fields.text("name", &old.name, &new.name)?;
        fields.text("class", &old.class, &new.class)?;
        fields.text("mode", spelling(old.blend, BLENDS), spelling(new.blend, BLENDS))?;
        fields.properties(&old.properties, &new.properties)?;
        let (old, new) = (old.own, new.own);
        let tint = |color| Some(color).filter(|&color| color != Color::WHITE);
        fields.flag("visible", old.visible, new.visible);
        fields.opacity(old.opacity, new.opacity)?;
        fields.color("tintcolor", tint(old.tint), tint(new.tint));
        fields.point(["offsetx", "offsety"], old.offset, new.offset)?;
        fields.point(["parallaxx", "parallaxy"], old.parallax, new.parallax)?;
        self.adopt(self.source.read(draft)?);
        Ok(())
    }

    /// Moves a layer with all that it holds, and gives its new place. See [`TiledMap::add_layer`] for an example.
    ///
    /// # Errors
    /// If either layer is missing, or the move would put a group inside itself or past the [limit](crate::limits::MAX_CHANGED_NESTING).
    pub fn move_layer<'a>(
        &mut self,
        layer: impl Into<LayerRef<'a>>,
        to: LayerPlace<'_>,
    ) -> Result<LayerId, ChangeError> {
        let (LayerPlace::Above(other) | LayerPlace::Below(other) | LayerPlace::Inside(other)) = to;
        let [place, other] = [self.find_layer(layer.into())?, self.find_layer(other)?];
        if matches!(to, LayerPlace::Inside(_)) && self.tree[other].content != LayerContent::Group {
            return Err(self.of_layer(other, Fault::Kind("a group")));
        }
        self.move_branch(place, other, to).map_err(|fault| self.of_layer(place, fault))
    }

    fn move_branch(
        &mut self,
        place: usize,
        other: usize,
        to: LayerPlace<'_>,
    ) -> Result<LayerId, Fault> {
        let mut draft = self.source.draft();
        let (branch, is_inside) = (draft.branch(place), matches!(to, LayerPlace::Inside(_)));
        if branch.contains(&other) {
            return if other == place && !is_inside {
                Ok(LayerId(place))
            } else {
                Err(Fault::IntoItself)
            };
        }
        let mut moved = Vec::from_iter(draft.layers.drain(branch));
        let other = if other > place { other - moved.len() } else { other };
        let [from, depth] = [moved[0].depth, draft.layers[other].depth + usize::from(is_inside)];
        moved.iter_mut().for_each(|entry| entry.depth = entry.depth - from + depth);
        if depth > from && moved.iter().any(|entry| entry.depth > MAX_CHANGED_NESTING) {
            return Err(Fault::TooDeep);
        }
        let at = if matches!(to, LayerPlace::Below(_)) { other } else { draft.branch(other).end };
        draft.layers.splice(at..at, moved);
        self.adopt(self.source.read(draft)?);
        Ok(LayerId(at))
    }

    /// Removes a layer with all that it holds.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (mut map, _warnings) = TiledMap::load("maps/island/island.tmx")?;
    /// map.remove_layer("Things")?;
    /// assert_eq!(map.objects().count(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such layer, or several.
    pub fn remove_layer<'a>(&mut self, layer: impl Into<LayerRef<'a>>) -> Result<(), ChangeError> {
        let place = self.find_layer(layer.into())?;
        let mut draft = self.source.draft();
        draft.layers.drain(draft.branch(place));
        let next = self.source.read(draft).map_err(|error| self.of_layer(place, error.into()))?;
        self.adopt(next);
        Ok(())
    }

    /// A layer's place in the tree.
    pub(super) fn find_layer(&self, layer: LayerRef<'_>) -> Result<usize, ChangeError> {
        let fault = match layer {
            LayerRef::At(LayerId(place)) if place < self.tree.len() => return Ok(place),
            LayerRef::At(LayerId(place)) => Fault::Missing(format!("layer at place {place}")),
            LayerRef::Named(name) => {
                let mut places =
                    (0..self.tree.len()).filter(|&place| self.tree[place].name == name);
                match (places.next(), places.next()) {
                    (Some(place), None) => return Ok(place),
                    (Some(_), Some(_)) => Fault::Ambiguous(name.into()),
                    (None, _) => {
                        let others = suggestion(name, self.tree.iter().map(|layer| &*layer.name));
                        Fault::Missing(format!("layer {}{others}", quoted(name)))
                    }
                }
            }
        };
        Err(fault.of(Part::Map))
    }

    pub(super) fn of_layer(&self, place: usize, fault: Fault) -> ChangeError {
        fault.of(Part::Layer(self.tree[place].name.clone()))
    }
}
