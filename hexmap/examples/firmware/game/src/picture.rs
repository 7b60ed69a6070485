//! Draws the game in one bit a pixel.

use core::convert::Infallible;
use core::ops::Range;

use hexcore::integer::{IntLayout, IntPoint};
use hexcore::{Hex, Region, YAxis};
use hexrender_trait::spans::{CellRaster, MonoBuffer, SpanTarget};

use crate::map::{LAYOUT, WALLS};
use crate::{Game, PIXEL};

/// The screen's width in pixels.
pub const WIDTH: u32 = 128;
/// Its height.
pub const HEIGHT: u32 = 64;
/// Where the cells lie, in pixels.
pub const PIXELS: IntLayout =
    IntLayout::flat(LAYOUT.spacing().x / PIXEL, LAYOUT.spacing().y / PIXEL)
        .with_origin_cell(LAYOUT.origin_cell())
        .with_y_axis(YAxis::Down);
/// The pixels of a cell.
pub static RASTER: CellRaster<{ CellRaster::rows_for(PIXELS) }> = CellRaster::new(PIXELS);

/// The map, with as much of the rock around it as the screen can show.
const DRAWN: Region = Region::parallelogram(Hex::new(-8, -8), 80, 80);

/// What a board shows.
pub type Screen = MonoBuffer<[u8; (WIDTH * HEIGHT / 8) as usize]>;

/// A blank screen.
pub const fn screen() -> Screen {
    MonoBuffer::new([0; (WIDTH * HEIGHT / 8) as usize], WIDTH)
}

/// Adds a screen to a checksum of frames, which must be the same on every board.
pub fn checksum(sum: u32, screen: &Screen) -> u32 {
    screen.bytes().iter().fold(sum, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}

#[derive(Clone, Copy, PartialEq)]
enum Rock {
    Seen,
    Unseen,
}

/// Draws unseen rock in stripes, which move with the world.
struct Shaded<'a> {
    screen: &'a mut Screen,
    top: u32,
}

impl SpanTarget for Shaded<'_> {
    type Color = Rock;
    type Error = Infallible;

    fn size(&self) -> [u32; 2] {
        [WIDTH, HEIGHT]
    }

    #[inline]
    fn fill_span(&mut self, row: u32, columns: Range<u32>, rock: Rock) -> Result<(), Infallible> {
        if rock == Rock::Seen || (row ^ self.top) & 1 == 0 {
            self.screen.fill_span(row, columns, true)
        } else {
            Ok(())
        }
    }
}

#[inline(never)]
pub(crate) fn draw(game: &Game, screen: &mut Screen) {
    let in_pixels =
        |point: IntPoint| IntPoint::new(point.x.div_euclid(PIXEL), point.y.div_euclid(PIXEL));
    let corner = in_pixels(game.player) - IntPoint::new(WIDTH as i32 / 2, HEIGHT as i32 / 2);
    screen.bytes_mut().fill(0);
    let rock =
        |hex| WALLS.get(hex).then(|| if game.view.holds(hex) { Rock::Seen } else { Rock::Unseen });
    let Ok(()) = RASTER.fill(&mut Shaded { screen, top: corner.y as u32 }, DRAWN, corner, rock);

    let on_screen = |point: IntPoint| in_pixels(point) - corner;
    square(screen, on_screen(game.player), 3, true);
    if LAYOUT.world_to_hex(game.chaser.position).is_some_and(|hex| game.view.holds(hex)) {
        square(screen, on_screen(game.chaser.position), 3, true);
        square(screen, on_screen(game.chaser.position), 2, false);
    }
    for bullet in game.bullets.iter().filter(|bullet| bullet.frames_left > 0) {
        square(screen, on_screen(bullet.position), 1, true);
    }
    // The score is a bar along the top.
    for row in 0..3 {
        _ = screen.fill_span(row, 0..WIDTH, false);
    }
    _ = screen.fill_span(1, 0..4 * game.score.min(WIDTH), true);
}

#[inline(never)]
fn square(screen: &mut Screen, center: IntPoint, half: i32, color: bool) {
    let span = |middle: i32| (middle - half).max(0) as u32..(middle + half).max(0) as u32;
    span(center.y).for_each(|row| _ = screen.fill_span(row, span(center.x), color));
}
