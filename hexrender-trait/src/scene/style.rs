use crate::{Color, MapCell};

/// The widths, colors and switches that passes use.
///
/// Widths are fractions of the way from a cell's edge to its center, and are kept from 0 to 1.
///
/// ```
/// use hexrender_trait::Style;
///
/// const PLAIN: Style = Style::new().with_outline_width(0.2).with_circuit_traces(false);
/// assert!(!PLAIN.legible_at(6.0).circuit_traces());
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Style {
    pub(crate) outline_width: f32,
    pub(crate) glow_width: f32,
    pub(crate) glow_strength: u8,
    pub(crate) circuit_traces: bool,
    pub(crate) trace_width: f32,
    pub(crate) grid_width: f32,
    pub(crate) grid_color: Color,
    pub(crate) fog_color: Color,
    pub(crate) floor_color: Color,
    pub(crate) overview_tint: u8,
}

const fn fraction(width: f32) -> f32 {
    width.max(0.0).min(1.0)
}

impl Style {
    /// The default look: thin bright outlines, a soft glow and a faint honeycomb.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            outline_width: 0.1,
            glow_width: 1.0,
            glow_strength: 135,
            circuit_traces: true,
            trace_width: 0.07,
            grid_width: 0.025,
            grid_color: Color::rgba(120, 130, 220, 46),
            fog_color: Color::rgb(2, 2, 6),
            floor_color: Color::rgb(12, 12, 26),
            overview_tint: 160,
        }
    }

    /// Sets the width of outlines and of the cursor. They lie inside their cells.
    #[must_use]
    pub const fn with_outline_width(mut self, width: f32) -> Self {
        self.outline_width = fraction(width);
        self
    }

    /// Sets how far the glow reaches to each side of an outline, and how opaque it starts.
    #[must_use]
    pub const fn with_glow(mut self, width: f32, strength: u8) -> Self {
        (self.glow_width, self.glow_strength) = (fraction(width), strength);
        self
    }

    /// Switches the circuit pass on or off. The stencil is the same either way.
    #[must_use]
    pub const fn with_circuit_traces(mut self, on: bool) -> Self {
        self.circuit_traces = on;
        self
    }

    /// Sets the width of a main circuit trace, up to 0.2.
    #[must_use]
    pub const fn with_trace_width(mut self, width: f32) -> Self {
        self.trace_width = fraction(width).min(0.2);
        self
    }

    /// Sets the color of grid lines, and how far they reach to each side of an edge.
    #[must_use]
    pub const fn with_grid_lines(mut self, width: f32, color: Color) -> Self {
        (self.grid_width, self.grid_color) = (fraction(width), color);
        self
    }

    /// Sets the color that covers unrevealed cells.
    #[must_use]
    pub const fn with_fog_color(mut self, color: Color) -> Self {
        self.fog_color = color;
        self
    }

    /// Sets the color of empty cells on the minimap and the world map.
    #[must_use]
    pub const fn with_floor_color(mut self, color: Color) -> Self {
        self.floor_color = color;
        self
    }

    /// Sets how cells look on the minimap and the world map: 0 is their primary color, 255 their outline's.
    #[must_use]
    pub const fn with_overview_tint(mut self, tint: u8) -> Self {
        self.overview_tint = tint;
        self
    }

    /// The same style with every line widened, if need be, to show on cells whose centers are this
    /// many pixels apart.
    #[must_use]
    pub fn legible_at(self, pixels_per_cell: f32) -> Self {
        let pixel = 2.0 / pixels_per_cell;
        let grid_width = self.grid_width.max(0.45 * pixel).min(0.25);
        let grid_share = (self.grid_width / grid_width).max(0.75);
        self.with_outline_width(self.outline_width.max((1.3 * pixel).min(0.5)))
            .with_trace_width(self.trace_width.max(0.9 * pixel))
            .with_grid_lines(grid_width, self.grid_color.faded((255.0 * grid_share) as u8))
    }

    /// Whether the circuit pass draws anything.
    #[must_use]
    pub const fn circuit_traces(&self) -> bool {
        self.circuit_traces
    }

    pub(crate) fn overview_color(&self, look: Option<MapCell>, revealed: bool) -> Color {
        match look {
            _ if !revealed => Color { a: 255, ..self.fog_color },
            Some(look) => look.primary.mixed(look.outline, self.overview_tint),
            None => self.floor_color,
        }
    }
}

impl Default for Style {
    fn default() -> Self {
        Self::new()
    }
}
