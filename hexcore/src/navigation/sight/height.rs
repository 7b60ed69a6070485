/// The heights of a cell, in any unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Height {
    /// What a unit there stands on.
    pub ground: i32,
    /// How high the tops of its trees or roofs block sight. The ground blocks, even if this is lower.
    pub top: i32,
}
