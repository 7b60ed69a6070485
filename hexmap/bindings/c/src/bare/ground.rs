//! The 64 ground types.

use core::mem::MaybeUninit;

use ground::{
    Hexagram, Trigram, ground_type, ground_variant, is_mountain, is_sunken, kw_of, lower_of,
    upper_of,
};

use super::pointers::{hx_text, put};
use super::status::{HX_BAD_VALUE, hx_status, numbered, status};

/// One of the eight trigrams. The lower one of a hexagram gives the ground's type, and the upper one its variant.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct hx_trigram(u32);

pub const HX_TRIGRAM_EARTH: hx_trigram = hx_trigram(0);
pub const HX_TRIGRAM_WIND: hx_trigram = hx_trigram(1);
pub const HX_TRIGRAM_THUNDER: hx_trigram = hx_trigram(2);
pub const HX_TRIGRAM_WATER: hx_trigram = hx_trigram(3);
pub const HX_TRIGRAM_FIRE: hx_trigram = hx_trigram(4);
pub const HX_TRIGRAM_MOUNTAIN: hx_trigram = hx_trigram(5);
pub const HX_TRIGRAM_LAKE: hx_trigram = hx_trigram(6);
pub const HX_TRIGRAM_HEAVEN: hx_trigram = hx_trigram(7);

/// A row of the ground tables. Its texts last for ever.
#[repr(C)]
pub struct hx_ground {
    pub type_name: hx_text,
    pub variant_label: hx_text,
    /// The name of the variant's pattern.
    pub pattern: hx_text,
    pub upper: hx_trigram,
    pub lower: hx_trigram,
    /// The hexagram's Unicode code point.
    pub glyph: u32,
    /// The variant's red, green and blue.
    pub color: [u8; 3],
    pub passable: bool,
    pub sunken: bool,
    pub mountain: bool,
}

/// The ground with a King Wen number of 1 to 64.
#[unsafe(no_mangle)]
pub extern "C" fn hx_ground_of(
    king_wen: u32,
    ground: Option<&mut MaybeUninit<hx_ground>>,
) -> hx_status {
    status(|| {
        let kw = u8::try_from(king_wen).ok().and_then(Hexagram::new).ok_or(HX_BAD_VALUE)?;
        let (kind, variant) = (ground_type(kw), ground_variant(kw));
        put(
            ground,
            hx_ground {
                type_name: kind.name.into(),
                variant_label: variant.label.into(),
                pattern: variant.pattern.name().into(),
                upper: hx_trigram(upper_of(kw).index() as u32),
                lower: hx_trigram(lower_of(kw).index() as u32),
                glyph: kw.glyph().into(),
                color: variant.color,
                passable: kind.passable,
                sunken: is_sunken(kw),
                mountain: is_mountain(kw),
            },
        )
    })
}

/// The King Wen number of two trigrams.
#[unsafe(no_mangle)]
pub extern "C" fn hx_ground_kw_of(
    upper: hx_trigram,
    lower: hx_trigram,
    king_wen: Option<&mut MaybeUninit<u32>>,
) -> hx_status {
    status(|| {
        put(
            king_wen,
            kw_of(numbered(&Trigram::ALL, upper.0)?, numbered(&Trigram::ALL, lower.0)?).kw(),
        )
    })
}
