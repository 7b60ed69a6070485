//! The values of custom properties.

use std::fmt;

use hexrender_trait::Color;

use super::{ClassValue, Properties};
use crate::files::format::json::whole_number;

/// An object's number, which is unique in its map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectId(pub u32);

/// A property's value. An enum is a `String` or an `Int`, with a [`Property::custom_type`](super::Property::custom_type).
///
/// Its `as_` methods also read a string that spells such a value. Old maps have only strings, and in JSON so do the
/// colors and files inside a class that no project defines.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// Text, or a value that is not of the type that it claims.
    String(String),
    /// A whole number.
    Int(i64),
    /// A finite number.
    Float(f64),
    /// True or false.
    Bool(bool),
    /// A color, unless it is unset.
    Color(Option<Color>),
    /// A path from the map's folder, or nothing.
    File(String),
    /// An object of the map, unless it is unset.
    Object(Option<ObjectId>),
    /// The members that were set, and the defaults that the project has for the others.
    Class(ClassValue),
    /// Several values.
    List(Vec<Value>),
}

impl Value {
    /// The text of a string or a file.
    ///
    /// ```
    /// use hexmap::tiled::Value;
    ///
    /// assert_eq!(Value::from("north").as_str(), Some("north"));
    /// ```
    #[must_use]
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::String(text) | Self::File(text) => Some(text),
            _ => None,
        }
    }

    /// True or false.
    ///
    /// ```
    /// use hexmap::tiled::Value;
    ///
    /// assert_eq!([Value::from(true), Value::from(1)].map(|value| value.as_bool()), [Some(true), None]);
    /// ```
    #[must_use]
    pub fn as_bool(&self) -> Option<bool> {
        match self {
            Self::Bool(value) => Some(*value),
            _ => parse_bool(self.as_str()?.trim()),
        }
    }

    /// A whole number, also if it is stored as a float.
    ///
    /// ```
    /// use hexmap::tiled::Value;
    ///
    /// assert_eq!([Value::from(3), Value::from("three")].map(|value| value.as_int()), [Some(3), None]);
    /// ```
    #[must_use]
    pub fn as_int(&self) -> Option<i64> {
        let whole = |value: f64, limit: f64| {
            (value == libm::trunc(value) && value.abs() < limit).then_some(value as i64)
        };
        match self {
            Self::Int(value) => Some(*value),
            Self::Float(value) => whole(*value, -(i64::MIN as f64)),
            // Text such as `1e3` is read as a float, which beyond 2⁵³ may have been rounded.
            _ => whole_number(self.as_str()?)
                .or_else(|| whole(self.as_float()?, (1_u64 << 53) as f64)),
        }
    }

    /// Any number.
    ///
    /// ```
    /// use hexmap::tiled::Value;
    ///
    /// assert_eq!(Value::from(3).as_float(), Some(3.0));
    /// ```
    #[must_use]
    pub fn as_float(&self) -> Option<f64> {
        match self {
            Self::Int(value) => Some(*value as f64),
            Self::Float(value) => Some(*value),
            _ => parse_number(self.as_str()?.trim()),
        }
    }

    /// A color that is set.
    #[must_use]
    pub fn as_color(&self) -> Option<Color> {
        match self {
            Self::Color(color) => *color,
            _ => parse_color(self.as_str()?.trim()),
        }
    }

    /// An object that is set.
    #[must_use]
    pub fn as_object(&self) -> Option<ObjectId> {
        match self {
            Self::Object(id) => *id,
            _ => self.as_int()?.try_into().ok().filter(|&id| id > 0).map(ObjectId),
        }
    }

    /// Whether they are the same but for the types that JSON loses inside a class.
    pub(in crate::tiled) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::List(a), Self::List(b)) => {
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.is_like(b))
            }
            (Self::Class(_) | Self::List(_), _) | (_, Self::Class(_) | Self::List(_)) => {
                self == other
            }
            (Self::Color(Some(_)), _) | (_, Self::Color(Some(_))) => {
                self.as_color() == other.as_color()
            }
            _ => self.to_string() == other.to_string(),
        }
    }
}

macro_rules! values_from {
    ($($from:ty => $convert:expr),*) => {$(
        impl From<$from> for Value {
            fn from(value: $from) -> Self {
                $convert(value)
            }
        }
    )*};
}

values_from! {
    bool => Self::Bool,
    i32 => |number: i32| Self::Int(number.into()),
    u32 => |number: u32| Self::Int(number.into()),
    f64 => Self::Float,
    String => Self::String,
    &str => |text: &str| Self::String(text.into()),
    Color => |color| Self::Color(Some(color)),
    ObjectId => |id| Self::Object(Some(id)),
    Properties => |members| Self::Class(ClassValue(members))
}

/// As Tiled writes it: a color is `#AARRGGBB`, and an unset object is 0.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::String(text) | Self::File(text) => f.write_str(text),
            Self::Int(value) => value.fmt(f),
            Self::Float(value) => value.fmt(f),
            Self::Bool(value) => value.fmt(f),
            Self::Color(None) => Ok(()),
            Self::Color(Some(Color { r, g, b, a })) => write!(f, "#{a:02x}{r:02x}{g:02x}{b:02x}"),
            Self::Object(id) => id.map_or(0, |id| id.0).fmt(f),
            Self::Class(members) => {
                let members =
                    members.iter().map(|member| format!("{}: {}", member.name, member.value));
                write!(f, "{{{}}}", Vec::from_iter(members).join(", "))
            }
            Self::List(items) => {
                write!(f, "[{}]", Vec::from_iter(items.iter().map(Self::to_string)).join(", "))
            }
        }
    }
}

pub(in crate::tiled) fn parse_bool(text: &str) -> Option<bool> {
    crate::files::format::lines::keyword(
        text,
        &[("true", true), ("false", false), ("1", true), ("0", false)],
    )
}

pub(in crate::tiled) fn parse_number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

/// `#AARRGGBB` or `#RRGGBB`, with or without the `#`.
pub(in crate::tiled) fn parse_color(text: &str) -> Option<Color> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    let [a, r, g, b] =
        u32::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))?.to_be_bytes();
    match digits.len() {
        6 => Some(Color::rgb(r, g, b)),
        8 => Some(Color::rgba(r, g, b, a)),
        _ => None,
    }
}

/// The shorter of those two that holds a color.
pub(in crate::tiled) fn color_text(color: Color) -> String {
    match color {
        Color { r, g, b, a: 255 } => format!("#{r:02x}{g:02x}{b:02x}"),
        _ => Value::from(color).to_string(),
    }
}
