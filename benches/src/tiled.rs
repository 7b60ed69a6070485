//! Prints how the time and memory of loading a Tiled map grow with its objects and properties.

use std::time::Instant;

use hexmap::TiledMap;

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

fn main() {
    println!("| File | Objects | Size | Load | Peak memory |\n|---|---|---|---|---|");
    let faulty = |count| xml(count).replace(r#"y="8""#, r#"y="?""#);
    for (name, make) in [
        ("XML", xml as fn(usize) -> String),
        ("JSON", json),
        ("XML, with a fault in each object", faulty),
    ] {
        for count in [10_000, 100_000] {
            let file = make(count);
            let load = || {
                let start = Instant::now();
                let (map, _) = TiledMap::parse(&file).expect("the map loads");
                assert_eq!(map.objects().count(), count);
                start.elapsed()
            };
            let time = std::iter::repeat_with(load).take(7).min().unwrap_or_default();
            let peak = allocation_counter::measure(|| _ = load()).bytes_max;
            let [size, peak] =
                [file.len() as u64, peak].map(|bytes| bytes as f64 / f64::from(1 << 20));
            println!(
                "| {name} | {count} | {size:.1} MiB | {} ms | {peak:.0} MiB |",
                time.as_millis()
            );
        }
    }
}
