//! The first column or terrain that a segment meets. It walks the cells under the segment, and needs no mesh.

use hexcore::collision::Crossing;
use hexcore::{Bounds, Hex, Point, Region, Wrap};

use super::terrain::gradient;
use super::{Column, Face, Modeler};

/// Where a segment meets a model.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pick {
    /// How far along the segment, from 0 to 1.
    pub t: f64,
    /// The cell.
    pub cell: Hex,
    /// The point in space.
    pub point: [f64; 3],
    /// The face. `None` if the segment starts within a column.
    pub face: Option<Face>,
    /// The normal of the triangle. It is zero if there is no face.
    pub normal: [f64; 3],
}

/// A segment over the layout.
struct Segment {
    from: Point,
    delta: Point,
    height: f64,
    climb: f64,
}

impl Segment {
    fn point(&self, t: f64) -> Point {
        self.from + self.delta * t
    }

    fn height(&self, t: f64) -> f64 {
        self.height + self.climb * t
    }
}

impl Modeler {
    /// The first of the [columns](Modeler::column) of `region` that the segment from `from` to `to` meets.
    ///
    /// For a camera's ray, take a `to` far along it: only the part over the region costs time. If the region wraps, the
    /// ray meets its copies too, as far as a swept shape does, and the pick names the region's own cell.
    ///
    /// ```
    /// use hexcore::{Hex, Layout, Region};
    /// use hexrender_trait::model::{Column, Face, Modeler, Up};
    ///
    /// let (modeler, map) = (Modeler::new(Layout::default(), Up::Y), Region::hexagon(Hex::ZERO, 5));
    /// let pick = modeler.pick_column(map, [0.0, 200.0, 0.0], [360.0, -100.0, 0.0], |_| Some(Column::new(0.0, 50.0)));
    /// assert_eq!(pick.map(|pick| (pick.t, pick.cell, pick.face)), Some((0.5, Hex::new(2, -1), Some(Face::Top))));
    /// ```
    #[doc(alias = "raycast")]
    pub fn pick_column(
        &self,
        region: Region,
        from: [f64; 3],
        to: [f64; 3],
        columns: impl Fn(Hex) -> Option<Column>,
    ) -> Option<Pick> {
        let (segment, mut last) = (self.segment(from, to)?, None::<Hex>);
        self.crossings(region, &segment)?.find_map(|Crossing { cell, enters, leaves, .. }| {
            let came_from = last.replace(cell).and_then(|last| cell.direction_to(last));
            let cell = region.wrap(cell)?;
            let column = columns(cell).filter(Column::is_sound)?;
            let ([bottom, top], height) =
                ([column.bottom, column.top].map(f64::from), segment.height(enters));
            let (level, face, facing) = match height {
                _ if height > top => (top, Face::Top, 1.0),
                _ if height < bottom => (bottom, Face::Bottom, -1.0),
                _ => {
                    let normal = came_from
                        .map_or([0.0; 3], |side| self.lift(self.layout.edge_normal(side), 0.0));
                    return Some(self.pick(
                        &segment,
                        enters,
                        cell,
                        came_from.map(Face::Side),
                        normal,
                    ));
                }
            };
            ((segment.height(leaves) - level) * facing <= 0.0).then(|| {
                let t = ((level - segment.height) / segment.climb).max(enters).min(leaves);
                self.pick(&segment, t, cell, Some(face), self.lift(Point::ZERO, facing))
            })
        })
    }

