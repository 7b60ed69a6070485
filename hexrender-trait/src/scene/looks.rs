use hexcore::space::Scalar;
use hexcore::{Aabb, Bounds, Hex, Region, Wrap};

use super::polygons::box_corners;
use super::{Color, MapCell, Scene, Tiling};

/// How many cells from the middle of a view the copies of a small map that wraps are drawn.
const LEAST_REACH: u32 = 256;

/// The cells that show a region in a view: its own or, if it wraps, those of its copies there.
///
/// Copies end at twice the map's size from the middle of the view, or at [`LEAST_REACH`], so that a huge view ends too.
#[inline]
pub(crate) fn cells_shown<T: Scalar>(region: Region, tiling: Tiling<T>, view: Aabb<T>) -> Region {
    if region.wrapping() == Wrap::None {
        region
    } else {
        copies_shown(region, tiling, view).unwrap_or(Region::triangle(Hex::ZERO, 0))
    }
}

#[cold]
fn copies_shown<T: Scalar>(region: Region, tiling: Tiling<T>, view: Aabb<T>) -> Option<Region> {
    let reach = (2 * region.bounds().width().max(region.bounds().height())).max(LEAST_REACH);
    let most = Bounds::around(tiling.world_to_hex(view.center())?, reach);
    // The margin is for the neighbors that outlines ask about.
    let margin = box_corners(view)
        .into_iter()
        .map(|corner| tiling.world_to_hex(corner).map_or(most, |cell| Bounds::around(cell, 4)));
    let ends = |a: Bounds, b: Bounds| {
        let (min, max) = (
            Hex::new(a.min().q.min(b.min().q), a.min().r.min(b.min().r)),
            Hex::new(a.max().q.max(b.max().q), a.max().r.max(b.max().r)),
        );
        Bounds::new(min, max)
    };
    region.unrolled_over(margin.reduce(ends)?.intersection(most)).ok()
}

/// A scene with what every pass asks of it at hand.
pub(crate) struct Looks<'a, S: ?Sized> {
    scene: &'a S,
    region: Region,
    /// The cells to draw.
    pub(crate) extent: Region,
    pub(crate) outside: Option<MapCell>,
}

impl<'a, S: ?Sized> Looks<'a, S> {
    /// A scene as it lies in a view.
    #[inline]
    pub(crate) fn of<T: Scalar>(scene: &'a S, view: Aabb<T>) -> Self
    where
        S: Scene<T>,
    {
        let region = scene.extent();
        Self {
            scene,
            region,
            extent: cells_shown(region, scene.tiling(), view),
            outside: scene.outside_look(),
        }
    }

    /// The scene's cell that any cell stands for, unless that is outside.
    #[inline]
    pub(crate) fn own(&self, cell: Hex) -> Option<Hex> {
        self.region.wrap(cell)
    }

    /// The look of any cell, inside or out.
    #[inline]
    pub(crate) fn at<T: Scalar>(&self, cell: Hex) -> Option<MapCell>
    where
        S: Scene<T>,
    {
        self.own(cell).map_or(self.outside, |cell| self.scene.look(cell))
    }

    /// The primary colors of any run of cells, from `first` toward greater `r`.
    #[inline]
    pub(crate) fn fills_along<T: Scalar>(&self, first: Hex, fills: &mut [Option<Color>])
    where
        S: Scene<T>,
    {
        let (own, len) = (self.region.column(first.q), fills.len() as i64);
        let [start, end] = [own.start, own.end]
            .map(|r| (i64::from(r) - i64::from(first.r)).clamp(0, len) as usize);
        let cell = |step: usize| first + Hex::new(0, step as i32);
        if start < end {
            self.scene.fills_along(cell(start), &mut fills[start..end]);
        }
        for step in (0..start).chain(end.max(start)..fills.len()) {
            fills[step] = self.at(cell(step)).map(|look| look.primary);
        }
    }

    /// Whether any cell is inside, and free of fog.
    #[inline]
    pub(crate) fn is_revealed<T: Scalar>(&self, cell: Hex) -> bool
    where
        S: Scene<T>,
    {
        self.own(cell).is_some_and(|cell| self.scene.is_revealed(cell))
    }
}
