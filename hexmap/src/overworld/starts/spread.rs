//! Puts the players far apart, on those sites whose worth lies in a band.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::ops::RangeInclusive;

use hexcore::{Hex, Navigable};

use super::land::{Land, MassId, Site, SiteId};
use crate::Navigator;
use crate::limits::SizeError;

/// The most times that each start moves away from its rivals.
const ROUNDS: usize = 4;
/// How far apart starts can be, as a multiple of the square root of the cells that each has.
const ROOMY: f64 = 1.5;
const UNREACHED: u64 = u64::MAX;

pub(super) struct Placement {
    pub(super) starts: Vec<SiteId>,
    /// For each landmass.
    pub(super) players: Vec<usize>,
    /// In steps: how far apart the nearest two are, or less if the poorest share of a landmass is no wider.
    pub(super) clearance: f64,
    band: RangeInclusive<u64>,
    /// For each landmass, the least cost at which a start there was put from an earlier one.
    gaps: Vec<u64>,
}

pub(super) struct Spreader<'a> {
    pub(super) navigator: Navigator,
    pub(super) map: &'a dyn Navigable,
    pub(super) land: &'a Land,
}

impl Spreader<'_> {
    /// Puts each player in turn as far as can be from those before. It gives up if the clearance would be below `least`.
    pub(super) fn place(
        &mut self,
        players: usize,
        band: RangeInclusive<u64>,
        least: f64,
    ) -> Result<Option<Placement>, SizeError> {
        let land = self.land;
        let ids = (0..land.sites.len() as u32).map(SiteId);
        let allowed = Vec::from_iter(ids.filter(|&id| band.contains(&land.site(id).worth)));
        let Some((dealt, poorest)) = deal(land, &allowed, players) else { return Ok(None) };
        let mut clearance = ROOMY * (poorest / land.mean_worth).sqrt();

        let (mut starts, mut left) = (Vec::new(), dealt.clone());
        let (mut costs, mut gaps) =
            (vec![UNREACHED; land.sites.len()], vec![UNREACHED; left.len()]);
        let mut is_taken = vec![false; land.sites.len()];
        let mut farthest = BinaryHeap::from_iter(
            allowed
                .into_iter()
                .filter(|&id| left[land.site(id).mass.0] > 0)
                .map(|id| (UNREACHED, Reverse(id))),
        );
        while let Some((cost, Reverse(id))) = farthest.pop().filter(|_| starts.len() < players) {
            let (MassId(mass), now) = (land.site(id).mass, costs[id.0 as usize]);
            if left[mass] == 0 || is_taken[id.0 as usize] {
                continue;
            }
            if now < cost {
                farthest.push((now, Reverse(id)));
                continue;
            }
            clearance = clearance.min(cost as f64 / land.mean_cost);
            if clearance < least {
                return Ok(None);
            }
            let (mut start, reach) = (id, land.masses[mass].reach.min(cost));
            if cost == UNREACHED && left[mass] > 1 {
                // The first of several goes to an end of the land.
                let near = self.around(land.site(id).cell, reach)?;
                let near = near.into_iter().filter(|&(other, _)| {
                    costs[other.0 as usize] == UNREACHED && self.can_swap(id, other, &band)
                });
                start = near
                    .max_by_key(|&(other, cost)| (cost, Reverse(other)))
                    .map_or(id, |(other, _)| other);
                farthest.push((cost, Reverse(id)));
            }
            for (other, cost) in self.around(land.site(start).cell, reach)? {
                costs[other.0 as usize] = costs[other.0 as usize].min(cost);
            }
            (is_taken[start.0 as usize], gaps[mass]) = (true, cost);
            left[mass] -= 1;
            starts.push(start);
        }
        Ok(Some(Placement { starts, players: dealt, clearance, band, gaps }))
    }

    /// Moves each start in turn to the site nearby that is farthest from all others, while that gains anything.
    pub(super) fn settle(
        &mut self,
        Placement { starts, band, gaps, .. }: &mut Placement,
        progress: &mut dyn FnMut(f64),
    ) -> Result<(), SizeError> {
        let land = self.land;
        let mut taken = BTreeSet::from_iter(starts.iter().copied());
        // Only a start near one that has moved can gain by moving again.
        let mut restless = taken.clone();
        for round in 0..ROUNDS {
            for start in starts.iter_mut() {
                let (own, gap) = (*start, gaps[land.site(*start).mass.0]);
                if !restless.remove(&own) || gap == UNREACHED {
                    continue;
                }
                let (stride, far_enough) = (gap / 2, gap.saturating_mul(2));
                let near = self.around(land.site(own).cell, stride.saturating_add(far_enough))?;
                let rivals = Vec::from_iter(
                    near.iter().map(|&(id, _)| id).filter(|id| *id != own && taken.contains(id)),
                );
                let choices = near
                    .into_iter()
                    .filter(|&(id, cost)| cost <= stride && self.can_swap(own, id, band));
                let choices = Vec::from_iter(choices.map(|(id, _)| id));
                let field = self.navigator.distance_field_within(
                    self.map,
                    rivals.iter().map(|&id| land.site(id).cell),
                    far_enough,
                )?;
                let gap_at = |id| field.cost(land.site(id).cell).unwrap_or(far_enough);
                let best =
                    choices.into_iter().max_by_key(|&id| (gap_at(id), id == own, Reverse(id)));
                if let Some(best) = best.filter(|&best| taken.insert(best)) {
                    taken.remove(&own);
                    restless.extend(rivals);
                    restless.insert(best);
                    *start = best;
                }
            }
            progress((round + 1) as f64 / ROUNDS as f64);
        }
        Ok(())
    }

    fn can_swap(&self, own: SiteId, other: SiteId, band: &RangeInclusive<u64>) -> bool {
        let Site { mass, worth, .. } = self.land.site(other);
        *mass == self.land.site(own).mass && band.contains(worth)
    }

    /// The sites from which a cell can be reached within `budget`, and at what cost. Their order is the search's, and must decide nothing.
    fn around(&mut self, cell: Hex, budget: u64) -> Result<Vec<(SiteId, u64)>, SizeError> {
        let field = self.navigator.distance_field_within(self.map, [cell], budget)?;
        Ok(field.iter().filter_map(|(cell, cost)| Some((self.land.site_at[cell]?, cost))).collect())
    }
}

/// How many players each landmass gets, and the worth of the poorest share. Each player in turn goes where a share is then worth the most.
fn deal(land: &Land, allowed: &[SiteId], players: usize) -> Option<(Vec<usize>, f64)> {
    let mut sites = vec![0; land.masses.len()];
    allowed.iter().for_each(|&id| sites[land.site(id).mass.0] += 1);
    let offer = |mass: usize, dealt: usize| {
        let share = land.masses[mass].worth / (dealt + 1) as f64;
        // Positive floats are in the order of their bits.
        (dealt < land.masses[mass].fits.min(sites[mass]))
            .then_some((share.to_bits(), Reverse(mass)))
    };
    let mut offers = BinaryHeap::from_iter((0..sites.len()).filter_map(|mass| offer(mass, 0)));
    let (mut dealt, mut poorest) = (vec![0; sites.len()], f64::MAX);
    for _ in 0..players {
        let (share, Reverse(best)) = offers.pop()?;
        (dealt[best], poorest) = (dealt[best] + 1, f64::from_bits(share));
        offers.extend(offer(best, dealt[best]));
    }
    Some((dealt, poorest))
}
