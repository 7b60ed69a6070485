//! The super-hexagon board.

use std::mem::MaybeUninit;

use hexmap::board::{BoardCell, BoardError, TurnSideEffects};
use hexmap::{Board, Player};

use super::arguments::{About, List, given, put};
use super::error::{hx_error, make, report};
use crate::bare::cell::hx_cell;
use crate::bare::pointers::items;
use crate::bare::status::{ask, hx_status, numbered};

/// A hexagon of cells around (0, 0), which players capture and lock.
pub struct hx_board {
    board: Board,
    last_turn: TurnSideEffects,
}

/// What has happened to a cell of a board.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct hx_claim(u32);

pub const HX_CLAIM_FREE: hx_claim = hx_claim(0);
pub const HX_CLAIM_CAPTURED: hx_claim = hx_claim(1);
pub const HX_CLAIM_LOCKED: hx_claim = hx_claim(2);

/// A cell of a board.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct hx_board_cell {
    pub claim: hx_claim,
    /// 0 on a free cell.
    pub player: u32,
}

/// One of the things that a turn does.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct hx_turn_effect(u32);

pub const HX_TURN_CELLS_CAPTURED: hx_turn_effect = hx_turn_effect(0);
/// Their centers.
pub const HX_TURN_HEXAGONS_FORMED: hx_turn_effect = hx_turn_effect(1);
/// Their centers.
pub const HX_TURN_SUPER_HEXAGONS_FORMED: hx_turn_effect = hx_turn_effect(2);
/// The cells that are free again.
pub const HX_TURN_TILES_REPLACED: hx_turn_effect = hx_turn_effect(3);

#[unsafe(no_mangle)]
pub extern "C" fn hx_board_new(
    radius: u32,
    board: Option<&mut MaybeUninit<*mut hx_board>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    make(board, "board", error, || {
        Ok(hx_board { board: Board::new(radius)?, last_turn: TurnSideEffects::default() })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn hx_board_free(board: Option<Box<hx_board>>) {
    drop(board);
}

#[unsafe(no_mangle)]
pub extern "C" fn hx_board_get_cell(
    board: Option<&hx_board>,
    cell: hx_cell,
    state: Option<&mut MaybeUninit<hx_board_cell>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let found =
            given!(board)?.board.cell(cell.into()).ok_or(BoardError::OffBoard(cell.into()))?;
        let claim = if found.is_locked() {
            HX_CLAIM_LOCKED
        } else {
            found.owner().map_or(HX_CLAIM_FREE, |_| HX_CLAIM_CAPTURED)
        };
        Ok(put!(
            state,
            hx_board_cell { claim, player: found.owner().map_or(0, |player| player.0) }
        )?)
    })
}

/// Sets a cell, for a game with capture rules of its own. A turn without tiles then applies the other rules.
#[unsafe(no_mangle)]
pub extern "C" fn hx_board_set_cell(
    board: Option<&mut hx_board>,
    cell: hx_cell,
    state: hx_board_cell,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let player = Player(state.player);
        let state = numbered(
            &[BoardCell::Free, BoardCell::Captured(player), BoardCell::Locked(player)],
            state.claim.0,
        )
        .about("state.claim")?;
        Ok(given!(board)?.board.set_cell(cell.into(), state)?)
    })
}

/// Plays a turn. `hx_board_last_turn` then tells what it did.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_board_play(
    board: Option<&mut hx_board>,
    player: u32,
    tiles: *const hx_cell,
    count: usize,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let (board, tiles) = (given!(board)?, unsafe { items(tiles, count) }.about("tiles")?);
        board.last_turn =
            board.board.play(Player(player), tiles.iter().map(|&tile| tile.into()))?;
        Ok(())
    })
}

/// Lists the cells of one effect of the last turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_board_last_turn(
    board: Option<&hx_board>,
    effect: hx_turn_effect,
    cells: *mut hx_cell,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let (list, turn) =
            (unsafe { List::new(cells, capacity, count) }?, &given!(board)?.last_turn);
        let effects = [
            &turn.cells_captured,
            &turn.hexagons_formed,
            &turn.superhexagons_formed,
            &turn.tiles_replaced,
        ];
        list.fill(numbered(&effects, effect.0).about("effect")?.iter().copied())
    })
}

/// Lists the centers of the super hexagons on the board: seven cells that are all locked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_board_super_hexagons(
    board: Option<&hx_board>,
    cells: *mut hx_cell,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        unsafe { List::new(cells, capacity, count) }?
            .fill(given!(board)?.board.find_super_hexagon_formations())
    })
}

/// A player's points.
#[unsafe(no_mangle)]
pub extern "C" fn hx_board_score(board: Option<&hx_board>, player: u32) -> u64 {
    ask(board, |board| board.board.score(Player(player)))
}
