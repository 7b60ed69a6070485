//! The searches and the stores keep the laws that users test their own with.

use hexmap::navigation::{PreparedOptions, PreparedRoutes};
use hexmap::prelude::*;
use hexmap::strategy::{Cases, laws};
use hexmap::walls::{EdgeWalls, EntryCosts};

use crate::fixtures::check;

fn cases() -> Cases {
    Cases::new().with_seams().with_edge_walls().with_costs()
}

#[test]
fn paths_fields_and_prepared_routes_are_the_cheapest() {
    check(500, cases().cell_pairs(), |pair| {
        let (map, mut navigator) = (&pair.map as &dyn Navigable, Navigator::new());
        laws::cheapest_path(&pair, |from, to| {
            let path = navigator.find_path(map, from, to).unwrap();
            path.is_complete().then(|| Vec::from_iter(path.cells()))
        })
        .unwrap();
        laws::cheapest_cost(&pair, |from, to| {
            navigator.distance_field(map, [to]).unwrap().cost(from)
        })
        .unwrap();
        let routes = PreparedRoutes::new(
            &mut navigator,
            &map,
            |_, to| Some(pair.map.cost(to)),
            PreparedOptions::new(),
        )
        .unwrap();
        laws::cheapest_cost(&pair, |from, to| routes.cost(&mut navigator, from, to)).unwrap();
    });
}

#[test]
fn a_field_of_view_is_symmetric() {
    check(300, cases().cell_pairs(), |pair| {
        let (map, mut navigator) = (&pair.map as &dyn Navigable, Navigator::new());
        laws::symmetric_sight(&pair, |from, to| {
            navigator.field_of_view(map, from, 24).unwrap().contains(&to)
        })
        .unwrap();
    });
}

#[test]
fn maps_of_values_have_the_walls_that_they_are_given() {
    check(60, cases().maps(), |map| {
        let cells = HexMap::from_fn(map.region, |cell| map.is_solid(cell)).unwrap();
        let edges = EdgeMap::from_fn(map.region, |edge| map.has_wall(edge)).unwrap();
        laws::same_walls(&map, &cells.walls_where(|_, &is_solid| is_solid).with_edge_walls(&edges))
            .unwrap();
    });
}

#[test]
fn a_map_with_costs_and_links_still_stops_a_ray() {
    check(100, cases().rays(), |ray| {
        let links = Links::new(&ray.map, Vec::new()).unwrap();
        let map = (&ray.map).with_costs(&ray.map).with_links(&links);
        laws::first_hit(&ray, |from, to| map.line_test_hit(from, to).map(|hit| hit.t)).unwrap();
    });
}
