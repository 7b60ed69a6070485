//! The hexagonal maps of the Tiled editor, in XML or JSON: tiles, objects, properties and art.
//!
//! Positions are Tiled's pixels, with y down; a [`WorldPlacement`] puts them in a world where y is up.
//!
//! | To | Use |
//! |---|---|
//! | Load a map with its tilesets, templates and images | [`TiledMap::load`], or [`TiledMap::parse_with`] and a [`Resolver`] |
//! | Collide and find paths | [`TiledMap::walls`] and [`TiledMap::step_costs`], or any [`TileLayer`] |
//! | Find spawns and triggers | [`TiledMap::objects`], [`TiledMap::cell_of`], [`TiledMap::cells_covered_by`] |
//! | Find the cell under the mouse | [`TiledMap::pick`] |
//! | Draw | [`TiledMap::for_each_sprite`] |
//! | Make or change a map | [`TiledMap::new`], [`TiledMap::set_tile`], and the methods that start with `add_`, `change_` and `remove_` |
//! | Paint coasts, roads and rivers | [`TiledMap::pattern_tiles`], then [`TiledMap::paint_cells`] or [`TiledMap::paint_edges`] |
//! | Save | [`TiledMap::save`] |

#[cfg(feature = "images")]
mod art;
mod change;
mod coverage;
mod decision;
mod document;
mod grid;
mod ids;
mod layer;
mod load;
mod object;
mod own_properties;
mod paint;
mod paths;
mod picture;
mod play;
mod properties;
mod read;
mod rect;
mod repeats;
mod resolver;
mod sprites;
mod tileset;
mod tree;
mod unopened;
mod world_placement;
mod write;

#[cfg(feature = "images")]
pub use art::Art;
pub use change::{ChangeError, LayerPlace, LayerRef, NewLayer, NewTileset, TileShape};
pub use decision::PropertyError;
pub use document::Syntax;
use hexcore::space::IntoPoint;
use hexcore::{Aabb, Hex, Layout, OffsetKind, Orientation, Point, Region, RegionError, Wrap};
use hexrender_trait::{Color, MapCell, Scene, Tiling};
pub use ids::{LayerId, PictureId, TileKey, TilesetId};
pub use layer::{Tile, TileLayer};
pub use object::{Object, ObjectShape, TextAlignment, TextShape};
pub use paint::{PatternError, PatternTiles};
pub use picture::Picture;
pub use properties::value::{ObjectId, Value};
pub use properties::{ClassValue, Properties, PropertiesIter, Property};
pub use resolver::{FolderResolver, Resolver};
pub use sprites::{Sprite, SpriteOptions};
pub use tileset::{AnimationFrame, Sheet, TileInfo, Tileset};
pub use tree::{Appearance, ImageLayer, Layer, LayerContent, ObjectLayer};
pub use unopened::Unopened;
pub use world_placement::WorldPlacement;

/// A hexagonal map for Tiled, with a layout in Tiled's own pixels, y down.
///
/// Two are equal if they show the same. What is only kept for saving, such as the encoding of tiles, takes no part.
///
/// ```
/// use hexmap::prelude::*;
///
/// let (map, _warnings) = TiledMap::parse(
///     r#"<map orientation="hexagonal" width="2" height="1" tilewidth="14" tileheight="12" hexsidelength="6">
///          <layer name="Rocks" width="2" height="1"><data encoding="csv">0,7</data></layer>
///        </map>"#,
/// )?;
/// let rocks = map.layer("Rocks").unwrap();
/// assert_eq!(rocks.tile(Hex::new(1, 0)).map(|tile| tile.id), Some(7));
/// assert!(rocks.point_is_solid([21.0, 6.0]));
/// # Ok::<(), hexmap::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct TiledMap {
    grid: grid::TiledGrid,
    layout: Layout,
    region: Region,
    /// Whether its file has chunks, so that it can grow.
    is_infinite: bool,
    layers: Vec<TileLayer>,
    tree: Vec<Layer>,
    tilesets: Vec<Tileset>,
    /// In the order of the ids.
    first_ids: Vec<(u32, TilesetId)>,
    pictures: Vec<Picture>,
    /// Each object's id, its layer and its place there, in the order of the ids.
    object_places: Vec<(ObjectId, usize, usize)>,
    /// The names of the properties that the project's classes for tiles have, each with a value.
    class_members: Vec<Properties>,
    project: Project,
    settings: MapSettings,
    parallax_origin: Point,
    /// How far a tile's picture may reach out of its cell.
    reach: f64,
    source: read::Source,
}

/// What a map says of itself, to set in [`TiledMap::change_settings`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MapSettings {
    /// Its class.
    pub class: String,
    /// Its properties.
    pub properties: Properties,
    /// The color behind all layers.
    pub background: Option<Color>,
}

