//! A renderer's style.

use std::mem::MaybeUninit;

use hexmap::render::Style;

use super::arguments::given;
use super::error::{hx_error, report};
use super::renderer::hx_renderer;
use super::values::hx_color;
use crate::bare::status::{ask, hx_status};

fn restyle(
    renderer: Option<&mut hx_renderer>,
    error: Option<&mut MaybeUninit<hx_error>>,
    change: impl FnOnce(Style) -> Style,
) -> hx_status {
    report(error, || {
        let renderer = given!(renderer)?;
        renderer.style = change(renderer.style);
        Ok(())
    })
}

/// Whether circuit cells show their traces.
#[unsafe(no_mangle)]
pub extern "C" fn hx_renderer_circuit_traces(renderer: Option<&hx_renderer>) -> bool {
    ask(renderer, |renderer| renderer.style.circuit_traces())
}

/// Shows or hides the traces of circuit cells.
#[unsafe(no_mangle)]
pub extern "C" fn hx_renderer_set_circuit_traces(
    renderer: Option<&mut hx_renderer>,
    on: bool,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    restyle(renderer, error, |style| style.with_circuit_traces(on))
}

/// Sets the widths of outlines and traces, as shares of the way from an edge to the center. They start as 0.1 and 0.07.
#[unsafe(no_mangle)]
pub extern "C" fn hx_renderer_set_widths(
    renderer: Option<&mut hx_renderer>,
    outline: f32,
    trace: f32,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    restyle(renderer, error, |style| style.with_outline_width(outline).with_trace_width(trace))
}

/// Sets the glow's width, as for outlines, and its strength. They start as 1 and 135.
#[unsafe(no_mangle)]
pub extern "C" fn hx_renderer_set_glow(
    renderer: Option<&mut hx_renderer>,
    width: f32,
    strength: u8,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    restyle(renderer, error, |style| style.with_glow(width, strength))
}

/// Sets the grid lines' width, as for outlines, and their color.
#[unsafe(no_mangle)]
pub extern "C" fn hx_renderer_set_grid_lines(
    renderer: Option<&mut hx_renderer>,
    width: f32,
    color: hx_color,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    restyle(renderer, error, |style| style.with_grid_lines(width, color.into()))
}

/// Sets the color of fog, and that of open cells on the minimap and the world map.
#[unsafe(no_mangle)]
pub extern "C" fn hx_renderer_set_colors(
    renderer: Option<&mut hx_renderer>,
    fog: hx_color,
    floor: hx_color,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    restyle(renderer, error, |style| {
        style.with_fog_color(fog.into()).with_floor_color(floor.into())
    })
}
