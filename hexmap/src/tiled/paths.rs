//! The paths that a map's files have of each other. Their parts are set apart by `/`.

/// Whether it starts at the root, with a drive, or with a scheme such as `https:`.
pub(super) fn is_absolute(path: &str) -> bool {
    path.starts_with(['/', '\\'])
        || path.split(['/', '\\']).next().is_some_and(|first| first.contains(':'))
}

/// The parts of a folder, followed by those of a path from there without its detours.
pub(super) fn joined<'a>(mut parts: Vec<&'a str>, path: &'a str) -> Vec<&'a str> {
    // A part with a backslash is several, on Windows and to the reader.
    let is_one_folder = |part: &str| part != ".." && !part.is_empty() && !part.contains('\\');
    for part in path.split('/').filter(|&part| !part.is_empty() && part != ".") {
        match parts.last() {
            Some(&last) if part == ".." && is_one_folder(last) => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts
}

/// A path from the map's folder and without detours. It is named by the `file` with that path from there, or else by the map.
pub(super) fn named_in(file: Option<&str>, named: &str) -> String {
    let named = named.replace('\\', "/");
    if named.is_empty() || is_absolute(&named) {
        return named;
    }
    let folder = file.and_then(|path| path.rsplit_once('/')).map(|(folder, _)| folder.split('/'));
    joined(folder.into_iter().flatten().collect(), &named).join("/")
}
