//! The passes that follow edges: outline, glow and grid lines.
//!
//! Each draws strips inside cells. Where two strips of a cell meet, they are mitered toward its center.
//! Where a strip ends at an edge that has none, it ends along that edge, at the very point where the
//! neighbor's strip begins. So joins have no gaps and no overlaps.
//!
//! With another side length, the next edge may have no length, or go straight on. There each strip is mitered, and a wedge
//! leads from it to that edge.

use hexcore::space::Scalar;
use hexcore::{Hex, Layout, Point};

use crate::scene::Looks;
use crate::scene::polygons::Polygons;
use crate::{Color, Frame, RenderTarget, Scene, Vertex};

/// A level in a strip's cross section: how far in it lies, and its share of the color's opacity.
type Level = (f32, u8);

impl<R: RenderTarget + ?Sized, T: Scalar> Frame<'_, R, T> {
    #[inline(never)]
    pub(super) fn outline<const N: usize>(
        &mut self,
        grid: &impl Polygons<T, N>,
        looks: &Looks<'_, impl Scene<T> + ?Sized>,
    ) -> Result<(), R::Error> {
        grid.visible(self.view, looks.extent, looks.outside.is_some()).try_for_each(|cell| {
            match looks.at(cell) {
                Some(look) => self.outline_cell(
                    grid,
                    cell,
                    |other| looks.at(other) != Some(look),
                    look.outline,
                ),
                None => Ok(()),
            }
        })
    }

    pub(super) fn outline_cell<const N: usize>(
        &mut self,
        grid: &impl Polygons<T, N>,
        cell: Hex,
        differs: impl Fn(Hex) -> bool,
        color: Color,
    ) -> Result<(), R::Error> {
        let section = [(0.0, 255), (self.style.outline_width, 255)];
        self.strips(grid, cell, |other| differs(other).then_some(color), &section)
    }

    #[inline(never)]
    pub(super) fn glow<const N: usize>(
        &mut self,
        grid: &impl Polygons<T, N>,
        looks: &Looks<'_, impl Scene<T> + ?Sized>,
    ) -> Result<(), R::Error> {
        let (width, strength) = (self.style.glow_width, self.style.glow_strength);
        // Straight pieces along the curve (1 − x)³.
        let section = [
            (0.0, strength),
            (0.25 * width, strength / 5 * 2),
            (0.55 * width, strength / 10),
            (width, 0),
        ];
        grid.visible(self.view, looks.extent, true).try_for_each(|cell| {
            let own = looks.at(cell);
            let light = |other: Hex| {
                let other = looks.at(other);
                own.or(other).filter(|_| own != other).map(|look| look.outline)
            };
            self.strips(grid, cell, light, &section)
        })
    }

    #[inline(never)]
    pub(super) fn grid_lines(
        &mut self,
        layout: &Layout<T>,
        looks: &Looks<'_, impl Scene<T> + ?Sized>,
    ) -> Result<(), R::Error> {
        let (color, section) = (self.style.grid_color, [(0.0, 255), (self.style.grid_width, 255)]);
        let is_empty = |cell: Hex| looks.at(cell).is_none();
        let mut cells =
            layout.visible(self.view, looks.extent, false).filter(|&cell| is_empty(cell));
        cells.try_for_each(|cell| {
            self.strips(layout, cell, |other| is_empty(other).then_some(color), &section)
        })
    }

    /// Draws a strip inside each edge of `cell` for whose neighbor `color_toward` gives a color.
    pub(super) fn strips<const N: usize, G: Polygons<T, N>>(
        &mut self,
        grid: &G,
        cell: Hex,
        color_toward: impl Fn(Hex) -> Option<Color>,
        section: &[Level],
    ) -> Result<(), R::Error> {
        let colors = G::ACROSS.map(|step| color_toward(cell + step));
        if N == 6 && colors == [None; N] {
            return Ok(());
        }
        let corners = self.corners(grid, cell);
        let center = (corners[0] + corners[N / 2]) * 0.5;
        for edge in 0..N {
            let [before, next, after] = [N - 1, 1, 2].map(|turns| (edge + turns) % N);
            // From one corner, where a strip's end leads: to the center, or along an edge without a strip.
            let inward = |corner: usize, side: usize, far_corner: usize| match colors[side] {
                Some(_) => center - corners[corner],
                None => (corners[far_corner] - corners[corner]) * G::EDGE_PER_RADIUS,
            };
            let start = corners[edge];
            if let Some(color) = colors[edge] {
                let ends = [
                    (start, inward(edge, before, before)),
                    (corners[next], inward(next, next, after)),
                ];
                if grid.is_regular() {
                    self.strip(ends, color, section)?;
                    continue;
                }
                let end = |side: usize, around: [usize; 4]| match colors[side] {
                    Some(_) => center - corners[around[1]],
                    None => along_edge(around.map(|corner| corners[corner]), center, section),
                };
                let ends = [
                    (start, end(before, [before, edge, next, after])),
                    (corners[next], end(next, [after, next, edge, before])),
                ];
                let mitered = ends.map(|(corner, _)| (corner, center - corner));
                for [from, to] in [[ends[0], mitered[0]], mitered, [mitered[1], ends[1]]] {
                    if from != to {
                        self.strip([from, to], color, section)?;
                    }
                }
            } else if N == 4 && colors[before].is_none() {
                // Four squares meet at a corner, so a strip may have to turn round it inside this one.
                if let Some(color) = color_toward(cell + G::ACROSS[before] + G::ACROSS[edge]) {
                    let middle = (start, center - start);
                    self.strip([(start, inward(edge, before, before)), middle], color, section)?;
                    self.strip([middle, (start, inward(edge, edge, next))], color, section)?;
                }
            }
        }
        Ok(())
    }

    /// `ends` are two points on an edge, each with the vector along which the strip's end runs.
    fn strip(
        &mut self,
        ends: [(Point<f32>, Point<f32>); 2],
        color: Color,
        section: &[Level],
    ) -> Result<(), R::Error> {
        for pair in section.windows(2) {
            let vertex = |end: usize, (depth, share): Level| Vertex {
                position: (ends[end].0 + ends[end].1 * depth).to_array(),
                color: color.faded(share).to_array(),
            };
            let quad =
                [vertex(0, pair[0]), vertex(1, pair[0]), vertex(1, pair[1]), vertex(0, pair[1])];
            self.batch.fan(4)?.copy_from_slice(&quad);
        }
        Ok(())
    }
}

/// Where a strip on the edge from `own` to `other` ends on the edge from `own` to `far`: the way to a depth of 1.
///
/// Depth is by how much the neighbor across the strip's edge would have to grow to reach a point. So the cell beyond finds the same.
fn along_edge(
    [far, own, other, after]: [Point<f32>; 4],
    center: Point<f32>,
    section: &[Level],
) -> Point<f32> {
    let cross = |a: Point<f32>, b: Point<f32>| a.x * b.y - a.y * b.x;
    let deepest = section.last().map_or(1.0, |level| level.0);
    let rates = [other - own, after - other]
        .map(|face| cross(far - own, face) / cross(center - other, face));
    // It stops short of the strip from the edge's other end. A face without length has no rate.
    let rate = rates
        .into_iter()
        .fold((2.0 * deepest).lesser(1.0), |most, rate| if rate > most { rate } else { most });
    if rate > 0.0 { (far - own) / rate } else { Point::ZERO }
}
