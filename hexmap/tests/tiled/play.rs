//! Walls, costs, picking and the cells of objects.

use hexmap::prelude::*;
use hexmap::tiled::{ObjectId, WorldPlacement};

use crate::fixtures::{assert_says, fault};
use crate::maps::{csv_layer, everything, load, xml};

#[test]
fn the_topmost_tile_with_a_property_decides() {
    let map = everything();
    let (walls, costs) = (map.walls("solid").unwrap(), map.step_costs("cost", 1).unwrap());
    assert!(
        map.region()
            .iter()
            .map(|hex| walls.is_solid(hex))
            .eq([true, false, false, false, true, false])
    );
    assert!(map.region().iter().map(|hex| costs.get(hex).unwrap()).eq([1, 2, 5, 1, 1, 1]));
    let mut navigator = Navigator::new();
    let path = navigator.find_path(&walls.with_costs(&costs), Hex::new(0, 1), Hex::new(2, 1));
    assert_eq!(path.unwrap().cost(), 2 + 5 + 1);
    assert!(walls.point_is_solid([-50.0, 0.0]));
}

#[test]
fn a_property_is_converted_once_for_each_kind_of_tile() {
    let calls = std::cell::Cell::new(0);
    let map = everything();
    let solid = map.property_map("solid", |value| (calls.set(calls.get() + 1), value).1);
    assert!(
        calls.get() == 2
            && solid.iter().all(|(hex, &value)| value == map.tile_property(hex, "solid"))
    );
}

#[test]
fn a_value_of_the_wrong_type_is_named_and_a_forgotten_type_is_not_wrong() {
    let tiles = r#"<tileset firstgid="1"><tile id="0"><properties>
        <property name="solid" value="True"/><property name="cost" type="int" value="-1"/></properties></tile></tileset>"#;
    let map = load(xml("", &(tiles.to_owned() + &csv_layer(&[0, 1, 0, 0, 0, 0]))));
    assert!(map.walls("solid").unwrap().is_solid(Hex::new(1, 0)));
    assert_says(map.step_costs("cost", 1), "cell (1, 0) has `-1` for its `cost`");
    assert_says(map.walls("cost"), "expected true or false");
}

#[test]
fn a_map_has_tileds_size() {
    assert_eq!(load(fault("pixel-size.tmx")).bounds(), Aabb::new([0.0; 2], [540.0, 360.0]));
}

#[test]
fn picking_follows_the_outlines_that_tiled_draws() {
    let holds = |corners: [Point; 6], point: Point| {
        let sides =
            (0..6).map(|at| (corners[(at + 1) % 6] - corners[at]).cross(point - corners[at]));
        sides.clone().all(|side| side >= 0.0) || sides.clone().all(|side| side <= 0.0)
    };
    for [width, height, side] in
        [[14, 12, 6], [15, 13, 6], [40, 20, 2], [32, 32, 30], [20, 20, 0], [20, 20, 20]]
    {
        for (axis, index) in [("x", "odd"), ("x", "even"), ("y", "odd"), ("y", "even")] {
            let map = load(format!(
                r#"<map orientation="hexagonal" width="3" height="3" tilewidth="{width}" tileheight="{height}" hexsidelength="{side}" staggeraxis="{axis}" staggerindex="{index}"/>"#
            ));
            let corners = map.region().iter().flat_map(|hex| map.corners(hex));
            assert_eq!(
                corners.map(|corner| Aabb::new(corner, corner)).reduce(Aabb::union),
                Some(map.bounds())
            );
            for hex in map.region().iter() {
                let mean =
                    map.corners(hex).into_iter().fold(Point::ZERO, |sum, corner| sum + corner)
                        / 6.0;
                assert!(mean.distance(map.layout().hex_to_world(hex)) < 1e-9);
            }
            for at in 0..70 * 70 {
                let point = Point::new(
                    f64::from(at % 70) * 2.003 - 5.317,
                    f64::from(at / 70) * 1.7 - 5.1313,
                );
                assert_eq!(
                    map.pick(point),
                    map.region().iter().find(|&hex| holds(map.corners(hex), point)),
                    "{point}"
                );
            }
            assert_eq!([f64::NAN, f64::INFINITY, 1e300].map(|far| map.pick([far, 1.0])), [None; 3]);
        }
    }
}

