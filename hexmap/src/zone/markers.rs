//! A zone's markers.

use super::{Marker, TakenMarker, Zone, ZoneError};
use crate::maps::MapError;

impl Zone {
    /// The file's own spawns, portals, savepoints, data nodes and labels, in its order.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (zone, _) = Zone::parse("size 16\ngridtype hex\nsavepoint 2 3 camp")?;
    /// assert_eq!(zone.own_markers()[0].cell(), Some(GridCell::new(2, 3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn own_markers(&self) -> &[Marker] {
        self.markers.as_slice()
    }

    /// [`Zone::own_markers`], and then those that the generator placed.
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
        self.own_markers().iter().chain(&self.remembered.markers)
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
        let marker = self.admitted(marker)?;
        self.put_marker(self.own_markers().len(), marker.into());
        Ok(())
    }

    /// Removes the one of [`Zone::own_markers`] with this index, if there is one.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (mut zone, _) = Zone::parse("size 16\ngridtype hex\nsavepoint 2 3 camp")?;
    /// assert!(zone.remove_marker(0).is_some() && zone.remove_marker(0).is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn remove_marker(&mut self, index: usize) -> Option<Marker> {
        self.take_marker(index).map(|taken| taken.marker)
    }

    /// A new marker as it is kept: on the map's own copy of its cell.
    pub(crate) fn admitted(&self, marker: Marker) -> Result<Marker, ZoneError> {
        let marker = match marker.cell() {
            Some(cell) => marker.moved_to(self.map.own(cell), &self.map),
            None => marker,
        };
        self.check_marker(&marker).map(|()| marker)
    }

    pub(crate) fn check_marker(&self, marker: &Marker) -> Result<(), ZoneError> {
        marker.check()?;
        marker
            .cell()
            .filter(|&cell| !self.map.contains(cell))
            .map_or(Ok(()), |cell| Err(MapError::Outside(cell).into()))
    }

    pub(crate) fn take_marker(&mut self, index: usize) -> Option<TakenMarker> {
        let taken = self.markers.remove(index)?;
        self.remembered.is_current &= !taken.marker.is_site();
        Some(taken)
    }

    /// Undoes `take_marker`.
    pub(crate) fn put_marker(&mut self, index: usize, taken: TakenMarker) {
        self.remembered.is_current &= !taken.marker.is_site();
        self.markers.insert(index, taken);
    }

    /// Exchanges a marker for one of its kind, which takes over its line.
    pub(crate) fn swap_marker(&mut self, index: usize, other: &mut Marker) {
        self.remembered.is_current &= !other.is_site();
        if let Some(marker) = self.markers.get_mut(index) {
            std::mem::swap(marker, other);
        }
    }
}
