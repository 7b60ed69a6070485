//! The manual: a page for each thing that a game does.
//!
//! Start with [a first game](tutorial), and go on with [an expedition](expedition). [Words](words) says what the terms mean.

#![no_std]
// The packages that its programs use run them.
#![cfg(not(doctest))]
#![allow(
    clippy::doc_markdown,
    clippy::test_attr_in_doctest,
    reason = "pages name products and show tests"
)]

include!(concat!(env!("OUT_DIR"), "/pages.rs"));
