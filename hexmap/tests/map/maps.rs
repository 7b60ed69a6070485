use hexmap::maps::MapError;
use hexmap::prelude::*;
use hexmap::{Wrap, strategy};
use proptest::prelude::*;

use crate::fixtures::{assert_says, assert_stored_whole, check, text, zone};

const ROCK: MapCell = MapCell::new(Color::BLACK, Color::WHITE);

#[test]
fn the_default_map_is_the_documented_rhombus() {
    let map = WallMap::default();
    assert_eq!(map.hex_to_world(Hex::new(512, 512)), Point::ZERO);
    let size = map.hex_to_world(Hex::new(1023, 1023)) - map.hex_to_world(Hex::ZERO);
    assert_eq!((size.x, size.y.round()), (92_070.0, 159_470.0));
}

#[test]
fn cells_and_the_boundary_are_set_and_cleared_on_either_grid() {
    for grid in [GridType::Hex, GridType::Square] {
        let mut map = GridMap::new(grid, 9).unwrap();
        assert_eq!(
            map.set_cell([1, 1], CellTypeId::FIRST),
            Err(MapError::UnknownCellType(CellTypeId::FIRST))
        );
        let rock = map.add_cell_type(ROCK).unwrap();
        assert_says(map.set_cell([9, 0], rock), "cell (9, 0) is outside the map");
        assert_says(map.clear_cell([0, -1]), "outside");
        map.set_cell([1, 2], rock).unwrap();
        assert_eq!(
            (map.cell_look([1, 2]), map.cell_look([2, 1]), map.cell_look([-1, 0])),
            (Some(ROCK), None, None)
        );
        assert!(map.point_is_solid(map.cell_to_world([1, 2])) && !map.point_is_solid([1e7, 0.0]));
        map.set_boundary_cell(ROCK);
        assert_stored_whole(&map);
        map.clear();
        assert!(
            !map.cell_is_solid([1, 2])
                && map.cell_is_solid([-1, 0])
                && map.collide(Aabb::new([1e7; 2], [2e7; 2]))
        );
        map.set_boundary_cell(None);
        assert_eq!(map.line_test_hit([1.0, 1.0], [1e7, 5e6]), None);
    }
}

#[test]
fn a_ship_keeps_its_code_through_a_portal_from_squares_to_hexagons() {
    let zones = [zone(&text("outpost-square.zone")), zone(&text("outpost.zone"))];
    for zone in &zones {
        let portal = zone
            .own_markers()
            .iter()
            .find(|marker| matches!(marker, Marker::Portal { id, .. } if *id == "to_hexarchy"))
            .unwrap();
        let (map, gate) = (zone.map(), zone.map().cell_to_world([10, 8]));
        let ship = Aabb::from_center(portal.position(map), [30.0, 30.0]);
        assert!(!map.collide(ship));
        assert_eq!(map.line_test_hit(ship.center(), gate).unwrap().cell, GridCell::new(10, 8));
        assert!(map.sweep(ship, gate - ship.center()).is_some_and(|hit| hit.t > 0.4));
        let slide = map.move_and_slide(ship, gate - ship.center());
        assert!(slide.normal.is_some() && !map.collide(ship.translated(slide.offset)));
    }
}

#[test]
fn a_filter_answers_as_a_map_with_only_those_walls() {
    let case = strategy::wall_map(4).prop_flat_map(|map| {
        (strategy::segment(*map.layout(), 5), strategy::aabb(*map.layout(), 5), Just(map))
    });
    check(300, case, |((from, to), aabb, map)| {
        let mut thinned = map.clone();
        map.region()
            .iter()
            .filter(|&hex| map.cell_type(hex) != Some(CellTypeId::FIRST))
            .for_each(|hex| thinned.clear_cell(hex).unwrap());
        let filtered = map.walls_where(|_, id| id == CellTypeId::FIRST);
        assert_eq!(filtered.line_test_hit(from, to), thinned.line_test_hit(from, to));
        assert_eq!(
            filtered.move_and_slide(aabb, to - from),
            thinned.move_and_slide(aabb, to - from)
        );
        assert_eq!(
            Navigator::new().flood_fill(&filtered, map.center()).unwrap().len(),
            Navigator::new().flood_fill(&thinned, map.center()).unwrap().len()
        );
        assert_stored_whole(&map);
    });
}

