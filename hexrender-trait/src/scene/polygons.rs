//! Hexagons and squares as polygons with `N` corners, so that a pass is written once for both.

use core::ops::Range;

use hexcore::space::Scalar;
use hexcore::{Aabb, Bounds, Diagonal, Hex, Layout, Orientation, Point, Region, SquareLayout};

/// A grid whose corners turn from +x toward +y. Edge `i` runs from corner `i` to the next.
pub(crate) trait Polygons<T: Scalar, const N: usize> {
    /// The step across each edge.
    const ACROSS: [Hex; N];
    /// How far to go along an edge from a corner, as a share of that edge, to get as far from the other edge at
    /// that corner as the center is. A strip that ends on an edge uses it to keep its width.
    const EDGE_PER_RADIUS: f32;

    fn polygon(&self, cell: Hex) -> [Point<T>; N];

    /// Its layout, if its cells are flat-top hexagons.
    #[inline(always)]
    fn flat_hexagons(&self) -> Option<Layout<T>> {
        None
    }

    /// Whether its cells are regular polygons, scaled in x and y.
    #[inline]
    fn is_regular(&self) -> bool {
        true
    }

    /// The cells of `within` that touch `view`, a column at a time.
    fn columns(&self, view: Aabb<T>, within: Bounds) -> impl Iterator<Item = (i32, Range<i32>)>;

    /// A region's column, with the ring of cells around the region.
    fn ringed_column(region: &Region, q: i32) -> Range<i32>;

    /// The cells in view of a region, and of the ring around it if `ringed`, a column at a time.
    #[inline]
    fn visible_columns(
        &self,
        view: Aabb<T>,
        region: Region,
        ringed: bool,
    ) -> impl Iterator<Item = (i32, Range<i32>)> {
        self.columns(view, padded(region.bounds(), 1)).map(move |(q, run)| {
            let own = if ringed { Self::ringed_column(&region, q) } else { region.column(q) };
            (q, run.start.max(own.start)..run.end.min(own.end))
        })
    }

    #[inline]
    fn visible(&self, view: Aabb<T>, region: Region, ringed: bool) -> impl Iterator<Item = Hex> {
        self.visible_columns(view, region, ringed)
            .flat_map(|(q, run)| run.map(move |r| Hex::new(q, r)))
    }
}

pub(crate) fn padded(bounds: Bounds, rings: i32) -> Bounds {
    Bounds::new(bounds.min() - Hex::new(rings, rings), bounds.max() + Hex::new(rings, rings))
}

/// The hull of a region's columns at `q − 1`, `q` and `q + 1`, each grown down and up by its `growth`.
fn grown_column(region: &Region, q: i32, growth: [(i32, i32); 3]) -> Range<i32> {
    let columns =
        (q - 1..).map(|q| region.column(q)).zip(growth).filter(|(run, _)| !run.is_empty());
    let grown = columns.map(|(run, (down, up))| run.start - down..run.end + up);
    grown.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(0..0)
}

impl<T: Scalar> Polygons<T, 6> for Layout<T> {
    const ACROSS: [Hex; 6] = {
        let (mut steps, mut edge) = ([Hex::ZERO; 6], 0);
        while edge < 6 {
            steps[edge] = Diagonal::ALL[edge].edges()[0].step();
            edge += 1;
        }
        steps
    };
    const EDGE_PER_RADIUS: f32 = 1.0;

    #[inline]
    fn polygon(&self, cell: Hex) -> [Point<T>; 6] {
        self.corners(cell)
    }

    #[inline(always)]
    fn flat_hexagons(&self) -> Option<Self> {
        (self.orientation() == Orientation::Flat).then_some(*self)
    }

    #[inline]
    fn is_regular(&self) -> bool {
        self.side_length().is_none()
    }

    #[inline]
    fn columns(&self, view: Aabb<T>, within: Bounds) -> impl Iterator<Item = (i32, Range<i32>)> {
        let mut cells = self.cells_in_box(view, within);
        core::iter::from_fn(move || cells.next_column())
    }

    fn ringed_column(region: &Region, q: i32) -> Range<i32> {
        grown_column(region, q, [(1, 0), (1, 1), (0, 1)])
    }
}

impl<T: Scalar> Polygons<T, 4> for SquareLayout<T> {
    const ACROSS: [Hex; 4] = [Hex::new(0, -1), Hex::new(1, 0), Hex::new(0, 1), Hex::new(-1, 0)];
    const EDGE_PER_RADIUS: f32 = 0.5;

    #[inline]
    fn polygon(&self, cell: Hex) -> [Point<T>; 4] {
        box_corners(self.cell_bounds(cell.into()))
    }

    fn columns(&self, view: Aabb<T>, within: Bounds) -> impl Iterator<Item = (i32, Range<i32>)> {
        let area = view.intersection(
            self.cell_bounds(within.min().into()).union(self.cell_bounds(within.max().into())),
        );
        let ends = self
            .world_to_cell(area.min)
            .zip(self.world_to_cell(area.max))
            .filter(|_| area.is_valid());
        let cells = ends.map_or(Bounds::EMPTY, |(min, max)| {
            Bounds::new(min.into(), max.into()).intersection(within)
        });
        (cells.min().q..=cells.max().q).map(move |q| (q, cells.min().r..cells.max().r + 1))
    }

    fn ringed_column(region: &Region, q: i32) -> Range<i32> {
        grown_column(region, q, [(1, 1); 3])
    }
}

pub(crate) fn box_corners<T: Scalar>(Aabb { min, max }: Aabb<T>) -> [Point<T>; 4] {
    [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)]
}
