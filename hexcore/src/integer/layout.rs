//! Where cells lie, in whole units.
//!
//! The kernels see every layout *upright*: flat-top, with x and y swapped if it is pointy-top. Upright, a cell is a
//! `column` and a `line`, which counts half rows and is odd in odd columns. They measure in *fine* units, a third of
//! a unit along x and half of one along y. With spacings `W` and `H`, the corners around a center are then whole:
//!
//! ```text
//!        (-W, H)___(W, H)
//!            /       \
//!   (-2W, 0)(    ·    )(2W, 0)        A point is inside where |y| < H and |x|·H + |y|·W < 2·W·H.
//!            \_______/
//!       (-W, -H)   (W, -H)
//! ```
//!
//! With another side length `L`, a fine unit along x is half a unit. The corners are then at `(±L, ±H)` and `(±(2W − L), 0)`.

use super::point::product;
use super::{IntAabb, IntPoint};
#[cfg(feature = "serde")]
use crate::space::CellShape;
use crate::space::Scalar;
use crate::{Direction, Hex, Layout, Orientation, YAxis};

/// Where the cells lie, in whole units. It can be made in a `const`, which lets the compiler fold it into each query.
///
/// ```
/// use hexcore::Hex;
/// use hexcore::integer::{IntLayout, IntPoint};
///
/// const PIXELS: IntLayout = IntLayout::flat(12, 14);
/// assert_eq!(PIXELS.hex_to_world(Hex::new(1, 0)), IntPoint::new(12, 7));
/// assert_eq!(PIXELS.world_to_hex([13, 5]), Some(Hex::new(1, 0)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Stored", into = "Stored"))]
pub struct IntLayout {
    orientation: Orientation,
    y_axis: YAxis,
    origin: IntPoint,
    origin_cell: Hex,
    /// The upright spacings, `W` and `H`.
    pub(super) columns: Spacing,
    pub(super) rows: Spacing,
    /// The fine units in a unit along x.
    pub(super) fineness: i32,
    /// The fine x of the end of a cell's level edge, and of its tip.
    pub(super) shoulder: i32,
    pub(super) tip: i32,
    /// They weigh fine x and y, so that a slanted edge is at 45°, and have no common factor.
    pub(super) weights: IntPoint,
    /// The tip after weighing.
    pub(super) reach: i64,
    /// The upright normal of the edge that faces +x and +y.
    pub(super) slant: IntPoint,
}

/// A distance between cells, ready to be divided by on a chip that cannot divide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Spacing {
    pub(super) size: i32,
    /// `⌊(2³² − 1) / size⌋`.
    reciprocal: u32,
}

impl Spacing {
    const fn new(size: i32) -> Self {
        Self { size, reciprocal: u32::MAX / size as u32 }
    }

    /// The quotient, rounded down, and the remainder, for a value below 2³⁰ in size.
    #[inline]
    pub(super) const fn divide(self, value: i32) -> (i32, i32) {
        // Below zero, `!value` has the quotient `!quotient`.
        let (sign, size) = (value >> 31, self.size as u32);
        let dividend = (value ^ sign) as u32;
        // The high half of the product with the reciprocal, less its carries. It is at most 3 too small.
        let (high, low) = (self.reciprocal >> 16, self.reciprocal & 0xFFFF);
        let mut quotient = (dividend >> 16) * high
            + (((dividend >> 16) * low) >> 16)
            + (((dividend & 0xFFFF) * high) >> 16);
        let mut rest = dividend - quotient * size;
        while rest >= size {
            (quotient, rest) = (quotient + 1, rest - size);
        }
        let quotient = quotient as i32 ^ sign;
        (quotient, value - quotient * self.size)
    }
}

const fn common_factor(mut a: i32, mut b: i32) -> i32 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

impl IntLayout {
    /// The greatest distance between columns or rows: 2²⁴.
    pub const MAX_SPACING: i32 = 1 << 24;

    /// Flat-top cells whose columns are `x` apart, and whose rows are `y` apart.
    ///
    /// ```
    /// use hexcore::integer::{IntLayout, IntPoint};
    /// use hexcore::Hex;
    ///
    /// const TILES: IntLayout = IntLayout::flat(12, 14);
    /// assert_eq!(TILES.hex_to_world(Hex::new(1, 0)), IntPoint::new(12, 7));
    /// ```
    ///
    /// # Panics
    /// Where [`IntLayout::from_spacing`] fails. In a `const`, that stops the build.
    #[must_use]
    pub const fn flat(x: i32, y: i32) -> Self {
        or_panic(Self::from_spacing(Orientation::Flat, IntPoint::new(x, y)))
    }

