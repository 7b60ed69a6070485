use crate::{GroundPattern, Hexagram, Trigram, ground_variant, lower_of, plain_kw_for};

/// The height of a ground type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GroundKind {
    /// Level ground.
    Flat,
    /// Below the level: water and lava.
    Sunken,
    /// Above it.
    Mountain,
}

impl GroundKind {
    /// Its name in lower case, as `elements.json` has it.
    #[must_use]
    pub const fn name(self) -> &'static str {
        ["flat", "sunken", "mountain"][self as usize]
    }
}

/// What the eight hexagrams with one lower trigram have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GroundType {
    /// Its name, for people.
    pub name: &'static str,
    /// Its height.
    pub kind: GroundKind,
    /// Whether it can be walked on.
    pub passable: bool,
    /// The sRGB color of its plain variant.
    pub color: [u8; 3],
    /// The pattern of its plain variant.
    pub pattern: GroundPattern,
}

impl GroundType {
    /// The ground type of a lower trigram.
    #[inline]
    #[must_use]
    pub const fn of(lower: Trigram) -> Self {
        let (name, kind, passable) = match lower {
            Trigram::Earth => ("Grass", GroundKind::Flat, true),
            Trigram::Wind => ("Sand", GroundKind::Flat, true),
            Trigram::Thunder => ("Snow/Ice", GroundKind::Flat, true),
            Trigram::Water => ("Water", GroundKind::Sunken, true),
            Trigram::Fire => ("Lava", GroundKind::Sunken, true),
            Trigram::Mountain => ("Mountain", GroundKind::Mountain, false),
            Trigram::Lake => ("Deep Water", GroundKind::Sunken, false),
            Trigram::Heaven => ("Stone", GroundKind::Flat, true),
        };
        let plain = ground_variant(plain_kw_for(lower));
        Self { name, kind, passable, color: plain.color, pattern: plain.pattern }
    }
}

/// A hexagram's ground type.
///
/// ```
/// use ground::{GroundType, Hexagram, Trigram, ground_type};
///
/// let marsh = Hexagram::new(8).unwrap();
/// assert_eq!(ground_type(marsh), GroundType::of(Trigram::Earth));
/// ```
#[inline]
#[must_use]
pub const fn ground_type(kw: Hexagram) -> GroundType {
    GroundType::of(lower_of(kw))
}

/// Whether it can be walked on: all but mountains and deep water.
///
/// ```
/// use ground::{Trigram, is_passable, plain_kw_for};
///
/// assert!(is_passable(plain_kw_for(Trigram::Earth)) && !is_passable(plain_kw_for(Trigram::Mountain)));
/// ```
#[inline]
#[must_use]
pub const fn is_passable(kw: Hexagram) -> bool {
    ground_type(kw).passable
}

/// Whether it is water, deep water or lava.
///
/// ```
/// use ground::{Trigram, is_sunken, plain_kw_for};
///
/// assert!(is_sunken(plain_kw_for(Trigram::Water)) && !is_sunken(plain_kw_for(Trigram::Earth)));
/// ```
#[inline]
#[must_use]
pub const fn is_sunken(kw: Hexagram) -> bool {
    matches!(ground_type(kw).kind, GroundKind::Sunken)
}

/// Whether it is a mountain.
///
/// ```
/// use ground::{Trigram, is_mountain, plain_kw_for};
///
/// assert!(is_mountain(plain_kw_for(Trigram::Mountain)) && !is_mountain(plain_kw_for(Trigram::Water)));
/// ```
#[inline]
#[must_use]
pub const fn is_mountain(kw: Hexagram) -> bool {
    matches!(ground_type(kw).kind, GroundKind::Mountain)
}
