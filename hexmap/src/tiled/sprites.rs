//! A map's art, as textured quads.

use std::time::Duration;

use hexcore::space::IntoPoint;
use hexcore::{Aabb, Hex, Point, Wrap};
use hexrender_trait::Color;

use super::ids::Stored;
use super::repeats::{copies, shift_toward};
use super::{
    ImageLayer, Layer, LayerContent, ObjectId, ObjectLayer, ObjectShape, PictureId, TileKey,
    TileLayer, TiledMap, Tileset,
};
use crate::render::Quad;

/// A tile, a tile object or an image layer, ready to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sprite {
    /// Its texture.
    pub picture: PictureId,
    /// Where that goes, in the map's pixels.
    pub quad: Quad,
    /// The tile, before any animation. An image layer has none.
    pub tile: Option<TileKey>,
    /// Its cell, in a tile layer. A copy beyond a seam names the cell of the map.
    pub cell: Option<Hex>,
    /// Its object, in an object layer.
    pub object: Option<ObjectId>,
}

/// When and from where a map's art is seen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct SpriteOptions {
    time: Duration,
    camera: Option<Point>,
}

impl SpriteOptions {
    /// The first frame of every animation, and no parallax.
    #[must_use]
    pub const fn new() -> Self {
        Self { time: Duration::ZERO, camera: None }
    }

    /// Sets how long the animations have run.
    #[must_use]
    pub const fn with_time(mut self, time: Duration) -> Self {
        self.time = time;
        self
    }

    /// Turns parallax on, for a camera that looks at this pixel: usually the middle of the view.
    #[must_use]
    pub fn with_camera(mut self, camera: impl IntoPoint) -> Self {
        self.camera = Some(camera.into_point());
        self
    }
}

impl TiledMap {
    /// Hands over the visible sprites that reach into `view`, in the order in which Tiled draws them. It allocates nothing.
    ///
    /// A map that [wraps](TiledMap::with_wrap) is repeated, up to twice its size from the middle of the view, or 256 cells if
    /// that is more.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::tiled::SpriteOptions;
    ///
    /// let (map, _warnings) = TiledMap::load_within("maps/island/island.tmx", "maps")?;
    /// let mut objects = 0;
    /// map.for_each_sprite(map.bounds(), SpriteOptions::new(), |sprite| {
    ///     // A game draws `sprite.picture` on `sprite.quad` here.
    ///     objects += usize::from(sprite.object.is_some());
    /// });
    /// assert_eq!(objects, 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn for_each_sprite(
        &self,
        view: Aabb,
        options: SpriteOptions,
        mut draw: impl FnMut(Sprite),
    ) {
        for layer in self.tree.iter().filter(|layer| layer.total.visible) {
            self.for_each_sprite_of(layer, view, options, &mut draw);
        }
    }

    /// [`TiledMap::for_each_sprite`] for one of its layers, even a hidden one. A group has no sprites of its own.
    pub fn for_each_sprite_of(
        &self,
        layer: &Layer,
        view: Aabb,
        options: SpriteOptions,
        mut draw: impl FnMut(Sprite),
    ) {
        if !(view.min.x <= view.max.x && view.min.y <= view.max.y) {
            return;
        }
        let lag = options.camera.map_or(Point::ZERO, |camera| self.parallax_shift(layer, camera));
        let drawing =
            Drawing { map: self, layer, view: self.within_reach(view), lag, time: options.time };
        let mut send = |sprite: Sprite| {
            if drawing.sees(&sprite) {
                draw(sprite);
            }
        };
        match &layer.content {
            LayerContent::Tiles(index) => self
                .layers
                .get(*index)
                .into_iter()
                .for_each(|tiles| drawing.tiles(tiles, &mut send)),
            LayerContent::Objects(objects) => drawing.objects(objects, &mut send),
            LayerContent::Image(image) => drawing.image(*image, &mut send),
            LayerContent::Group => {}
        }
    }

    /// How far parallax moves a layer, for a camera that looks at this pixel. It serves an engine that keeps a layer as a mesh.
    #[must_use]
    pub fn parallax_shift(&self, layer: &Layer, camera: impl IntoPoint) -> Point {
        let (scrolled, speed) = (camera.into_point() - self.parallax_origin, layer.total.parallax);
        Point::new(scrolled.x * (1.0 - speed.x), scrolled.y * (1.0 - speed.y))
    }

    /// The pixels of a picture of the whole map, as Tiled 1.8 exports it: its bounds, with room for the layers' offsets.
    #[must_use]
    pub fn art_bounds(&self) -> Aabb {
        let bounds = self.grid.bounds(self.region);
        let layers = self.tree.iter().filter(|layer| !matches!(layer.content, LayerContent::Group));
        let each = layers.map(|layer| bounds.translated(layer.total.offset));
        let Aabb { min, max } = each.fold(bounds, Aabb::union);
        Aabb::new(min.to_array().map(libm::floor), max.to_array().map(libm::ceil))
    }

    /// Where an image layer lies. On an axis along which it repeats, it fills `view`.
    fn image_box(&self, image: ImageLayer, at: Point, view: Aabb) -> Option<Aabb> {
        let size =
            self.pictures.get(image.picture?.0).filter(|picture| !picture.size.contains(&0))?.size;
        let once = Aabb::new(at, at + size.map(f64::from).into());
        let [x, y] = image.repeats.map(|repeats| if repeats { view } else { once });
        Some(Aabb::new([x.min.x, y.min.y], [x.max.x, y.max.y]))
    }
}

