use hexmap::files::{ReadErrorKind, WarningKind};
use hexmap::prelude::*;
use hexmap::zone::HostDirective;
use hexmap::{GeneratorSettings, Name, ZoneError};
use proptest::prelude::*;

use crate::fixtures::{TYPES, assert_says, check, saved_elsewhere, text, zone};

#[test]
fn every_directive_is_read() {
    let outpost = zone(&text("outpost.zone"));
    assert_eq!(
        (outpost.name(), outpost.map().size(), outpost.map().bit_plane().count()),
        (Some("Outpost Zéro"), 16, 36)
    );
    assert_eq!(outpost.drops().collect::<Vec<_>>(), [(GridCell::new(10, 8), "key")]);
    assert_eq!(
        outpost.map().cell_look([6, 9]),
        Some(
            MapCell::new(Color::rgba(8, 28, 30, 200), Color::rgb(70, 230, 210)).with_circuit(true)
        )
    );
    assert_eq!(outpost.map().cell_look([-1, 0]), outpost.map().cell_look([3, 8]));
    assert!(outpost.host_values(HostDirective::Music).eq(["audio/low tide.ogg"]));
    assert_eq!(
        outpost.own_markers()[0],
        Marker::Spawn { kind: "sentry".parse().unwrap(), position: Point::new(-45.5, 120.25) }
    );
    assert!(matches!(
        &outpost.own_markers()[2],
        Marker::Portal { to_zone: None, to_portal: None, .. }
    ));

    let realm = zone(&text("hexarchy.zone"));
    let settings = realm.generator_settings();
    assert_eq!(
        (
            settings.seed,
            settings.noise_octaves,
            settings.noise_lacunarity,
            settings.center_anchor.as_deref()
        ),
        (99_999, 4, 2.0, Some("chunks/court.chunk"))
    );
    assert_eq!(
        settings
            .landmarks
            .iter()
            .map(|landmark| (landmark.radius, landmark.attachments.len()))
            .collect::<Vec<_>>(),
        [(60.0, 2), (90.0, 1), (70.0, 1)]
    );
    assert!(realm.is_hand_edited([512, 512]) && !realm.is_hand_edited([512, 513]));
    let bare = zone("name Bare");
    assert_eq!((bare.map().size(), bare.map().grid_type()), (1024, GridType::Square));
}

#[test]
fn a_clean_file_is_saved_as_it_was_however_it_was_encoded() {
    for name in ["outpost.zone", "outpost-square.zone", "hexarchy.zone", "caves.zone"] {
        let clean = text(name).replace("170 50 255\n", "170 50 255 none\n");
        for file in saved_elsewhere(&clean) {
            assert_eq!(
                Zone::parse_ungenerated(file).map(|(zone, warnings)| (zone.to_string(), warnings)),
                Ok((clean.clone(), vec![]))
            );
        }
    }
    let interleaved = "size 4\ngenerator 2\nlandmark a x 1 dense 1 1 1\nlandmark b x 1 dense 1 1 1\n# a's gate\nlandmark_portal a gate - -\n";
    assert_eq!(zone(&interleaved.replace("generator 2\n", "")).to_string(), interleaved);
    let (shouted, warnings) = Zone::parse(
        "CELL\t1  2 rock DROP:Key\nCellType rock 1 2 3 4 5 6 7 8 CIRCUIT\n  GridType Hex\nSIZE 4\nProcGen TRUE").unwrap();
    assert!(warnings.len() == 1 && warnings[0].to_string().contains("before the `celltype`"));
    assert_eq!(
        shouted.to_string(),
        "celltype rock 1 2 3 4 5 6 7 8 circuit\ncell 1 2 rock drop:Key\ngridtype hex\nsize 4\ngenerator 1\nprocgen true\n"
    );
}

