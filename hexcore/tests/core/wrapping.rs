//! Directions, edges, corners and copies across the joined sides of a map.

use std::collections::{BTreeMap, BTreeSet};

use hexcore::grid::ParseHexError;
use hexcore::space::Compass;
use hexcore::{
    Bounds, Direction, Edge, Hex, Layout, Offset, OffsetKind, Point, Region, Wrap, YAxis,
};

use crate::seeded::cells;
use crate::worlds::for_worlds;

#[test]
fn an_edge_on_a_seam_is_one_edge_from_both_sides() {
    let tube = Region::rectangle(OffsetKind::OddR, Offset::new(0, 0), 128, 80)
        .with_wrap(Wrap::Columns)
        .unwrap();
    let [east, west] = [127, 0].map(|column| Offset::new(column, 10).to_hex(OffsetKind::OddR));
    assert_eq!(
        (tube.direction(east, west), tube.direction(west, east)),
        (Some(Direction::QS), Some(Direction::SQ))
    );
    assert_eq!(tube.edge_between(east, west), Some(Edge::new(east, Direction::QS)));
    assert_eq!(tube.edge_between(west, east), Some(Edge::new(east, Direction::QS)));
    assert_eq!(tube.edge_between(east, west + Direction::QS), None);
}

#[test]
fn every_copy_of_an_edge_or_a_corner_has_one_name_and_no_two_share_it() {
    for_worlds(300, |world, _| {
        let region = world.region;
        let (mut edges, mut corners) = (BTreeMap::new(), BTreeMap::new());
        for cell in Hex::ZERO.range(24) {
            // What a part is: its cells on the map, in the order that it gives them, and which way it lies.
            for (edge, corner) in cell.edges().into_iter().zip(cell.corners()) {
                let what =
                    (edge.cells().map(|cell| region.wrap(cell)), <(Hex, Direction)>::from(edge).1);
                assert_eq!(region.wrap_edge(edge).is_some(), what.0 != [None; 2]);
                assert_eq!(
                    *edges.entry(what).or_insert(region.wrap_edge(edge)),
                    region.wrap_edge(edge)
                );
                let what = (
                    corner.cells().map(|cell| region.wrap(cell)),
                    <(Hex, hexcore::Diagonal)>::from(corner).1,
                );
                assert_eq!(region.wrap_corner(corner).is_some(), what.0 != [None; 3]);
                assert_eq!(
                    *corners.entry(what).or_insert(region.wrap_corner(corner)),
                    region.wrap_corner(corner)
                );
            }
        }
        assert_eq!(
            BTreeSet::from_iter(edges.values().flatten()).len(),
            edges.values().flatten().count()
        );
        assert_eq!(
            BTreeSet::from_iter(corners.values().flatten()).len(),
            corners.values().flatten().count()
        );
    });
}

#[test]
fn every_step_has_a_direction_and_an_edge() {
    for_worlds(300, |world, dice| {
        let (region, from) = (world.region, world.cell(dice));
        for to in region {
            let ways = Vec::from_iter(
                Direction::ALL.into_iter().filter(|&way| region.neighbor(from, way) == Some(to)),
            );
            assert_eq!(
                region.direction(from, to).map(|way| ways.contains(&way)),
                ways.first().map(|_| true)
            );
            assert_eq!(region.edge_between(from, to), region.edge_between(to, from));
            let is_theirs =
                |edge| ways.iter().any(|&way| region.wrap_edge(Edge::new(from, way)) == Some(edge));
            assert_eq!(region.edge_between(from, to).map(is_theirs), ways.first().map(|_| true));
        }
    });
}

#[test]
fn the_copies_of_a_cell_are_those_of_the_map_unrolled() {
    for_worlds(500, |world, dice| {
        let (region, cell, radius) = (world.region, world.cell(dice), dice.below(25));
        let near = Hex::new(dice.below(41) as i32 - 20, dice.below(41) as i32 - 20);
        let copies = |radius| near.range(radius).filter(|&copy| region.wrap(copy) == Some(cell));
        let mut found = Vec::from_iter(region.copies(cell, near, radius));
        found.sort();
        assert_eq!(found, Vec::from_iter(BTreeSet::from_iter(copies(radius))), "{region:?}");
        let nearest = region.nearest_copy(cell, near);
        assert_eq!(region.wrap(nearest), Some(cell));
        assert_eq!(
            copies(90).map(|copy| copy.distance(near)).min(),
            Some(nearest.distance(near)),
            "{region:?}"
        );
    });
}

