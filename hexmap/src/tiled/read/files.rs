//! The files that a map names: their paths, their limits, and circles among them.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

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
use crate::tiled::paths::named_in;
use crate::tiled::{FolderResolver, Resolver, Unopened};

/// What lies outside a map's own file.
pub(in crate::tiled) struct Outside<'r> {
    pub(in crate::tiled) resolver: Option<&'r mut dyn Resolver>,
    /// The map's file name, if it is known.
    pub(in crate::tiled) own_name: Option<&'r str>,
    /// The resolver again, if the map can keep it.
    pub(in crate::tiled) folder: Option<FolderResolver>,
    /// What was read before the map was changed.
    pub(in crate::tiled) earlier: Option<&'r Remembered>,
}

/// The files that a map has asked for, by their paths.
#[derive(Clone, Default)]
pub(in crate::tiled) struct Remembered {
    files: BTreeMap<String, Opened<Arc<[u8]>>>,
    projects: Vec<String>,
}

impl Remembered {
    pub(super) fn failure(&self, path: &str) -> Option<&str> {
        self.files.get(path)?.as_ref().err().map(|file| &*file.cause)
    }
}

impl Outside<'_> {
    pub(in crate::tiled) const CLOSED: Self =
        Self { resolver: None, own_name: None, folder: None, earlier: None };

    /// Lends what a map from this origin may open.
    pub(in crate::tiled) fn of<T>(
        origin: Origin<'_>,
        read: impl FnOnce(Outside<'_>) -> Result<T, ReadError>,
    ) -> Result<T, ReadError> {
        let Origin::File { path, root } = origin else { return read(Outside::CLOSED) };
        let mut folder = FolderResolver::for_map(path, root)?;
        read(Outside {
            folder: Some(folder.clone()),
            earlier: None,
            resolver: Some(&mut folder),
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
    asked: Remembered,
}

impl<'r> Files<'r> {
    pub(super) fn new(outside: Outside<'r>, map_bytes: usize) -> Self {
        Self {
            outside,
            open: Vec::new(),
            count: 0,
            bytes: map_bytes as u64,
            asked: Remembered::default(),
        }
    }

    /// What the map keeps.
    pub(super) fn finish(self) -> (Remembered, Option<FolderResolver>) {
        (self.asked, self.outside.folder)
    }

    /// Whether there is any way to open a file.
    pub(super) const fn are_at_hand(&self) -> bool {
        self.outside.resolver.is_some()
    }

    pub(super) fn projects(&mut self) -> Vec<String> {
        self.asked.projects = match &mut self.outside {
            Outside { earlier: Some(earlier), .. } => earlier.projects.clone(),
            Outside { resolver: Some(resolver), .. } => resolver.projects(),
            _ => Vec::new(),
        };
        self.asked.projects.clone()
    }

    /// The file that is being read, unless it is the map.
    pub(super) fn current(&self) -> Option<&str> {
        self.open.last().map(String::as_str)
    }

    /// A path that the current file names, from the map's folder and without detours.
    pub(super) fn path_of(&self, named: &str) -> String {
        named_in(self.current(), named)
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
    ) -> Result<Opened<Arc<[u8]>>, ReadError> {
        let Files { outside: Outside { resolver, earlier, .. }, count, bytes, asked, .. } =
            &mut self.files;
        let earlier = earlier.and_then(|earlier| earlier.files.get(path));
        let Some(resolver) = resolver.as_mut() else {
            let cause =
                "`parse` opens no files; call `TiledMap::load`, or `parse_with` and a resolver";
            let opened = earlier.cloned().unwrap_or_else(|| Err(unopened(path, cause)));
            asked.files.insert(path.into(), opened.clone());
            return Ok(opened);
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
        } else if let Some(Ok(file)) = earlier {
            Ok(file.clone())
        } else {
            resolver.read(path).map(Arc::from)
        };
        *bytes += read.as_ref().map_or(0, |file| file.len() as u64);
        if *bytes > MAX_FILE_BYTES
            || read.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::FileTooLarge)
        {
            return Err(past("1 GiB"));
        }
        let opened = read.map_err(|error| unopened(path, error));
        asked.files.insert(path.into(), opened.clone());
        Ok(opened)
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
        let parsed =
            text::decode(bytes).and_then(|text| with_root(&text, tag, |root| read(self, root)));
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

/// Lends the root of a file in either format, which must be of this kind.
pub(super) fn with_root<T>(
    text: &str,
    tag: &str,
    read: impl FnOnce(Root<'_>) -> T,
) -> Result<T, ReadError> {
    Ok(if tag == PROJECT || is_json(text) {
        read(json_root(text, tag)?)
    } else {
        read(Root::Xml(Xml::root(&xml::parse(text)?, text, tag)?))
    })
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
    // A map is known by its grid.
    if kind != "map" {
        root.choice("type", Some(()), &[(kind, ())])?;
    }
    Ok(Root::Json(root))
}
