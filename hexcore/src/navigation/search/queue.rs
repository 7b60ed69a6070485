//! The priority queue of a search, threaded through its nodes.

use super::node::{NONE, Node};

/// A bucket queue for keys that never fall below the last one taken. Equal keys come last in, first out.
///
/// A key in the current block of 64 has a bucket of its own, so small costs take one step each way.
/// Any other key waits in the bucket of the highest bit in which it differs from the block, and moves
/// to a nearer bucket when its turn comes. That is a radix heap, so costs of any size are right too.
#[derive(Clone)]
pub(crate) struct Queue {
    heads: [u32; 128],
    /// Which buckets hold anything: the block's, then the far ones.
    filled: [u64; 2],
    block: u64,
}

impl Queue {
    /// An empty queue, for keys from `least` up.
    #[inline]
    pub(crate) fn new(least: u64) -> Self {
        Self { heads: [NONE; 128], filled: [0; 2], block: least & !63 }
    }

    #[inline]
    fn bucket(&self, key: u64) -> usize {
        let difference = key ^ self.block;
        if difference < 64 { difference as usize } else { 64 + difference.ilog2() as usize }
    }

    /// Adds a node under its key.
    #[inline]
    pub(crate) fn push<N: Node>(&mut self, nodes: &mut [N], index: u32, key: u64) {
        let next = match key ^ self.block {
            near @ ..64 => self.replace_head(near as usize, index),
            _ => self.replace_far_head(key, index),
        };
        nodes[index as usize].state_mut().next = next;
        if let Some(next) = nodes.get_mut(next as usize) {
            next.state_mut().previous = index;
        }
    }

    #[inline]
    fn replace_head(&mut self, bucket: usize, index: u32) -> u32 {
        self.filled[bucket / 64] |= 1 << (bucket % 64);
        core::mem::replace(&mut self.heads[bucket], index)
    }

    #[cold]
    fn replace_far_head(&mut self, key: u64, index: u32) -> u32 {
        self.replace_head(self.bucket(key), index)
    }

    /// Takes out a node that was added under this key.
    #[inline]
    pub(crate) fn remove<N: Node>(&mut self, nodes: &mut [N], index: u32, key: u64) {
        let (node, bucket) = (*nodes[index as usize].state(), self.bucket(key));
        if self.heads[bucket] == index {
            self.behead(bucket, node.next);
        } else {
            nodes[node.previous as usize].state_mut().next = node.next;
            if let Some(next) = nodes.get_mut(node.next as usize) {
                next.state_mut().previous = node.previous;
            }
        }
    }

    /// Takes out a node with the least key, and gives both. Nodes do not hold their keys, so it may ask.
    #[inline]
    pub(crate) fn pop<N: Node>(
        &mut self,
        nodes: &mut [N],
        key_of: impl Fn(&N, u32) -> u64,
    ) -> Option<(u32, u64)> {
        if self.filled[0] == 0 {
            self.next_block(nodes, key_of)?;
        }
        let bucket = self.filled[0].trailing_zeros() as usize % 64;
        let index = self.heads[bucket];
        self.behead(bucket, nodes[index as usize].state().next);
        Some((index, self.block + bucket as u64))
    }

    /// A head's `previous` is never read, so the new head is not touched.
    #[inline]
    fn behead(&mut self, bucket: usize, next: u32) {
        self.heads[bucket] = next;
        self.filled[bucket / 64] &= !(u64::from(next == NONE) << (bucket % 64));
    }

    /// Moves on to the block of the least key, and spreads out the nearest far bucket.
    #[cold]
    fn next_block<N: Node>(
        &mut self,
        nodes: &mut [N],
        key_of: impl Fn(&N, u32) -> u64,
    ) -> Option<()> {
        let bucket = 64 + (self.filled[1] != 0).then(|| self.filled[1].trailing_zeros())? as usize;
        let (mut index, mut last, mut least) = (self.heads[bucket], NONE, u64::MAX);
        self.behead(bucket, NONE);
        while let Some(node) = nodes.get_mut(index as usize) {
            (node.state_mut().previous, least) = (last, least.min(key_of(node, index)));
            (last, index) = (index, node.state().next);
        }
        self.block = least & !63;
        // Oldest first, which keeps the order among equal keys.
        while let Some(&node) = nodes.get(last as usize) {
            self.push(nodes, last, key_of(&node, last));
            last = node.state().previous;
        }
        Some(())
    }
}
