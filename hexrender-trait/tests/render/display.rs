use embedded_graphics::mock_display::MockDisplay;
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::{Point as Pixel, RgbColor};
use hexcore::{Aabb, Hex, Layout, Point, Region, YAxis};
use hexrender_trait::{Color, DisplayTarget, MapCell, Pass, SceneFn, Viewport};

use crate::raster::batcher;
use crate::scenes::for_samples;

/// The mock display panics when a pixel is drawn twice or off the screen.
#[test]
fn a_display_gets_each_solid_pixel_once() {
    for_samples(100, |sample| {
        let mut display = MockDisplay::<Rgb888>::new();
        let mut target =
            DisplayTarget::new(&mut display, Viewport::new(sample.view, YAxis::Down, [64, 64]));
        batcher(16, 48).frame(&mut target, sample.view).draw(&sample, Pass::Fill).unwrap();
        for (x, y) in (0..64).flat_map(|x| (0..64).map(move |y| (x, y))) {
            let size = sample.view.size() / 64.0;
            let Some(cell) = sample
                .cell(Point::new((f64::from(x) + 0.5) * size.x, (f64::from(y) + 0.5) * size.y))
            else {
                continue;
            };
            let drawn = display
                .get_pixel(Pixel::new(x, y))
                .map(|color| Color::rgb(color.r(), color.g(), color.b()));
            assert_eq!(drawn, sample.at(cell).map(|look| look.primary));
        }
    });
}

#[test]
fn half_opacity_is_dithered_to_every_other_pixel() {
    let glass = MapCell::new(Color::WHITE.faded(128), Color::WHITE);
    let (scene, view) = (
        SceneFn::new(Layout::<f32>::default(), Region::hexagon(Hex::ZERO, 0), |_| Some(glass)),
        Aabb::new([-60.0; 2], [60.0; 2]),
    );
    let mut display = MockDisplay::<Rgb888>::new();
    let mut target = DisplayTarget::new(&mut display, Viewport::new(view, YAxis::Up, [8, 6]));
    batcher(16, 48).frame(&mut target, view).draw(&scene, Pass::Fill).unwrap();
    #[rustfmt::skip]
    display.assert_pattern(&[
        "  W W   ",
        " W W W  ",
        "W W W W ",
        " W W W W",
        "  W W W ",
        "   W W  ",
    ]);
}
