use proptest::test_runner::TestCaseResult;

use super::{name, require};
use crate::strategy::TestMap;
use crate::walls::{Barrier, EdgeWalls};
use crate::{Bounds, Direction, Hex, Region, Walls, Wrap};

/// A [`Walls`] of your own, filled from a map, has that map's walls and seams, and its methods agree with each other. Its outside
/// may be solid or open. If this holds, every query of the library is right on it.
///
/// ```
/// use hexcore::WallFn;
/// use hexcore::strategy::{Cases, laws};
/// use proptest::prelude::*;
///
/// proptest!(|(map in Cases::new().with_seams().maps())| {
///     laws::same_walls(&map, &WallFn::new(map.region, |cell| map.walls.contains(&cell)))?;
/// });
/// ```
///
/// # Errors
/// If it has other walls, or a method breaks what [`Walls`] asks of it.
pub fn same_walls<L>(map: &TestMap<L>, walls: &dyn Walls) -> TestCaseResult {
    check(&map.in_layout(()), walls)
}

fn check(map: &TestMap<()>, walls: &dyn Walls) -> TestCaseResult {
    let (region, own, bounds) = (map.region, map.region.bounds(), walls.bounds());
    let is_known =
        walls.known_region().map_or(region.wrapping() == Wrap::None, |known| known == region);
    require!(is_known, "`known_region` is {:?}, but the map's is {region:?}", walls.known_region());

    let mut outside = None;
    for cell in probes(map) {
        let is_solid = walls.is_solid(cell);
        if region.wrap(cell).is_some() {
            require!(is_solid == map.is_solid(cell), "`is_solid` is {is_solid} for {cell}");
        }
        if region.contains(cell) {
            require!(
                walls.is_own_cell_solid(cell) == is_solid,
                "`is_own_cell_solid` is {} for {cell}",
                !is_solid
            );
        }
        if !bounds.contains(cell)
            && (region.wrapping() == Wrap::None || region.wrap(cell).is_none())
        {
            let (other, is_alike) = *outside.get_or_insert((cell, is_solid));
            require!(
                is_alike == is_solid,
                "{other} and {cell} are both outside `bounds`, but only one is solid"
            );
        }
        for edge in
            cell.edges().into_iter().take(3).filter(|&edge| region.wrap_edge(edge).is_some())
        {
            let has_wall = walls.edge_walls().is_some_and(|edges| edges.has_wall(edge));
            require!(
                has_wall == map.has_wall(edge),
                "`edge_walls` {} {}",
                if has_wall { "has" } else { "lacks" },
                name(Barrier::Edge(edge))
            );
        }
    }
    map.walls
        .iter()
        .copied()
        .chain([own.min() - Hex::new(3, 3), own.min(), own.max()])
        .try_for_each(|cell| check_shortcuts(walls, cell))
}

/// The map with three rings around it, or on a large one the places where something is. Then cells far away that have a wall's low bits.
fn probes(map: &TestMap<()>) -> impl Iterator<Item = Hex> {
    let own = map.region.bounds();
    let is_small = own.len() <= 2500;
    let all = Region::parallelogram(own.min() - Hex::new(3, 3), own.width() + 6, own.height() + 6);
    let places = map.marked_cells().chain([own.min(), own.max()]).filter(move |_| !is_small);
    let aliases = map.walls.first().into_iter().flat_map(|&wall| {
        [8, 16].into_iter().flat_map(move |bits| Direction::ALL.map(|way| wall + way * (1 << bits)))
    });
    (is_small.then_some(all).into_iter().flatten())
        .chain(places.flat_map(|cell| cell.range(1)))
        .chain(aliases)
}

/// Asks for runs and areas that start or end at a cell, or just miss it.
fn check_shortcuts(walls: &dyn Walls, cell: Hex) -> TestCaseResult {
    for (before, len) in [(0, 1), (0, 64), (-1, 7), (2, 5), (5, 5), (32, 33), (63, 64)] {
        let start = cell - Hex::new(0, before);
        let bits = (0..len)
            .fold(0, |bits, r| bits | u64::from(walls.is_solid(start + Hex::new(0, r))) << r);
        let given = walls.solid_bits(start, len as u32);
        require!(
            given == bits,
            "`solid_bits({start}, {len})` is {given:#b}, but `is_solid` says {bits:#b}"
        );
    }
    for reach in [0, 1, 9].into_iter().filter(|_| walls.is_solid(cell)) {
        for corner in [[0, 0], [0, 1], [1, 0], [1, 1]].map(|way| cell - Hex::from(way) * reach) {
            let area = Bounds::new(corner, corner + Hex::new(reach, reach));
            require!(
                !walls.is_known_clear(area),
                "`is_known_clear` is true for {area:?}, where {cell} is solid"
            );
        }
    }
    Ok(())
}
