use hexcore::space::WorldToHexError;
use hexcore::{Direction, FractionalHex, Hex, Layout, LayoutError, Orientation, Point, strategy};
use proptest::prelude::*;

use crate::polygons::{distance_to_polygon, wide};
use crate::seeded::{Real, any_layout, check};

for_both_floats!(
    rounding_gives_the_nearest_center_and_breaks_ties_alike_everywhere,
    corners_and_edges_go_to_the_greater_cell_in_both_orientations,
    rounding_refuses_what_has_no_cell,
    a_point_lies_in_the_polygon_of_its_cell,
    corners_lie_on_the_scaled_circle_and_are_shared_exactly,
    a_batch_equals_single_points_and_reports_bad_ones,
    the_range_ends_at_the_same_cell_alone_and_in_a_batch,
);

fn rounding_gives_the_nearest_center_and_breaks_ties_alike_everywhere<T: Real>() {
    assert_eq!(FractionalHex::new(T::narrow(0.4), T::narrow(0.35)).round(), Some(Hex::new(1, 0)));
    let far = T::RANGE / 64;
    for home in
        [Hex::ZERO, Hex::new(1, 0), Hex::new(-7, 4), Hex::new(far, -far), Hex::new(1 - far, -far)]
    {
        for (q, r) in (-16..=16).flat_map(|q| (-16..=16).map(move |r| (q, r))) {
            // Sixteenths are exact, and so is this squared distance. Ties go to the greater cell.
            let apart = |hex: &Hex| {
                let (q, r) = (q - 16 * hex.q, r - 16 * hex.r);
                (q * q + q * r + r * r, std::cmp::Reverse(*hex))
            };
            let part = |whole: i32, sixteenths: i32| {
                T::narrow(f64::from(whole) + f64::from(sixteenths) / 16.0)
            };
            let nearest = Hex::ZERO.range(3).min_by_key(apart).unwrap();
            assert_eq!(
                FractionalHex::new(part(home.q, q), part(home.r, r)).round(),
                Some(home + nearest)
            );
        }
    }
}

/// At these spacings every corner lies on whole numbers, and squared distances are exact.
fn corners_and_edges_go_to_the_greater_cell_in_both_orientations<T: Real>() {
    for (orientation, spacing, weights) in
        [(Orientation::Flat, [24, 16], [1, 3]), (Orientation::Pointy, [16, 24], [3, 1])]
    {
        let layout = Layout::from_spacing(orientation, spacing.map(T::from_i32)).unwrap();
        for (x, y) in (-50..=50).flat_map(|x| (-50..=50).map(move |y| (x, y))) {
            let apart = |hex: &Hex| {
                let center = wide(layout.hex_to_world(*hex));
                let (x, y) = (x - center.x as i32, y - center.y as i32);
                (weights[0] * x * x + weights[1] * y * y, std::cmp::Reverse(*hex))
            };
            let nearest = Hex::ZERO.range(6).min_by_key(apart);
            assert_eq!(
                layout.world_to_hex([x, y].map(T::from_i32)),
                nearest,
                "{orientation:?} ({x}, {y})"
            );
        }
    }
}

fn rounding_refuses_what_has_no_cell<T: Real>() {
    for (q, r) in [(1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1)] {
        let last = Hex::new(q, r) * T::RANGE;
        assert_eq!(FractionalHex::<T>::from(last).round(), Some(last));
        assert_eq!(FractionalHex::<T>::from(last + Hex::new(q, r)).round(), None);
    }
    for bad in
        [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e12, -1e18, 4.5e15, 3e38].map(T::narrow)
    {
        for [a, b] in [[bad, T::ZERO], [T::ZERO, bad], [bad, bad], [bad, -bad]] {
            assert_eq!(
                (FractionalHex::new(a, b).round(), Layout::default().world_to_hex([a, b])),
                (None, None)
            );
        }
    }
}

fn a_point_lies_in_the_polygon_of_its_cell<T: Real>() {
    let case =
        any_layout::<T>().prop_flat_map(|layout| (Just(layout), strategy::point(layout, 20)));
    check(8000, case, |(layout, point)| {
        let (cell, slack) =
            (layout.world_to_hex(point).unwrap(), T::MUST * layout.size().length().into() / 10.0);
        assert!(distance_to_polygon(wide(point), &layout.corners(cell).map(wide)) < slack);
        assert_eq!(layout.world_to_hex(layout.hex_to_world(cell)), Some(cell));
        let mut batch = [Hex::ZERO];
        assert_eq!((layout.world_to_hex_batch(&[point], &mut batch), batch), (Ok(()), [cell]));
        assert!(
            (layout.fractional_to_world(layout.world_to_fractional(point)) - point).length().into()
                < slack
        );
    });
}

