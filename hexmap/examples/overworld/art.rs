//! Draws a tile for each biome.

use hexmap::overworld::Biome;
use hexmap::prelude::*;

use crate::patterns::{Artist, CLEAR, Picture, SEA};

/// Something that stands on a tile.
enum Mark {
    /// Its middle, and half its width and height.
    Oval([f64; 2], [f64; 2]),
    /// The upper half of such an oval.
    Dome([f64; 2], [f64; 2]),
    /// A triangle: its tip, and half its width and its height.
    Peak([f64; 2], [f64; 2]),
    /// The right half of such a triangle.
    Slope([f64; 2], [f64; 2]),
}

impl Mark {
    fn covers(&self, point: Point) -> bool {
        let (Self::Oval(place, size)
        | Self::Dome(place, size)
        | Self::Peak(place, size)
        | Self::Slope(place, size)) = *self;
        let (x, y) = ((point.x - place[0]) / size[0], (point.y - place[1]) / size[1]);
        match self {
            Self::Oval(..) => x * x + y * y < 1.0,
            Self::Dome(..) => x * x + y * y < 1.0 && y < 0.0,
            Self::Peak(..) => x.abs() < y && y < 1.0,
            Self::Slope(..) => 0.0 < x && x < y && y < 1.0,
        }
    }
}

const fn color(rgb: u32) -> Color {
    Color::rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

/// The color of the ground, and what stands on it from back to front.
fn drawing(biome: Biome) -> (Color, Vec<(Mark, Color)>) {
    let thrice = |mark: fn([f64; 2], [f64; 2]) -> Mark, lift: f64, size, rgb| {
        let places = [[0.0, -9.0], [-10.0, 7.0], [10.0, 9.0]];
        Vec::from(places.map(|[x, y]| (mark([x, y - lift], size), color(rgb))))
    };
    match biome {
        Biome::Ocean => (color(0x24_5488), vec![]),
        Biome::Coast | Biome::Lake => (SEA, vec![]),
        Biome::Ice => (color(0xC4_DCEC), thrice(Mark::Oval, 0.0, [10.0, 5.0], 0xE4_F0F8)),
        Biome::Snow => (color(0xF0_F4F8), vec![]),
        Biome::Tundra => (color(0xB4_BCA4), thrice(Mark::Oval, 0.0, [5.0, 2.0], 0xE4_E8E0)),
        Biome::Taiga => (color(0x86_A884), thrice(Mark::Peak, 11.0, [7.5, 20.0], 0x2E_6048)),
        Biome::Plains => (color(0xBE_C070), vec![]),
        Biome::Grassland => (color(0x86_B860), vec![]),
        Biome::Forest => (color(0x74_AA58), thrice(Mark::Oval, 0.0, [8.5, 9.0], 0x3C_7C40)),
        Biome::Marsh => (color(0x6C_A078), thrice(Mark::Oval, 0.0, [8.0, 3.0], 0x48_8CA4)),
        Biome::Desert => (color(0xEA_D08C), thrice(Mark::Dome, 0.0, [7.0, 2.5], 0xD4_B46C)),
        Biome::Jungle => (color(0x48_9850), thrice(Mark::Dome, -5.0, [11.0, 13.0], 0x1C_6834)),
        Biome::Hills => (color(0xAC_AC74), thrice(Mark::Dome, -4.0, [12.0, 10.0], 0x88_8050)),
        Biome::Mountain => {
            let (tip, foot, cap) = ([0.0, -23.0], [23.0, 39.0], [8.3, 14.0]);
            let rock = [(Mark::Peak(tip, foot), 0x78_6C64), (Mark::Slope(tip, foot), 0x54_4C4C)];
            let marks = rock.into_iter().chain([(Mark::Peak(tip, cap), 0xF4_F4F8)]);
            (color(0x9C_9478), marks.map(|(mark, rgb)| (mark, color(rgb))).collect())
        }
        _ => (color(0x80_8080), vec![]),
    }
}

pub(crate) fn tile(artist: &Artist, biome: Biome) -> Picture<'_> {
    let (ground, marks) = drawing(biome);
    Box::new(move |point| match marks.iter().rfind(|(mark, _)| mark.covers(point)) {
        _ if !artist.covers(point) => CLEAR,
        Some(&(_, color)) => color,
        None => ground,
    })
}
