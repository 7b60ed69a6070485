use hexmap::prelude::*;
use hexmap::{CellMap, Grid, GridCollider, MapError, SizeError, SlideOptions, SquareMap, limits};

use crate::{Outcome, ROCK};

#[test]
fn a_hex_map_holds_any_value() -> Outcome {
    let (region, east) = (Region::hexagon(Hex::ZERO, 1), Hex::new(1, 0));
    let mut map = HexMap::new(region, 0)?;
    map[Hex::ZERO] = 1;
    assert_eq!((map.set(east, 2)?, map.get(east), map.region()), (0, Some(&2), region));
    *map.get_mut(east).ok_or("no cell")? += 1;
    map.values_mut()[0] = 5;
    map.iter_mut().for_each(|(_, value)| *value *= 2);
    assert_eq!(map.neighbors(Hex::ZERO).map(|(_, value)| value).sum::<i32>(), 16);
    assert!(map.iter().eq(&map) && map.map(|_, &value| value > 0)[east]);
    assert_eq!(
        HexMap::from_values(region, map.values().to_vec())?,
        HexMap::from_fn(region, |hex| map[hex])?
    );
    let short = HexMap::from_values(region, vec![0]);
    assert!(matches!(short, Err(MapError::WrongLength { cells: 7, values: 1, .. })));
    assert!(map.walls_where(|_, &value| value == 6).is_solid(east));
    assert_eq!(map.scene(Layout::flat(1.0_f32)?, |_, _| Some(ROCK)).look(east), Some(ROCK));
    Ok(())
}

fn with_wall_at_center<G: Grid>() -> Result<CellMap<G>, Box<dyn std::error::Error>> {
    let mut map = CellMap::<G>::new(8)?;
    let (center, id) = (map.center(), map.add_cell_type(ROCK.with_circuit(true))?);
    map.set_layout(*map.layout());
    map.set_type_look(id, ROCK)?;
    map.set_boundary_cell(ROCK);
    assert_eq!((map.boundary_cell(), map.cell_types()), (Some(ROCK), &[ROCK][..]));
    map.clear_boundary_cell();
    map.clear();
    map.clear_cell(center)?;
    map.set_cell(center, id)?;
    assert_eq!((map.cell_type(center), map.cell(center)), (Some(CellTypeId::FIRST), Some(ROCK)));
    assert!(map.cell_is_solid(center) && map.bit_plane().count() == 1);
    assert_eq!((map.size(), map.region().len()), (8, 64));
    Ok(map)
}

#[test]
fn wall_maps_of_both_grids_answer_alike() -> Outcome {
    let (hexes, squares): (WallMap, SquareMap) = (with_wall_at_center()?, with_wall_at_center()?);
    assert_eq!(hexes.world_to_hex(hexes.hex_to_world(Hex::ZERO)), Some(Hex::ZERO));
    let point = [10.0, 10.0];
    assert!(hexes.point_is_solid(point) && !hexes.walls_where(|_, _| false).point_is_solid(point));
    assert!(
        squares.collider().point_is_solid(point)
            && squares.walls_where(|_, _| true).point_is_solid(point)
    );

    for mut map in [GridMap::Hex(hexes), GridMap::Square(squares)] {
        assert!(map.as_hex().is_some() != map.as_square().is_some());
        assert_eq!(map.world_to_cell(map.cell_to_world([4, 4])), Some(GridCell::new(4, 4)));
        let (ship, up) = (Aabb::from_center([10.0, -150.0], [10.0, 10.0]), Vector::new(0.0, 200.0));
        let all: GridCollider<_> = map.walls_where(|_, id| id.index() == 0);
        assert!(
            map.point_is_solid(point)
                && all.point_is_solid(point)
                && !map.collide(ship)
                && !all.collide(ship)
        );
        assert_eq!(
            map.line_test_hit(ship.center(), point),
            all.line_test_hit(ship.center(), point)
        );
        assert!(map.sweep(ship, up).is_some() && map.sweep(ship, up) == all.sweep(ship, up));
        assert_eq!(
            map.move_and_slide(ship, up),
            all.move_and_slide_with(ship, up, SlideOptions::new())
        );
        assert_eq!(
            all.move_and_slide(ship, up),
            map.move_and_slide_with(ship, up, SlideOptions::new())
        );
        drop(all);

        let id = map.add_cell_type(ROCK)?;
        map.set_type_look(id, ROCK)?;
        map.set_cell((1, 1), id)?;
        map.clear_cell(Hex::new(4, 4))?;
        assert!(map.cell_is_solid([1, 1]) && !map.contains([8, 0]));
        assert_eq!(map.set_cell([8, 0], id), Err(MapError::Outside(GridCell::new(8, 0))));
        let unknown = CellTypeId::try_from(usize::from(id) + 1)?;
        assert_eq!(map.set_cell([0, 0], unknown), Err(MapError::UnknownCellType(unknown)));
        map.set_boundary_cell(ROCK);
        map.clear_boundary_cell();
        map.clear();
        assert_eq!(map.bit_plane().count(), 0);
    }
    Ok(())
}

#[test]
fn limits_never_shrink() {
    let error: Option<SizeError> = GridMap::new(GridType::Hex, u32::MAX).err();
    assert!(error.is_some());
    const {
        assert!(limits::MAX_CELLS >= 1_u64 << 26 && limits::MAX_FILE_BYTES >= 1_u64 << 30);
        assert!(limits::MAX_LINE_BYTES >= 65_536_usize && limits::MAX_CELL_TYPES >= 65_535_usize);
        assert!(limits::MAX_OCTAVES >= 16_u32 && limits::MAX_LANDMARKS >= 4096_u32);
        assert!(limits::MAX_NESTING >= 128_usize);
    }
}