    /// Pointy-top cells whose columns are `x` apart, and whose rows are `y` apart.
    ///
    /// ```
    /// use hexcore::integer::{IntLayout, IntPoint};
    /// use hexcore::Hex;
    ///
    /// const TILES: IntLayout = IntLayout::pointy(14, 12);
    /// assert_eq!(TILES.hex_to_world(Hex::new(0, 1)), IntPoint::new(7, 12));
    /// ```
    ///
    /// # Panics
    /// Where [`IntLayout::from_spacing`] fails. In a `const`, that stops the build.
    #[must_use]
    pub const fn pointy(x: i32, y: i32) -> Self {
        or_panic(Self::from_spacing(Orientation::Pointy, IntPoint::new(x, y)))
    }

    /// Cells whose columns are `spacing.x` apart, and whose rows are `spacing.y` apart, with cell (0, 0) at the
    /// origin and y up.
    ///
    /// # Errors
    /// If a spacing is not from 1 to [`IntLayout::MAX_SPACING`].
    pub const fn from_spacing(
        orientation: Orientation,
        spacing: IntPoint,
    ) -> Result<Self, IntLayoutError> {
        let IntPoint { x: width, y: height } = upright(orientation, spacing);
        if width < 1 || height < 1 || width > Self::MAX_SPACING || height > Self::MAX_SPACING {
            return Err(IntLayoutError::Spacing);
        }
        let layout = Self {
            orientation,
            y_axis: YAxis::Up,
            origin: IntPoint::ZERO,
            origin_cell: Hex::ZERO,
            columns: Spacing::new(width),
            rows: Spacing::new(height),
            fineness: 0,
            shoulder: 0,
            tip: 0,
            weights: IntPoint::ZERO,
            reach: 0,
            slant: IntPoint::ZERO,
        };
        Ok(layout.shaped(3, width))
    }

    const fn shaped(mut self, fineness: i32, shoulder: i32) -> Self {
        let (tip, height) = (fineness * self.columns.size - shoulder, self.rows.size);
        let jut = tip - shoulder;
        let (common, steep) =
            (common_factor(jut, height), common_factor(fineness * height, 2 * jut));
        (self.fineness, self.shoulder, self.tip) = (fineness, shoulder, tip);
        (self.weights, self.reach) =
            (IntPoint::new(height / common, jut / common), product(tip, height / common));
        self.slant = IntPoint::new(fineness * height / steep, 2 * jut / steep);
        self
    }

    /// The same centers, in cells with another side length; see [`Layout::with_side_length`].
    ///
    /// ```
    /// use hexcore::Hex;
    /// use hexcore::integer::IntLayout;
    ///
    /// let layout = IntLayout::flat(18, 28).with_side_length(4)?;
    /// assert_eq!(layout.corners(Hex::ZERO).map(|corner| corner.x), [16, 2, -2, -16, -2, 2]);
    /// # Ok::<(), hexcore::integer::IntLayoutError>(())
    /// ```
    ///
    /// # Errors
    /// If `length` is not from 0 to the spacing along that side.
    #[doc(alias = "hexsidelength")]
    pub const fn with_side_length(self, length: i32) -> Result<Self, IntLayoutError> {
        let width = self.columns.size;
        if length < 0 || length > width {
            return Err(IntLayoutError::SideLength);
        }
        Ok(if 3 * length == 2 * width { self.shaped(3, width) } else { self.shaped(2, length) })
    }

    /// The nearest layout to a float one, with `scale` units to each of its own.
    ///
    /// The spacings, the side length and the origin are rounded. That is exact for a Tiled map at any even scale. Regular hexagons have
    /// no whole spacings, so their cells drift from the float ones by up to half a unit for each cell from the origin.
    ///
    /// ```
    /// use hexcore::integer::{IntLayout, IntPoint};
    /// use hexcore::{Layout, Orientation};
    ///
    /// let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    /// assert_eq!(IntLayout::from_layout(&layout, 256)?.spacing(), IntPoint::new(2560, 2304));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a spacing or the origin is then out of range.
    pub fn from_layout<T: Scalar>(layout: &Layout<T>, scale: u32) -> Result<Self, IntLayoutError> {
        let whole = |part: T| libm::round(part.to_f64() * f64::from(scale)) as i32;
        let [spacing, origin] =
            [layout.spacing(), layout.origin()].map(|point| point.to_array().map(whole).into());
        let scaled = Self::from_spacing(layout.orientation(), spacing)?.with_origin(origin)?;
        let scaled = layout
            .side_length()
            .map_or(Ok(scaled), |length| scaled.with_side_length(whole(length)))?;
        Ok(scaled.with_origin_cell(layout.origin_cell()).with_y_axis(layout.y_axis()))
    }

