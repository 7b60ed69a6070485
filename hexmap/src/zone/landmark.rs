//! The chunks that the generator places: landmarks and obstacles.

use hexcore::GridCell;

use super::Marker;
use crate::Name;

/// How a landmark changes the terrain around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Density {
    /// Many more walls: the threshold rises by up to 0.35.
    Dense,
    /// More walls: it rises by up to 0.10.
    Moderate,
    /// Fewer walls: it falls by up to 0.30.
    Sparse,
}

pub(super) const DENSITIES: &[(&str, Density)] =
    &[("dense", Density::Dense), ("moderate", Density::Moderate), ("sparse", Density::Sparse)];

/// A chunk that the generator stamps at a hotspot.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Landmark {
    /// What kind of place it is. Several landmarks may be of one kind.
    pub kind: Name,
    /// The path of its chunk.
    pub chunk: Name,
    /// Lower numbers are placed first.
    pub priority: i32,
    /// How it changes the terrain.
    pub density: Density,
    /// How far that change reaches, in cell spacings.
    pub radius: f64,
    /// The share of the change that applies at its center.
    pub strength: f64,
    /// The power by which the change fades toward the radius.
    pub falloff: f64,
    /// Its markers. Generator 2 puts them on its chunk's slots, in order. All others go to its center.
    pub attachments: Vec<Attachment>,
}

impl Landmark {
    /// A landmark of priority 1 that leaves the terrain as it is, and has no markers.
    #[must_use]
    pub const fn new(kind: Name, chunk: Name) -> Self {
        Self {
            kind,
            chunk,
            priority: 1,
            density: Density::Moderate,
            radius: 0.0,
            strength: 0.0,
            falloff: 1.0,
            attachments: Vec::new(),
        }
    }
}

/// A marker that goes wherever its landmark is placed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Attachment {
    /// Becomes a [`Marker::Portal`].
    Portal {
        /// Its name within this zone.
        id: Name,
        /// The zone that it leads to, if any.
        to_zone: Option<Name>,
        /// The portal there that it leads to, if any.
        to_portal: Option<Name>,
    },
    /// Becomes a [`Marker::Savepoint`].
    Savepoint {
        /// Its name.
        id: Name,
    },
    /// Becomes a [`Marker::Datanode`].
    Datanode {
        /// Its name.
        id: Name,
    },
}

impl Attachment {
    pub(crate) fn at(self, cell: GridCell) -> Marker {
        match self {
            Self::Portal { id, to_zone, to_portal } => {
                Marker::Portal { cell, id, to_zone, to_portal }
            }
            Self::Savepoint { id } => Marker::Savepoint { cell, id },
            Self::Datanode { id } => Marker::Datanode { cell, id },
        }
    }
}

/// A chunk that the generator scatters over open ground.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Obstacle {
    /// The name of its chunk.
    pub name: Name,
    /// How often it is chosen, relative to the others.
    pub weight: f64,
}

impl Obstacle {
    /// The chunk with this name, chosen with this weight.
    #[must_use]
    pub const fn new(name: Name, weight: f64) -> Self {
        Self { name, weight }
    }
}
