//! What ground, boards and the canvas's own methods put in a picture.

use hexmap::area::Placement;
use hexmap::board::BoardCell;
use hexmap::ground::{DEFAULT_KW, GroundPattern, Hexagram, ground_variant, is_mountain, is_sunken};
use hexmap::prelude::*;
use hexmap::render::{Image, Minimap, Quad, STENCIL_WALL, Sampling, SceneFn, Style};
use hexmap::{Board, Canvas, Player};

const RED: Color = Color::rgb(255, 0, 0);
const BLUE: Color = Color::rgb(0, 0, 255);
const CLEAR: Color = Color::rgba(0, 0, 0, 0);
const SIDE: u32 = 100;

fn canvas_of(view: Aabb, y_axis: YAxis) -> Canvas {
    Canvas::sampled([SIDE; 2], view, y_axis, 1).unwrap()
}

/// The colors that are within this many pixels of the middle.
fn middle(image: &Image, reach: u32) -> Vec<Color> {
    let along = SIDE / 2 - reach..SIDE / 2 + reach;
    let pixels = along.clone().flat_map(|x| along.clone().map(move |y| [x, y]));
    pixels.map(|pixel| image.pixel(pixel).unwrap()).collect()
}

/// A cell of this ground among others, 50 pixels from its center to a corner.
fn ground(kw: Hexagram, around: Hexagram, placement: Option<Placement>) -> Image {
    let (mut area, cell) = (Area::new("yard", 3, 3, 1).unwrap(), Hex::new(1, 1));
    area.set_all_ground(&[around; 9]).unwrap();
    area.set_ground(0, cell, kw).unwrap();
    if let Some(placement) = placement {
        area.place(0, cell, placement).unwrap();
    }
    let layout = *area.layout();
    let view = Aabb::from_center(layout.hex_to_world(cell), layout.size() * 2.0);
    let mut canvas = canvas_of(view, layout.y_axis());
    canvas.draw(|frame| area.layer(0).unwrap().draw(frame));
    canvas.to_image()
}

#[test]
fn ground_shows_its_color_its_pattern_and_its_relief() {
    for kw in Hexagram::ALL {
        let (variant, alone) = (ground_variant(kw), ground(kw, kw, None));
        let inside = middle(&alone, 26);
        let bare = inside.iter().filter(|&&color| color == variant.color.into()).count();
        let share = 100 * bare / inside.len();
        let expected = match (is_mountain(kw), variant.pattern) {
            (true, _) => 0..=40,
            (false, GroundPattern::Plain) => 100..=100,
            (false, _) => 60..=98,
        };
        assert!(expected.contains(&share), "{share}% of {kw:?} is bare");

        // Only sunken ground has banks, and only toward higher ground.
        let rim = |image: &Image| [[50, 12], [50, 88], [10, 50]].map(|pixel| image.pixel(pixel));
        assert_eq!(rim(&ground(kw, DEFAULT_KW, None)) != rim(&alone), is_sunken(kw), "{kw:?}");
    }
}

#[test]
fn what_stands_on_ground_has_a_mark_of_its_own() {
    let [nothing, obstacle, occupant] =
        [None, Some(Placement::Obstacle), Some(Placement::Occupied)]
            .map(|placement| middle(&ground(DEFAULT_KW, DEFAULT_KW, placement), 2));
    assert!(nothing != obstacle && nothing != occupant && obstacle != occupant);
}

#[test]
fn a_board_shows_owners_and_studs_on_locked_cells() {
    let shown = |cell: Option<BoardCell>| {
        let mut board = Board::new(1).unwrap();
        cell.into_iter().for_each(|cell| board.set_cell(Hex::ZERO, cell).unwrap());
        let mut canvas = canvas_of(Aabb::new([-60.0; 2], [60.0; 2]), YAxis::Up);
        let color_of = |player: Player| [RED, BLUE][player.0 as usize];
        canvas.draw(|frame| board.draw(frame, Layout::default(), color_of));
        [[50, 50], [50, 75]].map(|pixel| canvas.to_image().pixel(pixel).unwrap())
    };
    let [_, free] = shown(None);
    let [center, captured] = shown(Some(BoardCell::Captured(Player(0))));
    assert!(center == captured && captured.r > captured.b && captured.r > free.r);
    let [stud, locked] = shown(Some(BoardCell::Locked(Player(0))));
    assert!(stud == Color::WHITE && locked.r > captured.r);
    let [_, other] = shown(Some(BoardCell::Locked(Player(1))));
    assert!(other.b > other.r);

    let colors = std::collections::HashSet::<_>::from_iter((0..12).map(|id| Player(id).color()));
    assert_eq!(colors.len(), 6);
}

