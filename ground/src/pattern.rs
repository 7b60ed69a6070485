/// The marks that are drawn over a ground's color.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GroundPattern {
    /// None.
    Plain,
    /// Scattered dots.
    Dots,
    /// Wavy lines.
    Waves,
    /// Straight slanted lines.
    Stripes,
    /// Tufts of blades.
    Tufts,
    /// Jagged cracks.
    Cracks,
    /// Courses of blocks.
    Bricks,
    /// Small crosses of light.
    Sparks,
}

impl GroundPattern {
    /// Its name in lower case, as `elements.json` has it.
    #[must_use]
    pub const fn name(self) -> &'static str {
        ["plain", "dots", "waves", "stripes", "tufts", "cracks", "bricks", "sparks"][self as usize]
    }
}
