//! The chaser, whose search for the player is spread over frames.

use hexcore::Hex;
use hexcore::integer::IntPoint;
use hexcore::navigation::{Chase, ChaseField};

use crate::PIXEL;
use crate::map::{LAYOUT, MARKERS, WALLS};

const LAIR: Hex = MARKERS[1].cell;
const SPEED: i32 = 3 * PIXEL / 4;
const STEPS_A_FRAME: u32 = 2;
/// It finds its way round any wall within so many cells of the player.
const WORDS: usize = ChaseField::words_for(31);

pub(crate) struct Chaser {
    pub(crate) position: IntPoint,
    /// The cell that it walks to, and the one after that once a search from there has ended.
    goal: Hex,
    next: Option<Hex>,
    is_searching: bool,
    field: ChaseField<[u64; WORDS]>,
}

impl Chaser {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        let Ok(field) = ChaseField::new([0; WORDS], LAIR) else { unreachable!() };
        Self { position: MARKERS[1].position, goal: LAIR, next: None, is_searching: false, field }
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
        if !self.is_searching && self.field.goal() != player {
            self.field.restart(player);
        }
        let answer = self.field.step_from(&WALLS, self.goal, STEPS_A_FRAME);
        self.is_searching = answer == Chase::Paused;
        if let Chase::Step(way) = answer {
            self.next = Some(self.goal + way);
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
