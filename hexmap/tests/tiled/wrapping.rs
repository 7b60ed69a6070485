//! A map that wraps is like a plain one in which its content is repeated.

use hexmap::Wrap;
use hexmap::prelude::*;
use hexmap::tiled::{ObjectId, SpriteOptions};
use proptest::prelude::*;

use crate::fixtures::check;
use crate::maps::{csv_layer, load, xml};

const TILESET: &str = r#"<tileset firstgid="1" tilewidth="20" tileheight="30"><image source="a" width="60" height="30"/>
    <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile></tileset>"#;

/// `tiles` are 4 × 6. They, two tile objects, an area and an image are repeated so many times, so many pixels apart.
fn repeated(stagger: usize, tiles: &[u32], [across, down]: [usize; 2], period: Point) -> TiledMap {
    let (axis, index) = (["x", "y"][stagger % 2], ["odd", "even"][stagger / 2]);
    let (width, height) = (4 * across, 6 * down);
    let layer = csv_layer(&Vec::from_iter(
        (0..width * height).map(|at| tiles[at / width % 6 * 4 + at % width % 4]),
    ));
    let shifts = (0..across * down)
        .map(|at| ((at % across) as f64 * period.x, (at / across) as f64 * period.y));
    let others = String::from_iter(shifts.map(|(x, y)| {
        format!(
            r#"<objectgroup><object gid="1" x="{}" y="{}" width="20" height="30"/><object gid="3" x="{x}" y="{y}" width="9" height="9"/>
               <object id="7" x="{}" y="{}" width="27" height="31"/></objectgroup>
               <imagelayer offsetx="{x}" offsety="{y}"><image source="b" width="70" height="25"/></imagelayer>"#,
            x + 33.0, y + 50.0, x - 14.25, y - 17.25
        )
    }));
    let file = xml(
        &format!("staggeraxis='{axis}' staggerindex='{index}'"),
        &format!("{TILESET}{layer}{others}"),
    );
    load(file.replace(r#""3" height="2""#, &format!(r#""{width}" height="{height}""#)))
}

fn pictures(map: &TiledMap, view: Aabb) -> [Vec<String>; 2] {
    let [mut tiles, mut others] = [Vec::new(), Vec::new()];
    map.for_each_sprite(view, SpriteOptions::new(), |sprite| {
        assert!(sprite.cell.is_none_or(|cell| map.region().contains(cell)));
        let corners = sprite
            .quad
            .corners
            .map(|corner| corner.to_array().map(|part| (part * 64.0).round() as i64));
        (if sprite.cell.is_some() { &mut tiles } else { &mut others })
            .push(format!("{:?} {corners:?}", sprite.tile));
    });
    others.sort();
    [tiles, others]
}

#[test]
fn every_query_crosses_the_seam() {
    let point = || (3.0..6.0, 3.0..6.0);
    check(
        200,
        (0..4usize, 0..3usize, prop::collection::vec(0..4u32, 24), point(), point()),
        |(stagger, wrap, tiles, from, to)| {
            let (wrap, copies) =
                [(Wrap::Columns, [9, 1]), (Wrap::Rows, [1, 9]), (Wrap::Both, [9, 9])][wrap];
            let map = repeated(stagger, &tiles, [1, 1], Point::ZERO).with_wrap(wrap).unwrap();
            let period = Point::new(4.0 * map.layout().spacing().x, 6.0 * map.layout().spacing().y);
            let plain = repeated(stagger, &tiles, copies, period);
            let [from, to] = [from, to].map(|(x, y)| {
                let [x, y] = [(x, copies[0]), (y, copies[1])]
                    .map(|(at, copies)| if copies == 1 { at / 2.0 - 1.75 } else { at });
                Point::new(x * period.x, y * period.y)
            });

            let view = Aabb::from_corners(from, to);
            assert_eq!(pictures(&map, view), pictures(&plain, view));
            assert_eq!(map.pick(from), plain.pick(from).and_then(|cell| map.region().wrap(cell)));

            let hits = |map: &TiledMap| {
                let layer = &map.layers()[0];
                let hits = [
                    map.walls("solid").unwrap().line_test_hit(from, to),
                    layer.line_test_hit(from, to),
                    layer.walls_where(|_, tile| tile.is_none()).line_test_hit(from, to),
                    layer.walls_where(|_, tile| tile.is_none()).line_test_hit(from, to),
                ];
                let cell = map.layout().world_to_hex(from).unwrap();
                (
                    hits,
                    map.tile_property(cell, "solid").cloned(),
                    map.step_costs("cost", 3).unwrap().get(cell),
                )
            };
            assert_eq!(hits(&map), hits(&plain));

            let areas = plain.objects().filter(|object| object.id == Some(ObjectId(7)));
            let middle = areas.clone().nth(areas.count() / 2).unwrap();
            let mut covered = Vec::from_iter(
                plain
                    .cells_covered_by(middle)
                    .into_iter()
                    .filter_map(|cell| map.region().wrap(cell)),
            );
            covered.sort();
            let own = map.object(ObjectId(7)).unwrap();
            assert_eq!(map.cells_covered_by(own), covered);
            assert_eq!(
                map.cell_of(own),
                plain.cell_of(middle).and_then(|cell| map.region().wrap(cell))
            );
        },
    );
}

#[test]
fn a_view_without_end_has_an_end() {
    let map = repeated(0, &[1; 24], [1, 1], Point::ZERO).with_wrap(Wrap::Columns).unwrap();
    for far in [1e9, 1e300, f64::INFINITY] {
        let [tiles, others] = pictures(&map, Aabb::new([-far; 2], [far; 2]));
        assert!(
            (6 * 512..6 * 520).contains(&tiles.len()) && (3 * 128..3 * 132).contains(&others.len())
        );
    }
    assert!(pictures(&map, Aabb::new([f64::NAN; 2], [f64::NAN; 2])).iter().all(Vec::is_empty));
}

fn torus(body: &str) -> TiledMap {
    load(xml("", body).replace(r#""3" height="2""#, r#""4" height="4""#))
        .with_wrap(Wrap::Both)
        .unwrap()
}

#[test]
fn an_object_is_the_same_on_any_copy() {
    let view = Aabb::new([0.0; 2], [90.0; 2]);
    let answers = |copies: f64| {
        let y = 20.0 + copies * 4.0 * torus("").layout().spacing().y;
        let map = torus(&format!(
            r#"{TILESET}<objectgroup><object gid="1" x="3" y="5" width="9" height="9"/><object gid="2" x="9" y="{y}" width="30" height="25"/>
               <object x="9" y="{y}"><polyline points="0,0 31,17"/></object></objectgroup>"#
        ));
        (
            pictures(&map, view),
            Vec::from_iter(map.objects().map(|object| map.cells_covered_by(object))),
        )
    };
    assert!(!answers(0.0).0[1].is_empty());
    for copies in [1.0, -3.0, 9000.0] {
        assert_eq!(answers(copies), answers(0.0));
    }
}

#[test]
fn vast_pictures_and_offsets_have_few_copies() {
    let vast = r#"<objectgroup><object gid="1" x="-1e12" y="1e6" width="1e6" height="1e6"/></objectgroup>"#;
    let map = torus(&format!(
        "{}{}{vast}",
        TILESET.replace("<image", r#"<tileoffset x="1000000"/><image"#),
        csv_layer(&[1; 16])
    ));
    assert!((1..400).contains(&pictures(&map, Aabb::new([0.0; 2], [90.0; 2]))[1].len()));
    assert!(pictures(&map, Aabb::new([f64::NAN, 0.0], [90.0; 2])).iter().all(Vec::is_empty));
}
