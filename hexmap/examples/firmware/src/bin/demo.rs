//! A tour of the `no_std` crates in `f32`, in 16 KiB of RAM.

#![cfg_attr(target_os = "none", no_std, no_main)]

use embedded_graphics::framebuffer::{Framebuffer, buffer_size};
use embedded_graphics::image::GetPixel;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::pixelcolor::raw::{LittleEndian, RawU1};
use firmware::{CENTER, MAP, WALLS, say};
use hexcore::{
    Aabb, Beam, BitPlane, Collide, Collider, Hex, Layout, PathOptions, Search, SearchNode, Sight,
    YAxis,
};
use hexrender_trait::batch::{MIN_INDICES, MIN_VERTICES};
use hexrender_trait::{Batcher, Color, DisplayTarget, MapCell, Pass, SceneFn, Vertex, Viewport};

firmware::program!(run);

fn run() {
    let layout = Layout::<f32>::default().with_origin_cell(CENTER);
    fly(layout);
    navigate();
    rules();
    draw(layout);
}

// Each part has a stack frame of its own, so their buffers share the same RAM.
#[inline(never)]
fn fly(layout: Layout<f32>) {
    let (map, mut ship) =
        (Collider::new(layout, &WALLS), Aabb::from_center([0.0, 0.0], [30.0, 30.0]));
    for _ in 0..40 {
        ship = ship.translated(map.move_and_slide(ship, [6.0, -20.0]).offset);
    }
    say(format_args!("the ship slid to {}, {}", ship.center().x as i32, ship.center().y as i32));
    let hit = map.line_test_hit([0.0, 0.0], [900.0, 520.0]).expect("the gate is in the way");
    say(format_args!("a shot hit cell {}", hit.cell));
}

#[inline(never)]
fn navigate() {
    let mut nodes = [SearchNode::EMPTY; Search::nodes_for(MAP)];
    let mut search = Search::new(&mut nodes);
    let cost = |_, to| (!WALLS.get(to)).then_some(1);
    let path = search
        .find_path(MAP, CENTER, Hex::ZERO, cost, PathOptions::new())
        .expect("the nodes fit the map");
    say(format_args!("the way out takes {} steps", path.steps()));

    let (mut sight, mut seen) = (Sight::new([Beam::EMPTY; Sight::beams_for(8)]), 0);
    sight
        .field_of_view(&WALLS, CENTER, 8, |hex| seen += u32::from(!WALLS.get(hex)))
        .expect("the beams fit the radius");
    say(format_args!("{seen} open cells are in sight"));
}

#[inline(never)]
fn rules() {
    let mut locked = BitPlane::new(MAP.bounds(), [0; BitPlane::words_for(MAP.bounds())])
        .expect("the words fit the map");
    CENTER.range(2).for_each(|hex| _ = locked.set(hex, true));
    say(format_args!("{} super hexagons", hexcore::find_super_hexagon_formations(&locked).count()));
    let kw = ground::kw_of(ground::Trigram::Fire, ground::Trigram::Mountain);
    say(format_args!("ground {kw} is {}", ground::ground_variant(kw).label));
}

#[inline(never)]
fn draw(layout: Layout<f32>) {
    let mut screen = Framebuffer::<
        BinaryColor,
        RawU1,
        LittleEndian,
        64,
        32,
        { buffer_size::<BinaryColor>(64, 32) },
    >::new();
    let scene = SceneFn::new(layout, MAP, |hex| {
        WALLS.get(hex).then_some(MapCell::new(Color::WHITE, Color::WHITE))
    });
    let view = Aabb::from_center([0.0, 0.0], [1200.0, 1200.0]);
    let mut batcher = Batcher::new([Vertex::ZERO; MIN_VERTICES], [0; MIN_INDICES])
        .expect("the buffers are large enough");
    let Ok(()) = batcher
        .frame(&mut DisplayTarget::new(&mut screen, Viewport::new(view, YAxis::Up, [64, 32])), view)
        .draw(&scene, Pass::Fill);
    for y in 0..32 {
        let row: [u8; 64] = core::array::from_fn(|x| {
            if screen.pixel((x as i32, y).into()) == Some(BinaryColor::On) { b'#' } else { b'.' }
        });
        say(format_args!("{}", core::str::from_utf8(&row).unwrap_or_default()));
    }
}
