//! A `.tiled-project`: the classes and enums that its maps use.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::element::Element;
use super::files::{OBJECT_TYPES, Opened, PROJECT, Root, unopened};
use super::types::{Enum, HOLDERS, Holder};
use super::{Reader, fields};
use crate::ReadError;
use crate::files::format::json::{Json, Object};
use crate::files::format::lines::keyword;
use crate::files::format::message::quoted;
use crate::limits::{MAX_CLASS_MEMBERS, MAX_NESTING};
use crate::tiled::{Project, Properties, Unopened, Value};

/// A class as it is written.
struct Class {
    name: String,
    holders: Vec<Holder>,
    members: Properties,
}

impl Reader<'_> {
    /// Reads the projects of a map. If one cannot be read, or they disagree, the defaults of no class are known.
    pub(super) fn project<'a>(&mut self, map: &impl Element<'a>) -> Result<Project, ReadError> {
        let mut state = Project::Unknown;
        for path in self.files.projects() {
            let read = self.read_file(map, &path, PROJECT, |reader, root| match root {
                Root::Json(root) => reader.project_types(&root, &path),
                Root::Xml(_) => Ok(Err(unopened(&path, "it is not JSON"))),
            })?;
            if let Ok(Err(file)) = &read {
                self.warn_of_file(map, file);
            }
            if let Err(file) = read.and_then(|defined| defined) {
                self.types = Default::default();
                return Ok(Project::Unopened(file));
            }
            state = Project::Read;
        }
        Ok(state)
    }

    fn project_types(&mut self, root: &Object<'_>, path: &str) -> Result<Opened<()>, ReadError> {
        let mut classes = Vec::new();
        for entry in self.children(root, "", "propertyTypes") {
            let name = fields::text(&entry, "name");
            let words = |key| {
                entry
                    .last(key)
                    .and_then(Json::as_array)
                    .map(|items| items.into_iter().map(Json::scalar))
            };
            // Before 1.8, every type was an enum, and did not say so.
            if self
                .choice(&entry, "type", &[("class", true), ("enum", false)])
                .unwrap_or(entry.last("members").is_some())
            {
                let holders = match words("useAs") {
                    Some(words) => words.filter_map(|word| keyword(word.trim(), HOLDERS)).collect(),
                    None => HOLDERS.iter().map(|&(_, holder)| holder).collect(),
                };
                let members = self.children(&entry, "", "members");
                classes.push(Class {
                    name,
                    holders,
                    members: self.listed_properties(&entry, &members),
                });
            } else {
                let names = words("values").into_iter().flatten().map(Arc::from).collect();
                let kind =
                    Enum { names, has_flags: self.flag(&entry, "valuesAsFlags") == Some(true) };
                if self.types.enums.get(&name).is_some_and(|other| *other != kind) {
                    return Ok(Err(contradiction(path, &name)));
                }
                self.types.enums.insert(name, kind);
            }
        }
        if let Err(file) = self.define(classes, path)? {
            return Ok(Err(file));
        }
        let old = self.files.path_of(&fields::text(root, "objectTypesFile"));
        if old.is_empty() {
            return Ok(Ok(()));
        }
        let read = self.read_file(root, &old, OBJECT_TYPES, |reader, root| match root {
            Root::Xml(root) => reader.object_types(&root, &old),
            Root::Json(root) => reader.object_types(&root, &old),
        })?;
        Ok(read.and_then(|defined| defined))
    }

    fn object_types<'a>(
        &mut self,
        root: &impl Element<'a>,
        path: &str,
    ) -> Result<Opened<()>, ReadError> {
        let entries = self.children(root, "objecttype", OBJECT_TYPES);
        let classes = Vec::from_iter(entries.iter().map(|entry| {
            let members = self.children(entry, "property", "properties");
            let (name, holders) = (fields::text(entry, "name"), vec![Holder::Object, Holder::Tile]);
            Class { name, holders, members: self.listed_properties(entry, &members) }
        }));
        // A later Tiled copies them into the project, and may leave the old file behind.
        let is_new = |class: &Class| self.types.defaults(&class.name, Holder::Object).is_none();
        let classes = classes.into_iter().filter(is_new).collect();
        self.define(classes, path)
    }

    /// Completes each class after those that its members are of, in whatever order they are written.
    fn define(&mut self, mut waiting: Vec<Class>, path: &str) -> Result<Opened<()>, ReadError> {
        // How many members each class has, with those of its members.
        let mut sizes = BTreeMap::<String, usize>::new();
        for _ in 0..MAX_NESTING {
            let usable = waiting.iter().filter(|class| class.holders.contains(&Holder::Property));
            let unfinished = BTreeSet::from_iter(usable.map(|class| class.name.clone()));
            let (ready, rest): (Vec<_>, Vec<_>) = waiting.into_iter().partition(|class| {
                classes_in(&class.members).all(|name| !unfinished.contains(name))
            });
            waiting = rest;
            for Class { name, holders, members } in ready {
                let size = members.own().len()
                    + classes_in(&members).filter_map(|name| sizes.get(name)).sum::<usize>();
                if size > MAX_CLASS_MEMBERS {
                    let cause = format!(
                        "the class {} has more members than the limit of {MAX_CLASS_MEMBERS}",
                        quoted(&name)
                    );
                    return Err(ReadError::limit(None, cause));
                }
                let members = Arc::new(self.completed(members, None));
                for holder in holders {
                    let other = self
                        .types
                        .classes
                        .entry(holder)
                        .or_default()
                        .insert(name.clone(), members.clone());
                    if other.is_some_and(|other| other != members) {
                        return Ok(Err(contradiction(path, &name)));
                    }
                }
                sizes.insert(name, size);
            }
        }
        let Some(class) = waiting.first() else { return Ok(Ok(())) };
        Ok(Err(unopened(
            path,
            format_args!("the class {} holds itself, or is nested too deeply", quoted(&class.name)),
        )))
    }
}

/// The classes of the members that have one.
fn classes_in(members: &Properties) -> impl Iterator<Item = &String> {
    let nested = members.own().iter().filter(|member| matches!(member.value, Value::Class(_)));
    nested.filter_map(|member| member.custom_type.as_ref())
}

fn contradiction(path: &str, name: &str) -> Unopened {
    unopened(
        path,
        format_args!(
            "the type {} is defined twice, and differently, in it or in a project beside it",
            quoted(name)
        ),
    )
}
