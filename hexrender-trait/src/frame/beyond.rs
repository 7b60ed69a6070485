//! Everything beyond the ring of boundary cells, as large quads.
//!
//! A corner of one quad may lie on the side of another only where that side is level or upright.
//! There the two agree on a coordinate exactly, so no rounding can open a crack.

use hexcore::space::Scalar;
use hexcore::{Aabb, Bounds, Hex, Layout, Orientation, Point, Region, SquareLayout};

use crate::scene::polygons::{Polygons, box_corners, padded};

pub(super) trait Beyond<T: Scalar> {
    /// Emits quads that cover what `view` shows beyond `region` and the ring around it.
    fn beyond<E>(
        &self,
        view: Aabb<T>,
        region: &Region,
        emit: impl FnMut([Point<T>; 4]) -> Result<(), E>,
    ) -> Result<(), E>;
}

fn has_area<T: Scalar>(aabb: &Aabb<T>) -> bool {
    aabb.min.x < aabb.max.x && aabb.min.y < aabb.max.y
}

impl<T: Scalar> Beyond<T> for SquareLayout<T> {
    fn beyond<E>(
        &self,
        view: Aabb<T>,
        region: &Region,
        mut emit: impl FnMut([Point<T>; 4]) -> Result<(), E>,
    ) -> Result<(), E> {
        let ring = padded(region.bounds(), 1);
        let Aabb { min, max } =
            self.cell_bounds(ring.min().into()).union(self.cell_bounds(ring.max().into()));
        if region.is_empty() {
            return emit(box_corners(view));
        }
        let sides = [
            Aabb::new(view.min, [view.max.x, min.y]),
            Aabb::new([view.min.x, max.y], view.max),
            Aabb::new([view.min.x, min.y], [min.x, max.y]),
            Aabb::new([max.x, min.y], [view.max.x, max.y]),
        ];
        sides
            .into_iter()
            .map(|side| side.intersection(view))
            .filter(has_area)
            .try_for_each(|side| emit(box_corners(side)))
    }
}

/// Seen flat-top, the plane is cut into level bands half a cell tall. A band holds half a cell of each
/// column, and a run of those halves is one trapezoid. A pointy-top grid is the same, transposed.
impl<T: Scalar> Beyond<T> for Layout<T> {
    fn beyond<E>(
        &self,
        view: Aabb<T>,
        region: &Region,
        mut emit: impl FnMut([Point<T>; 4]) -> Result<(), E>,
    ) -> Result<(), E> {
        let is_flat = self.orientation() == Orientation::Flat;
        let flat = |point: Point<T>| if is_flat { point } else { Point::new(point.y, point.x) };
        let flat_cell = |cell: Hex| if is_flat { cell } else { Hex::new(cell.r, cell.q) };
        let flat_corners = |cell: Hex| {
            let corners = self.corners(flat_cell(cell));
            core::array::from_fn::<_, 6, _>(|corner| {
                flat(corners[if is_flat { corner } else { (8 - corner) % 6 }])
            })
        };

        let margin = self.spacing() * T::from_i32(3);
        let near = self
            .region_bounds(*region)
            .map(|map| Aabb::new(map.min - margin, map.max + margin).intersection(view));
        let ends = near
            .filter(has_area)
            .and_then(|near| self.world_to_hex(near.min).zip(self.world_to_hex(near.max)));
        let Some((first, last)) = ends.map(|(first, last)| (flat_cell(first), flat_cell(last)))
        else {
            return emit(box_corners(view));
        };
        let columns = first.q - 2..last.q + 3;
        let bands = first.q + 2 * first.r - 2..last.q + 2 * last.r + 2;
        let view = Aabb::new(flat(view.min), flat(view.max));
        let mut emit = |quad: [Point<T>; 4]| emit(quad.map(flat));

        let cell_in = |band: i32, q: i32| Hex::new(q, (band + 1 - q) >> 1);
        // The lower and upper end of the left side of a column's half cell.
        let left_side = |band: i32, q: i32| {
            let corners = flat_corners(cell_in(band, q));
            if (band - q) & 1 == 0 { [corners[3], corners[2]] } else { [corners[4], corners[3]] }
        };
        let is_drawn = |band: i32, q: i32| {
            let cell = flat_cell(cell_in(band, q));
            <Self as Polygons<T, 6>>::ringed_column(region, cell.q).contains(&cell.r)
        };
        let ring = padded(region.bounds(), 1);
        let ring = Bounds::new(flat_cell(ring.min()), flat_cell(ring.max()));
        for band in bands.clone() {
            // The ring's rows bound the columns that a band can meet it in, which keeps a thin map cheap.
            let near = columns.start.max(band - 2 * ring.max().r)
                ..columns.end.min(band + 2 - 2 * ring.min().r);
            let mut q = columns.start;
            while let Some(start) = (q..columns.end).find(|&q| !is_drawn(band, q)) {
                q = (start.max(near.start)..near.end)
                    .find(|&q| is_drawn(band, q))
                    .unwrap_or(columns.end);
                let (mut left, mut right) = (left_side(band, start), left_side(band, q));
                if start == columns.start {
                    left = left.map(|end| Point::new(end.x.lesser(view.min.x), end.y));
                }
                if q == columns.end {
                    right = right.map(|end| Point::new(end.x.greater(view.max.x), end.y));
                }
                emit([left[0], right[0], right[1], left[1]])?;
            }
        }
        let [below, above] =
            [bands.start, bands.end].map(|band| left_side(band, columns.start)[0].y);
        let rest =
            [Aabb::new(view.min, [view.max.x, below]), Aabb::new([view.min.x, above], view.max)];
        rest.into_iter().filter(has_area).try_for_each(|side| emit(box_corners(side)))
    }
}