fn corners_lie_on_the_scaled_circle_and_are_shared_exactly<T: Real>() {
    check(
        500,
        (strategy::layout::<T>(), strategy::hex_within(20), strategy::hex()),
        |(layout, hex, far)| {
            let (center, size) = (wide(layout.hex_to_world(hex)), wide(layout.size()));
            let first = if layout.orientation() == Orientation::Flat { 0.0 } else { -30.0 };
            for (corner, turns) in layout.corners(hex).into_iter().zip(0..) {
                let (sin, cos) = (first + 60.0 * f64::from(turns)).to_radians().sin_cos();
                assert!(
                    (wide(corner) - center - Point::new(cos * size.x, sin * size.y)).length()
                        < T::MUST * size.length()
                );
                assert!(layout.cell_bounds(hex).contains(corner));
            }
            let far = Hex::new(far.q % T::RANGE, far.r % T::RANGE);
            for edge in Direction::ALL {
                let [start, end] = edge.corners().map(|corner| layout.corners(far)[corner.index()]);
                assert!(
                    layout.corners(far + edge).contains(&start)
                        && layout.corners(far + edge).contains(&end)
                );
                let [start, end] =
                    edge.corners().map(|corner| wide(layout.corners(hex)[corner.index()]));
                let outward = Point::new(end.y - start.y, start.x - end.x).normalized().unwrap();
                assert!((wide(layout.edge_normal(edge)) - outward).length() < T::MUST);
            }
        },
    );
}

fn a_batch_equals_single_points_and_reports_bad_ones<T: Real>() {
    let case = strategy::layout::<T>().prop_flat_map(|layout| {
        (Just(layout), prop::collection::vec(strategy::point(layout, 20), 9..300))
    });
    check(200, case, |(layout, mut points)| {
        let mut cells = vec![Hex::ZERO; points.len()];
        layout.world_to_hex_batch(&points, &mut cells).unwrap();
        let singles: Vec<Hex> =
            points.iter().map(|&point| layout.world_to_hex(point).unwrap()).collect();
        assert_eq!(cells, singles);
        (points[3].x, points[7].y) = (T::narrow(f64::NAN), T::HUGE);
        assert!(matches!(
            layout.world_to_hex_batch(&points, &mut cells),
            Err(WorldToHexError::NoCell { first: 3, count: 2, .. })
        ));
        assert_eq!((cells[3], cells[8]), (Hex::new(i32::MIN, i32::MIN), singles[8]));
        assert!(matches!(
            layout.world_to_hex_batch(&points, &mut cells[1..]),
            Err(WorldToHexError::Lengths { .. })
        ));
    });
}

fn the_range_ends_at_the_same_cell_alone_and_in_a_batch<T: Real>() {
    let layout = Layout::<T>::default().with_origin_cell(Hex::new(-3, 2));
    for (reach, is_in_range) in [(T::RANGE - 1, true), (T::RANGE, true), (T::RANGE + 1, false)] {
        for hex in Direction::ALL.map(|way| layout.origin_cell() + way.step() * reach) {
            let (point, mut cell) = (layout.hex_to_world(hex), [Hex::ZERO]);
            let batch = layout.world_to_hex_batch(&[point], &mut cell).ok().map(|()| cell[0]);
            assert_eq!([layout.world_to_hex(point), batch], [is_in_range.then_some(hex); 2]);
        }
    }
}

#[test]
fn a_batch_refuses_a_point_whose_cell_would_wrap_around() {
    let layout = Layout::<f64>::default();
    let wrapping = layout.hex_to_world(Hex::new(0, 1 << 16)) * 65_536.0;
    for other in [Point::ZERO, layout.hex_to_world(Hex::new(1, 1))] {
        let error = layout.world_to_hex_batch(&[other, wrapping, wrapping], &mut [Hex::ZERO; 3]);
        assert_eq!(
            error.unwrap_err().to_string(),
            "2 points are not finite or out of range, the first at index 1"
        );
    }
    let corner = layout.hex_to_world(Hex::new(-Hex::LIMIT - 1, -Hex::LIMIT - 1));
    assert!(layout.world_to_hex_batch(&[corner], &mut [Hex::ZERO]).is_err());
    assert!(
        layout
            .world_to_hex_batch(
                &[layout.hex_to_world(Hex::new(-Hex::LIMIT - 1, 0)) + wrapping],
                &mut [Hex::ZERO]
            )
            .is_err()
    );
    let twice_as_far = layout.hex_to_world(Hex::new(1 << 30, 1 << 30));
    assert!(layout.world_to_hex_batch(&[twice_as_far], &mut [Hex::ZERO]).is_err());
}

