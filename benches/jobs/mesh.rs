//! Meshes of 3,000 cells.

use std::hint::black_box;

use hexmap::prelude::*;
use hexmap::{Batcher, Mesh, Vertex};

use crate::job::Job;
use crate::world::{Dice, INPUTS, to_hexx};

pub(crate) fn run() {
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
    Job::new("mesh", INPUTS)
        .ours(|| black_box(&views).iter().map(&mut ours).sum::<usize>())
        .peer("hexx", || black_box(&cells).iter().map(&mut theirs).sum())
        .run();
}
