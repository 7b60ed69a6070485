//! Stamps, against asking for the cell of each pixel.

use embedded_graphics::mock_display::MockDisplay;
use embedded_graphics::pixelcolor::BinaryColor;
use hexcore::integer::{IntLayout, IntPoint};
use hexcore::{Direction, Hex, Orientation, Region, YAxis};
use hexrender_trait::spans::{CellRaster, DisplaySpans, MonoBuffer, PixelBuffer, SpanTarget};

const SIZE: i32 = 37;
const REGION: Region = Region::hexagon(Hex::new(1, 0), 2);
const CORNER: IntPoint = IntPoint::new(-17, -20);

fn layouts() -> impl Iterator<Item = IntLayout> {
    let regular = (0..4 * 14 * 14).map(|at| {
        let layout = IntLayout::from_spacing(
            [Orientation::Flat, Orientation::Pointy][at as usize % 2],
            IntPoint::new(at / 4 % 14 + 1, at / 56 + 1),
        );
        layout
            .unwrap()
            .with_origin(IntPoint::new(at % 3, -1))
            .unwrap()
            .with_origin_cell(Hex::new(1, -1))
            .with_y_axis([YAxis::Up, YAxis::Down][at as usize / 2 % 2])
    });
    let others = regular.clone().zip((0..15).cycle());
    regular.chain(others.filter_map(|(layout, side)| layout.with_side_length(side).ok()))
}

/// The cell that holds the center of the pixel at this index, or of one beside it.
fn cell_of(layout: IntLayout, at: usize, shift: [i32; 2]) -> Hex {
    let halves = IntLayout::from_spacing(layout.orientation(), layout.spacing() * 2)
        .unwrap()
        .with_origin(layout.origin() * 2)
        .unwrap();
    let halves =
        layout.side_length().map_or(halves, |side| halves.with_side_length(2 * side).unwrap());
    let (x, y) = (at as i32 % SIZE, at as i32 / SIZE);
    let pixel = CORNER
        + IntPoint::new(x, if layout.y_axis() == YAxis::Up { SIZE - 1 - y } else { y })
        + shift.into();
    halves
        .with_origin_cell(layout.origin_cell())
        .world_to_hex(pixel * 2 + IntPoint::new(1, 1))
        .unwrap()
}

fn screen<P: Copy>(blank: P) -> PixelBuffer<Vec<P>, P> {
    PixelBuffer::new(vec![blank; (SIZE * SIZE) as usize], SIZE as u32)
}

#[test]
fn each_pixel_is_filled_by_the_cell_that_holds_its_center() {
    for (layout, cell) in
        layouts().flat_map(|layout| REGION.iter().map(move |cell| (layout, cell))).step_by(3)
    {
        let mut screen = screen(false);
        let Ok(()) = CellRaster::<28>::new(layout)
            .fill(&mut screen, REGION, CORNER, |hex| (hex == cell).then_some(true));
        assert!(
            screen
                .pixels()
                .iter()
                .enumerate()
                .all(|(at, &is_set)| is_set == (cell_of(layout, at, [0, 0]) == cell)),
            "{layout:?} {cell}"
        );
    }
}

#[test]
fn a_raster_needs_exactly_the_rows_that_it_asks_for() {
    fn picture<const ROWS: usize>(layout: IntLayout) -> Option<Vec<Option<Hex>>> {
        let mut screen = screen(None);
        let Ok(()) =
            CellRaster::<ROWS>::try_new(layout)?
                .fill(&mut screen, REGION, CORNER, |hex| Some(Some(hex)));
        Some(screen.pixels().to_vec())
    }
    for layout in layouts() {
        assert_eq!(
            picture::<8>(layout),
            picture::<29>(layout).filter(|_| CellRaster::rows_for(layout) <= 8)
        );
    }
    assert!(CellRaster::<2>::try_new(IntLayout::flat(4097, 2)).is_none());
}

#[test]
fn an_edge_is_the_pixels_that_have_a_side_on_the_neighbor() {
    let roomy = layouts().filter(|layout| layout.spacing().x > 3 && layout.spacing().y > 3);
    for ((layout, edge), cell) in roomy
        .flat_map(|layout| Direction::ALL.map(|edge| (layout, edge)))
        .zip(REGION.iter().cycle())
    {
        let mut screen = screen(false);
        let Ok(()) =
            CellRaster::<28>::new(layout).outline(&mut screen, REGION, CORNER, |hex, way| {
                (hex == cell && way == edge).then_some(true)
            });
        let is_on_edge = |at| {
            cell_of(layout, at, [0, 0]) == cell
                && [[1, 0], [-1, 0], [0, 1], [0, -1]]
                    .iter()
                    .any(|&shift| cell_of(layout, at, shift) == cell + edge)
        };
        assert!(
            screen.pixels().iter().enumerate().all(|(at, &is_set)| is_set == is_on_edge(at)),
            "{layout:?} {cell} {edge:?}"
        );
    }
}

#[test]
fn a_mono_buffer_sets_the_pixels_that_a_plain_one_does() {
    let (mut bits, mut plain) = (MonoBuffer::new([0; 12], 27), PixelBuffer::new([false; 81], 27));
    assert_eq!((bits.size(), plain.size()), ([27, 3], [27, 3]));
    for at in 0..30 * 30 * 5 {
        let (row, columns, color) =
            ([0, 1, 2, 3, u32::MAX][at as usize % 5], at / 5 % 30..at / 150, at % 3 == 0);
        let (Ok(()), Ok(())) =
            (bits.fill_span(row, columns.clone(), color), plain.fill_span(row, columns, color));
        assert!((0..96).all(|bit| (bits.bytes()[bit / 8] << (bit % 8) >= 128)
            == (bit % 32 < 27 && plain.pixels()[bit / 32 * 27 + bit % 32])));
    }
}

#[test]
fn a_display_gets_each_pixel_once() {
    let (mut display, raster) =
        (MockDisplay::new(), CellRaster::<4>::new(IntLayout::flat(6, 4).with_y_axis(YAxis::Down)));
    let color = |hex: Hex| (hex.r == 0 && hex.q >= 0).then_some(BinaryColor::from(hex.q == 0));
    let Ok(()) = raster.fill(
        &mut DisplaySpans::new(&mut display),
        Region::hexagon(Hex::ZERO, 1),
        IntPoint::new(-4, -2),
        color,
    );
    #[rustfmt::skip]
display.assert_pattern(&[
        " #####       ",
        "#######      ",
        "#######..... ",
        " #####.......",
        "      .......",
        "       ..... ",
    ]);
}
