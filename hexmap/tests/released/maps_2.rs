//! The maps, zone edits and generation that the second release added.

use hexmap::flash::{FlashError, FlashOptions, source, write_source};
use hexmap::generator::Terrain;
use hexmap::maps::{CornerMap, EdgeMap, GridShape, Part, PartMap};
use hexmap::paged::{
    MemoryStore, NotLoaded, Page, PageId, PageRangeError, PageStore, PagedMap, PagingError, Window,
};
use hexmap::prelude::*;
use hexmap::{Bounds, Editor, GenerateError, MapFile, PathEnd, WarningKind, ZoneError, limits};

use crate::{Outcome, ROCK, stored};

const MAP: Region = Region::hexagon(Hex::ZERO, 2);

#[test]
fn maps_have_shapes_and_parts() -> Outcome {
    let shapes = [GridShape::Parallelogram, GridShape::Rectangle, GridShape::Hexagon];
    for shape in shapes {
        let zone = Zone::with_shape(shape, 5)?;
        assert_eq!(
            (zone.shape(), zone.map().extent(), zone.map().wall_count()),
            (shape, shape.region(5)?, 0)
        );
    }
    let mut map = WallMap::with_region(MAP)?;
    let rock = map.add_cell_type(ROCK)?;
    map.set_cell(Hex::ZERO, rock)?;
    assert!(
        map.as_f32()?.point_is_solid([1.0_f32, 1.0])
            && !map.walls_if(|_, _| false).is_solid(Hex::ZERO)
    );
    let area = Area::new("yard", 2, 2, 1)?;
    assert!(area.layer(0).unwrap().walls_if(|_, _, _| true).is_solid(Hex::ZERO));

    let mut values = HexMap::new(MAP, 0)?;
    values.fill(3);
    assert!(
        values.len() == 19
            && !values.is_empty()
            && values.walls_if(|_, &value| value == 3).is_solid(Hex::ZERO)
    );

    fn change<P: Part>(mut parts: PartMap<P, u8>, part: P) -> (usize, usize) {
        parts.fill(1);
        parts.iter_mut().for_each(|(_, value)| *value += 1);
        *parts.get_mut(part).unwrap() += 1;
        assert!(
            parts.get(part) == Some(&3)
                && parts[part] == 3
                && parts.region() == MAP
                && !parts.is_empty()
        );
        (
            parts.len(),
            parts.map(|_, &value| value == 2).iter().filter(|(_, is_two)| **is_two).count(),
        )
    }
    assert_eq!(change(EdgeMap::new(MAP, 0)?, Hex::ZERO.edges()[0]), (72, 71));
    assert_eq!(change(CornerMap::from_fn(MAP, |_| 0)?, Hex::ZERO.corners()[0]), (54, 53));
    Ok(())
}

struct Broken;

impl PageStore<u8> for Broken {
    type Error = std::fmt::Error;

    fn load(&mut self, _: PageId) -> Result<Page<u8>, Self::Error> {
        Err(std::fmt::Error)
    }
    fn save(&mut self, _: PageId, _: &Page<u8>) -> Result<(), Self::Error> {
        Err(std::fmt::Error)
    }
}

#[test]
fn pages_load_and_save() -> Outcome {
    let (id, cell) = (PageId::of(Hex::new(70, -1)), Hex::new(70, -1));
    assert_eq!(
        (id.q(), id.r(), id.origin(), id.region().bounds()),
        (1, -1, Hex::new(64, -64), id.bounds())
    );
    assert_eq!(PageId::covering(Bounds::around(Hex::ZERO, PageId::SIDE - 1)).count(), 4);
    let _: PageRangeError = PageId::try_from(Hex::new(i32::MAX, 0)).unwrap_err();
    let mut page = Page::from_fn(id, |_| 0_u8);
    *page.get_mut(cell) = 1;
    assert_eq!((*page.get(cell), page.values().len()), (1, 4096));

    let mut map = PagedMap::with_walls(|&value: &u8| value == 1).with_solid_unloaded(false);
    let _: NotLoaded = PagedMap::new().set(cell, 0).unwrap_err();
    assert!(
        map.insert(id, page).is_ok()
            && map.is_solid(cell)
            && map.page(id).is_some()
            && map.pages().len() == 1
    );
    assert_eq!(
        (map.set(cell, 2)?, map.update(cell, |value| *value + 1)?, map.get(cell)),
        (1, 3, Some(&2))
    );
    assert!(map.take_changed().contains(&id));
    assert!(matches!(map.save(&mut Broken), Err(PagingError::Save(..))));
    assert!(matches!(
        PagedMap::new().keep_around([cell], 0, &mut Broken),
        Err(PagingError::Load(..))
    ));
    assert!(matches!(map.keep_around([cell], 1 << 20, &mut Broken), Err(PagingError::TooLarge(_))));

    let mut store = MemoryStore::new(|id| Page::from_fn(id, |_| 0));
    map.keep_around([Hex::ZERO], 0, &mut store)?;
    map.save(&mut store)?;
    assert!(store.saved().map(|(saved, _)| saved).eq([id]));
    let window: Window<'_, u8> = map.window(Hex::ZERO, 9);
    assert_eq!(
        Navigator::new().find_path(&window, Hex::ZERO, Hex::new(900, 0))?.end(),
        PathEnd::Unloaded
    );
    assert_eq!(
        window.scene(Layout::<f64>::default(), |_, _| Some(ROCK)).look(Hex::ZERO),
        Some(ROCK)
    );
    Ok(())
}

