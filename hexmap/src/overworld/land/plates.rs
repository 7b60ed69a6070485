//! Cuts the map into a plate for each continent or island: the cells that are nearest one site.

use hexcore::{Direction, Hex};

use crate::generator::dice::{Dice, Stream};
use crate::generator::noise::Spectrum;
use crate::overworld::cells::{CellId, Cells, spread};
use crate::overworld::{Landform, OverworldSettings};

/// The cells of an island's plate, on average.
const ISLAND: usize = 340;

/// Which site a cell belongs to, and the way from there. On a map that wraps, a plate may meet itself, and then the ways differ.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Claim {
    site: u32,
    way: Hex,
}

const UNCLAIMED: Claim = Claim { site: u32::MAX, way: Hex::ZERO };

/// A map that has been cut up.
pub(super) struct Plates {
    pub(super) count: usize,
    /// The number of each cell's plate.
    pub(super) owners: Vec<u32>,
    /// For each cell, the steps to the border of its plate or to the map's rim.
    pub(super) inland: Vec<u32>,
}

pub(super) fn cut(
    cells: &Cells,
    settings: &OverworldSettings,
    progress: &mut dyn FnMut(f64),
) -> Plates {
    // Moving each site to the middle of its plate, again and again, evens out their sizes. Islands may differ more.
    let (count, rounds) = match settings.landform {
        Landform::Continents(count) => (count as usize, 4),
        Landform::Islands => ((cells.len() / ISLAND).max(3), 1),
    };
    let mut dice = Dice::new(settings.seed, Stream::Sites);
    let mut sites = Vec::from_iter((0..count).map(|_| CellId(dice.below(cells.len() as u32))));
    for round in 1..=rounds {
        center(cells, &claims(cells, &sites), &mut sites);
        progress(0.5 * f64::from(round) / f64::from(rounds));
    }
    let width = (cells.len() as f64 / count as f64).sqrt().max(4.0);
    let claims = bent(cells, settings, &claims(cells, &sites), width);
    progress(0.85);
    let inland = cells.steps_from(|cell| {
        let Claim { site, way } = claims[cell];
        Direction::ALL.into_iter().any(|side| {
            let onward = Claim { site, way: way + side };
            cells.neighbor(cell, side.index()).is_none_or(|next| claims[next] != onward)
        })
    });
    Plates { count, owners: claims.iter().map(|claim| claim.site).collect(), inland }
}

fn claims(cells: &Cells, sites: &[CellId]) -> Vec<Claim> {
    let (mut claims, mut queue) = (vec![UNCLAIMED; cells.len()], Vec::with_capacity(cells.len()));
    for (&cell, site) in sites.iter().zip(0..) {
        // Where two sites fall on one cell, the second takes the next that is free.
        let mut onward = (cell.0..cells.len() as u32).map(CellId).chain(cells.ids());
        if let Some(cell) = onward.find(|&cell| claims[cell] == UNCLAIMED) {
            claims[cell] = Claim { site, way: Hex::ZERO };
            queue.push(cell);
        }
    }
    spread(&mut queue, |cell, queue| {
        let Claim { site, way } = claims[cell];
        for side in Direction::ALL {
            if let Some(next) = cells
                .neighbor(cell, side.index())
                .filter(|&next| claims[next].site == UNCLAIMED.site)
            {
                claims[next] = Claim { site, way: way + side };
                queue.push(next);
            }
        }
    });
    claims
}

fn center(cells: &Cells, claims: &[Claim], sites: &mut [CellId]) {
    let mut sums = vec![[0i64; 3]; sites.len()];
    for &Claim { site, way } in claims {
        let [q, r, count] = &mut sums[site as usize];
        (*q, *r, *count) = (*q + i64::from(way.q), *r + i64::from(way.r), *count + 1);
    }
    for (site, [q, r, count]) in sites.iter_mut().zip(sums) {
        let mean = Hex::new((q / count.max(1)) as i32, (r / count.max(1)) as i32);
        *site = cells.id(cells.hex(*site) + mean).unwrap_or(*site);
    }
}

/// Makes the straight borders wind: each cell takes the claim of one nearby, which noise picks.
fn bent(cells: &Cells, settings: &OverworldSettings, claims: &[Claim], width: f64) -> Vec<Claim> {
    let spectrum = Spectrum::halving(1.1 * width, 2);
    let [across, along] =
        [Stream::WarpX, Stream::WarpY].map(|stream| settings.noise(cells.region, stream, spectrum));
    let claim = |(cell, hex): (CellId, Hex)| {
        let [x, y] = [&across, &along].map(|noise| 0.25 * width * noise.at(hex));
        let mut shift = Hex::new(x as i32, (y - x / 2.0) as i32);
        // Near the rim, it looks less far.
        while shift != Hex::ZERO {
            match cells.id(hex + shift) {
                Some(other) => return Claim { way: claims[other].way - shift, ..claims[other] },
                None => shift = Hex::new(shift.q * 3 / 4, shift.r * 3 / 4),
            }
        }
        claims[cell]
    };
    cells.iter().map(claim).collect()
}
