//! The buffers that triangles are gathered in before they go to a target.

mod builder;

pub(crate) use builder::{Batch, RUN};

use crate::{RenderTarget, Vertex};

/// The most vertices, and the most indices, in one batch.
pub const MAX_BATCH: usize = 65_535;
/// The fewest vertices that a [`Batcher`] works with.
pub const MIN_VERTICES: usize = 16;
/// The fewest indices that a [`Batcher`] works with.
pub const MIN_INDICES: usize = 48;

/// The buffers that batches are built in. They may be arrays, slices or vectors.
///
/// When they fill, the batch is sent and they are used again, so their size changes only how many
/// batches a picture takes.
#[derive(Clone)]
pub struct Batcher<V, I> {
    vertices: V,
    indices: I,
}

impl<V: AsMut<[Vertex]>, I: AsMut<[u16]>> Batcher<V, I> {
    /// A batcher over these buffers. About two indices to a vertex fills them evenly.
    ///
    /// ```
    /// use hexrender_trait::{Batcher, Vertex};
    ///
    /// assert!(Batcher::new([Vertex::ZERO; 256], [0; 512]).is_ok());
    /// assert!(Batcher::new([Vertex::ZERO; 3], [0; 3]).is_err());
    /// ```
    ///
    /// # Errors
    /// If there are fewer than [`MIN_VERTICES`] or [`MIN_INDICES`].
    pub fn new(mut vertices: V, mut indices: I) -> Result<Self, BufferError> {
        let error =
            BufferError { vertices: vertices.as_mut().len(), indices: indices.as_mut().len() };
        if error.vertices < MIN_VERTICES || error.indices < MIN_INDICES {
            return Err(error);
        }
        Ok(Self { vertices, indices })
    }

    pub(crate) fn batch<'a, R: RenderTarget + ?Sized>(
        &'a mut self,
        target: &'a mut R,
    ) -> Batch<'a, R> {
        Batch::new(target, self.vertices.as_mut(), self.indices.as_mut())
    }
}

impl<V, I> core::fmt::Debug for Batcher<V, I> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Batcher").finish_non_exhaustive()
    }
}

/// The buffers given to a [`Batcher`] are too small.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a batcher needs {MIN_VERTICES} vertices and {MIN_INDICES} indices, but has {vertices} and {indices}"
)]
pub struct BufferError {
    vertices: usize,
    indices: usize,
}