/// What is known of the project that defines a map's classes.
#[derive(Clone, Debug, PartialEq)]
enum Project {
    /// None was found, or none could be looked for.
    Unknown,
    Read,
    Unopened(Unopened),
}

impl TiledMap {
    /// The same map with opposite sides joined. Its layers, properties, picking and sprites then repeat beyond the seam, and
    /// every query crosses it. Tiled has no seams, so they are saved as the property `hexarchy.wrap`.
    ///
    /// ```
    /// use hexmap::Wrap;
    /// use hexmap::prelude::*;
    ///
    /// let globe = TiledMap::load("maps/front.tmx")?.0.with_wrap(Wrap::Columns)?;
    /// let east = Offset::new(-1, 2).to_hex(globe.offset_kind());
    /// assert_eq!(globe.pick(globe.layout().hex_to_world(east)), globe.region().wrap(east));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the seam would join two shifted lines or two that are not, as [`Region::with_wrap`] says.
    pub fn with_wrap(mut self, wrap: Wrap) -> Result<Self, RegionError> {
        if wrap != self.region.wrapping() {
            self.move_to(self.region.with_wrap(wrap)?, |layer| layer.stored.values().to_vec());
        }
        Ok(self)
    }

    /// Takes another region, with the tiles that `values` gives each layer there.
    fn move_to(&mut self, region: Region, values: impl Fn(&TileLayer) -> Vec<ids::Stored>) {
        let moved = |layer: TileLayer| {
            let values = values(&layer);
            layer.on(region, values)
        };
        self.layers = std::mem::take(&mut self.layers).into_iter().map(moved).collect();
        self.region = region;
    }

    /// Sets the [layout](TiledMap::layout) by the layers that have tiles.
    fn choose_layout(&mut self) {
        let mut drawn =
            self.layers.iter().filter(|layer| layer.tile_count > 0).map(|layer| layer.layout);
        let lowest = drawn.clone().next().unwrap_or(self.grid.layout);
        self.layout = drawn.find(|layout| *layout == self.grid.layout).unwrap_or(lowest);
    }

