//! Hexarchy for C and C++. This crate only checks arguments, converts values and forwards.
//!
//! The names and doc comments here become `include/hexarchy.h`, whose opening has the rules that callers keep. Those rules
//! are the safety contract of every function. A pointer to one value is an `Option` of a reference, and one that is only
//! written is `MaybeUninit`. An enum is a newtype over `u32`, since C may pass any number.

#![cfg_attr(not(feature = "hosted"), no_std)]
#![allow(non_camel_case_types, clippy::missing_safety_doc, clippy::too_many_arguments)]

pub mod bare;
#[cfg(feature = "hosted")]
pub mod hosted;

/// Firmware cannot unwind, so a bug in the library ends as a failed `assert` does.
#[cfg(not(feature = "hosted"))]
#[panic_handler]
fn fail(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn abort() -> !;
    }
    abort()
}
