//! One checksum of the results of the `no_std` algorithms that `searches` leaves out, in floats and in integers. It must be the same everywhere.

#![cfg_attr(target_os = "none", no_std, no_main)]

use firmware::{CENTER, MAP, Sum, WALLS};
use hexcore::integer::{IntAabb, IntCircle, IntCollider, IntLayout, IntPoint};
use hexcore::space::Scalar;
use hexcore::{
    Aabb, Beam, Circle, Collide, Collider, Flood, Hex, Layout, Orientation, Sight, SlideOptions,
    SquareCollider, SquareLayout, Transform,
};
use hexrender_trait::scene::Fogged;
use hexrender_trait::spans::{CellRaster, MonoBuffer};
use hexrender_trait::{Batcher, Color, MapCell, Minimap, Pass, SceneFn, Style, Vertex};

firmware::program!(run);

fn run() {
    firmware::say(format_args!("{}", checksum()));
}

/// WebAssembly cannot print, so its host calls this.
#[unsafe(no_mangle)]
extern "C" fn checksum() -> u32 {
    let mut sum = Sum::START;
    for orientation in [Orientation::Flat, Orientation::Pointy] {
        geometry::<f32>(&mut sum, orientation);
        geometry::<f64>(&mut sum, orientation);
        integers(&mut sum, orientation);
    }
    cells(&mut sum);
    sum.value()
}

#[inline(never)]
fn geometry<T: Scalar + Into<f64>>(sum: &mut Sum, orientation: Orientation) {
    let layout = Layout::new(orientation, [60, 47].map(T::from_i32))
        .expect("a valid size")
        .with_origin_cell(CENTER);
    let (map, squares) = (
        Collider::new(layout, &WALLS),
        SquareCollider::new(SquareLayout::default().with_origin_cell(CENTER.into()), &WALLS),
    );
    for _ in 0..100 {
        let (from, to) = (sum.place(), sum.place());
        let (aabb, circle) = (
            Aabb::from_center(from, [41, 23].map(T::from_i32)),
            Circle::new(from, T::from_i32(19)),
        );
        let mut cells = [Hex::ZERO; 2];
        layout.world_to_hex_batch(&[from, to], &mut cells).expect("both are in range");
        cells
            .into_iter()
            .chain(layout.crossed_cells(from, to))
            .chain(map.colliding_cells(circle))
            .for_each(|hex| sum.cell(hex));
        sum.add(map.collide(aabb).into());
        [map.line_test_hit(from, to), map.sweep(aabb, to), map.sweep(circle, to)]
            .into_iter()
            .for_each(|hit| sum.hit(hit));
        sum.hit(squares.line_test_hit(from, to));
        let slides = [
            map.move_and_slide(aabb, to),
            map.move_and_slide(circle, to),
            squares.move_and_slide_with(aabb, to, SlideOptions::new()),
        ];
        slides.into_iter().for_each(|slide| sum.point(slide.offset));
        hexcore::smooth_path(&map, cells[0].line_to(cells[1]), circle.radius)
            .for_each(|point| sum.point(point));
    }

    let look = |hex: Hex| MapCell::new(Color::rgb(9, 8, 7), Color::WHITE).with_circuit(hex.q < 7);
    let scene = SceneFn::new(layout, MAP, |hex| WALLS.get(hex).then(|| look(hex)))
        .with_outside_look(look(CENTER));
    let (scene, view) = (
        Fogged::new(&scene, |hex: Hex| hex.r > 5),
        Aabb::from_center(sum.place(), [T::from_i32(1500); 2]),
    );
    let (mut batcher, mut pixels) =
        (Batcher::new([Vertex::ZERO; 32], [0; 64]).expect("large enough"), [0; 4 * 64]);
    let Ok(()) = [Pass::PICTURE, &[Pass::Stencil, Pass::Fog]]
        .into_iter()
        .try_for_each(|passes| batcher.frame(sum, view).draw_all(&scene, passes));
    let Ok(()) = batcher.minimap(
        sum,
        &scene,
        &Minimap::new(view.center(), T::from_i32(400), Aabb::new([0.0; 2], [64.0; 2])),
        &Style::new(),
    );
    hexrender_trait::bake_world_map(&scene, &Style::new(), [8, 8], &mut pixels)
        .expect("the size fits");
    pixels.into_iter().for_each(|byte| sum.add(byte.into()));
}

