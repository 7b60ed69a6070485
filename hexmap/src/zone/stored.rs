//! A zone's serde form is the text of its file.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Zone;

/// As the text of its file.
impl Serialize for Zone {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

/// As [`Zone::parse`], without the warnings. Terrain is not generated.
impl<'de> Deserialize<'de> for Zone {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(String::deserialize(deserializer)?)
            .map(|(zone, _)| zone)
            .map_err(de::Error::custom)
    }
}
