//! Collision in Bevy's vectors and shapes.

use bevy_math::Vec2;
use bevy_math::bounding::{Aabb2d, BoundingCircle, BoundingVolume};
use hexmap::collision::Shape;
use hexmap::walls::Barrier;
use hexmap::{Aabb, Circle, Collide, Collider, Hit, Layout, Slide, Walls};

use crate::axes::Axes;

/// Bevy's `Aabb2d` or `BoundingCircle`.
#[expect(private_bounds)]
pub trait MapShape: OnMap {}

trait OnMap: Copy {
    fn middle(self) -> Vec2;
    fn moved(self, offset: Vec2) -> Self;
    fn on_map(self, axes: Axes) -> impl Shape;
}

impl MapShape for Aabb2d {}
impl OnMap for Aabb2d {
    fn middle(self) -> Vec2 {
        self.center()
    }

    fn moved(self, offset: Vec2) -> Self {
        self.translated_by(offset)
    }

    fn on_map(self, axes: Axes) -> impl Shape {
        // Its corners change places if y is flipped. A box that was given inverted stays so, and meets nothing.
        let (min, max) = (axes.to_map(self.min), axes.to_map(self.max));
        let (low, high) =
            if axes.to_map(Vec2::Y).y > 0.0 { (min.y, max.y) } else { (max.y, min.y) };
        Aabb::new([min.x, low], [max.x, high])
    }
}

impl MapShape for BoundingCircle {}
impl OnMap for BoundingCircle {
    fn middle(self) -> Vec2 {
        self.center()
    }

    fn moved(self, offset: Vec2) -> Self {
        self.translated_by(offset)
    }

    fn on_map(self, axes: Axes) -> impl Shape {
        Circle::new(axes.to_map(self.center), self.radius().into())
    }
}

/// The queries of a [`Collide`], from [`ShownMap::collider`](crate::ShownMap::collider). All that is off the map is solid.
///
/// Vectors are in the space of the view's entity: x and y in 2D, and x and z in 3D.
///
/// ```
/// use bevy::math::bounding::BoundingCircle;
/// use bevy::prelude::*;
/// use hexarchy_bevy::Maps;
///
/// fn drift(maps: Maps, mut boats: Query<(&mut Transform, &ChildOf), With<Sprite>>) {
///     for (mut boat, view) in &mut boats {
///         let Some(map) = maps.get(view.parent()) else { continue };
///         let slide = map.collider().move_and_slide(BoundingCircle::new(boat.translation.xy(), 8.0), Vec2::X);
///         boat.translation += slide.offset.extend(0.0);
///     }
/// }
/// # bevy::ecs::system::assert_is_system(drift);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct MapCollider<W> {
    exact: Collider<W>,
    axes: Axes,
}

impl<W: Walls> MapCollider<W> {
    pub(crate) const fn new(layout: Layout, axes: Axes, walls: W) -> Self {
        Self { exact: Collider::new(layout, walls), axes }
    }

    /// Whether the cell that holds a point is solid.
    #[must_use]
    pub fn point_is_solid(&self, point: Vec2) -> bool {
        self.exact.point_is_solid(self.axes.to_map(point))
    }

    /// Whether a shape overlaps a wall. Touching is not overlapping.
    #[must_use]
    pub fn collide(&self, shape: impl MapShape) -> bool {
        self.exact.collide(shape.on_map(self.axes))
    }

    /// The shortest push that frees a shape, which is zero if it is free. `None` if there is no room for it nearby.
    #[must_use]
    pub fn push_out(&self, shape: impl MapShape) -> Option<Vec2> {
        self.exact.push_out(shape.on_map(self.axes)).map(|vector| self.axes.to_view(vector))
    }

    /// Where a segment first meets a wall.
    #[doc(alias = "raycast")]
    #[must_use]
    pub fn line_test_hit(&self, from: Vec2, to: Vec2) -> Option<MapHit> {
        let hit = |to: Vec2| self.exact.line_test_hit(self.axes.to_map(from), self.axes.to_map(to));
        Some(self.in_view(hit(to)?, [from, to - from], |offset| hit(from + offset).is_none()))
    }

    /// Where a shape that moves by `delta` first touches a wall.
    #[doc(alias = "shape_cast")]
    #[must_use]
    pub fn sweep(&self, shape: impl MapShape, delta: Vec2) -> Option<MapHit> {
        let hit = self.exact.sweep(shape.on_map(self.axes), self.axes.to_map(delta))?;
        Some(
            self.in_view(hit, [shape.middle(), delta], |offset| !self.collide(shape.moved(offset))),
        )
    }

    /// Where a shape that moves by `delta` ends, if it follows the walls.
    #[must_use]
    pub fn move_and_slide(&self, shape: impl MapShape, delta: Vec2) -> MapSlide {
        let exact = self.exact.move_and_slide(shape.on_map(self.axes), self.axes.to_map(delta));
        MapSlide {
            offset: self.axes.to_view(exact.offset),
            normal: exact.normal.map(|vector| self.axes.to_view(vector)),
            trapped: exact.trapped,
            exact,
            axes: self.axes,
        }
    }
}

/// A [`Hit`] in Bevy's vectors.
///
/// They are rounded toward the start, so that a segment up to `point` meets no wall, nor does a shape that is moved by `delta * t`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MapHit {
    /// How far along the way, from 0 to 1.
    pub t: f32,
    /// Where the segment is then, or the middle of the shape.
    pub point: Vec2,
    /// The cell or the edge that was met.
    pub cell: Barrier,
    /// The way out of the wall, of length 1. It is zero if the query started inside.
    pub normal: Vec2,
    /// Whether the query started inside a wall.
    pub started_inside: bool,
}

impl<W: Walls> MapCollider<W> {
    /// A hit in Bevy's vectors, with what it met as that lies on the map. `is_free` tests an offset from `start`.
    fn in_view(
        &self,
        hit: Hit,
        [start, delta]: [Vec2; 2],
        is_free: impl Fn(Vec2) -> bool,
    ) -> MapHit {
        let (mut t, mut back) = (hit.t as f32, f32::EPSILON);
        while t > 0.0 && !is_free(delta * t) {
            (t, back) = ((t - back).max(0.0), 2.0 * back);
        }
        let own = self.exact.known_region().and_then(|region| match hit.edge {
            Some(edge) => region.wrap_edge(edge).map(Barrier::Edge),
            None => region.wrap(hit.cell).map(Barrier::Cell),
        });
        MapHit {
            t,
            point: start + delta * t,
            cell: own.unwrap_or(hit.barrier()),
            normal: self.axes.to_view(hit.normal),
            started_inside: hit.started_inside,
        }
    }
}

/// A [`Slide`] in Bevy's vectors.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapSlide {
    /// Add it to the mover's position.
    pub offset: Vec2,
    /// The normal of the last surface that it met, if any.
    pub normal: Option<Vec2>,
    /// Whether it started in a wall with no free place in range. Then it did not move.
    pub trapped: bool,
    exact: Slide,
    axes: Axes,
}

impl MapSlide {
    /// What is left of the velocity that caused this move: its part along the last surface, and none in a corner.
    #[must_use]
    pub fn clip_velocity(&self, velocity: Vec2) -> Vec2 {
        self.axes.to_view(self.exact.clip_velocity(self.axes.to_map(velocity)))
    }
}
