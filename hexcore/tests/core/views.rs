//! Sight with heights, cones, edge walls and seams, against a line to each cell in floats.

use std::collections::BTreeSet;

use hexcore::navigation::{Cone, Height, Lookout, LookoutNode, View};
use hexcore::{
    Beam, Diagonal, Direction, Hex, Layout, Navigable, Offset, OffsetKind, Point, Region, Sight,
    WallFn, Wrap, line_of_sight,
};

use crate::seeded::Dice;
use crate::worlds::{World, for_worlds, scatter, sized_region};

fn seen(map: &impl Navigable, view: &View<impl Fn(Hex) -> Height>) -> BTreeSet<Hex> {
    let mut seen = BTreeSet::new();
    let nodes = vec![LookoutNode::EMPTY; Lookout::nodes_for(hexcore::raw::scope(view, map).1)];
    Lookout::new(nodes).look(map, view, |cell| _ = seen.insert(cell)).unwrap();
    seen
}

fn by_lines(
    world: &World,
    viewer: Hex,
    radius: u32,
    eye: i32,
    heights: impl Fn(Hex) -> Height,
    cone: Option<Cone>,
) -> BTreeSet<Hex> {
    let layout = Layout::<f64>::default();
    let height = |cell: Hex| heights(world.region.wrap(cell).unwrap());
    let is_clear = |target: Hex, hair: f64| {
        let (from, to) = (layout.hex_to_world(viewer), layout.hex_to_world(target));
        let aside = Point::new(from.y - to.y, to.x - from.x) * hair;
        let cells = Vec::from_iter(layout.crossed_cells(from + aside, to + aside));
        let (a, b, n) = (
            height(viewer).ground + eye,
            height(target).ground + eye,
            viewer.distance(target) as i32,
        );
        let blocks = |&cell: &Hex| {
            let k = viewer.distance(cell) as i32;
            cell != viewer
                && cell != target
                && (!world.is_open(cell) || height(cell).top * n > a * (n - k) + b * k)
        };
        !cells.iter().any(blocks)
            && !cells
                .windows(2)
                .any(|pair| world.is_fenced(pair[0], pair[0].direction_to(pair[1]).unwrap()))
    };
    let targets = viewer.range(radius).filter(|&cell| {
        world.region.wrap(cell).is_some() && cone.is_none_or(|cone| cone.contains(cell - viewer))
    });
    targets
        .filter(|&cell| is_clear(cell, 1e-7) || is_clear(cell, -1e-7))
        .filter_map(|cell| world.region.wrap(cell))
        .collect()
}

fn hills(seed: u32) -> impl Fn(Hex) -> Height + Copy {
    move |cell| {
        let ground = scatter((seed, cell), 1 + seed % 5) as i32 - 1;
        Height { ground, top: ground + scatter((cell, seed), 1 + seed % 3) as i32 }
    }
}

#[test]
fn a_field_of_view_and_a_line_of_sight_are_a_plain_view() {
    fn agree(world: &World, map: &impl Navigable, viewer: Hex, radius: u32) {
        let (expected, mut flat) = (seen(map, &View::new(viewer, radius)), BTreeSet::new());
        let mut sight = Sight::new(vec![Beam::EMPTY; Sight::beams_for(radius)]);
        sight.field_of_view(map, viewer, radius, |cell| _ = flat.insert(cell)).unwrap();
        assert_eq!(flat, expected, "{world:?} {viewer} {radius}");
        let target = world.region.iter().next_back().unwrap();
        assert_eq!(
            line_of_sight(map, viewer, target),
            View::new(viewer, u32::MAX).sees(map, target)
        );
    }
    for_worlds(600, |world, dice| {
        let (viewer, radius) = (world.cell(dice), dice.below(13));
        agree(&world, &world.map(), viewer, radius);
        agree(&world, &world, viewer, radius);
        agree(
            &world,
            &WallFn::new(world.region, |cell| !world.is_open(cell)).with_solid_outside(false),
            viewer,
            radius,
        );
    });
}

