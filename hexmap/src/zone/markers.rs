//! A zone's list of markers.

use super::outline::{Entry, List};
use super::{Marker, Zone, ZoneError};
use crate::maps::MapError;

/// A marker that was taken out of a zone, with the place of its line in the file, if it had one.
#[derive(Clone, Debug)]
pub(crate) struct TakenMarker {
    pub(crate) marker: Marker,
    line: Option<usize>,
}

impl From<Marker> for TakenMarker {
    fn from(marker: Marker) -> Self {
        Self { marker, line: None }
    }
}

impl Zone {
    /// The file's own spawns, portals, savepoints, data nodes and labels, in its order.
    #[must_use]
    pub fn markers(&self) -> &[Marker] {
        &self.markers
    }

    /// [`Zone::markers`], and then those that the generator placed.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (zone, _) = Zone::load("maps/outpost.zone")?;
    /// let spawn = zone.all_markers().find(|marker| matches!(marker, Marker::Spawn { .. })).unwrap();
    /// assert_eq!(spawn.position(zone.map()).to_array(), [-45.5, 120.25]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn all_markers(&self) -> impl Iterator<Item = &Marker> {
        self.markers.iter().chain(&self.remembered.markers)
    }

    /// The first of [`Zone::all_markers`] that is a portal with this id: where a traveler arrives.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (zone, _) = Zone::load("maps/outpost.zone")?;
    /// assert_eq!(zone.portal("sealed").and_then(Marker::cell), Some(GridCell::new(14, 5)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn portal(&self, id: &str) -> Option<&Marker> {
        self.all_markers()
            .find(|marker| matches!(marker, Marker::Portal { id: own, .. } if *own == id))
    }

    /// Adds a marker.
    ///
    /// # Errors
    /// If its cell is outside the map, or it could not be read back.
    pub fn add_marker(&mut self, marker: Marker) -> Result<(), ZoneError> {
        self.check_marker(&marker)?;
        self.put_marker(self.markers.len(), marker.into());
        Ok(())
    }

    /// Removes the one of [`Zone::markers`] with this index, if there is one.
    pub fn remove_marker(&mut self, index: usize) -> Option<Marker> {
        self.take_marker(index).map(|taken| taken.marker)
    }

    pub(crate) fn check_marker(&self, marker: &Marker) -> Result<(), ZoneError> {
        marker.check()?;
        marker
            .cell()
            .filter(|&cell| !self.map.contains(cell))
            .map_or(Ok(()), |cell| Err(MapError::Outside(cell).into()))
    }

    pub(crate) fn take_marker(&mut self, index: usize) -> Option<TakenMarker> {
        let marker = (index < self.markers.len()).then(|| self.markers.remove(index))?;
        self.remembered.is_current &= !marker.is_site();
        Some(TakenMarker { marker, line: self.outline.remove(List::Markers, index) })
    }

    /// Undoes `take_marker`.
    pub(crate) fn put_marker(&mut self, index: usize, TakenMarker { marker, line }: TakenMarker) {
        self.remembered.is_current &= !marker.is_site();
        self.markers.insert(index, marker);
        if let Some(at) = line {
            self.outline.lines.insert(at, Entry::Next(List::Markers));
        }
    }
}