    /// The same layout with the origin cell centered on `origin`.
    ///
    /// ```
    /// use hexcore::integer::{IntLayout, IntPoint};
    /// use hexcore::Hex;
    ///
    /// let layout = IntLayout::flat(12, 14).with_origin(IntPoint::new(120, 80))?;
    /// assert_eq!(layout.hex_to_world(Hex::ZERO), IntPoint::new(120, 80));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `origin` is out of range.
    pub const fn with_origin(mut self, origin: IntPoint) -> Result<Self, IntLayoutError> {
        self.origin = origin;
        if origin.is_valid() { Ok(self) } else { Err(IntLayoutError::Origin) }
    }

    /// The same layout with `cell` at the origin, in place of (0, 0). A cell beyond [`Hex::LIMIT`] is moved to the limit.
    #[must_use]
    pub const fn with_origin_cell(mut self, cell: Hex) -> Self {
        const fn within(part: i32) -> i32 {
            if part > Hex::LIMIT {
                Hex::LIMIT
            } else if part < -Hex::LIMIT {
                -Hex::LIMIT
            } else {
                part
            }
        }
        self.origin_cell = Hex::new(within(cell.q), within(cell.r));
        self
    }

    /// The same layout, shown with y up or down. As with floats, it changes no coordinate.
    #[must_use]
    pub const fn with_y_axis(mut self, y_axis: YAxis) -> Self {
        self.y_axis = y_axis;
        self
    }

    /// Which way the cells point.
    #[inline]
    #[must_use]
    pub const fn orientation(&self) -> Orientation {
        self.orientation
    }

    /// Which way +y points on the screen.
    #[inline]
    #[must_use]
    pub const fn y_axis(&self) -> YAxis {
        self.y_axis
    }

    /// The distance between columns, and between rows.
    #[inline]
    #[must_use]
    pub const fn spacing(&self) -> IntPoint {
        self.upright(IntPoint::new(self.columns.size, self.rows.size))
    }

    /// The [side length](IntLayout::with_side_length), unless it is the default one.
    #[inline]
    #[must_use]
    pub const fn side_length(&self) -> Option<i32> {
        if self.is_regular() { None } else { Some(self.shoulder) }
    }

    /// The center of the origin cell.
    #[inline]
    #[must_use]
    pub const fn origin(&self) -> IntPoint {
        self.origin
    }

    /// The cell at the origin.
    #[inline]
    #[must_use]
    pub const fn origin_cell(&self) -> Hex {
        self.origin_cell
    }

    /// The center of a cell. With an odd spacing it may lie on half a unit, and is rounded down. One that does not fit
    /// an `i32` saturates.
    ///
    /// ```
    /// use hexcore::integer::{IntLayout, IntPoint};
    /// use hexcore::Hex;
    ///
    /// assert_eq!(IntLayout::flat(12, 14).hex_to_world(Hex::new(2, 1)), IntPoint::new(24, 28));
    /// ```
    #[doc(alias = "hex_to_pixel")]
    #[inline]
    #[must_use]
    pub const fn hex_to_world(&self, hex: Hex) -> IntPoint {
        self.lattice_point(hex, 0, 0)
    }

    /// A cell's corners in the order of [`Diagonal::ALL`](crate::Diagonal::ALL), rounded down. Neighbors get the same
    /// points for the corners that they share.
    ///
    /// ```
    /// use hexcore::integer::{IntLayout, IntPoint};
    /// use hexcore::Hex;
    ///
    /// assert!(IntLayout::flat(12, 14).corners(Hex::ZERO).contains(&IntPoint::new(4, 7)));
    /// ```
    #[must_use]
    pub fn corners(&self, hex: Hex) -> [IntPoint; 6] {
        self.corner_steps().map(|(x, y)| self.lattice_point(hex, x, y))
    }

    /// A cell's corners from its center, upright: in fine units along x, and in times `H` along y.
    #[inline]
    pub(super) const fn corner_steps(&self) -> [(i32, i64); 6] {
        let (near, far) = (self.shoulder, self.tip);
        match self.orientation {
            Orientation::Flat => {
                [(far, 0), (near, 1), (-near, 1), (-far, 0), (-near, -1), (near, -1)]
            }
            Orientation::Pointy => {
                [(-near, 1), (near, 1), (far, 0), (near, -1), (-near, -1), (-far, 0)]
            }
        }
    }

