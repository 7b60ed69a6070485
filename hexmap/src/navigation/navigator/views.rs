//! What is seen.

use hexcore::navigation::{Height, Lookout, LookoutNode, View};
use hexcore::{Beam, Bounds, Direction, Hex, Navigable, Region, Sight, Wrap, raw};

use super::{LENT, Navigator};
use crate::limits::SizeError;

impl Navigator {
    /// The cells of the map that are seen from `viewer` within `radius` steps, walls included, each once.
    ///
    /// They are those that [`Navigator::look`] gives for a plain [`View`], found faster and in no particular order.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let rocks = HexMap::from_fn(Region::hexagon(Hex::ZERO, 5), |cell| cell == Hex::new(1, 0))?;
    /// let map = rocks.walls_where(|_, &is_rock| is_rock);
    /// let mut navigator = Navigator::new();
    /// let seen = navigator.field_of_view(&map, Hex::ZERO, 3)?;
    /// assert!(seen.contains(&Hex::new(1, 0)) && !seen.contains(&Hex::new(2, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    #[doc(alias = "fov", alias = "range_fov", alias = "shadowcasting", alias = "visibility")]
    pub fn field_of_view(
        &mut self,
        map: &(impl Navigable + ?Sized),
        viewer: Hex,
        radius: u32,
    ) -> Result<&[Hex], SizeError> {
        let view = View::new(viewer, radius);
        let (region, radius) = checked_scope(&view, map)?;
        if map.edge_walls().is_some()
            || goes_round_often(region, radius)
            || !beams_stay_on(map, region, viewer, radius)
        {
            return self.look(map, &view);
        }
        let beams = SizeError::check([Sight::beams_for(radius) as u64])?;
        self.beams.resize(self.beams.len().max(beams), Beam::EMPTY);
        let mut len = 0;
        let meet = |cell, is_seen| {
            match self.seen.get_mut(len) {
                Some(slot) => *slot = cell,
                None => grow(&mut self.seen, cell),
            }
            len += usize::from(is_seen);
        };
        raw::cast_beams(&mut self.beams, map, viewer, radius, meet).expect(LENT);
        self.seen.truncate(len);
        if region.wrapping() != Wrap::None {
            drop_repeats(&mut self.seen);
        }
        Ok(&self.seen)
    }

    /// The cells of the map that a [`View`] sees, each once, in the order of `q` and then `r`.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let ahead = View::new(Hex::ZERO, 4).with_cone(Cone::new(Direction::RS.step(), 60.0).unwrap());
    /// assert_eq!(Navigator::new().look(&Region::hexagon(Hex::ZERO, 9), &ahead)?.len(), 13);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    pub fn look(
        &mut self,
        map: &(impl Navigable + ?Sized),
        view: &View<impl Fn(Hex) -> Height>,
    ) -> Result<&[Hex], SizeError> {
        let (region, radius) = checked_scope(view, map)?;
        self.seen.clear();
        if raw::look_nearby(view, map, |cell| self.seen.push(cell)) {
            if region.wrapping() != Wrap::None && !self.seen.is_sorted_by(|a, b| a < b) {
                drop_repeats(&mut self.seen);
            }
            return Ok(&self.seen);
        }
        let rings = SizeError::check([Lookout::nodes_for(radius) as u64])?;
        self.rings.resize(self.rings.len().max(rings), LookoutNode::EMPTY);
        let mut lookout = Lookout::new(&mut self.rings);
        if radius < 32 && region.wrapping() == Wrap::None {
            // A small view is sorted through a plane. The viewer's cell comes first, and places it.
            let (mut words, mut corner) = ([0u64; 64], None);
            let see = |cell: Hex| {
                let Hex { q, r } = cell - *corner.get_or_insert(cell - Hex::new(32, 32));
                words[q as usize % 64] |= 1 << (r & 63);
            };
            lookout.look(map, view, see).expect(LENT);
            for (mut word, q) in words.into_iter().zip(0..) {
                while word != 0 {
                    self.seen.push(
                        corner.unwrap_or_default() + Hex::new(q, word.trailing_zeros() as i32),
                    );
                    word &= word - 1;
                }
            }
        } else {
            in_widening_laps(&mut self.seen, region, radius, |laps, seen| {
                lookout
                    .look(map, &raw::within_laps(view, laps), |cell| add(seen, region, cell))
                    .expect(LENT);
            });
        }
        Ok(&self.seen)
    }
}

/// Whether [`Sight`] lists only cells of a region. It knows of no other than the map's known one.
fn beams_stay_on(map: impl Navigable, region: Region, viewer: Hex, radius: u32) -> bool {
    let Some(known) = map.known_region() else {
        let is_filled =
            region.wrapping() == Wrap::None && region.len() as u64 == region.bounds().len();
        return is_filled && region.bounds().encloses(Bounds::around(viewer, radius));
    };
    known == region
}

/// How far a view looks, unless it could take in too many cells.
#[inline]
fn checked_scope(
    view: &View<impl Fn(Hex) -> Height>,
    map: &(impl Navigable + ?Sized),
) -> Result<(Region, u32), SizeError> {
    let (region, radius) = raw::scope(view, map);
    SizeError::check([Hex::ZERO.range(radius).len().min(region.len() as u64)])?;
    Ok((region, radius))
}

/// Adds a cell that may be there already. A view that goes round a map many times takes no more memory for that.
#[inline]
fn add(seen: &mut Vec<Hex>, region: Region, cell: Hex) {
    if seen.len() / 2 > region.len() {
        drop_repeats(seen);
    }
    seen.push(cell);
}

/// Adds a cell, and spare ones to be overwritten.
#[cold]
fn grow(seen: &mut Vec<Hex>, cell: Hex) {
    seen.resize(seen.len() + 64, cell);
}

fn drop_repeats(seen: &mut Vec<Hex>) {
    seen.sort_unstable();
    seen.dedup();
}

/// Whether a view takes in many times the cells that the map has, because it wraps.
fn goes_round_often(region: Region, radius: u32) -> bool {
    region.wrapping() != Wrap::None && Hex::ZERO.range(radius).len() / 16 > region.len() as u64
}

/// Calls `look` with lines that may go round the map once, 4 times, 16 times and so on, and at last without a limit.
///
/// It stops as soon as every cell has been seen. On a narrow torus, long lines would only show the same cells thousands of times.
fn in_widening_laps(
    seen: &mut Vec<Hex>,
    region: Region,
    radius: u32,
    mut look: impl FnMut(Option<u64>, &mut Vec<Hex>),
) {
    let repeats = goes_round_often(region, radius);
    let farthest = Direction::ALL.map(|way| region.bounds().min() + way * radius as i32);
    let most = farthest
        .into_iter()
        .filter(|_| repeats)
        .map(|hex| raw::laps_to(region, hex))
        .max()
        .unwrap_or(0);
    let limits =
        std::iter::successors(Some(1), |laps| Some(4 * laps)).take_while(|laps| 4 * laps <= most);
    for laps in limits.map(Some).chain([None]) {
        look(laps, seen);
        drop_repeats(seen);
        if seen.len() == region.len() {
            break;
        }
    }
}