/// Red rock where `q` is below 0, on a hexagon around the world's origin.
fn cliff() -> impl Scene {
    let rock = |cell: Hex| (cell.q < 0).then_some(MapCell::new(RED, RED));
    SceneFn::new(Layout::default(), Region::hexagon(Hex::ZERO, 9), rock)
}

fn left_and_right(canvas: &Canvas) -> [Color; 2] {
    [[20, 50], [80, 50]].map(|pixel| canvas.to_image().pixel(pixel).unwrap())
}

#[test]
fn a_stencil_is_tinted_where_it_passes() {
    let mut canvas = canvas_of(Aabb::new([-300.0; 2], [300.0; 2]), YAxis::Up);
    canvas.draw(|frame| frame.draw(&cliff(), Pass::Stencil));
    canvas.tint_stencil(|value| value == STENCIL_WALL, BLUE);
    assert_eq!(left_and_right(&canvas), [BLUE, CLEAR]);
    canvas.tint_stencil(|value| value == 0, RED);
    assert_eq!(left_and_right(&canvas), [BLUE, RED]);
}

#[test]
fn a_minimap_is_placed_in_pixels_and_leaves_the_view_as_it_was() {
    let mut canvas = canvas_of(Aabb::new([-300.0; 2], [300.0; 2]), YAxis::Up);
    canvas.set_style(Style::new().with_floor_color(BLUE));
    let corner = Aabb::new([70.0, 0.0], [100.0, 30.0]);
    canvas.draw_minimap(&cliff(), &Minimap::new([0.0, 0.0], 900.0, corner));
    let shown =
        [[76, 15], [94, 15], [60, 15], [76, 40]].map(|pixel| canvas.to_image().pixel(pixel));
    assert_eq!(shown, [RED, BLUE, CLEAR, CLEAR].map(Some));
    canvas.draw(|frame| frame.draw(&cliff(), Pass::Fill));
    assert_eq!(left_and_right(&canvas), [RED, CLEAR]);
}

/// Red on the left, and blue on the right.
fn two_pixels() -> Image {
    let mut canvas =
        Canvas::sampled([2, 1], Aabb::new([0.0; 2], [2.0, 1.0]), YAxis::Down, 1).unwrap();
    canvas.clear(BLUE);
    let left = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(Point::from);
    canvas.draw(|frame| frame.polygons([(left, RED)]));
    canvas.to_image()
}

#[test]
fn an_image_is_drawn_at_a_pixel_and_cut_at_the_side() {
    let mut canvas = Canvas::new([4, 2], Aabb::new([0.0; 2], [9.0; 2]), YAxis::Up).unwrap();
    for corner in [[1, 0], [3, 1], [4, 0], [u32::MAX, 1]] {
        canvas.draw_image(&two_pixels(), corner);
    }
    let expected = [CLEAR, RED, BLUE, CLEAR, CLEAR, CLEAR, CLEAR, RED];
    assert_eq!(canvas.to_image().rgba(), expected.map(Color::to_array).as_flattened());
}

#[test]
fn a_stretched_image_is_sharp_or_smooth() {
    let view = Aabb::new([0.0; 2], [100.0; 2]);
    let quad = Quad::new(Aabb::new([0.0; 2], [2.0, 1.0]), view);
    let [sharp, smooth] = [Sampling::Nearest, Sampling::Smooth].map(|sampling| {
        let mut canvas = canvas_of(view, YAxis::Down);
        canvas.draw_quad(&two_pixels(), &quad, sampling);
        assert_eq!(left_and_right(&canvas), [RED, BLUE]);
        canvas.to_image().pixel([49, 50]).unwrap()
    });
    assert!(sharp == RED && smooth.r.abs_diff(smooth.b) < 12, "{sharp:?} {smooth:?}");
}

#[test]
fn a_trace_is_as_wide_as_its_style_says() {
    let wire = |cell: Hex| (cell.q == 0).then_some(MapCell::new(RED, RED).with_circuit(true));
    let cable = SceneFn::new(Layout::default(), Region::hexagon(Hex::ZERO, 3), wire);
    let [thin, wide] = [0.1, 0.2].map(|width| {
        // The middle of the picture is where the trace leaves a cell, and a pixel is a unit.
        let mut canvas = canvas_of(Aabb::from_center([0.0, 52.0], [100.0; 2]), YAxis::Up);
        canvas.set_style(Style::new().with_trace_width(width));
        canvas.draw(|frame| frame.draw(&cable, Pass::Circuits));
        let image = canvas.to_image();
        (0..SIDE).filter(|&x| image.pixel([x, 48]).unwrap().a > 200).count()
    });
    assert_eq!([thin, wide], [6, 12]);
}
