use std::collections::{BTreeMap, BTreeSet, VecDeque};

use hexcore::{Aabb, Direction, Hex, Offset, OffsetKind, Region, RegionError, Wrap, strategy};
use proptest::prelude::*;

use crate::seeded::check;

/// A region, and its cells by index as plain loops give them.
fn region() -> impl Strategy<Value = (Region, Vec<Hex>)> {
    (0..7usize, strategy::hex_within(9), 0..14i32, 0..14i32).prop_map(
        |(shape, min, width, height)| {
            let grid = || (0..width).flat_map(|q| (0..height).map(move |r| min + Hex::new(q, r)));
            match shape {
                0 => (Region::parallelogram(min, width as u32, height as u32), grid().collect()),
                1 => {
                    (Region::hexagon(min, width as u32 / 2), min.range(width as u32 / 2).collect())
                }
                2 => {
                    let cells =
                        (0..width).flat_map(|q| (0..width - q).map(move |r| min + Hex::new(q, r)));
                    (Region::triangle(min, width as u32), cells.collect())
                }
                _ => {
                    let kind =
                        [OffsetKind::OddQ, OffsetKind::EvenQ, OffsetKind::OddR, OffsetKind::EvenR]
                            [shape - 3];
                    let cells = (0..height).flat_map(|row| {
                        (0..width).map(move |column| {
                            Offset::new(min.q + column, min.r + row).to_hex(kind)
                        })
                    });
                    (
                        Region::rectangle(
                            kind,
                            Offset::new(min.q, min.r),
                            width as u32,
                            height as u32,
                        ),
                        cells.collect(),
                    )
                }
            }
        },
    )
}

#[test]
fn regions_index_their_cells_densely() {
    check(600, (region(), strategy::layout::<f64>()), |((region, cells), layout)| {
        assert_eq!(region.iter().collect::<Vec<_>>(), cells);
        assert_eq!(region.hex_at(cells.len()), None);
        let indices: BTreeMap<Hex, usize> = cells.iter().copied().zip(0..).collect();
        for hex in Hex::ZERO.range(45) {
            assert_eq!(region.index_of(hex), indices.get(&hex).copied());
            assert_eq!(region.column(hex.q).contains(&hex.r), indices.contains_key(&hex));
        }
        assert!(cells.iter().all(|&hex| region.bounds().contains(hex)));
        assert_eq!(
            layout.region_bounds(region),
            cells.iter().map(|&hex| layout.cell_bounds(hex)).reduce(Aabb::union)
        );
    });
}

#[test]
fn the_largest_regions_index_without_overflow() {
    let corner = Offset::new(-30_000, -30_000);
    let regions = [
        Region::hexagon(Hex::ZERO, 37_836),
        Region::triangle(Hex::ZERO, 92_681),
        Region::parallelogram(Hex::ZERO, 65_535, 65_535),
        Region::rectangle(OffsetKind::EvenR, corner, 65_535, 65_535),
    ];
    for region in regions {
        for index in [0, 1, region.len() / 2, region.len() / 3 * 2, region.len() - 1] {
            assert_eq!(region.index_of(region.hex_at(index).unwrap()), Some(index));
        }
        assert!(!region.contains(Hex::new(i32::MIN, i32::MAX)));
    }
    assert_eq!(Region::try_hexagon(Hex::ZERO, u32::MAX), Err(RegionError::TooManyCells));
    assert_eq!(Region::try_triangle(Hex::new(Hex::LIMIT, 0), 2), Err(RegionError::OutOfRange));
}

#[test]
fn a_torus_joins_opposite_sides() {
    let kind = OffsetKind::OddR;
    let torus = Region::rectangle(kind, Offset::new(0, 0), 40, 30).with_wrap(Wrap::Both).unwrap();
    let neighbors =
        Direction::ALL.map(|way| torus.neighbor(Hex::ZERO, way).unwrap().to_offset(kind));
    let expected = [(1, 0), (39, 0), (0, 1), (39, 1), (0, 29), (39, 29)]
        .map(|(column, row)| Offset::new(column, row));
    assert_eq!(BTreeSet::from(neighbors), BTreeSet::from(expected));
    assert_eq!(
        Region::rectangle(kind, Offset::new(0, 0), 40, 31).with_wrap(Wrap::Rows),
        Err(RegionError::CannotWrap)
    );
}

#[test]
fn wrapped_distance_is_the_length_of_the_shortest_walk() {
    let wrap = prop::sample::select(&[Wrap::Columns, Wrap::Rows, Wrap::Both][..]);
    check(
        600,
        (region(), wrap, any::<prop::sample::Index>(), strategy::hex()),
        |((region, cells), wrap, start, far)| {
            let Ok(region) = region.with_wrap(wrap) else { return };
            let start = *start.get(&cells);
            let (mut steps, mut queue) = (BTreeMap::from([(start, 0)]), VecDeque::from([start]));
            while let Some(hex) = queue.pop_front() {
                assert_eq!(region.distance(start, hex), steps[&hex]);
                for way in Direction::ALL {
                    let Some(next) = region.neighbor(hex, way) else { continue };
                    assert_eq!(region.neighbor(next, way.opposite()), Some(hex));
                    if !steps.contains_key(&next) {
                        steps.insert(next, steps[&hex] + 1);
                        queue.push_back(next);
                    }
                }
            }
            if wrap == Wrap::Both {
                assert_eq!(
                    region.neighbor(region.wrap(far).unwrap(), Direction::QS),
                    region.wrap(far + Direction::QS)
                );
            }
        },
    );
}
