use hexcore::integer::{IntAabb, IntLayout, IntPoint};
use hexcore::{Direction, Hex, Orientation, Region, Wrap, YAxis};

use super::SpanTarget;

/// The most pixels between columns or rows.
const MAX_SPACING: i32 = 1 << 12;

/// The pixels of a cell, as a span for each of up to `ROWS` rows.
///
/// A pixel belongs to the cell that holds its center, so cells never overlap and leave no gaps.
#[derive(Clone, Debug)]
pub struct CellRaster<const ROWS: usize> {
    /// With y down. A picture with y up is drawn upside down.
    layout: IntLayout,
    y_axis: YAxis,
    /// From the center's pixel, for cells whose centers are whole, and for those whose centers lie on half a pixel.
    spans: [[Span; ROWS]; 2],
}

/// The first pixel, and one past the last.
type Span = [i16; 2];

impl CellRaster<0> {
    /// How many rows a raster needs for a layout in pixels.
    #[must_use]
    pub const fn rows_for(layout: IntLayout) -> usize {
        let height = layout.spacing().y as usize;
        match (layout.orientation(), layout.side_length()) {
            (Orientation::Flat, _) => height + height % 2,
            (Orientation::Pointy, None) => 2 * (2 * height).div_ceil(3),
            (Orientation::Pointy, Some(side)) => 2 * (height - side as usize / 2),
        }
    }
}

impl<const ROWS: usize> CellRaster<ROWS> {
    /// The row of a raster in which the center's pixel lies.
    const MIDDLE: i32 = ROWS as i32 / 2;

    /// The raster of a layout whose unit is a pixel.
    ///
    /// # Panics
    /// Where [`CellRaster::try_new`] fails. In a `const`, that stops the build.
    #[must_use]
    pub const fn new(layout: IntLayout) -> Self {
        Self::try_new(layout)
            .expect("a raster needs `rows_for` rows, and cells at most 4096 pixels apart")
    }

    /// [`CellRaster::new`], or `None` if `ROWS` is less than [`CellRaster::rows_for`] the layout, or a spacing is above 4096.
    #[must_use]
    pub const fn try_new(layout: IntLayout) -> Option<Self> {
        let IntPoint { x: width, y: height } = layout.spacing();
        if ROWS < CellRaster::rows_for(layout) || width > MAX_SPACING || height > MAX_SPACING {
            return None;
        }
        // In half pixels, the center of every pixel is whole.
        let halves =
            IntLayout::from_spacing(layout.orientation(), IntPoint::new(2 * width, 2 * height));
        let halves = match (halves, layout.side_length()) {
            (Ok(halves), Some(side)) => halves.with_side_length(2 * side),
            _ => halves,
        };
        let Ok(halves) = halves else { return None };
        let (mut spans, mut at) = ([[[0; 2]; ROWS]; 2], 0);
        while at < 2 * ROWS {
            let (row, half) = ((at / 2) as i32 - Self::MIDDLE, at as i32 % 2);
            let first = match layout.orientation() {
                Orientation::Flat => IntPoint::new(1, 2 * row + 1 - half),
                Orientation::Pointy => IntPoint::new(1 - half, 2 * row + 1),
            };
            spans[at % 2][at / 2] =
                [-run(&halves, IntPoint::new(first.x - 2, first.y), -2), run(&halves, first, 2)];
            at += 1;
        }
        Some(Self { layout: layout.with_y_axis(YAxis::Down), y_axis: layout.y_axis(), spans })
    }

    /// Fills each visible cell of `region` for which `color_of` gives a color.
    ///
    /// `corner` is the world point at the target's corner with the least x and y. The cost follows what is visible.
    /// A region that wraps is repeated across the target.
    ///
    /// ```
    /// use hexcore::integer::{IntLayout, IntPoint};
    /// use hexcore::{Hex, Region};
    /// use hexrender_trait::spans::{CellRaster, PixelBuffer};
    ///
    /// const PIXELS: IntLayout = IntLayout::flat(12, 14);
    /// static RASTER: CellRaster<{ CellRaster::rows_for(PIXELS) }> = CellRaster::new(PIXELS);
    ///
    /// let (mut screen, corner) = (PixelBuffer::new([0_u16; 64 * 64], 64), IntPoint::new(-32, -32));
    /// RASTER
    ///     .fill(&mut screen, Region::hexagon(Hex::ZERO, 9), corner, |cell| (cell == Hex::ZERO).then_some(0xF800))?;
    /// assert_eq!(screen.pixels().iter().filter(|&&pixel| pixel == 0xF800).count(), 12 * 14);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The target's error, which stops the drawing.
    #[inline]
    pub fn fill<T: SpanTarget + ?Sized>(
        &self,
        target: &mut T,
        region: Region,
        corner: IntPoint,
        mut color_of: impl FnMut(Hex) -> Option<T::Color>,
    ) -> Result<(), T::Error> {
        let size = target.size().map(|side| side as i32);
        let cells =
            self.layout.visible_cells(region, IntAabb::new(corner, corner + size.into())).copies();
        #[expect(clippy::manual_try_fold, reason = "only `fold` can be specialized")]
        cells.fold(Ok(()), |drawn, (cell, center)| {
            drawn?;
            let Some(color) = color_of(own(&region, cell)) else { return Ok(()) };
            let spans = self.spans_of(cell);
            self.paint(target, size, center, color, |row| spans[row].map(i32::from))
        })
    }

