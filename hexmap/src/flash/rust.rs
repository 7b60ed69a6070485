//! Writes what goes into flash as Rust source.

use std::fmt::Write;

use hexcore::integer::{IntLayout, IntPoint};
use hexcore::{BitPlane, Direction, Hex, Offset, Wrap};

use super::FlashError;
use super::content::{Content, MarkerRow, Shape};
use crate::SizeError;
use crate::maps::empty_plane;

impl Content<'_> {
    pub(super) fn source(&self, scale: u32) -> Result<String, FlashError> {
        let (mut source, bounds) = (
            String::from("// Made by Hexarchy from a map. Do not edit it.\n"),
            self.region.bounds(),
        );
        let mut item = |doc: &str, code: &str| {
            _ = writeln!(
                source,
                "\n/// {doc}\n#[allow(dead_code, missing_docs, unreachable_pub, clippy::all, clippy::pedantic)]\n{code}"
            )
        };

        let region = match self.shape {
            Shape::Hexagon => {
                let radius = bounds.width() / 2;
                format!("hexagon({}, {radius})", hex(bounds.min() + Hex::new(1, 1) * radius as i32))
            }
            Shape::Rectangle(kind, Offset { column, row }, [width, height]) => format!(
                "rectangle(hexcore::OffsetKind::{kind:?}, hexcore::Offset::new({column}, {row}), {width}, {height})"
            ),
            Shape::Parallelogram => format!(
                "parallelogram({}, {}, {})",
                hex(bounds.min()),
                bounds.width(),
                bounds.height()
            ),
        };
        let region = match self.region.wrapping() {
            Wrap::None => format!("hexcore::Region::{region}"),
            wrap => format!(
                "match hexcore::Region::{region}.with_wrap(hexcore::Wrap::{wrap:?}) {{ Ok(region) => region, Err(_) => panic!() }}"
            ),
        };
        item("The cells.", &format!("pub const REGION: hexcore::Region = {region};"));
        SizeError::check([BitPlane::words_for(bounds) as u64])?;
        item("The walls.", &self.walls_source());

        if let Some(layout) = &self.layout {
            let layout = IntLayout::from_layout(layout, scale)?;
            let (orientation, IntPoint { x, y }) =
                (format!("{:?}", layout.orientation()).to_lowercase(), layout.spacing());
            let mut shaped = format!("hexcore::integer::IntLayout::{orientation}({x}, {y})");
            if let Some(length) = layout.side_length() {
                shaped = format!(
                    "(match {shaped}.with_side_length({length}) {{ Ok(layout) => layout, Err(_) => panic!() }})"
                );
            }
            let placed = format!("{shaped}.with_origin({})", point(layout.origin()));
            let rest = format!(
                ".with_origin_cell({}).with_y_axis(hexcore::YAxis::{:?})",
                hex(layout.origin_cell()),
                layout.y_axis()
            );
            item(
                "Where the cells lie.",
                &format!(
                    "pub const LAYOUT: hexcore::integer::IntLayout = match {placed} {{ Ok(layout) => layout{rest}, Err(_) => panic!() }};"
                ),
            );
        }

        // `{:?}` writes any string as a literal, so a name can never become code.
        const DERIVE: &str = "#[derive(Clone, Copy, Debug, PartialEq, Eq)]";
        item(
            "A kind of wall.",
            &format!(
                "{DERIVE} #[non_exhaustive] pub struct CellType {{ pub name: &'static str, pub tile: u32, pub primary: [u8; 4], pub outline: [u8; 4], pub circuit: bool }}"
            ),
        );
        let types = self.types.iter().map(|(name, tile, look)| format!("    CellType {{ name: {name:?}, tile: {tile}, primary: {:?}, outline: {:?}, circuit: {} }},\n", look.primary.to_array(), look.outline.to_array(), look.circuit));
        item(
            "The kinds of wall.",
            &format!(
                "pub const TYPES: [CellType; {}] = [\n{}];",
                self.types.len(),
                types.collect::<String>()
            ),
        );
        let (bits, packed) = self.packed_cells();
        item(
            "The index in `TYPES` of a cell's wall.",
            &format!(
                "pub fn cell_type(hex: hexcore::Hex) -> Option<usize> {{\n    static CELLS: &[u16] = &{packed:?};\n    let bit = REGION.index_of(hex)? * {bits};\n    (usize::from(CELLS[bit / 16] >> (bit % 16)) & {}).checked_sub(1)\n}}",
                (1 << bits) - 1
            ),
        );

        item(
            "What a marker marks.",
            &format!(
                "{DERIVE} #[non_exhaustive] pub enum MarkerKind {{ Spawn, Portal, Savepoint, Datanode, Label, Drop }}"
            ),
        );
        item(
            "A place that means something to the game.",
            &format!(
                "{DERIVE} #[non_exhaustive] pub struct Marker {{ pub kind: MarkerKind, pub name: &'static str, pub cell: hexcore::Hex, pub position: hexcore::integer::IntPoint, pub to_zone: Option<&'static str>, pub to_portal: Option<&'static str> }}"
            ),
        );
        let markers = self.markers.iter().map(|marker| marker.source(scale));
        item(
            "The markers.",
            &format!(
                "pub const MARKERS: [Marker; {}] = [\n{}];",
                self.markers.len(),
                markers.collect::<Result<String, _>>()?
            ),
        );
        Ok(source)
    }

    /// `WALLS`: a bit plane, within whatever else it takes to say all that the map is.
    fn walls_source(&self) -> String {
        let words = self.walls().into_words();
        let mut kind = String::from("hexcore::BitPlane<&[u64]>");
        let mut walls = format!(
            "hexcore::BitPlane::from_words(REGION.bounds(), &{words:?}).with_outside(true)"
        );
        if self.region.wrapping() != Wrap::None || !self.edge_walls.is_empty() {
            walls = format!(
                "hexcore::WallFn::new(REGION, |hex| {{ static CELLS: {kind} = {walls}; CELLS.get(hex) }})"
            );
            kind = "hexcore::WallFn<fn(hexcore::Hex) -> bool>".into();
        }
        if !self.edge_walls.is_empty() {
            let edges = self.edge_walls.iter().map(|&edge| {
                let (cell, side): (Hex, Direction) = edge.into();
                format!("hexcore::Edge::new({}, hexcore::Direction::{side:?}), ", hex(cell))
            });
            let edges = format!(
                "static EDGES: &[hexcore::Edge] = &[{}]; EDGES.binary_search(&edge).is_ok()",
                edges.collect::<String>()
            );
            walls = format!(
                "hexcore::walls::EdgeWalled::new({walls}, hexcore::walls::EdgeWallFn::new(|edge| {{ {edges} }}))"
            );
            kind = format!(
                "hexcore::walls::EdgeWalled<{kind}, hexcore::walls::EdgeWallFn<fn(hexcore::Edge) -> bool>>"
            );
        }
        format!("pub static WALLS: {kind} = {walls};")
    }

    fn walls(&self) -> BitPlane<Vec<u64>> {
        let mut walls = empty_plane(self.region.bounds());
        walls.fill(true);
        self.region.iter().zip(&self.cells).for_each(|(hex, &code)| _ = walls.set(hex, code != 0));
        walls
    }

    /// The bits that a cell takes, and the cells packed from the lowest bit up.
    fn packed_cells(&self) -> (usize, Vec<u16>) {
        let bits = (self.types.len().max(1).ilog2() as usize + 1).next_power_of_two();
        let pack =
            |cells: &[u16]| cells.iter().enumerate().map(|(at, code)| code << (at * bits)).sum();
        (bits, self.cells.chunks(16 / bits).map(pack).collect())
    }
}

impl MarkerRow<'_> {
    fn source(&self, scale: u32) -> Result<String, FlashError> {
        let Self { kind, name, cell, position, destination: [to_zone, to_portal] } = self;
        let units = position.to_array().map(|part| libm::round(part * f64::from(scale)) as i32);
        if !IntPoint::from(units).is_valid() {
            return Err(FlashError::Marker((*name).into()));
        }
        let place = format!("cell: {}, position: {}", hex(*cell), point(units.into()));
        let destination = format!("to_zone: {to_zone:?}, to_portal: {to_portal:?}");
        Ok(format!(
            "    Marker {{ kind: MarkerKind::{kind}, name: {name:?}, {place}, {destination} }},\n"
        ))
    }
}

fn hex(Hex { q, r }: Hex) -> String {
    format!("hexcore::Hex::new({q}, {r})")
}

fn point(IntPoint { x, y }: IntPoint) -> String {
    format!("hexcore::integer::IntPoint::new({x}, {y})")
}
