use crate::Hex;
use crate::walls::{Link, Links};

/// A bit for each hash of the cells that have links. It spares most cells the search for theirs.
pub(super) struct LinkEnds([u64; 32]);

impl LinkEnds {
    pub(super) fn new(links: Option<Links<&[Link]>>, is_backward: bool) -> Self {
        let mut words = [0; 32];
        for link in links.into_iter().flat_map(Links::iter) {
            let bit = Self::bit(if is_backward { link.to } else { link.from });
            words[bit / 64] |= 1 << (bit % 64);
        }
        Self(words)
    }

    #[inline(always)]
    const fn bit(Hex { q, r }: Hex) -> usize {
        (((q as u32).wrapping_mul(0x9E37_79B9) >> 21).wrapping_add(r as u32) % 2048) as usize
    }

    #[inline(always)]
    pub(super) const fn may_have(&self, cell: Hex) -> bool {
        self.0[Self::bit(cell) / 64] >> (Self::bit(cell) % 64) & 1 != 0
    }
}
