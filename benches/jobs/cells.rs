//! Jobs on coordinates alone.

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::hint::black_box;

use hexmap::prelude::*;

use crate::job::Job;
use crate::timer::Timer;
use crate::world::{Cave, Dice, SIZE, to_hexx};

pub(crate) fn run(timer: &mut Timer) {
    rounding(timer);
    shapes(timer);
    super_hexagons(timer);
}

fn rounding(timer: &mut Timer) {
    let mut dice = Dice::new(1);
    let points: Vec<[f32; 2]> = (0..16_384)
        .map(|_| [dice.signed() as f32 * 40_000.0, dice.signed() as f32 * 40_000.0])
        .collect();
    let (ours, theirs) = (
        black_box(Layout::<f32>::default()),
        black_box(hexx::HexLayout::flat().with_hex_size(60.0)),
    );
    let differing = points.iter().filter(|&&point| {
        ours.world_to_hex(point).map(to_hexx) != Some(theirs.world_pos_to_hex(point.into()))
    });
    assert!(differing.count() <= 4, "only points within rounding of an edge may differ");

    let job = Job::new("world_to_hex", points.len())
        .ours(|| points.iter().for_each(|&point| _ = black_box(ours.world_to_hex(point))))
        .peer("hexx", || {
            points.iter().for_each(|&point| _ = black_box(theirs.world_pos_to_hex(point.into())))
        });
    timer.time(job);

    let (mut cells, mut their_cells) =
        (vec![Hex::ZERO; points.len()], vec![hexx::Hex::ZERO; points.len()]);
    let job = Job::new("world_to_hex_batch", points.len())
        .ours(|| ours.world_to_hex_batch(black_box(&points), black_box(&mut cells)).unwrap())
        .peer("hexx", || {
            black_box(&points)
                .iter()
                .zip(black_box(&mut their_cells))
                .for_each(|(&point, cell)| *cell = theirs.world_pos_to_hex(point.into()))
        });
    timer.time(job);
}

/// Each cell of a shape is looked up in a small table, as a game would do, so that no loop folds away.
fn shapes(timer: &mut Timer) {
    let mut dice = Dice::new(2);
    let table: [u8; 4096] = black_box(std::array::from_fn(|_| dice.below(256) as u8));
    let add = |sum: u32, q: i32, r: i32| sum + u32::from(table[(q * 64 + r) as usize % 4096]);
    let (ours, hexx) =
        (|sum, hex: Hex| add(sum, hex.q, hex.r), |sum, hex: hexx::Hex| add(sum, hex.x, hex.y));

    // With an odd length there are no ties, so the two define the same line.
    let ends: Vec<(Hex, Hex)> = (0..512)
        .map(|_| dice.cell(0))
        .collect::<Vec<_>>()
        .into_iter()
        .map(|from| (from, from.ring(99).nth(dice.below(594) as usize).unwrap()))
        .collect();
    assert!(
        ends.iter().all(|&(from, to)| from
            .line_to(to)
            .map(to_hexx)
            .eq(to_hexx(from).line_to(to_hexx(to))))
    );
    let job = Job::new("line", ends.len())
        .ours(|| {
            black_box(&ends).iter().fold(0, |sum, &(from, to)| from.line_to(to).fold(sum, ours))
        })
        .peer("hexx", || {
            black_box(&ends)
                .iter()
                .fold(0, |sum, &(from, to)| to_hexx(from).line_to(to_hexx(to)).fold(sum, hexx))
        });
    timer.time(job);

    let centers: Vec<Hex> = ends.iter().map(|&(from, _)| from).take(64).collect();
    let hex2d_ring = |center: Hex, radius| {
        hex2d::Coordinate::new(center.q, center.r)
            .ring_iter(radius, hex2d::Spin::CW(hex2d::Direction::XY))
    };
    let ring: BTreeSet<Hex> = centers[0].ring(30).collect();
    assert_eq!(ring, to_hexx(centers[0]).ring(30).map(|hex| Hex::new(hex.x, hex.y)).collect());
    assert_eq!(ring, hex2d_ring(centers[0], 30).map(|hex| Hex::new(hex.x, hex.y)).collect());
    let job = Job::new("ring", centers.len())
        .ours(|| centers.iter().fold(0, |sum, center| center.ring(black_box(30)).fold(sum, ours)))
        .peer("hexx", || {
            centers
                .iter()
                .fold(0, |sum, &center| to_hexx(center).ring(black_box(30)).fold(sum, hexx))
        })
        .peer("hex2d", || {
            centers.iter().fold(0, |sum, &center| {
                hex2d_ring(center, black_box(30)).fold(sum, |sum, hex| add(sum, hex.x, hex.y))
            })
        });
    timer.time(job);

    assert!(centers[0].range(30).map(to_hexx).eq(to_hexx(centers[0]).range(30)));
    let job = Job::new("range", centers.len())
        .ours(|| centers.iter().fold(0, |sum, center| center.range(black_box(30)).fold(sum, ours)))
        .peer("hexx", || {
            centers
                .iter()
                .fold(0, |sum, &center| to_hexx(center).range(black_box(30)).fold(sum, hexx))
        });
    timer.time(job);
}

/// The walls of caves stand for the locked cells.
fn super_hexagons(timer: &mut Timer) {
    const CAVES: u8 = 50;
    let caves = LazyCell::new(|| Vec::from_iter((1..=CAVES).map(Cave::new)));
    let ours = |cave: &Cave| {
        hexmap::board::find_super_hexagon_formations(black_box(cave.map.bit_plane())).count()
    };
    let plain = |cave: &Cave| {
        let cave = black_box(cave);
        let is_center = |q: i32, r: i32| {
            [(0, 0), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)]
                .iter()
                .all(|(a, b)| cave.is_solid(q + a, r + b))
        };
        (1..SIZE - 1).map(|q| (1..SIZE - 1).filter(|&r| is_center(q, r)).count()).sum::<usize>()
    };
    let job = Job::new("super_hexagons", CAVES.into())
        .ours(|| caves.iter().map(ours).collect::<Vec<_>>())
        .peer("dense scan", || caves.iter().map(plain).collect());
    timer.time(job);
}