#[test]
fn objects_cover_cells_after_their_layers_offset() {
    let map = everything();
    let covered = |id| map.cells_covered_by(map.object(ObjectId(id)).unwrap());
    assert_eq!(covered(1), [Hex::new(0, 0), Hex::new(1, 0)]);
    assert_eq!(covered(3), [Hex::new(1, 1)]);
    assert_eq!(covered(5), [Hex::new(0, 0), Hex::new(1, 0), Hex::new(2, 0)]);
}

#[test]
fn each_shape_holds_its_own_points() {
    for (shape, inside, outside) in [
        (r#"width="40" height="10">"#, [39.0, 9.0], [41.0, 9.0]),
        (r#"width="40" height="10" rotation="90">"#, [-9.0, 39.0], [9.0, 9.0]),
        (r#"width="40" height="10"><ellipse/>"#, [39.0, 5.0], [35.0, 9.5]),
        (r#"width="40" height="10"><capsule/>"#, [35.0, 9.5], [39.0, 9.0]),
        (r#"><polygon points="0,0 9,0 3,3 0,9"/>"#, [2.0, 2.0], [4.0, 4.0]),
        (r#"gid="1" width="40" height="10">"#, [39.0, -9.0], [1.0, 1.0]),
    ] {
        let map = load(xml(
            "",
            &format!(
                r#"<tileset firstgid="1"/><objectgroup><object {shape}</object></objectgroup>"#
            ),
        ));
        let object = map.objects().next().unwrap();
        assert!(
            object.contains(inside)
                && object.bounds().contains(inside)
                && !object.contains(outside),
            "{shape}"
        );
    }
}

#[test]
fn a_vast_object_costs_no_more_than_the_map() {
    let objects = r#"<object x="-1e12" y="-1e12" width="2e12" height="2e12"/><object y="6"><polyline points="-1e12,0 1e12,0 1e308,-1e308"/></object>"#;
    let map = load(xml("", &format!("<objectgroup>{objects}</objectgroup>")));
    assert!(map.objects().map(|object| map.cells_covered_by(object).len()).eq([6, 3]));
}

#[test]
fn a_placed_map_stands_upright_where_y_is_up() {
    let (map, placed) = (everything(), WorldPlacement::new([5.0, 7.0], 2.0, YAxis::Up).unwrap());
    let [top, bottom] = [0, 1].map(|r| placed.to_world(map.layout().hex_to_world(Hex::new(0, r))));
    assert_eq!((top, bottom), (Point::new(19.0, -5.0), Point::new(33.0, -23.0)));
    assert_eq!(map.pick(placed.to_map(bottom)), Some(Hex::new(0, 1)));
    assert_eq!(placed.box_to_map(placed.box_to_world(map.bounds())), map.bounds());
    assert_eq!(WorldPlacement::new([0.0; 2], 0.0, YAxis::Up), None);
}

#[test]
fn a_property_in_another_letter_case_is_an_error() {
    let tileset = r#"<tileset firstgid="1"><tile id="0"><properties><property name="Solid " type="bool" value="true"/></properties></tile></tileset>"#;
    let map = load(xml("", &format!("{tileset}{}", csv_layer(&[1; 6]))));
    assert_eq!(
        map.walls("solid").err().unwrap().to_string(),
        "no tile has the property `solid`; did you mean `Solid `?"
    );
    assert!(map.walls("Solid ").unwrap().is_solid(Hex::ZERO));
    assert!(map.walls("lava").is_err() && !map.bool_map("lava", false).unwrap()[Hex::ZERO]);
}
