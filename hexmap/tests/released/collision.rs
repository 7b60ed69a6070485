use hexmap::{
    Aabb, BitPlane, BitPlaneCells, BitPlaneError, Bounds, CellsInBox, Circle, Collide, Collider,
    CollidingCells, Corner, CrossedCells, Diagonal, Direction, Edge, FractionalHex, GridCell, Hex,
    Hit, IntoPoint, Layout, LayoutError, Orientation, Point, Region, Scalar, Shape, Slide,
    SlideOptions, SquareCollider, SquareLayout, Vector, WallFn, Walls, WorldToHexError, YAxis,
};

use crate::Outcome;

const WALL: Hex = Hex::new(0, 1);

/// Flat cells whose corners are whole numbers: (±16, 0) and (±8, ±10).
fn layout<T: Scalar>() -> Layout<T> {
    Layout::from_spacing(Orientation::Flat, [T::from_i32(24), T::from_f32(20.0)]).unwrap()
}

/// A user's own map, with only the methods that are required.
struct OneWall(Layout);

impl Walls for OneWall {
    fn is_solid(&self, hex: Hex) -> bool {
        hex == WALL
    }
}

impl Collide for OneWall {
    fn layout(&self) -> &Layout {
        &self.0
    }
}

#[test]
fn points_boxes_and_circles() {
    fn longer_side<T: Scalar>(point: impl IntoPoint<T>) -> f64 {
        let Point { x, y } = point.into_point();
        assert!(
            x.is_finite() && T::RANGE >= 1 << 20 && T::ONE.sqrt().lesser(T::ZERO).to_f32() == 0.0
        );
        x.abs().greater(y.abs()).to_f64()
    }
    let (point, up): (Point, Vector) = (Point::new(3.0, -4.0), Point::from((0.0, 1.0)));
    assert_eq!(
        [longer_side(point), longer_side([3.0_f32, -4.0]), longer_side((3.0, -4.0))],
        [4.0; 3]
    );
    assert_eq!(
        [point.length(), point.distance(Point::ZERO), point.dot(up), point.cross(up)],
        [5.0, 5.0, -4.0, 3.0]
    );
    assert_eq!((-point * 2.0 / 4.0 + up - point).to_array(), [-4.5, 7.0]);
    assert_eq!((point.reflected(up), (up * 2.0).normalized()), (Point::new(3.0, 4.0), Some(up)));
    assert!(point.is_finite() && point.to_f32().to_f64() == point);
    assert_eq!(Point::from(mint::Vector2::from(point)), Point::from(mint::Point2::from(point)));

    let aabb = Aabb::from_center(point, [2.0, 2.0]);
    assert_eq!(aabb, Aabb { min: Point::new(2.0, -5.0), max: Point::new(4.0, -3.0) });
    assert_eq!(
        (aabb.center(), aabb.size(), aabb.to_f32().to_f64()),
        (point, Point::new(2.0, 2.0), aabb)
    );
    assert!(aabb.is_valid() && aabb.contains(point));
    assert_eq!(aabb.inflated(1.0).intersection(aabb).union(aabb), aabb);
    let circle = Circle { center: point, radius: 1.0 };
    assert!(circle.is_valid() && circle.translated(up).bounds() == aabb.translated(up));
}

#[test]
fn layouts_place_cells() -> Outcome {
    let layout: Layout = layout();
    assert_eq!((layout.orientation(), layout.y_axis()), (Orientation::Flat, YAxis::Up));
    assert_eq!((layout.spacing().to_array(), layout.size().x), ([24.0, 20.0], 16.0));
    assert_eq!(Layout::flat(60.0)?, Layout::default());
    assert_eq!(Layout::pointy(2.0)?, Layout::new(Orientation::Pointy, [2.0, 2.0])?);
    assert_eq!(Layout::flat(0.0), Err(LayoutError::Size));
    assert_eq!(layout.with_origin([f64::NAN, 0.0]), Err(LayoutError::Origin));
    let moved =
        layout.with_origin([1.0, 2.0])?.with_origin_cell(WALL).with_y_axis(YAxis::Down).to_f32()?;
    assert_eq!((moved.origin(), moved.origin_cell()), (moved.hex_to_world(WALL), WALL));

    assert_eq!(layout.world_to_hex([0.0, 10.0]), Some(WALL));
    assert_eq!(layout.world_to_fractional([0.0, 10.0]), FractionalHex { q: 0.0, r: 0.5 });
    assert_eq!(layout.fractional_to_world(WALL.into()), Point::new(0.0, 20.0));
    assert_eq!(FractionalHex::new(0.1, 0.8).round(), Some(WALL));
    assert_eq!(layout.corners(WALL)[0], layout.corner(Corner::new(WALL, Diagonal::PlusQ)));
    assert_eq!(layout.edge_midpoint(Edge::new(Hex::ZERO, Direction::RS)), Point::new(0.0, 10.0));
    assert_eq!(
        [layout.direction_vector(Direction::RS).x, layout.edge_normal(Direction::RS).y],
        [0.0, 1.0]
    );
    assert_eq!(layout.cell_bounds(WALL), Aabb::new([-16.0, 10.0], [16.0, 30.0]));
    assert_eq!(layout.region_bounds(Region::hexagon(WALL, 0)), Some(layout.cell_bounds(WALL)));

    let mut cells = [Hex::ZERO; 2];
    let error = layout.world_to_hex_batch(&[[0.0, 20.0], [f64::NAN, 0.0]], &mut cells);
    assert!(
        cells[0] == WALL
            && matches!(error, Err(WorldToHexError::NoCell { first: 1, count: 1, .. }))
    );
    let error = layout.world_to_hex_batch(&[Point::ZERO], &mut cells);
    assert!(matches!(error, Err(WorldToHexError::Lengths { points: 1, cells: 2, .. })));

    let mut covered: CellsInBox =
        layout.cells_in_box(Aabb::new([0.0, 0.0], [1.0, 20.0]), Bounds::ALL);
    assert_eq!((covered.next_column(), covered.next()), (Some((0, 0..2)), None));
    let crossed: CrossedCells = layout.crossed_cells([0.0, 0.0], [0.0, 20.0]);
    assert!(crossed.count() == 2 && layout.cell_overlaps(WALL, Circle::new([0.0, 9.0], 2.0)));
    Ok(())
}

