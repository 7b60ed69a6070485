//! Every query, on every kind of map, answers as it does on a plain map that was unrolled by hand.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use hexmap::ground::{DEFAULT_KW, Hexagram};
use hexmap::integer::{IntAabb, IntCircle, IntCollider, IntLayout, IntPoint};
use hexmap::maps::GridShape;
use hexmap::navigation::{Flood, PreparedOptions, PreparedRoutes};
use hexmap::paged::{MemoryStore, Page, PagedMap};
use hexmap::prelude::*;
use hexmap::walls::{EdgeWallFn, EdgeWalls, WallFn};
use hexmap::{Batcher, Mesh, Vertex, line_of_sight, smooth_path};
use proptest::prelude::*;

use crate::fixtures::check;

const ROCK: MapCell = MapCell::new(Color::BLACK, Color::WHITE);
/// A way on the largest map visits no cell twice, so it goes no farther than this from the middle.
const UNROLLED: u32 = 70;

fn noise(cell: Hex, seed: u32) -> u32 {
    ((cell.to_bits() ^ u64::from(seed) << 17).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as u32
}

/// A region, and the two shifts that lead back to the same cell, worked out here from its shape.
fn shapes() -> impl Strategy<Value = (Region, [Hex; 2])> {
    (0..7, 1..5i32, 1..5i32, 0..4usize).prop_map(|(shape, half_width, half_height, wrap)| {
        let (width, height) = (2 * half_width, 2 * half_height);
        let rectangle =
            |kind| Region::rectangle(kind, Offset::new(0, 0), width as u32, height as u32);
        let zone = |shape: GridShape| shape.region(width as u32).unwrap();
        let radius = half_width - 1;
        let (region, periods) = match shape {
            0 => (
                Region::parallelogram(Hex::new(-3, 2), width as u32 - 1, height as u32),
                [(width - 1, 0), (0, height)],
            ),
            1 => (rectangle(OffsetKind::OddQ), [(width, -half_width), (0, height)]),
            2 => (rectangle(OffsetKind::EvenR), [(width, 0), (-half_height, height)]),
            3 => (zone(GridShape::Parallelogram), [(width, 0), (0, width)]),
            4 => (zone(GridShape::Rectangle), [(width, -half_width), (0, width)]),
            5 => (zone(GridShape::Hexagon), [(2 * radius + 1, -radius), (radius, radius + 1)]),
            _ => (Region::triangle(Hex::new(1, -2), width as u32), [(0, 0); 2]),
        };
        let region = region
            .with_wrap([Wrap::None, Wrap::Columns, Wrap::Rows, Wrap::Both][wrap])
            .unwrap_or(region);
        let joined = [Wrap::Columns, Wrap::Rows]
            .map(|sides| [sides, Wrap::Both].contains(&region.wrapping()));
        (region, [0, 1].map(|at| Hex::from(periods[at]) * i32::from(joined[at])))
    })
}

/// A map, laid out again and again. It knows no seam, and asks no region about one.
struct Unrolled {
    region: Region,
    /// The cell of the map that each cell is a copy of.
    own: HexMap<Option<Hex>>,
    seed: u32,
    has_rocks: bool,
    has_fences: bool,
}

impl Unrolled {
    fn new(
        (region, [u, v]): (Region, [Hex; 2]),
        seed: u32,
        has_rocks: bool,
        has_fences: bool,
    ) -> Self {
        let mut own = HexMap::new(Region::hexagon(Hex::ZERO, UNROLLED + 9), None).unwrap();
        let times = |period: Hex| {
            if period == Hex::ZERO {
                0..=0
            } else {
                -160 / period.distance(Hex::ZERO) as i32..=160 / period.distance(Hex::ZERO) as i32
            }
        };
        for shift in times(u).flat_map(|i| times(v).map(move |j| u * i + v * j)) {
            region.iter().for_each(|cell| _ = own.set(cell + shift, Some(cell)));
        }
        Self { region, own, seed, has_rocks, has_fences }
    }

    fn own(&self, copy: Hex) -> Option<Hex> {
        *self.own.get(copy)?
    }

    fn is_rock(&self, cell: Hex) -> bool {
        self.has_rocks && noise(cell, self.seed).is_multiple_of(6)
    }

    /// The map's edges that have walls.
    fn fences(&self) -> impl Iterator<Item = Edge> {
        self.region.iter().flat_map(Hex::edges).filter(|&edge| self.has_wall(edge))
    }

    /// The map as a plain one, whose outside is solid or open.
    fn plain(&self, solid_outside: bool) -> impl Navigable {
        let cells = WallFn::new(self.own.region(), move |copy| {
            self.own(copy).map_or(solid_outside, |cell| self.is_rock(cell))
        });
        hexmap::walls::EdgeWalled::new(cells, self)
    }
}

impl EdgeWalls for Unrolled {
    fn has_wall(&self, edge: Edge) -> bool {
        let (cell, side): (Hex, Direction) = edge.into();
        let is_chosen = |(copy, side): (Hex, Direction)| {
            self.own(copy).is_some_and(|cell| noise(cell * 7 + side, !self.seed).is_multiple_of(13))
        };
        self.has_fences && [(cell, side), (cell + side, -side)].into_iter().any(is_chosen)
    }
}

#[derive(Clone, Copy, Debug)]
struct Question {
    start: Hex,
    goal: Hex,
    from: Point,
    delta: Point,
}

/// What the queries in the world say. A query that starts inside may name any wall there.
fn collisions(
    map: &dyn Walls,
    Question { from, delta, .. }: Question,
) -> impl PartialEq + std::fmt::Debug + use<> {
    let floats = Collider::new(Layout::default(), map);
    let (ship, ball) = (Aabb::from_center(from, [70.0, 50.0]), Circle::new(from, 20.0));
    let hits = [
        floats.line_test_hit(from, from + delta),
        floats.sweep(ship, delta),
        floats.sweep(ball, delta),
    ];
    let in_floats = (
        (floats.point_is_solid(from + delta), floats.collide(ship), floats.collide(ball)),
        hits.map(|hit| hit.map(|hit| (!hit.started_inside).then_some(hit))),
        (floats.push_out(ball), floats.move_and_slide(ship, delta)),
    );
    let whole = IntCollider::new(IntLayout::flat(90, 104), map);
    let [from, delta] = [from, delta].map(|point| IntPoint::new(point.x as i32, point.y as i32));
    let ship = IntAabb::from_center(from, [70, 50]);
    let in_integers = (
        (whole.collide(ship), whole.collide(IntCircle::new(from, 20))),
        [whole.line_test_hit(from, from + delta), whole.sweep(ship, delta)]
            .map(|hit| hit.map(|hit| (!hit.started_inside).then_some(hit))),
        (whole.push_out(ship), whole.move_and_slide(ship, delta)),
        whole.move_and_slide(IntCircle::new(from, 20), delta),
    );
    // A sweep is clipped to its map's bounds, which can change the last bit of a float.
    (format!("{in_floats:#.6?}"), in_integers)
}

/// What searches and views say, with the least answer among a cell's copies.
#[derive(Debug, PartialEq)]
struct Found {
    steps: BTreeMap<Hex, u64>,
    costs: BTreeMap<Hex, u64>,
    with_pivots: BTreeMap<Hex, u64>,
    connected: BTreeSet<Hex>,
    seen: [BTreeSet<Hex>; 2],
}

fn cost_of(seed: u32, cell: Hex) -> Option<u32> {
    Some(noise(cell, seed ^ 99) % 4)
}

fn found(map: &dyn Navigable, unrolled: &Unrolled, start: Hex) -> Found {
    let (own, mut navigator) = (|copy| unrolled.own(copy).unwrap(), Navigator::new());
    let least = |field: hexmap::navigation::Field| {
        Vec::from_iter(&field).into_iter().rev().map(|(copy, cost)| (own(copy), cost)).collect()
    };
    let cost = |to| cost_of(unrolled.seed, own(to));
    let on_map = |cells: &[Hex]| cells.iter().filter_map(|&copy| unrolled.own(copy)).collect();
    let heights = |copy| Height {
        ground: 0,
        top: unrolled.own(copy).map_or(0, |cell| noise(cell, 5) as i32 % 3),
    };
    let turner = Unit::new(start).with_facing(Direction::QS);
    Found {
        steps: least(navigator.movement_range(map, start, UNROLLED).unwrap()),
        costs: least(navigator.movement_range_with(map, start, 999, |_, to| cost(to)).unwrap()),
        with_pivots: least(navigator.reach(map, turner, 7, |_| Some(1)).unwrap()),
        connected: navigator.flood_fill(map, start).unwrap().iter().map(own).collect(),
        seen: [
            on_map(navigator.field_of_view(map, start, 7).unwrap()),
            on_map(navigator.look(map, &View::new(start, 7).with_heights(1, heights)).unwrap()),
        ],
    }
}

fn assert_answers_as_unrolled(
    kind: &str,
    map: &dyn Navigable,
    unrolled: &Unrolled,
    solid_outside: bool,
    question: Question,
    expected: &Found,
) {
    let (Question { start, goal, .. }, plain, mut navigator) =
        (question, unrolled.plain(solid_outside), Navigator::new());
    assert_eq!(collisions(map, question), collisions(&plain, question), "{kind}");
    assert_eq!(&found(map, unrolled, start), expected, "{kind}");

    let (cost, options) = (|_, to| cost_of(unrolled.seed, to), PathOptions::new());
    let routes = PreparedRoutes::new(&mut navigator, map, cost, PreparedOptions::new()).unwrap();
    let paths = [
        navigator.find_path_with(map, start, goal, cost, options).unwrap(),
        navigator.find_route(map, start, goal, |step| cost(step.from, step.to), options).unwrap(),
        routes.find_path(&mut navigator, start, goal, options),
    ];
    assert_eq!(
        paths.map(|path| path.is_complete().then(|| path.cost())),
        [expected.costs.get(&goal).copied(); 3],
        "{kind}"
    );
    let threat =
        navigator.flow_field(map, [(start, 0)], cost, FlowOptions::new().outward()).unwrap();
    assert_eq!(
        BTreeMap::from_iter(threat.iter().map(|(cell, cost)| (cell, cost.into()))),
        expected.costs,
        "{kind}"
    );
    assert_eq!(
        BTreeMap::from_iter(&navigator.distance_field(map, [start]).unwrap()),
        expected.steps,
        "{kind}"
    );

    let mut flood = Flood::new(vec![0; 2 * Flood::words_for(map.region().bounds())]);
    assert_eq!(
        BTreeSet::from_iter(flood.fill(map, start).unwrap().iter()),
        expected.connected,
        "{kind}"
    );
    assert_eq!(View::new(start, 7).sees(map, goal), expected.seen[0].contains(&goal), "{kind}");
    assert!(line_of_sight(map, start, goal) || !expected.seen[0].contains(&goal), "{kind}");

    let path = navigator.find_path(map, start, goal).unwrap();
    assert_eq!(
        path.is_complete().then(|| path.steps() as u64),
        expected.steps.get(&goal).copied(),
        "{kind}"
    );
    let (layout, last) = (Layout::default(), path.cells().last());
    let waypoints = Vec::from_iter(smooth_path(&Collider::new(layout, map), &path, 9.0));
    let reached = unrolled.own(layout.world_to_hex(waypoints[waypoints.len() - 1]).unwrap());
    assert!(reached == last || unrolled.is_rock(start), "{kind}");
    let is_clear = |leg: &[Point]| {
        Collider::new(layout, &plain).sweep(Circle::new(leg[0], 9.0), leg[1] - leg[0]).is_none()
    };
    assert!(waypoints.windows(2).all(is_clear), "{kind}");

    // A slim mover gets wherever a path does.
    let [from, to] = [start, goal].map(|cell| layout.hex_to_world(cell));
    let way = navigator
        .find_way(&Collider::new(layout, map), Circle::new(from, 9.0), to, f64::INFINITY)
        .unwrap();
    assert!(Vec::from_iter(way.points()).windows(2).all(is_clear), "{kind}");
    assert_eq!(way.is_complete(), path.is_complete() && !unrolled.is_rock(start), "{kind}");
}

/// The triangles of every pass, as a set.
fn picture(scene: &impl Scene, around: Point) -> BTreeSet<String> {
    let (mut mesh, mut batcher) =
        (Mesh::new(), Batcher::new([Vertex::ZERO; 256], [0; 512]).unwrap());
    let Ok(()) = batcher
        .frame(&mut mesh, Aabb::from_center(around, [500.0; 2]))
        .draw_all(scene, &[Pass::Fill, Pass::Outline]);
    let is_in_view =
        |vertex: &&Vertex| vertex.position.iter().all(|part| (0.0..500.0).contains(part));
    mesh.triangles()
        .vertices
        .iter()
        .filter(is_in_view)
        .map(|vertex| format!("{vertex:.1?}"))
        .collect()
}

fn wall_map(region: Region, unrolled: &Unrolled, fences: impl Iterator<Item = Edge>) -> WallMap {
    let mut map = WallMap::with_region(region).unwrap();
    let rock = map.add_cell_type(ROCK).unwrap();
    let rocks =
        region.iter().filter(|&copy| unrolled.own(copy).is_some_and(|cell| unrolled.is_rock(cell)));
    rocks.for_each(|cell| map.set_cell(cell, rock).unwrap());
    fences.for_each(|edge| map.set_edge_wall(edge, Some(rock)).unwrap());
    map
}

fn zone(unrolled: &Unrolled) -> Option<Zone> {
    let region = unrolled.region;
    let shapes = [
        ("parallelogram", GridShape::Parallelogram),
        ("rectangle", GridShape::Rectangle),
        ("hexagon", GridShape::Hexagon),
    ];
    let mut candidates =
        shapes.into_iter().flat_map(|shape| (1..=8).map(move |size| (shape, size)));
    let ((shape, _), size) = candidates.find(|((_, shape), size)| {
        shape.region(*size).unwrap().with_wrap(region.wrapping()) == Ok(region)
    })?;
    let mut text = format!(
        "size {size}\ngridtype hex\ngridshape {shape}\ngridwrap {:?}\ncelltype rock 0 0 0 255 9 9 9 255\n",
        region.wrapping()
    );
    region
        .iter()
        .filter(|&cell| unrolled.is_rock(cell))
        .for_each(|Hex { q, r }| _ = writeln!(text, "cell {q} {r} rock"));
    unrolled
        .fences()
        .map(Edge::cells)
        .for_each(|[a, b]| _ = writeln!(text, "edgewall {} {} {} {} rock", a.q, a.r, b.q, b.r));
    Some(Zone::parse(Zone::parse(text).unwrap().0.to_string()).unwrap().0)
}

/// The cells of a rectangle whose odd columns are shifted, as a Tiled map and as an area.
fn rectangles(unrolled: &Unrolled) -> Option<(TiledMap, Area)> {
    let (region, width) = (unrolled.region, unrolled.region.bounds().width());
    let height = region.len() as u32 / width;
    (Region::rectangle(OffsetKind::OddQ, Offset::new(0, 0), width, height)
        .with_wrap(region.wrapping())
        == Ok(region))
    .then_some(())?;
    let tiles =
        Vec::from_iter(region.iter().map(|cell| u8::from(unrolled.is_rock(cell)).to_string()))
            .join(",");
    let (tiled, _) = TiledMap::parse(format!(
        r#"<map orientation="hexagonal" width="{width}" height="{height}" tilewidth="12" tileheight="10" hexsidelength="6" staggeraxis="x" staggerindex="odd">
           <layer name="Rock" width="{width}" height="{height}"><data encoding="csv">{tiles}</data></layer></map>"#
    ))
    .unwrap();
    let mut area = Area::new("yard", width, height, 1).unwrap();
    let mut stops_a_walker = |&kw: &Hexagram| {
        area.set_ground(0, Hex::ZERO, kw).unwrap();
        !area.is_walkable(0, Hex::ZERO)
    };
    let mountain = Hexagram::ALL.into_iter().find(&mut stops_a_walker).unwrap();
    area.set_ground(0, Hex::ZERO, DEFAULT_KW).unwrap();
    region
        .iter()
        .filter(|&cell| unrolled.is_rock(cell))
        .for_each(|cell| area.set_ground(0, cell, mountain).unwrap());
    Some((tiled.with_wrap(region.wrapping()).unwrap(), area))
}

#[test]
fn every_query_on_every_kind_of_map_equals_that_on_its_copies() {
    let point = |most: f64| (-most..most, -most..most).prop_map(Point::from);
    let features =
        (any::<u32>(), prop::bool::weighted(0.85), prop::bool::weighted(0.6), any::<bool>());
    check(
        150,
        (shapes(), features, any::<[usize; 2]>(), point(150.0), point(700.0)),
        |(shape, features, ends, offset, delta)| {
            let (seed, has_rocks, has_fences, solid_outside) = features;
            let (unrolled, region) = (&Unrolled::new(shape, seed, has_rocks, has_fences), shape.0);
            let [start, goal] = ends.map(|at| region.hex_at(at % region.len()).unwrap());
            let question = Question {
                start,
                goal,
                from: Layout::default().hex_to_world(start) + offset,
                delta,
            };
            // Searches and views stay on the map, whatever its outside is.
            let expected = &found(&unrolled.plain(true), unrolled, start);
            let fences = EdgeMap::from_fn(region, |edge| unrolled.has_wall(edge)).unwrap();
            macro_rules! test {
                ($kind:literal, $map:expr, $solid_outside:expr) => {
                    assert_answers_as_unrolled(
                        $kind,
                        &$map,
                        unrolled,
                        $solid_outside,
                        question,
                        expected,
                    )
                };
            }
            // A map without edge walls takes other ways through most queries.
            macro_rules! test_with_fences {
                ($kind:literal, $map:expr, $solid_outside:expr) => {
                    if has_fences {
                        test!($kind, $map.with_edge_walls(&fences), $solid_outside)
                    } else {
                        test!($kind, $map, $solid_outside)
                    }
                };
            }

            let mut map = wall_map(region, unrolled, unrolled.fences());
            let copies = Region::hexagon(map.center(), 20);
            let flat = wall_map(
                copies,
                unrolled,
                copies.iter().flat_map(Hex::edges).filter(|&edge| unrolled.has_wall(edge)),
            );
            assert_eq!(picture(&map, offset), picture(&flat, offset));
            let bare = wall_map(region, unrolled, std::iter::empty());
            assert_eq!(picture(&bare.with_edge_walls(&fences), offset), picture(&flat, offset));
            if solid_outside {
                map.set_boundary_cell(ROCK);
            }
            test!("wall map", map, solid_outside);
            test!(
                "stored",
                postcard::from_bytes::<WallMap>(&postcard::to_allocvec(&map).unwrap()).unwrap(),
                solid_outside
            );
            let water = map.add_cell_type(ROCK).unwrap();
            region
                .iter()
                .filter(|&cell| !unrolled.is_rock(cell))
                .for_each(|cell| map.set_cell(cell, water).unwrap());
            test!("filtered wall map", map.walls_where(|_, id| id != water), solid_outside);

            let values = HexMap::from_fn(region, |cell| unrolled.is_rock(cell)).unwrap();
            test_with_fences!(
                "values",
                values.walls_where(|_, &is_rock| is_rock).with_solid_outside(solid_outside),
                solid_outside
            );
            // These edge walls know no seam, and have each wall on it under only one of its names.
            let by_edge =
                BTreeMap::from_iter(unrolled.fences().map(|edge| (region.wrap_edge(edge), edge)));
            let named = BTreeSet::from_iter(by_edge.into_values());
            test!(
                "closures",
                WallFn::new(region, |cell| values[cell])
                    .with_edge_walls(EdgeWallFn::new(|edge| named.contains(&edge))),
                true
            );
            if !has_rocks {
                test_with_fences!("region", region, false);
                test_with_fences!("bare values", values, false);
            }
            if let Some(zone) = zone(unrolled) {
                test!("zone", zone.map().as_hex().unwrap(), true);
            }
            if let Some((tiled, area)) = rectangles(unrolled) {
                let layer = tiled.layer("Rock").unwrap();
                test_with_fences!("tile layer", layer, true);
                test_with_fences!(
                    "filtered tile layer",
                    layer.walls_where(|_, tile| tile.is_some()),
                    true
                );
                if region.wrapping() == Wrap::None {
                    test_with_fences!("area", area.layer(0).unwrap(), true);
                }
            }
        },
    );
}

#[test]
fn a_window_is_searched_as_a_dense_map_is() {
    check(20, (any::<u32>(), -3..=3, -3..=3), |(seed, q, r)| {
        let region = Region::parallelogram(Hex::new(-3, -3), 7, 7);
        let unrolled = &Unrolled::new((region, [Hex::ZERO; 2]), seed, true, true);
        let mut paged = PagedMap::with_walls(|&is_rock| is_rock);
        paged
            .keep_around(
                [Hex::ZERO],
                20,
                &mut MemoryStore::new(|id| Page::from_fn(id, |cell| unrolled.is_rock(cell))),
            )
            .unwrap();
        let (map, start) = (paged.window(Hex::ZERO, 3).with_edge_walls(unrolled), Hex::new(q, r));
        assert_eq!(found(&map, unrolled, start), found(&unrolled.plain(true), unrolled, start));
    });
}
