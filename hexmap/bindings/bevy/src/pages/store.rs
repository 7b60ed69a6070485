use std::collections::BTreeMap;

use bevy_camera::visibility::RenderLayers;
use bevy_ecs::prelude::*;
use bevy_picking::Pickable;

use crate::asset::Revision;

/// The pages of one view, each with its `Content`: all that its meshes depend on.
pub(super) struct Pages<Key, Content> {
    pages: BTreeMap<Key, Page<Content>>,
    revision: Option<Revision>,
    layers: RenderLayers,
}

struct Page<Content> {
    content: Content,
    parts: Vec<Entity>,
}

impl<Key, Content> Default for Pages<Key, Content> {
    fn default() -> Self {
        Self { pages: BTreeMap::new(), revision: None, layers: RenderLayers::default() }
    }
}

impl<Key: Ord + Copy, Content: PartialEq> Pages<Key, Content> {
    /// Takes note of the map's revision and the view's render layers, and says whether the map has changed.
    ///
    /// A page that the game has despawned, as with `despawn_children`, is forgotten, and so built again.
    pub(super) fn follow(
        &mut self,
        commands: &mut Commands,
        revision: Revision,
        layers: Option<&RenderLayers>,
    ) -> bool {
        if self.layers != *layers.unwrap_or_default() {
            self.layers = layers.cloned().unwrap_or_default();
            self.retain(commands, |_| false);
        }
        let is_lost = |_: &Key, page: &mut Page<Content>| {
            page.parts.iter().any(|&part| commands.get_spawned_entity(part).is_err())
        };
        for (_, page) in Vec::from_iter(self.pages.extract_if(.., is_lost)) {
            page.parts.into_iter().for_each(|part| despawn(commands, part));
        }
        self.revision.replace(revision) != Some(revision)
    }

    pub(super) fn retain(&mut self, commands: &mut Commands, keep: impl Fn(Key) -> bool) {
        for (_, page) in self.pages.extract_if(.., |&key, _| !keep(key)) {
            page.parts.into_iter().for_each(|part| despawn(commands, part));
        }
    }

    #[cfg(feature = "2d")]
    pub(super) fn parts(&self) -> impl Iterator<Item = (Key, &[Entity])> {
        self.pages.iter().map(|(&key, page)| (key, &*page.parts))
    }

    /// Builds the `wanted` pages that it lacks, and if the pages may be `stale`, all those whose content now differs.
    pub(super) fn update<Part: Bundle>(
        &mut self,
        commands: &mut Commands,
        view: Entity,
        wanted: impl Iterator<Item = Key>,
        stale: bool,
        content_of: impl Fn(Key) -> Content,
        mut build: impl FnMut(Key, &Content) -> Vec<Part>,
    ) {
        let mut keys = Vec::from_iter(wanted.filter(|key| !self.pages.contains_key(key)));
        keys.extend(self.pages.keys().filter(|_| stale));
        for key in keys {
            let content = content_of(key);
            if self.pages.get(&key).is_some_and(|page| page.content == content) {
                continue;
            }
            let mut old = self.pages.remove(&key).into_iter().flat_map(|page| page.parts);
            let parts = build(key, &content).into_iter().map(|part| {
                match old.next() {
                    Some(old) => commands.entity(old).try_insert(part).id(),
                    // The map is picked by its cells, and not by these triangles.
                    None => commands
                        .spawn((part, ChildOf(view), self.layers.clone(), Pickable::IGNORE))
                        .id(),
                }
            });
            let parts = parts.collect();
            old.for_each(|part| despawn(commands, part));
            self.pages.insert(key, Page { content, parts });
        }
    }
}

/// The game may have despawned it already.
fn despawn(commands: &mut Commands, part: Entity) {
    commands.entity(part).try_despawn();
}
