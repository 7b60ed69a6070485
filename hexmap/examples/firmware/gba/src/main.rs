//! The game on a Game Boy Advance: the pad flies, and A fires.
#![no_std]
#![no_main]

mod hardware;

use game::{Game, SCRIPTED_FRAMES};
use hardware::{Hardware, Report};

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let (mut hardware, mut game, mut screen) = (Hardware::start(), Game::new(), game::screen());
    let mut report = Report::default();
    loop {
        hardware.flip();
        let start = hardware.cycles();
        game.play(hardware.pad(), &mut screen);
        hardware.draw(&screen);
        report.worst_cycles = report.worst_cycles.max(hardware.cycles().wrapping_sub(start));
        if report.frames < SCRIPTED_FRAMES {
            report.checksum = game::checksum(report.checksum, &screen);
        }
        report.frames = report.frames.saturating_add(1);
        hardware.publish(report);
    }
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