/// How far a tileset's pictures may reach out of their cells.
pub(super) fn reach(tileset: &Tileset, grid_size: [u32; 2]) -> f64 {
    let sizes = tileset
        .tiles
        .iter()
        .filter_map(|tile| Some(tile.picture?.1.size()))
        .chain([tileset.tile_size.map(f64::from).into()]);
    let (least, most) = sizes
        .fold((f64::MAX, Point::from(grid_size.map(f64::from)).length()), |(least, most), size| {
            (least.min(size.x.min(size.y).max(1.0)), most.max(size.length()))
        });
    // The offset is scaled with a picture: to the grid, or as a frame of a larger tile.
    let is_scaled = tileset.fits_grid || tileset.sheet.is_none();
    2.0 * most + tileset.offset.length() * if is_scaled { most / least } else { 1.0 }
}

/// One layer on its way out.
struct Drawing<'a> {
    map: &'a TiledMap,
    layer: &'a Layer,
    view: Aabb,
    /// How far parallax moves it.
    lag: Point,
    time: Duration,
}

impl Drawing<'_> {
    fn tiles(&self, tiles: &TileLayer, send: &mut dyn FnMut(Sprite)) {
        let (map, shift) = (self.map, self.layer.total.offset + self.lag);
        let wraps = map.region.wrapping() != Wrap::None;
        let stored = tiles.overhanging.as_ref().filter(|_| !wraps).unwrap_or(&tiles.stored);
        let Some(ends) = map.grid.ends(stored.region()) else { return };
        map.grid.for_each_in_view(
            map.unrolled(ends),
            self.view.translated(-shift).inflated(map.tile_reach()),
            |place| {
                let cell = place.to_hex(map.grid.kind);
                let Some((flags, key)) =
                    stored.get(cell).and_then(|&flags| Some((flags, map.tile_key(flags.id())?)))
                else {
                    return;
                };
                let tileset = &map.tilesets[key.tileset.0];
                let own = tileset.picture_of(key.id).filter(|_| !tileset.fits_grid);
                let size = own
                    .map_or(map.grid.tile_size.map(f64::from).into(), |(_, source)| source.size());
                let cell_box = map.grid.cell_box(place).translated(shift);
                let min = Point::new(cell_box.min.x, cell_box.max.y - size.y);
                if let Some(sprite) = self.tile(key, flags, Aabb::new(min, min + size), 1.0) {
                    send(Sprite { cell: stored.region().wrap(cell), ..sprite });
                }
            },
        );
    }

    fn objects(&self, layer: &ObjectLayer, send: &mut dyn FnMut(Sprite)) {
        let sprites = layer.drawn.iter().filter_map(|&index| {
            let object = layer.objects.get(index)?;
            let ObjectShape::Tile(key) = object.shape else { return None };
            let flags = Stored::new(0, object.transform, self.map.layout.orientation());
            let mut sprite = self.tile(key, flags, object.signed_box(), object.opacity)?;
            sprite.quad.corners =
                sprite.quad.corners.map(|corner| object.local_to_map(corner) + self.lag);
            Some(Sprite { object: object.id, ..sprite })
        });
        self.repeat(sprites, self.map.periods(), send);
    }

    /// Sends the copies of some sprites that may be in view. A row of copies is finished before the next, which is in front.
    fn repeat(
        &self,
        sprites: impl Iterator<Item = Sprite> + Clone,
        periods @ [across, down]: [Option<f64>; 2],
        send: &mut dyn FnMut(Sprite),
    ) {
        let view = self.view;
        let nearest = |sprite: Sprite| {
            moved(sprite, shift_toward(periods, sprite.quad.bounds().center(), view.center()))
        };
        let sprites = sprites.map(nearest).filter(is_sound);
        let all = down
            .and_then(|_| sprites.clone().map(|sprite| sprite.quad.bounds()).reduce(Aabb::union));
        for row in
            all.map_or(0..=0, |all| copies(down, [all.min.y, all.max.y], [view.min.y, view.max.y]))
        {
            for sprite in sprites.clone() {
                let Aabb { min, max } = sprite.quad.bounds();
                for column in copies(across, [min.x, max.x], [view.min.x, view.max.x]) {
                    let shift = [(column, across), (row, down)]
                        .map(|(copy, period)| f64::from(copy) * period.unwrap_or(0.0));
                    send(moved(sprite, shift.into()));
                }
            }
        }
    }

    fn image(&self, image: ImageLayer, send: &mut dyn FnMut(Sprite)) {
        let at = self.layer.total.offset + self.lag;
        let Some((picture, area)) = image.picture.zip(self.map.image_box(image, at, self.view))
        else {
            return;
        };
        let quad = Quad {
            repeats: image.repeats.contains(&true),
            ..self.quad(area.translated(-at), area, 1.0)
        };
        let periods = [0, 1].map(|axis| self.map.periods()[axis].filter(|_| !image.repeats[axis]));
        self.repeat(
            [Sprite { picture, quad, tile: None, cell: None, object: None }].into_iter(),
            periods,
            send,
        );
    }

    /// A tile that is scaled to a box, and then moved by its tileset's offset and turned about its own center.
    fn tile(&self, key: TileKey, flags: Stored, area: Aabb, opacity: f64) -> Option<Sprite> {
        let tileset = self.map.tilesets.get(key.tileset.0)?;
        let (picture, source) = tileset.picture_of(tileset.frame_at(key.id, self.time))?;
        let mut scale =
            Point::new(area.size().x / source.size().x, area.size().y / source.size().y);
        if tileset.keeps_aspect {
            scale = [scale.x.min(scale.y); 2].into();
        }
        let scaled = |point: Point| Point::new(point.x * scale.x, point.y * scale.y);
        let mut quad =
            self.quad(source, Aabb::from_center(Point::ZERO, scaled(source.size())), opacity);
        quad.corners =
            quad.corners.map(|corner| area.center() + scaled(tileset.offset) + flags.moved(corner));
        Some(Sprite { picture, quad, tile: Some(key), cell: None, object: None })
    }

    fn quad(&self, source: Aabb, area: Aabb, opacity: f64) -> Quad {
        let tint = self.layer.total.tint;
        let a = libm::round(f64::from(tint.a) * self.layer.total.opacity * opacity) as u8;
        Quad { tint: Color { a, ..tint }, blend: self.layer.blend, ..Quad::new(source, area) }
    }

    fn sees(&self, sprite: &Sprite) -> bool {
        let (Aabb { min, max }, view) = (sprite.quad.bounds(), self.view);
        is_sound(sprite)
            && min.x < view.max.x
            && view.min.x < max.x
            && min.y < view.max.y
            && view.min.y < max.y
    }
}

fn is_sound(sprite: &Sprite) -> bool {
    sprite.quad.corners.iter().all(|corner| corner.is_finite())
}

fn moved(sprite: Sprite, shift: Point) -> Sprite {
    Sprite {
        quad: Quad { corners: sprite.quad.corners.map(|corner| corner + shift), ..sprite.quad },
        ..sprite
    }
}
