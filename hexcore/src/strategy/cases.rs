use core::marker::PhantomData;

use proptest::prelude::*;
use proptest::strategy::{NewTree, ValueTree};
use proptest::test_runner::TestRunner;

use super::aim::Aimer;
use super::case::{Case, CellPair, Mover, Ray};
use super::draft::{Allowed, QueryKind};
use super::map::TestMap;
use super::shrink::Shrinker;
use super::units::{CaseLayout, Embody};
use crate::{Layout, Region};

/// Strategies for whole cases: a map with a few walls, and something hard to ask on it.
///
/// By default a map has solid cells and nothing else. Its region is a hexagon, a rectangle or a parallelogram, and its layout
/// is of either orientation and any size, and may be stretched. Allow what your code supports, and fix what it assumes.
///
/// A case shrinks by losing walls, and then toward a small hexagon, the default layout and round numbers. In whole units, that layout is
/// `IntLayout::flat(900, 1000)`.
///
/// ```
/// use hexcore::integer::{IntCollider, IntLayout};
/// use hexcore::strategy::{Cases, laws};
/// use proptest::prelude::*;
///
/// let cases = Cases::in_layout(IntLayout::pointy(16 * 256, 12 * 256)).with_seams().with_edge_walls();
/// proptest!(|(mover in cases.boxes())| {
///     let map = IntCollider::new(mover.map.layout, &mover.map);
///     laws::overlap(&mover, |shape| map.collide(shape))?;
/// });
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Cases<L = Layout> {
    allowed: Allowed,
    numbers: PhantomData<L>,
}

impl Cases {
    /// In any layout, in `f64`. For other numbers there are `Cases::<Layout<f32>>::default()` and `Cases::<IntLayout>::default()`.
    pub fn new() -> Self {
        Self::default()
    }
}

impl<L: CaseLayout> Default for Cases<L> {
    fn default() -> Self {
        Self { allowed: Allowed::default(), numbers: PhantomData }
    }
}

impl<L: CaseLayout> Cases<L> {
    /// In this layout alone, and in its numbers.
    ///
    /// ```
    /// use hexcore::integer::IntLayout;
    /// use hexcore::strategy::Cases;
    /// use proptest::prelude::*;
    ///
    /// let layout = IntLayout::flat(12 * 256, 14 * 256);
    /// proptest!(|(ray in Cases::in_layout(layout).rays())| prop_assert_eq!(ray.map.layout, layout));
    /// ```
    pub fn in_layout(layout: L) -> Self {
        Self {
            allowed: Allowed { only_layout: Some(layout.widen()), ..Allowed::default() },
            numbers: PhantomData,
        }
    }

    /// Every map has this region, with its seams. On a large one the walls are near the query, but the laws of paths may search all of it.
    ///
    /// ```
    /// use hexcore::strategy::Cases;
    /// use hexcore::{Hex, Region};
    /// use proptest::prelude::*;
    ///
    /// let board = Region::hexagon(Hex::ZERO, 5);
    /// proptest!(|(pair in Cases::new().with_region(board).cell_pairs())| prop_assert!(board.contains(pair.to)));
    /// ```
    pub const fn with_region(mut self, region: Region) -> Self {
        self.allowed.only_region = Some(region);
        self
    }

    /// Most maps wrap, unless the region is fixed. Many cases then cross a seam.
    pub const fn with_seams(mut self) -> Self {
        self.allowed.seams = true;
        self
    }

    /// Walls may stand on edges too.
    pub const fn with_edge_walls(mut self) -> Self {
        self.allowed.edge_walls = true;
        self
    }

    /// On the maps of cell pairs, and on bare maps, entering a cell costs from 1 to 255.
    pub const fn with_costs(mut self) -> Self {
        self.allowed.costs = true;
        self
    }

    /// Cells may have [any side length](Layout::with_side_length), down to diamonds and up to bricks, unless the layout is fixed.
    pub const fn with_side_lengths(mut self) -> Self {
        self.allowed.side_lengths = true;
        self
    }

    /// Rays that graze a corner, run along an edge or between two walls, start on a wall, or end just in one or just short of it.
    /// Some have no length, and some run for up to 100 cells.
    ///
    /// ```
    /// use hexcore::Collide;
    /// use hexcore::strategy::Cases;
    /// use proptest::prelude::*;
    ///
    /// proptest!(|(ray in Cases::new().rays())| prop_assert!(!ray.map.point_is_solid(ray.from)));
    /// ```
    pub fn rays(self) -> impl Strategy<Value = Ray<L>> + Clone {
        self.of(QueryKind::Course(L::Point::KIND))
    }

    /// Boxes that move as rays do, and through gaps where they only just fit or just do not. Some are up to eight cells wide.
    ///
    /// ```
    /// use hexcore::Collide;
    /// use hexcore::strategy::Cases;
    /// use proptest::prelude::*;
    ///
    /// proptest!(|(mover in Cases::new().boxes())| prop_assert!(!mover.map.collide(mover.shape)));
    /// ```
    pub fn boxes(self) -> impl Strategy<Value = Mover<L::Aabb>> + Clone {
        self.of(QueryKind::Course(L::Aabb::KIND))
    }

    /// Circles that move as [boxes](Self::boxes) do.
    ///
    /// ```
    /// use hexcore::strategy::Cases;
    /// use proptest::prelude::*;
    ///
    /// proptest!(|(mover in Cases::new().circles())| prop_assert!(mover.shape.radius >= 0.0));
    /// ```
    pub fn circles(self) -> impl Strategy<Value = Mover<L::Circle>> + Clone {
        self.of(QueryKind::Course(L::Circle::KIND))
    }

    /// Cells whose line runs along edges or over a seam, with a wall, a fence, a trap or dear ground between them.
    ///
    /// ```
    /// use hexcore::Walls;
    /// use hexcore::strategy::Cases;
    /// use proptest::prelude::*;
    ///
    /// proptest!(|(pair in Cases::new().cell_pairs())| prop_assert!(!pair.map.is_solid(pair.to)));
    /// ```
    pub fn cell_pairs(self) -> impl Strategy<Value = CellPair<L>> + Clone {
        self.of(QueryKind::Pair)
    }

    /// Maps alone, to test storage with. They have walls on their rims, and some have columns of over 64 cells.
    pub fn maps(self) -> impl Strategy<Value = TestMap<L>> + Clone {
        self.of(QueryKind::Nothing)
    }

    fn of<C>(self, kind: QueryKind) -> Aimed<C> {
        Aimed {
            aimer: Aimer::new(L::UNITS, self.allowed, kind),
            layouts: L::any(),
            case: PhantomData,
        }
    }
}

#[derive(Clone, Debug)]
struct Aimed<C> {
    aimer: Aimer,
    layouts: BoxedStrategy<Layout>,
    case: PhantomData<C>,
}

impl<C: Case> Strategy for Aimed<C> {
    type Tree = Tree<C>;
    type Value = C;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let (seed, layout) = (any::<u64>(), &self.layouts).new_tree(runner)?.current();
        let mut aimer = self.aimer.seeded(seed);
        let draft = aimer.draft(layout).ok_or("the region has no room for a case")?;
        Ok(Tree(Shrinker::new(draft, aimer), PhantomData))
    }
}

struct Tree<C>(Shrinker, PhantomData<C>);

impl<C: Case> ValueTree for Tree<C> {
    type Value = C;

    fn current(&self) -> C {
        C::of(self.0.current())
    }

    fn simplify(&mut self) -> bool {
        self.0.keep()
    }

    fn complicate(&mut self) -> bool {
        self.0.take_back()
    }
}
