//! The walls and the collision that the second release added: across seams, on edges, and in whole numbers.

use hexmap::collision::BarrierCollider;
use hexmap::integer::{
    Fraction, IntAabb, IntCircle, IntCollider, IntHit, IntLayout, IntLayoutError, IntPoint,
    IntShape, IntSlide, IntSlideOptions, IntVisibleCells,
};
use hexmap::navigation::AsBarriers;
use hexmap::prelude::*;
use hexmap::walls::{Barrier, Barriers, EdgeWallFn, EdgeWalls, NoWalls, Unrolled};
use hexmap::{Bounds, Edge, SlideOptions, WallFn, Wrap};

use crate::{Outcome, ROCK};

struct Fence(Edge);

impl EdgeWalls for Fence {
    fn has_wall(&self, edge: Edge) -> bool {
        edge == self.0
    }
}

#[test]
fn barriers_have_seams_and_edge_walls() -> Outcome {
    let tube = Region::parallelogram(Hex::new(-5, -2), 10, 5).with_wrap(Wrap::Columns)?;
    let (rock, fence) =
        (WallFn::new(tube, |cell| cell == Hex::new(-2, 0)), Edge::new(Hex::ZERO, Direction::QS));
    let copy = Hex::new(8, 0);
    assert!(rock.with_copies().is_solid(copy) && !rock.with_copies().is_solid(Hex::new(7, 0)));
    assert!(
        Unrolled::new(tube, rock, Bounds::around(Hex::ZERO, 30)).is_solid(copy)
            && rock.is_loaded(tube.bounds())
    );

    let open: Barriers<NoWalls, NoWalls> = Barriers::open(tube);
    assert!(
        open.edge_walls().is_known_empty() && !open.walls().is_solid(copy) && open.region() == tube
    );
    assert!(open.with_edge_walls(EdgeWallFn::new(|edge| edge == fence)).has_edge_wall(fence));
    let barriers = Barriers::new(tube, rock).with_edge_walls(Fence(fence));
    assert!(
        barriers.step(Hex::ZERO, Direction::QS).is_none()
            && !barriers.is_open(copy)
            && !rock.as_barriers().is_open(copy)
    );

    let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    let (map, ball) =
        (BarrierCollider::new(layout, barriers).with_reach(99), Circle::new([0.0, 0.0], 2.0));
    assert!(
        *map.layout() == layout
            && map.barriers().region() == tube
            && map.point_is_solid([80.0, 0.0])
    );
    assert!(!map.collide(ball) && map.push_out(ball.translated([4.0, 0.0])).is_some());
    assert_eq!(
        map.line_test_hit([0.0, 0.0], [9.0, 0.0]).map(|hit| hit.cell),
        Some(Barrier::Edge(fence))
    );
    assert_eq!(
        map.sweep(ball, [-50.0, 0.0]).map(|hit| hit.cell),
        Some(Barrier::Cell(Hex::new(-2, 0)))
    );
    let options = SlideOptions::new().with_max_push(5.0);
    assert_eq!(
        map.move_and_slide(ball, [9.0, 0.0]),
        map.move_and_slide_with(ball, [9.0, 0.0], options)
    );
    assert_eq!(map.smooth_path(Hex::ZERO.line_to(Hex::new(0, 2)), 1.0).count(), 2);
    Ok(())
}

