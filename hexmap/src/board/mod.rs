//! The super-hexagon board.
//!
//! Players capture the cells of a [`Board`]. A cell and its six neighbors, once all are owned, form a hexagon and
//! lock its center. Seven locked cells in that shape are a super hexagon. [`Board::play`] has the rules of a turn.

mod draw;
mod stored;
mod turn;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

#[doc(inline)]
pub use hexcore::super_hexagon::*;
use hexcore::{BitPlane, Hex, Region};
use serde::{Deserialize, Serialize};
use turn::Turn;
pub use turn::TurnSideEffects;

use crate::HexMap;
use crate::limits::SizeError;
use crate::maps::empty_plane;

/// A player's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Player(pub u32);

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The state of a cell of a [`Board`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum BoardCell {
    /// Nobody owns it.
    #[default]
    Free,
    /// A player owns it.
    Captured(Player),
    /// A player owns it, and it is the center of a hexagon.
    Locked(Player),
}

impl BoardCell {
    /// Who owns it, locked or not.
    #[must_use]
    pub const fn owner(self) -> Option<Player> {
        match self {
            Self::Free => None,
            Self::Captured(player) | Self::Locked(player) => Some(player),
        }
    }

    /// Whether it is locked.
    #[must_use]
    pub const fn is_locked(self) -> bool {
        matches!(self, Self::Locked(_))
    }
}

/// Why a move was refused. The board is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The tile is off the board.
    #[error("tile {0} is off the board")]
    OffBoard(Hex),
    /// The tile is named twice in one turn.
    #[error("tile {0} is named twice")]
    Repeated(Hex),
}

/// A hexagon of cells around (0, 0), on which players capture tiles and lock hexagons.
///
/// A turn's cost follows the tiles played and the cells set since the last turn, not the board's size.
///
/// ```
/// use hexmap::{Board, Hex, Player};
///
/// let mut board = Board::new(3)?;
/// let effects = board.play(Player(0), Hex::ZERO.range(1))?;
/// assert_eq!((effects.hexagons_formed, effects.tiles_replaced.len()), (vec![Hex::ZERO], 6));
/// assert_eq!((board.locked_by(Hex::ZERO), board.score(Player(0))), (Some(Player(0)), 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "stored::Stored", into = "stored::Stored")]
pub struct Board {
    cells: HexMap<BoardCell>,
    locked: BitPlane<Vec<u64>>,
    scores: BTreeMap<Player, u64>,
    /// The cells that were set directly since the last turn. A turn leaves no formation behind, so a new one
    /// holds one of these or a tile that is played.
    unsettled: BTreeSet<Hex>,
}

impl Board {
    /// A free board of the cells within `radius` steps of (0, 0).
    ///
    /// ```
    /// use hexmap::board::Board;
    /// use hexmap::prelude::*;
    ///
    /// assert_eq!(Board::new(2)?.cells().len(), 19);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it has more than [`MAX_CELLS`](crate::limits::MAX_CELLS) cells, as it does above radius 4729.
    pub fn new(radius: u32) -> Result<Self, SizeError> {
        SizeError::check([Hex::ZERO.range(radius).len()])?;
        let region = Region::hexagon(Hex::ZERO, radius);
        let cells = HexMap::new(region, BoardCell::Free)?;
        Ok(Self {
            cells,
            locked: empty_plane(region.bounds()),
            scores: BTreeMap::new(),
            unsettled: BTreeSet::new(),
        })
    }

    /// The number of steps from its center to its edge.
    #[must_use]
    pub const fn radius(&self) -> u32 {
        self.cells.region().bounds().width() / 2
    }

    /// Its cells.
    #[must_use]
    pub const fn cells(&self) -> &HexMap<BoardCell> {
        &self.cells
    }

    /// A cell's state, or `None` off the board.
    #[must_use]
    pub fn cell(&self, hex: Hex) -> Option<BoardCell> {
        self.cells.get(hex).copied()
    }

    /// Who has locked a cell.
    #[must_use]
    pub fn locked_by(&self, hex: Hex) -> Option<Player> {
        self.cell(hex).filter(|cell| cell.is_locked())?.owner()
    }

    /// Whether a cell and its six neighbors are all on the board and all locked, by any mix of players.
    #[must_use]
    pub(crate) fn is_super_hexagon_center(&self, center: Hex) -> bool {
        hexcore::is_super_hexagon_center(center, |hex| self.locked.get(hex))
    }

