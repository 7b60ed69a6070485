//! The game on a micro:bit, played by a script. It prints the checksum of its frames, and the last one.
#![cfg_attr(target_os = "none", no_std, no_main)]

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
        let text: [u8; WIDTH as usize] =
            core::array::from_fn(|x| if row[x / 8] << (x % 8) >= 128 { b'#' } else { b'.' });
        say(format_args!("{}", core::str::from_utf8(&text).unwrap_or_default()));
    }
}
