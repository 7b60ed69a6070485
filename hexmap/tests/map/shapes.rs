//! Wall maps and zones that are not parallelograms.

use std::collections::{BTreeMap, BTreeSet};

use hexmap::maps::GridShape;
use hexmap::prelude::*;
use hexmap::{Batcher, Brush, Editor, Mesh, Scene, Vertex, strategy};
use proptest::prelude::*;

use crate::fixtures::{TYPES, assert_says, assert_stored_whole, check, zone};

const ROCK: MapCell = MapCell::new(Color::BLACK, Color::WHITE);

/// A map on any region with a third of its cells walls, and those cells.
fn map() -> impl Strategy<Value = (WallMap, BTreeSet<Hex>)> {
    let region = (0..7usize, strategy::hex_within(20), 1..9u32, 1..9u32).prop_map(
        |(shape, at, width, height)| {
            let kinds = [OffsetKind::OddQ, OffsetKind::EvenQ, OffsetKind::OddR, OffsetKind::EvenR];
            match shape {
                4 => Region::parallelogram(at, width, height),
                5 => Region::hexagon(at, width / 2),
                6 => Region::triangle(at, width),
                _ => Region::rectangle(kinds[shape], Offset::new(at.q, at.r), width, height),
            }
        },
    );
    (region, prop::collection::vec(0..3, 64), any::<bool>()).prop_map(
        |(region, dice, is_bounded)| {
            let mut map = WallMap::with_region(region).unwrap();
            let rock = map.add_cell_type(ROCK).unwrap();
            let walls: BTreeSet<_> =
                region.iter().zip(dice).filter(|pair| pair.1 == 0).map(|pair| pair.0).collect();
            walls.iter().for_each(|&hex| map.set_cell(hex, rock).unwrap());
            if is_bounded {
                map.set_boundary_cell(ROCK);
            }
            (map, walls)
        },
    )
}

#[test]
fn the_shapes_have_the_documented_cells() {
    for size in 1..14 {
        let (middle, all) = (size / 2, Hex::ZERO.range(40));
        let center = Hex::new(middle, middle);
        let in_rectangle = |hex: &Hex| {
            (0..size).contains(&hex.q) && (0..size).contains(&(hex.r - middle / 2 + hex.q / 2))
        };
        let in_hexagon = |hex: &Hex| hex.distance(center) as i32 <= (size - 1) / 2;
        for (name, expected) in [
            ("rectangle", all.clone().filter(in_rectangle).collect::<BTreeSet<_>>()),
            ("Hexagon", all.filter(in_hexagon).collect()),
        ] {
            let zone = zone(&format!("gridshape {name}\nsize {size}\ngridtype hex\n"));
            let map = zone.map().as_hex().unwrap();
            assert_eq!(map.region().iter().collect::<BTreeSet<_>>(), expected);
            assert_eq!(map.hex_to_world(center), Point::ZERO);
            assert_eq!(Zone::parse(zone.to_string()).unwrap().0, zone);
        }
    }
    let map = WallMap::with_region(GridShape::Rectangle.region(1024).unwrap()).unwrap();
    let size = map.hex_to_world(Hex::new(1023, 768)) - map.hex_to_world(Hex::new(0, 256));
    assert_eq!((size.x, (size.y / 1000.0).round()), (92_070.0, 106.0));
}

#[test]
fn collision_paths_and_sight_see_the_cells_of_the_region() {
    let point = || (-900.0..900.0, -900.0..900.0).prop_map(Point::from);
    check(600, (map(), point(), point()), |((map, walls), from, to)| {
        let region = map.region();
        let is_solid =
            |hex| walls.contains(&hex) || (!region.contains(hex) && map.boundary_cell().is_some());
        assert!(map.center().range(15).all(|hex| map.cell_is_solid(hex) == is_solid(hex)));
        assert_eq!(map.wall_count(), walls.len() as u64);

        let mut plain = WallMap::new(61).unwrap();
        let (rock, shift) = (plain.add_cell_type(ROCK).unwrap(), plain.center() - map.center());
        for hex in plain.region().iter().filter(|&hex| is_solid(hex - shift)) {
            plain.set_cell(hex, rock).unwrap();
        }
        let hit =
            |map: &WallMap, shift| map.line_test_hit(from, to).map(|hit| (hit.t, hit.cell + shift));
        assert_eq!(hit(&map, shift), hit(&plain, Hex::ZERO));
        let ship = Aabb::from_center(from, [90.0, 70.0]);
        assert_eq!(map.collide(ship), plain.collide(ship));
        let slide = |map: &WallMap| map.move_and_slide(ship, to * 0.3).offset;
        assert!(map.collide(ship) || slide(&map) == slide(&plain));

        let (start, mut navigator) = (region.iter().next().unwrap(), Navigator::new());
        let is_open = |hex: &Hex| region.contains(*hex) && !walls.contains(hex);
        let mut steps = BTreeMap::from([(start, 0)]);
        for far in 0..region.len() {
            let edge: Vec<Hex> = steps.keys().copied().filter(|hex| steps[hex] == far).collect();
            for next in edge.iter().flat_map(|hex| hex.neighbors()).filter(is_open) {
                steps.entry(next).or_insert(far + 1);
            }
        }
        for goal in region.iter().filter(|&goal| is_open(&start) && goal != start) {
            let path = navigator.find_path(&map, start, goal).unwrap();
            assert_eq!(path.is_complete().then(|| path.steps()), steps.get(&goal).copied());
        }
        let mut fog = Fog::new(region).unwrap();
        assert_eq!(fog.reveal_range(start, 30), region.len());
    });
}

