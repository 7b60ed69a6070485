//! Cases are aimed, judged and shrunk in `f64`. These traits take them from there to the user's types, and back.

use alloc::format;
use alloc::string::String;
use core::fmt::Debug;

use proptest::prelude::*;

use super::body::{Body, Kind};
use super::values;
use crate::integer::{IntAabb, IntCircle, IntLayout, IntPoint};
use crate::space::Scalar;
use crate::{Aabb, Circle, Hex, Layout, Point};

/// A layout that cases can be in: a [`Layout`] in `f64` or `f32`, or an [`IntLayout`]. It is sealed.
#[expect(private_bounds, reason = "it is sealed")]
pub trait CaseLayout: Copy + Debug + PartialEq + 'static + Widen {
    /// Its points and vectors.
    type Point: CaseShape<Layout = Self>;
    /// Its boxes.
    type Aabb: CaseShape<Layout = Self>;
    /// Its circles.
    type Circle: CaseShape<Layout = Self>;
}

/// A point, a box or a circle in a case, in floats or in whole units. It is sealed.
#[expect(private_bounds, reason = "it is sealed")]
pub trait CaseShape: Copy + Debug + PartialEq + 'static + Embody {
    /// The layout in the same numbers.
    type Layout: CaseLayout;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Units {
    F64,
    F32,
    Whole,
}

impl Units {
    const fn of<T: Scalar>() -> Self {
        if size_of::<T>() == size_of::<f32>() { Self::F32 } else { Self::F64 }
    }

    /// The nearest number that the user's type has. It is never −0.
    pub(super) fn snap(self, number: f64) -> f64 {
        0.0 + match self {
            Self::F64 => number,
            Self::F32 => f64::from(number as f32),
            Self::Whole => libm::round(number),
        }
    }

    /// The layout as it comes back from the user's type.
    pub(super) fn snap_layout(self, layout: Layout) -> Option<Layout> {
        match self {
            Self::F64 => Some(layout),
            Self::F32 => Some(Layout::<f32>::narrow(layout)?.widen()),
            Self::Whole => Some(IntLayout::narrow(layout)?.widen()),
        }
    }

    /// The layout that cases shrink to.
    pub(super) fn usual_layout(self) -> Layout {
        match self {
            Self::F64 => Layout::default(),
            Self::F32 => Layout::<f32>::default().widen(),
            Self::Whole => IntLayout::flat(900, 1000).widen(),
        }
    }

    /// The cell under a point, by the user's arithmetic.
    pub(super) fn cell_at(self, layout: Layout, point: Point) -> Option<Hex> {
        match self {
            Self::F64 => layout.world_to_hex(point),
            Self::F32 => Layout::<f32>::narrow(layout)?.world_to_hex(point.to_f32()),
            Self::Whole => {
                IntLayout::narrow(layout)?.world_to_hex(IntPoint::of(Body::point(point)))
            }
        }
    }

    pub(super) fn source(self, number: f64) -> String {
        match self {
            Self::F64 => format!("{number:?}"),
            Self::F32 => format!("{:?}", number as f32),
            Self::Whole => format!("{}", number as i32),
        }
    }
}

pub(super) trait Widen: Sized {
    const UNITS: Units;
    fn any() -> BoxedStrategy<Layout>;
    fn widen(self) -> Layout;
    fn narrow(layout: Layout) -> Option<Self>;
}

pub(super) trait Embody {
    const KIND: Kind;
    fn body(self) -> Body;
    fn of(body: Body) -> Self;
}

fn float<T: Scalar>(number: f64) -> T {
    if Units::of::<T>() == Units::F32 {
        T::from_f32(number as f32)
    } else {
        T::from_word(number.to_bits())
    }
}

fn narrow<T: Scalar>(point: Point) -> Point<T> {
    Point::new(float(point.x), float(point.y))
}

