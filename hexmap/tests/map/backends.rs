use hexmap::prelude::*;
use hexmap::{Batcher, Canvas, Mesh, Vertex, YAxis};

use crate::fixtures::{assert_says, text, zone};

#[test]
fn the_canvas_fills_and_stencils_exactly_the_solid_cells_without_seams() {
    let mut far = zone(&text("outpost.zone"));
    far.set_layout(Layout::pointy(41.0).unwrap().with_origin([3e9, -7e9]).unwrap()).unwrap();
    for zone in [zone(&text("outpost.zone")), zone(&text("outpost-square.zone")), far] {
        let (map, view) =
            (zone.map(), Aabb::from_center(zone.map().cell_to_world([8, 8]), [2711.0, 2711.0]));
        let mut canvas = Canvas::sampled([400, 400], view, YAxis::Up, 1).unwrap();
        canvas.draw(|frame| frame.draw_all(map, &[Pass::Fill, Pass::Stencil]));
        let image = canvas.to_image();
        for (x, y) in (0..400).flat_map(|x| (0..400).map(move |y| (x, y))) {
            let at = |dx: f64, dy: f64| {
                view.min
                    + Point::new(f64::from(x) + dx, 400.0 - f64::from(y) - dy) * (2711.0 / 400.0)
            };
            let looks = [at(0.45, 0.45), at(0.45, 0.55), at(0.55, 0.45), at(0.55, 0.55)]
                .map(|point| map.cell_look(map.world_to_cell(point).unwrap()));
            if looks == [looks[0]; 4] {
                // The circuit cells are translucent, so a pixel that was drawn twice would be more opaque.
                let expected = looks[0]
                    .map_or((0, 0), |look| (look.primary.a, if look.circuit { 1 } else { 2 }));
                assert_eq!(
                    (image.pixel([x, y]).unwrap().a, canvas.stencil_at([x, y])),
                    expected,
                    "{x} {y}"
                );
                assert_eq!(map.point_is_solid(at(0.5, 0.5)), expected.1 != 0);
            }
        }
    }
}

#[test]
fn a_png_is_written_and_an_impossible_size_is_refused() {
    let (folder, view) = (tempfile::tempdir().unwrap(), Aabb::new([0.0; 2], [1.0; 2]));
    let mut canvas = Canvas::new([3, 2], view, YAxis::Up).unwrap();
    canvas.clear(Color::rgb(1, 2, 3));
    canvas.to_image().save_png(folder.path().join("a.png")).unwrap();
    assert_eq!(
        tiny_skia::Pixmap::load_png(folder.path().join("a.png")).unwrap().data(),
        [1, 2, 3, 255].repeat(6)
    );
    assert_says(Canvas::new([0, 2], view, YAxis::Up), "1 to 8192 pixels");
}

#[test]
fn a_mesh_joins_batches_and_keeps_stencils_apart() {
    let (outpost, mut mesh) = (zone(&text("outpost.zone")), Mesh::new());
    let view = Aabb::from_center([0.0; 2], [4000.0; 2]);
    let Ok(()) = Batcher::new([Vertex::ZERO; 16], [0; 48])
        .unwrap()
        .frame(&mut mesh, view)
        .draw_all(outpost.map(), &[Pass::Stencil, Pass::Fill]);
    let area = |triangles: &hexmap::render::Triangles| {
        let corner = |index: u32| Point::from(triangles.vertices[index as usize].position);
        triangles
            .indices
            .chunks(3)
            .map(|at| {
                (corner(at[1]) - corner(at[0])).cross(corner(at[2]) - corner(at[0])).abs() / 2.0
            })
            .sum::<f32>()
    };
    let stencils: Vec<(u8, f32)> =
        mesh.stencils().map(|(value, triangles)| (value, area(triangles))).collect();
    assert_eq!((stencils[0].0, (stencils[0].1 / 9353.07).round(), stencils[1].0), (1, 7.0, 2));
    assert!((area(mesh.triangles()) / (stencils[0].1 + stencils[1].1) - 1.0).abs() < 1e-4);
}

#[test]
fn a_png_holds_translucent_pixels_exactly() {
    let faint = Color::rgba(200, 100, 50, 3);
    let scene = hexmap::render::SceneFn::new(
        Layout::<f64>::default(),
        Region::hexagon(Hex::ZERO, 3),
        |_| Some(MapCell::new(faint, faint)),
    );
    let (image, file) = (
        hexmap::render::Image::world_map(&scene, &hexmap::render::Style::new(), [9, 9]).unwrap(),
        tempfile::NamedTempFile::new().unwrap(),
    );
    image.save_png(file.path()).unwrap();
    let pixels =
        image::load_from_memory(&std::fs::read(file.path()).unwrap()).unwrap().into_bytes();
    assert_eq!((image.pixel([4, 4]), &pixels[..]), (Some(faint), image.rgba()));
}
