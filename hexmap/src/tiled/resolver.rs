//! How the files that a map names are found.

use std::io;
use std::path::{Path, PathBuf};

/// Supplies the tilesets, templates and images that a map names. A closure is one too.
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
        // An empty path is what a bare file name has for its folder.
        let real = |path: &Path| Path::new(".").join(path).canonicalize();
        Ok(Self { folder: real(folder.as_ref())?, root: real(root.as_ref())? })
    }
}

impl Resolver for FolderResolver {
    fn read(&mut self, path: &str) -> io::Result<Vec<u8>> {
        let path = self.folder.join(path).canonicalize()?;
        if !path.starts_with(&self.root) {
            return Err(io::Error::new(
                io::ErrorKind::PermissionDenied,
                format!("it lies outside {}", self.root.display()),
            ));
        } else if !path.is_file() {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, "it is not an ordinary file"));
        }
        crate::format::text::read(&path).map_err(|error| match error.kind() {
            crate::files::ReadErrorKind::Io(kind) => io::Error::new(kind, error),
            _ => io::Error::new(io::ErrorKind::FileTooLarge, error),
        })
    }
}
