//! The order of a zone's file, so that saving changes only the lines whose content changed.

use hexcore::{GridCell, Hex};

use super::HostDirective;
use super::directive::Single;
use crate::files::format::directives::Kept;

/// A sequence of lines that the zone holds elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum List {
    CellTypes,
    Landmarks,
    Obstacles,
}

/// Which of a file's markers a line held, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct MarkerLine(pub(super) usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    Kept(Kept),
    Host(HostDirective, Box<str>),
    /// The place of a directive that stands once.
    Single(Single),
    /// The place of a list's next line.
    Next(List),
    /// The place of a marker, which stays empty once that is removed.
    Marker(MarkerLine),
    /// The places of these cells' lines.
    Cells(Vec<GridCell>),
    /// The place of the wall between these cells.
    EdgeWall([Hex; 2]),
}

impl Entry {
    /// Whether it is a line for the generator.
    pub(super) const fn is_setting(&self) -> bool {
        matches!(
            self,
            Self::Single(Single::Setting(_)) | Self::Next(List::Landmarks | List::Obstacles)
        )
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Outline {
    pub(super) lines: Vec<Entry>,
    /// Whose line each of the landmarks' lines is, since markers may stand after later landmarks. Empty once the
    /// landmarks have been replaced.
    pub(super) landmark_order: Vec<usize>,
}

impl Outline {
    pub(super) fn push_cell(&mut self, cell: GridCell) {
        match self.lines.last_mut() {
            Some(Entry::Cells(cells)) => cells.push(cell),
            _ => self.lines.push(Entry::Cells(vec![cell])),
        }
    }

    /// Puts `new` where the first old line was, or at the end, and removes all the old ones.
    pub(super) fn replace(&mut self, is_old: impl Fn(&Entry) -> bool, new: Vec<Entry>) {
        let at = self.lines.iter().position(&is_old).unwrap_or(self.lines.len());
        self.lines.retain(|line| !is_old(line));
        self.lines.splice(at..at, new);
    }

    /// Whether it has a line for the generator.
    pub(super) fn has_settings(&self) -> bool {
        self.lines.iter().any(Entry::is_setting)
    }

    /// The lines that the zone holds nowhere else.
    fn content(&self) -> impl Iterator<Item = &Entry> {
        self.lines.iter().filter(|line| {
            matches!(line, Entry::Kept(Kept::Comment(_) | Kept::Unknown(_)) | Entry::Host(..))
        })
    }
}

/// Zones are equal whatever the order of their files.
impl PartialEq for Outline {
    fn eq(&self, other: &Self) -> bool {
        self.content().eq(other.content())
    }
}
