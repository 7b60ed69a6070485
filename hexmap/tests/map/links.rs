//! What a navigator adds to searches with links and special units: their memory, fills, and endless maps.

use std::collections::BTreeSet;

use hexmap::paged::{Page, PageId, PagedMap};
use hexmap::prelude::*;
use hexmap::walls::{EdgeWallFn, WallFn};

#[test]
fn a_one_way_link_connects_two_rooms_with_edge_walls_or_without() {
    fn check(map: &dyn Navigable) {
        let (mut navigator, mut sizes) = (Navigator::new(), Vec::new());
        navigator.for_each_connected_region(map, |_, size| sizes.push(size)).unwrap();
        sizes.sort_unstable();
        assert_eq!(sizes, [12, 24]);
        for start in [Hex::ZERO, Hex::new(4, 0)] {
            assert_eq!(navigator.flood_fill(map, start).unwrap().len(), 24);
        }
    }
    let rooms = WallFn::new(Region::parallelogram(Hex::ZERO, 11, 4), |cell| cell.q % 4 == 3);
    let chute = Links::new(&rooms, [Link::new(Hex::new(1, 1), Hex::new(5, 2), 9)]).unwrap();
    check(&rooms.with_links(&chute));
    check(&rooms.with_links(&chute).with_edge_walls(EdgeWallFn::new(|_| false)));
}

#[test]
fn a_portal_across_a_map_past_the_limit_takes_little_memory() {
    let (map, far) = (Region::hexagon(Hex::ZERO, 15_000), Hex::new(14_000, 0));
    let portal = Links::new(&map, [Link::new(Hex::new(3, 0), far, 2)]).unwrap();
    let (map, mut navigator) = (map.with_links(&portal), Navigator::new());
    let used = allocation_counter::measure(|| {
        assert_eq!(navigator.find_path(&map, Hex::ZERO, far + Hex::new(0, 9)).unwrap().cost(), 14);
        assert_eq!(navigator.movement_range(&map, Hex::ZERO, 6).unwrap().len(), 127 + 7);
    });
    assert!(used.bytes_max < 100_000, "{used:?}");
}

#[test]
fn links_and_special_units_allocate_only_at_first() {
    let (map, friends) = (Region::hexagon(Hex::ZERO, 40), Vec::from_iter(Hex::ZERO.ring(3)));
    let stairs = Links::new(
        &map,
        Vec::from_iter(Hex::ZERO.ring(2).map(|cell| Link::new(cell, cell * 12, 1))),
    )
    .unwrap();
    let (map, turns, mut navigator) = (map.with_links(&stairs), Turns::new(4), Navigator::new());
    let mech = Unit::new(Hex::ZERO)
        .with_facing(Direction::QS)
        .with_sidesteps()
        .passing(&friends, Some(turns));
    let mut play = || {
        let cost = |step| turns.hurry(step, 1);
        assert!(navigator.reach(&map, mech, 12, cost).unwrap().len() > 469);
        assert!(navigator.movement_range(&map, Hex::ZERO, 9).unwrap().len() > 271);
        assert!(
            navigator
                .find_route(&map, mech, Hex::new(0, 39), cost, PathOptions::new())
                .unwrap()
                .is_complete()
        );
    };
    (0..2).for_each(|_| play());
    assert_eq!(allocation_counter::measure(play).count_total, 0);
}

#[test]
fn on_an_endless_map_a_link_to_what_is_not_loaded_leaves_the_answer_open() {
    let (home, away) = (Hex::new(20, 20), Hex::new(5000, 20));
    let cave =
        |center: Hex| Page::from_fn(PageId::of(center), move |cell| cell.distance(center) > 3);
    let (mut map, mut navigator) = (PagedMap::with_walls(|&is_rock| is_rock), Navigator::new());
    map.insert(PageId::of(home), cave(home)).unwrap();
    let (portal, walled_off) = (
        Links::new(&map, [Link::new(home + Direction::QS, away, 5)]).unwrap(),
        home + Hex::new(9, 0),
    );
    let mut end = |map: &PagedMap<bool>, goal| {
        navigator.find_path(&map.with_links(&portal), home, goal).unwrap().end()
    };
    assert_eq!(end(&map, away), PathEnd::Unloaded);
    map.insert(PageId::of(away), cave(away)).unwrap();
    assert_eq!([end(&map, away), end(&map, walled_off)], [PathEnd::Goal, PathEnd::Unreachable]);
}

#[test]
fn a_kept_route_has_the_corners_and_the_passing_of_the_range_that_it_came_from() {
    let (map, turns, friends) =
        (Region::parallelogram(Hex::ZERO, 9, 2), Turns::new(4), [Hex::new(4, 0)]);
    let start = Hex::ZERO
        .corners()
        .into_iter()
        .find(|corner| corner.cells().iter().all(|&cell| map.contains(cell)));
    let ogre = Unit::from(start.unwrap()).with_spent(1).passing(&friends, Some(turns));
    let (mut navigator, cost) = (Navigator::new(), |step| turns.wait_for(step, 1));
    let range = navigator.reach(&map, ogre, 99, cost).unwrap();
    let last = range.stops().max_by_key(|stop| stop.spent).unwrap();
    let route =
        navigator.find_route(&map, ogre, last.corner.unwrap(), cost, PathOptions::new()).unwrap();
    assert!(route.stops().eq(range.route_to_stop(last).unwrap().stops()));
    assert_eq!(BTreeSet::from_iter(route.stops().filter_map(|stop| stop.corner)).len(), 16);
    assert_eq!(route.stops().filter(|stop| stop.is_passing).count(), 3);
}

#[test]
fn on_an_endless_map_a_goal_that_is_walled_in_is_unreachable_for_any_unit() {
    let (start, goal, away) = (Hex::new(5, 5), Hex::new(35, 35), Hex::new(900, 5));
    let (mut map, mut navigator) = (PagedMap::with_walls(|&is_rock| is_rock), Navigator::new());
    map.insert(PageId::of(goal), Page::from_fn(PageId::of(goal), |cell| cell.distance(goal) == 20))
        .unwrap();
    let (plain, friends) = (Unit::new(start), [Hex::new(6, 5)]);
    let turning = plain.with_facing(Direction::QS);
    for unit in [
        plain,
        plain.with_spent(1),
        plain.passing(&friends, None),
        turning,
        turning.with_sidesteps(),
    ] {
        // Only a link from what is not loaded into the pen leaves it open.
        for (links, end) in [
            (vec![], PathEnd::Unreachable),
            (
                vec![Link::new(start, Hex::new(9, 5), 1), Link::new(goal, away, 1)],
                PathEnd::Unreachable,
            ),
            (vec![Link::new(away, goal + Direction::QS, 1)], PathEnd::Unloaded),
        ] {
            let links = Links::new(&map, links).unwrap();
            let route = navigator.find_route(
                &map.with_links(&links),
                unit,
                goal,
                |_| Some(1),
                PathOptions::new(),
            );
            assert_eq!(route.unwrap().end(), end, "{unit:?} {links:?}");
        }
    }
}
