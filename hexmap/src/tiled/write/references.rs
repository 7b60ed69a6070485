//! Makes the paths in a map lead to the same files from another folder.

use std::io;
use std::iter::repeat;
use std::path::{MAIN_SEPARATOR, Path};

use super::refused;
use crate::files::format::message::quoted_path;
use crate::files::format::root::{folder_of, real};
use crate::tiled::document::{Node, Tag};
use crate::tiled::paths::{is_absolute, joined};
use crate::tiled::read::Source;
use crate::tiled::{Properties, Value};

/// From where a map was to where it is saved.
pub(super) struct Move {
    /// The parts of the two folders' real paths. Both are empty if the paths stay as they are.
    from: Vec<String>,
    to: Vec<String>,
    /// How many folders a path may go up from the new one.
    most_ups: usize,
    /// The name of the file that is written.
    name: String,
}

impl Move {
    pub(super) const NONE: Self =
        Self { from: Vec::new(), to: Vec::new(), most_ups: 0, name: String::new() };

    pub(super) fn to(file: &Path, from: Option<&Path>) -> io::Result<Self> {
        let name = file.file_name().unwrap_or_default().to_string_lossy().into();
        let to = real(folder_of(file))?;
        Ok(match from.filter(|&from| from != to) {
            Some(from) => {
                let most_ups = most_ups(folder_of(file), &to)?;
                Self { from: parts_of(from), to: parts_of(&to), most_ups, name }
            }
            None => Self { name, ..Self::NONE },
        })
    }

    /// `declared` are the members of the class whose value this is in. They say which are files, where JSON has not.
    pub(super) fn apply(
        &self,
        node: &mut Node,
        source: &Source,
        declared: Option<&Properties>,
    ) -> io::Result<()> {
        let member = declared.zip(node.get("name")).and_then(|(members, name)| members.get(name));
        let declared = match (node.tag, member) {
            (Tag::Properties, _) => declared,
            (Tag::Property, Some(Value::Class(members))) => Some(&**members),
            _ => node.get("propertytype").and_then(|class| source.members_of(class)),
        };
        let is_file = node.says("type", "file")
            || node.get("type").is_none() && matches!(member, Some(Value::File(_)));
        match node.tag {
            Tag::Tileset | Tag::Image => self.move_needed(node, "source")?,
            Tag::Object => self.move_needed(node, "template")?,
            // To Tiled, a dot means that nothing has been exported.
            Tag::Export if !node.says("target", ".") => self.move_attribute(node, "target")?,
            Tag::Property | Tag::Item if is_file => node.set_value(self.moved(node.value())?),
            _ => {}
        }
        node.children.iter_mut().try_for_each(|child| self.apply(child, source, declared))
    }

    fn move_attribute(&self, node: &mut Node, name: &'static str) -> io::Result<()> {
        if let Some(path) = node.get(name) {
            node.set(name, self.moved(path)?);
        }
        Ok(())
    }

    /// The same for a file that the map is made of, which must not be saved over.
    fn move_needed(&self, node: &mut Node, name: &'static str) -> io::Result<()> {
        self.move_attribute(node, name)?;
        match node.get(name).filter(|&path| !path.is_empty() && path == self.name) {
            Some(path) => Err(refused(format_args!("the map itself needs {}", quoted_path(path)))),
            None => Ok(()),
        }
    }

    fn moved(&self, path: &str) -> io::Result<String> {
        if path.is_empty() || is_absolute(path) {
            return Ok(path.into());
        }
        let whole = joined(self.from.iter().map(String::as_str).collect(), path);
        let shared = whole.iter().zip(&self.to).take_while(|(own, other)| own == other).count();
        let mut folders = whole.iter().zip(&self.from).skip(shared).filter(|(own, old)| own == old);
        if let Some((_, folder)) = folders.find(|(own, _)| own.contains(['\\', '\u{FFFD}'])) {
            let folder = quoted_path(folder);
            return Err(refused(format_args!(
                "a map's paths cannot lead through the folder {folder}"
            )));
        } else if self.to.len() - shared > self.most_ups {
            // On another drive, or out of a link, only the whole path leads there.
            return Ok(whole.join("/"));
        }
        let ups = std::iter::repeat_n("..", self.to.len() - shared);
        Ok(match Vec::from_iter(ups.chain(whole[shared..].iter().copied())).join("/") {
            path if path.is_empty() => ".".into(),
            path if is_absolute(&path) => format!("./{path}"),
            path => path,
        })
    }
}

/// How many times `..` leads from a folder as it was `named` to where it does from its real path. Tiled takes `..` as text, and the
/// system follows links.
fn most_ups(named: &Path, real_folder: &Path) -> io::Result<usize> {
    let named = std::path::absolute(Path::new(".").join(named))?;
    let named = named.to_string_lossy().replace(MAIN_SEPARATOR, "/");
    let (root, below) = named.split_once('/').unwrap_or_default();
    let named = joined(vec![root], below).join("/") + "/";
    // Above the root is the root again.
    let above = Path::new(&named).ancestors().chain(repeat(Path::new(&named[..=root.len()])));
    let pairs = real_folder.ancestors().zip(above);
    Ok(pairs
        .take_while(|&(own, named)| real(named).is_ok_and(|named| named == own))
        .count()
        .saturating_sub(1))
}

/// The first is the drive, or empty for the root.
fn parts_of(folder: &Path) -> Vec<String> {
    let text = folder.to_string_lossy();
    // Windows puts this before a real path.
    let text = text.trim_start_matches(r"\\?\").trim_end_matches(MAIN_SEPARATOR);
    text.split(MAIN_SEPARATOR).map(String::from).collect()
}
