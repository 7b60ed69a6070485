//! Rectangles of columns and rows.

use hexcore::{Offset, OffsetKind, Region, RegionError};

use super::ids::Stored;
use crate::HexMap;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct TileRect {
    pub(super) min: [i64; 2],
    pub(super) size: [i64; 2],
}

impl TileRect {
    /// The size of an infinite map's chunks, unless its settings have another.
    pub(super) const CHUNK: [i64; 2] = [16; 2];

    pub(super) fn one(Offset { column, row }: Offset) -> Self {
        Self { min: [column.into(), row.into()], size: [1; 2] }
    }

    /// That of a region which is a rectangle. `None` if it is empty.
    pub(super) fn of(region: Region, kind: OffsetKind) -> Option<Self> {
        let [first, last] = [region.iter().next()?, region.iter().next_back()?];
        Some(Self::one(first.to_offset(kind)).union(Self::one(last.to_offset(kind))))
    }

    /// The one around a layer's tiles.
    pub(super) fn around(tiles: &HexMap<Stored>, kind: OffsetKind) -> Option<Self> {
        let painted = tiles.iter().filter(|(_, stored)| stored.id() != 0);
        painted.map(|(hex, _)| Self::one(hex.to_offset(kind))).reduce(Self::union)
    }

    fn end(self, axis: usize) -> i64 {
        self.min[axis] + self.size[axis]
    }

    pub(super) fn union(self, other: Self) -> Self {
        let min = [0, 1].map(|axis| self.min[axis].min(other.min[axis]));
        Self { min, size: [0, 1].map(|axis| self.end(axis).max(other.end(axis)) - min[axis]) }
    }

    pub(super) fn holds(self, other: Self) -> bool {
        self.union(other) == self
    }

    pub(super) fn moved(self, by: [i64; 2]) -> Self {
        Self { min: [0, 1].map(|axis| self.min[axis] + by[axis]), ..self }
    }

    /// The least one around it that is made of whole chunks.
    pub(super) fn in_chunks(self, chunk: [i64; 2]) -> Self {
        let floor = |value: i64, axis: usize| value.div_euclid(chunk[axis]) * chunk[axis];
        let min = [0, 1].map(|axis| floor(self.min[axis], axis));
        Self { min, size: [0, 1].map(|axis| -floor(-self.end(axis), axis) - min[axis]) }
    }

    pub(super) fn cells(self) -> u64 {
        (self.size[0] as u64).saturating_mul(self.size[1] as u64)
    }

    pub(super) fn region(self, kind: OffsetKind) -> Result<Region, RegionError> {
        let [column, row] =
            self.min.map(|part| part.clamp(i32::MIN.into(), i32::MAX.into()) as i32);
        let [width, height] = self.size.map(|side| u32::try_from(side).unwrap_or(u32::MAX));
        Region::try_rectangle(kind, Offset::new(column, row), width, height)
    }

    /// The tiles of a layer that lie in it, row by row. Beyond the layer they are empty, even if that wraps.
    pub(super) fn cut_from(self, tiles: &HexMap<Stored>, kind: OffsetKind) -> Vec<Stored> {
        let mut cut = vec![Stored(0); self.cells() as usize];
        let from = Self::of(tiles.region(), kind).unwrap_or_default();
        let [columns, rows] = [0, 1]
            .map(|axis| self.min[axis].max(from.min[axis])..self.end(axis).min(from.end(axis)));
        for row in rows.filter(|_| !columns.is_empty()) {
            let [to, from] = [self, from].map(|rect| {
                let start = (row - rect.min[1]) * rect.size[0] + columns.start - rect.min[0];
                start as usize..(start + columns.end - columns.start) as usize
            });
            cut[to].copy_from_slice(&tiles.values()[from]);
        }
        cut
    }
}
