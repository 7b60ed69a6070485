//! The lines that hold landmarks and obstacles.

use super::GeneratorSettings;
use crate::files::format::lines::spelling;
use crate::zone::landmark::{Attachment, DENSITIES, Landmark, Obstacle};
use crate::zone::marker::Destination;

impl GeneratorSettings {
    /// Each landmark's own line, and then those of its markers.
    pub(in crate::zone) fn landmark_lines(
        &self,
    ) -> impl Iterator<Item = impl Iterator<Item = String>> {
        self.landmarks.iter().map(|landmark| {
            let Landmark { kind, chunk, priority, density, radius, strength, falloff, attachments } = landmark;
            let own = format!("landmark {kind} {chunk} {priority} {} {radius} {strength} {falloff}", spelling(*density, DENSITIES));
            std::iter::once(own).chain(attachments.iter().map(move |attachment| match attachment {
                Attachment::Portal { id, to_zone, to_portal } => format!("landmark_portal {kind} {id} {}", Destination(to_zone, to_portal)),
                Attachment::Savepoint { id } => format!("landmark_savepoint {kind} {id}"),
                Attachment::Datanode { id } => format!("landmark_datanode {kind} {id}"),
            }))
        })
    }

    pub(in crate::zone) fn obstacle_lines(&self) -> impl Iterator<Item = String> {
        self.obstacles.iter().map(|Obstacle { name, weight }| format!("obstacle {name} {weight}"))
    }
}
