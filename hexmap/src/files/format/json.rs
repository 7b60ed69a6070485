//! JSON values that know their place in the file, so that every error can name it.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use serde::de::{DeserializeSeed, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::message::quoted;
use super::nesting::Levels;
use super::{Place, ReadError};
use crate::limits::MAX_NESTING;

/// A value that has been checked for syntax, but not yet read.
#[derive(Clone, Copy)]
pub(crate) struct Json<'a> {
    pub(crate) file: &'a str,
    pub(crate) text: &'a str,
}

impl<'a> Json<'a> {
    pub(crate) fn parse(file: &'a str) -> Result<Self, ReadError> {
        let place = |error: &serde_json::Error| {
            // The library counts columns in bytes.
            let line = Place::line_of(file, error.line());
            Place::of((0..error.column()).rev().find_map(|at| line.get(at..)).unwrap_or(line), file)
        };
        let mut depths = serde_json::Deserializer::from_str(file);
        depths.disable_recursion_limit();
        if let Some(error) =
            Levels(MAX_NESTING).deserialize(&mut depths).err().filter(serde_json::Error::is_data)
        {
            return Err(ReadError::too_deep(place(&error)));
        }
        let raw: &RawValue = serde_json::from_str(file).map_err(|error| {
            ReadError::invalid(place(&error), format_args!("not valid JSON: {error}"))
        })?;
        Ok(Self { file, text: raw.get() })
    }

    pub(crate) fn place(self) -> Place {
        Place::of(self.text, self.file)
    }

    pub(crate) fn expected(self, what: impl fmt::Display) -> ReadError {
        ReadError::invalid(
            self.place(),
            format_args!("expected {what}, but found {}", quoted(self.text)),
        )
    }

    pub(crate) fn as_object(self) -> Option<Object<'a>> {
        let Members(members) = serde_json::from_str(self.text).ok()?;
        let members =
            members.into_iter().map(|(key, value)| (key, Self { text: value.get(), ..self }));
        Some(Object { whole: self, members: members.collect() })
    }

    pub(crate) fn as_array(self) -> Option<Vec<Self>> {
        let items: Vec<&RawValue> = serde_json::from_str(self.text).ok()?;
        Some(items.into_iter().map(|item| Self { text: item.get(), ..self }).collect())
    }

    pub(crate) fn object(self, what: &str) -> Result<Object<'a>, ReadError> {
        self.as_object().ok_or_else(|| self.expected(what))
    }

    pub(crate) fn array(self, what: &str) -> Result<Vec<Self>, ReadError> {
        self.as_array().ok_or_else(|| self.expected(what))
    }

    /// A string's content, or any other value as it is written.
    pub(crate) fn scalar(self) -> Cow<'a, str> {
        match self.text.strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
            Some(plain) if !plain.contains('\\') => plain.into(),
            Some(escaped) => {
                serde_json::from_str::<String>(self.text).map_or(escaped.into(), Cow::Owned)
            }
            None => self.text.into(),
        }
    }

    pub(crate) fn string(self, what: &str) -> Result<Cow<'a, str>, ReadError> {
        if self.text.starts_with('"') { Ok(self.scalar()) } else { Err(self.expected(what)) }
    }

    pub(crate) fn whole<T: FromStr>(self, what: &str) -> Result<T, ReadError> {
        whole_number(&self.scalar()).ok_or_else(|| self.expected(what))
    }
}

/// A whole number, also as tools that know only floats write it: `20.0`.
pub(crate) fn whole_number<T: FromStr>(text: &str) -> Option<T> {
    let text = text.trim();
    text.strip_suffix(".0").unwrap_or(text).parse().ok()
}

pub(crate) struct Object<'a> {
    pub(crate) whole: Json<'a>,
    pub(crate) members: Vec<(String, Json<'a>)>,
}

impl<'a> Object<'a> {
    /// A member, whatever its key's letter case. `null` counts as absent, and two that differ are an error.
    pub(crate) fn get(&self, key: &str) -> Result<Option<Json<'a>>, ReadError> {
        let mut values = self
            .members
            .iter()
            .filter(|(name, _)| name.eq_ignore_ascii_case(key))
            .map(|&(_, value)| value);
        let Some(first) = values.next() else { return Ok(None) };
        match values.find(|value| value.text != first.text) {
            Some(second) => Err(ReadError::invalid(
                second.place(),
                format_args!("`{key}` is given twice, with different values"),
            )),
            None => Ok(Some(first).filter(|value| value.text != "null")),
        }
    }

    pub(crate) fn require(&self, key: &str) -> Result<Json<'a>, ReadError> {
        self.get(key)?.ok_or_else(|| {
            ReadError::invalid(self.whole.place(), format_args!("this object has no `{key}`"))
        })
    }
}

/// An object's members in order, repeated keys included.
struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