#[test]
fn what_is_tolerated_is_kept_and_comes_back_as_a_warning() {
    let file = format!(
        "size 8\n{TYPES}// first\ncell 1 1 rock\ncell 2 2 rock # why\nclearcell 1 1\nsize 8\nsavepiont 1 2 a\nfog_level  3\n"
    );
    let (zone, warnings) = Zone::parse(file).unwrap();
    let found: Vec<_> =
        warnings.iter().map(|warning| (warning.kind(), warning.place().unwrap().line)).collect();
    assert_eq!(
        found,
        [
            (WarningKind::Irregular, 6),
            (WarningKind::Repeated, 7),
            (WarningKind::Repeated, 8),
            (WarningKind::Unknown, 9),
            (WarningKind::Unknown, 10)
        ]
    );
    assert!(
        warnings[3].to_string().ends_with("did you mean `savepoint`?")
            && !warnings[4].to_string().contains("mean")
    );
    assert_eq!(
        zone.to_string(),
        format!(
            "size 8\n{TYPES}// first\nclearcell 1 1\ncell 2 2 rock\n# why\nsavepiont 1 2 a\nfog_level  3\n"
        )
    );
}

#[test]
fn errors_name_the_line_the_column_the_word_and_what_was_expected() {
    let cases = [
        ("cell 1 x rock", "column 8: expected Y, a whole number, but found `x`"),
        ("cell 1 2", "column 9: expected the id of a cell type, but found the end of the line"),
        (
            "cell 8 0 rock",
            "column 6: cell (8, 0) is outside the map, whose X and Y run from 0 to 7",
        ),
        (
            "cell 1 2 Rokc",
            "column 10: the cell type `Rokc` has no `celltype` line; did you mean `rock`?",
        ),
        (
            "cell 1 2 rock key",
            "column 15: expected `drop:ITEM` or the end of the line, but found `key`",
        ),
        (
            "celltype a 1 2 3 256 5 6 7 8",
            "column 18: expected a part of a color, from 0 to 255, but found `256`",
        ),
        ("celltype rock 1 2 3 4 5 6 7 8", "column 10: the cell type `rock` is defined twice"),
        ("size 9", "column 1: this contradicts line 1"),
        ("gridtype octagon", "column 10: expected `hex` or `square`, but found `octagon`"),
        ("spawn bé 1,5 2", "column 10: expected WX, a number, but found `1,5`"),
        ("spawn a NaN 2", "column 9: expected WX"),
        ("savepoint 1 2 north gate", "column 21: expected the end of the line, but found `gate`"),
        ("label -1 2 a", "column 7: cell (-1, 2) is outside"),
        ("generator 3", "column 11: `generator` names an unknown version"),
        (
            "landmark_savepoint vault a",
            "column 20: expected the type of a `landmark` on an earlier line",
        ),
    ];
    for (line, cause) in cases {
        assert_says(Zone::parse(format!("size 8\r\n{TYPES}{line}\n")), &format!("line 4, {cause}"));
    }
    assert_says(
        Zone::parse(b"size 8\nname Z\xE9ro"),
        "line 2, column 7: found bytes that are not UTF-8",
    );
    assert_says(Zone::parse("Dear diary"), "not a zone");
    assert_says(Zone::load("no/such.zone"), "no/such.zone: ");
}

