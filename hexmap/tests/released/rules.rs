use hexmap::ground::{
    self, GroundKind, GroundType, GroundVariant, Hexagram, HexagramTable, Pattern, Trigram,
};
use hexmap::prelude::*;
use hexmap::{
    AreaCell, AreaError, AreaLayer, Board, BoardCell, BoardError, CELL_TERRAIN_BLOCK, GroundError,
    Placement, Player, SuperHexagons, TurnSideEffects, decode_ground,
    find_super_hexagon_formations, is_super_hexagon_center, super_hexagons_near,
};

use crate::Outcome;

const VOLCANO: Hexagram = ground::kw_of(Trigram::Fire, Trigram::Mountain);

#[test]
fn ground_is_looked_up_in_constants() -> Outcome {
    assert_eq!(
        (Hexagram::new(56), Hexagram::try_from(56)?),
        (Some(VOLCANO), Hexagram::ALL[VOLCANO.index()])
    );
    assert_eq!((VOLCANO.kw(), u8::from(VOLCANO), VOLCANO.glyph()), (56, 56, '䷷'));
    let (lower, upper) = const { (ground::lower_of(VOLCANO), ground::upper_of(VOLCANO)) };
    assert_eq!(VOLCANO.lines(), [lower.lines(), upper.lines()].concat()[..]);
    assert_eq!((upper.index(), upper.glyph(), ground::variant_index(VOLCANO)), (4, '☲', 4));
    assert!(upper.name().eq_ignore_ascii_case("fire"));
    const { assert!(ground::plain_kw_for(Trigram::ALL[0]).kw() == ground::DEFAULT_KW.kw()) };
    const {
        assert!(
            ground::is_mountain(VOLCANO)
                && !ground::is_sunken(VOLCANO)
                && !ground::is_passable(VOLCANO)
        )
    };

    let GroundType { name, kind, passable, color, pattern, .. } =
        const { ground::ground_type(VOLCANO) };
    assert_eq!((kind, kind.name(), passable), (GroundKind::Mountain, "mountain", false));
    assert!(
        name == GroundType::of(lower).name && color != [0; 3] && !Pattern::name(pattern).is_empty()
    );
    let GroundVariant { label, color: own, pattern: _, .. } =
        const { ground::ground_variant(VOLCANO) };
    assert!(label.eq_ignore_ascii_case("volcano") && own != color);

    let mut table = HexagramTable::new([0; 64]);
    table[VOLCANO] = 1;
    *table.get_mut(VOLCANO) += 1;
    assert_eq!((table.get(VOLCANO), table.iter().len()), (&2, 64));
    assert_eq!(HexagramTable::from_fn(|kw| table[kw]), table);
    Ok(())
}

#[test]
fn an_area_has_layers_and_portals() -> Outcome {
    let (mut area, east) = (Area::new("yard", 2, 1, 1)?, Hex::new(1, 0));
    area.set_comment(Some("A yard"));
    area.apply_ground(&decode_ground(["02 56"], 2, 1)?)?;
    assert_eq!(
        (area.ground_at(0, east), area.cell(0, east)),
        (Some(VOLCANO), Some(AreaCell::TerrainBlock))
    );
    assert_eq!(AreaCell::TerrainBlock as u8, CELL_TERRAIN_BLOCK);
    assert!(!area.is_walkable(0, east) && !area.permits_squeeze(0, east));
    assert!(
        AreaCell::from(Placement::Open).is_walkable() && !AreaCell::TerrainBlock.permits_squeeze()
    );
    area.set_ground(0, east, ground::DEFAULT_KW)?;
    area.place(0, east, Placement::Obstacle)?;
    assert!(
        area.set_portal(0, Hex::ZERO, "gate")?.is_none()
            && area.portal_at(0, Hex::ZERO) == Some("gate")
    );

    let layer: AreaLayer<'_> = area.layer(0).ok_or("no layer")?;
    assert_eq!(
        (layer.ground_at(east), layer.cell(east)),
        (Some(ground::DEFAULT_KW), Some(AreaCell::Obstacle))
    );
    assert!(
        layer.point_is_solid(area.layout().hex_to_world(east)) && layer.region() == area.region()
    );
    assert!(layer.walls_where(|_, _, cell| cell == AreaCell::Portal).is_solid(Hex::ZERO));
    assert_eq!(area.remove_portal(0, Hex::ZERO).as_deref(), Some("gate"));

    assert!(matches!(
        area.apply_ground(&[]),
        Err(AreaError::WrongLength { cells: 2, values: 0, .. })
    ));
    assert!(matches!(
        area.set_ground(1, east, VOLCANO),
        Err(AreaError::Outside { layer: 1, hex: _, .. })
    ));
    assert!(matches!(
        decode_ground(["65"], 1, 1),
        Err(GroundError::Number { row: 0, column: 0, word: _, .. })
    ));
    assert!(matches!(
        decode_ground(["2"], 2, 1),
        Err(GroundError::RowLength { row: 0, found: 1, width: 2, .. })
    ));
    assert!(matches!(
        decode_ground(["2"], 1, 2),
        Err(GroundError::RowCount { found: 1, expected: 2, .. })
    ));
    Ok(())
}

#[test]
fn a_board_is_played() -> Outcome {
    let (mut board, player) = (Board::new(3)?, Player(1));
    let preview = board.preview(player, Hex::ZERO.range(1))?;
    assert_eq!(board.play(player, Hex::ZERO.range(1))?, preview);
    let TurnSideEffects {
        cells_captured,
        hexagons_formed,
        superhexagons_formed,
        tiles_replaced,
        points,
        ..
    } = preview;
    assert_eq!(
        (cells_captured.len(), hexagons_formed, points),
        (7, vec![Hex::ZERO], vec![(player, 1)])
    );
    assert!(superhexagons_formed.is_empty() && tiles_replaced.len() == 6);
    assert!(board.score(player) == 1 && board.scores().eq([(player, 1)]) && board.radius() == 3);
    assert_eq!(
        (board.cell(Hex::ZERO), board.locked_by(Hex::ZERO)),
        (Some(BoardCell::Locked(player)), Some(player))
    );
    assert!(board.cells()[Hex::ZERO].is_locked() && BoardCell::Free.owner().is_none());

    let (off, on) = (Hex::new(4, 0), Hex::new(3, 0));
    assert_eq!(board.play(player, [off]), Err(BoardError::OffBoard(off)));
    assert_eq!(board.play(player, [on, on]), Err(BoardError::Repeated(on)));
    Hex::ZERO.ring(1).try_for_each(|hex| board.set_cell(hex, BoardCell::Locked(Player(2))))?;
    assert!(
        board.is_super_hexagon_center(Hex::ZERO)
            && board.find_super_hexagon_formations().eq([Hex::ZERO])
    );
    assert_eq!(board.resolve().superhexagons_formed, [Hex::ZERO]);

    let mut cells = Fog::new(Region::hexagon(Hex::ZERO, 2))?;
    cells.reveal_range(Hex::ZERO, 1);
    let found: SuperHexagons<'_> = find_super_hexagon_formations(cells.revealed());
    assert!(found.eq(super_hexagons_near([Hex::new(1, 0)], |hex| cells.is_revealed(hex))));
    assert!(is_super_hexagon_center(Hex::ZERO, |hex| cells.is_revealed(hex)));
    Ok(())
}
