use std::collections::BTreeSet;

use hexmap::board::{BoardCell, BoardError, TurnSideEffects};
use hexmap::{Board, Hex, Player, strategy};
use proptest::prelude::*;
use serde::Deserialize;

use crate::fixtures::{assert_stored_whole, check};

#[test]
fn every_reference_turn_matches() {
    #[derive(Deserialize)]
    struct Game {
        radius: u32,
        turns: Vec<Turn>,
    }
    #[derive(Deserialize)]
    struct Turn {
        player: Player,
        tiles: Vec<Hex>,
        #[serde(flatten)]
        effects: TurnSideEffects,
    }
    let mut supers = 0;
    for line in include_str!("../data/board.jsonl").lines() {
        let game: Game = serde_json::from_str(line).unwrap();
        let mut board = Board::new(game.radius).unwrap();
        for Turn { player, tiles, mut effects } in game.turns {
            effects.cells_captured.sort();
            supers += effects.superhexagons_formed.len();
            assert_eq!(board.preview(player, tiles.clone()).as_ref(), Ok(&effects));
            assert_eq!(board.play(player, tiles), Ok(effects));
        }
        assert_stored_whole(&board);
    }
    assert!(supers > 0);
}

fn locked(radius: u32, cells: impl IntoIterator<Item = Hex>) -> Board {
    let mut board = Board::new(radius).unwrap();
    cells
        .into_iter()
        .zip(0..)
        .for_each(|(hex, turn)| board.set_cell(hex, BoardCell::Locked(Player(turn % 3))).unwrap());
    board
}

#[test]
fn a_super_hexagon_of_mixed_owners_is_replaced_and_gives_no_points() {
    let mut board = locked(3, Hex::ZERO.range(1));
    assert!(
        hexmap::board::is_super_hexagon_center(Hex::ZERO, |cell| board.locked_by(cell).is_some())
            && board.find_super_hexagon_formations().eq([Hex::ZERO])
    );
    assert_ne!(board.locked_by(Hex::ZERO), board.locked_by(Hex::new(0, 1)));
    let effects = board.resolve();
    assert_eq!(
        (effects.superhexagons_formed, effects.tiles_replaced.len(), effects.points),
        (vec![Hex::ZERO], 7, vec![])
    );
    assert_eq!(board, Board::new(3).unwrap());
}

#[test]
fn six_of_seven_locked_form_nothing() {
    for missing in Hex::ZERO.range(1) {
        assert_eq!(
            locked(3, Hex::ZERO.range(1).filter(|&hex| hex != missing)).resolve(),
            TurnSideEffects::default()
        );
    }
}

#[test]
fn no_super_hexagon_forms_at_the_edge() {
    let mut board = locked(2, Hex::new(2, -1).range(1).overlap(&Hex::ZERO.range(2)));
    assert_eq!(
        (board.find_super_hexagon_formations().count(), board.resolve()),
        (0, TurnSideEffects::default())
    );
}

#[test]
fn overlapping_super_hexagons_replace_each_tile_once() {
    let cells: BTreeSet<Hex> = Hex::ZERO.range(1).chain(Hex::new(1, 0).range(1)).collect();
    let effects = locked(3, cells.clone()).resolve();
    assert_eq!(
        (effects.superhexagons_formed.len(), effects.tiles_replaced),
        (2, Vec::from_iter(cells))
    );
}

#[test]
fn a_turn_that_forms_a_hexagon_and_a_super_hexagon_gives_one_point() {
    let mut board = locked(3, Hex::ZERO.ring(1));
    let effects = board.play(Player(1), [Hex::ZERO]).unwrap();
    assert_eq!(
        (effects.hexagons_formed, effects.superhexagons_formed, effects.points),
        (vec![Hex::ZERO], vec![Hex::ZERO], vec![(Player(1), 1)])
    );
    assert!(board.scores().eq([(Player(1), 1)]));
}

#[test]
fn a_bad_tile_leaves_the_board_as_it_was() {
    let mut board = Board::new(2).unwrap();
    assert_eq!(
        board.play(Player(0), [Hex::ZERO, Hex::new(3, 0)]),
        Err(BoardError::OffBoard(Hex::new(3, 0)))
    );
    assert_eq!(board.play(Player(0), [Hex::ZERO, Hex::ZERO]), Err(BoardError::Repeated(Hex::ZERO)));
    assert_eq!(board, Board::new(2).unwrap());
}

/// A board that was just loaded has every owned cell unsettled, so it makes a full scan.
#[test]
fn looking_near_the_changes_gives_the_result_of_a_full_scan() {
    let turn = (
        0..3u32,
        prop::collection::btree_set(strategy::hex_within(3), 0..12),
        prop::option::of(strategy::hex_within(2)),
    );
    check(200, prop::collection::vec(turn, 40), |turns| {
        let mut board = Board::new(3).unwrap();
        for (player, tiles, set) in turns {
            set.into_iter()
                .for_each(|hex| _ = board.set_cell(hex, BoardCell::Locked(Player(player))));
            let tiles: Vec<Hex> =
                tiles.into_iter().filter(|&hex| board.cell(hex).is_some()).collect();
            let loaded: Board =
                postcard::from_bytes(&postcard::to_allocvec(&board).unwrap()).unwrap();
            assert_eq!(
                loaded.preview(Player(player), tiles.clone()),
                board.play(Player(player), tiles)
            );
        }
    });
}
