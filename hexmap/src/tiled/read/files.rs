//! The files that a map names: their paths, their limits, and circles among them.

use std::io;

use super::Reader;
use super::element::Element;
use super::xml::{self, Xml};
use crate::ReadError;
use crate::files::format::json::{Json, Object};
use crate::files::format::message::quoted_path;
use crate::files::format::root::Origin;
use crate::files::format::text;
use crate::files::{ReadErrorKind, WarningKind};
use crate::limits::{MAX_FILE_BYTES, MAX_LINK_DEPTH, MAX_LINKED_FILES, MAX_PATH_BYTES};
use crate::tiled::{FolderResolver, Resolver, Unopened};

/// What lies outside a map's own file.
pub(in crate::tiled) struct Outside<'r> {
    pub(in crate::tiled) resolver: Option<&'r mut dyn Resolver>,
    /// The map's file name, if it is known.
    pub(in crate::tiled) own_name: Option<&'r str>,
}

impl Outside<'_> {
    pub(in crate::tiled) const CLOSED: Self = Self { resolver: None, own_name: None };

    /// Lends what a map from this origin may open.
    pub(in crate::tiled) fn of<T>(
        origin: Origin<'_>,
        read: impl FnOnce(Outside<'_>) -> Result<T, ReadError>,
    ) -> Result<T, ReadError> {
        let Origin::File { path, root } = origin else { return read(Outside::CLOSED) };
        read(Outside {
            resolver: Some(&mut FolderResolver::for_map(path, root)?),
            own_name: path.file_name().and_then(|name| name.to_str()),
        })
    }
}

/// What a file holds, or why it was not read.
pub(super) type Opened<T> = Result<T, Unopened>;

pub(super) struct Files<'r> {
    outside: Outside<'r>,
    /// The files that are being read, each named by the one before.
    open: Vec<String>,
    count: usize,
    bytes: u64,
}

impl<'r> Files<'r> {
    pub(super) fn new(outside: Outside<'r>, map_bytes: usize) -> Self {
        Self { outside, open: Vec::new(), count: 0, bytes: map_bytes as u64 }
    }

    /// Whether there is any way to open a file.
    pub(super) const fn are_at_hand(&self) -> bool {
        self.outside.resolver.is_some()
    }

    pub(super) fn projects(&mut self) -> Vec<String> {
        self.outside.resolver.as_mut().map_or_else(Vec::new, |resolver| resolver.projects())
    }

    /// The file that is being read, unless it is the map.
    pub(super) fn current(&self) -> Option<&str> {
        self.open.last().map(String::as_str)
    }

    /// A path that the current file names, from the map's folder and without detours.
    pub(super) fn path_of(&self, named: &str) -> String {
        let named = named.replace('\\', "/");
        if named.is_empty()
            || named.starts_with('/')
            || named.split('/').next().is_some_and(|first| first.contains(':'))
        {
            return named;
        }
        let folder = self
            .current()
            .and_then(|path| path.rsplit_once('/'))
            .map(|(folder, _)| folder.split('/'));
        let mut parts = Vec::from_iter(folder.into_iter().flatten());
        for part in named.split('/').filter(|&part| !part.is_empty() && part != ".") {
            match parts.last() {
                Some(&last) if part == ".." && last != ".." && !last.is_empty() => _ = parts.pop(),
                _ => parts.push(part),
            }
        }
        parts.join("/")
    }
}

pub(in crate::tiled) fn is_json(text: &str) -> bool {
    text.trim_start().starts_with(['{', '['])
}

/// The root of the file in which Tiled kept the classes of objects and tiles before 1.9.
pub(super) const OBJECT_TYPES: &str = "objecttypes";
/// A project is always JSON.
pub(super) const PROJECT: &str = "project";

