use crate::Color;

/// How a kind of cell looks. Cells that are equal have no outline between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct MapCell {
    /// The color of its fill.
    pub primary: Color,
    /// The color of its outline, glow and traces.
    pub outline: Color,
    /// Whether it carries circuit traces.
    pub circuit: bool,
}

impl MapCell {
    /// A cell without circuits.
    ///
    /// ```
    /// use hexrender_trait::{Color, MapCell};
    ///
    /// let rock = MapCell::new(Color::BLACK, Color::WHITE);
    /// assert_eq!((rock.primary, rock.outline), (Color::BLACK, Color::WHITE));
    /// ```
    #[must_use]
    pub const fn new(primary: Color, outline: Color) -> Self {
        Self { primary, outline, circuit: false }
    }

    /// The same cell, with or without circuits.
    #[must_use]
    pub const fn with_circuit(mut self, circuit: bool) -> Self {
        self.circuit = circuit;
        self
    }
}
