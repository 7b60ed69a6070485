//! The world while it is being made.

use std::collections::BTreeMap;

use hexcore::{BitPlane, Hex, Transform, Walls, Wrap};

use super::version::Version;
use crate::chunk::ChunkCell;
use crate::files::format::Warnings;
use crate::files::{Warning, WarningKind};
use crate::generator::allowance::Allowance;
use crate::generator::dice::Dice;
use crate::generator::{GenerateError, Generated, PlacedChunk};
use crate::maps::{WallPlane, empty_plane};
use crate::{CellTypeId, Chunk, Marker, Name, WallMap, Zone};

pub(super) struct World<'a> {
    pub(super) version: Version,
    pub(super) map: WallMap,
    /// The cells of chunks and places, which obstacles keep off and corridors go round if they can.
    pub(super) reserved: BitPlane<Vec<u64>>,
    /// All that is off the map, and the walls that were placed by hand, once they have been laid.
    pub(super) fixed: WallPlane,
    pub(super) generated: Generated,
    pub(super) warnings: Warnings,
    pub(super) chunk_work: Allowance,
    pub(super) corridor_work: Allowance,
    placed: Allowance,
    drops: BTreeMap<Hex, &'a Name>,
    spawns: Vec<(Hex, &'a Name)>,
}

impl<'a> World<'a> {
    /// An empty world with the size, types and layout of `old`.
    pub(super) fn new(old: &WallMap, version: Version) -> Self {
        let mut map = old.clone();
        map.clear();
        let mut warnings = Warnings::default();
        if version == Version::One && map.region().wrapping() != Wrap::None {
            // The sides are joined again afterward.
            _ = map.set_wrap(Wrap::None);
            let cause =
                "the terrain does not match up across the seams: give the zone `generator 2`";
            warnings.add(|| Warning::new(WarningKind::OldGenerator, None, cause));
        }
        // A game may have opened the boundary, which must not change the world.
        map.set_boundary_cell(old.cell_types()[0]);
        let (reserved, fixed) = (empty_plane(map.bounds()), map.wall_plane().clone());
        let cells = map.region().len();
        Self {
            warnings,
            chunk_work: Allowance::chunk_work(cells),
            corridor_work: Allowance::corridor_work(cells),
            placed: Allowance::placed(),
            version,
            map,
            reserved,
            fixed,
            generated: Generated::default(),
            drops: BTreeMap::new(),
            spawns: Vec::new(),
        }
    }

    /// The name on the map of a cell that may lie beyond a seam.
    pub(super) fn own(&self, hex: Hex) -> Hex {
        self.map.region().wrap(hex).unwrap_or(hex)
    }

    pub(super) fn reserve(&mut self, hex: Hex) {
        _ = self.reserved.set(self.own(hex), true);
    }

    /// Changes a cell, unless it is off the map or a wall placed by hand.
    pub(super) fn write(&mut self, hex: Hex, wall: Option<CellTypeId>, drop: Option<&'a Name>) {
        let hex = self.own(hex);
        if !self.fixed.is_solid(hex) && self.map.write(hex, wall).is_ok() {
            match drop {
                Some(item) => self.drops.insert(hex, item),
                None => self.drops.remove(&hex),
            };
        }
    }

    pub(super) fn stamp(
        &mut self,
        chunk: &'a Chunk,
        name: &str,
        center: Hex,
        transform: Transform,
        dice: &mut Dice,
    ) -> Result<PlacedChunk, GenerateError> {
        self.chunk_work.spend(chunk.line_count())?;
        self.placed.spend_on(name)?;
        for (hex, content) in chunk.stamp(center, transform) {
            match content {
                ChunkCell::Empty => self.write(hex, None, None),
                ChunkCell::Wall { cell_type, drop } => {
                    drop.iter().try_for_each(|item| self.placed.spend_on(item))?;
                    self.write(hex, Some(*cell_type), drop.as_ref());
                }
            }
            self.reserve(hex);
        }
        let spawns =
            chunk.spawns().filter(|spawn| self.version == Version::One || spawn.slot().is_none());
        for spawn in spawns.filter(|spawn| dice.fraction() < spawn.probability) {
            self.placed.spend_on(&spawn.kind)?;
            self.spawns.push((self.own(chunk.landing(spawn.cell, center, transform)), &spawn.kind));
        }
        Ok(PlacedChunk { name: name.into(), center, transform })
    }

    /// Copies the cells that were set by hand. Returns whether any is a wall.
    pub(super) fn lay_hand_edits(&mut self, zone: &Zone) -> bool {
        let mut has_wall = false;
        for hex in &zone.pinned {
            let wall = zone.saved_wall(hex.into());
            self.write(hex, wall, None);
            self.fixed.set(hex, wall.is_some());
            has_wall |= wall.is_some();
        }
        has_wall
    }

    pub(super) fn finish(mut self) -> (WallMap, Generated) {
        let open = self.spawns.into_iter().filter(|&(hex, _)| !self.map.cell_is_solid(hex));
        self.generated.markers.extend(open.map(|(hex, kind)| Marker::Spawn {
            kind: kind.clone(),
            position: self.map.hex_to_world(hex),
        }));
        self.generated.drops =
            self.drops.into_iter().map(|(hex, item)| (hex, item.clone())).collect();
        self.generated.warnings = self.warnings.finish();
        (self.map, self.generated)
    }
}