    /// The cell that contains a point, or `None` if the point is out of range. A tie goes to the cell with the greater
    /// `q`, and then the greater `r`.
    ///
    /// ```
    /// use hexcore::integer::IntLayout;
    /// use hexcore::Hex;
    ///
    /// assert_eq!(IntLayout::flat(12, 14).world_to_hex([25, 30]), Some(Hex::new(2, 1)));
    /// ```
    #[doc(alias = "pixel_to_hex")]
    #[inline]
    #[must_use]
    pub fn world_to_hex(&self, point: impl Into<IntPoint>) -> Option<Hex> {
        self.cell_at(point.into())
    }

    /// [`IntLayout::world_to_hex`] as a `const fn`.
    #[inline]
    #[must_use]
    pub(crate) const fn cell_at(&self, point: IntPoint) -> Option<Hex> {
        if point.is_valid() { Some(self.locate(point).0) } else { None }
    }

    /// The outward normal of a cell's edge, as the shortest whole vector that points that way.
    #[inline]
    #[must_use]
    pub const fn edge_normal(&self, edge: Direction) -> IntPoint {
        let step = self.upright(IntPoint::new(edge.step().q, edge.step().r));
        let up = (step.x + 2 * step.y).signum();
        self.upright(if step.x == 0 {
            IntPoint::new(0, up)
        } else {
            IntPoint::new(step.x * self.slant.x, up * self.slant.y)
        })
    }

    /// An edge's ends, upright and in fine units from its cell's center.
    pub(super) fn edge_ends(&self, edge: Direction) -> [IntPoint; 2] {
        let step = self.upright(IntPoint::new(edge.step().q, edge.step().r));
        let level = (step.x + 2 * step.y).signum() * self.rows.size;
        if step.x == 0 {
            [IntPoint::new(-self.shoulder, level), IntPoint::new(self.shoulder, level)]
        } else {
            [IntPoint::new(step.x * self.shoulder, level), IntPoint::new(step.x * self.tip, 0)]
        }
    }

    #[inline(always)]
    pub(super) const fn is_regular(&self) -> bool {
        self.fineness == 3
    }

    /// An upright vector in fine units.
    #[inline]
    pub(super) const fn fine(&self, vector: IntPoint) -> IntPoint {
        IntPoint::new(self.fineness * vector.x, 2 * vector.y)
    }

    /// How many fine units a unit has along the world's own x and y.
    #[inline]
    pub(crate) const fn fine_unit(&self) -> IntPoint {
        self.upright(IntPoint::new(self.fineness, 2))
    }

    /// A fine vector in sixths of a unit, which are the same along x and y.
    #[inline]
    pub(super) const fn in_sixths(&self, fine: IntPoint) -> [i64; 2] {
        [fine.x as i64 * (5 - self.fineness) as i64, fine.y as i64 * 3]
    }

    /// Turns a vector upright, or back.
    #[inline]
    pub(super) const fn upright(&self, vector: IntPoint) -> IntPoint {
        upright(self.orientation, vector)
    }

    /// A box in range, upright and from the origin.
    #[inline]
    pub(super) const fn upright_box(&self, aabb: IntAabb) -> IntAabb {
        IntAabb {
            min: self.upright(aabb.min.minus(self.origin)),
            max: self.upright(aabb.max.minus(self.origin)),
        }
    }

    /// The cell of an upright column and row. A column's row `k` is on line `2k + column`.
    #[inline]
    pub(super) const fn cell(&self, column: i32, row: i32) -> Hex {
        let IntPoint { x, y } = self.upright(IntPoint::new(column, row));
        self.origin_cell.plus(Hex::new(x, y))
    }

    /// The upright column and row of a cell that is near the map or the range.
    #[inline]
    pub(super) const fn column_and_row(&self, hex: Hex) -> IntPoint {
        let Hex { q, r } = hex.minus(self.origin_cell);
        self.upright(IntPoint::new(q, r))
    }

    /// How far a fine point, with no negative part, lies outside the line of the slanted edge.
    #[inline]
    pub(super) const fn past_slant(&self, x: i32, y: i32) -> i64 {
        let IntPoint { x: across, y: up } = self.weights;
        // Near a cell of the usual size, a small chip needs only 32 bits.
        if usize::BITS < 64 && (x | y | across | up) >> 15 == 0 {
            return (x * across + y * up) as i64 - self.reach;
        }
        product(x, across) + product(y, up) - self.reach
    }

