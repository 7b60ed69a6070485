//! What a map knows of its region and Tiled does not. It is stored as two properties, since the editor keeps nothing else.

use hexcore::Wrap;

use super::rect::TileRect;
use crate::files::format::json::whole_number;
use crate::files::format::lines::keyword;

/// Which sides are joined: one of [`WRAPS`].
pub(super) const WRAP: &str = "hexarchy.wrap";
/// The least that an infinite map covers: its first column and row, its width and its height.
pub(super) const REGION: &str = "hexarchy.region";

const WRAPS: &[(&str, Wrap)] =
    &[("columns", Wrap::Columns), ("rows", Wrap::Rows), ("both", Wrap::Both)];

pub(super) fn parse_wrap(text: &str) -> Option<Wrap> {
    keyword(text.trim(), WRAPS)
}

pub(super) fn wrap_text(wrap: Wrap) -> Option<&'static str> {
    WRAPS.iter().find(|(_, other)| *other == wrap).map(|&(word, _)| word)
}

pub(super) fn parse_region(text: &str) -> Option<TileRect> {
    let numbers: Option<Vec<i32>> = text.split_whitespace().map(whole_number).collect();
    let [column, row, width, height] = <[i32; 4]>::try_from(numbers?).ok()?.map(i64::from);
    (width > 0 && height > 0).then_some(TileRect { min: [column, row], size: [width, height] })
}

pub(super) fn region_text(
    TileRect { min: [column, row], size: [width, height] }: TileRect,
) -> String {
    format!("{column} {row} {width} {height}")
}
