use std::fmt;

use hexcore::{GridCell, Point};
use serde::{Deserialize, Serialize};

use super::error::{ZoneError, check_length};
use crate::Name;
use crate::files::Text;

/// A place in a zone that means something to the game. It prints as its line of the file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Marker {
    /// Where something appears.
    Spawn {
        /// What appears.
        kind: Name,
        /// Where, in world coordinates.
        position: Point,
    },
    /// A way to another zone.
    Portal {
        /// Its cell.
        cell: GridCell,
        /// Its name within this zone.
        id: Name,
        /// The zone that it leads to, if any.
        to_zone: Option<Name>,
        /// The portal there that it leads to, if any.
        to_portal: Option<Name>,
    },
    /// A place to save the game.
    Savepoint {
        /// Its cell.
        cell: GridCell,
        /// Its name.
        id: Name,
    },
    /// Something to find and read.
    Datanode {
        /// Its cell.
        cell: GridCell,
        /// Its name.
        id: Name,
    },
    /// Words on the map.
    Label {
        /// Its cell.
        cell: GridCell,
        /// The words.
        text: Text,
    },
}

impl Marker {
    /// Its cell. A spawn has a position instead.
    #[must_use]
    pub const fn cell(&self) -> Option<GridCell> {
        match *self {
            Self::Spawn { .. } => None,
            Self::Portal { cell, .. }
            | Self::Savepoint { cell, .. }
            | Self::Datanode { cell, .. }
            | Self::Label { cell, .. } => Some(cell),
        }
    }

    /// Its place in the world of `map`: a spawn's position, or else the center of its cell.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (zone, _) = Zone::parse("size 16\ngridtype hex\nsavepoint 8 8 camp")?;
    /// assert_eq!(zone.own_markers()[0].position(zone.map()), Point::ZERO);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn position(&self, map: &crate::GridMap) -> Point {
        match self {
            Self::Spawn { position, .. } => *position,
            _ => map.cell_to_world(self.cell().unwrap_or_default()),
        }
    }

    /// The same marker on another cell of `map`.
    pub(crate) fn moved_to(mut self, to: GridCell, map: &crate::GridMap) -> Self {
        match &mut self {
            Self::Spawn { position, .. } => *position = map.cell_to_world(to),
            Self::Portal { cell, .. }
            | Self::Savepoint { cell, .. }
            | Self::Datanode { cell, .. }
            | Self::Label { cell, .. } => *cell = to,
        }
        self
    }

    /// Whether the generator joins it to the center.
    pub(super) const fn is_site(&self) -> bool {
        matches!(self, Self::Portal { .. } | Self::Savepoint { .. } | Self::Datanode { .. })
    }

    pub(super) fn check(&self) -> Result<(), ZoneError> {
        match self {
            Self::Spawn { position, .. } => {
                ZoneError::unless(position.is_finite(), "spawn", "needs a finite position")?
            }
            Self::Portal { to_zone, to_portal, .. } => Destination(to_zone, to_portal).check()?,
            _ => {}
        }
        check_length(self)
    }
}

impl fmt::Display for Marker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let GridCell { x, y } = self.cell().unwrap_or_default();
        match self {
            Self::Spawn { kind, position } => {
                write!(f, "spawn {kind} {} {}", position.x, position.y)
            }
            Self::Portal { id, to_zone, to_portal, .. } => {
                write!(f, "portal {x} {y} {id} {}", Destination(to_zone, to_portal))
            }
            Self::Savepoint { id, .. } => write!(f, "savepoint {x} {y} {id}"),
            Self::Datanode { id, .. } => write!(f, "datanode {x} {y} {id}"),
            Self::Label { text, .. } => write!(f, "label {x} {y} {text}"),
        }
    }
}

/// How a file says that a portal has no destination.
pub(super) const NOWHERE: &str = "-";

/// The zone and the portal that a portal leads to.
pub(super) struct Destination<'a>(pub(super) &'a Option<Name>, pub(super) &'a Option<Name>);

impl Destination<'_> {
    pub(super) fn check(&self) -> Result<(), ZoneError> {
        let is_named = [self.0, self.1].iter().all(|name| name.as_deref() != Some(NOWHERE));
        ZoneError::unless(is_named, "portal", "cannot lead to `-`, which means no destination")
    }
}

impl fmt::Display for Destination<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} {}",
            self.0.as_deref().unwrap_or(NOWHERE),
            self.1.as_deref().unwrap_or(NOWHERE)
        )
    }
}
