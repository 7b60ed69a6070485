#[cfg(feature = "serde")]
pub(super) mod stored;

use super::round::{round, round_irregular};
use super::{Aabb, FractionalHex, Orientation, Point, Scalar, Vector, YAxis};
use crate::space::IntoPoint;
use crate::{Corner, Diagonal, Direction, Edge, Hex, Region};
#[cfg(feature = "serde")]
use stored::StoredLayout;

/// Where the cells lie in world space.
///
/// The default is flat-top, size 60, y up, with cell (0, 0) at the origin.
///
/// ```
/// use hexcore::{Hex, Layout};
///
/// let layout = Layout::flat(60.0)?;
/// assert_eq!(layout.hex_to_world(Hex::new(2, -1)).to_array(), [180.0, 0.0]);
/// assert_eq!(layout.world_to_hex([170.0, 20.0]), Some(Hex::new(2, -1)));
/// # Ok::<(), hexcore::LayoutError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "StoredLayout<T>", into = "StoredLayout<T>"))]
pub struct Layout<T: Scalar = f64> {
    orientation: Orientation,
    y_axis: YAxis,
    spacing: Vector<T>,
    origin: Point<T>,
    origin_cell: Hex,
    /// Unless it is two thirds of the spacing.
    side_length: Option<T>,
    /// How many lattice steps a cell's tip lies beyond the end of its side: 1 on regular cells, from 0 to 3 on others.
    pub(crate) jut: T,
    /// What x and y are multiplied by, so that their sum is 1 on the edge that faces +x and +y.
    pub(crate) weights: Vector<T>,
    /// One step of the corner lattice.
    pub(crate) unit: Vector<T>,
    /// The outward normal of the edge that faces +x and +y.
    pub(crate) slant: Vector<T>,
    /// The origin's magnitude in lattice steps, which every world position inherits as rounding error.
    pub(crate) origin_magnitude: T,
}

impl<T: Scalar> Layout<T> {
    /// Regular flat-top cells, `size` from center to corner.
    ///
    /// ```
    /// use hexcore::{Hex, Layout};
    ///
    /// assert_eq!(Layout::flat(20.0)?.hex_to_world(Hex::new(1, 0)).x, 30.0);
    /// assert!(Layout::flat(0.0).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Layout::new`].
    pub fn flat(size: T) -> Result<Self, LayoutError> {
        Self::new(Orientation::Flat, [size, size])
    }

    /// Regular pointy-top cells, `size` from center to corner.
    ///
    /// ```
    /// use hexcore::{Hex, Layout};
    ///
    /// assert_eq!(Layout::pointy(20.0_f32)?.hex_to_world(Hex::new(0, 1)).y, 30.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Layout::new`].
    pub fn pointy(size: T) -> Result<Self, LayoutError> {
        Self::new(Orientation::Pointy, [size, size])
    }

    /// Cells that are a hexagon of size 1, scaled by `size` in x and y.
    ///
    /// ```
    /// use hexcore::{Hex, Layout, Orientation, Point};
    ///
    /// let squashed = Layout::new(Orientation::Flat, [40.0, 20.0])?;
    /// assert_eq!(squashed.hex_to_world(Hex::new(2, -1)), Point::new(120.0, 0.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the spacing that results is not between 10⁻⁹ and 10⁹.
    pub fn new(orientation: Orientation, size: impl IntoPoint<T>) -> Result<Self, LayoutError> {
        Self::from_spacing(orientation, size.into_point().zip(regular_spacing(orientation), T::mul))
    }

    /// Cells whose columns are `spacing.x` apart, and whose rows are `spacing.y` apart.
    ///
    /// This suits pixel art: with whole spacings, centers are exact.
    ///
    /// ```
    /// use hexcore::{Hex, Layout, Orientation};
    ///
    /// let pixel_art = Layout::from_spacing(Orientation::Flat, [24.0, 20.0])?;
    /// assert_eq!(pixel_art.hex_to_world(Hex::new(1, 0)).to_array(), [24.0, 10.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a spacing is not between 10⁻⁹ and 10⁹.
    pub fn from_spacing(
        orientation: Orientation,
        spacing: impl IntoPoint<T>,
    ) -> Result<Self, LayoutError> {
        let spacing = spacing.into_point();
        check_size(spacing.x)?;
        check_size(spacing.y)?;
        Ok(Self::spaced(orientation, spacing))
    }

