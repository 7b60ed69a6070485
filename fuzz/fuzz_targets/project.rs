//! Whatever a Tiled project says, a map that uses its classes and enums loads in bounded memory, from XML and from JSON. Saved in the
//! same format, it loads equal.

#![no_main]

use std::io;

use hexarchy_fuzz::bounded;
use hexmap::prelude::*;
use hexmap::tiled::{Resolver, Syntax};

const MAP: &str = r##"<map class="Water" orientation="hexagonal" width="2" height="1" tilewidth="8" tileheight="8" hexsidelength="4"
 staggeraxis="y" staggerindex="odd">
 <tileset firstgid="1" name="t" class="Water" tilewidth="8" tileheight="8" tilecount="2" columns="0">
  <tile id="0" type="Water"/>
  <tile id="1" type="Loot"><properties><property name="kind" type="int" propertytype="Kind" value="2"/></properties></tile>
 </tileset>
 <layer id="1" name="a" class="Water" width="2" height="1"><data encoding="csv">1,2</data></layer>
 <objectgroup id="2" name="b"><object id="1" gid="1" x="1" y="1"><properties>
  <property name="ways" propertytype="Ways" value="b"/>
  <property name="loot" type="class" propertytype="Loot"><properties>
   <property name="tint" type="color" value="#ff000000"/><property name="art" type="file" value="b.png"/>
  </properties></property>
 </properties></object></objectgroup>
</map>"##;

struct Project<'a>(&'a [u8]);

impl Resolver for Project<'_> {
    fn read(&mut self, path: &str) -> io::Result<Vec<u8>> {
        if path == "a.tiled-project" {
            Ok(self.0.into())
        } else {
            Err(io::ErrorKind::NotFound.into())
        }
    }

    fn projects(&mut self) -> Vec<String> {
        vec!["a.tiled-project".into()]
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let load =
        |file: &[u8]| bounded(input, 0, || TiledMap::parse_with(file, &mut Project(input)), |_| 0);
    let saved = |map: &TiledMap, syntax| {
        let mut file = Vec::new();
        map.write(syntax, &mut file).map(|()| file).ok()
    };
    let Some((from_xml, _)) = load(MAP.as_bytes()) else { return };
    assert!(from_xml.region().iter().all(|cell| {
        from_xml.property_map("solid", |value| value)[cell] == from_xml.tile_property(cell, "solid")
    }));
    let from_json = saved(&from_xml, Syntax::Json).and_then(|file| load(&file)).map(|(map, _)| map);
    for (map, syntax) in [(Some(from_xml), Syntax::Xml), (from_json, Syntax::Json)] {
        if let Some(file) = map.as_ref().and_then(|map| saved(map, syntax)) {
            assert!(load(&file).map(|(again, _)| again) == map, "{syntax:?}");
        }
    }
});