fn converted<A: Scalar, B: Scalar>(old: Layout<A>) -> Option<Layout<B>> {
    let new = Layout::from_spacing(old.orientation(), narrow(old.spacing().to_f64())).ok()?;
    let new = old.side_length().map_or(Ok(new), |side| new.with_side_length(float(side.to_f64())));
    let new = new.ok()?.with_origin(narrow(old.origin().to_f64())).ok()?;
    Some(new.with_origin_cell(old.origin_cell()).with_y_axis(old.y_axis()))
}

impl<T: Scalar> CaseLayout for Layout<T> {
    type Point = Point<T>;
    type Aabb = Aabb<T>;
    type Circle = Circle<T>;
}

impl<T: Scalar> Widen for Layout<T> {
    const UNITS: Units = Units::of::<T>();

    fn any() -> BoxedStrategy<Layout> {
        values::layout::<T>().prop_map(Self::widen).boxed()
    }

    fn widen(self) -> Layout {
        converted(self).expect("`f64` holds every layout")
    }

    fn narrow(layout: Layout) -> Option<Self> {
        converted(layout)
    }
}

impl CaseLayout for IntLayout {
    type Point = IntPoint;
    type Aabb = IntAabb;
    type Circle = IntCircle;
}

impl Widen for IntLayout {
    const UNITS: Units = Units::Whole;

    fn any() -> BoxedStrategy<Layout> {
        values::int_layout().prop_map(Self::widen).boxed()
    }

    fn widen(self) -> Layout {
        let wide = Layout::from_spacing(self.orientation(), self.spacing().to_f64())
            .and_then(|wide| {
                self.side_length().map_or(Ok(wide), |side| wide.with_side_length(side.into()))
            })
            .and_then(|wide| wide.with_origin(self.origin().to_f64()));
        wide.expect("`f64` holds every layout")
            .with_origin_cell(self.origin_cell())
            .with_y_axis(self.y_axis())
    }

    fn narrow(layout: Layout) -> Option<Self> {
        Self::from_layout(&layout, 1).ok()
    }
}

fn whole(point: Point) -> IntPoint {
    IntPoint::new(point.x as i32, point.y as i32)
}

/// Each line has a type, its layout and its kind, and how it becomes a core with a radius and comes back from a body.
macro_rules! shapes {
    ($([$($generics:tt)*] $type:ty, $layout:ty, $kind:ident, |$shape:ident| $parts:expr, |$body:ident| $back:expr;)+) => {$(
        impl<$($generics)*> CaseShape for $type {
            type Layout = $layout;
        }

        impl<$($generics)*> Embody for $type {
            const KIND: Kind = Kind::$kind;

            fn body(self) -> Body {
                let $shape = self;
                let (min, max, radius) = $parts;
                Body { kind: Self::KIND, core: Aabb::new(min.to_f64(), max.to_f64()), radius }
            }

            fn of($body: Body) -> Self {
                $back
            }
        }
    )+};
}

shapes! {
    [T: Scalar] Point<T>, Layout<T>, Point, |point| (point, point, 0.0), |body| narrow(body.core.min);
    [T: Scalar] Aabb<T>, Layout<T>, Aabb, |aabb| (aabb.min, aabb.max, 0.0),
        |body| Self::new(narrow(body.core.min), narrow(body.core.max));
    [T: Scalar] Circle<T>, Layout<T>, Circle, |circle| (circle.center, circle.center, circle.radius.to_f64()),
        |body| Self::new(narrow(body.core.min), float(body.radius));
    [] IntPoint, IntLayout, Point, |point| (point, point, 0.0), |body| whole(body.core.min);
    [] IntAabb, IntLayout, Aabb, |aabb| (aabb.min, aabb.max, 0.0), |body| Self::new(whole(body.core.min), whole(body.core.max));
    [] IntCircle, IntLayout, Circle, |circle| (circle.center, circle.center, circle.radius.into()),
        |body| Self::new(whole(body.core.min), body.radius as i32);
}
