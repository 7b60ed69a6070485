//! The passes that cover whole cells: fill, stencil and fog.

use hexcore::Hex;
use hexcore::space::Scalar;

use super::beyond::Beyond;
use crate::backend::{STENCIL_CIRCUIT, STENCIL_WALL};
use crate::scene::Looks;
use crate::scene::polygons::{Polygons, padded};
use crate::{Color, Frame, MapCell, RenderTarget, Scene};

impl<R: RenderTarget + ?Sized, T: Scalar> Frame<'_, R, T> {
    pub(super) fn fill<const N: usize>(
        &mut self,
        grid: &(impl Polygons<T, N> + Beyond<T>),
        looks: &Looks<'_, impl Scene<T> + ?Sized>,
    ) -> Result<(), R::Error> {
        let color = |look: Option<MapCell>| look.map(|look| look.primary);
        self.cover(grid, looks, |cell| color(looks.at(cell)), color(looks.outside))
    }

    #[inline(never)]
    pub(super) fn stencil<const N: usize>(
        &mut self,
        grid: &(impl Polygons<T, N> + Beyond<T>),
        looks: &Looks<'_, impl Scene<T> + ?Sized>,
    ) -> Result<(), R::Error> {
        for (value, circuit) in [(STENCIL_CIRCUIT, true), (STENCIL_WALL, false)] {
            let color = |look: Option<MapCell>| {
                look.filter(|look| look.circuit == circuit).map(|look| look.primary)
            };
            self.batch.stencil = Some(value);
            self.cover(grid, looks, |cell| color(looks.at(cell)), color(looks.outside))?;
            self.batch.flush()?;
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn fog<const N: usize, G: Polygons<T, N> + Beyond<T>>(
        &mut self,
        grid: &G,
        looks: &Looks<'_, impl Scene<T> + ?Sized>,
    ) -> Result<(), R::Error> {
        let color = self.style.fog_color;

        // The ring around the map shows beside revealed cells, so that the map's edge can be seen.
        let shows = |cell: Hex| {
            looks.is_revealed(cell)
                || looks.own(cell).is_none()
                    && G::ACROSS.iter().any(|&step| looks.is_revealed(cell + step))
        };
        self.cover(grid, looks, |cell| (!shows(cell)).then_some(color), Some(color))
    }

    /// Covers the extent's cells. With an `outside` color, also the ring around them, and all beyond it.
    #[inline]
    pub(super) fn cover<const N: usize, G: Polygons<T, N> + Beyond<T>, S: ?Sized>(
        &mut self,
        grid: &G,
        looks: &Looks<'_, S>,
        color_of: impl Fn(Hex) -> Option<Color>,
        outside: Option<Color>,
    ) -> Result<(), R::Error> {
        for (q, run) in grid.visible_columns(self.view, looks.extent, outside.is_some()) {
            for r in run {
                if let Some(color) = color_of(Hex::new(q, r)) {
                    self.batch.polygon(&self.corners(grid, Hex::new(q, r)), color)?;
                }
            }
        }
        let Some(color) = outside else { return Ok(()) };
        let mut columns = grid.columns(self.view, padded(looks.extent.bounds(), 2)).peekable();
        let sees_beyond = columns.peek().is_none()
            || columns.any(|(q, run)| {
                let drawn = G::ringed_column(&looks.extent, q);
                run.start < drawn.start || run.end > drawn.end
            });
        if sees_beyond {
            grid.beyond(self.view, &looks.extent, |quad| {
                let quad = quad.map(|corner| self.narrow(corner));
                self.batch.polygon(&quad, color)
            })?;
        }
        Ok(())
    }
}
