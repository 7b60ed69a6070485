use super::{Hex, Range};

/// A coarser grid whose every cell, a parent, is a hexagon of cells of this one.
///
/// Parents are [`Hex`]es too, and neighbors where their hexagons touch, so nestings can be stacked. The grouping and the
/// index are those of `hexx`'s `to_lower_res` and `to_hexmod_coordinates`.
///
/// ```
/// use hexcore::Hex;
/// use hexcore::grid::Nesting;
///
/// let provinces = Nesting::new(2);
/// let (parent, index) = (provinces.parent(Hex::new(6, -2)), provinces.index(Hex::new(6, -2)));
/// assert_eq!((parent, provinces.center(parent)), (Hex::new(1, 0), Hex::new(5, -2)));
/// assert_eq!(provinces.child(parent, index), Some(Hex::new(6, -2)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "resolution", alias = "hexmod", alias = "to_lower_res")]
pub struct Nesting {
    radius: u32,
}

impl Nesting {
    /// Hexagons of this radius. One above 2³⁰, which holds every cell already, counts as that.
    #[must_use]
    pub const fn new(radius: u32) -> Self {
        const MOST: u32 = 2 * Hex::LIMIT as u32;
        Self { radius: if radius < MOST { radius } else { MOST } }
    }

    /// The radius of a parent.
    #[must_use]
    pub const fn radius(self) -> u32 {
        self.radius
    }

    /// How many children a parent has.
    #[must_use]
    pub(crate) const fn child_count(self) -> u64 {
        3 * self.radius as u64 * (self.radius as u64 + 1) + 1
    }

    /// The parent that holds a cell.
    ///
    /// ```
    /// use hexcore::grid::Nesting;
    /// use hexcore::Hex;
    ///
    /// let provinces = Nesting::new(2);
    /// assert_eq!([2, 3].map(|q| provinces.parent(Hex::new(q, 0)) == Hex::ZERO), [true, false]);
    /// ```
    #[must_use]
    pub const fn parent(self, hex: Hex) -> Hex {
        // Without the offset from its center, the cell is a whole sum of the two steps between centers.
        let (q, r) = self.offset(self.index(hex));
        let (q, r) = (hex.q as i128 - q as i128, hex.r as i128 - r as i128);
        let (radius, area) = (self.radius as i128, self.child_count() as i128);
        let across = ((radius + 1) * q - radius * r) / area;
        Hex::new(across as i32, ((radius * q + (2 * radius + 1) * r) / area) as i32)
    }

    /// The cell in the middle of a parent.
    ///
    /// ```
    /// use hexcore::grid::Nesting;
    /// use hexcore::Hex;
    ///
    /// let (districts, parent) = (Nesting::new(2), Hex::new(3, -1));
    /// assert_eq!(districts.parent(districts.center(parent)), parent);
    /// ```
    #[must_use]
    pub const fn center(self, parent: Hex) -> Hex {
        let (q, r, radius) = (parent.q as i64, parent.r as i64, self.radius as i64);
        Hex::new((q + radius * q + radius * q + radius * r) as i32, (r + radius * (r - q)) as i32)
    }

    /// The cells of a parent, in `(q, r)` order.
    ///
    /// ```
    /// use hexcore::grid::Nesting;
    /// use hexcore::Hex;
    ///
    /// let (provinces, parent) = (Nesting::new(2), Hex::new(1, 0));
    /// assert_eq!(provinces.children(parent).filter(|&cell| provinces.parent(cell) == parent).count(), 19);
    /// ```
    pub fn children(self, parent: Hex) -> Range {
        self.center(parent).range(self.radius)
    }

    /// A cell's place among its parent's children, below the number of its [children](Nesting::children). The center's is 0.
    #[must_use]
    pub const fn index(self, hex: Hex) -> u64 {
        (self.stride() * hex.q as i64 + hex.r as i64).rem_euclid(self.child_count() as i64) as u64
    }

    /// The child of a parent that has this index, if it is below the number of its [children](Nesting::children).
    ///
    /// ```
    /// use hexcore::grid::Nesting;
    /// use hexcore::Hex;
    ///
    /// let (districts, cell) = (Nesting::new(2), Hex::new(7, 4));
    /// assert_eq!(districts.child(districts.parent(cell), districts.index(cell)), Some(cell));
    /// ```
    #[must_use]
    pub const fn child(self, parent: Hex, index: u64) -> Option<Hex> {
        if index >= self.child_count() {
            return None;
        }
        let (q, r) = self.offset(index);
        Some(self.center(parent).plus(Hex::new(q as i32, r as i32)))
    }

    /// What a step in `q` adds to the index. With it, every step between centers adds a multiple of the child count.
    const fn stride(self) -> i64 {
        3 * self.radius as i64 + 2
    }

    /// From the center to the child with this index. Each stride holds a column right of the center, and then one left of it.
    const fn offset(self, index: u64) -> (i64, i64) {
        let radius = self.radius as i64;
        let from_foot = index as i64 + radius;
        let (q, r) = (from_foot / self.stride(), from_foot % self.stride() - radius);
        if q + r <= radius { (q, r) } else { (q - radius, r - radius - 1) }
    }
}
