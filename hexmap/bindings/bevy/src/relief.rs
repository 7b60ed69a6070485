//! How a map stands up in 3D.

use std::fmt;
use std::sync::Arc;

use bevy_color::Color;
use hexmap::ground::{is_mountain, is_sunken};
use hexmap::model::{Column, Skin};
use hexmap::tiled::Value;
use hexmap::{Hex, MapCell, Scene};

use crate::asset::{Content, MapAsset};

/// What stands on a cell in 3D.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Block {
    /// Its heights. Smooth terrain uses only the top.
    pub column: Column,
    /// Its color, by which the material's is multiplied.
    pub color: Color,
    /// Its parts of the material's textures.
    pub skin: Skin,
}

impl Block {
    /// A column up to `top`, without an underside. It starts 1 below the ground, or below `top` if that is lower.
    ///
    /// Around a pit deeper than 1, give the columns a lower bottom.
    #[must_use]
    pub const fn new(top: f32, color: Color) -> Self {
        Self {
            column: Column::new(top.min(0.0) - 1.0, top),
            color,
            skin: Skin::new().without_bottom(),
        }
    }

    /// What stands on a cell by default. `layer` is that of a ground file, and other maps ignore it.
    ///
    /// ```
    /// use bevy::color::Luminance;
    /// use hexarchy_bevy::{Block, Relief};
    /// use hexmap::navigation::{FogOfWar, FogState};
    ///
    /// fn fogged(fog: FogOfWar) -> Relief {
    ///     Relief::new().with_blocks(move |map, cell| {
    ///         let mut block = Block::of(map, 0, cell)?;
    ///         match fog.state(cell) {
    ///             FogState::Unknown => return None,
    ///             FogState::Remembered => block.color = block.color.darker(0.2),
    ///             FogState::InView => {}
    ///         }
    ///         Some(block)
    ///     })
    /// }
    /// ```
    #[must_use]
    pub fn of(map: &MapAsset, layer: u32, cell: Hex) -> Option<Self> {
        let bright = |look: MapCell| look.primary.mixed(look.outline, 128);
        let (top, color) = match &map.content {
            Content::Zone(zone) => match zone.map().look(cell) {
                Some(wall) => (1.0, bright(wall)),
                None => (0.0, hexmap::Color::rgb(150, 150, 160)),
            },
            Content::Area(area) => {
                let ground = area.ground_at(layer, cell)?;
                let top = if is_mountain(ground) {
                    1.5
                } else if is_sunken(ground) {
                    -0.3
                } else {
                    0.0
                };
                (top, area.layer(layer)?.look(cell)?.primary)
            }
            Content::Tiled(tiled) => {
                let height = tiled.map.tile_property(cell, "height").and_then(Value::as_float);
                (height.unwrap_or(0.0) as f32, bright(tiled.map.look(cell)?))
            }
        };
        Some(Self::new(top, Color::srgb_u8(color.r, color.g, color.b)))
    }
}

/// How a [`MapView`](crate::MapView) shows its map in 3D.
///
/// By default, a zone's walls are 1 high. Sunken ground lies at −0.3, and mountains at 1.5. A Tiled map takes its heights from
/// the tile property `height`, and has a color for each kind of tile.
///
/// ```
/// use bevy::color::Color;
/// use hexarchy_bevy::{Block, Relief};
///
/// let hills = Relief::new().smooth().with_blocks(|map, cell| {
///     let height = map.tiled()?.tile_property(cell, "ground")?.as_int()?;
///     Some(Block::new(0.3 * height as f32, Color::WHITE))
/// });
/// ```
#[derive(Clone)]
pub struct Relief {
    blocks: Option<Arc<dyn Fn(&MapAsset, Hex) -> Option<Block> + Send + Sync>>,
    pub(crate) is_smooth: bool,
    pub(crate) reach: u32,
    #[cfg(feature = "3d")]
    pub(crate) material: Option<bevy_asset::Handle<bevy_pbr::StandardMaterial>>,
}

impl Relief {
    /// The default columns.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            blocks: None,
            is_smooth: false,
            reach: 128,
            #[cfg(feature = "3d")]
            material: None,
        }
    }

    /// Sets what stands on each cell of the map; `None` leaves a hole. To show the state of a game, capture it, and insert a
    /// new view when it changes: only the pages whose blocks differ are built again.
    #[must_use]
    pub fn with_blocks(
        mut self,
        blocks: impl Fn(&MapAsset, Hex) -> Option<Block> + Send + Sync + 'static,
    ) -> Self {
        self.blocks = Some(Arc::new(blocks));
        self
    }

    /// Shows smooth terrain in place of columns.
    #[must_use]
    pub const fn smooth(mut self) -> Self {
        self.is_smooth = true;
        self
    }

    /// Sets how many cells are shown around each camera, and around the place on the ground that it looks at. The default is 128.
    #[must_use]
    pub const fn with_reach(mut self, cells: u32) -> Self {
        self.reach = cells;
        self
    }

    /// Sets the material of every page. The default is a matte white.
    #[cfg(feature = "3d")]
    #[must_use]
    pub fn with_material(
        mut self,
        material: bevy_asset::Handle<bevy_pbr::StandardMaterial>,
    ) -> Self {
        self.material = Some(material);
        self
    }

    /// The block on a cell of the map.
    pub(crate) fn block(&self, map: &MapAsset, layer: u32, cell: Hex) -> Option<Block> {
        match &self.blocks {
            Some(blocks) => blocks(map, cell),
            None => Block::of(map, layer, cell),
        }
    }
}

impl Default for Relief {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Relief {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Relief")
            .field("is_smooth", &self.is_smooth)
            .field("reach", &self.reach)
            .finish_non_exhaustive()
    }
}
