//! A small game without floats: fly through the caves, and shoot the chaser before it catches you.
//!
//! It knows no hardware. A board gives it a [`Pad`] each frame, and shows its [`Screen`].
#![no_std]

mod chaser;
mod pad;
mod picture;
mod view;

use chaser::Chaser;
use hexcore::BitPlane;
use hexcore::integer::{IntAabb, IntCollider, IntPoint, IntSlideOptions};
pub use pad::Pad;
pub use picture::{HEIGHT, PIXELS, RASTER, Screen, WIDTH, checksum, screen};
pub use view::SIGHT;
use view::View;

/// The caves, in flash.
pub mod map {
    include!(concat!(env!("OUT_DIR"), "/map.rs"));
}

/// Positions are in 1/256 pixel.
pub const PIXEL: i32 = 256;
/// The walls in the world. As a `static` it has one address, so the compiler folds its layout into every query.
pub static CAVES: IntCollider<&BitPlane<&[u64]>> = IntCollider::new(map::LAYOUT, &map::WALLS);
/// A push of more than two cells would look like a jump.
pub const SLIDING: IntSlideOptions = IntSlideOptions::new().with_max_push(24 * PIXEL as u32);
/// How many frames [`Pad::scripted`] is meant for.
pub const SCRIPTED_FRAMES: u32 = 600;

const HOME: IntPoint = map::MARKERS[0].position;
const SPEED: i32 = 5 * PIXEL / 4;
const BULLET_SPEED: i32 = 4 * PIXEL;
const RELOAD_FRAMES: u32 = 4;

/// The box of the player, or of the chaser.
#[inline]
pub fn body(center: IntPoint) -> IntAabb {
    IntAabb::from_center(center, [6 * PIXEL; 2])
}

#[derive(Clone, Copy, Default)]
struct Bullet {
    position: IntPoint,
    velocity: IntPoint,
    frames_left: u32,
}

/// All that changes.
pub struct Game {
    frame: u32,
    score: u32,
    player: IntPoint,
    /// In 256ths.
    heading: IntPoint,
    bullets: [Bullet; 8],
    chaser: Chaser,
    view: View,
}

impl Game {
    /// The start.
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            frame: 0,
            score: 0,
            player: HOME,
            heading: IntPoint::new(256, 0),
            bullets: Default::default(),
            chaser: Chaser::new(),
            view: View::new(),
        }
    }

    /// Plays one frame, and draws it.
    pub fn play(&mut self, pad: Pad, screen: &mut Screen) {
        self.fly(pad);
        self.shoot(pad);
        // Looking around and searching both take a while, so they never share a frame.
        let cell = map::LAYOUT.world_to_hex(self.player).unwrap_or_default();
        if !self.view.move_to(cell) {
            self.chaser.think(cell);
        }
        self.chaser.walk();
        if body(self.chaser.position).contains(self.player) {
            (self.player, self.score) = (HOME, 0);
            self.chaser.go_home();
        }
        picture::draw(self, screen);
        self.frame += 1;
    }

    #[inline(never)]
    fn fly(&mut self, pad: Pad) {
        if pad.heading() != IntPoint::ZERO {
            self.heading = pad.heading();
            self.player += CAVES
                .move_and_slide_with(body(self.player), scaled(self.heading, SPEED), SLIDING)
                .offset;
        }
    }

    #[inline(never)]
    fn shoot(&mut self, pad: Pad) {
        if pad.holds(Pad::FIRE) && self.frame.is_multiple_of(RELOAD_FRAMES) {
            let bullet = Bullet {
                position: self.player,
                velocity: scaled(self.heading, BULLET_SPEED),
                frames_left: 8 * RELOAD_FRAMES,
            };
            self.bullets[(self.frame / RELOAD_FRAMES) as usize % 8] = bullet;
        }
        for bullet in self.bullets.iter_mut().filter(|bullet| bullet.frames_left > 0) {
            bullet.frames_left -= 1;
            match CAVES.line_test_hit(bullet.position, bullet.position + bullet.velocity) {
                None => bullet.position += bullet.velocity,
                // It bounces back off the rock.
                Some(hit) => (bullet.position, bullet.velocity) = (hit.point, -bullet.velocity),
            }
            if body(self.chaser.position).inflated(PIXEL).contains(bullet.position) {
                (bullet.frames_left, self.score) = (0, self.score + 1);
                self.chaser.go_home();
            }
        }
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}

fn scaled(heading: IntPoint, speed: i32) -> IntPoint {
    IntPoint::new(heading.x * speed / 256, heading.y * speed / 256)
}
