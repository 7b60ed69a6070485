//! Drawing through the host's callbacks.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use hexmap::render::{Minimap, Style, bake_world_map, world_map_view};
use hexmap::{Aabb, Batcher, Pass, RenderTarget, Scene, Vertex};

use super::arguments::{About, List, given};
use super::error::{Failure, Outcome, hx_error, make, report};
use super::fog::hx_fog;
use super::values::{hx_color, hx_point};
use super::world::hx_world;
use crate::bare::cell::hx_cell;
use crate::bare::pointers;
use crate::bare::status::{
    Checked, HX_BAD_VALUE, HX_LIMIT, HX_NULL_POINTER, HX_STOPPED, hx_status, numbered,
};

/// A corner of a triangle.
#[repr(C)]
pub struct hx_vertex {
    /// In a pass, world units from the view's corner with the least x and y. On the minimap, the screen's own units.
    pub x: f32,
    pub y: f32,
    pub color: hx_color,
}

const _: () = assert!(
    size_of::<hx_vertex>() == size_of::<Vertex>()
        && std::mem::offset_of!(hx_vertex, color) == std::mem::offset_of!(Vertex, color)
);

/// Draws a batch with alpha blending, three indices to a triangle. Copy what you keep. Return false to stop the pass.
pub type hx_draw_triangles = Option<
    unsafe extern "C" fn(
        user: *mut c_void,
        vertices: *const hx_vertex,
        vertex_count: usize,
        indices: *const u16,
        index_count: usize,
    ) -> bool,
>;

/// Writes `value` to the stencil under a batch: 1 on circuit cells, and 2 on other walls. Return false to stop the pass.
pub type hx_draw_stencil = Option<
    unsafe extern "C" fn(
        user: *mut c_void,
        vertices: *const hx_vertex,
        vertex_count: usize,
        indices: *const u16,
        index_count: usize,
        value: u8,
    ) -> bool,
>;

struct Callbacks {
    triangles: hx_draw_triangles,
    stencil: hx_draw_stencil,
    user: *mut c_void,
}

impl RenderTarget for Callbacks {
    type Error = hx_status;

    fn draw_triangles(&mut self, vertices: &[Vertex], indices: &[u16]) -> Checked {
        // SAFETY: the callback was given with its user pointer, and the two kinds of vertex have one layout.
        let goes_on = unsafe {
            pointers::given(self.triangles)?(
                self.user,
                vertices.as_ptr().cast(),
                vertices.len(),
                indices.as_ptr(),
                indices.len(),
            )
        };
        goes_on.then_some(()).ok_or(HX_STOPPED)
    }

    fn draw_stencil(&mut self, vertices: &[Vertex], indices: &[u16], value: u8) -> Checked {
        // SAFETY: as above.
        let goes_on = unsafe {
            pointers::given(self.stencil)?(
                self.user,
                vertices.as_ptr().cast(),
                vertices.len(),
                indices.as_ptr(),
                indices.len(),
                value,
            )
        };
        goes_on.then_some(()).ok_or(HX_STOPPED)
    }
}

/// Callbacks, the buffers for a batch, and a style. Drawing allocates nothing.
pub struct hx_renderer {
    callbacks: Callbacks,
    batcher: Batcher<Vec<Vertex>, Vec<u16>>,
    pub(crate) style: Style,
}

/// One layer of the picture. For a whole picture, draw the first five in order.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct hx_pass(u32);

pub const HX_PASS_GRID_LINES: hx_pass = hx_pass(0);
pub const HX_PASS_FILL: hx_pass = hx_pass(1);
/// For hosts that do not blur.
pub const HX_PASS_GLOW: hx_pass = hx_pass(2);
pub const HX_PASS_CIRCUITS: hx_pass = hx_pass(3);
pub const HX_PASS_OUTLINE: hx_pass = hx_pass(4);
/// For hosts that blur.
pub const HX_PASS_BLOOM_SOURCE: hx_pass = hx_pass(5);
pub const HX_PASS_STENCIL: hx_pass = hx_pass(6);
pub const HX_PASS_FOG: hx_pass = hx_pass(7);

const PASSES: [Pass; 8] = [
    Pass::GridLines,
    Pass::Fill,
    Pass::Glow,
    Pass::Circuits,
    Pass::Outline,
    Pass::BloomSource,
    Pass::Stencil,
    Pass::Fog,
];