    /// The cell of a point in range, and the point from its center, upright and in fine units.
    #[inline]
    pub(super) const fn locate(&self, point: IntPoint) -> (Hex, IntPoint) {
        let (width, height, point) =
            (self.columns.size, self.rows.size, self.upright(point.minus(self.origin)));
        let ((mut column, x), (row, y)) = (self.columns.divide(point.x), self.rows.divide(point.y));
        // The nearest cell of the column on the left...
        let lift = if column & 1 != 0 {
            1
        } else if 2 * y >= height {
            2
        } else {
            0
        };
        let (mut line, mut x, mut y) = (2 * row + lift, self.fineness * x, 2 * y - lift * height);
        // ...unless the point is past its slanted edge. Pointy-top, the cell below that edge is the lesser one.
        let keeps_tie = matches!(self.orientation, Orientation::Pointy) && y < 0;
        if x > self.tip || x >= self.shoulder && self.past_slant(x, y.abs()) >= keeps_tie as i64 {
            (column, x) = (column + 1, x - self.fineness * width);
            (line, y) = if y < 0 { (line - 1, y + height) } else { (line + 1, y - height) };
        }
        (self.cell(column, (line - column) >> 1), IntPoint::new(x, y))
    }

    /// The point `x` and `y` times `H` fine units from a cell's center.
    #[inline]
    const fn lattice_point(&self, hex: Hex, x: i32, y: i64) -> IntPoint {
        const fn narrow(part: i64) -> i32 {
            if part as i32 as i64 == part {
                part as i32
            } else if part < 0 {
                i32::MIN
            } else {
                i32::MAX
            }
        }
        let (at, origin) = (self.upright(IntPoint::new(hex.q, hex.r)), self.upright(self.origin));
        let first = self.upright(IntPoint::new(self.origin_cell.q, self.origin_cell.r));
        let (column, row) = (at.x as i64 - first.x as i64, at.y as i64 - first.y as i64);
        let width = self.columns.size;
        let along = column * width as i64 + x.div_euclid(self.fineness) as i64;
        let across = ((column + 2 * row + y) * self.rows.size as i64) >> 1;
        self.upright(IntPoint::new(
            narrow(origin.x as i64 + along),
            narrow(origin.y as i64 + across),
        ))
    }
}

#[inline]
const fn upright(orientation: Orientation, vector: IntPoint) -> IntPoint {
    match orientation {
        Orientation::Flat => vector,
        Orientation::Pointy => IntPoint::new(vector.y, vector.x),
    }
}

const fn or_panic(layout: Result<IntLayout, IntLayoutError>) -> IntLayout {
    match layout {
        Ok(layout) => layout,
        Err(_) => panic!("cells must be 1 to 2^24 units apart"),
    }
}

/// Why an [`IntLayout`] could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IntLayoutError {
    /// A spacing is not from 1 to [`IntLayout::MAX_SPACING`].
    #[error("cells must be 1 to 2^24 units apart")]
    Spacing,
    /// The origin is beyond [`IntPoint::LIMIT`].
    #[error("the origin must be within 2^28 units of (0, 0)")]
    Origin,
    /// The side length is negative, or more than the spacing along it.
    #[error("the side length must be from 0 to the spacing along that side")]
    SideLength,
}

#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename = "IntLayout")]
struct Stored {
    orientation: CellShape<i32>,
    y_axis: YAxis,
    spacing: IntPoint,
    origin: IntPoint,
    origin_cell: Hex,
}

#[cfg(feature = "serde")]
impl From<IntLayout> for Stored {
    fn from(layout: IntLayout) -> Self {
        let IntLayout { orientation, y_axis, origin, origin_cell, .. } = layout;
        let orientation = CellShape::new(orientation, layout.side_length());
        Self { orientation, y_axis, spacing: layout.spacing(), origin, origin_cell }
    }
}

#[cfg(feature = "serde")]
impl TryFrom<Stored> for IntLayout {
    type Error = IntLayoutError;

    fn try_from(stored: Stored) -> Result<Self, IntLayoutError> {
        let (orientation, side_length) = stored.orientation.parts();
        let layout = Self::from_spacing(orientation, stored.spacing)?.with_origin(stored.origin)?;
        let layout = side_length.map_or(Ok(layout), |length| layout.with_side_length(length))?;
        Ok(layout.with_origin_cell(stored.origin_cell).with_y_axis(stored.y_axis))
    }
}
