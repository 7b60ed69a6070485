//! Decodes the tiles of a layer or a chunk.

use std::borrow::Cow;
use std::error::Error;
use std::io::Read;

use base64::Engine as _;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};

use super::element::{Element, Tiles};
use crate::ReadError;
use crate::files::Place;
use crate::files::format::json::whole_number;
use crate::files::format::message::quoted;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

#[derive(Clone, Copy)]
pub(in crate::tiled) enum Encoding {
    Csv,
    Base64,
    Gzip,
    Zlib,
    Zstd,
}

impl Encoding {
    /// What base64 may hold.
    pub(in crate::tiled) const COMPRESSIONS: &[(&str, Self)] =
        &[("", Self::Base64), ("gzip", Self::Gzip), ("zlib", Self::Zlib), ("zstd", Self::Zstd)];

    pub(super) fn of<'a>(data: &impl Element<'a>) -> Result<Self, ReadError> {
        if !data.choice(
            "encoding",
            Some(false),
            &[("", false), ("csv", false), ("base64", true)],
        )? {
            return Ok(Self::Csv);
        }
        data.choice("compression", Some(Self::Base64), Self::COMPRESSIONS)
    }
}

/// The `count` stored values in the `tiles` of `holder`.
pub(super) fn decode<'a>(
    holder: &impl Element<'a>,
    tiles: Tiles<'a>,
    encoding: Encoding,
    count: usize,
) -> Result<Vec<u32>, ReadError> {
    let values = match (tiles, encoding) {
        (Tiles::Listed(values), _) => values,
        (Tiles::Text { text, raw }, Encoding::Csv) => {
            let place = |value: &str| {
                Place::of(if matches!(text, Cow::Borrowed(_)) { value } else { raw }, holder.file())
            };
            csv(&text).map_err(|value| {
                ReadError::invalid(
                    place(value),
                    format_args!(
                        "expected a tile id from 0 to 4294967295, but found {}",
                        quoted(value)
                    ),
                )
            })?
        }
        (Tiles::Text { text, raw }, _) => {
            let place = || Place::of(raw, holder.file());
            let bytes = binary(&text, encoding, count * 4).map_err(|cause| {
                ReadError::invalid(place(), format_args!("the tile data is damaged: {cause}"))
            })?;
            let Some(bytes) = bytes else {
                return Err(ReadError::limit(
                    place(),
                    format_args!(
                        "the data holds more than the limit of {count} tiles, which its size calls for"
                    ),
                ));
            };
            bytes
                .chunks_exact(4)
                .map(|id| u32::from_le_bytes([id[0], id[1], id[2], id[3]]))
                .collect()
        }
    };
    if values.len() != count {
        return Err(ReadError::invalid(
            holder.place(),
            format_args!("the data holds {} tiles, but its size calls for {count}", values.len()),
        ));
    }
    Ok(values)
}

/// The numbers, or the first value that is not one. A line break parts two numbers even without a comma.
fn csv(text: &str) -> Result<Vec<u32>, &str> {
    let text = text.trim();
    let fields = text.strip_suffix(',').unwrap_or(text).split(',').filter(|_| !text.is_empty());
    let values = fields
        .flat_map(|field| field.split_whitespace().chain(field.trim().is_empty().then_some(field)));
    values.map(|value| whole_number(value.trim_matches('"')).ok_or(value)).collect()
}

/// The bytes, or `None` if there are more than `most`.
fn binary(text: &str, encoding: Encoding, most: usize) -> Result<Option<Vec<u8>>, Box<dyn Error>> {
    let packed = base64(text)?;
    let reader: Box<dyn Read> = match encoding {
        Encoding::Csv | Encoding::Base64 => return Ok((packed.len() <= most).then_some(packed)),
        Encoding::Gzip => Box::new(flate2::read::MultiGzDecoder::new(&packed[..])),
        Encoding::Zlib => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
        Encoding::Zstd => return super::zstd::decompress(&packed, most),
    };
    let mut bytes = Vec::new();
    reader.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= most).then_some(bytes))
}

pub(super) fn base64(text: &str) -> Result<Vec<u8>, String> {
    let digits = Vec::from_iter(text.bytes().filter(|byte| !byte.is_ascii_whitespace()));
    BASE64.decode(digits).map_err(|error| format!("not base64: {error}"))
}
