use hexmap::prelude::*;
use hexmap::tiled::PictureId;
use hexmap::{Chunk, ChunkSet};

use crate::game::{Game, logged, sample, with_island};

const ZONE: &str =
    "size 8\ngridtype hex\ncelltype rock 9 9 9 255 99 99 99 255 none\ncell 1 2 rock\n";
const GRID: &str = r#"orientation="hexagonal" width="1" height="1" tilewidth="56" tileheight="64" hexsidelength="32""#;

#[test]
fn each_kind_of_file_loads_as_the_library_reads_it() {
    let (zone, ground) = (sample("outpost.zone"), sample("meadow.ground.json"));
    let mut game = with_island(&[("outpost.zone", &zone), ("meadow.ground.json", &ground)]);
    let maps =
        ["outpost.zone", "meadow.ground.json", "island/island.tmx"].map(|name| game.load(name));
    let [as_zone, as_area, as_tiled] = maps.each_ref().map(|map| game.get(map).unwrap());
    assert_eq!(as_zone.zone(), Some(&Zone::parse(zone).unwrap().0));
    assert_eq!(as_area.area(), Some(&Area::parse(ground).unwrap().0));
    assert_eq!(
        as_tiled.tiled(),
        Some(&TiledMap::load_within("../../maps/island/island.tmx", "../../maps").unwrap().0)
    );
    assert_eq!(
        game.get(as_tiled.image(PictureId(0)).unwrap()).unwrap().size().to_array(),
        [404, 162]
    );
}

#[test]
fn a_zone_is_generated_with_chunks_from_the_folders_above_it() {
    let (text, hall) = (
        format!("{ZONE}procgen true\nseed 3\ncenter_anchor chunks/hall.chunk\n")
            .replace("size 8", "size 64"),
        sample("chunks/hall.chunk"),
    );
    let text = format!("{text}celltype wire 9 9 9 255 9 99 99 255 circuit\n");
    let mut game = Game::new(&[
        ("deep/down/realm.zone", text.as_bytes()),
        ("chunks/hall.chunk", &hall),
        ("lost.zone", text.replace("hall", "gone").as_bytes()),
    ]);
    let mut zone = Zone::parse_ungenerated(&text).unwrap().0;
    let chunks = ChunkSet::from_iter(
        zone.generator_settings().chunk_keys().map(|key| (key, Chunk::parse(&hall).unwrap().0)),
    );
    zone.generate(&chunks).unwrap();
    let (found, lost) = (game.load("deep/down/realm.zone"), game.load("lost.zone"));
    assert_eq!(game.get(&found).unwrap().zone(), Some(&zone));
    assert!(game.get(&lost).is_none());
    game.run_until(|_| logged("lost.zone").contains("gone.chunk"));
}

#[test]
fn errors_and_warnings_are_logged_with_their_places() {
    let mut game = Game::new(&[
        ("typo.zone", b"size 8\ngridtype hex\ncell 1 2 rokc\n"),
        ("odd.zone", b"size 8\ngridtype hex\nsparkle 3\n"),
    ]);
    let (typo, odd) = (game.load("typo.zone"), game.load("odd.zone"));
    assert!(game.get(&typo).is_none() && game.get(&odd).is_some());
    for (file, words) in
        [("typo.zone", ["ERROR", "line 3", "rokc"]), ("odd.zone", ["WARN", "line 3", "sparkle"])]
    {
        game.run_until(|_| !logged(file).is_empty());
        assert!(words.iter().all(|word| logged(file).contains(word)), "{}", logged(file));
    }
}

#[test]
fn a_saved_file_is_loaded_again_and_a_broken_one_leaves_the_last_map() {
    let mut game = Game::new(&[("live.zone", ZONE.as_bytes())]);
    let map = game.load("live.zone");
    let walls = |game: &Game| game.get(&map).unwrap().zone().unwrap().map().wall_count();
    game.write("live.zone", format!("{ZONE}cell 3 3 rock\n"));
    game.run_until(|game| walls(game) == 2);
    game.write("live.zone", format!("{ZONE}cell 3 three rock\n"));
    game.run_until(|_| logged("live.zone").contains("three"));
    assert_eq!(walls(&game), 2);
    game.write("live.zone", ZONE);
    game.run_until(|game| walls(game) == 1);
}

