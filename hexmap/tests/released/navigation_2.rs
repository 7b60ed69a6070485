//! The searches, views and fog that the second release added.

use hexmap::navigation::{
    Cone, Fill, FlowCell, FlowField, FlowOptions, FogOfWar, FogState, Goal, Height, Lookout,
    LookoutNode, OwnedFlowField, PathNode, PathSearch, PreparedOptions, PreparedRoutes, Reach,
    ReachCells, Route, RouteCells, Step, Stop, Stops, Turns, Unit, UpdateError, View,
};
use hexmap::prelude::*;
use hexmap::walls::Barriers;
use hexmap::{Flood, PathEnd, Search, SearchNode, WallFn};

use crate::Outcome;

const MAP: Region = Region::hexagon(Hex::ZERO, 5);
const FAR: Hex = Hex::new(4, 0);

#[test]
fn units_move_by_turns() -> Outcome {
    let (turns, mut navigator) = (Turns::new(5).unwrap(), Navigator::new());
    let cost = |step @ Step { from, to, direction, is_pivot, spent, .. }: Step| {
        assert!((is_pivot || from + direction == to) && turns.left(spent) < 5);
        if to == FAR { turns.end_with(step, 2) } else { turns.wait_for(step, 2) }
    };
    let unit =
        Unit::new(Hex::ZERO).with_facing(Direction::QS).with_footprint(&[]).with_least_step(2);
    assert!(unit.cells().eq([unit.cell()]) && unit.facing() == Some(Direction::QS));

    let goal = Goal::new(FAR).with_facing(Direction::QS).with_estimate(&|cell| cell.distance(FAR));
    let route: Route<'_> = navigator.find_route(&MAP, unit, goal, cost, PathOptions::new())?;
    assert!(route.is_complete() && route.end() == PathEnd::Goal && turns.count(route.cost()) == 2);
    let Stop { cell, facing, spent, .. } = Stops::last(route.stops()).unwrap();
    assert_eq!(
        (cell, facing, spent, RouteCells::count(route.cells())),
        (FAR, Some(Direction::QS), 10, 5)
    );

    let mut reach: Reach<'_> = navigator.reach(&MAP, Hex::ZERO, 4, cost)?;
    assert_eq!((ReachCells::count(reach.iter()), reach.cost(Hex::new(2, 0))), (19, Some(4)));
    assert!(reach.route_to(FAR).is_none());

    let mut search = Search::new(vec![
        SearchNode::EMPTY;
        Search::nodes_for_unit(MAP, &unit)
            .max(Search::nodes_for_budget(4))
    ]);
    let goal = Goal::any_of(&[FAR]).within(2).occupied();
    assert_eq!(
        search.find_route(&Barriers::open(MAP), unit, goal, cost, PathOptions::new())?.cost(),
        4
    );
    assert_eq!(search.reach(&Barriers::open(MAP), Hex::ZERO, 4, cost)?.iter().count(), 19);
    Ok(())
}

#[test]
fn fields_are_kept_and_repaired() -> Outcome {
    let (mut navigator, sources, rock) = (Navigator::new(), [(Hex::ZERO, 1)], Hex::new(1, 0));
    let options = FlowOptions::new().with_budget(9).outward();
    let mut kept: OwnedFlowField = navigator.flow_field(&MAP, sources, |_, _| Some(1), options)?;
    assert_eq!(
        (kept.region(), kept.cost(FAR), kept.source(FAR)),
        (MAP, Some(5_u32), Some(Hex::ZERO))
    );
    assert_eq!(
        (kept.direction(rock), kept.next_cell(rock)),
        (Some(Direction::SQ), Some(Hex::ZERO))
    );

    let cost = |_, to| (to != rock).then_some(1);
    let _cells: usize = navigator.update_flow_field(&mut kept, &MAP, sources, [rock], cost)?;
    let other = Region::hexagon(Hex::ZERO, 1);
    assert_eq!(
        navigator.update_flow_field(&mut kept, &other, sources, [], cost),
        Err(UpdateError::OtherRegion)
    );

    let mut lent = FlowField::new(MAP, [FlowCell::EMPTY; MAP.len()], options)?;
    let short = Search::new([SearchNode::EMPTY; 1]).update_flow_field(
        &mut lent,
        &Barriers::open(MAP),
        sources,
        [],
        cost,
    );
    assert!(matches!(short, Err(UpdateError::Memory(_))));
    Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]).update_flow_field(
        &mut lent,
        &Barriers::open(MAP),
        sources,
        [],
        cost,
    )?;
    assert_eq!([kept.cost(FAR), lent.cost(FAR)], [Some(6); 2]);
    Ok(())
}

