//! Models are closed and wound one way, and picking agrees with a test of every triangle.

use std::collections::BTreeMap;
use std::convert::Infallible;

use hexcore::{Direction, Hex, Layout, Orientation, Region, YAxis};
use hexrender_trait::model::{Column, Face, ModelSink, ModelVertex, Modeler, Pick, Skin, Up};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};

use crate::scenes::{sides, with_side};

type Vector = [f64; 3];

const MAP: Region = Region::hexagon(Hex::ZERO, 2);

#[derive(Default)]
struct Soup(Vec<(Hex, Face, [ModelVertex; 3])>);

impl ModelSink for Soup {
    type Error = Infallible;
    fn add_face(
        &mut self,
        cell: Hex,
        face: Face,
        vertices: &[ModelVertex],
        indices: &[u8],
    ) -> Result<(), Infallible> {
        self.0.extend(
            indices.chunks(3).map(|corners| {
                (cell, face, [0, 1, 2].map(|at| vertices[usize::from(corners[at])]))
            }),
        );
        Ok(())
    }
}

fn minus(a: Vector, b: Vector) -> Vector {
    [0, 1, 2].map(|at| a[at] - b[at])
}

fn dot(a: Vector, b: Vector) -> f64 {
    (0..3).map(|at| a[at] * b[at]).sum()
}

fn cross(a: Vector, b: Vector) -> Vector {
    [(1, 2), (2, 0), (0, 1)].map(|(i, j)| a[i] * b[j] - a[j] * b[i])
}

fn corners(vertices: &[ModelVertex; 3]) -> [Vector; 3] {
    vertices.map(|vertex| vertex.position.map(f64::from))
}

/// Its length is twice the triangle's area.
fn winding(vertices: &[ModelVertex; 3]) -> Vector {
    let [a, b, c] = corners(vertices);
    cross(minus(b, a), minus(c, a))
}

fn unit(vector: Vector) -> Vector {
    vector.map(|part| part / dot(vector, vector).sqrt())
}

impl Soup {
    fn of(mut build: impl FnMut(&mut Self, Hex) -> Result<(), Infallible>) -> Self {
        let mut soup = Self::default();
        MAP.iter().for_each(|cell| build(&mut soup, cell).unwrap());
        soup
    }

    /// How many edges no triangle runs back along, bit for bit.
    fn open_edges(&self) -> i32 {
        let mut balance = BTreeMap::new();
        for (_, _, vertices) in &self.0 {
            for at in 0..3 {
                let [from, to] =
                    [at, (at + 1) % 3].map(|at| vertices[at].position.map(f32::to_bits));
                *balance.entry((from.min(to), from.max(to))).or_insert(0) += to.cmp(&from) as i32;
            }
        }
        balance.into_values().map(i32::abs).sum()
    }

    /// The area that faces a way.
    fn area(&self, facing: Vector) -> f64 {
        self.0.iter().map(|(_, _, vertices)| dot(winding(vertices), facing) / 2.0).sum()
    }

    /// The triangles but those on the two edges of a diamond that have no length.
    fn with_area(&self) -> impl Iterator<Item = &(Hex, Face, [ModelVertex; 3])> {
        self.0.iter().filter(|(_, _, vertices)| dot(winding(vertices), winding(vertices)) > 1e-12)
    }

    fn assert_flat_shaded(&self) {
        for (_, _, vertices) in self.with_area() {
            for vertex in vertices {
                let error = minus(vertex.normal.map(f64::from), unit(winding(vertices)));
                assert!(
                    dot(error, error) < 1e-8
                        && vertex.uv.iter().all(|part| (0.0..=1.0).contains(part)),
                    "{vertices:?}"
                );
            }
        }
    }

    fn assert_picked(&self, from: Vector, to: Vector, pick: Option<Pick>) {
        let hits = self.0.iter().filter_map(|(cell, face, vertices)| {
            let ([a, b, c], way) =
                (corners(vertices).map(|corner| minus(corner, from)), minus(to, from));
            let sides = [(a, b), (b, c), (c, a)].map(|(start, end)| dot(cross(start, end), way));
            let t = dot(a, winding(vertices)) / dot(way, winding(vertices));
            let is_within =
                sides.iter().all(|&side| side >= 0.0) || sides.iter().all(|&side| side <= 0.0);
            (is_within && (0.0..=1.0).contains(&t))
                .then(|| (t, *cell, *face, unit(winding(vertices))))
        });
        match (pick, hits.min_by(|a, b| a.0.total_cmp(&b.0))) {
            (Some(pick), Some((t, cell, face, normal))) => {
                assert_eq!((pick.cell, pick.face), (cell, Some(face)));
                assert!(
                    (pick.t - t).abs() < 1e-4 && dot(pick.normal, normal) > 0.9999,
                    "{pick:?} {t}"
                );
                assert!(
                    (0..3)
                        .all(|at| (pick.point[at] - from[at] - (to[at] - from[at]) * pick.t).abs()
                            < 1e-9)
                );
            }
            (pick, hit) => assert!(pick.is_none() && hit.is_none(), "{pick:?} {hit:?}"),
        }
    }
}