    fn spaced(orientation: Orientation, spacing: Vector<T>) -> Self {
        let steps = orientation.pick(T::from_i32(3), T::from_i32(2));
        let unit = spacing.zip(steps, T::div);
        let slant = Point::new(unit.y, unit.x);
        Self {
            orientation,
            y_axis: YAxis::Up,
            spacing,
            origin: Point::ZERO,
            origin_cell: Hex::ZERO,
            side_length: None,
            jut: T::ONE,
            weights: Point::splat(T::HALF),
            unit,
            slant: slant / slant.dot(slant).sqrt(),
            origin_magnitude: T::ZERO,
        }
    }

    /// The same centers, in cells with another side length, as in Tiled: that of the top and bottom edge of a flat-top cell, or
    /// the left and right edge of a pointy-top one.
    ///
    /// At 0 the cells are diamonds, and at the spacing along those edges they are bricks. Either way a cell keeps its six
    /// neighbors. Two thirds of that spacing is the default, which is a regular hexagon scaled in x and y.
    ///
    /// ```
    /// use hexcore::{Hex, Layout, Orientation};
    ///
    /// let layout: Layout = Layout::from_spacing(Orientation::Flat, [18.0, 28.0])?.with_side_length(4.0)?;
    /// assert_eq!(layout.corners(Hex::ZERO).map(|corner| corner.x.round()), [16.0, 2.0, -2.0, -16.0, -2.0, 2.0]);
    /// assert_eq!(layout.world_to_hex([15.0, 0.0]), Some(Hex::ZERO));
    /// # Ok::<(), hexcore::LayoutError>(())
    /// ```
    ///
    /// # Errors
    /// If `length` is not from 0 to that spacing.
    #[doc(alias = "hexsidelength")]
    pub fn with_side_length(mut self, length: T) -> Result<Self, LayoutError> {
        let pitch = self.orientation.upright(self.spacing).x;
        if !(T::ZERO..=pitch).contains(&length) {
            return Err(LayoutError::SideLength);
        }
        let jut = (T::ONE - length / pitch) * T::from_i32(3);
        let is_regular = (jut - T::ONE).abs() <= T::EPSILON * T::from_i32(8);
        (self.side_length, self.jut) =
            if is_regular { (None, T::ONE) } else { (Some(length), jut) };
        self.weights = self.orientation.pick(T::ONE, self.jut) / self.tip();
        let slant = Point::new(self.unit.y * self.weights.x, self.unit.x * self.weights.y);
        self.slant = slant / slant.dot(slant).sqrt();
        Ok(self)
    }

    /// The same layout with the origin cell centered on `origin`.
    ///
    /// ```
    /// use hexcore::{Hex, Layout};
    ///
    /// let layout = Layout::flat(20.0)?.with_origin([400.0, 300.0])?;
    /// assert_eq!(layout.hex_to_world(Hex::ZERO).to_array(), [400.0, 300.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `origin` is not finite, or lies more than [`Scalar::RANGE`] cells from (0, 0).
    pub fn with_origin(mut self, origin: impl IntoPoint<T>) -> Result<Self, LayoutError> {
        self.origin = origin.into_point();
        self.origin_magnitude = self.origin.zip(self.unit, T::div).magnitude();
        if !self.origin.is_finite() || self.origin_magnitude > T::from_i32(3 * T::RANGE) {
            return Err(LayoutError::Origin);
        }
        Ok(self)
    }

