//! From a file to a [`MapAsset`]. Bevy logs the errors, with the file's name, and keeps the last map that loaded.

use std::fmt::Display;
use std::io;
use std::path::PathBuf;
use std::sync::Weak;

use bevy_asset::io::Reader;
use bevy_asset::{AssetLoader, AsyncReadExt, LoadContext, RenderAssetUsages};
use bevy_image::{Image, ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy_reflect::TypePath;
use hexmap::generator::{ChunkKey, GenerateError};
use hexmap::grid::RegionError;
use hexmap::limits::MAX_FILE_BYTES;
use hexmap::render::Blend;
use hexmap::tiled::{Art, LayerContent, PictureId};
use hexmap::{Area, Chunk, ChunkSet, ReadError, TiledMap, Wrap, Zone};
use wgpu_types::{Extent3d, TextureDimension, TextureFormat};

use crate::asset::{Content, MapAsset, SOLID, Tiled};
use crate::linked;
use crate::watch::{Found, Shared};

#[derive(TypePath)]
pub(crate) struct MapLoader(pub(crate) Weak<Shared>);

#[derive(Debug, thiserror::Error)]
pub(crate) enum LoadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Generate(#[from] GenerateError),
    #[error("the {0} is refused: its path is absolute or has `..`")]
    RefusedChunk(ChunkKey),
    #[error("the {0} is missing: it is neither beside the zone nor in a folder above it")]
    MissingChunk(ChunkKey),
    #[error("{}: {}", .0.display(), .1)]
    InChunk(PathBuf, Box<LoadError>),
    #[error("the map's property `wrap` is {0:?}, but expected `columns`, `rows`, `both` or `none`")]
    UnknownWrap(String),
    #[error("the map cannot wrap: {0}")]
    Wrap(#[from] RegionError),
}

impl AssetLoader for MapLoader {
    type Asset = MapAsset;
    type Settings = ();
    type Error = LoadError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        context: &mut LoadContext<'_>,
    ) -> Result<MapAsset, LoadError> {
        let mut file = Vec::new();
        // One byte more than the limit is enough for the readers to refuse it.
        AsyncReadExt::read_to_end(&mut reader.take(MAX_FILE_BYTES + 1), &mut file).await?;
        let (mut found, shared) = (Found::new(), self.0.upgrade());
        let map = parse(context, &mut found, shared.as_deref(), &file).await;
        if let Some(shared) = shared {
            found.retain(|(_, digest)| map.is_err() || digest.is_none());
            shared.report(context.path().clone_owned(), found);
        }
        map
    }

    fn extensions(&self) -> &[&str] {
        &["zone", "ground.json", "tmx", "tmj"]
    }
}

async fn parse(
    context: &mut LoadContext<'_>,
    found: &mut Found,
    shared: Option<&Shared>,
    file: &[u8],
) -> Result<MapAsset, LoadError> {
    let name = context.path().path().to_string_lossy().to_ascii_lowercase();
    Ok(if name.ends_with(".zone") {
        zone(context, found, file).await?.into()
    } else if name.ends_with(".ground.json") {
        logged(context.path(), Area::parse(file)?).into()
    } else {
        let projects = match shared {
            Some(shared) => linked::projects(&shared.server, context.path()).await,
            None => Vec::new(),
        };
        let parsed = linked::parse_tiled(context, found, file, projects).await?;
        MapAsset::new(Content::Tiled(Box::new(tiled(context, logged(context.path(), parsed))?)))
    })
}

fn logged<T>(file: impl Display, (value, warnings): (T, impl IntoIterator<Item: Display>)) -> T {
    warnings.into_iter().for_each(|warning| bevy_log::warn!("{file}: {warning}"));
    value
}

async fn zone(
    context: &mut LoadContext<'_>,
    found: &mut Found,
    file: &[u8],
) -> Result<Zone, LoadError> {
    let mut zone = logged(context.path(), Zone::parse_ungenerated(file)?);
    if zone.needs_generation() {
        let mut chunks = ChunkSet::new();
        for key in Vec::from_iter(zone.generator_settings().chunk_keys()) {
            chunks.insert(key.clone(), chunk(context, found, key).await?);
        }
        logged(context.path(), ((), zone.generate(&chunks)?.warnings));
    }
    Ok(zone)
}

/// Looks in the zone's folder, and then in those above it.
async fn chunk(
    context: &mut LoadContext<'_>,
    found: &mut Found,
    key: ChunkKey,
) -> Result<Chunk, LoadError> {
    let Some(relative) = key.relative_path() else { return Err(LoadError::RefusedChunk(key)) };
    let paths = Vec::from_iter(
        context.path().path().ancestors().skip(1).map(|folder| folder.join(&relative)),
    );
    let first = found.len();
    for path in paths {
        let parsed = match linked::read(context, found, &path).await {
            Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
            Err(error) => Err(error.into()),
            Ok(file) => Chunk::parse(file).map_err(LoadError::from),
        };
        // The places where it was not are not missed.
        found.drain(first..found.len().max(first + 1) - 1);
        return parsed
            .map(|parsed| logged(path.display(), parsed))
            .map_err(|error| LoadError::InChunk(path, Box::new(error)));
    }
    Err(LoadError::MissingChunk(key))
}

fn tiled(context: &mut LoadContext<'_>, map: TiledMap) -> Result<Tiled, LoadError> {
    let name = context.path().clone_owned();
    let map = wrapped(map)?;
    let (art, warnings) = Art::decode(&map)?;
    // A map without any art is played by its properties, and lacks nothing.
    logged(&name, ((), warnings.iter().filter(|_| !map.pictures().is_empty())));
    logged(&name, ((), map.walls(SOLID).err()));
    let blended = map.layer_tree().iter().filter(|layer| layer.blend != Blend::Normal);
    logged(
        &name,
        (
            (),
            blended.map(|layer| format!("layer {:?} is drawn without its blend mode", layer.name)),
        ),
    );

    let repeated =
        Vec::from_iter(map.layer_tree().iter().filter_map(|layer| match layer.content {
            LayerContent::Image(image) if image.repeats.contains(&true) => image.picture,
            _ => None,
        }));
    let images = (0..map.pictures().len()).map(PictureId).map(|id| {
        let mode = if repeated.contains(&id) {
            ImageAddressMode::Repeat
        } else {
            ImageAddressMode::ClampToEdge
        };
        Some(context.add_labeled_asset(format!("Picture{}", id.0), texture(art.image(id)?, mode)))
    });
    let images = images.collect();
    Ok(Tiled::new(map, art, images))
}

/// Joins the sides that the map's property `wrap` names.
fn wrapped(map: TiledMap) -> Result<TiledMap, LoadError> {
    let Some(value) = map.properties().get("wrap") else { return Ok(map) };
    let wrap = match value.to_string().trim().to_ascii_lowercase().as_str() {
        "" | "none" => Wrap::None,
        "columns" => Wrap::Columns,
        "rows" => Wrap::Rows,
        "both" => Wrap::Both,
        _ => return Err(LoadError::UnknownWrap(value.to_string())),
    };
    Ok(map.with_wrap(wrap)?)
}

/// Unfiltered, as Tiled draws it.
pub(crate) fn texture(pixels: &hexmap::render::Image, mode: ImageAddressMode) -> Image {
    let [width, height] = pixels.size();
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    let sampler = ImageSamplerDescriptor {
        address_mode_u: mode,
        address_mode_v: mode,
        ..ImageSamplerDescriptor::nearest()
    };
    Image {
        sampler: ImageSampler::Descriptor(sampler),
        ..Image::new(
            size,
            TextureDimension::D2,
            pixels.rgba().to_vec(),
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::default(),
        )
    }
}