    /// The centers of all super hexagons, in `(q, r)` order. A turn replaces them, so there are some only after
    /// cells were set directly.
    ///
    /// ```
    /// use hexmap::board::{Board, BoardCell, Player};
    /// use hexmap::prelude::*;
    ///
    /// let mut board = Board::new(3)?;
    /// for cell in Hex::ZERO.range(1) {
    ///     board.set_cell(cell, BoardCell::Locked(Player(0)))?;
    /// }
    /// assert!(board.find_super_hexagon_formations().eq([Hex::ZERO]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn find_super_hexagon_formations(&self) -> SuperHexagons<'_> {
        hexcore::find_super_hexagon_formations(&self.locked)
    }

    /// A player's points.
    #[must_use]
    pub fn score(&self, player: Player) -> u64 {
        self.scores.get(&player).copied().unwrap_or(0)
    }

    /// Every player who has points, with them.
    pub fn scores(&self) -> impl ExactSizeIterator<Item = (Player, u64)> {
        self.scores.iter().map(|(&player, &score)| (player, score))
    }

    /// Sets a cell directly, for a game with capture rules of its own. Formations are found at the next
    /// turn or [`Board::resolve`].
    ///
    /// # Errors
    /// If the cell is off the board.
    pub fn set_cell(&mut self, hex: Hex, cell: BoardCell) -> Result<(), BoardError> {
        self.write(hex, cell)?;
        self.unsettled.insert(hex);
        Ok(())
    }

    /// Plays a turn: captures the tiles, forms hexagons, finds super hexagons, and replaces cells.
    ///
    /// 1. Each tile that is unlocked, and free or already the player's, is captured.
    /// 2. In `(q, r)` order, each unlocked center whose seven cells all have owners is locked by the player who
    ///    owns most of them, for a point. A tie for first place forms nothing.
    /// 3. Super hexagons are found. They give no points.
    /// 4. The unlocked neighbors of new hexagons, and all cells of super hexagons, become free.
    ///
    /// ```
    /// use hexmap::board::{Board, Player};
    /// use hexmap::prelude::*;
    ///
    /// let mut board = Board::new(3)?;
    /// let turn = board.play(Player(0), Hex::ZERO.range(1))?;
    /// assert_eq!((turn.hexagons_formed, board.score(Player(0))), (vec![Hex::ZERO], 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a tile is off the board or named twice.
    pub fn play(
        &mut self,
        player: Player,
        tiles: impl IntoIterator<Item = Hex>,
    ) -> Result<TurnSideEffects, BoardError> {
        let outcome = Turn::new(self).capture(player, tiles)?.resolve();
        Ok(self.apply(outcome))
    }

    /// What [`Board::play`] would do, without doing it.
    ///
    /// ```
    /// use hexmap::board::{Board, Player};
    /// use hexmap::prelude::*;
    ///
    /// let board = Board::new(3)?;
    /// assert_eq!(board.preview(Player(0), Hex::ZERO.range(1))?.points, [(Player(0), 1)]);
    /// assert_eq!(board.score(Player(0)), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Board::play`].
    pub fn preview(
        &self,
        player: Player,
        tiles: impl IntoIterator<Item = Hex>,
    ) -> Result<TurnSideEffects, BoardError> {
        Ok(Turn::new(self).capture(player, tiles)?.resolve().0)
    }

    /// Does the rest of a turn without capturing anything: it forms and scores hexagons, finds super hexagons, and frees their cells.
    pub fn resolve(&mut self) -> TurnSideEffects {
        let outcome = Turn::new(self).resolve();
        self.apply(outcome)
    }

    fn apply(
        &mut self,
        (effects, changes): (TurnSideEffects, BTreeMap<Hex, BoardCell>),
    ) -> TurnSideEffects {
        changes.into_iter().for_each(|(hex, cell)| _ = self.write(hex, cell));
        for &(player, points) in &effects.points {
            self.scores.insert(player, self.score(player).saturating_add(points));
        }
        self.unsettled.clear();
        effects
    }

    fn write(&mut self, hex: Hex, cell: BoardCell) -> Result<(), BoardError> {
        self.cells.set(hex, cell).map_err(|_| BoardError::OffBoard(hex))?;
        _ = self.locked.set(hex, cell.is_locked());
        Ok(())
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.cells == other.cells && self.scores == other.scores
    }
}

impl Eq for Board {}
