//! A world without end, made page by page around the ship.

use hexmap::generator::Terrain;
use hexmap::paged::{MemoryStore, Page, PageId, PagedMap, Window};
use hexmap::prelude::*;

use crate::exit::Outcome;

/// How far from the ship the world is loaded, searched and drawn.
const REACH: u32 = 96;

type Cell = Option<CellTypeId>;
type Maker = Box<dyn FnMut(PageId) -> Page<Cell>>;

pub(crate) struct Endless {
    pub(crate) map: PagedMap<Cell>,
    store: MemoryStore<Cell, Maker>,
    types: Vec<MapCell>,
    center: Hex,
}

impl Endless {
    /// The terrain of a zone, and a place in it with room to start.
    pub(crate) fn of(zone: &Zone) -> Outcome<(Self, Point)> {
        let types = zone.map().cell_types().to_vec();
        let terrain = Terrain::new(zone.generator_settings(), &types)?;
        let has_room = |hex: &Hex| hex.range(3).all(|near| terrain.wall(near).is_none());
        let start = Hex::ZERO.spiral(REACH).find(has_room).ok_or("the terrain has no room")?;
        let mut world = Self {
            map: PagedMap::with_walls(Option::is_some),
            store: MemoryStore::new(Box::new(move |id| terrain.page(id))),
            types,
            center: start,
        };
        let start = Layout::default().hex_to_world(start);
        world.follow(start)?;
        Ok((world, start))
    }

    pub(crate) fn follow(&mut self, ship: Point) -> Outcome {
        self.center = Layout::default().world_to_hex(ship).unwrap_or(self.center);
        Ok(self.map.keep_around([self.center], REACH, &mut self.store)?)
    }

    /// Breaks the first wall on a line, and returns where it was hit.
    pub(crate) fn shoot(&mut self, from: Point, to: Point) -> Option<Point> {
        let hit = self.walls().line_test_hit(from, to).filter(|_| from != to)?;
        _ = self.map.set(hit.cell, None);
        Some(hit.point)
    }

    pub(crate) fn walls(&self) -> Collider<Window<'_, Cell>> {
        Collider::new(Layout::default(), self.map.window(self.center, REACH))
    }

    pub(crate) fn scene(&self) -> impl Scene {
        let look = |_, cell: &Cell| cell.map(|id| self.types[id.index()]);
        self.map.window(self.center, REACH).scene(Layout::default(), look)
    }
}
