//! The landmasses with room for a player, and the places on them where one might start.

use hexcore::walls::{Link, Links};
use hexcore::{Hex, Navigable, WithLinks};

use super::{StartError, StartOptions};
use crate::limits::SizeError;
use crate::{HexMap, Navigator};

/// About so many cells are rated, and so many more for each player.
const RATED: usize = 4096;
const RATED_A_PLAYER: usize = 64;
/// A site has this many of the 37 cells around it on its own landmass, if half of the landmass does. The tip of a peninsula is far
/// from everyone, but no place to begin.
const OPEN: usize = 24;

/// An index into [`Land::masses`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct MassId(pub(super) usize);

/// An index into [`Land::sites`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SiteId(pub(super) u32);

pub(super) struct Landmass {
    pub(super) cells: usize,
    /// The most players that it takes.
    pub(super) fits: usize,
    /// The worth of all its cells. Between equals, their number decides.
    pub(super) worth: f64,
    /// No path within it costs more.
    pub(super) reach: u64,
}

pub(super) struct Site {
    pub(super) cell: Hex,
    pub(super) worth: u64,
    pub(super) mass: MassId,
    openness: usize,
}

pub(super) struct Land {
    pub(super) masses: Vec<Landmass>,
    pub(super) cells: usize,
    /// The most open first, and of those the richest.
    pub(super) sites: Vec<Site>,
    pub(super) site_at: HexMap<Option<SiteId>>,
    /// What a step costs, and what a cell is worth, on average.
    pub(super) mean_cost: f64,
    pub(super) mean_worth: f64,
}

impl Land {
    pub(super) fn survey(
        navigator: &mut Navigator,
        map: &dyn Navigable,
        worths: &HexMap<u32>,
        &StartOptions { players, room, radius }: &StartOptions,
    ) -> Result<Self, StartError> {
        let dearest = map.costs().map_or(1, |costs| u64::from(*costs.limits().end()));
        let all = landmasses(navigator, map, room, dearest)?;
        let fits = all.iter().map(|cells| cells.len() / room).sum();
        if fits < players {
            return Err(StartError::TooLittleLand { players, room, fits });
        }
        let mut mass_at = worths.map(|_, _| u32::MAX);
        for (cells, mass) in all.iter().zip(0..) {
            cells.iter().for_each(|&cell| mass_at[cell] = mass);
        }

        let (region, total) = (worths.region(), all.iter().map(Vec::len).sum::<usize>());
        let step = (total / (RATED + RATED_A_PLAYER * players)).max(1);
        let (mut masses, mut sites) = (Vec::new(), Vec::new());
        for (mass, cells) in all.iter().enumerate() {
            let rate = |&cell: &Hex| Site {
                cell,
                worth: region.range(cell, radius).map(|near| u64::from(worths[near])).sum(),
                mass: MassId(mass),
                openness: region
                    .range(cell, 3)
                    .filter(|&near| mass_at[near] == mass_at[cell])
                    .count(),
            };
            let mut own = Vec::from_iter(cells.iter().step_by(step).map(rate));
            own.sort_by_key(|site| std::cmp::Reverse(site.openness));
            let fits = cells.len() / room;
            let open = own.partition_point(|site| site.openness >= OPEN);
            sites.extend(
                own.drain(..open.max(own.len().div_ceil(2)).max(fits.min(players)).min(own.len())),
            );

            let worth: u64 = cells.iter().map(|&cell| u64::from(worths[cell])).sum();
            let worth = worth as f64 + cells.len() as f64 / f64::from(1 << 30);
            masses.push(Landmass {
                cells: cells.len(),
                fits,
                worth,
                reach: cells.len() as u64 * dearest,
            });
        }
        sites.sort_by_key(|site| std::cmp::Reverse((site.openness, site.worth)));
        let mut site_at = worths.map(|_, _| None);
        sites.iter().zip(0..).for_each(|(site, id)| site_at[site.cell] = Some(SiteId(id)));

        let cost = |&cell: &Hex| map.costs().map_or(1, |costs| u64::from(costs.cost(cell)));
        let mean_cost = all.iter().flatten().map(cost).sum::<u64>().max(1) as f64 / total as f64;
        let mean_worth = masses.iter().map(|mass| mass.worth).sum::<f64>() / total as f64;
        Ok(Self { masses, cells: total, sites, site_at, mean_cost, mean_worth })
    }

    pub(super) fn site(&self, id: SiteId) -> &Site {
        &self.sites[id.0 as usize]
    }
}

/// Those with room for a player. They and their cells are sorted, so that the order of a search decides nothing.
fn landmasses(
    navigator: &mut Navigator,
    map: &dyn Navigable,
    room: usize,
    dearest: u64,
) -> Result<Vec<Vec<Hex>>, SizeError> {
    let no_links = Links::new(map, Vec::<Link>::new()).expect("there is no link to be wrong");
    let on_foot: &dyn Navigable = &map.with_links(&no_links);
    let (mut firsts, mut landmasses) = (Vec::new(), Vec::new());
    navigator.for_each_connected_region(on_foot, |cell, size| {
        firsts.extend((size >= room as u64).then_some((cell, size)));
    })?;
    for (first, size) in firsts {
        let field = navigator.distance_field_within(on_foot, [first], size * dearest)?;
        let mut cells = Vec::from_iter(field.iter().map(|(cell, _)| cell));
        cells.sort_unstable();
        landmasses.push(cells);
    }
    landmasses.sort_unstable_by_key(|cells| cells[0]);
    Ok(landmasses)
}
