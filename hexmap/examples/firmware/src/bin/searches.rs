//! Checksums of paths, fields, ways, lights and circles in whole units. They must be the same everywhere,
//! whichever of several equal ways each takes.

#![cfg_attr(target_os = "none", no_std, no_main)]

use firmware::{CENTER, MAP, Sum, WALLS};
use hexcore::integer::{IntCircle, IntCollider, IntLayout, IntPoint};
use hexcore::navigation::{PathNode, PathSearch};
use hexcore::{Collider, Hex, Layout, PathOptions, Search, SearchNode};

firmware::program!(run);

fn run() {
    #[cfg(target_os = "none")]
    firmware::say(format_args!("{}", checksum()));
    #[cfg(not(target_os = "none"))]
    firmware::say(format_args!("{} {}", checksum(), checksum_of_large_searches()));
}

/// WebAssembly cannot print, so its host calls this and the next.
#[unsafe(no_mangle)]
extern "C" fn checksum() -> u32 {
    let mut sum = Sum::START;
    searches(&mut sum);
    paused_searches(&mut sum);
    lights_and_circles(&mut sum);
    sum.value()
}

/// The fast methods of a search need more memory than the boards have.
#[cfg(not(target_os = "none"))]
#[unsafe(no_mangle)]
extern "C" fn checksum_of_large_searches() -> u32 {
    use hexcore::walls::CostPlane;
    use hexcore::{Circle, Collide, Region, WallFn, WithCosts};

    let (mut sum, region) = (Sum::START, Region::hexagon(Hex::ZERO, 60));
    let map = WallFn::new(region, |Hex { q, r }| (q * q + 3 * q * r + r) % 7 == 0);
    let entering = |Hex { q, r }| 1 + (q * r + q).unsigned_abs() % 4;
    let costs =
        CostPlane::new(region, Vec::from_iter(region.iter().map(entering))).expect("one a cell");
    let (mut search, options) =
        (Search::new(vec![SearchNode::EMPTY; 8 * region.len()]), PathOptions::new());
    for budget in [9, 25, 200] {
        let [a, b] = [(); 2].map(|()| Hex::new(sum.draw(60) - 30, sum.draw(60) - 30));
        for method in 0..3 {
            let path = match method {
                0 => search.find_path_by_map(map, a, b, options),
                1 => search.find_path_by_map(map.with_costs(&costs), a, b, options),
                _ => search.find_path(map, a, b, |_, to| Some(entering(to)), options),
            };
            path.expect("the nodes fit the map").cells().for_each(|hex| sum.cell(hex));
            let field = match method {
                0 => search.movement_range_by_map(map, a, budget),
                1 => search.distance_field_by_map(map.with_costs(&costs), &[a, b], budget),
                _ => search.movement_range(map, a, budget, |_, to| Some(entering(to))),
            };
            let field = field.expect("the nodes fit the map");
            for (hex, cost) in &field {
                sum.cell(field.next_cell(hex).unwrap_or(hex));
                sum.add(cost);
            }
        }
        let world = Collider::new(Layout::<f32>::default(), map);
        let [from, to] = [a, b].map(|cell| world.layout().hex_to_world(cell));
        let way = search.find_way(&world, Circle::new(from, 40.0), to, 9000.0);
        way.expect("the nodes fit the way").points().for_each(|point| sum.point(point));
    }
    sum.value()
}

#[inline(never)]
fn searches(sum: &mut Sum) {
    let mut nodes = [SearchNode::EMPTY; Search::nodes_for(MAP)];
    let mut search = Search::new(&mut nodes);
    for scale in [1, 1, 7, 1000, 1 << 29] {
        let cost = |_, to: Hex| (!WALLS.get(to)).then_some((to.q * to.r % 4 + 1) as u32 * scale);
        let (a, b) = (sum.any_cell(), sum.any_cell());
        search
            .find_path(MAP, a, b, cost, PathOptions::new())
            .expect("the nodes fit the map")
            .cells()
            .for_each(|hex| sum.cell(hex));
        for (hex, cost) in
            &search.distance_field(MAP, [a, b], u64::MAX, cost).expect("the nodes fit the map")
        {
            sum.cell(hex);
            sum.add(cost);
        }
    }
}

#[inline(never)]
fn paused_searches(sum: &mut Sum) {
    let mut search = PathSearch::new([PathNode::EMPTY; 120]).expect("there are nodes");
    for _ in 0..20 {
        search.start(MAP, sum.any_cell(), sum.any_cell(), PathOptions::new());
        let cost = |_, to: Hex| (!WALLS.get(to)).then_some((to.q * to.r % 3 + 1) as u32);
        while search
            .resume(5, cost)
            .map(|path| path.cells().for_each(|hex| sum.cell(hex)))
            .is_none()
        {
            sum.add(0);
        }
    }
}

/// The other program has no room for these in a board's flash.
#[inline(never)]
fn lights_and_circles(sum: &mut Sum) {
    let map = Collider::new(Layout::<f32>::default().with_origin_cell(CENTER), &WALLS);
    for _ in 0..20 {
        hexcore::light(&map, sum.place(), 300.0).for_each(|corner| sum.point(corner));
    }
    // Small numbers take other paths on 32-bit chips than large ones do.
    for side in [14, 3584, 1_000_003] {
        let map =
            IntCollider::new(IntLayout::flat(side * 6 / 7, side).with_origin_cell(CENTER), &WALLS);
        for _ in 0..40 {
            let [from, delta] = [6, 2].map(|cells| {
                IntPoint::from([(); 2].map(|()| sum.draw(2 * cells * side) - cells * side))
            });
            let circle = IntCircle::new(from, sum.draw(side / 2));
            sum.add(map.sweep(circle, delta).map_or(0, |hit| hit.t.numerator()));
            sum.cell(map.move_and_slide(circle, delta).offset.to_array().into());
        }
    }
}
