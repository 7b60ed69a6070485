//! What a newcomer writes with the prelude alone compiles, and means what it seems to.

use hexmap::navigation::{Field, Path};
use hexmap::prelude::*;

type Outcome = Result<(), Box<dyn std::error::Error>>;

const MAP: Region = Region::hexagon(Hex::ZERO, 6);

#[test]
fn a_region_and_a_map_of_values_are_maps() -> Outcome {
    let (land, mut navigator, goal) =
        (HexMap::new(MAP, Height::default())?, Navigator::new(), Hex::new(3, 0));
    assert_eq!(
        [
            navigator.find_path(&land, Hex::ZERO, goal)?.steps(),
            navigator.find_path(&MAP, Hex::ZERO, goal)?.steps()
        ],
        [3; 2]
    );
    assert_eq!(navigator.field_of_view(&land, Hex::ZERO, 1)?.len(), 7);
    assert_eq!(Fog::new(MAP)?.reveal_sight(&mut navigator, &MAP, Hex::ZERO, 1)?, 7);
    assert!(View::new(Hex::ZERO, 5).with_heights(1, |cell| land[cell]).sees(&land, goal));
    assert!(hexmap::line_of_sight(&MAP, Hex::ZERO, goal));
    assert!(!Collider::new(Layout::default(), &land).point_is_solid([0.0, 0.0]));
    Ok(())
}

#[test]
fn every_path_has_steps_and_every_field_can_be_listed() -> Outcome {
    let (turns, mut navigator) = (Turns::new(5), Navigator::new());
    let rider = Unit::new(Hex::ZERO).with_facing(Direction::SQ);
    let route = navigator.find_route(
        &MAP,
        rider,
        Goal::new(Hex::new(3, 0)).within(1),
        |step: Step| turns.wait_for(step, 1),
        PathOptions::new(),
    )?;
    assert_eq!((route.end(), route.steps(), route.stops().len()), (PathEnd::Goal, 2, 6));
    assert_eq!(navigator.reach(&MAP, rider, 1, |_| Some(1))?.iter().len(), 2);
    assert_eq!(
        navigator
            .flow_field(
                &MAP,
                [(Hex::ZERO, 0)],
                |_, _| Some(1),
                FlowOptions::new().with_max_cost(1)
            )?
            .iter()
            .count(),
        7
    );
    Ok(())
}

#[test]
fn a_unit_looks_around_while_it_walks_through_its_range() -> Outcome {
    let (mut navigator, mut fog) = (Navigator::new(), FogOfWar::new(MAP)?);
    let range = navigator.movement_range(&MAP, Hex::ZERO, 2)?;
    for (cell, cost) in &range {
        fog.see(navigator.field_of_view(&MAP, cell, 1)?);
        assert_eq!(navigator.find_path(&MAP, Hex::ZERO, cell)?.cost(), cost);
        assert_eq!(range.route_to(cell).map(|path| path.cost()), Some(cost));
    }
    assert_eq!([3, 4].map(|q| fog.state(Hex::new(q, 0))), [FogState::InView, FogState::Unknown]);
    Ok(())
}

#[test]
fn paths_and_fields_are_kept_past_later_searches() -> Outcome {
    let (mut navigator, mut kept) = (Navigator::new(), Vec::<(Hex, Path, Field)>::new());
    for goal in Hex::ZERO.ring(4) {
        kept.push((
            goal,
            navigator.find_path(&MAP, Hex::ZERO, goal)?,
            navigator.distance_field(&MAP, [goal])?,
        ));
    }
    drop(navigator);
    for (goal, path, field) in kept {
        assert_eq!((path.steps(), path.cells().last()), (4, Some(goal)));
        assert!(
            field.iter().all(|(cell, cost)| cost == cell.distance(goal))
                && field.len() == MAP.len()
        );
    }
    Ok(())
}

#[test]
fn adding_edge_walls_neither_takes_a_map_nor_outlives_a_view() -> Outcome {
    let (map, mut rocks, mut navigator) =
        (WallMap::new(8)?, HexMap::new(MAP, false)?, Navigator::new());
    let pen = Hex::new(3, 3);
    let fences = EdgeMap::from_fn(map.region(), |edge| edge.cells().contains(&pen))?;
    let (fenced, also_fenced) = (
        map.with_edge_walls(&fences),
        rocks.walls_where(|_, &is_rock| is_rock).with_edge_walls(&fences),
    );
    assert_eq!(
        [navigator.flood_fill(&fenced, pen)?.len(), navigator.flood_fill(&also_fenced, pen)?.len()],
        [1; 2]
    );
    assert!(
        fenced
            .line_test_hit(map.hex_to_world(pen), [900.0, 900.0])
            .is_some_and(|hit| hit.edge.is_some())
    );
    rocks.fill(true);
    Ok(())
}
