//! Coasts, roads and rivers: tiles that are chosen by their neighbors.

mod fit;
mod pattern_tiles;
mod sides;

use hexcore::grid::Pattern;
use hexcore::{Direction, Edge, Hex, Region};
pub use pattern_tiles::{PatternError, PatternTiles};

use super::{ChangeError, LayerRef, TileLayer, TiledMap};

impl TiledMap {
    /// Paints some cells and erases others, as for land with its coast. A painted cell has a side toward each painted neighbor.
    ///
    /// A cell counts as painted if it has one of `tiles`, so a later call mends the cells around its own, also in a loaded map and
    /// across a seam. Painting replaces any other tile, and erasing leaves that alone.
    ///
    /// # Errors
    /// As [`TiledMap::set_tile`]. Then nothing is painted.
    #[doc(alias = "autotile", alias = "terrain")]
    pub fn paint_cells<'a>(
        &mut self,
        layer: impl Into<LayerRef<'a>>,
        tiles: &PatternTiles,
        cells: impl IntoIterator<Item = (Hex, bool)>,
    ) -> Result<(), ChangeError> {
        self.paint_listed_cells(layer.into(), tiles, &Vec::from_iter(cells))
    }

    fn paint_listed_cells(
        &mut self,
        layer: LayerRef<'_>,
        tiles: &PatternTiles,
        cells: &[(Hex, bool)],
    ) -> Result<(), ChangeError> {
        let is_outside_painted = tiles.is_outside_painted && !self.can_grow();
        self.edit_tiles(
            layer,
            &mut tiles.ids(),
            &mut cells.iter().copied(),
            &mut |layer, region| {
                let mut painter = Painter { layer, region, tiles };
                let own = || {
                    cells.iter().filter_map(|&(cell, is_set)| Some((region.wrap(cell)?, is_set)))
                };
                // Which cells are painted is settled first, so that each side is then set once.
                for (cell, is_set) in own() {
                    painter
                        .show(cell, is_set.then(|| painter.shown(cell).unwrap_or(Pattern::FULL)));
                }
                own().for_each(|(cell, _)| painter.join(cell, is_outside_painted));
            },
        )
    }

    /// Paints some edges and erases others, as for a road that crosses them or a river that runs along them. Both cells of a painted
    /// edge have that side, and a cell that loses its last side is emptied.
    ///
    /// So two roads may run side by side without joining. An edge on the map's border changes only the cell that is on the map.
    ///
    /// # Errors
    /// As [`TiledMap::paint_cells`].
    pub fn paint_edges<'a>(
        &mut self,
        layer: impl Into<LayerRef<'a>>,
        tiles: &PatternTiles,
        edges: impl IntoIterator<Item = (Edge, bool)>,
    ) -> Result<(), ChangeError> {
        self.paint_listed_edges(layer.into(), tiles, &Vec::from_iter(edges))
    }

    fn paint_listed_edges(
        &mut self,
        layer: LayerRef<'_>,
        tiles: &PatternTiles,
        edges: &[(Edge, bool)],
    ) -> Result<(), ChangeError> {
        let (region, can_grow) = (self.region, self.can_grow());
        let mut needed = edges.iter().flat_map(|&(edge, is_set)| {
            let cells = edge.cells();
            let on_map = cells.into_iter().find(|&cell| !can_grow && region.wrap(cell).is_some());
            cells.map(|cell| {
                (if region.wrap(cell).is_some() { cell } else { on_map.unwrap_or(cell) }, is_set)
            })
        });
        self.edit_tiles(layer, &mut tiles.ids(), &mut needed, &mut |layer, region| {
            let mut painter = Painter { layer, region, tiles };
            for &(edge, is_set) in edges {
                let [a, b] = edge.cells();
                for (cell, side) in [(a, a.direction_to(b)), (b, b.direction_to(a))] {
                    let (Some(cell), Some(side)) = (region.wrap(cell), side) else { continue };
                    let old = painter.shown(cell).unwrap_or_default();
                    if old.contains(side) != is_set {
                        let new = old.with(side, is_set);
                        painter.show(cell, (new != Pattern::EMPTY).then_some(new));
                    }
                }
            }
        })
    }
}

/// A layer, seen as patterns. Its cells are the region's own.
struct Painter<'a> {
    layer: &'a mut TileLayer,
    region: Region,
    tiles: &'a PatternTiles,
}

impl Painter<'_> {
    /// `None` unless the cell has one of the tiles.
    fn shown(&self, cell: Hex) -> Option<Pattern> {
        self.tiles.pattern_of(self.layer.tile(cell)?)
    }

    /// A tile that shows the pattern already stays, since a designer may have chosen it.
    fn show(&mut self, cell: Hex, pattern: Option<Pattern>) {
        if self.shown(cell) != pattern {
            self.layer.put(cell, pattern.map(|pattern| self.tiles.tile_for(pattern, cell)));
        }
    }

    /// Sets each side of a cell, and the side that faces it in each neighbor.
    fn join(&mut self, cell: Hex, is_outside_painted: bool) {
        let (is_painted, mut sides) = (self.shown(cell).is_some(), Pattern::EMPTY);
        for side in Direction::ALL {
            let Some(neighbor) = self.region.neighbor(cell, side) else {
                sides = sides.with(side, is_outside_painted);
                continue;
            };
            let theirs = self.shown(neighbor);
            sides = sides.with(side, theirs.is_some());
            if let Some(theirs) = theirs.filter(|theirs| theirs.contains(-side) != is_painted) {
                self.show(neighbor, Some(theirs.with(-side, is_painted)));
            }
        }
        self.show(cell, is_painted.then_some(sides));
    }
}
