use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The first field of a stored form. It is written as 1, and any other number is refused.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Version1;

impl Serialize for Version1 {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(1)
    }
}

impl<'de> Deserialize<'de> for Version1 {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::deserialize(deserializer)? {
            1 => Ok(Self),
            other => Err(D::Error::custom(format_args!(
                "format version {other} is unknown: this release reads version 1"
            ))),
        }
    }
}
