//! Loads a map again when a file changes that it could not use.
//!
//! Bevy follows only the files that were read by a load that succeeded. It does follow every asset, even one that is missing. So
//! each of the other files is loaded as an asset, which holds only a digest.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};
use std::io;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use bevy_app::{App, Update};
use bevy_asset::io::Reader;
use bevy_asset::{
    Asset, AssetApp, AssetLoader, AssetPath, AssetServer, Assets, Handle, LoadContext,
};
use bevy_ecs::prelude::*;
use bevy_reflect::TypePath;

/// Tells one content of a file from another.
#[derive(Asset, TypePath, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Digest(u64);

impl Digest {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        Self(hasher.finish())
    }
}

#[derive(TypePath)]
struct DigestLoader;

impl AssetLoader for DigestLoader {
    type Asset = Digest;
    type Settings = ();
    type Error = io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        _: &mut LoadContext<'_>,
    ) -> io::Result<Digest> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        Ok(Digest::of(&bytes))
    }
}

/// Files as a load found them. One that was missing has no digest.
pub(crate) type Found = Vec<(AssetPath<'static>, Option<Digest>)>;

/// What the loader shares with the app. The server owns the loader, which therefore must not own this.
pub(crate) struct Shared {
    pub(crate) server: AssetServer,
    reports: Mutex<Vec<(AssetPath<'static>, Found)>>,
}

impl Shared {
    /// Names the files to follow for a map, in place of those from its last load.
    pub(crate) fn report(&self, map: AssetPath<'static>, files: Found) {
        if self.server.watching_for_changes() {
            self.reports.lock().unwrap_or_else(PoisonError::into_inner).push((map, files));
        }
    }
}

#[derive(Resource)]
struct Watch {
    shared: Arc<Shared>,
    maps: HashMap<AssetPath<'static>, Vec<(Handle<Digest>, Option<Digest>)>>,
}

pub(crate) fn add_to(app: &mut App) -> Weak<Shared> {
    let server = app.world().resource::<AssetServer>().clone();
    let shared = Arc::new(Shared { server, reports: Mutex::default() });
    let for_loader = Arc::downgrade(&shared);
    app.init_asset::<Digest>()
        .register_asset_loader(DigestLoader)
        .insert_resource(Watch { shared, maps: HashMap::new() })
        .add_systems(Update, follow);
    for_loader
}

fn follow(mut watch: ResMut<Watch>, digests: Res<Assets<Digest>>) {
    let Watch { shared, maps } = &mut *watch;
    let server = &shared.server;
    for (map, files) in shared.reports.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
        let handles = files.into_iter().map(|(file, found)| (server.load(file), found));
        maps.insert(map, handles.collect());
    }
    maps.retain(|map, files| {
        let mut has_changed = false;
        for (file, found) in files.iter_mut() {
            let now = digests.get(&*file).copied().or(*found);
            has_changed |= std::mem::replace(found, now) != now;
        }
        if has_changed {
            server.reload(map.clone());
        }
        !files.is_empty() && !server.get_path_ids(map).is_empty()
    });
}
