use hexmap::prelude::*;
use hexmap::{
    Beam, Bounds, Connected, Field, FieldCells, Flood, MemoryError, Path, PathCells, PathEnd,
    Search, SearchNode, Sight, StepCost, Waypoints, line_of_sight, smooth_path,
};

use crate::Outcome;

const REGION: Region = Region::hexagon(Hex::ZERO, 2);
const START: Hex = Hex::new(-1, 0);
const GOAL: Hex = Hex::new(1, 0);

/// A user's own map: a pillar in a round room.
struct Room;

impl Walls for Room {
    fn is_solid(&self, hex: Hex) -> bool {
        hex == Hex::ZERO || !REGION.contains(hex)
    }
    fn bounds(&self) -> Bounds {
        REGION.bounds()
    }
}

impl Navigable for Room {
    fn region(&self) -> Region {
        REGION
    }
}

fn step(_: Hex, to: Hex) -> StepCost {
    (!Room.is_solid(to)).then_some(2_u32)
}

#[test]
fn searches_run_in_lent_memory() -> Outcome {
    let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(REGION)]);
    let path: Path<'_> = search.find_path(REGION, START, GOAL, step, PathOptions::new())?;
    assert_eq!(
        (path.end(), path.is_complete(), path.cost(), path.steps()),
        (PathEnd::Goal, true, 6, 3)
    );
    let cells: PathCells<'_> = path.cells();
    let map = Collider::new(Layout::<f64>::default(), Room);
    let waypoints: Waypoints<'_, _, _> = smooth_path(&map, cells, 1.0);
    assert!(
        waypoints.last() == Some(map.layout().hex_to_world(GOAL)) && path.into_iter().len() == 4
    );
    for options in [PathOptions::new().with_max_cost(5), PathOptions::default().with_max_cells(1)] {
        assert_eq!(
            search.find_path(REGION, START, GOAL, step, options)?.end(),
            PathEnd::OverBudget
        );
    }
    assert_eq!(search.movement_range(REGION, START, 2, step)?.len(), 6);
    let field: Field<'_> = search.distance_field(REGION, [GOAL], 2, step)?;
    let mut cells: FieldCells<'_> = field.iter();
    assert!(cells.next() == Some((GOAL, 0)) && !field.is_empty());
    let beyond = GOAL + Direction::QS;
    assert_eq!((field.cost(beyond), field.next_cell(beyond)), (Some(2), Some(GOAL)));
    assert_eq!(field.direction(beyond), Some(Direction::SQ));
    let error: Option<MemoryError> = Search::new([]).movement_range(REGION, START, 2, step).err();
    assert!(error.is_some());

    let (mut flood, mut sizes) = (Flood::new([0; Flood::words_for(REGION.bounds())]), Vec::new());
    assert!(flood.fill(&Room, START)?.count() == 18 && flood.are_connected(&Room, [START, GOAL])?);
    flood.for_each_connected_region(&Room, |_, size| sizes.push(size))?;
    assert_eq!(sizes, [18]);

    let mut seen = Vec::new();
    Sight::new([Beam::EMPTY; Sight::beams_for(2)])
        .field_of_view(&Room, START, 2, |hex| seen.push(hex))?;
    assert!(
        seen.contains(&Hex::ZERO) && !seen.contains(&GOAL) && !line_of_sight(&Room, START, GOAL)
    );
    Ok(())
}

#[test]
fn a_navigator_owns_its_memory() -> Outcome {
    let mut navigator = Navigator::new();
    assert_eq!(navigator.find_path(&Room, START, Hex::ZERO)?.end(), PathEnd::Unreachable);
    assert_eq!(navigator.find_path(&Room, Hex::ZERO, GOAL)?.end(), PathEnd::BadStart);
    assert_eq!(navigator.find_path_with(&Room, START, GOAL, step, PathOptions::new())?.cost(), 6);
    assert_eq!(navigator.movement_range(&Room, START, 1)?.len(), 6);
    assert_eq!(navigator.movement_range_with(&Room, START, 1, step)?.len(), 1);
    assert_eq!(navigator.distance_field(&Room, [GOAL])?.cost(START), Some(3));
    assert_eq!(navigator.distance_field_with(&Room, [GOAL], 9, step)?.cost(START), Some(6));
    let room: Connected<'_> = navigator.flood_fill(&Room, START)?;
    assert!(room.contains(GOAL) && !room.is_empty() && room.len() == room.iter().count());
    assert!(navigator.are_connected(&Room, [START, GOAL])?);
    navigator.for_each_connected_region(&Room as &dyn Navigable, |_, size| assert_eq!(size, 18))?;

    let mut fog = Fog::new(REGION)?;
    assert_eq!(fog.reveal(navigator.field_of_view(&Room, START, 1)?), 7);
    assert_eq!(fog.reveal_range(START, 1) + fog.reveal_sight(&mut navigator, &Room, START, 1)?, 0);
    assert!(fog.is_revealed(START) && fog.revealed().count() == 7 && fog.region() == REGION);
    fog.reset();
    assert!(!fog.over(&WallMap::new(4)?).is_revealed(Hex::ZERO));
    Ok(())
}
