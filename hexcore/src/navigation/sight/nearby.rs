//! All that a view of a small radius sees, by testing the line to each cell in a table.
//!
//! Each cell is read once, for the slope from the eye to its top. A line is then only the greatest of some slopes, and the six
//! sextants are tested side by side.

use super::lines::{LINES, RADIUS, SEATS, Seat, slots_within};
use super::{Height, View};
use crate::space::Scalar;
use crate::{Direction, Hex, Navigable, Region};

/// Every ring's number divides this. So a rise of up to 2³³, times this over its ring, is a whole number that an `f64` holds.
const SCALE: f64 = 720_720.0;
const WEIGHTS: [f64; RADIUS + 1] = {
    let (mut weights, mut ring) = ([0.0; RADIUS + 1], 1);
    while ring <= RADIUS {
        (weights[ring], ring) = (SCALE / ring as f64, ring + 1);
    }
    weights
};
/// Up to this radius, less memory is cleared.
const SMALL: usize = 4;

/// The slopes of a slot in each sextant.
#[derive(Clone, Copy)]
struct Slopes {
    /// To what blocks the view. It is infinite for a wall.
    top: [f64; 6],
    /// To a target that stands there. Once its lines are tested, how far that is above them.
    target: [f64; 6],
}

/// For each column from the viewer's `q − RADIUS − 1` on, a bit for each cell from its `r − RADIUS − 1` on.
type Plane = [u64; 2 * RADIUS + 3];

impl<H: Fn(Hex) -> Height> View<H> {
    /// See [`raw::look_nearby`](crate::raw::look_nearby).
    pub(crate) fn look_nearby(
        &self,
        map: &(impl Navigable + ?Sized),
        see: impl FnMut(Hex),
    ) -> bool {
        const OFF_THE_MAP: Slopes =
            Slopes { top: [f64::INFINITY; 6], target: [f64::NEG_INFINITY; 6] };
        let region = self.region_of(map);
        let radius = self.radius_on(region) as usize;
        let is_inside = |way| region.inner().contains(self.viewer + way * radius as i32);
        let tells_rim_from_wall =
            self.eye.needs_both_sides && !Direction::ALL.into_iter().all(is_inside);
        if radius > RADIUS || map.edge_walls().is_some() || tells_rim_from_wall {
            return false;
        }
        let (mut small, mut large);
        let slopes: &mut [Slopes] = if radius <= SMALL {
            small = [OFF_THE_MAP; slots_within(SMALL)];
            &mut small
        } else {
            large = [OFF_THE_MAP; slots_within(RADIUS)];
            &mut large
        };
        if let Some(viewer) = region.wrap(self.viewer) {
            let nearby = Nearby { region, viewer, radius };
            let walls = nearby.read(map, self, slopes);
            let in_view = &mut slopes[..slots_within(radius)];
            if self.eye.needs_both_sides {
                test_lines(in_view, f64::greater);
            } else {
                test_lines(in_view, f64::lesser);
            }
            nearby.report(
                self,
                &nearby.seen(slopes, self.has_bordering_walls.then_some(&walls)),
                see,
            );
        }
        true
    }
}

struct Nearby {
    region: Region,
    viewer: Hex,
    radius: usize,
}

impl Nearby {
    /// The columns within the radius, as numbered in [`SEATS`], each with its first row and its seats from there on.
    #[inline(always)]
    fn columns(&self) -> impl Iterator<Item = (usize, usize, &'static [Seat])> + use<> {
        let (first, last) = (RADIUS - self.radius, RADIUS + self.radius);
        (first..last + 1).map(move |column| {
            let rows =
                first + RADIUS.saturating_sub(column)..last + 1 - column.saturating_sub(RADIUS);
            (column, rows.start, &SEATS[column][rows])
        })
    }

    /// The cell of the map at each row of a column.
    #[inline(always)]
    fn cells(&self, column: usize) -> impl Fn(usize) -> Option<Hex> {
        let first = self.viewer + Hex::new(column as i32 - RADIUS as i32, -(RADIUS as i32));
        let own = self.region.column(first.q);
        move |row| {
            let copy = first + Hex::new(0, row as i32);
            if own.contains(&copy.r) { Some(copy) } else { self.region.wrap_out_of_line(copy) }
        }
    }

