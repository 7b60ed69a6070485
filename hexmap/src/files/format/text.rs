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

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, ReadError> {
    let failed = |error: io::Error| ReadError::io(&error, &error);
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
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let (bad, found) = if is_malformed {
        (char::REPLACEMENT_CHARACTER, format!("bytes that are not {}", encoding.name()))
    } else {
        ('\0', "a zero byte, as in a binary file or in UTF-16 without a byte order mark".into())
    };
    match text.find(bad) {
        Some(at) => Err(ReadError::new(
            ReadErrorKind::Encoding,
            Place::after(&text[..at]),
            format_args!("found {found}; save the file as UTF-8"),
        )),
        None => Ok(text),
    }
}
