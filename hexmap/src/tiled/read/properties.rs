//! Custom properties, in their three forms: XML, JSON, and the JSON of Tiled before 1.2.

use super::element::{Element, Syntax};
use super::types::Holder;
use super::{Reader, fields, known};
use crate::files::WarningKind;
use crate::files::format::json::{Json, Object, whole_number};
use crate::files::format::message::quoted;
use crate::tiled::properties::value::{parse_bool, parse_color, parse_number};
use crate::tiled::{ClassValue, ObjectId, Properties, Property, Value};

impl Reader<'_> {
    /// The properties of something that has a class, with the defaults of that.
    pub(super) fn properties_of<'a>(
        &mut self,
        element: &impl Element<'a>,
        class: &str,
        holder: Holder,
    ) -> Properties {
        let defaults = self.types.defaults(class, holder);
        self.properties(element, defaults.as_deref()).with_defaults(defaults)
    }

    /// The properties that are set. `declared` are the members of their holder's class, which complete their values.
    pub(super) fn properties<'a, E: Element<'a>>(
        &mut self,
        holder: &E,
        declared: Option<&Properties>,
    ) -> Properties {
        let raw = self.raw_properties(holder);
        self.completed(raw, declared)
    }

    /// The properties as the file alone says them.
    pub(super) fn raw_properties<'a, E: Element<'a>>(&mut self, holder: &E) -> Properties {
        if let Some((holder, values)) = holder
            .as_json()
            .and_then(|holder| Some((holder, holder.last("properties")?.as_object()?)))
        {
            return self.old_properties(&values, holder.last("propertytypes"));
        }
        let lists = self.children(holder, "properties", "properties");
        let entries = match E::SYNTAX {
            Syntax::Xml => {
                lists.iter().for_each(|list| self.check_known(list, known::PROPERTIES));
                lists.iter().flat_map(|list| self.children(list, "property", "")).collect()
            }
            Syntax::Json => lists,
        };
        self.listed_properties(holder, &entries)
    }

    pub(super) fn listed_properties<'a, E: Element<'a>>(
        &mut self,
        holder: &E,
        entries: &[E],
    ) -> Properties {
        let properties = Vec::from_iter(entries.iter().map(|entry| {
            let custom_type =
                Some(fields::text(entry, "propertytype")).filter(|name| !name.is_empty());
            let (name, value) = (fields::text(entry, "name"), self.value(entry));
            (Property { name, value, custom_type, choices: Vec::new() }, entry.raw())
        }));
        self.by_name(holder, properties)
    }

    /// An object of values, beside one of their types.
    pub(super) fn old_properties(
        &mut self,
        values: &Object<'_>,
        types: Option<Json<'_>>,
    ) -> Properties {
        let types = types.and_then(Json::as_object);
        let types = std::collections::BTreeMap::from_iter(
            types.iter().flat_map(|types| &types.members).map(|(name, kind)| (name, kind.scalar())),
        );
        let properties = Vec::from_iter(values.members.iter().map(|(name, value)| {
            let typed = match types.get(name) {
                Some(kind) => self.scalar(values, value.text, kind, &value.scalar()),
                None => self.untyped(*value),
            };
            (
                Property {
                    name: name.clone(),
                    value: typed,
                    custom_type: None,
                    choices: Vec::new(),
                },
                value.text,
            )
        }));
        self.by_name(values, properties)
    }

    fn by_name<'a>(
        &mut self,
        holder: &impl Element<'a>,
        mut properties: Vec<(Property, &str)>,
    ) -> Properties {
        properties.reverse();
        properties.sort_by(|a, b| a.0.name.cmp(&b.0.name));
        properties.dedup_by(|(earlier, _), (later, raw)| {
            let is_repeated = earlier.name == later.name;
            if is_repeated {
                self.warn(WarningKind::Repeated, holder, raw, || {
                    format!(
                        "the property {} is given twice, and the later counts",
                        quoted(&later.name)
                    )
                });
            }
            is_repeated
        });
        Properties::new(properties.into_iter().map(|(property, _)| property).collect())
    }

    /// The value of a property or of a list's item.
    fn value<'a, E: Element<'a>>(&mut self, entry: &E) -> Value {
        self.check_known(entry, known::PROPERTY);
        let kind = fields::text(entry, "type").trim().to_ascii_lowercase();
        match (kind.as_str(), entry.as_json()) {
            ("list", _) => Value::List(
                self.children(entry, "item", "value").iter().map(|item| self.value(item)).collect(),
            ),
            ("class", None) => Value::Class(ClassValue(self.raw_properties(entry))),
            ("class" | "", Some(json)) => {
                json.last("value").map_or(Value::String(String::new()), |value| self.untyped(value))
            }
            _ => {
                // The object types of old projects say `default`.
                let (text, raw) = entry
                    .value("value")
                    .or(entry.value("default"))
                    .unwrap_or_else(|| (entry.content(), entry.raw()));
                self.scalar(entry, raw, &kind, &text)
            }
        }
    }

    /// A value whose type JSON does not state.
    fn untyped<'a>(&mut self, value: Json<'a>) -> Value {
        if let Some(members) = value.as_object() {
            return Value::Class(ClassValue(self.old_properties(&members, None)));
        } else if let Some(items) = value.as_array() {
            let item = |item: Json<'a>| match item
                .as_object()
                .filter(|item| item.last("type").is_some())
            {
                Some(typed) => self.value(&typed),
                None => self.untyped(item),
            };
            return Value::List(items.into_iter().map(item).collect());
        }
        let number = || {
            value
                .text
                .parse()
                .ok()
                .map(Value::Int)
                .or_else(|| parse_number(value.text).map(Value::Float))
        };
        value
            .text
            .parse()
            .ok()
            .map(Value::Bool)
            .or_else(number)
            .unwrap_or_else(|| Value::String(value.scalar().into()))
    }

    fn scalar<'a>(
        &mut self,
        holder: &impl Element<'a>,
        raw: &str,
        kind: &str,
        text: &str,
    ) -> Value {
        let word = text.trim();
        let value = match kind {
            "" | "string" => Some(Value::String(text.into())),
            "int" => whole_number(word).map(Value::Int),
            "float" => parse_number(word).map(Value::Float),
            "bool" => parse_bool(word).map(Value::Bool),
            "color" if word.is_empty() => Some(Value::Color(None)),
            "color" => parse_color(word).map(|color| Value::Color(Some(color))),
            "file" => Some(Value::File(self.files.path_of(text))),
            "object" => {
                whole_number(word).map(|id| Value::Object((id > 0).then_some(ObjectId(id))))
            }
            _ => None,
        };
        value.unwrap_or_else(|| {
            self.warn(WarningKind::Irregular, holder, raw, || {
                format!(
                    "{} is not a value of type {}; it is kept as a string",
                    quoted(text),
                    quoted(kind)
                )
            });
            Value::String(text.into())
        })
    }
}
