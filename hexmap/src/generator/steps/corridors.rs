//! Step 4: a corridor to every place that is cut off from the center.

use std::cell::Cell;

use hexcore::{BitPlane, Direction, Flood, Hex, PathOptions, Search, SearchNode, Walls};

use super::world::World;
use crate::files::{Warning, WarningKind};
use crate::generator::GenerateError;
use crate::generator::dice::mix;
use crate::maps::empty_plane;

/// Joins `places`, each with its description, to the first of them.
pub(super) fn connect(
    world: &mut World<'_>,
    places: &[(Hex, String)],
    seed: u64,
) -> Result<(), GenerateError> {
    let region = world.map.region();
    let mut flood = Flood::new(vec![0; Flood::words_for(region.bounds())]);
    // Under a wall placed by hand, the nearest cell that is not one stands in for the center.
    let root = places[0]
        .0
        .spiral(world.map.size())
        .find(|&hex| region.contains(hex) && !world.fixed.is_solid(hex));
    let root = root.unwrap_or(places[0].0);
    let possible = filled(&mut flood, &world.fixed, root);
    let (within, cut_off): (Vec<_>, Vec<_>) =
        places.iter().partition(|(place, _)| possible.get(*place));
    join(world, &mut flood, root, within.iter().map(|(place, _)| *place), seed)?;
    for (place, description) in &cut_off {
        let cause = format!(
            "{description} at {place} is cut off from the center by walls that were placed by hand"
        );
        world.warnings.add(|| Warning::new(WarningKind::CutOff, None, cause));
    }

    // If it is the center that is walled in, the places in the largest part of the map are still joined.
    if !cut_off.is_empty() {
        let mut largest = (0, root);
        _ = flood.for_each_connected_region(&world.fixed, |cell, size| {
            largest = largest.max((size, cell))
        });
        let mainland = filled(&mut flood, &world.fixed, largest.1);
        let mut outside =
            cut_off.iter().map(|(place, _)| *place).filter(|&place| mainland.get(place));
        if let Some(first) = outside.next() {
            join(world, &mut flood, first, outside, seed)?;
        }
    }
    Ok(())
}

/// Joins `places` to `root`. No wall placed by hand may make that impossible.
fn join(
    world: &mut World<'_>,
    flood: &mut Flood<Vec<u64>>,
    root: Hex,
    places: impl Iterator<Item = Hex>,
    seed: u64,
) -> Result<(), GenerateError> {
    world.write(root, None, None);
    let (region, mut search) = (world.map.region(), None);
    let mut connected = flood.begin(&world.map).expect("the words were counted for this map");
    connected.spread_from(root);
    for place in places {
        if !connected.contains(place) {
            let search = search.get_or_insert_with(|| {
                Search::new(vec![SearchNode::EMPTY; Search::nodes_for(region)])
            });
            let nearest = place
                .spiral(2 * world.map.size())
                .map(|hex| world.own(hex))
                .find(|&hex| connected.contains(hex))
                .unwrap_or(root);
            let steps =
                Cell::new(place.range(region.distance(place, nearest) as u32).len() as usize);
            let line =
                cheapest_way(world, search, [nearest, place], seed, &steps).unwrap_or_default();
            world.corridor_work.spend(steps.get())?;
            carve(world, &line, seed);
            let dug = line
                .iter()
                .flat_map(|hex| hex.range(1))
                .map(|hex| world.own(hex))
                .filter(|&hex| !world.map.cell_is_solid(hex));
            for hex in dug {
                connected.remove_wall(hex);
                connected.spread_from(hex);
            }
            world.generated.corridors.push(line);
        }
    }
    Ok(())
}

fn filled(flood: &mut Flood<Vec<u64>>, walls: &impl Walls, start: Hex) -> BitPlane<Vec<u64>> {
    let words = flood.fill(walls, start).map(|plane| plane.words().to_vec());
    words
        .ok()
        .and_then(|words| BitPlane::new(walls.bounds(), words).ok())
        .unwrap_or_else(|| empty_plane(walls.bounds()))
}

/// Whether a patch of 4 × 4 cells has a property that half of them have.
fn patch(seed: u64, hex: Hex, bit: u32) -> bool {
    mix(seed, (hex.q >> 2).into(), (hex.r >> 2).into()) >> (63 - bit) & 1 != 0
}

/// A cheapest way. Open ground is cheap, rock is uneven so that the way winds, and chunks are dear.
/// Each step that is tried adds to `steps`.
fn cheapest_way(
    world: &World<'_>,
    search: &mut Search<Vec<SearchNode>>,
    [from, to]: [Hex; 2],
    seed: u64,
    steps: &Cell<usize>,
) -> Option<Vec<Hex>> {
    let region = world.map.region();
    let entering = |hex: Hex| match world.map.cell_is_solid(hex) {
        _ if world.fixed.is_solid(hex) => None,
        false => Some(1),
        true if world.reserved.get(hex) => Some(24),
        true => Some(if patch(seed, hex, 0) { 5 } else { 2 }),
    };
    let cost = |from: Hex, to: Hex| {
        steps.set(steps.get() + 1);
        entering(from).and(entering(to))
    };
    // It searches backward, since the side that is cut off is the smaller one.
    let total = search
        .find_path(
            region,
            to,
            from,
            |later, earlier| cost(earlier, later),
            PathOptions::new().with_least_step(1),
        )
        .ok()?
        .cost();
    // Which of several cheapest paths A* takes may change between releases, but least costs cannot. So the
    // way is read off a field of them, by the first direction that fits.
    let field = hexcore::raw::distance_field_above(search, 1, region, &[to], total, cost).ok()?;
    let onward = |&hex: &Hex| {
        let left = field.cost(hex)?;
        hex.neighbors().into_iter().map(|next| world.own(next)).find(|&next| {
            field
                .cost(next)
                .zip(cost(hex, next))
                .is_some_and(|(rest, step)| rest + u64::from(step) == left)
        })
    };
    Some(std::iter::successors(Some(from), onward).collect())
}

/// Clears a line, with the cells to one side of it, and in places to both.
fn carve(world: &mut World<'_>, line: &[Hex], seed: u64) {
    for step in line.windows(2) {
        let way = world.map.region().direction(step[0], step[1]).unwrap_or(Direction::QS);
        world.write(step[1], None, None);
        let sides = [1, -1].map(|turn| step[0] + way.rotated(turn));
        let wanted = if patch(seed, step[0], 1) { 2 } else { 1 };
        // Beside the map's edge or a wall placed by hand, the other side has to serve.
        let usable: Vec<Hex> =
            sides.into_iter().filter(|&hex| !world.fixed.is_solid(hex)).take(wanted).collect();
        usable.into_iter().for_each(|hex| world.write(hex, None, None));
    }
}
