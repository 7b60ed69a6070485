//! From objects to cells.

use hexcore::{Aabb, Bounds, Hex, Point};

use super::repeats::shift_toward;
use super::{Object, ObjectShape, TiledMap};

impl TiledMap {
    /// The cell under the middle of an object, unless that is off the map.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _warnings) = TiledMap::load_within("maps/island/island.tmx", "maps")?;
    /// let start = map.objects().find(|object| &*object.name == "start").unwrap();
    /// assert_eq!(map.cell_of(start), Some(Offset::new(4, 6).to_hex(map.offset_kind())));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn cell_of(&self, object: &Object) -> Option<Hex> {
        self.region.wrap(self.layout().world_to_hex(object.center())?)
    }

    /// The map's cells whose centers lie in an object, or that its polyline crosses, in order and each once.
    ///
    /// An object that is too small to hold a center covers the cell that it is in.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _warnings) = TiledMap::load_within("maps/island/island.tmx", "maps")?;
    /// let named = |name| map.objects().find(|object| &*object.name == name).unwrap();
    /// assert!(map.cells_covered_by(named("East Isle")).contains(&map.cell_of(named("Lookout")).unwrap()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn cells_covered_by(&self, object: &Object) -> Vec<Hex> {
        // An object may reach over a seam, as far as a map's size beyond the copy that its middle is on.
        let (layout, periods) = (self.layout(), self.periods());
        let middle = object.bounds().center();
        let Aabb { min, max } =
            self.bounds().translated(shift_toward(periods, self.bounds().center(), middle));
        let period = Point::from(periods.map(|period| period.unwrap_or(0.0)));
        let near = Aabb::new(min - period, max + period).inflated(layout.spacing().length());
        let cells: Vec<Hex> = match &object.shape {
            ObjectShape::Polyline(points) if points.len() > 1 => {
                let legs = points.windows(2).filter_map(|ends| {
                    clipped(object.local_to_map(ends[0]), object.local_to_map(ends[1]), near)
                });
                legs.flat_map(|(from, to)| layout.crossed_cells(from, to)).collect()
            }
            _ => {
                let near = layout.cells_in_box(
                    object.bounds().intersection(near),
                    Bounds::around(Hex::ZERO, Hex::LIMIT.unsigned_abs()),
                );
                let centers = near
                    .filter(|&cell| self.region.wrap(cell).is_some())
                    .map(|cell| (layout.hex_to_world(cell), cell));
                let inside = match &object.shape {
                    ObjectShape::Polygon(corners) => {
                        within_polygon(object, corners, centers.collect())
                    }
                    _ => centers
                        .filter(|&(center, _)| object.contains(center))
                        .map(|(_, cell)| cell)
                        .collect(),
                };
                if inside.is_empty() { Vec::from_iter(self.cell_of(object)) } else { inside }
            }
        };
        let mut cells = Vec::from_iter(cells.into_iter().filter_map(|cell| self.region.wrap(cell)));
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}

/// The part of a segment that lies in a box.
fn clipped(from: Point, to: Point, Aabb { min, max }: Aabb) -> Option<(Point, Point)> {
    let (delta, mut enters, mut leaves) = (to - from, 0.0_f64, 1.0_f64);
    for (start, delta, low, high) in
        [(from.x, delta.x, min.x, max.x), (from.y, delta.y, min.y, max.y)]
    {
        let (a, b) = ((low - start) / delta, (high - start) / delta);
        (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
    }
    // Far ends lose their precision, so the result is held to the box.
    let at = |t: f64| {
        Point::new(
            (from.x + delta.x * t).clamp(min.x, max.x),
            (from.y + delta.y * t).clamp(min.y, max.y),
        )
    };
    (enters <= leaves).then(|| (at(enters), at(leaves)))
}

/// The cells whose centers lie in a polygon, row by row. Each row asks only the edges that cross it.
fn within_polygon(object: &Object, corners: &[Point], mut centers: Vec<(Point, Hex)>) -> Vec<Hex> {
    let corners = Vec::from_iter(corners.iter().map(|&corner| object.local_to_map(corner)));
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    let mut waiting = Vec::from_iter(sides.map(|(&a, &b)| if a.y < b.y { (a, b) } else { (b, a) }));
    waiting.sort_unstable_by(|a, b| b.0.y.total_cmp(&a.0.y));
    centers.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));

    let (mut crossing, mut inside) = (Vec::new(), Vec::new());
    for row in centers.chunk_by(|a, b| a.0.y == b.0.y) {
        let y = row[0].0.y;
        crossing.extend(std::iter::from_fn(|| waiting.pop_if(|(top, _)| top.y <= y)));
        crossing.retain(|(_, bottom)| bottom.y > y);
        let mut cuts = Vec::from_iter(
            crossing.iter().map(|&(a, b)| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y)),
        );
        cuts.sort_unstable_by(f64::total_cmp);
        let is_inside = |x: f64| (cuts.len() - cuts.partition_point(|&cut| cut <= x)) % 2 == 1;
        inside.extend(row.iter().filter(|(center, _)| is_inside(center.x)).map(|&(_, cell)| cell));
    }
    inside
}
