//! A zone's serde form, which is a string in every version, so that formats without types can read them all.
//!
//! Version 1 is the text of the zone's file, and is still written where that says it all. Version 2 is JSON, which has no line
//! end at its end.

use serde::de::Error as _;
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{ChunkSet, GenerateError};
use crate::Zone;
use crate::zone::Play;

const OPENING: &str = "{\"version\":";
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    file: String,
    play: Play,
}

/// All of it: the file's text, the generated world, the cells and the boundary that were changed in play, and the layout.
impl Serialize for Zone {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored { version: VERSION, file: self.to_string(), play: self.play() };
        serializer.serialize_str(&if stored.play.is_empty() {
            stored.file
        } else {
            serde_json::to_string(&stored).map_err(S::Error::custom)?
        })
    }
}

/// A `procgen` zone that was stored without its world is generated. If that needs chunks, it is an error; see
/// [`Zone::deserialize_ungenerated`].
impl<'de> Deserialize<'de> for Zone {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = String::deserialize(deserializer)?;
        let mut zone = read(&form).map_err(D::Error::custom)?;
        if zone.needs_generation() && is_file(&form) {
            zone.generate(&ChunkSet::new()).map_err(|error| D::Error::custom(refusal(&error)))?;
        }
        Ok(zone)
    }
}

impl Zone {
    /// Reads a zone's serde form, and leaves one that was stored without its world to [`Zone::generate`].
    ///
    /// The first two releases stored only the text of the file, which names a world's chunks but does not hold them.
    ///
    /// ```
    /// use hexmap::{ChunkSet, Zone};
    ///
    /// #[derive(serde::Deserialize)]
    /// struct Game {
    ///     #[serde(deserialize_with = "Zone::deserialize_ungenerated")]
    ///     level: Zone,
    /// }
    ///
    /// let stored = serde_json::json!({ "level": std::fs::read_to_string("maps/hexarchy.zone")? });
    /// let Game { mut level } = serde_json::from_value(stored)?;
    /// if level.needs_generation() {
    ///     level.generate(&ChunkSet::load(level.generator_settings(), "maps", "maps")?.0)?;
    /// }
    /// assert!(level.map().wall_count() > 400_000);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the form is damaged.
    pub fn deserialize_ungenerated<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Self, D::Error> {
        read(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

fn is_file(form: &str) -> bool {
    !form.starts_with(OPENING) || form.ends_with('\n')
}

fn read(form: &str) -> Result<Zone, Box<dyn std::error::Error>> {
    #[derive(Deserialize)]
    struct Heading {
        version: u32,
    }

    if is_file(form) {
        return Ok(Zone::parse_ungenerated(form)?.0);
    }
    let Heading { version } = serde_json::from_str(form)?;
    if version != VERSION {
        let cause =
            format!("format version {version} is unknown: this release reads versions 1 and 2");
        return Err(cause.into());
    }
    let Stored { file, play, .. } = serde_json::from_str(form)?;
    Ok(Zone::parse_ungenerated(file)?.0.with_play(play)?)
}

fn refusal(error: &GenerateError) -> String {
    format!(
        "the zone was stored without its world, and {error}; to generate it yourself, give its field \
         `#[serde(deserialize_with = \"Zone::deserialize_ungenerated\")]`"
    )
}
