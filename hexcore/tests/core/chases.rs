//! A field of steps in little memory, against a breadth-first search.

use std::collections::{BTreeMap, VecDeque};

use hexcore::navigation::{Chase, ChaseField};
use hexcore::{Direction, Hex, Navigable, Region, WallFn};

use crate::worlds::for_worlds;

#[test]
fn each_step_is_one_nearer_however_the_spreading_is_paused() {
    for_worlds(400, |world, dice| {
        let (goal, fenced, has_fences) = (world.cell(dice), world.map(), dice.below(2) == 0);
        let map: &dyn Navigable = if has_fences { &fenced } else { &world };
        let step = |cell: Hex, way| {
            world.region.neighbor(cell, way).filter(|_| !(has_fences && world.is_fenced(cell, way)))
        };
        let (mut steps, mut queue) = (BTreeMap::from([(goal, 0)]), VecDeque::from([goal]));
        while let Some(cell) = queue.pop_front() {
            for next in Direction::ALL.into_iter().filter_map(|way| step(cell, way)) {
                if world.is_open(next) && !steps.contains_key(&next) {
                    steps.insert(next, steps[&cell] + 1);
                    queue.push_back(next);
                }
            }
        }
        let mut field =
            ChaseField::new(vec![u64::MAX; ChaseField::words_for(31)], Hex::ZERO).unwrap();
        field.restart(goal);
        for cell in world.region.iter().filter(|&cell| world.is_open(cell)) {
            let mut answers =
                std::iter::repeat_with(|| field.step_from(map, cell, 1 + dice.below(3)));
            match answers.find(|&answer| answer != Chase::Paused).unwrap() {
                Chase::Step(way) => assert_eq!(steps[&step(cell, way).unwrap()] + 1, steps[&cell]),
                Chase::Arrived => assert_eq!(cell, goal),
                _ => assert!(!steps.contains_key(&cell), "{cell} to {goal} on {:?}", world.region),
            }
        }
    });
}

#[test]
fn a_chaser_that_starts_anew_each_step_gets_round_a_wall_of_11_cells() {
    let (start, goal) = (Hex::new(14, 17), Hex::new(18, 15));
    let wall = |cell: Hex| cell.q == 16 && (11..22).contains(&cell.r);
    let chase = |&from: &Hex| {
        // It is a wall itself, as units often are to each other.
        let map = WallFn::new(Region::parallelogram(Hex::ZERO, 32, 32), |cell| {
            wall(cell) || cell == from
        });
        let mut field = ChaseField::new([0; ChaseField::words_for(8)], goal).unwrap();
        let Chase::Step(way) = field.step_from(&map, from, u32::MAX) else { return None };
        Some(from + way)
    };
    let cells = Vec::from_iter(std::iter::successors(Some(start), chase).take(99));
    assert!(!cells.iter().copied().any(wall));
    assert_eq!((cells.len() - 1, cells[cells.len() - 1]), (14, goal));
}

#[test]
fn a_chaser_that_is_a_wall_steps_nearer_in_a_field_that_has_passed_it() {
    for chaser in Hex::ZERO.range(5).filter(|&cell| cell != Hex::ZERO) {
        let map = WallFn::new(Region::hexagon(Hex::ZERO, 9), |cell| cell == chaser);
        let mut field = ChaseField::new([0; ChaseField::words_for(9)], Hex::ZERO).unwrap();
        field.step_from(&map, Hex::new(-9, 0), u32::MAX);
        let Chase::Step(way) = field.step_from(&map, chaser, 0) else {
            panic!("no step from {chaser}")
        };
        assert_eq!((chaser + way).distance(Hex::ZERO) + 1, chaser.distance(Hex::ZERO));
    }
}

#[test]
fn a_chaser_keeps_to_the_map_and_to_the_window() {
    let (map, goal) = (Region::hexagon(Hex::ZERO, 9), Hex::new(9, 0));
    let mut field = ChaseField::new(vec![0; ChaseField::words_for(3)], goal).unwrap();
    let answers =
        [(6, 0), (5, 0), (10, 0)].map(|cell| field.step_from(&map, cell.into(), u32::MAX));
    assert_eq!(answers, [Chase::Step(Direction::QS), Chase::Unreachable, Chase::Unreachable]);
    assert!(ChaseField::new([0; 8], goal).is_err());
}