/// Makes a renderer whose batches have at most `batch_size` vertices and as many indices: 48 to 65535.
///
/// `stencil` may be NULL if you draw no stencil.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_renderer_new(
    triangles: hx_draw_triangles,
    stencil: hx_draw_stencil,
    user: *mut c_void,
    batch_size: usize,
    renderer: Option<&mut MaybeUninit<*mut hx_renderer>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    make(renderer, "renderer", error, || {
        let size = u16::try_from(batch_size)
            .map_err(|_| Failure::new(HX_LIMIT, "a batch has at most 65535 vertices"))?
            .into();
        let batcher = Batcher::new(vec![Vertex::ZERO; size], vec![0; size])
            .map_err(|error| Failure::new(HX_BAD_VALUE, error))?;
        Ok(hx_renderer {
            callbacks: Callbacks { triangles: Some(given!(triangles)?), stencil, user },
            batcher,
            style: Style::new(),
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn hx_renderer_free(renderer: Option<Box<hx_renderer>>) {
    drop(renderer);
}

fn with_scene<T>(
    world: Option<&hx_world>,
    fog: Option<&hx_fog>,
    draw: impl FnOnce(&dyn Scene) -> Outcome<T>,
) -> Outcome<T> {
    let map = given!(world)?.whole_map()?;
    match fog {
        Some(fog) if fog.0.region() != map.extent() => {
            Err(Failure::new(HX_BAD_VALUE, "the fog was made for a world of another size or shape"))
        }
        Some(fog) => draw(&fog.0.over(map)),
        None => draw(map),
    }
}

/// Draws one pass of what lies in the view between two opposite corners. `fog` may be NULL: nothing is hidden then, and
/// `HX_PASS_FOG` draws nothing.
#[unsafe(no_mangle)]
pub extern "C" fn hx_renderer_draw(
    renderer: Option<&mut hx_renderer>,
    world: Option<&hx_world>,
    fog: Option<&hx_fog>,
    pass: hx_pass,
    x0: f64,
    y0: f64,
    x1: f64,
    y1: f64,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let (hx_renderer { callbacks, batcher, style }, pass) =
            (given!(renderer)?, numbered(&PASSES, pass.0).about("pass")?);
        if pass == Pass::Stencil && callbacks.stencil.is_none() {
            return Err(Failure::new(HX_NULL_POINTER, "the renderer has no stencil callback"));
        }
        let mut frame =
            batcher.frame(callbacks, Aabb::from_corners([x0, y0], [x1, y1])).with_style(*style);
        with_scene(world, fog, |scene| Ok(frame.draw(scene, pass)?))
    })
}

/// Draws an editor's cursor on a cell.
#[unsafe(no_mangle)]
pub extern "C" fn hx_renderer_draw_cursor(
    renderer: Option<&mut hx_renderer>,
    world: Option<&hx_world>,
    cell: hx_cell,
    color: hx_color,
    x0: f64,
    y0: f64,
    x1: f64,
    y1: f64,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let hx_renderer { callbacks, batcher, style } = given!(renderer)?;
        let mut frame =
            batcher.frame(callbacks, Aabb::from_corners([x0, y0], [x1, y1])).with_style(*style);
        Ok(frame.cursor(given!(world)?.zone()?.map().tiling(), cell, color.into())?)
    })
}

/// Draws the world around (x, y) into a rectangle of the screen, where y is down. `fog` may be NULL.
///
/// `range` world units reach from the middle to the nearer sides.
#[unsafe(no_mangle)]
pub extern "C" fn hx_renderer_draw_minimap(
    renderer: Option<&mut hx_renderer>,
    world: Option<&hx_world>,
    fog: Option<&hx_fog>,
    x: f64,
    y: f64,
    range: f64,
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let hx_renderer { callbacks, batcher, style } = given!(renderer)?;
        let minimap = Minimap::new([x, y], range, Aabb::from_corners([left, top], [right, bottom]));
        with_scene(world, fog, |scene| Ok(batcher.minimap(callbacks, scene, &minimap, style)?))
    })
}

/// Paints the whole world into `width` by `height` pixels, row by row from the top. Each side is 1 to 65535.
///
/// `fog` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_renderer_bake_world_map(
    renderer: Option<&hx_renderer>,
    world: Option<&hx_world>,
    fog: Option<&hx_fog>,
    width: u32,
    height: u32,
    pixels: *mut hx_color,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        with_scene(world, fog, |scene| {
            let (list, style, length) = (
                unsafe { List::new(pixels, capacity, count) }?,
                given!(renderer)?.style,
                pixels_in([width, height])?,
            );
            list.fill_exactly(length, (0..length).map(|_| hexmap::Color::TRANSPARENT))?;
            // SAFETY: the list has just written these pixels.
            let bytes = unsafe {
                std::slice::from_raw_parts_mut(
                    pixels.cast(),
                    length as usize * size_of::<hx_color>(),
                )
            };
            bake_world_map(scene, &style, [width, height], bytes)
                .map_err(|error| Failure::new(HX_BAD_VALUE, error))
        })
    })
}

fn pixels_in(size: [u32; 2]) -> Outcome<u64> {
    if size.iter().all(|side| (1..=u16::MAX.into()).contains(side)) {
        return Ok(size.map(u64::from).iter().product());
    }
    Err(Failure::new(HX_BAD_VALUE, "a world map's sides are 1 to 65535 pixels"))
}

/// The box of the world that such a world map shows, for placing markers on it.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_map_view(
    world: Option<&hx_world>,
    width: u32,
    height: u32,
    min: Option<&mut MaybeUninit<hx_point>>,
    max: Option<&mut MaybeUninit<hx_point>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let (min, max, _) = (given!(min)?, given!(max)?, pixels_in([width, height])?);
        let view =
            world_map_view(given!(world)?.zone()?.map(), [width, height]).ok_or(HX_BAD_VALUE)?;
        min.write(view.min.into());
        max.write(view.max.into());
        Ok(())
    })
}
