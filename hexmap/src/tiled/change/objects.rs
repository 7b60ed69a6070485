//! Adds, changes and removes objects.

use hexcore::Point;

use super::error::{ChangeError, Fault, Part};
use super::fields::{self, Fields, fixed};
use super::layers::LayerRef;
use super::object_fields::TileIds;
use crate::tiled::document::{Document, Node, Tag};
use crate::tiled::{LayerContent, Object, ObjectId, TileKey, TiledMap, Unopened, objects_of};

impl TiledMap {
    /// Adds an object to a layer, and gives its id. It starts as a rectangle without a size, which `make` changes.
    ///
    /// With a `template`, the fields that are left alone come from that. A tile without a size gets its picture's.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::tiled::ObjectShape;
    ///
    /// let (mut map, _warnings) = TiledMap::load("maps/island/island.tmx")?;
    /// let center = map.layout().hex_to_world(Hex::new(3, 4));
    /// let id = map.add_object("Places", |object| {
    ///     (object.shape, object.position, object.class) = (ObjectShape::Point, center, "spawn".into());
    ///     object.properties.set("team", 2);
    /// })?;
    /// assert_eq!(map.cell_of(map.object(id).unwrap()), Some(Hex::new(3, 4)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such object layer or tile, if the template cannot be read, or as [`TiledMap::change`].
    pub fn add_object<'a>(
        &mut self,
        layer: impl Into<LayerRef<'a>>,
        make: impl FnOnce(&mut Object),
    ) -> Result<ObjectId, ChangeError> {
        let layer = self.find_layer(layer.into())?;
        if !matches!(self.tree[layer].content, LayerContent::Objects(_)) {
            return Err(self.of_layer(layer, Fault::Kind("an object layer")));
        }
        let mut object = Object::default();
        make(&mut object);
        self.push_object(layer, &object).map_err(|fault| fault.of(Part::NewObject))
    }

    fn push_object(&mut self, layer: usize, new: &Object) -> Result<ObjectId, Fault> {
        let highest = self.object_places.last().map(|&(id, ..)| id.0);
        let id = fields::next_id(&self.source.document().map, "nextobjectid", highest);
        let id = ObjectId(id.ok_or(Fault::OutOfIds("objects"))?);
        let mut node = Node::new(Tag::Object).with("id", id.0);
        if let Some(path) = &new.template {
            node.set("template", fields::path(path)?);
        }
        node = node.with("x", 0).with("y", 0);
        self.write_object(&mut node, &Object::default(), new)?;
        let add = |document: &mut Document, node| {
            document.map.set("nextobjectid", id.0 + 1);
            document.layers[layer].objects.push(node);
        };
        let place = objects_of(&self.tree[layer]).len();
        match &new.template {
            // Its files must be read, and their tilesets and pictures are numbered by their first use.
            Some(path)
                if self.source.has_template(path) != Some(true) || self.borrows_tilesets() =>
            {
                let mut draft = self.source.draft();
                add(&mut draft, node);
                let next = self.source.read(draft)?;
                let read = &objects_of(&next.tree[layer])[place];
                let path = read.template.as_deref().unwrap_or(path);
                if next.source.has_template(path) != Some(true) {
                    self.check_can_open(path)?;
                    let cause = next.source.failure(path).unwrap_or("it is not a template");
                    return Err(Unopened { path: path.into(), cause: cause.into() }.into());
                }
                check_overrides(&Object::default(), new, read)?;
                self.adopt(next);
            }
            _ => {
                self.put_object(layer, place, &node, [&Object::default(), new])?;
                add(self.source.document(), node);
                self.object_places.push((id, layer, place));
            }
        }
        Ok(id)
    }

    /// Whether it has tilesets that only its templates name.
    fn borrows_tilesets(&self) -> bool {
        self.tilesets.iter().any(|tileset| tileset.first_id.is_none())
    }

    /// Changes any field of an object but its id and its template. What is left alone still follows the template.
    ///
    /// As in Tiled, an empty name, class or size is that of its template or its tile again.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::tiled::ObjectId;
    ///
    /// let (mut map, _warnings) = TiledMap::load("maps/island/island.tmx")?;
    /// map.change_object(ObjectId(1), |village| village.position.x += 56.0)?;
    /// assert_eq!(map.object(ObjectId(1)).unwrap().position.x, 252.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such object or tile, if its template would undo the change, or as [`TiledMap::change`].
    pub fn change_object(
        &mut self,
        id: ObjectId,
        change: impl FnOnce(&mut Object),
    ) -> Result<(), ChangeError> {
        let missing = || Fault::Missing(format!("object {}", id.0)).of(Part::Map);
        let (layer, place) = self.place_of(id).ok_or_else(missing)?;
        let old = objects_of(&self.tree[layer])[place].clone();
        let mut new = old.clone();
        change(&mut new);
        self.set_object(layer, place, [&old, &new]).map_err(|fault| fault.of(Part::Object(id)))
    }

    fn set_object(
        &mut self,
        layer: usize,
        place: usize,
        [old, new]: [&Object; 2],
    ) -> Result<(), Fault> {
        fixed("id", old.id, new.id)?;
        fixed("template", &old.template, &new.template)?;
        let mut node = self.source.document().layers[layer].objects[place].clone();
        self.write_object(&mut node, old, new)?;
        self.put_object(layer, place, &node, [old, new])?;
        self.source.document().layers[layer].objects[place] = node;
        Ok(())
    }

    fn write_object(&self, node: &mut Node, old: &Object, new: &Object) -> Result<(), Fault> {
        let id_of = |key: TileKey| {
            self.tile_id(key).filter(|_| self.tilesets[key.tileset.0].may_have(key.id))
        };
        Fields(node).object(
            old,
            new,
            TileIds { id_of: &id_of, orientation: self.layout.orientation() },
        )
    }

    /// Reads one object alone, and puts it in its layer.
    fn put_object(
        &mut self,
        layer: usize,
        place: usize,
        node: &Node,
        [old, new]: [&Object; 2],
    ) -> Result<(), Fault> {
        let read = self.read_object(node.clone(), self.tree[layer].total.offset)?;
        check_overrides(old, new, &read)?;
        if let LayerContent::Objects(objects) = &mut self.tree[layer].content {
            objects.put(place, read);
        }
        Ok(())
    }

    /// Removes the objects for which `is_removed` holds, and says how many they were.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (mut map, _warnings) = TiledMap::load("maps/island/island.tmx")?;
    /// assert_eq!(map.remove_objects(|object| object.template.is_some())?, 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Only for a loaded map that neither format can hold; see [`TiledMap::write`].
    pub fn remove_objects(
        &mut self,
        mut is_removed: impl FnMut(&Object) -> bool,
    ) -> Result<usize, ChangeError> {
        let removed = Vec::from_iter(self.objects().map(&mut is_removed));
        self.remove_marked(&removed).map_err(|fault| fault.of(Part::Map))
    }

    fn remove_marked(&mut self, removed: &[bool]) -> Result<usize, Fault> {
        let (count, mut marks) = (removed.iter().filter(|&&mark| mark).count(), removed.iter());
        if count > 0 {
            let mut draft = self.source.draft();
            for entry in &mut draft.layers {
                entry.objects.retain(|_| marks.next() != Some(&true));
            }
            self.adopt(self.source.read(draft)?);
        }
        Ok(count)
    }
}

/// A file cannot say that an instance is a plain rectangle, or give it a size that is not positive.
fn check_overrides(old: &Object, new: &Object, read: &Object) -> Result<(), Fault> {
    if new.template.is_none() {
        Ok(())
    } else if old.shape != new.shape && new.shape != read.shape {
        Err(Fault::Inherited("shape"))
    } else if ![old.size, Point::ZERO, read.size].contains(&new.size) {
        Err(Fault::Inherited("size"))
    } else {
        Ok(())
    }
}
