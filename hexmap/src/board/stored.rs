//! The serde form of a board.

use std::error::Error;

use hexcore::Hex;
use serde::{Deserialize, Serialize};

use super::{Board, BoardCell, BoardError, Player};
use crate::version::Version1;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Board")]
pub(super) struct Stored {
    version: Version1,
    radius: u32,
    /// The cells that are not free.
    cells: Vec<(Hex, BoardCell)>,
    scores: Vec<(Player, u64)>,
}

impl From<Board> for Stored {
    fn from(board: Board) -> Self {
        let owned =
            board.cells.values().iter().enumerate().filter(|(_, cell)| **cell != BoardCell::Free);
        Self {
            version: Version1,
            radius: board.radius(),
            cells: owned
                .filter_map(|(index, &cell)| Some((board.cells.region().hex_at(index)?, cell)))
                .collect(),
            scores: board.scores().collect(),
        }
    }
}

impl TryFrom<Stored> for Board {
    type Error = Box<dyn Error>;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let mut board = Self::new(stored.radius)?;
        for (hex, cell) in stored.cells {
            if board.unsettled.contains(&hex) {
                return Err(BoardError::Repeated(hex).into());
            }
            board.set_cell(hex, cell)?;
        }
        for (player, score) in stored.scores {
            if board.scores.insert(player, score).is_some() {
                return Err(format!("player {player} has two scores").into());
            }
        }
        Ok(board)
    }
}
