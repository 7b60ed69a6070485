/// One of the eight trigrams. Below, it is a ground type; above, a variant of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Trigram {
    /// ☷ Grass, and the plain variant.
    Earth,
    /// ☴ Sand.
    Wind,
    /// ☳ Snow and ice.
    Thunder,
    /// ☵ Water.
    Water,
    /// ☲ Lava.
    Fire,
    /// ☶ Mountain.
    Mountain,
    /// ☱ Deep water.
    Lake,
    /// ☰ Stone.
    Heaven,
}

impl Trigram {
    /// The eight trigrams, by index.
    pub const ALL: [Self; 8] = [
        Self::Earth,
        Self::Wind,
        Self::Thunder,
        Self::Water,
        Self::Fire,
        Self::Mountain,
        Self::Lake,
        Self::Heaven,
    ];

    /// The position in [`Trigram::ALL`].
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Its name in lower case.
    #[must_use]
    pub const fn name(self) -> &'static str {
        ["earth", "wind", "thunder", "water", "fire", "mountain", "lake", "heaven"][self.index()]
    }

    /// Its lines from the bottom up: `true` is solid.
    #[must_use]
    pub const fn lines(self) -> [bool; 3] {
        let bits = [0b000, 0b011, 0b100, 0b010, 0b101, 0b001, 0b110, 0b111][self.index()];
        [bits & 0b100 != 0, bits & 0b010 != 0, bits & 0b001 != 0]
    }

    /// Its Unicode character.
    #[must_use]
    pub const fn glyph(self) -> char {
        ['☷', '☴', '☳', '☵', '☲', '☶', '☱', '☰'][self.index()]
    }
}
