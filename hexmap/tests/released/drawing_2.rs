//! The overlays, spans and models that the second release added.

use std::convert::Infallible;
use std::ops::Range;

use hexmap::integer::{IntLayout, IntPoint};
use hexmap::model::{
    Column, Face, Model, ModelFull, ModelSink, ModelVertex, Modeler, Pick, Skin, Up,
};
use hexmap::navigation::FogOfWar;
use hexmap::prelude::*;
use hexmap::render::{CellRaster, MonoBuffer, PixelBuffer, SpanTarget};
use hexmap::{Batcher, Mesh, Vertex};

use crate::{Outcome, ROCK};

const MAP: Region = Region::hexagon(Hex::ZERO, 2);
const PIXELS: IntLayout = IntLayout::flat(12, 14);
static RASTER: CellRaster<{ CellRaster::rows_for(PIXELS) }> = CellRaster::new(PIXELS);

#[test]
fn a_frame_has_overlays() -> Outcome {
    let (cells, layout, colors) =
        (HexMap::new(MAP, ())?, Layout::default(), [1, 2, 3, 4].map(|red| Color::rgb(red, 0, 0)));
    let (scene, mut fog) = (cells.scene(layout, |_, _| Some(ROCK)), FogOfWar::new(MAP)?);
    fog.remember([Hex::ZERO]);
    let (mut mesh, mut batcher) = (Mesh::new(), Batcher::new([Vertex::ZERO; 256], [0; 512])?);
    let mut frame = batcher.frame(&mut mesh, Aabb::from_center([0.0; 2], [900.0; 2]));
    frame.shade(&scene, |_| Some(colors[0]))?;
    frame.borders(&layout, MAP, |_| Some(colors[1]))?;
    frame.edges(&layout, MAP, |_| Some(colors[2]))?;
    fog.draw(&mut frame, &scene, colors[3])?;
    assert!(colors.iter().all(|color| {
        mesh.triangles().vertices.iter().any(|vertex| vertex.color == color.to_array())
    }));
    assert_eq!(Color::mean([colors[0], colors[2]]), Color::WHITE.tinted(colors[1]));
    Ok(())
}

struct Pixels(u32);

impl SpanTarget for Pixels {
    type Color = ();
    type Error = Infallible;

    fn size(&self) -> [u32; 2] {
        [32, 32]
    }
    fn fill_span(&mut self, _row: u32, columns: Range<u32>, (): ()) -> Result<(), Infallible> {
        self.0 += columns.end - columns.start;
        Ok(())
    }
}

#[test]
fn spans_fill_pixels() -> Outcome {
    let (one, corner) = (Region::hexagon(Hex::ZERO, 0), IntPoint::new(-16, -16));
    let (mut own, mut mono, mut colored) =
        (Pixels(0), MonoBuffer::new([0; 128], 32), PixelBuffer::new([0_u16; 1024], 32));
    RASTER.fill(&mut own, one, corner, |_| Some(()))?;
    RASTER.fill(&mut mono, one, corner, |_| Some(true))?;
    RASTER.outline(&mut colored, one, corner, |_, _: Direction| Some(7))?;
    assert_eq!([own.0, mono.bytes().iter().map(|byte| byte.count_ones()).sum()], [12 * 14; 2]);
    assert!(colored.pixels().contains(&7) && CellRaster::<1>::try_new(PIXELS).is_none());
    assert_eq!((mono.bytes_mut().len(), colored.pixels_mut().len()), (128, 1024));

    #[cfg(feature = "embedded-graphics-08")]
    {
        use embedded_graphics::{mock_display::MockDisplay, pixelcolor::BinaryColor};
        let mut display = MockDisplay::new();
        RASTER.fill(&mut hexmap::render::DisplaySpans::new(&mut display), one, corner, |_| {
            Some(BinaryColor::On)
        })?;
        assert_eq!(display.affected_area().size.height, 14);
    }
    Ok(())
}

struct Faces(Vec<Face>);

impl ModelSink for Faces {
    type Error = Infallible;

    fn add_face(
        &mut self,
        _: Hex,
        face: Face,
        vertices: &[ModelVertex],
        indices: &[u8],
    ) -> Result<(), Infallible> {
        let ModelVertex { position, normal, uv, .. } = vertices[usize::from(indices[0])];
        assert!(position.iter().chain(&normal).chain(&uv).all(|part: &f32| part.is_finite()));
        self.0.push(face);
        Ok(())
    }
}

#[test]
fn models_are_built_and_picked() -> Outcome {
    let (modeler, part) =
        (Modeler::new(Layout::flat(1.0)?, Up::Y), Skin::atlas_entry([2, 2], 1).unwrap());
    let (skin, mut faces) = (Skin::new().with_top(part).with_sides(part), Faces(Vec::new()));
    let column @ Column { bottom, top, .. } = Column::new(0.0, 2.0);
    let columns = |cell| (cell == Hex::ZERO).then_some(column);
    modeler.column(&mut faces, Hex::ZERO, columns, &skin)?;
    modeler.outline(&mut faces, Hex::ZERO, top, 0.1, [Direction::QS], &skin)?;
    let expected =
        [Face::Top, Face::Bottom, Face::Side(Direction::RS), Face::Outline(Direction::QS)];
    assert!(expected.iter().all(|face| faces.0.contains(face)));

    let mut model = Model::new();
    let built: Result<(), ModelFull> =
        modeler.around(Hex::ZERO).flat(&mut model, Hex::ZERO, bottom, &skin.without_bottom());
    built?;
    modeler.inset(&mut model, Hex::ZERO, top, 0.1, &skin)?;
    modeler.terrain(&mut model, Hex::ZERO, |_| Some(top), &skin)?;
    let Model { positions, normals, uvs, indices, .. } = &model;
    assert!(
        [normals.len(), uvs.len()] == [positions.len(); 2]
            && indices.iter().all(|&at: &u32| (at as usize) < positions.len())
    );
    model.clear();
    assert_eq!(model, Model::new());

    let Pick { t, cell, point, face, normal, .. } =
        modeler.pick_column(MAP, [0.0, 4.0, 0.0], [0.0; 3], columns).unwrap();
    assert_eq!((t, cell, face, normal), (0.5, Hex::ZERO, Some(Face::Top), [0.0, 1.0, 0.0]));
    assert_eq!((modeler.hex_to_world(cell, 2.0), modeler.world_to_hex(point)), (point, Some(cell)));
    let level = Modeler::new(Layout::default(), Up::Z).pick_terrain(
        MAP,
        [9.0, 1.0, 4.0],
        [9.0, 1.0, 0.0],
        |_| Some(top),
    );
    assert_eq!(level.map(|pick| pick.t), Some(0.5));
    Ok(())
}
