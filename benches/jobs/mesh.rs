//! One mesh of 3,000 filled cells.

use std::hint::black_box;

use criterion::Criterion;
use hexmap::prelude::*;
use hexmap::{Batcher, Mesh, Vertex};

use crate::Job;
use crate::world::to_hexx;

pub(crate) fn run(criterion: &mut Criterion) {
    let mut map = WallMap::default();
    let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE)).unwrap();
    map.region().iter().for_each(|hex| map.set_cell(hex, rock).unwrap());
    let view = Aabb::new([1.0, 1.0], [59.0 * 90.0 - 1.0, 49.49 * 103.923]);
    let cells: Vec<Hex> = map.layout().cells_in_box(view, map.bounds()).collect();
    assert_eq!(cells.len(), 3000);

    let (mut batcher, mut mesh) =
        (Batcher::new(vec![Vertex::ZERO; 1024], vec![0; 2048]).unwrap(), Mesh::new());
    let mut ours = || {
        mesh.clear();
        let Ok(()) = batcher.frame(&mut mesh, black_box(view)).draw(black_box(&map), Pass::Fill);
        black_box(&mesh).triangles().indices.len()
    };
    // It is handed the visible cells, and its mesh keeps its memory between frames as ours does. It also
    // computes normals and texture coordinates, which it cannot leave out.
    let (layout, mut all) =
        (hexx::HexLayout::flat().with_hex_size(60.0), hexx::MeshInfo::default());
    let mut theirs = || {
        all.vertices.clear();
        all.normals.clear();
        all.uvs.clear();
        all.indices.clear();
        black_box(&cells).iter().for_each(|&hex| {
            all.merge_with(hexx::PlaneMeshBuilder::new(&layout).at(to_hexx(hex)).build())
        });
        black_box(&all).indices.len()
    };
    assert_eq!([ours(), theirs()], [3000 * 12; 2]);
    Job::new(criterion, "mesh", 1).ours(ours).peer("hexx", theirs);
}
