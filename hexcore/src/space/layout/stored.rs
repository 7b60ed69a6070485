//! The serde form of a layout.

use serde::{Deserialize, Serialize};

use super::{Layout, LayoutError};
use crate::Hex;
use crate::space::{Orientation, Point, Scalar, Vector, YAxis};

/// An orientation and a side length in one field, since a format without field names has no room for another.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "Orientation")]
pub(crate) enum CellShape<T> {
    Flat,
    Pointy,
    FlatWithSide(T),
    PointyWithSide(T),
}

impl<T> CellShape<T> {
    pub(crate) fn new(orientation: Orientation, side_length: Option<T>) -> Self {
        match orientation {
            Orientation::Flat => side_length.map_or(Self::Flat, Self::FlatWithSide),
            Orientation::Pointy => side_length.map_or(Self::Pointy, Self::PointyWithSide),
        }
    }

    pub(crate) fn parts(self) -> (Orientation, Option<T>) {
        match self {
            Self::Flat => (Orientation::Flat, None),
            Self::Pointy => (Orientation::Pointy, None),
            Self::FlatWithSide(length) => (Orientation::Flat, Some(length)),
            Self::PointyWithSide(length) => (Orientation::Pointy, Some(length)),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Layout")]
pub(super) struct StoredLayout<T: Scalar> {
    orientation: CellShape<T>,
    y_axis: YAxis,
    spacing: Vector<T>,
    origin: Point<T>,
    origin_cell: Hex,
}

impl<T: Scalar> From<Layout<T>> for StoredLayout<T> {
    fn from(layout: Layout<T>) -> Self {
        Self {
            orientation: CellShape::new(layout.orientation(), layout.side_length()),
            y_axis: layout.y_axis(),
            spacing: layout.spacing(),
            origin: layout.origin(),
            origin_cell: layout.origin_cell(),
        }
    }
}

impl<T: Scalar> TryFrom<StoredLayout<T>> for Layout<T> {
    type Error = LayoutError;

    fn try_from(stored: StoredLayout<T>) -> Result<Self, LayoutError> {
        let (orientation, side_length) = stored.orientation.parts();
        let layout = Self::from_spacing(orientation, stored.spacing)?.with_origin(stored.origin)?;
        let layout = side_length.map_or(Ok(layout), |length| layout.with_side_length(length))?;
        Ok(layout.with_origin_cell(stored.origin_cell).with_y_axis(stored.y_axis))
    }
}
