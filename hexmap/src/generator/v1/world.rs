//! The world while it is being made.

use std::collections::BTreeMap;

use hexcore::{BitPlane, Hex, Transform, Walls};

use super::dice::Dice;
use crate::maps::empty_plane;
use crate::{CellTypeId, Chunk, ChunkCell, Generated, Marker, Name, PlacedChunk, WallMap};

pub(super) struct World {
    pub(super) map: WallMap,
    /// The cells of chunks and places, which obstacles keep off and corridors go round if they can.
    pub(super) reserved: BitPlane<Vec<u64>>,
    /// The walls that were placed by hand, once they have been laid.
    pub(super) fixed: BitPlane<Vec<u64>>,
    pub(super) generated: Generated,
    drops: BTreeMap<Hex, Name>,
    spawns: Vec<(Hex, Name)>,
}

impl World {
    /// An empty world with the size, types and layout of `old`.
    pub(super) fn new(old: &WallMap) -> Self {
        let mut map = old.clone();
        map.clear();
        let (reserved, fixed) = (empty_plane(map.bounds()), empty_plane(map.bounds()));
        Self {
            map,
            reserved,
            fixed,
            generated: Generated::default(),
            drops: BTreeMap::new(),
            spawns: Vec::new(),
        }
    }

    pub(super) fn reserve(&mut self, hex: Hex) {
        _ = self.reserved.set(hex, true);
    }

    /// Changes a cell, unless it is off the map or a wall placed by hand.
    pub(super) fn write(&mut self, hex: Hex, wall: Option<CellTypeId>, drop: Option<&Name>) {
        if !self.fixed.get(hex) && self.map.write(hex, wall).is_ok() {
            match drop {
                Some(item) => self.drops.insert(hex, item.clone()),
                None => self.drops.remove(&hex),
            };
        }
    }

    pub(super) fn stamp(
        &mut self,
        chunk: &Chunk,
        name: &str,
        center: Hex,
        transform: Transform,
        dice: &mut Dice,
    ) -> PlacedChunk {
        for (hex, content) in chunk.stamp(center, transform) {
            match content {
                ChunkCell::Empty => self.write(hex, None, None),
                ChunkCell::Wall { cell_type, drop } => {
                    self.write(hex, Some(*cell_type), drop.as_ref())
                }
            }
            self.reserve(hex);
        }
        let spawns = chunk.spawns().filter(|spawn| dice.fraction() < spawn.probability);
        self.spawns.extend(
            spawns.map(|spawn| (chunk.place(spawn.cell, center, transform), spawn.kind.clone())),
        );
        PlacedChunk { name: name.into(), center, transform }
    }

    /// Copies the `pinned` cells of `old`. Returns whether any is a wall.
    pub(super) fn lay_hand_edits(&mut self, old: &WallMap, pinned: &BitPlane<Vec<u64>>) -> bool {
        for hex in pinned {
            self.write(hex, old.cell_type(hex), None);
            _ = self.fixed.set(hex, old.cell_is_solid(hex));
        }
        self.fixed.count() > 0
    }

    pub(super) fn finish(mut self) -> (WallMap, Generated) {
        let open = self.spawns.into_iter().filter(|&(hex, _)| !self.map.cell_is_solid(hex));
        self.generated.markers.extend(
            open.map(|(hex, kind)| Marker::Spawn { kind, position: self.map.hex_to_world(hex) }),
        );
        self.generated.drops = self.drops.into_iter().collect();
        (self.map, self.generated)
    }
}
