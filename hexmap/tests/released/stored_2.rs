//! The files and serde forms that the second release added open as what was stored.

use std::fmt::Debug;

use hexmap::grid::Side;
use hexmap::integer::{IntAabb, IntCircle, IntLayout, IntPoint};
use hexmap::maps::{CornerMap, EdgeMap, GridShape};
use hexmap::navigation::{FlowOptions, FogOfWar, FogState, Height, Turns};
use hexmap::paged::{Page, PageId};
use hexmap::prelude::*;
use hexmap::walls::Barrier;
use serde::de::DeserializeOwned;

use crate::{Outcome, ROCK};

/// Each line is a name, JSON, and `postcard` in hexadecimal, between tabs.
const SAMPLES: &str = include_str!("stored-2/serde.tsv");

#[track_caller]
fn check<T: serde::Serialize + DeserializeOwned + PartialEq + Debug>(name: &str, value: T) {
    let line = SAMPLES.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('\t'));
    let (json, digits) = line.and_then(|line| line.split_once('\t')).expect(name);
    let byte = |at| u8::from_str_radix(&digits[at..at + 2], 16).unwrap();
    let bytes: Vec<_> = (0..digits.len()).step_by(2).map(byte).collect();
    assert_eq!(serde_json::from_str::<T>(json).expect(name), value);
    assert_eq!(postcard::from_bytes::<T>(&bytes).expect(name), value);
}

#[test]
fn shaped_maps_and_pages_open() -> Outcome {
    let (zone, warnings) = Zone::parse(include_str!("stored-2/shaped.zone"))?;
    assert!(warnings.is_empty() && zone.shape() == GridShape::Rectangle);
    assert!(zone.map().cell([7, -1]) == Some(ROCK) && zone.markers().len() == 1);
    check("rectangle", zone.map().clone());

    let mut map = WallMap::with_region(Region::hexagon(Hex::new(-3, 200), 2))?;
    let rock = map.add_cell_type(ROCK)?;
    map.set_cell(Hex::new(-2, 201), rock)?;
    check("hexagon", map);

    let id = PageId::of(Hex::new(-3, 200));
    check("page id", id);
    check("page", Page::from_fn(id, |hex| (hex == Hex::new(-3, 200)).then_some(rock)));
    Ok(())
}

#[test]
fn integer_geometry_and_strategy_maps_open() -> Outcome {
    check("int layout", IntLayout::pointy(7, 4).with_origin(IntPoint::new(-3, 200))?);
    check("int box", IntAabb::new([-3, 2], [4, 200]));
    check("int circle", IntCircle::new([-3, 200], 5));

    let region = Region::parallelogram(Hex::new(-3, 200), 2, 3).with_wrap(hexmap::Wrap::Rows)?;
    let (mut edges, mut corners) = (EdgeMap::new(region, 0u8)?, CornerMap::new(region, 0u8)?);
    (edges[Hex::new(-3, 201).edges()[2]], corners[Hex::new(-2, 201).corners()[4]]) = (7, 9);
    check("edge map", edges);
    check("corner map", corners);

    let mut fog = FogOfWar::new(region)?;
    fog.remember([Hex::new(-3, 200)]);
    fog.see([Hex::new(-2, 202)]);
    check("fog of war", fog);

    check("side", Side::new(Hex::new(-3, 200), Direction::SR));
    check("height", Height { ground: -3, top: 200 });
    check("turns", Turns::new(200).unwrap());
    check("fog states", [FogState::Unknown, FogState::Remembered, FogState::InView]);
    check("barriers", [Barrier::Cell(Hex::new(-3, 200)), Barrier::Edge(Hex::ZERO.edges()[1])]);
    assert!(serde_json::from_str::<Turns>("0").is_err());

    // With one column, each cell has one cheapest way.
    let (column, sources) = (Region::parallelogram(Hex::ZERO, 1, 4), [(Hex::new(0, 1), 5)]);
    let options = FlowOptions::new().with_budget(8);
    check("flow field", Navigator::new().flow_field(&column, sources, |_, _| Some(2), options)?);
    Ok(())
}
