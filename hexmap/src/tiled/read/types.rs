//! The classes and enums of a project, and what they add to the properties in a file.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Reader;
use crate::tiled::{ClassValue, Properties, Property, Value};

/// What can have a class.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Holder {
    Property,
    Map,
    Layer,
    Object,
    Tile,
    Tileset,
}

/// The words of a class's `useAs`.
pub(super) const HOLDERS: &[(&str, Holder)] = &[
    ("property", Holder::Property),
    ("map", Holder::Map),
    ("layer", Holder::Layer),
    ("object", Holder::Object),
    ("tile", Holder::Tile),
    ("tileset", Holder::Tileset),
];

#[derive(Clone, PartialEq)]
pub(super) struct Enum {
    pub(super) names: Vec<Arc<str>>,
    pub(super) has_flags: bool,
}

impl Enum {
    /// An enum is stored as names between commas, or as an index or a mask.
    fn choices(&self, value: &Value) -> Vec<Arc<str>> {
        match *value {
            Value::String(ref text) if self.has_flags => {
                text.split(',').filter(|name| !name.is_empty()).map(Arc::from).collect()
            }
            Value::String(ref text) => vec![text.as_str().into()],
            Value::Int(mask) if self.has_flags => {
                let flags = self.names.iter().zip(0..32).filter(|&(_, bit)| mask >> bit & 1 != 0);
                flags.map(|(name, _)| name.clone()).collect()
            }
            Value::Int(index) => Vec::from_iter(
                index.try_into().ok().and_then(|at: usize| self.names.get(at)).cloned(),
            ),
            _ => Vec::new(),
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Types {
    pub(super) classes: BTreeMap<Holder, BTreeMap<String, Arc<Properties>>>,
    pub(super) enums: BTreeMap<String, Enum>,
}

impl Types {
    pub(super) fn defaults(&self, class: &str, holder: Holder) -> Option<Arc<Properties>> {
        self.classes.get(&holder)?.get(class).cloned()
    }

    pub(super) fn classes_for(&self, holder: Holder) -> impl Iterator<Item = Properties> {
        self.classes
            .get(&holder)
            .into_iter()
            .flat_map(BTreeMap::values)
            .map(|members| Properties::clone(members))
    }
}

impl Reader<'_> {
    /// Properties with what the project adds to each: the defaults of its class, or the names of its enum.
    ///
    /// `declared` are the members of their holder's class. They also have the types that JSON leaves out.
    pub(super) fn completed(&self, raw: Properties, declared: Option<&Properties>) -> Properties {
        if self.types.classes.is_empty() && self.types.enums.is_empty() {
            return raw;
        }
        let own = raw.own().iter().map(|property| {
            let member = declared.and_then(|declared| declared.find(&property.name));
            let custom_type = property.custom_type.clone().or_else(|| member?.custom_type.clone());
            // Only a member of the same type has anything to say.
            let default = member
                .filter(|member| member.custom_type == custom_type)
                .map(|member| &member.value);
            let value = match (&property.value, default) {
                (Value::Class(members), _) => {
                    let defaults = match default {
                        Some(Value::Class(inherited)) => Some(Arc::new(inherited.0.clone())),
                        _ => custom_type
                            .as_ref()
                            .and_then(|class| self.types.defaults(class, Holder::Property)),
                    };
                    let typed = self.retyped(&members.0, defaults.as_deref());
                    Value::Class(ClassValue(
                        self.completed(typed, defaults.as_deref()).with_defaults(defaults),
                    ))
                }
                (value, _) => value.clone(),
            };
            let kind = custom_type.as_ref().and_then(|name| self.types.enums.get(name));
            let choices = kind.map_or_else(Vec::new, |kind| kind.choices(&value));
            Property { name: property.name.clone(), value, custom_type, choices }
        });
        Properties::new(own.collect())
    }

    /// The members of a class's value, with the types that it declares.
    fn retyped(&self, members: &Properties, declared: Option<&Properties>) -> Properties {
        let own = members.own().iter().map(|member| {
            let value =
                match (&member.value, declared.and_then(|declared| declared.get(&member.name))) {
                    (Value::String(path), Some(Value::File(_))) => {
                        Value::File(self.files.path_of(path))
                    }
                    (text @ Value::String(_), Some(Value::Color(_))) => {
                        Value::Color(text.as_color())
                    }
                    (id @ Value::Int(_), Some(Value::Object(_))) => Value::Object(id.as_object()),
                    (&Value::Int(number), Some(Value::Float(_))) => Value::Float(number as f64),
                    (value, _) => value.clone(),
                };
            Property { value, ..member.clone() }
        });
        Properties::new(own.collect())
    }
}
