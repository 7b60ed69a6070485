//! A cell collides where Tiled draws it.

use hexmap::integer::{IntAabb, IntCollider, IntLayout, IntPoint};
use hexmap::prelude::*;
use hexmap::tiled::{Object, SpriteOptions};
use hexmap::walls::WallFn;
use proptest::prelude::*;

use crate::fixtures::check;
use crate::maps::{load, stored};

fn sample(name: &str) -> TiledMap {
    TiledMap::load(stored(name)).unwrap().0
}

fn first_object(map: &TiledMap) -> &Object {
    map.objects().next().unwrap()
}

/// How far a point lies inside the hexagon that fills a tile's box, by no more than its true depth. `side` runs along x.
fn depth(point: [f64; 2], [width, height]: [f64; 2], side: f64) -> f64 {
    let (x, y) = ((point[0] - width / 2.0).abs(), (point[1] - height / 2.0).abs());
    let edge = width / 2.0 - (width - side) * y / height;
    (height / 2.0 - y).min((edge - x) * height / height.hypot(width - side))
}

#[test]
fn on_any_geometry_the_cell_that_collides_at_a_point_is_the_one_that_is_drawn_there() {
    let shape = (2..24, 2..24, 0.0..=1.0f64, any::<[bool; 2]>(), any::<u16>(), (-30..30, -30..30));
    let points = prop::collection::vec((-40.0..180.0, -40.0..180.0), 200);
    check(
        300,
        (shape, points),
        |((along, across, share, [is_x, is_odd], walls, offset), points)| {
            // With even sizes, a tile's picture has the cell's own box.
            let (along, across) = (2 * along, 2 * across);
            let side = 2 * (share * f64::from(along / 2)).round() as i32;
            let [width, height] = if is_x { [along, across] } else { [across, along] };
            let ids = Vec::from_iter((0..16).map(|cell| (walls >> cell & 1).to_string())).join(",");
            let map = load(format!(
                r#"<map orientation="hexagonal" width="4" height="4" tilewidth="{width}" tileheight="{height}" hexsidelength="{side}"
                    staggeraxis="{}" staggerindex="{}">
                 <tileset firstgid="1"><tile id="0">
                   <properties><property name="solid" type="bool" value="true"/></properties>
                   <image source="a.png" width="{width}" height="{height}"/>
                 </tile></tileset>
                 <layer offsetx="{}" offsety="{}"><data encoding="csv">{ids}</data></layer>
               </map>"#,
                if is_x { "x" } else { "y" },
                if is_odd { "odd" } else { "even" },
                offset.0,
                offset.1,
            ));
            let mut boxes = Vec::new();
            map.for_each_sprite(
                Aabb::new([-999.0; 2], [999.0; 2]),
                SpriteOptions::new(),
                |sprite| boxes.push(sprite.quad.corners[0]),
            );
            assert_eq!(boxes.len(), walls.count_ones() as usize);

            let solid = map.walls("solid").unwrap();
            let inner =
                WallFn::new(map.region(), |hex| solid.is_solid(hex)).with_solid_outside(false);
            let floats = Collider::new(*solid.layout(), &inner);
            let whole =
                IntCollider::new(IntLayout::from_layout(solid.layout(), 64).unwrap(), &inner);
            for (x, y) in points {
                let depth_in = |corner: &Point| {
                    let local = if is_x {
                        [x - corner.x, y - corner.y]
                    } else {
                        [y - corner.y, x - corner.x]
                    };
                    depth(local, [along, across].map(f64::from), side.into())
                };
                let deepest = boxes.iter().map(depth_in).fold(f64::NEG_INFINITY, f64::max);
                if deepest.abs() < 0.1 {
                    continue;
                }
                let (point, at) =
                    (Point::new(x, y), IntPoint::new((x * 64.0) as i32, (y * 64.0) as i32));
                let answers = [
                    floats.point_is_solid(point),
                    floats.collide(Aabb::from_center(point, [0.01; 2])),
                    floats.collide(Circle::new(point, 0.01)),
                    floats.line_test_hit(point, point + Point::new(0.01, 0.02)).is_some(),
                    whole.point_is_solid(at),
                    whole.collide(IntAabb::from_center(at, [2; 2])),
                    whole.line_test_hit(at, at + IntPoint::new(1, 2)).is_some(),
                ];
                assert_eq!(answers, [deepest > 0.0; 7], "{point}");
            }
        },
    );
}