    /// The first point of the [terrain](Modeler::terrain) of `region` that a segment meets, from above or from below.
    /// Otherwise as [`Modeler::pick_column`].
    ///
    /// ```
    /// use hexcore::{Hex, Layout, Region};
    /// use hexrender_trait::model::{Modeler, Up};
    ///
    /// let (modeler, map) = (Modeler::new(Layout::default(), Up::Z), Region::hexagon(Hex::ZERO, 9));
    /// let pick = modeler.pick_terrain(map, [180.0, 0.0, 100.0], [180.0, 0.0, -100.0], |_| Some(50.0)).unwrap();
    /// assert_eq!((pick.cell, pick.t), (Hex::new(2, -1), 0.25));
    /// ```
    pub fn pick_terrain(
        &self,
        region: Region,
        from: [f64; 3],
        to: [f64; 3],
        heights: impl Fn(Hex) -> Option<f32>,
    ) -> Option<Pick> {
        let (segment, spokes) =
            (self.segment(from, to)?, self.around(Hex::ZERO).corners(Hex::ZERO));
        let cross = |a: Point, b: Point| (a.x * b.y - a.y * b.x) * self.north;
        // How far the segment was above the ground as it left the last triangle. With that, it cannot slip between two.
        let mut clearance = None;
        self.crossings(region, &segment)?.find_map(|Crossing { cell, enters, leaves, .. }| {
            let Some((own, patch)) = region.wrap(cell).and_then(|own| {
                Some((own, self.patch(own, |cell| heights(region.wrap(cell).unwrap_or(cell)))?))
            }) else {
                clearance = None;
                return None;
            };
            let offset = |t| segment.point(t) - self.layout.hex_to_world(cell);
            // The lines through opposite corners part the cell's triangles.
            let cut = |at: usize| {
                (cross(offset(0.0), spokes[at]) / cross(spokes[at], segment.delta))
                    .max(enters)
                    .min(leaves)
            };
            let mut cuts = [enters, cut(0), cut(1), cut(2), leaves];
            cuts.sort_unstable_by(f64::total_cmp);
            cuts.into_iter()
                .zip(cuts.into_iter().skip(1))
                .filter(|(start, end)| start < end)
                .find_map(|(start, end)| {
                    let middle = offset((start + end) / 2.0);
                    let depth = |at: &usize| {
                        cross(spokes[*at], middle).min(cross(middle, spokes[(at + 1) % 6]))
                    };
                    // Two triangles of a diamond have no area.
                    let ends = (0..6)
                        .filter(|&at| spokes[at] != spokes[(at + 1) % 6])
                        .max_by(|a, b| depth(a).total_cmp(&depth(b)))
                        .map(|at| [at, (at + 1) % 6])?;
                    let slope = gradient(
                        ends.map(|at| spokes[at]),
                        ends.map(|at| f64::from(patch.corner(at)) - f64::from(patch.center)),
                    );
                    let above =
                        |t| segment.height(t) - f64::from(patch.center) - slope.dot(offset(t));
                    let (before, after) = (clearance.unwrap_or_else(|| above(start)), above(end));
                    clearance = Some(after);
                    (before.min(after) <= 0.0 && before.max(after) >= 0.0).then(|| {
                        let t = (start + (end - start) * before / (before - after)).max(start);
                        self.pick(&segment, t, own, Some(Face::Top), self.normal(slope))
                    })
                })
        })
    }

    fn segment(&self, from: [f64; 3], to: [f64; 3]) -> Option<Segment> {
        let ((from, height), (to, end)) = (self.lower(from), self.lower(to));
        let (delta, climb) = (to - from, end - height);
        (delta.is_finite() && climb.is_finite()).then_some(Segment { from, delta, height, climb })
    }

    /// The crossings within a box around the region, whose edge lies outside its cells.
    fn crossings(
        &self,
        region: Region,
        segment: &Segment,
    ) -> Option<impl Iterator<Item = Crossing> + use<>> {
        let spacing = self.layout.spacing();
        let area = match region.wrapping() {
            Wrap::None => self.layout.region_bounds(region)?,
            _ => {
                // The copies are followed for a map's size and 1,024 cells more.
                let (own, start) = (region.bounds(), self.layout.world_to_hex(segment.from)?);
                let all = Bounds::around(
                    start,
                    own.width().saturating_add(own.height()).saturating_add(1024),
                );
                let (min, max) = (all.min(), all.max());
                self.layout.cell_bounds(min).union(self.layout.cell_bounds(max))
            }
        };
        let area = area.inflated(spacing.x.min(spacing.y));
        let (mut start, mut end) = (0.0_f64, 1.0_f64);
        for axis in 0..2 {
            let [from, delta, min, max] = [segment.from, segment.delta, area.min, area.max]
                .map(|point| point.to_array()[axis]);
            let [a, b] = [min, max].map(|side| (side - from) / delta);
            (start, end) = (start.max(a.min(b)), end.min(a.max(b)));
        }
        let crossings = (start < end)
            .then(|| self.layout.crossings(segment.point(start), segment.point(end)))?;
        Some(crossings.map(move |mut crossing| {
            [crossing.enters, crossing.leaves] =
                [crossing.enters, crossing.leaves].map(|t| start + (end - start) * t);
            crossing
        }))
    }

    fn pick(
        &self,
        segment: &Segment,
        t: f64,
        cell: Hex,
        face: Option<Face>,
        normal: [f64; 3],
    ) -> Pick {
        Pick { t, cell, point: self.lift(segment.point(t), segment.height(t)), face, normal }
    }
}