#[test]
fn shapes_meet_a_users_walls() {
    fn fly(map: &impl Collide, shape: impl Shape, in_wall: impl Shape) {
        assert!(!map.collide(shape) && map.collide(in_wall));
        let cells: CollidingCells<'_, _, _> = map.colliding_cells(in_wall);
        assert!(cells.eq([WALL]) && map.push_out(in_wall).is_some_and(|push| push.y < -1.9));
        assert!(map.sweep(shape, [0.0, 16.0]).is_some_and(|hit| (hit.t - 0.5).abs() < 1e-9));
        let slide: Slide = map.move_and_slide(shape, [2.0, 16.0]);
        assert!((slide.offset - Point::new(2.0, 8.0)).length() < 0.1 && slide.push == Point::ZERO);
        assert!(slide.normal.is_some() && !slide.trapped && !slide.cornered);
        assert_eq!(slide.clip_velocity([2.0, 16.0]), Point::new(2.0, 0.0));
        let options = SlideOptions::new().with_skin(4.0).with_max_contacts(0);
        assert!((map.move_and_slide_with(shape, [0.0, 16.0], options).offset.y - 4.0).abs() < 1e-9);
    }
    let map = OneWall(layout());
    fly(&map, Circle::new([0.0, 0.0], 2.0), Circle::new([0.0, 10.0], 2.0));
    let mut through_dyn: Collider<&dyn Walls> = Collider::new(layout(), &map);
    fly(&through_dyn, Aabb::new([-2.0, -2.0], [2.0, 2.0]), Aabb::new([-2.0, 8.0], [2.0, 12.0]));
    assert!(through_dyn.walls().is_solid(WALL) && through_dyn.walls_mut().bounds() == Bounds::ALL);
    assert!(map.column(Hex::ZERO, 3) == 0b010 && !map.is_known_clear(Bounds::ALL));

    let hit: Hit = map.line_test_hit([0.0, 0.0], [0.0, 40.0]).unwrap();
    assert_eq!(
        (hit.t, hit.point, hit.normal),
        (0.25, Point::new(0.0, 10.0), Point::new(0.0, -1.0))
    );
    assert!(!hit.started_inside && hit.map_cell(GridCell::from).cell == GridCell::new(0, 1));
    assert!(map.point_is_solid([0.0, 20.0]));
}

#[test]
fn planes_closures_and_squares_are_walls() -> Outcome {
    const REGION: Region = Region::parallelogram(Hex::ZERO, 2, 2);
    static FLASH: BitPlane<&[u64]> =
        BitPlane::from_words(REGION.bounds(), &[0b10, 0]).with_outside(false);
    let cells: BitPlaneCells<'_> = FLASH.iter();
    assert!(cells.eq([WALL]) && Collider::new(layout::<f32>(), &FLASH).point_is_solid([0.0, 20.0]));

    let mut plane = BitPlane::new(FLASH.bounds(), [0; BitPlane::words_for(REGION.bounds())])?;
    plane.fill(true);
    assert!(plane.set(WALL, false)? && !plane.get(WALL) && plane.count() == 3);
    assert_eq!(plane.set(-WALL, true), Err(BitPlaneError::Outside(-WALL)));
    plane.fill_outside(Region::hexagon(Hex::ZERO, 0));
    plane.set_outside(false);
    assert!(plane.words() == [3, 3] && plane.into_words() == [3, 3]);
    let short = BitPlane::new(REGION.bounds(), [0]);
    assert!(matches!(short, Err(BitPlaneError::WordCount { needed: 2, given: 1, .. })));
    let stray = BitPlane::new(REGION.bounds(), [0, 4]);
    assert!(matches!(stray, Err(BitPlaneError::SpareBits { word: 1, .. })));

    let walls = WallFn::new(REGION, |hex| hex == WALL).with_solid_outside(false);
    assert_eq!(walls.region(), REGION);
    let layout = SquareLayout::new(10.0)?.with_origin_cell(GridCell::new(0, 0));
    assert_eq!(
        (layout.size(), Some(layout.origin_cell())),
        (10.0, layout.world_to_cell([1.0, 1.0]))
    );
    assert_eq!(layout.cell_to_world(WALL.into()), layout.cell_bounds(WALL.into()).center());
    let (map, ship) = (SquareCollider::new(layout, walls), Aabb::new([0.0, 0.0], [2.0, 2.0]));
    assert!(map.point_is_solid([5.0, 15.0]) && !map.collide(ship));
    assert_eq!(map.line_test_hit([5.0, 0.0], [5.0, 20.0]).map(|hit| hit.cell), Some(WALL.into()));
    assert!(map.sweep(ship, [0.0, 16.0]).is_some_and(|hit| (hit.t - 0.5).abs() < 1e-9));
    let slide = map.move_and_slide_with(ship, [0.0, 16.0], SlideOptions::default());
    assert_eq!(map.move_and_slide(ship, [0.0, 16.0]), slide);
    Ok(())
}
