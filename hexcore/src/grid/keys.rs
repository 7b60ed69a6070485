//! The serde forms of cells and their parts, which can also be the keys of a map.
//!
//! JSON and TOML take only strings for keys. So there a value such as `[[3, -1], "QS"]` is written `"3,-1,QS"`.

use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer, StrDeserializer};
use serde::de::{self, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Corner, Cube, Diagonal, Direction, Doubled, Edge, GridCell, Hex, Offset, Side};

/// A type that has one form as a value, and another as a key.
trait Key: Copy {
    type Value: Serialize + for<'de> Deserialize<'de>;

    fn to_value(self) -> Self::Value;
    fn from_value<E: de::Error>(value: Self::Value) -> Result<Self, E>;
    fn write_key(self, f: &mut fmt::Formatter<'_>) -> fmt::Result;
    fn from_key(key: &str) -> Option<Self>;
}

/// Serde does not tell a value that it is a key, so only the name of the format's own type can. Either form is read anywhere,
/// so a wrong guess loses nothing: at worst the format refuses the key.
fn is_for_keys<S: Serializer>(serializer: &S) -> bool {
    serializer.is_human_readable() && core::any::type_name::<S>().contains("KeySerializer")
}

struct AsKey<K>(K);

impl<K: Key> fmt::Display for AsKey<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.write_key(f)
    }
}

struct EitherForm<K>(PhantomData<K>);

impl<'de, K: Key> Visitor<'de> for EitherForm<K> {
    type Value = K;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("coordinates, such as [3, -1] or \"3,-1\"")
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<K, E> {
        K::from_key(key).ok_or_else(|| E::invalid_value(Unexpected::Str(key), &self))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, parts: A) -> Result<K, A::Error> {
        K::from_value(K::Value::deserialize(SeqAccessDeserializer::new(parts))?)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<K, A::Error> {
        K::from_value(K::Value::deserialize(MapAccessDeserializer::new(fields))?)
    }
}

macro_rules! serde_as_value_or_key {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                if is_for_keys(&serializer) {
                    serializer.collect_str(&AsKey(*self))
                } else {
                    self.to_value().serialize(serializer)
                }
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                if deserializer.is_human_readable() {
                    deserializer.deserialize_any(EitherForm(PhantomData))
                } else {
                    Self::from_value(Deserialize::deserialize(deserializer)?)
                }
            }
        }
    )*};
}

serde_as_value_or_key!(Hex, GridCell, Cube, Offset, Doubled, Edge, Corner, Side);

/// For a type that is two numbers.
macro_rules! pair {
    ($type:ty, $a:ident, $b:ident, $value:ty, $($form:tt)+) => {
        impl Key for $type {
            type Value = $value;

            fn to_value(self) -> $value {
                let Self { $a, $b } = self;
                $($form)+
            }
            fn from_value<E: de::Error>(value: $value) -> Result<Self, E> {
                let $($form)+ = value;
                Ok(Self { $a, $b })
            }
            fn write_key(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{},{}", self.$a, self.$b)
            }
            fn from_key(key: &str) -> Option<Self> {
                Hex::from_str(key).ok().map(|Hex { q, r }| Self { $a: q, $b: r })
            }
        }
    };
}

pair!(Hex, q, r, [i32; 2], [q, r]);
pair!(GridCell, x, y, [i32; 2], [x, y]);
pair!(Offset, column, row, stored::Offset, stored::Offset { column, row });
pair!(Doubled, column, row, stored::Doubled, stored::Doubled { column, row });

/// For a type that is a cell and a way from it.
macro_rules! part {
    ($type:ty, $value:ty, $this:ident => $parts:expr, $cell:ident, $way:ident, $($form:tt)+) => {
        impl Key for $type {
            type Value = $value;

            fn to_value(self) -> $value {
                let $this = self;
                let ($cell, $way) = $parts;
                $($form)+
            }
            fn from_value<E: de::Error>(value: $value) -> Result<Self, E> {
                let $($form)+ = value;
                Ok(Self::new($cell, $way))
            }
            fn write_key(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let $this = self;
                let (cell, way) = $parts;
                write!(f, "{},{way:?}", AsKey(cell))
            }
            fn from_key(key: &str) -> Option<Self> {
                let (cell, way) = key.rsplit_once(',')?;
                let way = Deserialize::deserialize(StrDeserializer::<de::value::Error>::new(way));
                Some(Self::new(cell.parse().ok()?, way.ok()?))
            }
        }
    };
}

part!(Edge, (Hex, Direction), edge => edge.parts(), cell, side, (cell, side));
part!(Corner, (Hex, Diagonal), corner => corner.parts(), cell, tip, (cell, tip));
part!(Side, stored::Side, side => (side.cell, side.direction), cell, direction, stored::Side { cell, direction });

impl Key for Cube {
    type Value = [i64; 3];

    fn to_value(self) -> [i64; 3] {
        self.into()
    }
    fn from_value<E: de::Error>(value: [i64; 3]) -> Result<Self, E> {
        value.try_into().map_err(E::custom)
    }
    fn write_key(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{},{}", self.q(), self.r(), self.s())
    }
    fn from_key(key: &str) -> Option<Self> {
        let (cell, s) = key.rsplit_once(',')?;
        let cube = Self::from(cell.parse::<Hex>().ok()?);
        (s.parse() == Ok(cube.s())).then_some(cube)
    }
}

/// The forms that have named fields.
mod stored {
    use serde::{Deserialize, Serialize};

    #[derive(Serialize, Deserialize)]
    pub(super) struct Offset {
        pub(super) column: i32,
        pub(super) row: i32,
    }

    #[derive(Serialize, Deserialize)]
    pub(super) struct Doubled {
        pub(super) column: i32,
        pub(super) row: i32,
    }

    #[derive(Serialize, Deserialize)]
    pub(super) struct Side {
        pub(super) cell: super::Hex,
        pub(super) direction: super::Direction,
    }
}
