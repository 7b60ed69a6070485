//! Edits, which can be undone.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use hexmap::{Brush, Chunk, Editor};

use super::arguments::{About, given};
use super::cells::hx_cell_type_id;
use super::error::{Outcome, hx_error, report};
use super::values::hx_look;
use super::world::{file, hx_world};
use crate::bare::cell::{hx_cell, hx_transform};
use crate::bare::status::{ask, hx_status};

fn paint(world: Option<&mut hx_world>, brush: Brush, cell_type: hx_cell_type_id) -> Outcome {
    let editor = given!(world)?.editor()?;
    match cell_type.checked()? {
        Some(id) => editor.paint(brush, id)?,
        None => editor.erase(brush),
    };
    Ok(())
}

/// Paints the cells within `radius` steps with a type, or erases them with `HX_OPEN`. Those off the map are left out.
///
/// This is an edit: it is saved, and can be undone. Setting a cell, the layout or the seed, and generating, end the history.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_paint_range(
    world: Option<&mut hx_world>,
    center: hx_cell,
    radius: u32,
    cell_type: hx_cell_type_id,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || paint(world, Brush::Range(center.into(), radius), cell_type))
}

/// Paints or erases a line with both its ends, as an edit.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_paint_line(
    world: Option<&mut hx_world>,
    from: hx_cell,
    to: hx_cell,
    cell_type: hx_cell_type_id,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || paint(world, Brush::Line(from.into(), to.into()), cell_type))
}

/// Paints or erases the cells that are joined to `start` and hold the same, as an edit.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_paint_flood(
    world: Option<&mut hx_world>,
    start: hx_cell,
    cell_type: hx_cell_type_id,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || paint(world, Brush::Flood(start.into()), cell_type))
}

/// Puts the walls and open cells of a chunk file on a world of hexagons, as an edit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_world_stamp(
    world: Option<&mut hx_world>,
    bytes: *const c_void,
    length: usize,
    center: hx_cell,
    transform: hx_transform,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let (world, (chunk, warnings)) =
            (given!(world)?, Chunk::parse(unsafe { file(bytes, length) }?)?);
        world.editor()?.stamp(&chunk, center, transform.checked().about("transform")?)?;
        world.warnings = warnings.into_iter().map(Into::into).collect();
        Ok(())
    })
}

/// Changes how every cell of a type looks, as an edit.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_set_type_look(
    world: Option<&mut hx_world>,
    cell_type: hx_cell_type_id,
    look: hx_look,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || Ok(given!(world)?.editor()?.set_type_look(cell_type.wall()?, look.into())?))
}

/// Groups the edits that follow into one stroke, as for a drag of the mouse.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_begin_stroke(
    world: Option<&mut hx_world>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        given!(world)?.editor()?.begin_stroke();
        Ok(())
    })
}

/// Ends the stroke under way, if there is one.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_end_stroke(
    world: Option<&mut hx_world>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        given!(world)?.editor()?.end_stroke();
        Ok(())
    })
}

/// Undoes the last edit or stroke, and returns whether there was one.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_undo(world: Option<&mut hx_world>) -> bool {
    ask(world, |world| world.editor().is_ok_and(Editor::undo))
}

/// Does again what was last undone, and returns whether there was any.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_redo(world: Option<&mut hx_world>) -> bool {
    ask(world, |world| world.editor().is_ok_and(Editor::redo))
}
