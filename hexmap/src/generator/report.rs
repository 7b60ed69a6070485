use hexcore::{Hex, Transform};

use crate::files::Warning;
use crate::{Marker, Name};

/// What the generator placed, and where. A zone's file holds none of it: generating again gives it again.
///
/// The zone remembers the markers and drops too; see [`Zone::all_markers`](crate::Zone::all_markers).
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Generated {
    /// The places that landmarks were offered.
    pub hotspots: Vec<Hex>,
    /// The center anchor.
    pub anchor: Option<PlacedChunk>,
    /// The landmarks that found room, in the order in which they were placed.
    pub landmarks: Vec<PlacedChunk>,
    /// The obstacles.
    pub obstacles: Vec<PlacedChunk>,
    /// The landmarks' portals, savepoints and data nodes, and the chunks' spawns that came up on open cells.
    pub markers: Vec<Marker>,
    /// The chunks' walls that drop an item.
    pub drops: Vec<(Hex, Name)>,
    /// The middle line of each corridor that was carved.
    pub corridors: Vec<Vec<Hex>>,
    /// Landmarks that found no room, and places that walls placed by hand cut off.
    pub warnings: Vec<Warning>,
}

/// A chunk that was stamped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlacedChunk {
    /// A landmark's type, an obstacle's name, or the anchor chunk's own name.
    pub name: String,
    /// Where its middle lies.
    pub center: Hex,
    /// How it was turned.
    pub transform: Transform,
}

/// What the generator is working on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// Hotspots, and the noise.
    Terrain,
    /// The anchor, landmarks and obstacles.
    Chunks,
    /// The connectivity check, and corridors.
    Corridors,
    /// An overworld's land and sea.
    Land,
    /// Its temperature and moisture.
    Climate,
    /// Its rivers, lakes and biomes.
    Rivers,
    /// Where players start.
    Starts,
    /// Nothing more.
    Done,
}

/// How far generation has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// What it is working on.
    pub stage: Stage,
    /// The share of all the work that is done. It never falls, and ends at 1.
    pub fraction: f64,
}
