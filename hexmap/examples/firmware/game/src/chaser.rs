//! The chaser, whose search for the player is spread over frames.

use hexcore::integer::IntPoint;
use hexcore::navigation::{PathNode, PathSearch};
use hexcore::{Hex, PathOptions};

use crate::PIXEL;
use crate::map::{LAYOUT, MARKERS, REGION, WALLS};

const LAIR: Hex = MARKERS[1].cell;
const SPEED: i32 = 3 * PIXEL / 4;
const CELLS_A_FRAME: u32 = 6;

pub(crate) struct Chaser {
    pub(crate) position: IntPoint,
    /// The cell that it walks to, and the one after that once a search from there has ended.
    goal: Hex,
    next: Option<Hex>,
    is_searching: bool,
    search: PathSearch<[PathNode; 64]>,
}

impl Chaser {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        let Ok(search) = PathSearch::new([PathNode::EMPTY; 64]) else { unreachable!() };
        Self { position: MARKERS[1].position, goal: LAIR, next: None, is_searching: false, search }
    }

    pub(crate) fn go_home(&mut self) {
        (self.position, self.goal, self.next, self.is_searching) =
            (MARKERS[1].position, LAIR, None, false);
    }

    #[inline(never)]
    pub(crate) fn think(&mut self, player: Hex) {
        if self.next.is_some() {
            return;
        }
        if !core::mem::replace(&mut self.is_searching, true) {
            self.search.start(REGION, self.goal, player, PathOptions::new());
        }
        if let Some(path) = self.search.resume(CELLS_A_FRAME, |_, to| (!WALLS.get(to)).then_some(1))
        {
            (self.next, self.is_searching) = (path.cells().nth(1), false);
        }
    }

    pub(crate) fn walk(&mut self) {
        let way = LAYOUT.hex_to_world(self.goal) - self.position;
        self.position += IntPoint::new(way.x.clamp(-SPEED, SPEED), way.y.clamp(-SPEED, SPEED));
        if way == IntPoint::ZERO {
            self.goal = self.next.take().unwrap_or(self.goal);
        }
    }
}
