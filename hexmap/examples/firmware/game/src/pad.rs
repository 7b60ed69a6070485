use hexcore::integer::IntPoint;

/// The buttons that are held, in the bits that a Game Boy Advance has for them.
#[derive(Clone, Copy)]
pub struct Pad(pub u16);

impl Pad {
    pub(crate) const FIRE: Self = Self(1);
    const RIGHT: Self = Self(1 << 4);
    const LEFT: Self = Self(1 << 5);
    const UP: Self = Self(1 << 6);
    const DOWN: Self = Self(1 << 7);

    /// A player who never stops firing, and turns every half second.
    pub fn scripted(frame: u32) -> Self {
        let [right, left, up, down] = [Self::RIGHT.0, Self::LEFT.0, Self::UP.0, Self::DOWN.0];
        let ways = [right, right | down, down, down | left, left, left | up, up, up | right];
        let dice =
            (frame / 32 + 1).wrapping_mul(0x9E37_79B9).rotate_left(7).wrapping_mul(0x85EB_CA6B);
        Self(Self::FIRE.0 | ways[dice as usize >> 29])
    }

    pub(crate) const fn holds(self, button: Self) -> bool {
        self.0 & button.0 != 0
    }

    /// Where it points, with a length of 256.
    pub(crate) fn heading(self) -> IntPoint {
        let axis = |less, more| i32::from(self.holds(more)) - i32::from(self.holds(less));
        let (x, y) = (axis(Self::LEFT, Self::RIGHT), axis(Self::UP, Self::DOWN));
        let length = if x != 0 && y != 0 { 181 } else { 256 };
        IntPoint::new(x * length, y * length)
    }
}
