use crate::navigation::search::node::{NONE, Node};

/// The cells of a field, as settled nodes that each name the `next`.
#[derive(Clone, Copy)]
pub(super) struct List {
    pub(super) first: u32,
    last: u32,
    pub(super) len: usize,
}

impl List {
    pub(super) const EMPTY: Self = Self { first: NONE, last: NONE, len: 0 };

    #[inline]
    pub(super) fn push(&mut self, nodes: &mut [impl Node], index: u32) {
        *nodes
            .get_mut(self.last as usize)
            .map_or(&mut self.first, |last| &mut last.state_mut().next) = index;
        (self.last, self.len) = (index, self.len + 1);
    }
}
