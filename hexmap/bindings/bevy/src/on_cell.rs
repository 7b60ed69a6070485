use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_transform::components::Transform;
use hexmap::Hex;

use crate::Maps;

/// The cell that an entity is on.
///
/// A child of a [`MapView`](crate::MapView) is kept at that cell's [`position`](crate::ShownMap::position); in 2D it keeps its
/// own z. Elsewhere this is only data.
///
/// ```
/// use hexarchy_bevy::OnCell;
/// use hexmap::Hex;
///
/// assert_eq!(OnCell::new(Hex::new(3, -1)).cell(), Hex::new(3, -1));
/// ```
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[reflect(Component, Clone, Debug, Default, PartialEq, Hash)]
#[require(Transform)]
pub struct OnCell {
    /// As [`Hex::q`].
    pub q: i32,
    /// As [`Hex::r`].
    pub r: i32,
}

impl OnCell {
    /// On this cell.
    #[must_use]
    pub const fn new(Hex { q, r }: Hex) -> Self {
        Self { q, r }
    }

    /// The cell.
    #[must_use]
    pub const fn cell(self) -> Hex {
        Hex::new(self.q, self.r)
    }
}

pub(crate) fn place(maps: Maps, mut pieces: Query<(&OnCell, &ChildOf, &mut Transform)>) {
    for (on, view, transform) in &mut pieces {
        let Some(map) = maps.get(view.parent()) else { continue };
        let position = map.position(on.cell());
        let position = if map.view.relief.is_some() {
            position
        } else {
            position.with_z(transform.translation.z)
        };
        transform.map_unchanged(|transform| &mut transform.translation).set_if_neq(position);
    }
}
