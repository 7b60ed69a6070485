//! Draws a Tiled map with its own art.

use std::time::Duration;

use hexmap::Canvas;
use hexmap::prelude::*;
use hexmap::render::{Image, Sampling};
use hexmap::tiled::{Art, LayerContent, Sprite, SpriteOptions, TileLayer};

use crate::exit::Outcome;
use crate::{Arguments, open};

pub(crate) fn art(arguments: &Arguments, map: &TiledMap) -> Outcome<Image> {
    let view = arguments.view()?.unwrap_or_else(|| map.art_bounds());
    let size = view.size().to_array().map(f64::ceil);
    let view = Aabb::new(view.min, view.min + size.into());
    let mut canvas = Canvas::sampled(size.map(|side| side as u32), view, YAxis::Down, 1)
        .map_err(|error| format!("{error}; choose a part with --view"))?;
    let (art, warnings) = Art::decode(map)?;
    open::warn(&arguments.file, warnings);

    let options = SpriteOptions::new().with_time(Duration::from_millis(arguments.time));
    let sampling = if arguments.no_smoothing { Sampling::Nearest } else { Sampling::Smooth };
    let mut draw = |sprite: Sprite| {
        if let Some(image) = art.image(sprite.picture) {
            canvas.draw_quad(image, &sprite.quad, sampling);
        }
    };
    match &arguments.layer {
        None => map.for_each_sprite(view, options, draw),
        Some(name) => {
            // The layer is shown even if it is hidden; if it is a group, so are its visible members.
            let (chosen, mut is_shown) = (find(map, name)?, Vec::new());
            for (place, layer) in map.layer_tree().iter().enumerate() {
                is_shown.push(
                    place == chosen
                        || layer.own.visible && layer.parent.is_some_and(|parent| is_shown[parent]),
                );
                if is_shown[place] {
                    map.for_each_sprite_of(layer, view, options, &mut draw);
                }
            }
        }
    }
    Ok(canvas.to_image())
}

pub(crate) fn tile_layer<'a>(map: &'a TiledMap, name: &str) -> Outcome<&'a TileLayer> {
    match map.layer_tree()[find(map, name)?].content {
        LayerContent::Tiles(index) => Ok(&map.layers()[index]),
        _ => Err(format!("--layer {name:?} is not a tile layer, so it needs --art").into()),
    }
}

/// The place in the tree of the first layer with this name, or else of the tile layer with this number.
fn find(map: &TiledMap, name: &str) -> Outcome<usize> {
    let (tree, numbered) = (map.layer_tree(), name.parse().ok().map(LayerContent::Tiles));
    let found = tree
        .iter()
        .position(|layer| layer.name == name)
        .or_else(|| tree.iter().position(|layer| Some(&layer.content) == numbered.as_ref()));
    let names = || Vec::from_iter(tree.iter().take(20).map(|layer| &layer.name));
    Ok(found.ok_or_else(|| {
        format!("--layer must be below {}, or a name: {:?}", map.layers().len(), names())
    })?)
}
