/// An sRGB color with straight, not premultiplied, alpha. The serde form is `[r, g, b, a]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "bytemuck", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "[u8; 4]", into = "[u8; 4]"))]
#[repr(C)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity: 255 is opaque.
    pub a: u8,
}

impl Color {
    /// No color at all.
    pub const TRANSPARENT: Self = Self::rgba(0, 0, 0, 0);
    /// Opaque black.
    pub const BLACK: Self = Self::rgb(0, 0, 0);
    /// Opaque white.
    pub const WHITE: Self = Self::rgb(255, 255, 255);

    /// An opaque color.
    ///
    /// ```
    /// use hexrender_trait::Color;
    ///
    /// assert_eq!(Color::rgb(255, 128, 0).to_array(), [255, 128, 0, 255]);
    /// ```
    #[must_use]
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self::rgba(r, g, b, 255)
    }

    /// A color with opacity.
    #[must_use]
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// The color as `[r, g, b, a]`.
    #[inline]
    #[must_use]
    pub const fn to_array(self) -> [u8; 4] {
        [self.r, self.g, self.b, self.a]
    }

    /// The color with its opacity scaled by `share / 255`.
    ///
    /// ```
    /// use hexrender_trait::Color;
    ///
    /// assert_eq!(Color::WHITE.faded(128), Color::rgba(255, 255, 255, 128));
    /// ```
    #[must_use]
    pub const fn faded(self, share: u8) -> Self {
        Self::rgba(self.r, self.g, self.b, blend(0, self.a, share))
    }

    /// The color that lies `share / 255` of the way to `other`.
    ///
    /// ```
    /// use hexrender_trait::Color;
    ///
    /// assert_eq!(Color::BLACK.mixed(Color::WHITE, 51), Color::rgb(51, 51, 51));
    /// ```
    #[doc(alias = "lerp")]
    #[must_use]
    pub const fn mixed(self, other: Self, share: u8) -> Self {
        Self::rgba(
            blend(self.r, other.r, share),
            blend(self.g, other.g, share),
            blend(self.b, other.b, share),
            blend(self.a, other.a, share),
        )
    }

    /// The color of a pixel that these samples share equally. A faint sample adds little to its hue.
    ///
    /// ```
    /// use hexrender_trait::Color;
    ///
    /// assert_eq!(Color::mean([Color::rgb(200, 0, 0), Color::TRANSPARENT]), Color::rgba(200, 0, 0, 127));
    /// assert_eq!(Color::mean([]), Color::TRANSPARENT);
    /// ```
    #[inline]
    #[must_use]
    pub fn mean(samples: impl IntoIterator<Item = Self>) -> Self {
        let (mut parts, mut opacity, mut count) = ([0u64; 3], 0u64, 0u64);
        for Self { r, g, b, a } in samples {
            parts = core::array::from_fn(|at| parts[at] + u64::from([r, g, b][at]) * u64::from(a));
            (opacity, count) = (opacity + u64::from(a), count + 1);
        }
        let [r, g, b] = parts.map(|part| ((part + opacity / 2) / opacity.max(1)) as u8);
        Self::rgba(r, g, b, (opacity / count.max(1)) as u8)
    }

    /// Each part multiplied by that of `tint`, where 255 stands for 1.
    ///
    /// ```
    /// use hexrender_trait::Color;
    ///
    /// assert_eq!(Color::rgb(200, 100, 50).tinted(Color::rgb(255, 0, 255)), Color::rgb(200, 0, 50));
    /// ```
    #[inline]
    #[must_use]
    pub const fn tinted(self, tint: Self) -> Self {
        Self::rgba(
            blend(0, self.r, tint.r),
            blend(0, self.g, tint.g),
            blend(0, self.b, tint.b),
            blend(0, self.a, tint.a),
        )
    }
}

const fn blend(from: u8, to: u8, share: u8) -> u8 {
    ((from as u32 * (255 - share as u32) + to as u32 * share as u32 + 127) / 255) as u8
}

impl From<[u8; 4]> for Color {
    fn from([r, g, b, a]: [u8; 4]) -> Self {
        Self::rgba(r, g, b, a)
    }
}

impl From<[u8; 3]> for Color {
    fn from([r, g, b]: [u8; 3]) -> Self {
        Self::rgb(r, g, b)
    }
}

impl From<Color> for [u8; 4] {
    fn from(color: Color) -> Self {
        color.to_array()
    }
}
