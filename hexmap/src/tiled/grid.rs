//! Tiled's own hexagons, in pixels.

use std::ops::RangeInclusive;

use hexcore::{Aabb, Layout, LayoutError, Offset, OffsetKind, Orientation, Point, Region, YAxis};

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
    /// Without any layer's offset.
    pub(super) layout: Layout,
    pub(super) kind: OffsetKind,
    pub(super) tile_size: [u32; 2],
    tip: f64,
    side: f64,
    half: f64,
    /// How long the box is on which a tile's picture stands.
    length: f64,
}

/// How the Tiled that saved a map measures its cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Measure {
    /// Before 1.10.1, an odd tile size is first rounded down.
    EvenTiles,
    WholeTiles,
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
        measure: Measure,
    ) -> Result<Self, LayoutError> {
        let [along, across] = ordered(orientation, tile_size).map(i64::from);
        let along = if measure == Measure::EvenTiles { along & !1 } else { along };
        let (tip, half, side) =
            (((along - i64::from(side)) / 2) as f64, (across / 2) as f64, f64::from(side));
        let length = if measure == Measure::EvenTiles { along as f64 } else { 2.0 * tip + side };
        let origin =
            ordered(orientation, [tip + side / 2.0, if is_even { 2.0 * half } else { half }]);
        let layout =
            Layout::from_spacing(orientation, ordered(orientation, [tip + side, 2.0 * half]))?
                .with_side_length(side.min(tip + side))?
                .with_origin(origin)?;
        let kind = match (orientation, is_even) {
            (Orientation::Flat, false) => OffsetKind::OddQ,
            (Orientation::Flat, true) => OffsetKind::EvenQ,
            (Orientation::Pointy, false) => OffsetKind::OddR,
            (Orientation::Pointy, true) => OffsetKind::EvenR,
        };
        Ok(Self {
            layout: layout.with_y_axis(YAxis::Down),
            kind,
            tile_size,
            tip,
            side,
            half,
            length,
        })
    }

    /// Whether the side is longer than the tile, so that Tiled's outline has notches for tips. Such cells are bricks here.
    pub(super) fn is_notched(&self) -> bool {
        self.tip < 0.0
    }

    /// The layout of a layer with a pixel offset.
    pub(super) fn shifted(&self, offset: Point) -> Result<Layout, LayoutError> {
        self.layout.with_origin(self.layout.origin() + offset)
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

    /// The box on which a cell's picture stands, in whole pixels.
    pub(super) fn cell_box(&self, Offset { column, row }: Offset) -> Aabb {
        let [line, place] = self.ordered([column, row]);
        let across =
            (2.0 * f64::from(place) + f64::from(u8::from(self.is_shifted(line)))) * self.half;
        let min = Point::from(self.ordered([f64::from(line) * self.pitch(), across]));
        Aabb::new(min, min + self.ordered([self.length, 2.0 * self.half]).into())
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
