use std::collections::BTreeMap;
use std::fmt;
use std::panic::Location;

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

    /// The same warning, about a file that the one being read names.
    pub(crate) fn in_linked_file(self, path: &str) -> Self {
        Self::new(self.kind, None, format_args!("{}: {self}", path.escape_debug()))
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

/// Keeps warnings up to the limit, and counts the rest. Many of one cause do not crowd out another.
#[derive(Default)]
pub(crate) struct Warnings {
    /// Each with its cause, which is the place in our source that raised it.
    kept: Vec<(Cause, Warning)>,
    shares: BTreeMap<Cause, usize>,
    omitted: usize,
}

type Cause = &'static Location<'static>;

impl Warnings {
    /// A warning that is only counted is never written, which can be costly.
    #[track_caller]
    pub(crate) fn add(&mut self, warning: impl FnOnce() -> Warning) {
        let cause = Location::caller();
        if self.kept.len() == MAX_WARNINGS {
            self.omitted += 1;
            if !self.make_room_for(cause) {
                return;
            }
        }
        *self.shares.entry(cause).or_default() += 1;
        self.kept.push((cause, warning()));
    }

    /// Drops the latest warning of the commonest cause, if that evens the shares.
    fn make_room_for(&mut self, cause: Cause) -> bool {
        let own = self.shares.get(cause).copied().unwrap_or(0);
        let most = self.shares.values().copied().max().unwrap_or(0);
        let latest = || self.kept.iter().rposition(|(other, _)| self.shares[other] == most);
        let Some(at) = (own + 1 < most).then(latest).flatten() else { return false };
        self.shares.insert(self.kept.remove(at).0, most - 1);
        true
    }

    pub(crate) fn finish(self) -> Vec<Warning> {
        let rest = (self.omitted > 0).then(|| {
            let cause = format!("and {} more warnings", self.omitted);
            Warning::new(WarningKind::Omitted, None, cause)
        });
        self.kept.into_iter().map(|(_, warning)| warning).chain(rest).collect()
    }
}
