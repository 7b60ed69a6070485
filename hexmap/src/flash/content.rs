//! What goes into flash, gathered from a zone or a tile layer.

use hexcore::{Edge, Hex, Layout, Offset, OffsetKind, Point, Region};
use hexrender_trait::{MapCell, Scene};

use super::FlashError;
use crate::maps::GridShape;
use crate::{Marker, Zone};

/// What is written, whatever it came from.
pub(super) struct Content<'a> {
    pub(super) region: Region,
    pub(super) shape: Shape,
    pub(super) layout: Option<Layout>,
    /// Each type's name, tile id and look.
    pub(super) types: Vec<(&'a str, u32, MapCell)>,
    /// For each cell of the region, 0 or one more than the index of its type.
    pub(super) cells: Vec<u16>,
    /// In order.
    pub(super) edge_walls: Vec<Edge>,
    pub(super) markers: Vec<MarkerRow<'a>>,
}

/// How the region is made.
#[derive(Clone, Copy)]
pub(super) enum Shape {
    Parallelogram,
    /// With its stagger, its first cell and its size.
    Rectangle(OffsetKind, Offset, [u32; 2]),
    Hexagon,
}

impl Shape {
    fn rectangle(region: Region, kind: OffsetKind) -> Self {
        let [first, last] = [region.iter().next(), region.iter().next_back()]
            .map(|hex| hex.map(|hex| hex.to_offset(kind)));
        first.zip(last).map_or(Self::Parallelogram, |(first, last)| {
            let size = [last.column.abs_diff(first.column) + 1, last.row.abs_diff(first.row) + 1];
            Self::Rectangle(kind, first, size)
        })
    }
}

/// A marker, as it is written.
pub(super) struct MarkerRow<'a> {
    pub(super) kind: &'static str,
    pub(super) name: &'a str,
    pub(super) cell: Hex,
    pub(super) position: Point,
    pub(super) destination: [Option<&'a str>; 2],
}

impl<'a> Content<'a> {
    pub(super) fn of_zone(zone: &'a Zone) -> Result<Self, FlashError> {
        if zone.needs_generation() {
            return Err(FlashError::NotGenerated);
        }
        let map = zone.map();
        let name = |index| {
            crate::CellTypeId::from_index(index)
                .and_then(|id| zone.cell_type_name(id))
                .unwrap_or("")
        };
        let place = |kind, name, position, destination| MarkerRow {
            kind,
            name,
            cell: map.world_to_cell(position).unwrap_or_default().into(),
            position,
            destination,
        };
        let markers = zone.all_markers().map(|marker| {
            let (kind, name, destination): (_, &str, _) = match marker {
                Marker::Spawn { kind, .. } => ("Spawn", kind, [None; 2]),
                Marker::Portal { id, to_zone, to_portal, .. } => {
                    ("Portal", id, [to_zone.as_deref(), to_portal.as_deref()])
                }
                Marker::Savepoint { id, .. } => ("Savepoint", id, [None; 2]),
                Marker::Datanode { id, .. } => ("Datanode", id, [None; 2]),
                Marker::Label { text, .. } => ("Label", text, [None; 2]),
            };
            place(kind, name, marker.position(map), destination)
        });
        let drops = zone
            .drops()
            .map(|(cell, item)| place("Drop", item, map.cell_to_world(cell), [None; 2]));
        Ok(Self {
            region: map.extent(),
            shape: match zone.shape() {
                GridShape::Parallelogram => Shape::Parallelogram,
                GridShape::Rectangle => Shape::rectangle(map.extent(), OffsetKind::OddQ),
                GridShape::Hexagon => Shape::Hexagon,
            },
            layout: map.as_hex().map(|map| *map.layout()),
            types: map
                .cell_types()
                .iter()
                .enumerate()
                .map(|(index, &look)| (name(index), 0, look))
                .collect(),
            cells: map
                .extent()
                .iter()
                .map(|hex| map.cell_type(hex).map_or(0, |id| id.index() as u16 + 1))
                .collect(),
            edge_walls: map
                .as_hex()
                .into_iter()
                .flat_map(|map| map.walled_edges())
                .map(|(edge, _)| edge)
                .collect(),
            markers: markers.chain(drops).collect(),
        })
    }

    #[cfg(feature = "tiled")]
    pub(super) fn of_tiled(
        map: &'a crate::TiledMap,
        name: Option<&str>,
    ) -> Result<Self, FlashError> {
        let layer = name.map_or(map.layers().first(), |name| map.layer(name));
        let (layer, region, kind) = (
            layer.ok_or_else(|| FlashError::NoLayer(name.map(Into::into)))?,
            map.region(),
            map.offset_kind(),
        );
        let tiles: std::collections::BTreeMap<_, _> =
            layer.tiles().map(|(_, tile)| (tile.id, tile.look())).collect();
        let types: Vec<_> = tiles.into_iter().map(|(id, look)| ("", id, look)).collect();
        let code = |hex| {
            layer.tile(hex).map_or(0, |tile| types.partition_point(|&(_, id, _)| id <= tile.id))
        };
        let cells = region
            .iter()
            .map(|hex| u16::try_from(code(hex)))
            .collect::<Result<_, _>>()
            .map_err(|_| FlashError::TooManyTiles)?;
        Ok(Self {
            region,
            shape: Shape::rectangle(region, kind),
            layout: Some(*hexcore::Collide::layout(layer)),
            types,
            cells,
            edge_walls: Vec::new(),
            markers: Vec::new(),
        })
    }
}
