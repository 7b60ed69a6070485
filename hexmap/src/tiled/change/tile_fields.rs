//! Writes what has changed of a tileset's tiles into its element.

use std::collections::BTreeMap;

use hexcore::Orientation;

use super::error::Fault;
use super::fields::{Fields, fixed, whole};
use super::object_fields::TileIds;
use crate::tiled::document::{Node, Tag};
use crate::tiled::{Object, TileInfo, Tileset};

/// `can_have` says which tiles may be added. An error comes with the id of its tile.
pub(super) fn write_tiles(
    node: &mut Node,
    [old, new]: [&Tileset; 2],
    can_have: &dyn Fn(u32) -> bool,
) -> Result<(), (u32, Fault)> {
    let disordered =
        new.tiles.windows(2).find(|pair| pair[0].id >= pair[1].id).map(|pair| &pair[0]);
    if let Some(tile) = disordered.or(old.tiles.iter().find(|tile| new.tile(tile.id).is_none())) {
        return Err((tile.id, Fault::Fixed("id")));
    }
    let tiles = node.children.iter().zip(0..).filter(|(child, _)| child.tag == Tag::Tile);
    let places = BTreeMap::<u32, usize>::from_iter(
        tiles.filter_map(|(tile, at)| Some((tile.whole("id")?, at))),
    );
    let mut added = Vec::new();
    for tile in new.tiles.iter().filter(|&tile| old.tile(tile.id) != Some(tile)) {
        let written = match (old.tile(tile.id), places.get(&tile.id)) {
            (Some(old), Some(&place)) => write_tile(&mut node.children[place], old, tile, new),
            _ if can_have(tile.id) => {
                let mut own = Node::new(Tag::Tile).with("id", tile.id);
                write_tile(&mut own, &TileInfo::plain(tile.id), tile, new).map(|()| added.push(own))
            }
            _ => Err(Fault::Kind("on the sheet, or its global id would be another tileset's")),
        };
        written.map_err(|fault| (tile.id, fault))?;
    }
    added.into_iter().for_each(|tile| _ = node.insert(tile));
    Ok(())
}

fn write_tile(
    node: &mut Node,
    old: &TileInfo,
    new: &TileInfo,
    tileset: &Tileset,
) -> Result<(), Fault> {
    fixed("picture", old.picture, new.picture)?;
    let mut fields = Fields(node);
    fields.class(&old.class, &new.class)?;
    fields.number("probability", old.probability, new.probability)?;
    fields.properties(&old.properties, &new.properties)?;
    if old.shapes != new.shapes {
        write_shapes(node.child_mut(Tag::ObjectGroup), &old.shapes, &new.shapes)?;
    }
    if old.animation != new.animation {
        node.take(|tag| tag == Tag::Animation);
        for frame in &new.animation {
            if !tileset.may_have(frame.tile) {
                return Err(Fault::value("frame", frame.tile, "a tile of the same tileset"));
            } else if frame.duration.subsec_nanos() % 1_000_000 != 0 {
                let duration = format!("{:?}", frame.duration);
                return Err(Fault::value("duration", duration, "whole milliseconds"));
            }
            let duration = whole("duration", frame.duration.as_millis() as i128)?;
            let frame = Node::new(Tag::Frame).with("tileid", frame.tile).with("duration", duration);
            node.child_mut(Tag::Animation).children.push(frame);
        }
    }
    Ok(())
}

/// A shape that keeps its id keeps its element. Any other gets a new id.
fn write_shapes(group: &mut Node, old: &[Object], new: &[Object]) -> Result<(), Fault> {
    let nodes = old.iter().zip(group.take(|tag| tag == Tag::Object));
    let mut left =
        BTreeMap::from_iter(nodes.filter_map(|(old, node)| Some((old.id?, (old, node)))));
    let (mut last, blank) =
        (left.keys().next_back().map_or(0, |id| i64::from(id.0)), Object::default());
    let ids = TileIds { id_of: &|_| None, orientation: Orientation::Flat };
    for shape in new {
        let (old, mut node) = match shape.id.and_then(|id| left.remove(&id)) {
            Some(found) => found,
            None => {
                last += 1;
                (
                    &blank,
                    Node::new(Tag::Object)
                        .with("id", whole("shape's id", last)?)
                        .with("x", 0)
                        .with("y", 0),
                )
            }
        };
        fixed("shape's template", &old.template, &shape.template)?;
        Fields(&mut node).object(old, shape, ids)?;
        group.children.push(node);
    }
    Ok(())
}
