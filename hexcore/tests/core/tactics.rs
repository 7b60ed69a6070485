//! Cases that players have reported against tactics games.

use hexcore::navigation::{Goal, Height, Step, StepCost, Turns, Unit, View};
use hexcore::walls::{Barrier, EdgeWallFn, Link, Links};
use hexcore::{
    Direction, Edge, Hex, Navigable, PathOptions, Region, Search, SearchNode, WallFn,
    WithEdgeWalls, WithLinks,
};

const MAP: Region = Region::hexagon(Hex::ZERO, 8);

fn cost<'a>(
    map: impl Navigable,
    unit: Unit<'a>,
    goal: impl Into<Goal<'a>>,
    mut step: impl FnMut(Step) -> StepCost,
) -> Option<u64> {
    let mut search = Search::new(vec![SearchNode::EMPTY; 9000]);
    // Without their types, the search is compiled once.
    let (map, step): (&dyn Navigable, &mut dyn FnMut(Step) -> StepCost) = (&map, &mut step);
    let route = search.find_route(map, unit, goal.into(), step, PathOptions::new()).unwrap();
    route.is_complete().then(|| route.cost())
}

#[test]
fn a_unit_of_seven_cells_attacks_with_its_rim() {
    let (body, foe) = (Hex::ZERO.neighbors(), Hex::new(4, 0));
    let (map, giant) =
        (WallFn::new(MAP, |cell| cell == foe), Unit::new(Hex::ZERO).with_footprint(&body));
    assert_eq!(cost(map, giant, Goal::new(foe).within(1), |_| Some(1)), Some(2));
    assert_eq!(cost(map, giant, Goal::new(foe).occupied(), |_| Some(1)), Some(3));
    assert_eq!(cost(map, giant, Goal::new(foe).occupied().for_own_cell(), |_| Some(1)), Some(4));
}

#[test]
fn a_unit_attacks_with_its_tail() {
    let (tail, foe) = ([Hex::new(-1, 0)], Hex::new(-5, 0));
    let (map, dragon) =
        (WallFn::new(MAP, |cell| cell == foe), Unit::new(Hex::ZERO).with_footprint(&tail));
    assert_eq!(cost(map, dragon, Goal::new(foe).within(1), |_| Some(1)), Some(3));
}

#[test]
fn units_of_two_heights_see_each_other() {
    let heights = |cell| Height { ground: 0, top: if cell == Hex::new(3, 0) { 2 } else { 0 } };
    let sees = |(viewer, eye), (target, height)| {
        View::new(viewer, 9)
            .with_heights(eye, heights)
            .with_target_height(height)
            .sees(&MAP, target)
    };
    let (short, tall) = ((Hex::ZERO, 1), (Hex::new(4, 0), 3));
    assert!(sees(short, tall) && sees(tall, short));
}

#[test]
fn a_unit_steps_sideways_and_backward_and_keeps_its_facing() {
    let rough = Hex::new(0, 1);
    let mech = Unit::new(Hex::ZERO).with_facing(Direction::QS);
    let step = |step: Step| match step {
        Step { is_pivot: true, .. } => Some(1),
        Step { to, .. } => Some(1 + u32::from(to == rough) + [0, 1, 1, 0][step.deviation()]),
    };
    let goals = [rough, Hex::new(-1, 0)].map(|cell| Goal::new(cell).with_facing(Direction::QS));
    assert_eq!(goals.map(|goal| cost(MAP, mech.with_sidesteps(), goal, step)), [Some(3), Some(1)]);
    assert_eq!(goals.map(|goal| cost(MAP, mech, goal, step)), [Some(4), Some(7)]);
}

#[test]
fn a_long_unit_backs_out_of_a_corridor() {
    let (corridor, stern) = (WallFn::new(MAP, |cell| cell.r != 0), [Hex::new(-1, 0)]);
    let barge = Unit::new(Hex::ZERO).with_facing(Direction::QS).with_footprint(&stern);
    let goal = Goal::new(Hex::new(-2, 0)).for_own_cell();
    assert_eq!(
        [barge, barge.with_sidesteps()].map(|unit| cost(corridor, unit, goal, |_| Some(1))),
        [None, Some(2)]
    );
}

#[test]
fn a_stair_leads_over_a_wall() {
    let map = WallFn::new(MAP, |cell| cell.q == 0);
    let stair = Links::new(&map, [Link::new(Hex::new(-2, 0), Hex::new(2, 0), 1)]).unwrap();
    let across = |q| {
        cost(map.with_links(&stair), Unit::new(Hex::new(q, 0)), Hex::new(-q, 0), |step| {
            step.link_cost.or(Some(1))
        })
    };
    assert_eq!([-3, 3].map(across), [Some(3), None]);
}

#[test]
fn a_line_along_an_edge_wall_is_blocked_if_either_side_blocks() {
    let fence = Edge::between(Hex::new(1, 0), Hex::new(0, 1)).unwrap();
    let (map, view) =
        (MAP.with_edge_walls(EdgeWallFn::new(|edge| edge == fence)), View::new(Hex::ZERO, 9));
    let target = Hex::new(2, 2);
    assert!(view.sees(&map, target) && !view.blocked_by_either_side().sees(&map, target));
    assert_eq!(
        view.blocked_by_either_side().line_to(&map, target).unwrap().blocker(),
        Some(Barrier::Edge(fence))
    );
}

#[test]
fn any_point_that_is_left_buys_a_step() {
    // Plains and hills in turn, with two points a turn.
    let (lane, turns) = (Region::parallelogram(Hex::ZERO, 7, 1), Turns::new(2));
    let count = |rule: fn(Turns, Step, u32) -> StepCost| {
        let step = |step: Step| rule(turns, step, 2 - step.to.q as u32 % 2);
        cost(lane, Unit::new(Hex::ZERO), Hex::new(6, 0), step).map(|spent| turns.count(spent))
    };
    assert_eq!([count(Turns::hurry), count(Turns::wait_for)], [Some(3), Some(6)]);
}

#[test]
fn a_corridor_of_two_by_six_has_ten_places_for_a_unit_on_corners() {
    let corridor = WallFn::new(MAP, |cell| !(0..6).contains(&cell.q) || !(0..2).contains(&cell.r));
    let is_inside = |corner: &hexcore::Corner| {
        corner.cells().iter().all(|&cell| !hexcore::Walls::is_solid(&corridor, cell))
    };
    let start = Hex::ZERO.corners().into_iter().find(is_inside).unwrap();
    let mut search = Search::new(vec![SearchNode::EMPTY; 900]);
    let range = search.reach(corridor, start, 99, |_| Some(1)).unwrap();
    assert!(range.stops().all(|stop| stop.corner.as_ref().is_some_and(is_inside)));
    assert_eq!(range.stops().count(), 10);
}

#[test]
fn a_line_of_friends_longer_than_a_turn_cannot_be_passed() {
    let (lane, turns) = (Region::parallelogram(Hex::ZERO, 9, 1), Turns::new(3));
    let friends = [3, 4, 5].map(|q| Hex::new(q, 0));
    let past = |friends| {
        let unit = Unit::new(Hex::ZERO).passing(friends, Some(turns));
        cost(lane, unit, Hex::new(6, 0), |step| turns.wait_for(step, 1))
    };
    // It stops before two, and loses a point.
    assert_eq!([past(&friends[..2]), past(&friends)], [Some(7), None]);
}
