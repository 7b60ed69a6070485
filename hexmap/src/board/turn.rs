//! Works out a turn without touching the board.

use std::collections::{BTreeMap, BTreeSet};

use hexcore::Hex;
use hexcore::super_hexagon::super_hexagons_near;
use serde::{Deserialize, Serialize};

use super::{Board, BoardCell, BoardError, Player};

/// What a turn did. Every list is in `(q, r)` order, or by player, and names nothing twice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TurnSideEffects {
    /// The tiles that the player captured.
    pub cells_captured: Vec<Hex>,
    /// The centers of the hexagons that were locked.
    pub hexagons_formed: Vec<Hex>,
    /// The centers of the super hexagons that were found.
    pub superhexagons_formed: Vec<Hex>,
    /// The cells that are free again.
    pub tiles_replaced: Vec<Hex>,
    /// Each player who gained points, with how many.
    pub points: Vec<(Player, u64)>,
}

pub(super) struct Turn<'a> {
    board: &'a Board,
    changes: BTreeMap<Hex, BoardCell>,
}

impl<'a> Turn<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        Self { board, changes: BTreeMap::new() }
    }

    fn cell(&self, hex: Hex) -> Option<BoardCell> {
        self.changes.get(&hex).copied().or_else(|| self.board.cell(hex))
    }

    fn is_locked(&self, hex: Hex) -> bool {
        self.cell(hex).is_some_and(BoardCell::is_locked)
    }

    pub(super) fn capture(
        mut self,
        player: Player,
        tiles: impl IntoIterator<Item = Hex>,
    ) -> Result<Self, BoardError> {
        let mut named = BTreeSet::new();
        for tile in tiles {
            let cell = self.board.cell(tile).ok_or(BoardError::OffBoard(tile))?;
            if !named.insert(tile) {
                return Err(BoardError::Repeated(tile));
            }
            if cell == BoardCell::Free || cell == BoardCell::Captured(player) {
                self.changes.insert(tile, BoardCell::Captured(player));
            }
        }
        Ok(self)
    }

    /// Steps 2 to 4. Gives the effects, and the new state of each cell that changed.
    pub(super) fn resolve(mut self) -> (TurnSideEffects, BTreeMap<Hex, BoardCell>) {
        let cells_captured: Vec<Hex> = self.changes.keys().copied().collect();
        let unsettled = || self.board.unsettled.iter().copied();
        let mut centers: BTreeSet<Hex> = unsettled()
            .chain(cells_captured.iter().copied())
            .flat_map(|hex| hex.range(1))
            .collect();
        let (mut hexagons_formed, mut points) = (Vec::new(), BTreeMap::new());
        while let Some(center) = centers.pop_first() {
            if let Some(winner) = self.winner(center) {
                self.changes.insert(center, BoardCell::Locked(winner));
                hexagons_formed.push(center);
                *points.entry(winner).or_insert(0) += 1;
                // Its new owner may break a tie at a later center. An earlier one is about to be replaced.
                centers.extend(center.neighbors().into_iter().filter(|&next| next > center));
            }
        }

        let newly_locked = self.board.unsettled.iter().chain(&hexagons_formed).copied();
        let supers: BTreeSet<Hex> =
            super_hexagons_near(newly_locked, |hex| self.is_locked(hex)).collect();
        let petals = hexagons_formed
            .iter()
            .flat_map(|center| center.neighbors())
            .filter(|&hex| !self.is_locked(hex));
        let replaced: BTreeSet<Hex> =
            petals.chain(supers.iter().flat_map(|center| center.range(1))).collect();
        self.changes.extend(replaced.iter().map(|&hex| (hex, BoardCell::Free)));
        let effects = TurnSideEffects {
            cells_captured,
            hexagons_formed,
            superhexagons_formed: supers.into_iter().collect(),
            tiles_replaced: replaced.into_iter().collect(),
            points: points.into_iter().collect(),
        };
        (effects, self.changes)
    }

    /// Who locks a center, if it forms a hexagon.
    fn winner(&self, center: Hex) -> Option<Player> {
        let BoardCell::Captured(owner) = self.cell(center)? else { return None };
        let mut owners = [owner; 7];
        for (owner, hex) in owners.iter_mut().zip(center.neighbors()) {
            *owner = self.cell(hex)?.owner()?;
        }
        let share = |player: Player| owners.iter().filter(|&&owner| owner == player).count();
        owners.into_iter().find(|&player| {
            owners.iter().all(|&other| other == player || share(other) < share(player))
        })
    }
}
