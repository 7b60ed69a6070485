use hexcore::{Direction, Hex, Layout, Point, YAxis};

/// Which axis of space is height.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Up {
    /// As in Bevy, Godot and glTF. East is +x, and north is −z.
    Y,
    /// As in Blender, and for 2D. East is +x, and north is +y.
    Z,
}

/// A layout in space, on which to build models and pick cells.
///
/// Neighbors that one modeler builds share their corners bit for bit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(alias = "MeshBuilder")]
pub struct Modeler {
    pub(super) layout: Layout,
    up: Up,
    /// 1 if the layout's y runs north, or else −1.
    pub(super) north: f64,
    /// Where a cell's corners lie in its box, counterclockwise from above.
    pub(super) uvs: [[f32; 2]; 6],
    /// The edge that follows each of them, and its normal.
    pub(super) sides: [Direction; 6],
    pub(super) normals: [[f32; 3]; 6],
}

impl Modeler {
    /// Lays a layout on the ground, at height 0.
    #[must_use]
    pub fn new(layout: Layout, up: Up) -> Self {
        let (north, sides) = match layout.y_axis() {
            YAxis::Up => (1.0, [0, 5, 4, 3, 2, 1]),
            YAxis::Down => (-1.0, [1, 2, 3, 4, 5, 0]),
        };
        let sides = sides.map(|index| Direction::ALL[index]);
        let mut modeler =
            Self { layout, up, north, uvs: [[0.0; 2]; 6], sides, normals: [[0.0; 3]; 6] };
        modeler.normals = sides.map(|side| modeler.narrow(layout.edge_normal(side), 0.0));
        let own = modeler.around(Hex::ZERO);
        let size = own.layout.cell_bounds(Hex::ZERO).size();
        modeler.uvs = own
            .corners(Hex::ZERO)
            .map(|at| [(0.5 + at.x / size.x) as f32, (0.5 - north * at.y / size.y) as f32]);
        modeler
    }

    /// The same, with positions counted from the center of `cell`, so that those near it are precise however far it is.
    ///
    /// Build each page of a large map around one of its cells, and put that model at the cell's [center](Modeler::hex_to_world).
    #[must_use]
    pub fn around(mut self, cell: Hex) -> Self {
        self.layout =
            self.layout.with_origin(Point::ZERO).unwrap_or(self.layout).with_origin_cell(cell);
        self
    }

    /// Where the center of a cell lies, at a height.
    ///
    /// ```
    /// use hexcore::{Hex, Layout};
    /// use hexrender_trait::model::{Modeler, Up};
    ///
    /// let modeler = Modeler::new(Layout::default(), Up::Y);
    /// assert_eq!(modeler.hex_to_world(Hex::new(2, -1), 7.0), [180.0, 7.0, 0.0]);
    /// assert_eq!(modeler.world_to_hex([170.0, 999.0, 20.0]), Some(Hex::new(2, -1)));
    /// ```
    #[must_use]
    pub fn hex_to_world(&self, cell: Hex, height: f64) -> [f64; 3] {
        self.lift(self.layout.hex_to_world(cell), height)
    }

    /// The cell above or below a point, as [`Layout::world_to_hex`] finds it.
    #[must_use]
    pub fn world_to_hex(&self, point: [f64; 3]) -> Option<Hex> {
        self.layout.world_to_hex(self.lower(point).0)
    }

    /// A point or a vector of the layout, and a height, in space.
    #[inline]
    pub(super) fn lift(&self, Point { x, y }: Point, height: f64) -> [f64; 3] {
        // Adding 0 leaves one kind of zero.
        match self.up {
            Up::Y => [x, height, -y * self.north + 0.0],
            Up::Z => [x, y * self.north + 0.0, height],
        }
    }

    #[inline]
    pub(super) fn narrow(&self, point: Point, height: f32) -> [f32; 3] {
        let [x, y, z] = self.lift(point, 0.0);
        self.raised([x as f32, y as f32, z as f32], height)
    }

    /// The same place at another height.
    #[inline]
    pub(super) const fn raised(&self, [x, y, z]: [f32; 3], height: f32) -> [f32; 3] {
        match self.up {
            Up::Y => [x, height, z],
            Up::Z => [x, y, height],
        }
    }

    /// Undoes [`Modeler::lift`].
    pub(super) fn lower(&self, [x, y, z]: [f64; 3]) -> (Point, f64) {
        match self.up {
            Up::Y => (Point::new(x, -z * self.north), y),
            Up::Z => (Point::new(x, y * self.north), z),
        }
    }

    /// Counterclockwise from above.
    #[inline]
    pub(super) fn corners(&self, cell: Hex) -> [Point; 6] {
        let [a, b, c, d, e, f] = self.layout.corners(cell);
        if self.north > 0.0 { [a, b, c, d, e, f] } else { [a, f, e, d, c, b] }
    }
}