    /// Where the cells lie, in pixels: they are the hexagons that Tiled draws.
    ///
    /// If every layer that has tiles has an offset, they are where the lowest of those is drawn. Each layer has a layout of
    /// its own too.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _) = TiledMap::load("maps/island/island.tmx")?; // in the hexmap folder
    /// let cell = Hex::new(2, 4);
    /// assert_eq!(map.pick(map.layout().hex_to_world(cell)), Some(cell));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn layout(&self) -> &Layout {
        &self.layout
    }

    /// How Tiled's columns and rows convert to cells.
    #[must_use]
    pub const fn offset_kind(&self) -> OffsetKind {
        self.grid.kind
    }

    /// Its cells. For an infinite map, the rectangle around its tiles, or all that it had when it was saved.
    #[must_use]
    pub const fn region(&self) -> Region {
        self.region
    }

    /// The pixels of those cells. Its size is the map's size in Tiled.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _) = TiledMap::load("maps/island/island.tmx")?; // in the hexmap folder
    /// assert!(map.region().iter().all(|cell| map.bounds().contains(map.layout().hex_to_world(cell))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn bounds(&self) -> Aabb {
        self.grid.bounds(self.region).translated(self.layout.origin() - self.grid.layout.origin())
    }

    /// The cell that holds a pixel, unless that is off the map. Use it under a mouse.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _warnings) = TiledMap::load_within("maps/island/island.tmx", "maps")?;
    /// assert_eq!(map.pick([252.0, 320.0]), Some(Offset::new(4, 6).to_hex(map.offset_kind())));
    /// assert_eq!(map.pick([-50.0, 320.0]), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "pixel_to_hex")]
    #[must_use]
    pub fn pick(&self, pixel: impl IntoPoint) -> Option<Hex> {
        self.region.wrap(self.layout.world_to_hex(pixel)?)
    }

    /// The corners of the outline that Tiled draws around a cell.
    #[must_use]
    pub fn corners(&self, cell: Hex) -> [Point; 6] {
        // They lie on whole pixels of the grid, which thirds of a spacing only come near.
        let (offset, [a, b, c, d, e, f]) =
            (self.layout.origin() - self.grid.layout.origin(), self.grid.layout.corners(cell));
        let in_order = if self.layout.orientation() == Orientation::Flat {
            [d, e, f, a, b, c]
        } else {
            [f, e, d, c, b, a]
        };
        in_order.map(|corner| {
            offset + Point::from(corner.to_array().map(|part| libm::round(2.0 * part) / 2.0))
        })
    }

    /// The tile layers from the bottom up, those that are hidden or inside groups too. [`TiledMap::layer_tree`] has the other kinds as well.
    #[must_use]
    pub fn layers(&self) -> &[TileLayer] {
        &self.layers
    }

    /// The first tile layer with this name.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _) = TiledMap::load("maps/island/island.tmx")?; // in the hexmap folder
    /// let lowest = map.layers()[0].name();
    /// assert!(map.layer(lowest).is_some() && map.layer("No such layer").is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn layer(&self, name: &str) -> Option<&TileLayer> {
        self.layers.iter().find(|layer| layer.name() == name)
    }

    /// The layers of every kind from the bottom up. A group comes just before what it holds.
    #[must_use]
    pub fn layer_tree(&self) -> &[Layer] {
        &self.tree
    }

    /// The objects of all layers, hidden ones too, in the order of the file.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _warnings) = TiledMap::load_within("maps/island/island.tmx", "maps")?;
    /// let spawns = map.objects().filter(|object| &*object.class == "spawn");
    /// assert!(spawns.map(|spawn| &*spawn.name).eq(["start"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn objects(&self) -> impl Iterator<Item = &Object> + Clone {
        self.tree.iter().flat_map(objects_of)
    }

    /// The first object with this id.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _) = TiledMap::load("maps/island/island.tmx")?; // in the hexmap folder
    /// let start = map.objects().find(|object| &*object.name == "start").unwrap();
    /// assert_eq!(map.object(start.id.unwrap()).map(|object| object.position), Some(start.position));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn object(&self, id: ObjectId) -> Option<&Object> {
        let (layer, place) = self.place_of(id)?;
        objects_of(&self.tree[layer]).get(place)
    }

    /// That object's layer, and its place there.
    fn place_of(&self, id: ObjectId) -> Option<(usize, usize)> {
        let first = self.object_places.partition_point(|&(other, ..)| other < id);
        let &(_, layer, place) = self.object_places.get(first).filter(|found| found.0 == id)?;
        Some((layer, place))
    }

    /// Its tilesets, and those of its templates.
    #[must_use]
    pub fn tilesets(&self) -> &[Tileset] {
        &self.tilesets
    }

    /// The tile that a global id, such as [`Tile::id`], stands for. `None` if no tileset starts that low.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _) = TiledMap::load("maps/island/island.tmx")?; // in the hexmap folder
    /// assert_eq!(map.tile_key(3).and_then(|key| map.global_id(key)), Some(3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn tile_key(&self, id: u32) -> Option<TileKey> {
        ids::key_in(&self.first_ids, id)
    }

    /// The global id of a tileset's tile, which is what a layer holds. `None` if only a template uses that tileset, or if the id would
    /// be another's.
    #[must_use]
    pub fn global_id(&self, key: TileKey) -> Option<u32> {
        ids::id_in(&self.first_ids, key)
    }

    /// What its tileset says of the tile with this global id, if anything.
    #[must_use]
    pub fn tile_info(&self, id: u32) -> Option<&TileInfo> {
        self.tile_key(id).and_then(|key| self.tilesets[key.tileset.0].tile(key.id))
    }

    /// The tilesets and the project that could not be read, so that tiles lack their properties.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (alone, _warnings) = TiledMap::parse(std::fs::read("maps/island/island.tmx")?)?;
    /// assert!(alone.unopened().map(|file| file.path()).eq(["tiles.tsx"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn unopened(&self) -> impl Iterator<Item = &Unopened> {
        let project = if let Project::Unopened(file) = &self.project { Some(file) } else { None };
        self.tilesets.iter().filter_map(|tileset| tileset.unopened.as_ref()).chain(project)
    }

    /// The images of its tilesets and layers, each once.
    #[must_use]
    pub fn pictures(&self) -> &[Picture] {
        &self.pictures
    }

    /// Its own class, properties and background.
    #[must_use]
    pub const fn settings(&self) -> &MapSettings {
        &self.settings
    }

    /// The map's own properties.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _warnings) = TiledMap::load_within("maps/island/island.tmx", "maps")?;
    /// assert_eq!(map.properties().get("turns").and_then(|turns| turns.as_int()), Some(20));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn properties(&self) -> &Properties {
        &self.settings.properties
    }
}

fn objects_of(layer: &Layer) -> &[Object] {
    match &layer.content {
        LayerContent::Objects(layer) => &layer.objects,
        _ => &[],
    }
}

/// The topmost visible tile of each cell, in a color that stands for its id.
impl Scene for TiledMap {
    fn tiling(&self) -> Tiling {
        self.layout.into()
    }
    fn extent(&self) -> Region {
        self.region
    }
    fn look(&self, cell: Hex) -> Option<MapCell> {
        self.layers.iter().rev().filter(|layer| layer.is_visible).find_map(|layer| layer.look(cell))
    }
}
