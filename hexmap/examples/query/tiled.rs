//! The questions that only a Tiled map answers.

use hexmap::prelude::*;
use hexmap::tiled::ObjectId;

use crate::exit::Outcome;
use crate::words::{numbers, xy};

pub(crate) const QUESTIONS: [&str; 5] = ["size", "pick", "objects", "object", "property"];

pub(crate) fn answer(map: &TiledMap, verb: &str, words: &[&str]) -> Outcome<String> {
    let pair = |Point { x, y }| format!("{x} {y}");
    Ok(match verb {
        "size" => pair(map.bounds().size()),
        "pick" => map.pick(xy(words)?).map_or("outside".into(), |Hex { q, r }| format!("{q} {r}")),
        "objects" => map.objects().count().to_string(),
        "object" => {
            let [id] = numbers(words)?;
            map.object(ObjectId(id)).map_or("none".into(), |object| pair(object.position))
        }
        _ => {
            let value = map.tile_property(numbers(words)?.into(), &words[2..].join(" "));
            if let Some(file) = map.unopened().next().filter(|_| value.is_none()) {
                return Err(file.to_string().into());
            }
            // An answer is one line.
            value.map_or("none".into(), |value| {
                value.to_string().replace('\n', "\\n").replace('\r', "\\r")
            })
        }
    })
}
