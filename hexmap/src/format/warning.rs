use std::fmt;

use super::Place;
use crate::limits::MAX_WARNINGS;

/// What kind of thing a [`Warning`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WarningKind {
    /// A directive or a key that the format does not have.
    Unknown,
    /// Something is said twice, and the later one counts.
    Repeated,
    /// Something was understood, but is not written as the format has it.
    Irregular,
    /// Something has no effect.
    Ignored,
    /// A portal lies on impassable ground.
    BlockedPortal,
    /// A landmark found no room.
    NoRoom,
    /// Walls placed by hand cut a place off from the center.
    CutOff,
    /// There were more warnings than [`MAX_WARNINGS`]. This one says how many.
    Omitted,
    /// Generator 1 was given a chunk that needs generator 2.
    OldGenerator,
}

/// Something that was tolerated, and that a person should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    kind: WarningKind,
    place: Option<Place>,
    cause: String,
}

impl Warning {
    pub(crate) fn new(
        kind: WarningKind,
        place: impl Into<Option<Place>>,
        cause: impl fmt::Display,
    ) -> Self {
        Self { kind, place: place.into(), cause: cause.to_string() }
    }

    /// What it is about.
    #[must_use]
    pub const fn kind(&self) -> WarningKind {
        self.kind
    }

    /// Where in the file it lies, if it lies in one place.
    #[must_use]
    pub const fn place(&self) -> Option<Place> {
        self.place
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place {
            write!(f, "{place}: ")?;
        }
        f.write_str(&self.cause)
    }
}

/// Keeps the first warnings, and counts the rest.
#[derive(Default)]
pub(crate) struct Warnings {
    kept: Vec<Warning>,
    omitted: usize,
}

impl Warnings {
    /// A warning that is only counted is never written, which can be costly.
    pub(crate) fn add(&mut self, warning: impl FnOnce() -> Warning) {
        if self.kept.len() < MAX_WARNINGS { self.kept.push(warning()) } else { self.omitted += 1 }
    }

    pub(crate) fn finish(mut self) -> Vec<Warning> {
        if self.omitted > 0 {
            self.kept.push(Warning::new(
                WarningKind::Omitted,
                None,
                format_args!("and {} more warnings", self.omitted),
            ));
        }
        self.kept
    }
}
