//! Picks a start in each territory.

use hexcore::{Direction, Edge, Hex, Navigable};

use super::Start;
use crate::limits::SizeError;
use crate::{HexMap, Navigator};

/// The most cells of a territory that are rated.
const CANDIDATES: usize = 1024;
/// How much more than the poorest start the richest may be worth. The first of these that can be met is taken.
const TOLERANCES: [f64; 6] = [1.05, 1.1, 1.2, 1.4, 2.0, f64::INFINITY];
/// No start has less than this share of the seclusion of the best site in its territory.
const LEAST_SECLUSION: f64 = 0.5;
/// How many values are tried for the poorest start's worth.
const FLOORS: u64 = 96;

#[derive(Clone, Copy)]
struct Site {
    start: Start,
    /// How far it is from rivals, and how much of its own land lies around it. The best of a territory has 1.
    seclusion: f64,
}

pub(super) fn choose(
    navigator: &mut Navigator,
    map: &dyn Navigable,
    worths: &HexMap<u32>,
    territories: &[Vec<Hex>],
    radius: u32,
) -> Result<Vec<Start>, SizeError> {
    let mut owners = worths.map(|_, _| None);
    for (cells, owner) in territories.iter().zip(0u32..) {
        cells.iter().for_each(|&cell| owners[cell] = Some(owner));
    }
    let to_rivals = navigator.distance_field(map, borders(map, &owners))?;
    let region = worths.region();
    let rate = |cell: Hex, territory: usize| {
        let worth = region.range(cell, radius).map(|near| u64::from(worths[near])).sum();
        let own = region.range(cell, 3).filter(|&near| owners[near] == owners[cell]).count() as f64;
        // The tip of a peninsula is far from everyone, but no place to begin.
        let seclusion =
            (to_rivals.cost(cell).unwrap_or(0) as f64 + 1.0) * own.min(30.0) * own.min(30.0);
        Site { start: Start { cell, worth, territory }, seclusion }
    };
    let candidates = territories.iter().map(|cells| {
        let sample = cells.iter().step_by(cells.len().div_ceil(CANDIDATES));
        let mut sites = Vec::from_iter(sample.map(|&cell| rate(cell, cells.len())));
        sites.sort_by(|a, b| b.seclusion.total_cmp(&a.seclusion));
        let best = sites[0].seclusion;
        sites.iter_mut().for_each(|site| site.seclusion /= best);
        sites.retain(|site| site.seclusion >= LEAST_SECLUSION);
        sites
    });
    Ok(fairest(&Vec::from_iter(candidates)))
}

/// The cells from which a step leads into another territory, and the ends of links that lead from one into another.
fn borders(map: &dyn Navigable, owners: &HexMap<Option<u32>>) -> Vec<Hex> {
    let touches = |&(cell, &owner): &(Hex, &Option<u32>)| {
        let is_rival =
            |side| owners.get(cell + side).is_some_and(|&other| other.is_some() && other != owner);
        let is_walled =
            |side| map.edge_walls().is_some_and(|walls| walls.has_wall(Edge::new(cell, side)));
        owner.is_some() && Direction::ALL.into_iter().any(|side| is_rival(side) && !is_walled(side))
    };
    let links = map.links().into_iter().flat_map(|links| links.iter()).map(|link| link.ends());
    let leaving = links.filter(|&[from, to]| owners.get(from) != owners.get(to));
    owners.iter().filter(touches).map(|(cell, _)| cell).chain(leaving.flatten()).collect()
}

/// One of each list, whose sites come most secluded first. Within the tolerance, it makes the most of the least seclusion and the
/// least worth.
fn fairest(candidates: &[Vec<Site>]) -> Vec<Start> {
    let richest = |sites: &Vec<Site>| sites.iter().map(|site| site.start.worth).max();
    let highest_floor = candidates.iter().filter_map(richest).min().unwrap_or(0);
    let within = |floor: u64, tolerance: f64| {
        let is_fair = |site: &&Site| {
            let worth = site.start.worth;
            worth >= floor && (tolerance.is_infinite() || worth as f64 <= floor as f64 * tolerance)
        };
        let chosen: Vec<Site> = candidates
            .iter()
            .map(|sites| sites.iter().find(is_fair).copied())
            .collect::<Option<_>>()?;
        let seclusion = chosen.iter().fold(1.0, |least, site| site.seclusion.min(least));
        Some((seclusion * (floor as f64 + 1.0), chosen))
    };
    let best = TOLERANCES.into_iter().find_map(|tolerance| {
        // Starts that are equal only because all are poor are no choice.
        let floors = (FLOORS / 3..=FLOORS).map(|step| (highest_floor * step).div_ceil(FLOORS));
        floors.filter_map(|floor| within(floor, tolerance)).max_by(|a, b| a.0.total_cmp(&b.0))
    });
    best.into_iter().flat_map(|(_, chosen)| chosen).map(|site| site.start).collect()
}
