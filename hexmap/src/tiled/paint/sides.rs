//! A pattern in words: the compass names of its sides, as they lie in a tile's picture.

use hexcore::Layout;
use hexcore::grid::Pattern;
use hexcore::space::Compass;

use crate::files::format::lines::keyword;
use crate::tiled::TiledMap;

const NAMES: &[(&str, Compass)] = &[
    ("N", Compass::North),
    ("NE", Compass::NorthEast),
    ("E", Compass::East),
    ("SE", Compass::SouthEast),
    ("S", Compass::South),
    ("SW", Compass::SouthWest),
    ("W", Compass::West),
    ("NW", Compass::NorthWest),
];
const NO_SIDE: &str = "none";

impl TiledMap {
    /// What a tile's property says if its picture shows this pattern: the sides clockwise from the top, or `none`.
    ///
    /// ```
    /// use hexmap::grid::Pattern;
    /// use hexmap::prelude::*;
    ///
    /// let (map, _warnings) = TiledMap::load("maps/island/island.tmx")?;
    /// assert_eq!(map.pattern_text(Pattern::FULL.with(Direction::QS, false)), "NE SE SW W NW");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn pattern_text(&self, pattern: Pattern) -> String {
        let has =
            |compass| self.layout.direction(compass).is_some_and(|side| pattern.contains(side));
        let names = Vec::from_iter(
            NAMES.iter().filter(|&&(_, compass)| has(compass)).map(|&(name, _)| name),
        );
        if names.is_empty() { NO_SIDE.into() } else { names.join(" ") }
    }
}

/// In any order and letter case, between spaces or commas. Tiled stores an enum of flags so, and none of them as no text.
pub(super) fn parse(text: &str, layout: &Layout) -> Option<Pattern> {
    if text.trim().eq_ignore_ascii_case(NO_SIDE) {
        return Some(Pattern::EMPTY);
    }
    let words = text.split(|letter: char| letter == ',' || letter.is_whitespace());
    words.filter(|word| !word.is_empty()).try_fold(Pattern::EMPTY, |pattern, word| {
        Some(pattern.with(layout.direction(keyword(word, NAMES)?)?, true))
    })
}
