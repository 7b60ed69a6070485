use hexmap::{
    Bounds, Corner, Cube, Diagonal, Direction, Doubled, DoubledKind, Edge, GridCell, Hex, Line,
    Offset, OffsetKind, Range, Region, RegionCells, RegionError, Ring, Spiral, TouchedCells,
    Transform, Wrap,
};

use crate::Outcome;

const CELL: Hex = Hex::new(2, -1);
const EAST: Hex = CELL.neighbor(Direction::QS);

#[test]
fn cells_convert() -> Outcome {
    let Hex { q, r } = CELL;
    assert_eq!((q, r, CELL.s(), Hex::LIMIT), (2, -1, -1, 1 << 29));
    assert_eq!(
        [Hex::from([2, -1]), Hex::from((2, -1)), GridCell { x: 2, y: -1 }.into()],
        [CELL; 3]
    );
    assert_eq!(<[i32; 2]>::from(-CELL * 2 + EAST - Hex::ZERO), [-1, 1]);
    const { assert!(CELL.distance(Hex::ZERO) == 2_u64) };

    let cube = Cube::new(2, -1, -1)?;
    assert_eq!((Hex::from(cube), [cube.q(), cube.r(), cube.s()]), (CELL, cube.into()));
    assert!(cube.distance(EAST.into()) == 1 && Cube::try_from([1, 1, 1]).is_err());
    let there_and_back =
        const { (CELL.to_offset(OffsetKind::OddQ), Offset::new(2, 0).to_hex(OffsetKind::OddQ)) };
    assert_eq!(there_and_back, (Offset { column: 2, row: 0 }, CELL));
    assert_eq!(CELL.to_doubled(DoubledKind::Width), Doubled { column: 3, row: -1 });
    assert_eq!(Doubled::new(2, 0).to_hex(DoubledKind::Height), Some(CELL));
    Ok(())
}

#[test]
fn cells_have_parts() {
    use Diagonal::{MinusQ, MinusR, MinusS, PlusQ, PlusR, PlusS};
    use Direction::{QR, QS, RQ, RS, SQ, SR};
    assert_eq!(Direction::ALL, [QS, QR, SR, SQ, RQ, RS]);
    assert_eq!(Diagonal::ALL, [PlusQ, MinusS, PlusR, MinusQ, PlusS, MinusR]);
    assert_eq!((QR.index(), QR.step(), QR.rotated(1), QR.opposite()), (1, Hex::new(1, -1), SR, RQ));
    assert_eq!((PlusQ.index(), PlusQ.step(), PlusQ.rotated(3)), (0, Hex::new(2, -1), MinusQ));
    assert!(QS.corners().contains(&PlusQ) && PlusQ.edges().contains(&QS));
    assert_eq!((CELL.neighbors()[0], CELL + QS, CELL.direction_to(EAST)), (EAST, EAST, Some(QS)));
    assert_eq!(CELL.diagonals()[0], CELL.diagonal(PlusQ));

    let (edge, corner) = (Edge::new(CELL, QS), Corner::new(CELL, PlusQ));
    assert_eq!((Edge::between(EAST, CELL), CELL.edges()[0]), (Some(edge), edge));
    assert!(edge.cells().contains(&EAST) && edge.corners().contains(&CELL.corners()[0]));
    assert!(corner.cells().contains(&EAST) && corner.edges().contains(&edge));
    assert!(corner.neighbors().contains(&Corner::from((CELL, MinusS))));

    let turn = Transform::new(false, 3);
    assert_eq!(
        (turn, turn.index(), turn.turns(), turn.is_mirrored()),
        (Transform::Rot180, 3, 3, false)
    );
    assert_eq!(turn.then(turn.inverse()), Transform::Identity);
    assert_eq!((turn.apply(CELL), turn.apply_about(EAST, CELL)), (-CELL, CELL + SQ));
    assert_eq!((turn.apply_to_direction(QS), turn.apply_to_diagonal(PlusQ)), (SQ, MinusQ));
    assert_eq!(turn.apply_to_edge(edge, CELL), Edge::from((CELL, SQ)));
    assert_eq!(turn.apply_to_corner(corner, CELL), Corner::new(CELL, MinusQ));
}

#[test]
fn shapes_list_cells() {
    let (line, ring): (Line, Ring) = (CELL.line_to(Hex::ZERO), CELL.ring(2));
    let (range, spiral): (Range, Spiral) = (CELL.range(2), CELL.spiral(2));
    assert_eq!([line.len(), ring.len(), range.len(), spiral.len()], [3_u64, 12, 19, 19]);
    assert!(!line.is_empty() && !ring.is_empty() && !range.is_empty() && !spiral.is_empty());
    assert_eq!(CELL.range(1).overlap(&EAST.range(1)).count(), 4);
    assert_eq!(CELL.wedge(1, Direction::QS, Direction::QR).count(), 3);
    assert_eq!(Hex::enclosing_range(ring), Some((CELL, 2)));
    let touched: TouchedCells = Hex::ZERO.touched_cells(CELL);
    assert_eq!(touched.count(), 4);
}

#[test]
fn regions_number_cells() -> Outcome {
    const BOUNDS: Bounds = Bounds::new(Hex::ZERO, Hex::new(3, 1));
    assert_eq!([BOUNDS.min(), BOUNDS.max()], <[Hex; 2]>::from(BOUNDS));
    assert_eq!((BOUNDS.width(), BOUNDS.height(), BOUNDS.len()), (4, 2, 8));
    assert!(!BOUNDS.contains(CELL) && Bounds::ALL.encloses(BOUNDS));
    assert!(BOUNDS.intersection(Bounds::EMPTY).is_empty());

    const REGIONS: [Region; 4] = [
        Region::parallelogram(Hex::ZERO, 4, 2),
        Region::rectangle(OffsetKind::EvenR, Offset::new(0, 0), 4, 2),
        Region::hexagon(CELL, 1),
        Region::triangle(CELL, 3),
    ];
    let tried = [
        Region::try_parallelogram(Hex::ZERO, 4, 2)?,
        Region::try_rectangle(OffsetKind::EvenR, Offset::new(0, 0), 4, 2)?,
        Region::try_hexagon(CELL, 1)?,
        Region::try_triangle(CELL, 3)?,
    ];
    assert_eq!((tried, tried.map(|region| region.len())), (REGIONS, [8, 8, 7, 6]));
    let (region, cells): (Region, RegionCells) = (REGIONS[0], REGIONS[0].iter());
    assert!(cells.eq(region) && !region.is_empty() && region.contains(Hex::ZERO));
    assert_eq!((region.bounds(), region.column(3)), (BOUNDS, 0..2));
    assert_eq!(
        (region.index_of(Hex::new(1, 1)), region.hex_at(3)),
        (Some(3), Some(Hex::new(1, 1)))
    );

    let torus = region.with_wrap(Wrap::Both)?;
    assert_eq!((torus.wrapping(), torus.wrap(CELL)), (Wrap::Both, Some(Hex::new(2, 1))));
    assert_eq!(torus.neighbor(Hex::ZERO, Direction::SQ), Some(Hex::new(3, 0)));
    assert_eq!(torus.distance(Hex::ZERO, Hex::new(3, 0)), 1);
    assert_eq!(REGIONS[2].with_wrap(Wrap::Rows), Err(RegionError::CannotWrap));
    assert_eq!(Region::try_hexagon(Hex::ZERO, 1 << 20), Err(RegionError::TooManyCells));
    assert_eq!(Region::try_triangle(Hex::new(i32::MAX, 0), 9), Err(RegionError::OutOfRange));
    Ok(())
}
