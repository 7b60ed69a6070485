//! Cuts the land into a territory for each player.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hexcore::{Hex, Navigable};

use super::{StartError, StartOptions};
use crate::limits::SizeError;
use crate::{HexMap, Navigator};

/// Some land, and how many players are to share it.
struct Share {
    cells: Vec<Hex>,
    players: usize,
    /// A cell at one end of it, and a cost within which that reaches all of it.
    end: Hex,
    reach: u64,
}

/// A cell of a share, and the costs from it to the share's two ends.
struct Place {
    cell: Hex,
    to_first: u64,
    to_last: u64,
}

/// The cells of each territory. None has fewer than the room that was asked for.
pub(super) fn divide(
    navigator: &mut Navigator,
    map: &dyn Navigable,
    worths: &HexMap<u32>,
    options: &StartOptions,
    progress: &mut dyn FnMut(f64),
) -> Result<Vec<Vec<Hex>>, StartError> {
    // Where nothing is worth anything, the cells themselves count.
    let weight = |cell: &Hex| 16 * u64::from(worths[*cell]) + 1;
    let landmasses = landmasses(navigator, map, options.room)?;
    let players = deal(&landmasses, weight, options)?;
    let shares = landmasses.into_iter().zip(players).filter(|&(_, players)| players > 0).rev();
    let mut shares = Vec::from_iter(shares.map(|(cells, players)| Share {
        end: cells[0],
        cells,
        players,
        reach: u64::MAX,
    }));
    let mut territories = Vec::new();
    while let Some(share) = shares.pop() {
        if share.players == 1 {
            territories.push(share.cells);
            progress(territories.len() as f64 / options.players as f64);
        } else {
            shares.extend(halve(navigator, map, share, weight, options.room)?);
        }
    }
    Ok(territories)
}

/// Those with room for a player. They and their cells are sorted, so that the order of a search decides nothing.
fn landmasses(
    navigator: &mut Navigator,
    map: &dyn Navigable,
    room: usize,
) -> Result<Vec<Vec<Hex>>, SizeError> {
    let (mut firsts, mut landmasses) = (Vec::new(), Vec::new());
    navigator.for_each_connected_region(map, |cell, size| {
        firsts.extend((size >= room as u64).then_some(cell))
    })?;
    for first in firsts {
        let mut cells =
            Vec::from_iter(navigator.distance_field(map, [first])?.iter().map(|(cell, _)| cell));
        cells.sort_unstable();
        landmasses.push(cells);
    }
    landmasses.sort_unstable_by_key(|cells| cells[0]);
    Ok(landmasses)
}

/// How many players each landmass gets. Each player in turn goes where a share is then worth the most.
fn deal(
    landmasses: &[Vec<Hex>],
    weight: impl Fn(&Hex) -> u64,
    options: &StartOptions,
) -> Result<Vec<usize>, StartError> {
    let StartOptions { players, room, .. } = *options;
    let fits = landmasses.iter().map(|cells| cells.len() / room).sum();
    if fits < players {
        return Err(StartError::TooLittleLand { players, room, fits });
    }
    let weights =
        Vec::from_iter(landmasses.iter().map(|cells| cells.iter().map(&weight).sum::<u64>()));
    let mut offers =
        BinaryHeap::from_iter(weights.iter().copied().zip((0..weights.len()).map(Reverse)));
    let mut dealt = vec![0; landmasses.len()];
    for _ in 0..players {
        let (_, Reverse(best)) = offers.pop().expect("they all fit");
        dealt[best] += 1;
        if dealt[best] < landmasses[best].len() / room {
            offers.push((weights[best] / (dealt[best] as u64 + 1), Reverse(best)));
        }
    }
    Ok(dealt)
}

/// Cuts a share across its length, where each side has the worth and the room for half of the players.
fn halve(
    navigator: &mut Navigator,
    map: &dyn Navigable,
    Share { cells, players, end, reach }: Share,
    weight: impl Fn(&Hex) -> u64,
    room: usize,
) -> Result<[Share; 2], SizeError> {
    let mut costs_to = |goal: Hex, budget: u64| {
        let field = navigator.distance_field_within(map, [goal], budget)?;
        Ok::<_, SizeError>(Vec::from_iter(
            cells.iter().map(|&cell| field.cost(cell).unwrap_or(budget)),
        ))
    };
    let farthest =
        |costs: &[u64]| costs.iter().copied().zip(cells.iter().copied()).max().unwrap_or((0, end));
    // The farthest cell from anywhere is at one end, and the farthest from that at the other.
    let (radius, first) = farthest(&costs_to(end, reach)?);
    let to_first = costs_to(first, radius.saturating_mul(2))?;
    let (length, last) = farthest(&to_first);
    let to_last = costs_to(last, length.saturating_add(length / 2))?;

    let along = cells.iter().zip(to_first).zip(to_last);
    let mut along =
        Vec::from_iter(along.map(|((&cell, to_first), to_last)| Place { cell, to_first, to_last }));
    along.sort_unstable_by_key(|place| {
        (place.to_first.wrapping_sub(place.to_last) as i64, place.to_first, place.cell)
    });
    let (near, far) = (players / 2, players - players / 2);
    let total: u64 = cells.iter().map(&weight).sum();
    let (wanted, mut sum) = (total / players as u64 * near as u64, 0);
    let cut = along.iter().take_while(|place| {
        sum += weight(&place.cell);
        sum <= wanted
    });
    let (before, after) = along.split_at(cut.count().clamp(near * room, cells.len() - far * room));
    let share = |part: &[Place], players, end, cost: fn(&Place) -> u64| Share {
        cells: part.iter().map(|place| place.cell).collect(),
        players,
        end,
        reach: part.iter().map(cost).max().unwrap_or(0),
    };
    Ok([
        share(after, far, last, |place| place.to_last),
        share(before, near, first, |place| place.to_first),
    ])
}
