//! Meshes of 3,000 cells.

use std::hint::black_box;

use hexmap::model::{Column, Model, Modeler, Skin, Up};
use hexmap::prelude::*;
use hexmap::{Batcher, Mesh, Vertex};
use hexx::storage::RombusMap;

use crate::job::Job;
use crate::timer::Timer;
use crate::world::{Dice, INPUTS, to_hexx};

pub(crate) fn run(timer: &mut Timer) {
    fill(timer);
    columns(timer);
}

/// Tops, and the sides that show. Our model keeps its memory from map to map, which the peer's builder cannot do.
fn columns(timer: &mut Timer) {
    let (region, mut dice) = (Region::parallelogram(Hex::ZERO, 60, 50), Dice::new(15));
    let heights = |_| HexMap::from_fn(region, |_| 10.0 + 10.0 * dice.below(8) as f32).unwrap();
    let maps: Vec<HexMap<f32>> = (0..INPUTS).map(heights).collect();
    let copy = |map: &HexMap<f32>| {
        RombusMap::new(hexx::Hex::ZERO, 50, 60, |hex| map[Hex::new(hex.x, hex.y)])
    };
    let their_maps: Vec<_> = maps.iter().map(copy).collect();
    let (modeler, skin) = (Modeler::new(Layout::default(), Up::Y), Skin::new().without_bottom());
    let ours = |model: &mut Model, map: &HexMap<f32>| {
        let column = |cell| map.get(cell).map(|&top| Column::new(0.0, top));
        model.clear();
        region.iter().for_each(|cell| modeler.column(model, cell, column, &skin).unwrap());
    };
    let layout = hexx::HexLayout::flat().with_hex_size(60.0);
    let theirs =
        |map| hexx::HeightMapMeshBuilder::new(&layout, map).with_default_height(0.0).build();

    // The peer leaves a vertex out where a third column meets a side, so the two are compared by their area.
    let area = |corners: &mut dyn Iterator<Item = hexx::Vec3>| {
        let corners: Vec<_> = corners.collect();
        corners
            .chunks(3)
            .map(|of| f64::from((of[1] - of[0]).cross(of[2] - of[0]).length()))
            .sum::<f64>()
    };
    let (mut model, mesh) = (Model::new(), theirs(&their_maps[0]));
    ours(&mut model, &maps[0]);
    let our_area = area(&mut model.indices.iter().map(|&at| model.positions[at as usize].into()));
    assert!(
        (our_area / area(&mut mesh.indices.iter().map(|&at| mesh.vertices[usize::from(at)])) - 1.0)
            .abs()
            < 1e-4
    );
    let job = Job::new("mesh_columns", INPUTS)
        .ours(|| black_box(&maps).iter().for_each(|map| ours(black_box(&mut model), map)))
        .peer("hexx", || black_box(&their_maps).iter().for_each(|map| _ = black_box(theirs(map))));
    timer.time(job);
}

fn fill(timer: &mut Timer) {
    let (mut map, mut dice) = (WallMap::default(), Dice::new(14));
    let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE)).unwrap();
    map.region().iter().for_each(|hex| map.set_cell(hex, rock).unwrap());
    let view = Aabb::new([1.0, 1.0], [59.0 * 90.0 - 1.0, 49.49 * 103.923]);
    let views: Vec<Aabb> =
        (0..INPUTS).map(|_| view.translated(map.hex_to_world(dice.cell(100)))).collect();
    let cells: Vec<Vec<Hex>> =
        views.iter().map(|&view| map.layout().cells_in_box(view, map.bounds()).collect()).collect();
    assert!(cells.iter().all(|cells| cells.len() == 3000));

    let (mut batcher, mut mesh) =
        (Batcher::new(vec![Vertex::ZERO; 1024], vec![0; 2048]).unwrap(), Mesh::new());
    let mut ours = |&view: &Aabb| {
        mesh.clear();
        let Ok(()) = batcher.frame(&mut mesh, view).draw(black_box(&map), Pass::Fill);
        black_box(&mesh).triangles().indices.len()
    };
    // Its builders allocate for each cell. So it builds one hexagon, and copies that to each of the visible cells, which it
    // is handed, in a mesh that keeps its memory. A `MeshInfo` always has normals and texture coordinates.
    let (layout, mut all) =
        (hexx::HexLayout::flat().with_hex_size(60.0), hexx::MeshInfo::default());
    let face = hexx::mesh::face::Hexagon::center_aligned(&layout);
    let mut theirs = |cells: &Vec<Hex>| {
        all.vertices.clear();
        all.normals.clear();
        all.uvs.clear();
        all.indices.clear();
        for &hex in cells {
            let (at, first) = (layout.hex_to_world_pos(to_hexx(hex)), all.vertices.len() as u16);
            all.vertices
                .extend(face.positions.map(|corner| corner + hexx::Vec3::new(at.x, 0.0, at.y)));
            all.normals.extend(face.normals);
            all.uvs.extend(face.uvs);
            all.indices.extend(
                face.triangles.iter().flat_map(|triangle| triangle.0).map(|index| index + first),
            );
        }
        black_box(&all).indices.len()
    };
    let job = Job::new("mesh", INPUTS)
        .ours(|| black_box(&views).iter().map(&mut ours).sum::<usize>())
        .peer("hexx", || black_box(&cells).iter().map(&mut theirs).sum());
    timer.time(job);
}
