use embedded_graphics::mock_display::MockDisplay;
use embedded_graphics::pixelcolor::BinaryColor;
use hexmap::prelude::*;
use hexmap::{
    BakeError, Batcher, Board, BufferError, Canvas, CircuitMask, DisplayTarget, Fogged, Frame,
    Image, ImageError, MAX_BATCH, MIN_INDICES, MIN_VERTICES, Mesh, Minimap, Player, RenderTarget,
    STENCIL_CIRCUIT, STENCIL_WALL, SceneFn, SquareLayout, Style, Tiling, Triangles, Vertex,
    Viewport, VisibleCells, bake_world_map, corner_uvs, visible_cells, world_map_view,
};

use crate::{Outcome, ROCK};

const REGION: Region = Region::hexagon(Hex::ZERO, 1);
const VIEW: Aabb = Aabb { min: Point::new(-200.0, -200.0), max: Point::new(200.0, 200.0) };
const STYLE: Style = Style::new()
    .with_outline_width(0.1)
    .with_glow(0.3, 90)
    .with_circuit_traces(true)
    .with_trace_width(0.05)
    .with_grid_lines(0.02, Color::WHITE)
    .with_fog_color(Color::BLACK)
    .with_floor_color(Color::TRANSPARENT)
    .with_overview_tint(0);

/// A user's own scene, with only the methods that are required.
struct Pillar;

impl Scene for Pillar {
    fn tiling(&self) -> Tiling {
        Tiling::Hex(Layout::default())
    }
    fn extent(&self) -> Region {
        REGION
    }
    fn look(&self, cell: Hex) -> Option<MapCell> {
        (cell == Hex::ZERO).then_some(ROCK.with_circuit(true))
    }
}

/// A user's own backend. It counts batches.
struct Counter(usize);

impl RenderTarget for Counter {
    type Error = String;

    fn draw_triangles(&mut self, vertices: &[Vertex], indices: &[u16]) -> Result<(), String> {
        assert!(vertices.len() <= MAX_BATCH && !indices.is_empty());
        self.0 += 1;
        Ok(())
    }

    fn draw_stencil(&mut self, _: &[Vertex], _: &[u16], value: u8) -> Result<(), String> {
        Err(format!("no stencil for {value}"))
    }
}

#[test]
fn a_users_scene_reaches_a_users_backend() -> Outcome {
    let mut batcher = Batcher::new([Vertex::ZERO; MIN_VERTICES], [0; MIN_INDICES])?;
    let mut draws = |draw: &dyn Fn(&mut Frame<'_, Counter>) -> Result<(), String>| {
        let mut counter = Counter(0);
        draw(&mut batcher.frame(&mut counter, VIEW).with_style(STYLE)).map(|()| counter.0 > 0)
    };
    for pass in
        [Pass::GridLines, Pass::Fill, Pass::Glow, Pass::Circuits, Pass::Outline, Pass::BloomSource]
    {
        assert!(draws(&|frame| frame.draw(&Pillar, pass))?, "{pass:?}");
    }
    assert_eq!(draws(&|frame| frame.draw(&Pillar, Pass::Stencil)), Err("no stencil for 1".into()));
    assert!(draws(&|frame| frame.draw_all(&Pillar as &dyn Scene, Pass::PICTURE))?);
    assert!(draws(&|frame| frame.draw(&Fogged::new(&Pillar, |_| false), Pass::Fog))?);
    let (layout, white) = (Layout::default(), Color::WHITE);
    assert!(draws(&|frame| frame.cursor(layout, Hex::ZERO, white))?);
    assert!(draws(&|frame| frame.brush_cursor(layout, REGION, |hex| REGION.contains(hex), white))?);
    let mask = CircuitMask::from_bits(1).ok_or("no mask")?;
    assert!(draws(&|frame| frame.circuit_pattern(&layout, Hex::ZERO, mask, white))?);
    assert!(draws(
        &|frame| frame.polygons([([frame.view().min, VIEW.max, Point::new(9.0, 0.0)], white)])
    )?);
    let (area, mut board) = (Area::new("yard", 2, 2, 1)?, Board::new(1)?);
    board.play(Player(0), [Hex::ZERO])?;
    assert!(draws(&|frame| area.layer(0).ok_or("no layer")?.draw(frame))?);
    assert!(draws(&|frame| board.draw(frame, layout, Player::color))?);

    let minimap = Minimap::new([0.0, 0.0], 400.0, Aabb::new([0.0, 0.0], [8.0, 8.0]));
    assert_eq!(minimap.to_screen([0.0, 0.0], YAxis::Up), Point::new(4.0, 4.0));
    batcher.minimap(&mut Counter(0), &Pillar, &minimap, &STYLE.legible_at(8.0))?;
    let error: Option<BufferError> = Batcher::new([], []).err();
    assert!(error.is_some() && STYLE.circuit_traces());
    Ok(())
}

