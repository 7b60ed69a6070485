//! Markers in order, in a list that is quick to change near either end.

use std::collections::VecDeque;

use super::Marker;
use super::outline::MarkerLine;

/// A marker that was taken out of a zone, with its line in the file, if it had one.
#[derive(Clone, Debug)]
pub(crate) struct TakenMarker {
    pub(crate) marker: Marker,
    line: Option<MarkerLine>,
}

impl From<Marker> for TakenMarker {
    fn from(marker: Marker) -> Self {
        Self { marker, line: None }
    }
}

/// A change shifts only the markers between it and the nearer end.
#[derive(Clone, Debug, Default)]
pub(super) struct MarkerList {
    /// The first `spare` are left over from removals, and are room for insertions.
    slots: Vec<Marker>,
    spare: usize,
    lines: VecDeque<Option<MarkerLine>>,
}

impl MarkerList {
    pub(super) fn as_slice(&self) -> &[Marker] {
        &self.slots[self.spare..]
    }

    pub(super) fn get_mut(&mut self, index: usize) -> Option<&mut Marker> {
        self.slots[self.spare..].get_mut(index)
    }

    pub(super) fn line(&self, index: usize) -> Option<MarkerLine> {
        *self.lines.get(index)?
    }

    pub(super) fn push_from_file(&mut self, marker: Marker) -> MarkerLine {
        let line = MarkerLine(self.lines.len());
        self.insert(line.0, TakenMarker { marker, line: Some(line) });
        line
    }

    /// An index past the end counts as the end.
    pub(super) fn insert(&mut self, index: usize, TakenMarker { marker, line }: TakenMarker) {
        let count = self.lines.len();
        let index = index.min(count);
        self.lines.insert(index, line);
        if self.spare > 0 && index <= count / 2 {
            self.spare -= 1;
            self.slots[self.spare] = marker;
            self.slots[self.spare..][..=index].rotate_left(1);
            return;
        }
        self.slots.insert(self.spare + index, marker);
        if self.spare > 2 * count {
            self.slots.drain(..self.spare - count);
            self.spare = count;
        }
    }

    pub(super) fn remove(&mut self, index: usize) -> Option<TakenMarker> {
        let line = self.lines.remove(index)?;
        if index > self.lines.len() / 2 {
            return Some(TakenMarker { marker: self.slots.remove(self.spare + index), line });
        }
        self.slots[self.spare..][..=index].rotate_right(1);
        self.spare += 1;
        Some(TakenMarker { marker: self.slots[self.spare - 1].clone(), line })
    }
}

impl PartialEq for MarkerList {
    fn eq(&self, other: &Self) -> bool {
        self.as_slice() == other.as_slice()
    }
}
