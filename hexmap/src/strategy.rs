//! Property tests of your own geometry: all of [`hexcore::strategy`], and strategies for wall maps and hexagrams.
//!
//! [`Cases`] gives maps with hard queries on them, and the [`laws`] judge your answers.

use hexcore::Hex;
pub use hexcore::strategy::*;
use hexrender_trait::{Color, MapCell};
use proptest::prelude::*;

use crate::ground::{DEFAULT_KW, Hexagram};
use crate::{CellTypeId, WallMap};

/// Any hexagram. It shrinks toward plain grass.
pub fn hexagram() -> impl Strategy<Value = Hexagram> + Clone {
    (0..64usize).prop_map(|index| Hexagram::ALL[(index + DEFAULT_KW.index()) % 64])
}

/// A wall map that reaches `radius` cells from its center, in any [`layout`], with or without a boundary cell.
///
/// Its two cell types are a plain one and a circuit one. It shrinks toward an empty map in the default layout.
pub fn wall_map(radius: u8) -> impl Strategy<Value = WallMap> + Clone {
    (walls(radius), walls(radius), layout()).prop_filter_map(
        "a valid map",
        move |(walls, circuits, layout)| {
            let mut map = WallMap::new(2 * u32::from(radius) + 1).ok()?;
            map.set_layout(layout);
            let rock = MapCell::new(Color::rgb(16, 6, 38), Color::rgb(150, 70, 235));
            let wire =
                MapCell::new(Color::rgb(6, 26, 30), Color::rgb(60, 220, 200)).with_circuit(true);
            let types: [CellTypeId; 2] =
                [map.add_cell_type(rock).ok()?, map.add_cell_type(wire).ok()?];
            walls
                .iter()
                .try_for_each(|step| {
                    map.set_cell(map.center() + step, types[usize::from(circuits.get(step))])
                })
                .ok()?;
            if walls.get(Hex::new(Hex::LIMIT, 0)) {
                map.set_boundary_cell(rock);
            }
            Some(map)
        },
    )
}
