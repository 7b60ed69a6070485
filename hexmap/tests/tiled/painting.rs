//! Tiles that are chosen by their neighbors, judged by where their pictures are drawn.

use std::collections::{BTreeMap, BTreeSet};

use hexmap::grid::{Pattern, Symmetry};
use hexmap::prelude::*;
use hexmap::tiled::{NewLayer, NewTileset, SpriteOptions, Tile, TileShape, TilesetId};
use proptest::prelude::*;

use crate::changes::{SHAPE, small};
use crate::fixtures::{assert_says, check};
use crate::maps::{assert_survives, load, with_files, xml};

fn regular(kind: OffsetKind) -> TileShape {
    let size =
        if matches!(kind, OffsetKind::OddQ | OffsetKind::EvenQ) { [64, 56] } else { [56, 64] };
    TileShape { kind, size, side_length: 32 }
}

/// A map whose tiles from 1 on say that they show these patterns of `road`.
fn with_patterns(
    region: Region,
    shape: TileShape,
    tile_size: [u32; 2],
    patterns: &[Pattern],
) -> TiledMap {
    let mut map = TiledMap::new(region, shape).unwrap();
    let picture = ("a.png", tile_size.map(|side| side * 10));
    let tileset = map
        .add_tileset(NewTileset::Sheet { name: "Roads", picture, tile_size, spacing: 0 })
        .unwrap();
    let texts = Vec::from_iter(patterns.iter().map(|&pattern| map.pattern_text(pattern)));
    map.change_tileset(tileset, |own| {
        (0..).zip(texts).for_each(|(id, text)| own.tile_mut(id).properties.set("road", text))
    })
    .unwrap();
    map.add_layer("Roads", NewLayer::Tiles).unwrap();
    map
}

/// Each cell's sides that a road reaches. A word of its tile is a point of the picture, which goes where the sprite puts it.
fn seen_roads(map: &TiledMap) -> BTreeMap<Hex, BTreeSet<Direction>> {
    let (layout, mut seen) = (map.layout(), BTreeMap::new());
    map.for_each_sprite(map.bounds(), SpriteOptions::new(), |sprite| {
        let (cell, quad) = (sprite.cell.unwrap(), sprite.quad);
        let Some(words) =
            map.tile_info(sprite.tile.unwrap().id + 1).and_then(|tile| tile.properties.get("road"))
        else {
            return;
        };
        let sides = words.as_str().unwrap().split(' ').filter(|&word| word != "none").map(|word| {
            let part = |less, more| {
                28.0 * (f64::from(word.contains(more)) - f64::from(word.contains(less)))
            };
            let toward = quad
                .to_world(quad.source.size() / 2.0 + Point::new(part('W', 'E'), part('N', 'S')))
                - quad.bounds().center();
            let nearness = |side: &Direction| toward.dot(layout.direction_vector(*side));
            Direction::ALL.into_iter().max_by(|a, b| nearness(a).total_cmp(&nearness(b))).unwrap()
        });
        seen.insert(cell, sides.collect());
    });
    seen
}

fn maps() -> impl Strategy<Value = (TiledMap, Symmetry)> {
    let kinds = prop::sample::select(
        &[OffsetKind::OddQ, OffsetKind::EvenQ, OffsetKind::OddR, OffsetKind::EvenR][..],
    );
    let symmetries =
        prop::sample::select(&[Symmetry::None, Symmetry::Turns, Symmetry::TurnsAndMirrors][..]);
    (kinds, symmetries, 0..6_usize, 0..6).prop_map(|(kind, symmetry, form, turns)| {
        let ([width, height], wrap) = [
            ([6, 4], Wrap::None),
            ([6, 4], Wrap::Columns),
            ([6, 4], Wrap::Rows),
            ([6, 4], Wrap::Both),
            ([2, 2], Wrap::Both),
            ([1, 1], Wrap::None),
        ][form];
        let first = if form == 5 { Offset::new(-1, 1) } else { Offset::new(0, 0) };
        let region = Region::rectangle(kind, first, width, height).with_wrap(wrap).unwrap();
        // An artist need not draw the first pattern of each class.
        let patterns = symmetry
            .patterns()
            .map(|pattern| pattern.transformed(hexmap::Transform::new(false, turns)));
        (
            with_patterns(region, regular(kind), regular(kind).size, &Vec::from_iter(patterns)),
            symmetry,
        )
    })
}

fn strokes() -> impl Strategy<Value = Vec<Vec<(i32, i32, usize, bool)>>> {
    prop::collection::vec(
        prop::collection::vec((-1..7, -1..5, 0..6_usize, prop::bool::weighted(0.7)), 0..14),
        1..5,
    )
}

