//! Puts each layer's tiles into its element.

use std::io;

use super::data::Encoder;
use super::refused;
use crate::limits::SizeError;
use crate::tiled::document::{Document, Node, Syntax, Tag};
use crate::tiled::ids::Stored;
use crate::tiled::rect::TileRect;
use crate::tiled::{TileLayer, TiledMap};

const PLACE: [&str; 4] = ["x", "y", "width", "height"];

impl TiledMap {
    pub(super) fn add_tiles(&self, draft: &mut Document, syntax: Syntax) -> io::Result<()> {
        // This is the encoding that Tiled takes for a map in which no layer has data.
        let fallback = draft.encoding().unwrap_or_else(|| {
            Node::new(Tag::Data).with("encoding", "base64").with("compression", "zlib")
        });
        let chunk = chunk_size(&draft.map);
        // The cells that loading the file will hold, which have a limit.
        let mut cells = 0_u64;
        for entry in &mut draft.layers {
            let (Some(place), node) = (entry.tiles, &mut entry.node) else { continue };
            let layer = &self.layers[place];
            if node.child(Tag::Data).is_none() {
                if layer.tile_count == 0 && syntax == Syntax::Xml {
                    continue;
                }
                node.insert(fallback.clone());
            }
            let encoder = Encoder::new(&draft.map, node.child_mut(Tag::Data), syntax);
            let rect =
                if self.is_infinite { self.chunked(node, chunk) } else { self.whole(node, layer) };
            cells = cells.saturating_add(rect.cells());
            SizeError::check([cells])
                .map_err(|error| refused(format_args!("over all layers, {error}")))?;
            if self.is_infinite {
                rect.region(self.grid.kind).map_err(refused)?;
                self.add_chunks(
                    node,
                    layer,
                    encoder,
                    [rect, TileRect { size: chunk, ..rect }],
                    syntax,
                )?;
            } else {
                if rect.min != shift_of(node) {
                    state(node, &PLACE[..2], rect.min);
                }
                state(node, &PLACE[2..], rect.size);
                let all = layer.overhanging.as_ref().unwrap_or(&layer.stored);
                let tiles = rect.cut_from(all, self.grid.kind);
                if !tiles.is_empty() {
                    encoder.fill(node.child_mut(Tag::Data), &tiles, rect.size[0] as usize)?;
                }
            }
        }
        Ok(())
    }

    /// The rectangle that a layer of a finite map states, widened to any tiles that were put beyond it.
    fn whole(&self, node: &Node, layer: &TileLayer) -> TileRect {
        let kind = self.grid.kind;
        let map = TileRect::of(self.region, kind).unwrap_or_default();
        let side =
            |axis: usize| node.whole::<u32>(PLACE[2 + axis]).map_or(map.size[axis], i64::from);
        let stated = TileRect { min: shift_of(node), size: [0, 1].map(side) };
        let needed = match &layer.overhanging {
            Some(all) => TileRect::of(all.region(), kind),
            None if stated.holds(map) => None,
            None => TileRect::around(&layer.stored, kind),
        };
        needed.map_or(stated, |needed| stated.union(needed))
    }

    /// The rectangle of the chunks that a layer of an infinite map may have.
    fn chunked(&self, node: &Node, chunk: [i64; 2]) -> TileRect {
        let shift = shift_of(node);
        let rect = TileRect::of(self.region, self.grid.kind);
        rect.map_or_else(TileRect::default, |rect| {
            rect.moved(shift.map(|part| -part)).in_chunks(chunk).moved(shift)
        })
    }

    fn add_chunks(
        &self,
        node: &mut Node,
        layer: &TileLayer,
        encoder: Encoder,
        [all, first]: [TileRect; 2],
        syntax: Syntax,
    ) -> io::Result<()> {
        let (back, mut filled) = (shift_of(node).map(|part| -part), None::<TileRect>);
        let mut chunks = Vec::new();
        let [columns, rows] =
            [0, 1].map(|axis| (0..all.size[axis]).step_by(first.size[axis] as usize));
        for rect in
            rows.flat_map(|row| columns.clone().map(move |column| first.moved([column, row])))
        {
            let tiles = rect.cut_from(&layer.stored, self.grid.kind);
            if tiles.iter().any(|&tile| tile != Stored(0)) {
                let (mut chunk, own) = (Node::new(Tag::Chunk), rect.moved(back));
                state(&mut chunk, &PLACE[..2], own.min);
                state(&mut chunk, &PLACE[2..], own.size);
                encoder.fill(&mut chunk, &tiles, own.size[0] as usize)?;
                chunks.push(chunk);
                filled = Some(filled.map_or(own, |filled| filled.union(own)));
            }
        }
        if syntax == Syntax::Json {
            let mut array = Node::new(Tag::Chunks).with_children(chunks);
            state(&mut array, &["startx", "starty"], filled.unwrap_or_default().min);
            state(node, &PLACE[2..], filled.unwrap_or_default().size);
            chunks = vec![array];
        }
        node.child_mut(Tag::Data).children.append(&mut chunks);
        Ok(())
    }
}

/// How many columns and rows an old layer is shifted by.
fn shift_of(layer: &Node) -> [i64; 2] {
    ["x", "y"].map(|name| layer.whole::<i32>(name).map_or(0, i64::from))
}

fn state(node: &mut Node, names: &[&'static str], values: [i64; 2]) {
    names.iter().zip(values).for_each(|(name, value)| node.set(name, value));
}

/// The one in the editor's settings. Tiled's least is 4, and past 256 a single tile would take a megabyte.
fn chunk_size(map: &Node) -> [i64; 2] {
    let stated = map.child(Tag::EditorSettings).and_then(|settings| settings.child(Tag::ChunkSize));
    [0, 1].map(|axis| {
        let side = stated.and_then(|size| size.whole::<i64>(PLACE[2 + axis]));
        side.filter(|&side| side > 0).map_or(TileRect::CHUNK[axis], |side| side.clamp(4, 256))
    })
}
