use core::ops::Range;

use embedded_graphics_core::prelude::{DrawTarget, Point, Size};
use embedded_graphics_core::primitives::Rectangle;

use super::SpanTarget;

/// Any `embedded-graphics` display as a [`SpanTarget`], in its own colors.
#[derive(Debug)]
pub struct DisplaySpans<'a, D>(&'a mut D);

impl<'a, D: DrawTarget> DisplaySpans<'a, D> {
    /// Draws to `display`.
    pub const fn new(display: &'a mut D) -> Self {
        Self(display)
    }
}

impl<D: DrawTarget> SpanTarget for DisplaySpans<'_, D> {
    type Color = D::Color;
    type Error = D::Error;

    fn size(&self) -> [u32; 2] {
        self.0.bounding_box().size.into()
    }

    fn fill_span(
        &mut self,
        row: u32,
        columns: Range<u32>,
        color: D::Color,
    ) -> Result<(), D::Error> {
        let start = self.0.bounding_box().top_left + Point::new(columns.start as i32, row as i32);
        self.0.fill_solid(&Rectangle::new(start, Size::new(columns.len() as u32, 1)), color)
    }
}