    /// The same layout with `cell` at the origin, in place of (0, 0).
    ///
    /// Precision and range are counted from this cell, so it also lets `f32` serve far-off places.
    /// A cell beyond [`Hex::LIMIT`] is moved to the limit.
    ///
    /// ```
    /// use hexcore::{Hex, Layout};
    ///
    /// let far = Hex::new(50_000_000, 0);
    /// assert_eq!(Layout::flat(20.0_f32)?.with_origin_cell(far).world_to_hex([1.0, 2.0]), Some(far));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_origin_cell(mut self, cell: Hex) -> Self {
        self.origin_cell =
            <[i32; 2]>::from(cell).map(|part| part.clamp(-Hex::LIMIT, Hex::LIMIT)).into();
        self
    }

    /// The same layout, shown with y up or down.
    ///
    /// ```
    /// use hexcore::space::Compass;
    /// use hexcore::{Direction, Hex, Layout, YAxis};
    ///
    /// let (up, cell) = (Layout::flat(20.0)?, Hex::new(0, 1));
    /// let down = up.with_y_axis(YAxis::Down);
    /// assert_eq!(down.hex_to_world(cell), up.hex_to_world(cell));
    /// assert_eq!([up, down].map(|layout| layout.compass(Direction::RS)), [Compass::North, Compass::South]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_y_axis(mut self, y_axis: YAxis) -> Self {
        self.y_axis = y_axis;
        self
    }

    /// The nearest layout in `f32`.
    ///
    /// # Errors
    /// If its origin is out of the range of `f32`.
    pub fn to_f32(&self) -> Result<Layout<f32>, LayoutError> {
        let layout = Layout::spaced(self.orientation, self.spacing.to_f32());
        Ok(self
            .side_length
            .map_or(Ok(layout), |length| layout.with_side_length(length.to_f32()))?
            .with_origin(self.origin.to_f32())?
            .with_origin_cell(self.origin_cell)
            .with_y_axis(self.y_axis))
    }

    /// Which way the cells point.
    #[inline]
    #[must_use]
    pub const fn orientation(&self) -> Orientation {
        self.orientation
    }

    /// Which way +y points on the screen.
    #[must_use]
    pub const fn y_axis(&self) -> YAxis {
        self.y_axis
    }

    /// The scale of the cells in x and y: for regular ones, the distance from center to corner.
    ///
    /// ```
    /// use hexcore::Layout;
    ///
    /// assert_eq!(Layout::flat(40.0)?.size().x, 40.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn size(&self) -> Vector<T> {
        self.spacing.zip(regular_spacing(self.orientation), T::div)
    }

    /// The distance between columns, and between rows.
    ///
    /// ```
    /// use hexcore::Layout;
    ///
    /// assert_eq!(Layout::flat(40.0)?.spacing().x, 60.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn spacing(&self) -> Vector<T> {
        self.spacing
    }

    /// The [side length](Layout::with_side_length), unless it is the default one.
    #[inline]
    #[must_use]
    pub const fn side_length(&self) -> Option<T> {
        self.side_length
    }

    /// The center of the origin cell.
    #[inline]
    #[must_use]
    pub const fn origin(&self) -> Point<T> {
        self.origin
    }

    /// The cell at the origin.
    #[inline]
    #[must_use]
    pub const fn origin_cell(&self) -> Hex {
        self.origin_cell
    }

    /// The center of a cell.
    ///
    /// ```
    /// use hexcore::{Hex, Layout, Orientation};
    ///
    /// let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    /// assert_eq!(layout.hex_to_world(Hex::new(2, 1)).to_array(), [25.0, 9.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "hex_to_pixel", alias = "hex_to_world_pos")]
    #[inline]
    #[must_use]
    pub fn hex_to_world(&self, hex: Hex) -> Point<T> {
        self.relative_to_world((hex - self.origin_cell).into())
    }

    /// The point at a fractional cell.
    ///
    /// ```
    /// use hexcore::{FractionalHex, Layout, Point};
    ///
    /// let layout = Layout::flat(40.0)?;
    /// let half_way = FractionalHex::new(1.0, -0.5); // from (0, 0) to (2, -1)
    /// assert_eq!(layout.fractional_to_world(half_way), Point::new(60.0, 0.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn fractional_to_world(&self, at: FractionalHex<T>) -> Point<T> {
        let origin = FractionalHex::<T>::from(self.origin_cell);
        self.relative_to_world(FractionalHex::new(at.q - origin.q, at.r - origin.r))
    }

    #[inline]
    fn relative_to_world(&self, FractionalHex { q, r }: FractionalHex<T>) -> Point<T> {
        let lines = match self.orientation {
            Orientation::Flat => Point::new(q, r + q * T::HALF),
            Orientation::Pointy => Point::new(q + r * T::HALF, r),
        };
        self.origin + lines.zip(self.spacing, T::mul)
    }

    /// The cell that contains a point. Ties go as in [`FractionalHex::round`].
    ///
    /// NaN, infinity and points beyond [`Scalar::RANGE`] give `None`.
    ///
    /// ```
    /// use hexcore::{Hex, Layout, Orientation};
    ///
    /// let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    /// assert_eq!(layout.world_to_hex([26.0, 8.0]), Some(Hex::new(2, 1)));
    /// assert_eq!(layout.world_to_hex([f64::NAN, 8.0]), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "pixel_to_hex", alias = "world_pos_to_hex")]
    #[inline(always)]
    #[must_use]
    pub fn world_to_hex(&self, point: impl IntoPoint<T>) -> Option<Hex> {
        let lattice = self.to_lattice(point.into_point());
        let (hex, in_range) = match (self.side_length, self.orientation) {
            (None, Orientation::Flat) => round(Orientation::Flat, lattice),
            (None, Orientation::Pointy) => round(Orientation::Pointy, lattice),
            (Some(_), orientation) => round_irregular(orientation, self.jut, lattice),
        };
        in_range.then_some(hex + self.origin_cell)
    }

    /// A point in axial coordinates. To find its cell, use [`Layout::world_to_hex`], which knows the side length.
    ///
    /// ```
    /// use hexcore::Layout;
    ///
    /// let place = Layout::flat(40.0)?.world_to_fractional([30.0, 0.0]);
    /// assert!(0.49 < place.q && place.q < 0.51);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn world_to_fractional(&self, point: impl IntoPoint<T>) -> FractionalHex<T> {
        let Point { x, y } = (point.into_point() - self.origin).zip(self.spacing, T::div);
        let (q, r) = match self.orientation {
            Orientation::Flat => (x, y - x * T::HALF),
            Orientation::Pointy => (x - y * T::HALF, y),
        };
        let origin = FractionalHex::<T>::from(self.origin_cell);
        FractionalHex::new(q + origin.q, r + origin.r)
    }

    /// A cell's corners, in the order of [`Diagonal::ALL`]. Neighbors get the same bits for the
    /// corners that they share.
    ///
    /// ```
    /// use hexcore::{Hex, Layout};
    ///
    /// let layout: Layout = Layout::flat(20.0)?;
    /// assert_eq!(layout.corners(Hex::ZERO).map(|corner| corner.x.round()), [20.0, 10.0, -10.0, -20.0, -10.0, 10.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "polygon", alias = "vertices")]
    #[inline]
    #[must_use]
    pub fn corners(&self, hex: Hex) -> [Point<T>; 6] {
        let corners = self.lattice_corners(self.lattice_center(hex));
        core::array::from_fn(|corner| self.lattice_to_world(corners[corner]))
    }

    /// Where a corner of the grid lies.
    ///
    /// ```
    /// use hexcore::{Hex, Layout};
    ///
    /// let (layout, cell) = (Layout::flat(40.0)?, Hex::new(3, 1));
    /// assert!(layout.corners(cell).contains(&layout.corner(cell.corners()[0])));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn corner(&self, corner: Corner) -> Point<T> {
        let (cell, tip): (Hex, Diagonal) = corner.parts();
        self.corners(cell)[tip.index()]
    }

    /// The middle of an edge of the grid.
    ///
    /// ```
    /// use hexcore::{Direction, Edge, Hex, Layout, Orientation};
    ///
    /// let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    /// assert_eq!(layout.edge_midpoint(Edge::new(Hex::ZERO, Direction::QS)).to_array(), [5.0, 0.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn edge_midpoint(&self, edge: Edge) -> Point<T> {
        let [first, second] = edge.corners().map(|corner| self.corner(corner));
        (first + second) * T::HALF
    }

    /// The unit vector from a center toward its neighbor in `direction`.
    ///
    /// ```
    /// use hexcore::{Hex, Layout, Point};
    ///
    /// let east = Hex::ZERO.direction_to(Hex::new(1, 0)).unwrap();
    /// assert_eq!(Layout::pointy(30.0)?.direction_vector(east), Point::new(1.0, 0.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn direction_vector(&self, direction: Direction) -> Vector<T> {
        let step = self.lattice_step(direction.step()).zip(self.unit, T::mul);
        step / step.dot(step).sqrt()
    }

    /// The outward unit normal of a cell's edge. On stretched cells it differs from
    /// [`Layout::direction_vector`].
    ///
    /// ```
    /// use hexcore::{Hex, Layout, Point};
    ///
    /// let east = Hex::ZERO.direction_to(Hex::new(1, 0)).unwrap();
    /// assert_eq!(Layout::pointy(30.0)?.edge_normal(east), Point::new(1.0, 0.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn edge_normal(&self, edge: Direction) -> Vector<T> {
        let (rising, falling) = (self.slant, Point::new(self.slant.x, -self.slant.y));
        let normals = match self.orientation {
            Orientation::Flat => [rising, falling, Point::new(T::ZERO, -T::ONE)],
            Orientation::Pointy => [Point::new(T::ONE, T::ZERO), falling, -rising],
        };
        if edge.index() < 3 { normals[edge.index()] } else { -normals[edge.index() - 3] }
    }

    /// The smallest box that holds a cell.
    ///
    /// ```
    /// use hexcore::{Hex, Layout};
    ///
    /// assert_eq!(Layout::flat(40.0)?.cell_bounds(Hex::ZERO).size().x, 80.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn cell_bounds(&self, hex: Hex) -> Aabb<T> {
        // In two steps, as for the corners, so that it has their bits.
        let (center, middle) =
            (self.lattice_center(hex), self.orientation.pick(T::from_f32(1.5), T::ONE));
        let rest = self.orientation.pick(self.jut * T::HALF, T::ZERO);
        Aabb::new(
            self.lattice_to_world(center - middle - rest),
            self.lattice_to_world(center + middle + rest),
        )
    }

    /// The smallest box that holds every cell of a region, or `None` if it has none.
    ///
    /// ```
    /// use hexcore::{Hex, Layout, Orientation, Region};
    ///
    /// let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    /// let all = layout.region_bounds(Region::hexagon(Hex::ZERO, 1)).unwrap();
    /// assert_eq!((all.min.x, all.max.x), (-15.0, 15.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn region_bounds(&self, region: Region) -> Option<Aabb<T>> {
        // A region is convex but for its staggered sides, so every extreme lies at the end of a
        // column near a corner. Corners are in the outer columns, or where `r` is least or greatest.
        let (min, max) = (region.bounds().min(), region.bounds().max());
        let lean = (region.bounds().height() / 2) as i32;
        let turns = [min.q, max.q, min.q + lean, max.q - lean];
        let columns = turns.into_iter().flat_map(|q| q - 2..=q + 2);
        let spans = columns.map(|q| (q, region.column(q))).filter(|(_, span)| !span.is_empty());
        let ends = spans.flat_map(|(q, span)| [Hex::new(q, span.start), Hex::new(q, span.end - 1)]);
        ends.map(|hex| self.cell_bounds(hex)).reduce(Aabb::union)
    }
}

impl<T: Scalar> Default for Layout<T> {
    fn default() -> Self {
        Self::spaced(Orientation::Flat, regular_spacing(Orientation::Flat) * T::from_i32(60))
    }
}

fn regular_spacing<T: Scalar>(orientation: Orientation) -> Vector<T> {
    orientation.pick(T::from_f32(1.5), T::SQRT_3)
}

pub(super) fn check_size<T: Scalar>(size: T) -> Result<(), LayoutError> {
    let allowed = T::from_f32(1e-9)..=T::from_f32(1e9);
    if allowed.contains(&size) { Ok(()) } else { Err(LayoutError::Size) }
}

/// Why a layout could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// The cells are not between 10⁻⁹ and 10⁹ apart.
    #[error("cells must be between 1e-9 and 1e9 apart")]
    Size,
    /// The origin is not finite, or is out of range.
    #[error("the origin must be finite, and within the float type's range of cells")]
    Origin,
    /// The side length is negative, or more than the spacing along it.
    #[error("the side length must be from 0 to the spacing along that side")]
    SideLength,
}
