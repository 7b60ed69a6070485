//! Encodes the tiles of a layer or a chunk.

use std::fmt::Write as _;
use std::io::{self, Write as _};

use base64::Engine as _;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::tiled::document::{Node, Syntax, Tag};
use crate::tiled::ids::Stored;
use crate::tiled::read::Encoding;

/// How a `data` element has its tiles.
#[derive(Clone, Copy)]
pub(super) struct Encoder {
    /// `None` for the oldest way, an element for each tile.
    encoding: Option<Encoding>,
    level: Compression,
}

impl Encoder {
    pub(super) fn new(map: &Node, data: &Node, syntax: Syntax) -> Self {
        let encoding = if data.says("encoding", "base64") {
            let named =
                Encoding::COMPRESSIONS.iter().find(|(name, _)| data.says("compression", name));
            Some(named.map_or(Encoding::Base64, |&(_, encoding)| encoding))
        } else {
            (data.says("encoding", "csv") || syntax == Syntax::Json).then_some(Encoding::Csv)
        };
        let level = map.whole("compressionlevel").filter(|&level| level <= 9);
        Self { encoding, level: level.map_or_else(Compression::default, Compression::new) }
    }

    /// Puts rows of tiles into a `data` or `chunk` element.
    pub(super) fn fill(self, holder: &mut Node, tiles: &[Stored], width: usize) -> io::Result<()> {
        let bytes = || Vec::from_iter(tiles.iter().flat_map(|tile| tile.0.to_le_bytes()));
        let packed = match self.encoding {
            None => {
                holder.children.push(Node::new(Tag::Verbatim).with_text(elements(tiles)));
                return Ok(());
            }
            Some(Encoding::Csv) => {
                holder.text = csv(tiles, width);
                return Ok(());
            }
            Some(Encoding::Base64) => bytes(),
            Some(Encoding::Gzip) => {
                let mut encoder = GzEncoder::new(Vec::new(), self.level);
                encoder.write_all(&bytes())?;
                encoder.finish()?
            }
            Some(Encoding::Zlib) => {
                let mut encoder = ZlibEncoder::new(Vec::new(), self.level);
                encoder.write_all(&bytes())?;
                encoder.finish()?
            }
            // It is the only level that the library has.
            Some(Encoding::Zstd) => compress_to_vec(&bytes()[..], CompressionLevel::Fastest),
        };
        holder.text = "\n".into();
        base64::engine::general_purpose::STANDARD.encode_string(packed, &mut holder.text);
        holder.text.push('\n');
        Ok(())
    }
}

fn csv(tiles: &[Stored], width: usize) -> String {
    let mut text = String::new();
    for row in tiles.chunks(width) {
        text.push('\n');
        row.iter().for_each(|tile| _ = write!(text, "{},", tile.0));
    }
    text.pop();
    text + "\n"
}

fn elements(tiles: &[Stored]) -> String {
    let mut xml = String::from("\n");
    tiles.iter().for_each(|tile| _ = writeln!(xml, r#"<tile gid="{}"/>"#, tile.0));
    xml
}