#[test]
fn bordering_walls_are_those_beside_an_open_cell_that_is_seen() {
    for_worlds(600, |world, dice| {
        let (map, viewer, radius) = (world.map(), world.cell(dice), dice.below(9));
        let view = View::new(viewer, radius).with_heights(1, hills(dice.below(1000)));
        let (plain, all) = (seen(&map, &view), seen(&map, &view.with_bordering_walls()));
        assert_eq!(
            BTreeSet::from_iter(
                world.region.iter().filter(|&cell| view.with_bordering_walls().sees(&map, cell))
            ),
            all
        );
        if world.region.wrapping() == Wrap::None {
            let borders = |cell: Hex, way: Direction| {
                plain.contains(&(cell + way))
                    && (world.is_open(cell + way) || cell + way == viewer)
                    && !world.is_fenced(cell, way)
            };
            let near =
                world.solid.iter().copied().filter(|cell| cell.distance(viewer) <= radius.into());
            let walls =
                near.filter(|&cell| Direction::ALL.into_iter().any(|way| borders(cell, way)));
            assert_eq!(all, walls.chain(plain.iter().copied()).collect());
        }
    });
}

#[test]
fn a_view_sees_what_a_line_to_each_cell_does() {
    for_worlds(1500, |world, dice| {
        let (viewer, radius, eye, heights) =
            (world.cell(dice), dice.below(13), dice.below(4) as i32, hills(dice.below(1000)));
        let cone = Cone::new(world.cell(dice), dice.below(700).into());
        let view = View::new(viewer, radius).with_heights(eye, heights);
        let view = cone.map_or(view, |cone| view.with_cone(cone));
        let expected = by_lines(&world, viewer, radius, eye, heights, cone);
        assert_eq!(seen(&world.map(), &view), expected, "{world:?} {view:?}");
        assert_eq!(
            BTreeSet::from_iter(world.region.iter().filter(|&cell| view.sees(&world.map(), cell))),
            expected
        );
    });
}

#[test]
fn far_views_over_sparse_hills_are_right_too() {
    for seed in 0..4 {
        let mut world = World::empty(Region::hexagon(Hex::ZERO, 45));
        world.region.iter().filter(|cell| scatter((seed, cell), 60) == 0).for_each(|cell| {
            world.set_fence(cell, Direction::ALL[scatter(cell, 6) as usize], true)
        });
        let view = View::new(Hex::new(3, 1), 44).with_heights(9, hills(5 * seed + 4));
        assert_eq!(
            seen(&world.map(), &view),
            by_lines(&world, Hex::new(3, 1), 44, 9, hills(5 * seed + 4), None)
        );
    }
}

#[test]
fn the_table_of_lines_shows_what_the_beams_do_in_order() {
    let mut dice = Dice::new(5);
    for case in 0..600 {
        let (region, share, seed) =
            (sized_region(&mut dice, 9, [1, 40]), dice.below(30), dice.below(1000));
        let map = WallFn::new(region, |cell| scatter((cell, seed, 1), 100) < share);
        // Every other case spans all that an `i32` holds.
        let scale = if case % 2 == 0 { 1 } else { i32::MAX / 5 };
        let heights = |cell| {
            let Height { ground, top } = hills(seed)(cell);
            Height { ground: (ground - 2) * scale, top: (top - 2) * scale }
        };
        let viewer = region.hex_at(dice.below(region.len() as u32) as usize).unwrap();
        let view =
            View::new(viewer, dice.below(17)).with_heights(dice.below(4) as i32 * scale, heights);
        let cone = Cone::new(Hex::new(dice.below(5) as i32 - 2, 1), dice.below(900).into());
        let view = cone.map_or(view, |cone| view.with_cone(cone));
        let view = if case % 3 == 0 { view.with_bordering_walls() } else { view };
        let mut listed = Vec::new();
        assert!(hexcore::raw::look_nearby(&view, &map, |cell| listed.push(cell)));
        assert!(region.wrapping() != Wrap::None || listed.is_sorted_by(|a, b| a < b));
        assert_eq!(BTreeSet::from_iter(listed), seen(&map, &view), "{region:?} {view:?}");
    }
}

#[test]
fn sight_is_symmetric() {
    for_worlds(200, |world, dice| {
        let (radius, heights) = (dice.below(9), hills(dice.below(1000)));
        let views = Vec::from_iter(
            world
                .region
                .iter()
                .map(|cell| seen(&world.map(), &View::new(cell, radius).with_heights(1, heights))),
        );
        for (viewer, view) in world.region.iter().zip(&views) {
            assert!(
                view.iter()
                    .all(|&cell| views[world.region.index_of(cell).unwrap()].contains(&viewer))
            );
        }
    });
}

