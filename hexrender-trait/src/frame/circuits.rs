//! Circuit traces: a hub on each circuit cell, joined to the hubs of its circuit neighbors.

use hexcore::grid::Pattern;
use hexcore::space::Scalar;
use hexcore::{Direction, Hex, Layout, Point};

use crate::scene::Looks;
use crate::scene::polygons::Polygons;
use crate::{Color, Frame, RenderTarget, Scene};

/// The sides on which a cell of a scene has circuit cells for neighbors, or `None` if it is none itself. It indexes an atlas of the
/// pictures that [`Frame::circuit_pattern`] draws.
///
/// ```
/// use hexcore::{Direction, Hex, Layout, Region};
/// use hexrender_trait::frame::circuit_sides;
/// use hexrender_trait::{Color, MapCell, SceneFn};
///
/// let wire = MapCell::new(Color::BLACK, Color::WHITE).with_circuit(true);
/// let scene = SceneFn::new(Layout::<f64>::default(), Region::hexagon(Hex::ZERO, 3), |cell| (cell.r == 0).then_some(wire));
/// let sides = circuit_sides(&scene, Hex::ZERO).unwrap();
/// assert!(Direction::ALL.into_iter().all(|side| sides.contains(side) == (side.step().r == 0)));
/// ```
#[must_use]
pub fn circuit_sides<T: Scalar>(scene: &(impl Scene<T> + ?Sized), cell: Hex) -> Option<Pattern> {
    sides_in(&Looks::of(scene, scene.tiling().cell_bounds(cell)), cell)
}

/// Traces end at the map's edge, even where the outside is a circuit cell.
fn sides_in<T: Scalar>(looks: &Looks<'_, impl Scene<T> + ?Sized>, cell: Hex) -> Option<Pattern> {
    let is_circuit = |cell: Hex| {
        looks.own(cell).is_some_and(|cell| looks.at(cell).is_some_and(|look| look.circuit))
    };
    is_circuit(cell).then(|| Pattern::from_fn(|side| is_circuit(cell + side)))
}

/// How far the side traces of a bus lie from the main one, in edge lengths.
const BUS_OFFSET: f32 = 0.21;

/// A cell's hexagon. Pads are small copies of it, so they stretch with the cell.
struct Rosette {
    center: Point<f32>,
    corners: [Point<f32>; 6],
}

impl Rosette {
    /// A small copy of the cell's hexagon.
    fn hexagon(&self, around: Point<f32>, scale: f32) -> [Point<f32>; 6] {
        self.corners.map(|corner| around + (corner - self.center) * scale)
    }
}

/// The way from a cell's center to one edge.
struct Spoke {
    center: Point<f32>,
    midpoint: Point<f32>,
    edge: Point<f32>,
}

impl Spoke {
    /// The point `out` of the way to the edge, and `aside` edge lengths beside the spoke. It is measured
    /// from the edge, so that both of its cells get the same bits there.
    fn at(&self, out: f32, aside: f32) -> Point<f32> {
        self.midpoint + self.edge * aside + (self.center - self.midpoint) * (1.0 - out)
    }

    fn trace(&self, from: f32, to: f32, aside: f32, width: f32) -> [Point<f32>; 4] {
        let (left, right) = (aside - width / 2.0, aside + width / 2.0);
        [self.at(from, left), self.at(to, left), self.at(to, right), self.at(from, right)]
    }
}

impl<R: RenderTarget + ?Sized, T: Scalar> Frame<'_, R, T> {
    #[inline(never)]
    pub(super) fn circuits(
        &mut self,
        layout: &Layout<T>,
        looks: &Looks<'_, impl Scene<T> + ?Sized>,
    ) -> Result<(), R::Error> {
        if !self.style.circuit_traces {
            return Ok(());
        }
        for cell in layout.visible(self.view, looks.extent, false) {
            if let Some((sides, look)) =
                sides_in(looks, cell).and_then(|sides| Some((sides, looks.at(cell)?)))
            {
                self.circuit_cell(self.corners(layout, cell), sides, look.outline)?;
            }
        }
        Ok(())
    }

    pub(super) fn circuit_cell(
        &mut self,
        corners: [Point<f32>; 6],
        sides: Pattern,
        color: Color,
    ) -> Result<(), R::Error> {
        let rosette = Rosette { center: (corners[0] + corners[3]) * 0.5, corners };
        let (center, width, links) =
            (rosette.center, self.style.trace_width, sides.index().count_ones());
        let (main, fine) = (color.faded(215), color.faded(120));

        // A trace that only passes through gets a small via; ends and junctions get a ring with a core.
        let hub = width + if links == 2 { 0.07 } else { 0.19 };
        self.pad(&rosette, center, hub, width, main)?;
        if links != 2 {
            self.batch.polygon(&rosette.hexagon(center, 0.09), color.mixed(Color::WHITE, 110))?;
        }
        for direction in Direction::ALL {
            let [start, end] = direction.corners().map(|corner| corners[corner.index()]);
            let spoke = Spoke { center, midpoint: (start + end) * 0.5, edge: end - start };
            if sides.contains(direction) {
                self.batch.polygon(&spoke.trace(hub, 1.0, 0.0, width), main)?;
                // One axis carries a bus: a fine trace to each side, between two pads.
                let is_bus = matches!(direction, Direction::SR | Direction::RS);
                for aside in [-BUS_OFFSET, BUS_OFFSET].into_iter().filter(|_| is_bus) {
                    self.batch.polygon(&spoke.trace(0.68, 1.0, aside, width * 0.45), fine)?;
                    self.batch.polygon(&rosette.hexagon(spoke.at(0.62, aside), 0.06), fine)?;
                }
            } else if !sides.contains(direction.rotated(1))
                && !sides.contains(direction.rotated(-1))
                || links == 2 && direction.index() % 2 == 0
            {
                // Where there is room, a stub ends in a pad.
                let length = if direction.index() % 2 == 0 { 0.64 } else { 0.52 };
                self.batch.polygon(&spoke.trace(hub, length - 0.09, 0.0, width * 0.45), fine)?;
                self.pad(&rosette, spoke.at(length, 0.0), 0.09, width * 0.55, fine)?;
            }
        }
        Ok(())
    }

    fn pad(
        &mut self,
        rosette: &Rosette,
        around: Point<f32>,
        scale: f32,
        width: f32,
        color: Color,
    ) -> Result<(), R::Error> {
        let (outer, inner) =
            (rosette.hexagon(around, scale), rosette.hexagon(around, (scale - width).max(0.0)));
        (0..6).try_for_each(|side| {
            let next = (side + 1) % 6;
            self.batch.polygon(&[outer[side], outer[next], inner[next], inner[side]], color)
        })
    }
}
