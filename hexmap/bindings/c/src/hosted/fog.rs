//! Fog of war.

use std::mem::MaybeUninit;

use hexmap::{Fog, Hex};

use super::arguments::{About, List, given};
use super::error::{hx_error, make, report};
use super::navigator::hx_navigator;
use super::world::hx_world;
use crate::bare::cell::hx_cell;
use crate::bare::pointers::items;
use crate::bare::status::{ask, hx_status};

/// Which cells of a world have been revealed.
pub struct hx_fog(pub(crate) Fog);

/// Makes fog that hides all of a world. It does not keep the world.
#[unsafe(no_mangle)]
pub extern "C" fn hx_fog_new(
    world: Option<&hx_world>,
    fog: Option<&mut MaybeUninit<*mut hx_fog>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    make(fog, "fog", error, || Ok(hx_fog(Fog::new(given!(world)?.region()?)?)))
}

#[unsafe(no_mangle)]
pub extern "C" fn hx_fog_free(fog: Option<Box<hx_fog>>) {
    drop(fog);
}

/// Whether a cell has been revealed.
#[unsafe(no_mangle)]
pub extern "C" fn hx_fog_is_revealed(fog: Option<&hx_fog>, cell: hx_cell) -> bool {
    ask(fog, |fog| fog.0.is_revealed(cell.into()))
}

/// Lists the revealed cells, as for a saved game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_fog_revealed(
    fog: Option<&hx_fog>,
    cells: *mut hx_cell,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        unsafe { List::new(cells, capacity, count) }?.fill(given!(fog)?.0.revealed().iter())
    })
}

/// Reveals some cells. Those off the map are left out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_fog_reveal(
    fog: Option<&mut hx_fog>,
    cells: *const hx_cell,
    count: usize,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        given!(fog)?.0.reveal(
            unsafe { items(cells, count) }.about("cells")?.iter().map(|&cell| Hex::from(cell)),
        );
        Ok(())
    })
}

/// Reveals the hexagons within `radius` steps, walls or not.
#[unsafe(no_mangle)]
pub extern "C" fn hx_fog_reveal_range(
    fog: Option<&mut hx_fog>,
    center: hx_cell,
    radius: u32,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        given!(fog)?.0.reveal_range(center.into(), radius);
        Ok(())
    })
}

/// Reveals the hexagons that are seen within `radius` steps.
#[unsafe(no_mangle)]
pub extern "C" fn hx_fog_reveal_sight(
    fog: Option<&mut hx_fog>,
    navigator: Option<&mut hx_navigator>,
    world: Option<&hx_world>,
    viewer: hx_cell,
    radius: u32,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let (fog, navigator) = (&mut given!(fog)?.0, &mut given!(navigator)?.0);
        given!(world)?.on_hexagons(|map| {
            Ok(fog.reveal_sight(navigator, map, viewer.into(), radius).map(drop)?)
        })
    })
}

/// Hides everything again.
#[unsafe(no_mangle)]
pub extern "C" fn hx_fog_reset(
    fog: Option<&mut hx_fog>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        given!(fog)?.0.reset();
        Ok(())
    })
}
