//! What is seen.

use hexcore::navigation::{Height, Lookout, LookoutNode, View};
use hexcore::walls::Unrolled;
use hexcore::{Beam, Bounds, Direction, Hex, Region, Sight, Walls, Wrap};

use super::{LENT, Navigator};
use crate::limits::SizeError;
use crate::navigation::{AsBarriers, Navigable};

impl Navigator {
    /// The cells of the map that are seen from `viewer` within `radius` steps, walls included, each once.
    ///
    /// See [`Sight::field_of_view`] for the rules. Sight crosses the joined sides of a map that wraps, as far as
    /// [`Navigator::look`] does. For edge walls, heights and cones, use that.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let rocks = HexMap::from_fn(Region::hexagon(Hex::ZERO, 5), |cell| cell == Hex::new(1, 0))?;
    /// let map = rocks.walls_if(|_, &is_rock| is_rock);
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
        let region = map.region();
        let radius = checked_radius(region, &View::new(viewer, radius))?;
        let beams = SizeError::check([Sight::beams_for(radius) as u64])?;
        self.beams.resize(self.beams.len().max(beams), Beam::EMPTY);
        self.seen.clear();
        let mut sight = Sight::new(&mut self.beams);
        if region.wrapping() == Wrap::None {
            let see = |hex| self.seen.push(hex);
            match map.stored_walls() {
                Some(plane) => sight.field_of_view(plane, viewer, radius, see),
                None => sight.field_of_view(map, viewer, radius, see),
            }
            .expect(LENT);
            if region.len() as u64 != map.bounds().len() {
                self.seen.retain(|&hex| region.contains(hex));
            }
        } else if let Some(viewer) = region.wrap(viewer) {
            let copies = Unrolled::new(region, map, Bounds::around(viewer, radius));
            in_widening_laps(&mut self.seen, region, radius, |laps, seen| {
                let walls = Lapped { copies: &copies, region, laps };
                let see = |hex| {
                    region
                        .wrap(hex)
                        .filter(|_| walls.reaches(hex))
                        .into_iter()
                        .for_each(|cell| add(seen, region, cell));
                };
                sight.field_of_view(&walls, viewer, radius, see).expect(LENT);
            });
        }
        Ok(&self.seen)
    }

    /// The cells of the map that a [`View`] sees, each once, in the order of `q` and then `r`.
    ///
    /// ```
    /// use hexmap::navigation::{Cone, View};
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
        map: &(impl AsBarriers + ?Sized),
        view: &View<impl Fn(Hex) -> Height>,
    ) -> Result<&[Hex], SizeError> {
        let map = map.as_barriers();
        let region = map.region();
        let radius = checked_radius(region, view)?;
        let rings = SizeError::check([Lookout::nodes_for(radius) as u64])?;
        self.rings.resize(self.rings.len().max(rings), LookoutNode::EMPTY);
        self.seen.clear();
        let mut lookout = Lookout::new(&mut self.rings);
        if radius < 32 && region.wrapping() == Wrap::None {
            // A small view is sorted through a plane. The viewer's cell comes first, and places it.
            let (mut words, mut corner) = ([0u64; 64], None);
            let see = |cell: Hex| {
                let Hex { q, r } = cell - *corner.get_or_insert(cell - Hex::new(32, 32));
                words[q as usize % 64] |= 1 << (r & 63);
            };
            lookout.look(&map, view, see).expect(LENT);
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
                    .look(&map, &view.within_laps(laps), |cell| add(seen, region, cell))
                    .expect(LENT);
            });
        }
        Ok(&self.seen)
    }
}

/// How far a view looks, unless it could take in too many cells.
fn checked_radius(region: Region, view: &View<impl Fn(Hex) -> Height>) -> Result<u32, SizeError> {
    let radius = view.radius_on(region);
    SizeError::check([Hex::ZERO.range(radius).len().min(region.len() as u64)])?;
    Ok(radius)
}

/// Adds a cell that may be there already. A view that goes round a map many times takes no more memory for that.
#[inline]
fn add(seen: &mut Vec<Hex>, region: Region, cell: Hex) {
    if seen.len() / 2 > region.len() {
        drop_repeats(seen);
    }
    seen.push(cell);
}

fn drop_repeats(seen: &mut Vec<Hex>) {
    seen.sort_unstable();
    seen.dedup();
}

/// Calls `look` with lines that may go round the map ever more often, and at last without a limit, until every cell is seen.
///
/// A short line sees nothing that a long one does not. On a narrow torus, long ones show the same cells thousands of times.
fn in_widening_laps(
    seen: &mut Vec<Hex>,
    region: Region,
    radius: u32,
    mut look: impl FnMut(Option<u64>, &mut Vec<Hex>),
) {
    let repeats =
        region.wrapping() != Wrap::None && Hex::ZERO.range(radius).len() / 16 > region.len() as u64;
    let farthest = Direction::ALL.map(|way| region.bounds().min() + way * radius as i32);
    let most =
        farthest.into_iter().filter(|_| repeats).map(|hex| region.laps_to(hex)).max().unwrap_or(0);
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

/// The copies of a map, with walls beyond so many laps.
struct Lapped<W> {
    copies: W,
    region: Region,
    laps: Option<u64>,
}

impl<W> Lapped<W> {
    #[inline]
    fn reaches(&self, hex: Hex) -> bool {
        self.laps.is_none_or(|laps| self.region.laps_to(hex) <= laps)
    }
}

impl<W: Walls> Walls for Lapped<W> {
    #[inline]
    fn is_solid(&self, hex: Hex) -> bool {
        !self.reaches(hex) || self.copies.is_solid(hex)
    }
    #[inline]
    fn bounds(&self) -> Bounds {
        self.copies.bounds()
    }
}
