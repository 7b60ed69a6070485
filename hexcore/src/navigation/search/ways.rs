use crate::Direction;

/// A set of directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ways(u32);

impl Ways {
    /// Those whose indices are bits of the lowest six.
    #[inline(always)]
    pub(crate) const fn from_bits(bits: u32) -> Self {
        Self(bits & 0b11_1111)
    }

    #[inline(always)]
    pub(crate) fn those(mut holds: impl FnMut(Direction) -> bool) -> Self {
        let mut bits = 0;
        for way in Direction::ALL {
            bits |= u32::from(holds(way)) << way.index();
        }
        Self(bits)
    }

    pub(crate) const fn contains(self, way: Direction) -> bool {
        self.0 >> way.index() & 1 != 0
    }

    /// Those that it has together with the next direction.
    pub(crate) const fn with_next(self) -> Self {
        Self(self.0 & (self.0 >> 1 | self.0 << 5))
    }
}

impl Iterator for Ways {
    type Item = Direction;

    #[inline(always)]
    fn next(&mut self) -> Option<Direction> {
        let way = *Direction::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(way)
    }
}
