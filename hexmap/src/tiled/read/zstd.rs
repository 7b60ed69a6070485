//! Zstandard data, within a limit on its size.

use std::error::Error;

use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

/// What all the frames of `packed` hold, or `None` if that is more than `most` bytes.
pub(super) fn decompress(
    mut packed: &[u8],
    most: usize,
) -> Result<Option<Vec<u8>>, Box<dyn Error>> {
    let mut bytes = Vec::new();
    while !packed.is_empty() {
        // A new decoder grows with its output, so any window is safe. One that is reused reserves the whole window.
        let mut decoder = FrameDecoder::new();
        decoder.set_max_window_size(u64::MAX);
        match decoder.init(&mut packed) {
            Ok(()) => {}
            // Whatever pads data that is complete is no part of it.
            Err(_) if bytes.len() == most => break,
            Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                length,
                ..
            })) => {
                packed = packed.get(length as usize..).ok_or("it ends inside a frame")?;
                continue;
            }
            Err(error) => return Err(error.into()),
        }
        // A `Read` would hold back a whole window of output, which may be gigabytes. This stops one block past the limit.
        let too_many = BlockDecodingStrategy::UptoBytes(most - bytes.len() + 1);
        let finished = decoder.decode_blocks(&mut packed, too_many)?;
        decoder.collect_to_writer(&mut bytes)?;
        if !finished || bytes.len() > most {
            return Ok(None);
        }
        if decoder
            .get_checksum_from_data()
            .is_some_and(|sum| Some(sum) != decoder.get_calculated_checksum())
        {
            return Err("its checksum does not match".into());
        }
    }
    Ok(Some(bytes))
}
