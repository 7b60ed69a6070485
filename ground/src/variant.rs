use crate::GroundPattern::{self, Bricks, Cracks, Dots, Plain, Sparks, Stripes, Tufts, Waves};
use crate::{Hexagram, lower_of, upper_of};

/// How one of the 64 grounds looks. The variants of a ground type share a hue, so a map reads at a glance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GroundVariant {
    /// Its name, for people.
    pub label: &'static str,
    /// Its sRGB color.
    pub color: [u8; 3],
    /// The marks over that color.
    pub pattern: GroundPattern,
}

/// A hexagram's ground variant.
///
/// ```
/// use ground::{Hexagram, ground_variant};
///
/// assert_eq!(ground_variant(Hexagram::new(8).unwrap()).label, "Marsh");
/// ```
#[inline]
#[must_use]
pub const fn ground_variant(kw: Hexagram) -> GroundVariant {
    VARIANTS[lower_of(kw).index()][upper_of(kw).index()]
}

const fn variant(label: &'static str, rgb: u32, pattern: GroundPattern) -> GroundVariant {
    let [_, r, g, b] = rgb.to_be_bytes();
    GroundVariant { label, color: [r, g, b], pattern }
}

/// Each ground type under earth, wind, thunder, water, fire, mountain, lake and heaven.
const VARIANTS: [[GroundVariant; 8]; 8] = [
    // Grass
    [
        variant("Grass", 0x5D9C48, Plain),
        variant("Tall Grass", 0x6FAE4E, Tufts),
        variant("Storm Heath", 0x5B8A5C, Sparks),
        variant("Marsh", 0x4C8F63, Waves),
        variant("Dry Grass", 0x93A546, Stripes),
        variant("Stony Pasture", 0x6B8F55, Dots),
        variant("Moss", 0x3F8A45, Dots),
        variant("Flower Meadow", 0x7CBA5A, Sparks),
    ],
    // Sand
    [
        variant("Sand", 0xDCC482, Plain),
        variant("Dunes", 0xE3C679, Waves),
        variant("Glass Sand", 0xD3C79A, Sparks),
        variant("Wet Sand", 0xBCA877, Dots),
        variant("Red Sand", 0xD9A468, Stripes),
        variant("Gravel", 0xC4B48E, Dots),
        variant("Dry Lakebed", 0xD0B27C, Cracks),
        variant("White Sand", 0xECDCAB, Sparks),
    ],
    // Snow and ice
    [
        variant("Snow", 0xE9F0F5, Plain),
        variant("Snowdrift", 0xDFE9F3, Waves),
        variant("Cracked Ice", 0xC9E0EE, Cracks),
        variant("Slush", 0xC6D6DC, Dots),
        variant("Thaw", 0xDBE3D6, Tufts),
        variant("Glacier", 0xB8D6EA, Stripes),
        variant("Lake Ice", 0xBFE3EC, Plain),
        variant("Hoarfrost", 0xF4F6FF, Sparks),
    ],
    // Water
    [
        variant("Shallows", 0x4B9FD5, Waves),
        variant("Ripples", 0x5AAEDD, Stripes),
        variant("Rapids", 0x6DB5DE, Sparks),
        variant("Stream", 0x3F93D2, Waves),
        variant("Hot Spring", 0x55B5C4, Dots),
        variant("Ford", 0x5E9CBF, Dots),
        variant("Reeds", 0x479FB3, Tufts),
        variant("Clear Pool", 0x72C3EA, Plain),
    ],
    // Lava
    [
        variant("Lava", 0xE0571F, Cracks),
        variant("Cinder Flow", 0xCC4E26, Stripes),
        variant("Spatter", 0xEE6C22, Sparks),
        variant("Steaming Lava", 0xD9664A, Dots),
        variant("Molten Core", 0xF68A1E, Waves),
        variant("Lava Crust", 0xA83C22, Cracks),
        variant("Lava Lake", 0xE3451A, Waves),
        variant("White Heat", 0xF9A63C, Sparks),
    ],
    // Mountain
    [
        variant("Mountain", 0x83725F, Plain),
        variant("Crag", 0x8F8067, Stripes),
        variant("Storm Peak", 0x6E6873, Sparks),
        variant("Falls", 0x6F7C82, Waves),
        variant("Volcano", 0x70413A, Cracks),
        variant("Massif", 0x6B5C4C, Cracks),
        variant("Tarn Ridge", 0x74795F, Dots),
        variant("Summit", 0xA59D94, Plain),
    ],
    // Deep water
    [
        variant("Deep Water", 0x1F4F93, Waves),
        variant("Swell", 0x275CA3, Stripes),
        variant("Storm Sea", 0x24407D, Sparks),
        variant("Current", 0x1B58A6, Waves),
        variant("Vent", 0x33478C, Dots),
        variant("Reef", 0x1F6690, Cracks),
        variant("Abyss", 0x13306B, Plain),
        variant("Starlit Sea", 0x2C4FAE, Sparks),
    ],
    // Stone
    [
        variant("Stone", 0x94979D, Plain),
        variant("Worn Stone", 0xA3A29D, Stripes),
        variant("Split Stone", 0x85868F, Cracks),
        variant("Wet Stone", 0x7C8A94, Dots),
        variant("Hearthstone", 0xA08C85, Bricks),
        variant("Cobbles", 0x87857F, Dots),
        variant("Mossy Stone", 0x869686, Tufts),
        variant("Marble", 0xC0C1C8, Bricks),
    ],
];
