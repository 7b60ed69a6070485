//! The data that the jobs share.

use hexmap::prelude::*;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

pub(crate) const SIZE: i32 = 1024;

/// How many inputs a job has, at the least.
pub(crate) const INPUTS: usize = 50;
pub(crate) const STEPS: [Pair; 6] = [(1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)];

/// A cell as the peers have it.
pub(crate) type Pair = (i32, i32);

pub(crate) struct Dice(Pcg64Mcg);

impl Dice {
    pub(crate) fn new(seed: u128) -> Self {
        Self(Pcg64Mcg::new(seed * 0x9E37_79B9_7F4A_7C15 + 1))
    }

    pub(crate) fn below(&mut self, end: i32) -> i32 {
        (self.0.next_u32() % end as u32) as i32
    }

    /// From −1 to 1.
    pub(crate) fn signed(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / f64::from(u32::MAX) * 2.0 - 1.0
    }

    pub(crate) fn heading(&mut self) -> Point {
        (self.signed() * std::f64::consts::PI).sin_cos().into()
    }

    /// A cell at least `margin` from the map's edge.
    pub(crate) fn cell(&mut self, margin: i32) -> Hex {
        Hex::new(margin + self.below(SIZE - 2 * margin), margin + self.below(SIZE - 2 * margin))
    }
}

/// A noise map with about 35% walls, and the same as the dense array behind every peer's closure.
pub(crate) struct Cave {
    pub(crate) map: WallMap,
    solid: Vec<bool>,
    costs: Vec<u8>,
}

impl Cave {
    pub(crate) fn new(seed: u8) -> Self {
        let text = format!(
            "gridtype hex\nprocgen true\nseed {seed}\nnoise_frequency 0.05\nnoise_octaves 4\nnoise_wall_threshold -0.135\ncelltype rock 0 0 0 255 9 9 9 255"
        );
        let (zone, _) = Zone::parse(text).unwrap();
        let map = zone.map().as_hex().unwrap().clone();
        let share = map.bit_plane().count() as f64 / f64::from(SIZE * SIZE);
        assert!((0.32..0.38).contains(&share), "the cave is {share} walls");
        Self::of(map)
    }

    /// The same size, with 1% walls that stand alone.
    pub(crate) fn open() -> Self {
        let (mut map, mut dice) = (Self::new(1).map, Dice::new(15));
        for hex in map.region() {
            let is_wall = dice.below(100) == 0;
            if is_wall { map.set_cell(hex, CellTypeId::FIRST) } else { map.clear_cell(hex) }
                .unwrap();
        }
        Self::of(map)
    }

    fn of(map: WallMap) -> Self {
        let mut dice = Dice::new(5);
        let costs = (0..SIZE * SIZE).map(|_| 1 + dice.below(4) as u8).collect();
        Self { solid: map.region().iter().map(|hex| map.cell_is_solid(hex)).collect(), costs, map }
    }

    /// What it costs to enter a cell, where costs count: 1 to 4.
    #[inline]
    pub(crate) fn cost(&self, q: i32, r: i32) -> u32 {
        self.costs[(q * SIZE + r) as usize].into()
    }

    /// The same costs, stored for us.
    pub(crate) fn cost_plane(&self) -> CostPlane<Vec<u32>> {
        CostPlane::new(self.map.region(), self.costs.iter().map(|&cost| cost.into()).collect())
            .unwrap()
    }

    /// The open neighbors of a cell, without allocating.
    #[inline]
    pub(crate) fn steps(&self, (q, r): Pair) -> impl Iterator<Item = Pair> + use<'_> {
        STEPS.into_iter().map(move |(a, b)| (q + a, r + b)).filter(|&(q, r)| !self.is_solid(q, r))
    }

    /// Seeded cells of the largest connected region.
    pub(crate) fn mainland(&self, seed: u128) -> impl Iterator<Item = Hex> + use<'_> {
        let (mut navigator, mut largest, mut dice) =
            (Navigator::new(), (0, Hex::ZERO), Dice::new(seed));
        navigator
            .for_each_connected_region(&self.map, |cell, size| largest = largest.max((size, cell)))
            .unwrap();
        let cells = navigator.flood_fill(&self.map, largest.1).unwrap();
        let cells = HexMap::from_fn(self.map.region(), |hex| cells.contains(hex)).unwrap();
        std::iter::repeat_with(move || dice.cell(0)).filter(move |&hex| cells[hex])
    }

    /// Pairs of those that are 500 to 600 cells apart.
    pub(crate) fn far_ends(&self) -> Vec<(Hex, Hex)> {
        let pairs = self.mainland(4).zip(self.mainland(6));
        pairs.filter(|(a, b)| (500..600).contains(&a.distance(*b))).take(INPUTS).collect()
    }

    #[inline]
    pub(crate) fn is_solid(&self, q: i32, r: i32) -> bool {
        q as u32 >= SIZE as u32 || r as u32 >= SIZE as u32 || self.solid[(q * SIZE + r) as usize]
    }

    pub(crate) fn open_cell(&self, dice: &mut Dice, margin: i32) -> Hex {
        std::iter::repeat_with(|| dice.cell(margin))
            .find(|&hex| !self.map.cell_is_solid(hex))
            .unwrap()
    }
}

pub(crate) fn to_hexx(hex: Hex) -> hexx::Hex {
    hexx::Hex::new(hex.q, hex.r)
}

/// A Tiled map with one layer, `Rock`, on odd-q columns.
pub(crate) fn tiled([width, height]: [i32; 2], is_rock: impl Fn(Hex) -> bool) -> TiledMap {
    let cell = |at| Offset::new(at % width, at / width).to_hex(OffsetKind::OddQ);
    let tiles: Vec<&str> =
        (0..width * height).map(|at| if is_rock(cell(at)) { "1" } else { "0" }).collect();
    let text = format!(
        r#"<map orientation="hexagonal" width="{width}" height="{height}" tilewidth="14" tileheight="12" hexsidelength="6" staggeraxis="x" staggerindex="odd">
        <layer name="Rock" width="{width}" height="{height}"><data encoding="csv">{}</data></layer></map>"#,
        tiles.join(",")
    );
    TiledMap::parse(text).unwrap().0
}
