//! The generator's settings, as a zone file holds them.

mod check;
mod lines;
mod value;

use std::fmt;

use value::Value;

use super::{Landmark, Obstacle, ZoneError};
use crate::files::format::lines::{Words, spelling};
use crate::{Name, ReadError};

/// Declares each plain setting once: its directive, which is also its field, and its default.
macro_rules! settings {
    ($($(#[$doc:meta])* $variant:ident, $name:ident: $type:ty = $default:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(super) enum Setting {
            $($variant,)*
            CenterAnchor,
        }

        impl Setting {
            pub(super) const ALL: &[(&str, Self)] = &[$((stringify!($name), Self::$variant),)* ("center_anchor", Self::CenterAnchor)];
        }

        /// What a zone's terrain is generated from. Each field is named after its directive.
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
            $(
                $(#[$doc])*
                #[doc = concat!(" The default is `", stringify!($default), "`.")]
                pub $name: $type,
            )*
            /// The chunk that is stamped at the map's center.
            pub center_anchor: Option<Name>,
            /// The chunks that are placed on hotspots, at most 4096.
            pub landmarks: Vec<Landmark>,
            /// The chunks that are scattered over the open cells.
            pub obstacles: Vec<Obstacle>,
        }

        impl GeneratorSettings {
            /// The defaults of the file format, with `procgen` off, and the latest generator.
            #[must_use]
            pub const fn new() -> Self {
                Self { $($name: $default,)* center_anchor: None, landmarks: Vec::new(), obstacles: Vec::new() }
            }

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
    Seed, seed: u64 = 0;
    /// The version of the generator. A version gives the same world in every release.
    Generator, generator: u32 = 2;
    /// Whether the terrain is generated.
    Procgen, procgen: bool = false;
    /// How many layers of noise are summed, at most 16.
    NoiseOctaves, noise_octaves: u32 = 5;
    /// The frequency of the first layer, per cell spacing.
    NoiseFrequency, noise_frequency: f64 = 0.01;
    /// Each layer's frequency over that of the last.
    NoiseLacunarity, noise_lacunarity: f64 = 2.0;
    /// Each layer's amplitude over that of the last.
    NoisePersistence, noise_persistence: f64 = 0.5;
    /// A cell is a wall where the noise, which runs from −1 to 1, is below this.
    NoiseWallThreshold, noise_wall_threshold: f64 = -0.1;
    /// How many places are chosen for landmarks, at most 4096.
    HotspotCount, hotspot_count: u32 = 10;
    /// How far hotspots keep from the edge, in cells.
    HotspotEdgeMargin, hotspot_edge_margin: f64 = 80.0;
    /// How far hotspots keep from each other, in cells.
    HotspotMinSeparation, hotspot_min_separation: f64 = 150.0;
    /// How far hotspots keep from the center anchor, if there is one, in cells.
    HotspotCenterExclusion, hotspot_center_exclusion: f64 = 120.0;
    /// How far landmarks keep from each other, in cells.
    LandmarkMinSeparation, landmark_min_separation: f64 = 120.0;
    /// The most obstacles for each hundred open cells.
    ObstacleDensity, obstacle_density: f64 = 0.08;
    /// How far the centers of obstacles keep from each other, in cells.
    ObstacleMinSpacing, obstacle_min_spacing: f64 = 8.0;
}

impl GeneratorSettings {
    /// The same with another seed.
    ///
    /// ```
    /// use hexmap::GeneratorSettings;
    ///
    /// let mut settings = GeneratorSettings::new().with_seed(7);
    /// settings.noise_wall_threshold = -0.3; // wider caves
    /// assert_eq!((settings.seed, settings.generator), (7, 2));
    /// ```
    #[must_use]
    pub const fn with_seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// The same, with generation turned on or off.
    #[must_use]
    pub const fn with_procgen(mut self, procgen: bool) -> Self {
        self.procgen = procgen;
        self
    }
}

impl Default for GeneratorSettings {
    fn default() -> Self {
        Self::new()
    }
}
