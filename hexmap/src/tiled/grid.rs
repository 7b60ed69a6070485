//! Tiled's own hexagons, in pixels.

use std::ops::RangeInclusive;

use hexcore::{
    Aabb, Hex, Layout, LayoutError, Offset, OffsetKind, Orientation, Point, Region, YAxis,
};

/// The measures of a map's cells.
///
/// ```text
///       ____          Rows of pointy cells are the same with x and y swapped. So the code speaks of the way *along*
///      /    \  half   the stagger axis and the way *across* it.
///      \____/  half
///    tip side tip
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TiledGrid {
    pub(super) layout: Layout,
    pub(super) kind: OffsetKind,
    pub(super) tile_size: [u32; 2],
    tip: f64,
    side: f64,
    half: f64,
}

/// Turns x and y into along and across, and back.
fn ordered<T>(orientation: Orientation, [a, b]: [T; 2]) -> [T; 2] {
    if orientation == Orientation::Flat { [a, b] } else { [b, a] }
}

impl TiledGrid {
    pub(super) fn new(
        orientation: Orientation,
        is_even: bool,
        tile_size: [u32; 2],
        side: u32,
    ) -> Result<Self, LayoutError> {
        let [along, across] = ordered(orientation, tile_size).map(i64::from);
        let (tip, half, side) =
            ((along - i64::from(side)).div_euclid(2) as f64, (across / 2) as f64, f64::from(side));
        let origin =
            ordered(orientation, [tip + side / 2.0, if is_even { 2.0 * half } else { half }]);
        let layout =
            Layout::from_spacing(orientation, ordered(orientation, [tip + side, 2.0 * half]))?
                .with_origin(origin)?;
        let kind = match (orientation, is_even) {
            (Orientation::Flat, false) => OffsetKind::OddQ,
            (Orientation::Flat, true) => OffsetKind::EvenQ,
            (Orientation::Pointy, false) => OffsetKind::OddR,
            (Orientation::Pointy, true) => OffsetKind::EvenR,
        };
        Ok(Self { layout: layout.with_y_axis(YAxis::Down), kind, tile_size, tip, side, half })
    }

    fn ordered<T>(&self, pair: [T; 2]) -> [T; 2] {
        ordered(self.layout.orientation(), pair)
    }

    fn pitch(&self) -> f64 {
        self.tip + self.side
    }

    /// Whether a line of cells along the stagger axis is the shifted one.
    fn is_shifted(&self, line: i32) -> bool {
        (line & 1 == 1) == matches!(self.kind, OffsetKind::OddQ | OffsetKind::OddR)
    }

    /// A cell's box, in exact halves of pixels.
    pub(super) fn cell_box(&self, Offset { column, row }: Offset) -> Aabb {
        let [line, place] = self.ordered([column, row]);
        let across =
            (2.0 * f64::from(place) + f64::from(u8::from(self.is_shifted(line)))) * self.half;
        let min = Point::from(self.ordered([f64::from(line) * self.pitch(), across]));
        Aabb::new(min, min + self.ordered([self.pitch() + self.tip, 2.0 * self.half]).into())
    }

    pub(super) fn outline(&self, hex: Hex) -> [Point; 6] {
        let (Self { tip, half, .. }, pitch, min) =
            (*self, self.pitch(), self.cell_box(hex.to_offset(self.kind)).min);
        let corners = [
            [0.0, half],
            [tip, 0.0],
            [pitch, 0.0],
            [pitch + tip, half],
            [pitch, 2.0 * half],
            [tip, 2.0 * half],
        ];
        corners.map(|corner| min + self.ordered(corner).into())
    }

    pub(super) fn pick(&self, point: Point) -> Option<Hex> {
        let [along, across] = self.ordered(point.to_array());
        let place_in = |line: i32| {
            (across - f64::from(u8::from(self.is_shifted(line))) * self.half) / (2.0 * self.half)
        };
        let mut line = whole(along / self.pitch())?;
        // In the first `tip` pixels of a line, the corners of its boxes belong to the line before.
        let from_middle = (place_in(line) - libm::floor(place_in(line)) - 0.5).abs();
        if along - f64::from(line) * self.pitch() < 2.0 * from_middle * self.tip {
            line -= 1;
        }
        let [column, row] = self.ordered([line, whole(place_in(line))?]);
        Some(Offset::new(column, row).to_hex(self.kind))
    }

    /// The first and last column and row of a rectangle.
    pub(super) fn ends(&self, region: Region) -> Option<[Offset; 2]> {
        Some(
            [region.iter().next()?, region.iter().next_back()?].map(|hex| hex.to_offset(self.kind)),
        )
    }

    /// What Tiled counts as the pixels of a rectangle. An empty one counts as one cell.
    pub(super) fn bounds(&self, region: Region) -> Aabb {
        let ends = self.ends(region).unwrap_or([Offset::new(0, 0); 2]);
        let [first, last] = ends.map(|end| self.ordered([end.column, end.row]).map(f64::from));
        let shift = if first[0] < last[0] { self.half } else { 0.0 };
        let max =
            [(last[0] + 1.0) * self.pitch() + self.tip, (last[1] + 1.0) * 2.0 * self.half + shift];
        Aabb::new(
            self.ordered([first[0] * self.pitch(), first[1] * 2.0 * self.half]),
            self.ordered(max),
        )
    }

    /// Visits at least the cells of a rectangle whose boxes reach into `view`, from the top down and then from the left.
    pub(super) fn for_each_in_view(
        &self,
        [first, last]: [Offset; 2],
        view: Aabb,
        mut visit: impl FnMut(Offset),
    ) {
        let step = Point::from(self.ordered([self.pitch(), 2.0 * self.half]));
        let span = |low: f64, high: f64, step: f64, first: i32, last: i32| -> RangeInclusive<i32> {
            first.max((low / step - 3.0) as i32)..=last.min((high / step + 1.0) as i32)
        };
        let columns = span(view.min.x, view.max.x, step.x, first.column, last.column);
        for row in span(view.min.y, view.max.y, step.y, first.row, last.row) {
            let is_low = |column: i32| {
                self.layout.orientation() == Orientation::Flat && self.is_shifted(column)
            };
            for low in [false, true] {
                columns
                    .clone()
                    .filter(|&column| is_low(column) == low)
                    .for_each(|column| visit(Offset::new(column, row)));
            }
        }
    }
}

/// The floor of a number, if that is well in the range of cells.
fn whole(number: f64) -> Option<i32> {
    (number.abs() <= f64::from(Hex::LIMIT)).then(|| libm::floor(number) as i32)
}