#[test]
fn text_that_could_not_be_read_back_is_refused_when_it_is_set() {
    let mut outpost = zone(&text("outpost.zone"));
    let (before, name) = (outpost.clone(), |text: &str| Name::new(text).unwrap());
    for bad in ["two\nlines", " padded", "", "a\0b"] {
        assert_says(outpost.set_name(bad), "could not be read back");
        assert_says(
            outpost.set_host_values(HostDirective::Music, ["fine", bad]),
            "could not be read back",
        );
    }
    assert_says(
        outpost.add_cell_type("red rock", MapCell::new(Color::BLACK, Color::BLACK)),
        "without spaces",
    );
    assert_eq!(outpost.set_name(&"x".repeat(65_533)), Err(ZoneError::LineTooLong));
    assert_says(
        outpost.add_marker(Marker::Spawn { kind: name("a"), position: Point::new(f64::NAN, 0.0) }),
        "finite",
    );
    assert_says(
        outpost.add_marker(Marker::Portal {
            cell: [1, 1].into(),
            id: name("a"),
            to_zone: Some(name("-")),
            to_portal: None,
        }),
        "no destination",
    );
    let mut endless_noise = GeneratorSettings::new();
    endless_noise.noise_frequency = f64::INFINITY;
    assert_says(outpost.set_generator_settings(endless_noise), "`noise_frequency` must be finite");
    assert_eq!(outpost, before);
    assert_says(Zone::new(GridType::Hex, 0), "at least 1");
    assert_says(
        Zone::parse(format!("landmark a {} 1 dense 1e308 1e308 1", "x".repeat(65_000))),
        "64 KiB",
    );
}

#[test]
fn any_changes_survive_saving_and_a_second_save_is_the_same() {
    let starts = ["outpost.zone", "outpost-square.zone"]
        .map(|name| Zone::parse(text(name) + "unheard of").unwrap().0);
    let starts =
        prop::sample::select([&starts[..], &[Zone::new(GridType::Hex, 16).unwrap()]].concat());
    check(
        300,
        (
            starts,
            prop::collection::vec((0..9, 0..16, 0..16, "[#a-z/:é-]{1,4}", any::<f64>()), 0..25),
        ),
        |(mut zone, changes)| {
            let realm = Zone::parse_ungenerated(text("hexarchy.zone").replace("1024", "600"))
                .unwrap()
                .0
                .generator_settings()
                .clone();
            for (kind, x, y, word, number) in changes {
                // Some are refused, and must then leave no trace.
                _ = match kind {
                    0 => zone.set_cell([x, y], CellTypeId::from_index(x as usize % 4).unwrap()),
                    1 => zone.set_cell_with_drop([x, y], CellTypeId::FIRST, &word),
                    2 => zone.clear_cell([x, y]),
                    3 => zone
                        .add_cell_type(
                            &word,
                            MapCell::new(Color::WHITE, Color::BLACK).with_circuit(x < y),
                        )
                        .map(drop),
                    4 => zone.add_marker(Marker::Spawn {
                        kind: word.parse().unwrap(),
                        position: Point::new(number, -number),
                    }),
                    5 => zone.add_marker(Marker::Label {
                        cell: [x, y].into(),
                        text: format!("{word}  {word}").parse().unwrap(),
                    }),
                    6 => zone
                        .remove_marker(x as usize / 2)
                        .map_or_else(|| zone.set_name(&word), |_| Ok(())),
                    7 => zone.set_host_values(
                        HostDirective::Music,
                        std::iter::repeat_n(word.as_str(), x as usize % 3),
                    ),
                    _ => {
                        let mut settings = realm.clone().with_procgen(x < y);
                        settings.obstacle_density = number;
                        zone.set_generator_settings(settings)
                    }
                };
            }
            let saved = zone.to_string();
            let (loaded, _) = Zone::parse_ungenerated(&saved).unwrap();
            assert_eq!((&loaded, loaded.to_string()), (&zone, saved));
        },
    );
}

