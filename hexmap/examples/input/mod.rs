//! How the examples read standard input.

use std::io::{self, BufRead, BufReader};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The lines that are neither blank nor comments, whichever way they end, each with its number.
pub(crate) fn lines() -> impl Iterator<Item = io::Result<(usize, String)>> {
    let text =
        DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(io::stdin());
    let lines = BufReader::new(text).lines().flat_map(|line| match line {
        Ok(line) => line.split('\r').map(|line| Ok(line.trim().to_owned())).collect(),
        Err(error) => {
            vec![Err(io::Error::other(format!("standard input must be UTF-8 text: {error}")))]
        }
    });
    let numbered = lines.zip(1..).map(|(line, number)| line.map(|line| (number, line)));
    numbered
        .filter(|line| !matches!(line, Ok((_, line)) if line.is_empty() || line.starts_with('#')))
}
