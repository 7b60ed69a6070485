//! Smooth terrain. A cell's center has its own height, and a corner lies in the plane through the cells that meet there.

use hexcore::space::Scalar;
use hexcore::{Hex, Orientation, Point};

use super::skin::within;
use super::{Face, ModelSink, ModelVertex, Modeler, Skin};

const FAN: [u8; 18] = [6, 0, 1, 6, 1, 2, 6, 2, 3, 6, 3, 4, 6, 4, 5, 6, 5, 0];

/// The heights of a cell, and of the neighbor beyond the edge that follows each corner.
pub(super) struct Patch {
    pub(super) center: f32,
    around: [Option<f32>; 6],
    /// For irregular cells: the weight in a corner of the cell whose tip it is, and the first edge that is a side.
    shape: Option<(f64, usize)>,
}

impl Patch {
    /// The three cells at a corner, this one first.
    fn meeting(&self, corner: usize) -> [Option<f32>; 3] {
        [Some(self.center), self.around[(corner + 5) % 6], self.around[corner]]
    }

    pub(super) fn corner(&self, corner: usize) -> f32 {
        if let Some((tip, side)) = self.shape {
            let mut weights = [(1.0 - tip) / 2.0; 3];
            weights[[1, 2, 0][(corner + 3 - side) % 3]] = tip;
            let mut parts = [0, 1, 2].map(|at| {
                self.meeting(corner)[at]
                    .map_or([0.0; 2], |height| [f64::from(height) * weights[at], weights[at]])
            });
            let [sum, total] = [0, 1].map(|at| {
                parts.sort_unstable_by(|a, b| a[at].total_cmp(&b[at]));
                parts.iter().map(|part| part[at]).sum::<f64>()
            });
            return if total > 0.0 { (sum / total) as f32 } else { self.center };
        }
        // In order of size, the sum is the same from each cell.
        let mut heights = self.meeting(corner);
        heights.sort_unstable_by(|a, b| a.unwrap_or(0.0).total_cmp(&b.unwrap_or(0.0)));
        let present = || heights.into_iter().flatten().map(f64::from);
        (present().sum::<f64>() / present().count() as f64) as f32
    }
}

/// How fast a plane rises in x and y, given two steps on it and what it rises over each.
pub(super) fn gradient([a, b]: [Point; 2], [rise_a, rise_b]: [f64; 2]) -> Point {
    Point::new(rise_a * b.y - rise_b * a.y, rise_b * a.x - rise_a * b.x) / (a.x * b.y - a.y * b.x)
}

impl Modeler {
    /// The smooth terrain of one cell, if it has a finite height. `heights` is asked about its neighbors too.
    ///
    /// Cells and pages meet without cracks, and their normals agree.
    ///
    /// ```
    /// use hexcore::{Hex, Layout};
    /// use hexrender_trait::model::{Face, ModelSink, ModelVertex, Modeler, Skin, Up};
    ///
    /// let (modeler, mut faces) = (Modeler::new(Layout::default(), Up::Y), Faces(Vec::new()));
    /// let slope = |cell: Hex| Some(20.0 * cell.q as f32);
    /// for cell in Hex::ZERO.range(1) {
    ///     modeler.terrain(&mut faces, cell, slope, &Skin::new())?;
    /// }
    /// assert_eq!(faces.0, [Face::Top; 7]);
    ///
    /// // Any mesh builder will do. This one notes which faces it is given.
    /// struct Faces(Vec<Face>);
    /// impl ModelSink for Faces {
    ///     type Error = std::convert::Infallible;
    ///     fn add_face(&mut self, _: Hex, face: Face, _: &[ModelVertex], _: &[u8]) -> Result<(), Self::Error> {
    ///         self.0.push(face);
    ///         Ok(())
    ///     }
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Those of the sink.
    pub fn terrain<S: ModelSink + ?Sized>(
        &self,
        sink: &mut S,
        cell: Hex,
        heights: impl Fn(Hex) -> Option<f32>,
        skin: &Skin,
    ) -> Result<(), S::Error> {
        let Some(patch) = self.patch(cell, heights) else { return Ok(()) };
        let (local, corners) = (self.around(Hex::ZERO).layout, self.corners(cell));
        let steps = self.sides.map(|side| local.hex_to_world(side.step()));
        // At a corner, the slope is that of the plane through the three centers.
        let slopes: [Point; 6] = core::array::from_fn(|at| {
            let [own, before, after] = patch
                .meeting(at)
                .map(|height| f64::from(height.unwrap_or_else(|| patch.corner(at))));
            gradient([steps[(at + 5) % 6], steps[at]], [before - own, after - own])
        });
        let vertex = |point, height, slope, uv| ModelVertex {
            position: self.narrow(point, height),
            normal: self.normal(slope).map(|part| part as f32),
            uv: within(skin.top, uv),
        };
        let middle = slopes.into_iter().fold(Point::ZERO, |sum, slope| sum + slope) / 6.0;
        let vertices: [ModelVertex; 7] = core::array::from_fn(|at| match at {
            6 => vertex(self.layout.hex_to_world(cell), patch.center, middle, [0.5; 2]),
            _ => vertex(corners[at], patch.corner(at), slopes[at], self.uvs[at]),
        });
        sink.add_face(cell, Face::Top, &vertices, &FAN)
    }

    pub(super) fn patch(&self, cell: Hex, heights: impl Fn(Hex) -> Option<f32>) -> Option<Patch> {
        let height = |cell| heights(cell).filter(|height| height.is_finite());
        let shape = self.layout.side_length().map(|length| {
            let axis = usize::from(self.layout.orientation() == Orientation::Pointy);
            let side = self.sides.iter().position(|side| [side.step().q, side.step().r][axis] == 0);
            (length / self.layout.spacing().to_array()[axis] / 2.0, side.unwrap_or(0))
        });
        Some(Patch {
            center: height(cell)?,
            around: self.sides.map(|side| height(cell + side)),
            shape,
        })
    }

    /// The upward normal of a plane.
    pub(super) fn normal(&self, gradient: Point) -> [f64; 3] {
        let length = Scalar::sqrt(1.0 + gradient.dot(gradient));
        self.lift(-gradient / length, 1.0 / length)
    }
}
