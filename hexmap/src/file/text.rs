//! From a file's bytes to its text.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::{Place, ReadError, ReadErrorKind};
use crate::limits::MAX_FILE_BYTES;

/// Reads a file and parses it. Errors name the path.
pub(crate) fn load<T>(
    path: &Path,
    parse: impl FnOnce(Vec<u8>) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    read(path).and_then(parse).map_err(|error| error.in_file(path))
}

fn read(path: &Path) -> Result<Vec<u8>, ReadError> {
    let failed = |error: io::Error| ReadError::new(ReadErrorKind::Io(error.kind()), None, error);
    let file = File::open(path).map_err(failed)?;
    let length = file.metadata().map_err(failed)?.len();
    check_length(length)?;
    // A pipe or a device has no length to check beforehand.
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(failed)?;
    Ok(bytes)
}

fn check_length(bytes: u64) -> Result<(), ReadError> {
    if bytes > MAX_FILE_BYTES {
        return Err(ReadError::limit(None, "the file is larger than the limit of 1 GiB"));
    }
    Ok(())
}

/// The text of UTF-8, or of UTF-16 with a byte order mark, without the mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    check_length(bytes.len() as u64)?;
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => Cow::Owned(from_utf16(rest, u16::from_le_bytes)?),
        [0xFE, 0xFF, rest @ ..] => Cow::Owned(from_utf16(rest, u16::from_be_bytes)?),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => Cow::Borrowed(from_utf8(rest)?),
    };
    match text.find('\0') {
        Some(at) => Err(not_text(
            &text[..at],
            "a zero byte, as in a binary file or in UTF-16 without a byte order mark",
        )),
        None => Ok(text),
    }
}

fn not_text(before: &str, found: impl std::fmt::Display) -> ReadError {
    ReadError::new(
        ReadErrorKind::Encoding,
        Place::after(before),
        format_args!("found {found}; save the file as UTF-8"),
    )
}

fn from_utf8(bytes: &[u8]) -> Result<&str, ReadError> {
    std::str::from_utf8(bytes).map_err(|error| {
        let (before, rest) = bytes.split_at(error.valid_up_to());
        not_text(
            &String::from_utf8_lossy(before),
            format_args!("the byte 0x{:02X}, which is not UTF-8", rest[0]),
        )
    })
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ReadError> {
    let mut text = String::with_capacity(bytes.len() / 2);
    for decoded in char::decode_utf16(bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]))) {
        text.push(decoded.map_err(|_| not_text(&text, "half of a UTF-16 surrogate pair"))?);
    }
    if bytes.len() % 2 == 1 {
        Err(not_text(&text, "UTF-16 that ends in the middle of a character"))
    } else {
        Ok(text)
    }
}
