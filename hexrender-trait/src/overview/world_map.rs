use hexcore::space::Scalar;
use hexcore::{Aabb, Hex, Point, YAxis};

use crate::{Color, Scene, Style};

/// Bakes a whole scene into an image of `[width, height]` pixels.
///
/// `pixels` is RGBA with straight alpha, row by row from the top. The map is centered, and keeps its
/// shape; what lies outside it is transparent. Each pixel samples the cells under it, so there are no
/// holes at any size. Unrevealed cells have the fog's color.
///
/// ```
/// use hexcore::{Hex, Layout, Region};
/// use hexrender_trait::{Color, MapCell, SceneFn, Style, bake_world_map};
///
/// let snow = MapCell::new(Color::WHITE, Color::WHITE);
/// let scene = SceneFn::new(Layout::<f32>::default(), Region::hexagon(Hex::ZERO, 20), |_| Some(snow));
/// let mut pixels = [0; 32 * 32 * 4];
/// bake_world_map(&scene, &Style::new(), [32, 32], &mut pixels)?;
/// assert_eq!((pixels[3], pixels[(16 * 32 + 16) * 4 + 3]), (0, 255));
/// # Ok::<(), hexrender_trait::BakeError>(())
/// ```
///
/// # Errors
/// If a side is above 65,535, or `pixels` does not hold exactly four bytes for each pixel. Then nothing is written.
pub fn bake_world_map<T: Scalar>(
    scene: &(impl Scene<T> + ?Sized),
    style: &Style,
    size: [u32; 2],
    pixels: &mut [u8],
) -> Result<(), BakeError> {
    let [Ok(width), Ok(height)] = size.map(u16::try_from) else {
        return Err(BakeError::TooLarge { size });
    };
    let (needed, given) = (u64::from(width) * u64::from(height) * 4, pixels.len());
    if given as u64 != needed {
        return Err(BakeError::Length { needed, given });
    }
    let (tiling, extent) = (scene.tiling(), scene.extent());
    let Some(shown) = world_map_view(scene, size) else {
        pixels.fill(0);
        return Ok(());
    };
    let pixel = shown.size().x / T::from_i32(width.into());

    // Two samples each way smooth the edges; more keep thin walls from vanishing in a small picture.
    let cells_per_pixel = (pixel / tiling.cell_bounds(extent.bounds().min()).size().x).to_f32();
    let samples = ((cells_per_pixel * 2.0) as i32).clamp(2, 4);
    let step = pixel / T::from_i32(samples);
    let place =
        |pixel: i32, sample: i32| (T::from_i32(pixel * samples + sample) + T::from_f32(0.5)) * step;
    let color_of = |cell: Hex| style.overview_color(scene.look(cell), scene.is_revealed(cell));

    for (row, line) in (0..).zip(pixels.chunks_exact_mut(usize::from(width) * 4)) {
        let row = if tiling.y_axis() == YAxis::Up { i32::from(height) - 1 - row } else { row };
        for (column, rgba) in (0..).zip(line.chunks_exact_mut(4)) {
            let points = (0..samples * samples)
                .map(|at| Point::new(place(column, at % samples), place(row, at / samples)));
            let colors = points.map(|point| {
                let cell =
                    tiling.world_to_hex(shown.min + point).filter(|&cell| extent.contains(cell));
                cell.map_or(Color::TRANSPARENT, color_of)
            });
            rgba.copy_from_slice(&Color::mean(colors).to_array());
        }
    }
    Ok(())
}

/// The world box that a world map of `[width, height]` pixels shows, for placing markers on it.
///
/// `None` if the scene has no cells, or the image no pixels.
#[must_use]
pub fn world_map_view<T: Scalar>(
    scene: &(impl Scene<T> + ?Sized),
    size: [u32; 2],
) -> Option<Aabb<T>> {
    let map = scene.tiling().region_bounds(scene.extent()).filter(|_| !size.contains(&0))?;
    let size = Point::from(size.map(|side| T::from_f32(side as f32)));
    Some(Aabb::from_center(
        map.center(),
        size * (map.size().x / size.x).greater(map.size().y / size.y),
    ))
}

/// The image given to [`bake_world_map`] has the wrong size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BakeError {
    /// A side is above 65,535.
    #[error("a world map's sides are at most 65535 pixels, not {} x {}", size[0], size[1])]
    TooLarge {
        /// The width and height that were asked for.
        size: [u32; 2],
    },
    /// The image does not hold four bytes for each pixel.
    #[error("the world map needs {needed} bytes, but the image has {given}")]
    Length {
        /// How many bytes the size calls for.
        needed: u64,
        /// How many there are.
        given: usize,
    },
}
