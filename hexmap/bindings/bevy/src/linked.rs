//! The files that a map names. They are read through Bevy, which then reloads the map when one of them changes.

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path, PathBuf};

use bevy_asset::io::AssetReaderError;
use bevy_asset::{AssetPath, LoadContext, ReadAssetBytesError};
use hexmap::files::Warning;
use hexmap::limits::MAX_FILE_BYTES;
use hexmap::{ReadError, TiledMap};

/// Reads a file of the map's own asset source. The path is plain text: `#` and `://` mean nothing in it.
pub(crate) async fn read(context: &mut LoadContext<'_>, path: &Path) -> io::Result<Vec<u8>> {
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
    context.read_asset_bytes(path).await.map_err(|error| match error {
        ReadAssetBytesError::AssetReaderError(AssetReaderError::NotFound(_)) => {
            io::Error::new(io::ErrorKind::NotFound, error)
        }
        _ => io::Error::other(error),
    })
}

/// Bevy reads files asynchronously, and a resolver cannot wait. So the map is parsed again until it asks for nothing new: once
/// for each level of templates, tilesets and images.
pub(crate) async fn parse_tiled(
    context: &mut LoadContext<'_>,
    file: &[u8],
) -> Result<(TiledMap, Vec<Warning>), ReadError> {
    let own = context.path().path().to_owned();
    let (mut files, mut size) = (BTreeMap::<String, io::Result<Vec<u8>>>::new(), 0);
    loop {
        let mut lacking = Vec::new();
        let parsed = TiledMap::parse_with(file, &mut |path: &str| match files.get(path) {
            Some(Ok(bytes)) => Ok(bytes.clone()),
            Some(Err(error)) => Err(io::Error::new(error.kind(), error.to_string())),
            None => {
                lacking.push(path.to_owned());
                Err(io::ErrorKind::NotFound.into())
            }
        })?;
        if lacking.is_empty() {
            return Ok(parsed);
        }
        for path in lacking {
            let bytes = match size {
                ..=MAX_FILE_BYTES => read(context, &own.with_file_name(&path)).await,
                _ => Err(io::ErrorKind::FileTooLarge.into()),
            };
            size += bytes.as_ref().map_or(0, Vec::len) as u64;
            files.insert(path, bytes);
        }
    }
}