#[test]
fn a_map_is_loaded_again_when_a_tileset_in_another_folder_changes() {
    let mut game = with_island(&[(
        "maps/far.tmx",
        format!(r#"<map {GRID}><tileset firstgid="1" source="../island/tiles.tsx"/></map>"#)
            .as_bytes(),
    )]);
    let map = game.load("maps/far.tmx");
    game.write(
        "island/tiles.tsx",
        String::from_utf8(sample("island/tiles.tsx")).unwrap().replace("Island", "Atoll"),
    );
    game.run_until(|game| game.get(&map).unwrap().tiled().unwrap().tilesets()[0].name == "Atoll");
}

#[test]
fn a_named_path_is_plain_text_and_stays_in_the_asset_folder() {
    let map = format!(
        r#"<map {GRID}><tileset firstgid="1" source="set#1.tsx"/><tileset firstgid="9" source="../outside.tsx"/></map>"#
    );
    let tileset = br#"<tileset name="Found"/>"#;
    let mut game = Game::new(&[
        ("paths.tmx", map.as_bytes()),
        ("set#1.tsx", tileset),
        ("../outside.tsx", tileset),
    ]);
    let map = game.load("paths.tmx");
    let found = game
        .get(&map)
        .unwrap()
        .tiled()
        .unwrap()
        .tilesets()
        .iter()
        .map(|tileset| tileset.name == "Found");
    assert!(found.eq([true, false]));
    assert!(logged("paths.tmx").contains("outside the asset folder"));
}

#[test]
fn a_map_is_loaded_again_when_what_it_names_is_added_or_mended() {
    let map =
        |source: &str| format!(r#"<map {GRID}><tileset firstgid="1" source="{source}"/></map>"#);
    let realm =
        format!("{ZONE}procgen true\ncenter_anchor late.chunk\n").replace("size 8", "size 32");
    let mut game = Game::new(&[
        ("lacking.tmx", map("absent.tsx").as_bytes()),
        ("broken.tmx", map("torn.tsx").as_bytes()),
        ("torn.tsx", b"<tileset name="),
        ("late.zone", realm.as_bytes()),
    ]);
    let [lacking, broken, zone] =
        ["lacking.tmx", "broken.tmx", "late.zone"].map(|name| game.load(name));
    assert!(game.get(&zone).is_none());
    for (map, file) in [(lacking, "absent.tsx"), (broken, "torn.tsx")] {
        let is_whole = |game: &Game| {
            game.get(&map).is_some_and(|map| map.tiled().unwrap().tilesets()[0].name == "Whole")
        };
        assert!(!is_whole(&game));
        game.write(file, r#"<tileset name="Whole"/>"#);
        game.run_until(is_whole);
    }
    game.write("late.chunk", "chunk late\ngridtype hex\nsize 3 3\n");
    game.run_until(|game| game.get(&zone).is_some());
}

#[test]
fn classes_get_their_defaults_from_the_project_in_the_asset_folder() {
    let file = |name: &str| std::fs::read(format!("../../tests/data/tiled/{name}")).unwrap();
    let shifted = String::from_utf8(file("layer-offset.tmx"))
        .unwrap()
        .replace("<layer", r#"<tileset firstgid="1" source="terrain.tsx"/><layer"#);
    let mut game = Game::new(&[
        ("game.tiled-project", &file("classes/game.tiled-project")),
        ("maps/river.tmx", &file("classes/river.tmx")),
        ("terrain.tsx", &file("terrain.tsx")),
        ("shifted.tmx", shifted.replace("0,1,0", "0,2,0").as_bytes()),
    ]);
    let [river, shifted] = ["maps/river.tmx", "shifted.tmx"].map(|name| {
        let map = game.load(name);
        game.spawn(hexarchy_bevy::MapView::in_2d(map))
    });
    assert_eq!(Navigator::new().flood_fill(&game.shown(river), Hex::ZERO).unwrap().len(), 3);
    assert!(game.shown(shifted).collider().point_is_solid([60.0, -46.0].into()));
}
