//! Strategies for single values.

use alloc::vec;
use alloc::vec::Vec;

use proptest::prelude::*;
use proptest::sample::select;

use crate::integer::{IntAabb, IntLayout, IntPoint};
use crate::space::Scalar;
use crate::{
    Aabb, BitPlane, Bounds, Circle, Diagonal, Direction, Hex, Layout, Orientation, Point,
    Transform, YAxis,
};

/// Any cell within [`Hex::LIMIT`], often near (0, 0) or at the limit.
pub fn hex() -> impl Strategy<Value = Hex> + Clone {
    let limit = Hex::LIMIT;
    let part = prop_oneof![4 => -8..=8, 2 => -limit..=limit, 1 => limit - 2..=limit, 1 => -limit..=2 - limit];
    (part.clone(), part).prop_map(Hex::from)
}

/// A cell with `|q|` and `|r|` at most `radius`.
pub fn hex_within(radius: u16) -> impl Strategy<Value = Hex> + Clone {
    let part = -i32::from(radius)..=i32::from(radius);
    (part.clone(), part).prop_map(Hex::from)
}

/// Any direction.
pub fn direction() -> impl Strategy<Value = Direction> + Clone {
    select(&Direction::ALL[..])
}

/// Any of the 12 transforms.
pub fn transform() -> impl Strategy<Value = Transform> + Clone {
    select(&Transform::ALL[..])
}

/// A layout of either orientation and y axis: regular, in whole pixels, or stretched up to 3 to 1.
///
/// Its origin cell is (0, 0), centered within four cells of the world's origin.
pub fn layout<T: Scalar>() -> impl Strategy<Value = Layout<T>> + Clone {
    let orientation = select(&[Orientation::Flat, Orientation::Pointy][..]);
    let size = prop_oneof![select(&[60.0f32, 1.0, 32.0][..]), 0.01f32..200.0];
    let stretch = prop_oneof![Just(1.0f32), 0.33f32..3.0];
    let shift = prop_oneof![Just((0.0f32, 0.0f32)), (-6.0f32..6.0, -6.0f32..6.0)];
    let parts = (orientation, size, stretch, shift, any::<bool>(), prop::bool::weighted(0.25));
    parts.prop_filter_map(
        "a valid layout",
        |(orientation, size, stretch, shift, y_down, in_pixels)| {
            let layout = if in_pixels {
                let pixels = |size: f32| T::from_i32(size as i32 + 3);
                Layout::from_spacing(orientation, [pixels(size), pixels(size * stretch)])
            } else {
                Layout::new(orientation, [size, size * stretch].map(T::from_f32))
            };
            let origin = [shift.0 * size, shift.1 * size * stretch].map(T::from_f32);
            Some(layout.ok()?.with_origin(origin).ok()?.with_y_axis(if y_down {
                YAxis::Down
            } else {
                YAxis::Up
            }))
        },
    )
}

/// A point: a center, a corner, a place on an edge, a hair off one of those, or anywhere in a cell.
pub fn point<T: Scalar>(layout: Layout<T>, radius: u16) -> impl Strategy<Value = Point<T>> + Clone {
    let outward = prop_oneof![1 => Just(0.0f32), 4 => Just(1.0), 3 => 0.0f32..1.0];
    let along = prop_oneof![2 => Just(0.0f32), 1 => Just(0.5), 2 => 0.0f32..1.0];
    let hair = prop_oneof![6 => Just((0, 0)), 1 => (-4..=4, -4..=4)];
    (hex_within(radius), 0..6usize, outward, along, hair).prop_map(
        move |(step, corner, outward, along, hair)| {
            let cell = layout.origin_cell() + step;
            let (center, corners) = (layout.hex_to_world(cell), layout.corners(cell));
            let next = Diagonal::ALL[corner].rotated(1).index();
            let rim = corners[corner] + (corners[next] - corners[corner]) * T::from_f32(along);
            let point = rim + (center - rim) * T::from_f32(1.0 - outward);
            let point = if outward == 0.0 { center } else { point };
            point
                + Point::new(point.x * T::from_i32(hair.0), point.y * T::from_i32(hair.1))
                    * T::EPSILON
        },
    )
}

/// A segment between two of [`point`]'s points. Many run along edges or through corners.
pub fn segment<T: Scalar>(
    layout: Layout<T>,
    radius: u16,
) -> impl Strategy<Value = (Point<T>, Point<T>)> + Clone {
    let along_edges = (hex_within(radius / 2), direction(), -3..=3, -3..=3).prop_map(
        move |(step, edge, from, to)| {
            let corners = layout.corners(layout.origin_cell() + step);
            let [start, end] = edge.corners().map(|corner| corners[corner.index()]);
            let at = |edges: i32| {
                start + (end - start) * T::from_i32(edges * i32::from(radius.min(4)) / 4)
            };
            (at(from), at(to))
        },
    );
    prop_oneof![3 => (point(layout, radius), point(layout, radius)), 1 => along_edges]
}