#[test]
fn direction_qs_points_north_east_with_y_up() {
    let way = Layout::<f64>::default().direction_vector(Direction::QS);
    assert!((way - Point::new(0.866, 0.5)).length() < 1e-3);
}

#[test]
fn a_pixel_on_a_straight_edge_goes_the_same_way_in_every_row() {
    let layout = Layout::from_spacing(Orientation::Flat, [45.0, 38.0]).unwrap();
    assert!((-500..500).all(|r| layout.world_to_hex([0.0, f64::from(r) * 38.0 - 19.0]) == Some(Hex::new(0, r))));
}

#[test]
fn impossible_layouts_are_refused() {
    for size in [0.0, -1.0, f64::NAN, f64::INFINITY, 1e-12] {
        assert_eq!(Layout::pointy(size), Err(LayoutError::Size));
    }
    assert_eq!(Layout::default().with_origin([0.0, f64::NAN]), Err(LayoutError::Origin));
}

#[test]
fn mint_points_convert_both_ways() {
    let center: mint::Vector2<f32> = Layout::default().hex_to_world(Hex::new(2, -1)).into();
    assert_eq!(
        Layout::default().world_to_hex(mint::Point2 { x: center.x, y: center.y }),
        Some(Hex::new(2, -1))
    );
}

#[test]
fn a_layout_narrows_to_f32_unless_its_origin_is_too_far() {
    let layout = Layout::pointy(20.0).and_then(|layout| layout.with_origin([7.0, -3.0])).unwrap();
    let layout = layout.with_origin_cell(Hex::new(4, 9)).with_y_axis(hexcore::YAxis::Down);
    let (narrow, cell) = (layout.to_f32().unwrap(), Hex::new(-5, 12));
    assert!(narrow.hex_to_world(cell).to_f64().distance(layout.hex_to_world(cell)) < 1e-4);
    assert_eq!(narrow.y_axis(), layout.y_axis());
    assert_eq!(layout.with_origin([1e9, 0.0]).unwrap().to_f32(), Err(LayoutError::Origin));
}

#[test]
fn a_vector_bounces_scales_and_prints() {
    let mut velocity = Point::new(3.0, -4.0).reflected(Point::new(0.0, 1.0));
    velocity *= 3.0;
    velocity /= 2.0;
    assert_eq!(format!("{velocity} {velocity:.2}"), "(4.5, 6) (4.50, 6.00)");
}

#[test]
fn cells_of_any_side_length_share_their_corners_and_fill_their_bounds() {
    check(1000, (any_layout::<f32>(), strategy::hex_within(900)), |(layout, cell)| {
        let ends = |cell, edge: Direction| {
            edge.corners().map(|corner| layout.corners(cell)[corner.index()])
        };
        for edge in Direction::ALL {
            let ([start, end], [other_start, other_end]) =
                (ends(cell, edge), ends(cell + edge, -edge));
            assert_eq!([start, end], [other_end, other_start]);
            let [start, end] = ends(Hex::ZERO, edge);
            assert!(
                layout.edge_normal(edge).dot(end - start).abs() < 1e-4 * layout.size().length()
            );
            let has_length = start.distance(end) > 1e-3 * layout.size().length();
            assert!(
                !has_length || layout.direction_along(layout.direction_vector(edge)) == Some(edge)
            );
        }
        let hull = layout
            .corners(cell)
            .map(|corner| hexcore::Aabb::new(corner, corner))
            .into_iter()
            .reduce(hexcore::Aabb::union);
        assert_eq!(hull, Some(layout.cell_bounds(cell)));
    });
}

#[test]
fn a_side_length_is_from_nothing_to_the_spacing_and_two_thirds_of_it_is_the_default() {
    let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0]).unwrap();
    assert_eq!(layout.with_side_length(2.0).unwrap().with_side_length(6.0), Ok(layout));
    assert_eq!(layout.with_side_length(2.0).unwrap().to_f32().unwrap().side_length(), Some(2.0));
    assert_eq!(
        [-0.1, 9.1, f64::NAN].map(|side| layout.with_side_length(side)),
        [Err(LayoutError::SideLength); 3]
    );

    let whole = hexcore::integer::IntLayout::pointy(10, 9);
    assert_eq!(whole.with_side_length(2).unwrap().with_side_length(6), Ok(whole));
    assert!(whole.with_side_length(-1).is_err() && whole.with_side_length(10).is_err());
}
