//! A piece that is not cut any further. Its tables come from the map's steps.

use hexcore::Hex;

use super::across::Across;
use super::chunk::Entries;
use super::cost::{Cost, Slate, Total, Width, by_width};
use super::cut::{Spot, extent};
use super::gate::{Gate, Heading};
use super::islands::{Bond, Islands, Joiner};
use super::patch::{AREA, Labels, Patch, Place, SIDE, SPAN, Shape};
use super::signposts::Signposts;
use super::steps::Steps;

/// So many gates are searched from at once.
const BATCH: usize = 32;

#[derive(Clone)]
pub(super) struct Leaf {
    pub(super) cells: Shape,
    /// Open or not, from the last to the first.
    pub(super) gates: Box<[Gate]>,
    /// Without them, a way across has to be searched for.
    pub(super) signposts: Option<Signposts>,
}

impl Leaf {
    /// `None` if the piece is too large.
    pub(super) fn new(spots: &[Spot]) -> Option<Self> {
        let cells = (spots.len() <= AREA).then(|| spots.iter().map(|spot| spot.hex))?;
        let start = |axis: fn(Hex) -> i32| {
            let (least, most) = extent(cells.clone().map(axis)).unwrap_or((0, 0));
            (most - least < SPAN).then_some(least)
        };
        let least = Hex::new(start(|hex| hex.q)?, start(|hex| hex.r)?);
        let mut gates: Box<[Gate]> = spots.iter().filter_map(|spot| spot.gate).collect();
        gates.sort_unstable_by(|a, b| b.cmp(a));
        Some(Self { cells: Shape::new(least, cells), gates, signposts: None })
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>()
            + size_of_val(&*self.gates)
            + self.signposts.as_ref().map_or(0, |posts| posts.bytes())
    }

    /// Its islands, whose parts are the indices of its places.
    pub(super) fn islands(&self, steps: &Steps, rim: &[Place]) -> Islands {
        let (open, mut entered) = (self.cells.open(steps), [0_u8; AREA]);
        let mut parts = 0;
        for (column, rows, cells) in open.runs(steps) {
            parts = Place::new(column, rows.start).index();
            steps.visit(cells, |entries: Entries<Total>| {
                let bit = |way: usize| u8::from(entries[way] != Total::NONE) << way;
                (entered[parts], parts) = ((0..6).map(bit).sum(), parts + 1);
            });
        }
        // Each pair of neighbors once, with how many steps join them.
        let for_each_pair = |visit: &mut dyn FnMut(usize, usize, u8)| {
            for place in open.places() {
                for way in (2..5).filter(|&way| open.contains(place.beside(way))) {
                    let (a, b) = (place.index(), place.beside(way).index());
                    visit(a, b, (entered[a] >> way & 1) + (entered[b] >> ((way + 3) % 6) & 1));
                }
            }
        };
        let mut has_one_way_steps = false;
        if !steps.is_by_cell() {
            for_each_pair(&mut |_, _, steps| has_one_way_steps |= steps == 1);
        }
        Islands::new(has_one_way_steps, |bond| {
            let (mut joiner, enough) = (Joiner::new(parts), if bond == Bond::Firm { 2 } else { 1 });
            for_each_pair(&mut |a, b, steps| {
                if steps >= enough {
                    joiner.join(a, b);
                }
            });
            joiner.finish(rim.iter().map(|gate| gate.index()), open.places().map(Place::index))
        })
    }

    /// Its table, which counts ways that touch the rim too. It also renews or drops the signposts.
    pub(super) fn tabulate(
        &mut self,
        steps: &Steps,
        rim: &[Place],
        wants_signposts: bool,
        slate: &mut Slate,
    ) -> Across {
        let (open, narrowest) = (self.cells.open(steps), Self::likely_width(steps));
        let (across, signposts) = narrowest.or_wider(|width| {
            let signposts =
                (wants_signposts && !rim.is_empty()).then(|| Signposts::blank(&open, rim.len()));
            by_width!(width, T => tabulate::<T>(steps, open, rim, signposts, slate))
        });
        self.signposts = signposts;
        across
    }

    pub(super) fn likely_width(steps: &Steps) -> Width {
        Width::holding(Total::from(steps.least()) * SIDE as Total / 2)
    }
}

/// `None` if `T` is too narrow.
fn tabulate<T: Cost>(
    steps: &Steps,
    open: Shape,
    rim: &[Place],
    mut signposts: Option<Signposts>,
    slate: &mut Slate,
) -> Option<(Across, Option<Signposts>)> {
    let (labels, across) =
        slate.blank::<T>(AREA * BATCH + Across::len_for(rim.len())).split_at_mut(AREA * BATCH);
    let labels: &mut Labels<T, BATCH> = labels.as_chunks_mut().0.try_into().ok()?;
    let mut patch = Patch::new();
    patch.load(steps, open, Heading::Backward);
    patch.holds_steps.then_some(())?;
    for (first, gates) in (0..).step_by(BATCH).zip(rim.chunks(BATCH)) {
        patch.spread(labels, gates.iter().copied(), |_| false).then_some(())?;
        for (row, from) in across.chunks_mut(rim.len()).zip(rim) {
            row[first..][..gates.len()].copy_from_slice(&labels[from.index()][..gates.len()]);
        }
        signposts.take_if(|signposts| !signposts.point(first, &patch, labels));
    }
    Some((Across::new(across, rim.len())?, signposts))
}
