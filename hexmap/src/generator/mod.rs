//! World generation.
//!
//! [`Zone::load`] gives a `procgen` zone with its world. [`Zone::generate`] fills it again, as after a change of seed: it takes
//! the chunks that the settings name in a [`ChunkSet`], and [`Generated`] reports what was placed where.
//!
//! A zone file stores only the seed, so a world is stored data. A generator never changes its results: a changed
//! algorithm gets a new `generator` number. Generator 2's [`Terrain`] also fills [endless maps](crate::paged).
//!
//! That makes caves. For land and sea there is the [`overworld`](crate::overworld), and for anything else [`Noise`].

mod allowance;
mod chunk_key;
mod chunk_set;
pub(crate) mod dice;
mod error;
mod load;
pub(crate) mod noise;
mod report;
mod saved_game;
mod steps;

pub use chunk_key::ChunkKey;
pub use chunk_set::ChunkSet;
pub use error::GenerateError;
pub use noise::Noise;
pub use report::{Generated, PlacedChunk, Progress, Stage};
pub use steps::Terrain;

use crate::{GridMap, Zone};

impl Zone {
    /// Fills a hex `procgen` zone from its settings and seed, and reports what was placed where.
    ///
    /// The same settings and chunks give the same world on every platform and in every release, whatever
    /// the zone's layout. Cells that were placed or cleared by hand stay as they are, and so do edge walls. On a zone that wraps,
    /// generator 2's world goes on across the seams.
    ///
    /// ```
    /// use hexmap::{ChunkSet, Zone};
    ///
    /// let (mut zone, _) = Zone::parse_ungenerated(
    ///     "size 64\ngridtype hex\nprocgen true\nseed 7\nnoise_frequency 0.1\ncelltype rock 9 9 9 255 99 99 99 255",
    /// )?;
    /// zone.generate(&ChunkSet::new())?;
    /// assert!(zone.map().bit_plane().count() > 1000 && !zone.map().cell_is_solid([32, 32]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the zone is square or not `procgen`, it asks generator 1 for a shape, a setting is absurd or past a limit, or a chunk is
    /// missing or names a cell type that the zone lacks. The zone is then left as it was.
    pub fn generate(&mut self, chunks: &ChunkSet) -> Result<Generated, GenerateError> {
        self.generate_with_progress(chunks, |_| {})
    }

    /// [`Zone::generate`], calling `progress` as it goes.
    ///
    /// # Errors
    /// As [`Zone::generate`].
    pub fn generate_with_progress(
        &mut self,
        chunks: &ChunkSet,
        mut progress: impl FnMut(Progress),
    ) -> Result<Generated, GenerateError> {
        let old = self.map.as_hex().ok_or(GenerateError::NotHex)?;
        if !self.generator_settings().procgen {
            return Err(GenerateError::NotProcgen);
        }
        if old.cell_types().is_empty() {
            return Err(GenerateError::NoCellTypes);
        }
        chunks.check(self.generator_settings(), old.cell_types().len())?;
        let (mut map, generated) = steps::generate(self, old, chunks, &mut progress)?;
        match old.boundary_cell() {
            Some(look) => map.set_boundary_cell(look),
            None => map.set_boundary_cell(None),
        }
        _ = map.set_wrap(old.region().wrapping());
        old.walled_edges().for_each(|(edge, id)| _ = map.set_edge_wall(edge, Some(id)));
        self.map = GridMap::Hex(map);
        let drops = generated.drops.iter().map(|(hex, item)| ((*hex).into(), item.clone()));
        self.remember(generated.markers.clone(), drops.collect());
        Ok(generated)
    }
}
