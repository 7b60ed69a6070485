//! Prints a case as a block of Rust, with a picture in its comments.

mod picture;
mod source;

use core::fmt;

use super::draft::Draft;

pub(super) fn show(draft: &Draft, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    writeln!(out, "{{")?;
    for line in picture::lines(draft) {
        writeln!(out, "{}", alloc::format!("    // {line}").trim_end())?;
    }
    for line in source::lines(draft) {
        writeln!(out, "    {line}")?;
    }
    write!(out, "}}")
}
