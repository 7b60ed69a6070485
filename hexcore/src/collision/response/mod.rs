//! What a mover does about walls: it is pushed out of them, and slides along them.

pub(super) mod hex_obstacles;
pub(super) mod obstacles;
pub(super) mod push;
pub(super) mod slide;
