use hexcore::{Aabb, Point};

/// Which parts of a texture a cell wears.
///
/// ```
/// use hexrender_trait::model::Skin;
///
/// let entry = |index| Skin::atlas_entry([4, 2], index).unwrap();
/// let grassy_cliff = Skin::new().with_top(entry(5)).with_sides(entry(0));
/// assert_eq!(entry(5).min.to_array(), [0.25, 0.5]);
/// # let _ = grassy_cliff;
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Skin {
    pub(super) top: Aabb<f32>,
    pub(super) sides: Aabb<f32>,
    pub(super) has_bottom: bool,
}

impl Skin {
    /// The whole texture on every face.
    #[must_use]
    pub const fn new() -> Self {
        let whole = Aabb { min: Point::new(0.0, 0.0), max: Point::new(1.0, 1.0) };
        Self { top: whole, sides: whole, has_bottom: true }
    }

    /// The part that the box around a hexagon covers, on top and underneath. Its top is to the north.
    #[must_use]
    pub const fn with_top(mut self, part: Aabb<f32>) -> Self {
        self.top = part;
        self
    }

    /// The part that each side of a column covers from its top to its bottom, and each band of an outline from the edge inward.
    #[must_use]
    pub const fn with_sides(mut self, part: Aabb<f32>) -> Self {
        self.sides = part;
        self
    }

    /// Leaves out the underside of a column, for a map that is only seen from above.
    #[must_use]
    pub const fn without_bottom(mut self) -> Self {
        self.has_bottom = false;
        self
    }

    /// One of the equal parts of a texture with so many columns and rows, counted row by row. `None` past the last.
    ///
    /// ```
    /// use hexcore::Aabb;
    /// use hexrender_trait::model::Skin;
    ///
    /// assert_eq!(Skin::atlas_entry([4, 2], 5), Some(Aabb::new([0.25, 0.5], [0.5, 1.0])));
    /// ```
    #[must_use]
    pub fn atlas_entry([columns, rows]: [u32; 2], index: u32) -> Option<Aabb<f32>> {
        let (row, column) =
            (index.checked_div(columns).filter(|&row| row < rows)?, index % columns);
        let corner =
            |more| [(column + more) as f32 / columns as f32, (row + more) as f32 / rows as f32];
        Some(Aabb::new(corner(0), corner(1)))
    }
}

impl Default for Skin {
    fn default() -> Self {
        Self::new()
    }
}

/// The point at these fractions of a part.
#[inline]
pub(super) fn within(Aabb { min, max }: Aabb<f32>, [u, v]: [f32; 2]) -> [f32; 2] {
    [min.x + (max.x - min.x) * u, min.y + (max.y - min.y) * v]
}
