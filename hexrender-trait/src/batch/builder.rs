use hexcore::Point;

use crate::batch::MAX_BATCH;
use crate::{Color, RenderTarget, Vertex};

/// The most polygons that are added at once. Firmware saves the stack and the flash.
pub(crate) const RUN: usize = if cfg!(target_os = "none") { 4 } else { 64 };

/// The indices of a run of fans with up to six corners each, counted from its first vertex.
const fn fans(corners: usize) -> [u16; 12 * RUN] {
    let (mut indices, mut at) = ([0; 12 * RUN], 0);
    while at < indices.len() {
        let (fan, triangle) = (at / 3 / (corners - 2), at / 3 % (corners - 2));
        indices[at] = (fan * corners + [0, triangle + 1, triangle + 2][at % 3]) as u16;
        at += 1;
    }
    indices
}

/// The batch that is being built.
pub(crate) struct Batch<'a, R: ?Sized> {
    target: &'a mut R,
    vertices: &'a mut [Vertex],
    indices: &'a mut [u16],
    vertex_count: usize,
    index_count: usize,
    /// The value that it writes, if it is a stencil batch.
    pub(crate) stencil: Option<u8>,
}

impl<'a, R: RenderTarget + ?Sized> Batch<'a, R> {
    pub(crate) fn new(
        target: &'a mut R,
        vertices: &'a mut [Vertex],
        indices: &'a mut [u16],
    ) -> Self {
        let (most_vertices, most_indices) =
            (vertices.len().min(MAX_BATCH), indices.len().min(MAX_BATCH));
        Self {
            target,
            vertices: &mut vertices[..most_vertices],
            indices: &mut indices[..most_indices],
            vertex_count: 0,
            index_count: 0,
            stencil: None,
        }
    }

    /// Adds a convex polygon of 3 to `MIN_VERTICES` corners as a fan, and gives its vertices to fill in.
    #[inline]
    pub(crate) fn fan(&mut self, corners: usize) -> Result<&mut [Vertex], R::Error> {
        let index_count = 3 * (corners - 2);
        if self.vertex_count + corners > self.vertices.len()
            || self.index_count + index_count > self.indices.len()
        {
            self.flush()?;
        }
        let first = self.vertex_count as u16;
        let triangles = self.indices[self.index_count..][..index_count].chunks_exact_mut(3);
        for (triangle, step) in triangles.zip(1..) {
            triangle.copy_from_slice(&[first, first + step, first + step + 1]);
        }
        self.index_count += index_count;
        self.vertex_count += corners;
        Ok(&mut self.vertices[self.vertex_count - corners..][..corners])
    }

    #[inline]
    pub(crate) fn polygon(&mut self, corners: &[Point<f32>], color: Color) -> Result<(), R::Error> {
        for (vertex, corner) in self.fan(corners.len())?.iter_mut().zip(corners) {
            *vertex = Vertex { position: corner.to_array(), color: color.to_array() };
        }
        Ok(())
    }

    /// Adds a convex polygon for each color that there is in a [`RUN`], given its place in the list. That is faster than one at a time,
    /// since the counts can stay in registers.
    #[inline(always)]
    pub(crate) fn polygons<const N: usize>(
        &mut self,
        colors: &[Option<Color>],
        corners: impl Fn(usize) -> [Point<f32>; N],
    ) -> Result<(), R::Error> {
        let indices_each = 3 * (N - 2);
        let mut rest =
            colors.iter().enumerate().filter_map(|(place, color)| Some((place, (*color)?)));
        loop {
            let vertices = self.vertices[self.vertex_count..].as_chunks_mut::<N>().0;
            let indices = &mut self.indices[self.index_count..];
            let (room, mut count) = (vertices.len().min(indices.len() / indices_each), 0);
            for (vertices, (place, color)) in vertices[..room].iter_mut().zip(&mut rest) {
                for (vertex, corner) in vertices.iter_mut().zip(corners(place)) {
                    *vertex = Vertex { position: corner.to_array(), color: color.to_array() };
                }
                count += 1;
            }
            let (first, fans) =
                (self.vertex_count as u16, &const { &fans(N) }[..count * indices_each]);
            let ((groups, tail), (own_groups, own_tail)) =
                (indices[..fans.len()].as_chunks_mut::<16>(), fans.as_chunks::<16>());
            for (group, own) in groups.iter_mut().zip(own_groups) {
                *group = core::array::from_fn(|at| first + own[at]);
            }
            tail.iter_mut().zip(own_tail).for_each(|(index, own)| *index = first + own);
            self.vertex_count += count * N;
            self.index_count += count * indices_each;
            if rest.clone().next().is_none() {
                return Ok(());
            }
            self.flush()?;
        }
    }

    #[inline(never)]
    pub(crate) fn flush(&mut self) -> Result<(), R::Error> {
        let vertices = &self.vertices[..core::mem::take(&mut self.vertex_count)];
        let indices = &self.indices[..core::mem::take(&mut self.index_count)];
        match self.stencil {
            _ if indices.is_empty() => Ok(()),
            Some(value) => self.target.draw_stencil(vertices, indices, value),
            None => self.target.draw_triangles(vertices, indices),
        }
    }
}
