use std::fmt;

use hexcore::space::Scalar;
use hexcore::{Bounds, Hex, Region, Walls};
use hexrender_trait::{MapCell, SceneFn, Tiling};

use super::PagedMap;
use super::directory::union;
use super::map::MOST_RADIUS;
use crate::Navigable;

/// A parallelogram of a [`PagedMap`], to draw, or to confine a search to. It is a view, and costs nothing to make.
///
/// A search stays within it. A path that could not be found there, but might be
/// through cells that are beyond it or not loaded, ends as [`PathEnd::Unloaded`](crate::PathEnd::Unloaded).
pub struct Window<'a, T> {
    map: &'a PagedMap<T>,
    region: Region,
}

impl<T> PagedMap<T> {
    /// The cells within `radius` of `center` in `q` and `r`, loaded or not. A radius above 32,767 counts as that.
    ///
    /// ```
    /// use hexmap::PathEnd;
    /// use hexmap::paged::{MemoryStore, Page, PagedMap};
    /// use hexmap::prelude::*;
    ///
    /// let (mut map, mut navigator) = (PagedMap::new(), Navigator::new());
    /// map.keep_around([Hex::ZERO], 60, &mut MemoryStore::new(|id| Page::from_fn(id, |_| ())))?;
    ///
    /// let window = map.window(Hex::ZERO, 100);
    /// assert_eq!(navigator.find_path(&window, Hex::new(-9, 0), Hex::new(9, 0))?.steps(), 18);
    /// assert_eq!(navigator.find_path(&window, Hex::ZERO, Hex::new(90, 0))?.end(), PathEnd::Unloaded);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn window(&self, center: Hex, radius: u32) -> Window<'_, T> {
        let cells = Bounds::around(center, radius.min(MOST_RADIUS));
        Window {
            map: self,
            region: Region::parallelogram(cells.min(), cells.width(), cells.height()),
        }
    }
}

impl<'a, T> Window<'a, T> {
    /// A picture of it, with a look for each value. Cells that are not loaded are empty.
    ///
    /// ```
    /// use hexmap::paged::{MemoryStore, Page, PagedMap};
    /// use hexmap::prelude::*;
    ///
    /// let (mut map, mut store) = (PagedMap::new(), MemoryStore::new(|id| Page::from_fn(id, |_| 0)));
    /// map.keep_around([Hex::ZERO], 10, &mut store)?;
    /// let grass = MapCell::new(Color::rgb(60, 140, 60), Color::BLACK);
    /// let scene = map.window(Hex::ZERO, 10).scene(Layout::<f64>::default(), |_, &ore| (ore == 0).then_some(grass));
    /// assert_eq!(scene.look(Hex::new(3, 0)), Some(grass));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn scene<S: Scalar, F: Fn(Hex, &T) -> Option<MapCell>, L: Into<Tiling<S>>>(
        self,
        layout: L,
        look: F,
    ) -> SceneFn<impl Fn(Hex) -> Option<MapCell> + use<'a, T, S, F, L>, S> {
        SceneFn::new(layout, self.region, move |hex| look(hex, self.map.get(hex)?))
    }
}

/// The walls of the whole map, so that nothing changes at the window's edge.
impl<T> Walls for Window<'_, T> {
    #[inline]
    fn is_solid(&self, hex: Hex) -> bool {
        self.map.is_solid(hex)
    }
    #[inline]
    fn bounds(&self) -> Bounds {
        union(self.map.bounds(), self.region.bounds())
    }
    #[inline]
    fn solid_bits(&self, start: Hex, len: u32) -> u64 {
        self.map.solid_bits(start, len)
    }
    #[inline]
    fn is_known_clear(&self, area: Bounds) -> bool {
        self.map.is_known_clear(area)
    }
    #[inline]
    fn known_region(&self) -> Option<Region> {
        Some(self.region)
    }
    fn is_loaded(&self, area: Bounds) -> bool {
        self.region.bounds().encloses(area) && self.map.is_loaded(area)
    }
}

impl<T> Navigable for Window<'_, T> {}

impl<T> Clone for Window<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Window<'_, T> {}

impl<T> fmt::Debug for Window<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Window").field("map", self.map).field("region", &self.region).finish()
    }
}
