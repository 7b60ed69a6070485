//! Lent nodes, cut into the arrays of one search.

use bytemuck::Pod;

use super::SearchNode;

/// Why a method gave up. None ever gives a wrong answer instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// The search came to the border of its window.
    Narrow,
    /// It needs this many nodes.
    NoRoom(usize),
    /// It met something that only a more general method can deal with.
    Unsuited,
}

/// The nodes that have not been given out yet.
pub(crate) struct Arena<'a> {
    rest: &'a mut [SearchNode],
    /// How many have from the start, and how many there were.
    used: usize,
    all: usize,
}

impl<'a> Arena<'a> {
    pub(crate) const fn new(nodes: &'a mut [SearchNode]) -> Self {
        Self { all: nodes.len(), rest: nodes, used: 0 }
    }

    pub(crate) const fn reborrow(&mut self) -> Arena<'_> {
        Arena { rest: self.rest, used: self.used, all: self.all }
    }

    /// How many nodes hold `len` values.
    pub(crate) const fn nodes_for<T>(len: usize) -> usize {
        (len as u64 * size_of::<T>() as u64).div_ceil(size_of::<SearchNode>() as u64) as usize
    }

    /// Where the next array will begin.
    pub(crate) const fn used(&self) -> usize {
        self.used
    }

    pub(crate) const fn left(&self) -> usize {
        self.rest.len()
    }

    /// Checks that so many more nodes can be taken.
    pub(crate) const fn require(&self, nodes: usize) -> Result<(), Halt> {
        if nodes <= self.left() {
            Ok(())
        } else {
            Err(Halt::NoRoom(self.all - self.left() + nodes))
        }
    }

    /// What to say when an array of no foreseeable length has filled up.
    pub(crate) const fn exhausted(&self) -> Halt {
        Halt::NoRoom(self.all + self.all / 2 + 1)
    }

    /// An array that holds whatever an earlier search left there. Room for it must have been required.
    pub(crate) fn take<T: Pod>(&mut self, len: usize) -> &'a mut [T] {
        let (taken, rest) = core::mem::take(&mut self.rest).split_at_mut(Self::nodes_for::<T>(len));
        (self.rest, self.used) = (rest, self.used + taken.len());
        as_array(taken, len)
    }

    /// The same from the end of the nodes.
    pub(crate) fn take_last<T: Pod>(&mut self, len: usize) -> &'a mut [T] {
        let kept = self.left() - Self::nodes_for::<T>(len);
        let (rest, taken) = core::mem::take(&mut self.rest).split_at_mut(kept);
        self.rest = rest;
        as_array(taken, len)
    }
}

#[inline]
fn as_array<T: Pod>(nodes: &mut [SearchNode], len: usize) -> &mut [T] {
    let bytes: &mut [u8] = bytemuck::cast_slice_mut(nodes);
    bytemuck::cast_slice_mut(&mut bytes[..len * size_of::<T>()])
}
