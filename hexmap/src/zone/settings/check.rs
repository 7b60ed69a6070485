//! Whether settings would be read back from a file.

use super::{GeneratorSettings, Setting};
use crate::limits::{MAX_LANDMARKS, MAX_OCTAVES};
use crate::zone::Attachment;
use crate::zone::error::{ZoneError, check_length};
use crate::zone::marker::Destination;

impl GeneratorSettings {
    pub(in crate::zone) fn check_limits(&self) -> Result<(), ZoneError> {
        ZoneError::unless(
            self.noise_octaves <= MAX_OCTAVES,
            "noise_octaves",
            "is above the limit of 16",
        )?;
        ZoneError::unless(
            self.hotspot_count <= MAX_LANDMARKS,
            "hotspot_count",
            "is above the limit of 4096",
        )?;
        ZoneError::unless(
            self.landmarks.len() <= MAX_LANDMARKS as usize,
            "landmark",
            "stands more often than the limit of 4096",
        )
    }

    pub(in crate::zone) fn check_version(&self) -> Result<(), ZoneError> {
        ZoneError::unless(
            matches!(self.generator, 1 | 2),
            "generator",
            "names an unknown version: this release has generators 1 and 2",
        )
    }

    /// Checks that the settings would be read back. Whether they make a world is the generator's to say.
    pub(in crate::zone) fn check(&self) -> Result<(), ZoneError> {
        self.check_limits()?;
        self.check_version()?;
        self.check_finite()?;
        for landmark in &self.landmarks {
            let numbers = [landmark.radius, landmark.strength, landmark.falloff];
            ZoneError::unless(
                numbers.into_iter().all(f64::is_finite),
                "landmark",
                "needs finite numbers",
            )?;
            for attachment in &landmark.attachments {
                if let Attachment::Portal { to_zone, to_portal, .. } = attachment {
                    Destination(to_zone, to_portal).check()?;
                }
            }
        }
        ZoneError::unless(
            self.obstacles.iter().all(|obstacle| obstacle.weight.is_finite()),
            "obstacle",
            "needs a finite weight",
        )?;
        self.landmark_lines().try_for_each(|lines| lines.into_iter().try_for_each(check_length))?;
        self.obstacle_lines().try_for_each(check_length)?;
        self.line(Setting::CenterAnchor).map_or(Ok(()), check_length)
    }
}
