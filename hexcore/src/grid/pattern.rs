use super::{Direction, Transform};

/// Some of a cell's six sides: those where a road leaves it, or where its neighbor is land too.
///
/// There are 64 patterns. Few pictures show them all, since most are another one turned:
///
/// ```
/// use hexcore::grid::{Pattern, Symmetry};
/// use hexcore::{Hex, Transform};
///
/// let road = [Hex::new(0, 1), Hex::new(0, 0), Hex::new(0, -1)];
/// let pattern = Pattern::from_fn(|side| road.contains(&(road[1] + side)));
/// let class = pattern.class(Symmetry::Turns);
/// // Draw picture 5 of 14, the straight road, turned by two sixths.
/// assert_eq!((class.index, class.transform), (5, Transform::Rot120));
/// assert_eq!(class.first.transformed(class.transform), pattern);
/// ```
#[doc(alias = "autotile", alias = "bitmask")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern(u8);

/// What may be done to a picture, so that it shows other patterns than its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Nothing, as when it has shadows. That takes 64 pictures.
    None,
    /// It may be turned. That takes 14.
    Turns,
    /// It may be turned and mirrored. That takes 13.
    TurnsAndMirrors,
}

/// Which picture shows a pattern, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PatternClass {
    /// The picture's place in [`Symmetry::patterns`].
    pub index: u8,
    /// The pattern that it is drawn with: the least of the class.
    pub first: Pattern,
    /// The earliest in [`Transform::ALL`] that takes `first` to the pattern. So it mirrors only where no turn will do.
    pub transform: Transform,
}

impl Pattern {
    /// No side.
    pub const EMPTY: Self = Self(0);
    /// All six.
    pub const FULL: Self = Self(63);

    /// The sides for which `has` holds.
    ///
    /// ```
    /// use hexcore::grid::Pattern;
    /// use hexcore::{Direction, Hex};
    ///
    /// let is_land = |cell: Hex| cell.q > 0;
    /// let coast = Pattern::from_fn(|side| is_land(Hex::ZERO + side));
    /// assert_eq!(Direction::ALL.into_iter().filter(|&side| coast.contains(side)).count(), 2);
    /// ```
    #[inline]
    pub fn from_fn(mut has: impl FnMut(Direction) -> bool) -> Self {
        Direction::ALL.into_iter().fold(Self::EMPTY, |pattern, side| pattern.with(side, has(side)))
    }

    /// A number below 64, with a bit for each side at its [`Direction::index`].
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether it has this side.
    #[inline]
    #[must_use]
    pub const fn contains(self, side: Direction) -> bool {
        self.0 >> side.index() & 1 != 0
    }

    /// The same with one side put in or taken out.
    ///
    /// ```
    /// use hexcore::Direction;
    /// use hexcore::grid::Pattern;
    ///
    /// assert!(!Pattern::FULL.with(Direction::RS, false).contains(Direction::RS));
    /// ```
    #[inline]
    #[must_use]
    pub const fn with(self, side: Direction, has: bool) -> Self {
        Self(self.0 & !(1 << side.index()) | (has as u8) << side.index())
    }

    /// Where a transform takes its sides.
    ///
    /// ```
    /// use hexcore::grid::Pattern;
    /// use hexcore::{Direction, Transform};
    ///
    /// let (side, turn) = (Direction::QS, Transform::new(false, 2));
    /// let dead_end = Pattern::EMPTY.with(side, true);
    /// assert!(dead_end.transformed(turn).contains(turn.apply_to_direction(side)));
    /// ```
    #[must_use]
    pub const fn transformed(self, transform: Transform) -> Self {
        let (mut moved, mut index) = (Self::EMPTY, 0);
        while index < 6 {
            let side = Direction::ALL[index];
            moved = moved.with(transform.apply_to_direction(side), self.contains(side));
            index += 1;
        }
        moved
    }

    /// The picture and the transform that show it. This is one look-up in a table.
    #[inline]
    #[must_use]
    pub const fn class(self, symmetry: Symmetry) -> PatternClass {
        static TURNED: [PatternClass; 64] = Symmetry::Turns.classes();
        static MIRRORED: [PatternClass; 64] = Symmetry::TurnsAndMirrors.classes();
        match symmetry {
            Symmetry::None => {
                PatternClass { index: self.0, first: self, transform: Transform::Identity }
            }
            Symmetry::Turns => TURNED[self.index() % 64],
            Symmetry::TurnsAndMirrors => MIRRORED[self.index() % 64],
        }
    }
}

impl Symmetry {
    /// The patterns to draw a picture for: the first of each class, from the least up.
    ///
    /// ```
    /// use hexcore::grid::Symmetry;
    ///
    /// let all = [Symmetry::None, Symmetry::Turns, Symmetry::TurnsAndMirrors];
    /// assert_eq!(all.map(|symmetry| symmetry.patterns().count()), [64, 14, 13]);
    /// ```
    pub fn patterns(self) -> impl Iterator<Item = Pattern> + Clone {
        (0..64).map(Pattern).filter(move |&pattern| pattern.class(self).first == pattern)
    }

    /// The transforms that it allows.
    #[must_use]
    pub const fn transforms(self) -> &'static [Transform] {
        let count = match self {
            Self::None => 1,
            Self::Turns => 6,
            Self::TurnsAndMirrors => 12,
        };
        Transform::ALL.split_at(count).0
    }

    /// The class of each pattern.
    const fn classes(self) -> [PatternClass; 64] {
        let empty =
            PatternClass { index: 0, first: Pattern::EMPTY, transform: Transform::Identity };
        let mut all = [empty; 64];
        let (mut bits, mut index) = (1, 0);
        while bits < 64 {
            let first = Pattern(bits);
            // Only the empty pattern is of class 0, so this one has not been reached yet.
            if all[first.index()].index == 0 {
                index += 1;
                let mut left = self.transforms();
                while let [earlier @ .., transform] = left {
                    all[first.transformed(*transform).index()] =
                        PatternClass { index, first, transform: *transform };
                    left = earlier;
                }
            }
            bits += 1;
        }
        all
    }
}