#[inline(never)]
fn cells(sum: &mut Sum) {
    let (mut flood, mut sight) = (
        Flood::new([0; Flood::words_for(MAP.bounds())]),
        Sight::new([Beam::EMPTY; Sight::beams_for(9)]),
    );
    for transform in Transform::ALL {
        let (a, b) = (sum.any_cell(), sum.any_cell());
        let shapes = a
            .line_to(b)
            .chain(a.touched_cells(b))
            .chain(a.spiral(2))
            .chain(a.range(5).overlap(&b.range(5)));
        shapes.for_each(|hex| sum.cell(transform.apply_about(hex, b)));
        sight.field_of_view(&WALLS, a, 9, |hex| sum.cell(hex)).expect("the beams fit the radius");
        sum.add(hexcore::line_of_sight(&WALLS, a, b).into());
        hexcore::find_super_hexagon_formations(
            &flood.fill(&WALLS, a).expect("the words fit the map"),
        )
        .for_each(|hex| sum.cell(hex));
    }
    ground::Hexagram::ALL
        .into_iter()
        .flat_map(|kw| ground::ground_variant(kw).color)
        .for_each(|part| sum.add(part.into()));
}

#[inline(never)]
fn integers(sum: &mut Sum, orientation: Orientation) {
    let layout = |spacing| {
        IntLayout::from_spacing(orientation, spacing)
            .expect("a valid spacing")
            .with_origin_cell(CENTER)
    };
    // Small numbers take other paths on 32-bit chips than large ones do.
    for spacing in [[12, 14], [3072, 3584], [900_001, 1_000_003]].map(IntPoint::from) {
        let map = IntCollider::new(layout(spacing), &WALLS);
        for _ in 0..100 {
            let [from, size, delta] = [8, 1, 3].map(|cells| {
                IntPoint::from(
                    spacing.to_array().map(|side| sum.draw(2 * cells * side) - cells * side),
                )
            });
            let aabb = IntAabb::from_corners(from, from + size);
            let (hits, slide) = (
                [map.line_test_hit(from, from + delta), map.sweep(aabb, delta)],
                map.move_and_slide(aabb, delta),
            );
            sum.cell(map.layout().world_to_hex(from).unwrap_or_default());
            sum.add(
                u64::from(map.collide(aabb))
                    + 2 * u64::from(map.collide(IntCircle::new(from, size.x))),
            );
            for hit in hits.into_iter().flatten() {
                [hit.t.numerator(), hit.t.denominator()].into_iter().for_each(|part| sum.add(part));
                [hit.cell, hit.point.to_array().into(), hit.normal.to_array().into()]
                    .into_iter()
                    .for_each(|pair| sum.cell(pair));
            }
            [slide.offset, slide.push]
                .into_iter()
                .for_each(|point| sum.cell(point.to_array().into()));
        }
    }
    let (raster, mut screen) =
        (CellRaster::<12>::new(layout(IntPoint::new(7, 9))), MonoBuffer::new([0; 256], 61));
    let Ok(()) =
        raster.fill(&mut screen, MAP, IntPoint::new(-9, -20), |hex| WALLS.get(hex).then_some(true));
    let Ok(()) =
        raster.outline(&mut screen, MAP, IntPoint::new(-9, -20), |hex, _| Some(!WALLS.get(hex)));
    screen.bytes().iter().for_each(|&byte| sum.add(byte.into()));
}
