//! The files that a map names.

use hexmap::TiledMap;
use hexmap::files::ReadErrorKind;
use hexmap::limits::{MAX_LINK_DEPTH, MAX_LINKED_FILES};
use hexmap::tiled::{FolderResolver, Resolver};

use crate::fixtures::{assert_says, saved_elsewhere};
use crate::maps::{assert_warnings, everything, stored, with_files, xml};

const NAMES_A: &str = r#"<tileset firstgid="1" source="a.tsx"/>"#;

#[test]
fn every_file_reads_the_same_however_it_was_saved() {
    let text = |path: &str| std::fs::read_to_string(stored("maps").join(path));
    for (way, map) in saved_elsewhere(&text("everything.tmx").unwrap()).into_iter().enumerate() {
        let mut resolver = |path: &str| match text(path) {
            Ok(text) => Ok(saved_elsewhere(&text).swap_remove(way)),
            Err(_) => std::fs::read(stored("maps").join(path)),
        };
        let (read, expected) = (TiledMap::parse_with(&map, &mut resolver).unwrap().0, everything());
        assert_eq!(
            (read.layer_tree(), read.tilesets()),
            (expected.layer_tree(), expected.tilesets()),
            "{way}"
        );
        // Blanks at the end of a line of text are part of it.
        assert!(read == expected || map.windows(2).any(|pair| pair == b" \t"), "{way}");
    }
}

#[test]
fn a_missing_or_malformed_file_is_a_warning() {
    for (file, cause) in [
        (("b.tsx", ""), "line 3, column 1: `a.tsx` is left out: entity not found"),
        (("a.tsx", "<tileset"), "`a.tsx` is left out: line 1, column 9: not valid XML"),
        (("a.tsx", "<template/>"), "expected a `tileset` element"),
        (("a.tsx", r#"{"type":"map"}"#), "expected `tileset`"),
    ] {
        let (map, warnings) = with_files(&xml("", NAMES_A), &[file]).unwrap();
        assert_warnings(&warnings, &[cause]);
        assert!(
            !map.tilesets()[0].is_loaded && map.tilesets()[0].source.as_deref() == Some("a.tsx")
        );
    }
    let (_, warnings) =
        with_files(&xml("", NAMES_A), &[("a.tsx", "\n<tileset margin='x'/>")]).unwrap();
    assert_warnings(&warnings, &["a.tsx: line 2, column 10: `margin` is `x`"]);
}

#[test]
fn without_a_resolver_nothing_is_opened() {
    let (map, _) = TiledMap::load(stored("maps/everything.tmx")).unwrap();
    assert!(
        !map.tilesets()[0].is_loaded && map.pictures().iter().all(|picture| picture.file.is_none())
    );
}

#[test]
fn a_circle_is_an_error() {
    let shape = r#"<tileset><tile id="0"><objectgroup><object template="t/b.tx"/></objectgroup></tile></tileset>"#;
    for files in [
        &[("a.tsx", r#"<tileset source="x/../a.tsx"/>"#)][..],
        &[("a.tsx", shape), ("t/b.tx", r#"<template><object template="b.tx"/></template>"#)],
        &[
            ("a.tsx", shape),
            ("t/b.tx", r#"<template><tileset source="../a.tsx"/><object/></template>"#),
        ],
    ] {
        assert_says(with_files(&xml("", NAMES_A), files), "in a circle");
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.tsx"), xml("", NAMES_A)).unwrap();
    assert_says(TiledMap::load_within(folder.path().join("a.tsx"), &folder), "in a circle");
}

#[test]
fn limits_hold_over_all_files() {
    let limit = |body: &str,
                 mut resolver: &mut dyn FnMut(&str) -> std::io::Result<Vec<u8>>,
                 cause: &str| {
        let error = TiledMap::parse_with(xml("", body), &mut resolver).unwrap_err();
        assert_eq!(error.kind(), ReadErrorKind::Limit);
        assert_says(Err::<(), _>(error), cause);
    };
    limit(
        NAMES_A,
        &mut |_| Ok(br#"<tileset source="d/a.tsx"/>"#.into()),
        &format!("limit of {MAX_LINK_DEPTH}"),
    );
    limit(NAMES_A, &mut |_| Ok("[".repeat(999).into()), "a.tsx: line 1");
    let images = |count| {
        String::from_iter(
            (0..count).map(|at| format!("<imagelayer><image source='{at}'/></imagelayer>")),
        )
    };
    limit(&images(MAX_LINKED_FILES + 1), &mut |_| Ok(Vec::new()), "65536 files");
    limit(
        &images(2),
        &mut |path| Ok(vec![0; if path == "0" { 999 } else { (1 << 30) - 999 }]),
        "1 GiB",
    );

    let mut huge = std::fs::read(stored("art/post.png")).unwrap();
    huge[16..24].copy_from_slice(&[0, 0, 32, 0, 0, 0, 32, 0]);
    let (map, _) =
        TiledMap::parse_with(xml("", &images(5)), &mut |_: &str| Ok(huge.clone())).unwrap();
    assert_says(hexmap::tiled::Art::decode(&map), "more pixels than the limit");
}

#[test]
fn a_large_template_is_read_once_and_shared() {
    let properties = String::from_iter((0..2000).map(|at| format!("<property name='p{at}'/>")));
    let template = format!(
        "<template><object name='{}'><properties>{properties}</properties></object></template>",
        "n".repeat(50_000)
    );
    let map =
        xml("", &format!("<objectgroup>{}</objectgroup>", "<object template='t'/>".repeat(2000)));
    let mut reads = 0;
    let mut resolver = |_: &str| {
        reads += 1;
        Ok(template.clone().into())
    };
    let held =
        allocation_counter::measure(|| drop(TiledMap::parse_with(&map, &mut resolver).unwrap()))
            .bytes_max;
    assert!(
        reads == 1 && held < 30 * (map.len() + template.len()) as u64,
        "{reads} reads, {held} bytes"
    );
}

#[test]
fn a_folder_gives_only_ordinary_files_under_its_root() {
    let top = tempfile::tempdir().unwrap();
    let [root, maps, secret] =
        ["root", "root/maps", "root-secret"].map(|name| top.path().join(name));
    std::fs::create_dir_all(&maps).unwrap();
    std::fs::write(root.join("a"), "yes").and(std::fs::write(&secret, "no")).unwrap();
    let mut resolver = FolderResolver::new(&maps, &root).unwrap();
    assert_eq!(resolver.read("../a").unwrap(), b"yes");
    assert_says(resolver.read("../../root-secret"), "it lies outside");
    assert_says(resolver.read(secret.to_str().unwrap()), "it lies outside");
    assert_says(resolver.read(".."), "not an ordinary file");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&secret, maps.join("link")).unwrap();
        assert_says(resolver.read("link"), "it lies outside");
    }
}