#[test]
fn painted_cells_meet_all_their_painted_neighbors_and_no_others() {
    check(90, (maps(), strokes(), any::<bool>()), |((mut map, symmetry), strokes, outside)| {
        let (tiles, grows) = (
            map.pattern_tiles("road", symmetry).unwrap().with_painted_outside(outside),
            map.region().len() == 1,
        );
        let mut painted = BTreeSet::new();
        for stroke in strokes {
            let (kind, region) = (map.offset_kind(), map.region());
            let cells = stroke
                .iter()
                .map(|&(column, row, _, is_set)| (Offset::new(column, row).to_hex(kind), is_set));
            let cells =
                Vec::from_iter(cells.filter(|&(cell, _)| grows || region.wrap(cell).is_some()));
            map.paint_cells("Roads", &tiles, cells.clone()).unwrap();
            for (cell, is_set) in
                cells.into_iter().map(|(cell, is_set)| (region.wrap(cell).unwrap_or(cell), is_set))
            {
                _ = if is_set { painted.insert(cell) } else { painted.remove(&cell) };
            }
            let joins = |cell: Hex, side: Direction| {
                map.region()
                    .wrap(cell + side)
                    .map_or(outside && !grows, |other| painted.contains(&other))
            };
            let expected = painted.iter().map(|&cell| {
                (cell, Direction::ALL.into_iter().filter(|&side| joins(cell, side)).collect())
            });
            assert_eq!(seen_roads(&map), BTreeMap::from_iter(expected));
        }
        assert_survives(&map, &|text| load(text));
    });
}

#[test]
fn both_cells_of_a_painted_edge_show_it() {
    check(90, (maps(), strokes()), |((mut map, symmetry), strokes)| {
        let (tiles, grows) =
            (map.pattern_tiles("road", symmetry).unwrap(), map.region().len() == 1);
        let mut expected = BTreeMap::<Hex, BTreeSet<Direction>>::new();
        for stroke in strokes {
            let (kind, region, mut edges) = (map.offset_kind(), map.region(), Vec::new());
            for (column, row, side, is_set) in stroke {
                let (cell, side) = (Offset::new(column, row).to_hex(kind), Direction::ALL[side]);
                for (own, facing) in [(cell, side), (cell + side, -side)] {
                    let Some(own) = region.wrap(own).or(grows.then_some(own)) else { continue };
                    let sides = expected.entry(own).or_default();
                    _ = if is_set { sides.insert(facing) } else { sides.remove(&facing) };
                    edges.push((Edge::new(cell, side), is_set));
                }
            }
            map.paint_edges("Roads", &tiles, edges).unwrap();
            expected.retain(|_, sides| !sides.is_empty());
            assert_eq!(seen_roads(&map), expected);
            // The next stroke finds the roads in the file alone.
            map = load(crate::maps::text_of(&map, hexmap::tiled::Syntax::Json));
        }
    });
}

fn square() -> Region {
    Region::rectangle(SHAPE.kind, Offset::new(0, 0), 40, 40)
}

#[test]
fn an_edit_touches_only_the_cells_around_it_and_spares_other_tiles() {
    let patterns = Vec::from_iter(Symmetry::Turns.patterns().chain([Pattern::FULL]));
    let mut map = with_patterns(square(), SHAPE, SHAPE.size, &patterns);
    map.change_tileset(TilesetId(0), |own| own.tile_mut(14).probability = 0.25).unwrap();
    let tiles = map.pattern_tiles("road", Symmetry::Turns).unwrap().with_painted_outside(true);
    map.paint_cells("Roads", &tiles, square().iter().map(|cell| (cell, true))).unwrap();
    let rare = map.layers()[0].tiles().filter(|(_, tile)| tile.id == 15).count();
    assert!((270..370).contains(&rare), "{rare} of 1600");

    let (hole, chosen, house) = (Hex::new(5, 5), Hex::new(9, 9), Hex::new(20, 20));
    let by_hand = Tile::new(15).with_transform(hexmap::Transform::Rot60);
    map.set_tiles("Roads", [(chosen, by_hand), (house, Tile::new(99))]).unwrap();
    let before = map.layers()[0].clone();
    map.paint_cells("Roads", &tiles, [(hole, false), (chosen, true), (house, false)]).unwrap();
    let changed = square().iter().filter(|&cell| map.layers()[0].tile(cell) != before.tile(cell));
    assert_eq!(BTreeSet::from_iter(changed), hole.range(1).chain(house.neighbors()).collect());

    let before = map.clone();
    assert_says(
        map.paint_cells("Roads", &tiles, [(hole, true), (Hex::new(-9, 0), true)]),
        "off the map",
    );
    assert_says(
        map.paint_edges("Roads", &tiles, [(Edge::new(Hex::new(-9, 0), Direction::QS), true)]),
        "off the map",
    );
    assert_eq!(map, before);
    let mut other = TiledMap::new(square(), SHAPE).unwrap();
    other.add_layer("Roads", NewLayer::Tiles).unwrap();
    assert_says(
        other.paint_cells("Roads", &tiles, [(hole, true)]),
        "no tileset of the map has the tile 1",
    );
}