#[test]
fn saving_replaces_a_file_whole_or_not_at_all() {
    let (folder, outpost) = (tempfile::tempdir().unwrap(), zone(&text("outpost.zone")));
    let path = folder.path().join("a.zone");
    std::fs::write(&path, "x".repeat(9000)).unwrap();
    outpost.save(&path).unwrap();
    assert_eq!(Zone::load(&path).unwrap().0, outpost);
    assert_says(outpost.save(folder.path().join("missing/a.zone")), "could not save");
    assert_says(outpost.save(folder.path()), "not a regular file");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn spaces_between_a_host_directives_words_do_not_matter_but_in_a_path() {
    let spaced = zone("size 4\nbgcolor 0\t 1  2 3\nmusic my  song.ogg");
    assert_eq!(spaced, zone("size 4\nbgcolor 0 1 2 3\nmusic my  song.ogg"));
    assert!(spaced.host_values(HostDirective::Music).eq(["my  song.ogg"]));
}

#[test]
fn a_look_whose_line_would_be_too_long_is_refused() {
    let (mut zone, dark) =
        (zone("size 4"), MapCell::new(Color::rgba(0, 0, 0, 0), Color::rgba(0, 0, 0, 0)));
    let id = zone.add_cell_type(&"x".repeat(65_500), dark).unwrap();
    assert_eq!(
        zone.set_type_look(id, MapCell::new(Color::WHITE, Color::WHITE)),
        Err(ZoneError::LineTooLong)
    );
    assert_eq!(zone.map().cell_types(), [dark]);
}

#[test]
fn serde_refuses_what_a_file_could_not_hold() {
    assert_says(serde_json::from_str::<Name>(r#""two words""#), "one word");
    assert_says(serde_json::from_str::<Zone>(r#""size 0""#), "line 1");
}

#[test]
fn a_cell_before_its_type_is_a_warning_and_is_never_saved_so() {
    let (rock, wire) = TYPES.split_once('\n').unwrap();
    let (loaded, warnings) =
        Zone::parse(format!("size 4\n{rock}\ncell 0 0 rock\ncell 1 1 wire\n{wire}")).unwrap();
    assert!(
        warnings.len() == 1
            && warnings[0].to_string().starts_with(
                "line 4, column 10: this cell stands before the `celltype` line of `wire`"
            )
    );
    assert_eq!(zone(&loaded.to_string()), loaded);

    let mut late = zone(&format!("size 4\n{rock}\ncell 0 0 rock\n{wire}"));
    late.set_cell([1, 1], late.cell_type_named("wire").unwrap()).unwrap();
    assert_eq!(late.to_string(), loaded.to_string());
}

#[test]
fn a_label_of_spaces_and_a_spawn_before_the_first_cell_load() {
    let (loaded, warnings) = Zone::parse("size 4\nlabel 1 2    \n").unwrap();
    assert_eq!(
        (warnings.len(), loaded.own_markers(), &*loaded.to_string()),
        (1, &[][..], "size 4\nlabel 1 2\n")
    );
    let text = "chunk a\nsize 2 2\nspawn -1 -1 bat\n";
    assert_eq!(hexmap::Chunk::parse(text).unwrap().0.to_string(), text);
    assert_says(hexmap::Chunk::parse(text.replace("-1 bat", "-2 bat")), "outside the chunk");
}

#[test]
fn the_boundary_has_no_circuits() {
    let wired = zone("size 4\ngridtype hex\ncelltype wire 1 2 3 4 5 6 7 8 circuit");
    assert_eq!(wired.map().outside_look(), Some(wired.map().cell_types()[0].with_circuit(false)));
}

#[test]
fn errors_have_a_kind_a_path_and_a_place() {
    let folder = tempfile::tempdir().unwrap();
    let nowhere = folder.path().join("no/such/file");
    let error = zone("size 4\n").save(&nowhere).unwrap_err();
    assert_eq!((error.path(), error.io_error().kind()), (&*nowhere, std::io::ErrorKind::NotFound));
    let error = Zone::load(&nowhere).unwrap_err();
    assert!(error.path() == Some(&nowhere) && matches!(error.kind(), ReadErrorKind::Io(_)));

    let error = Zone::parse("size x").unwrap_err();
    assert_eq!(
        (error.kind(), error.place().map(|at| at.column)),
        (ReadErrorKind::Invalid, Some(6))
    );
    assert_eq!(Zone::parse("size 9999").unwrap_err().kind(), ReadErrorKind::Limit);
    assert_eq!(Zone::parse([0xFF]).unwrap_err().kind(), ReadErrorKind::Encoding);
}