/// The root of a file that the map names.
pub(super) enum Root<'a> {
    Xml(Xml<'a>),
    Json(Object<'a>),
}

impl Reader<'_> {
    /// The bytes of a file that `element` names. Only a limit is an error.
    pub(super) fn bytes_of<'a>(
        &mut self,
        element: &impl Element<'a>,
        path: &str,
    ) -> Result<Opened<Vec<u8>>, ReadError> {
        let Files { outside: Outside { resolver: Some(resolver), .. }, count, bytes, .. } =
            &mut self.files
        else {
            let cause =
                "`parse` opens no files; call `TiledMap::load`, or `parse_with` and a resolver";
            return Ok(Err(unopened(path, cause)));
        };
        let past = |limit: &str| {
            ReadError::limit(
                element.place(),
                format_args!(
                    "with {}, the map's files are past the limit of {limit}",
                    quoted_path(path)
                ),
            )
        };
        *count += 1;
        if *count > MAX_LINKED_FILES {
            return Err(past(&format!("{MAX_LINKED_FILES} files")));
        }
        let read = if path.len() > MAX_PATH_BYTES {
            Err(io::Error::other("its path is too long"))
        } else {
            resolver.read(path)
        };
        *bytes += read.as_ref().map_or(0, |file| file.len() as u64);
        if *bytes > MAX_FILE_BYTES
            || read.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::FileTooLarge)
        {
            return Err(past("1 GiB"));
        }
        Ok(read.map_err(|error| unopened(path, error)))
    }

    #[track_caller]
    pub(super) fn warn_of_file<'a>(&mut self, element: &impl Element<'a>, file: &Unopened) {
        self.warn(WarningKind::Ignored, element, element.raw(), || {
            format!("{} is left out: {}", quoted_path(&file.path), file.cause)
        });
    }

    /// Reads an XML or JSON file that `element` names, and warns if it cannot. Only a limit or a circle is an error.
    #[track_caller]
    pub(super) fn read_file<'a, T>(
        &mut self,
        element: &impl Element<'a>,
        path: &str,
        tag: &str,
        read: impl FnOnce(&mut Self, Root<'_>) -> Result<T, ReadError>,
    ) -> Result<Opened<T>, ReadError> {
        if self
            .files
            .open
            .iter()
            .map(String::as_str)
            .chain(self.files.outside.own_name)
            .any(|open| open == path)
        {
            return Err(ReadError::invalid(
                element.place(),
                format_args!(
                    "the files name each other in a circle, back to {}",
                    quoted_path(path)
                ),
            ));
        } else if self.files.open.len() == MAX_LINK_DEPTH {
            return Err(ReadError::limit(
                element.place(),
                format_args!("files name each other deeper than the limit of {MAX_LINK_DEPTH}"),
            ));
        }
        let opened = match self.bytes_of(element, path)? {
            Ok(bytes) => self.read_bytes(&bytes, path, tag, read)?,
            Err(file) => Err(file),
        };
        if let Err(file) = &opened {
            self.warn_of_file(element, file);
        }
        Ok(opened)
    }

    fn read_bytes<T>(
        &mut self,
        bytes: &[u8],
        path: &str,
        tag: &str,
        read: impl FnOnce(&mut Self, Root<'_>) -> Result<T, ReadError>,
    ) -> Result<Opened<T>, ReadError> {
        self.files.open.push(path.into());
        let parsed = text::decode(bytes).and_then(|text| {
            Ok(if tag == PROJECT || is_json(&text) {
                read(self, json_root(&text, tag)?)
            } else {
                read(self, Root::Xml(Xml::root(&xml::parse(&text)?, &text, tag)?))
            })
        });
        self.files.open.pop();
        match parsed {
            Ok(Ok(value)) => Ok(Ok(value)),
            Err(malformed) if malformed.kind() != ReadErrorKind::Limit => {
                Ok(Err(unopened(path, malformed)))
            }
            Ok(Err(error)) | Err(error) => Err(error.in_linked_file(path)),
        }
    }
}

pub(super) fn unopened(path: &str, cause: impl std::fmt::Display) -> Unopened {
    Unopened { path: path.into(), cause: cause.to_string() }
}

fn json_root<'a>(text: &'a str, kind: &str) -> Result<Root<'a>, ReadError> {
    let root = Json::parse(text)?;
    if kind == OBJECT_TYPES {
        // This file alone is an array, which is read as the one member of an object.
        root.array("an array")?;
        return Ok(Root::Json(Object { whole: root, members: vec![(kind.into(), root)] }));
    }
    let root = root.object("a JSON object")?;
    root.choice("type", Some(()), &[(kind, ())])?;
    Ok(Root::Json(root))
}