/// A box with a corner at one of [`point`]'s points, up to about two cells across. Some have no width,
/// no height or neither, and many end on corners of the grid.
pub fn aabb<T: Scalar>(layout: Layout<T>, radius: u16) -> impl Strategy<Value = Aabb<T>> + Clone {
    let side = prop_oneof![1 => Just(0.0f32), 2 => (-4..=4i8).prop_map(f32::from), 2 => -1.0f32..1.0, 1 => -5.0f32..5.0];
    (point(layout, radius), side.clone(), side).prop_map(move |(corner, width, height)| {
        let other = corner
            + Point::new(T::from_f32(width) * layout.unit.x, T::from_f32(height) * layout.unit.y);
        Aabb::new(corner, corner).union(Aabb::new(other, other))
    })
}

/// A circle around one of [`point`]'s points, up to about two cells across. Some have no radius, and
/// some just fit a cell.
pub fn circle<T: Scalar>(
    layout: Layout<T>,
    radius: u16,
) -> impl Strategy<Value = Circle<T>> + Clone {
    let size =
        prop_oneof![1 => Just(0.0f32), 2 => select(&[0.5f32, 1.0, 2.0][..]), 4 => 0.01f32..2.0];
    (point(layout, radius), size, any::<bool>()).prop_map(move |(center, size, in_x)| {
        Circle::new(center, T::from_f32(size) * if in_x { layout.unit.x } else { layout.unit.y })
    })
}

/// Walls on the cells with `|q|` and `|r|` at most `radius`: few, many or most, with the outside solid or open.
pub fn walls(radius: u8) -> impl Strategy<Value = BitPlane<Vec<u64>>> + Clone {
    let corner = Hex::new(radius.into(), radius.into());
    let bounds = Bounds::new(-corner, corner);
    let cells = prop::collection::vec(any::<u8>(), bounds.len() as usize);
    (select(&[16u8, 48, 90, 160][..]), cells, any::<bool>()).prop_filter_map(
        "a valid plane",
        move |(share, cells, outside)| {
            let mut plane = BitPlane::new(bounds, vec![0; BitPlane::words_for(bounds)]).ok()?;
            let region = crate::Region::parallelogram(-corner, bounds.width(), bounds.height());
            for (hex, draw) in region.iter().zip(cells) {
                plane.set(hex, draw > u8::MAX - share).ok()?;
            }
            Some(plane.with_outside(outside))
        },
    )
}

/// A layout in whole units, of either orientation and y axis. Its spacings are tiny, so that ties abound, or in
/// 1/256 pixel, or any up to 2²⁰.
///
/// Its origin cell is (0, 0), centered within a cell or two of the world's origin.
pub fn int_layout() -> impl Strategy<Value = IntLayout> + Clone {
    let orientation = select(&[Orientation::Flat, Orientation::Pointy][..]);
    let spacing = prop_oneof![
        2 => (1..=4, 1..=4).prop_map(|(x, y)| (6 * x, 6 * y)),
        2 => (1..=9, 1..=9),
        1 => (4..=64, 4..=64).prop_map(|(x, y)| (256 * x, 256 * y)),
        1 => (1 << 18..=1 << 20, 1 << 18..=1 << 20),
    ];
    (orientation, spacing, (-2..=2, -2..=2), any::<bool>()).prop_filter_map(
        "a valid layout",
        |(orientation, (x, y), shift, y_down)| {
            let layout = IntLayout::from_spacing(orientation, IntPoint::new(x, y)).ok()?;
            let layout =
                layout.with_origin(IntPoint::new(shift.0 * x * 2 / 3, shift.1 * y * 2 / 3)).ok()?;
            Some(layout.with_y_axis(if y_down { YAxis::Down } else { YAxis::Up }))
        },
    )
}

/// A whole point: at a center, a corner or the middle of an edge, a unit off one of those, or anywhere near a cell.
pub fn int_point(layout: IntLayout, radius: u16) -> impl Strategy<Value = IntPoint> + Clone {
    let IntPoint { x, y } = layout.spacing();
    let shift = prop_oneof![4 => Just((0, 0)), 1 => (-1..=1, -1..=1), 2 => (-x / 2..=x / 2, -y / 2..=y / 2)];
    (hex_within(radius), 0..13usize, shift).prop_map(move |(step, place, shift)| {
        let cell = layout.origin_cell() + step;
        let corners = layout.corners(cell);
        let point = match place {
            0 => layout.hex_to_world(cell),
            1..=6 => corners[place - 1],
            _ => IntAabb::from_corners(corners[place % 6], corners[(place + 1) % 6]).center(),
        };
        point + shift.into()
    })
}

/// A whole box with a corner at one of [`int_point`]'s points, up to about two cells across. Some have no width, no
/// height or neither, and many end on corners of the grid.
pub fn int_aabb(layout: IntLayout, radius: u16) -> impl Strategy<Value = IntAabb> + Clone {
    let side = |spacing: i32| prop_oneof![1 => Just(0), 2 => (-9..=9).prop_map(move |sixths| sixths * spacing / 6), 2 => -spacing..=spacing];
    (int_point(layout, radius), (side(layout.spacing().x), side(layout.spacing().y)))
        .prop_map(|(corner, size)| IntAabb::from_corners(corner, corner + size.into()))
}
