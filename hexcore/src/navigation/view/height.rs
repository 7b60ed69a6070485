/// The heights of a cell, in any unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Height {
    /// What a unit there stands on.
    pub ground: i32,
    /// How high the cell blocks sight: its ground, or the tops of its trees.
    pub top: i32,
}
