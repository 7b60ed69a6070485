//! The cartridge's header, the start-up code and the registers.

use game::{HEIGHT, Pad, Screen, WIDTH};

// The header has room for Nintendo's logo, which emulators do without. `gbafix` adds it, for a real console.
core::arch::global_asm!(
    ".section .header, \"ax\"",
    ".arm",
    ".global start",
    "start: b 1f",
    ".space 156",
    ".ascii \"HEXARCHY\\0\\0\\0\\0HEXA00\"",
    ".byte 0x96, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x6f, 0, 0",
    "1: ldr sp, =0x03007F00",
    "ldr r0, =fast_source",
    "ldr r1, =fast_start",
    "ldr r2, =fast_end",
    "2: ldr r3, [r0], #4",
    "str r3, [r1], #4",
    "cmp r1, r2",
    "blo 2b",
    "ldr r0, =main",
    "bx r0",
    ".ltorg",
);

const DISPLAY_CONTROL: usize = 0x0400_0000;
const SCAN_LINE: usize = 0x0400_0006;
const LAYER_2_MATRIX: usize = 0x0400_0020;
const LAYER_2_Y: usize = 0x0400_002C;
const TIMER_2: usize = 0x0400_0108;
const TIMER_3: usize = 0x0400_010C;
const KEYS: usize = 0x0400_0130;
const WAIT_CONTROL: usize = 0x0400_0204;
const EXTERNAL_RAM: usize = 0x0200_0000;
const PALETTE: usize = 0x0500_0000;
const PAGES: [usize; 2] = [0x0600_0000, 0x0600_A000];

/// A page of 240 × 160 bytes, on layer 2.
const PAGED_MODE: u16 = 0x0404;
const PAGE_WIDTH: usize = 240;
const LAST_LINE: u16 = 159;
/// How far the layer moves for a pixel of the display, in 256ths: the game's screen fills its width.
const ZOOM: u16 = (WIDTH * 256 / PAGE_WIDTH as u32) as u16;

/// Each four pixels as four bytes.
static SPREAD: [u32; 16] = {
    let (mut spread, mut bits) = ([0; 16], 0);
    while bits < 16 {
        spread[bits as usize] =
            bits >> 3 | (bits >> 2 & 1) << 8 | (bits >> 1 & 1) << 16 | (bits & 1) << 24;
        bits += 1;
    }
    spread
};

fn write<T>(address: usize, value: T) {
    // SAFETY: callers give only the aligned addresses above, which no Rust value lies in.
    unsafe { (address as *mut T).write_volatile(value) }
}

fn read(address: usize) -> u16 {
    // SAFETY: as in `write`.
    unsafe { (address as *const u16).read_volatile() }
}

/// What an emulator can read at the start of the external RAM.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub(crate) struct Report {
    pub(crate) frames: u32,
    pub(crate) worst_cycles: u32,
    pub(crate) checksum: u32,
}

pub(crate) struct Hardware {
    /// The page that is not shown.
    back: usize,
}

impl Hardware {
    pub(crate) fn start() -> Self {
        write(WAIT_CONTROL, 0x4317_u16);
        // Night, and violet.
        write(PALETTE, 0x7A16_0821_u32);
        write(LAYER_2_MATRIX, [u32::from(ZOOM), u32::from(ZOOM) << 16]);
        write(LAYER_2_Y, (HEIGHT as i32 * 256 - 160 * i32::from(ZOOM)) / 2);
        // Timer 2 counts cycles, and timer 3 its overflows.
        write(TIMER_3, 0x0084_0000_u32);
        write(TIMER_2, 0x0080_0000_u32);
        Self { back: 0 }
    }

    /// Waits until the display has ended a picture, and then shows the page that was drawn.
    pub(crate) fn flip(&mut self) {
        while read(SCAN_LINE) > LAST_LINE {}
        while read(SCAN_LINE) <= LAST_LINE {}
        write(DISPLAY_CONTROL, PAGED_MODE | (self.back as u16) << 4);
        self.back ^= 1;
    }

    pub(crate) fn pad(&self) -> Pad {
        Pad(!read(KEYS))
    }

    pub(crate) fn cycles(&self) -> u32 {
        loop {
            let (high, low) = (read(TIMER_3), read(TIMER_2));
            if high == read(TIMER_3) {
                return u32::from(high) << 16 | u32::from(low);
            }
        }
    }

    #[inline(never)]
    pub(crate) fn draw(&mut self, screen: &Screen) {
        for (row, line) in screen
            .bytes()
            .chunks_exact(WIDTH as usize / 8)
            .zip((PAGES[self.back & 1]..).step_by(PAGE_WIDTH))
        {
            for (x, &byte) in row.iter().enumerate() {
                write(line + 8 * x, SPREAD[usize::from(byte >> 4)]);
                write(line + 8 * x + 4, SPREAD[usize::from(byte & 15)]);
            }
        }
    }

    pub(crate) fn publish(&mut self, report: Report) {
        write(EXTERNAL_RAM, report);
    }
}
