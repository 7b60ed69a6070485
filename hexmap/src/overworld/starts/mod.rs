//! Fair places to start.
//!
//! The places where a player might start are rated. For each of many bands of worth, the players are dealt out to the landmasses
//! that have such places, and put far apart on them. The best band wins, and its starts then move away from each other.

mod bands;
mod land;
mod spread;

use hexcore::{Hex, Navigable};
use land::{Land, Site};
use spread::Spreader;

use crate::generator::{Progress, Stage};
use crate::limits::SizeError;
use crate::{HexMap, Navigator};

const LARGEST_RADIUS: u32 = 32;

/// Where a player starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Start {
    /// An open cell.
    pub cell: Hex,
    /// The worth of the cells around it.
    pub worth: u64,
    /// The cells of its landmass, divided by the players on it.
    pub room: usize,
}

/// Why no starts were chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// Not every player can have room.
    #[error(
        "too little land: {players} players each need {room} connected cells to walk on, and there is room for {fits}"
    )]
    #[non_exhaustive]
    TooLittleLand {
        /// How many were to be placed.
        players: usize,
        /// The cells that each needs.
        room: usize,
        /// How many players the map would take.
        fits: usize,
    },
    /// The radius is above 32.
    #[error("the radius of a start is {0}, but must be at most {LARGEST_RADIUS}")]
    Radius(u32),
    /// The map has too many cells.
    #[error(transparent)]
    TooLarge(#[from] SizeError),
}

/// How to place players on a map, far apart and with equal chances.
///
/// ```
/// use hexmap::overworld::StartOptions;
/// use hexmap::prelude::*;
///
/// let board = Region::hexagon(Hex::ZERO, 12);
/// let starts = StartOptions::new(3).choose(&board, |_| 1)?;
/// assert!(starts[0].cell.distance(starts[1].cell) > 12 && starts.iter().all(|start| start.worth == 37));
///
/// let error = StartOptions::new(8).choose(&board, |_| 1).unwrap_err();
/// assert!(error.to_string().ends_with("there is room for 7"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "spawn points", alias = "start positions")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StartOptions {
    players: usize,
    room: usize,
    radius: u32,
}

impl StartOptions {
    /// For so many players.
    #[must_use]
    pub const fn new(players: usize) -> Self {
        Self { players, room: 60, radius: 3 }
    }

    /// The fewest cells that a landmass must have for each player on it: 60 by default, and at least 1.
    #[must_use]
    pub const fn with_room(self, cells: usize) -> Self {
        Self { room: if cells == 0 { 1 } else { cells }, ..self }
    }

    /// A start is worth the sum of the cells within this distance of it, walls and what lies behind them included: 3 by default, and at most 32.
    /// With 0, your measure rates the start itself.
    #[must_use]
    pub const fn with_radius(self, radius: u32) -> Self {
        Self { radius, ..self }
    }

    /// A start for each player. `worth` is your measure of a cell, such as its food, and is asked once for each.
    ///
    /// Distances are those of paths, with the map's seams, edge walls, costs and links. Land beyond a link does not count as room.
    /// Worths differ by at most 5% if places that good can be found far apart, and otherwise by the least of 10%, 20%, 40% or more.
    /// The same map and measure give the same starts on every platform and in every release.
    ///
    /// ```
    /// use hexmap::overworld::StartOptions;
    /// use hexmap::prelude::*;
    ///
    /// let starts = StartOptions::new(2).choose(&Region::hexagon(Hex::ZERO, 12), |_| 1)?;
    /// assert!(starts[0].cell.distance(starts[1].cell) > 10);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is too little land, the radius is too large, or the map has more than [`MAX_CELLS`](crate::limits::MAX_CELLS) cells.
    pub fn choose(
        &self,
        map: &impl Navigable,
        worth: impl FnMut(Hex) -> u32,
    ) -> Result<Vec<Start>, StartError> {
        self.choose_with_progress(map, worth, |_| {})
    }

    /// [`StartOptions::choose`], calling `progress` as it goes.
    ///
    /// # Errors
    /// As [`StartOptions::choose`].
    pub fn choose_with_progress(
        &self,
        map: &impl Navigable,
        mut worth: impl FnMut(Hex) -> u32,
        mut progress: impl FnMut(Progress),
    ) -> Result<Vec<Start>, StartError> {
        self.choose_on(map, &mut worth, &mut progress)
    }

    /// Without their types, one copy of the searches serves every map.
    fn choose_on(
        &self,
        map: &dyn Navigable,
        worth: &mut dyn FnMut(Hex) -> u32,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Vec<Start>, StartError> {
        if self.radius > LARGEST_RADIUS {
            return Err(StartError::Radius(self.radius));
        }
        let mut report = |fraction| progress(Progress { stage: Stage::Starts, fraction });
        report(0.0);
        let worths = HexMap::from_fn(map.region(), worth)?;
        let mut navigator = Navigator::new();
        let land = Land::survey(&mut navigator, map, &worths, self)?;
        let mut starts = Vec::new();
        if self.players > 0 {
            report(0.3);
            let mut spreader = Spreader { navigator, map, land: &land };
            let mut placement = bands::fairest(&mut spreader, self.players, &mut |share| {
                report(0.3 + 0.4 * share)
            })?;
            spreader.settle(&mut placement, &mut |share| report(0.7 + 0.25 * share))?;
            starts.extend(placement.starts.iter().map(|&id| {
                let &Site { cell, worth, mass, .. } = land.site(id);
                Start { cell, worth, room: land.masses[mass.0].cells / placement.players[mass.0] }
            }));
        }
        progress(Progress { stage: Stage::Done, fraction: 1.0 });
        Ok(starts)
    }
}

/// For two players.
impl Default for StartOptions {
    fn default() -> Self {
        Self::new(2)
    }
}
