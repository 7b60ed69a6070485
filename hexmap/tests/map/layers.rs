//! Tiled and area layers that are large enough to keep a bit for each wall, and fills across seams.

use hexmap::area::Placement;
use hexmap::grid::Bounds;
use hexmap::ground::Hexagram;
use hexmap::prelude::*;
use hexmap::walls::WallFn;
use hexmap::{Navigable, Wrap};
use proptest::prelude::*;

use crate::fixtures::check;

fn assert_walls(layer: &impl Navigable, is_solid: impl Fn(Hex) -> bool) {
    let bounds = layer.region().bounds();
    for start in Region::parallelogram(
        bounds.min() - Hex::new(2, 9),
        bounds.width() + 4,
        bounds.height() + 11,
    ) {
        assert_eq!(layer.is_solid(start), is_solid(start), "{start}");
        let column =
            (0..9).fold(0, |bits, r| bits | u64::from(is_solid(start + Hex::new(0, r))) << r);
        assert_eq!(layer.solid_bits(start, 9), column, "{start}");
        assert!(column == 0 || !layer.is_known_clear(Bounds::new(start, start + Hex::new(0, 8))));
    }
}

#[test]
fn a_tile_layer_has_the_walls_of_its_tiles() {
    for (width, height, axis) in [(70, 66, "x"), (66, 70, "y"), (300, 2, "x"), (3, 3, "y")] {
        let tiles: Vec<_> =
            (0..width * height).map(|at| if at % 7 == 3 && at < 900 { "5" } else { "0" }).collect();
        let (map, _) = TiledMap::parse(format!(
            r#"<map orientation="hexagonal" width="{width}" height="{height}" tilewidth="14" tileheight="12" hexsidelength="6" staggeraxis="{axis}">
            <layer name="Rock" width="{width}" height="{height}"><data encoding="csv">{}</data></layer></map>"#,
            tiles.join(",")
        ))
        .unwrap();
        let layer = map.layer("Rock").unwrap();
        assert_walls(layer, |hex| layer.tile(hex).is_some() || !map.region().contains(hex));
        let middle = Offset::new(36, 36).to_hex(if axis == "x" {
            OffsetKind::OddQ
        } else {
            OffsetKind::OddR
        });
        assert_eq!(layer.is_known_clear(Bounds::around(middle, 1)), width * height > 900);
    }
}

#[test]
fn an_area_layer_follows_every_edit() {
    let edit = (0..5, 0..2u32, 0..9i32, 0..9i32, 1..=64u8);
    check(12, prop::collection::vec(edit, 300), |edits| {
        let mut area = Area::new("field", 40, 30, 2).unwrap();
        for (at, (kind, layer, column, row, number)) in edits.into_iter().enumerate() {
            let (hex, ground) = (
                Offset::new(column, row).to_hex(OffsetKind::OddQ),
                Hexagram::try_from(number).unwrap(),
            );
            match kind {
                _ if at == 150 && number > 32 => area.set_all_ground(&vec![ground; 2400]).unwrap(),
                0 => area.set_ground(layer, hex, ground).unwrap(),
                1 => area.place(layer, hex, Placement::Obstacle).unwrap(),
                2 => area.place(layer, hex, Placement::Open).unwrap(),
                3 => _ = area.set_portal(layer, hex, "gate").unwrap(),
                _ => _ = area.remove_portal(layer, hex),
            }
        }
        let stored: Area = serde_json::from_str(&serde_json::to_string(&area).unwrap()).unwrap();
        for area in [Area::parse(area.to_string()).unwrap().0, stored, area] {
            (0..2).for_each(|layer| {
                assert_walls(&area.layer(layer).unwrap(), |hex| !area.is_walkable(layer, hex))
            });
        }
    });
}

#[test]
fn a_fill_across_seams_reaches_what_a_search_does() {
    let walls = prop::collection::vec(prop::bool::weighted(0.48), 4099);
    check(
        150,
        (0..6usize, 1..45u32, 1..70u32, 1..4usize, walls),
        |(shape, width, height, wrap, walls)| {
            let kinds = [OffsetKind::OddQ, OffsetKind::EvenQ, OffsetKind::OddR, OffsetKind::EvenR];
            let region = match shape {
                4 => Region::parallelogram(Hex::new(-3, 5), width, 2 * height),
                5 => Region::hexagon(Hex::new(7, -2), width),
                _ => Region::rectangle(kinds[shape], Offset::new(-3, 2), 2 * width, 2 * height),
            };
            let region = region
                .with_wrap(if shape == 5 {
                    Wrap::Both
                } else {
                    [Wrap::None, Wrap::Columns, Wrap::Rows, Wrap::Both][wrap]
                })
                .unwrap();
            let map = WallFn::new(region, |hex| walls[region.index_of(hex).unwrap() % 4099])
                .with_solid_outside(false);
            let (mut filler, mut searcher) = (Navigator::new(), Navigator::new());
            for start in region.iter().step_by(region.len() / 7 + 1).map(|hex| hex + Direction::SQ)
            {
                let (filled, searched) = (
                    filler.flood_fill(&map, start).unwrap(),
                    searcher
                        .distance_field(&map, Some(start).filter(|&hex| !map.is_solid(hex)))
                        .unwrap(),
                );
                assert!(
                    filled.len() == searched.len()
                        && filled.iter().all(|hex| searched.cost(hex).is_some())
                );
            }
        },
    );
}
