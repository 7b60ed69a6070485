//! All that a map's file says but for its tiles, also what the map does not use. It has the shape of the XML, in either format.

mod json;
mod node;
pub(super) mod properties;
pub(super) mod schema;
mod xml;

use std::ops::Range;

pub(super) use node::{Attribute, Node};
pub(super) use schema::Tag;
pub(super) use xml::check_text;

use crate::files::format::message::quoted;
use crate::limits::{MAX_NESTING, MAX_XML_ATTRIBUTES};

/// The two ways to write a Tiled map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Syntax {
    /// A `.tmx` file.
    Xml,
    /// A `.tmj` or `.json` file.
    Json,
}

/// What one of the formats cannot hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Unwritable {
    #[error("XML cannot hold the character U+{:04X} in {}", u32::from(*.letter), quoted(.text))]
    Character { letter: char, text: String },
    #[error("JSON cannot hold a picture that is embedded in the map; save it as `.tmx`")]
    EmbeddedPicture,
    #[error("the nesting would be deeper than the limit of {MAX_NESTING}")]
    TooDeep,
    #[error("an element would have more attributes than the limit of {MAX_XML_ATTRIBUTES}")]
    TooManyAttributes,
}

/// A map's elements, with those that a change looks up set apart.
#[derive(Clone)]
pub(super) struct Document {
    /// Without its tilesets and layers.
    pub(super) map: Node,
    pub(super) tilesets: Vec<Node>,
    /// In the order of the map's tree of layers.
    pub(super) layers: Vec<Entry>,
}

/// A layer of any kind.
#[derive(Clone)]
pub(super) struct Entry {
    /// Without its objects and layers.
    pub(super) node: Node,
    pub(super) objects: Vec<Node>,
    /// How many groups it is in.
    pub(super) depth: usize,
    /// Where the map keeps its tiles. A layer that is being added has none yet.
    pub(super) tiles: Option<usize>,
}

impl Document {
    pub(super) fn new(mut map: Node) -> Self {
        let mut layers = Vec::new();
        take_layers(&mut map, 0, &mut layers);
        let tilesets = map.take(|tag| tag == Tag::Tileset);
        let mut document = Self { map, tilesets, layers };
        document.number_tile_layers();
        document
    }

    pub(super) fn number_tile_layers(&mut self) {
        let tile_layers = self.layers.iter_mut().filter(|entry| entry.node.tag == Tag::Layer);
        tile_layers.zip(0..).for_each(|(entry, place)| entry.tiles = Some(place));
    }

    /// A `data` element like the last one, whose encoding Tiled takes for the whole map.
    pub(super) fn encoding(&self) -> Option<Node> {
        let last = self.layers.iter().rev().find_map(|entry| entry.node.child(Tag::Data))?;
        let named = ["encoding", "compression"]
            .into_iter()
            .filter_map(|name| Some((name, last.get(name)?)));
        Some(named.fold(Node::new(Tag::Data), |data, (name, value)| data.with(name, value)))
    }

    /// The places of a layer and of all that it holds.
    pub(super) fn branch(&self, place: usize) -> Range<usize> {
        let depth = self.layers[place].depth;
        let held = self.layers[place + 1..].iter().take_while(|entry| entry.depth > depth);
        place..place + 1 + held.count()
    }

    pub(super) fn into_tree(self) -> Node {
        // The map, and the layers that are not finished, each inside the one before.
        let mut open = vec![self.map];
        open[0].children.extend(self.tilesets);
        let close_to = |open: &mut Vec<Node>, depth: usize| {
            for inner in (depth + 1..open.len()).rev() {
                let layer = open.remove(inner);
                open[inner - 1].children.push(layer);
            }
        };
        for Entry { mut node, objects, depth, .. } in self.layers {
            close_to(&mut open, depth);
            node.children.extend(objects);
            open.push(node);
        }
        close_to(&mut open, 0);
        open.remove(0)
    }
}

fn take_layers(holder: &mut Node, depth: usize, all: &mut Vec<Entry>) {
    for mut node in holder.take(|tag| tag.layer_type().is_some()) {
        let (objects, mut held) = (node.take(|tag| tag == Tag::Object), Vec::new());
        take_layers(&mut node, depth + 1, &mut held);
        all.push(Entry { node, objects, depth, tiles: None });
        all.append(&mut held);
    }
}

impl Syntax {
    /// The text of a file with this root.
    pub(super) fn text_of(self, root: &Node) -> Result<String, Unwritable> {
        match self {
            Self::Xml => xml::text_of(root),
            Self::Json => json::text_of(root),
        }
    }
}
