//! An app with an asset folder of its own, and what it logs and builds.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Mutex, Once};
use std::time::{Duration, Instant};
use std::{fs, io};

use bevy::log::tracing_subscriber;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use hexarchy_bevy::{HexarchyPlugin, MapAsset, MapView, PageMaterial, ShownMap};
use tempfile::TempDir;

static LOG: Mutex<Vec<u8>> = Mutex::new(Vec::new());

struct Log;

impl io::Write for Log {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        LOG.lock().unwrap().write(bytes)
    }
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// What any app has logged about a file.
pub(crate) fn logged(file: &str) -> String {
    String::from_utf8_lossy(&LOG.lock().unwrap())
        .lines()
        .filter(|line| line.contains(file))
        .collect::<Vec<_>>()
        .join("\n")
}

pub(crate) fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../maps").join(name)).unwrap()
}

pub(crate) struct Game {
    pub(crate) app: App,
    folder: TempDir,
}

impl Game {
    /// The files are written before the watcher starts.
    pub(crate) fn new(files: &[(&str, &[u8])]) -> Self {
        static LOGGING: Once = Once::new();
        LOGGING.call_once(|| tracing_subscriber::fmt().with_ansi(false).with_writer(|| Log).init());
        let mut game = Self { app: App::new(), folder: TempDir::new().unwrap() };
        fs::create_dir(game.folder.path().join("assets")).unwrap();
        files.iter().for_each(|(name, bytes)| game.write(name, bytes));
        let assets = AssetPlugin {
            file_path: game.folder.path().join("assets").to_str().unwrap().into(),
            ..default()
        };
        game.app
            .add_plugins((MinimalPlugins, assets, TransformPlugin, HexarchyPlugin::default()))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO))
            .init_asset::<Mesh>()
            .init_asset::<Image>()
            .init_asset::<ColorMaterial>()
            .init_asset::<StandardMaterial>();
        game
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.folder.path().join("assets").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    #[track_caller]
    pub(crate) fn run_until(&mut self, done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            assert!(
                start.elapsed() < Duration::from_secs(120),
                "it never happened\n{}",
                logged("")
            );
            std::thread::sleep(Duration::from_millis(2));
            self.app.update();
        }
    }

    /// Waits until it has loaded or failed.
    pub(crate) fn load(&mut self, name: &str) -> Handle<MapAsset> {
        let server = self.app.world().resource::<AssetServer>().clone();
        let handle = server.load(name.to_owned());
        self.run_until(|_| {
            server.is_loaded_with_dependencies(&handle) || server.load_state(&handle).is_failed()
        });
        handle
    }

    pub(crate) fn add(&mut self, map: impl Into<MapAsset>) -> Handle<MapAsset> {
        self.app.world_mut().resource_mut::<Assets<MapAsset>>().add(map)
    }

    pub(crate) fn get<A: Asset>(&self, handle: &Handle<A>) -> Option<&A> {
        self.app.world().resource::<Assets<A>>().get(handle)
    }

    pub(crate) fn edit(&mut self, handle: &Handle<MapAsset>, edit: impl FnOnce(&mut MapAsset)) {
        edit(&mut self.app.world_mut().resource_mut::<Assets<MapAsset>>().get_mut(handle).unwrap());
    }

    pub(crate) fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        self.app.world_mut().spawn(bundle).id()
    }

    pub(crate) fn insert(&mut self, entity: Entity, bundle: impl Bundle) {
        self.app.world_mut().entity_mut(entity).insert(bundle);
    }

    pub(crate) fn camera_2d(&mut self, center: Vec2, size: Vec2) -> Entity {
        let projection = OrthographicProjection {
            area: Rect::from_center_size(Vec2::ZERO, size),
            ..OrthographicProjection::default_2d()
        };
        self.spawn((
            Camera2d,
            Projection::Orthographic(projection),
            Transform::from_translation(center.extend(0.0)),
        ))
    }

    pub(crate) fn camera_3d(&mut self, over: Vec3) -> Entity {
        self.spawn((
            Camera3d::default(),
            Transform::from_translation(over + Vec3::Y * 20.0).looking_at(over, Vec3::NEG_Z),
        ))
    }

    pub(crate) fn shown(&self, view: Entity) -> ShownMap<'_> {
        ShownMap::new(self.app.world().get::<MapView>(view).unwrap(), self.app.world().resource())
            .unwrap()
    }

    /// A view's meshes from back to front, with their places in it and their textures.
    pub(crate) fn parts(&self, view: Entity) -> Vec<(Vec3, &Mesh, Option<&Image>)> {
        let world = self.app.world();
        let mut parts = Vec::from_iter(self.handles(view).map(|(part, mesh)| {
            let material = world
                .get::<MeshMaterial2d<PageMaterial>>(part)
                .map(|material| self.get(material).unwrap());
            let texture = material.and_then(|material| self.get(material.picture()?));
            (world.get::<Transform>(part).unwrap().translation, self.get(mesh).unwrap(), texture)
        }));
        parts.sort_by(|a, b| a.0.zxy().to_array().partial_cmp(&b.0.zxy().to_array()).unwrap());
        parts
    }

    fn handles(&self, view: Entity) -> impl Iterator<Item = (Entity, &Handle<Mesh>)> {
        let world = self.app.world();
        world.get::<Children>(view).into_iter().flatten().filter_map(move |&part| {
            Some((
                part,
                world
                    .get::<Mesh2d>(part)
                    .map(|mesh| &mesh.0)
                    .or(world.get::<Mesh3d>(part).map(|mesh| &mesh.0))?,
            ))
        })
    }

    /// How many new meshes a view has after some steps and one more frame.
    pub(crate) fn built_by(&mut self, view: Entity, steps: impl FnOnce(&mut Self)) -> usize {
        let before = BTreeSet::from_iter(self.handles(view).map(|(_, mesh)| mesh.id()));
        steps(self);
        self.app.update();
        self.handles(view).filter(|(_, mesh)| !before.contains(&mesh.id())).count()
    }
}

/// The corners of each triangle, as indices.
pub(crate) fn triangles(mesh: &Mesh) -> Vec<[usize; 3]> {
    Vec::from_iter(mesh.indices().unwrap().iter()).as_chunks().0.to_vec()
}

pub(crate) fn positions(mesh: &Mesh) -> &[[f32; 3]] {
    mesh.attribute(Mesh::ATTRIBUTE_POSITION).unwrap().as_float3().unwrap()
}

/// A seeded sequence.
pub(crate) struct Dice(pub(crate) u64);

impl Dice {
    pub(crate) fn below(&mut self, end: u32) -> u32 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as u32 % end
    }

    pub(crate) fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.below(1 << 20) as f32 / (1 << 20) as f32
    }
}

/// A game with the sample island in `island`, and more files.
pub(crate) fn with_island(more: &[(&str, &[u8])]) -> Game {
    let names = ["island/island.tmx", "island/tiles.tsx", "island/tiles.png", "island/village.tx"];
    let files = names.map(sample);
    Game::new(&Vec::from_iter(
        names.into_iter().zip(files.iter().map(Vec::as_slice)).chain(more.iter().copied()),
    ))
}
