//! The steps that no piece has: those across the seams of a map that wraps, and links. The cells at their ends are the first gates.

use std::ops::Range;

use hexcore::walls::Link;
use hexcore::{Direction, Hex, Wrap};

use super::cost::{Cost, Total};
use super::directory::Directory;
use super::gate::Gate;
use super::islands::{Bond, Islands, Joiner};
use super::steps::Steps;

#[derive(Clone, Copy)]
pub(super) struct Crossing {
    from: Gate,
    pub(super) way: Direction,
    pub(super) to: Gate,
}

/// A link between two gates, which leads one way.
#[derive(Clone, Copy)]
pub(super) struct Leap {
    pub(super) from: Gate,
    pub(super) to: Gate,
    pub(super) cost: u32,
}

#[derive(Clone, Default)]
pub(super) struct Seam {
    /// How many gates it has.
    len: usize,
    /// In the order of the gates that they leave.
    crossings: Box<[Crossing]>,
    /// Likewise, and then in that of the gates that they lead to.
    pub(super) leaps: Box<[Leap]>,
    /// Those of the whole map. Their parts are the islands on the rim of its largest piece.
    pub(super) islands: Islands,
}

impl Seam {
    /// Also returns the cells of its gates, which are in order.
    pub(super) fn new(steps: &Steps) -> (Self, Vec<Hex>) {
        let region = steps.region;
        let crossings = |hex: Hex| {
            let cross =
                move |way| Some((way, region.neighbor(hex, way).filter(|&to| to != hex + way)?));
            Direction::ALL.into_iter().filter_map(cross)
        };
        let mut cells: Vec<Hex> = steps.each_link().flat_map(|link| [link.from, link.to]).collect();
        if region.wrapping() != Wrap::None {
            cells.extend(
                steps.cells().map(|cell| cell.hex).filter(|&hex| crossings(hex).next().is_some()),
            );
        }
        cells.sort_unstable();
        cells.dedup();
        let gate = |hex: Hex| Gate(cells.partition_point(|&cell| cell < hex) as u32);
        let from = |&hex: &Hex| {
            crossings(hex).map(move |(way, to)| Crossing { from: gate(hex), way, to: gate(to) })
        };
        let crossings = cells.iter().flat_map(from).collect();
        let leaps = leaps(steps, |hex| Some(gate(hex))).unwrap_or_default();
        (Self { len: cells.len(), crossings, leaps, islands: Islands::default() }, cells)
    }

    /// Takes in new links. `None` if one has an end that is none of its gates.
    pub(super) fn relink(&mut self, steps: &Steps, directory: &Directory) -> Option<()> {
        self.leaps = leaps(steps, |hex| directory.among_first(self.len, hex))?;
        Some(())
    }

    /// The numbers of the leaps that leave a gate.
    pub(super) fn leaps_from(&self, from: Gate) -> Range<usize> {
        self.leaps.partition_point(|leap| leap.from < from)
            ..self.leaps.partition_point(|leap| leap.from <= from)
    }

    #[inline]
    pub(super) const fn has(&self, gate: Gate) -> bool {
        gate.index() < self.len
    }

    pub(super) fn crossings(&self, from: Gate) -> impl Iterator<Item = &Crossing> {
        let first = self.crossings.partition_point(|crossing| crossing.from < from);
        self.crossings[first..].iter().take_while(move |crossing| crossing.from == from)
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.crossings) + size_of_val(&*self.leaps) + self.islands.bytes()
    }

    /// Joins the islands of the largest piece, whose rim is the open gates of the seam.
    pub(super) fn join(
        &mut self,
        steps: &Steps,
        directory: &Directory,
        rim: &[Gate],
        islands: &Islands,
    ) {
        let mut places = vec![None; self.len];
        rim.iter().enumerate().for_each(|(place, gate)| places[gate.index()] = Some(place));
        let has_step = |to: Gate, way| steps.onto(directory.cell(to), way) != Total::NONE;
        let bond = |&Crossing { from, way, to }: &Crossing| {
            let ends =
                places[from.index()].zip(places[to.index()]).filter(|_| has_step(to, way))?;
            Some((ends, if has_step(from, -way) { Bond::Firm } else { Bond::Loose }))
        };
        let by_leap = |&Leap { from, to, .. }: &Leap| {
            let leads_back =
                self.leaps[self.leaps_from(to)].binary_search_by_key(&from, |back| back.to).is_ok();
            Some((
                places[from.index()].zip(places[to.index()])?,
                if leads_back { Bond::Firm } else { Bond::Loose },
            ))
        };
        let bonds: Vec<_> = self
            .crossings
            .iter()
            .filter_map(bond)
            .chain(self.leaps.iter().filter_map(by_leap))
            .collect();
        let has_one_way_steps =
            islands.have_one_way_steps() || bonds.iter().any(|&(_, bond)| bond == Bond::Loose);
        self.islands = Islands::new(has_one_way_steps, |wanted| {
            let (parts, mut joiner) = (&islands[wanted], Joiner::new(islands[wanted].on_rim));
            for &((a, b), _) in
                bonds.iter().filter(|&&(_, bond)| bond == wanted || bond == Bond::Firm)
            {
                joiner.join(parts.of_gate(a), parts.of_gate(b));
            }
            joiner.finish([].into_iter(), 0..parts.on_rim)
        });
    }
}

/// The links of a map, unless the end of one has no `gate`.
fn leaps(steps: &Steps, gate: impl Fn(Hex) -> Option<Gate>) -> Option<Box<[Leap]>> {
    let leap =
        |link: Link| Some(Leap { from: gate(link.from)?, to: gate(link.to)?, cost: link.cost });
    steps.each_link().map(leap).collect()
}
