use hexmap::area::{CELL_TERRAIN_BLOCK, Placement};
use hexmap::files::WarningKind;
use hexmap::ground::{DEFAULT_KW, Hexagram, is_passable};
use hexmap::prelude::*;
use hexmap::{AreaCell, strategy};
use proptest::prelude::*;
use serde_json::json;

use crate::fixtures::{assert_says, assert_stored_whole, check, saved_elsewhere, text};

const VOLCANO: Hexagram = Hexagram::new(56).unwrap();

#[test]
fn a_ground_file_is_saved_as_it_was_with_its_comment_and_a_row_a_line() {
    let clean = text("meadow.ground.json");
    for file in
        saved_elsewhere(&clean).into_iter().chain([clean.replace("\"02 ", "\" 2\\t").into_bytes()])
    {
        assert_eq!(
            Area::parse(file).map(|(area, warnings)| (area.to_string(), warnings)),
            Ok((clean.clone(), vec![]))
        );
    }
    let (area, warnings) =
        Area::parse(r#"{"Slug":"a\"b","width":1,"height":1,"layer":[3],"rows":["56"]}"#).unwrap();
    assert!(
        warnings[0].to_string().ends_with("did you mean `layers`?")
            && area.to_string().contains("\"layer\": [3],")
    );
}

#[test]
fn the_meadow_is_a_map_like_any_other() {
    let (meadow, _) = Area::parse(text("meadow.ground.json")).unwrap();
    let (layer, mut navigator) = (meadow.layer(0).unwrap(), Navigator::new());
    assert_eq!(
        (
            meadow.ground_at(0, Hex::new(13, -5)),
            meadow.ground_at(0, Hex::new(19, 1)),
            meadow.ground_at(2, Hex::ZERO)
        ),
        (Some(VOLCANO), None, None)
    );
    assert_eq!(
        (
            navigator.flood_fill(&layer, Hex::ZERO).unwrap().len(),
            navigator.find_path(&layer, Hex::ZERO, Hex::new(19, -9)).unwrap().steps()
        ),
        (175, 21)
    );
    let [from, to] = [Hex::new(2, 2), Hex::new(7, 0)].map(|hex| meadow.layout().hex_to_world(hex));
    assert!(layer.line_test_hit(from, to).is_some(), "deep water stops walkers");
    assert_eq!(
        layer.walls_where(|_, kw, _| hexmap::ground::is_mountain(kw)).line_test_hit(from, to),
        None
    );
}

#[test]
fn errors_name_the_row_and_the_column() {
    let file =
        |rows: &str| format!("{{\"slug\":\"a\",\"width\":2,\"height\":2,\"rows\":[\n{rows}]}}");
    assert_says(
        Area::parse(file("\"1 2\",\n\"3 65\"")),
        "line 3, column 1: row 1, column 1 (counted from 0): expected a King Wen number from 1 to 64, but found `65`",
    );
    assert_says(
        Area::parse(file("\"1\",\"2 3 4\"")),
        "row 0, column 1 (counted from 0): the row has 1 numbers, but the width is 2",
    );
    assert_says(Area::parse(file("\"1 2\"")), "there are 1 rows, but height x layers is 2");
    assert_says(
        Area::parse(file("").replace("\"height\"", "\"width\":3,\"height\"")),
        "`width` is given twice",
    );
}

#[test]
fn ground_never_overwrites_a_portal_or_what_was_placed() {
    check(100, prop::collection::vec(strategy::hexagram(), 6), |ground| {
        let mut area = Area::new("a", 3, 1, 2).unwrap();
        let [portal, obstacle, guard] = [0, 1, 2].map(|index| area.region().hex_at(index).unwrap());
        assert_eq!(area.set_portal(1, portal, "north"), Ok(None));
        area.place(1, obstacle, Placement::Obstacle)
            .and(area.place(1, guard, Placement::Occupied))
            .unwrap();
        let before = area.clone();
        area.set_all_ground(&ground).unwrap();
        let shown =
            |kw, placed| Some(if is_passable(kw) { placed } else { AreaCell::TerrainBlock });
        assert_eq!(
            [portal, obstacle, guard].map(|hex| area.cell(1, hex)),
            [
                Some(AreaCell::Portal),
                shown(ground[4], AreaCell::Obstacle),
                shown(ground[5], AreaCell::Occupied)
            ]
        );
        assert_stored_whole(&area);
        area.set_all_ground(&[DEFAULT_KW; 6]).unwrap();
        assert_eq!(area, before);
    });
}

#[test]
fn ground_of_the_wrong_length_changes_nothing() {
    let mut area = Area::new("a", 3, 2, 1).unwrap();
    assert_says(
        area.set_all_ground(&[VOLCANO; 5]),
        "the ground has 5 values, but the area has 6 cells",
    );
    assert_eq!(area.ground(), [DEFAULT_KW; 6]);
}

#[test]
fn a_terrain_block_is_neither_walked_nor_squeezed_through() {
    let (mut area, hex) = (Area::new("a", 1, 1, 1).unwrap(), Hex::ZERO);
    let rules = |area: &Area| {
        (area.cell(0, hex).unwrap() as u8, area.is_walkable(0, hex), area.permits_squeeze(0, hex))
    };
    for (placement, expected) in [
        (Placement::Open, (0, true, true)),
        (Placement::Obstacle, (1, false, false)),
        (Placement::Occupied, (2, false, true)),
    ] {
        area.place(0, hex, placement).unwrap();
        assert_eq!(rules(&area), expected);
    }
    area.set_ground(0, hex, VOLCANO).unwrap();
    assert_eq!((rules(&area), CELL_TERRAIN_BLOCK), ((4, false, false), 4));
    assert_eq!(
        area.set_portal(0, hex, "cave").unwrap().unwrap().kind(),
        WarningKind::BlockedPortal
    );
    assert_eq!(rules(&area), (3, true, true));
    assert_says(area.set_portal(0, Hex::new(1, 0), "off"), "off the area");
}

#[test]
fn payloads_come_with_without_and_with_too_little_ground() {
    let read = |ground: serde_json::Value| {
        let portals = json!([{"id": "up", "x": 1, "y": 0, "layer": 1}]);
        Area::from_area_payload(json!({"slug": "a", "width": 2, "height": 1, "layers": 2, "ground": ground, "portals": portals}).to_string())
    };
    let (area, warnings) = read(json!(["56 02", "02 11"])).unwrap();
    assert_eq!(
        (area.ground()[0], area.portal_at(1, Hex::new(1, 0)), warnings),
        (VOLCANO, Some("up"), vec![])
    );
    let (area, warnings) = read(json!(null)).unwrap();
    assert_eq!((area.ground(), warnings), (&[DEFAULT_KW; 4][..], vec![]));
    let (area, warnings) = read(json!(["56 56", "56"])).unwrap();
    assert!(
        area.ground() == [DEFAULT_KW; 4]
            && warnings[0].to_string().contains("3 values, but the area has 4 cells")
    );
    assert_says(read(json!(["1 1", "1 1", "1 1"])), "there are 3 rows");
}

#[test]
fn one_error_names_every_portal_that_is_off_the_area() {
    let portals = json!([{"id": "west", "x": 0, "y": 10}, {"id": "fine", "x": 19, "y": 9}, {"id": "east", "x": 19, "y": 19}]);
    let payload = json!({"slug": "a", "width": 20, "height": 10, "layers": 1, "portals": portals})
        .to_string();
    assert_says(Area::from_area_payload(payload), "cells: `west` at (0, 10), `east` at (19, 19)");
}

#[test]
fn a_mistyped_key_of_a_portal_is_a_warning() {
    let payload = r#"{"slug":"a","width":1,"height":1,"layers":2,"portals":[{"id":"g","x":0,"y":0,"layr":1}]}"#;
    assert!(
        Area::from_area_payload(payload).unwrap().1[0]
            .to_string()
            .ends_with("did you mean `layer`?")
    );
}

#[test]
fn a_portal_id_that_is_an_object_is_refused() {
    let payload =
        json!({"slug": "a", "width": 2, "height": 2, "portals": [{"id": {}, "x": 0, "y": 0}]});
    assert_says(Area::from_area_payload(payload.to_string()), "a portal's id");
}

#[test]
fn serde_keeps_the_extra_members_that_a_file_could_hold() {
    let file = r#"{"slug":"a","width":1,"height":1,"rows":["2"],"weather":[1]}"#;
    let (area, _) = Area::parse(file).unwrap();
    assert_stored_whole(&area);
    let stored = serde_json::to_string(&area).unwrap();
    for (good, bad) in [("weather", "Rows"), ("[1]", "[1"), ("[1]", "1,2")] {
        let changed = serde_json::from_str::<Area>(&stored.replace(good, bad));
        assert_says(changed, "could not stand in a ground file");
    }
}
