//! Values that may be malformed: each fault is a warning, and gives the default.
//!
//! Finding a place takes as long as the file, so that is done only for the warnings that are kept.

use std::fmt::Display;
use std::str::FromStr;

use hexcore::Point;

use super::Reader;
use super::element::{Element, Syntax};
use super::known::Known;
use crate::files::format::json::whole_number;
use crate::files::format::lines::keyword;
use crate::files::format::message::{quoted, suggestion};
use crate::files::{Place, Warning, WarningKind};
use crate::tiled::document::schema::XML_KEY;
use crate::tiled::properties::value::{parse_bool, parse_number};

/// An attribute as it stands; empty if it is absent.
pub(super) fn text<'a>(element: &impl Element<'a>, name: &str) -> String {
    element.value(name).map_or_else(String::new, |(value, _)| value.into_owned())
}

/// The class of an object or a tile. Tiled 1.9 alone calls it `class`.
pub(super) fn class_or_type<'a>(element: &impl Element<'a>) -> String {
    Some(text(element, "class"))
        .filter(|class| !class.is_empty())
        .unwrap_or_else(|| text(element, "type"))
}

impl Reader<'_> {
    /// Warns of `part`, a slice of the file that `element` is in.
    #[track_caller]
    pub(super) fn warn<'a, D: Display>(
        &mut self,
        kind: WarningKind,
        element: &impl Element<'a>,
        part: &str,
        cause: impl FnOnce() -> D,
    ) {
        let path = self.files.current();
        self.warnings.add(|| {
            let place = Place::of(part, element.file());
            match path {
                Some(path) => Warning::new(
                    kind,
                    None,
                    format_args!("{}: {place}: {}", path.escape_debug(), cause()),
                ),
                None => Warning::new(kind, place, cause()),
            }
        });
    }

    /// An attribute, unless it is absent, empty or malformed.
    #[track_caller]
    pub(super) fn optional<'a, T>(
        &mut self,
        element: &impl Element<'a>,
        name: &str,
        what: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let (value, raw) = element.value(name).filter(|(value, _)| !value.trim().is_empty())?;
        let parsed = parse(value.trim());
        if parsed.is_none() {
            self.warn(WarningKind::Ignored, element, raw, || {
                format!("`{name}` is {}, but expected {what}; it is left out", quoted(&value))
            });
        }
        parsed
    }

    pub(super) fn number<'a>(&mut self, element: &impl Element<'a>, name: &str) -> Option<f64> {
        self.optional(element, name, "a number", parse_number)
    }

    pub(super) fn point<'a>(
        &mut self,
        element: &impl Element<'a>,
        names: [&str; 2],
        default: f64,
    ) -> Point {
        names.map(|name| self.number(element, name).unwrap_or(default)).into()
    }

    pub(super) fn whole<'a, T: FromStr>(
        &mut self,
        element: &impl Element<'a>,
        name: &str,
    ) -> Option<T> {
        self.optional(element, name, "a whole number in range", whole_number)
    }

    pub(super) fn flag<'a>(&mut self, element: &impl Element<'a>, name: &str) -> Option<bool> {
        self.optional(element, name, "true or false", parse_bool)
    }

    pub(super) fn opacity<'a>(&mut self, element: &impl Element<'a>) -> Option<f64> {
        self.number(element, "opacity").map(|opacity| opacity.clamp(0.0, 1.0))
    }

    pub(super) fn choice<'a, T: Copy>(
        &mut self,
        element: &impl Element<'a>,
        name: &str,
        table: &[(&str, T)],
    ) -> Option<T> {
        self.optional(element, name, "one of Tiled's words for it", |word| keyword(word, table))
    }

    /// The XML children named `tag`, or the objects under the JSON `key`.
    pub(super) fn children<'a, E: Element<'a>>(
        &mut self,
        element: &E,
        tag: &str,
        key: &str,
    ) -> Vec<E> {
        let all = element.children(if E::SYNTAX == Syntax::Xml { tag } else { key }).into_iter();
        all.filter_map(|child| {
            child
                .map_err(|raw| {
                    self.warn(WarningKind::Ignored, element, raw, || {
                        format!("in `{key}`, {} is not an object; it is left out", quoted(raw))
                    })
                })
                .ok()
        })
        .collect()
    }

    /// A child of which there is at most one.
    pub(super) fn child<'a, E: Element<'a>>(&mut self, element: &E, name: &str) -> Option<E> {
        let mut all = self.children(element, name, name);
        let last = all.pop()?;
        if !all.is_empty() {
            self.warn(WarningKind::Repeated, element, last.raw(), || {
                format!("there is more than one `{name}`, and the last counts")
            });
        }
        Some(last)
    }

    pub(super) fn check_known<'a>(&mut self, element: &impl Element<'a>, Known(known): Known) {
        element.for_each_name(|name, raw| {
            if !known
                .as_bytes()
                .split(|&byte| byte == b' ')
                .chain([XML_KEY.as_bytes()])
                .any(|known| known.eq_ignore_ascii_case(name.as_bytes()))
            {
                self.warn(WarningKind::Unknown, element, raw, || {
                    format!(
                        "{} is unknown here, and is not used{}",
                        quoted(name),
                        suggestion(name, known.split(' '))
                    )
                });
            }
        });
    }
}
