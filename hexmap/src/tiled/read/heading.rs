//! What kind of file it is, and the grid of a map.

use hexcore::Orientation;

use super::element::Element;
use super::fields;
use crate::ReadError;
use crate::files::format::lines::keyword;
use crate::tiled::grid::{Measure, TiledGrid};

const WORLD: &str = "a Tiled world, which only lists maps: load each of those";
const PROJECT: &str = "a Tiled project: load one of its maps, which finds it";
/// By their XML tag or their JSON `type`.
const OTHER_FILES: &[(&str, &str)] = &[
    ("tileset", "a tileset: load a map that uses it"),
    ("template", "an object template: load a map that uses it"),
    ("world", WORLD),
];
const OTHER_GRIDS: &[(&str, &str)] = &[
    ("orthogonal", "an orthogonal map, of rectangles"),
    ("isometric", "an isometric map, of diamonds"),
    ("staggered", "a staggered isometric map, of diamonds with four neighbors each"),
    ("oblique", "an oblique map, of parallelograms"),
];

fn refuse(what: Option<&str>) -> Result<(), ReadError> {
    what.map_or(Ok(()), |what| {
        Err(ReadError::invalid(None, format_args!("this is not a map, but {what}")))
    })
}

pub(super) fn check_tag(tag: &str) -> Result<(), ReadError> {
    refuse(keyword(tag, OTHER_FILES))
}

/// Refuses all but a hexagonal map, and says what it is instead.
pub(super) fn check_kind<'a>(root: &impl Element<'a>) -> Result<(), ReadError> {
    let has = |key| root.value(key).is_some();
    if !has("orientation") {
        check_tag(&fields::text(root, "type"))?;
        refuse((has("maps") || has("patterns")).then_some(WORLD))?;
        refuse((has("folders") || has("propertyTypes")).then_some(PROJECT))?;
    }
    if let Some(kind) = keyword(fields::text(root, "orientation").trim(), OTHER_GRIDS) {
        let cause = format!(
            "this is {kind}, and only a map whose `orientation` is `hexagonal` can be read"
        );
        return Err(ReadError::invalid(root.place(), cause));
    }
    root.choice("orientation", None, &[("hexagonal", ())])
}

fn measure<'a>(root: &impl Element<'a>) -> Measure {
    let version = fields::text(root, "tiledversion");
    let parts = version.trim().split(|letter: char| !letter.is_ascii_digit());
    let numbers: Vec<u32> = parts.map_while(|part| part.parse().ok()).take(3).collect();
    // A snapshot has its date for a version. 1.10.1 came out on this day.
    let change =
        if numbers.first().is_some_and(|&year| year > 2000) { [2023, 4, 4] } else { [1, 10, 1] };
    if !numbers.is_empty() && numbers[..] < change[..] {
        Measure::EvenTiles
    } else {
        Measure::WholeTiles
    }
}

pub(super) fn grid<'a>(root: &impl Element<'a>) -> Result<TiledGrid, ReadError> {
    let orientation = root.choice(
        "staggeraxis",
        Some(Orientation::Pointy),
        &[("x", Orientation::Flat), ("y", Orientation::Pointy), ("", Orientation::Pointy)],
    )?;
    let is_even =
        root.choice("staggerindex", Some(false), &[("odd", false), ("even", true), ("", false)])?;
    let (width, height, side) = (
        root.whole("tilewidth", None)?,
        root.whole("tileheight", None)?,
        root.whole("hexsidelength", Some(0))?,
    );
    TiledGrid::new(orientation, is_even, [width, height], side, measure(root)).map_err(|error| {
        ReadError::invalid(
            root.place(),
            format_args!(
                "tiles of {width} x {height} pixels with sides of {side} make no grid: {error}"
            ),
        )
    })
}
