//! What the programs share: the map in flash, and a way to start and to print.

#![no_std]

#[cfg(not(target_os = "none"))]
extern crate std;

mod sum;

// Printing takes a critical section, which this crate provides.
#[cfg(target_os = "none")]
use cortex_m as _;
use hexcore::Hex;
pub use map::{REGION as MAP, WALLS};
pub use sum::Sum;

/// The outpost, in flash.
pub mod map {
    include!(concat!(env!("OUT_DIR"), "/map.rs"));
}

/// The cell at the world's origin.
pub const CENTER: Hex = map::LAYOUT.origin_cell();

/// Prints a line: through the debugger on a board, and to standard output elsewhere.
pub fn say(line: core::fmt::Arguments<'_>) {
    #[cfg(target_os = "none")]
    cortex_m_semihosting::hprintln!("{}", line);
    #[cfg(not(target_os = "none"))]
    std::println!("{line}");
}

/// Prints the most stack that has been in use, to the debugger's error stream.
///
/// The start-up code paints the free RAM, and the stack grows down into it.
#[cfg(target_os = "none")]
pub fn report_stack() {
    unsafe extern "C" {
        static _stack_end: u32;
        static _stack_start: u32;
    }
    let (bottom, top) = (&raw const _stack_end, &raw const _stack_start);
    let deepest = (bottom as usize..top as usize).step_by(4).find(|&address| {
        // SAFETY: the linker script puts aligned RAM between the two, and no interrupt is enabled.
        unsafe { (address as *const u32).read_volatile() != cortex_m_rt::STACK_PAINT_VALUE }
    });
    cortex_m_semihosting::heprintln!("stack: {} bytes", deepest.map_or(0, |at| top as usize - at));
}

/// It leaves out the message, as shipped firmware does: formatting one takes 2 KB of flash.
#[cfg(target_os = "none")]
#[panic_handler]
fn fail(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        cortex_m_semihosting::debug::exit(cortex_m_semihosting::debug::EXIT_FAILURE);
    }
}

/// Makes a function the whole program, on a board and on a system with `std` alike.
#[macro_export]
macro_rules! program {
    ($run:ident) => {
        #[cfg(target_os = "none")]
        #[cortex_m_rt::entry]
        fn main() -> ! {
            $run();
            $crate::report_stack();
            loop {
                cortex_m_semihosting::debug::exit(cortex_m_semihosting::debug::EXIT_SUCCESS);
            }
        }

        #[cfg(not(target_os = "none"))]
        fn main() {
            $run();
        }
    };
}
