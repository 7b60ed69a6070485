//! Many points to their cells at once.

use super::round::round_any;
use super::{IntoPoint, Layout, Orientation, Point, Scalar};
use crate::Hex;

impl<T: Scalar> Layout<T> {
    /// [`Layout::world_to_hex`] for many points, in a loop that the compiler vectorizes.
    ///
    /// ```
    /// use hexcore::{Hex, Layout, Orientation};
    ///
    /// let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    /// let mut cells = [Hex::ZERO; 2];
    /// layout.world_to_hex_batch(&[[21.0, 1.0], [5.0, 9.0]], &mut cells)?;
    /// assert_eq!(cells, [Hex::new(2, 0), Hex::new(0, 1)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the slices differ in length, nothing is written. If some points have no cell, the others are
    /// converted, and those get a cell with both parts `i32::MIN`, which lies outside every map.
    #[inline]
    pub fn world_to_hex_batch<P>(
        &self,
        points: &[P],
        cells: &mut [Hex],
    ) -> Result<(), WorldToHexError>
    where
        P: Copy + IntoPoint<T>,
    {
        if points.len() != cells.len() {
            return Err(WorldToHexError::Lengths { points: points.len(), cells: cells.len() });
        }
        let are_surely_in_range = match self.orientation() {
            _ if !self.is_regular() => false,
            Orientation::Flat => self.round_all(Orientation::Flat, points, cells),
            Orientation::Pointy => self.round_all(Orientation::Pointy, points, cells),
        };
        if are_surely_in_range { Ok(()) } else { self.convert_each(points, cells) }
    }

    #[inline(always)]
    fn round_all<P: Copy + IntoPoint<T>>(
        &self,
        orientation: Orientation,
        points: &[P],
        cells: &mut [Hex],
    ) -> bool {
        // The range is a power of two, so one look at all the bits that were ever set is enough.
        let mut bits = 0;
        // Two short loops, each with every lane in use, overlap their steps better than a long one.
        let mut block = [Point::ZERO; 128];
        for (points, cells) in points.chunks(block.len()).zip(cells.chunks_mut(block.len())) {
            for (lattice, &point) in block.iter_mut().zip(points) {
                *lattice = self.to_lattice(point.into_point());
            }
            for (&lattice, cell) in block.iter().zip(cells) {
                let (hex, is_counted) = round_any(orientation, lattice);
                *cell = hex + self.origin_cell();
                bits |= hex.q.wrapping_add(T::RANGE)
                    | hex.r.wrapping_add(T::RANGE)
                    | -i32::from(!is_counted);
            }
        }
        (0..2 * T::RANGE).contains(&bits)
    }

    #[cold]
    fn convert_each<P: Copy + IntoPoint<T>>(
        &self,
        points: &[P],
        cells: &mut [Hex],
    ) -> Result<(), WorldToHexError> {
        let (mut first, mut count) = (usize::MAX, 0);
        for (index, (&point, cell)) in points.iter().zip(cells).enumerate() {
            *cell = self.world_to_hex(point).unwrap_or_else(|| {
                (first, count) = (first.min(index), count + 1);
                Hex::new(i32::MIN, i32::MIN)
            });
        }
        if count == 0 { Ok(()) } else { Err(WorldToHexError::NoCell { first, count }) }
    }
}

/// Why [`Layout::world_to_hex_batch`] did not convert every point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WorldToHexError {
    /// The slices differ in length.
    #[error("{points} points, but room for {cells} cells")]
    #[non_exhaustive]
    Lengths {
        /// The number of points.
        points: usize,
        /// The room for cells.
        cells: usize,
    },
    /// Some points are not finite, or are out of range.
    #[error("{count} points are not finite or out of range, the first at index {first}")]
    #[non_exhaustive]
    NoCell {
        /// The index of the first.
        first: usize,
        /// How many there are.
        count: usize,
    },
}
