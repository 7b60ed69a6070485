use super::{Diagonal, Direction, Hex};

/// One of the 12 symmetries of a hexagon.
///
/// `Rot60` takes `(q, r, s)` to `(−s, −q, −r)`, and direction `i` to `i + 1`: clockwise with y up,
/// counterclockwise with y down. `Mirror` swaps `r` and `s`. `MirrorRotN` mirrors first.
///
/// ```
/// use hexcore::{Hex, Transform};
///
/// let turn = Transform::Mirror.then(Transform::Rot60);
/// assert_eq!(turn, Transform::MirrorRot60);
/// assert_eq!(turn.inverse().apply(turn.apply(Hex::new(3, 1))), Hex::new(3, 1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Transform {
    /// No change.
    #[default]
    Identity,
    /// One sixth of a turn.
    Rot60,
    /// Two sixths of a turn.
    Rot120,
    /// Half a turn.
    Rot180,
    /// Four sixths of a turn.
    Rot240,
    /// Five sixths of a turn.
    Rot300,
    /// Swaps `r` and `s`.
    Mirror,
    /// `Mirror`, then `Rot60`.
    MirrorRot60,
    /// `Mirror`, then `Rot120`.
    MirrorRot120,
    /// `Mirror`, then `Rot180`.
    MirrorRot180,
    /// `Mirror`, then `Rot240`.
    MirrorRot240,
    /// `Mirror`, then `Rot300`.
    MirrorRot300,
}

impl Transform {
    /// The 12 transforms, by index.
    pub const ALL: [Self; 12] = [
        Self::Identity,
        Self::Rot60,
        Self::Rot120,
        Self::Rot180,
        Self::Rot240,
        Self::Rot300,
        Self::Mirror,
        Self::MirrorRot60,
        Self::MirrorRot120,
        Self::MirrorRot180,
        Self::MirrorRot240,
        Self::MirrorRot300,
    ];

    /// Mirrors if `mirrored`, then applies `Rot60` `turns` times. Turns may be negative.
    ///
    /// ```
    /// use hexcore::{Hex, Transform};
    ///
    /// assert_eq!(Transform::new(false, 3).apply(Hex::new(2, 1)), Hex::new(-2, -1));
    /// ```
    #[must_use]
    pub const fn new(mirrored: bool, turns: i32) -> Self {
        Self::ALL[6 * mirrored as usize + turns.rem_euclid(6) as usize]
    }

    /// The position in [`Transform::ALL`].
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Whether it mirrors.
    #[must_use]
    pub const fn is_mirrored(self) -> bool {
        self.index() >= 6
    }

    /// How many times it applies `Rot60`, from 0 to 5.
    #[must_use]
    pub const fn turns(self) -> i32 {
        self as i32 % 6
    }

    /// The transform that does this one and then `next`.
    ///
    /// ```
    /// use hexcore::Transform;
    ///
    /// assert_eq!(Transform::Rot60.then(Transform::Rot120), Transform::Rot180);
    /// ```
    #[must_use]
    pub const fn then(self, next: Self) -> Self {
        Self::new(self.is_mirrored() != next.is_mirrored(), next.turned(self.turns()))
    }

    /// The transform that undoes this one.
    ///
    /// ```
    /// use hexcore::Transform;
    ///
    /// assert_eq!(Transform::Rot60.inverse(), Transform::Rot300);
    /// ```
    #[must_use]
    pub const fn inverse(self) -> Self {
        if self.is_mirrored() { self } else { Self::new(false, -self.turns()) }
    }

    /// Transforms a cell about (0, 0).
    ///
    /// ```
    /// use hexcore::{Hex, Transform};
    ///
    /// assert_eq!(Transform::Rot180.apply(Hex::new(2, -1)), Hex::new(-2, 1));
    /// ```
    #[doc(alias = "rotate", alias = "reflect", alias = "mirror")]
    #[must_use]
    pub const fn apply(self, hex: Hex) -> Hex {
        let (q, r, s) = (hex.q, hex.r, hex.s());
        let (r, s) = if self.is_mirrored() { (s, r) } else { (r, s) };
        let cycled = match self.turns() % 3 {
            0 => Hex::new(q, r),
            1 => Hex::new(s, q),
            _ => Hex::new(r, s),
        };
        if self.turns() % 2 == 0 { cycled } else { Hex::ZERO.minus(cycled) }
    }

    /// Transforms a cell about `center`.
    ///
    /// ```
    /// use hexcore::{Hex, Transform};
    ///
    /// assert_eq!(Transform::Rot180.apply_about(Hex::new(6, 5), Hex::new(5, 5)), Hex::new(4, 5));
    /// ```
    #[doc(alias = "rotate_around")]
    #[must_use]
    pub const fn apply_about(self, hex: Hex, center: Hex) -> Hex {
        self.apply(hex.minus(center)).plus(center)
    }

    /// Transforms a direction.
    ///
    /// ```
    /// use hexcore::{Direction, Transform};
    ///
    /// let (turn, facing) = (Transform::new(true, 1), Direction::QS);
    /// assert_eq!(turn.apply_to_direction(facing).step(), turn.apply(facing.step()));
    /// ```
    #[must_use]
    pub const fn apply_to_direction(self, direction: Direction) -> Direction {
        // The mirror's axis runs between directions 0 and 1.
        Direction::QS.rotated(self.turned(direction as i32) + self.is_mirrored() as i32)
    }

    /// Transforms a diagonal.
    #[must_use]
    pub const fn apply_to_diagonal(self, diagonal: Diagonal) -> Diagonal {
        Diagonal::PlusQ.rotated(-self.turned(-(diagonal as i32)))
    }

    /// Where an angle ends up, counted in sixths of a turn from the mirror's axis.
    const fn turned(self, angle: i32) -> i32 {
        self.turns() + if self.is_mirrored() { -angle } else { angle }
    }
}