#[test]
fn paths_are_prepared_or_paused() -> Outcome {
    let (mut navigator, options) =
        (Navigator::new(), PreparedOptions::new().with_bytes_per_cell(32));
    let mut routes = PreparedRoutes::new(&mut navigator, &MAP, |_, _| Some(2), options)?;
    assert_eq!(
        (
            routes.region(),
            routes.find_path(&mut navigator, Hex::ZERO, FAR, PathOptions::new()).cost()
        ),
        (MAP, 8)
    );
    routes.update(&mut navigator, &WallFn::new(MAP, |cell| cell == FAR), [FAR], |_, _| Some(2))?;
    assert!(!routes.is_reachable(Hex::ZERO, FAR));

    let mut search = PathSearch::new([PathNode::EMPTY; 64])?;
    search.start(MAP, Hex::ZERO, FAR, PathOptions::new());
    assert!(search.resume(1, |_, _| Some(1)).is_none());
    assert_eq!(search.resume(99, |_, _| Some(1)).map(|path| path.steps()), Some(4));
    Ok(())
}

#[test]
fn a_fill_grows() -> Outcome {
    let (ring, mut flood) = (
        WallFn::new(MAP, |cell| cell.distance(Hex::ZERO) == 2),
        Flood::new([0; Flood::words_for(MAP.bounds())]),
    );
    assert_eq!(flood.fill_within(MAP, &ring, Hex::ZERO)?.count(), 7);
    let mut fill: Fill<'_> = flood.begin(&ring)?;
    assert_eq!(fill.spread_from(Hex::ZERO), 7);
    fill.remove_wall(Hex::new(2, 0));
    fill.spread_from(Hex::new(2, 0));
    assert!(fill.contains(FAR) && fill.cells().count() == 80);
    assert_eq!(flood.begin(&ring)?.on_squares().spread_from(Hex::ZERO), 7);
    Ok(())
}

#[test]
fn views_have_cones_and_heights_and_fog_remembers() -> Outcome {
    let cone = Cone::new(Direction::QS.step(), 60.0).unwrap();
    let view = View::new(Hex::ZERO, 4)
        .with_cone(cone)
        .with_heights(1, |cell| Height { ground: 0, top: if cell.q == 3 { 5 } else { 0 } });
    assert!(cone.contains(FAR) && !view.sees(&Barriers::open(MAP), FAR));

    let (mut navigator, mut fog) = (Navigator::new(), FogOfWar::new(MAP)?);
    let _new: usize = fog.see(navigator.look(&MAP, &view)?) + fog.remember([-FAR]);
    let mut lookout = Lookout::new([LookoutNode::EMPTY; Lookout::nodes_for(4)]);
    lookout.look(&Barriers::open(MAP), &view, |cell| assert!(fog.in_view().is_revealed(cell)))?;
    assert_eq!(
        [FAR, -FAR, Hex::new(3, 0)].map(|cell| fog.state(cell)),
        [FogState::Unknown, FogState::Remembered, FogState::InView]
    );
    fog.look_away();
    assert_eq!(FogOfWar::from(fog.known().clone()), fog);
    Ok(())
}
