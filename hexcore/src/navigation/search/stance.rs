use crate::{Corner, Diagonal, Direction, Hex, Region, Transform};

/// One way that a unit can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stance {
    pub(crate) cell: Hex,
    pub(crate) posture: Posture,
}

/// All of a stance but its cell, in five bits: three for the facing, and two for the corner of the cell that the unit stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Posture(pub(crate) u8);

/// The two corners that are named after a cell.
const TIPS: [Diagonal; 2] = [Diagonal::PlusQ, Diagonal::MinusQ];

impl Posture {
    pub(crate) const PLAIN: Self = Self(0);
    /// These two are no unit's. They are left for marks on cells.
    pub(crate) const SPARE: [Self; 2] = [Self(24), Self(25)];

    #[inline]
    pub(crate) const fn facing(self) -> Option<Direction> {
        match self.0 % 8 {
            0 => None,
            facing => Some(Direction::ALL[(facing as usize - 1) % 6]),
        }
    }

    #[inline]
    pub(crate) const fn with_facing(self, facing: Direction) -> Self {
        Self(self.0 / 8 * 8 + facing.index() as u8 + 1)
    }

    #[inline]
    pub(crate) const fn is_on_corner(self) -> bool {
        self.0 >= 8
    }

    /// The same in the middle of its cell.
    pub(crate) const fn off_corner(self) -> Self {
        Self(self.0 % 8)
    }

    /// All that a unit can take on, if it has this one.
    pub(crate) fn alike(self) -> impl Iterator<Item = Self> + Clone {
        let tips = if self.is_on_corner() { 1..3 } else { 0..1 };
        let facings = if self.facing().is_some() { 1..7 } else { 0..1 };
        tips.flat_map(move |tip| facings.clone().map(move |facing| Self(8 * tip + facing)))
    }
}

impl Stance {
    #[inline]
    pub(crate) const fn plain(cell: Hex) -> Self {
        Self { cell, posture: Posture::PLAIN }
    }

    #[inline]
    pub(crate) const fn facing(self) -> Option<Direction> {
        self.posture.facing()
    }

    #[inline]
    pub(crate) const fn with_facing(self, facing: Direction) -> Self {
        Self { cell: self.cell, posture: self.posture.with_facing(facing) }
    }

    #[inline]
    pub(crate) fn corner(self) -> Option<Corner> {
        let tip = TIPS.get(usize::from(self.posture.0 / 8).checked_sub(1)?)?;
        Some(Corner::new(self.cell, *tip))
    }

    /// The cells that a unit with this footprint covers, its own first.
    #[inline]
    pub(crate) fn cells(self, footprint: &[Hex]) -> impl Iterator<Item = Hex> + Clone {
        const AROUND_FIRST_TIP: [Hex; 2] = {
            let [_, first, second] = Corner::new(Hex::ZERO, TIPS[0]).cells();
            [first, second]
        };
        // The second tip lies opposite the first.
        let (others, turns) = match self.posture.0 / 8 {
            0 => (footprint, self.facing().map_or(0, Direction::index)),
            tip => (&AROUND_FIRST_TIP[..], 3 * usize::from(tip - 1)),
        };
        let swing = Transform::new(false, turns as i32);
        core::iter::once(self.cell)
            .chain(others.iter().map(move |&offset| self.cell + swing.apply(offset)))
    }

    /// On a corner, with the same facing.
    pub(crate) const fn moved_to(self, corner: Corner) -> Self {
        let (cell, tip) = corner.parts();
        let tip = if matches!(tip, Diagonal::PlusQ) { 8 } else { 16 };
        Self { cell, posture: Posture(self.posture.off_corner().0 + tip) }
    }

    #[inline]
    pub(crate) fn shifted(self, by: Hex) -> Self {
        Self { cell: self.cell + by, ..self }
    }

    /// As the map names it, unless its cell is off the map.
    #[inline]
    pub(crate) fn on(self, region: &Region) -> Option<Self> {
        Some(Self { cell: region.wrap(self.cell)?, ..self })
    }

    /// The cell that a step in a direction is taken from, and where it leads.
    #[inline]
    pub(crate) fn stepped(self, way: Direction) -> (Hex, Self) {
        match usize::from(self.posture.0 / 8).checked_sub(1) {
            None => (self.cell, self.shifted(way.step())),
            Some(tip) => {
                let (from, corner) = CORNER_STEPS[tip % 2][way.index()];
                (self.cell + from, self.moved_to(corner).shifted(self.cell))
            }
        }
    }
}

/// For each tip of the cell at the origin, and each direction: the cell that a step is taken from, and the corner that it leads to.
///
/// A unit on a corner goes along an edge. For one of its three cells, the next corner round that cell is an end of the side
/// in that direction. The unit goes there, and so gains the cell beyond that side.
static CORNER_STEPS: [[(Hex, Corner); 6]; 2] = {
    let (mut steps, mut at) = ([[(Hex::ZERO, Corner::new(Hex::ZERO, TIPS[0])); 6]; 2], 0);
    while at < 2 * 6 * 3 * 2 {
        let (tip, way, end) = (at % 2, Direction::ALL[at / 2 % 6], at / 36);
        let (cell, next) =
            (Corner::new(Hex::ZERO, TIPS[tip]).cells()[at / 12 % 3], way.corners()[end]);
        let (owner, now) = Corner::new(cell, next.rotated(2 * end as i32 - 1)).parts();
        if owner.q == 0 && owner.r == 0 && now.index() == TIPS[tip].index() {
            steps[tip][way.index()] = (cell, Corner::new(cell, next));
        }
        at += 1;
    }
    steps
};
