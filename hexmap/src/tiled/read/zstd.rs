//! Zstandard data, within a limit on its size.
//!
//! `ruzstd` holds back a whole window of output, which may be gigabytes, and lets a single block grow as large.
//! So a frame is first measured with the library's own parts, and decoded only if it fits.

use std::error::Error;
use std::io::ErrorKind::UnexpectedEof;

use ruzstd::blocks::block::BlockType;
use ruzstd::blocks::literals_section::{LiteralsSection, LiteralsSectionType};
use ruzstd::blocks::sequence_section::SequencesHeader;
use ruzstd::decoding::block_decoder;
use ruzstd::decoding::scratch::FSEScratch;
use ruzstd::decoding::sequence_section_decoder::decode_sequences;
use ruzstd::frame::{ReadFrameHeaderError, read_frame_header};
use ruzstd::{BlockDecodingStrategy, FrameDecoder};

/// What all the frames of `packed` hold, or `None` if that is more than `most` bytes.
pub(super) fn decompress(
    mut packed: &[u8],
    most: usize,
) -> Result<Option<Vec<u8>>, Box<dyn Error>> {
    let mut bytes = Vec::new();
    while !packed.is_empty() {
        let mut blocks = packed;
        match read_frame_header(&mut blocks) {
            Ok(_) => {}
            // Whatever pads data that is complete is no part of it.
            Err(_) if bytes.len() == most => break,
            Err(ReadFrameHeaderError::SkipFrame { length, .. }) => {
                take(&mut blocks, length as usize)?;
                packed = blocks;
                continue;
            }
            Err(error) => return Err(error.into()),
        }
        if !fits(blocks, (most - bytes.len()) as u64)? {
            return Ok(None);
        }
        let mut decoder = FrameDecoder::new();
        decoder.init(&mut packed)?;
        decoder.decode_blocks(&mut packed, BlockDecodingStrategy::All)?;
        decoder.collect_to_writer(&mut bytes)?;
        if decoder
            .get_checksum_from_data()
            .is_some_and(|sum| Some(sum) != decoder.get_calculated_checksum())
        {
            return Err("its checksum does not match".into());
        }
    }
    Ok(Some(bytes))
}

/// Whether the blocks of one frame decode to at most `room` bytes.
fn fits(mut blocks: &[u8], room: u64) -> Result<bool, Box<dyn Error>> {
    let (mut size, mut tables, mut sequences) = (0, FSEScratch::new(), Vec::new());
    loop {
        let (header, _) = block_decoder::new().read_block_header(&mut blocks)?;
        let mut block = take(&mut blocks, header.content_size as usize)?;
        size += u64::from(header.decompressed_size);
        if header.block_type == BlockType::Compressed {
            // It decodes to its literals, and to the matches that its sequences copy.
            let (mut literals, mut matches) = (LiteralsSection::new(), SequencesHeader::new());
            let heading = literals.parse_from_header(block)?;
            let stored = match literals.ls_type {
                LiteralsSectionType::RLE => 1,
                _ => literals.compressed_size.unwrap_or(literals.regenerated_size),
            };
            take(&mut block, usize::from(heading) + stored as usize)?;
            size += u64::from(literals.regenerated_size);
            let heading = matches.parse_from_header(block)?;
            if matches.num_sequences > 0 {
                take(&mut block, heading.into())?;
                decode_sequences(&matches, block, &mut tables, &mut sequences)?;
                size += sequences.iter().map(|sequence| u64::from(sequence.ml)).sum::<u64>();
            }
        }
        if size > room || header.last_block {
            return Ok(size <= room);
        }
    }
}

fn take<'a>(bytes: &mut &'a [u8], count: usize) -> std::io::Result<&'a [u8]> {
    let (taken, rest) = bytes.split_at_checked(count).ok_or(UnexpectedEof)?;
    *bytes = rest;
    Ok(taken)
}
