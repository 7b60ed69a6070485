//! Puts a file's words into messages.

use crate::limits::MAX_PATH_BYTES;

/// A word for a message: in backticks, cut short if it is long, and safe to print.
pub(crate) fn quoted(word: &str) -> String {
    let shown: String = word
        .chars()
        .take(40)
        .map(|c| if c == '"' || c == '\'' { c.into() } else { c.escape_debug().to_string() })
        .collect();
    format!("`{shown}{}`", if word.chars().nth(40).is_some() { "…" } else { "" })
}

/// A path for a message. It is whole, since its end says the most, unless it is too long to be a file's.
pub(crate) fn quoted_path(path: &str) -> String {
    if path.len() > MAX_PATH_BYTES { quoted(path) } else { format!("`{}`", path.escape_debug()) }
}

/// "; did you mean …?" if one of `known` is close to `word`, and else nothing.
pub(crate) fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    closest(word, known)
        .map_or_else(String::new, |name| format!("; did you mean {}?", quoted(name)))
}

/// The one of `known` that `word` is most likely a misspelling of.
pub(crate) fn closest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.trim().to_lowercase();
    let similar = known
        .into_iter()
        .filter(|name| word.len() <= 64 && name.trim().len().abs_diff(word.len()) <= 3);
    let (edits, name) = similar
        .map(|name| (strsim::osa_distance(&word, &name.trim().to_lowercase()), name))
        .min()?;
    (edits <= (name.len() / 3).clamp(1, 3)).then_some(name)
}