    /// Fills in the slopes, and returns the walls.
    #[inline(always)]
    fn read(
        &self,
        map: &(impl Navigable + ?Sized),
        view: &View<impl Fn(Hex) -> Height>,
        slopes: &mut [Slopes],
    ) -> Plane {
        let heights = &view.eye.heights;
        let (floor, mut walls): (_, Plane) =
            (f64::from(heights(self.viewer).ground), [0; 2 * RADIUS + 3]);
        let level = floor + f64::from(view.eye.height);
        // A target is level with the eye on ground of this height.
        let even = level - f64::from(view.eye.target_height());
        for (column, first, seats) in self.columns() {
            let cell_at = self.cells(column);
            for (row, &Seat { ring, own, twin }) in (first..).zip(seats) {
                let Some(cell) = cell_at(row).filter(|_| ring > 0) else { continue };
                let (Height { ground, top }, is_wall) =
                    (heights(cell), map.is_own_cell_solid(cell));
                let weight = WEIGHTS[usize::from(ring)];
                let top = (f64::from(top.max(ground)) - level) * weight
                    + [0.0, f64::INFINITY][usize::from(is_wall)];
                slopes[usize::from(own.0)].target[usize::from(own.1)] =
                    (f64::from(ground) - even) * weight;
                for (slot, sextant) in [own, twin] {
                    slopes[usize::from(slot)].top[usize::from(sextant)] = top;
                }
                walls[column + 1] |= u64::from(is_wall) << (row + 1);
            }
        }
        walls
    }

    /// The cells that a line shows, and those of the `walls` that border an open one among them.
    fn seen(&self, slopes: &[Slopes], walls: Option<&Plane>) -> Plane {
        let mut seen: Plane = [0; 2 * RADIUS + 3];
        for (column, first, seats) in self.columns() {
            let shows = |&Seat { ring, own: (slot, sextant), .. }: &Seat| {
                (ring == 0) | (slopes[usize::from(slot)].target[usize::from(sextant)] >= 0.0)
            };
            seen[column + 1] =
                seats.iter().rfold(0, |bits, seat| 2 * bits + u64::from(shows(seat)))
                    << (first + 1);
        }
        if let Some(walls) = walls {
            let open: Plane = core::array::from_fn(|column| seen[column] & !walls[column]);
            for (column, ..) in self.columns() {
                let (left, own, right) = (open[column], open[column + 1], open[column + 2]);
                seen[column + 1] |= walls[column + 1]
                    & (left | left >> 1 | own << 1 | own >> 1 | right | right << 1);
            }
        }
        seen
    }

    #[inline(always)]
    fn report(&self, view: &View<impl Fn(Hex) -> Height>, seen: &Plane, mut see: impl FnMut(Hex)) {
        for (column, ..) in self.columns() {
            let (cell_at, mut bits) = (self.cells(column), seen[column + 1] >> 1);
            while bits != 0 {
                let row = bits.trailing_zeros() as usize;
                if view.faces(Hex::new(column as i32 - RADIUS as i32, row as i32 - RADIUS as i32)) {
                    cell_at(row).map(&mut see);
                }
                bits &= bits - 1;
            }
        }
    }
}

/// Takes from each target one of the horizons of the two lines to it.
fn test_lines(slopes: &mut [Slopes], pick: impl Fn(f64, f64) -> f64) {
    for slot in 0..slopes.len() {
        let horizon = |between: &[u8]| {
            between.iter().fold([f64::NEG_INFINITY; 6], |horizon, &slot| {
                let top = &slopes[usize::from(slot)].top;
                core::array::from_fn(|lane| horizon[lane].greater(top[lane]))
            })
        };
        let [above, below] = LINES.to(slot);
        let mut decisive = horizon(above);
        if !below.is_empty() {
            let other = horizon(below);
            decisive = core::array::from_fn(|lane| pick(decisive[lane], other[lane]));
        }
        slopes[slot]
            .target
            .iter_mut()
            .zip(decisive)
            .for_each(|(target, horizon)| *target -= horizon);
    }
}
