//! The members of a file that an area keeps but does not use: its `$comment`, and unknown ones.

use super::members::FILE_KEYS;
use crate::files::format::Warnings;
use crate::files::format::json::{Json, Object};
use crate::files::format::message::{quoted, suggestion};
use crate::files::{Warning, WarningKind};

/// The members that are none of the `known`. Each that is no `$comment` or the like gets a warning.
pub(super) fn extras(
    object: &Object<'_>,
    known: &[&str],
    warnings: &mut Warnings,
) -> Vec<(String, String)> {
    let others = object
        .members
        .iter()
        .filter(|(key, _)| !known.iter().any(|name| name.eq_ignore_ascii_case(key)));
    for (key, _) in others.clone().filter(|(key, _)| !key.starts_with('$')) {
        warnings.add(|| {
            let (word, close) = (quoted(key), suggestion(key, known.iter().copied()));
            Warning::new(
                WarningKind::Unknown,
                None,
                format_args!("unknown key {word} is kept but not used{close}"),
            )
        });
    }
    others
        .map(|(key, value)| (key.clone(), value.text.replace("\r\n", "\n").replace('\r', "\n")))
        .collect()
}

/// Whether a key and a JSON text can stand among a ground file's own members.
pub(super) fn is_extra(key: &str, json: &str) -> bool {
    !FILE_KEYS.iter().any(|name| name.eq_ignore_ascii_case(key))
        && Json::parse(&format!("[{json}]")).is_ok()
        && Json::parse(json).is_ok()
}
