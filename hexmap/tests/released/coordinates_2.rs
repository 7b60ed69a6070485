//! The cells, regions and layouts that the second release added.

use hexmap::collision::{Crossing, Crossings};
use hexmap::grid::{
    Copies, Disk, Legs, Nesting, Outline, OutlineKind, OutlineSides, Outlines, ParseHexError, Side,
    Spin, outlines,
};
use hexmap::prelude::*;
use hexmap::space::{Compass, Mirror, MirroredLayout};
use hexmap::{Bounds, Corner, Diagonal, Edge, FractionalHex, Wrap};

use crate::Outcome;

#[test]
fn cells_have_more_shapes_and_arithmetic() -> Outcome {
    let (mut cell, far): (Hex, Hex) = ("(3, -1)".parse()?, Hex::new(3, 5));
    cell += Direction::RS;
    assert_eq!([cell, -Direction::QS * 3].into_iter().sum::<Hex>(), Hex::ZERO);
    let faults = ["3", "a 1", "1 b"].map(|text| text.parse::<Hex>().err());
    assert_eq!(
        faults,
        [ParseHexError::NotAPair, ParseHexError::BadQ, ParseHexError::BadR].map(Some)
    );
    assert_eq!(Hex::from_bits(far.to_bits()), far);
    assert_eq!(
        (far.euclidean_distance(Hex::ZERO), far.euclidean_distance_squared(Hex::ZERO)),
        (7.0, 49_u64)
    );
    assert_eq!(Hex::ZERO.main_direction_to(far), Some(Direction::RS));
    assert_eq!(Hex::ZERO.main_diagonal_to(far), Some(Diagonal::MinusS));
    assert_eq!(FractionalHex::mean([Hex::ZERO, far]), Some(FractionalHex::new(1.5, 2.5)));

    let (disk, legs): (Disk, Legs) = (far.disk(1.5), Hex::ZERO.legs_to(far, Spin::Forward));
    assert_eq!((disk.count(), legs.len(), legs.is_empty()), (7, 9, false));
    assert_eq!(Hex::ZERO.ring_from(2, Direction::RS, Spin::Backward).next(), Some(Hex::new(0, 2)));
    assert_eq!(Hex::ZERO.ring_side(2, Diagonal::PlusQ, Spin::Forward).len(), 3);
    assert_eq!(Hex::ZERO.spiral_from(1..=2, Direction::RS, Spin::Forward).len(), 18);

    let side = Side::new(far, Direction::QS);
    let (_, _): (Edge, [Corner; 2]) = (side.edge(), side.corners());
    assert_eq!(side.flipped(), Side { cell: side.beyond(), direction: side.rotated(3).direction });

    let nesting = Nesting::new(2);
    let parent = nesting.parent(far);
    assert_eq!(nesting.child(parent, nesting.index(far)), Some(far));
    assert!(nesting.center(parent).distance(far) <= nesting.radius().into());
    assert_eq!(nesting.children(parent).len(), nesting.child_count());
    Ok(())
}

#[test]
fn regions_have_copies_and_outlines() -> Outcome {
    let tube = Region::parallelogram(Hex::ZERO, 10, 4).with_wrap(Wrap::Columns)?;
    let (east, west) = (Hex::new(9, 1), Hex::new(0, 1));
    assert_eq!(tube.direction(east, west), Some(Direction::QS));
    assert_eq!(tube.edge_between(east, west), tube.wrap_edge(Edge::new(west, Direction::SQ)));
    assert_eq!(tube.wrap_corner(Hex::new(10, 1).corners()[0]), Some(west.corners()[0]));
    assert_eq!(tube.nearest_copy(east, west), Hex::new(-1, 1));
    assert_eq!(Copies::count(tube.copies(west, west, 10)), 3);
    assert_eq!(tube.unrolled_over(Bounds::around(west, 1))?.len(), 12);
    assert_eq!(Region::hexagon(Hex::ZERO, 2).clamp(Hex::new(9, 0)), Some(Hex::new(2, 0)));

    let moat = |cell: Hex| cell.distance(Hex::ZERO) == 1;
    let loops: Outlines<_, _> = outlines(Hex::ZERO.ring(1), moat);
    let kinds = Vec::from_iter(loops.map(|outline: Outline<_>| (outline.kind(), outline.len())));
    assert!(kinds.contains(&(OutlineKind::Outer, 18)) && kinds.contains(&(OutlineKind::Hole, 6)));
    for belt in tube.outlines(|cell| cell.r == 1) {
        assert_eq!((belt.kind(), OutlineSides::count(belt.sides())), (OutlineKind::Belt, 20));
    }

    let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    assert_eq!(layout.wrap_point(tube, [103.0, 1.0]), Some(Point::new(3.0, 1.0)));
    assert_eq!(layout.nearest_copy(tube, [92.0, 1.0], [0.0, 0.0]), Point::new(-8.0, 1.0));
    Ok(())
}

#[test]
fn layouts_have_compasses_angles_and_mirrors() -> Outcome {
    use Compass::*;
    let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    assert_eq!(
        Direction::ALL.map(|way| layout.compass(way)),
        [East, SouthEast, SouthWest, West, NorthWest, NorthEast]
    );
    assert_eq!(
        [North, South, East].map(|way| layout.direction(way)),
        [None, None, Some(Direction::QS)]
    );
    assert_eq!(
        layout.direction_at_angle(layout.direction_angle(Direction::RQ)),
        Some(Direction::RQ)
    );
    assert_eq!(layout.direction_along([-3.0, 0.0]), Some(Direction::SQ));

    let mut crossings: Crossings<f64> = layout.crossings([0.0, 0.0], [20.0, 0.0]);
    let Crossing { cell, enters, leaves, .. } = crossings.nth(1).unwrap();
    assert!(cell == Hex::new(1, 0) && (enters - 0.25).abs() < 1e-9 && (leaves - 0.75).abs() < 1e-9);

    for mirror in [Mirror::X, Mirror::Y, Mirror::Both] {
        let (mirrored, cell): (MirroredLayout, _) = (layout.mirrored(mirror), Hex::new(2, 1));
        assert_eq!(mirrored.hex_to_world(cell), layout.hex_to_world(mirrored.rename(cell)));
        assert_eq!(mirrored.world_to_hex(mirrored.hex_to_world(cell)), Some(cell));
        assert!(layout.corners(mirrored.rename(cell)).contains(&mirrored.corners(cell)[0]));
    }
    assert_eq!(Aabb::from_corners([4.0, 1.0], [2.0, 3.0]), Aabb::new([2.0, 1.0], [4.0, 3.0]));
    Ok(())
}
