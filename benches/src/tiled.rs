//! Prints how the time and memory of loading, saving and changing a Tiled map grow with its objects, properties and cells.

use std::time::Instant;

use hexmap::TiledMap;
use hexmap::grid::Symmetry;
use hexmap::tiled::{ChangeError, Syntax};

fn xml(count: usize) -> String {
    let object = |id| {
        format!(
            r#"<object id="{id}" x="{id}" y="8"><properties><property name="hp" type="int" value="{id}"/></properties></object>"#
        )
    };
    let property = |id| format!(r#"<property name="p{id}" value="{id}"/>"#);
    format!(
        r#"<map orientation="hexagonal" width="9" height="9" tilewidth="14" tileheight="12"><properties>{}</properties><objectgroup>{}</objectgroup></map>"#,
        String::from_iter((1..=count).map(property)),
        String::from_iter((1..=count).map(object)),
    )
}

fn json(count: usize) -> String {
    let object = |id| {
        format!(
            r#"{{"id":{id},"x":{id},"y":8,"properties":[{{"name":"hp","type":"int","value":{id}}}]}}"#
        )
    };
    let property = |id| format!(r#"{{"name":"p{id}","value":"{id}"}}"#);
    format!(
        r#"{{"orientation":"hexagonal","width":9,"height":9,"tilewidth":14,"tileheight":12,"properties":[{}],"layers":[{{"type":"objectgroup","objects":[{}]}}]}}"#,
        Vec::from_iter((1..=count).map(property)).join(","),
        Vec::from_iter((1..=count).map(object)).join(","),
    )
}

fn cells(count: usize) -> String {
    let ids =
        (0..count as u64).map(|cell| (cell.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 58).to_string());
    let layer =
        format!(r#"<layer><data encoding="csv">{}</data></layer>"#, Vec::from_iter(ids).join(","));
    format!(
        r#"<map orientation="hexagonal" width="{}" height="80" tilewidth="14" tileheight="12">{}</map>"#,
        count / 80,
        layer.repeat(3)
    )
}

/// The least time and the peak memory of a job, as two columns.
fn measure(job: &dyn Fn()) -> String {
    let once = || {
        let start = Instant::now();
        job();
        start.elapsed()
    };
    let time = std::iter::repeat_with(once).take(7).min().unwrap_or_default();
    format!(
        "{:.1} ms | {}",
        time.as_secs_f64() * 1e3,
        mebibytes(allocation_counter::measure(job).bytes_max)
    )
}

fn mebibytes(bytes: u64) -> String {
    format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20))
}

fn main() {
    println!(
        "| File | Holds | Size | Load | Peak memory | Save | Peak memory |\n|---|---|---|---|---|---|---|"
    );
    let faulty = |count| xml(count).replace(r#"y="8""#, r#"y="?""#);
    for (name, syntax, make, counts, unit) in [
        (
            "XML",
            Syntax::Xml,
            cells as fn(usize) -> String,
            &[10_240, 102_400, 1_024_000][..],
            "cells",
        ),
        ("XML", Syntax::Xml, xml, &[10_000, 100_000], "objects"),
        ("JSON", Syntax::Json, json, &[10_000, 100_000], "objects"),
        ("XML, with a fault in each object", Syntax::Xml, faulty, &[10_000, 100_000], "objects"),
    ] {
        for &count in counts {
            let file = make(count);
            let load = || TiledMap::parse(&file).expect("the map loads").0;
            let map = load();
            assert!([map.objects().count(), map.region().len()].contains(&count));
            let save = || map.write(syntax, std::io::sink()).expect("the map is saved");
            let [loading, saving] = [measure(&|| drop(load())), measure(&save)];
            println!(
                "| {name} | {count} {unit} | {} | {loading} | {saving} |",
                mebibytes(file.len() as u64)
            );
        }
    }
    print_changes();
}

/// What a change takes on the sample with painted coasts, once that is larger.
fn print_changes() {
    println!(
        "\n| Map | Painting, for each cell | Repainting around a cell | Adding an object | Changing a layer |\n|---|---|---|---|---|"
    );
    for count in [10_240, 102_400] {
        let sample = include_str!("../../hexmap/maps/coast/coast.tmx");
        let tileset = &sample[..sample.find("<layer").expect("it has layers")];
        let file = tileset
            .replace(r#"width="14" height="9""#, &format!(r#"width="{}" height="80""#, count / 80));
        let (mut map, _) =
            TiledMap::parse(file + r#"<layer name="Land"/><objectgroup name="Things"/></map>"#)
                .expect("the map loads");
        let (land, region) = (
            map.pattern_tiles("land", Symmetry::TurnsAndMirrors).expect("it has all"),
            map.region(),
        );
        let mut each = |times: usize, change: &dyn Fn(&mut TiledMap) -> Result<(), ChangeError>| {
            let start = Instant::now();
            change(&mut map).expect("the change is allowed");
            start.elapsed().as_secs_f64() * 1e6 / times as f64
        };
        let cells = || region.iter().map(|cell| (cell, (cell.q * 7 + cell.r * cell.r) % 5 != 0));
        let all = each(count, &|map| map.paint_cells("Land", &land, cells()));
        let one = each(count, &|map| {
            cells().try_for_each(|(cell, was)| map.paint_cells("Land", &land, [(cell, !was)]))
        });
        let object = each(count / 10, &|map| {
            (0..count / 10).try_for_each(|_| {
                map.add_object("Things", |own| own.properties.set("hp", 1)).map(drop)
            })
        });
        let layer = each(1000, &|map| map.change_layer("Land", |own| own.own.visible = false));
        println!(
            "| {count} cells, {} objects | {all:.1} µs | {one:.1} µs | {object:.0} µs | {layer:.0} ms |",
            count / 10
        );
    }
}
