//! Which cells are joined at all, whatever it costs. Each piece knows that for its own, from what its halves know.

use std::ops::Index;

/// What counts as joining two neighbors.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bond {
    /// A step either way. There is no way between two such islands.
    Loose,
    /// A step each way. There is a way between any two cells of such an island.
    Firm,
}

/// A list of numbers, in as little memory as they need.
#[derive(Clone, Default, PartialEq, Eq)]
enum Numbers {
    #[default]
    Zeros,
    Small(Box<[u8]>),
    Large(Box<[u32]>),
}

impl Numbers {
    fn new(numbers: &[u32]) -> Self {
        match numbers.iter().fold(0, |most, &number| number.max(most)) {
            0 => Self::Zeros,
            1..=255 => Self::Small(numbers.iter().map(|&number| number as u8).collect()),
            _ => Self::Large(numbers.into()),
        }
    }

    #[inline]
    fn get(&self, index: usize) -> usize {
        match self {
            Self::Zeros => 0,
            Self::Small(numbers) => numbers[index].into(),
            Self::Large(numbers) => numbers[index] as usize,
        }
    }

    fn bytes(&self) -> usize {
        match self {
            Self::Zeros => 0,
            Self::Small(numbers) => numbers.len(),
            Self::Large(numbers) => size_of_val(&**numbers),
        }
    }
}

/// The islands of a piece. They are made of parts: a leaf's cells, or the islands that reach the rims of a fork's halves.
#[derive(Clone, Default)]
pub(super) struct Partition {
    of_parts: Numbers,
    of_rim: Numbers,
    /// So many reach the rim. They have the first numbers, in its order.
    pub(super) on_rim: usize,
}

impl Partition {
    #[inline]
    pub(super) fn of_part(&self, part: usize) -> usize {
        self.of_parts.get(part)
    }

    /// The island of the gate at a place in the rim.
    pub(super) fn of_gate(&self, place: usize) -> usize {
        self.of_rim.get(place)
    }
}

/// Parts that are being joined into islands.
pub(super) struct Joiner(Vec<u32>);

impl Joiner {
    pub(super) fn new(parts: usize) -> Self {
        Self((0..parts as u32).collect())
    }

    #[inline]
    fn leader(&mut self, mut part: usize) -> usize {
        while self.0[part] as usize != part {
            self.0[part] = self.0[self.0[part] as usize];
            part = self.0[part] as usize;
        }
        part
    }

    #[inline]
    pub(super) fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.leader(a), self.leader(b));
        self.0[a.max(b)] = a.min(b) as u32;
    }

    /// Takes the part of each gate of the rim, and all parts that will be asked about.
    pub(super) fn finish(
        mut self,
        rim: impl Iterator<Item = usize>,
        parts: impl Iterator<Item = usize>,
    ) -> Partition {
        let (mut numbers, mut of_parts, mut count) =
            (vec![None; self.0.len()], vec![0; self.0.len()], 0);
        let mut number =
            |part| *numbers[self.leader(part)].get_or_insert_with(|| (count, count += 1).0);
        let of_rim: Vec<u32> = rim.map(&mut number).collect();
        parts.for_each(|part| of_parts[part] = number(part));
        let on_rim = of_rim.iter().max().map_or(0, |&last| last as usize + 1);
        Partition { of_parts: Numbers::new(&of_parts), of_rim: Numbers::new(&of_rim), on_rim }
    }
}

/// A partition for each bond.
#[derive(Clone, Default)]
pub(super) struct Islands {
    loose: Partition,
    /// `None` without one-way steps, when it is the same.
    firm: Option<Box<Partition>>,
}

impl Islands {
    pub(super) fn new(has_one_way_steps: bool, partition: impl Fn(Bond) -> Partition) -> Self {
        Self {
            loose: partition(Bond::Loose),
            firm: has_one_way_steps.then(|| Box::new(partition(Bond::Firm))),
        }
    }

    pub(super) const fn have_one_way_steps(&self) -> bool {
        self.firm.is_some()
    }

    /// Whether the piece above would see no difference.
    pub(super) fn look_like(&self, other: &Self) -> bool {
        self.have_one_way_steps() == other.have_one_way_steps()
            && [Bond::Loose, Bond::Firm]
                .into_iter()
                .all(|bond| self[bond].of_rim == other[bond].of_rim)
    }

    pub(super) fn bytes(&self) -> usize {
        let bytes = |partition: &Partition| partition.of_parts.bytes() + partition.of_rim.bytes();
        bytes(&self.loose)
            + self.firm.as_ref().map_or(0, |firm| size_of::<Partition>() + bytes(firm))
    }
}

impl Index<Bond> for Islands {
    type Output = Partition;

    #[inline]
    fn index(&self, bond: Bond) -> &Partition {
        self.firm.as_deref().filter(|_| bond == Bond::Firm).unwrap_or(&self.loose)
    }
}
