//! How the files that a map names are found.

use std::io;
use std::path::{Path, PathBuf};

use crate::ReadError;
use crate::files::format::root::{folder_of, read_under, real, real_folder};

/// Supplies the tilesets, templates and images that a map names, and its project. A closure is one too.
///
/// ```
/// use hexmap::TiledMap;
///
/// let map = r#"<map orientation="hexagonal" width="1" height="1" tilewidth="14" tileheight="12">
///                <tileset firstgid="1" source="../art/./land.tsx"/>
///              </map>"#;
/// let (map, warnings) = TiledMap::parse_with(map, &mut |path: &str| match path {
///     "../art/land.tsx" => Ok(br#"<tileset name="Land"/>"#.to_vec()),
///     _ => Err(std::io::ErrorKind::NotFound.into()),
/// })?;
/// assert!(map.tilesets()[0].name == "Land" && warnings.is_empty());
/// # Ok::<(), hexmap::ReadError>(())
/// ```
pub trait Resolver {
    /// The bytes of a file. It is asked once for each path.
    ///
    /// The path is from the map's folder, with `/` between its parts. It comes from the file, so do not trust it: it may
    /// start with `..`, or be absolute.
    ///
    /// # Errors
    /// Any error becomes a warning, except [`io::ErrorKind::FileTooLarge`], which fails the map.
    fn read(&mut self, path: &str) -> io::Result<Vec<u8>>;

    /// The paths of the `.tiled-project` files whose classes and enums the map uses, from its folder. By default there are none.
    fn projects(&mut self) -> Vec<String> {
        Vec::new()
    }
}

impl<F: FnMut(&str) -> io::Result<Vec<u8>>> Resolver for F {
    fn read(&mut self, path: &str) -> io::Result<Vec<u8>> {
        self(path)
    }
}

/// Reads from the file system, but only ordinary files under one root. Links are followed before that is checked.
#[derive(Clone, Debug)]
pub struct FolderResolver {
    folder: PathBuf,
    root: PathBuf,
}

impl FolderResolver {
    /// For a map in `folder`, which may name any file under `root`.
    ///
    /// # Errors
    /// If either folder does not exist.
    pub fn new(folder: impl AsRef<Path>, root: impl AsRef<Path>) -> io::Result<Self> {
        Ok(Self { folder: real(folder.as_ref())?, root: real(root.as_ref())? })
    }

    /// Both must be real paths.
    pub(super) const fn of(folder: PathBuf, root: PathBuf) -> Self {
        Self { folder, root }
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    /// For the map at `path`. Without a `root`, that is the folder of the nearest project, or else the map's own.
    pub(super) fn for_map(path: &Path, root: Option<&Path>) -> Result<Self, ReadError> {
        let folder = real_folder(folder_of(path))?;
        let root = match root {
            Some(root) => real_folder(root)?,
            None => nearest_projects(&folder).map_or(&*folder, |(above, _)| above).into(),
        };
        Ok(Self { folder, root })
    }
}

impl Resolver for FolderResolver {
    fn read(&mut self, path: &str) -> io::Result<Vec<u8>> {
        read_under(&self.root, &self.folder.join(path)).map_err(|error| match error.kind() {
            io::ErrorKind::PermissionDenied if error.raw_os_error().is_none() => io::Error::new(
                error.kind(),
                format!("{error}; `TiledMap::load_within` opens it, given a root that holds it"),
            ),
            _ => error,
        })
    }

    /// Those in the map's folder, or else in the nearest one above it that has any.
    fn projects(&mut self) -> Vec<String> {
        let Some((above, names)) = nearest_projects(&self.folder) else { return Vec::new() };
        let up = "../".repeat(self.folder.components().count() - above.components().count());
        names.iter().map(|name| format!("{up}{name}")).collect()
    }
}

/// The first folder from this one upward that has project files, and their names.
fn nearest_projects(folder: &Path) -> Option<(&Path, Vec<String>)> {
    folder.ancestors().map(|above| (above, projects_in(above))).find(|(_, names)| !names.is_empty())
}

/// The names of a folder's project files, in order. macOS leaves a `._` file beside each on a disk of another system.
fn projects_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut names = Vec::from_iter(
        entries.filter_map(|entry| entry.file_name().into_string().ok()).filter(|name| {
            name.to_ascii_lowercase().ends_with(".tiled-project")
                && !name.starts_with("._")
                && folder.join(name).is_file()
        }),
    );
    names.sort_unstable();
    names
}
