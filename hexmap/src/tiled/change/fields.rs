//! Writes what has changed into an element, and refuses what Tiled cannot store. The rest stays as the file had it.

use std::collections::BTreeMap;

use hexcore::Point;
use hexrender_trait::Color;

use super::error::Fault;
use crate::files::format::message::quoted;
use crate::limits::{MAX_CHANGED_NESTING, MAX_PATH_BYTES};
use crate::tiled::document::{Node, check_text, properties};
use crate::tiled::properties::value::color_text;
use crate::tiled::{Properties, Property, Value};

/// Each method takes an attribute's name, its old value and its new one.
pub(super) struct Fields<'n>(pub(super) &'n mut Node);

impl Fields<'_> {
    pub(super) fn text(&mut self, name: &'static str, old: &str, new: &str) -> Result<(), Fault> {
        if old != new {
            self.0.set(name, check_text(new)?);
        }
        Ok(())
    }

    /// That of an object or a tile, which only Tiled 1.9 calls `class`.
    pub(super) fn class(&mut self, old: &str, new: &str) -> Result<(), Fault> {
        if old != new && self.0.get("class").is_some() {
            self.0.remove("type");
            return self.text("class", old, new);
        }
        self.text("type", old, new)
    }

    pub(super) fn flag(&mut self, name: &'static str, old: bool, new: bool) {
        if old != new {
            self.0.set(name, u8::from(new));
        }
    }

    pub(super) fn number(&mut self, name: &'static str, old: f64, new: f64) -> Result<(), Fault> {
        if old != new {
            self.0.set(name, finite(name, new)?);
        }
        Ok(())
    }

    /// Both parts are written, since a template's size is only overridden as a whole.
    pub(super) fn point(
        &mut self,
        names: [&'static str; 2],
        old: Point,
        new: Point,
    ) -> Result<(), Fault> {
        for (name, part) in names.into_iter().zip(new.to_array()).filter(|_| old != new) {
            self.0.set(name, finite(name, part)?);
        }
        Ok(())
    }

    pub(super) fn opacity(&mut self, old: f64, new: f64) -> Result<(), Fault> {
        if !(0.0..=1.0).contains(&new) {
            return Err(Fault::value("opacity", new, "a number from 0 to 1"));
        }
        self.number("opacity", old, new)
    }

    pub(super) fn color(&mut self, name: &'static str, old: Option<Color>, new: Option<Color>) {
        match new {
            _ if old == new => {}
            Some(color) => self.0.set(name, color_text(color)),
            None => _ = self.0.remove(name),
        }
    }

    pub(super) fn properties(&mut self, old: &Properties, new: &Properties) -> Result<(), Fault> {
        let mut left = BTreeMap::from_iter(old.own().iter().map(|old| (&*old.name, old)));
        let mut changed = BTreeMap::new();
        for new in new.own() {
            if !left.remove(&*new.name).is_some_and(|old| is_same(old, new)) {
                check_property(new, 0)?;
                changed.insert(&*new.name, Some(properties::element(new)));
            }
        }
        changed.extend(left.into_keys().map(|name| (name, None)));
        properties::replace(self.0, changed);
        Ok(())
    }
}

pub(super) fn finite(field: &str, number: f64) -> Result<f64, Fault> {
    if number.is_finite() {
        Ok(number)
    } else {
        Err(Fault::value(field, number, "a finite number"))
    }
}

/// Tiled reads whole numbers into 32 bits with a sign.
pub(super) fn whole(field: &str, number: impl Into<i128>) -> Result<i32, Fault> {
    let number = number.into();
    number
        .try_into()
        .map_err(|_| Fault::value(field, number, "a whole number from −2³¹ to 2³¹ − 1"))
}

pub(super) fn path(path: &str) -> Result<&str, Fault> {
    if path.trim().is_empty() || path.len() > MAX_PATH_BYTES {
        return Err(Fault::value("path", quoted(path), "one of 1 to 1024 bytes"));
    }
    Ok(check_text(path)?)
}

/// Refuses a change to a field that follows from others, or has a method of its own.
pub(super) fn fixed<T: PartialEq>(field: &'static str, old: T, new: T) -> Result<(), Fault> {
    if old == new { Ok(()) } else { Err(Fault::Fixed(field)) }
}

/// Unlike `==`, it counts the types of members, and not their defaults.
fn is_same(a: &Property, b: &Property) -> bool {
    a.name == b.name && a.custom_type == b.custom_type && is_same_value(&a.value, &b.value)
}

fn is_same_value(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Class(a), Value::Class(b)) => {
            a.own().len() == b.own().len()
                && a.own().iter().zip(b.own()).all(|(a, b)| is_same(a, b))
        }
        (Value::List(a), Value::List(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same_value(a, b))
        }
        _ => a == b,
    }
}

fn check_property(property: &Property, depth: usize) -> Result<(), Fault> {
    check_text(&property.name)?;
    check_text(property.custom_type.as_deref().unwrap_or_default())?;
    check_value(&format!("property {}", quoted(&property.name)), &property.value, depth)
}

fn check_value(field: &str, value: &Value, depth: usize) -> Result<(), Fault> {
    match value {
        Value::Class(_) | Value::List(_) if depth == MAX_CHANGED_NESTING => Err(Fault::TooDeep),
        Value::Class(members) => {
            members.own().iter().try_for_each(|own| check_property(own, depth + 1))
        }
        Value::List(items) => items.iter().try_for_each(|item| check_value(field, item, depth + 1)),
        Value::String(text) | Value::File(text) => Ok(check_text(text).map(drop)?),
        Value::Int(number) => whole(field, *number).map(drop),
        Value::Object(Some(id)) => whole(field, id.0).map(drop),
        Value::Float(number) => finite(field, *number).map(drop),
        Value::Bool(_) | Value::Color(_) | Value::Object(None) => Ok(()),
    }
}

/// The id for a new layer or object: the one that the map states, unless that is taken. Tiled must be able to count past it.
pub(super) fn next_id(map: &Node, counter: &str, highest: Option<u32>) -> Option<u32> {
    let id = map.whole(counter).unwrap_or(1).max(highest.unwrap_or(0).checked_add(1)?);
    (id < i32::MAX as u32).then_some(id)
}
