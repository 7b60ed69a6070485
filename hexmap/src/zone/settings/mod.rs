//! The generator's settings, as a zone file holds them.

mod check;
mod lines;
mod value;

use std::fmt;

use value::Value;

use super::{Landmark, Obstacle, ZoneError};
use crate::files::format::lines::{Words, spelling};
use crate::{Name, ReadError};

/// Declares each plain setting once: its directive, which is also its getter, its setter, and its default.
macro_rules! settings {
    ($($(#[$doc:meta])* $variant:ident, $name:ident, $with:ident: $type:ty = $default:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(super) enum Setting {
            $($variant,)*
            CenterAnchor,
        }

        impl Setting {
            pub(super) const ALL: &[(&str, Self)] = &[$((stringify!($name), Self::$variant),)* ("center_anchor", Self::CenterAnchor)];
        }

        /// What a zone's terrain is generated from. Each getter is named after its directive.
        ///
        /// ```
        /// use hexmap::{GeneratorSettings, GridType, Zone};
        ///
        /// let mut zone = Zone::new(GridType::Hex, 64)?;
        /// zone.set_generator_settings(GeneratorSettings::new().with_procgen(true).with_seed(7))?;
        /// assert!(zone.needs_generation() && zone.to_string().contains("seed 7"));
        /// # Ok::<(), hexmap::ZoneError>(())
        /// ```
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub struct GeneratorSettings {
            $($name: $type,)*
            center_anchor: Option<Name>,
            pub(super) landmarks: Vec<Landmark>,
            pub(super) obstacles: Vec<Obstacle>,
        }

        impl GeneratorSettings {
            /// The defaults of the file format, with `procgen` off, and the latest generator.
            #[must_use]
            pub const fn new() -> Self {
                Self { $($name: $default,)* center_anchor: None, landmarks: Vec::new(), obstacles: Vec::new() }
            }

            $(
                $(#[$doc])*
                #[doc = concat!(" The default is `", stringify!($default), "`.")]
                #[must_use]
                pub const fn $name(&self) -> $type {
                    self.$name
                }

                #[doc = concat!("Sets [`", stringify!($name), "`](Self::", stringify!($name), ").")]
                #[must_use]
                pub const fn $with(mut self, value: $type) -> Self {
                    self.$name = value;
                    self
                }
            )*

            pub(super) fn read(&mut self, setting: Setting, words: &mut Words<'_>) -> Result<(), ReadError> {
                match setting {
                    $(Setting::$variant => self.$name = Value::read(words)?,)*
                    Setting::CenterAnchor => self.center_anchor = Some(words.parse("the path of a chunk")?),
                }
                Ok(())
            }

            /// A setting's line, if it has a value.
            pub(super) fn line(&self, setting: Setting) -> Option<String> {
                let value: &dyn fmt::Display = match setting {
                    $(Setting::$variant => &self.$name,)*
                    Setting::CenterAnchor => self.center_anchor.as_ref()?,
                };
                Some(format!("{} {value}", spelling(setting, Setting::ALL)))
            }

            fn check_finite(&self) -> Result<(), ZoneError> {
                $(ZoneError::unless(Value::is_finite(&self.$name), stringify!($name), "must be finite")?;)*
                Ok(())
            }
        }
    };
}

settings! {
    /// The seed.
    Seed, seed, with_seed: u64 = 0;
    /// The version of the generator. A version gives the same world in every release.
    Generator, generator, with_generator: u32 = 2;
    /// Whether the terrain is generated.
    Procgen, procgen, with_procgen: bool = false;
    /// How many layers of noise are summed, at most 16.
    NoiseOctaves, noise_octaves, with_noise_octaves: u32 = 5;
    /// The frequency of the first layer, per cell spacing.
    NoiseFrequency, noise_frequency, with_noise_frequency: f64 = 0.01;
    /// Each layer's frequency over that of the last.
    NoiseLacunarity, noise_lacunarity, with_noise_lacunarity: f64 = 2.0;
    /// Each layer's amplitude over that of the last.
    NoisePersistence, noise_persistence, with_noise_persistence: f64 = 0.5;
    /// A cell is a wall where the noise, which runs from −1 to 1, is below this.
    NoiseWallThreshold, noise_wall_threshold, with_noise_wall_threshold: f64 = -0.1;
    /// How many places are chosen for landmarks, at most 4096.
    HotspotCount, hotspot_count, with_hotspot_count: u32 = 10;
    /// How far hotspots keep from the edge, in cells.
    HotspotEdgeMargin, hotspot_edge_margin, with_hotspot_edge_margin: f64 = 80.0;
    /// How far hotspots keep from each other, in cells.
    HotspotMinSeparation, hotspot_min_separation, with_hotspot_min_separation: f64 = 150.0;
    /// How far hotspots keep from the center anchor, if there is one, in cells.
    HotspotCenterExclusion, hotspot_center_exclusion, with_hotspot_center_exclusion: f64 = 120.0;
    /// How far landmarks keep from each other, in cells.
    LandmarkMinSeparation, landmark_min_separation, with_landmark_min_separation: f64 = 120.0;
    /// The most obstacles for each hundred open cells.
    ObstacleDensity, obstacle_density, with_obstacle_density: f64 = 0.08;
    /// How far the centers of obstacles keep from each other, in cells.
    ObstacleMinSpacing, obstacle_min_spacing, with_obstacle_min_spacing: f64 = 8.0;
}

impl GeneratorSettings {
    /// The chunk that is stamped at the map's center.
    #[must_use]
    pub fn center_anchor(&self) -> Option<&str> {
        self.center_anchor.as_deref()
    }

    /// Sets [`center_anchor`](Self::center_anchor).
    #[must_use]
    pub fn with_center_anchor(mut self, chunk: Option<Name>) -> Self {
        self.center_anchor = chunk;
        self
    }

    /// The landmarks, at most 4096.
    #[must_use]
    pub fn landmarks(&self) -> &[Landmark] {
        &self.landmarks
    }

    /// Replaces the [`landmarks`](Self::landmarks).
    #[must_use]
    pub fn with_landmarks(mut self, landmarks: impl IntoIterator<Item = Landmark>) -> Self {
        self.landmarks = landmarks.into_iter().collect();
        self
    }

    /// The chunks that are scattered over open ground.
    #[must_use]
    pub fn obstacles(&self) -> &[Obstacle] {
        &self.obstacles
    }

    /// Replaces the [`obstacles`](Self::obstacles).
    #[must_use]
    pub fn with_obstacles(mut self, obstacles: impl IntoIterator<Item = Obstacle>) -> Self {
        self.obstacles = obstacles.into_iter().collect();
        self
    }
}

impl Default for GeneratorSettings {
    fn default() -> Self {
        Self::new()
    }
}
