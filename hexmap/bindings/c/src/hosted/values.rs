//! Points, colors and looks.

use hexmap::{Color, MapCell, Point};

/// A position or a displacement in world units.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct hx_point {
    pub x: f64,
    pub y: f64,
}

impl From<Point> for hx_point {
    fn from(Point { x, y }: Point) -> Self {
        Self { x, y }
    }
}

impl From<hx_point> for Point {
    fn from(hx_point { x, y }: hx_point) -> Self {
        Self { x, y }
    }
}

/// A color with straight alpha.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct hx_color {
    pub r: u8,
    pub g: u8,
    pub b: u8,
    pub a: u8,
}

impl From<Color> for hx_color {
    fn from(Color { r, g, b, a }: Color) -> Self {
        Self { r, g, b, a }
    }
}

impl From<hx_color> for Color {
    fn from(hx_color { r, g, b, a }: hx_color) -> Self {
        Self { r, g, b, a }
    }
}

/// How a wall looks.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct hx_look {
    pub primary: hx_color,
    pub outline: hx_color,
    pub circuit: bool,
}

impl From<MapCell> for hx_look {
    fn from(look: MapCell) -> Self {
        Self { primary: look.primary.into(), outline: look.outline.into(), circuit: look.circuit }
    }
}

impl From<hx_look> for MapCell {
    fn from(look: hx_look) -> Self {
        Self::new(look.primary.into(), look.outline.into()).with_circuit(look.circuit)
    }
}