#[test]
fn whole_numbers_have_shapes_and_layouts() -> Outcome {
    let IntPoint { x, y } = (IntPoint::new(3, 4) + IntPoint::ZERO) * 2 - IntPoint::from([1, 1]);
    assert_eq!(
        (IntPoint::new(x, y).to_array(), IntPoint::new(x, y).dot(IntPoint::new(1, 1))),
        ([5, 7], 12_i64)
    );
    assert!(!IntPoint::new(IntPoint::LIMIT + 1, 0).is_in_range());
    let area @ IntAabb { min, max } = IntAabb::from_center([10, 0], [4, 6]);
    assert!(
        area == IntAabb::from_corners(max, min)
            && area == IntAabb::new(min, max)
            && area.is_valid()
    );
    assert_eq!((area.center(), area.size()), ([10, 0].into(), [4, 6].into()));
    assert!(area.union(area.translated([9, 0])).inflated(1).contains([22, 4]));
    let circle @ IntCircle { center, radius } = IntCircle::new([1, 2], 3);
    assert_eq!(circle.bounds(), IntAabb::from_center(center, [2 * radius; 2]));

    let half = Fraction::new(2, 4).unwrap();
    assert_eq!((half.of(10), half.to_f64(), half.denominator() / half.numerator()), (5, 0.5, 2));
    assert!(Fraction::ZERO < half && half < Fraction::ONE);

    const FLAT: IntLayout = IntLayout::flat(12, 14);
    assert_eq!(IntLayout::from_spacing(FLAT.orientation(), FLAT.spacing())?, FLAT);
    let too_wide = IntPoint::new(IntLayout::MAX_SPACING + 1, 1);
    assert_eq!(IntLayout::from_spacing(Orientation::Flat, too_wide), Err(IntLayoutError::Spacing));
    assert_eq!(FLAT.with_origin(IntPoint::new(i32::MAX, 0)), Err(IntLayoutError::Origin));
    let moved =
        FLAT.with_origin([5, 5].into())?.with_origin_cell(Hex::new(7, 7)).with_y_axis(YAxis::Down);
    assert_eq!(
        (moved.hex_to_world(moved.origin_cell()), moved.y_axis()),
        (moved.origin(), YAxis::Down)
    );
    assert_eq!(
        (FLAT.world_to_hex([25, 30]), FLAT.corners(Hex::ZERO)[0]),
        (Some(Hex::new(2, 1)), [8, 0].into())
    );
    assert_eq!(FLAT.edge_normal(Direction::RS), IntPoint::new(0, 1));
    let seen: IntVisibleCells =
        FLAT.visible_cells(Region::hexagon(Hex::ZERO, 9), IntAabb::new([-1, -1], [1, 1]));
    assert_eq!(Vec::from_iter(seen), [(Hex::ZERO, IntPoint::new(1, 1))]);
    Ok(())
}

#[test]
fn whole_numbers_collide() -> Outcome {
    let mut walls = WallMap::new(16)?;
    let rock = walls.add_cell_type(ROCK)?;
    walls.set_layout(
        Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?.with_origin_cell(walls.center()),
    );
    let layout = IntLayout::from_layout(walls.layout(), 10)?;
    assert_eq!(
        IntCollider::from_map(&walls, 10)?.layout().spacing(),
        IntLayout::pointy(100, 90).spacing()
    );
    let mut map = IntCollider::new(layout, walls);
    map.walls_mut().set_cell(Hex::new(10, 8), rock)?;
    assert!(map.walls().wall_count() == 1 && map.point_is_solid([151, 0]));

    fn meets(map: &IntCollider<WallMap>, shape: impl IntShape) -> bool {
        map.collide(shape)
    }
    let ship = IntAabb::new([130, -5], [140, 5]);
    assert!(!meets(&map, ship) && meets(&map, IntCircle::new([100, 0], 51)));
    assert_eq!(map.push_out(ship.translated([13, 0])), Some(IntPoint::new(-3, 0)));
    let IntHit { t, offset, point, cell, normal, started_inside, .. } =
        map.line_test_hit([0, 0], [600, 0]).unwrap();
    assert_eq!(
        (t.of(4), offset, cell, normal, started_inside),
        (1, point, Hex::new(10, 8), [-1, 0].into(), false)
    );
    assert_eq!(map.sweep(ship, [40, 0]).map(|hit| hit.offset.x), Some(10));

    let slide @ IntSlide { offset, push, normal, trapped, cornered, .. } =
        map.move_and_slide(ship, [40, 20]);
    assert_eq!(
        (offset, push, normal, trapped, cornered),
        ([10, 20].into(), IntPoint::ZERO, Some([-1, 0].into()), false, false)
    );
    assert_eq!(slide.clip_velocity([40, 20]), IntPoint::new(0, 20));
    assert_eq!(
        map.move_and_slide_with(
            ship,
            [40, 20],
            IntSlideOptions::new().with_max_contacts(4).with_max_push(9)
        ),
        slide
    );
    Ok(())
}

#[cfg(feature = "proptest")]
proptest::proptest! {
    #[test]
    fn whole_numbers_have_strategies(
        (point, area) in proptest::strategy::Strategy::prop_flat_map(hexmap::strategy::int_layout(), |layout| {
            (hexmap::strategy::int_point(layout, 3), hexmap::strategy::int_aabb(layout, 3))
        })
    ) {
        assert!(area.union(IntAabb::new(point, point)).contains(point));
    }
}
