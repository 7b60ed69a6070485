//! Markers and drops.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use hexmap::files::Text;
use hexmap::{GridMap, Marker, Name, Point, ZoneError};

use super::arguments::{About, List, given, text};
use super::error::{Outcome, hx_error, report};
use super::values::hx_point;
use super::world::hx_world;
use crate::bare::cell::hx_cell;
use crate::bare::pointers::{hx_text, offer};
use crate::bare::status::{HX_BAD_VALUE, HX_OUTSIDE, ask, hx_status};

/// What a marker marks.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct hx_marker_kind(u32);

pub const HX_MARKER_SPAWN: hx_marker_kind = hx_marker_kind(0);
pub const HX_MARKER_PORTAL: hx_marker_kind = hx_marker_kind(1);
pub const HX_MARKER_SAVEPOINT: hx_marker_kind = hx_marker_kind(2);
pub const HX_MARKER_DATANODE: hx_marker_kind = hx_marker_kind(3);
pub const HX_MARKER_LABEL: hx_marker_kind = hx_marker_kind(4);

/// A place that means something to the game.
#[repr(C)]
pub struct hx_marker {
    pub kind: hx_marker_kind,
    /// A generated marker is not saved, and cannot be edited.
    pub generated: bool,
    pub cell: hx_cell,
    pub position: hx_point,
    /// What spawns, the id, or the label's text.
    pub name: hx_text,
    /// Where a portal leads. Otherwise they are empty.
    pub to_zone: hx_text,
    pub to_portal: hx_text,
}

fn described(marker: &Marker, generated: bool, map: &GridMap) -> Option<hx_marker> {
    let (kind, name, destination): (_, &str, _) = match marker {
        Marker::Spawn { kind, .. } => (HX_MARKER_SPAWN, kind, [None; 2]),
        Marker::Portal { id, to_zone, to_portal, .. } => {
            (HX_MARKER_PORTAL, id, [to_zone.as_deref(), to_portal.as_deref()])
        }
        Marker::Savepoint { id, .. } => (HX_MARKER_SAVEPOINT, id, [None; 2]),
        Marker::Datanode { id, .. } => (HX_MARKER_DATANODE, id, [None; 2]),
        Marker::Label { text, .. } => (HX_MARKER_LABEL, text, [None; 2]),
        _ => return None,
    };
    let ([to_zone, to_portal], position) =
        (destination.map(|name| name.unwrap_or("").into()), marker.position(map));
    let cell = map.world_to_cell(position).unwrap_or_default().into();
    Some(hx_marker {
        kind,
        generated,
        cell,
        position: position.into(),
        name: name.into(),
        to_zone,
        to_portal,
    })
}

/// Lists the markers: those of the file, and then the generated ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_world_all_markers(
    world: Option<&hx_world>,
    markers: *mut hx_marker,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let (list, zone) =
            (unsafe { List::new(markers, capacity, count) }?, given!(world)?.zone()?);
        let markers = zone.all_markers().enumerate();
        list.fill(markers.filter_map(|(index, marker)| {
            described(marker, index >= zone.own_markers().len(), zone.map())
        }))
    })
}

/// Adds a marker, as an edit. All but a spawn stand in the middle of the cell at (x, y).
///
/// `to_zone` and `to_portal` are for a portal, and may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_world_add_marker(
    world: Option<&mut hx_world>,
    kind: hx_marker_kind,
    name: *const c_char,
    x: f64,
    y: f64,
    to_zone: *const c_char,
    to_portal: *const c_char,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let (world, position) = (given!(world)?, Point::new(x, y));
        let cell = world.zone()?.map().world_to_cell(position).ok_or(HX_OUTSIDE).about("x, y")?;
        let named = |string, argument| -> Outcome<Name> {
            Ok(Name::new(unsafe { text(string, argument) }?).map_err(ZoneError::from)?)
        };
        let optional = |string: *const c_char, argument| {
            (!string.is_null()).then(|| named(string, argument)).transpose()
        };
        let marker = match kind {
            HX_MARKER_SPAWN => Marker::Spawn { kind: named(name, "name")?, position },
            HX_MARKER_PORTAL => Marker::Portal {
                cell,
                id: named(name, "name")?,
                to_zone: optional(to_zone, "to_zone")?,
                to_portal: optional(to_portal, "to_portal")?,
            },
            HX_MARKER_SAVEPOINT => Marker::Savepoint { cell, id: named(name, "name")? },
            HX_MARKER_DATANODE => Marker::Datanode { cell, id: named(name, "name")? },
            HX_MARKER_LABEL => Marker::Label {
                cell,
                text: Text::new(unsafe { text(name, "name") }?).map_err(ZoneError::from)?,
            },
            _ => return Err(HX_BAD_VALUE).about("kind"),
        };
        Ok(world.editor()?.add_marker(marker).map(drop)?)
    })
}

/// Moves a marker to a cell, as an edit. `index` is its place in `hx_world_all_markers`.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_move_marker(
    world: Option<&mut hx_world>,
    index: usize,
    cell: hx_cell,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || Ok(given!(world)?.editor()?.move_marker(index, cell)?))
}

/// Removes a marker, as an edit.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_remove_marker(
    world: Option<&mut hx_world>,
    index: usize,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        Ok(given!(world)?
            .editor()?
            .remove_marker(index)
            .map(drop)
            .ok_or(ZoneError::NoMarker(index))?)
    })
}

/// A wall that drops an item when it breaks.
#[repr(C)]
pub struct hx_drop {
    pub cell: hx_cell,
    pub item: hx_text,
}

/// Lists the drops, placed by hand or generated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_world_drops(
    world: Option<&hx_world>,
    drops: *mut hx_drop,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let list = unsafe { List::new(drops, capacity, count) }?;
        list.fill(
            given!(world)?
                .zone()?
                .drops()
                .map(|(cell, item)| hx_drop { cell: cell.into(), item: item.into() }),
        )
    })
}

/// Whether a cell drops an item. If so, it writes `item`, which may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_drop_at(
    world: Option<&hx_world>,
    cell: hx_cell,
    item: Option<&mut MaybeUninit<hx_text>>,
) -> bool {
    ask(world.and_then(hx_world::as_zone), |zone| offer(item, zone.drop_at(cell)))
}
