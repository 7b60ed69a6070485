use serde::{Deserialize, Serialize};

/// The code of [`AreaCell::TerrainBlock`].
pub const CELL_TERRAIN_BLOCK: u8 = AreaCell::TerrainBlock as u8;

/// What a cell of an [`Area`](crate::Area) is. `as u8` gives its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum AreaCell {
    /// Free ground.
    Open = 0,
    /// Something fixed stands here.
    Obstacle = 1,
    /// Someone stands here.
    Occupied = 2,
    /// A way to another area.
    Portal = 3,
    /// The ground is impassable.
    TerrainBlock = 4,
}

impl AreaCell {
    /// Whether it is open or a portal.
    #[inline]
    #[must_use]
    pub const fn is_walkable(self) -> bool {
        matches!(self, Self::Open | Self::Portal)
    }

    /// Whether it is walkable or occupied.
    #[must_use]
    pub const fn permits_squeeze(self) -> bool {
        self.is_walkable() || matches!(self, Self::Occupied)
    }
}

/// What a game can place on a cell of an [`Area`](crate::Area).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Placement {
    /// Nothing.
    #[default]
    Open,
    /// Something fixed.
    Obstacle,
    /// Someone.
    Occupied,
}

impl From<Placement> for AreaCell {
    #[inline]
    fn from(placement: Placement) -> Self {
        match placement {
            Placement::Open => Self::Open,
            Placement::Obstacle => Self::Obstacle,
            Placement::Occupied => Self::Occupied,
        }
    }
}
