//! Threat that adds up, and territory.

use hexmap::prelude::*;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

#[test]
fn each_unit_counts_once_on_every_cell_that_it_threatens() {
    let (mut dice, mut navigator) = (Pcg64Mcg::new(3), Navigator::new());
    for wrap in [Wrap::None, Wrap::Columns, Wrap::Rows, Wrap::Both].repeat(10) {
        let mut below = |end: u32| dice.next_u32() % end;
        let region =
            Region::parallelogram(Hex::ZERO, 2 + below(12), 2 + below(12)).with_wrap(wrap).unwrap();
        let rocks = HexMap::from_fn(region, |_| below(4) == 0).unwrap();
        let (mut threat, mut expected) =
            (Influence::new(region).unwrap(), HexMap::new(region, 0).unwrap());
        let mut sources = Vec::new();
        for _ in 0..6 {
            let (unit, range) =
                (region.hex_at(below(region.len() as u32) as usize).unwrap(), below(4));
            let moves = navigator
                .movement_range(&rocks.walls_where(|_, &is_rock| is_rock), unit, below(4))
                .unwrap();
            // It fades with the way there and with the length of the shot. Some units are the other side's.
            let scale = [1, -1, i32::MAX / 9][below(3) as usize];
            let strength = |cost: u64, shot: u64| (9 - cost - shot) as i32 * scale;
            let shots = |(from, cost): (Hex, u64)| {
                from.range(range).map(move |to| (to, strength(cost, from.distance(to))))
            };
            let source = Vec::from_iter(moves.iter().flat_map(shots));
            threat.add(source.iter().copied());
            sources.push(source);
            for (cell, sum) in expected.iter_mut() {
                let shots = moves.iter().map(|(from, cost)| (cost, region.distance(from, cell)));
                let best = shots
                    .filter(|&(_, shot)| shot <= range.into())
                    .min_by_key(|&(cost, shot)| cost + shot);
                *sum += best.map_or(0, |(cost, shot)| i64::from(strength(cost, shot)));
            }
            assert_eq!(threat.sums(), &expected);
        }
        let mut cleared = threat.clone();
        cleared.clear();
        sources.into_iter().for_each(|source| {
            threat.add(source.into_iter().map(|(cell, strength)| (cell, -strength)))
        });
        assert!(region.iter().all(|cell| threat[cell] == 0 && cleared[cell] == 0));
    }
}

#[test]
fn territory_claims_no_sea_and_no_mountain() {
    let (tiled, _) = TiledMap::load("maps/front.tmx").unwrap();
    let (is_wild, costs) =
        (tiled.bool_map("solid", false).unwrap(), tiled.step_costs("cost", 1).unwrap());
    let cities = Vec::from_iter(
        tiled.region().iter().filter(|&cell| !is_wild[cell]).step_by(97).map(|city| (city, 0)),
    );
    let (mut navigator, reach) = (Navigator::new(), 12);

    // The manual's recipe. Only the costs tell where the land ends.
    let spread = |_, to| costs.get(to).filter(|_| !is_wild[to]);
    let options = FlowOptions::new().outward().with_max_cost(reach);
    let realms =
        navigator.flow_field(&tiled.region(), cities.iter().copied(), spread, options).unwrap();

    let land = is_wild.walls_where(|_, &is_wild| is_wild).with_costs(&costs);
    let ranges = Vec::from_iter(
        cities.iter().map(|&(city, _)| navigator.movement_range(&land, city, reach).unwrap()),
    );
    for cell in tiled.region() {
        assert_eq!(
            realms.cost(cell).map(u64::from),
            ranges.iter().filter_map(|range| range.cost(cell)).min()
        );
        assert!(!is_wild[cell] || realms.source(cell).is_none());
    }
    let borders_wild = |cell| is_wild.neighbors(cell).any(|(_, &is_wild)| is_wild);
    assert!(realms.iter().any(|(cell, _)| borders_wild(cell)));
}
