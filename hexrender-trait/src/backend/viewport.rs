use hexcore::space::Scalar;
use hexcore::{Aabb, YAxis};

/// The map from vertex positions to pixels, counted from the top left, for backends to use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    scale: [f32; 2],
    offset: [f32; 2],
}

impl Viewport {
    /// For positions that are pixels already, such as a minimap's.
    pub const SCREEN: Self = Self { scale: [1.0; 2], offset: [0.0; 2] };

    /// Stretches a frame's `view` over a picture of `[width, height]` pixels.
    ///
    /// ```
    /// use hexcore::{Aabb, YAxis};
    /// use hexrender_trait::Viewport;
    ///
    /// let viewport = Viewport::new(Aabb::new([1000.0, 0.0], [1400.0, 200.0]), YAxis::Up, [200, 100]);
    /// assert_eq!(viewport.apply([400.0, 0.0]), [200.0, 100.0]);
    /// ```
    #[must_use]
    pub fn new<T: Scalar>(view: Aabb<T>, y_axis: YAxis, pixels: [u32; 2]) -> Self {
        let [width, height] = pixels.map(|side| side as f32);
        let (x, y) = (width / view.size().x.to_f32(), height / view.size().y.to_f32());
        match y_axis {
            YAxis::Up => Self { scale: [x, -y], offset: [0.0, height] },
            YAxis::Down => Self { scale: [x, y], offset: [0.0; 2] },
        }
    }

    /// What positions are multiplied by.
    #[must_use]
    pub const fn scale(&self) -> [f32; 2] {
        self.scale
    }

    /// What is added after that.
    #[must_use]
    pub const fn offset(&self) -> [f32; 2] {
        self.offset
    }

    /// A position in pixels.
    #[inline]
    #[must_use]
    pub fn apply(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        [x * self.scale[0] + self.offset[0], y * self.scale[1] + self.offset[1]]
    }
}
