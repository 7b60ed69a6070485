//! The manual: a page for each thing that a game does.
//!
//! Start with [a first game](tutorial), and go on with [an expedition](expedition). [Words](words) says what the terms mean.

#![no_std]

include!(concat!(env!("OUT_DIR"), "/pages.rs"));