#[test]
fn a_picture_is_changed_no_more_than_it_must_be() {
    let map = with_patterns(
        square(),
        SHAPE,
        SHAPE.size,
        &Vec::from_iter(Symmetry::TurnsAndMirrors.patterns()),
    );
    let tiles = map.pattern_tiles("road", Symmetry::TurnsAndMirrors).unwrap();
    for pattern in Symmetry::None.patterns() {
        let class = pattern.class(Symmetry::TurnsAndMirrors);
        let expected = Tile::new(u32::from(class.index) + 1).with_transform(class.transform);
        assert_eq!(tiles.tile_for(pattern, Hex::ZERO), expected);
    }
}

#[test]
fn tiles_that_are_drawn_at_different_turns_share_the_cells_by_their_probabilities() {
    let end = Pattern::EMPTY.with(Direction::SR, true);
    let mut map = with_patterns(
        square(),
        SHAPE,
        SHAPE.size,
        &Vec::from_iter(Symmetry::Turns.patterns().chain([end])),
    );
    for (probability, expected) in [(0.0, 0..1), (1.0, 740..860)] {
        map.change_tileset(TilesetId(0), |own| own.tile_mut(14).probability = probability).unwrap();
        let tiles = map.pattern_tiles("road", Symmetry::Turns).unwrap();
        let count = square().iter().filter(|&cell| tiles.tile_for(end, cell).id == 15).count();
        assert!(expected.contains(&count), "{count} of 1600");
    }
}

#[test]
fn a_picture_is_not_turned_off_its_cell() {
    let few = Vec::from_iter(Symmetry::TurnsAndMirrors.patterns());
    let squashed = TileShape { size: [56, 40], side_length: 20, ..SHAPE };
    for (shape, size) in [(squashed, squashed.size), (SHAPE, [56, 80])] {
        assert_says(
            with_patterns(square(), shape, size, &few)
                .pattern_tiles("road", Symmetry::TurnsAndMirrors),
            "only turned if",
        );
    }
    // Flips alone make 24 classes.
    let flips =
        hexmap::Transform::ALL.into_iter().filter(|turn| matches!(turn.apply(Hex::new(1, 0)).r, 0));
    let is_first =
        |pattern: &Pattern| flips.clone().all(|flip| pattern.transformed(flip) >= *pattern);
    let flipped = Vec::from_iter(Symmetry::None.patterns().filter(is_first));
    assert_eq!(flipped.len(), 24);
    let error = with_patterns(square(), squashed, squashed.size, &few)
        .pattern_tiles("road", Symmetry::TurnsAndMirrors);
    assert_eq!(error.unwrap_err().to_string().matches("` or `").count() + 1, 24 - 13);
    with_patterns(square(), squashed, squashed.size, &flipped)
        .pattern_tiles("road", Symmetry::TurnsAndMirrors)
        .unwrap();
}

#[test]
fn what_is_missing_or_malformed_is_named() {
    let few = with_patterns(
        square(),
        SHAPE,
        SHAPE.size,
        &Vec::from_iter(Symmetry::TurnsAndMirrors.patterns()),
    );
    assert_says(few.pattern_tiles("road", Symmetry::Turns), "no tile has `E W NW` for its `road`");
    assert_says(few.pattern_tiles("Roads", Symmetry::Turns), "did you mean `road`?");
    let mut map = small();
    map.change_tileset(TilesetId(0), |own| own.tile_mut(2).properties.set("road", "N S")).unwrap();
    let expected = "tile 2 of tileset `Sheet` has `N S` for its `road`, but expected some of `NE E SE SW W NW`, or `none`";
    assert_says(map.pattern_tiles("road", Symmetry::None), expected);
    let lost = with_files(&xml("", r#"<tileset source="a.tsx"/>"#), &[]).unwrap().0;
    assert_says(lost.pattern_tiles("road", Symmetry::None), "`a.tsx` was not read");
}

#[test]
fn sides_may_be_typed_loosely_or_be_the_flags_of_an_enum() {
    let folder = tempfile::tempdir().unwrap();
    let sides = r#"{"name":"Sides","type":"enum","storageType":"int","valuesAsFlags":true,"values":["E","NE","NW","W","SW","SE"]}"#;
    let class =
        r#"{"name":"Any","type":"class","members":[{"name":"road","type":"string","value":""}]}"#;
    std::fs::write(
        folder.path().join("a.tiled-project"),
        format!(r#"{{"propertyTypes":[{sides},{class}]}}"#),
    )
    .unwrap();
    let plain =
        with_patterns(square(), SHAPE, SHAPE.size, &Vec::from_iter(Symmetry::Turns.patterns()));
    let mut map = plain.clone();
    map.set_folder(&folder, &folder).unwrap();
    map.change_tileset(TilesetId(0), |own| {
        own.tile_mut(0).properties.set("road", "");
        // It is no road, although its class has the member.
        own.tile_mut(50).class = "Any".into();
        own.tile_mut(2).properties.set("road", " e,Ne ");
        own.tile_mut(3).properties.set_custom("road", "Sides", 0b101);
    })
    .unwrap();
    assert_eq!(
        map.pattern_tiles("road", Symmetry::Turns),
        plain.pattern_tiles("road", Symmetry::Turns)
    );
}