/// A bare bit plane cannot skip, so it walks every cell.
#[test]
fn skipping_empty_space_changes_no_hit_as_cells_are_edited() {
    let edits = prop::collection::vec((strategy::hex_within(149), any::<bool>()), 60);
    check(
        60,
        (strategy::layout::<f64>(), edits, any::<bool>()),
        |(layout, edits, has_boundary)| {
            let mut map = WallMap::new(300).unwrap();
            map.set_layout(layout);
            let rock = map.add_cell_type(ROCK).unwrap();
            if has_boundary {
                map.set_boundary_cell(ROCK);
            }
            let cells: Vec<Hex> = edits.iter().map(|&(step, _)| map.center() + step).collect();
            for (&cell, &(_, stays)) in cells.iter().zip(&edits) {
                [cell, cell + Direction::RS]
                    .into_iter()
                    .for_each(|hex| _ = map.set_cell(hex, rock));
                map.clear_cell(cell).unwrap();
                if !stays {
                    _ = map.clear_cell(cell + Direction::RS);
                }
                let plain = Collider::new(*map.layout(), map.bit_plane());
                for (&other, corner) in cells.iter().zip((0..6).cycle()) {
                    let (from, aim) = (
                        map.layout().corners(other)[corner],
                        map.layout().corners(cell + Direction::RS)[5 - corner],
                    );
                    assert_eq!(
                        map.line_test_hit(from, aim + aim - from),
                        plain.line_test_hit(from, aim + aim - from)
                    );
                }
            }
        },
    );
}

#[test]
fn a_hex_map_stores_any_value() {
    let region = Region::parallelogram(Hex::ZERO, 3, 2).with_wrap(Wrap::Columns).unwrap();
    let mut names = HexMap::from_fn(region, |hex| hex.to_string()).unwrap();
    assert_eq!(names.set(Hex::new(-1, 1), "wrapped".into()), Ok("(2, 1)".into()));
    assert_eq!(
        names.set(Hex::new(0, 2), String::new()),
        Err(MapError::Outside(GridCell::new(0, 2)))
    );
    let around: Vec<&str> = names.neighbors(Hex::ZERO).map(|(_, name)| name.as_str()).collect();
    assert_eq!(around, ["(1, 0)", "(2, 0)", "wrapped", "(0, 1)"]);
    assert_eq!(names.map(|_, name| name.len()).values(), [6, 6, 6, 6, 6, 7]);
    assert_stored_whole(&names);
    names.iter_mut().for_each(|(hex, name)| *name = (10 * hex.q + hex.r).to_string());
    names.values_mut().swap(0, 5);
    assert_eq!(
        [Hex::ZERO, Hex::new(1, 1), Hex::new(2, 1)].map(|hex| &*names[hex]),
        ["21", "11", "0"]
    );
    names[Hex::new(2, 1)] = "wrapped".into();
    assert_says(
        serde_json::from_str::<HexMap<String>>(
            &serde_json::to_string(&names).unwrap().replace(",\"wrapped\"", ""),
        ),
        "5 values for 6 cells",
    );
}

#[test]
fn a_filter_works_on_either_grid() {
    for grid in [GridType::Hex, GridType::Square] {
        let mut map = GridMap::new(grid, 16).unwrap();
        let [water, rock] = [(); 2].map(|()| map.add_cell_type(ROCK).unwrap());
        map.set_cell([8, 10], water).unwrap();
        map.set_cell([8, 12], rock).unwrap();
        let [from, pond, to] = [8, 10, 14].map(|y| map.cell_to_world([8, y]));
        let (ship, solid) =
            (Aabb::from_center(from, [20.0; 2]), map.walls_where(|_, id| id == rock));
        assert_eq!(map.line_test_hit(from, to).unwrap().cell, GridCell::new(8, 10));
        assert_eq!(solid.line_test_hit(from, to).unwrap().cell, GridCell::new(8, 12));
        assert_eq!(solid.sweep(ship, to - from).unwrap().cell, GridCell::new(8, 12));
        assert!(!solid.point_is_solid(pond) && !solid.collide(ship.translated(pond - from)));
        assert_eq!(solid.move_and_slide(ship, pond - from).offset, pond - from);
        assert_eq!(map.as_square().is_some(), map.as_hex().is_none());
    }
}

#[test]
fn an_empty_run_is_null_in_json_and_a_type_is_a_whole_number() {
    let mut map = WallMap::new(2).unwrap();
    let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE)).unwrap();
    map.set_cell(Hex::ZERO, rock).unwrap();
    let json = serde_json::to_string(&map).unwrap();
    assert!(json.ends_with(r#""runs":[[1,0],[3,null]]}"#), "{json}");
    assert_eq!(toml::from_str::<WallMap>(&toml::to_string(&map).unwrap()).unwrap(), map);
    for bad in ["-1", "0.5", "65535"] {
        assert_says(
            serde_json::from_str::<WallMap>(&json.replace("[1,0]", &format!("[1,{bad}]"))),
            "not the index of a cell type",
        );
    }
}