#[test]
fn a_distance_is_that_to_the_nearest_copy_off_the_map_too() {
    for_worlds(300, |world, dice| {
        let region = world.region;
        let [a, b] =
            [(); 2].map(|()| Hex::new(dice.below(41) as i32 - 20, dice.below(41) as i32 - 20));
        let is_joined =
            [Wrap::Columns, Wrap::Rows].map(|side| [side, Wrap::Both].contains(&region.wrapping()));
        let [u, v] = [0, 1].map(|side| region.spans()[side] * i32::from(is_joined[side]));
        let copies =
            cells(Bounds::around(Hex::ZERO, 62)).iter().map(|times| b + u * times.q + v * times.r);
        let least = copies.map(|copy| copy.distance(a)).min();
        assert_eq!(Some(region.distance(a, b)), least, "{a} to {b} on {region:?}");
    });
}

#[test]
fn the_nearest_copy_of_a_point_is_nearest_in_the_world() {
    for_worlds(300, |world, dice| {
        let (region, layout, cell) = (world.region, dice.layout(10.0), world.cell(dice));
        let (offset, near): (Point, Point) = (dice.point(3.0), dice.point(200.0));
        let point = layout.hex_to_world(cell) + offset;
        let copies = Hex::ZERO.range(70).filter(|&copy| region.wrap(copy) == Some(cell));
        let least = copies
            .map(|copy| (layout.hex_to_world(copy) + offset).distance(near))
            .fold(f64::MAX, f64::min);
        let found = layout.nearest_copy(region, point, near);
        assert!((found.distance(near) - least).abs() < 1e-9, "{region:?}");
        assert!(layout.wrap_point(region, found).unwrap().distance(point) < 1e-9);
    });
}

#[test]
fn a_map_unrolled_covers_its_area_with_its_own_cells() {
    for_worlds(300, |world, dice| {
        let area = Bounds::around(
            Hex::new(dice.below(41) as i32 - 20, dice.below(41) as i32 - 20),
            dice.below(12),
        );
        let (region, unrolled) = (world.region, world.region.unrolled_over(area).unwrap());
        assert!(
            unrolled.wrapping() == Wrap::None
                && unrolled.iter().all(|cell| region.wrap(cell).is_some())
        );
        for cell in cells(area) {
            assert_eq!(unrolled.contains(cell), region.wrap(cell).is_some());
        }
    });
}

#[test]
fn a_range_has_each_cell_within_its_radius_once() {
    for_worlds(600, |world, dice| {
        let (region, radius) = (world.region, dice.below(7));
        let center =
            world.cell(dice) + Hex::new(dice.below(31) as i32 - 15, dice.below(5) as i32 - 2);
        let mut cells = Vec::from_iter(region.range(center, radius));
        cells.sort_unstable();
        let copies = BTreeSet::from_iter(center.range(radius).filter_map(|copy| region.wrap(copy)));
        assert!(cells.iter().eq(&copies), "{region:?} {center} {radius}");
    });
}

#[test]
fn compass_names_point_where_the_screen_shows() {
    use Compass::*;
    let rose = [East, NorthEast, North, NorthWest, West, SouthWest, South, SouthEast];
    for (y_axis, up) in [(YAxis::Up, 1.0), (YAxis::Down, -1.0)] {
        for layout in [Layout::flat(1.0), Layout::pointy(1.0)]
            .map(|layout| layout.unwrap().with_y_axis(y_axis))
        {
            for way in Direction::ALL {
                let Point::<f64> { x, y } = layout.direction_vector(way);
                let name =
                    rose[((y * up).atan2(x).to_degrees() / 45.0).round().rem_euclid(8.0) as usize];
                assert_eq!((layout.compass(way), layout.direction(name)), (name, Some(way)));
            }
        }
    }
}

#[test]
fn directions_do_arithmetic() {
    for way in Direction::ALL {
        let mut cell = Hex::new(2, 5) + way * 3;
        (0..3).for_each(|_| cell += -way);
        assert_eq!((cell, (way * 3).distance(Hex::ZERO)), (Hex::new(2, 5), 3));
    }
}

#[test]
fn a_cell_is_read_as_people_type_it() {
    for text in [&Hex::new(3, -1).to_string(), "3,-1", " [ +3 , -1 ]\r\n", "3\t -1", "(3 -1)"] {
        assert_eq!(text.parse(), Ok(Hex::new(3, -1)), "{text}");
    }
    use ParseHexError::*;
    for (text, error) in [
        ("", NotAPair),
        ("3", NotAPair),
        ("1,2,3", NotAPair),
        ("(1, 2", BadQ),
        ("1.5 2", BadQ),
        ("1, 9999999999", BadR),
    ] {
        assert_eq!(text.parse::<Hex>(), Err(error), "{text}");
    }
}
