//! Keeps a small zone from buying much time or memory.

use super::GenerateError;
use crate::limits::{MAX_CHUNK_WORK, MAX_CORRIDOR_WORK, MAX_PLACED};

/// A limit, and how much of it has been used.
pub(super) struct Allowance {
    used: u64,
    limit: u64,
    what: &'static str,
}

impl Allowance {
    pub(super) const fn placed() -> Self {
        Self {
            used: 0,
            limit: MAX_PLACED,
            what: "obstacles, spawns and drops; lower `obstacle_density`, or use chunks with fewer",
        }
    }

    pub(super) fn chunk_work(cells: usize) -> Self {
        Self::work(
            MAX_CHUNK_WORK,
            cells,
            "tries of a chunk's cell; lower `obstacle_density`, or use smaller chunks",
        )
    }

    pub(super) fn corridor_work(cells: usize) -> Self {
        Self::work(
            MAX_CORRIDOR_WORK,
            cells,
            "steps in search of corridors; wall in fewer landmarks and markers",
        )
    }

    fn work(per_cell: u64, cells: usize, what: &'static str) -> Self {
        Self { used: 0, limit: per_cell * (cells as u64).max(1 << 20), what }
    }

    pub(super) const fn spend(&mut self, amount: usize) -> Result<(), GenerateError> {
        self.used += amount as u64;
        if self.used <= self.limit {
            Ok(())
        } else {
            Err(GenerateError::Limit { limit: self.limit, what: self.what })
        }
    }

    /// Counts one thing that holds a copy of this name.
    pub(super) const fn spend_on(&mut self, name: &str) -> Result<(), GenerateError> {
        self.spend(1 + name.len() / 64)
    }
}
