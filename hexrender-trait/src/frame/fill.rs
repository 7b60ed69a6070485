//! The passes that cover whole cells: fill, stencil and fog.

use core::array::from_fn;

use hexcore::space::Scalar;
use hexcore::{Hex, Point};

use super::beyond::Beyond;
use crate::backend::{STENCIL_CIRCUIT, STENCIL_WALL};
use crate::batch::RUN;
use crate::scene::Looks;
use crate::scene::polygons::{Polygons, padded};
use crate::{Color, Frame, MapCell, RenderTarget, Scene};

impl<R: RenderTarget + ?Sized, T: Scalar> Frame<'_, R, T> {
    pub(super) fn fill<const N: usize>(
        &mut self,
        grid: &(impl Polygons<T, N> + Beyond<T>),
        looks: &Looks<'_, impl Scene<T> + ?Sized>,
    ) -> Result<(), R::Error> {
        let outside = looks.outside.map(|look| look.primary);
        self.cover(grid, looks, |first, fills| looks.fills_along(first, fills), outside)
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
            self.cover(
                grid,
                looks,
                one_by_one(|cell| color(looks.at(cell))),
                color(looks.outside),
            )?;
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
        self.cover(grid, looks, one_by_one(|cell| (!shows(cell)).then_some(color)), Some(color))
    }

    /// Covers the extent's cells. With an `outside` color, also the ring around them, and all beyond it.
    ///
    /// `colors_along` gives the colors of a run of cells, from one toward greater `r`.
    #[inline]
    pub(super) fn cover<const N: usize, G: Polygons<T, N> + Beyond<T>, S: ?Sized>(
        &mut self,
        grid: &G,
        looks: &Looks<'_, S>,
        colors_along: impl Fn(Hex, &mut [Option<Color>]),
        outside: Option<Color>,
    ) -> Result<(), R::Error> {
        let mut colors = [None; RUN];
        for (q, run) in grid.visible_columns(self.view, looks.extent, outside.is_some()) {
            for r in run.clone().step_by(RUN) {
                let colors = &mut colors[..RUN.min(run.end.abs_diff(r) as usize)];
                colors_along(Hex::new(q, r), colors);
                self.column(grid, Hex::new(q, r), colors)?;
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

    /// Draws those cells of a run that have a color.
    #[inline(never)]
    fn column<const N: usize>(
        &mut self,
        grid: &impl Polygons<T, N>,
        first: Hex,
        colors: &[Option<Color>],
    ) -> Result<(), R::Error> {
        let (min, cell) = (self.view.min, |step: usize| Hex::new(first.q, first.r + step as i32));
        let narrow = |corner: Point<T>| (corner - min).to_f32();
        // Firmware saves the flash of the faster way.
        let Some(layout) = grid.flat_hexagons().filter(|_| !cfg!(target_os = "none")) else {
            return self.batch.polygons::<N>(
                colors,
                #[inline(always)]
                |step| {
                    let corners = grid.polygon(cell(step));
                    from_fn(|corner| narrow(corners[corner]))
                },
            );
        };
        // The cells of a column share the x of each corner, and one begins at the y where the last ends.
        let (xs, mut ys) =
            (layout.corners(first).map(|corner| narrow(corner).x), [[0.0; 2]; RUN + 1]);
        for (step, ys) in ys[..=colors.len()].iter_mut().enumerate() {
            let [middle, .., low] = layout.corners(cell(step));
            *ys = [narrow(low).y, narrow(middle).y];
        }
        self.batch.polygons::<6>(
            colors,
            #[inline(always)]
            |step| {
                let ([low, middle], [high, _]) = (ys[step % RUN], ys[step % RUN + 1]);
                from_fn(|corner| {
                    Point::new(xs[corner], [middle, high, high, middle, low, low][corner])
                })
            },
        )
    }
}

/// Gives the colors of a run by asking about each cell.
#[inline]
pub(super) fn one_by_one(
    color_of: impl Fn(Hex) -> Option<Color>,
) -> impl Fn(Hex, &mut [Option<Color>]) {
    move |first, colors| {
        colors
            .iter_mut()
            .zip(first.r..)
            .for_each(|(color, r)| *color = color_of(Hex::new(first.q, r)));
    }
}