#[test]
fn a_mountain_shows_over_a_forest_and_a_viewer_in_the_forest_sees_out() {
    let (mut world, forest, mountain) =
        (World::empty(Region::hexagon(Hex::ZERO, 4)), Hex::new(1, 0), Hex::new(2, 0));
    let land = |peak: i32| {
        move |cell: Hex| Height {
            ground: peak * i32::from(cell == mountain),
            top: if cell == forest { 2 } else { peak * i32::from(cell == mountain) },
        }
    };
    let sees = |peak| {
        seen(&world.map(), &View::new(Hex::ZERO, 3).with_heights(1, land(peak))).contains(&mountain)
    };
    assert_eq!((sees(0), sees(5)), (false, true));
    assert_eq!(seen(&world.map(), &View::new(forest, 2).with_heights(1, land(0))).len(), 19);
    world.solid.insert(forest);
    assert_eq!(seen(&world.map(), &View::new(forest, 2)).len(), 19);
}

#[test]
fn a_cone_of_sixty_degrees_holds_its_sides_whichever_way_it_points() {
    let map = Region::hexagon(Hex::ZERO, 9);
    let count = |toward: Hex, degrees| {
        seen(&map, &View::new(Hex::new(1, 2), 4).with_cone(Cone::new(toward, degrees).unwrap()))
            .len()
            - 1
    };
    assert_eq!(Direction::ALL.map(|way| count(way.step(), 60.0)), [12; 6]);
    assert_eq!(Diagonal::ALL.map(|way| count(way.step(), 60.0)), [14; 6]);
    assert_eq!(
        Direction::ALL.map(|way| [0.0, 360.0].map(|degrees| count(way * 7, degrees))),
        [[4, 60]; 6]
    );
    assert_eq!(
        [(Hex::ZERO, 60.0), (Hex::new(1, 0), -1.0), (Hex::new(1, 0), f64::NAN)]
            .map(|(way, width)| Cone::new(way, width)),
        [None; 3]
    );
}

#[test]
fn a_cone_holds_the_cells_within_its_angle() {
    let angle = |cell: Hex| Layout::<f64>::default().hex_to_world(cell).to_array();
    for (toward, degrees) in Hex::ZERO.ring(7).zip((0..).map(|at| f64::from(at) * 8.37 + 1.0)) {
        for cell in Hex::ZERO.spiral(9).skip(1) {
            let [[x0, y0], [x1, y1]] = [toward, cell].map(angle);
            let between = (x0 * y1 - x1 * y0).atan2(x0 * x1 + y0 * y1).to_degrees().abs();
            assert_eq!(
                Cone::new(toward, degrees).unwrap().contains(cell),
                between <= degrees / 2.0
            );
        }
    }
}

#[test]
fn a_view_crosses_a_seam_and_ends_on_an_empty_torus() {
    let map = Region::rectangle(OffsetKind::OddQ, Offset::new(0, 0), 10, 9);
    let view = View::new(Offset::new(0, 4).to_hex(OffsetKind::OddQ), 2);
    assert_eq!(seen(&map.with_wrap(Wrap::Columns).unwrap(), &view).len(), 19);
    let (torus, view) =
        (map.with_wrap(Wrap::Both).unwrap(), View::new(Hex::new(i32::MAX, i32::MIN), u32::MAX));
    assert!(seen(&torus, &view).len() == 90 && view.sees(&torus, Hex::ZERO));
}

#[test]
fn extreme_heights_do_not_overflow_and_too_little_memory_is_an_error() {
    let map = Region::parallelogram(Hex::ZERO, 300, 1);
    let cliff = |cell: Hex| {
        if cell.q == 0 {
            Height { ground: i32::MAX, top: i32::MAX }
        } else {
            Height { ground: i32::MIN, top: i32::MIN }
        }
    };
    let view = View::new(Hex::ZERO, 999).with_heights(i32::MAX, cliff);
    assert_eq!(seen(&map, &view).len(), 300);
    assert_eq!(
        Lookout::new([LookoutNode::EMPTY; 9]).look(&map, &view, drop).map_err(|error| error.needed),
        Err(301)
    );
}

#[test]
fn the_ground_blocks_whatever_its_top_is() {
    let map = Region::parallelogram(Hex::ZERO, 5, 1);
    let mountain =
        |cell: Hex| Height { ground: if cell.q == 2 { 9 } else { 0 }, ..Height::default() };
    let view = View::new(Hex::ZERO, 9).with_heights(1, mountain);
    assert!(seen(&map, &view).len() == 3 && !view.sees(&map, Hex::new(4, 0)));
}