#[derive(Debug)]
struct Case {
    modeler: Modeler,
    up: Vector,
    cell_area: f64,
    side: Option<f64>,
    heights: Vec<Option<(i8, i8)>>,
    rays: Vec<[Vector; 2]>,
}

impl Case {
    fn column(&self, cell: Hex) -> Option<Column> {
        self.heights[MAP.index_of(cell)?].map(|(bottom, len)| {
            Column::new(f32::from(bottom) * 0.7, f32::from(bottom + len) * 0.7)
        })
    }

    fn height(&self, cell: Hex) -> Option<f32> {
        self.column(cell).map(|column| column.top)
    }
}

fn check(test: impl Fn(Case)) {
    let point = || [-6.0..6.0, -6.0..6.0, -6.0..6.0];
    let heights = prop::collection::vec(prop::option::weighted(0.85, (-4..3i8, 0..7i8)), 19);
    let cases = (
        any::<[bool; 3]>(),
        ([0.6..2.0, 0.6..2.0], sides()),
        heights,
        prop::collection::vec([point(), point()], 40),
    );
    let config = ProptestConfig { cases: 200, failure_persistence: None, ..Default::default() };
    let outcome = TestRunner::new_with_rng(
        config,
        TestRng::deterministic_rng(RngAlgorithm::ChaCha),
    )
    .run(&cases, |([is_flat, is_down, is_z], (size, side), heights, rays)| {
        let layout =
            Layout::new(if is_flat { Orientation::Flat } else { Orientation::Pointy }, size)
                .unwrap();
        let layout = with_side(layout, side)
            .with_origin([0.3, -0.2])
            .unwrap()
            .with_y_axis(if is_down { YAxis::Down } else { YAxis::Up });
        let (axis, up) = if is_z { (Up::Z, [0.0, 0.0, 1.0]) } else { (Up::Y, [0.0, 1.0, 0.0]) };
        test(Case {
            modeler: Modeler::new(layout, axis),
            up,
            cell_area: layout.spacing().x * layout.spacing().y,
            side,
            heights,
            rays,
        });
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn columns_are_closed_hold_their_volume_and_have_no_hidden_faces() {
    check(|case| {
        let soup = Soup::of(|soup, cell| {
            case.modeler.column(soup, cell, |cell| case.column(cell), &Skin::new())
        });
        assert_eq!(soup.open_edges(), 0);
        soup.assert_flat_shaded();
        let volume: f64 = soup
            .0
            .iter()
            .map(|(_, _, vertices)| dot(corners(vertices)[0], winding(vertices)) / 6.0)
            .sum();
        let heights: f32 = MAP
            .iter()
            .filter_map(|cell| case.column(cell))
            .map(|column| column.top - column.bottom)
            .sum();
        assert!((volume - f64::from(heights) * case.cell_area).abs() < 1e-3);

        let is_solid = |point: Vector| {
            let (column, height) = (
                case.modeler.world_to_hex(point).and_then(|cell| case.column(cell)),
                dot(point, case.up) as f32,
            );
            column.is_some_and(|column| column.bottom <= height && height < column.top)
        };
        for (_, _, vertices) in soup.with_area() {
            let ([a, b, c], normal) = (corners(vertices), unit(winding(vertices)));
            let beside =
                |side: f64| [0, 1, 2].map(|at| (a[at] + b[at] + c[at]) / 3.0 + side * normal[at]);
            assert!(is_solid(beside(-0.01)) && !is_solid(beside(0.01)));
        }
        for &[from, to] in &case.rays {
            for to in [to, minus(from, case.up.map(|part| part * 9.0))] {
                match case.modeler.pick_column(MAP, from, to, |cell| case.column(cell)) {
                    pick if is_solid(from) => {
                        assert_eq!(pick.map(|pick| (pick.t, pick.face)), Some((0.0, None)))
                    }
                    pick => soup.assert_picked(from, to, pick),
                }
            }
        }
    });
}

#[test]
fn terrain_has_no_cracks_and_one_unit_normal_at_each_point() {
    check(|case| {
        let soup = Soup::of(|soup, cell| {
            case.modeler.terrain(soup, cell, |cell| case.height(cell), &Skin::new())
        });
        let land = || MAP.iter().filter(|&cell| case.height(cell).is_some());
        let coast =
            land().flat_map(Hex::neighbors).filter(|&next| case.height(next).is_none()).count();
        assert!(soup.open_edges() as usize == coast || case.side == Some(0.0));
        assert!((soup.area(case.up) - land().count() as f64 * case.cell_area).abs() < 1e-3);
        assert!(
            case.side.is_some()
                || soup.0.iter().all(|(_, _, vertices)| {
                    (dot(winding(vertices), case.up) * 3.0 - case.cell_area).abs() < 1e-4
                })
        );
        let mut normals = BTreeMap::new();
        // Four diamonds meet at a point that is two corners, each with its own slope.
        for vertex in
            soup.0.iter().flat_map(|(_, _, vertices)| vertices).filter(|_| case.side != Some(0.0))
        {
            let normal = vertex.normal.map(f64::from);
            assert!(
                (dot(normal, *normals.entry(vertex.position.map(f32::to_bits)).or_insert(normal))
                    - 1.0)
                    .abs()
                    < 1e-6
            );
        }
        for &[from, to] in &case.rays {
            for to in [to, minus(from, case.up.map(|part| part * 9.0))] {
                soup.assert_picked(
                    from,
                    to,
                    case.modeler.pick_terrain(MAP, from, to, |cell| case.height(cell)),
                );
            }
        }
        // On an even slope, smooth normals are those of the triangles.
        let mut slope = Soup::default();
        let Ok(()) = case.modeler.terrain(
            &mut slope,
            Hex::ZERO,
            |cell| Some((cell.q - 2 * cell.r) as f32),
            &Skin::new(),
        );
        slope.assert_flat_shaded();
    });
}

#[test]
fn an_inset_and_its_outline_make_the_whole_cell() {
    check(|Case { modeler, up, cell_area, side, .. }| {
        let whole = Soup::of(|soup, cell| modeler.flat(soup, cell, 1.5, &Skin::new()));
        let mut parts = Soup::of(|soup, cell| modeler.inset(soup, cell, 1.5, 0.25, &Skin::new()));
        assert!((parts.area(up) - 19.0 * cell_area * 0.5625).abs() < 1e-3);
        parts.0.extend(
            Soup::of(|soup, cell| {
                modeler.outline(soup, cell, 1.5, 0.25, Direction::ALL, &Skin::new())
            })
            .0,
        );
        for soup in [&whole, &parts] {
            soup.assert_flat_shaded();
            assert!(
                soup.open_edges() == if side == Some(0.0) { 20 } else { 30 }
                    && (soup.area(up) - 19.0 * cell_area).abs() < 1e-3
            );
        }
        for &(cell, face, vertices) in parts.with_area() {
            let Face::Outline(edge) = face else { continue };
            let [center, across] = [cell, cell + edge].map(|cell| modeler.hex_to_world(cell, 0.0));
            let (step, corner) = (minus(across, center), corners(&vertices)[0]);
            assert_eq!(
                modeler.world_to_hex(
                    [0, 1, 2].map(|at| corner[at] + (center[at] + step[at] - corner[at]) * 0.05)
                ),
                Some(cell + edge)
            );
        }
    });
}

#[test]
fn a_texture_is_upright_and_far_pages_are_as_precise_as_near_ones() {
    let skin = Skin::new().with_top(Skin::atlas_entry([4, 2], 5).unwrap());
    assert_eq!([Skin::atlas_entry([4, 2], 8), Skin::atlas_entry([0, 2], 0)], [None; 2]);
    for y_axis in [YAxis::Up, YAxis::Down] {
        let modeler = Modeler::new(Layout::pointy(10.0).unwrap().with_y_axis(y_axis), Up::Y);
        let built = |origin: Hex| {
            Soup::of(|soup, cell| modeler.around(origin).flat(soup, origin + cell, 0.0, &skin)).0
        };
        let near = built(Hex::ZERO);
        assert!(
            near.iter()
                .zip(built(Hex::new(500_000_000, -300_000_000)))
                .all(|(near, far)| near.2 == far.2)
        );
        let middle = || near.iter().filter(|face| face.0 == Hex::ZERO).flat_map(|face| face.2);
        assert!(
            middle()
                .any(|vertex| vertex.position == [0.0, 0.0, -10.0] && vertex.uv == [0.375, 0.5])
        );
        assert!(middle().all(|vertex| (vertex.position[0] > 1.0) == (vertex.uv[0] == 0.5)));
    }
}

#[test]
fn absurd_rays_and_heights_give_nothing_at_once() {
    let modeler = Modeler::new(Layout::default(), Up::Z);
    let (column, height) = (|_| Some(Column::new(0.0, 1.0)), |_| Some(1.0));
    for to in
        [[f64::NAN, 0.0, 0.0], [0.0, 0.0, f64::NEG_INFINITY], [1e300, 1e299, 5.0], [0.0, 0.0, 5.0]]
    {
        assert_eq!(modeler.pick_column(MAP, [0.0, 0.0, 5.0], to, column), None);
        assert_eq!(modeler.pick_terrain(MAP, [0.0, 0.0, 5.0], to, height), None);
    }
    for bad in [f32::NAN, f32::INFINITY] {
        assert!(
            Soup::of(|soup, cell| modeler.column(
                soup,
                cell,
                |_| Some(Column::new(0.0, bad)),
                &Skin::new()
            ))
            .0
            .is_empty()
        );
        assert!(
            Soup::of(|soup, cell| modeler.terrain(soup, cell, |_| Some(bad), &Skin::new()))
                .0
                .is_empty()
        );
    }
}
