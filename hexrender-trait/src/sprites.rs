//! The parts that a game needs to draw cells as sprites or textures.

use core::iter::FusedIterator;
use core::ops::Range;

use hexcore::space::Scalar;
use hexcore::{Aabb, Bounds, Hex, Layout, Orientation, Point, Region, YAxis};

use crate::scene::cells_shown;

/// The cells of `region` whose bounding boxes touch `view`, with their centers, from back to front.
///
/// That is line by line from the top of the screen, so that a tall sprite hides those behind it.
/// Grow the view by as much as your sprites overhang their cells.
///
/// If the region wraps, a cell comes once for each of its copies in view, by its name on the region and with that copy's center.
///
/// ```
/// use hexcore::{Aabb, Hex, Layout, Region};
///
/// let (layout, region) = (Layout::default(), Region::hexagon(Hex::ZERO, 1));
/// let mut cells = hexrender_trait::visible_cells(&layout, region, Aabb::new([-500.0; 2], [500.0; 2]));
/// assert_eq!(cells.next().map(|(cell, _center)| cell), Some(Hex::new(0, 1)));
/// assert_eq!(cells.count(), 6);
/// ```
pub fn visible_cells<T: Scalar>(
    layout: &Layout<T>,
    region: Region,
    view: Aabb<T>,
) -> VisibleCells<T> {
    let shown = cells_shown(region, (*layout).into(), view);
    let area = layout
        .region_bounds(shown)
        .map(|map| map.intersection(view))
        .filter(|area| view.is_valid() && area.is_valid());
    let ends =
        area.and_then(|area| layout.world_to_hex(area.min).zip(layout.world_to_hex(area.max)));
    // A line is a value of `q + 2r` or of `r`; a place in it, of `q` or of `2q + r`.
    let (lines, places) = match (ends, layout.orientation()) {
        (None, _) => (0..0, 0..0),
        (Some((min, max)), Orientation::Flat) => {
            (min.q + 2 * min.r - 2..max.q + 2 * max.r + 3, min.q - 1..max.q + 2)
        }
        (Some((min, max)), Orientation::Pointy) => {
            (min.r - 1..max.r + 2, 2 * min.q + min.r - 2..2 * max.q + max.r + 3)
        }
    };
    VisibleCells {
        layout: *layout,
        region,
        shown: shown.bounds(),
        view,
        lines,
        places,
        line: 0,
        ahead: 0..0,
    }
}

/// Cells and their centers from back to front; see [`visible_cells`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct VisibleCells<T: Scalar = f64> {
    layout: Layout<T>,
    region: Region,
    /// The bounds of the region, or of its copies in view.
    shown: Bounds,
    view: Aabb<T>,
    lines: Range<i32>,
    places: Range<i32>,
    line: i32,
    /// The places of `line` that are left.
    ahead: Range<i32>,
}

impl<T: Scalar> VisibleCells<T> {
    /// The places of the line that are both in view and within the bounds, from a cell on.
    fn places_in_line(&self) -> Range<i32> {
        let (line, min, max) = (self.line, self.shown.min(), self.shown.max());
        let (first, last) = match self.layout.orientation() {
            Orientation::Flat => (line - 2 * max.r, line - 2 * min.r),
            Orientation::Pointy => (line + 2 * min.q, line + 2 * max.q),
        };
        let first = first.max(self.places.start);
        first + ((first ^ line) & 1)..self.places.end.min(last + 1)
    }
}

impl<T: Scalar> Iterator for VisibleCells<T> {
    type Item = (Hex, Point<T>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let Some(place) = self.ahead.next() else {
                let is_up = self.layout.y_axis() == YAxis::Up;
                self.line = if is_up { self.lines.next_back() } else { self.lines.next() }?;
                self.ahead = self.places_in_line();
                continue;
            };
            // Every second place of a line is a cell.
            self.ahead.next();
            let cell = match self.layout.orientation() {
                Orientation::Flat => Hex::new(place, (self.line - place) / 2),
                Orientation::Pointy => Hex::new((place - self.line) / 2, self.line),
            };
            if let Some(own) = self.region.wrap(cell)
                && self.layout.cell_bounds(cell).intersection(self.view).is_valid()
            {
                return Some((own, self.layout.hex_to_world(cell)));
            }
        }
    }
}

impl<T: Scalar> FusedIterator for VisibleCells<T> {}

/// Texture coordinates for [`Layout::corners`], in an image that just holds the cell. `[0, 0]` is its top left.
///
/// ```
/// let uvs = hexrender_trait::corner_uvs(&hexcore::Layout::<f32>::default());
/// assert_eq!(uvs[..2], [[1.0, 0.5], [0.75, 0.0]]);
/// ```
#[must_use]
pub fn corner_uvs<T: Scalar>(layout: &Layout<T>) -> [[f32; 2]; 6] {
    let pitch = if layout.orientation() == Orientation::Flat {
        layout.spacing().x
    } else {
        layout.spacing().y
    };
    // The share of the cell's length that a tip takes.
    let tip = layout
        .side_length()
        .map_or(0.25, |side| ((pitch - side) / (pitch + pitch - side)).to_f32());
    let (near, far) = (tip, 1.0 - tip);
    let uvs = match layout.orientation() {
        Orientation::Flat => {
            [[1.0, 0.5], [far, 1.0], [near, 1.0], [0.0, 0.5], [near, 0.0], [far, 0.0]]
        }
        Orientation::Pointy => {
            [[1.0, near], [1.0, far], [0.5, 1.0], [0.0, far], [0.0, near], [0.5, 0.0]]
        }
    };
    if layout.y_axis() == YAxis::Up { uvs.map(|[u, v]| [u, 1.0 - v]) } else { uvs }
}
