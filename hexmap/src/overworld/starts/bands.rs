//! Finds the band of worths in which the starts lie.
//!
//! Trying a band takes many searches. So the land is cut into districts, and the number of those in which a band has a site
//! says which bands are worth a try.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::land::Land;
use super::spread::{Placement, Spreader};
use crate::limits::SizeError;

/// How much more than the poorest start the richest may be worth. The first of these that can be met is taken.
const TOLERANCES: [f64; 5] = [1.05, 1.1, 1.2, 1.4, 2.0];
/// Fair starts keep at least this share of the clearance that they would have if worth did not count.
const LEAST_CLEARANCE: f64 = 0.65;
const DISTRICTS_A_PLAYER: usize = 3;

struct Band {
    worths: RangeInclusive<u64>,
    districts: usize,
}

impl Band {
    fn floor(&self) -> f64 {
        (*self.worths.start() as f64).max(0.5)
    }
}

/// Of the placements within the least tolerance, the one that makes the most of its clearance and its least worth.
pub(super) fn fairest(
    spreader: &mut Spreader<'_>,
    players: usize,
    progress: &mut dyn FnMut(f64),
) -> Result<Placement, SizeError> {
    let widest = spreader.place(players, 0..=u64::MAX, 0.0)?.expect("they all fit");
    let (census, mut done) = (Census::new(spreader.land, players), 0.0);
    // On little land, tries are cheap and good bands are rare.
    let tries = 2 + (8192 / spreader.land.cells).min(6);
    for tolerance in TOLERANCES {
        let mut bands = census.bands(players, tolerance);
        let promise = |band: &Band| band.floor() * (band.districts as f64).sqrt();
        bands.sort_by(|a, b| promise(b).total_cmp(&promise(a)));
        // If those that promise most fail, the most widespread get their turn.
        let hopeful = bands.len().min(tries);
        bands[hopeful..].sort_by_key(|band| std::cmp::Reverse(band.districts));
        let (mut best, mut score) = (None, 0.0);
        for (tried, band) in bands.iter().enumerate().take(4 * tries) {
            if tried >= hopeful && best.is_some() {
                break;
            }
            done += (1.0 - done) / 3.0;
            progress(done);
            let least = (score / band.floor()).max(LEAST_CLEARANCE * widest.clearance);
            if let Some(placement) = spreader.place(players, band.worths.clone(), least)? {
                (score, best) = (placement.clearance * band.floor(), Some(placement));
            }
        }
        if let Some(best) = best {
            return Ok(best);
        }
    }
    Ok(widest)
}

struct Census {
    /// Each site's worth and district, poorest first.
    sites: Vec<(u64, usize)>,
    districts: usize,
}

impl Census {
    fn new(land: &Land, players: usize) -> Self {
        let side = (land.cells / players / DISTRICTS_A_PLAYER).isqrt().max(1) as i32;
        let mut districts = BTreeMap::new();
        let mut sites = Vec::from_iter(land.sites.iter().map(|site| {
            let (place, next) =
                ([site.cell.q, site.cell.r].map(|part| part.div_euclid(side)), districts.len());
            (site.worth, *districts.entry(place).or_insert(next))
        }));
        sites.sort_unstable();
        Self { sites, districts: districts.len() }
    }

    /// Richest first. The floor of each lets in a tenth more sites than the last.
    fn bands(&self, players: usize, tolerance: f64) -> Vec<Band> {
        let richest = |rank: usize| self.sites.iter().nth_back(rank).map(|&(worth, _)| worth);
        let ranks = std::iter::successors(Some(players - 1), |rank| Some(rank + rank / 10 + 1));
        let mut floors = Vec::from_iter(ranks.map_while(richest));
        floors.dedup();
        // Starts that are equal only because all are poor are no choice.
        let good = richest(8 * players).unwrap_or(0);
        floors.retain(|&floor| floor >= good.div_ceil(3));
        let band = |floor: u64| {
            let ceiling = floor.max((floor as f64 * tolerance) as u64);
            let from_floor = &self.sites[self.sites.partition_point(|&(worth, _)| worth < floor)..];
            let mut has_site = vec![false; self.districts];
            let within = from_floor.iter().take_while(|&&(worth, _)| worth <= ceiling);
            within.for_each(|&(_, district)| has_site[district] = true);
            Band {
                worths: floor..=ceiling,
                districts: has_site.into_iter().filter(|&has| has).count(),
            }
        };
        floors.into_iter().map(band).collect()
    }
}