#[test]
fn the_fills_of_a_column_are_the_looks_of_its_cells() {
    check(200, map(), |(map, _)| {
        let region = map.region();
        for first in region {
            let cells = (first.r..region.column(first.q).end).map(|r| Hex::new(first.q, r));
            let mut fills = vec![None; cells.len()];
            map.fills_along(first, &mut fills);
            assert!(cells.map(|cell| map.look(cell).map(|look| look.primary)).eq(fills));
        }
    });
}

#[test]
fn a_map_of_any_shape_is_drawn_and_stored_whole() {
    check(200, map(), |(mut map, walls)| {
        assert_stored_whole(&map);
        map.set_boundary_cell(None);
        let view = Aabb::from_center([0.0; 2], [5e3; 2]);
        let (mut batcher, mut mesh) =
            (Batcher::new(vec![Vertex::ZERO; 256], vec![0; 512]).unwrap(), Mesh::new());
        let Ok(()) = batcher.frame(&mut mesh, view).draw(&map, Pass::Fill);
        let triangles = mesh.triangles();
        let cell = |corners: &[u32]| {
            let position =
                |&at: &u32| triangles.vertices[at as usize].position.map(f64::from).into();
            map.world_to_hex(
                corners.iter().map(position).fold(Point::ZERO, |sum, at: Point| sum + at)
                    * (1.0 / 3.0)
                    + view.min,
            )
        };
        assert_eq!(triangles.indices.chunks(3).filter_map(cell).collect::<BTreeSet<_>>(), walls);
    });
}

#[test]
fn the_editor_paints_all_of_a_shape_and_nothing_beyond_it() {
    for shape in ["rectangle", "hexagon"] {
        let empty = zone(&format!("size 12\ngridtype hex\ngridshape {shape}\n{TYPES}"));
        let cells = empty.map().as_hex().unwrap().region().len();
        for brush in [Brush::Flood([6, 6].into()), Brush::Range([0, 0].into(), 99)] {
            let mut editor = Editor::new(empty.clone());
            assert_eq!(editor.paint(brush, CellTypeId::FIRST).unwrap(), cells);
            assert_eq!(editor.take_redraw().len(), cells);
            assert_eq!(&zone(&editor.zone().to_string()), editor.zone());
            assert_stored_whole(editor.zone().map());
            assert!(editor.undo());
            assert_eq!(editor.zone().map(), empty.map());
        }
    }
}

#[test]
fn a_file_that_loaded_before_there_were_shapes_still_does() {
    let warning = |text: &str| {
        let (zone, warnings) = Zone::parse(format!("size 8\n{TYPES}{text}\n")).unwrap();
        assert!(zone.to_string().contains(text), "{zone}");
        Err::<(), _>(warnings[0].to_string())
    };
    assert_says(warning("gridshape hexagon"), "only a zone with `gridtype hex`");
    assert_says(warning("gridtype hex\ngridshape round"), "`rectangle` or `hexagon`");
    assert_says(warning("gridtype hex\ngridshape rectangle\ngridshape hexagon"), "another shape");
    assert_says(warning("gridtype hex\ngridshape rectangle\ncell 0 0 rock"), "Y runs from 2 to 9");
    assert_says(
        Zone::parse("size 8\ngridtype hex\ngridshape hexagon\nclearcell 9 4"),
        "X runs from 1 to 7",
    );
}
