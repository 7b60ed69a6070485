//! The files that a map names. They are read through Bevy, which then reloads the map when one of them changes.

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path, PathBuf};

use bevy_asset::io::AssetReaderError;
use bevy_asset::{AssetPath, AssetServer, LoadContext, ReadAssetBytesError};
use bevy_tasks::futures_lite::StreamExt;
use hexmap::files::Warning;
use hexmap::limits::MAX_FILE_BYTES;
use hexmap::tiled::Resolver;
use hexmap::{ReadError, TiledMap};

use crate::watch::{Digest, Found};

/// Reads a file of the map's own asset source. The path is plain text: `#` and `://` mean nothing in it.
pub(crate) async fn read(
    context: &mut LoadContext<'_>,
    found: &mut Found,
    path: &Path,
) -> io::Result<Vec<u8>> {
    // Without `..`, it is the path by which the watcher knows the file.
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => plain.push(name),
            Component::CurDir => {}
            Component::ParentDir if plain.pop() => {}
            _ => {
                return Err(io::Error::new(
                    io::ErrorKind::PermissionDenied,
                    "it lies outside the asset folder",
                ));
            }
        }
    }
    let path = AssetPath::from_path_buf(plain).with_source(context.path().source().clone_owned());
    let bytes = context.read_asset_bytes(&path).await;
    found.push((path, bytes.as_deref().ok().map(Digest::of)));
    bytes.map_err(|error| match error {
        ReadAssetBytesError::AssetReaderError(AssetReaderError::NotFound(_)) => {
            io::Error::new(io::ErrorKind::NotFound, error)
        }
        _ => io::Error::other(error),
    })
}

/// The project files in a map's folder, or else in the nearest one above it that has any.
pub(crate) async fn projects(server: &AssetServer, map: &AssetPath<'_>) -> Vec<String> {
    // A web server does not list its folders.
    let source = server.get_source(map.source()).ok().filter(|_| cfg!(not(target_family = "wasm")));
    let Some(source) = source else { return Vec::new() };
    for (up, folder) in map.path().ancestors().skip(1).enumerate() {
        let Ok(files) = source.reader().read_directory(folder).await else { continue };
        let names = files.filter_map(|file| Some(file.file_name()?.to_str()?.to_owned()));
        let mut projects: Vec<_> = names
            .filter(|name| {
                name.to_ascii_lowercase().ends_with(".tiled-project") && !name.starts_with("._")
            })
            .map(|name| "../".repeat(up) + &name)
            .collect()
            .await;
        if !projects.is_empty() {
            projects.sort_unstable();
            return projects;
        }
    }
    Vec::new()
}

/// The files that have been read so far, and those that a parse asked for besides.
#[derive(Default)]
struct AtHand {
    projects: Vec<String>,
    files: BTreeMap<String, io::Result<Vec<u8>>>,
    lacking: Vec<String>,
}

impl Resolver for AtHand {
    fn read(&mut self, path: &str) -> io::Result<Vec<u8>> {
        match self.files.get(path) {
            Some(Ok(bytes)) => Ok(bytes.clone()),
            Some(Err(error)) => Err(io::Error::new(error.kind(), error.to_string())),
            None => {
                self.lacking.push(path.to_owned());
                Err(io::ErrorKind::NotFound.into())
            }
        }
    }

    fn projects(&mut self) -> Vec<String> {
        self.projects.clone()
    }
}

/// Bevy reads files asynchronously, and a resolver cannot wait. So the map is parsed again until it asks for nothing new: once
/// for each level of templates, tilesets and images.
pub(crate) async fn parse_tiled(
    context: &mut LoadContext<'_>,
    found: &mut Found,
    file: &[u8],
    projects: Vec<String>,
) -> Result<(TiledMap, Vec<Warning>), ReadError> {
    let own = context.path().path().to_owned();
    let (mut at_hand, mut size) = (AtHand { projects, ..AtHand::default() }, 0);
    loop {
        let parsed = TiledMap::parse_with(file, &mut at_hand)?;
        if at_hand.lacking.is_empty() {
            return Ok(parsed);
        }
        for path in std::mem::take(&mut at_hand.lacking) {
            let bytes = match size {
                ..=MAX_FILE_BYTES => read(context, found, &own.with_file_name(&path)).await,
                _ => Err(io::ErrorKind::FileTooLarge.into()),
            };
            size += bytes.as_ref().map_or(0, Vec::len) as u64;
            at_hand.files.insert(path, bytes);
        }
    }
}
