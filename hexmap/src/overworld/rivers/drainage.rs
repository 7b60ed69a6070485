//! Where the rain goes from each corner.
//!
//! Water at a corner is as high as the lowest of its three cells. It runs round that cell toward the side where the cell drains,
//! until it touches a lower one, and then round that. So it never rises, and it never comes back to where it was.

use super::corners::{CornerId, CornerOf};
use crate::overworld::Climate;
use crate::overworld::cells::{CellId, Cells, Ranked, spread};

/// What becomes of the water at a corner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outflow {
    /// It runs to the next corner.
    To(CornerId),
    /// It has reached the sea or a lake, or the corner is on the rim.
    Gone,
    /// It can go no lower than this cell.
    Stands(CellId),
}

pub(super) struct Drainage<'a> {
    cells: &'a Cells,
    heights: &'a [f32],
    /// On level ground, the steps to where it falls off.
    to_brink: Vec<u32>,
    pub(super) outflows: Vec<Outflow>,
}

impl<'a> Drainage<'a> {
    pub(super) fn new(cells: &'a Cells, heights: &'a [f32]) -> Self {
        let mut drainage =
            Self { cells, heights, to_brink: steps_to_brink(cells, heights), outflows: Vec::new() };
        let corners = (0..2 * cells.len() as u32).map(CornerId);
        drainage.outflows =
            corners.map(|corner| drainage.outflow(corner).unwrap_or(Outflow::Gone)).collect();
        drainage
    }

    /// Cells in the order in which water falls through them.
    #[inline]
    pub(super) fn level(&self, cell: CellId) -> impl Ord + use<> {
        (Ranked::new(self.heights[cell], CellId(0)), self.to_brink[cell], cell)
    }

    fn outflow(&self, corner: CornerId) -> Option<Outflow> {
        if self.heights[corner.owner().cell] < 0.0 {
            return None;
        }
        let views = corner.owner().views(self.cells)?;
        let CornerOf { cell, side } = views.into_iter().min_by_key(|view| self.level(view.cell))?;
        if self.heights[cell] < 0.0 {
            return None;
        }
        let around =
            (0..6).filter_map(|side| Some((self.level(self.cells.neighbor(cell, side)?), side)));
        let Some((_, drain)) = around.min().filter(|(lowest, _)| *lowest < self.level(cell)) else {
            return Some(Outflow::Stands(cell));
        };
        // The ends of side `drain` are the corners after that side and after the one before. One way round is always the shorter,
        // but for the far side, and the rim may bar it.
        let way = |turn: usize, steps: usize| {
            let at = |step: usize| CornerOf { cell, side: (side + turn * step) % 6 }.id(self.cells);
            (1..=steps).all(|step| at(step).is_some()).then(|| Some((steps, at(1)?))).flatten()
        };
        let ways = [way(1, (drain + 11 - side) % 6), way(5, (side + 6 - drain) % 6)];
        let shorter = ways.into_iter().flatten().min_by_key(|&(steps, _)| steps);
        Some(shorter.map_or(Outflow::Stands(cell), |(_, next)| Outflow::To(next)))
    }

    /// Ends all that reaches a cell there.
    pub(super) fn add_lake(&mut self, cell: CellId) {
        for corner in (0..6).filter_map(|side| CornerOf { cell, side }.id(self.cells)) {
            self.outflows[corner.index()] = Outflow::Gone;
        }
    }

    /// The rain that passes each corner: half of each cell's moisture starts at each of its own two.
    pub(super) fn flows(&self, climate: &[Climate]) -> Vec<f32> {
        let mut feeders = vec![0u8; self.outflows.len()];
        for outflow in &self.outflows {
            if let Outflow::To(next) = outflow {
                feeders[next.index()] += 1;
            }
        }
        let mut flows = Vec::from_iter(
            climate.iter().flat_map(|climate| [climate.moisture.clamp(0.0, 1.0) / 2.0; 2]),
        );
        for spring in 0..flows.len() {
            // It goes on down for as long as it is the last to arrive.
            let mut corner = spring;
            while let (0, Outflow::To(next)) = (feeders[corner], self.outflows[corner]) {
                feeders[corner] = u8::MAX;
                flows[next.index()] += flows[corner];
                feeders[next.index()] -= 1;
                corner = next.index();
            }
        }
        flows
    }
}

/// Level ground that falls off nowhere drains toward its first cell.
fn steps_to_brink(cells: &Cells, heights: &[f32]) -> Vec<u32> {
    let is_brink = |cell: CellId| {
        heights[cell] < 0.0 || cells.neighbors(cell).any(|next| heights[next] < heights[cell])
    };
    let mut steps =
        Vec::from_iter(cells.ids().map(|cell| if is_brink(cell) { 0 } else { u32::MAX }));
    let level_with =
        |cell: CellId| cells.neighbors(cell).filter(move |&next| heights[next] == heights[cell]);
    let count_from = |mut queue: Vec<CellId>, steps: &mut Vec<u32>| {
        spread(&mut queue, |cell, queue| {
            for next in level_with(cell) {
                if steps[next] == u32::MAX {
                    steps[next] = steps[cell] + 1;
                    queue.push(next);
                }
            }
        });
    };
    count_from(
        cells.ids().filter(|&cell| heights[cell] >= 0.0 && steps[cell] == 0).collect(),
        &mut steps,
    );
    for cell in cells.ids() {
        if steps[cell] == u32::MAX {
            steps[cell] = 0;
            count_from(vec![cell], &mut steps);
        }
    }
    steps
}
