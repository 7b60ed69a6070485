//! Only the start-up code and the printing, to measure what they add to the other programs.

#![cfg_attr(target_os = "none", no_std, no_main)]

firmware::program!(run);

fn run() {}
