//! Adds, changes and removes objects.

use hexcore::Point;

use super::error::{ChangeError, Fault, Part};
use super::fields::{self, Fields, fixed};
use super::layers::LayerRef;
use super::object_fields::TileIds;
use crate::tiled::document::{Document, Node, Tag};
use crate::tiled::{
    LayerContent, Object, ObjectId, ObjectShape, TileKey, TiledMap, Tileset, Unopened, objects_of,
    paths,
};

/// The caller's closure. Behind a pointer, the code that takes it is compiled once.
type Make<'a> = Box<dyn FnOnce(&mut Object) + 'a>;

impl TiledMap {
    /// Adds an object to a layer, and gives its id. It starts as a rectangle without a size, which `make` changes.
    ///
    /// A tile without a size gets its picture's.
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
    /// If there is no such object layer or tile, or as [`TiledMap::change_settings`].
    pub fn add_object<'a>(
        &mut self,
        layer: impl Into<LayerRef<'a>>,
        make: impl FnOnce(&mut Object),
    ) -> Result<ObjectId, ChangeError> {
        self.push_object(layer.into(), None, Box::new(make))
    }

    /// Adds an object that starts as a template, given by its path from the map's folder.
    ///
    /// What `make` leaves alone goes on following the template. As in Tiled, the map gains the template's tileset.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (mut map, _warnings) = TiledMap::load("maps/island/island.tmx")?;
    /// let id = map.add_instance("Things", "village.tx", |village| village.name = "Newport".into())?;
    /// assert_eq!(map.object(id).unwrap().size, Point::new(56.0, 80.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the template cannot be read, or as [`TiledMap::add_object`] and [`TiledMap::change_object`].
    pub fn add_instance<'a>(
        &mut self,
        layer: impl Into<LayerRef<'a>>,
        template: &str,
        make: impl FnOnce(&mut Object),
    ) -> Result<ObjectId, ChangeError> {
        self.push_object(layer.into(), Some(template), Box::new(make))
    }

    fn push_object(
        &mut self,
        layer: LayerRef<'_>,
        template: Option<&str>,
        make: Make<'_>,
    ) -> Result<ObjectId, ChangeError> {
        let layer = self.find_layer(layer)?;
        if !matches!(self.tree[layer].content, LayerContent::Objects(_)) {
            return Err(self.of_layer(layer, Fault::Kind("an object layer")));
        }
        let template = template.map(|path| paths::named_in(None, path));
        self.make_object(layer, template.as_deref(), make)
            .map_err(|fault| fault.of(Part::NewObject))
    }

    fn make_object(
        &mut self,
        layer: usize,
        template: Option<&str>,
        make: Make<'_>,
    ) -> Result<ObjectId, Fault> {
        let highest = self.object_places.last().map(|&(id, ..)| id.0);
        let id = fields::next_id(&self.source.document().map, "nextobjectid", highest);
        let id = ObjectId(id.ok_or(Fault::OutOfIds("objects"))?);
        let mut node = Node::new(Tag::Object).with("id", id.0);
        if let Some(path) = template {
            node.set("template", fields::path(path)?);
        }
        node = node.with("x", 0).with("y", 0);
        let add = |document: &mut Document, node| {
            document.map.set("nextobjectid", id.0 + 1);
            document.layers[layer].objects.push(node);
        };
        // The closure may copy another object whole.
        let made = |blank: &Object| {
            let mut new = blank.clone();
            make(&mut new);
            Object { id: Some(id), ..new }
        };
        let place = objects_of(&self.tree[layer]).len();
        let is_new = |path: &&str| {
            self.source.template(path).is_none_or(|own| self.borrowed_by(own).is_some())
        };
        if let Some(path) = template.filter(is_new) {
            let mut draft = self.source.draft();
            add(&mut draft, node);
            let mut next = self.read_with_template(draft, path)?;
            let blank = objects_of(&next.tree[layer])[place].clone();
            next.set_object(layer, place, [&blank, &made(&blank)])?;
            self.adopt(next);
        } else {
            let blank = self.read_object(node.clone(), self.tree[layer].total.offset)?;
            let node = self.put_object(layer, place, node, [&blank, &made(&blank)])?;
            add(self.source.document(), node);
            self.object_places.push((id, layer, place));
        }
        Ok(id)
    }

    /// Reads a draft that names a template, and adds the tileset of that if the map lacks it.
    fn read_with_template(&self, draft: Document, path: &str) -> Result<Self, Fault> {
        let next = self.source.read(draft)?;
        let Some(template) = next.source.template(path) else {
            self.check_can_open(path)?;
            let cause = next.source.failure(path).unwrap_or("it is not a template");
            return Err(Unopened { path: path.into(), cause: cause.into() }.into());
        };
        let Some(source) = next.borrowed_by(template).and_then(|tileset| tileset.source.as_deref())
        else {
            return Ok(next);
        };
        let mut draft = next.source.draft();
        draft.tilesets.push(
            Node::new(Tag::Tileset).with("firstgid", self.first_free_id()?).with("source", source),
        );
        Ok(next.source.read(draft)?)
    }

    /// The tileset of an object's tile, if only templates name that.
    fn borrowed_by(&self, object: &Object) -> Option<&Tileset> {
        let ObjectShape::Tile(key) = object.shape else { return None };
        Some(&self.tilesets[key.tileset.0]).filter(|tileset| tileset.first_id.is_none())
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
    /// If there is no such object or tile, if its template would undo the change, or as [`TiledMap::change_settings`].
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
        let node = self.source.document().layers[layer].objects[place].clone();
        let node = self.put_object(layer, place, node, [old, new])?;
        self.source.document().layers[layer].objects[place] = node;
        Ok(())
    }

    /// Writes a change into an object's element, reads that alone, and puts the result in its layer. The element is given back.
    fn put_object(
        &mut self,
        layer: usize,
        place: usize,
        mut node: Node,
        [old, new]: [&Object; 2],
    ) -> Result<Node, Fault> {
        fixed("id", old.id, new.id)?;
        fixed("template", &old.template, &new.template)?;
        let id_of = |key: TileKey| {
            self.global_id(key).filter(|_| self.tilesets[key.tileset.0].may_have(key.id))
        };
        let ids = TileIds { id_of: &id_of, orientation: self.layout.orientation() };
        Fields(&mut node).object(old, new, ids)?;
        let read = self.read_object(node.clone(), self.tree[layer].total.offset)?;
        check_overrides(old, new, &read)?;
        if let LayerContent::Objects(objects) = &mut self.tree[layer].content {
            objects.put(place, read);
        }
        Ok(node)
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

/// A file cannot say that an instance is a plain rectangle or no longer a tile, or give it a size that is not positive.
fn check_overrides(old: &Object, new: &Object, read: &Object) -> Result<(), Fault> {
    let is_tile = |object: &Object| matches!(object.shape, ObjectShape::Tile(_));
    if new.template.is_none() {
        Ok(())
    } else if is_tile(old) != is_tile(new) || old.shape != new.shape && new.shape != read.shape {
        Err(Fault::Inherited("shape"))
    } else if ![old.size, Point::ZERO, read.size].contains(&new.size) {
        Err(Fault::Inherited("size"))
    } else {
        Ok(())
    }
}