#[test]
fn short_sides_and_offsets_move_the_walls() {
    let map = sample("short-sides.tmx");
    let walls = map.layers()[0].walls_where(|_, tile| tile.is_some());
    assert!(walls.point_is_solid([20.0, 56.0]));
    // The ray starts in a notch of the map's side, so the outside has to be open.
    let inner = WallFn::new(map.region(), |hex| walls.is_solid(hex)).with_solid_outside(false);
    let walls = Collider::new(*map.layout(), inner);
    assert!((walls.line_test_hit([10.0, 56.0], [34.0, 56.0]).unwrap().t - 1.0 / 3.0).abs() < 1e-12);

    let (map, warnings) = TiledMap::load(stored("layer-offset.tmx")).unwrap();
    let walls = map.layers()[0].walls_where(|_, tile| tile.is_some());
    assert_eq!(walls.layout().world_to_hex([60.0, 46.0]), Some(Hex::new(1, 1)));
    assert!(walls.point_is_solid([60.0, 46.0]) && warnings.is_empty());
}

#[test]
fn an_object_is_where_it_is_drawn() {
    let map = sample("tile-offset.tmx");
    let object = first_object(&map);
    assert_eq!(map.cell_of(object), Some(Hex::new(0, 1)));
    assert_eq!(object.bounds(), Aabb::new([0.0, 28.0], [32.0, 56.0]));
    assert!(object.contains([16.0, 42.0]) && !object.contains([16.0, 14.0]));

    let map = sample("old-odd.tmx");
    assert_eq!(map.cell_of(first_object(&map)), Some(Hex::new(-18, 36)));
    let newer = std::fs::read_to_string(stored("old-odd.tmx")).unwrap();
    let map = load(newer.replace("tiledversion=\"", "tiledversion=\"9"));
    assert_eq!(map.cell_of(first_object(&map)), Some(Hex::new(-17, 34)));
}

#[test]
fn an_infinite_map_ends_at_its_tiles() {
    let walls = sample("infinite.tmx").walls("solid").unwrap();
    assert_eq!(Navigator::new().flood_fill(&walls, Hex::ZERO).unwrap().len(), 9);
}

#[test]
fn a_polygon_covers_the_cells_whose_centers_it_holds() {
    let covered = |size: u32, points: &[(f64, f64)]| {
        let points = Vec::from_iter(points.iter().map(|(x, y)| format!("{x},{y}"))).join(" ");
        let map = load(format!(
            r#"<map orientation="hexagonal" width="{size}" height="{size}" tilewidth="16" tileheight="14" hexsidelength="8" staggeraxis="x">
                 <objectgroup><object id="1" x="0" y="0"><polygon points="{points}"/></object></objectgroup>
               </map>"#
        ));
        (Vec::from_iter(map.cells_covered_by(first_object(&map))), map)
    };
    check(100, prop::collection::vec((-20.0..170.0, -20.0..170.0), 3..9), |points| {
        let (mut cells, map) = covered(12, &points);
        let holds = |&hex: &Hex| first_object(&map).contains(map.layout().hex_to_world(hex));
        let mut expected = Vec::from_iter(map.region().iter().filter(holds));
        cells.sort();
        expected.sort();
        if expected.is_empty() {
            expected.extend(map.cell_of(first_object(&map)));
        }
        assert_eq!(cells, expected);
    });
    let round = Vec::from_iter(
        (0..20_000)
            .map(|at| f64::from(at) / 20_000.0 * std::f64::consts::TAU)
            .map(|turn| (5000.0 + 4600.0 * turn.cos(), 5000.0 + 4600.0 * turn.sin())),
    );
    let (cells, expected) = (
        covered(850, &round).0.len() as f64,
        std::f64::consts::PI * 4600.0 * 4600.0 / (12.0 * 14.0),
    );
    assert!((cells - expected).abs() < 300.0, "{cells} {expected}");
}