    /// Draws a line inside each edge of a visible cell for which `color_of` gives a color: the cell's pixels that have a
    /// side on the neighbor in that direction. Otherwise it is like [`CellRaster::fill`].
    ///
    /// # Errors
    /// The target's error, which stops the drawing.
    pub fn outline<T: SpanTarget + ?Sized>(
        &self,
        target: &mut T,
        region: Region,
        corner: IntPoint,
        mut color_of: impl FnMut(Hex, Direction) -> Option<T::Color>,
    ) -> Result<(), T::Error> {
        let size = target.size().map(|side| side as i32);
        for (cell, center) in
            self.layout.visible_cells(region, IntAabb::new(corner, corner + size.into())).copies()
        {
            for edge in Direction::ALL {
                let Some(color) = color_of(own(&region, cell), edge) else { continue };
                let (own, other) = (self.spans_of(cell), self.spans_of(cell + edge));
                let shift = self.layout.hex_to_world(cell + edge) - self.layout.hex_to_world(cell);
                self.paint(target, size, center, color, |row| {
                    // The neighbor's pixels above and below this row, and a pixel to each side of those in it.
                    let (mut start, mut end) = (i32::from(i16::MAX), i32::from(i16::MIN));
                    for (up, wider) in [(-1, 0), (0, 1), (1, 0)] {
                        if let Some(&[first, past]) = other
                            .get((row as i32 + up - shift.y) as usize)
                            .filter(|span| span[0] < span[1])
                        {
                            (start, end) = (
                                start.min(i32::from(first) + shift.x - wider),
                                end.max(i32::from(past) + shift.x + wider),
                            );
                        }
                    }
                    [start.max(own[row][0].into()), end.min(own[row][1].into())]
                })?;
            }
        }
        Ok(())
    }

    #[inline]
    fn spans_of(&self, cell: Hex) -> &[Span; ROWS] {
        let (Hex { q, r }, IntPoint { x, y }) =
            (cell - self.layout.origin_cell(), self.layout.spacing());
        &self.spans[(if self.layout.orientation() == Orientation::Flat { q & y } else { r & x })
            as usize
            & 1]
    }

    /// Sets the span that `span_of` gives for each row of the raster, as far as it lies on the target.
    #[inline]
    fn paint<T: SpanTarget + ?Sized>(
        &self,
        target: &mut T,
        [width, height]: [i32; 2],
        center: IntPoint,
        color: T::Color,
        span_of: impl Fn(usize) -> [i32; 2],
    ) -> Result<(), T::Error> {
        let top = center.y - Self::MIDDLE;
        let (mut y, step) =
            if self.y_axis == YAxis::Up { (height - 1 - top.max(0), -1) } else { (top.max(0), 1) };
        for row in (-top).max(0) as usize..ROWS.min((height - top).max(0) as usize) {
            let [start, end] = span_of(row);
            let (start, end) = ((center.x + start).max(0), (center.x + end).min(width));
            if start < end {
                target.fill_span(y as u32, start as u32..end as u32, color)?;
            }
            y += step;
        }
        Ok(())
    }
}

/// The cell of a region that a visible one stands for.
#[inline(always)]
fn own(region: &Region, cell: Hex) -> Hex {
    if region.wrapping() == Wrap::None { cell } else { region.wrap(cell).unwrap_or(cell) }
}

/// How many points in a row lie in cell (0, 0), from `first` on and `step` apart along x.
const fn run(layout: &IntLayout, first: IntPoint, step: i32) -> i16 {
    let (mut count, mut stride) = (0, MAX_SPACING);
    while stride > 0 {
        if let Some(Hex { q: 0, r: 0 }) = hexcore::raw::cell_at(
            layout,
            IntPoint::new(first.x + (count + stride - 1) * step, first.y),
        ) {
            count += stride;
        }
        stride /= 2;
    }
    count as i16
}
