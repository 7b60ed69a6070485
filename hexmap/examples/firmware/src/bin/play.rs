//! The game on a micro:bit, played by a script. It prints the checksum of its frames, and the last one.
#![cfg_attr(target_os = "none", no_std, no_main)]

use core::fmt;

use firmware::say;
use game::{Game, Pad, SCRIPTED_FRAMES, WIDTH};

firmware::program!(run);

fn run() {
    let (mut game, mut screen, mut sum) = (Game::new(), game::screen(), 0);
    for frame in 0..SCRIPTED_FRAMES {
        // A board with buttons and a display would read the first here, and then send `screen.bytes()` to the second.
        game.play(Pad::scripted(frame), &mut screen);
        sum = game::checksum(sum, &screen);
    }
    say(format_args!("checksum {sum}"));
    for row in screen.bytes().chunks(WIDTH as usize / 8) {
        say(format_args!("{}", Row(row)));
    }
}

/// A row of the screen, as text.
struct Row<'a>(&'a [u8]);

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut pixels = self.0.iter().flat_map(|byte| (0..8).map(move |x| byte << x >= 128));
        pixels.try_for_each(|is_lit| f.write_str(if is_lit { "#" } else { "." }))
    }
}