#[test]
fn zones_break_in_play_and_editors_have_markers() -> Outcome {
    let mut editor = Editor::new(Zone::new(GridType::Hex, 8)?);
    let rock = editor.add_cell_type("rock", ROCK)?;
    editor.set_type_look(rock, ROCK.with_circuit(true))?;
    let index = editor.add_marker(Marker::Savepoint {
        cell: GridCell::new(1, 1),
        id: hexmap::Name::new("yard")?,
    })?;
    editor.move_marker(index, [2, 2])?;
    assert_eq!(
        editor.remove_marker(index).and_then(|marker| marker.cell()),
        Some(GridCell::new(2, 2))
    );
    assert!(matches!(editor.move_marker(index, [2, 2]), Err(ZoneError::NoMarker(_))));

    let mut zone = editor.into_zone();
    zone.override_boundary(None);
    zone.override_cell([1, 1], Some(rock))?;
    zone.override_cell([2, 1], Some(rock))?;
    assert!(zone.restore_cell([1, 1]) && zone.overridden_cells().eq([GridCell::new(2, 1)]));
    zone.restore_all_cells();
    assert!(!zone.map().cell_is_solid([2, 1]) && !zone.map().cell_is_solid([-1, 0]));
    Ok(())
}

#[test]
fn terrain_is_made_alone() -> Outcome {
    let text =
        "size 1\ncelltype rock 1 2 3 255 4 5 6 255\nlandmark hall hall.chunk 1 dense 9 1 1\n";
    let ((old, _), (new, _)) = (Zone::parse(text)?, Zone::parse(format!("{text}generator 2"))?);
    assert!(matches!(
        Terrain::new(old.generator_settings(), &[ROCK]),
        Err(GenerateError::OldGenerator)
    ));
    let settings = new.generator_settings();
    let terrain =
        Terrain::new(settings, &[ROCK])?.with_landmark(&settings.landmarks()[0], Hex::ZERO)?;
    assert_eq!(*terrain.page(PageId::of(Hex::ZERO)).get(Hex::ZERO), terrain.wall(Hex::ZERO));
    Ok(())
}

#[test]
fn maps_become_source() -> Outcome {
    let (folder, options) = (tempfile::tempdir()?, FlashOptions::new().with_scale(16));
    write_source(stored("hex.zone"), folder.path().join("map.rs"), &options)?;
    let (file, _) = MapFile::load_within(stored("hex.zone"), stored(""))?;
    assert_eq!(std::fs::read_to_string(folder.path().join("map.rs"))?, source(&file, &options)?);
    assert!(matches!(source(&file, &options.with_layer("Sky")), Err(FlashError::NoLayer(Some(_)))));
    Ok(())
}

/// Names that only a large or faulty input would show.
fn _limits_and_faults(flash: FlashError, generate: GenerateError, warning: WarningKind) -> bool {
    use FlashError::*;
    use limits::*;
    let _ = (MAX_CHUNK_WORK, MAX_CORRIDOR_WORK, MAX_LINKED_FILES, MAX_LINK_DEPTH, MAX_PATH_BYTES);
    let _ = (MAX_PICTURE_PIXELS, MAX_PLACED, MAX_WARNINGS, MAX_XML_ATTRIBUTES);
    matches!(
        flash,
        Read(_)
            | Save(_)
            | Layout(_)
            | Marker(_)
            | NotGenerated
            | TooManyTiles
            | TooLarge(_)
            | Kind
            | Wrapped
    ) && matches!(generate, GenerateError::Limit { .. })
        && matches!(warning, WarningKind::OldGenerator | WarningKind::Omitted)
}