#[test]
fn the_backends_draw() -> Outcome {
    let (mut batcher, mut mesh) =
        (Batcher::new(vec![Vertex::ZERO; 99], vec![0; 999])?, Mesh::new());
    batcher.frame(&mut mesh, VIEW).draw_all(&Pillar, &[Pass::Fill, Pass::Stencil])?;
    let Triangles { vertices, indices, .. } = mesh.triangles();
    let Vertex { position: [_, _], color } = vertices[indices[0] as usize];
    assert!(
        color == ROCK.primary.to_array()
            && mesh.stencils().any(|(value, _)| value == STENCIL_CIRCUIT)
    );
    assert_eq!(bytemuck::cast_slice::<Vertex, u8>(vertices).len(), 12 * vertices.len());
    mesh.clear();

    let viewport = Viewport::new(VIEW, YAxis::Down, [8, 8]);
    assert_eq!((viewport.scale(), viewport.offset()), ([0.02; 2], viewport.apply([0.0; 2])));
    assert_eq!(Viewport::SCREEN.apply([1.0, 2.0]), [1.0, 2.0]);
    let mut display = MockDisplay::<BinaryColor>::new();
    batcher
        .frame(&mut DisplayTarget::new(&mut display, viewport), VIEW)
        .draw(&Pillar, Pass::Fill)?;
    assert!(display.get_pixel((4, 4).into()).is_some());

    let mut canvas = Canvas::new([40, 40], VIEW, YAxis::Up)?;
    canvas.set_style(STYLE);
    canvas.clear(Color::BLACK);
    canvas.draw(|frame| frame.draw_all(&Pillar, &[Pass::Fill, Pass::Stencil]));
    canvas.tint_stencil(|value| value == STENCIL_WALL, Color::WHITE);
    canvas
        .draw_minimap(&Pillar, &Minimap::new([0.0, 0.0], 400.0, Aabb::new([0.0, 0.0], [8.0, 8.0])));
    canvas.draw_image(&Image::world_map(&Pillar, &STYLE, [8, 8])?, [32, 32]);
    let image = canvas.to_image();
    assert_eq!((image.pixel([20, 20]), canvas.stencil_at([20, 20])), (Some(ROCK.primary), 1));
    assert_eq!((image.size(), image.rgba().len()), ([40, 40], 6400));
    image.save_png(tempfile::tempdir()?.path().join("pillar.png"))?;
    let error: Option<ImageError> = Canvas::sampled([0, 0], VIEW, YAxis::Up, 1).err();
    assert!(error.is_some());
    Ok(())
}

#[test]
fn the_parts_serve_other_renderers() -> Outcome {
    let Color { r, g, b, a } = Color::WHITE.mixed(Color::from([9, 8, 7]), 255).faded(0);
    assert_eq!([r, g, b, a], <[u8; 4]>::from(Color::from([9, 8, 7, 0])));
    let MapCell { primary, outline, circuit, .. } = ROCK;
    assert!(primary != outline && !circuit);

    let layout = Layout::default();
    let cells: VisibleCells = visible_cells(&layout, REGION, VIEW);
    assert_eq!((cells.count(), corner_uvs(&layout)[0]), (7, [1.0, 0.5]));
    let mask = CircuitMask::of(&Pillar, Hex::ZERO).ok_or("no circuit")?;
    assert!(mask.bits() == 0 && !mask.contains(Direction::QS) && CircuitMask::all().len() == 64);

    let tiling = Tiling::Square(SquareLayout::new(10.0)?);
    assert_eq!((tiling.y_axis(), tiling.world_to_hex([1.0, 1.0])), (YAxis::Up, Some(Hex::ZERO)));
    assert_eq!(
        tiling.region_bounds(Region::hexagon(Hex::ZERO, 0)),
        Some(tiling.cell_bounds(Hex::ZERO))
    );
    let scene = SceneFn::new(tiling, REGION, |_| Some(ROCK)).with_outside_look(ROCK);
    assert!(scene.outside_look() == Some(ROCK) && world_map_view(&scene, [1, 1]).is_some());
    let mut pixel = [0; 4];
    bake_world_map(&scene, &STYLE, [1, 1], &mut pixel)?;
    let error: Option<BakeError> = bake_world_map(&scene, &STYLE, [2, 2], &mut pixel).err();
    assert!(pixel[3] > 0 && error.is_some());
    Ok(())
}
